"""The rows of a table are checked here, as they come in, and their values are made plain."""

import numbers
from collections.abc import Collection, Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Any, NamedTuple, TypeAlias

from naivebayes.checks.pairs import is_frame, several
from naivebayes.checks.tokens import MISSING_TYPES
from naivebayes.errors import NaiveBayesError

Value: TypeAlias = Any  # a string, a boolean or a number; None if it is missing
Features: TypeAlias = Any  # one row: a dict from each column's name to its value, or a list

LARGEST = 1e100  # so that a square still fits in a float
SHARED_NAME = "some columns share a name; give each column its own"
CATEGORY_DTYPES = ("category", "Categorical", "Enum")  # in pandas, and in polars


class Source(NamedTuple):
    """The file or DataFrame that some rows came from."""

    header: Sequence[str]  # the names of all its columns, with the label and the ignored ones
    place: str = "row"  # what its rows are counted in, such as "trips.csv, line"
    categories: Collection[str] = ()  # a DataFrame's columns of the dtype category
    counts_from_0: bool = False  # it is a DataFrame whose columns pandas has numbered
    is_sparse: bool = False  # its rows leave out missing values. The reader has checked its columns


class TableRow(dict[str, Value]):
    """A row that knows where it came from, so that an error can give the line of the file."""

    __slots__ = ("source", "number")

    def __init__(self, values: Iterable[tuple[str, Value]], source: Source, number: int) -> None:
        super().__init__(values)
        self.source = source
        self.number = number


def where(row: Features, number: int) -> str:
    """For a message: the row's line in its file, or else the row's number in its list."""
    if isinstance(row, TableRow):
        return f"{row.source.place} {row.number}"
    return f"row {number}"


def changed(row: Mapping[str, Value], values: Iterable[tuple[str, Value]]) -> dict[str, Value]:
    """A row with these (name, value) pairs, and from the same place as `row`."""
    if isinstance(row, TableRow):
        return TableRow(values, row.source, row.number)
    return dict(values)


def numbered_names(n: int) -> list[str]:
    """The names of n columns that have no header."""
    return [str(number) for number in range(1, n + 1)]


def named_values(row: Features, names: Sequence[str] = ()) -> dict[str, Value]:
    """The row as a dict. The values of a list get the `names`, or else "1", "2" and so on."""
    if isinstance(row, TableRow):
        return row
    if is_frame(row):
        raise NaiveBayesError(
            "got a DataFrame for one row; call predict, or give frame.iloc[0] in pandas, and "
            "frame.row(0, named=True) in polars"
        )
    if hasattr(row, "items"):  # a dict, or one row of a DataFrame
        values = {str(name): value for name, value in row.items()}
        if len(values) < len(row):
            raise NaiveBayesError(SHARED_NAME)
        return values
    if not isinstance(row, list | tuple) and getattr(row, "ndim", 0) != 1:
        raise NaiveBayesError(
            f"a row must be a dict such as {{'sky': 'sun', 'km': 4}}, or a list, not {row!r:.60}; "
            "for texts alone, use NaiveBayes"
        )
    names = names or numbered_names(len(row))
    if len(row) != len(names):
        raise NaiveBayesError(
            f"got {len(row)} values, not {len(names)}; give None if one is missing or ignored"
        )
    return dict(zip(names, row, strict=True))


def rows_of(table: Any) -> Iterable[Features]:
    """The rows of a DataFrame, of pandas or of polars. Other tables are rows already."""
    if not is_frame(table):
        return several("rows", table)
    names = [str(name) for name in table.columns]
    if len(set(names)) < len(names):
        raise NaiveBayesError(SHARED_NAME)
    columns = {str(name): table[name] for name in table.columns}
    categories = [name for name in names if str(columns[name].dtype).startswith(CATEGORY_DTYPES)]
    source = Source(names, categories=categories, counts_from_0=0 in list(table.columns))
    rows = zip(*(column.to_list() for column in columns.values()), strict=True)
    return [
        TableRow(zip(names, values, strict=True), source, number)
        for number, values in enumerate(rows, 1)
    ]


def plain_value(column: str, value: Value) -> Value:
    """The value as Python's own str, bool, int or float; None if it is missing. 2.0 becomes 2."""
    if type(value) is float and value % 1 > 0:  # the usual number: finite, and not whole
        return value
    if type(value) not in (float, int):
        value = python_value(column, value)
        if value is None or isinstance(value, str | bool):
            return value
    if value != value:  # only NaN differs from itself
        return None
    if abs(value) > LARGEST:
        raise NaiveBayesError(f"{column!r} is infinite, or over 1e100; fix it, or leave it empty")
    return int(value) if value % 1 == 0 and abs(value) < 2**53 else value


def python_value(column: str, value: Value) -> Value:
    """Convert the types of NumPy and pandas, and refuse what is neither a string nor a number."""
    if type(value).__name__ in MISSING_TYPES:
        return None
    if type(value).__name__ == "Interval":
        return name_of_bin(value)
    if getattr(value, "shape", None) == ():  # one of NumPy's scalars
        value = value.item()
    if value is None or isinstance(value, str | bool):
        return value
    if not isinstance(value, numbers.Real | Decimal):
        raise NaiveBayesError(
            f"{column!r} holds a {type(value).__name__}; convert it to a string or a number, "
            f"or leave the column out with ignore=[{column!r}]"
        )
    return int(value) if isinstance(value, numbers.Integral) else float(value)


def name_of_bin(interval: Any) -> str:
    """Such as "(0, 10]", for a bin of pandas.cut. Beside a NaN, pandas would write 10 as 10.0."""
    left, right = (str(end).removesuffix(".0") for end in (interval.left, interval.right))
    opening = "[" if interval.closed_left else "("
    closing = "]" if interval.closed_right else ")"
    return f"{opening}{left}, {right}{closing}"
