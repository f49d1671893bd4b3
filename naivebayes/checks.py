"""Checks on what callers hand in, kept out of the classifier's way."""

import math
import os
import warnings
from collections.abc import Iterable, Iterator, Mapping

from naivebayes.counts import Label
from naivebayes.errors import CorpusWarning, NaiveBayesError
from naivebayes.tokenizer import Tokenize, Tokenizer

Pairs = Iterable[tuple[str, Label]]


def tokens_of(text: str, tokenizer: Tokenize) -> Iterable[str]:
    """The tokens of one document."""
    check_text(text)
    if isinstance(tokenizer, Tokenizer):
        return tokenizer(text)
    result = tokenizer(text)
    if isinstance(result, Iterable) and not isinstance(result, str):
        tokens = list(result)
        if all(isinstance(token, str) for token in tokens):
            return tokens
    raise NaiveBayesError("a tokenizer must return strings in a list or iterator, like str.split")


def check_text(text: object) -> None:
    """A string, or a stream such as an open file. A list's items would be glued together."""
    if isinstance(text, str):
        return
    if isinstance(text, list | tuple):
        raise NaiveBayesError(
            f"a document must be one string, not a {type(text).__name__}; "
            "for several texts use predict(texts), and join words with ' '.join(words)"
        )
    if not isinstance(text, Iterator):
        raise NaiveBayesError(
            f"text must be a str, not {type(text).__name__}; "
            "decode bytes, and leave out missing values"
        )


def tokenized(
    pairs: Pairs, tokenizer: Tokenize, earlier: Iterable[Label] = ()
) -> Iterator[tuple[list[str], Label]]:
    """(tokens, label) for each (text, label). `earlier` are the labels that a model has already."""
    if getattr(pairs, "language", "") == "tr" and getattr(tokenizer, "language", "") == "en":
        message = "the corpus is Turkish but the tokenizer English; pass tokenizer=Tokenizer('tr')"
        warnings.warn(message, CorpusWarning, stacklevel=4)
    for text, label in checked(pairs, earlier):
        yield list(tokens_of(text, tokenizer)), label


def checked(pairs: Pairs, earlier: Iterable[Label] = ()) -> Iterator[tuple[str, Label]]:
    """The same pairs, up to an error that gives the number of the first bad one."""
    if isinstance(pairs, str | bytes | os.PathLike | Mapping) or not isinstance(pairs, Iterable):
        raise NaiveBayesError(
            f"expected (text, label) pairs, not a {type(pairs).__name__}; "
            "pass a list of pairs, or read_corpus(path) for a file or folder"
        )
    kinds = {isinstance(label, str) for label in earlier}
    for number, pair in enumerate(pairs, 1):
        try:
            if isinstance(pair, str | Mapping) or not hasattr(pair, "__len__") or len(pair) != 2:
                raise NaiveBayesError(f"expected a (text, label) pair, not {pair!r:.60}")
            text, label = pair
            check_text(text)
            label = plain_label(label)
            kinds.add(isinstance(label, str))
            if len(kinds) > 1:
                raise NaiveBayesError(f"label {label!r} mixes strings and numbers; use one kind")
        except NaiveBayesError as error:
            raise NaiveBayesError(f"document {number}: {error}") from None
        yield text, label


def plain_label(label: Label) -> Label:
    """The label as a string or number of Python's own, which can be sorted and saved."""
    if getattr(label, "shape", None) == ():  # one of NumPy's scalars
        label = label.item()
    if isinstance(label, str | int) or (isinstance(label, float) and math.isfinite(label)):
        return label
    raise NaiveBayesError(f"a label must be a string or a finite number, not {label!r:.60}")


def several(what: str, values: Iterable[Label]) -> Iterable[Label]:
    """Refuse one string in place of a list, which would be read letter by letter."""
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise NaiveBayesError(
            f"{what} must be a list, not one {type(values).__name__}; "
            "to label one text, call classify(text)"
        )
    if getattr(values, "ndim", 1) != 1:  # a data frame would yield its column names
        raise NaiveBayesError(f"{what} must be one column, not a table; pass table[column]")
    return values


def paired(texts: Iterable[str], labels: Iterable[Label]) -> Pairs:
    texts, labels = list(several("texts", texts)), list(several("labels", labels))
    if len(texts) != len(labels):
        raise NaiveBayesError(f"got {len(texts)} texts but {len(labels)} labels; give one for each")
    return zip(texts, labels, strict=True)
