"""The cases of assignment 2."""

from examples.assignments import drawing
from examples.assignments.check import Case, Task
from examples.assignments.drawing import documents, drawn, fraction, logarithms

DOCUMENTS = [(["tea", "tea", "milk"], "A"), (["rain"], "B"), (["tea"], "A")]
COUNTS = "counts = {'A': {'tea': 3, 'milk': 1}, 'B': {'rain': 1, 'tea': 1}}\n"
MODEL = COUNTS + "priors = {'A': -0.5, 'B': -1.0}\n"


def random_counts(rng):
    return {label: drawing.tally(rng) for label in "ABC"[: rng.randint(2, 3)]}


def random_estimate(rng):
    counts = random_counts(rng)
    arguments = drawing.term_and_label(rng, counts)
    return f"counts = {counts}\nterm_probability({arguments}, counts, {fraction(rng)})"


def random_scoring(rng):
    counts = random_counts(rng)
    model = f"counts = {counts}\npriors = {logarithms(rng, counts)}\n"
    return model + f"log_scores({drawing.query(rng)}, priors, counts, {fraction(rng)})"


def tasks(rng):
    priors = [
        Case("A prior is a share of documents, not of tokens.", f"log_priors({DOCUMENTS})"),
        Case("An empty document counts.", "log_priors([([], 'A'), (['tea'], 'B')])"),
        *drawn(rng, lambda rng: f"log_priors({documents(rng)})"),
    ]
    counts = [
        Case("Every occurrence counts.", f"count_terms({DOCUMENTS})"),
        Case("A class with no tokens has an empty dict.", "count_terms([([], 'A')])"),
        *drawn(rng, lambda rng: f"count_terms({documents(rng)})"),
    ]
    estimates = [
        Case("V counts the terms of all classes.", COUNTS + "term_probability('tea', 'A', counts)"),
        Case(
            "r = 0 for a term not in the class.", COUNTS + "term_probability('rain', 'A', counts)"
        ),
        Case(
            "alpha is in the denominator too.", COUNTS + "term_probability('tea', 'A', counts, 2)"
        ),
        *drawn(rng, random_estimate),
    ]
    scores = [
        Case("With no tokens, the priors are left.", MODEL + "log_scores([], priors, counts)"),
        Case("Every class scores a known term.", MODEL + "log_scores(['milk'], priors, counts)"),
        Case("A repeat counts again.", MODEL + "log_scores(['tea', 'tea'], priors, counts)"),
        Case("An unknown term is ignored.", MODEL + "log_scores(['zebra'], priors, counts)"),
        Case("alpha is passed on.", MODEL + "log_scores(['tea'], priors, counts, 2)"),
        Case("A product would underflow.", MODEL + "log_scores(['milk'] * 2000, priors, counts)"),
        *drawn(rng, random_scoring),
    ]
    best = [
        Case("The highest score wins.", "best_label({'A': -7.0, 'B': -2.0})"),
        Case("A tie goes to the first by name.", "best_label({'B': -1.0, 'A': -1.0, 'C': -1.0})"),
        *drawn(rng, lambda rng: f"best_label({logarithms(rng, rng.sample('ABCD', 4), -5000)})"),
    ]
    posteriors = [
        Case("Probabilities sum to one.", "posteriors({'A': -1.0, 'B': -2.0})"),
        Case("exp(-1000) underflows to 0.", "posteriors({'A': -1000.0, 'B': -1001.0})"),
        Case("exp(1000) overflows.", "posteriors({'A': -2000.0, 'B': -1000.0})"),
        *drawn(rng, lambda rng: f"posteriors({logarithms(rng, 'ABC', -rng.randint(3, 3000))})"),
    ]
    return [
        Task("log_priors", 1, priors),
        Task("count_terms", 1, counts),
        Task("term_probability", 2, estimates),
        Task("log_scores", 3, scores),
        Task("best_label", 1, best),
        Task("posteriors", 2, posteriors),
    ]
