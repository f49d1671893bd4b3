"""Bytes to text. No byte is ever dropped."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import IO

from naivebayes.corpus.limits import check_size
from naivebayes.corpus.report import Report
from naivebayes.errors import NaiveBayesError

CODE_PAGES = {"en": "cp1252", "tr": "cp1254"}  # what Windows saves each language in
BOMS = {  # UTF-32 first: its mark begins like that of UTF-16
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
WIDE = ("utf-16", "utf-32")
BOM = "\ufeff"
CHUNK = 1_000_000  # bytes read at once; the encoding is guessed from the first chunk
STRAY_BYTE = re.compile("[\udc80-\udcff]")  # how "surrogateescape" keeps a byte it cannot decode


def check_encoding(encoding: str | None) -> None:
    try:
        if encoding is not None:
            "a".encode(encoding).decode(encoding, "surrogateescape")
    except (LookupError, TypeError, ValueError):
        raise NaiveBayesError(
            f"unknown encoding {encoding!r}; give one such as utf-8, cp1254 or iso-8859-9"
        ) from None


def chunks_of(stream: IO[bytes]) -> Iterator[bytes]:
    """The file from its start, a chunk at a time."""
    stream.seek(0)
    while chunk := stream.read(CHUNK):
        yield chunk


def marked_encoding(head: bytes) -> str | None:
    """The encoding that a byte order mark announces."""
    return next((name for mark, name in BOMS.items() if head.startswith(mark)), None)


def wide_encoding(head: bytes) -> str | None:
    """UTF-16 without a mark: in Latin script, most of every second byte is zero."""
    even, odd = head[0:1000:2], head[1:1000:2]
    for name, high, low in ("utf-16-le", odd, even), ("utf-16-be", even, odd):
        if high.count(0) > max(len(high) / 2, 1) and low.count(0) <= len(low) / 20:
            return name
    return None


def guess_encoding(head: bytes, code_page: str) -> str:
    """UTF-8, unless more of the text outside ASCII breaks its rules than keeps them."""
    text = codecs.getincrementaldecoder("utf-8")("surrogateescape").decode(head)
    valid = text.encode("utf-8", "ignore").decode()
    stray = len(text) - len(valid)
    accented = len(valid) - len(valid.encode("ascii", "ignore"))
    return code_page if stray > accented else "utf-8"


@dataclass
class Decoder:
    """Decodes the files of one corpus, and tells the report how."""

    report: Report
    language: str = "en"
    encoding: str | None = None  # the user's choice

    def choose(self, head: bytes) -> str:
        """The encoding of the file that begins with these bytes."""
        return (
            marked_encoding(head)
            or self.encoding
            or wide_encoding(head)
            or guess_encoding(head, CODE_PAGES[self.language])
        )

    def text(self, data: bytes, where: str) -> str:
        """The whole text of a file."""
        return "".join(self.pieces(iter([data]), where))

    def pieces(self, chunks: Iterator[bytes], where: str) -> Iterator[str]:
        """The text of a file, a piece for each chunk, with every line end made a line feed."""
        head = next(chunks, b"")
        encoding, code_page = self.choose(head), CODE_PAGES[self.language]
        errors = "strict" if self.encoding or encoding.startswith(WIDE) else "surrogateescape"
        decoder = io.IncrementalNewlineDecoder(
            codecs.getincrementaldecoder(encoding)(errors), translate=True
        )
        foreign = encoding == code_page and not self.encoding
        for data in chain([head], chunks, [b""]):
            try:
                piece = decoder.decode(data, final=not data)
            except UnicodeError:
                raise NaiveBayesError(
                    f"{where} is not valid {encoding}: it is damaged, or needs another --encoding"
                ) from None
            text = with_stray_bytes(piece, code_page)
            foreign = foreign or text != piece
            yield text.removeprefix(BOM) if data is head else text
        self.report.encodings[encoding] += 1
        if foreign:
            what = f"text that is not UTF-8 was read as {code_page}; if wrongly, pass --encoding"
            self.report.note(what, where)


def with_stray_bytes(text: str, code_page: str) -> str:
    """Read each byte that was left undecoded in the code page, or failing that as Latin-1."""
    if text.isascii() or not STRAY_BYTE.search(text):
        return text
    letters = {
        0xDC00 + b: bytes([b]).decode(code_page, "ignore") or chr(b) for b in range(128, 256)
    }
    return text.translate(letters)


def lines_of(pieces: Iterable[str]) -> Iterator[str]:
    """The lines, each with its line feed. Unlike str.splitlines, this leaves U+2028 in the text."""
    rest, number = "", 1
    for piece in pieces:
        if (zeros := piece.find("\0" * 16)) >= 0:  # as a broken download or disk leaves
            number += piece.count("\n", 0, zeros)
            raise NaiveBayesError(f"line {number} has a run of zero bytes; get an undamaged copy")
        lines = piece.split("\n")
        lines[0] = rest + lines[0]
        check_size(len(lines[0]), f"line {number}")
        rest = lines.pop()
        number += len(lines)
        yield from (line + "\n" for line in lines)
    if last := rest.rstrip("\x1a"):  # DOS marks the end of a file with Ctrl-Z
        yield last + "\n"
