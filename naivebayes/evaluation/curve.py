"""The precision-recall curve: what each threshold on P(label) would catch, and at what cost.

Call a document `label` whenever P(label) >= threshold. A higher threshold calls fewer, so recall
falls; and those that it calls are the surer ones, so precision tends to rise.
"""

import math
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from naivebayes.checks.documents import Pairs, checked, place_of, plain_label
from naivebayes.classifier import NaiveBayes
from naivebayes.counts import Label
from naivebayes.errors import NaiveBayesError
from naivebayes.evaluation.metrics import respeller_for
from naivebayes.evaluation.plot import line_plot
from naivebayes.support.svg import Svg
from naivebayes.support.tables import html_table, printable, text_table


class Point(NamedTuple):
    threshold: float
    precision: float
    recall: float


@dataclass(frozen=True, repr=False)
class Curve:
    """Prints as a table of the thresholds worth choosing. A notebook shows the plot too."""

    label: Label
    points: list[Point]  # one for each probability that occurred, the lowest first

    def to_svg(self) -> Svg:
        curve = [(100 * point.recall, 100 * point.precision) for point in reversed(self.points)]
        return line_plot({str(self.label): curve}, "Recall (%)", "Precision (%)")

    def __repr__(self) -> str:
        return "\n\n".join([text_table(self._rows(), "lr"), printable(self._note())])

    def _repr_html_(self) -> str:
        return html_table(self._rows(), "lr", [self._note()]) + self.to_svg()

    def _note(self) -> str:
        rule = f"A document is called {self.label} if P({self.label}) >= threshold."
        return f"{rule} Only the best thresholds are listed."

    def _rows(self) -> list[list[str]]:
        rows: dict[float, list[str]] = {}  # recall -> its row
        best = below = 0.0
        for threshold, precision, recall in self.points:
            if precision > best:
                best = precision
                rows[recall] = [
                    fewest_digits(below, threshold),
                    f"{precision:.3f}",
                    f"{recall:.3f}",
                ]
            below = threshold
        return [["threshold", "precision", "recall"], *rows.values()]


def precision_recall(model: NaiveBayes, pairs: Pairs, label: Label) -> Curve:
    """Choose a threshold on other documents than those that you then test it on."""
    respell = respeller_for(model)
    label = model.labels[place_of(respell(plain_label(label)), model.labels)]
    answers = [
        (model.probabilities(text)[label], respell(true) == label)
        for text, true in checked(pairs, model.tokenizer)
    ]
    truly = sum(hit for _, hit in answers)
    if not truly:
        raise NaiveBayesError(f"no document is truly {label!r}, so there is no recall; give some")
    points, called, right = [], 0, 0
    for threshold, group in groupby(sorted(answers, reverse=True), key=lambda answer: answer[0]):
        for _, hit in group:
            called, right = called + 1, right + hit
        points.append(Point(threshold, right / called, right / truly))
    return Curve(label, points[::-1])


def fewest_digits(below: float, threshold: float) -> str:
    """A short number that calls the same documents. Plain rounding would make many of them 1.

    >>> fewest_digits(0.99991, 0.999987654)
    '0.99998'
    """
    for digits in range(2, 16):
        rounded = math.floor(threshold * 10**digits) / 10**digits
        if below < rounded <= threshold:
            return str(rounded)
    return str(threshold)
