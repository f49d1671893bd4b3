"""Each column's kind, by rules 5 to 7 of docs/reference/input.md. What they leave is refused."""

import re
import shlex
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from statistics import median

from naivebayes.checks.labels import as_number, clean_label, fold
from naivebayes.checks.rows import Value, plain_value
from naivebayes.errors import NaiveBayesError, check_choice

Kinds = Mapping[str, str | list[str]]  # column -> its kind, or the values of its category

KINDS = ["category", "number", "text"]
ZERO_ONE = "0 or 1"  # a category, until training brings another number
IGNORED = "ignored"
ID_NAME = re.compile(r"(.* )?id|no|rownames?|sira( no)?|unnamed 0|")  # as `fold` spells them
FEW = 10  # different values
SENTENCE = 5  # words


def decided(
    columns: Mapping[str, Mapping[int, Value]],
    named: Kinds,
    ignore: Sequence[str],
    earlier: Mapping[str, str],
    known: Mapping[str, list[str]],
    places: Sequence[str],
) -> dict[str, str]:
    """Column -> kind. `earlier` are the kinds so far, and `known` the categories so far."""
    kinds, doubts = dict(earlier), {}
    for name, column in columns.items():
        values, kind = list(column.values()), named.get(name, earlier.get(name))
        if name in ignore or (kind is None and is_id(name, values)):
            kind = IGNORED
        elif kind is None and (doubt := doubt_about(name, values)):
            doubts[name] = doubt
        if name not in named and kind in (None, ZERO_ONE, "category"):
            before = [as_number(t) if kind == ZERO_ONE else t for t in known.get(name, [])]
            kind = kind_of(values + 2 * [{"False": 0, "True": 1}.get(v, v) for v in before])
            if kind == "number" and earlier.get(name) == "category":
                doubts[name] = "has held words so far, and now gets numbers"
        if kind == "number" and (words := [p for p, v in column.items() if isinstance(v, str)]):
            where = places[words[0]] if places else f"row {words[0] + 1}"
            doubts[name] = f"holds numbers, but {where} has {column[words[0]]!r:.40}"
        kinds[name] = kind if isinstance(kind, str) else "category"
    if doubts:
        raise refusal(doubts)
    return kinds


def kind_of(values: list[Value]) -> str:
    """Rule 5. A mixture that is no category counts as numbers, so its first word is refused.

    >>> kind_of([0, 1]), kind_of([0, 2]), kind_of([2, 4, "more", "more"]), kind_of([2, 4, "4x"])
    ('0 or 1', 'number', 'category', 'number')
    """
    words = [value for value in values if isinstance(value, str)]
    if not words:
        return ZERO_ONE if {0, 1}.issuperset(values) else "number"
    if len(words) == len(values):
        return "category"
    few = len(set(map(str, values))) <= FEW
    return "category" if few and 1 not in Counter(words).values() else "number"


def is_id(name: str, values: Sequence[Value]) -> bool:
    """Rule 6. In a file that is sorted by class, an id would give the label away."""
    whole = all(type(value) in (int, str) for value in values)
    return has_an_ids_name(name) and whole and 0 < len(values) == len(set(values))


def has_an_ids_name(name: str) -> bool:
    """Such as id, No, Customer_ID or PassengerId, or no name at all."""
    return bool(ID_NAME.fullmatch(fold(name)) or re.search(r"[a-z]I[dD]$", name))


def doubt_about(name: str, values: list[Value]) -> str | None:
    """Rule 7. Numbers that count the rows may be an id, but they may be hours or years."""
    n, different, types = len(values), set(values), set(map(type, values))
    if types == {int} and len(different) == n:
        steps = "".join("+" if b - a == 1 else " " for a, b in pairwise(values))
        if "++++" in steps or 2 * n > max(values) - min(values) >= n - 1 >= 29:
            return "counts the rows, as an id does"
    like_names = types == {str} or (types == {int} and has_an_ids_name(name))
    if like_names and n >= FEW and len(different) > 0.8 * n:
        return "differs in nearly every row"
    if types == {str}:
        if len(different) > FEW and median(len(str(x).split()) for x in different) >= SENTENCE:
            return "holds sentences"
        numbers = [x for x in map(as_number, different) if not isinstance(x, str)]
        if len(numbers) > FEW or (len(numbers) == len(different) and float in map(type, numbers)):
            return f"holds numbers as strings, such as {str(min(numbers))!r}"
    return None


def refusal(doubts: Mapping[str, str]) -> NaiveBayesError:
    problems = "; ".join(f"the column {name!r} {doubt}" for name, doubt in doubts.items())
    options, first = shlex.join(w for name in doubts for w in ("--ignore", name)), min(doubts)
    return NaiveBayesError(
        f"{problems}. Mend the values, or leave the columns out with {options} (in Python, "
        f"ignore={list(doubts)}). To keep a column, give its kind, which is category, number or "
        f"text: --kind {shlex.quote(f'{first}=KIND')} (in Python, kinds={{{first!r}: KIND}})"
    )


def checked_kinds(kinds: object) -> Kinds:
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
