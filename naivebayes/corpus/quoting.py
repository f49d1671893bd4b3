"""Lines to rows: the csv module, with a guard against quotes that swallow rows."""

import csv
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from naivebayes.corpus.limits import MAX_COLUMNS, MAX_DOCUMENT, check_width
from naivebayes.corpus.report import Report
from naivebayes.corpus.rows import Cells, Row
from naivebayes.errors import NaiveBayesError

# Decoded text never holds half of a surrogate pair, so these are free to stand for something.
NO_SEPARATOR = "\ud800"
ZERO = "\ud801"  # csv in Python 3.10 refuses a zero byte


class QuoteError(NaiveBayesError):
    """A quote is never closed."""


def uses_quotes(lines: Iterator[str], separator: str) -> bool:
    """Spreadsheets quote tab-separated fields, and most other programs do not.

    Quotes enclose fields if the whole file keeps CSV's rules and no rows vanish into a field.
    """
    top = list(islice(lines, 3))
    if sum('"\t"' in line for line in top) > 1:  # every field is quoted
        return True
    notes = Report("")
    joined = swallowed = 0
    try:
        for _, cells in split_rows(chain(top, lines), separator, True, notes):
            if notes.notes:
                return False
            parts = [part for part in "\t".join(cells).split("\n", 100)[:100] if part.strip()]
            if len(parts) > 1:
                joined += 1
                swallowed += all(part.count("\t") == max(len(cells) - 1, 1) for part in parts)
    except QuoteError:
        return False
    return swallowed * 2 <= joined


def split_rows(lines: Iterable[str], separator: str, quoted: bool, report: Report) -> Iterator[Row]:
    """The rows, each with the number of its first line."""
    separator = separator or NO_SEPARATOR
    numbered = enumerate(lines, 1)
    for number, line in numbered:
        if quoted and '"' in line:
            cells = quoted_row(line, (more for _, more in numbered), separator, number, report)
        else:
            cells = line[:-1].split(separator, MAX_COLUMNS)
        check_width(len(cells), f"line {number}")
        yield Row(number, cells)


def quoted_row(line: str, more: Iterator[str], sign: str, number: int, report: Report) -> Cells:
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

    spaced = f'{sign} "' in line and f'{sign}"' not in line and not line.startswith('"')
    spaced = spaced or f'"{sign} "' in line.replace('""', "")  # as in: ham, "well, yes"
    try:
        return parse(lines(), sign, spaced, strict=True)
    except csv.Error:
        if size > len(line) or line.count('"') % 2:
            raise QuoteError(
                f"line {number} opens a quote that is not closed at the end of a field of under "
                f'{MAX_DOCUMENT // 10**6} MB; close it, and write a quote inside a field as ""'
            ) from None
    report.note('quotes inside a field were not doubled (""), and some are lost', f"line {number}")
    return parse([line[:-1]], sign, spaced, strict=False)


def parse(lines: Iterable[str], separator: str, spaced: bool, strict: bool) -> Cells:
    """One row. The limit on a field's size is the whole process's, so it is put back."""
    lines = (line.replace("\0", ZERO) for line in lines)
    limit = csv.field_size_limit(2 * MAX_DOCUMENT)
    try:
        cells = next(csv.reader(lines, delimiter=separator, skipinitialspace=spaced, strict=strict))
    finally:
        csv.field_size_limit(limit)
    return [cell.replace(ZERO, "\0") for cell in cells]
