"""Where a delimited table starts, whether its first row names the columns, and how many it has."""

import re
from collections.abc import Collection
from statistics import median, median_high

from naivebayes.checks.labels import class_key
from naivebayes.corpus.columns import (
    LABEL_NAMES,
    PLAIN_LABEL_NAMES,
    TEXT_NAMES,
    are_tags,
    by_column,
    fold,
    is_running_number,
    words,
)
from naivebayes.corpus.rows import Cells, filled_width

TITLE_ROWS = 30  # how far down a header is sought
KNOWN_NAMES = TEXT_NAMES | LABEL_NAMES
PLACEHOLDER = re.compile(r"(v|x|col|column|field|var|sutun|unnamed) ?\d+|id")
NUMBER = re.compile(r"\s*[-+]?\d+([.,]\d+)?\s*")


def sure_header(rows: list[Cells], given: Collection[str]) -> int | None:
    """The row that holds two well-known names, or a name that the user gave."""
    plainness = {}
    for n, cells in enumerate(rows[:TITLE_ROWS]):
        names = set(map(fold, cells))
        mine, known = names.intersection(given), names & KNOWN_NAMES
        if len(known) > 1 and (recurs(cells, rows) or is_title(cells, rows[n + 1 :])):
            known = set()
        if (mine and len(cells) > 1) or len(known) > 1:
            plainness[n] = (len(mine), not is_prose(cells), len(names & PLAIN_LABEL_NAMES))
    last = [n for n in plainness if n + 1 not in plainness or plainness[n] > plainness[n + 1]]
    return max(last, key=lambda n: plainness[n], default=None)  # a title may be made of names


def is_title(cells: Cells, below: list[Cells]) -> bool:
    """Such as "Reviews, labels": prose, with the name of a text above labels."""
    columns = zip(cells, by_column(below, len(cells)), strict=True)
    return is_prose(cells) and any(fold(n) in TEXT_NAMES and are_tags(v) for n, v in columns)


def count_titles(rows: list[Cells]) -> int:
    """The rows at the top that are unlike the table: too short, a comment, or prose."""
    width, spaced = width_of(rows), sum(map(is_prose, rows)) > len(rows) / 2
    start = 0
    for n, cells in enumerate(rows[:TITLE_ROWS] if width > 1 else []):
        if sum(bool(cell.strip()) for cell in cells) <= max(width / 2, 1):
            start += start == n
        elif recurs(cells, rows):  # a label recurs, so this row is a document
            break
        elif all(PLACEHOLDER.fullmatch(fold(cell)) for cell in cells if cell):
            return n
        elif cells[0].startswith("# ") or (is_prose(cells) and (len(cells) < width or not spaced)):
            start += start == n
    return start if start < len(rows) else 0


def is_named(cells: Cells, below: list[Cells], given: Collection[str]) -> bool:
    """Whether the row holds a name that the user gave, or names that tables often have."""
    names = [fold(cell) for cell in cells if cell.strip()]
    known = [name for name in names if name in KNOWN_NAMES or PLACEHOLDER.fullmatch(name)]
    numbered = len(names) > 1 and names == [str(n) for n in range(len(names))]  # as pandas does
    if known == names or len(known) > 1 or numbered or any(name in given for name in names):
        return True
    hints = sum(not KNOWN_NAMES.isdisjoint(name.split()) for name in names)  # as in "review_body"
    likely = (known or hints > 1) and could_be_names(cells)
    return bool(likely or PLAIN_LABEL_NAMES.intersection(names)) and not recurs(cells, below)


def is_unlike(cells: Cells, below: list[Cells]) -> bool:
    """Whether it could be names, above a column of numbers, of few values, or of longer texts."""
    if len(cells) < 2 or not could_be_names(cells) or recurs(cells, below):
        return False
    for c, cell in enumerate(cells):
        values = [row[c] for row in below if c < len(row) and row[c].strip()]
        if values and cell.strip():
            longer = median(len(value.split()) for value in values) > 2 * len(cell.split())
            if longer or all(map(NUMBER.fullmatch, values)) or len(set(values)) <= len(values) / 4:
                return True
    return False


def may_be_document(cells: Cells, below: list[Cells], given: Collection[str]) -> bool:
    """Whether a header may be a document whose label is a name, as "comment" and "topic" are."""
    names, values = list(map(fold, cells)), by_column(below, len(cells))
    text = max(range(len(cells)), key=lambda c: words(values[c]))
    numbers = any(all(map(NUMBER.fullmatch, column)) for column in values)
    if "label" in names or set(names).intersection(given) or PLACEHOLDER.fullmatch(names[text]):
        return False
    if numbers and could_be_names(cells):  # a document would have a number there too
        return False
    unknown = [word for word in cells[text].split() if fold(word) not in KNOWN_NAMES]
    misplaced = any(n in TEXT_NAMES and are_tags(v) for n, v in zip(names, values, strict=True))
    return len(unknown) > 1 or (len(unknown) == 1 and misplaced)


def may_be_header(cells: Cells, below: list[Cells]) -> bool:
    """Whether a document may be a header that names a column after a class, as "text,spam" does."""
    if len(cells) < 2 or not could_be_names(cells):
        return False
    for cell, values in zip(cells, by_column(below, len(cells)), strict=True):
        name = fold(cell).split()
        known = len(name) <= 2 and TEXT_NAMES.intersection(name)
        shortest = min((len(value.split()) for value in values), default=0)
        lone_word = len(name) == 1 and len(values) > 2 and shortest > 2
        if lone_word or (known and class_key(cell) not in map(class_key, values)):
            return True
    return False


def could_be_names(cells: Cells) -> bool:
    return all(len(c) <= 60 and len(c.split()) <= 4 and not NUMBER.fullmatch(c) for c in cells)


def is_prose(cells: Cells) -> bool:
    """In prose, a blank follows each comma or semicolon."""
    return all(cell.startswith(" ") for cell in cells[1:])


def recurs(cells: Cells, rows: list[Cells]) -> bool:
    """Whether one of the cells stands in the same column of a different row, as a label would."""
    keys = [class_key(cell[:60]) for cell in cells]
    others = ([class_key(cell[:60]) for cell in row] for row in rows)
    pairs = (pair for row in others if row != keys for pair in zip(keys, row, strict=False))
    return any(a and a == b for a, b in pairs)


def column_names(cells: Cells, below: list[Cells]) -> Cells:
    """The header up to its last name. R writes none over the row numbers, so add a blank one."""
    names = cells[: filled_width(cells)]
    longer = all(len(row) == len(cells) + 1 and row[-1][:1] != " " for row in below)
    numbered = below and longer and is_running_number([row[0] for row in below])
    return ["", *names] if numbered and len(names) > 1 else names


def width_of(rows: list[Cells]) -> int:
    """The columns of a table with no header. Rows may be padded, or hold unquoted separators."""
    several = [cells for cells in rows if len(cells) > 1]
    rows = several if len(several) * 4 >= len(rows) else rows
    shortest = sorted(map(len, rows))[len(rows) // 10]
    return min(shortest, median_high(map(filled_width, rows)))
