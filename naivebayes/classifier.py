"""NaiveBayes ties the parts together: tokenize, count, smooth, add up, take the highest.

>>> model = NaiveBayes().train([("tea with milk", "drink"), ("rain and wind", "weather")])
>>> model.classify("More tea?")
'drink'
"""

from collections.abc import Iterable, Mapping, Set

from naivebayes import storage
from naivebayes.checks import Pairs, paired, several, tokenized, tokens_of
from naivebayes.counts import ClassCounts, Label, count_classes
from naivebayes.errors import NaiveBayesError, check_whole
from naivebayes.events import EVENT_MODELS
from naivebayes.events.event_model import EventModel
from naivebayes.explain import explain
from naivebayes.explanation import Explanation
from naivebayes.files import FilePath
from naivebayes.scores import posteriors, winner
from naivebayes.settings import Settings, check_classes
from naivebayes.smoothing.laplace import Laplace
from naivebayes.smoothing.method import Smoothing
from naivebayes.tokenizer import Tokenize, Tokenizer
from naivebayes.top_terms import top_terms
from naivebayes.vocabulary import choose_vocabulary


class NaiveBayes:
    """A naive Bayes text classifier. With no arguments, the textbook's.

    event_model  "multinomial", "bernoulli", "binary" or "complement"
    smoothing    a method from naivebayes.smoothing, or your own; Laplace() if none is given
    tokenizer    any function from text to tokens; Tokenizer("en") if none is given
    min_df       ignore the terms that are in fewer training documents than this
    max_terms    keep only this many terms, those of highest mutual information
    """

    def __init__(
        self,
        event_model: str = "multinomial",
        smoothing: Smoothing | None = None,
        tokenizer: Tokenize | None = None,
        min_df: int = 1,
        max_terms: int | None = None,
    ) -> None:
        smoothing = Laplace() if smoothing is None else smoothing
        tokenizer = Tokenizer("en") if tokenizer is None else tokenizer
        self._settings = Settings(event_model, smoothing, tokenizer, min_df, max_terms)
        self._counts: dict[Label, ClassCounts] = {}  # label -> all that training remembers
        self._built: EventModel | None = None  # made from the counts, when it is first needed

    def train(self, pairs: Pairs) -> "NaiveBayes":
        """Add (text, label) pairs to the counts. If one of them fails, none is added."""
        documents = tokenized(pairs, self.tokenizer, self._counts)
        new_counts = count_classes(documents, self._settings.tallies())
        self._built = None
        for label, counts in new_counts.items():
            if label in self._counts:
                self._counts[label].merge(counts)
            else:
                self._counts[label] = counts
        return self

    def classify(self, text: str) -> Label:
        """The most probable label. A tie goes to the label that sorts first."""
        scorer = self._scorer()
        tokens = tokens_of(text, self.tokenizer)
        scores = scorer.log_scores(tokens)
        return scorer.labels[winner(scores)]

    def log_scores(self, text: str) -> dict[Label, float]:
        """Label -> ln P(c) + ln P(d|c)."""
        scores = self._scorer().log_scores(tokens_of(text, self.tokenizer))
        return dict(zip(self.labels, scores, strict=True))

    def probabilities(self, text: str) -> dict[Label, float]:
        """Label -> P(c|d)."""
        scores = list(self.log_scores(text).values())
        return dict(zip(self.labels, posteriors(scores), strict=True))

    def term_probability(self, term: str, label: Label) -> float:
        """The smoothed estimate of P(term|label)."""
        if term not in self.vocabulary:
            raise NaiveBayesError(
                f"{term!r} is not in the vocabulary; give a term of the training documents, "
                "as the tokenizer spells it (in lower case, for Tokenizer)"
            )
        return self._scorer().estimates(term)[self._place(label)]

    def explain(self, text: str) -> Explanation:
        """The whole calculation for one document. Print it."""
        return explain(self._scorer(), list(tokens_of(text, self.tokenizer)))

    def top_terms(self, label: Label, n: int = 10) -> list[tuple[str, float]]:
        """The n (term, log ratio) pairs that most favour the label over the other classes."""
        check_whole("n", n, 0)
        return top_terms(self._scorer(), self._place(label))[:n]

    def known_terms(self, text: str) -> list[str]:
        """The text's tokens that are in the vocabulary. The others are ignored."""
        vocabulary = self.vocabulary
        return [token for token in tokens_of(text, self.tokenizer) if token in vocabulary]

    def fit(self, texts: Iterable[str], labels: Iterable[Label]) -> "NaiveBayes":
        """Like `train`, but from two lists, and forgetting all earlier training."""
        documents = tokenized(paired(texts, labels), self.tokenizer)
        self._counts, self._built = count_classes(documents, self._settings.tallies()), None
        return self

    def predict(self, texts: Iterable[str]) -> list[Label]:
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
        return sorted(self._counts)

    @property
    def vocabulary(self) -> Set[str]:
        return self._scorer().vocabulary

    @property
    def counts(self) -> Mapping[Label, ClassCounts]:
        return self._counts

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

    def __repr__(self) -> str:
        return (
            f"NaiveBayes({self.event_model!r}, {self.smoothing!r}, {self.tokenizer!r}, "
            f"min_df={self.min_df}, max_terms={self.max_terms})"
        )

    @classmethod
    def _made_of(cls, settings: Settings, counts: dict[Label, ClassCounts]) -> "NaiveBayes":
        model = cls()
        model._settings, model._counts = settings, counts
        return model

    def _scorer(self) -> EventModel:
        """The event model, on the counts as they are now."""
        if self._built is None:
            check_classes(self._counts)
            vocabulary = choose_vocabulary(self._counts, self.min_df, self.max_terms)
            self._built = EVENT_MODELS[self.event_model](self._counts, vocabulary, self.smoothing)
        return self._built

    def _place(self, label: Label) -> int:
        labels = self._scorer().labels
        if label not in labels:
            raise NaiveBayesError(f"unknown label {label!r}; the labels are {labels}")
        return labels.index(label)
