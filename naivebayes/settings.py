"""The choices that make a model, and what training has to count for them."""

from collections.abc import Mapping
from dataclasses import dataclass

from naivebayes.counts import ClassCounts, Label
from naivebayes.errors import NaiveBayesError, check_choice, check_whole
from naivebayes.events import EVENT_MODELS
from naivebayes.smoothing.method import Smoothing, check_method, needs_documents
from naivebayes.tokenizer import Tokenize, Tokenizer


@dataclass(frozen=True)
class Settings:
    """The arguments of NaiveBayes, checked."""

    event_model: str
    smoothing: Smoothing
    tokenizer: Tokenize
    min_df: int
    max_terms: int | None

    def __post_init__(self) -> None:
        check_choice("event model", self.event_model, EVENT_MODELS)
        check_method(self.smoothing)
        EVENT_MODELS[self.event_model].check_method(self.smoothing)
        check_tokenizer(self.tokenizer)
        check_whole("min_df", self.min_df, 1)
        if self.max_terms is not None:
            check_whole("max_terms", self.max_terms, 1)

    def tallies(self) -> set[str]:
        """The fields of ClassCounts that these settings need. Nothing else is counted."""
        tallies = {EVENT_MODELS[self.event_model].tally}
        if self.min_df > 1 or self.max_terms is not None:
            tallies.add("containing")
        if needs_documents(self.smoothing):
            tallies.add("kept")
        return tallies


def check_tokenizer(tokenizer: object) -> None:
    if not callable(tokenizer) or tokenizer is Tokenizer:
        raise NaiveBayesError(
            f"tokenizer={tokenizer!r} is no function from text to tokens; "
            "pass one such as Tokenizer('tr') or str.split"
        )


def check_classes(counts: Mapping[Label, ClassCounts]) -> None:
    """Refuse counts that no result can come from."""
    if not counts:
        raise NaiveBayesError("the model is not trained; call train with (text, label) pairs first")
    if len(counts) == 1:
        raise NaiveBayesError(
            f"the training documents are all of one class, {next(iter(counts))!r}; "
            "train on at least two classes"
        )
