"""Task -> what a typical mistake does -> (code of solution.py, what it has instead)."""

MISTAKES = {
    "mistakes": {
        "lists the documents that are right": ("predicted != label", "predicted == label"),
    },
    "confusions": {
        "puts the predicted label first": (
            "Counter((label, predicted)",
            "Counter((predicted, label)",
        ),
    },
}
