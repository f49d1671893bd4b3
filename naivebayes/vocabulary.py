"""Which terms count. By default all do, and a first reading can skip this file.

`min_df` drops the rare terms. `max_terms` keeps those whose presence tells most about the class,
after McCallum & Nigam (1998), "A Comparison of Event Models for Naive Bayes Text Classification":

    I = sum over classes c and f in (present, absent) of  P(c, f) log2( P(c, f) / (P(c) P(f)) )

The probabilities are shares of the training documents. A term that is in both documents of one
class, and in neither of the other, tells the class exactly: one bit.

    >>> mutual_information(containing=[2, 0], documents=[2, 2])  # 2 * 1/2 log2((1/2) / (1/4))
    1.0

McCallum & Nigam count tokens, not documents, when they select for the multinomial model. We count
documents for every model, so that all are compared on the same vocabulary.
"""

import math
from collections.abc import Sequence
from functools import cache

from naivebayes.counts import ClassCounts, Counts, Tally, added
from naivebayes.errors import NaiveBayesError


def choose_terms(counts: Counts, min_df: int, max_terms: int | None) -> Counts:
    """The counts of the terms in `min_df` documents or more; of those, the `max_terms` best."""
    if min_df > 1:
        counts = within(counts, common_terms(counts, min_df))
    if max_terms is not None:
        counts = within(counts, set(most_informative(counts)[:max_terms]))
    return counts


def common_terms(counts: Counts, min_df: int) -> set[str]:
    frequencies = added(c.containing for c in counts.classes.values())  # term -> documents with it
    # A document that EM shares among classes still counts once: round() undoes float error.
    terms = {term for term, df in frequencies.items() if round(df) >= min_df}
    if frequencies and not terms:
        raise NaiveBayesError(
            f"no term is in {min_df} training documents or more; train with a lower min_df"
        )
    return terms


def most_informative(counts: Counts) -> list[str]:
    """The terms by falling mutual information with the class; ties in alphabetical order."""
    documents = [c.documents for c in counts.classes.values()]
    tallies = [c.containing for c in counts.classes.values()]

    terms = sorted(counts.vocabulary)
    columns = [[tally.get(term, 0) for term in terms] for tally in tallies]

    @cache  # most terms are rare, and many of those have the same counts
    def information(containing: tuple[float, ...]) -> float:
        return mutual_information(containing, documents)

    bits = dict(zip(terms, map(information, zip(*columns, strict=True)), strict=True))
    return sorted(terms, key=lambda term: bits[term], reverse=True)


def mutual_information(containing: Sequence[float], documents: Sequence[float]) -> float:
    """In bits, from each class's number of documents and the number that contain the term."""
    N = math.fsum(documents)
    lacking = [N_c - N_present for N_c, N_present in zip(documents, containing, strict=True)]
    summands = []
    for column in (containing, lacking):
        N_f = math.fsum(N_cf for N_cf in column if N_cf > 0)
        for N_cf, N_c in zip(column, documents, strict=True):
            if N_cf > 0:  # 0 log 0 is 0
                summands.append(N_cf / N * (math.log2(N_cf) - math.log2(N_c * N_f / N)))
    return math.fsum(summands)


def within(counts: Counts, vocabulary: set[str]) -> Counts:
    """A copy of the counts, as if there were no other terms."""

    def cut(tally: Tally) -> Tally:
        return {term: n for term, n in tally.items() if term in vocabulary}

    classes = {}
    for label, whole in counts.classes.items():
        occurrences, containing = whole.tallies()
        part = classes[label] = ClassCounts(whole.needs)
        part.include(whole.documents, cut(occurrences), cut(containing), map(cut, whole.kept))
        part.fingerprints.update(whole.fingerprints)
    return Counts(classes, vocabulary)
