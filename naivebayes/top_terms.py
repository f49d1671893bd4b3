"""The terms that most set one class apart.

    log ratio = ln P(w|c) - ln P(w|not c)

P(w|not c) is the mean of the other classes' estimates, weighted by their numbers of documents.
Ranking by P(w|c) alone would put "the" first in every class.
"""

import math

from naivebayes.events.event_model import EventModel


def top_terms(scorer: EventModel, c: int) -> list[tuple[str, float]]:
    """(term, log ratio) for class number c, highest first; ties in alphabetical order."""
    weights = [0 if other == c else n for other, n in enumerate(scorer.documents)]
    ratios = []
    for term in sorted(scorer.vocabulary):
        P = scorer.estimates(term)
        P_others = math.fsum(p * n for p, n in zip(P, weights, strict=True)) / sum(weights)
        here, elsewhere = scorer.evidence([P[c], P_others])
        ratios.append((term, 0.0 if here == elsewhere else here - elsewhere))
    return sorted(ratios, key=lambda pair: -pair[1])
