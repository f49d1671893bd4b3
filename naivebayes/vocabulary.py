"""Which terms count. All others are ignored, in training and in classifying alike."""

from collections.abc import Mapping

from naivebayes.counts import ClassCounts, Label, added
from naivebayes.errors import NaiveBayesError
from naivebayes.mutual_information import most_informative


def choose_vocabulary(
    counts: Mapping[Label, ClassCounts], min_df: int = 1, max_terms: int | None = None
) -> frozenset[str]:
    """The terms found in `min_df` documents or more; of those, the `max_terms` that tell most."""
    vocabulary = frozenset().union(*(c.occurrences or c.containing for c in counts.values()))
    if not vocabulary:
        raise NaiveBayesError("the training documents hold no tokens; check the text and tokenizer")
    if min_df > 1:
        frequencies = added(c.containing for c in counts.values())  # term -> documents with it
        # A document that EM shares among classes still counts once: round() undoes float error.
        vocabulary = frozenset(term for term, df in frequencies.items() if round(df) >= min_df)
    if not vocabulary:
        raise NaiveBayesError(
            f"no term is in {min_df} training documents or more; lower min_df (--min-df)"
        )
    if max_terms is None:
        return vocabulary
    return frozenset(most_informative(counts, vocabulary)[:max_terms])
