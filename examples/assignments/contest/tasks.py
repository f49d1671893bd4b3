"""The cases of the first two tasks of `contest`. contest.py makes the other three."""

from examples.assignments.checker.cases import Case, Task
from examples.assignments.drawing import WORDS, drawn

CLASSIFY = "classify = {'tea': 'A', 'rain': 'B', 'milk': 'B'}.get\n"
THREE = [("tea", "A"), ("milk", "A"), ("rain", "B")]
WRONG = [("milk", "A", "B"), ("wind", "B", "A"), ("tea", "A", "B")]


def random_mistakes(rng):
    answers = {word: rng.choice("ABC") for word in rng.sample(WORDS, 5)}
    return f"mistakes({answers}.get, {[(word, rng.choice('ABC')) for word in answers]})"


def random_confusions(rng):
    return f"confusions({[(word, *rng.sample('ABC', 2)) for word in rng.sample(WORDS, 5)]})"


def tasks(rng):
    mistakes = [
        Case("one mistake in three", CLASSIFY + f"mistakes(classify, {THREE})"),
        Case("no mistakes", CLASSIFY + "mistakes(classify, [('tea', 'A')])"),
        *drawn(rng, random_mistakes),
    ]
    confusions = [
        Case("two kinds of mistake", f"confusions({WRONG})"),
        Case("no mistakes", "confusions([])"),
        *drawn(rng, random_confusions),
    ]
    return [Task("mistakes", 1, mistakes), Task("confusions", 1, confusions)]
