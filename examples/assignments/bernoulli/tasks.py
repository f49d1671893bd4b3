"""The cases of assignment 3."""

from examples.assignments import drawing
from examples.assignments.check import Case, Task
from examples.assignments.drawing import WORDS, drawn, fraction, logarithms, query

SMALL = "sizes = {'A': 3, 'B': 1}\ncontaining = {'A': {'tea': 3, 'milk': 1}, 'B': {'rain': 1}}\n"
WIDE = "sizes = {'A': 2, 'B': 1}\ncontaining = {'A': {str(n): 1 for n in range(1200)}, 'B': {}}\n"
READY = "start = {'A': -1.0, 'B': -2.0}\nchange = {'A': {'tea': 0.5}, 'B': {'tea': -3.0}}\n"


def random_call(rng, function):
    sizes = {label: rng.randint(1, 9) for label in "ABC"[: rng.randint(2, 3)]}
    containing = {label: drawing.tally(rng, size) for label, size in sizes.items()}
    first = {
        "presence_probability": f"{drawing.term_and_label(rng, containing)}, ",
        "log_scores": f"{query(rng)}, ",
        "prepare": "",
    }
    call = f"{function}({first[function]}sizes, containing, {fraction(rng)})"
    return f"sizes = {sizes}\ncontaining = {containing}\n{call}"


def random_fast(rng):
    terms = rng.sample(WORDS, 5)
    change = {label: logarithms(rng, terms, -2) for label in "AB"}
    ready = f"start = {logarithms(rng, 'AB', -9)}\nchange = {change}\n"
    return ready + f"fast_scores({query(rng)}, start, change)"


def tasks(rng):
    counts = [
        Case("A document counts once for a term.", "count_documents([(['tea', 'tea'], 'A')])"),
        Case("An empty document counts.", "count_documents([([], 'A'), (['tea'], 'B')])"),
        *drawn(rng, lambda rng: f"count_documents({drawing.documents(rng)})"),
    ]
    estimate = SMALL + "presence_probability(%r, 'A', sizes, containing, %d)"
    estimates = [
        Case("T counts documents, and a toss has two outcomes.", estimate % ("tea", 1)),
        Case("r = 0 for a term not in the class.", estimate % ("rain", 1)),
        Case("alpha is in the denominator too.", estimate % ("tea", 2)),
        *drawn(rng, lambda rng: random_call(rng, "presence_probability")),
    ]
    scores = [
        Case("Absent terms count, and the prior.", SMALL + "log_scores([], sizes, containing)"),
        Case("A term is present or absent.", SMALL + "log_scores(['tea'], sizes, containing)"),
        Case("A repeat adds nothing.", SMALL + "log_scores(['tea', 'tea'], sizes, containing)"),
        Case("An unknown term is ignored.", SMALL + "log_scores(['zebra'], sizes, containing)"),
        Case("alpha is passed on.", SMALL + "log_scores(['tea'], sizes, containing, 2)"),
        Case("A product would underflow.", WIDE + "log_scores(['7'], sizes, containing)"),
        *drawn(rng, lambda rng: random_call(rng, "log_scores")),
    ]
    prepare = [
        Case("start is the score with all terms absent.", SMALL + "prepare(sizes, containing)[0]"),
        Case("Each class has a change for each term.", SMALL + "prepare(sizes, containing)[1]"),
        Case("A product would underflow.", WIDE + "prepare(sizes, containing)[0]"),
        *drawn(rng, lambda rng: random_call(rng, "prepare")),
    ]
    fast = [
        Case("A present term adds its change.", READY + "fast_scores(['tea'], start, change)"),
        Case("A repeat adds nothing.", READY + "fast_scores(['tea', 'tea'], start, change)"),
        Case("An unknown term is ignored.", READY + "fast_scores(['zebra'], start, change)"),
        Case("start must not change.", READY + "fast_scores(['tea'], start, change)\nstart"),
        *drawn(rng, random_fast),
    ]
    return [
        Task("count_documents", 2, counts),
        Task("presence_probability", 2, estimates),
        Task("log_scores", 3, scores),
        Task("prepare", 2, prepare),
        Task("fast_scores", 1, fast),
    ]
