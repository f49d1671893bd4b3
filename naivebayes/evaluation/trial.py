"""One split of a corpus: count the training documents once, and test any number of methods."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from naivebayes.checks.pairs import Pairs
from naivebayes.classifier import NaiveBayes
from naivebayes.corpus import Corpus
from naivebayes.counts import ClassCounts, Counts, Label, Needs, subtracted, together
from naivebayes.errors import NaiveBayesError
from naivebayes.evaluation.splits import Split
from naivebayes.events import Scorer
from naivebayes.model.base import event_model_of
from naivebayes.model.settings import Settings, Tokenized
from naivebayes.scores import Impossible, best_label
from naivebayes.smoothing.method import describe
from naivebayes.support.fingerprint import plain_text
from naivebayes.tables.either import new_model
from naivebayes.tokenizer import Tokenize, Tokenizer
from naivebayes.vocabulary import choose_terms, within


class Counting:
    """Counts the training documents of any split of one corpus, for any of the `models`.

    Counting nine tenths of a corpus for each of ten folds would count it nine times over. So for a
    large training set, the corpus is counted once, and each split's test documents are subtracted.
    """

    def __init__(self, documents: Tokenized, models: Sequence[Settings]) -> None:
        self.documents = documents
        self.settings = models[0]
        self.needs = Needs(*map(any, zip(*(each.needs for each in models), strict=True)))

    @cached_property
    def whole(self) -> Counts:
        return count(self.documents, self.settings, self.needs)

    def of_training(self, split: Split) -> Counts:
        can_subtract = not self.settings.is_table and not self.needs.kept
        if can_subtract and len(split.train) > 2 * len(split.test):
            return without(self.whole, self.of(split.test))
        return self.of(split.train)

    def of(self, places: Sequence[int]) -> Counts:
        return count([self.documents[i] for i in places], self.settings, self.needs)


class Trial:
    def __init__(
        self,
        documents: Tokenized,
        split: Split,
        models: Sequence[Settings],
        corpus_terms: set[str] | None = None,
        counting: Counting | None = None,
    ) -> None:
        """`models` are those that will be tested. They all have the same min_df and max_terms.

        `corpus_terms` is the paper's way: the terms that pass min_df in the whole corpus.
        `counting` is for several splits of the same documents, which then share some of the work.
        """
        self.train = [documents[i] for i in split.train]
        self.test = [documents[i] for i in split.test]
        self.gold = [label for _, label in self.test]
        if counting is None:
            counts = Counting(documents, models).of(split.train)
        else:
            counts = counting.of_training(split)
        min_df = models[0].min_df
        max_terms = models[0].max_terms
        if corpus_terms is None:
            self.counts = choose_terms(counts, min_df, max_terms)
        else:  # max_terms reads labels, so even then it never sees the test documents
            self.counts = choose_terms(within(counts, corpus_terms), 1, max_terms)

    def model(self, settings: Settings) -> NaiveBayes:
        """Its terms were chosen above."""
        return new_model(replace(settings, min_df=1, max_terms=None), self.counts)

    def predict(self, settings: Settings) -> list[Label]:
        """Naive Bayes's label for each test document; None if it is impossible in every class."""
        model = self.model(settings)
        try:
            event_model = event_model_of(model)
            documents = [cells for cells, _ in self.test] if settings.is_table else self.known_terms
            return [label_or_none(event_model, document) for document in documents]
        except NaiveBayesError as error:
            name = f"{settings.event_model} with {describe(settings.smoothing)}"
            raise NaiveBayesError(f"{name}: {error}") from None

    @cached_property
    def known_terms(self) -> list[list[str]]:
        """The test documents without their unknown terms, which every method would skip."""
        vocabulary = self.counts.vocabulary
        return [[w for w in tokens if w in vocabulary] for tokens, _ in self.test]


def label_or_none(event_model: Scorer, tokens: list[Any]) -> Label | None:
    scores = dict(zip(event_model.labels, event_model.log_scores(tokens), strict=True))
    try:
        return best_label(scores)
    except Impossible:
        return None


def count(documents: Tokenized, settings: Settings, needs: Needs) -> Counts:
    labels = dict.fromkeys(label for _, label in documents)
    classes = {label: settings.new_class_counts(needs) for label in labels}
    for tokens, label in documents:
        classes[label].add(tokens)
    return together(classes)


def without(whole: Counts, part: Counts) -> Counts:
    """The counts of the documents that are not in `part`. A class with none left goes."""
    classes = {}
    for label, counts in whole.classes.items():
        gone = part.classes.get(label, ClassCounts(counts.needs))
        if counts.documents > gone.documents:
            occurrences, containing = map(subtracted, counts.tallies(), gone.tallies())
            rest = ClassCounts(counts.needs)
            classes[label] = rest.include(
                counts.documents - gone.documents, occurrences, containing
            )
    return together(classes)


def text_keys(pairs: Pairs, *models: Settings) -> list[str | None]:
    """A short key for each text, which its copies share. A row goes by its columns of text."""
    columns = sorted({name for each in models for name in each.text_columns()})
    texts = [text_in(document, columns) if columns else document for document, _ in pairs]
    keys: dict[str, str] = {}
    return [
        keys.setdefault(plain_text(text), str(len(keys))) if isinstance(text, str) else None
        for text in texts
    ]


def text_in(row: Mapping[str, Any], columns: Sequence[str]) -> str | None:
    parts = [str(row.get(name) or "").strip() for name in columns]
    return " | ".join(parts) if any(parts) else None


def tokenizer_for(corpus: Pairs, tokenizer: Tokenize | None) -> Tokenize:
    """The one given; else that of the language that `read_corpus` was told; else English."""
    if tokenizer is not None:
        return tokenizer
    return Tokenizer(corpus.language if isinstance(corpus, Corpus) else "en")
