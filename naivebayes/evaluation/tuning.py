"""Choose a parameter by cross-validation inside the training data.

Kilimci & Ganiz optimized beta and gamma, but do not say on which documents. Choosing on the test
documents would flatter a method, so this is never given any.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from naivebayes.counts import Label
from naivebayes.errors import NaiveBayesError, check_choice, check_whole
from naivebayes.evaluation.metrics import METRICS, accuracy
from naivebayes.evaluation.splits import Split, k_fold
from naivebayes.evaluation.trial import (
    Documents,
    Terms,
    Trial,
    in_order,
    tokenize_all,
    tokenizer_for,
)
from naivebayes.priors import Priors
from naivebayes.smoothing.method import Smoothing
from naivebayes.spec import Spec, parse_spec
from naivebayes.support.checks import Pairs
from naivebayes.support.settings import check_terms
from naivebayes.tokenizer import Tokenize


@dataclass(frozen=True)
class Tuning:
    best: Smoothing  # of equally good candidates, the first
    accuracies: list[tuple[Smoothing, float]]  # each candidate, and its cross-validated accuracy
    scores: list[tuple[Smoothing, float]]  # the same, by the metric that chose


def tune(
    corpus: Pairs,
    method: str,
    folds: int = 5,
    seed: int = 0,
    *,
    tokenizer: Tokenize | None = None,
    min_df: int = 1,
    max_terms: int | None = None,
    metric: str = "accuracy",
    priors: Priors = None,
) -> Tuning:
    """Try the candidates of a method such as "binary/jelinek-mercer:beta=tune"."""
    check_choice("metric", metric, METRICS)
    spec, terms = parse_spec(method), Terms(min_df, max_terms)
    tokenizer = tokenizer_for(corpus, tokenizer)
    check_terms(tokenizer, min_df, max_terms)
    documents = tokenize_all(in_order(corpus, tokenizer), tokenizer)
    return cross_validate(documents, spec, terms, metric, priors, folds, seed)


def cross_validate(
    documents: Documents,
    spec: Spec,
    terms: Terms,
    metric: str,
    priors: Priors,
    folds: int = 5,
    seed: int = 0,
) -> Tuning:
    """Each candidate is scored once, on its answers from all the folds together."""
    gold: list[Label] = []
    answers: list[tuple[Smoothing, list[Label]]] = [(c, []) for c in spec.candidates]
    for split in inner_splits(documents, folds, seed):
        trial = Trial(documents, split, terms, spec.candidates)
        gold += trial.gold
        for candidate, predicted in answers:
            predicted += trial.predict(spec.event_model, candidate, priors)
    accuracies = [(candidate, accuracy(gold, predicted)) for candidate, predicted in answers]
    scores = [(candidate, METRICS[metric](gold, predicted)) for candidate, predicted in answers]
    return Tuning(max(scores, key=lambda pair: pair[1])[0], accuracies, scores)


def inner_splits(documents: Sequence[tuple[object, Label]], folds: int, seed: int) -> list[Split]:
    """k-fold, except that a class's only document always stays on the training side."""
    check_whole("folds", folds, 2)
    sizes = Counter(label for _, label in documents)
    dealt = [i for i, (_, label) in enumerate(documents) if sizes[label] > 1]
    lone = [i for i, (_, label) in enumerate(documents) if sizes[label] == 1]
    if not dealt:
        raise NaiveBayesError(
            "no class has 2 training documents, so none can be held out; train on more of them"
        )
    splits = k_fold([documents[i][1] for i in dealt], min(folds, len(dealt)), seed)
    return [Split([dealt[i] for i in s.train] + lone, [dealt[i] for i in s.test]) for s in splits]
