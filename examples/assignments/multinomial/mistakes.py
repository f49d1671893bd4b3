"""Task -> what a typical mistake does -> (code of solution.py, what it has instead)."""

SHARE = "math.log(size / len(documents))"
TOKEN_SHARE = "sum(len(d) for d, c in documents if c == label) / sum(len(d) for d, _ in documents)"

MISTAKES = {
    "log_priors": {
        "returns P(c), without taking its logarithm": (SHARE, "size / len(documents)"),
        "takes logarithms to base 10": (SHARE, "math.log10(size / len(documents))"),
        "takes logarithms to base 2": (SHARE, "math.log2(size / len(documents))"),
        "takes a share of the tokens, not of the documents": (SHARE, f"math.log({TOKEN_SHARE})"),
        "gives every class the same prior": (SHARE, "math.log(1 / len(sizes))"),
    },
    "count_terms": {
        "counts a term once in each document": ("update(tokens)", "update(set(tokens))"),
    },
    "term_probability": {
        "takes K from one class, not from all": ("alpha * K", "alpha * len(counts[label])"),
        "leaves K out of the denominator": ("alpha * K", "alpha"),
        "leaves alpha out of the denominator": ("alpha * K", "K"),
        "expects every term to be a key of the class's dict": (".get(term, 0)", "[term]"),
    },
    "log_scores": {
        "multiplies probabilities, which underflow to 0": (
            "sum(map(math.log, estimates))",
            "math.log(math.prod(estimates))",
        ),
        "adds probabilities, not their logarithms": ("map(math.log, estimates)", "estimates"),
        "scores the words outside the vocabulary too": (" if token in vocabulary", ""),
        "leaves out the prior": ("prior + ", ""),
        "does not pass alpha on": ("(token, label, counts, alpha)", "(token, label, counts)"),
    },
    "best_label": {
        "breaks a tie by the dict's order": ("sorted(scores)", "scores"),
    },
    "posteriors": {
        "takes exp of the scores as they are, which underflows": ("score - best", "score"),
        "subtracts the lowest score, so that exp overflows": ("best = max", "best = min"),
    },
}
