"""NBSVM: naive Bayes says which way each term points, and an SVM learns how far to trust it.

Wang & Manning (2012), "Baselines and Bigrams". For each class, against all the other classes:

    r  = ln[(p + alpha) / sum(p + alpha)] - ln[(q + alpha) / sum(q + alpha)]
    x  = r / sqrt(n + 1) for each term of a document, and 0 for any other term
    w    minimizes |w|^2 / 2 + C * the sum, over the documents, of max(0, 1 - y w.x)^2
    w' = (1 - beta) mean|w| + beta w
    score = the sum, over the document's terms, of r w'

p and q count the documents that contain a term, inside and outside the class. n is a document's
number of terms, and y is +1 inside the class and -1 outside. w' is the trust in a term.

    >>> r = log_ratios(p=Counter(tea=2), q=Counter(rain=1), vocabulary=["tea", "rain"])
    >>> round(r["tea"], 9) == round(math.log((2.25 / 2.5) / (0.25 / 1.5)), 9)
    True
    >>> NBSVM().train([("hot tea", "A"), ("hot sun", "B"), ("tea", "A")]).classify("more tea")
    'A'

[theirs] r, the loss, C = 1, and w' with beta = 0.25. [ours] alpha = 0.25, where they have 1; the
division by length; the bias as one more term; one class against the rest; and six passes.
"""

import math
import random
from collections import Counter
from statistics import fmean

from naivebayes import NaiveBayes, NaiveBayesError, Tokenizer

ALPHA, BETA, C, PASSES = 0.25, 0.25, 1, 6
BIAS, BIAS_R = None, 3  # a term that every document has, and its r


class NBSVM:
    def __init__(self, tokenizer=None):
        self.tokenizer = Tokenizer() if tokenizer is None else tokenizer
        self.weights = {}  # label -> term -> r w'

    def train(self, pairs):
        """Unlike NaiveBayes.train, this starts afresh each time."""
        documents = [(self.terms(text), label) for text, label in pairs]
        counted = NaiveBayes("binary", tokenizer=list).train(documents)
        everywhere = Counter(term for terms, _ in documents for term in terms)
        vocabulary, self.weights = sorted(counted.vocabulary), {}
        for label in counted.labels:
            p = counted.counts[label].containing
            r = log_ratios(p, everywhere - p, vocabulary) | {BIAS: BIAS_R}
            w = svm([([*terms, BIAS], 1 if c == label else -1) for terms, c in documents], r)
            mean = fmean(abs(w[term]) for term in vocabulary)
            self.weights[label] = {t: r[t] * ((1 - BETA) * mean + BETA * w[t]) for t in vocabulary}
            self.weights[label][BIAS] = BIAS_R * BETA * w[BIAS]
        return self

    def classify(self, text):
        if not self.weights:
            raise NaiveBayesError("the model is not trained; call train with (text, label) pairs")
        terms = [*self.terms(text), BIAS]
        return max(self.weights, key=lambda c: sum(self.weights[c].get(t, 0) for t in terms))

    def terms(self, text):
        return list(dict.fromkeys(self.tokenizer(text)))  # each term once


def log_ratios(p, q, vocabulary):
    """Term -> r: above 0 if the term points towards the class, and below 0 if away from it."""
    sum_p, sum_q = (counts.total() + ALPHA * len(vocabulary) for counts in (p, q))
    return {t: math.log((p[t] + ALPHA) / sum_p / ((q[t] + ALPHA) / sum_q)) for t in vocabulary}


def svm(documents, r, passes=PASSES):
    """Term -> w, from (terms, y) pairs, by dual coordinate descent (Hsieh et al., 2008).

    w is the sum of a y x over the documents. Each step gives one document its best a >= 0.
    """
    w, a = dict.fromkeys(r, 0.0), [0.0] * len(documents)
    order, generator = list(range(len(documents))), random.Random(0)
    for _ in range(passes):
        generator.shuffle(order)
        for i in order:
            terms, y = documents[i]
            length = math.sqrt(len(terms))  # sqrt(n + 1), since the bias is among the terms
            gradient = y * sum([w[t] * r[t] for t in terms]) / length - 1 + a[i] / (2 * C)
            if gradient < 0 or a[i] > 0:  # else a is 0, and would stay 0
                x_x = sum([r[t] ** 2 for t in terms]) / len(terms)
                change = max(-gradient / (x_x + 1 / (2 * C)), -a[i])
                a[i] += change
                for t in terms:
                    w[t] += change * y * r[t] / length
    return w
