"""The English sample, to try a classifier on. Its sentences and labels are model-written."""

import re
from pathlib import Path


def training_and_test():
    """Two lists of (tokens, label): three quarters of the sentences, and the rest."""
    rows = Path(__file__).with_name("en.tsv").read_text(encoding="utf-8").splitlines()[1:]
    pairs = (row.split("\t") for row in rows)
    documents = [(re.findall(r"\w+", text.lower()), label) for label, text in pairs]
    return [document for i, document in enumerate(documents) if i % 4], documents[::4]
