"""Training is counting. A class keeps a dict or two, and its documents can be forgotten.

    >>> documents = [(["tea", "tea", "milk"], "A"), (["tea"], "A")]
    >>> counts = count_classes(documents, tallies={"occurrences", "containing"})
    >>> counts["A"].occurrences, counts["A"].containing
    (Counter({'tea': 3, 'milk': 1}), Counter({'tea': 2, 'milk': 1}))

An event model asks for one of the two, and hands it to a smoothing method as a TermCounts.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeAlias

from naivebayes.errors import NaiveBayesError

Label: TypeAlias = Any  # a string or a number


class Uncounted(Counter[str]):
    """Stands in for a tally that was not asked for, so that nobody reads it as zeros."""

    def __missing__(self, term: str) -> int:
        raise NaiveBayesError(
            "this model did not count that: multinomial and complement count `occurrences`, "
            "bernoulli and binary count `containing`"
        )


@dataclass
class ClassCounts:
    """All that is remembered of one class."""

    tallies: Set[str]  # which of the last three fields are filled; the others stay empty
    documents: float = 0  # how many; a fraction only after learning from unlabelled text
    occurrences: Counter[str] = field(default_factory=Counter)  # term -> times it occurs
    containing: Counter[str] = field(default_factory=Counter)  # term -> documents that have it
    kept: list[Counter[str]] = field(default_factory=list)  # each document's own counts

    def __post_init__(self) -> None:
        if "occurrences" not in self.tallies:
            self.occurrences = Uncounted()
        if "containing" not in self.tallies:
            self.containing = Uncounted()

    def add(self, tokens: Sequence[str]) -> None:
        """Count one document."""
        self.documents += 1
        if "occurrences" in self.tallies:
            self.occurrences.update(tokens)
        if "containing" in self.tallies:
            self.containing.update(set(tokens))
        if "kept" in self.tallies:
            self.kept.append(Counter(tokens))

    def merge(self, other: "ClassCounts") -> None:
        """Count the other's documents too."""
        self.documents += other.documents
        self.occurrences.update(other.occurrences)
        self.containing.update(other.containing)
        self.kept += other.kept


def count_classes(
    documents: Iterable[tuple[Sequence[str], Label]], tallies: Set[str]
) -> dict[Label, ClassCounts]:
    """Label -> the counts of its documents, in one pass over (tokens, label) pairs."""
    counts: dict[Label, ClassCounts] = {}
    for tokens, label in documents:
        if label not in counts:
            counts[label] = ClassCounts(tallies)
        counts[label].add(tokens)
    return counts


def added(tallies: Iterable[Mapping[str, float]]) -> dict[str, float]:
    """Term -> its count, summed over several tallies."""
    total: dict[str, float] = {}
    for tally in tallies:
        for term, count in tally.items():
            total[term] = total.get(term, 0) + count
    return total


def within(vocabulary: Set[str], tally: Mapping[str, float]) -> Mapping[str, float]:
    """The tally, without the terms that are outside the vocabulary."""
    if tally.keys() <= vocabulary:
        return tally
    return {term: count for term, count in tally.items() if term in vocabulary}


def total(tally: Mapping[str, float]) -> float:
    """The sum of the counts. Sorted, so that fractions round alike in any order."""
    return sum(sorted(tally.values()))


class Collection:
    """All the classes together: the D of Kilimci & Ganiz, Eq. 10."""

    def __init__(self, vocabulary: Set[str]) -> None:
        self.vocabulary = vocabulary
        self.classes: list[tuple[Mapping[str, float], float]] = []  # each one's counts, and T

    def add_class(self, seen: Mapping[str, float], T: float, K: int) -> "TermCounts":
        self.classes.append((seen, T))
        return TermCounts(seen, T, K, self)

    @cached_property
    def seen(self) -> dict[str, float]:
        return added(seen for seen, _ in self.classes)

    @cached_property
    def T(self) -> float:
        return sum(T for _, T in self.classes)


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

    def __init__(self, seen: Mapping[str, float], T: float, K: int, collection: Collection) -> None:
        self.seen = seen  # term -> r, wherever r > 0
        self.T = T
        self.K = K
        self.S = len(seen)
        self.V = len(collection.vocabulary)
        self.collection = collection
        self.documents: Sequence[Mapping[str, float]] = ()  # for a method with `needs_documents`
        self.fallbacks: dict[str, set[str]] = defaultdict(set)  # reason -> the terms it befell

    def r(self, term: str) -> float:
        return self.seen.get(term, 0)

    def r_D(self, term: str) -> float:
        return self.collection.seen.get(term, 0)

    @cached_property
    def T_D(self) -> float:
        return self.collection.T

    def N(self, r: float) -> int:
        return self.counts_of_counts.get(r, 0)

    @cached_property
    def counts_of_counts(self) -> Mapping[float, int]:
        """r -> N_r."""
        if isinstance(self.T, float):
            raise NaiveBayesError(
                "this method is built on N_r, the number of terms seen exactly r times, which "
                "means nothing when counts are fractions, as unlabelled text makes them; "
                "use laplace, jelinek-mercer, dirichlet or two-stage"
            )
        return {0: self.V - self.S, **Counter(self.seen.values())}

    def note(self, numbers: Mapping[str, float]) -> None:
        """Name numbers on the way to the result. This does nothing; `explain` shows them."""

    def fallback(self, term: str, reason: str) -> None:
        """Say that the formula failed for this term, and what was done. `explain` shows it."""
        self.fallbacks[reason].add(term)
