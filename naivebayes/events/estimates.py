"""Asking the smoothing method for P(w|c), and keeping the logarithms of its answers.

A row holds one logarithm for each class, so a document's scores are the sums of the columns:

                china    other
    ln P(c)    -0.288   -1.386
    tokyo      -2.639   -1.504
    japan      -2.639   -1.504
    score      -5.566   -4.394     the highest wins
"""

import numbers
from collections.abc import Callable, Mapping, Sequence, Set

from naivebayes.counts import Label
from naivebayes.errors import NaiveBayesError
from naivebayes.scores import Row
from naivebayes.smoothing.method import Estimator, Smoothing, fitted
from naivebayes.smoothing.symbols import TermCounts

NUMBER = (float, numbers.Real)  # what a formula may return

SmoothedClass = tuple[Label, Estimator, TermCounts]  # a class, the method to ask, and its counts


def smoothed(classes: Mapping[Label, TermCounts], smoothing: Smoothing) -> list[SmoothedClass]:
    """Give each class its method. That is the same for all, unless the method has a `fit`."""
    counts = list(classes.values())
    if hasattr(smoothing, "fit"):
        return list(zip(classes, fitted(smoothing, counts), counts, strict=True))
    return list(zip(classes, [smoothing] * len(counts), counts, strict=True))


def estimates(term: str, classes: Sequence[SmoothedClass]) -> list[float]:
    """P(term|c) for each class."""
    answers = []
    for label, method, counts in classes:
        P = method.probability(term, counts)
        if not (isinstance(P, NUMBER) and 0.0 <= P <= 1.0):
            raise NaiveBayesError(
                f"{type(method).__name__} gave {P!r} for {term!r} in class {label!r}; "
                "it must return a number from 0 to 1"
            )
        answers.append(P)
    return answers


class Rows(dict[str, Row]):
    """Term -> its row. Most terms are never looked up, so a row is made only when it is needed."""

    def __init__(
        self, vocabulary: Set[str], classes: Sequence[SmoothedClass], log: Callable[[float], float]
    ) -> None:
        self.vocabulary = vocabulary
        self.classes = classes
        self.log = log

    def __missing__(self, term: str) -> Row:  # Python calls this for a key that the dict lacks
        if term not in self.vocabulary:
            return [0.0] * len(self.classes)  # an unknown term adds nothing
        row = self[term] = tuple([self.log(P) for P in estimates(term, self.classes)])
        return row


def column_sums(rows: Sequence[Row]) -> list[float]:
    """The score of each class: the sum of its column.

    >>> column_sums([[-1.0, -2.0], [-0.5, -0.25]])
    [-1.5, -2.25]
    """
    return [sum(column) for column in zip(*rows, strict=True)]
