"""Choose a parameter by cross-validation inside the training data.

Kilimci & Ganiz optimized beta and gamma, but do not say on which documents. Choosing on the test
documents would flatter a method, so this is never given any.
"""

from collections import Counter
from dataclasses import dataclass

from naivebayes.errors import NaiveBayesError, check_whole
from naivebayes.evaluation.splits import Split, k_fold
from naivebayes.evaluation.trial import (
    Documents,
    Terms,
    Trial,
    in_order,
    tokenize_all,
    tokenizer_for,
)
from naivebayes.smoothing.method import Smoothing
from naivebayes.spec import Spec, parse_spec
from naivebayes.support.checks import Pairs
from naivebayes.support.settings import check_terms
from naivebayes.tokenizer import Tokenize


@dataclass(frozen=True)
class Tuning:
    best: Smoothing  # of equally good candidates, the first
    accuracies: list[tuple[Smoothing, float]]  # each candidate, and its cross-validated accuracy


def tune(
    corpus: Pairs,
    method: str,
    folds: int = 5,
    seed: int = 0,
    *,
    tokenizer: Tokenize | None = None,
    min_df: int = 1,
    max_terms: int | None = None,
) -> Tuning:
    """Try the candidates of a method such as "binary/jelinek-mercer:beta=tune"."""
    spec, terms = parse_spec(method), Terms(min_df, max_terms)
    tokenizer = tokenizer_for(corpus, tokenizer)
    check_terms(tokenizer, min_df, max_terms)
    documents = tokenize_all(in_order(corpus, tokenizer), tokenizer)
    return cross_validate(documents, spec, terms, folds, seed)


def cross_validate(
    documents: Documents, spec: Spec, terms: Terms, folds: int = 5, seed: int = 0
) -> Tuning:
    splits = inner_splits(documents, folds, seed)
    right = [0] * len(spec.candidates)
    for split in splits:
        trial = Trial(documents, split, terms, spec.candidates)
        for number, candidate in enumerate(spec.candidates):
            right[number] += trial.right(spec.event_model, candidate)
    tested = sum(len(split.test) for split in splits)
    accuracies = [(c, n / tested) for c, n in zip(spec.candidates, right, strict=True)]
    return Tuning(spec.candidates[right.index(max(right))], accuracies)


def inner_splits(documents: Documents, folds: int, seed: int) -> list[Split]:
    """k-fold, except that a class's only document always stays on the training side."""
    check_whole("folds", folds, 2)
    sizes = Counter(label for _, label in documents)
    dealt = [i for i, (_, label) in enumerate(documents) if sizes[label] > 1]
    lone = [i for i, (_, label) in enumerate(documents) if sizes[label] == 1]
    if not dealt:
        raise NaiveBayesError(
            "tuning needs a class with at least 2 training documents; train on more of them"
        )
    splits = k_fold([documents[i][1] for i in dealt], min(folds, len(dealt)), seed)
    return [Split([dealt[i] for i in s.train] + lone, [dealt[i] for i in s.test]) for s in splits]
