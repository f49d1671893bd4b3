"""The complement model: choose the class whose rivals explain the document worst.

Each estimate then rests on the documents of all the other classes, which steadies it when one class
is small. Rennie, Shih, Teevan & Karger (2003), "Tackling the Poor Assumptions of Naive Bayes Text
Classifiers".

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
from collections.abc import Iterable, Sequence

from naivebayes.counts import ClassCounts, Collection, TermCounts, total
from naivebayes.errors import NaiveBayesError
from naivebayes.events.event_model import EventModel
from naivebayes.events.multinomial import bag_of_words
from naivebayes.scores import Row
from naivebayes.smoothing.method import Smoothing, needs_documents


class Complement(EventModel):
    """Counts the tokens of all the other classes. Rennie et al. (2003)."""

    formula = "P is P(w|not c), and a term adds -count x ln P. The result is no true probability"

    def count(self, classes: Sequence[ClassCounts], collection: Collection) -> list[TermCounts]:
        own_counts = [bag_of_words(c.occurrences, [], collection) for c in classes]
        complements = []
        for own in own_counts:
            rest = {t: r_D - own.r(t) for t, r_D in collection.seen.items() if r_D > own.r(t)}
            complements.append(TermCounts(rest, total(rest), own.K, collection))
        return complements

    def events(self, tokens: Iterable[str]) -> Iterable[str]:
        return tokens

    def evidence(self, estimates: Sequence[float]) -> Row:
        if 0 in estimates:
            raise NaiveBayesError(
                "a term of probability 0 would give the complement model an infinite score; "
                "smooth the counts, as with Laplace(alpha=1)"
            )
        return tuple(-math.log(P) for P in estimates)

    def log_priors(self) -> Row:
        return (0.0,) * len(self.labels)

    @staticmethod
    def check_method(smoothing: Smoothing) -> None:
        if needs_documents(smoothing):
            raise NaiveBayesError(
                f"{type(smoothing).__name__} learns from the documents of one class, and the "
                "complement model pools those of many; use it with multinomial or binary"
            )
