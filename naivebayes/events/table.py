"""The table model: each column of a row is one piece of evidence, with a distribution of its own.

    score(c) = ln P(c) + the sum, over the row's columns, of ln P(value|c)

P(value|c) is in kinds/category.py, kinds/number.py and kinds/text.py. A missing value is left out
of the counts, and out of the sum.

    >>> from naivebayes import TableNaiveBayes
    >>> model = TableNaiveBayes().train([({"sky": "sun"}, "bike"), ({"sky": "rain"}, "bus")])
    >>> round(model.probabilities({"sky": "sun"})["bike"], 9) == round((1 + 1) / (1 + 2), 9)
    True
"""

from naivebayes.counts import Counts
from naivebayes.errors import NaiveBayesError
from naivebayes.events.kinds.category import Category
from naivebayes.events.kinds.number import Number
from naivebayes.events.kinds.text import Text
from naivebayes.moments import Moments
from naivebayes.scores import Row
from naivebayes.smoothing.method import Smoothing
from naivebayes.tables.columns import Columns
from naivebayes.tables.rows import Value


class Table:
    """Each column is a category, a number or a text."""

    def __init__(
        self, counts: Counts, smoothing: Smoothing, log_priors: Row, columns: Columns, ddof: int
    ) -> None:
        self.labels, self.log_priors = sorted(counts.classes), log_priors
        self.columns: dict[str, Category | Number] = {}  # those with at least two different values
        classes = sorted(counts.classes.items())
        for name, kind in columns.features.items():
            if kind == "number":
                number = Number({c: each.numbers.get(name, Moments()) for c, each in classes}, ddof)
                if any(normal.sd < 1e-150 for normal in number.normals.values()):
                    raise NaiveBayesError(f"{name!r} is too small to square; scale its numbers up")
                if number.normals:
                    self.columns[name] = number
            else:
                tallies = {c: each.values.get(name, {}) for c, each in classes}
                if len(set(declared := columns.declared(name)).union(*tallies.values())) > 1:
                    column = Text if kind == "text" else Category
                    self.columns[name] = column(tallies, smoothing, declared)

    def log_scores(self, tokens: list[Value]) -> Row:
        rows = [self.columns[name].log_scores(v) for name, v in tokens if name in self.columns]
        return [sum(summands) for summands in zip(self.log_priors, *rows, strict=True)]

    def knows(self, name: str, value: Value) -> bool:
        """Whether the value counts. Any number does."""
        column = self.columns.get(name)
        return column is not None and (isinstance(column, Number) or value in column.vocabulary)
