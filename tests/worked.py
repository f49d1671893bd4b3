"""Small corpora with known answers, and random ones for property tests."""

import itertools
import random
import sys

from naivebayes import NaiveBayes, NaiveBayesError
from naivebayes.events import EVENT_MODELS
from naivebayes.smoothing import METHODS


def labelled(classes):
    return [(text, label) for label, texts in classes.items() for text in texts]


# The example of Manning, Raghavan & Schütze, Introduction to Information Retrieval, chapter 13.
CHINA = labelled(
    {
        "china": ["Chinese Beijing Chinese", "Chinese Chinese Shanghai", "Chinese Macao"],
        "other": ["Tokyo Japan Chinese"],
    }
)
CHINA_TEST = "Chinese Chinese Chinese Tokyo Japan"

# Large enough that none of the paper's formulas needs a fallback.
SPORT = labelled(
    {
        "sport": [
            "goal goal match team",
            "match win team coach",
            "goal league fans",
            "team price ticket",
            "win match fans",
        ],
        "money": [
            "bank rate price",
            "price price market stock",
            "bank market loan",
            "rate price team win",
        ],
    }
)
SPORT_TEST = "team price price coach zebra"


def allowed(event_model, method):
    try:
        NaiveBayes(event_model, METHODS[method]())
    except NaiveBayesError:
        return False
    return True


EVERY_PAIR = [(e, m) for e in EVENT_MODELS for m in METHODS if allowed(e, m)]


def random_text(rng, words=12, longest=8):
    weights = [1 / rank for rank in range(1, words + 1)]
    return " ".join(
        rng.choices([f"w{i}" for i in range(words)], weights, k=rng.randint(0, longest))
    )


def random_corpus(seed):
    """Three to twelve documents in two or three classes. Some are empty; the first is not."""
    rng = random.Random(seed)
    words, labels = rng.randint(1, 12), "abc"[: rng.randint(2, 3)]
    rest = [
        (random_text(rng, words), labels[i % len(labels)]) for i in range(1, rng.randint(3, 12))
    ]
    return [("w0", "a"), *rest]


def interrupt(action, at):
    """Press Ctrl-C at that line of the action. False if it ended first."""
    lines, before = itertools.count(), sys.gettrace()

    def trace(frame, event, argument):
        if "naivebayes" in frame.f_globals["__name__"] and next(lines) == at:
            raise KeyboardInterrupt
        return trace

    sys.settrace(trace)
    try:
        action()
    except KeyboardInterrupt:
        return True
    finally:
        sys.settrace(before)
    return False


MINE = """
class Mine:
    def __init__(self, k=1):
        self.k = k
    def probability(self, term, counts):
        return (counts.r(term) + 1 / self.k) / (counts.T + counts.K / self.k)
"""
