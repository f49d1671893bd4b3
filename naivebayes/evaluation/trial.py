"""One split of a corpus: count the training documents once, and test any number of methods."""

import sys
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass

from naivebayes.checks import Pairs, checked, tokens_of
from naivebayes.counts import Label, count_classes
from naivebayes.errors import NaiveBayesError, check_whole
from naivebayes.evaluation.splits import Split
from naivebayes.events import EVENT_MODELS
from naivebayes.mutual_information import most_informative
from naivebayes.scores import winner
from naivebayes.settings import check_classes, check_tokenizer
from naivebayes.smoothing.method import Smoothing, describe, needs_documents
from naivebayes.tokenizer import Tokenize, Tokenizer
from naivebayes.vocabulary import choose_vocabulary

Documents = Sequence[tuple[Sequence[str], Label]]  # (tokens, label)


@dataclass(frozen=True)
class Terms:
    """How a trial chooses its vocabulary."""

    min_df: int = 1
    max_terms: int | None = None
    of_corpus: Set[str] | None = None  # the paper's way: min_df was applied to the whole corpus

    def __post_init__(self) -> None:
        check_whole("min_df", self.min_df, 1)
        if self.max_terms is not None:
            check_whole("max_terms", self.max_terms, 1)


class Trial:
    def __init__(
        self, documents: Documents, split: Split, terms: Terms, methods: Iterable[Smoothing]
    ) -> None:
        self.train = [documents[i] for i in split.train]
        self.test = [documents[i] for i in split.test]
        kept = {"kept"} if any(map(needs_documents, methods)) else set()
        self.counts = count_classes(self.train, {"occurrences", "containing"} | kept)
        self.vocabulary: Set[str]
        if terms.of_corpus is None:
            self.vocabulary = choose_vocabulary(self.counts, terms.min_df, terms.max_terms)
        elif terms.max_terms is None:
            self.vocabulary = terms.of_corpus
        else:  # selection reads labels, so it never sees the test documents
            self.vocabulary = set(most_informative(self.counts, terms.of_corpus)[: terms.max_terms])

    def right(self, event_model: str, smoothing: Smoothing) -> int:
        """The number of test documents that naive Bayes gets right."""
        check_classes(self.counts)
        try:
            scorer = EVENT_MODELS[event_model](self.counts, self.vocabulary, smoothing)
            return sum(scorer.labels[winner(scorer.log_scores(d))] == c for d, c in self.test)
        except NaiveBayesError as error:
            raise NaiveBayesError(f"{event_model} with {describe(smoothing)}: {error}") from None

    def majority_right(self) -> int:
        """The number that the commonest training class alone gets right."""
        commonest = max(sorted(self.counts), key=lambda label: self.counts[label].documents)
        return sum(label == commonest for _, label in self.test)


def in_order(corpus: Pairs, tokenizer: Tokenize) -> list[tuple[str, Label]]:
    """Sorted by label and text, so that a folder and its archive give the same splits."""
    return sorted(checked(corpus, tokenizer), key=lambda pair: (pair[1], str(pair[0])))


def tokenize_all(pairs: Pairs, tokenizer: Tokenize) -> Documents:
    """sys.intern keeps one copy of each word, however many times it occurs."""
    return [
        ([sys.intern(str(token)) for token in tokens_of(text, tokenizer)], label)
        for text, label in pairs
    ]


def tokenizer_for(corpus: Pairs, tokenizer: Tokenize | None) -> Tokenize:
    """The one given; else that of the language that `read_corpus` was told; else English."""
    if tokenizer is None:
        return Tokenizer(getattr(corpus, "language", "en"))
    check_tokenizer(tokenizer)
    return tokenizer
