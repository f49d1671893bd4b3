"""Where a delimited table starts, whether its first row names the columns, and how many it has."""

import re
from collections.abc import Collection
from statistics import median, median_high

from naivebayes.corpus.columns import (
    LABEL_NAMES,
    SURE_LABEL_NAMES,
    TEXT_NAMES,
    fold,
    is_running_number,
)
from naivebayes.corpus.labels import class_key, clean_label
from naivebayes.corpus.rows import Cells, filled_width

TITLE_ROWS = 30  # how far down a header is sought
PLACEHOLDER = re.compile(r"(v|x|col|column|field|var|sutun|unnamed) ?\d+|id")
NUMBER = re.compile(r"\s*[-+]?\d+([.,]\d+)?\s*")


def count_titles(rows: list[Cells], given: Collection[str]) -> int:
    """The number of title rows: those above a sure header, or else those with too few cells."""
    for number, cells in enumerate(rows[:TITLE_ROWS]):
        names = set(map(fold, cells))
        known = names & {*TEXT_NAMES, *LABEL_NAMES, *given}
        if len(known) > 1 and (known.intersection(given) or not recurs(cells, rows)):
            return number
    width = guess_width(rows)
    for number, cells in enumerate(rows if width > 1 else []):
        filled = sum(bool(cell.strip()) for cell in cells)
        if filled > max(width / 2, 1) and not is_comment(cells, rows):
            return number
    return 0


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
    known = sum(n in TEXT_NAMES | LABEL_NAMES or bool(PLACEHOLDER.fullmatch(n)) for n in names)
    if known > 1 or known == len(names):
        return True
    hints = sum(not (TEXT_NAMES | LABEL_NAMES).isdisjoint(name.split()) for name in names)
    likely = (known or hints > 1) and could_be_names(cells)  # hints: "review_body", "class id"
    return bool(likely or SURE_LABEL_NAMES.intersection(names)) and not recurs(cells, below)


def looks_like_header(cells: Cells, below: list[Cells]) -> bool:
    """Whether a row of unknown names is unlike the rows below it."""
    if not below or len(cells) < 2 or not could_be_names(cells) or recurs(cells, below):
        return False
    for c, cell in enumerate(cells):
        values = [row[c] for row in below if c < len(row) and row[c].strip()]
        if not values or not cell.strip():
            continue
        numbers = all(NUMBER.fullmatch(value) for value in values)
        longer = median(len(value.split()) for value in values) > 2 * len(cell.split())
        few_labels = len(set(values)) <= len(values) / 4
        if numbers or few_labels or longer:
            return True
    return False


def could_be_names(cells: Cells) -> bool:
    return all(
        len(cell) <= 60 and len(cell.split()) <= 4 and not NUMBER.fullmatch(cell) for cell in cells
    )


def is_repeat(cells: Cells, header: Cells) -> bool:
    """Files that were joined end to end repeat their header, and perhaps a byte order mark."""
    pairs = zip(cells, header, strict=False)
    return len(cells) == len(header) and all(
        clean_label(cell[:200]) == clean_label(name[:200]) for cell, name in pairs
    )


def column_names(cells: Cells, below: list[Cells]) -> Cells:
    """The header up to its last name. R writes none over the row numbers, so add a blank one."""
    names = cells[: filled_width(cells)]
    longer = all(len(row) == len(cells) + 1 for row in below)
    numbered = below and longer and is_running_number([row[0] for row in below])
    return ["", *names] if numbered and len(names) > 1 else names


def guess_width(rows: list[Cells]) -> int:
    """The columns of a table with no header. Rows may be padded, or hold unquoted separators."""
    several = [cells for cells in rows if len(cells) > 1]
    rows = several if len(several) * 4 >= len(rows) else rows
    shortest = sorted(map(len, rows))[len(rows) // 10]
    return min(shortest, median_high(map(filled_width, rows)))
