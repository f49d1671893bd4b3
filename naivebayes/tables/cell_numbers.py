"""The numbers among a table's cells. Their decimal sign may be a point or a comma: rule 9."""

import re
from collections.abc import Collection, Mapping, Sequence

from naivebayes.errors import NaiveBayesError
from naivebayes.tables.numerals import DECIMAL_SIGNS, UNIT, is_number, number, split_unit
from naivebayes.tables.rows import Value

ColumnCells = Sequence[str | None]  # one column, with None for a missing value


class Numerals:
    """The cells of one column that spell numbers, and the decimal signs that fit them best."""

    def __init__(self, cells: ColumnCells) -> None:
        different = dict.fromkeys(filter(None, cells))  # a set that keeps its order
        self.bare = without_shared_unit(different)  # cell -> the cell less its $ or %
        self.signs = [sign for sign in DECIMAL_SIGNS if self.all_fit(sign)]
        self.has_words = not self.signs
        if self.has_words:
            fit = {sign: len(self.fitting(sign)) for sign in DECIMAL_SIGNS}
            self.signs = [sign for sign in DECIMAL_SIGNS if fit[sign] == max(fit.values())]
        self.shows_its_sign = not self.has_words and len(self.signs) == 1

    def all_fit(self, sign: str) -> bool:
        """Whether every cell is a number under that decimal sign."""
        return all(is_number(bare, sign) for bare in self.bare.values())

    def fitting(self, sign: str) -> dict[str, str]:
        """The part of `bare` that is numbers under that decimal sign."""
        if not self.has_words and sign in self.signs:
            return self.bare
        return {cell: bare for cell, bare in self.bare.items() if is_number(bare, sign)}

    def numbers(self, sign: str) -> dict[str | None, float]:
        """Cell -> its number."""
        return {cell: number(bare, sign) for cell, bare in self.fitting(sign).items()}


def with_numbers(columns: Mapping[str, ColumnCells], separator: str) -> dict[str, list[Value]]:
    """The columns, with a number in place of each cell that spells one."""
    numerals = {name: Numerals(cells) for name, cells in columns.items()}
    shown = {column.signs[0] for column in numerals.values() if column.shows_its_sign}
    values = {}
    for name, column in numerals.items():
        numbers = column.numbers(decimal_sign(name, column, shown, separator))
        values[name] = [numbers.get(cell, cell) for cell in columns[name]]
    return values


def decimal_sign(name: str, column: Numerals, shown: set[str], separator: str) -> str:
    """The column's own sign; or else the one sign that the other columns have `shown`."""
    if len(column.signs) == 1:
        return column.signs[0]
    if len(shown) == 1:
        return min(shown)
    for bare in sorted(column.fitting(".").values()):
        if "," in bare or ("." in bare and separator != ","):  # between commas, it is a point
            raise NaiveBayesError(
                f"in the column {name!r}, {bare} may have decimals or thousands; write "
                f"{bare}0 for decimals, or {re.sub('[.,]', '', bare)} for thousands"
            )
    return "."


def without_shared_unit(cells: Collection[str]) -> dict[str, str]:
    """Cell -> the cell without its currency sign or %, if all the numbers have the same one."""
    if not UNIT.search("".join(cells)):
        return {cell: cell for cell in cells}
    split = {cell: split_unit(cell) for cell in cells}
    units = {unit for bare, unit in split.values() if is_number(bare, ".") or is_number(bare, ",")}
    if len(units) > 1:
        return {cell: cell for cell in cells}
    return {cell: bare for cell, (bare, _) in split.items()}
