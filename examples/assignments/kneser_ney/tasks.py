"""The cases of `kneser_ney`."""

from examples.assignments import drawing
from examples.assignments.checker.cases import Case, Task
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
        Case("a term that one class has often", f"continuation('rain', {CLASSES})"),
        Case("a term that two classes have", f"continuation('tea', {CLASSES})"),
        Case("a class with no tokens", "continuation('tea', [{'tea': 2, 'milk': 1}, {}])"),
        *drawn(rng, lambda r: f"continuation({r.choice(WORDS)!r}, {[tally(r) for _ in 'ABC']})"),
    ]
    freed = [
        Case("a class with two terms", "freed_share({'tea': 3, 'milk': 1}, 0.5)"),
        Case("a class with no tokens", "freed_share({}, 0.5)"),
        *drawn(rng, lambda rng: f"freed_share({tally(rng)}, {fraction(rng)})"),
    ]
    constructor = [
        Case("d when it is not given", "KneserNey().d"),
        Case("the highest d that is allowed", "KneserNey(1).d"),
        Case("a d of 0", "KneserNey(0).d"),
        Case("a d above 1", "KneserNey(1.5).d"),
        Case("loading the file, as --method does", plugged_in(0.5)),
        *drawn(rng, lambda rng: f"KneserNey({rng.randint(-30, 130) / 100}).d"),
    ]
    probability = [
        Case("a term that the class lacks", estimate("rain", "A", 0.5)),
        Case("a term that the class has", estimate("tea", "A", 0.5)),
        Case("a class with no tokens", estimate("tea", "B", 0.5, [("tea milk", "A"), ("", "B")])),
        *drawn(rng, random_estimate),
    ]
    score = [
        Case("one held-out token", held_out([("tea", "A")])),
        Case("a word outside the vocabulary", held_out([("Tea, zebra!", "A")])),
        Case("documents of different lengths", held_out([("tea tea milk", "A"), ("tea", "B")])),
        *drawn(rng, random_held_out),
    ]
    return [
        Task("continuation", 2, continuation),
        Task("freed_share", 1, freed),
        Task("KneserNey", 1, constructor),
        Task("probability", 4, probability),
        Task("held_out_score", 2, score),
    ]
