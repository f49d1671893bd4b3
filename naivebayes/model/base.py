"""BaseModel: all that a classifier does besides the algorithm, which is in classifier.py."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Set
from copy import copy
from dataclasses import replace
from typing import Any, TypeVar, cast

from naivebayes.checks.labels import place_of
from naivebayes.checks.language import check_language_of_terms
from naivebayes.checks.pairs import Pairs, check_classes, check_has_terms, paired, several
from naivebayes.counts import ClassCounts, Counts, Label
from naivebayes.errors import NaiveBayesError, check_number, check_whole
from naivebayes.events import EventModel, Scorer
from naivebayes.events.estimates import SmoothedClass
from naivebayes.model.confidence import calibration_scale, evidence_count, surest
from naivebayes.model.explain.calculation import explain, terms_evidence
from naivebayes.model.explain.explanation import Explanation
from naivebayes.model.explain.top_terms import TopTerms
from naivebayes.model.forgetting import subtract
from naivebayes.model.merging import merge
from naivebayes.model.priors import Priors, check_each_has_a_weight, weights
from naivebayes.model.scikit_learn import ScikitLearnConventions
from naivebayes.model.settings import Settings, Tokens
from naivebayes.model.storage.loading import from_json, holds_a_table, read_json, reading_errors
from naivebayes.model.storage.own_code import check_parameters
from naivebayes.model.storage.saving import Json, as_json, write_json
from naivebayes.scores import posteriors
from naivebayes.smoothing.method import Smoothing
from naivebayes.support.files import FilePath
from naivebayes.tokenizer import Text, Tokenize
from naivebayes.vocabulary import choose_terms, within

Model = TypeVar("Model", bound="BaseModel")  # for type checkers: NaiveBayes or TableNaiveBayes


class BaseModel(ScikitLearnConventions):
    def __init__(self, settings: Settings, counts: Counts | None = None) -> None:
        self._settings = settings
        self._counts = counts or Counts()  # all that training remembers
        self._drop_caches()

    def _drop_caches(self) -> None:
        self._cached_event_model: Scorer | None = None  # built when it is first needed
        self._cached_vocabulary: Set[str] | None = None  # the frozen set that callers get
        self._cached_top_terms: TopTerms | None = None

    # The algorithm, which classifier.py fills in.

    @abstractmethod
    def train(self, pairs: Pairs) -> "BaseModel": ...

    @abstractmethod
    def _count(self, pairs: Pairs) -> dict[Label, ClassCounts]: ...

    @abstractmethod
    def classify(self, text: Text) -> Label: ...

    @abstractmethod
    def _new_event_model(self) -> Scorer: ...

    # What the algorithm calls.

    def _checked(self, pairs: Pairs) -> Iterator[tuple[Text, Label]]:
        """The pairs, one by one. A bad pair raises an error."""
        return self._settings.checked(pairs, earlier=self._counts.classes)

    def _tokens(self, text: Text) -> list[Any]:
        return self._settings.tokens(text)

    def _add_counts(self, new: Mapping[Label, ClassCounts], source: Pairs) -> None:
        """If the `source` is a first training file, its columns' names are remembered too."""
        check_language_of_terms(new, self.tokenizer)
        self._check_priors_have(new)
        if not self._counts.classes:
            self._settings = self._settings.remembering(source)
        self._drop_caches()
        merge(self._counts, new)

    def _check_priors_have(self, labels: Iterable[Label]) -> None:
        if isinstance(self._settings.priors, dict):
            check_each_has_a_weight(self._settings.priors, [*{*self.labels, *labels}])

    def _event_model(self) -> Scorer:
        if self._cached_event_model is None:
            check_classes(self._counts)
            self._cached_event_model = self._new_event_model()
        return self._cached_event_model

    def _chosen_counts(self) -> Counts:
        """The counts of the terms that `min_df` and `max_terms` keep. By default, that is all."""
        counts = choose_terms(self._counts, self.min_df, self.max_terms)
        check_has_terms(counts)
        return counts

    def _class_weights(self) -> list[float]:
        if self._settings.priors is None:
            return self._sizes()
        return weights(self._settings.priors, self.labels)

    def _sizes(self) -> list[float]:
        return [self.counts[label].documents for label in self.labels]

    def _smoothed_class(self, term: str, label: Label) -> SmoothedClass:
        """The class of that label, with its method and its counts. The term must be known."""
        event_model = self._model_of_terms()
        if term not in event_model.vocabulary:
            raise NaiveBayesError(
                f"{term!r} is not in the vocabulary; give a term of the training documents, "
                "as the tokenizer spells it (in lower case, for Tokenizer)"
            )
        return event_model.classes[place_of(label, event_model.labels)]

    def _model_of_terms(self) -> EventModel:
        return cast(EventModel, self._event_model())

    # Other ways to train.

    def fit(self: Model, texts: Iterable[Text], labels: Iterable[Label]) -> Model:
        """Like `train`, but from two lists, and forgetting all earlier training."""
        pairs = list(paired(texts, labels))
        priors = self._priors_for(self.priors, (label for _, label in pairs))
        fresh = model_from(type(self), replace(self._settings.untrained(), priors=priors))
        fresh.train(pairs)
        fresh._class_weights()  # no more classes will come, so any priors must fit these
        vars(self).update(vars(fresh))
        return self

    def untrain(self: Model, pairs: Pairs) -> Model:
        """Subtract what `train` added for these pairs. If one fails, none is subtracted."""
        self._settings.check_is_for_text("forgetting")
        old = self._count(pairs)
        self._drop_caches()
        subtract(self._counts, old)
        return self

    # Other ways to ask.

    def probabilities(self, text: Text) -> dict[Label, float]:
        """Label -> P(c|d)."""
        event_model = self._event_model()
        tokens = self._tokens(text)
        shares = posteriors(event_model.log_scores(tokens), self._scale(tokens))
        return dict(zip(event_model.labels, shares, strict=True))

    def predict(self, texts: Iterable[Text], min_probability: float | None = None) -> list[Label]:
        """The label of each text; or None, where the model is less sure than min_probability."""
        if min_probability is not None:
            check_number("min_probability", min_probability, 0, 1)
        documents = self._documents(texts)
        if not min_probability:
            return [self.classify(document) for document in documents]
        return [self._label_if_sure(document, min_probability) for document in documents]

    def _documents(self, texts: Iterable[Text]) -> Iterable[Text]:
        """What a caller gave to be classified, as one document after another."""
        return several("texts", texts)

    def _label_if_sure(self, text: Text, min_probability: float) -> Label | None:
        tokens = Tokens(self._tokens(text))  # once, for both questions
        label, probability = surest(self.probabilities(tokens), self.known_terms(tokens))
        return label if probability >= min_probability else None

    def _scale(self, tokens: list[str]) -> float:
        """What calibration multiplies this document's scores by."""
        if self.calibration is None:
            return 1
        event_model = self._model_of_terms()
        n = evidence_count(tokens, event_model.vocabulary, event_model.counts_once)
        return calibration_scale(self.calibration, n)

    def explain(self, text: Text, top: int | None = None) -> Explanation:
        """The calculation for one document: whole, or for its `top` strongest terms. Print it."""
        tokens = self._tokens(text)
        event_model = self._model_of_terms()
        evidence = terms_evidence(event_model, self.smoothing, tokens, top)
        return explain(evidence, self._settings, self._class_weights(), top, self._scale(tokens))

    def top_terms(self, label: Label, n: int = 10) -> list[tuple[str, float]]:
        """The n (term, log ratio) pairs that most favour the label over the other classes."""
        check_whole("n", n, 0)
        if self._cached_top_terms is None:
            self._cached_top_terms = TopTerms(self._model_of_terms(), self._sizes())
        return self._cached_top_terms.of_class(place_of(label, self.labels), n)

    def known_terms(self, text: Text) -> list[str]:
        """The text's tokens that are in the vocabulary. The others are ignored."""
        vocabulary = self._model_of_terms().vocabulary
        return [token for token in self._tokens(text) if token in vocabulary]

    # Saving and loading.

    def save(self, path: FilePath) -> None:
        """Write the settings and counts as JSON. If that fails, an older file stays whole."""
        if not self._counts.classes:
            raise NaiveBayesError("the model is not trained, so there is nothing to save; train it")
        write_json(path, self._as_json())

    @classmethod
    def load(
        cls: type[Model],
        path: FilePath,
        smoothing: Smoothing | None = None,
        tokenizer: Tokenize | None = None,
    ) -> Model:
        """Read a saved model. A file holds no code: pass your own method or tokenizer again."""
        return loaded(cls, path, read_json(path), smoothing, tokenizer)

    def _as_json(self) -> Json:
        return as_json(self._settings, self._counts)

    @staticmethod
    def _from_json(
        data: Json, smoothing: Smoothing | None, tokenizer: Tokenize | None
    ) -> tuple[Settings, Counts]:
        return from_json(data, smoothing, tokenizer)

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

    def _arguments(self) -> dict[str, Any]:
        names = "event_model", "smoothing", "tokenizer", "min_df", "max_terms", "priors"
        return {name: getattr(self, name) for name in names}

    def _input_tags(self) -> dict[str, bool]:
        return {"one_d_array": True, "two_d_array": False, "string": True}

    def __repr__(self) -> str:
        return (
            f"NaiveBayes({self.event_model!r}, {self.smoothing!r}, {self.tokenizer!r}, "
            f"min_df={self.min_df}, max_terms={self.max_terms}, priors={self.priors!r})"
        )

    def __copy__(self: Model) -> Model:
        """A copy gets counts of its own, so that training it leaves the original as it was."""
        twin = model_from(type(self), self._settings)
        vars(twin).update(vars(self), _counts=self._copy_of_counts())
        twin._drop_caches()
        return twin

    def _copy_of_counts(self) -> Counts:
        return within(self._counts, set(self._counts.vocabulary))


