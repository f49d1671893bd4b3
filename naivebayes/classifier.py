"""NaiveBayes: tokenize, count, smooth, add up, take the highest.

>>> model = NaiveBayes().train([("tea with milk", "drink"), ("rain and wind", "weather")])
>>> model.classify("More tea?")
'drink'

`train`, `classify`, `log_scores` and `term_probability` are the steps of examples/from_scratch.py.
"""

import math
from collections.abc import Iterable, Mapping, Set
from copy import copy
from dataclasses import replace

from naivebayes import storage
from naivebayes.counts import ClassCounts, Counts, Label
from naivebayes.errors import NaiveBayesError, check_whole
from naivebayes.events import EVENT_MODELS, EventModel
from naivebayes.events.estimates import estimates
from naivebayes.explain import Explanation, explain, top_terms
from naivebayes.priors import Priors, weights
from naivebayes.scores import evidence_count, posteriors, winner
from naivebayes.smoothing.laplace import Laplace
from naivebayes.smoothing.method import Smoothing
from naivebayes.support.checks import Pairs, check_counts, checked, paired, several, tokenize
from naivebayes.support.files import FilePath
from naivebayes.support.settings import Settings
from naivebayes.tokenizer import DEFAULT, Text, Tokenize
from naivebayes.vocabulary import choose_terms


