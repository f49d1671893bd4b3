"""A row in, tokens out. A token of a row is a value together with its column.

    >>> rows = [{"sky": "sun", "km": 2, "note": "fresh air"}, {"sky": "rain", "km": 7.5}]
    >>> columns = Columns(named={"note": "text"}).after(rows)
    >>> columns.tokens({"sky": "Sun ", "km": 3, "note": "wet air"}, str.split)
    [('sky', 'sun'), ('km', 3), ('note', 'wet'), ('note', 'air')]

A number stays a number. A category is spelt as it was first spelt in training, a text gives a token
for each word, and a missing value gives none. checks/kinds.py decides each column's kind.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from naivebayes.checks.kinds import IGNORED, KINDS, ZERO_ONE, Kinds, decided, has_an_ids_name
from naivebayes.checks.labels import Spellings, as_number, clean_label
from naivebayes.checks.rows import Features, Value
from naivebayes.checks.tokens import tokenize
from naivebayes.errors import NaiveBayesError, check_choice
from naivebayes.tokenizer import Tokenize


class Categories:
    """The known values of one column. A smoothing method takes strings, so each has a term."""

    def __init__(self, terms: Iterable[str] = ()) -> None:
        self.terms: list[str] = []
        self.term_of: dict[Value, str] = {}  # as keys of a dict, 1, 1.0 and True are the same
        self.spellings = Spellings([])
        for term in terms:
            self.add(term)

    def add(self, term: str) -> None:
        if term not in self.term_of:
            self.terms.append(term)
            self.spellings.add(term)
            self.term_of[term] = term
            self.term_of.setdefault({"False": 0, "True": 1}.get(term, as_number(term)), term)


@dataclass(frozen=True)
class Columns:
    named: Kinds = field(default_factory=dict)  # column -> the kind that the user gave it
    ignore: Sequence[str] = ()  # the columns that the user left out
    kinds: Mapping[str, str] = field(default_factory=dict)  # every column so far -> its kind
    categories: Mapping[str, Categories] = field(default_factory=dict)  # by column

    def tokens(self, row: Features, tokenizer: Tokenize) -> list[tuple[str, Value]]:
        tokens = []
        for name, value in row.items():
            kind = self.kinds.get(name, IGNORED)
            if name not in self.kinds and name not in self.ignore and not has_an_ids_name(name):
                check_choice("column", name, self.kinds)
            if value is None or kind == IGNORED:
                continue
            if kind == "number" and isinstance(value, str):
                raise NaiveBayesError(
                    f"{name!r} holds numbers, and not {value!r:.40}; "
                    "give a number, or leave the value out if it is missing"
                )
            if kind == "number":
                tokens.append((name, value))
            elif kind == "text":
                tokens += [(name, word) for word in tokenize(str(value), tokenizer)]
            else:
                tokens.append((name, self.term(name, value, self.categories[name])))
        return tokens

    def term(self, name: str, value: Value, known: Categories, training: bool = False) -> str:
        """A category as the model spells it, which is by the rule for labels."""
        if value in known.term_of:
            return known.term_of[value]
        spelt, named = clean_label(str(value)), self.named.get(name)
        if isinstance(named, list):  # the user declared the values
            if spelt not in named and len(same := known.spellings.same_class(spelt)) == 1:
                return str(same[0])
            check_choice(f"value of {name!r}:", spelt, named)
        remedy = f"train with the column's values listed: --kind {name}=A,B (in Python, kinds=)"
        term = str(known.spellings.find(spelt, None if training and named else remedy))
        if self.kinds[name] == ZERO_ONE and len(known.terms) == 2 and term not in known.terms:
            raise NaiveBayesError(
                f"{name!r} held only {' and '.join(known.terms)} in training, and not "
                f"{value!r:.40}; if it is a number, train again with --kind {name}=number "
                f"(in Python, kinds={{{name!r}: 'number'}})"
            )
        return term

    def after(self, rows: Sequence[Features], places: Sequence[str] = ()) -> "Columns":
        """The columns, once these rows are learnt too. `places` are the rows' lines in a file."""
        values: dict[str, dict[int, Value]] = defaultdict(dict)  # column -> row's place -> value
        for place, row in enumerate(rows):
            for name, value in row.items():
                column = values[name]
                if value is not None:
                    column[place] = value
        earlier = {name: each.terms for name, each in self.categories.items()}
        kinds = decided(values, self.named, self.ignore, self.kinds, earlier, places)
        categories = {n: c for n, c in self.categories.items() if kinds[n] != "number"}
        columns = replace(self, kinds=kinds, categories=categories)
        for name in values:
            if kinds[name] in ("category", ZERO_ONE):
                known = categories.setdefault(name, Categories(self.declared(name)))
                if new := [v for v in values[name].values() if v not in known.term_of]:
                    categories[name] = known = Categories(known.terms)  # the old one stays as it is
                    for value in dict.fromkeys(new):
                        known.add(columns.term(name, value, known, training=True))
        return columns

    @cached_property
    def numbered(self) -> list[str]:
        """If the columns have only numbers for names: all of them, as a list's values stand."""
        names = {*self.kinds, *self.ignore}
        return sorted(names, key=int) if self.kinds and all(map(str.isdecimal, names)) else []

    def declared(self, name: str) -> list[str]:
        """The values that the user listed for a category."""
        named = self.named.get(name)
        return named if isinstance(named, list) else []

    def features(self) -> dict[str, str]:
        """The columns that count, each with its kind as users know it."""
        kinds = self.kinds.items()
        return {name: k.replace(ZERO_ONE, "category") for name, k in kinds if k != IGNORED}

    def by_kind(self) -> dict[str, list[str]]:
        """Kind -> its columns, with those that are ignored last."""
        kinds = dict.fromkeys([*self.kinds, *self.ignore], IGNORED) | self.features()
        names = {
            kind: [n or "(no name)" for n in kinds if kinds[n] == kind]
            for kind in [*KINDS, IGNORED]
        }
        return {kind: names[kind] for kind in names if names[kind]}
