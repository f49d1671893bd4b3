"""A column of categories: each row makes one draw from the column's values.

    P(value|c) = (r + alpha) / (T + alpha K)        under Laplace smoothing

r is the number of the class's rows with that value, T the number of its rows that have any value in
this column, and K the number of the column's different values. So each column has its own T and K.

    >>> from naivebayes.smoothing import Laplace
    >>> sky = Category({"bike": {"sun": 3, "cloud": 1}, "bus": {"rain": 2}}, Laplace())
    >>> sky.log_scores("sun") == (ln((3 + 1) / (4 + 3)), ln((0 + 1) / (2 + 3)))
    True

A value that no class has seen adds nothing, like an unknown word, unless it was `declared`. With
two values, such as yes and no, this is the Bernoulli model.
"""

from collections.abc import Iterable, Mapping

from naivebayes.counts import Label, Tally
from naivebayes.events.estimates import with_methods
from naivebayes.events.shortcut import Rows
from naivebayes.scores import Row, ln
from naivebayes.smoothing.method import Smoothing
from naivebayes.smoothing.symbols import Collection


class Category:
    formula = ""  # the smoothing method's says it all

    def __init__(
        self, tallies: Mapping[Label, Tally], smoothing: Smoothing, declared: Iterable[str] = ()
    ) -> None:
        self.vocabulary = set(declared).union(*tallies.values())
        collection = Collection(self.vocabulary)
        K = len(self.vocabulary)
        classes = {}
        for label, r in tallies.items():
            classes[label] = collection.add_class(r, sum(r.values()), K)
        self.classes = with_methods(classes, smoothing)
        self.ln_P = Rows(self.vocabulary, self.classes, ln)  # value -> ln P(value|c) for each class

    def log_scores(self, value: str) -> Row:
        return self.ln_P[value]
