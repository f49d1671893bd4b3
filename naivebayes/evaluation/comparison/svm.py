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
So is the limit of 20 passes over the documents. On raw counts the weights take hundreds of passes
to settle, but the accuracy does not; `svm:passes=1000` lets them.
"""

import math
import random
from collections import Counter
from collections.abc import Iterable, Sequence, Set
from operator import itemgetter, mul
from typing import NamedTuple

from naivebayes.counts import Label
from naivebayes.errors import check_choice, check_number, check_whole

TOLERANCE = 0.1  # stop when the gradients lie this close together; LIBLINEAR's default


class Vector(NamedTuple):
    """A document's features that are not zero."""

    places: list[int]
    values: list[float]
    square: float  # x.x


class LinearSVM:
    """Linear SVM with hinge loss, one against the rest. features: counts or tfidf."""

    def __init__(self, C: float = 1, features: str = "counts", passes: int = 20) -> None:
        check_number("C", C, 0, strict=True)
        check_choice("features", features, ("counts", "tfidf"))
        check_whole("passes", passes, 1)
        self.C = C
        self.passes = passes
        self.features = features

    def train(
        self, documents: Sequence[tuple[Sequence[str], Label]], vocabulary: Set[str]
    ) -> "LinearSVM":
        df = Counter(term for tokens, _ in documents for term in set(tokens))
        commonest_first = sorted(vocabulary, key=lambda term: (-df[term], term))
        self.places = {term: place for place, term in enumerate(commonest_first, 1)}
        self.idf = {t: 1 + math.log((1 + len(documents)) / (1 + df[t])) for t in vocabulary}

        vectors = [self.vector(tokens) for tokens, _ in documents]
        self.weights: dict[Label, list[float]] = {}
        for label in sorted({label for _, label in documents}):
            signs = [1.0 if other == label else -1.0 for _, other in documents]
            self.weights[label] = self.descend(vectors, signs)
        return self

    def classify(self, tokens: Iterable[str]) -> Label:
        x = self.vector(tokens)
        return max(self.weights, key=lambda label: dot(self.weights[label], x))

    def vector(self, tokens: Iterable[str]) -> Vector:
        """Raw counts, or (1 + ln count) idf scaled to length 1. Place 0 is always 1: the bias."""
        counts = Counter(token for token in tokens if token in self.places)
        values: list[float] = list(counts.values())
        if self.features == "tfidf":
            values = [(1 + math.log(n)) * self.idf[term] for term, n in counts.items()]
            length = math.hypot(*values)
            values = [value / length for value in values]
        places = [self.places[term] for term in counts]
        return Vector([0, *places], [1.0, *values], 1 + sum(map(mul, values, values)))

    def descend(self, vectors: Sequence[Vector], signs: Sequence[float]) -> list[float]:
        """The weights that separate the +1 documents from the -1."""
        w = [0.0] * (len(self.places) + 1)
        C = self.C
        alpha = [0.0] * len(vectors)
        generator = random.Random(0)
        active = list(range(len(vectors)))
        low, high = -math.inf, math.inf  # the range of the last pass's gradients

        for _ in range(self.passes):
            generator.shuffle(active)
            still_active = []
            gradients = [0.0]
            for i in active:
                x, y = vectors[i], signs[i]
                gradient = y * dot(w, x) - 1
                if (alpha[i] == 0 and gradient > high) or (alpha[i] == C and gradient < low):
                    continue  # firmly at its bound: set it aside ("shrinking")
                still_active.append(i)
                best = min(max(alpha[i] - gradient / x.square, 0), C)
                if best != alpha[i]:
                    step = (best - alpha[i]) * y
                    for place, value in zip(x.places, x.values, strict=True):
                        w[place] += step * value
                    alpha[i] = best
                    gradients.append(gradient)

            if max(gradients) - min(gradients) > TOLERANCE:
                active = still_active
                low = min(gradients) or -math.inf
                high = max(gradients) or math.inf
            elif len(active) < len(vectors):  # done with these: check again with every document
                active = list(range(len(vectors)))
                low = -math.inf
                high = math.inf
            else:
                break
        return w


def dot(w: Sequence[float], x: Vector) -> float:
    weights = itemgetter(*x.places, 0)(w)  # w at each place; the spare 0 makes it always a tuple
    return sum(map(mul, weights, x.values), 0.0)
