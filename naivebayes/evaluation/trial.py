"""One split of a corpus: count the training documents once, and test any number of methods."""

import sys
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from naivebayes.classifier import make_scorer
from naivebayes.corpus import Corpus
from naivebayes.counts import ClassCounts, Counts, Label, Needs
from naivebayes.errors import NaiveBayesError
from naivebayes.evaluation.splits import Split
from naivebayes.priors import Priors, checked_priors
from naivebayes.scores import winner
from naivebayes.smoothing.method import Smoothing, describe, needs_documents
from naivebayes.support.checks import Pairs, checked, tokenize, whole
from naivebayes.tokenizer import Text, Tokenize, Tokenizer
from naivebayes.vocabulary import choose_terms

Documents = Sequence[tuple[list[str], Label]]  # (tokens, label)


class Terms(NamedTuple):
    """How a trial chooses its vocabulary."""

    min_df: int = 1
    max_terms: int | None = None
    of_corpus: set[str] | None = None  # the paper's way: min_df was applied to the whole corpus


class Trial:
    def __init__(
        self, documents: Documents, split: Split, terms: Terms, methods: Iterable[Smoothing]
    ) -> None:
        self.train = [documents[i] for i in split.train]
        self.test = [documents[i] for i in split.test]
        self.gold = [label for _, label in self.test]
        kept = any(map(needs_documents, methods))
        counts = count(self.train, Needs(occurrences=True, containing=True, kept=kept))
        if terms.of_corpus is None:
            self.counts = choose_terms(counts, terms.min_df, terms.max_terms)
        else:  # max_terms reads labels, so even then it never sees the test documents
            self.counts = choose_terms(counts.within(terms.of_corpus), 1, terms.max_terms)

    def predict(self, event_model: str, smoothing: Smoothing, priors: Priors) -> list[Label]:
        """Naive Bayes's label for each test document."""
        try:
            scorer = make_scorer(
                self.counts, event_model, smoothing, checked_priors(priors, event_model)
            )
            return [scorer.labels[winner(scorer.log_scores(tokens))] for tokens, _ in self.test]
        except NaiveBayesError as error:
            raise NaiveBayesError(f"{event_model} with {describe(smoothing)}: {error}") from None


def count(documents: Documents, needs: Needs) -> Counts:
    classes = {label: ClassCounts(needs) for label in dict.fromkeys(c for _, c in documents)}
    for tokens, label in documents:
        classes[label].add(tokens)
    return Counts().merge(classes)


def in_order(corpus: Pairs, tokenizer: Tokenize) -> list[tuple[Text, Label]]:
    """Sorted by label and text, so that a folder and its archive give the same splits."""
    pairs = [(whole(text), label) for text, label in checked(corpus, tokenizer)]
    return sorted(pairs, key=lambda pair: (pair[1], str(pair[0])))


def tokenize_all(pairs: Pairs, tokenizer: Tokenize) -> Documents:
    """sys.intern keeps one copy of each word, however many times it occurs."""
    return [
        ([sys.intern(str(token)) for token in tokenize(text, tokenizer)], label)
        for text, label in pairs
    ]


def tokenizer_for(corpus: Pairs, tokenizer: Tokenize | None) -> Tokenize:
    """The one given; else that of the language that `read_corpus` was told; else English."""
    if tokenizer is not None:
        return tokenizer
    return Tokenizer(corpus.language if isinstance(corpus, Corpus) else "en")
