"""What a class remembers of its rows: a tally for each column, or three figures for its numbers.

>>> bike = RowCounts()
>>> bike.add([("sky", "sun"), ("km", 2)])
>>> bike.add([("sky", "sun"), ("km", 4)])
>>> bike.values, bike.numbers
({'sky': {'sun': 2}}, {'km': Moments(n=2, mean=3.0, S=2.0)})
"""

from collections.abc import Collection, Mapping, Sequence
from copy import deepcopy
from typing import Any, cast

from naivebayes.counts import ClassCounts, Counts, Label, Needs
from naivebayes.tables.known_values import BOOLEANS
from naivebayes.tables.moments import Moments, pooled, same_moments


class RowCounts(ClassCounts):
    """One class of a table. Its `documents` are its rows, and it has no terms."""

    def __init__(self) -> None:
        super().__init__(Needs())
        self.values: dict[str, dict[str, int]] = {}  # column -> category or word -> its count
        self.numbers: dict[str, Moments] = {}  # column -> n, mean and S

    def add(self, tokens: Sequence[Any]) -> None:
        """Count one row. Each token is a column and a value."""
        self.documents += 1
        for column, value in tokens:
            if isinstance(value, str):
                tally = self.values.setdefault(column, {})
                tally[value] = tally.get(value, 0) + 1
            else:
                if column not in self.numbers:
                    self.numbers[column] = Moments()
                self.numbers[column].add(value)

    def plus(self, new: "RowCounts") -> "RowCounts":
        """The sums of the two, for the values of `new` alone. See model/merging.py."""
        sums = RowCounts()
        sums.documents = self.documents + new.documents
        for column, tally in new.values.items():
            old = self.values.get(column, {})
            sums.values[column] = {value: old.get(value, 0) + n for value, n in tally.items()}
        for column, moments in new.numbers.items():
            sums.numbers[column] = pooled([self.numbers.get(column, Moments()), moments])
        return sums

    def overwrite(self, sums: "RowCounts") -> None:
        """Take over the result of `plus`."""
        self.documents = sums.documents
        self.numbers.update(sums.numbers)
        for column, tally in sums.values.items():
            self.values.setdefault(column, {}).update(tally)

    def agrees_with(self, other: "RowCounts") -> bool:
        """Whether the same rows, in any order, could have given both."""
        return self.values == other.values and same_moments(self.numbers, other.numbers)


def row_counts(classes: Mapping[Label, ClassCounts]) -> dict[Label, RowCounts]:
    """For type checkers: the classes of a table's model are RowCounts."""
    return cast(dict[Label, RowCounts], classes)


def with_numbers_in(counts: Counts, columns: Collection[str]) -> Counts:
    """A copy in which these columns, which held only 0 and 1 so far, are columns of numbers."""
    counts = deepcopy(counts)
    for each in row_counts(counts.classes).values():
        for column in each.values.keys() & columns:
            tally = each.values.pop(column)
            each.numbers[column] = pooled(
                Moments(n, mean=BOOLEANS[term] if term in BOOLEANS else float(term))
                for term, n in tally.items()
            )
    return counts
