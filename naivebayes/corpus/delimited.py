"""CSV and its relatives: lines to rows, once the separator and the quoting have been guessed."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import islice

from naivebayes.corpus import header as headers
from naivebayes.corpus.columns import TEXT_NAMES, Cells, fold
from naivebayes.corpus.labels import clean_label
from naivebayes.corpus.limits import MAX_COLUMNS, MAX_DOCUMENT, check_size, check_width
from naivebayes.corpus.report import Report
from naivebayes.corpus.rows import Row, Table, first_rows
from naivebayes.errors import NaiveBayesError

SEPARATORS = {"\t": "tab", ";": "semicolon", "|": "bar", ",": "comma"}  # the first wins a tie
SEP_LINE = re.compile(r'(?i)"?sep=([^\w"\n])"?[,;\t]*\s*')  # Excel's hint


class QuoteError(NaiveBayesError):
    """A quote is never closed."""


def delimited_table(
    pieces: Callable[[Report], Iterator[str]],
    report: Report,
    given: Collection[str],
    labelled: bool,
) -> Table:
    """Make every guess about the file. `given` are the column names that the user gave, folded."""

    def lines() -> Iterator[str]:
        return lines_of(pieces(Report("")))

    head = [row.cells[0] for row in first_rows(Row(0, [x]) for x in lines() if x.strip())]
    hint = SEP_LINE.fullmatch(head[0]) if head else None
    separator = hint[1] if hint else guess_separator(head)
    if head and not labelled and fold(head[0]) in {*TEXT_NAMES, *given}:
        separator = separator if separator in head[0] else ""
    quoted = separator not in ("\t", "") or uses_quotes(lines(), separator)

    def all_rows(notes: Report) -> Iterator[Row]:
        rows = split_rows(lines_of(pieces(notes)), separator, quoted, notes)
        return islice((row for row in rows if "".join(row.cells).strip()), 1 if hint else 0, None)

    sample = first_rows(all_rows(Report("")))
    if not sample:
        raise NaiveBayesError("the file is empty; give one with a document in each row")
    start = headers.find_start([row.cells for row in sample], given)
    first, *below = [row.cells for row in sample[start:]]
    named = headers.is_named_header(first, below, given)
    has_header = named or headers.looks_like_header(first, below)
    if has_header and not named:
        what = "the first row was taken for a header; if it is a document, put a header above it"
        report.note(what, f"line {sample[start].line}")
    for row in sample[:start]:
        what = "title rows" if has_header else "rows with no label or no text, above the table,"
        report.note(f"{what} were skipped", f"line {row.line}", warn=not has_header)
    report.decisions["format"] = "delimited table"
    report.decisions["separator"] = SEPARATORS.get(separator, separator or "none")
    report.decisions["quotes"] = "enclose fields" if quoted else "are text"
    report.decisions["header"] = f"line {sample[start].line}" if has_header else "none"

    def rows(notes: Report) -> Iterator[Row]:
        for row in islice(all_rows(notes), start + has_header, None):
            if has_header and same_cells(row.cells, first):
                notes.note("repeats of the header were skipped", f"line {row.line}")
            else:
                yield row

    if has_header:
        return Table(headers.column_names(first, below), separator, rows)
    return Table([""] * headers.guess_width([first, *below]), separator, rows)


def same_cells(cells: Cells, header: Cells) -> bool:
    pairs = zip(cells, header, strict=False)
    return len(cells) == len(header) and all(
        clean_label(a[:99]) == clean_label(b) for a, b in pairs
    )


def lines_of(pieces: Iterable[str]) -> Iterator[str]:
    """The lines, each with its line feed. Unlike str.splitlines, this leaves U+2028 in the text."""
    rest, number = "", 1
    for piece in pieces:
        if "\0" in piece:
            number += piece.count("\n", 0, piece.index("\0"))
            raise NaiveBayesError(f"line {number} holds a zero byte; remove it, or pass --encoding")
        lines = piece.split("\n")
        lines[0] = rest + lines[0]
        check_size(len(lines[0]), f"line {number}")
        rest = lines.pop()
        number += len(lines)
        yield from (line + "\n" for line in lines)
    if last := rest.rstrip("\x1a"):  # DOS marks the end of a file with Ctrl-Z
        yield last + "\n"


def guess_separator(lines: list[str]) -> str:
    """The sign that cuts the most lines into the same number of cells; "" if none cuts half."""
    text = re.sub(r'(?m)(?<![^\n\t;|,]) ?"(?:[^"]|"")*"(?=[\n\t;|,])', "x", "".join(lines))
    bare = text.split("\n")[:-1]  # with quoted fields out of the way

    def score(sign: str) -> float:
        counts = Counter(line.count(sign) for line in bare if sign in line)
        tight = re.compile(re.escape(sign) + ("" if sign == "\t" else "[^ ]"))  # unlike punctuation
        unspaced = sum(bool(tight.search(line)) for line in bare)
        return counts.total() + max(counts.values(), default=0) + unspaced / 2

    best = max(SEPARATORS, key=score)
    return best if sum(best in line for line in bare) * 2 >= len(bare) > 0 else ""


def uses_quotes(lines: Iterable[str], separator: str) -> bool:
    """Spreadsheets quote tab-separated fields, and most other programs do not.

    Quotes count as quoting if the whole file keeps CSV's rules, and no rows vanish into a field.
    """
    notes = Report("")
    joined = swallowed = 0
    try:
        for _, cells in split_rows(lines, separator, True, notes):
            if notes.notes:
                return False
            parts = [part for part in "\t".join(cells).split("\n") if part.strip()]
            if len(parts) > 1:
                joined += 1
                swallowed += all(part.count("\t") >= max(len(cells) - 1, 1) for part in parts)
    except QuoteError:
        return False
    return swallowed * 2 <= joined


def split_rows(lines: Iterable[str], separator: str, quoted: bool, report: Report) -> Iterator[Row]:
    """The rows, each with the number of its first line."""
    separator = separator or "\0"  # which no line holds
    numbered = enumerate(lines, 1)
    for number, line in numbered:
        if quoted and '"' in line:
            cells = quoted_row(line, (more for _, more in numbered), separator, number, report)
        else:
            cells = line[:-1].split(separator, MAX_COLUMNS)
        check_width(len(cells), f"line {number}")
        yield Row(number, cells)


def quoted_row(
    line: str, more: Iterator[str], separator: str, number: int, report: Report
) -> Cells:
    """The row that starts on this line. A quoted field may go on over `more` lines."""
    size = len(line)

    def lines() -> Iterator[str]:
        nonlocal size
        yield line
        for following in more:
            size += len(following)
            if size > MAX_DOCUMENT:
                return
            yield following

    old_limit = csv.field_size_limit(2 * MAX_DOCUMENT)  # it is the whole process's, so put it back
    delimiter = separator.replace("\0", "\x1f")
    spaced = separator != " " and separator + ' "' in line and separator + '"' not in line
    try:
        return next(csv.reader(lines(), delimiter=delimiter, skipinitialspace=spaced, strict=True))
    except csv.Error:
        if size > len(line) or line.count('"') % 2:
            raise QuoteError(
                f"line {number} opens a quote that is not closed where its field ends, or within "
                f'{MAX_DOCUMENT // 10**6} MB; close it, and write a quote inside a field as ""'
            ) from None
        report.note("rows with stray quotes were read as well as could be", f"line {number}")
        return next(csv.reader([line[:-1]], delimiter=delimiter, skipinitialspace=spaced))
    finally:
        csv.field_size_limit(old_limit)
