"""The multinomial model: a document is a series of draws from its class's bag of words.

Kilimci & Ganiz, Eq. 2 and 8; Wong & Liu, Eq. 1.

    score(c) = ln P(c) + the sum, over the document's tokens w, of ln P(w|c)

r is the number of times that a term occurs in the class, T the class's number of tokens, and
K the size of the vocabulary: each draw has K possible outcomes.

    >>> from naivebayes import NaiveBayes
    >>> model = NaiveBayes("multinomial").train([("tea tea milk", "A"), ("rain", "B")])
    >>> model.term_probability("tea", "A") == (2 + 1) / (3 + 3)
    True

The number of ways to order the words is the same for every class, and is left out.
"""

from collections.abc import Iterable, Mapping, Sequence

from naivebayes.counts import ClassCounts, Collection, TermCounts, total, within
from naivebayes.events.event_model import EventModel


class Multinomial(EventModel):
    """Counts every occurrence of a term. Kilimci & Ganiz, Eq. 2-3 and 8."""

    def count(self, classes: Sequence[ClassCounts], collection: Collection) -> list[TermCounts]:
        return [bag_of_words(c.occurrences, c.kept, collection) for c in classes]

    def events(self, tokens: Iterable[str]) -> Iterable[str]:
        return tokens


def bag_of_words(
    tally: Mapping[str, float], documents: Sequence[Mapping[str, float]], collection: Collection
) -> TermCounts:
    """A class whose total, T, is the sum of its counts (Eq. 8). It joins the collection."""
    seen = within(collection.vocabulary, tally)
    counts = collection.add_class(seen, T=total(seen), K=len(collection.vocabulary))
    counts.documents = [within(collection.vocabulary, document) for document in documents]
    return counts
