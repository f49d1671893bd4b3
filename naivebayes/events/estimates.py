"""Asking the smoothing method for P(w|c), and checking its answer."""

import numbers
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from naivebayes.counts import Label
from naivebayes.errors import NaiveBayesError
from naivebayes.smoothing.method import Estimator, Smoothing, fitted
from naivebayes.smoothing.symbols import TermCounts

NUMBER = (float, numbers.Real)  # what a formula may return


@dataclass(slots=True)
class SmoothedClass:
    """A class, with all that its P(w|c) needs."""

    label: Label
    method: Estimator  # such as Laplace()
    counts: TermCounts  # r(term), T, K and the rest, which the method's formula reads


def estimates(term: str, classes: Sequence[SmoothedClass]) -> list[float]:
    """P(term|c) for each class."""
    answers = []
    for c in classes:
        P = c.method.probability(term, c.counts)
        if not (isinstance(P, NUMBER) and 0.0 <= P <= 1.0):
            raise NaiveBayesError(
                f"{type(c.method).__name__} gave {P!r} for {term!r} in class {c.label!r}; "
                "it must return a number from 0 to 1"
            )
        answers.append(P)
    return answers


def estimate(term: str, c: SmoothedClass) -> float:
    """P(term|c) for one class."""
    return estimates(term, [c])[0]


def with_methods(classes: Mapping[Label, TermCounts], smoothing: Smoothing) -> list[SmoothedClass]:
    """Give each class its method. Only the few methods that have a `fit` differ by class."""
    counts = list(classes.values())
    if hasattr(smoothing, "fit"):
        return list(map(SmoothedClass, classes, fitted(smoothing, counts), counts))
    return [SmoothedClass(label, smoothing, each) for label, each in classes.items()]
