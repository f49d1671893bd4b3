"""The binary model: the multinomial model, with each term counted once in each document.

Words come in bursts, so a word's second occurrence says much less than its first. Unlike the
Bernoulli model, this one takes no notice of the terms that a document lacks. Kilimci & Ganiz cite
it from Schneider (2004) and from Metsis, Androutsopoulos & Paliouras (2006), but do not test it.

r is the number of the class's documents that contain a term, T the sum of all the r, and
K the size of the vocabulary.

    >>> from naivebayes import NaiveBayes
    >>> model = NaiveBayes("binary").train([("tea tea milk", "A"), ("rain", "B")])
    >>> model.term_probability("tea", "A") == (1 + 1) / (2 + 3)
    True
"""

from collections.abc import Iterable, Sequence

from naivebayes.counts import ClassCounts, Collection, TermCounts
from naivebayes.events.event_model import EventModel
from naivebayes.events.multinomial import bag_of_words


class Binary(EventModel):
    """Multinomial, with each term counted once per document. Schneider (2004)."""

    tally = "containing"
    formula = "a term adds ln P, once"

    def count(self, classes: Sequence[ClassCounts], collection: Collection) -> list[TermCounts]:
        return [
            bag_of_words(c.containing, [dict.fromkeys(d, 1) for d in c.kept], collection)
            for c in classes
        ]

    def events(self, tokens: Iterable[str]) -> Iterable[str]:
        return dict.fromkeys(tokens)  # each term once, in order
