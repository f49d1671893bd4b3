"""The terms that most set one class apart.

    log ratio = ln P(w|c) - ln P(w|not c)

P(w|not c) is the mean of the other classes' estimates, weighted by their numbers of documents.
Ranking by P(w|c) alone would put "the" first in every class.
"""

import math
from collections.abc import Sequence

from naivebayes.events import EventModel
from naivebayes.events.estimates import estimates


def top_terms(event_model: EventModel, sizes: Sequence[float], c: int) -> list[tuple[str, float]]:
    """(term, log ratio) for class number c, highest first; ties in alphabetical order."""
    weights = [0 if other == c else n for other, n in enumerate(sizes)]
    ratios = []
    for term in sorted(event_model.vocabulary):
        P = estimates(term, event_model.classes)
        P_others = math.fsum(p * n for p, n in zip(P, weights, strict=True)) / sum(weights)
        here = event_model.if_present(P[c])
        elsewhere = event_model.if_present(P_others)
        ratios.append((term, 0.0 if here == elsewhere else here - elsewhere))
    return sorted(ratios, key=lambda pair: -pair[1])