class NaiveBayes:
    """A naive Bayes text classifier. With no arguments, the textbook's.

    event_model  "multinomial", "bernoulli", "binary" or "complement"
    smoothing    a method from naivebayes.smoothing, or your own; Laplace() if none is given
    tokenizer    any function from text to tokens; Tokenizer("en") if none is given
    min_df       ignore the terms that are in fewer training documents than this
    max_terms    keep only this many terms, those of highest mutual information
    priors       "uniform", or label -> weight, in place of the classes' shares of the documents
    """

    def __init__(
        self,
        event_model: str = "multinomial",
        smoothing: Smoothing | None = None,
        tokenizer: Tokenize | None = None,
        min_df: int = 1,
        max_terms: int | None = None,
        priors: Priors = None,
    ) -> None:
        smoothing = Laplace() if smoothing is None else smoothing
        tokenizer = DEFAULT if tokenizer is None else tokenizer
        self._settings = Settings(event_model, smoothing, tokenizer, min_df, max_terms, priors)
        self._counts = Counts()  # all that training remembers
        self._made: EventModel | None = None  # from the counts, when it is first needed
        self._frozen: Set[str] | None = None  # likewise: the vocabulary, as callers get it

    def train(self, pairs: Pairs) -> "NaiveBayes":
        """Add (text, label) pairs to the counts. If one of them fails, none is added."""
        new: dict[Label, ClassCounts] = {}
        for text, label in checked(pairs, self._settings.tokenizer, earlier=self._counts.classes):
            tokens = tokenize(text, self._settings.tokenizer)
            if label not in new:
                new[label] = ClassCounts(self._settings.needs)
            new[label].add(tokens)
        self._counts.merge(new)
        self._made = self._frozen = None
        return self

    def classify(self, text: Text) -> Label:
        """The most probable label. A tie goes to the label that sorts first."""
        tokens = tokenize(text, self._settings.tokenizer)
        scorer = self._scorer()
        scores = scorer.log_scores(tokens)
        return scorer.labels[winner(scores)]

    def log_scores(self, text: Text) -> dict[Label, float]:
        """Label -> ln P(c) + ln P(d|c), up to a constant. The sum is in the event model's file."""
        scores = self._scorer().log_scores(tokenize(text, self.tokenizer))
        return dict(zip(self.labels, scores, strict=True))

    def term_probability(self, term: str, label: Label) -> float:
        """P(term|label). The formula itself is in the smoothing method's file."""
        scorer = self._scorer()
        if term not in scorer.vocabulary:
            raise NaiveBayesError(
                f"{term!r} is not in the vocabulary; give a term of the training documents, "
                "as the tokenizer spells it (in lower case, for Tokenizer)"
            )
        return estimates(term, scorer.classes)[self._place(label)]

    def _scorer(self) -> EventModel:
        """The event model, on the counts as they are now."""
        if self._made is None:
            settings, counts = self._settings, self._counts
            if settings.min_df > 1 or settings.max_terms is not None:
                counts = choose_terms(counts, settings.min_df, settings.max_terms)
            self._made = make_scorer(
                counts, settings.event_model, settings.smoothing, settings.priors
            )
        return self._made

    # That was the algorithm. The rest are other ways to ask.

    def probabilities(self, text: Text) -> dict[Label, float]:
        """Label -> P(c|d)."""
        tokens = tokenize(text, self.tokenizer)
        shares = posteriors(self._scorer().log_scores(tokens), self._scale(tokens))
        return dict(zip(self.labels, shares, strict=True))

    def explain(self, text: Text, top: int | None = None) -> Explanation:
        """The calculation for one document: whole, or for its `top` strongest terms. Print it."""
        tokens = tokenize(text, self.tokenizer)
        return explain(
            self._scorer(), self._settings, self._sizes(), tokens, top, self._scale(tokens)
        )

    def top_terms(self, label: Label, n: int = 10) -> list[tuple[str, float]]:
        """The n (term, log ratio) pairs that most favour the label over the other classes."""
        check_whole("n", n, 0)
        return top_terms(self._scorer(), self._sizes(), self._place(label))[:n]

    def known_terms(self, text: Text) -> list[str]:
        """The text's tokens that are in the vocabulary. The others are ignored."""
        vocabulary = self._scorer().vocabulary
        return [token for token in tokenize(text, self.tokenizer) if token in vocabulary]

    def fit(self, texts: Iterable[Text], labels: Iterable[Label]) -> "NaiveBayes":
        """Like `train`, but from two lists, and forgetting all earlier training."""
        settings = replace(self._settings, calibration=None)
        fresh = NaiveBayes._made_of(settings, Counts()).train(paired(texts, labels))
        if settings.priors is not None:
            weights(
                settings.priors, fresh.labels
            )  # no more classes will come, so the priors must fit these
        self._settings, self._counts, self._made, self._frozen = settings, fresh._counts, None, None
        return self

    def predict(self, texts: Iterable[Text]) -> list[Label]:
        """The label of each text."""
        return [self.classify(text) for text in several("texts", texts)]

    def save(self, path: FilePath) -> None:
        """Write the settings and counts as JSON. If that fails, an older file stays whole."""
        storage.save(path, self._settings, self._counts)

    @classmethod
    def load(
        cls, path: FilePath, smoothing: Smoothing | None = None, tokenizer: Tokenize | None = None
    ) -> "NaiveBayes":
        """Read a saved model. A file holds no code: pass your own method or tokenizer again."""
        return cls._made_of(*storage.load(path, smoothing, tokenizer))

    # To read, not to change. The settings decide what is counted, so new ones need a new model.

    @property
    def labels(self) -> list[Label]:
        return sorted(self._counts.classes)

    @property
    def vocabulary(self) -> Set[str]:
        self._frozen = self._frozen or frozenset(self._scorer().vocabulary)
        return self._frozen

    @property
    def counts(self) -> Mapping[Label, ClassCounts]:
        return self._counts.classes

    @property
    def event_model(self) -> str:
        return self._settings.event_model

    @property
    def smoothing(self) -> Smoothing:
        return self._settings.smoothing

    @property
    def tokenizer(self) -> Tokenize:
        return self._settings.tokenizer

    @property
    def min_df(self) -> int:
        return self._settings.min_df

    @property
    def max_terms(self) -> int | None:
        return self._settings.max_terms

    @property
    def priors(self) -> Priors:
        return copy(self._settings.priors)

    @property
    def calibration(self) -> float | None:
        return self._settings.calibration

    def __repr__(self) -> str:
        return (
            f"NaiveBayes({self.event_model!r}, {self.smoothing!r}, {self.tokenizer!r}, "
            f"min_df={self.min_df}, max_terms={self.max_terms}, priors={self.priors!r})"
        )

    @classmethod
    def _made_of(cls, settings: Settings, counts: Counts) -> "NaiveBayes":
        model = cls()
        model._settings, model._counts = settings, counts
        return model

    def _scale(self, tokens: list[str]) -> float:
        """What calibration multiplies this document's scores by."""
        if self.calibration is None:
            return 1
        scorer = self._scorer()
        return self.calibration / evidence_count(tokens, scorer.vocabulary, scorer.counts_once)

    def _sizes(self) -> list[float]:
        return [self.counts[label].documents for label in self.labels]

    def _place(self, label: Label) -> int:
        if label not in self.labels:
            raise NaiveBayesError(f"unknown label {label!r}; the labels are {self.labels}")
        return self.labels.index(label)


def make_scorer(
    counts: Counts, event_model: str, smoothing: Smoothing, priors: Priors = None
) -> EventModel:
    """From counts to a classifier: the one way, for NaiveBayes, compare, tuning and EM alike."""
    check_counts(counts)
    sizes = [counts.classes[label].documents for label in sorted(counts.classes)]
    if priors is not None:
        sizes = weights(priors, sorted(counts.classes))
    log_priors = [math.log(size / sum(sizes)) for size in sizes]  # ln P(c): its share of documents
    return EVENT_MODELS[event_model](counts, smoothing, log_priors)
