"""What the user said about a table, and what a model remembers of its training file."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from naivebayes.checks.names import check_not_twice, find_columns
from naivebayes.corpus.cells import Cells
from naivebayes.errors import NaiveBayesError, check_choice, check_whole
from naivebayes.model.settings import Reading
from naivebayes.support.printing import short
from naivebayes.tables.columns import Columns

Column = str | int  # a name, or a number from 1

SEPARATORS = {"\t": "tab", ";": "semicolon", "|": "bar", ",": "comma"}


class Options(NamedTuple):
    """What the user, or a saved model, says about a table."""

    texts: Sequence[Column] = ()
    label: Column | None = None
    separator: str | None = None
    header: bool = True
    labelled: bool = True  # False for rows that are still to be classified
    training: Reading = Reading()  # how the model's training file was read
    columns: Columns | None = None  # for a table of features: what is known of its columns
    missing: Sequence[str] | None = None
    classes: Sequence[str] | None = None  # the labels to keep
    whole: bool = True  # False for a test file or an update, which may have few rows of a class
    every_key: bool = False  # a JSON record gets None for each key that only other records have

    def names(self) -> list[str]:
        """The columns that were given by name, and not by number."""
        given = [*self.texts, self.label]
        return [column for column in given if isinstance(column, str) and not column.isdecimal()]

    def remembered(self, names: Cells) -> dict[str, int]:
        """Name -> place, for each of the model's columns that is among the names."""
        label = [self.training.label_column] if self.training.label_column else []
        features = self.columns.names if self.columns else ()
        return find_columns([*label, *self.training.text_columns, *features], names)


def table_options(
    text: Column | Sequence[Column] | None, label: Column | None, sign: object, header: bool
) -> Options:
    """The options from the arguments of `read_corpus`, `read_table` or a command."""
    texts: list[Any] = []
    if text is not None:
        texts = list(text) if isinstance(text, list | tuple) else [text]
    for column in texts:
        check_column("text_column", column)
    check_column("label_column", label)
    return Options(texts, label, None if sign is None else separator_named(str(sign)), header)


def check_column(option: str, column: object) -> None:
    if not isinstance(column, str | None):
        check_whole(option, column, 1)


def separator_named(given: str) -> str:
    """The sign itself, for a name such as "tab"."""
    signs = {name: sign for sign, name in SEPARATORS.items()} | {"space": " ", "\\t": "\t"}
    sign = signs.get(given, given)
    if not re.fullmatch(r'[^"\n\r0-9a-zA-Z]', sign):
        raise NaiveBayesError(f"the separator must be one sign, such as ';' or tab, not {given!r}")
    return sign


def given_column(column: Column, names: Cells) -> int:
    """The place of the column that the user named or numbered. A name goes before a number."""
    if isinstance(column, str):
        found = find_columns([column], names)
        if column in found:
            return found[column]
        check_not_twice([column], names)
        if not column.isdecimal():
            check_choice("column", column, [short(name.strip()) for name in names if name])
    if not re.fullmatch(r"[0-9]{1,9}", str(column)) or not 1 <= int(column) <= len(names):
        raise NaiveBayesError(f"there is no column {column!r}; give one from 1 to {len(names)}")
    return int(column) - 1


def titles(names: Cells, columns: Sequence[int]) -> str:
    """The columns as a message shows them: by number, and by name if they have one."""
    shown = [f"{c + 1} ({short(names[c].strip())})" if names[c] else str(c + 1) for c in columns]
    return ", ".join(shown[:12]) + (", ..." if len(shown) > 12 else "")
