"""NaiveBayes: tokenize, count, smooth, add up, take the highest.

>>> model = NaiveBayes().train([("tea with milk", "drink"), ("rain and wind", "weather")])
>>> model.classify("More tea?")
'drink'

`train`, `classify` and `log_scores` are the steps of examples/from_scratch.py. For the P(w|c) that
`log_scores` adds up, the event model asks the smoothing method.
"""

import math
from collections.abc import Iterable, Mapping, Set
from copy import copy
from dataclasses import replace
from typing import TypeVar

from naivebayes import storage
from naivebayes.checks.documents import Pairs, check_counts, paired, several
from naivebayes.checks.labels import place_of
from naivebayes.checks.language import check_language_of_terms
from naivebayes.counts import ClassCounts, Counts, Label
from naivebayes.errors import NaiveBayesError, check_number, check_whole
from naivebayes.events import EVENT_MODELS, EventModel
from naivebayes.events.estimates import estimates
from naivebayes.events.table import Table
from naivebayes.explain import Explanation, explain, top_terms
from naivebayes.forgetting import subtract
from naivebayes.priors import Priors, check_each_has_a_weight, weights
from naivebayes.scores import calibration_scale, evidence_count, posteriors, surest, winner
from naivebayes.settings import Reading, Settings, Tokens
from naivebayes.smoothing.laplace import Laplace
from naivebayes.smoothing.method import Smoothing
from naivebayes.support.files import FilePath
from naivebayes.support.fingerprint import fingerprint
from naivebayes.tables.columns import Columns
from naivebayes.tokenizer import DEFAULT, Text, Tokenize
from naivebayes.vocabulary import choose_terms

