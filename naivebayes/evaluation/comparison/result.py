"""One method's scores at one training size, and whether they are worse than the best method's."""

import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from naivebayes.evaluation.t_test import NoVariance, TTest

LEVEL = 0.05  # the paper's significance level
TESTS = {
    "two-way": "two-way t-test",
    "paired": "Student's paired t-test",
    "corrected": "paired t-test with Nadeau & Bengio's correction",
}


@dataclass(frozen=True)
class Result:
    """One method at one training size."""

    method: str
    train_size: float
    accuracies: list[float]  # one for each split, in the same order for every method
    scores: list[float]  # the same, by the comparison's metric
    tuned: list[str]  # what cross-validation chose on each split, if it was asked to
    verdict: str = "untested"  # or "best", "not significantly worse" or "worse"
    p: float | None = None  # against the best method at this size
    impossible: int = 0  # test documents, of all the splits, that were impossible in every class
    t_test: TTest | None = None  # of the best method's scores less this method's

    @property
    def mean(self) -> float:
        return statistics.fmean(self.scores)

    @property
    def sd(self) -> float | None:
        """The sample standard deviation; None for a single split."""
        return statistics.stdev(self.scores) if len(self.scores) > 1 else None


def judged(results: Sequence[Result], test: Callable[[Result, Result], TTest]) -> list[Result]:
    """The results of one training size, each tested against the best of them."""
    best = max(results, key=lambda result: result.mean)

    def judge(result: Result) -> Result:
        if result is best:
            return replace(result, verdict="best")
        if len(result.accuracies) < 2:
            return result
        try:
            found = test(best, result)
        except NoVariance:
            return result
        verdict = "worse" if found.p < LEVEL else "not significantly worse"
        return replace(result, verdict=verdict, p=found.p, t_test=found)

    return [judge(result) for result in results]
