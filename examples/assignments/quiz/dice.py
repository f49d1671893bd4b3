"""Random choices that depend on a text alone."""

import random


class Dice:
    """Python promises the same numbers in every version only for `random()`.

    `randint`, `choice` and `shuffle` may change, so we build our own on `random()`.
    """

    def __init__(self, seed):
        self.generator = random.Random(seed.encode("utf-8", "surrogatepass"))

    def between(self, low, high):
        """A whole number from low to high, with both included."""
        return low + int(self.generator.random() * (high - low + 1))

    def choice(self, items):
        return items[self.between(0, len(items) - 1)]

    def sample(self, items, size):
        """That many of the items, in a random order, and none twice."""
        left = list(items)
        return [left.pop(self.between(0, len(left) - 1)) for _ in range(size)]

    def shuffled(self, items):
        return self.sample(items, len(items))