Model = TypeVar("Model", bound="NaiveBayes")  # for type checkers: this class, or TableNaiveBayes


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
        if event_model == "table":
            raise NaiveBayesError("for a table of features, make the model with TableNaiveBayes()")
        smoothing = Laplace() if smoothing is None else smoothing
        tokenizer = DEFAULT if tokenizer is None else tokenizer
        self._settings = Settings(event_model, smoothing, tokenizer, min_df, max_terms, priors)
        self._counts = Counts()  # all that training remembers
        self._cached_event_model: EventModel | Table | None = None  # built when it is first needed
        self._cached_vocabulary: Set[str] | None = None  # the frozen set that callers get

    def train(self, pairs: Pairs) -> "NaiveBayes":
        """Add (text, label) pairs to the counts. If one of them fails, none is added."""
        new = self._count(pairs)
        check_language_of_terms(new, self._settings.tokenizer)
        if isinstance(self._settings.priors, dict):
            check_each_has_a_weight(self._settings.priors, [*{*self.labels, *new}])
        if not self.labels:
            self._settings = self._settings.remembering(pairs)
        self._cached_event_model = self._cached_vocabulary = None
        self._counts.merge(new)
        return self

    def _count(self, pairs: Pairs) -> dict[Label, ClassCounts]:
        new: dict[Label, ClassCounts] = {}
        for text, label in self._settings.checked(pairs, earlier=self._counts.classes):
            tokens = self._settings.tokens(text)
            if label not in new:
                new[label] = ClassCounts(self._settings.needs)
            new[label].add(tokens)
            if isinstance(text, str):  # so that `untrain` and `evaluate` know the text again
                new[label].fingerprints[fingerprint(text)] += 1
        return new

    def classify(self, text: Text) -> Label:
        """The most probable label. A tie goes to the label that sorts first."""
        scores = self.log_scores(text)
        return list(scores)[winner(list(scores.values()))]

    def log_scores(self, text: Text) -> dict[Label, float]:
        """Label -> ln P(c) + ln P(d|c), up to a constant. The sum is in the event model's file."""
        tokens = self._settings.tokens(text)
        event_model = self._event_model()
        scores = event_model.log_scores(tokens)
        return dict(zip(event_model.labels, scores, strict=True))

    def _log_priors(self) -> list[float]:
        """ln P(c) for each class. P(c) is the class's share of the training documents."""
        sizes = [c.documents for _, c in sorted(self._counts.classes.items())]
        if self._settings.priors is not None:  # the caller gave weights in place of the sizes
            sizes = weights(self._settings.priors, self.labels)
        total = sum(sizes)
        return [math.log(size / total) for size in sizes]

    def _event_model(self) -> EventModel | Table:
        """The event model, such as events/multinomial.py, on the counts as they are now."""
        if self._cached_event_model is None:
            settings, counts = self._settings, self._counts
            if settings.min_df > 1 or settings.max_terms is not None:
                counts = choose_terms(counts, settings.min_df, settings.max_terms)
            check_counts(counts)
            parts = counts, settings.smoothing, self._log_priors()
            if settings.is_table:
                self._cached_event_model = Table(*parts, settings.columns, settings.ddof)
            else:
                self._cached_event_model = EVENT_MODELS[settings.event_model](*parts)
        return self._cached_event_model

    # That was the algorithm. The rest are other ways to ask, and to change the model.

    def untrain(self, pairs: Pairs) -> "NaiveBayes":
        """Subtract what `train` added for these pairs. If one fails, none is subtracted."""
        self._settings.check_is_for_text("forgetting")
        old = self._count(pairs)
        self._cached_event_model = self._cached_vocabulary = None
        subtract(self._counts, old)
        return self

    def probabilities(self, text: Text) -> dict[Label, float]:
        """Label -> P(c|d)."""
        tokens = self._settings.tokens(text)
        shares = posteriors(self._event_model().log_scores(tokens), self._scale(tokens))
        return dict(zip(self.labels, shares, strict=True))

    def explain(self, text: Text, top: int | None = None) -> Explanation:
        """The calculation for one document: whole, or for its `top` strongest terms. Print it."""
        tokens = self._settings.tokens(text)
        return explain(
            self._event_model(), self._settings, self._sizes(), tokens, top, self._scale(tokens)
        )

    def term_probability(self, term: str, label: Label) -> float:
        """P(term|label). The formula itself is in the smoothing method's file."""
        event_model = self._model_of_terms()
        if term not in event_model.vocabulary:
            raise NaiveBayesError(
                f"{term!r} is not in the vocabulary; give a term of the training documents, "
                "as the tokenizer spells it (in lower case, for Tokenizer)"
            )
        return estimates(term, event_model.classes)[place_of(label, event_model.labels)]

    def top_terms(self, label: Label, n: int = 10) -> list[tuple[str, float]]:
        """The n (term, log ratio) pairs that most favour the label over the other classes."""
        check_whole("n", n, 0)
        return top_terms(self._model_of_terms(), self._sizes(), place_of(label, self.labels))[:n]

    def known_terms(self, text: Text) -> list[str]:
        """The text's tokens that are in the vocabulary. The others are ignored."""
        vocabulary = self._model_of_terms().vocabulary
        return [token for token in self._settings.tokens(text) if token in vocabulary]

    def fit(self: Model, texts: Iterable[Text], labels: Iterable[Label]) -> Model:
        """Like `train`, but from two lists, and forgetting all earlier training."""
        settings = replace(self._settings, calibration=None, reading=Reading(), unprobed=False)
        settings.columns = Columns(settings.columns.named, settings.columns.ignore)
        fresh = model_from(settings, kind=type(self)).train(paired(texts, labels))
        if settings.priors is not None:  # no more classes will come, so the priors must fit these
            weights(settings.priors, fresh.labels)
        vars(self).update(vars(fresh))
        return self

    def predict(self, texts: Iterable[Text], min_probability: float | None = None) -> list[Label]:
        """The label of each text; or None, where the model is less sure than min_probability."""
        if min_probability is not None:
            check_number("min_probability", min_probability, 0, 1)
        if not min_probability:
            return [self.classify(text) for text in several("texts", texts)]
        documents = (Tokens(self._settings.tokens(text)) for text in several("texts", texts))
        answers = (surest(self.probabilities(each), self.known_terms(each)) for each in documents)
        return [label if min_probability <= P else None for label, P in answers]

    def save(self, path: FilePath) -> None:
        """Write the settings and counts as JSON. If that fails, an older file stays whole."""
        storage.save(path, self._settings, self._counts)

    @classmethod
    def load(
        cls: type[Model],
        path: FilePath,
        smoothing: Smoothing | None = None,
        tokenizer: Tokenize | None = None,
    ) -> Model:
        """Read a saved model. A file holds no code: pass your own method or tokenizer again."""
        model = cls()
        settings, counts = storage.load(path, smoothing, tokenizer)
        if settings.is_table != model._settings.is_table:
            what = "a table; open it with Table" if settings.is_table else "text; open it with "
            raise NaiveBayesError(f"{path} is a model of {what}NaiveBayes.load")
        model._settings, model._counts = settings, counts
        return model

    # These are read-only. The settings decide what is counted, so new ones need a new model.

    @property
    def labels(self) -> list[Label]:
        return sorted(self._counts.classes)

    @property
    def vocabulary(self) -> Set[str]:
        if self._cached_vocabulary is None:
            self._cached_vocabulary = frozenset(self._model_of_terms().vocabulary)
        return self._cached_vocabulary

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

    def __copy__(self) -> "NaiveBayes":
        """A copy gets counts of its own, so that training it leaves the original as it was."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _counts=self._counts.copy(), _cached_event_model=None)
        return twin

    def _model_of_terms(self) -> EventModel:
        if isinstance(event_model := self._event_model(), Table):
            raise NaiveBayesError("a table has columns, and no terms; print the model to see them")
        return event_model

    def _scale(self, tokens: list[str]) -> float:
        """What calibration multiplies this document's scores by."""
        if self.calibration is None:
            return 1
        event_model = self._model_of_terms()
        n = evidence_count(tokens, event_model.vocabulary, event_model.counts_once)
        return calibration_scale(self.calibration, n)

    def _sizes(self) -> list[float]:
        return [self.counts[label].documents for label in self.labels]


# For the rest of the package, which builds models and takes them apart: compare, tuning and EM.


def model_from(
    settings: Settings, counts: Counts | None = None, kind: type[NaiveBayes] = NaiveBayes
) -> NaiveBayes:
    model = object.__new__(kind)
    model._settings, model._counts = settings, counts or Counts()
    model._cached_event_model = model._cached_vocabulary = None
    return model


def settings_of(model: NaiveBayes) -> Settings:
    if not isinstance(model, NaiveBayes):
        raise NaiveBayesError(f"give a model such as NaiveBayes() first, not {model!r:.60}")
    return model._settings


def event_model_of(model: NaiveBayes) -> EventModel | Table:
    return model._event_model()
