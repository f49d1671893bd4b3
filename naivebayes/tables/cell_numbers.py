"""The numbers among a table's cells. Their decimal sign may be a point or a comma: rule 9."""

import re
from collections.abc import Mapping, Sequence

from naivebayes.errors import NaiveBayesError
from naivebayes.tables.numerals import DECIMAL_SIGNS, is_number, number, split_unit
from naivebayes.tables.rows import Value

ColumnCells = Sequence[str | None]  # one column, with None for a missing value


class Numerals:
    """The cells of one column that spell numbers, and the decimal signs that fit them best."""

    def __init__(self, cells: ColumnCells) -> None:
        different = {cell for cell in cells if cell is not None}
        self.bare = without_shared_unit(different)  # cell -> the cell less its $ or %
        self.fitting = {  # decimal sign -> the cells that are numbers under that sign
            sign: [cell for cell, bare in self.bare.items() if is_number(bare, sign)]
            for sign in DECIMAL_SIGNS
        }
        most = max(map(len, self.fitting.values()))
        self.signs = [sign for sign in DECIMAL_SIGNS if len(self.fitting[sign]) == most]
        self.shows_its_sign = most == len(different) and len(self.signs) == 1

    def numbers(self, sign: str) -> dict[str | None, float]:
        """Cell -> its number."""
        return {cell: number(self.bare[cell], sign) for cell in self.fitting[sign]}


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
    for bare in sorted(column.bare[cell] for cell in column.fitting["."]):
        if "," in bare or ("." in bare and separator != ","):  # between commas, it is a point
            raise NaiveBayesError(
                f"in the column {name!r}, {bare} may have decimals or thousands; write "
                f"{bare}0 for decimals, or {re.sub('[.,]', '', bare)} for thousands"
            )
    return "."


def without_shared_unit(cells: set[str]) -> dict[str, str]:
    """Cell -> the cell without its currency sign or %, if all the numbers have the same one."""
    split = {cell: split_unit(cell) for cell in cells}
    units = {unit for bare, unit in split.values() if is_number(bare, ".") or is_number(bare, ",")}
    if len(units) > 1:
        return {cell: cell for cell in cells}
    return {cell: bare for cell, (bare, _) in split.items()}
