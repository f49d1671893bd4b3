"""Sort one class's words into groups, and measure the groups in each of its documents.

[paper] each class has its own groups, and the estimation starts from their means and covariances.
[ours] the order of the words, where the groups are cut, and the formulas for the statistics.

    >>> documents = [{"a": 3, "b": 1}, {"a": 1, "c": 1}]
    >>> groups = word_groups(documents, Q=2)
    >>> groups
    [['a'], ['c', 'b']]
    >>> group_shares(documents, groups)
    [[0.5, 0.5], [0.75, 0.25]]
"""

import math
from collections.abc import Sequence
from operator import mul

from naivebayes.counts import Tally

Groups = Sequence[Sequence[str]]  # the seen words of each group; the unseen belong to the last
Matrix = Sequence[Sequence[float]]


def word_order(documents: Sequence[Tally]) -> list[str]:
    """The seen words, by falling sum of count / document length; ties in alphabetical order."""
    lengths = [int(sum(document.values())) for document in documents]
    common = math.lcm(*filter(None, lengths))  # a common denominator keeps true ties exact
    frequency: dict[str, float] = {}
    for document, length in zip(documents, lengths, strict=True):
        unit = common // length if length else 0
        for word, count in document.items():
            frequency[word] = frequency.get(word, 0) + count * unit
    return sorted(sorted(frequency), key=frequency.__getitem__, reverse=True)


def word_groups(documents: Sequence[Tally], Q: int) -> Groups:
    """Q runs of equal length, the commonest words first. Fewer, if there are not Q words."""
    words = word_order(documents)
    k = len(words)
    Q = max(1, min(Q, k))
    return [words[m * k // Q : (m + 1) * k // Q] for m in range(Q)]


def group_numbers(groups: Groups) -> dict[str, int]:
    """Word -> the number of its group, from 0."""
    return {word: m for m, group in enumerate(groups) for word in group}


def group_shares(documents: Sequence[Tally], groups: Groups) -> list[list[float]]:
    """For each document that is not empty, the share of its tokens that falls in each group."""
    group_of = group_numbers(groups)
    shares = []
    for document in filter(None, documents):
        tokens: list[float] = [0] * len(groups)
        for word, count in document.items():
            tokens[group_of[word]] += count
        length = sum(tokens)
        shares.append([n / length for n in tokens])
    return sorted(shares)  # so that the order of training cannot change how the sums round


def moments(shares: Matrix) -> tuple[list[float], Matrix]:
    """The groups' mean shares mu, and their sample covariance matrix s, from D >= 2 documents."""
    D = len(shares)
    columns = list(zip(*shares, strict=True))
    mu = [sum(column) / D for column in columns]
    deviations = [[x - mean for x in column] for column, mean in zip(columns, mu, strict=True)]
    s = [[sum(map(mul, a, b)) / (D - 1) for b in deviations] for a in deviations]
    return mu, s
