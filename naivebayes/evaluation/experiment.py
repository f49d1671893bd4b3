"""Run every method on one split. This is the unit of work that `compare` hands to a process."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from naivebayes.errors import NaiveBayesError
from naivebayes.evaluation.splits import Split
from naivebayes.evaluation.svm import LinearSVM
from naivebayes.evaluation.trial import Documents, Terms, Trial
from naivebayes.evaluation.tuning import cross_validate
from naivebayes.method_file import blaming_method_files
from naivebayes.smoothing.method import describe
from naivebayes.spec import Spec, instances, parse_spec, split_spec


class Outcome(NamedTuple):
    """One method on one split."""

    accuracy: float
    tuned: str | None = None  # the candidate that cross-validation chose


@dataclass(frozen=True)
class Experiment:
    documents: Documents
    methods: Sequence[str | Spec]  # text where possible: a process can load mine.py by its name
    terms: Terms

    def run(self, split: Split) -> list[Outcome]:
        """Each method's outcome, and last the majority class's."""
        methods = [prepare(method) for method in self.methods]
        candidates = [
            c for method in methods if isinstance(method, Spec) for c in method.candidates
        ]
        trial = Trial(self.documents, split, self.terms, candidates)
        with blaming_method_files():
            outcomes = [
                self.naive_bayes(trial, method) if isinstance(method, Spec) else svm(trial, method)
                for method in methods
            ]
        return [*outcomes, Outcome(trial.majority_right() / len(trial.test))]

    def naive_bayes(self, trial: Trial, spec: Spec) -> Outcome:
        smoothing, tuned = spec.candidates[0], None
        if len(spec.candidates) > 1:
            smoothing = cross_validate(trial.train, spec, self.terms).best
            tuned = describe(smoothing)
        return Outcome(trial.right(spec.event_model, smoothing) / len(trial.test), tuned)


def svm(trial: Trial, model: LinearSVM) -> Outcome:
    model.train(trial.train, trial.vocabulary)
    right = sum(model.classify(tokens) == label for tokens, label in trial.test)
    return Outcome(right / len(trial.test))


def prepare(method: str | Spec) -> Spec | LinearSVM:
    if isinstance(method, Spec):
        return method
    name, values = split_spec(method)
    if name != "svm":
        return parse_spec(method)
    models: list[LinearSVM] = instances(LinearSVM, values)
    if len(models) > 1:
        raise NaiveBayesError("svm is not tuned; give each of its settings as a method of its own")
    return models[0]