# For the rest of the package, which builds models and takes them apart: compare, tuning and EM.


def model_from(kind: type[Model], settings: Settings, counts: Counts | None = None) -> Model:
    """A model of the class `kind`, from its parts. The class's own arguments are not needed."""
    model = object.__new__(kind)
    BaseModel.__init__(model, settings, counts)
    return model


def loaded(
    kind: type[Model],
    path: FilePath,
    data: Json,
    smoothing: Smoothing | None,
    tokenizer: Tokenize | None,
) -> Model:
    """The model in `data`, which was read from `path`."""
    model = kind()  # type: ignore[call-arg]
    if holds_a_table(data) and not model._settings.is_table:
        raise NaiveBayesError(f"{path} is a model of a table; open it with TableNaiveBayes.load")
    if model._settings.is_table and not holds_a_table(data):
        raise NaiveBayesError(f"{path} is a model of text; open it with NaiveBayes.load")
    with reading_errors(path):
        model._settings, model._counts = model._from_json(data, smoothing, tokenizer)
    if smoothing is not None:
        check_parameters(path, data["smoothing"], model._settings, model._counts)
    return model


def settings_of(model: BaseModel) -> Settings:
    if not isinstance(model, BaseModel):
        raise NaiveBayesError(f"give a model such as NaiveBayes() first, not {model!r:.60}")
    return model._settings


def event_model_of(model: BaseModel) -> Scorer:
    return model._event_model()
