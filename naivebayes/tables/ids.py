"""An id tells the rows apart, and is no feature: rule 6 of docs/reference/input.md.

In a file that is sorted by class, an id would give the label away. But a real feature may have no
two values equal too, above all in a short table. So the less a name tells, the more rows we need.

    >>> is_id("id", [7]), is_id("store_id", [7]), is_id("store_id", [7, 3, 9, 4, 12])
    (True, False, True)
    >>> is_id("No", [1, 2, 3]), is_id("NO", [41, 17, 30])  # the second is nitric oxide
    (True, False)
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from naivebayes.checks.names import fold
from naivebayes.tables.rows import Value

SURE_NAME = re.compile(r"id|rownames?|unnamed( \d+)+")  # these are spelt as by `fold`
COUNTER_NAMES = ("no", "sira", "sira no", "index")
JOINED_ID = re.compile(r"[a-z]I[dD]$")  # PassengerId, but not humid


def is_id(name: str, values: Sequence[Value]) -> bool:
    if not could_be_ids(values):
        return False
    if surely_names_an_id(name):
        return True
    if last_word_is_id(name):
        return len(values) >= 5
    if fold(name) in COUNTER_NAMES:
        return len(values) >= 10 or (len(values) >= 2 and rises_by_one(values))
    return False


def could_be_ids(values: Sequence[Value]) -> bool:
    """Whole numbers or words, of which no two are equal."""
    whole = all(type(value) in (int, str) for value in values)
    return whole and 0 < len(values) == len(set(values))


def rises_by_one(values: Sequence[Value]) -> bool:
    whole = all(type(value) is int for value in values)
    return whole and all(b == a + 1 for a, b in pairwise(values))


def has_an_ids_name(name: str) -> bool:
    return surely_names_an_id(name) or last_word_is_id(name) or fold(name) in COUNTER_NAMES


def surely_names_an_id(name: str) -> bool:
    """No name at all, or what people, R and pandas call the column that names the rows."""
    return not name.strip() or SURE_NAME.fullmatch(fold(name)) is not None


def last_word_is_id(name: str) -> bool:
    return fold(name).endswith(" id") or JOINED_ID.search(name) is not None
