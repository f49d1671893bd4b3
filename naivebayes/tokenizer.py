"""Text in, tokens out.

A token is a lower-cased run of letters and digits. English keeps an apostrophe inside a word;
Turkish drops it, with the suffix that follows it.

    >>> list(Tokenizer("en")("IT isn't 'quoted'"))
    ['it', "isn't", 'quoted']
    >>> list(Tokenizer("tr")("ISPARTA'DA ve İzmir'de"))
    ['ısparta', 've', 'izmir']

The text flows through four steps, a few pages at a time, so memory does not grow with it:
read a chunk, blank out what is no part of a word, cut at a blank, split into words.
On a first reading, `words` is enough: the functions after it only keep memory flat.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain

from naivebayes.errors import NaiveBayesError, check_choice, check_whole

Tokenize = Callable[[str], Iterable[str]]  # what may stand in for a Tokenizer, such as str.split

LANGUAGES = ("en", "tr")
PIECE = 16_384  # characters handled at once; a longer "word" is split into tokens of this length

STRAY_MARKS = re.compile(r"[ '][^ '\w]+")  # accents at the start of a word, on no letter
OUTER_APOSTROPHE = re.compile(r"'(?:(?![^ '])|(?<![^ ']'))")  # no letter after it, or none before
SUFFIX = re.compile(r"'[^ ]*")


@dataclass(frozen=True)
class Tokenizer:
    """Call it on a string, an open file or an iterable of string chunks, to get the tokens.

    `stop_words` are left out, and then `prefix_length=n` cuts each word to its first n letters,
    a cheap stemmer that suits Turkish. Kilimci & Ganiz use neither.

        >>> list(Tokenizer("tr", stop_words=["VE"], prefix_length=5)("kitaplar ve kitapçı"))
        ['kitap', 'kitap']
    """

    language: str = "en"
    stop_words: Iterable[str] = frozenset()
    prefix_length: int | None = None

    def __post_init__(self) -> None:
        check_choice("language", self.language, LANGUAGES)
        if self.prefix_length is not None:
            check_whole("prefix_length", self.prefix_length, 1)
        if isinstance(self.stop_words, str) or not isinstance(self.stop_words, Iterable):
            raise NaiveBayesError("stop_words must be a list of words, such as ['the', 'a']")
        # Stop words are spelt as tokens are. A frozen dataclass has to be set in this way.
        stop_words = frozenset(chain.from_iterable(map(self.all_words, self.stop_words)))
        object.__setattr__(self, "stop_words", stop_words)

    def __call__(self, source: str | Iterable[str]) -> Iterator[str]:
        tokens = self.all_words(source)
        if self.stop_words:
            tokens = (token for token in tokens if token not in self.stop_words)
        if self.prefix_length:
            tokens = (token[: self.prefix_length] for token in tokens)
        return tokens

    def all_words(self, source: str | Iterable[str]) -> Iterator[str]:
        """The words of the source, before stop words and stemming."""
        return chain.from_iterable(words(piece, self.language) for piece in pieces(source))


def words(piece: str, language: str) -> list[str]:
    """The words of a piece of text that holds only words, apostrophes and blanks."""
    if not piece.isascii():
        # Normalize first: İ may arrive as I and a combining dot, and must not turn into ı.
        piece = STRAY_MARKS.sub(" ", " " + unicodedata.normalize("NFC", piece))
    piece = OUTER_APOSTROPHE.sub(" ", piece)
    if language == "tr":
        piece = SUFFIX.sub("", piece).replace("I", "ı")
    # Python lowers İ to i and a combining dot, but i has its dot already.
    return piece.lower().replace("i\N{COMBINING DOT ABOVE}", "i").split()


def pieces(source: str | Iterable[str]) -> Iterator[str]:
    """The blanked text, cut between words, at the same places however it arrived."""
    waiting = ""
    for chunk in chunks(source):
        waiting += chunk.translate(BLANKS)
        while len(waiting) > PIECE:
            cut = waiting.rfind(" ", 0, PIECE) + 1 or PIECE
            yield waiting[:cut]
            waiting = waiting[cut:]
    yield waiting


def chunks(source: str | Iterable[str]) -> Iterator[str]:
    """The source, as strings of at most PIECE characters."""
    parts: Iterable[object]
    if isinstance(source, str):
        parts = [source]
    elif hasattr(source, "read"):  # not line by line: one line may be the whole file
        parts = iter(lambda: source.read(PIECE), "")
    else:
        parts = source if isinstance(source, Iterable) else [source]
    for part in parts:
        if not isinstance(part, str):
            raise NaiveBayesError(
                f"text must be a str, not {type(part).__name__}; "
                "decode bytes, open files in text mode, and leave out missing values"
            )
        for start in range(0, len(part), PIECE):
            yield part[start : start + PIECE]


class Blanks(dict[int, str | None]):
    """For str.translate: code point -> what stands for it. Filled as characters are met."""

    def __missing__(self, code: int) -> str | None:
        char = chr(code)
        category = unicodedata.category(char)
        if char in "'’‘ʼ":
            self[code] = "'"
        elif char == "\N{ZERO WIDTH SPACE}":
            self[code] = " "
        elif category == "Cf" or "VARIATION SELECTOR" in unicodedata.name(char, ""):
            self[code] = None  # invisible, like the soft hyphen: the word goes on
        elif char.isalnum() or category in ("Mn", "Mc"):  # letters, digits and their accents
            self[code] = char
        else:
            self[code] = " "
        return self[code]


BLANKS = Blanks()
