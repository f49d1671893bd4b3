"""From the groups' covariances to the parameters lambda of a generalized Dirichlet over groups.

Set each entry of row m, on or right of the diagonal, equal to its formula in distribution.py.
Each such equation has one unknown, rho, and so gives one candidate for lambda_m:

    diagonal     rho = (s_mm + mu_m^2 - A p^2) / (A p q)             with weight w = 1
    column j     rho = 1 - (s_mj + mu_m mu_j) / (A p q w)            with w = mu_j / M_(m+1)

    lambda = p (1 / rho - 1)

M_m = mu_m + ... + mu_Q, p = mu_m / M_m, q = 1 - p, and A carries over from the rows above.

    >>> lambdas([0.5, 0.5], [[0.125, -0.125], [-0.125, 0.125]], [1, 1], "largest")  # rho = 1/2
    [(0.5, True)]

[paper] a row gives a set Psi_m of positive candidates; four strategies choose one; "largest" is
among them. [ours] every formula, and what happens when Psi_m is empty. The other three strategies
follow a third party's notes on later code from the same laboratory.
"""

from collections.abc import Sequence
from typing import NamedTuple

from naivebayes.smoothing.generalized_dirichlet.distribution import tails
from naivebayes.smoothing.generalized_dirichlet.groups import Matrix

STRATEGIES = ("largest", "smallest", "mean", "least-squares")

# lambda is positive only for 0 < rho < 1. A rho of exactly 0 or 1, which identical documents give,
# comes out of float arithmetic a little to either side. This close to an end counts as on it.
ROUNDING = 1e-9


class Candidate(NamedTuple):
    rho: float
    weight: float


def lambdas(
    mu: Sequence[float], s: Matrix, sizes: Sequence[int], strategy: str
) -> list[tuple[float, bool]]:
    """(lambda_m, whether Psi_m gave it) for each group but the last, which has no row to solve."""
    M = tails(mu)
    A: float = 1
    chosen = []
    for m in range(len(mu) - 1):
        p, q = mu[m] / M[m], M[m + 1] / M[m]
        psi = candidates(m, mu, s, A)
        lambda_m = choose(psi, p, strategy) if psi else sizes[m]  # else Laplace's 1 for each word
        chosen.append((lambda_m, bool(psi)))
        A *= q * q + p * q * p / (lambda_m + p)
    return chosen


def candidates(m: int, mu: Sequence[float], s: Matrix, A: float) -> list[Candidate]:
    """Psi_m, as the values of rho in row m that make lambda positive."""
    M = tails(mu)
    p, q = mu[m] / M[m], M[m + 1] / M[m]
    row = [Candidate((s[m][m] + mu[m] ** 2 - A * p * p) / (A * p * q), 1)]
    for j in range(m + 1, len(mu)):
        w = mu[j] / M[m + 1]
        row.append(Candidate(1 - (s[m][j] + mu[m] * mu[j]) / (A * p * q * w), w))
    return [candidate for candidate in row if ROUNDING < candidate.rho < 1 - ROUNDING]


def choose(psi: Sequence[Candidate], p: float, strategy: str) -> float:
    """lambda_m, by one of the four strategies."""
    values = [p * (1 / rho - 1) for rho, _ in psi]
    if strategy == "largest":
        return max(values)
    if strategy == "smallest":
        return min(values)
    if strategy == "mean":
        return sum(values) / len(values)
    # Least squares: the rho whose covariances come nearest to those measured.
    rho = sum(w * w * rho for rho, w in psi) / sum(w * w for _, w in psi)
    return p * (1 / rho - 1)
