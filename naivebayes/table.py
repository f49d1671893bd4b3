"""TableNaiveBayes: NaiveBayes with rows in place of texts. The steps are the same.

    columns.py         a row -> tokens
    counts.py          tokens -> counts, with moments.py for the numbers
    events/table.py    counts -> a score for each class

>>> trips = [({"sky": "sun", "km": 2}, "bike"), ({"sky": "sun", "km": 4}, "bike"),
...          ({"sky": "rain", "km": 7}, "bus"), ({"sky": "sun", "km": 9}, "bus")]
>>> TableNaiveBayes().train(trips).classify({"sky": "rain", "km": 3})
'bike'
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import cast

from naivebayes.checks.documents import Pairs, listed_names
from naivebayes.classifier import NaiveBayes, model_from
from naivebayes.counts import Label
from naivebayes.events.table import Table
from naivebayes.explain import Explanation
from naivebayes.explain.columns import column_tables
from naivebayes.moments import Moments, pooled
from naivebayes.priors import Priors
from naivebayes.settings import Tokens
from naivebayes.smoothing.method import Smoothing
from naivebayes.tables.columns import Columns
from naivebayes.tables.kinds import checked_kinds
from naivebayes.tables.rows import Features, Value, rows_of
from naivebayes.tables.unseen import tell_of_unseen_values
from naivebayes.tokenizer import Tokenize


class TableNaiveBayes(NaiveBayes):
    """A naive Bayes classifier for rows. A row is a dict from a column's name to its value.

    `fit` and `predict` also take a pandas DataFrame, a NumPy array or a list of lists.

    smoothing  for the categories and the texts; Laplace() if none is given
    kinds      column -> "category", "number" or "text", or a list of the category's values
    priors     "uniform", or label -> weight, in place of the classes' shares of the rows
    tokenizer  for the columns of text; Tokenizer("en") if none is given
    ddof       a variance is divided by n - ddof: 1 as in most books, or 0 as in scikit-learn
    ignore     the columns to leave out
    """

    def __init__(
        self,
        smoothing: Smoothing | None = None,
        kinds: Mapping[str, str | Iterable[Value]] | None = None,
        priors: Priors = None,
        tokenizer: Tokenize | None = None,
        ddof: int = 1,
        ignore: Iterable[str] | None = None,
    ) -> None:
        super().__init__(smoothing=smoothing, tokenizer=tokenizer, priors=priors)
        columns = Columns(checked_kinds(kinds), listed_names("ignore", ignore) or ())
        self._settings = replace(self._settings, event_model="table", columns=columns, ddof=ddof)

    def train(self, pairs: Pairs) -> "TableNaiveBayes":
        """Add (row, label) pairs to the counts. If one of them fails, none is added."""
        settings, rows = self._settings.for_rows(pairs, self.labels)  # this decides the kinds
        if not self.labels:
            settings = settings.remembering(pairs)
        counts = self._counts.copy()
        for c in counts.classes.values():  # a column that was only 0 and 1 may be numbers now
            for name in [name for name in c.values if settings.columns.kinds[name] == "number"]:
                tally = c.values.pop(name).items()
                c.numbers[name] = pooled(Moments(n, term in ("1", "True")) for term, n in tally)
        tokens = settings.tokens_of_rows(row for row, _ in rows)
        tokenized = zip(tokens, (label for _, label in rows), strict=True)
        vars(self).update(vars(model_from(settings, counts).train(tokenized)))
        return self

    # The other calls are those of NaiveBayes, with `row` in place of `text`.

    def classify(self, row: Features) -> Label:
        return super().classify(self._prepared(row))

    def log_scores(self, row: Features) -> dict[Label, float]:
        return super().log_scores(self._prepared(row))

    def probabilities(self, row: Features) -> dict[Label, float]:
        return super().probabilities(self._prepared(row))

    def explain(self, row: Features, top: int | None = None) -> Explanation:
        return super().explain(self._prepared(row), top)

    def _prepared(self, row: Features) -> Tokens:
        """The row's tokens, after a warning about any value that training never saw."""
        if isinstance(row, Tokens):
            return row
        self._event_model()  # this refuses a model that is not trained
        tokens = Tokens(self._settings.tokens(row))
        tell_of_unseen_values(self._settings.columns, [tokens])
        return tokens

    def fit(self, rows: Iterable[Features], labels: Iterable[Label]) -> "TableNaiveBayes":
        return super().fit(rows_of(rows), labels)

    def predict(
        self, rows: Iterable[Features], min_probability: float | None = None
    ) -> list[Label]:
        rows = rows_of(rows, self._settings.columns.names)
        self._event_model()  # this refuses a model that is not trained
        return super().predict(self._settings.prepared(rows), min_probability)

    def known_terms(self, row: Features) -> list[str]:
        """The row's values that count, such as "sky=rain". The others are left out."""
        table, tokens = cast(Table, self._event_model()), dict.fromkeys(self._settings.tokens(row))
        return [f"{name}={value}" for name, value in tokens if table.knows(name, value)]

    @property
    def kinds(self) -> dict[str, str]:
        """Column -> its kind."""
        return dict(self._settings.columns.features)

    def __repr__(self) -> str:
        columns = self._settings.columns
        return (
            f"TableNaiveBayes({self.smoothing!r}, kinds={columns.named!r}, priors={self.priors!r}, "
            f"tokenizer={self.tokenizer!r}, ddof={self._settings.ddof}, ignore={[*columns.ignore]})"
        )

    def __str__(self) -> str:
        """The tables that you would make by hand."""
        if len(self.labels) < 2:
            return repr(self)
        return column_tables(cast(Table, self._event_model()), self._settings, self._sizes())
