"""Which numbers does a formula use? Hand it counts that write down whatever is read from them.

So no formula is written a second time for `explain`, and a student's method is explained too.

    >>> from naivebayes.smoothing import Laplace, example
    >>> numbers_read(Laplace(), "tea", example("tea tea milk", elsewhere="rain"))
    {'r': 2, 'T': 3, 'K': 3}
"""

from collections.abc import Mapping
from typing import Any

from naivebayes.smoothing.method import Estimator
from naivebayes.smoothing.symbols import TermCounts


def numbers_read(method: Estimator, term: str, counts: TermCounts) -> dict[str, float]:
    recorder = Recorder(counts)
    method.probability(term, recorder)
    return recorder.numbers


class Recorder(TermCounts):
    """A view of one class's counts. It has none of its own, and passes every question on."""

    def __init__(self, counts: TermCounts) -> None:
        self.counts = counts
        self.numbers: dict[str, float] = {}  # symbol -> value

    def note(self, numbers: Mapping[str, float]) -> None:
        self.numbers.update(numbers)

    def noted(self, symbol: str, value: Any) -> Any:
        if isinstance(value, int | float):
            self.numbers[symbol] = value
        return value

    def r(self, term: str) -> Any:
        return self.noted("r", self.counts.r(term))

    def r_D(self, term: str) -> Any:
        return self.noted("r_D", self.counts.r_D(term))

    def N(self, r: float) -> Any:
        return self.noted(f"N_{r:g}", self.counts.N(r))

    @property
    def T_D(self) -> Any:
        return self.noted("T_D", self.counts.T_D)

    @property
    def counts_of_counts(self) -> Mapping[float, int]:
        return self.counts.counts_of_counts

    def __getattr__(self, name: str) -> Any:  # Python calls this for every other name, such as T
        return self.noted(name, getattr(self.counts, name))
