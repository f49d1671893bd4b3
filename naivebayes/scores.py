"""From scores to a label, or to probabilities.

Scores are logarithms, because a product of a few hundred probabilities is too small for a float.

    >>> best_label({"drink": -3.0, "weather": -4.5})
    'drink'
"""

import math
from collections.abc import Mapping, Sequence

from naivebayes.counts import Label
from naivebayes.errors import NaiveBayesError

Row = Sequence[float]  # one number for each class, in the order of the sorted labels


def best_label(scores: Mapping[Label, float]) -> Label:
    """The label with the highest score. A tie goes to the label that sorts first."""
    best = highest(list(scores.values()))
    tied_labels = [label for label, score in scores.items() if tied(score, best)]
    return min(tied_labels)


def highest(scores: Row) -> float:
    best = max(scores)
    if best == -math.inf:
        raise Impossible(
            "this input is impossible in every class, since each class gives probability 0 to "
            "something in it; smooth the counts, as with Laplace(alpha=1)"
        )
    return best


def tied(a: float, b: float) -> bool:
    """Equal to twelve digits. Exact equality would let rounding decide a true tie:

    >>> a, b = 0.1 + 0.2 + 0.3, 0.3 + 0.2 + 0.1
    >>> a == b, tied(a, b)
    (False, True)
    """
    return math.isclose(a, b, rel_tol=1e-12)


def posteriors(scores: Row, scale: float = 1) -> list[float]:
    """P(c|d) = P(c) P(d|c) / P(d), where P(d) is the sum of the numerators.

    We divide every numerator by the largest before leaving logarithms, or all would underflow.
    `scale` is 1, unless the model is calibrated: see evaluation/calibration.py.

    >>> posteriors([-5000.0, -5000.0])
    [0.5, 0.5]
    """
    best = highest(scores)
    numerators = [
        1.0 if tied(score, best) else math.exp(scale * (score - best)) for score in scores
    ]
    denominator = math.fsum(numerators)
    return [numerator / denominator for numerator in numerators]


def ln(P: float) -> float:
    """The natural logarithm. A probability of zero rules a class out: minus infinity."""
    return math.log(P) if P > 0 else -math.inf


class Impossible(NaiveBayesError):
    """Unsmoothed counts have given a document the probability 0 in every class."""
