"""Giving the points. Each task runs in a process of its own, and its answers are compared here."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from .cases import Task
from .feedback import count_right, hint, judge_cases, judge_labels

RUNNER = Path(__file__).resolve().with_name("runner.py")

# None of the user's Python settings, and sets in the same order every time.
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
ENVIRONMENT["PYTHONHASHSEED"] = "0"


class Run(NamedTuple):
    answers: list[dict]  # one for each case
    warnings: list[str]  # the statements of the file that could not be run
    used: list[str]  # the file's functions that the cases called, or tried to


class Result(NamedTuple):
    task: Task
    points: int
    report: str  # for the student; may be empty
    warnings: list[str]
    accuracy: float | None = None  # for a task that needs enough right labels


def run(codes, source, filename, given, seconds):
    """Run the cases' code on the source. `given` is the folder that the code may import."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        questions, log = Path(folder, "questions.json"), Path(folder, "answers.json")
        Path(folder, filename).write_bytes(source)
        questions.write_text(json.dumps(codes), encoding="utf-8")
        log.touch()
        python = [sys.executable, "-S", "-X", "utf8"]  # -S hides installed packages
        try:
            subprocess.run(
                [*python, RUNNER, filename, given, questions, log],
                cwd=folder,
                env=ENVIRONMENT,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                timeout=seconds,
            )
            silence = "no answer: Python itself stopped"
        except subprocess.TimeoutExpired:
            silence = f"no answer in {seconds:g} seconds: too slow, or a loop that never ends"
        try:  # the last line is empty, or was cut short
            warnings, *lines = map(json.loads, log.read_bytes().split(b"\n")[:-1])
        except (OSError, ValueError):
            warnings, lines = ["the file did not finish loading"], []
    answers = [line for line in lines if isinstance(line, dict)]
    answers += [{"error": silence}] * (len(codes) - len(answers))
    return Run(answers, warnings, [line for line in lines if isinstance(line, str)])


def grade(tasks, source, filename, given, seconds, runs=None):
    """A result for each task. `runs` keeps what was run, for a later call to reuse."""
    codes = [tuple(case.code for case in task.cases) for task in tasks]
    runs = {} if runs is None else runs
    for code in codes:
        if code not in runs:
            runs[code] = run(code, source, filename, given, seconds)
    verdicts = [
        (judge_labels if task.needs else judge_cases)(task, runs[code].answers)
        for task, code in zip(tasks, codes, strict=True)
    ]
    failed = {task.name: i + 1 for i, task in enumerate(tasks) if not verdicts[i][0]}  # -> number
    results = []
    for task, code, (passed, report) in zip(tasks, codes, verdicts, strict=True):
        answers, warnings, used = runs[code]
        others = [name for name in failed if name in used and name != task.name]
        if not passed and others:
            name, number = others[0], failed[others[0]]
            report = f"This uses {name}, which is not right yet: fix task {number} first.\n{report}"
        elif not passed and (cause := hint(task, answers)):
            report += f"\nhint:     {cause}"
        right, n = count_right(task, answers[0]) if task.needs else (0, 0)
        points = task.points if passed else 0
        results.append(Result(task, points, report, warnings, right / n if n else None))
    return results


def seconds(text):
    """A time limit, as typed on the command line."""
    if not 0 < float(text) <= 3600:
        raise argparse.ArgumentTypeError("give a number of seconds above 0, and at most 3600")
    return float(text)


def all_warnings(results):
    return list(dict.fromkeys(warning for result in results for warning in result.warnings))


def task_lines(results):
    """Each task's points, with its report below them."""
    for number, result in enumerate(results, 1):
        yield f"{result.points}/{result.task.points}  Task {number}: {result.task.name}"
        for line in result.report.splitlines():
            yield f"       {line}"
