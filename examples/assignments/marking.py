"""Marking a class's submissions. This runs the students' code, and is no sandbox."""

import re
from typing import NamedTuple

from examples.assignments.checker.grading import Result, all_warnings, grade
from examples.assignments.handed_in import Unusable, work_in


class Marks(NamedTuple):
    student: str
    work: bytes | None  # the file that was marked
    results: list[Result]  # one for each task
    remarks: list[str]  # for the teacher

    @property
    def total(self):
        return sum(result.points for result in self.results)

    @property
    def most(self):
        return sum(result.task.points for result in self.results)


def mark(assignment, class_list, seed):
    """Each student's marks, one at a time."""
    filename, tasks = assignment.filename, assignment.tasks(seed)
    with assignment.given_folder() as given:
        for student, own in class_list.students.items():
            try:
                work, remarks = work_in(own, filename, assignment.given, assignment.stamps)
                results = grade(tasks, work, filename, given, assignment.seconds)
            except Unusable as error:
                work, remarks = None, [f"NOT RUN: {error}"]
                results = [Result(task, 0, "", []) for task in tasks]
            yield Marks(student, work, results, remarks + ["LATE"] * (student in class_list.late))


def as_row(marks):
    """Column heading -> cell, for the table of marks."""
    row = {"student": marks.student}
    row |= {f"{r.task.name} ({r.task.points})": r.points for r in marks.results}
    if (last := marks.results[-1]).task.needs:
        row["accuracy"] = "" if last.accuracy is None else f"{last.accuracy:.4f}"
    reports = [
        f"{r.task.name}: " + re.sub(r"\n *", "; ", r.report) for r in marks.results if r.report
    ]
    notes = " | ".join(marks.remarks + all_warnings(marks.results) + reports)
    return row | {f"total ({marks.most})": marks.total, "notes": notes}
