"""The cases of assignment 4."""

from examples.assignments import drawing
from examples.assignments.check import Case, Task
from examples.assignments.drawing import WORDS, drawn, fraction, tally

CLASSES = [{"tea": 3, "milk": 1}, {"tea": 1, "rain": 4}]
TRAINING = [("tea tea tea milk", "A"), ("tea rain rain rain rain", "B")]


def texts(rng):
    """(text, label) pairs. The first has `tea`, so that it is in every vocabulary."""
    return [("tea", "A"), *((" ".join(words), c) for words, c in drawing.documents(rng))]


def estimate(term, label, d, training=TRAINING):
    model = f"model = NaiveBayes(smoothing=KneserNey({d})).train({training})"
    return (
        f"from naivebayes import NaiveBayes\n{model}\nmodel.term_probability({term!r}, {label!r})"
    )


def random_estimate(rng):
    training = texts(rng)
    term = rng.choice(rng.choice(training)[0].split())
    return estimate(term, rng.choice("AB"), fraction(rng), training)


def plugged_in(d):
    """The method, loaded as `--method` loads it."""
    spec = f"parse_spec('multinomial/kneser_ney.py:d={d}')"
    return f"from naivebayes.spec import parse_spec\n{spec}.candidates[0].d"


def held_out(pairs, d=0.5, training=TRAINING):
    return f"training = {training}\nheld_out_score(training, {pairs}, {d})"


def random_held_out(rng):
    pairs = [(" ".join(["tea", *drawing.query(rng)]), label) for label in "AB"]
    return held_out(pairs, fraction(rng), texts(rng))


def tasks(rng):
    continuation = [
        Case("Count classes, not occurrences.", f"continuation('rain', {CLASSES})"),
        Case("A term may be in several classes.", f"continuation('tea', {CLASSES})"),
        Case("A class may be empty.", "continuation('tea', [{'tea': 2, 'milk': 1}, {}])"),
        *drawn(rng, lambda r: f"continuation({r.choice(WORDS)!r}, {[tally(r) for _ in 'ABC']})"),
    ]
    freed = [
        Case("Each seen term gives up d.", "freed_share({'tea': 3, 'milk': 1}, 0.5)"),
        Case("A class with no tokens keeps nothing.", "freed_share({}, 0.5)"),
        *drawn(rng, lambda rng: f"freed_share({tally(rng)}, {fraction(rng)})"),
    ]
    constructor = [
        Case("d is kept, and is 0.75 if not given.", "KneserNey().d"),
        Case("d may be 1.", "KneserNey(1).d"),
        Case("d = 0 would be no smoothing.", "KneserNey(0).d"),
        Case("d above 1 would take more than a term has.", "KneserNey(1.5).d"),
        Case("--method can load the file, which has one such class.", plugged_in(0.5)),
        *drawn(rng, lambda rng: f"KneserNey({rng.randint(-30, 130) / 100}).d"),
    ]
    probability = [
        Case("An unseen term gets only its part of what is freed.", estimate("rain", "A", 0.5)),
        Case("A seen term gets its part too.", estimate("tea", "A", 0.5)),
        Case("With no tokens, P = Q.", estimate("tea", "B", 0.5, [("tea milk", "A"), ("", "B")])),
        *drawn(rng, random_estimate),
    ]
    score = [
        Case("One token: its ln P.", held_out([("tea", "A")])),
        Case("Unknown tokens are left out of the mean.", held_out([("Tea, zebra!", "A")])),
        Case("The mean is over tokens.", held_out([("tea tea milk", "A"), ("tea", "B")])),
        *drawn(rng, random_held_out),
    ]
    return [
        Task("continuation", 2, continuation),
        Task("freed_share", 1, freed),
        Task("KneserNey", 1, constructor),
        Task("probability", 4, probability),
        Task("held_out_score", 2, score),
    ]
