"""A column of numbers: in each class, the numbers follow a normal distribution.

    density(x) = exp(-z^2 / 2) / (sd sqrt(2 pi)),    where z = (x - mean) / sd

sd^2 = S / (n - ddof), with the class's n, mean and S from moments.py. ddof = 1 is the usual choice,
and ddof = 0 gives maximum likelihood.

    >>> km = Number({"bike": Moments(n=3, mean=3, S=8), "bus": Moments(2, 10, 8)}, ddof=1)
    >>> km.normals["bike"].sd == math.sqrt(8 / (3 - 1))
    True
    >>> round(math.exp(km.log_scores(5)[0]), 4), round(math.exp(-1 / 2) / (2 * 2.5066), 4)
    (0.121, 0.121)

The formula cannot take an sd of 0. So a class with no spread takes the smallest sd of the other
classes. Several such classes take a sixth of the smallest gap between their means, if that is less:
their bell curves then hardly overlap.

If the class's value sets it apart from every class that has a spread, that stand-in is divided by
sqrt(n). This is about the sd that the class would have with one more number, that far from the
rest: 1,800 equal values say more than one does. A value does not set a class apart in a table of
counts, where the other classes are nearly always 0 too. These rules are our own, and no change of
unit affects them.
"""

import math
from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from naivebayes.counts import Label
from naivebayes.scores import Row, ln
from naivebayes.tables.moments import Moments, pooled

ROUNDING = 1e-14  # a spread of this share of the largest mean is only the noise of floats


class Normal(NamedTuple):
    """One class's bell curve."""

    n: int
    mean: float
    sd: float
    fallback: str = ""  # what was done, if the class's own numbers would not do


class StandIn(NamedTuple):
    """An sd for a class that has none of its own."""

    sd: float
    source: str


class Number:
    formula = "A number: density = exp(-z^2 / 2) / (sd sqrt(2 pi)), where z = (x - mean) / sd"

    def __init__(self, moments: Mapping[Label, Moments], ddof: int) -> None:
        """If the whole column has no spread, it says nothing, and `normals` stays empty."""
        noise = ROUNDING * max(abs(m.mean) for m in moments.values())
        own = {c: Normal(m.n, m.mean, deviation(m, ddof)) for c, m in moments.items()}
        spread = [normal for normal in own.values() if normal.sd > noise]
        flat = [normal for normal in own.values() if normal.n and normal.sd <= noise]
        stand_in = smallest_stand_in(spread, flat, noise)

        self.normals: dict[Label, Normal] = {}
        self.curves: list[tuple[float, float, float]] = []  # mean, sd, and ln (sd sqrt(2 pi))
        if stand_in is None:
            return
        for label, normal in own.items():
            if normal.n == 0:
                normal = of_the_whole_column(pooled(moments.values()), ddof)
            elif normal.sd <= noise:
                normal = with_stand_in(normal, stand_in, spread)
            self.normals[label] = normal
            divisor = normal.sd * math.sqrt(2 * math.pi)
            self.curves.append((normal.mean, normal.sd, ln(divisor)))

    def log_scores(self, x: float) -> Row:
        """The logarithm of the density at x, for each class."""
        scores = []
        for mean, sd, ln_divisor in self.curves:
            z = (x - mean) / sd
            scores.append(-z * z / 2 - ln_divisor)
        return scores


def deviation(moments: Moments, ddof: int) -> float:
    """The standard deviation. One number alone has no spread."""
    return math.sqrt(moments.S / (moments.n - ddof)) if moments.n > 1 else 0


def smallest_stand_in(spread: list[Normal], flat: list[Normal], noise: float) -> StandIn | None:
    """None if no class has a spread, and all of them have the same mean."""
    stand_ins = [StandIn(normal.sd, "the smallest sd of another class") for normal in spread]
    for lower, higher in pairwise(sorted(normal.mean for normal in flat)):
        gap = higher - lower
        if gap > noise:
            source = f"a sixth of the gap of {gap:g} between two such classes"
            stand_ins.append(StandIn(gap / 6, source))
    return min(stand_ins, default=None)


def with_stand_in(flat: Normal, stand_in: StandIn, spread: list[Normal]) -> Normal:
    """The bell curve of a class whose numbers are all equal."""
    sd, source = stand_in
    is_apart = all(abs(flat.mean - other.mean) > other.sd / 2 for other in spread)
    if is_apart and flat.n > 1:
        sd /= math.sqrt(flat.n)
        source += f", divided by sqrt({flat.n})"
    return Normal(flat.n, flat.mean, sd, f"no spread: used {source}")


def of_the_whole_column(whole: Moments, ddof: int) -> Normal:
    """The bell curve of a class that has no number in this column."""
    fallback = "no values: used the whole column's mean and sd"
    return Normal(0, whole.mean, deviation(whole, ddof), fallback)
