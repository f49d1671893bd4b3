"""A row in, tokens out. A token of a row is a value together with its column.

    >>> sky = Categories("sky", ["sun", "rain"])
    >>> kinds = {"sky": "category", "km": "number", "note": "text"}
    >>> columns = Columns(kinds=kinds, categories={"sky": sky})
    >>> columns.tokens({"sky": "Sun ", "KM": 3, "note": "wet air"}, str.split)
    [('sky', 'sun'), ('km', 3), ('note', 'wet'), ('note', 'air')]

A number stays a number. A category is spelt as it was first spelt in training, a text gives a token
for each word, and a missing value gives none. Nothing is decided here: training.py has decided each
column's kind, and this file only looks the columns up.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from naivebayes.checks.names import check_has, find_columns
from naivebayes.checks.tokens import tokenize
from naivebayes.errors import NaiveBayesError, check_choice
from naivebayes.tables.ids import has_an_ids_name
from naivebayes.tables.kinds import IGNORED, KINDS, ZERO_ONE, Kinds
from naivebayes.tables.known_values import Categories
from naivebayes.tables.numerals import spells_a_number
from naivebayes.tables.rows import (
    Features,
    Source,
    TableRow,
    Value,
    changed,
    named_values,
    plain_value,
)
from naivebayes.tokenizer import Tokenize

Token = tuple[str, Value]  # a column, and a value or word in it


@dataclass(frozen=True)
class Columns:
    """What a model remembers of its table's columns."""

    named: Kinds = field(default_factory=dict)  # column -> the kind that the user gave it
    ignore: Sequence[str] = ()  # the columns that the user left out
    kinds: Mapping[str, str] = field(default_factory=dict)  # every column so far -> its kind
    categories: Mapping[str, Categories] = field(default_factory=dict)  # by column

    def tokens(self, row: Features, tokenizer: Tokenize) -> list[Token]:
        row = self.renamed(self.with_names(row))
        self.check_names(row)
        tokens = []
        for name, given in row.items():
            kind = self.features.get(name)
            value = None if kind is None else plain_value(name, given)
            if value is None:
                continue
            if kind == "number":
                if isinstance(value, str):
                    raise not_a_number(name, value)
                tokens.append((name, value))
            elif kind == "text":
                tokens += [(name, word) for word in tokenize(str(value), tokenizer)]
            else:
                tokens.append((name, self.categories[name].term(value)))
        return tokens

    def with_names(self, row: Features, first_names: Sequence[str] = ()) -> dict[str, Value]:
        """The row as a dict. A list or an array has no names, and a DataFrame has.

        A column's place says nothing of its name, so a row must have the form that training had.
        """
        if not self.kinds:
            return named_values(row, first_names)
        values = named_values(row, self.numbered)
        if not self.numbered and not hasattr(row, "items"):
            raise NaiveBayesError(
                "the model was trained on named columns, and this row has no names; pass the form "
                "that training had: a DataFrame or dicts, and not an array or lists"
            )
        if self.numbered and isinstance(row, TableRow) and not self.fits_numbers(row.source):
            raise NaiveBayesError(
                "the model was trained on columns with no names; pass the form that training had: "
                "an array such as frame.to_numpy(), or lists, or a file with no header"
            )
        return values

    def fits_numbers(self, source: Source) -> bool:
        """Whether a table has the model's numbers for its names."""
        if source.counts_from_0 and "0" not in self.names:  # we count from 1
            return False
        return not self.names.keys().isdisjoint(source.header)

    def renamed(self, row: dict[str, Value]) -> dict[str, Value]:
        """The row, with the model's spelling for each name that the model knows."""
        if not self.names or row.keys() <= self.names.keys():
            return row
        names = list(row)
        for name, place in find_columns(self.names, list(row)).items():
            names[place] = name
        return changed(row, zip(names, row.values(), strict=True))

    def check_names(self, row: dict[str, Value]) -> None:
        """A file or a DataFrame may have further columns, but may lack none of the model's.

        A dict is the other way round. It may leave out a missing value, so a further name there is
        likely to be a misspelt one.
        """
        if isinstance(row, TableRow):
            if not row.source.is_sparse and not self.features.keys() <= row.keys():
                found = find_columns(self.names, row.source.header)
                check_has(self.features, found.keys() | row.keys(), row.source.header)
            return
        for name in row:
            if name not in self.names and not has_an_ids_name(name):
                check_choice("column", name, self.kinds)

    @cached_property
    def names(self) -> dict[str, None]:
        """Every name that the model knows, as a set that keeps its order."""
        return dict.fromkeys([*self.kinds, *self.ignore, *self.named])

    @cached_property
    def features(self) -> dict[str, str]:
        """The columns that count, each with its kind as users know it."""
        counted = {name: kind for name, kind in self.kinds.items() if kind != IGNORED}
        return {name: "category" if kind == ZERO_ONE else kind for name, kind in counted.items()}

    @cached_property
    def numbered(self) -> list[str]:
        """If the columns have only numbers for names: all of them, as a list's values stand."""
        if self.kinds and all(name.isdecimal() for name in self.names):
            return sorted(self.names, key=int)
        return []

    def declared(self, name: str) -> list[str]:
        """The values that the user listed for a category."""
        named = self.named.get(name)
        return named if isinstance(named, list) else []

    def new_categories(self, name: str, terms: Sequence[str] = ()) -> Categories:
        """The declared values of a column, and then these terms."""
        listed = isinstance(self.named.get(name), list)
        return Categories(name, [*self.declared(name), *terms], listed)

    def by_kind(self) -> dict[str, list[str]]:
        """Kind -> its columns, with those that are ignored last."""
        groups: dict[str, list[str]] = {kind: [] for kind in [*KINDS, IGNORED]}
        for name in dict.fromkeys([*self.ignore, *self.kinds]):
            groups[self.features.get(name, IGNORED)].append(name or "(no name)")
        return {kind: names for kind, names in groups.items() if names}


def not_a_number(name: str, value: str) -> NaiveBayesError:
    remedy = "give a number, or leave the value out if it is missing"
    if spells_a_number(value):  # read_table leaves strings in a column that also holds words
        remedy = "give a number. In a file, look in that column for a word or a stray $ or %"
    return NaiveBayesError(f"{name!r} holds numbers, and not the string {value!r:.40}; {remedy}")
