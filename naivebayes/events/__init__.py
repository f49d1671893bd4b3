"""An event model says what r, T and K are, and adds up a document's score for each class.

Read multinomial.py, and then bernoulli.py. Two more are from related work.
Each event model is a class with these parts:

    formula         what a term adds, in words, for `explain`
    counts_once     whether a term that repeats in a document counts only once
    has_prior       whether ln P(c) is part of the score
    if_present(P)   what a term of probability P adds to the score
    if_absent(P)    the same, for a term that the document lacks; None if that adds nothing
    textbook_scores the whole sum for one document, as a book writes it
    log_scores      the same sum, faster, by shortcut.py. A test holds the two equal
"""

from typing import Any, Protocol

from naivebayes.counts import Label
from naivebayes.events.bernoulli import Bernoulli
from naivebayes.events.binary import Binary
from naivebayes.events.complement import Complement
from naivebayes.events.multinomial import Multinomial
from naivebayes.scores import Row

__all__: list[str] = []  # users choose one by name: NaiveBayes("bernoulli")

EventModel = Multinomial | Bernoulli | Binary | Complement


class Scorer(Protocol):
    """For type checkers: the part of an event model that classifying needs."""

    labels: list[Label]

    def log_scores(self, tokens: list[Any]) -> Row: ...


KILIMCI_GANIZ: dict[str, type[EventModel]] = {"multinomial": Multinomial, "bernoulli": Bernoulli}
RELATED_WORK: dict[str, type[EventModel]] = {"binary": Binary, "complement": Complement}
EVENT_MODELS = KILIMCI_GANIZ | RELATED_WORK
