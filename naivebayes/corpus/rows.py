"""A table's rows, whichever format they come from."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from naivebayes.corpus.columns import Cells
from naivebayes.corpus.report import Report


class Row(NamedTuple):
    line: int  # where it starts in the file
    cells: Cells


class Table(NamedTuple):
    header: Cells  # a name for each column, "" where it has none
    separator: str  # "" for JSON, or a single column
    rows: Callable[[Report], Iterator[Row]]  # each call reads the file again, from its first row


def first_rows(rows: Iterable[Row]) -> list[Row]:
    """Enough rows to guess from: 500, or fewer if they are long."""
    sample, size = [], 0
    for row in rows:
        sample.append(row)
        size += sum(map(len, row.cells)) + 10 * len(row.cells)
        if len(sample) == 500 or size > 8_000_000:
            break
    return sample
