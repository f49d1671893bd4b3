"""Bytes to text. No byte is ever dropped."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain

from naivebayes.corpus.report import Report
from naivebayes.errors import NaiveBayesError

CODE_PAGES = {"en": "cp1252", "tr": "cp1254"}  # what Windows saves each language in
BOM = "\ufeff"
CHUNK = 1_000_000  # bytes read at once; whatever is decided, is decided from the first chunk
MAX_DOCUMENT = 32_000_000  # bytes of a file, after decompression; characters of a row or record
STRAY_BYTE = re.compile("[\udc80-\udcff]")  # how "surrogateescape" keeps a byte it cannot decode


def encoding_of(head: bytes, code_page: str, given: str | None = None) -> str:
    """The encoding of a file that begins so, by the rules in docs/reference/input.md."""
    for name in "utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be", "utf-8":
        if head.startswith(BOM.encode(name)):
            return name
    if given:
        return given
    even, odd = head[0:1000:2], head[1:1000:2]
    for name, high, low in ("utf-16-le", odd, even), ("utf-16-be", even, odd):
        if high.count(0) > max(len(high) / 2, 1) and low.count(0) <= len(low) / 20:
            return name
    text = codecs.getincrementaldecoder("utf-8")("surrogateescape").decode(head)
    valid = text.encode("utf-8", "ignore").decode()
    stray, accented = len(text) - len(valid), len(valid) - len(valid.encode("ascii", "ignore"))
    return code_page if stray > accented else "utf-8"


@dataclass
class Decoder:
    """Decodes the files of one corpus, and tells the report how."""

    report: Report
    language: str = "en"
    encoding: str | None = None  # the user's choice
    marked: bool = False  # whether a file began with a byte order mark

    def __post_init__(self) -> None:
        try:
            if self.encoding is not None:
                "a".encode(self.encoding).decode(self.encoding, "surrogateescape")
        except (LookupError, TypeError, ValueError):
            raise NaiveBayesError(
                f"unknown encoding {self.encoding!r}; give one such as utf-8, cp1254 or iso-8859-9"
            ) from None

    def text(self, data: bytes, where: str) -> str:
        return "".join(self.pieces(iter([data]), where))

    def pieces(self, chunks: Iterator[bytes], where: str) -> Iterator[str]:
        """The text of a file, a piece for each chunk, with every line end made a line feed."""
        head, code_page = next(chunks, b""), CODE_PAGES[self.language]
        encoding = encoding_of(head, code_page, self.encoding)
        strict = self.encoding or encoding not in ("utf-8", code_page)
        codec = codecs.getincrementaldecoder(encoding)("strict" if strict else "surrogateescape")
        decoder = io.IncrementalNewlineDecoder(codec, translate=True)
        foreign = encoding == code_page and not self.encoding
        for data in chain([head], chunks, [b""]):
            try:
                piece = decoder.decode(data, final=not data)
            except UnicodeError:
                raise NaiveBayesError(
                    f"{where} is not valid {encoding}: it is damaged, or needs another --encoding"
                ) from None
            text = self.mended(piece)
            foreign = foreign or text != piece
            self.marked = self.marked or (data is head and text.startswith(BOM))
            yield text.removeprefix(BOM) if data is head else text
        self.report.encodings[encoding] += 1
        if foreign:
            what = f"text that is not UTF-8 was read as {code_page}; if wrongly, pass --encoding"
            self.report.note(what, where)

    def mended(self, text: str) -> str:
        """Read each byte that was left undecoded in the code page, or failing that as Latin-1."""
        if text.isascii() or not STRAY_BYTE.search(text):
            return text
        page = CODE_PAGES[self.language]
        letters = {0xDC00 + b: bytes([b]).decode(page, "ignore") or chr(b) for b in range(128, 256)}
        return text.translate(letters)


def lines_of(pieces: Iterable[str]) -> Iterator[str]:
    """The lines, each with its line feed. Unlike str.splitlines, this leaves U+2028 in the text."""
    rest, number = "", 1
    for piece in pieces:
        if (zeros := piece.find("\0" * 16)) >= 0:  # as a broken download or disk leaves
            number += piece.count("\n", 0, zeros)
            raise NaiveBayesError(f"line {number} has a run of zero bytes; get an undamaged copy")
        lines = (rest + piece).split("\n")
        check_size(len(lines[0]), f"line {number}")
        rest = lines.pop()
        number += len(lines)
        yield from (line + "\n" for line in lines)
    if last := rest.rstrip("\x1a"):  # DOS marks the end of a file with Ctrl-Z
        yield last + "\n"


def check_size(size: int, where: str) -> None:
    """A wrong file must not use up the memory."""
    if size > MAX_DOCUMENT:
        raise NaiveBayesError(
            f"{where} is over the limit of {MAX_DOCUMENT // 10**6} MB for one document; "
            "split it or remove it"
        )
