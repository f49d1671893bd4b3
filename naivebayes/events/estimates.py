"""Asking the smoothing method for P(w|c), and keeping the logarithms of its answers.

A row holds one logarithm for each class, so a document's scores are the sums of the columns. Here a
model has learnt "tea tea milk" as drink and "rain wind" as weather, and classifies "tea rain tea":

                drink   weather
    ln P(c)    -0.693   -0.693
    tea        -0.847   -1.792
    rain       -1.946   -1.099
    tea        -0.847   -1.792
    score      -4.333   -5.375     the highest wins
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


def column_sums(rows: Sequence[Row]) -> list[float]:
    """The score of each class: the sum of its column.

    >>> column_sums([[-1.0, -2.0], [-0.5, -0.25]])
    [-1.5, -2.25]
    """
    return [sum(column) for column in zip(*rows, strict=True)]


def with_methods(classes: Mapping[Label, TermCounts], smoothing: Smoothing) -> list[SmoothedClass]:
    """Give each class its method. Only the few methods that have a `fit` differ by class."""
    counts = list(classes.values())
    if hasattr(smoothing, "fit"):
        return list(zip(classes, fitted(smoothing, counts), counts, strict=True))
    return list(zip(classes, [smoothing] * len(counts), counts, strict=True))
