"""The baseline of Kilimci & Ganiz: a linear support vector machine.

For each class, against all the others (y = +1 or -1), find the weights w that minimize

    |w|^2 / 2 + C * the sum, over the documents x, of max(0, 1 - y w.x)

The answer is a weighted sum of documents, w = the sum of alpha y x, with each alpha from 0 to C.
Dual coordinate descent improves one alpha at a time: Hsieh, Chang, Lin, Keerthi & Sundararajan
(2008), "A Dual Coordinate Descent Method for Large-scale Linear SVM", Algorithm 3.

    >>> documents = [(["tea", "milk"], "A"), (["rain"], "B")]
    >>> LinearSVM().train(documents, {"tea", "milk", "rain"}).classify(["tea"])
    'A'

The paper states only a linear kernel and C = 1. One against the rest, and the features, are ours.
"""

import math
import random
from collections import Counter
from collections.abc import Iterable, Sequence, Set
from operator import mul
from typing import NamedTuple

from naivebayes.counts import Label
from naivebayes.errors import check_choice, check_number

TOLERANCE = 0.1  # stop when the gradients lie this close together; LIBLINEAR's default
MOST_PASSES = 1000


class Vector(NamedTuple):
    """A document's features that are not zero."""

    places: list[int]
    values: list[float]


class LinearSVM:
    """Linear SVM with hinge loss, one against the rest. features: counts or tfidf."""

    def __init__(self, C: float = 1, features: str = "counts") -> None:
        check_number("C", C, 0, strict=True)
        check_choice("features", features, ("counts", "tfidf"))
        self.C = C
        self.features = features

    def train(
        self, documents: Sequence[tuple[Sequence[str], Label]], vocabulary: Set[str]
    ) -> "LinearSVM":
        self.places = {term: place for place, term in enumerate(sorted(vocabulary), 1)}
        df = Counter(term for tokens, _ in documents for term in set(tokens))
        self.idf = {t: 1 + math.log((1 + len(documents)) / (1 + df[t])) for t in vocabulary}

        vectors = [self.vector(tokens) for tokens, _ in documents]
        self.weights: dict[Label, list[float]] = {}
        self.converged = True
        for label in sorted({label for _, label in documents}):
            signs = [1.0 if other == label else -1.0 for _, other in documents]
            self.weights[label], converged = descend(vectors, signs, len(vocabulary) + 1, self.C)
            self.converged &= converged
        return self

    def classify(self, tokens: Iterable[str]) -> Label:
        x = self.vector(tokens)
        return max(self.weights, key=lambda label: dot(self.weights[label], x))

    def vector(self, tokens: Iterable[str]) -> Vector:
        """Raw counts, or (1 + ln count) idf scaled to length 1. Place 0 is always 1: the bias."""
        counts = Counter(token for token in tokens if token in self.places)
        values = list(map(float, counts.values()))
        if self.features == "tfidf":
            values = [(1 + math.log(n)) * self.idf[term] for term, n in counts.items()]
            length = math.hypot(*values)
            values = [value / length for value in values]
        return Vector([0, *(self.places[term] for term in counts)], [1.0, *values])


def descend(
    vectors: Sequence[Vector], signs: Sequence[float], size: int, C: float
) -> tuple[list[float], bool]:
    """The weights that part the +1 documents from the -1, and whether they converged."""
    w = [0.0] * size
    alpha = [0.0] * len(vectors)
    squares = [sum(map(mul, x.values, x.values)) for x in vectors]
    generator = random.Random(0)
    active = list(range(len(vectors)))
    low, high = -math.inf, math.inf  # the range of the last pass's gradients

    for _ in range(MOST_PASSES):
        generator.shuffle(active)
        still_active, gradients = [], [0.0]
        for i in active:
            x, y = vectors[i], signs[i]
            gradient = y * dot(w, x) - 1
            if (alpha[i] == 0 and gradient > high) or (alpha[i] == C and gradient < low):
                continue  # firmly at its bound: set it aside ("shrinking")
            still_active.append(i)
            best = min(max(alpha[i] - gradient / squares[i], 0), C)
            if best != alpha[i]:
                step = (best - alpha[i]) * y
                for place, value in zip(x.places, x.values, strict=True):
                    w[place] += step * value
                alpha[i] = best
                gradients.append(gradient)

        if max(gradients) - min(gradients) > TOLERANCE:
            active, low, high = (
                still_active,
                min(gradients) or -math.inf,
                max(gradients) or math.inf,
            )
        elif len(active) < len(vectors):  # done with these: check again with every document
            active, low, high = list(range(len(vectors))), -math.inf, math.inf
        else:
            return w, True
    return w, False


def dot(w: Sequence[float], x: Vector) -> float:
    return sum(map(mul, map(w.__getitem__, x.places), x.values), 0.0)
