"""From log scores to a label, and to probabilities: Bayes' rule."""

import math
from collections.abc import Sequence

from naivebayes.errors import NaiveBayesError


def winner(scores: Sequence[float]) -> int:
    """The place of the highest score; of equal scores, the first."""
    best = max(scores)
    if best == -math.inf:
        raise NaiveBayesError(
            "this document is impossible in every class, since each gives probability 0 to "
            "something in it; smooth the counts, as with Laplace(alpha=1)"
        )
    return scores.index(best)


def posteriors(scores: Sequence[float]) -> list[float]:
    """P(c|d) = P(c) P(d|c) / P(d), where P(d) is the sum of the numerators.

    We divide every numerator by the largest before leaving logarithms, or all would underflow.

    >>> posteriors([-5000.0, -5000.0])
    [0.5, 0.5]
    """
    best = scores[winner(scores)]
    numerators = [math.exp(score - best) for score in scores]
    denominator = math.fsum(numerators)
    return [numerator / denominator for numerator in numerators]
