"""Opening a file, and telling from its first bytes what it is. Its name may say anything."""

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

from naivebayes.corpus.decoding import marked_encoding, wide_encoding
from naivebayes.errors import NaiveBayesError

try:
    from lzma import LZMAError
except ImportError:  # Python can be built without it, and all but .xz must then still work
    LZMAError = EOFError  # type: ignore[assignment, misc]

COMPRESSIONS = {"gzip": rb"\x1f\x8b", "bz2": rb"BZh[1-9](1AY&SY|\x17rE8P)", "lzma": rb"\xfd7zXZ\0"}
DAMAGE = (OSError, EOFError, LZMAError, zlib.error, tarfile.TarError, zipfile.BadZipFile)

TO_CSV = "save it as CSV (UTF-8), with a text column and a label column"
TO_TEXT = "save each document as plain text (.txt)"
TO_PLAIN = "save it as plain text or, if it is a table, as CSV (UTF-8)"
UNPACK = "unpack it, or pack it again as .zip or .tar.gz"
BINARY_FORMATS = [  # how it begins, what it is, what to do
    (rb"%PDF-\d", "a PDF file", TO_TEXT),
    (rb"\{\\rtf1", "an RTF document", TO_TEXT),
    (rb"\xd0\xcf\x11\xe0", "an Excel or Word file (.xls, .doc)", TO_CSV),
    (rb"\x89PNG\r\n|\xff\xd8\xff|GIF8[79]a", "an image", TO_TEXT),
    (rb"PAR1\x15", "a Parquet file", TO_CSV),
    (rb"ARROW1\0", "an Arrow file", TO_CSV),
    (rb"SQLite format 3\0", "an SQLite database", TO_CSV),
    (rb"\x80[\x02-\x05]", "a Python pickle", TO_CSV),
    (rb"Rar!\x1a", "a RAR archive", UNPACK),
    (rb"7z\xbc\xaf", "a 7z archive", UNPACK),
    (rb"\x28\xb5\x2f\xfd", "a Zstandard (.zst) file", UNPACK),
]
TEXT_FORMATS = [
    (r"(?i)(%[^\n]*\n|\s)*@relation\s", "a Weka ARFF file", TO_CSV),
    (r"(?i)\s*<(\?xml |!doctype html|html\b[^\n,;\t|]*\n)", "an XML or HTML file", TO_CSV),
    (r"__label__\S+ ", "a fastText file", TO_CSV),
    (r"version https://git-lfs", "a Git LFS pointer", "fetch the data with `git lfs pull`"),
]
ZIPPED_FORMATS = {  # a member that gives it away -> what it is, what to do
    "xl/workbook.xml": ("an Excel workbook (.xlsx)", TO_CSV),
    "xl/workbook.bin": ("an Excel workbook (.xlsb)", TO_CSV),
    "word/document.xml": ("a Word document (.docx)", TO_TEXT),
    "ppt/presentation.xml": ("a PowerPoint file (.pptx)", TO_TEXT),
    "META-INF/manifest.xml": ("an OpenDocument file (.ods, .odt)", TO_CSV),
    "Index/Document.iwa": ("a Numbers or Pages file", TO_CSV),
}


@contextmanager
def opened(path: str) -> Iterator[IO[bytes]]:
    """The bytes of a file, or of standard input for "-": decompressed, and able to rewind."""
    with ExitStack() as stack:
        stream: IO[bytes] = (
            standard_input() if path == "-" else stack.enter_context(open(path, "rb"))
        )
        if path == "-" or not stream.seekable():
            copy = stack.enter_context(tempfile.TemporaryFile())
            shutil.copyfileobj(stream, copy)
            stream = copy
        try:
            module = compression(head_of(stream))
            if module:
                stream = stack.enter_context(importlib.import_module(module).open(stream, "rb"))
            yield stream
        except ImportError as error:
            raise unsupported(f"compressed, and this Python lacks {error.name}", UNPACK) from None
        except DAMAGE as error:
            if isinstance(error, OSError) and error.errno:  # the system's fault, not the file's
                raise
            raise damaged(error) from None


def standard_input() -> IO[bytes]:
    if sys.stdin is None:
        raise NaiveBayesError("there is no standard input to read; give a file's path")
    return getattr(sys.stdin, "buffer", None) or io.BytesIO(sys.stdin.read().encode())


def damaged(reason: object) -> NaiveBayesError:
    return NaiveBayesError(
        f"the file is cut short or corrupt ({reason!s:.100}); download or pack it again"
    )


def head_of(stream: IO[bytes]) -> bytes:
    stream.seek(0)
    head = stream.read(65_536)
    stream.seek(0)
    return head


def compression(head: bytes) -> str | None:
    """The module of the standard library that decompresses this file."""
    return next((name for name, start in COMPRESSIONS.items() if re.match(start, head)), None)


def is_zip(head: bytes) -> bool:
    return head.startswith((b"PK\3\4", b"PK\5\6"))


def is_tar(head: bytes) -> bool:
    """The oldest tar files say no "ustar", but they too have an octal checksum in this place."""
    checksum = re.fullmatch(rb"[ 0-7]{6}(\0 |[0-7][\0 ])", head[148:156])
    return b"\0" in head[:512] and (head[257:262] == b"ustar" or checksum is not None)


def is_json(text: str) -> bool:
    """Whether it opens with an object or a list, comments aside. A table may open with "[1]"."""
    start = re.sub(r"\A(\s*(//|/\*|#|```).*\n)+", "", text)
    return bool(re.match(r"""\s*(\{\s*(["'}]|\Z)|\[\s*([\[{"]|\]\s*\Z|\Z))""", start))


def is_binary(data: bytes) -> bool:
    """Whether this is no plain text. Real documents do hold zero bytes or other controls."""
    head = data[:4096]
    if is_zip(head) or compression(head) or any(re.match(f[0], head) for f in BINARY_FORMATS):
        return True
    if marked_encoding(head) or wide_encoding(head):
        return False
    controls = len(head) - len(head.translate(None, bytes(range(7)) + bytes(range(14, 26))))
    return 0 in head and controls > max(len(head) * 0.05, 2)


def check_is_text(head: bytes) -> None:
    """Refuse a binary file, by the name of its format if we know it."""
    for start, what, remedy in BINARY_FORMATS:
        if re.match(start, head):
            raise unsupported(what, remedy)
    if is_zip(head):
        raise unsupported("a zip archive, or an Office file (.xlsx, .docx)", TO_PLAIN)
    if is_binary(head):
        raise unsupported("binary, not text", TO_PLAIN)


def check_is_table(text: str) -> None:
    """Refuse text in a format that would pass for a table, but is none."""
    for start, what, remedy in TEXT_FORMATS:
        if re.match(start, text):
            raise unsupported(what, remedy)


def unsupported(what: str, remedy: str) -> NaiveBayesError:
    return NaiveBayesError(f"the file is {what}; {remedy}")
