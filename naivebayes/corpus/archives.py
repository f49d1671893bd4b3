"""The files in a tar or zip archive, read in place. A damaged archive is never a shorter one."""

import io
import stat
import tarfile
import zipfile
from collections.abc import Iterator
from functools import partial
from typing import IO

from naivebayes.corpus.folders import Entry, Parts
from naivebayes.corpus.formats import UNPACK, ZIPPED_FORMATS, damaged, unsupported
from naivebayes.corpus.labels import clean_label
from naivebayes.corpus.limits import MAX_DOCUMENT, check_size

DOS_CODE_PAGES = {"en": "cp437", "tr": "cp857"}  # what Windows writes a zip's file names in
ENCRYPTED, UTF8_NAME = 0x1, 0x800  # flags of a zip member


def split_path(name: str) -> Parts:
    return tuple(part for part in name.replace("\\", "/").split("/") if part not in ("", ".", ".."))


class WatchedStream(io.RawIOBase):
    """A stream for tarfile, which trusts the sizes in headers and takes a bad one for the end."""

    def __init__(self, stream: IO[bytes]) -> None:
        self.stream = stream
        self.last = b""  # what was read last

    def read(self, size: int = -1, /) -> bytes:
        if not 0 <= size <= MAX_DOCUMENT:
            raise tarfile.ReadError("a header of impossible size")
        self.last = self.stream.read(size)
        return self.last

    def seek(self, offset: int, whence: int = 0, /) -> int:
        if offset < self.stream.tell() - 1:
            raise tarfile.ReadError("a header that points backwards")
        return self.stream.seek(offset, whence)

    def tell(self) -> int:
        return self.stream.tell()

    def check_end(self) -> None:
        """A tar ends in blocks of zeros. Reading to the very end also tests the checksum."""
        if self.last != bytes(tarfile.BLOCKSIZE):
            raise tarfile.ReadError("a header is missing or unreadable")
        while self.read(65_536):
            if self.last.strip(b"\0"):
                raise tarfile.ReadError("data after the end")


def tar_entries(stream: IO[bytes]) -> Iterator[Entry]:
    """The members in the order stored, since a compressed tar can only be read forwards."""
    stream.seek(0)
    watched = WatchedStream(stream)
    try:
        with tarfile.open(fileobj=watched, mode="r:", encoding="utf-8") as tar:
            while member := tar.next():
                tar.members.clear()  # type: ignore[attr-defined]  # or it keeps every header
                check_size(member.size, member.name)
                file = tar.extractfile(member) if member.isfile() else None
                if not member.isdir() and (parts := split_path(member.name)):
                    yield Entry(parts, file.read if file else None)
    except (UnicodeError, IndexError, OverflowError, RecursionError) as error:
        raise damaged(error) from None
    watched.check_end()


def open_zip(stream: IO[bytes]) -> zipfile.ZipFile:
    """The archive, if its index is whole and it is no Office file, which is a zip too."""
    try:
        archive = zipfile.ZipFile(stream)
    except (NotImplementedError, ValueError, OSError) as error:
        raise damaged(error) from None
    check_member_count(stream, len(archive.infolist()))
    for member in archive.infolist():
        if member.filename in ZIPPED_FORMATS:
            raise unsupported(*ZIPPED_FORMATS[member.filename])
        read_member(archive, member, 0)  # this checks its entry in the index against its header
    return archive


def zip_entries(archive: zipfile.ZipFile, language: str) -> Iterator[Entry]:
    """The members in order of name, as in a folder."""

    def order(member: zipfile.ZipInfo) -> str:
        return "\0".join(map(clean_label, split_path(member_name(member, language))))

    for member in sorted(archive.infolist(), key=order):
        parts = split_path(member_name(member, language))
        if parts and not member.filename.endswith(("/", "\\")):
            link = stat.S_ISLNK(member.external_attr >> 16)
            read = partial(read_member, archive, member, member.file_size + 1)
            yield Entry(parts, None if link else read)


def check_member_count(stream: IO[bytes], found: int) -> None:
    """Compare with the count in the zip's last record, which zipfile does not do."""
    stream.seek(max(stream.seek(0, io.SEEK_END) - 66_000, 0))
    record = stream.read().rpartition(b"PK\5\6")[2]
    if int.from_bytes(record[6:8], "little") not in (found % 0x10000, 0xFFFF):
        raise zipfile.BadZipFile("files are missing from its index")


def member_name(member: zipfile.ZipInfo, language: str) -> str:
    """Many programs do not flag a name as UTF-8, and zipfile then takes it for cp437."""
    if member.flag_bits & UTF8_NAME:
        return member.filename
    raw = member.orig_filename.encode("cp437")
    try:
        return raw.decode("utf-8")
    except UnicodeDecodeError:
        return raw.decode(DOS_CODE_PAGES[language], "surrogateescape")


def read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, size: int) -> bytes:
    if member.flag_bits & ENCRYPTED:
        raise unsupported("locked with a password", UNPACK)
    if size:
        check_size(member.file_size, member.filename)
    try:
        with archive.open(member) as file:
            return file.read(size)
    except RuntimeError:  # NotImplementedError is one
        raise unsupported("compressed in a way that Python cannot read", UNPACK) from None
    except (ValueError, OSError, OverflowError) as error:
        raise damaged(error) from None
