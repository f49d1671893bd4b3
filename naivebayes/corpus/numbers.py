"""The numbers among a table's cells. Their decimal sign may be a point or a comma: rule 9."""

import re
from collections.abc import Collection, Mapping

from naivebayes.checks.rows import Value
from naivebayes.errors import NaiveBayesError

NUMBERS = {  # the decimal sign -> a number. The other sign may stand between the thousands.
    ".": re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?|[+-]?[1-9]\d?\d?(,\d{3})+(\.\d+)?"),
    ",": re.compile(r"[+-]?(\d+,?\d*|,\d+)([eE][+-]?\d+)?|[+-]?[1-9]\d?\d?(\.\d{3})+(,\d+)?"),
}
LONGEST = 100  # characters of a number


def with_numbers(
    columns: Mapping[str, list[str | None]], as_words: Collection[str], separator: str
) -> dict[str, list[Value]]:
    """The columns, with a number for each cell that spells one. Those `as_words` stay strings."""
    fitting = {  # column -> decimal sign -> the cells that are numbers under that sign
        name: {sign: numbers_among(cells, sign) for sign in NUMBERS}
        for name, cells in columns.items()
        if name not in as_words
    }
    most = {name: max(map(len, fit.values())) for name, fit in fitting.items()}
    signs = {name: [s for s in fit if len(fit[s]) == most[name]] for name, fit in fitting.items()}
    whole = [name for name in signs if most[name] == len(set(columns[name]) - {None})]
    certain = {signs[name][0] for name in whole if len(signs[name]) == 1}  # what some columns show
    values: dict[str, list[Value]] = dict(columns)
    for name, fit in fitting.items():
        sign = min(certain) if len(signs[name]) > len(certain) == 1 else signs[name][0]
        unsure = len(signs[name]) > 1 and len(certain) != 1
        for cell in sorted(fit[sign]) if unsure else ():
            if "," in cell or ("." in cell and separator != ","):  # between commas, it is a point
                raise NaiveBayesError(
                    f"in the column {name!r}, {cell} may have decimals or thousands; write "
                    f"{cell}0 for decimals, or {re.sub('[.,]', '', cell)} for thousands"
                )
        values[name] = [number(c, sign) if c and c in fit[sign] else c for c in columns[name]]
    return values


def numbers_among(cells: list[str | None], sign: str) -> set[str]:
    return {c for c in set(cells) if c and len(c) <= LONGEST and NUMBERS[sign].fullmatch(c)}


def number(cell: str, sign: str) -> float:
    """
    >>> number("1.250", "."), number("1.250", ",")
    (1.25, 1250)
    """
    digits = cell.replace("," if sign == "." else ".", "").replace(",", ".")
    return int(digits) if digits.lstrip("+-").isdecimal() else float(digits)
