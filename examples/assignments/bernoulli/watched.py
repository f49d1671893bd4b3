"""For the check of fast_scores, which counts what you visit, and does not time it."""

from collections import UserDict


class Watched(UserDict):
    """A dict that notes the keys that a loop or a copy goes through. Looking one up is free."""

    def __init__(self, items):
        super().__init__(items)
        self.visited = set()

    def __iter__(self):
        for key in self.data:
            self.visited.add(key)
            yield key
