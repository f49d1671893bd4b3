"""CSV and its relatives: every guess about the file, put together into a table."""

from collections.abc import Collection, Iterator
from itertools import islice

from naivebayes.corpus import header
from naivebayes.corpus.columns import TEXT_NAMES, fold
from naivebayes.corpus.decoding import lines_of
from naivebayes.corpus.quoting import split_rows, uses_quotes
from naivebayes.corpus.report import Report
from naivebayes.corpus.rows import Pieces, Row, Table, first_rows
from naivebayes.corpus.separator import SEPARATORS, guess_separator, stated_separator
from naivebayes.errors import NaiveBayesError


def delimited_table(
    pieces: Pieces, given: Collection[str], labelled: bool, report: Report
) -> Table:
    """`given` are the column names that the user gave, folded."""
    start = "".join(islice(pieces(Report("")), 2))
    stated = stated_separator(start)
    separator = stated or choose_separator(start, given, labelled)
    quoted = separator not in ("\t", "") or uses_quotes(lines_of(pieces(Report(""))), separator)
    report.decisions["format"] = "delimited table"
    report.decisions["separator"] = SEPARATORS.get(separator, separator or "none")
    report.decisions["quotes"] = "enclose fields" if quoted else "are text"

    def all_rows(notes: Report) -> Iterator[Row]:
        rows = split_rows(lines_of(pieces(notes)), separator, quoted, notes)
        return islice((row for row in rows if "".join(row.cells).strip()), 1 if stated else 0, None)

    sample = first_rows(all_rows(Report("")))
    if not sample:
        raise NaiveBayesError("the file is empty; give one with a document in each row")
    titles, has_header = find_header(sample, given, report)
    first, *below = [row.cells for row in sample[titles:]]

    def rows(notes: Report) -> Iterator[Row]:
        for row in islice(all_rows(notes), titles + has_header, None):
            if has_header and header.is_repeat(row.cells, first):
                notes.note("repeats of the header were skipped", f"line {row.line}")
            else:
                yield row

    if has_header:
        return Table(header.column_names(first, below), separator, rows)
    return Table([""] * header.guess_width([first, *below]), separator, rows)


def choose_separator(start: str, given: Collection[str], labelled: bool) -> str:
    """A table without labels may be a single column of prose, with or without a header."""
    top = start.lstrip().partition("\n")[0]
    separator = guess_separator(start, may_be_one_column=False)
    names = {fold(name) for name in (top.split(separator) if separator else [top])}
    if labelled:
        return separator
    if names & {*TEXT_NAMES, *given}:
        return separator if separator in top else ""
    return guess_separator(start, may_be_one_column=True)


def find_header(sample: list[Row], given: Collection[str], report: Report) -> tuple[int, bool]:
    """The number of title rows, and whether a header follows them."""
    titles = header.count_titles([row.cells for row in sample], given)
    first, *below = [row.cells for row in sample[titles:]]
    where = f"line {sample[titles].line}"
    found = header.is_named_header(first, below, given)
    if not found and header.looks_like_header(first, below):
        found = True
        report.note("a row was taken for the header; if it is a document, add a header", where)
    for row in sample[:titles]:
        sure = found and not header.recurs(row.cells, below)
        what = "title rows" if sure else "rows at the top, which may be titles or lack a label,"
        report.note(f"{what} were skipped", f"line {row.line}", warn=not sure)
    report.decisions["header"] = where if found else "none"
    return titles, found
