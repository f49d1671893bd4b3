"""Task -> what a typical mistake does -> (code of solution.py, what it has instead)."""

MISTAKES = {
    "continuation": {
        "counts a term's occurrences, not its classes": ("(term in seen", "(seen.get(term, 0)"),
    },
    "freed_share": {
        "divides by T even when it is 0": (" if seen else 1", ""),
    },
    "KneserNey": {
        "allows d = 0": ("not 0 < d", "not 0 <= d"),
    },
    "probability": {
        "lets r - d fall below 0": ("max(counts.r(term) - self.d, 0)", "(counts.r(term) - self.d)"),
        "shares what is freed among the unseen terms only": ("kept + freed", "kept or freed"),
    },
    "held_out_score": {
        "trains on the held-out documents too": ("train(training)", "train(training + held_out)"),
    },
}
