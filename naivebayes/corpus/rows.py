"""Delimited text to rows of cells: the csv module, guarded against stray quotes."""

import csv
from collections.abc import Callable, Container, Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from naivebayes.corpus import decoding
from naivebayes.corpus.report import Report
from naivebayes.errors import NaiveBayesError

Cells = list[str]
Pieces = Callable[[Report], Iterator[str]]  # each call decodes the file again, from its start

MAX_COLUMNS = 20_000  # more than a spreadsheet has
# Decoded text never holds half of a surrogate pair, so these cannot clash with any text.
NO_SEPARATOR = "\ud800"
ZERO = "\ud801"  # csv in Python 3.10 refuses a zero byte
UNDOUBLED = 'quotes inside a field were not doubled (""), and some are lost'
UNCLOSED = (
    "opens a quote that is not closed at the end of a field of under 32 MB; "
    'close it, and write a quote inside a field as ""'
)


class TableRow(NamedTuple):
    line: int  # where it starts in the file
    cells: Cells
    flaw: str = ""  # UNDOUBLED or UNCLOSED


class Table(NamedTuple):
    header: Cells  # a name for each column, "" where it has none
    separator: str  # "" for JSON, or a single column
    sample: list[Cells]  # its first rows
    rows: Callable[[Report], Iterator[TableRow]]  # each call reads the whole file again


def split_rows(lines: Iterable[str], separator: str, quoted: bool) -> Iterator[TableRow]:
    """The rows that are not blank."""
    numbered = enumerate(lines, 1)
    for number, line in numbered:
        if separator == " ":
            row = TableRow(number, line[:-1].split(maxsplit=1))
        elif quoted and '"' in line:
            row = quoted_row(number, line, (more for _, more in numbered), separator)
        else:
            row = TableRow(number, line[:-1].split(separator or NO_SEPARATOR, MAX_COLUMNS))
        if "".join(row.cells).strip():
            yield row


def quoted_row(number: int, line: str, more: Iterator[str], separator: str) -> TableRow:
    """The row that starts on this line. A quoted field may go on over `more` lines."""
    sign, size = separator or NO_SEPARATOR, 0
    spaced = f'{sign} "' in line and f'{sign}"' not in line and not line.startswith('"')
    spaced = spaced or f'"{sign} "' in line.replace('""', "")  # as in: ham, "well, yes"

    def lines() -> Iterator[str]:
        nonlocal size
        for each in chain([line], more):
            size += len(each)
            if size > decoding.MAX_DOCUMENT:
                return
            yield each.replace("\0", ZERO)

    limit = csv.field_size_limit(2 * decoding.MAX_DOCUMENT)  # a global limit: restored below
    try:
        cells = next(csv.reader(lines(), delimiter=sign, skipinitialspace=spaced, strict=True))
        return TableRow(number, [cell.replace(ZERO, "\0") for cell in cells])
    except (csv.Error, StopIteration):
        if size > len(line) or line.count('"') % 2:
            return TableRow(number, line[:-1].split(sign), UNCLOSED)
        loose = csv.reader([line[:-1].replace("\0", ZERO)], delimiter=sign, skipinitialspace=spaced)
        return TableRow(number, [cell.replace(ZERO, "\0") for cell in next(loose)], UNDOUBLED)
    finally:
        csv.field_size_limit(limit)


def quotes_are_text(lines: Iterator[str], separator: str, report: Report) -> bool:
    """Spreadsheets quote tab-separated fields, and most other programs do not.

    Quotes are text if any row breaks CSV's rules, or if most fields of several lines hold rows.
    """
    labels: set[str] = set()  # the short cells of the first rows
    long = swallowed = 0
    top = list(islice(lines, 3))
    if sum('"\t"' in line for line in top) > 1:  # every field is quoted
        return False
    for line, cells, flaw in split_rows(chain(top, lines), separator, True):
        if flaw:
            return True
        short = {cell for cell in cells if 0 < len(cell) < 60}
        labels |= short if len(labels) < 1000 else set()
        for text in (cell for cell in cells if "\n" in cell):
            long += 1
            if holds_rows(text, separator, len(cells), labels | short):
                swallowed, where = swallowed + 1, f"line {line}"
    if swallowed * 2 > long:
        report.note("quotes around several rows were read as text: check them", where)
    return swallowed * 2 > long


def holds_rows(text: str, separator: str, width: int, labels: Container[str]) -> bool:
    """Whether a field holds whole rows, as when an open quote runs on to another stray quote."""
    lines = [
        line.split(separator or NO_SEPARATOR, 100) for line in text.split("\n", 100)[:100] if line
    ]
    cuts = sum(len(cells) - 1 for cells in lines)
    found = any(cell in labels for cells in lines if len(cells) > 1 for cell in cells)
    found = found and all(len(cells) > 1 for cells in lines[1:-1])
    return len(lines) > 1 and cuts >= (len(lines) - 1) * max(width - 1, 1) and found


def filled_width(cells: Cells) -> int:
    """The number of cells up to the last that holds anything."""
    return next((c for c in range(len(cells), 0, -1) if cells[c - 1].strip()), 0)


def first_rows(rows: Iterable[TableRow]) -> list[TableRow]:
    """Enough rows to decide from. Of a long cell, the start is enough."""
    sample, size = [], 0
    for row in rows:
        sample.append(row._replace(cells=[cell[:2000] for cell in row.cells[: MAX_COLUMNS + 1]]))
        size += sum(map(len, row.cells)) + 10 * len(row.cells)
        if len(sample) == 500 or (size > 4_000_000 and len(sample) > 30):
            break
    return sample


def check_width(columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise NaiveBayesError(
            f"the table has more than {MAX_COLUMNS:,} columns; keep only the text and the label"
        )
