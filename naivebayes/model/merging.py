"""Adding new counts to a model's own: all of them or, if Ctrl-C comes early enough, none.

First we work out the sums, which changes nothing. Then we overwrite the old counts with the sums.
To overwrite twice is the same as to overwrite once, so an interrupted step can simply be repeated.
"""

from collections import Counter
from collections.abc import Callable, Mapping

from naivebayes.counts import ClassCounts, Counts, Label


def merge(counts: Counts, new: Mapping[Label, ClassCounts]) -> None:
    """Add the new counts. A class that is new is taken over as it is, and is not copied."""
    sums = dict(new)
    for label in new.keys() & counts.classes.keys():
        sums[label] = plus(counts.classes[label], new[label])
    despite_ctrl_c(lambda: overwrite(counts, sums))


def despite_ctrl_c(step: Callable[[], None]) -> None:
    """Finish the step even after Ctrl-C, or only some of the classes would change."""
    try:
        step()
    except BaseException:
        step()
        raise


def plus(old: ClassCounts, new: ClassCounts) -> ClassCounts:
    """The sums of the two. To save time, the tallies hold only the terms of `new`."""
    sums = ClassCounts(old.needs)
    sums.documents = old.documents + new.documents
    sums.tokens = old.tokens + new.tokens
    sums.presences = old.presences + new.presences
    sums.kept = old.kept + new.kept
    for total, had, more in zip(counters(sums), counters(old), counters(new), strict=True):
        for key, n in more.items():
            total[key] = had.get(key, 0) + n
    return sums


def overwrite(counts: Counts, sums: Mapping[Label, ClassCounts]) -> None:
    """Take over the results of `plus`."""
    for label, new in sums.items():
        counts.extend_vocabulary(new)
        own = counts.classes.setdefault(label, new)
        if own is not new:
            own.documents = new.documents
            own.tokens = new.tokens
            own.presences = new.presences
            own.kept = new.kept
            for counter, changes in zip(counters(own), counters(new), strict=True):
                dict.update(counter, changes)  # Counter's own `update` would add


def counters(counts: ClassCounts) -> list[Counter[str]]:
    return [*counts.tallies(), counts.fingerprints]
