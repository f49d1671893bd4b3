"""The kind that a column's values suggest, and the reasons to doubt it.

These are rules 5 and 7 of docs/reference/input.md. training.py applies them, once for each column.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set
from statistics import median

from naivebayes.checks.labels import clean_label
from naivebayes.errors import NaiveBayesError, check_choice
from naivebayes.support.printing import shell_word
from naivebayes.tables.ids import could_be_ids, has_an_ids_name, rises_by_one
from naivebayes.tables.numerals import spells_a_number
from naivebayes.tables.rows import Value, plain_value

Kinds = Mapping[str, str | list[str]]  # column -> its kind, or the values of its category

KINDS = ["category", "number", "text"]
ZERO_ONE = "0 or 1"  # a category, until training brings another number
IGNORED = "ignored"
FEW = 10  # different values
SENTENCE = 5  # words


def kind_of(values: Sequence[Value]) -> str:
    """Rule 5. A mixture that is no category counts as numbers, so its first word is refused.

    >>> kind_of([0, 1]), kind_of([0, 2]), kind_of([2, 4, "more", "more"]), kind_of([2, 4, "4x"])
    ('0 or 1', 'number', 'category', 'number')
    """
    words = [value for value in values if isinstance(value, str)]
    if not words:
        return ZERO_ONE if {0, 1}.issuperset(values) else "number"
    if len(words) == len(values):
        return "category"
    few_values = len(set(map(str, values))) <= FEW
    every_word_repeats = min(Counter(words).values()) > 1
    return "category" if few_values and every_word_repeats else "number"


def doubt_about(name: str, values: Sequence[Value]) -> str | None:
    """Rule 7: why a column that is not surely an id may still be no feature. None if it is one."""
    if not name.strip():
        return "needs a name"
    if has_an_ids_name(name) and could_be_ids(values):
        return "may be an id, but there are too few rows to tell"
    types = set(map(type, values))
    if types == {int}:
        return doubt_about_whole_numbers(name, values)
    if types == {str}:
        return doubt_about_words(values)
    return None


def doubt_about_whole_numbers(name: str, values: Sequence[int]) -> str | None:
    """Numbers that count the rows may be an id, but they may also be hours or years."""
    if could_be_ids(values) and (counts_upward(values) or fills_its_range(values)):
        return "counts the rows, as an id does"
    if has_an_ids_name(name) and nearly_all_differ(values):
        return "differs in nearly every row"
    return None


def doubt_about_words(values: Sequence[str]) -> str | None:
    """A category is of no use if a new row would seldom match it."""
    different = set(values)
    if example := number_as_a_string(different):
        return f"holds numbers as strings, such as {example!r}"
    if nearly_all_differ(values):
        return "differs in nearly every row"
    if len(different) > FEW and median(len(value.split()) for value in different) >= SENTENCE:
        return "holds sentences"
    return None


def counts_upward(values: Sequence[int]) -> bool:
    """Whether some five rows, one after another, rise by one."""
    return any(rises_by_one(values[start : start + 5]) for start in range(len(values) - 4))


def fills_its_range(values: Sequence[int]) -> bool:
    """Whether 30 or more different numbers fill half of their range, as shuffled ids do."""
    return len(values) >= 30 and max(values) - min(values) < 2 * len(values)


def nearly_all_differ(values: Sequence[Value]) -> bool:
    return len(values) >= FEW and len(set(values)) > 0.8 * len(values)


def number_as_a_string(different: Set[str]) -> str | None:
    """One of the strings, if they spell many numbers, or numbers that are unlikely to be codes.

    >>> number_as_a_string({"1", "2"}), number_as_a_string({"$12", "$15"})
    (None, '$12')
    """
    numerals = sorted(text for text in different if spells_a_number(text))
    if len(numerals) > FEW:
        return numerals[0]
    amounts = [text for text in numerals if not re.fullmatch(r"[+-]?\d+(\.0)?", text.strip())]
    if amounts and len(numerals) == len(different):
        return amounts[0]
    return None


def refusal(doubts: Mapping[str, str], are_new: bool) -> NaiveBayesError:
    """One error for all the columns in doubt, with the options that settle them."""
    problems = "; ".join(f"the column {name!r} {doubt}" for name, doubt in doubts.items())
    if not are_new:  # no option changes a kind that the model has already
        return NaiveBayesError(f"{problems}. Fix the values, or train a new model with other kinds")
    ignore = " ".join(f"--ignore {shell_word(name)}" for name in doubts)
    first = next(iter(doubts))
    return NaiveBayesError(
        f"{problems}. Fix the values, or leave the columns out with {ignore} (in Python, "
        f"ignore={list(doubts)}). To keep a column, give its kind, which is category, number or "
        f"text: --kind {shell_word(f'{first}=KIND')} (in Python, kinds={{{first!r}: KIND}})"
    )


def checked_kinds(kinds: object) -> Kinds:
    """The argument `kinds`, as a model keeps it."""
    if not isinstance(kinds, Mapping | None):
        raise NaiveBayesError(f"kinds must be a dict such as {{'note': 'text'}}, not {kinds!r:.60}")
    checked: dict[str, str | list[str]] = {}
    for name, kind in (kinds or {}).items():
        if isinstance(kind, str) or not isinstance(kind, Iterable):
            check_choice("kind", kind, KINDS)
            checked[str(name)] = kind
        else:
            values = {plain_value(name, value) for value in kind} - {None}
            checked[str(name)] = sorted({clean_label(str(value)) for value in values})
    return checked
