"""The work that `compare` does on one split. It may be done in another process."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from naivebayes.checks.pairs import Pairs
from naivebayes.counts import Label, Needs
from naivebayes.evaluation.comparison.entrants import Entrant
from naivebayes.evaluation.metrics import METRICS, accuracy
from naivebayes.evaluation.splits import Split
from naivebayes.evaluation.trial import (
    Counting,
    Trial,
    count,
)
from naivebayes.evaluation.tuning import try_candidates
from naivebayes.evaluation.two_way import Measured, measured
from naivebayes.model.settings import Settings, Tokenized
from naivebayes.smoothing.method import describe
from naivebayes.support.python_file import blaming_python_files
from naivebayes.vocabulary import common_terms


@dataclass
class Family:
    """The methods that share their terms, and the corpus as they see it."""

    documents: Tokenized
    corpus_terms: set[str] | None  # with vocabulary="corpus", the terms that pass min_df there
    entrants: dict[str, Entrant]

    def settings(self) -> Settings:
        """Those of its first method."""
        return next(iter(self.entrants.values())).settings

    @cached_property
    def counting(self) -> Counting:
        """It is made when the first split needs it, and so once in each process."""
        models = [model for each in self.entrants.values() for model in each.candidates()]
        return Counting(self.documents, models)


def families(entrants: Mapping[str, Entrant], pairs: Pairs, vocabulary: str) -> list[Family]:
    """The corpus is tokenized once for each way of tokenizing."""
    found: list[Family] = []
    for name, entrant in entrants.items():
        settings = entrant.settings
        same_tokens = [f for f in found if f.settings().tokenizing() == settings.tokenizing()]
        same_terms = [f for f in same_tokens if choose_alike(f.settings(), settings)]
        if same_terms:
            same_terms[0].entrants[name] = entrant
            continue
        documents = same_tokens[0].documents if same_tokens else settings.tokenized(pairs)
        corpus_terms = None
        if vocabulary == "corpus":
            counts = count(documents, settings, Needs(containing=True))
            corpus_terms = common_terms(counts, settings.min_df)
        found.append(Family(documents, corpus_terms, {name: entrant}))
    return found


def choose_alike(a: Settings, b: Settings) -> bool:
    return a.min_df == b.min_df and a.max_terms == b.max_terms


class Outcome(NamedTuple):
    """One method on one split."""

    accuracy: float
    measured: Measured  # by the metric
    impossible: int  # test documents that were impossible in every class
    tuned: str | None  # the candidate that cross-validation chose


def run_split(
    methods: Sequence[Family],
    keys_of_texts: Sequence[str | None],
    groups: Sequence[int] | None,
    metric: str,
    split: Split,
) -> dict[str, Outcome]:
    """`groups` are those of the two-way test, if that test is to be made."""
    training_keys = [keys_of_texts[i] for i in split.train]
    test_groups = [groups[i] for i in split.test] if groups else []
    g = max(groups) + 1 if groups else 0
    outcomes = {}
    for family in methods:
        entrants = family.entrants
        corpus_terms = family.corpus_terms
        models = {name: entrant.candidates() for name, entrant in entrants.items()}
        every_model = list(chain(*models.values()))
        trial = Trial(family.documents, split, every_model, corpus_terms, family.counting)
        for name, candidates in models.items():
            settings = candidates[0]
            tuned = None
            with blaming_python_files():
                if len(candidates) > 1:
                    tuning = try_candidates(
                        trial.train, training_keys, candidates, metric, corpus_terms
                    )
                    settings = replace(settings, smoothing=tuning.best)
                    tuned = describe(tuning.best)
                predicted = answers_of(entrants[name], settings, trial)
            scores = measured(METRICS[metric], trial.gold, predicted, test_groups, g)
            right = accuracy(trial.gold, predicted)
            outcomes[name] = Outcome(right, scores, predicted.count(None), tuned)
    return outcomes


def answers_of(entrant: Entrant, settings: Settings, trial: Trial) -> list[Label]:
    if entrant.new_svm is None:
        return trial.predict(settings)
    svm = entrant.new_svm().train(trial.train, trial.counts.vocabulary)
    return [svm.classify(tokens) for tokens, _ in trial.test]
