"""Generalized Dirichlet priors for the multinomial model, after Wong & Liu (2016).

Laplace adds the same pseudo-count to every word. Here each class sorts its words into a few
groups, and each group has a pseudo-count of its own, estimated from the class's documents.

This is a reconstruction, not the authors' algorithm: our copy of the paper ends in section 2.2.
Each file marks what is [paper] and what is [ours]. Read them in this order:

    distribution.py   the distribution, Eq. 2-4
    groups.py         order the words, group them, and measure the groups in each document
    estimation.py     from the groups' covariances to pseudo-counts: the four strategies
    posterior.py      from pseudo-counts to P(w|c)
    search.py         the earlier way to pseudo-counts: try values, and keep the best
    prior.py          GeneralizedDirichlet, which ties these together
"""

from naivebayes.smoothing.generalized_dirichlet.distribution import Distribution
from naivebayes.smoothing.generalized_dirichlet.prior import GeneralizedDirichlet

__all__ = ["Distribution", "GeneralizedDirichlet"]
