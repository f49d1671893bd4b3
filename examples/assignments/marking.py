"""Marking a class's submissions. This runs the students' code, and is no sandbox."""

import re
from typing import NamedTuple

from examples.assignments.checker.grading import all_warnings, grade
from examples.assignments.class_list import by_student, class_files
from examples.assignments.handed_in import Unusable, work_in
from naivebayes import NaiveBayesError


class Marks(NamedTuple):
    student: str
    points: dict[str, int]  # a column's heading -> the points; the total is last
    remarks: list[str]  # for the teacher
    feedback: list[str]  # for the student


def mark(assignment, source, seed):
    """Each student's marks, one at a time. `source` is a folder, a zip or one Python file."""
    filename = assignment.filename
    with class_files(source) as files, assignment.given_folder() as given:
        if not files:
            raise NaiveBayesError(f"{source} is empty; put in a NAME.py for each student")
        if any(file.path == "cases.json" for file in files):
            raise NaiveBayesError(f"{source} is one student's folder; give the whole class's")
        students, late = by_student(files, filename)
        tasks = assignment.tasks(seed)
        headings = [f"{task.name} ({task.points})" for task in tasks]
        headings.append(f"total ({sum(task.points for task in tasks)})")
        for student, own in students.items():
            try:
                work, remarks = work_in(own, filename, assignment.given, assignment.stamp)
                results = grade(tasks, work, filename, given, assignment.seconds)
            except Unusable as error:
                results, remarks = [], [f"NOT RUN: {error}"]
            if student in late:
                remarks.append("LATE")
            points = [result.points for result in results] or [0] * len(tasks)
            columns = dict(zip(headings, [*points, sum(points)], strict=True))
            yield Marks(student, columns, remarks, feedback(results))


def feedback(results):
    reports = [f"{r.task.name}: " + re.sub(r"\n *", "; ", r.report) for r in results if r.report]
    return all_warnings(results) + reports
