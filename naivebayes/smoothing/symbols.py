"""The numbers that a smoothing formula reads, under the paper's symbols: r, T, K and N_r.

An event model picks one of the tallies in counts.py, and shows it to the method as a TermCounts.
"""

from collections import Counter
from collections.abc import Mapping, Sequence, Set
from functools import cached_property

from naivebayes.counts import Tally, added
from naivebayes.errors import NaiveBayesError
from naivebayes.support.contents import contents


class TermCounts:
    """One class as a smoothing method sees it, in the symbols of Kilimci & Ganiz.

                  multinomial               bernoulli
    r(term)       occurrences of the term   documents that contain the term
    T             tokens (Eq. 8)            documents (Eq. 7)
    K             the vocabulary's size     2: present or absent
    N(r)          vocabulary terms whose count is r; N(0) are unseen in this class
    S, V          terms seen in this class; terms in the vocabulary
    r_D(term), T_D    r and T, summed over all classes
    """

    def __init__(
        self, seen: Tally, T: float, K: int, collection: "Collection", kept: Sequence[Tally] = ()
    ) -> None:
        self.seen = seen  # term -> r, wherever r > 0
        self.T = T
        self.K = K
        self.S = len(seen)
        self.V = len(collection.vocabulary)
        self.collection = collection
        self.documents = kept  # for a method with `needs_documents`
        self.fallbacks: dict[str, set[str]] = {}  # reason -> the terms that needed the fallback

    def r(self, term: str) -> float:
        return self.seen.get(term, 0)

    def r_D(self, term: str) -> float:
        sums = self.collection.sums
        if term not in sums:  # summed when it is first asked for, since most terms never are
            sums[term] = sum([seen.get(term, 0) for seen, _ in self.collection.classes])
        return sums[term]

    @cached_property
    def T_D(self) -> float:
        return sum(T for _, T in self.collection.classes)

    def N(self, r: float) -> int:
        return self.V - self.S if r == 0 else self.counts_of_counts.get(r, 0)

    @cached_property
    def counts_of_counts(self) -> Mapping[float, int]:
        """r -> N_r, for r above 0. Unlike N(0), this takes a pass over the terms."""
        N = Counter(self.seen.values())
        if any(r != int(r) for r in N):
            raise NaiveBayesError(
                "N_r, the number of terms seen exactly r times, means nothing when counts are "
                "fractions, as unlabelled text makes them; use a method that does not read it"
            )
        return N

    def note(self, numbers: Mapping[str, float]) -> None:
        """Name numbers on the way to the result. This does nothing; `explain` shows them."""

    def fallback(self, term: str, reason: str) -> None:
        """Say that the formula failed for this term, and what was done. `explain` shows it."""
        self.fallbacks.setdefault(reason, set()).add(term)

    def __eq__(self, other: object) -> bool:
        """Two views of one tally are the same class, so a method can key a dict by either."""
        return isinstance(other, TermCounts) and self.seen is other.seen

    def __hash__(self) -> int:
        return id(self.seen)

    def __repr__(self) -> str:
        return contents(self)


class Collection:
    """All the classes together: the D of Kilimci & Ganiz, Eq. 10."""

    def __init__(self, vocabulary: Set[str]) -> None:
        self.vocabulary = vocabulary
        self.classes: list[tuple[Tally, float]] = []  # each one's tally, and its T

    def add_class(self, seen: Tally, T: float, K: int, kept: Sequence[Tally] = ()) -> TermCounts:
        self.classes.append((seen, T))
        return TermCounts(seen, T, K, self, kept)

    @cached_property
    def sums(self) -> dict[str, float]:
        """Term -> r_D, for the terms that a method has asked about."""
        return {}

    def every_sum(self) -> Tally:
        """Term -> r_D, for every term that a class has seen."""
        self.sums.update(added(seen for seen, _ in self.classes))
        return self.sums

    def __repr__(self) -> str:
        return contents(self)
