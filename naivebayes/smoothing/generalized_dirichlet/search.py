"""The search that Wong & Liu compare themselves with (Wong, 2014): try values, group by group.

[paper] many values are tried for each group in turn, and the classifier is run for every one.
[ours] the values; one set of pseudo-counts for all classes; and scoring by five-fold
cross-validation inside the training documents. That makes 5 (1 + 7 Q) runs of the classifier.
"""

from collections.abc import Sequence

from naivebayes.counts import Tally, added, total
from naivebayes.scores import best_label, ln
from naivebayes.smoothing.generalized_dirichlet.groups import word_groups
from naivebayes.smoothing.generalized_dirichlet.posterior import Posterior
from naivebayes.smoothing.symbols import Collection, TermCounts

VALUES = (0.3, 0.1, 0.03, 0.01, 0.003, 0.001, 3)  # besides the 1 that each group starts from
FOLDS = 5


def search(classes: Sequence[TermCounts], Q: int) -> list[float]:
    """a_1 to a_Q. A value is accepted only if it does strictly better."""
    Q = max(1, min(Q, max(counts.S for counts in classes)))  # no class could use more groups
    deck = [
        (c, document)
        for c, counts in enumerate(classes)
        for document in sorted(counts.documents, key=lambda document: sorted(document.items()))
    ]
    folds = [Fold(deck, number, Q) for number in range(FOLDS)]
    a: list[float] = [1] * Q
    best = sum(fold.right(a) for fold in folds)
    for m in range(Q):
        for value in VALUES:
            attempt = [*a[:m], value, *a[m + 1 :]]
            right = sum(fold.right(attempt) for fold in folds)
            if right > best:
                a, best = attempt, right
    return a


def shortened(a: Sequence[float], groups: int) -> list[float]:
    """For a class with fewer groups: the first values, and a_Q for its last group."""
    return [*a[: groups - 1], a[-1]]


class Fold:
    """Every fifth (class number, document) is held out, and all else comes from the rest."""

    def __init__(self, deck: Sequence[tuple[int, Tally]], number: int, Q: int) -> None:
        self.held_out = deck[number::FOLDS]
        self.training: dict[int, list[Tally]] = {}  # class number -> its documents
        for place, (c, document) in enumerate(deck):
            if place % FOLDS != number:
                self.training.setdefault(c, []).append(document)
        tallies = [added(documents) for documents in self.training.values()]
        self.vocabulary = {term for tally in tallies for term in tally}
        collection = Collection(self.vocabulary)
        self.classes = [collection.add_class(t, total(t), len(self.vocabulary)) for t in tallies]
        self.groups = [word_groups(documents, Q) for documents in self.training.values()]

    def right(self, a: Sequence[float]) -> int:
        """How many held-out documents Wong & Liu's Eq. 1 gets right with these pseudo-counts."""
        posteriors = [
            (Posterior(counts, groups, shortened(a, len(groups))), counts)
            for counts, groups in zip(self.classes, self.groups, strict=True)
        ]
        numbers = list(self.training)
        start = [ln(len(documents)) for documents in self.training.values()]
        known: dict[str, list[float]] = {}  # term -> its row
        right = 0
        for c, document in self.held_out:
            rows = [start]
            for term in filter(self.vocabulary.__contains__, document):
                if term not in known:
                    known[term] = [ln(p.probability(term, n)) for p, n in posteriors]
                rows += [known[term]] * int(document[term])
            scores = [sum(column) for column in zip(*rows, strict=True)]
            right += best_label(dict(zip(numbers, scores, strict=True))) == c
        return right
