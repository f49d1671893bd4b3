"""Is this Turkish? Read as English, its I, İ and apostrophes would give the wrong tokens."""

import re
import unicodedata

TURKISH_LETTER = re.compile("[ğışĞİŞðýþÐÝÞ]")  # the last six are the first six, read as cp1252


def looks_turkish(text: str) -> bool:
    """About one letter in fifteen of Turkish is ğ, ı or ş. A name in English text gives fewer.

    >>> looks_turkish("Takım maçı kazandı"), looks_turkish("A train to Eskişehir")
    (True, False)
    """
    start = unicodedata.normalize("NFC", text[:500])
    return len(TURKISH_LETTER.findall(start)) > max(len(start) / 50, 1)
