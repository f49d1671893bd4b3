"""The files in a tar or zip archive, read in place. A damaged archive is an error."""

import io
import stat
import tarfile
import zipfile
from collections.abc import Iterator
from functools import partial
from typing import IO

from naivebayes.checks.labels import clean_label
from naivebayes.corpus.decoding import CHUNK, check_size
from naivebayes.corpus.files import damaged, unsupported
from naivebayes.corpus.folders import Entry, Parts
from naivebayes.errors import NaiveBayesError

DOS_CODE_PAGES = {"en": "cp437", "tr": "cp857"}  # what Windows writes a zip's file names in
UTF8_NAME = 0x800  # a flag of a zip member
OFFICE = {"[Content_Types].xml", "xl/workbook.xml", "META-INF/manifest.xml", "Index/Document.iwa"}


def tar_entries(stream: IO[bytes]) -> Iterator[Entry]:
    """The members in the order stored, since a compressed tar can only be read forwards."""
    stream.seek(0)
    try:
        with tarfile.open(fileobj=stream, mode="r:", encoding="utf-8") as tar:
            while (member := tar.next()) and member.size >= 0:
                tar.members.clear()  # type: ignore[attr-defined]  # or it keeps every header
                check_size(member.size, member.name)
                file = tar.extractfile(member) if member.isfile() else None
                if not member.isdir() and (parts := split_path(member.name)):
                    yield Entry(parts, file.read if file else None)
    except (UnicodeError, IndexError, OverflowError, RecursionError) as error:
        raise damaged(error) from None
    # tarfile takes a bad header for the end. A true end is a whole block, and then only zeros.
    whole = stream.tell() == tar.offset + tarfile.BLOCKSIZE
    if not whole or any(rest.strip(b"\0") for rest in iter(partial(stream.read, CHUNK), b"")):
        raise damaged("a header is missing or unreadable")


def zip_entries(stream: IO[bytes], language: str) -> Iterator[Entry]:
    """The members in order of name, as in a folder."""
    try:
        archive = zipfile.ZipFile(stream)
    except (NotImplementedError, ValueError, OSError) as error:
        raise damaged(error) from None
    if OFFICE.intersection(archive.namelist()):
        raise unsupported("an Office file (.xlsx, .ods, .docx or the like)")
    stream.seek(max(stream.seek(0, io.SEEK_END) - 66_000, 0))
    stated = stream.read().rpartition(b"PK\5\6")[2][6:8]  # a count that zipfile does not check
    if int.from_bytes(stated, "little") not in (len(archive.infolist()) % 0x10000, 0xFFFF):
        raise damaged("files are missing from its index")

    def order(member: zipfile.ZipInfo) -> str:
        return "\0".join(map(clean_label, split_path(member_name(member, language))))

    for member in sorted(archive.infolist(), key=order):
        read_member(archive, member, 0)  # this checks its name in the index against its header
        parts = split_path(member_name(member, language))
        if parts and not member.filename.endswith(("/", "\\")):
            link = stat.S_ISLNK(member.external_attr >> 16)
            read = partial(read_member, archive, member, member.file_size + 1)
            yield Entry(parts, None if link else read)


def member_name(member: zipfile.ZipInfo, language: str) -> str:
    """Unless a flag or a Unicode Path field says otherwise, zipfile takes a name for cp437."""
    if member.flag_bits & UTF8_NAME or member.filename.encode() in member.extra:
        return member.filename
    raw = member.orig_filename.encode("cp437")
    try:
        return raw.decode("utf-8")
    except UnicodeDecodeError:
        return raw.decode(DOS_CODE_PAGES[language], "surrogateescape")


def read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, size: int) -> bytes:
    check_size(size - 1, member.filename)
    try:
        with archive.open(member) as file:
            return file.read(size)
    except RuntimeError:  # NotImplementedError is one
        raise NaiveBayesError("it has a password, or an unknown compression; unpack it") from None
    except (ValueError, OSError, OverflowError) as error:
        raise damaged(error) from None


def split_path(name: str) -> Parts:
    return tuple(part for part in name.replace("\\", "/").split("/") if part not in ("", ".", ".."))
