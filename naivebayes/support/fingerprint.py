"""When two texts are the same, and how a model knows a text again without keeping it."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable

FORMULA_GUARD = re.compile(r"'(?=\s*[=+@-])")  # `classify --table` puts it before a formula sign


def plain_text(text: str) -> str:
    """What the copies of a text share. Splits, repeats and `evaluate` all go by this.

    Letter case, blanks and the Unicode form make no difference, and I, İ, ı and i are one letter.

    >>> plain_text(" Kargo  HIZLI") == plain_text("kargo hızlı"), plain_text("'@Air")
    (True, '@air')
    """
    lower = unicodedata.normalize("NFC", without_guard(text)).casefold()
    return " ".join(lower.replace("ı", "i").replace("i\N{COMBINING DOT ABOVE}", "i").split())


def without_guard(text: str) -> str:
    """The text without the apostrophes that keep a spreadsheet from running it as a formula."""
    return FORMULA_GUARD.sub("", text.removeprefix("'\t"))


def digest(text: str) -> str:
    """Eight bytes of a hash, in hexadecimal. Blanks at the ends of the text make no difference."""
    data = text.strip().encode("utf-8", "surrogatepass")
    return hashlib.blake2b(data, digest_size=8).hexdigest()


def fingerprint(text: str) -> str:
    """Two digests. Forgetting needs that of the exact text; the second also fits every copy.

    >>> fingerprint("Tea") == digest("Tea") + "-" + digest("tea")
    True
    """
    return f"{digest(text)}-{digest(plain_text(text))}"


def exact_half(whole: str) -> str:
    """The digest of the exact text. Model files of format 4 and 5 have only this half."""
    return whole.partition("-")[0]


class KnownTexts:
    """The texts that some fingerprints stand for, and their copies.

    >>> known = KnownTexts([fingerprint("Hot tea")])
    >>> "HOT  TEA" in known, "hot rain" in known
    (True, False)
    """

    def __init__(self, fingerprints: Iterable[str]) -> None:
        self.digests = {half for whole in fingerprints for half in whole.split("-")}

    def __contains__(self, text: object) -> bool:
        if not isinstance(text, str):
            return False
        forms = plain_text(text), text, without_guard(text)  # the last two are for older files
        return any(digest(form) in self.digests for form in forms)
