"""The cases of `multinomial`."""

from examples.assignments import drawing
from examples.assignments.checker.cases import Case, Task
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
        Case("classes of different sizes", f"log_priors({DOCUMENTS})"),
        Case("a document with no tokens", "log_priors([([], 'A'), (['tea'], 'B')])"),
        *drawn(rng, lambda rng: f"log_priors({documents(rng)})"),
    ]
    counts = [
        Case("a term that is repeated", f"count_terms({DOCUMENTS})"),
        Case("a class with no tokens", "count_terms([([], 'A')])"),
        *drawn(rng, lambda rng: f"count_terms({documents(rng)})"),
    ]
    estimates = [
        Case("a term that the class has", COUNTS + "term_probability('tea', 'A', counts)"),
        Case("a term that the class lacks", COUNTS + "term_probability('rain', 'A', counts)"),
        Case("an alpha other than 1", COUNTS + "term_probability('tea', 'A', counts, 2)"),
        *drawn(rng, random_estimate),
    ]
    scores = [
        Case("a document with no tokens", MODEL + "log_scores([], priors, counts)"),
        Case("a term that one class lacks", MODEL + "log_scores(['milk'], priors, counts)"),
        Case("a term that is repeated", MODEL + "log_scores(['tea', 'tea'], priors, counts)"),
        Case("a word outside the vocabulary", MODEL + "log_scores(['zebra'], priors, counts)"),
        Case("an alpha other than 1", MODEL + "log_scores(['tea'], priors, counts, 2)"),
        Case("a very long document", MODEL + "log_scores(['milk'] * 2000, priors, counts)"),
        *drawn(rng, random_scoring),
    ]
    best = [
        Case("two different scores", "best_label({'A': -7.0, 'B': -2.0})"),
        Case("a tie", "best_label({'B': -1.0, 'A': -1.0, 'C': -1.0})"),
        *drawn(rng, lambda rng: f"best_label({logarithms(rng, rng.sample('ABCD', 4), -5000)})"),
    ]
    posteriors = [
        Case("scores near 0", "posteriors({'A': -1.0, 'B': -2.0})"),
        Case("very low scores", "posteriors({'A': -1000.0, 'B': -1001.0})"),
        Case("scores that are far apart", "posteriors({'A': -2000.0, 'B': -1000.0})"),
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
