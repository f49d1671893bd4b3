"""Probabilities that can be believed: of the answers given at 80%, about 80% are right.

Naive Bayes counts each word as fresh evidence, though words come together. So the longer a document
is, the surer it grows. Calibration shrinks the scores, and keeps their order:

    P(c|d) is proportional to exp(s score(c) / n)

n is the number of the document's known terms as the event model counts them, at least 1. The one
number s is chosen for the least log loss, the sum of -ln P(true label|d), on documents that the
model never saw. That is temperature scaling (Guo, Pleiss, Sun & Weinberger, 2017), with n added.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

from naivebayes.classifier import NaiveBayes
from naivebayes.errors import NaiveBayesError
from naivebayes.evaluation.metrics import respeller_for
from naivebayes.scores import Row, evidence_count, posteriors, winner
from naivebayes.support.checks import Pairs, checked, tokenize

FEWEST = 20  # documents

Example = tuple[Row, int]  # a document's scores, each divided by n; and its true label's place


def calibrate(model: NaiveBayes, pairs: Pairs) -> NaiveBayes:
    """A new model with the same labels and scores. Give pairs that it was not trained on."""
    respell, scorer, examples = respeller_for(model), model._scorer(), []
    for text, label in checked(pairs, model.tokenizer):
        tokens, true = tokenize(text, model.tokenizer), model._place(respell(label))
        n = evidence_count(tokens, scorer.vocabulary, scorer.counts_once)
        examples.append(([score / n for score in scorer.log_scores(tokens)], true))
    check_examples(examples)
    copy = model._counts.within(set(model._counts.vocabulary))
    return NaiveBayes._made_of(replace(model._settings, calibration=best_s(examples)), copy)


def best_s(examples: Sequence[Example]) -> float:
    """The loss is convex in s, so its slope crosses zero once. Find that place by halving."""
    low, high = 0.0, 1.0
    while slope(high, examples) < 0:
        low, high = high, 2 * high
    while high - low > high / 10**6:
        middle = (low + high) / 2
        low, high = (middle, high) if slope(middle, examples) < 0 else (low, middle)
    return high


def slope(s: float, examples: Sequence[Example]) -> float:
    """d loss / d s: for each document, the expected score minus the true label's."""
    return math.fsum(
        P * (score - scores[true])
        for scores, true in examples
        for P, score in zip(posteriors(scores, s), scores, strict=True)
    )


def check_examples(examples: Sequence[Example]) -> None:
    """Refuse documents on which no s above 0 is best."""
    more = "hold out more documents (train --calibrate holds out a fifth of its corpus)"
    if len(examples) < FEWEST:
        raise NaiveBayesError(f"calibrating takes {FEWEST} documents, not {len(examples)}; {more}")
    if any(-math.inf in scores for scores, _ in examples):
        raise NaiveBayesError("a probability of 0 cannot be calibrated; smooth the counts")
    if all(
        posteriors(scores)[true] == posteriors(scores)[winner(scores)] for scores, true in examples
    ):
        raise NaiveBayesError(
            f"no wrong class ever leads, so no mistake shows what to doubt; {more}"
        )
    if slope(0, examples) >= 0:
        raise NaiveBayesError("the model does no better than chance on these documents; train more")
