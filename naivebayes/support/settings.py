"""The choices that make a model, checked once, and what training has to count for them."""

from dataclasses import dataclass, field

from naivebayes.counts import Needs
from naivebayes.errors import NaiveBayesError, check_choice, check_whole
from naivebayes.events import EVENT_MODELS
from naivebayes.priors import Priors, checked_priors
from naivebayes.smoothing import METHODS
from naivebayes.smoothing.method import Smoothing, check_method, needs_documents
from naivebayes.tokenizer import Tokenize, Tokenizer


@dataclass
class Settings:
    """The arguments of NaiveBayes."""

    event_model: str
    smoothing: Smoothing
    tokenizer: Tokenize
    min_df: int
    max_terms: int | None
    priors: Priors = None
    calibration: float | None = None  # the s of evaluation/calibration.py
    needs: Needs = field(init=False)

    def __post_init__(self) -> None:
        check_pair(self.event_model, self.smoothing)
        check_terms(self.tokenizer, self.min_df, self.max_terms)
        self.priors = checked_priors(self.priors, self.event_model)
        once = EVENT_MODELS[self.event_model].counts_once
        self.needs = Needs(
            occurrences=not once,
            containing=once or self.min_df > 1 or self.max_terms is not None,
            kept=needs_documents(self.smoothing),
        )


def check_pair(event_model: str, smoothing: Smoothing) -> None:
    """Refuse an event model and a smoothing method that mean nothing, alone or together."""
    if isinstance(event_model, str) and "/" in event_model:
        raise NaiveBayesError(
            f"{event_model!r} is the command line's spelling; "
            f"in Python, write {as_python(event_model)}, with a method from naivebayes.smoothing"
        )
    check_choice("event model", event_model, EVENT_MODELS)
    check_method(smoothing)
    name = type(smoothing).__name__
    if event_model == "bernoulli" and (reason := getattr(smoothing, "needs_distribution", None)):
        raise NaiveBayesError(
            f"{name} does not suit the bernoulli model, where each term is a coin of its own: "
            f"{reason}; use it with multinomial or binary"
        )
    if event_model == "complement" and needs_documents(smoothing):
        raise NaiveBayesError(
            f"{name} learns from the documents of one class, and the complement model pools "
            "those of many; use it with multinomial or binary"
        )


def as_python(spec: str) -> str:
    """
    >>> as_python("binary/jelinek-mercer:beta=0.3")
    "NaiveBayes('binary', JelinekMercer(beta=0.3))"
    """
    event_model, _, method = spec.partition("/")
    method, _, values = method.partition(":")
    name = METHODS[method].__name__ if method in METHODS else "Method"
    return f"NaiveBayes({event_model!r}, {name}({values}))"


def check_terms(tokenizer: object, min_df: int, max_terms: int | None) -> None:
    """Refuse settings that cannot say which terms count."""
    if not callable(tokenizer) or tokenizer is Tokenizer:
        raise NaiveBayesError(
            f"tokenizer={tokenizer!r} is no function from text to tokens; "
            "pass one such as Tokenizer('tr') or str.split"
        )
    check_whole("min_df", min_df, 1)
    if max_terms is not None:
        check_whole("max_terms", max_terms, 1)
