"""Class folders: a file is a document, and the folder at the top of its path is its label."""

import os
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from naivebayes.checks.labels import clean_label
from naivebayes.corpus.columns import fold
from naivebayes.corpus.decoding import Decoder, check_size
from naivebayes.corpus.files import binary_format
from naivebayes.corpus.labels import class_names
from naivebayes.errors import NaiveBayesError

Parts = tuple[str, ...]  # a path, split at its slashes

CLUTTER = re.compile(r"(?is)\..*|~\$.*|.*~|__macosx|__pycache__|thumbs\.db|desktop\.ini|icon\r")
README = re.compile(r"readme|licen[cs]e|copying|citation|beni ?oku")
TRAINING = re.compile(r"\b(train|training|egitim)( ?(set|data|seti))?$")
TESTING = re.compile(r"\b(test|testing|val|valid|validation|dev|eval)( ?(set|data|seti))?$")


class Entry(NamedTuple):
    """A file in a folder or archive."""

    parts: Parts
    read: Callable[[], bytes] | None  # None for a link, a device or the like


def disk_entries(folder: str) -> Iterator[Entry]:
    """The files under a folder, in order of name."""
    trees = [Path(folder).resolve()]  # the folder, and those that links have led to
    waiting: list[Parts] = [()]
    while waiting:
        parts = waiting.pop()
        path = os.path.join(folder, *parts)
        if is_clutter(parts) or not os.path.isdir(path):
            yield Entry(parts, partial(read_file, path) if os.path.isfile(path) else None)
            continue
        if parts and os.path.islink(path):
            target = Path(path).resolve()
            if any(target.is_relative_to(tree) or tree.is_relative_to(target) for tree in trees):
                yield Entry(parts, None)  # it would loop, or give the same documents twice
                continue
            trees.append(target)
        names = sorted(os.listdir(path), key=lambda name: (clean_label(name), name), reverse=True)
        waiting += [(*parts, name) for name in names]


def read_file(path: str) -> bytes:
    check_size(os.path.getsize(path), path)
    with open(path, "rb") as file:
        return file.read()


def folder_documents(
    entries: Callable[[], Iterator[Entry]], decoder: Decoder, classes: Collection[str] | None
) -> Iterator[tuple[str, str]]:
    """(text, label) pairs, in two passes: one over the names, and one over the contents."""
    report = decoder.report

    def tidy(parts: Parts) -> Parts:
        return tuple(clean_label(decoder.mended(part)) or part for part in parts)

    files: Counter[Parts] = Counter()  # folder -> the number of files in it
    first_file: dict[Parts, str] = {}  # folder -> the path of its first file
    for raw, read in entries():
        if read and not is_clutter(raw):
            parts = tidy(raw)
            files[parts[:-1]] += 1
            first_file.setdefault(parts[:-1], "/".join(parts))
    root = find_root(files, classes)
    depth = len(root)
    counts: Counter[str] = Counter()
    places: dict[str, str] = {}  # label -> the path of its first file
    for folder, count in files.items():
        if len(folder) > depth:
            counts[folder[depth]] += count
            places.setdefault(folder[depth], first_file[folder])
    check_classes(counts, files, root, report.name, classes or ())
    names = class_names(counts, places, classes, report)
    if root:
        report.decisions["classes under"] = "/".join(root)

    for raw, read in entries():
        parts = tidy(raw)
        where = "/".join(parts)
        if is_clutter(raw):
            report.note("hidden and system files were skipped", where, warn=False)
        elif read is None:
            report.note("links and special files were skipped", where)
        elif len(parts) <= depth + 1:
            expected = README.search(fold(parts[-1]))
            kind = "README and licence files" if expected else "files outside the class folders"
            report.note(f"{kind} were skipped", where, warn=not expected)
        elif parts[depth] not in names:
            report.note("documents of other classes were left out", where, warn=False)
        elif binary_format(data := read()):
            report.note("files that are not plain text were skipped; save them as .txt", where)
        else:
            if where.lower().endswith((".csv", ".tsv", ".jsonl")):
                report.note("a table was read as one document; to read its rows, pass it", where)
            yield decoder.text(data, where), names[parts[depth]]


def is_clutter(parts: Parts) -> bool:
    return any(CLUTTER.fullmatch(part) for part in parts)


def find_root(folders: Collection[Parts], classes: Collection[str] | None) -> Parts:
    """The folder that holds the classes: step into each lone folder that has folders in it."""
    root: Parts = ()
    while True:
        below = [folder[len(root) :] for folder in folders if len(folder) > len(root)]
        names = {folder[0] for folder in below}
        if len(names) != 1 or all(len(folder) == 1 for folder in below):
            return root
        if classes is not None and names == set(classes):
            return root
        root += (names.pop(),)


def check_classes(
    names: Collection[str],
    folders: Collection[Parts],
    root: Parts,
    corpus: str,
    wanted: Collection[str],
) -> None:
    """Refuse folders that are no classes, but the parts of a split, or none at all."""
    first = "" if os.path.isdir(corpus) else "unpack it and "
    if not names:
        raise NaiveBayesError(
            f"found no class folders with files in them; put each class's documents in a "
            f"folder of its own or, if it holds a table, {first}pass that file"
        )
    training = [name for name in sorted(names) if TRAINING.search(fold(name))]
    testing = [name for name in sorted(names) if TESTING.search(fold(name))]
    if training and testing and not set(wanted).intersection(names):
        nested = any(folder[len(root) : -1][:1] == (training[0],) for folder in folders)
        if nested or len(training + testing) == len(names):
            inner = os.path.join("" if first else corpus, *root, training[0])
            raise NaiveBayesError(
                f"it is split into {training[0]!r} and {testing[0]!r}, which are not "
                f"classes; {first}pass {inner} (if they are classes, list them in --classes)"
            )
