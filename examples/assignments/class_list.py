"""Sorting a class's files by student, as Moodle, Canvas or a teacher names them."""

import re
import zipfile
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

from examples.assignments.handed_in import File, folder_files, zip_files
from naivebayes import NaiveBayesError

# Name_123_assignsubmission_file_/work.py, or without folders Name_123_assignsubmission_file_work.py
MOODLE = re.compile(r"(?P<student>[^/]+?)_assignsubmission_[a-z]+_?/?(?P<path>.*)")
# name_123_456_work.py or name_LATE_123_456_work.py; typed text is name_123_text.html
CANVAS = re.compile(
    r"(?P<name>[^/]*?_)??(?P<late>LATE_)?(?P<id>\d+|anon_[^\W_]+)_"
    r"(\d+_|(?=(text|link)\.html))(?P<path>[^/]+)"
)


@contextmanager
def class_files(source):
    """The files in a folder or a zip, or the one Python file."""
    path = Path(source)
    if path.is_dir():
        yield folder_files(path)
    elif path.is_file() and path.suffix.lower() == ".py":
        yield [File(path.name, path.stat().st_size, path.read_bytes)]
    else:
        try:
            archive = zipfile.ZipFile(path)
        except (zipfile.BadZipFile, FileNotFoundError, NotImplementedError, UnicodeError):
            raise NaiveBayesError(
                f"{source} is not a folder or a whole zip; give the class's folder or download"
            ) from None
        with archive:
            yield without_wrapper(zip_files(archive))


def without_wrapper(files):
    """Zipping a class's folder puts everything under that folder's name."""
    tops = {file.path.partition("/")[0] for file in files}
    if len(tops) != 1 or not all("/" in file.path and not MOODLE.match(*tops) for file in files):
        return files
    inside = [file._replace(path=file.path.partition("/")[2]) for file in files]
    return [file for file in inside if file.path]


def is_canvas(files, filename):
    """A teacher's own cs_101_1_name.py looks like Canvas's, so ask for more than the pattern."""
    names = [found["path"].lower() for file in files if (found := CANVAS.fullmatch(file.path))]
    return any(filename.removesuffix(".py") in name or not name.endswith(".py") for name in names)


def by_student(files, filename):
    """Student -> their files, and the set of the students that the platform calls late."""
    students, late, canvas = defaultdict(list), set(), is_canvas(files, filename)
    for file in files:
        if found := MOODLE.fullmatch(file.path):
            student, path = found["student"], found["path"]
        elif canvas and (found := CANVAS.fullmatch(file.path)):
            student, path = (found["name"] or "") + found["id"], found["path"]
            if found["late"]:
                late.add(student)
        elif "/" in file.path:
            student, _, path = file.path.partition("/")
        else:  # NAME.py is the work, even if NAME is that of a file that was handed out
            student = Path(file.path).stem
            path = filename if file.name.endswith(".py") else file.path
        students[student].append(file._replace(path=path))
    return dict(sorted(students.items())), late
