"""What all event models share: a document's score is a sum of rows.

A row holds one logarithm for each class. The first row is the start, ln P(c), and each of the
document's terms adds its own. A term's row is computed when the term is first met, and kept.

                  china    other
    start        -0.288   -1.386
    tokyo        -2.639   -1.504
    japan        -2.639   -1.504
    score        -5.566   -4.394     the highest wins
"""

import math
import numbers
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence, Set

from naivebayes.counts import ClassCounts, Collection, Label, TermCounts
from naivebayes.errors import NaiveBayesError
from naivebayes.scores import Row, add_rows, ln
from naivebayes.smoothing.method import Smoothing, estimators

NUMBER = (float, numbers.Real)  # what a formula may return


class EventModel(ABC):
    """Scores documents, given the training counts, a vocabulary and a smoothing method."""

    tally = "occurrences"  # the field of ClassCounts that it needs
    formula = "a term adds count x ln P"  # for `explain`

    def __init__(
        self, counts: Mapping[Label, ClassCounts], vocabulary: Set[str], smoothing: Smoothing
    ) -> None:
        self.labels = sorted(counts)
        self.vocabulary = vocabulary
        self.smoothing = smoothing
        self.documents = [counts[label].documents for label in self.labels]
        self.classes = self.count([counts[label] for label in self.labels], Collection(vocabulary))
        self.estimators = list(zip(estimators(smoothing, self.classes), self.classes, strict=True))
        self.rows: dict[str, Row] = {}  # term -> its row, for the terms met so far
        self.start = self.first_row()

    @abstractmethod
    def count(self, classes: Sequence[ClassCounts], collection: Collection) -> list[TermCounts]:
        """Decide what r, T and K are, for each class."""

    @abstractmethod
    def events(self, tokens: Iterable[str]) -> Iterable[str]:
        """The terms of a document, each as many times as it counts."""

    def log_scores(self, tokens: Iterable[str]) -> Sequence[float]:
        """ln P(c) + ln P(d|c), for each class."""
        rows = [self.start]
        for term in self.events(tokens):
            row = self.rows.get(term)
            if row is None:
                if term not in self.vocabulary:
                    continue
                row = self.rows[term] = self.row(term)
            rows.append(row)
        return add_rows(rows)

    def row(self, term: str) -> Row:
        """What the term adds to each class's score."""
        return self.evidence(self.estimates(term))

    def estimates(self, term: str) -> list[float]:
        """P(term|c) for each class, from the smoothing formula."""
        estimates: list[float] = []
        for estimator, counts in self.estimators:
            P = estimator.probability(term, counts)
            if not (isinstance(P, NUMBER) and 0.0 <= P <= 1.0):
                raise NaiveBayesError(
                    f"{type(self.smoothing).__name__} gave {P!r} for {term!r} in class "
                    f"{self.labels[len(estimates)]!r}; it must return a number from 0 to 1"
                )
            estimates.append(P)
        return estimates

    def evidence(self, estimates: Sequence[float]) -> Row:
        """What a term that is present says for each class: ln P."""
        return tuple(map(ln, estimates))

    def first_row(self) -> Row:
        """The score of a document with no terms."""
        return self.log_priors()

    def log_priors(self) -> Row:
        """ln P(c): each class's share of the training documents."""
        return tuple(math.log(n / sum(self.documents)) for n in self.documents)

    def absent_terms(self, present: Set[str]) -> Set[str]:
        """The terms that count by being missing from a document."""
        return set()

    @staticmethod  # noqa: B027
    def check_method(smoothing: Smoothing) -> None:
        """Refuse a smoothing method that means nothing under this model. Most suit them all."""
