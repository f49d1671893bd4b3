"""A table's rows, whichever format they come from."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from naivebayes.corpus.report import Report

Cells = list[str]
Pieces = Callable[[Report], Iterator[str]]  # each call decodes the file again, from its start


class Row(NamedTuple):
    line: int  # where it starts in the file
    cells: Cells


class Table(NamedTuple):
    header: Cells  # a name for each column, "" where it has none
    separator: str  # "" for JSON, or a single column
    rows: Callable[[Report], Iterator[Row]]  # each call reads the file again, from its first row


def filled_width(cells: Cells) -> int:
    """The number of cells up to the last that holds anything."""
    return next((c for c in range(len(cells), 0, -1) if cells[c - 1].strip()), 0)


def first_rows(rows: Iterable[Row]) -> list[Row]:
    """Enough rows to guess from. Of a long cell, the start is enough."""
    sample, size = [], 0
    for row in rows:
        cells = [type(cell)(cell[:2000]) for cell in row.cells]
        sample.append(Row(row.line, cells))
        size += sum(map(len, cells)) + 10 * len(cells)
        if len(sample) == 500 or size > 4_000_000:
            break
    return sample
