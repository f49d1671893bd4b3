"""The values that a column of categories has had, each under its first spelling: rule 8.

A smoothing method takes strings, so each value has a term. A number finds the term that spells it.

    >>> doors = Categories("doors", ["2", "4", "More"])
    >>> doors.term(2.0), doors.term("more "), doors.term("none")
    ('2', 'More', 'none')
"""

from collections.abc import Iterable

from naivebayes.checks.labels import Spellings, clean_label
from naivebayes.errors import NaiveBayesError, check_choice
from naivebayes.support.printing import shell_word
from naivebayes.tables.numerals import number_spelt_by
from naivebayes.tables.rows import Value

BOOLEANS = {"False": 0, "True": 1}


class Categories:
    def __init__(self, column: str, terms: Iterable[str] = (), listed: bool = False) -> None:
        self.column = column
        self.listed = listed  # the user listed the values in `kinds`, so there are no others
        self.start_again(terms)

    def start_again(self, terms: Iterable[str]) -> None:
        """Know these terms, and no others."""
        self.terms: dict[str, None] = {}  # a set that keeps its order
        self.by_number: dict[float, list[str]] = {}  # number -> the terms that spell it
        self.only_codes = True  # every term spells a number
        self.spellings = Spellings([])
        for term in terms:
            self.add(term)

    def add(self, term: str) -> None:
        if term in self.terms:
            return
        self.terms[term] = None
        self.spellings.add(term)
        number = number_spelt_by(term)
        if number is None:
            self.only_codes = False
            number = BOOLEANS.get(term)
        if number is not None:
            self.by_number.setdefault(number, []).append(term)

    def knows(self, value: Value) -> bool:
        """Whether the value is a term to the letter, or a number that a term spells."""
        return value in self.terms or value in self.by_number

    def term(self, value: Value) -> str:
        """The value as the model spells it. A new value keeps its own spelling."""
        if value in self.terms:
            return str(value)
        if value in self.by_number:
            return self.term_for_number(value)
        spelt = clean_label(str(value))
        if self.listed:
            return self.listed_term(spelt)
        return str(self.spellings.find(spelt, remedy=None))

    def term_for_number(self, number: float) -> str:
        first, *others = self.by_number[number]
        if others:
            raise NaiveBayesError(
                f"in the column {self.column!r}, the number {number} may be {first!r} or "
                f"{others[0]!r}; give a string, or read the file with "
                f"kinds={{{self.column!r}: 'category'}}"
            )
        return first

    def listed_term(self, spelt: str) -> str:
        """If only y is listed, then Y is y. A value that is not listed is refused."""
        alike = self.spellings.same_class(spelt)
        if spelt not in self.terms and len(alike) == 1:
            return str(alike[0])
        check_choice(f"value of {self.column!r}:", spelt, self.terms)
        return spelt

    def check_not_another_case(self, value: Value) -> None:
        """AA and Aa may be one value or two, so training refuses them until `kinds` says which."""
        option = f"--kind {shell_word(f'{self.column}=A,B')}"
        remedy = f"list the column's values: {option} (in Python, kinds=)"
        self.spellings.find(clean_label(str(value)), remedy)
