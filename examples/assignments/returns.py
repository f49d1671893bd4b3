"""A folder for each student, with the file that was marked and the feedback as text."""

import re
from pathlib import Path

from examples.assignments.assignment import write_files
from examples.assignments.checker.grading import all_warnings, task_lines
from naivebayes.support.tables import printable

UNSAFE = re.compile(r'[\x00-\x1f\x7f\ud800-\udfff<>:"/\\|?*]|^[. -]|[. ]$')  # on some system
DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?")  # no folder's name on Windows


def write_returns(all_marks, filename, folder):
    taken = set()
    for marks in all_marks:
        name = UNSAFE.sub("_", marks.student[-60:])  # the end, since the id is there
        while not name or name.casefold() in taken or DEVICE.fullmatch(name):
            name = "_" + name
        taken.add(name.casefold())
        files = {"feedback.txt": feedback(marks, filename).encode()}
        write_files(
            files | ({} if marks.work is None else {filename: marks.work}), Path(folder, name)
        )


def feedback(marks, filename):
    """In the form that the self-check prints."""
    lines = [f"{marks.student}: {filename}", *marks.remarks, "", *task_lines(marks.results)]
    lines += [f"Warning: {warning}" for warning in all_warnings(marks.results)]
    lines.append(f"Total: {marks.total}/{marks.most}")
    return "".join(printable(line) + "\n" for line in lines)
