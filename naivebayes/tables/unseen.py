"""A value that training never saw adds nothing to the scores. This file tells the user so.

A new town or a new year is valid input, and the other columns still count. But the values may also
be coded in another way, as M and F are for male and female. So the warning shows both codings.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence

from naivebayes.errors import NaiveBayesError, warn
from naivebayes.support.printing import shell_word
from naivebayes.tables.columns import Columns, Token
from naivebayes.tables.kinds import ZERO_ONE

MOST_VALUES = 4  # that a message shows, of one column
MOST_COLUMNS = 10


def tell_of_unseen_values(columns: Columns, rows: Sequence[Sequence[Token]]) -> None:
    """One warning for all the rows."""
    unseen = unseen_values(columns, rows)
    if not unseen:
        return
    parts = []
    for name, values in unseen.items():
        known = columns.categories[name].terms
        if columns.kinds[name] == ZERO_ONE and len(known) == 2:
            check_coded_alike(name, values, known, len(rows))
        parts.append(
            f"{name!r} has {values.total():,} ({some_of(values)}), "
            f"where training had {some_of(known) or 'no value'}"
        )
    warn(f"values that training never saw were left out: {first_columns(parts)}")


def unseen_values(columns: Columns, rows: Iterable[Sequence[Token]]) -> dict[str, Counter[str]]:
    """Column -> each value that is no known category -> the times that it occurs."""
    unseen: dict[str, Counter[str]] = defaultdict(Counter)
    known = {name: categories.terms for name, categories in columns.categories.items()}
    for tokens in rows:
        for name, value in tokens:
            if name in known and value not in known[name]:
                unseen[name][value] += 1
    return unseen


def check_coded_alike(name: str, unseen: Counter[str], known: Collection[str], rows: int) -> None:
    """A count that was 0 or 1 in training may now and then be 2. It cannot often be."""
    if rows >= 10 and unseen.total() > rows / 5:
        raise NaiveBayesError(
            f"{name!r} held only {' and '.join(sorted(known))} in training, but {unseen.total():,} "
            f"of these {rows:,} rows have {some_of(unseen)}; code the column as in training. If it "
            f"holds numbers, train again with --kind {shell_word(f'{name}=number')} "
            f"(in Python, kinds={{{name!r}: 'number'}})"
        )


def new_categories(before: Columns, after: Columns) -> str:
    """The values that a later training brought, in words; "" if there are none."""
    parts = []
    for name, categories in after.categories.items():
        known = before.categories[name].terms if name in before.categories else {}
        if new := [term for term in categories.terms if term not in known]:
            parts.append(f"{name!r} has {some_of(new)}")
    return first_columns(parts)


def some_of(values: Collection[str]) -> str:
    shown = [f"{value!r:.40}" for value in list(values)[:MOST_VALUES]]
    if len(values) > MOST_VALUES:
        shown.append("...")
    return ", ".join(shown)


def first_columns(parts: list[str]) -> str:
    more = len(parts) - MOST_COLUMNS
    if more > 0:
        parts = [*parts[:MOST_COLUMNS], f"and {more:,} more columns"]
    return "; ".join(parts)
