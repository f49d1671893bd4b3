"""Finding a file and opening it: decompressed, and within the limits."""

import importlib
import io
import os
import sys
import tempfile
import unicodedata
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from errno import ENOSPC
from pathlib import Path
from typing import IO

from naivebayes.errors import NaiveBayesError, check_choice
from naivebayes.support.files import FilePath
from naivebayes.support.printing import printable
from naivebayes.tokenizer import LANGUAGES

SAMPLES = Path(__file__).parent / "samples"
MAX_DOCUMENT = 32_000_000  # bytes of a file, or characters of a line or cell
MAX_CORPUS = 1_000_000_000  # bytes, after decompression

COMPRESSIONS = {b"\x1f\x8b": "gzip", b"BZh": "bz2", b"\xfd7zXZ\0": "lzma"}  # start -> its module
SAVE_AS = "save a table as CSV (UTF-8), and a document as plain text (.txt)"
NO_TEXT = {  # how a file begins -> what it is, and the remedy
    (b"%PDF-",): f"a PDF file; {SAVE_AS}",
    (b"{\\rtf1",): f"an RTF document; {SAVE_AS}",
    (b"\xd0\xcf\x11\xe0",): f"an Excel or Word file (.xls, .doc); {SAVE_AS}",
    (b"PK\3\4",): f"a zip archive, or an Office file (.xlsx, .docx); unpack it, or {SAVE_AS}",
    (b"PAR1\x15",): f"a Parquet file; {SAVE_AS}",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"): f"an image; {SAVE_AS}",
    (b"(\xb5/\xfd", b"7z\xbc\xaf", b"Rar!\x1a", *COMPRESSIONS): "compressed; unpack it first",
}


def locate(path: FilePath) -> str:
    """The path to open. "-" stays, and means standard input."""
    if not isinstance(path, str | os.PathLike):
        raise NaiveBayesError(f"expected the path of a corpus, not a {type(path).__name__}")
    if path == "-":
        return "-"
    if isinstance(path, str) and path.startswith("sample:"):
        check_choice("sample", path, [f"sample:{language}" for language in LANGUAGES])
        return str(SAMPLES / f"{path.removeprefix('sample:')}.tsv")
    name = os.fsdecode(path)
    forms = [unicodedata.normalize(form, os.path.expanduser(name)) for form in ("NFC", "NFD")]
    for spelling in name, *forms:  # macOS spells ğ as g and an accent
        if os.path.exists(spelling):
            return os.path.join(os.getcwd(), spelling)
    raise NaiveBayesError(f"there is no file or folder {name!r:.200}; check the path")


def name_of(path: FilePath) -> str:
    return "standard input" if path == "-" else os.fsdecode(path)


@contextmanager
def errors_named(name: str) -> Iterator[None]:
    """Begin each error with the name of the file, and keep it to one line."""
    try:
        yield
    except NaiveBayesError as error:
        raise type(error)(printable(f"{name}: {error}")) from None


@contextmanager
def opened(source: str, one_document: bool = False) -> Iterator[IO[bytes]]:
    """The bytes of a file or of standard input: decompressed, and able to rewind."""
    if source != "-" and os.path.isdir(source):
        raise NaiveBayesError("it is a folder, where a file is needed; name a file in it")
    limit = MAX_DOCUMENT if one_document else MAX_CORPUS
    with ExitStack() as stack:
        stream = standard_input() if source == "-" else stack.enter_context(open(source, "rb"))
        if source == "-" or not os.path.isfile(source):
            stream = stack.enter_context(copied(stream, limit))
        for start, module in COMPRESSIONS.items():
            if head_of(stream).startswith(start):
                with unpacking():
                    unpacked = importlib.import_module(module).open(stream)
                    stream = stack.enter_context(copied(unpacked, limit))
        check_size(stream.seek(0, io.SEEK_END), limit, "the file")
        stream.seek(0)
        yield stream


@contextmanager
def copied(stream: IO[bytes], limit: int) -> Iterator[IO[bytes]]:
    """A temporary copy. It is on disk, so a file that unpacks past the limit takes no memory."""
    with tempfile.TemporaryFile() as copy:
        while piece := stream.read(1_000_000):
            check_size(copy.tell() + len(piece), limit, "the file")
            copy.write(piece)
        yield copy


@contextmanager
def unpacking() -> Iterator[None]:
    """Python's modules for archives raise a dozen kinds of error for a damaged file."""
    try:
        yield
    except ImportError as error:
        raise NaiveBayesError(f"this Python lacks {error.name}; unpack the file") from None
    except Exception as error:
        if isinstance(error, NaiveBayesError | MemoryError) or getattr(error, "errno", 0) == ENOSPC:
            raise
        raise damaged(error) from None


def damaged(reason: object) -> NaiveBayesError:
    return NaiveBayesError(
        f"the file is cut short or corrupt ({reason!s:.100}); download or pack it again"
    )


def standard_input() -> IO[bytes]:
    if sys.stdin is None:
        raise NaiveBayesError("there is no standard input to read; give a file's path")
    return getattr(sys.stdin, "buffer", None) or io.BytesIO(sys.stdin.read().encode())


def head_of(stream: IO[bytes]) -> bytes:
    stream.seek(0)
    head = stream.read(512)
    stream.seek(0)
    return head


def check_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        kind = "a corpus" if limit == MAX_CORPUS else "one document"
        raise NaiveBayesError(
            f"{what} is over the limit of {limit // 10**6:,} MB for {kind}; split it into parts"
        )


def other_format(head: bytes) -> str | None:
    """What the file is, if its first bytes show that it is no text."""
    return next((what for starts, what in NO_TEXT.items() if head.startswith(starts)), None)
