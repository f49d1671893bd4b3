"""Where a delimited table starts, whether its first row names the columns, and how many it has."""

import re
from collections.abc import Collection
from statistics import median, median_high

from naivebayes.corpus.columns import LABEL_NAMES, TEXT_NAMES, Cells, fold, is_running_number
from naivebayes.corpus.labels import class_key, clean_label

TITLE_ROWS = 30  # how far down a header is sought
PLACEHOLDER = re.compile(r"(v|x|col|column|field|var|sutun|unnamed) ?\d+|id")
NUMBER = re.compile(r"\s*[-+]?\d+([.,]\d+)?\s*")


def filled_width(cells: Cells) -> int:
    """The number of cells up to the last that holds anything."""
    return next((c for c in range(len(cells), 0, -1) if cells[c - 1].strip()), 0)


def find_start(rows: list[Cells], given: Collection[str]) -> int:
    """The number of title rows: those above a sure header, or else those with a single cell."""
    for number, cells in enumerate(rows[:TITLE_ROWS]):
        names = set(map(fold, cells))
        texts, labels = names & TEXT_NAMES, names & LABEL_NAMES
        if len(texts | labels | names.intersection(given)) > 1 and names.intersection(given):
            return number
        if texts and labels and not recurs(cells, rows):
            return number
    filled = [sum(bool(cell.strip()) for cell in cells) for cells in rows]
    if median_high(filled) < 2:
        return 0
    return next(n for n, cells in enumerate(rows) if filled[n] > 1 and not is_comment(cells, rows))


def is_comment(cells: Cells, rows: list[Cells]) -> bool:
    """A line such as "# made in May, 2024", unless rows may start with a hash mark."""
    marked = sum(row[0].startswith("# ") for row in rows if filled_width(row) > 1)
    return cells[0].startswith("# ") and marked < len(rows) / 4


def recurs(cells: Cells, rows: list[Cells]) -> bool:
    """Whether one of the cells stands in the same column of a different row, as a label would."""
    keys = [class_key(clean_label(cell[:200])) for cell in cells]
    others = ([class_key(clean_label(cell[:200])) for cell in row] for row in rows)
    return any(
        a and a == b for row in others if row != keys for a, b in zip(keys, row, strict=False)
    )


def is_named_header(cells: Cells, below: list[Cells], given: Collection[str]) -> bool:
    """Whether the row holds a name that the user gave, or that tables often have."""
    names = [fold(cell) for cell in cells if cell.strip()]
    if any(name in given for name in names):
        return True
    if names == [str(n) for n in range(len(names))] and len(names) > 1:  # as pandas numbers them
        return True
    known = [n in TEXT_NAMES or n in LABEL_NAMES or PLACEHOLDER.fullmatch(n) for n in names]
    return all(known) or (any(known) and could_be_names(cells) and not recurs(cells, below))


def looks_like_header(cells: Cells, below: list[Cells]) -> bool:
    """Whether a row of unknown names is unlike the rows below it."""
    if not below or not could_be_names(cells) or recurs(cells, below):
        return False
    for c, cell in enumerate(cells):
        values = [row[c] for row in below if c < len(row) and row[c].strip()]
        if not values or not cell.strip():
            continue
        numbers = all(NUMBER.fullmatch(value) for value in values)
        longer = median(len(value[:1000].split()) for value in values) > 2 * len(cell.split())
        few_labels = len(set(values)) <= len(values) / 4
        if numbers or few_labels or (longer and len(cells) > 1):
            return True
    return False


def could_be_names(cells: Cells) -> bool:
    return all(
        len(cell) <= 60 and len(cell.split()) <= 4 and not NUMBER.fullmatch(cell) for cell in cells
    )


def column_names(cells: Cells, below: list[Cells]) -> Cells:
    """The header up to its last name. R writes none over the row numbers, so add a blank one."""
    names = cells[: filled_width(cells)]
    longer = all(len(row) == len(cells) + 1 for row in below)
    numbered = below and longer and is_running_number([row[0] for row in below])
    return ["", *names] if numbered and len(names) > 1 else names


def guess_width(rows: list[Cells]) -> int:
    """The columns of a table with no header. Rows may be padded, or hold unquoted separators."""
    rows = [cells for cells in rows if len(cells) > 1] or rows
    shortest = sorted(map(len, rows))[len(rows) // 10]
    return min(shortest, median_high(map(filled_width, rows)))
