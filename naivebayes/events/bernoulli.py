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

We do not visit the whole vocabulary for every document. The start row supposes that all terms are
absent. A term that is present then adds ln P - ln (1 - P), which puts that right.
"""

import math
from collections.abc import Iterable, Sequence, Set
from functools import lru_cache

from naivebayes.counts import ClassCounts, Collection, TermCounts, within
from naivebayes.errors import NaiveBayesError
from naivebayes.events.event_model import EventModel
from naivebayes.scores import Row, add_rows, ln
from naivebayes.smoothing.method import Smoothing


class Bernoulli(EventModel):
    """Counts the documents that contain a term; absence counts. Kilimci & Ganiz, Eq. 1, 4, 7."""

    tally = "containing"
    formula = "a term adds ln P if present, and ln (1 - P) if absent"
    required: list[set[str]]  # for each class, the terms with P = 1; `first_row` finds them

    def count(self, classes: Sequence[ClassCounts], collection: Collection) -> list[TermCounts]:
        counted = []
        for c in classes:
            counts = collection.add_class(within(self.vocabulary, c.containing), T=c.documents, K=2)
            counts.documents = [within(self.vocabulary, dict.fromkeys(d, 1)) for d in c.kept]
            counted.append(counts)
        return counted

    def events(self, tokens: Iterable[str]) -> Iterable[str]:
        return dict.fromkeys(tokens)  # each term once, in order

    def first_row(self) -> Row:
        """ln P(c) + ln P(all terms absent|c)."""
        self.required = [set() for _ in self.labels]
        return add_rows([self.log_priors(), *map(self.absence, sorted(self.vocabulary))])

    def absence(self, term: str) -> Row:
        """ln (1 - P) for each class."""
        estimates = self.estimates(term)
        if 1 in estimates:
            for required, P in zip(self.required, estimates, strict=True):
                if P == 1:
                    required.add(term)
        return tuple(map(log_absent, estimates))

    def row(self, term: str) -> Row:
        return tuple(map(log_odds, self.estimates(term)))

    def log_scores(self, tokens: Iterable[str]) -> Sequence[float]:
        present = dict.fromkeys(tokens)
        scores = super().log_scores(present)
        return [
            score if required <= present.keys() else -math.inf
            for score, required in zip(scores, self.required, strict=True)
        ]

    def absent_terms(self, present: Set[str]) -> Set[str]:
        return self.vocabulary - present

    @staticmethod
    def check_method(smoothing: Smoothing) -> None:
        if reason := getattr(smoothing, "needs_distribution", None):
            raise NaiveBayesError(
                f"{type(smoothing).__name__} does not suit the bernoulli model, where each term is "
                f"a coin of its own: {reason}; use it with multinomial or binary"
            )


@lru_cache(maxsize=2**15)
def log_odds(P: float) -> float:
    """What changes when a term turns out to be present."""
    return ln(P) - log_absent(P)


@lru_cache(maxsize=2**15)
def log_absent(P: float) -> float:
    """ln (1 - P). Where P = 1 that is minus infinity, which no later row could put right.

    Such a term, which only unsmoothed counts give, is left out of the sums and is `required`.
    """
    return math.log1p(-P) if P < 1.0 else 0.0
