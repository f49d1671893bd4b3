"""Testing a model on documents that it never saw: on a test set, or by cross-validation."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from itertools import chain
from statistics import fmean
from typing import NamedTuple

from naivebayes.checks.documents import Pairs
from naivebayes.checks.labels import Spellings
from naivebayes.checks.language import check_language
from naivebayes.checks.tokens import rereadable
from naivebayes.classifier import NaiveBayes, settings_of
from naivebayes.corpus import Corpus
from naivebayes.counts import Label
from naivebayes.errors import NaiveBayesError, check_whole, warn
from naivebayes.evaluation.metrics import tally
from naivebayes.evaluation.scores import Mistake, Scores
from naivebayes.evaluation.splits import Split, planned_splits
from naivebayes.evaluation.trial import Trial, in_order, marks_of, tokenize_all
from naivebayes.scores import Impossible
from naivebayes.support.fingerprint import fingerprint
from naivebayes.support.parallel import run_all
from naivebayes.tokenizer import Text

Pair = tuple[Text, Label]


class Answer(NamedTuple):
    label: Label
    predicted: Label
    text: Text = None  # the last three fields are filled in only for a mistake
    probability: float = 0
    lead: float = 0  # in score, over the next class


def evaluate(model: NaiveBayes, corpus: Pairs) -> Scores:
    """Classify each (text, label) pair that the model was not trained on, and score the answers."""
    new, learnt = new_and_learnt(model, corpus)
    if unknown := sorted({label for _, label in new} - set(model.labels), key=str):
        warn(f"the model knows the classes {model.labels}, so it is always wrong on {unknown}")
    scores = scored(
        [answer(model, text, label, text) for text, label in new], settings_of(model).unit
    )
    right = len(new) - len(scores.mistakes)
    right += sum(answer(model, text, label, text).predicted == label for text, label in learnt)
    return replace(scores, left_out=len(learnt), _accuracy_with_them=right / len(new + learnt))


def new_and_learnt(model: NaiveBayes, pairs: Pairs) -> tuple[list[Pair], list[Pair]]:
    """The pairs that can test the model, and those whose text it has learnt under any label."""
    settings, new, learnt = settings_of(model), list[Pair](), list[Pair]()
    respell = Spellings(model.labels).respell  # a file spells 1 as "1", and ham perhaps as Ham
    marks = set[str]().union(*(counts.fingerprints for counts in model.counts.values()))
    for text, label in settings.checked(pairs):
        text = rereadable(text)
        known = isinstance(text, str) and fingerprint(text) in marks
        (learnt if known else new).append((text, respell(label)))
    if learnt and not new:
        right = fmean(answer(model, text, c, text).predicted == c for text, c in learnt)
        raise NaiveBayesError(
            "the model was trained on all of these documents, so they cannot test it. Its "
            f"training accuracy on them is {right:.2%}. For a test accuracy, give new "
            "documents, or cross-validate with `evaluate --folds 10` (in Python, cross_validate)"
        )
    if not new:
        raise NaiveBayesError(
            f"there are no {settings.unit}s to test the model on; give at least one"
        )
    answers = isinstance(pairs, Corpus) and pairs.report.labels_are_answers
    if answers and all(answer(model, text, c, text).predicted == c for text, c in new):
        raise NaiveBayesError(
            "`classify` wrote these labels, and each is still the model's own answer, so they "
            "cannot test it. Give the --label-column that has the true labels; if you have "
            "checked the answers, give --label-column label"
        )
    check_language((text for text, _ in new), model.tokenizer)
    return new, learnt


def cross_validate(
    model: NaiveBayes, pairs: Pairs, folds: int = 10, seed: int = 0, *, progress: bool = False
) -> Scores:
    """Classify each pair once, by a model with these settings that was trained on the other folds.

    The model's own counts and calibration are not used, so it may be untrained.
    """
    check_whole("folds", folds, 2)
    settings, ordered = in_order(pairs, settings_of(model))
    documents = tokenize_all(ordered, settings)

    def answers_for(split: Split) -> list[Answer]:
        fresh = replace(settings, smoothing=copy(settings.smoothing), calibration=None)
        fold_model = Trial(documents, split, [fresh]).model(fresh)
        return [answer(fold_model, *documents[i], ordered[i][0]) for i in split.test]

    labels = [label for _, label in ordered]
    splits = [
        split
        for _, split in planned_splits(labels, marks_of(ordered, settings), None, None, folds, seed)
    ]
    if small := {label: n for label, n in Counter(labels).items() if n < folds}:
        warn(f"these classes are too small for every fold, so their scores are rough: {small}")
    by_fold = run_all(answers_for, splits, 1, progress)
    accuracies = [fmean(a.predicted == a.label for a in answers) for answers in by_fold]
    return replace(scored(list(chain(*by_fold)), settings.unit), fold_accuracies=accuracies)


def answer(model: NaiveBayes, document: Text, label: Label, text: Text) -> Answer:
    """The model reads `document`, which is the text or its tokens."""
    try:
        predicted = model.classify(document)
    except Impossible:
        return Answer(label, None, text)
    if predicted == label:
        return Answer(label, predicted)
    probability = model.probabilities(document)[predicted]
    if probability < 1:
        return Answer(label, predicted, text, probability)
    # On long texts many probabilities round to 1. The lead says which of those is surest.
    *_, second, first = sorted(model.log_scores(document).values())
    return Answer(label, predicted, text, probability, first - second)


def scored(answers: Sequence[Answer], unit: str) -> Scores:
    wrong = [a for a in answers if a.predicted != a.label]
    wrong.sort(key=lambda a: (a.probability, a.lead), reverse=True)
    scores = tally([a.label for a in answers], [a.predicted for a in answers])
    mistakes = [Mistake(a.text, a.label, a.predicted, a.probability) for a in wrong]
    return replace(scores, mistakes=mistakes, _unit=unit)
