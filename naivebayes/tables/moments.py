"""A class remembers three figures of a column of numbers, and none of the numbers themselves.

They are the count n, the mean, and S, the sum of the squared deviations from the mean. Each new
number x changes them as follows. Welford (1962), Technometrics 4(3).

    new mean = mean + (x - mean) / new n        new S = S + (x - mean) (x - new mean)

    >>> km = Moments()
    >>> for x in 1, 3, 5:
    ...     km.add(x)
    >>> km == Moments(n=3, mean=3, S=(1 - 3) ** 2 + (3 - 3) ** 2 + (5 - 3) ** 2)
    True

Summing x and x^2 would be simpler. But for large numbers, S would then be the difference of two
nearly equal sums, and rounding would leave nothing of it.
"""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass


@dataclass
class Moments:
    n: int = 0
    mean: float = 0
    S: float = 0

    def add(self, x: float) -> None:
        deviation = x - self.mean
        self.n += 1
        self.mean += deviation / self.n
        self.S += deviation * (x - self.mean)


def pooled(parts: Iterable[Moments]) -> Moments:
    """The moments of all the parts' numbers together. Chan, Golub & LeVeque (1979).

    >>> pooled([Moments(2, mean=2, S=2), Moments(1, mean=5, S=0)])  # 1 and 3, and then 5
    Moments(n=3, mean=3.0, S=8.0)
    """
    n = 0
    mean = 0.0
    S = 0.0
    for part in parts:
        if part.n:
            gap = part.mean - mean
            share = part.n / (n + part.n)
            S += part.S + gap * gap * n * share
            n = n + part.n
            mean = mean + gap * share
    return Moments(n, mean, S)


def same_moments(a: Mapping[str, Moments], b: Mapping[str, Moments]) -> bool:
    """Whether the same columns have the same figures, as the same numbers in another order do."""
    return a.keys() == b.keys() and all(equal_but_for_rounding(a[name], b[name]) for name in a)


def equal_but_for_rounding(a: Moments, b: Moments) -> bool:
    spread = math.sqrt(a.S / a.n)
    rounding = 1e-12 * abs(a.mean) + 1e-9 * spread
    same_spread = abs(spread - math.sqrt(b.S / b.n)) <= rounding
    return a.n == b.n and abs(a.mean - b.mean) <= rounding and same_spread
