"""Turkish text under the English tokenizer gives a poor model, so it gets a warning."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from itertools import chain, islice

from naivebayes.counts import ClassCounts, Label
from naivebayes.errors import warn
from naivebayes.tokenizer import Tokenize, language_of

TURKISH_LETTER = re.compile("[ğışĞİŞ]")


def check_language(texts: Iterable[object], tokenizer: Tokenize) -> None:
    """About one letter in fifteen of Turkish is ğ, ı or ş. A name in English text gives fewer."""
    start = " ".join([text[:50] for text in islice(texts, 300) if isinstance(text, str)])
    if start.isascii():
        return
    turkish = len(TURKISH_LETTER.findall(unicodedata.normalize("NFC", start)))
    if language_of(tokenizer) == "en" and turkish > max(len(start) / 50, 1):
        warn(
            "the text looks Turkish but the tokenizer is English; "
            "train a model with Tokenizer('tr'), or with --language tr"
        )


def check_language_of_terms(classes: Mapping[Label, ClassCounts], tokenizer: Tokenize) -> None:
    check_language(chain(*[tally for c in classes.values() for tally in c.tallies()]), tokenizer)
