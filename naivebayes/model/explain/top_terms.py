"""The terms that most set one class apart.

    log ratio = ln P(w|c) - ln P(w|not c)

P(w|not c) is the mean of the other classes' estimates, weighted by their numbers of documents.
Ranking by P(w|c) alone would put "the" first in every class.
"""

import heapq
import math
from collections import defaultdict
from collections.abc import Sequence
from operator import mul

from naivebayes.events import EventModel
from naivebayes.events.shortcut import Rows
from naivebayes.scores import Row


class TopTerms:
    """The work that all the classes share is done once, so that each then takes one short pass."""

    def __init__(self, event_model: EventModel, sizes: Sequence[float]) -> None:
        self.if_present = event_model.if_present
        self.sizes = sizes
        probabilities = Rows(event_model.vocabulary, event_model.classes, float)
        terms_with: dict[Row, list[str]] = defaultdict(list)  # many rare terms have the same row
        for term in event_model.vocabulary:
            terms_with[probabilities[term]].append(term)
        self.groups = [(P, math.fsum(map(mul, P, sizes)), terms) for P, terms in terms_with.items()]

    def of_class(self, c: int, n: int) -> list[tuple[str, float]]:
        """n (term, log ratio) pairs for class number c, highest first; ties alphabetically."""
        other_documents = math.fsum(size for other, size in enumerate(self.sizes) if other != c)
        ratios = []
        for P, weighted_sum, terms in self.groups:
            here = self.if_present(P[c])
            elsewhere = self.if_present(self.without(c, P, weighted_sum) / other_documents)
            ratio = 0.0 if here == elsewhere else here - elsewhere
            ratios += [(term, ratio) for term in terms]
        # Rounding must not decide a true tie.
        return heapq.nsmallest(n, ratios, key=lambda pair: (-round(pair[1], 12), pair[0]))

    def without(self, c: int, P: Row, weighted_sum: float) -> float:
        """The weighted sum of the other classes' estimates."""
        own = P[c] * self.sizes[c]
        if own <= weighted_sum / 2:
            return weighted_sum - own
        # Subtracting most of a sum would lose its digits. This happens for one class at most.
        return math.fsum(p * self.sizes[other] for other, p in enumerate(P) if other != c)
