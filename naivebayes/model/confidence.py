"""How sure a model is of an answer: for abstaining, and for calibration."""

from collections.abc import Mapping, Set

from naivebayes.counts import Label


def surest(probabilities: Mapping[Label, float], known_terms: list[str]) -> tuple[Label, float]:
    """The best label, and the probability that a threshold is held against.

    With no known term the label says nothing about the text, so that probability is 0.
    """
    label, P = max(probabilities.items(), key=lambda pair: pair[1])
    return label, P if known_terms else 0


def calibration_scale(s: float, n: int) -> float:
    """min(1, s / n), for a document with n known terms: see evaluation/calibration.py."""
    return 1 if n <= s else s / n


def evidence_count(tokens: list[str], vocabulary: Set[str], counts_once: bool) -> int:
    """The n of calibration: the known terms, as the event model counts them."""
    terms = set(tokens) if counts_once else tokens
    return sum(term in vocabulary for term in terms)
