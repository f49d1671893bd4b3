"""Marking a folder of submissions. This runs the students' code, and is no sandbox."""

import re
import tempfile
from pathlib import Path

from examples.assignments.check import all_warnings, grade
from naivebayes import NaiveBayesError

LITTER = {"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"}


def is_litter(name):
    return name.startswith(".") or name in LITTER


def submissions(folder, filename):
    """One file or folder for each student."""
    if not Path(folder).is_dir():
        raise NaiveBayesError(f"{folder} is not a folder; give the folder of the submissions")
    if Path(folder, "cases.json").exists():
        raise NaiveBayesError(f"{folder} is one student's folder; give the folder that holds it")
    entries = sorted(entry for entry in Path(folder).iterdir() if not is_litter(entry.name))
    if not entries:
        raise NaiveBayesError(f"{folder} is empty; put in a NAME.py or NAME/{filename} for each")
    return entries


def source_of(entry, filename):
    """The bytes of NAME.py, or of the one file with the right name anywhere in NAME/."""
    if not entry.is_dir():
        if entry.suffix.lower() != ".py" or not entry.is_file():
            raise NaiveBayesError("not a .py file or a folder; unpack or convert it")
        return entry.read_bytes()
    found = []
    for path in sorted(entry.rglob("*")):
        parts = path.relative_to(entry).parts
        if path.name.lower() == filename and path.is_file() and not any(map(is_litter, parts)):
            found.append(path)
    if not found:
        raise NaiveBayesError(f"no {filename} in the folder; rename the student's file")
    if len(found) > 1:
        raise NaiveBayesError(f"{len(found)} files are named {filename}; keep one")
    return found[0].read_bytes()


def row(entry, filename, tasks, given, seconds):
    """The name, each task's points, the total, and what went wrong."""
    name = entry.stem if entry.suffix.lower() == ".py" else entry.name
    try:
        source = source_of(entry, filename)
    except (NaiveBayesError, OSError) as error:
        return [name, *[0] * len(tasks), 0, f"NOT RUN: {error}"]
    results = [grade(task, source, filename, given, seconds) for task in tasks]
    points = [result.points for result in results]
    faults = [f"{r.task.name}: " + re.sub(r"\n *", "; ", r.fault) for r in results if r.fault]
    return [name, *points, sum(points), " | ".join(all_warnings(results) + faults)]


def mark(assignment, folder, seed, seconds):
    """The rows of the table of marks, one at a time, starting with its header."""
    entries = submissions(folder, assignment.filename)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as given:
        assignment.copy_given(given)
        tasks = assignment.tasks(f"marking {seed}", given)
        total = sum(task.points for task in tasks)
        yield ["student", *(f"{t.name} ({t.points})" for t in tasks), f"total ({total})", "notes"]
        for entry in entries:
            yield row(entry, assignment.filename, tasks, given, seconds)
