"""The training documents, which are in training.jsonl, and a fair way to try a classifier."""

import json
from pathlib import Path

LANGUAGE = "en"  # for Tokenizer
FOLDS = 5

reads = 0  # the times that training_documents was called


def training_documents():
    """A list of (text, label) pairs."""
    global reads
    reads += 1
    with open(Path(__file__).with_name("training.jsonl"), encoding="utf-8") as file:
        return [(row["text"], row["label"]) for row in map(json.loads, file)]


def folds(documents):
    """(training, held out) pairs of lists. Every document is held out once."""
    for fold in range(FOLDS):
        yield [d for i, d in enumerate(documents) if i % FOLDS != fold], documents[fold::FOLDS]


def labels_for(classify, texts):
    """A label for each text. An error gives None, which is wrong; errors on all are raised."""
    labels, errors = [], []
    for text in texts:
        try:
            labels.append(classify(text))
        except Exception as error:
            labels.append(None)
            errors.append(error)
    if errors and len(errors) == len(texts):
        raise errors[0]
    return labels


def cross_validated(train, documents):
    """A label for each document, from a classifier that was trained without it."""
    labels = [None] * len(documents)
    for fold, (training, held_out) in enumerate(folds(documents)):
        classify = train(training)
        labels[fold::FOLDS] = labels_for(classify, [text for text, _ in held_out])
    return labels


def self_checked(train):
    """The same on the training documents, unless the student's code has read them by itself."""
    labels = cross_validated(train, training_documents())
    if reads > 1:
        raise RuntimeError(
            "the test folds leaked, so the accuracy would be too high: your code calls "
            "training_documents(), which includes them. Learn only from the argument of train, and "
            "call training_documents() only under `if __name__ == '__main__':`"
        )
    return labels
