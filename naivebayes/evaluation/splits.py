"""Seeded splits of a corpus, stratified: each class is divided in the same proportion.

>>> labels = ["a", "a", "a", "a", "b", "b"]
>>> train, test = stratified_split(labels, train_size=50)
>>> [labels[i] for i in train]
['a', 'a', 'b']
"""

import random
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from naivebayes.checks.documents import several
from naivebayes.counts import Label
from naivebayes.errors import NaiveBayesError, check_number, check_whole

PAPER_SIZES = [1, 5, 10, 30, 50, 70, 90]  # Kilimci & Ganiz's training sizes, in percent


class Split(NamedTuple):
    """Indices into the list of documents."""

    train: list[int]
    test: list[int]


def stratified_split(labels: Iterable[Label], train_size: float, seed: int | str = 0) -> Split:
    """`train_size` percent of each class to train on, rounded, but at least one on each side."""
    check_train_size(train_size)
    train, test = [], []
    for places in shuffled_classes(labels, seed):
        n = min(max(int(len(places) * train_size / 100 + 0.5), 1), len(places) - 1)
        train += places[:n]
        test += places[n:]
    return Split(sorted(train), sorted(test))


def k_fold(labels: Iterable[Label], folds: int = 10, seed: int | str = 0) -> list[Split]:
    """Deal the documents into folds, class by class. Each fold is the test set once."""
    check_whole("folds", folds, 2)
    deck = [place for places in shuffled_classes(labels, seed) for place in places]
    if folds > len(deck):
        raise NaiveBayesError(f"{len(deck)} documents cannot fill {folds} folds; use fewer folds")
    tests = [set(deck[fold::folds]) for fold in range(folds)]
    return [Split(sorted(set(deck) - test), sorted(test)) for test in tests]


def planned_splits(
    labels: Sequence[Label],
    train_sizes: Iterable[float] | None,
    repeats: int | None,
    folds: int | None,
    seed: int,
) -> list[tuple[float, Split]]:
    """(training size, split). The sizes take turns, so that the time left can be estimated."""
    if len(set(labels)) == 1:
        raise NaiveBayesError(
            f"every document is of class {labels[0]!r}; give at least two classes"
        )
    if folds is not None:
        if train_sizes is not None or repeats is not None:
            raise NaiveBayesError("folds fixes the training size and the repeats; leave those out")
        return [(tidy(round(100 - 100 / folds, 1)), split) for split in k_fold(labels, folds, seed)]

    repeats = 10 if repeats is None else repeats
    check_whole("repeats", repeats, 1)
    train_sizes = PAPER_SIZES if train_sizes is None else train_sizes
    sizes = list(train_sizes) if isinstance(train_sizes, Iterable) else [train_sizes]
    for size in sizes:
        check_train_size(size)
    if not sizes or len(set(sizes)) < len(sizes):
        raise NaiveBayesError("give at least one training size, and each only once")
    return [
        (tidy(size), stratified_split(labels, size, f"{seed}/{repeat}"))
        for repeat in range(repeats)
        for size in sizes
    ]


def tidy(size: float) -> float:
    """5, not 5.0."""
    return int(size) if size == int(size) else float(size)


def shuffled_classes(labels: Iterable[Label], seed: int | str) -> list[list[int]]:
    """For each class, the places of its documents in random order."""
    classes = defaultdict(list)
    for place, label in enumerate(several("labels", labels)):
        classes[label].append(place)
    if not classes:
        raise NaiveBayesError("there are no documents to split; give some, with their labels")
    generator = random.Random(seed if isinstance(seed, str) else whole_seed(seed))
    for label, places in classes.items():
        if len(places) < 2:
            raise NaiveBayesError(
                f"class {label!r} has one document, too few to split into training and test; "
                "add documents to it, or leave it out with --classes"
            )
        generator.shuffle(places)
    return list(classes.values())


def whole_seed(seed: int) -> int:
    """As an int of Python's own: random.Random refuses NumPy's."""
    check_whole("seed", seed, 0)
    return int(seed)


def check_train_size(size: float) -> None:
    """Below 1 is refused because 0.8 is far likelier to mean 80% than 0.8%."""
    try:
        check_number("size", size, 1, 99)
    except NaiveBayesError:
        raise NaiveBayesError(
            f"a training size is a percentage from 1 to 99, so that there are documents both to "
            f"train and to test on, not {size!r}; for four fifths, write 80"
        ) from None
