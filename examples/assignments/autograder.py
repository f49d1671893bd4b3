"""Marks one submission on Gradescope. gradescope.py packs it, with the checker and the cases.

It starts in /autograder, reads source/ and submission/, and writes results/results.json.
"""

import json
import sys
from pathlib import Path

from checker.cases import tasks_of
from checker.grading import Result, all_warnings, grade
from handed_in import Unusable, folder_files, work_in


def main(visibility):
    sheet = json.loads(Path("source/cases.json").read_text(encoding="utf-8"))
    tasks, filename, given = tasks_of(sheet), sheet["file"], Path("source/given").resolve()
    try:
        work, notes = work_in(folder_files("submission"), filename, sheet["given"], sheet["stamp"])
        results = grade(tasks, work, filename, given, sheet["seconds"])
        notes = ["Your file was found and run.", *notes, *all_warnings(results)]
    except Unusable as error:
        results = [Result(task, 0, "not run", []) for task in tasks]
        notes = [f"NOT RUN: {error}"]
    tests = [
        {
            "name": f"Task {number}: {result.task.name}",
            "score": result.points,
            "max_score": result.task.points,
            "output": result.report,
            "visibility": visibility,
        }
        for number, result in enumerate(results, 1)
    ]
    report = json.dumps({"output": "\n".join(notes), "tests": tests}, indent=1)
    Path("results").mkdir(exist_ok=True)
    Path("results/results.json").write_text(report, encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1])
