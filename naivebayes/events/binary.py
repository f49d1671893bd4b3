"""The binary model: the multinomial model, with each term counted once in each document.

A word that occurs once tends to recur, so its second occurrence says less than its first. Unlike
the Bernoulli model, this model ignores the terms that a document lacks. Kilimci & Ganiz cite it
from Schneider (2004) and from Metsis, Androutsopoulos & Paliouras (2006), but do not test it.

    score(c) = ln P(c) + the sum, over the terms present, of ln P(w|c)

r is the number of the class's documents that contain a term, T the sum of all the r, and
K the size of the vocabulary.

    >>> from naivebayes import NaiveBayes
    >>> model = NaiveBayes("binary").train([("tea tea milk", "A"), ("rain", "B")])
    >>> model.term_probability("tea", "A") == (1 + 1) / (2 + 3)
    True
"""

from naivebayes.counts import ClassCounts
from naivebayes.events.multinomial import Multinomial
from naivebayes.scores import Row
from naivebayes.smoothing.symbols import Collection, TermCounts


class Binary(Multinomial):
    """Multinomial, with each term counted once per document. Schneider (2004)."""

    formula = "a term adds ln P, once"
    counts_once = True

    def symbols(self, counts: ClassCounts, collection: Collection) -> TermCounts:
        seen = counts.containing  # term -> r
        T = counts.presences
        K = len(self.vocabulary)
        kept = [dict.fromkeys(document, 1) for document in counts.kept]
        return collection.add_class(seen, T, K, kept)

    def textbook_scores(self, tokens: list[str]) -> Row:
        return super().textbook_scores(present(tokens))

    def log_scores(self, tokens: list[str]) -> Row:
        return super().log_scores(present(tokens))


def present(tokens: list[str]) -> list[str]:
    """Each term once, in order. This makes every x_w of Wong & Liu's Eq. 1 at most 1."""
    return list(dict.fromkeys(tokens))
