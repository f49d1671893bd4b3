"""The Bernoulli model: a document is one coin toss for each term in the vocabulary.

A term that is absent is evidence too. Kilimci & Ganiz, Eq. 1 and 7.

    score(c) = ln P(c) + the sum, over the terms present, of ln P(w|c)
                       + the sum, over the terms absent, of ln (1 - P(w|c))

r is the number of the class's documents that contain a term, T the class's number of documents,
and K = 2: a toss has two possible outcomes.

    >>> from naivebayes import NaiveBayes
    >>> model = NaiveBayes("bernoulli").train([("tea tea milk", "A"), ("rain", "B")])
    >>> model.term_probability("tea", "A") == (1 + 1) / (1 + 2)
    True

`textbook_scores` is that sum as it stands. It visits the whole vocabulary for every document, so
the classifier calls `log_scores`, which gives the same by a shortcut.
"""

import math
from collections.abc import Mapping, Set

from naivebayes.counts import Counts
from naivebayes.events.estimates import SmoothedClass, estimate, estimates, with_methods
from naivebayes.events.shortcut import Rows, stand_ins
from naivebayes.scores import Row, ln
from naivebayes.smoothing.method import Smoothing
from naivebayes.smoothing.symbols import Collection
from naivebayes.support.contents import contents


class Bernoulli:
    """Counts the documents that contain a term; absence counts. Kilimci & Ganiz, Eq. 1, 4, 7."""

    formula = "a term adds ln P if present, and ln (1 - P) if absent"
    counts_once = True
    has_prior = True

    def __init__(self, counts: Counts, smoothing: Smoothing, log_priors: Row) -> None:
        """Kilimci & Ganiz, Eq. 7: T is the number of documents."""
        self.labels = sorted(counts.classes)
        self.vocabulary = counts.vocabulary
        collection = Collection(self.vocabulary)
        classes = {}
        for label, c in sorted(counts.classes.items()):
            kept = [dict.fromkeys(document, 1) for document in c.kept]
            classes[label] = collection.add_class(c.containing, c.documents, 2, kept)
        self.classes = with_methods(classes, smoothing)
        self.log_priors = log_priors

        self.log_odds = Rows(self.vocabulary, self.classes, log_odds)
        absences = list(map(all_absent, self.classes, stand_ins(self.classes)))
        self.start = [ln_P + score for ln_P, (score, _) in zip(log_priors, absences, strict=True)]
        self.required = [terms for _, terms in absences]

    @staticmethod
    def if_present(P: float) -> float:
        """What a term of probability P adds to the score if the document has it."""
        return ln(P)

    @staticmethod
    def if_absent(P: float) -> float:
        """ln (1 - P). log1p keeps the digits that 1 - P would lose when P is tiny."""
        return math.log1p(-P) if P < 1 else -math.inf

    def textbook_scores(self, tokens: list[str]) -> Row:
        """Kilimci & Ganiz, Eq. 1. Each term adds ln P if it is present, and ln (1 - P) if not."""
        present = set(tokens)
        rows = []
        for w in self.vocabulary:
            adds = self.if_present if w in present else self.if_absent
            rows.append([adds(P) for P in estimates(w, self.classes)])
        return [math.fsum(column) for column in zip(self.log_priors, *rows, strict=True)]

    def log_scores(self, tokens: list[str]) -> Row:
        """Start as if every term were absent, and correct that for the few that are present."""
        present = dict.fromkeys(tokens)  # each term once, in order
        scores = self.log_odds.scores(self.start, present)
        if not any(self.required):
            return scores
        return [
            score if required <= present.keys() else -math.inf
            for score, required in zip(scores, self.required, strict=True)
        ]

    def __repr__(self) -> str:
        return contents(self)


def log_odds(P: float) -> float:
    """ln P - ln (1 - P): what changes if a term is present. For P = 1, see `all_absent`."""
    return ln(P) - math.log1p(-P) if P < 1 else 0.0


def all_absent(c: SmoothedClass, alike: Mapping[str, int]) -> tuple[float, Set[str]]:
    """For one class, the sum of ln (1 - P) over the vocabulary; and the terms that it requires.

    `alike` is from shortcut.py: each term in it stands for that many terms with the same P.

    Unsmoothed counts can give P = 1. Then ln (1 - P) is minus infinity, and no later row could
    cancel it. So such a term stays out of the sums, and a document without it is impossible.
    """
    summands = []
    required = set[str]()
    for term, times in alike.items():
        P = estimate(term, c)
        if P < 1:
            summands.append(times * math.log1p(-P))
        elif not required:
            required = {w for w in c.counts.collection.vocabulary if estimate(w, c) == 1}
    return math.fsum(summands), required
