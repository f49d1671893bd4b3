"""The complement model: choose the class c for which the other classes fit the document worst.

Each estimate then rests on the documents of all the other classes, so it is less noisy when one
class is small. Rennie, Shih, Teevan & Karger (2003), "Tackling the Poor Assumptions of Naive Bayes
Text Classifiers".

    score(c) = - the sum, over the document's tokens w, of ln P(w|not c)

r and T count the tokens of every class but c, and K is the size of the vocabulary.

    >>> from naivebayes import NaiveBayes
    >>> model = NaiveBayes("complement").train([("tea", "A"), ("tea rain", "B"), ("sun", "C")])
    >>> model.log_scores("tea")["A"] == -math.log((1 + 1) / (3 + 3))
    True

The scores rank the classes, but are not ln P(c) + ln P(d|c). So `probabilities` only rescales them
to sum to one, and `term_probability` gives P(w|not c). As in scikit-learn's ComplementNB there is
no prior, and none of the paper's further steps: TF-IDF, and normalizing lengths and weights.
"""

import math

from naivebayes.counts import Counts, Tally, subtracted, sum_of_counts
from naivebayes.errors import NaiveBayesError
from naivebayes.events.estimates import estimate, with_methods
from naivebayes.events.shortcut import Rows
from naivebayes.scores import Row
from naivebayes.smoothing.method import Smoothing
from naivebayes.smoothing.symbols import Collection, TermCounts
from naivebayes.support.contents import contents


class Complement:
    """Counts the tokens of all the other classes. Rennie et al. (2003)."""

    formula = "P is P(w|not c), and a term adds -count x ln P. The result is no true probability"
    counts_once = False
    has_prior = False
    if_absent = None  # a term that the document lacks adds nothing

    def __init__(self, counts: Counts, smoothing: Smoothing, log_priors: Row) -> None:
        self.labels = sorted(counts.classes)
        self.vocabulary = counts.vocabulary
        collection = Collection(self.vocabulary)
        K = len(self.vocabulary)
        own = {
            label: collection.add_class(c.occurrences, c.tokens, K)
            for label, c in sorted(counts.classes.items())
        }
        everywhere = collection.every_sum()
        others = {label: complement_of(c, everywhere) for label, c in own.items()}
        self.classes = with_methods(others, smoothing)
        self.minus_ln_P = Rows(self.vocabulary, self.classes, self.if_present)
        self.log_priors: Row = [0.0] * len(log_priors)  # no prior

    def textbook_scores(self, tokens: list[str]) -> Row:
        """The sum at the top of this file: each known token adds -ln P(w|not c)."""
        known = [w for w in tokens if w in self.vocabulary]
        return [sum(self.if_present(estimate(w, c)) for w in known) for c in self.classes]

    def log_scores(self, tokens: list[str]) -> Row:
        """The same sum, by shortcut.py."""
        return self.minus_ln_P.scores(self.log_priors, tokens)

    @staticmethod
    def if_present(P: float) -> float:
        """What a term adds to the score, each time that it occurs. P is P(w|not c)."""
        if P == 0:
            raise NaiveBayesError(
                "a term of probability 0 would give the complement model an infinite score; "
                "smooth the counts, as with Laplace(alpha=1)"
            )
        return -math.log(P)

    def __repr__(self) -> str:
        return contents(self)


def complement_of(own: TermCounts, everywhere: Tally) -> TermCounts:
    """The counts of all the other classes: those of the whole collection, less the class's own."""
    rest = subtracted(everywhere, own.seen)
    T = sum_of_counts(T for seen, T in own.collection.classes if seen is not own.seen)
    return TermCounts(rest, T, own.K, own.collection)
