"""The files in a tar or zip archive. Of two files with one name, the later counts."""

import io
import re
import stat
import tarfile
import zipfile
from functools import partial
from typing import IO

from naivebayes.corpus.folders import Entry, Parts, in_order_of_name
from naivebayes.corpus.opening import SAVE_AS, damaged, head_of, unpacking
from naivebayes.errors import NaiveBayesError

OFFICE = {"[Content_Types].xml", "xl/workbook.xml", "META-INF/manifest.xml", "Index/Document.iwa"}
UTF8_NAME, PASSWORD = 0x800, 0x1  # flags of a zip's member


def archive_kind(stream: IO[bytes]) -> str | None:
    """A tar's first header ends its name with a zero byte, and has a checksum in octal."""
    head = head_of(stream)
    if head.startswith((b"PK\3\4", b"PK\5\6")):
        return "zip"
    checksum = re.fullmatch(rb"[ 0-7]{6}(\0 |[0-7][\0 ])", head[148:156])
    return "tar" if b"\0" in head and (checksum or head[257:262] == b"ustar") else None


def tar_entries(stream: IO[bytes]) -> dict[Parts, Entry]:
    """In the order in which they are stored."""

    def read(member: tarfile.TarInfo) -> bytes:
        with unpacking():
            return (tar.extractfile(member) or io.BytesIO()).read()

    with unpacking():
        tar = tarfile.TarFile(fileobj=stream, encoding="utf-8")
        members = [member for member in tar if not member.isdir()]
    stream.seek(tar.offset)  # tarfile takes a bad header for the end. A true end is only zeros.
    if stream.read(512) != bytes(512) or any(stream.read(1_000_000)):
        raise damaged("a header is missing or unreadable")
    return {
        split_path(m.name): Entry(m.size, partial(read, m) if m.isfile() else None) for m in members
    }


def zip_entries(stream: IO[bytes]) -> dict[Parts, Entry]:
    """In order of name, as in a folder."""

    def read(member: zipfile.ZipInfo) -> bytes:
        with unpacking(), archive.open(member) as file:
            return file.read(member.file_size + 1)  # and no more, whatever the data holds

    with unpacking():
        archive = zipfile.ZipFile(stream)
    if OFFICE.intersection(archive.namelist()):
        raise NaiveBayesError(f"it is an Office file (.xlsx, .ods, .docx or the like); {SAVE_AS}")
    stream.seek(max(stream.seek(0, io.SEEK_END) - 66_000, 0))
    stated = stream.read().rpartition(b"PK\5\6")[2][6:8]  # a count that zipfile does not check
    if int.from_bytes(stated, "little") not in (len(archive.infolist()) % 0x10000, 0xFFFF):
        raise damaged("files are missing from its index")

    entries = {}
    for member in archive.infolist():
        if member.flag_bits & PASSWORD or member.compress_type not in (0, 8, 12, 14):
            raise NaiveBayesError("it has a password, or an unknown compression; unpack it first")
        with unpacking():
            archive.open(member).close()  # this checks its name against a second copy
        name = member.filename
        link = stat.S_ISLNK(member.external_attr >> 16)
        if not (member.flag_bits & UTF8_NAME or name.encode() in member.extra):
            name = member.orig_filename.encode("cp437").decode("utf-8", "surrogateescape")
        if member.file_size or not name.endswith(("/", "\\")):
            entry = Entry(member.file_size, None if link else partial(read, member))
            entries[split_path(name)] = entry
    return in_order_of_name(entries)


def split_path(name: str) -> Parts:
    return tuple(part for part in name.replace("\\", "/").split("/") if part not in ("", ".", ".."))
