"""One split of a corpus: count the training documents once, and test any number of methods."""

import math
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from naivebayes.checks.documents import Pairs
from naivebayes.checks.language import check_language
from naivebayes.checks.tokens import rereadable
from naivebayes.classifier import NaiveBayes, event_model_of, model_from
from naivebayes.corpus import Corpus
from naivebayes.counts import ClassCounts, Counts, Label, Needs
from naivebayes.errors import NaiveBayesError
from naivebayes.evaluation.splits import Split
from naivebayes.scores import winner
from naivebayes.settings import Settings, Tokens
from naivebayes.smoothing.method import describe
from naivebayes.support.fingerprint import plain_text
from naivebayes.tokenizer import Text, Tokenize, Tokenizer
from naivebayes.vocabulary import choose_terms

Tokenized = Sequence[tuple[list[Any], Label]]  # (tokens, label) for each document


class Trial:
    def __init__(
        self,
        documents: Tokenized,
        split: Split,
        models: Sequence[Settings],
        corpus_terms: set[str] | None = None,
    ) -> None:
        """`models` are those that will be tested. They all have the same min_df and max_terms.

        `corpus_terms` is the paper's way: the terms that pass min_df in the whole corpus.
        """
        self.train = [documents[i] for i in split.train]
        self.test = [documents[i] for i in split.test]
        self.gold = [label for _, label in self.test]
        kept = any(settings.needs.kept for settings in models)
        needs = Needs(occurrences=True, containing=True, kept=kept)
        counts = count(self.train, models[0].needs if models[0].is_table else needs)
        min_df, max_terms = models[0].min_df, models[0].max_terms
        if corpus_terms is None:
            self.counts = choose_terms(counts, min_df, max_terms)
        else:  # max_terms reads labels, so even then it never sees the test documents
            self.counts = choose_terms(counts.within(corpus_terms), 1, max_terms)

    def model(self, settings: Settings) -> NaiveBayes:
        """Its terms were chosen above."""
        return model_from(replace(settings, min_df=1, max_terms=None), self.counts)

    def predict(self, settings: Settings) -> list[Label]:
        """Naive Bayes's label for each test document; None if it is impossible in every class."""
        model = self.model(settings)
        try:
            event_model, labels = event_model_of(model), model.labels
            rows = (event_model.log_scores(tokens) for tokens, _ in self.test)
            return [labels[winner(row)] if max(row) > -math.inf else None for row in rows]
        except NaiveBayesError as error:
            name = f"{settings.event_model} with {describe(settings.smoothing)}"
            raise NaiveBayesError(f"{name}: {error}") from None


def count(documents: Tokenized, needs: Needs) -> Counts:
    classes = {label: ClassCounts(needs) for label in dict.fromkeys(c for _, c in documents)}
    for tokens, label in documents:
        classes[label].add(tokens)
    return Counts().merge(classes)


def in_order(corpus: Pairs, settings: Settings) -> tuple[Settings, list[tuple[Text, Label]]]:
    """The pairs, sorted so that a folder and its archive give the same splits.

    For a table, the settings come back with the kinds decided once, from all of its rows.
    """
    if settings.is_table:
        settings, pairs = settings.for_folds(corpus)
        names = sorted(settings.columns.features)
        return settings, sorted(pairs, key=lambda p: (p[1], [repr(p[0].get(n)) for n in names]))
    pairs = [(rereadable(text), label) for text, label in settings.checked(corpus)]
    check_language((text for text, _ in pairs), settings.tokenizer)
    return settings, sorted(pairs, key=lambda pair: (pair[1], str(pair[0])))


def marks_of(pairs: Pairs, *models: Settings) -> list[str | None]:
    """A short name for each text, which its copies share. A row goes by its columns of text."""
    columns = sorted({name for each in models for name in each.columns.by_kind().get("text", [])})
    texts = [text for text, _ in pairs]
    if columns:
        parts = ([str(row.get(name) or "").strip() for name in columns] for row in texts)
        texts = [" | ".join(each) if any(each) else None for each in parts]
    names: dict[str, str] = {}
    return [
        names.setdefault(plain_text(text), str(len(names))) if isinstance(text, str) else None
        for text in texts
    ]


def tokenize_all(pairs: Pairs, settings: Settings) -> Tokenized:
    """sys.intern keeps one copy of each word, however many times it occurs."""
    if settings.is_table:
        pairs = list(pairs)
        rows = settings.tokens_of_rows(row for row, _ in pairs)
        return [(tokens, label) for tokens, (_, label) in zip(rows, pairs, strict=True)]
    return [(Tokens([sys.intern(str(w)) for w in settings.tokens(t)]), c) for t, c in pairs]


def repeated_rows(documents: Tokenized, settings: Settings) -> int:
    """How many rows of a table have the values and the label of an earlier row."""
    if not settings.is_table:
        return 0
    different = {(frozenset(Counter(tokens).items()), label) for tokens, label in documents}
    return len(documents) - len(different)


def tokenizer_for(corpus: Pairs, tokenizer: Tokenize | None) -> Tokenize:
    """The one given; else that of the language that `read_corpus` was told; else English."""
    if tokenizer is not None:
        return tokenizer
    return Tokenizer(corpus.language if isinstance(corpus, Corpus) else "en")
