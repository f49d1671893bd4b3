"""Bytes to text: UTF-8, or else the encoding that the user gave. Nothing is guessed."""

import codecs
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, TextIO

from naivebayes.corpus import opening
from naivebayes.errors import NaiveBayesError
from naivebayes.support.files import FilePath

BOM = "\ufeff"  # the byte order mark, with which Windows programs begin a Unicode file
CONTROL = re.compile("[\0-\6\x0e-\x19]")


def check_encoding(encoding: str) -> None:
    try:
        "a".encode(encoding).decode(encoding)
    except (LookupError, TypeError, ValueError):
        raise NaiveBayesError(
            f"unknown encoding {encoding!r}; give one such as utf-8, cp1254 or latin-1"
        ) from None


@contextmanager
def decoded(stream: IO[bytes], encoding: str) -> Iterator[TextIO]:
    """The stream as text, with every line end made a line feed."""
    check_encoding(encoding)
    file = io.TextIOWrapper(stream, encoding)
    try:
        yield file
    except UnicodeError:
        raise NaiveBayesError(
            f"the text is not valid {encoding}; save it as UTF-8, or give its encoding: try "
            "--encoding cp1254 for Turkish, --encoding latin-1 for English, or --encoding utf-16"
        ) from None
    finally:
        file.detach()  # the stream is the caller's to close


@contextmanager
def text_file(path: FilePath, encoding: str, one_document: bool = False) -> Iterator[TextIO]:
    """An open file, or standard input for "-". Every error begins with its name."""
    source = opening.locate(path)
    with (
        opening.errors_named(opening.name_of(path)),
        opening.opened(source, one_document) as stream,
    ):
        check_is_text(stream)
        with decoded(stream, encoding) as file:
            yield file


def one_document(path: str, encoding: str) -> str:
    with text_file(path, encoding, one_document=True) as file:
        return whole(file)


def check_is_text(stream: IO[bytes]) -> None:
    if what := opening.other_format(opening.head_of(stream)):
        raise NaiveBayesError(f"the file is {what}")


def whole(file: TextIO) -> str:
    return without_mark(file.read(), file.encoding)


def lines(file: TextIO) -> Iterator[str]:
    """Each line as soon as it arrives. Unlike str.splitlines, this leaves U+2028 in the text."""
    limit = opening.MAX_DOCUMENT
    number = 1
    line = without_mark(file.readline(limit + 1), file.encoding)
    while line:
        if len(line) > limit:
            opening.check_size(len(line), limit, f"line {number}")
        yield line
        line = file.readline(limit + 1)
        number = number + 1


def without_mark(start: str, encoding: str) -> str:
    """The start of a file, less its byte order mark. Refuse what only seemed to decode."""
    head = start[:4096]
    if "\0" in head and len(CONTROL.findall(head)) > max(len(head) / 20, 2):
        raise NaiveBayesError(
            "the file is full of zero bytes, so it is binary or UTF-16; "
            "save it as UTF-8 text, or try --encoding utf-16 or --encoding utf-16-le"
        )
    if (mark := codecs.BOM_UTF8.decode(encoding, "replace")) not in BOM and head.startswith(mark):
        raise NaiveBayesError(
            f"the file is marked as UTF-8, and not {encoding}; "
            "leave out --encoding, and save any other files as UTF-8 too"
        )
    return start.removeprefix(BOM)
