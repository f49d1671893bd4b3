"""The training documents, which are in training.jsonl, and a fair way to try a classifier."""

import json
from pathlib import Path

LANGUAGE = "en"  # for Tokenizer
FOLDS = 5


def training_documents():
    """A list of (text, label) pairs."""
    with open(Path(__file__).with_name("training.jsonl"), encoding="utf-8") as file:
        return [(row["text"], row["label"]) for row in map(json.loads, file)]


def folds(documents):
    """(training, held out) pairs of lists. Every document is held out once."""
    for fold in range(FOLDS):
        yield [d for i, d in enumerate(documents) if i % FOLDS != fold], documents[fold::FOLDS]


def cross_validated(train, documents):
    """A label for each document, from a classifier that was trained without it."""
    labels = [None] * len(documents)
    for fold, (training, held_out) in enumerate(folds(documents)):
        classify = train(training)
        labels[fold::FOLDS] = [classify(text) for text, _ in held_out]
    return labels
