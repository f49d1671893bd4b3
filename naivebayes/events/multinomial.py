"""The multinomial model: a document is a series of draws from its class's bag of words.

Wong & Liu, Eq. 1; Kilimci & Ganiz, Eq. 2 and 8.

    score(c) = ln P(c) + the sum, over the document's terms w, of x_w ln P(w|c)

x_w is the number of times that w occurs in the document. For the smoothing method, r is the number
of times that it occurs in the class, T the class's number of tokens, and K the size of the
vocabulary: each draw has K possible outcomes.

    >>> from naivebayes import NaiveBayes
    >>> model = NaiveBayes("multinomial").train([("tea tea milk", "A"), ("rain", "B")])
    >>> model.term_probability("tea", "A") == (2 + 1) / (3 + 3)
    True

The number of ways to order the words is the same for every class, and is left out.
"""

from naivebayes.counts import ClassCounts, Counts
from naivebayes.events.estimates import estimate, with_methods
from naivebayes.events.shortcut import Rows
from naivebayes.scores import Row, ln
from naivebayes.smoothing.method import Smoothing
from naivebayes.smoothing.symbols import Collection, TermCounts
from naivebayes.support.contents import contents


class Multinomial:
    """Counts every occurrence of a term. Kilimci & Ganiz, Eq. 2-3 and 8."""

    # `explain` and the settings read these four: see __init__.py.
    formula = "a term adds count x ln P"
    counts_once = False
    has_prior = True
    if_absent = None  # a term that the document lacks adds nothing

    def __init__(self, counts: Counts, smoothing: Smoothing, log_priors: Row) -> None:
        self.labels = sorted(counts.classes)
        self.vocabulary = counts.vocabulary
        self.log_priors = log_priors
        collection = Collection(self.vocabulary)
        symbols = {label: self.symbols(counts.classes[label], collection) for label in self.labels}
        self.classes = with_methods(symbols, smoothing)
        self.ln_P = Rows(self.vocabulary, self.classes, ln)  # term -> ln P(term|c) for each class

    def symbols(self, counts: ClassCounts, collection: Collection) -> TermCounts:
        """One class, as the smoothing formula will read it: with r(term), T and K."""
        seen = counts.occurrences  # term -> r
        T = counts.tokens  # Kilimci & Ganiz, Eq. 8
        K = len(self.vocabulary)
        return collection.add_class(seen, T, K, counts.kept)

    def textbook_scores(self, tokens: list[str]) -> Row:
        """Wong & Liu, Eq. 1. A term that occurs x_w times adds its ln P(w|c) x_w times."""
        scores = []
        for c, score in zip(self.classes, self.log_priors, strict=True):
            for w in tokens:
                if w in self.vocabulary:  # an unknown term is skipped
                    score += ln(estimate(w, c))
            scores.append(score)
        return scores

    def log_scores(self, tokens: list[str]) -> Row:
        """The same sum, which the classifier calls. It keeps each ln P(w|c): see shortcut.py."""
        return self.ln_P.scores(self.log_priors, tokens)

    @staticmethod
    def if_present(P: float) -> float:
        """What a term of probability P adds to the score, each time. `explain` asks this."""
        return ln(P)

    def __repr__(self) -> str:
        return contents(self)
