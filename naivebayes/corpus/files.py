"""Opening a file, and telling from its first bytes what it is. Its name is ignored."""

import importlib
import io
import re
import shutil
import sys
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import IO

from naivebayes.corpus.decoding import encoding_of
from naivebayes.errors import NaiveBayesError

try:
    from lzma import LZMAError
except ImportError:  # Python can be built without it, and all but .xz must then still work
    LZMAError = EOFError  # type: ignore[assignment, misc]

COMPRESSIONS = {"gzip": rb"\x1f\x8b", "bz2": rb"BZh[1-9](1AY&SY|\x17rE8P)", "lzma": rb"\xfd7zXZ\0"}
DAMAGE = (OSError, EOFError, LZMAError, zlib.error, tarfile.TarError, zipfile.BadZipFile)
ZIP = (b"PK\3\4", b"PK\5\6")
CONTROLS = bytes([*range(7), *range(14, 26)])
NO_TEXT = {  # how it begins -> what it is
    rb"%PDF-\d": "a PDF file",
    rb"\{\\rtf1": "an RTF document",
    rb"\xd0\xcf\x11\xe0": "an Excel or Word file (.xls, .doc)",
    rb"PK\x03\x04": "a zip archive, or an Office file (.xlsx, .docx)",
    rb"PAR1\x15": "a Parquet file",
    rb"\x89PNG\r\n|\xff\xd8\xff|GIF8[79]a": "an image",
}


@contextmanager
def opened(path: str) -> Iterator[IO[bytes]]:
    """The bytes of a file, or of standard input for "-": decompressed, and able to rewind."""
    with ExitStack() as stack:
        stream = standard_input() if path == "-" else stack.enter_context(open(path, "rb"))
        if path == "-" or not stream.seekable():
            copy = stack.enter_context(tempfile.TemporaryFile())
            shutil.copyfileobj(stream, copy)
            stream = copy
        try:
            for module, start in COMPRESSIONS.items():
                if re.match(start, head_of(stream)):
                    stream = stack.enter_context(importlib.import_module(module).open(stream))
            yield stream
        except ImportError as error:
            raise NaiveBayesError(f"this Python lacks {error.name}; unpack the file") from None
        except DAMAGE as error:
            if isinstance(error, OSError) and error.errno:  # a system error, not a bad file
                raise
            raise damaged(error) from None


def standard_input() -> IO[bytes]:
    if sys.stdin is None:
        raise NaiveBayesError("there is no standard input to read; give a file's path")
    return getattr(sys.stdin, "buffer", None) or io.BytesIO(sys.stdin.read().encode())


def head_of(stream: IO[bytes]) -> bytes:
    stream.seek(0)
    head = stream.read(4096)
    stream.seek(0)
    return head


def is_tar(head: bytes) -> bool:
    """The oldest tar files say no "ustar", but they too have an octal checksum in this place."""
    checksum = re.fullmatch(rb"[ 0-7]{6}(\0 |[0-7][\0 ])", head[148:156])
    return b"\0" in head[:512] and (head[257:262] == b"ustar" or checksum is not None)


def binary_format(data: bytes) -> str | None:
    """What this is, if it is no plain text. Real documents do hold a few control bytes."""
    head = data[:4096]
    for start, what in NO_TEXT.items():
        if re.match(start, head):
            return what
    controls = len(head) - len(head.translate(None, CONTROLS))
    if 0 in head and controls > max(len(head) * 0.05, 2) and encoding_of(head, "utf-8") == "utf-8":
        return "binary, or an archive other than .zip or .tar"
    return "compressed" if any(re.match(start, head) for start in COMPRESSIONS.values()) else None


def check_is_text(head: bytes) -> None:
    if what := binary_format(head):
        raise unsupported(what)


def unsupported(what: str) -> NaiveBayesError:
    remedy = "save a table as CSV (UTF-8), and a document as plain text (.txt)"
    return NaiveBayesError(f"the file is {what}; {remedy}")


def damaged(reason: object) -> NaiveBayesError:
    return NaiveBayesError(
        f"the file is cut short or corrupt ({reason!s:.100}); download or pack it again"
    )
