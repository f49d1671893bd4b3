"""Checks on what callers hand in, kept out of the classifier's way."""

import math
import os
import warnings
from collections.abc import Iterable, Iterator, Mapping

from naivebayes.counts import Label
from naivebayes.errors import CorpusWarning, NaiveBayesError
from naivebayes.language import looks_turkish
from naivebayes.tokenizer import Tokenize, Tokenizer

Pairs = Iterable[tuple[str, Label]]


def tokens_of(text: str, tokenizer: Tokenize) -> Iterable[str]:
    """The tokens of one document."""
    check_text(text)
    if isinstance(tokenizer, Tokenizer):
        return tokenizer(text)
    result = tokenizer(text.read() if hasattr(text, "read") else text)
    if isinstance(result, Iterable) and not isinstance(result, str):
        tokens = list(result)
        if all(isinstance(token, str) for token in tokens):
            return tokens
    raise NaiveBayesError("a tokenizer must return strings in a list or iterator, like str.split")


def check_text(text: object) -> None:
    """A string or an open file. The items of a list or generator would be glued together."""
    if isinstance(text, str) or hasattr(text, "read"):
        return
    remedy = "decode bytes, and leave out missing values"
    if isinstance(text, Iterable) and not isinstance(text, bytes):
        remedy = "for several texts use predict(texts), and join words with ' '.join(words)"
    raise NaiveBayesError(f"a document must be one str, not {type(text).__name__}; {remedy}")


def tokenized(
    pairs: Pairs, tokenizer: Tokenize, earlier: Iterable[Label] = ()
) -> Iterator[tuple[list[str], Label]]:
    """(tokens, label) for each (text, label). `earlier` are the labels that a model has already."""
    for text, label in checked(pairs, tokenizer, earlier):
        yield list(tokens_of(text, tokenizer)), label


def checked(
    pairs: Pairs, tokenizer: Tokenize, earlier: Iterable[Label] = ()
) -> Iterator[tuple[str, Label]]:
    """The same pairs, up to an error that gives the number of the first bad one."""
    check_pairs(pairs)
    kinds = {isinstance(label, str) for label in earlier}
    turkish = []  # for each of the first texts, whether it looks so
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
        if number <= 20:
            turkish.append(isinstance(text, str) and looks_turkish(text))
        yield text, label

    warned = getattr(pairs, "language", "") == "en"  # read_corpus has looked for itself
    if (
        getattr(tokenizer, "language", "") == "en"
        and sum(turkish) > len(turkish) / 4
        and not warned
    ):
        message = "the text looks Turkish but the tokenizer is English; pass Tokenizer('tr')"
        warnings.warn(f"{message}, or --language tr", CorpusWarning, stacklevel=2)


def check_pairs(pairs: object) -> None:
    if isinstance(pairs, str | bytes | os.PathLike | Mapping) or not isinstance(pairs, Iterable):
        raise NaiveBayesError(
            f"expected (text, label) pairs, not a {type(pairs).__name__}; "
            "pass a list of pairs, or read_corpus(path) for a file or folder"
        )
    if hasattr(pairs, "columns"):
        raise NaiveBayesError("expected pairs, not a table; pass zip(table[text], table[label])")
    if getattr(pairs, "_finished", False):
        raise NaiveBayesError(
            "this corpus was read already; to reuse one, keep list(read_corpus(...))"
        )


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
    if isinstance(values, Mapping | set | frozenset):
        raise NaiveBayesError(f"{what} must be a list, in order, not a {type(values).__name__}")
    if getattr(values, "ndim", 1) != 1:  # a data frame would yield its column names
        raise NaiveBayesError(f"{what} must be one column, not a table; pass table[column]")
    return values


def paired(texts: Iterable[str], labels: Iterable[Label]) -> Pairs:
    texts, labels = list(several("texts", texts)), list(several("labels", labels))
    if len(texts) != len(labels):
        raise NaiveBayesError(f"got {len(texts)} texts but {len(labels)} labels; give one for each")
    return zip(texts, labels, strict=True)
