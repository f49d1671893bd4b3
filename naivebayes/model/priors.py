"""P(c), when it is not to be the class's share of the training documents.

That share is right if new documents come in the same proportions, and every mistake costs the same.
A uniform prior gives a rare class the same start as a common one.

    >>> weights("uniform", ["ham", "spam"]), weights({"spam": 1, "ham": 9}, ["ham", "spam"])
    ([1, 1], [9, 1])

P(c) is the class's weight, divided by the sum of the weights.
"""

import numbers
from collections.abc import Mapping, Sequence

from naivebayes.checks.labels import Spellings, plain_label
from naivebayes.counts import Label
from naivebayes.errors import NaiveBayesError, check_not_huge

Priors = str | Mapping[Label, float] | None  # "uniform", or label -> weight; None for the shares


def weights(priors: str | Mapping[Label, float], labels: Sequence[Label]) -> list[float]:
    """One for each of the labels."""
    if isinstance(priors, str):
        return [1] * len(labels)
    known = Spellings(labels)
    given = {known.find(label): weight for label, weight in priors.items()}
    if len(priors) != len(labels) or given.keys() != set(labels):
        raise NaiveBayesError(
            f"the priors are for {list(priors)}, but the classes are {list(labels)}; "
            "give one weight for each class"
        )
    return [given[label] for label in labels]


def check_each_has_a_weight(priors: Mapping[Label, float], labels: Sequence[Label]) -> None:
    """A class that is missing may still be trained, but a missing weight can never be added."""
    known = Spellings(labels)
    if lacking := set(labels) - {known.find(label) for label in priors}:
        raise NaiveBayesError(
            f"the priors are for {list(priors)}, and have no weight for {sorted(lacking)}; "
            "leave those documents out, or make a model with one weight for each class"
        )


def checked_priors(priors: object) -> Priors:
    """The priors as a model keeps them: a copy, so that the caller's dict may change."""
    if priors is None:
        return None
    if isinstance(priors, str) and priors == "uniform":
        return priors
    if not isinstance(priors, Mapping) or not priors:
        raise NaiveBayesError(
            f"priors must be 'uniform' or a dict like {{'ham': 9, 'spam': 1}}, not {priors!r:.60}"
        )
    for label, weight in priors.items():
        check_not_huge(f"the weight of {label!r}", weight)
        if not (isinstance(weight, numbers.Real) and 1e-100 <= float(weight) <= 1e100):
            allowed = "a number above 0, from 1e-100 to 1e100"
            raise NaiveBayesError(f"the weight of {label!r} must be {allowed}, not {weight!r}")
    return {plain_label(label): float(weight) for label, weight in priors.items()}
