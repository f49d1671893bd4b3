"""Small random inputs for the cases, drawn from a seeded generator."""

from examples.assignments.checker.cases import Case

WORDS = ["tea", "milk", "rain", "wind", "goal", "team", "bank", "loan"]


def drawn(rng, make_code, times=8):
    """Cases whose code is `make_code(rng)`, the shortest first."""
    codes = sorted((make_code(rng) for _ in range(times)), key=len)
    return [Case("a random input", code) for code in codes]


def tokens(rng, words=WORDS):
    return rng.choices(words, k=rng.randint(1, 6))


def query(rng):
    """A document to classify. No training document has `zebra`."""
    return tokens(rng, [*WORDS, "zebra"])


def documents(rng):
    """(tokens, label) pairs, with the classes A, B and perhaps C."""
    labels = ["A", "B", *rng.choices("ABC", k=rng.randint(1, 4))]
    rng.shuffle(labels)
    return [(tokens(rng), label) for label in labels]


def tally(rng, most=9):
    """Term -> a count from 1 to `most`. Every tally has `tea`."""
    return {word: rng.randint(1, most) for word in ["tea", *rng.sample(WORDS, rng.randint(1, 4))]}


def term_and_label(rng, counts):
    """As code: a term of the vocabulary, and a class."""
    vocabulary = sorted(set().union(*counts.values()))
    return f"{rng.choice(vocabulary)!r}, {rng.choice(list(counts))!r}"


def fraction(rng):
    return rng.randint(1, 99) / 100


def logarithms(rng, labels, lowest=-3):
    return {label: round(rng.uniform(lowest, lowest + 3), 4) for label in labels}
