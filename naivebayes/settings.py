"""The choices that make a model, checked once; and what it reads and counts for them."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from naivebayes.checks.documents import Pairs, check_pairs, checked
from naivebayes.checks.language import check_language
from naivebayes.checks.tokens import check_document, tokenize
from naivebayes.counts import Label, Needs
from naivebayes.errors import NaiveBayesError, check_choice, check_whole
from naivebayes.events import EVENT_MODELS
from naivebayes.priors import Priors, checked_priors
from naivebayes.smoothing import METHODS, Laplace
from naivebayes.smoothing.method import Smoothing, check_method, needs_documents
from naivebayes.tables.columns import Columns
from naivebayes.tables.rows import Features, named_values, numbered_names, where
from naivebayes.tables.training import after_training, at_the_start, plain_rows
from naivebayes.tables.unseen import tell_of_unseen_values
from naivebayes.tokenizer import DEFAULT, Text, Tokenize, Tokenizer


class Reading(NamedTuple):
    """How the training file was read, so that a later file needs no options."""

    label_column: str | None = None
    text_columns: Sequence[str] = ()
    header: bool = True  # this and the next two are for a table of features
    separator: str | None = None
    missing: Sequence[str] | None = None


class Tokens(list[Any]):
    """A document that is tokenized already. A model takes it as it is."""


@dataclass
class Settings:
    """A model's arguments. `dataclasses.replace` makes a copy with some of them changed."""

    event_model: str = "multinomial"  # its name
    smoothing: Smoothing = Laplace()
    tokenizer: Tokenize = DEFAULT
    min_df: int = 1
    max_terms: int | None = None
    priors: Priors = None
    columns: Columns = field(default_factory=Columns)  # this and `ddof` are for a table
    ddof: int = 1
    calibration: float | None = None  # the s of evaluation/calibration.py
    reading: Reading = Reading()
    unprobed: bool = False  # it came from a file with no probe of its tokenizer, and gets none

    def __post_init__(self) -> None:
        check_pair(self.event_model, self.smoothing)
        tokenizer: object = self.tokenizer
        if not callable(tokenizer) or tokenizer is Tokenizer:
            raise NaiveBayesError(
                f"tokenizer={tokenizer!r} is no function from text to tokens; "
                "pass one such as Tokenizer('tr') or str.split"
            )
        check_whole("min_df", self.min_df, 1)
        if self.max_terms is not None:
            check_whole("max_terms", self.max_terms, 1)
        if self.ddof not in (0, 1):
            raise NaiveBayesError(f"ddof must be 0 or 1, not {self.ddof!r}")
        self.is_table = self.event_model == "table"
        self.unit = "row" if self.is_table else "document"  # for messages and reports
        self.needs = Needs(columns=True)
        if chosen_terms := self.min_df > 1 or self.max_terms is not None:
            self.check_is_for_text("choosing terms by min_df or max_terms")
        if not self.is_table:
            kind = EVENT_MODELS[self.event_model]
            if self.priors is not None and not kind.has_prior:
                raise NaiveBayesError(
                    f"the {self.event_model} model has no prior; leave priors out"
                )
            once, kept = kind.counts_once, needs_documents(self.smoothing)
            self.needs = Needs(occurrences=not once, containing=once or chosen_terms, kept=kept)
        self.priors = checked_priors(self.priors)

    def tokens(self, document: Text) -> list[Any]:
        """The tokens of a text, or of a row."""
        if isinstance(document, Tokens):
            return document
        if self.is_table:
            return self.columns.tokens(document, self.tokenizer)
        return tokenize(document, self.tokenizer)

    def prepared(self, documents: Iterable[Text]) -> list[Text]:
        """The documents, ready to be classified. One warning tells of all the unseen values."""
        if not self.is_table:
            return list(documents)
        rows = self.tokens_of_rows(documents)
        tell_of_unseen_values(self.columns, rows)
        return list(rows)

    def tokens_of_rows(self, rows: Iterable[Features]) -> list[Tokens]:
        tokenized = []
        for number, row in enumerate(rows, 1):
            try:
                tokenized.append(Tokens(self.tokens(row)))
            except NaiveBayesError as error:
                raise NaiveBayesError(f"{where(row, number)}: {error}") from None
        return tokenized

    def checked(
        self, pairs: Pairs, earlier: Collection[Label] = ()
    ) -> Iterator[tuple[Text, Label]]:
        """The pairs, one by one. `earlier` are the labels that a model has already."""
        check_pairs(pairs, self.tokenizer)
        names = self.columns.numbered  # for a row that is a list; or else the first row decides

        def check(document: Text) -> Text:
            nonlocal names
            if self.is_table and not isinstance(document, Tokens):
                document = named_values(document, names)
                names = names or numbered_names(len(document))
            elif not isinstance(document, str | Tokens):
                check_document(document, self.tokenizer)
            return document

        return checked(pairs, check, earlier, self.unit)

    def for_rows(
        self, pairs: Pairs, earlier: Collection[Label] = ()
    ) -> tuple["Settings", list[tuple[Features, Label]]]:
        """These settings once the pairs are learnt, and the pairs with plain rows."""
        checked = list(self.checked(pairs, earlier))
        rows = [row for row, _ in checked]
        columns = self.columns
        if rows and not earlier:
            report = getattr(pairs, "report", None)
            columns = at_the_start(columns, report.told if report else Columns(), rows)
        rows = plain_rows(columns, rows)
        columns = after_training(columns, rows)
        for name in columns.by_kind().get("text", []):
            check_language((row.get(name) for row in rows), self.tokenizer)
        labels = [label for _, label in checked]
        return replace(self, columns=columns), list(zip(rows, labels, strict=True))

    def for_folds(self, pairs: Pairs) -> tuple["Settings", list[tuple[Features, Label]]]:
        """Like `for_rows`, but for models that start afresh. Kinds that are decided stay so."""
        return replace(self, columns=replace(self.columns, categories={})).for_rows(pairs)

    def remembering(self, pairs: Pairs) -> "Settings":
        """These settings with the columns that the pairs were read from, if they were read."""
        report = getattr(pairs, "report", None)
        return self if report is None else replace(self, reading=report.reading)

    def check_is_for_text(self, what: str) -> None:
        if self.is_table:
            raise NaiveBayesError(f"{what} works only with a model of text, and not with a table's")


def check_pair(event_model: str, smoothing: Smoothing) -> None:
    """Refuse an event model and a smoothing method that mean nothing, alone or together."""
    if isinstance(event_model, str) and "/" in event_model:
        raise NaiveBayesError(
            f"{event_model!r} is the command line's spelling; "
            f"in Python, write {as_python(event_model)}, with a method from naivebayes.smoothing"
        )
    check_choice("event model", event_model, [*EVENT_MODELS, "table"])
    check_method(smoothing)
    name = type(smoothing).__name__
    if event_model == "bernoulli" and (reason := getattr(smoothing, "needs_distribution", None)):
        raise NaiveBayesError(
            f"{name} does not suit the bernoulli model, where each term is a coin of its own: "
            f"{reason}; use it with multinomial or binary"
        )
    if event_model == "table" and needs_documents(smoothing):
        raise NaiveBayesError(f"{name} needs whole documents; for a table, use another method")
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
