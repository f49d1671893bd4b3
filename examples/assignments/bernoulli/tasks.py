"""The cases of `bernoulli`."""

from examples.assignments import drawing
from examples.assignments.checker.cases import Case, Task
from examples.assignments.drawing import WORDS, drawn, fraction, logarithms, query

SMALL = "sizes = {'A': 3, 'B': 1}\ncontaining = {'A': {'tea': 3, 'milk': 1}, 'B': {'rain': 1}}\n"
WIDE = "sizes = {'A': 2, 'B': 1}\ncontaining = {'A': {str(n): 1 for n in range(1200)}, 'B': {}}\n"
READY = "start = {'A': -1.0, 'B': -2.0}\nchange = {'A': {'tea': 0.5}, 'B': {'tea': -3.0}}\n"
WATCHED = """from watched import Watched
change = {'A': Watched({str(n): 0.5 for n in range(1000)})}
fast_scores(['7', '8'], {'A': -1.0}, change)
len(change['A'].visited - {'7', '8'})"""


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
        Case("a term that is repeated", "count_documents([(['tea', 'tea'], 'A')])"),
        Case("a document with no tokens", "count_documents([([], 'A'), (['tea'], 'B')])"),
        *drawn(rng, lambda rng: f"count_documents({drawing.documents(rng)})"),
    ]
    estimate = SMALL + "presence_probability(%r, 'A', sizes, containing, %d)"
    estimates = [
        Case("a term that the class has", estimate % ("tea", 1)),
        Case("a term that the class lacks", estimate % ("rain", 1)),
        Case("an alpha other than 1", estimate % ("tea", 2)),
        *drawn(rng, lambda rng: random_call(rng, "presence_probability")),
    ]
    scores = [
        Case("a document with no tokens", SMALL + "log_scores([], sizes, containing)"),
        Case("a document of one term", SMALL + "log_scores(['tea'], sizes, containing)"),
        Case("a term that is repeated", SMALL + "log_scores(['tea', 'tea'], sizes, containing)"),
        Case("a word outside the vocabulary", SMALL + "log_scores(['zebra'], sizes, containing)"),
        Case("an alpha other than 1", SMALL + "log_scores(['tea'], sizes, containing, 2)"),
        Case("a large vocabulary", WIDE + "log_scores(['7'], sizes, containing)"),
        *drawn(rng, lambda rng: random_call(rng, "log_scores")),
    ]
    prepare = [
        Case("start, the first of the pair", SMALL + "prepare(sizes, containing)[0]"),
        Case("change, the second of the pair", SMALL + "prepare(sizes, containing)[1]"),
        Case("a large vocabulary", WIDE + "prepare(sizes, containing)[0]"),
        *drawn(rng, lambda rng: random_call(rng, "prepare")),
    ]
    fast = [
        Case("one term present", READY + "fast_scores(['tea'], start, change)"),
        Case("a term that is repeated", READY + "fast_scores(['tea', 'tea'], start, change)"),
        Case("a word outside the vocabulary", READY + "fast_scores(['zebra'], start, change)"),
        Case("start, after the call", READY + "fast_scores(['tea'], start, change)\nstart"),
        *drawn(rng, random_fast),
        Case("how many terms that are not in the document are visited", WATCHED),
    ]
    return [
        Task("count_documents", 2, counts),
        Task("presence_probability", 2, estimates),
        Task("log_scores", 3, scores),
        Task("prepare", 2, prepare),
        Task("fast_scores", 1, fast),
    ]
