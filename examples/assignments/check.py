"""Check your work: `python check.py`. It needs Python 3.10 or newer, and nothing else.

A task earns its points when all its cases are right. Each task runs in a process of its own, and
the answers are compared here. The teacher's marker uses this same code, with further cases.
"""

import argparse
import ast
import json
import math
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
SECONDS = 10.0  # for all the cases of one task
REFUSAL = "a ValueError"  # what is expected of a case that has no answer

# None of the user's Python settings, and sets in the same order every time.
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
ENVIRONMENT["PYTHONHASHSEED"] = "0"


class Case(NamedTuple):
    about: str  # the rule that it tries
    code: str  # Python, whose last line is an expression
    expected: str = ""  # its value as Python text, or REFUSAL


class Task(NamedTuple):
    name: str
    points: int
    cases: list[Case]  # the smallest first


class Result(NamedTuple):
    task: Task
    fault: str  # the first case that went wrong; empty if none did
    warnings: list[str]  # the statements of the file that could not be run

    @property
    def points(self):
        return 0 if self.fault else self.task.points


def run(task, source, filename, given, seconds):
    """Warnings, and an answer for each case. `given` is the folder that the code may import."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        questions, answers = Path(folder, "questions.json"), Path(folder, "answers.json")
        Path(folder, filename).write_bytes(source)
        questions.write_text(json.dumps([case.code for case in task.cases]), encoding="utf-8")
        answers.touch()
        python = [sys.executable, "-S", "-X", "utf8"]  # -S hides installed packages
        try:
            subprocess.run(
                [*python, HERE / "runner.py", filename, given, questions, answers],
                cwd=folder,
                env=ENVIRONMENT,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                timeout=seconds,
            )
            silence = "no answer: Python itself stopped"
        except subprocess.TimeoutExpired:
            silence = f"no answer in {seconds:g} seconds: is there a loop that never ends?"
        try:  # the last line is empty, or was cut short
            warnings, *found = map(json.loads, answers.read_bytes().split(b"\n")[:-1])
        except (OSError, ValueError):
            warnings, found = ["the file did not finish loading"], []
    return warnings, found + [{"error": silence}] * (len(task.cases) - len(found))


def same(actual, expected):
    """Equal, but a list may stand for a tuple, and floats need only agree to seven digits."""
    if isinstance(expected, dict):
        alike = isinstance(actual, dict) and actual.keys() == expected.keys()
        return alike and all(same(actual[key], expected[key]) for key in expected)
    if isinstance(expected, list | tuple):
        alike = isinstance(actual, list | tuple) and len(actual) == len(expected)
        return alike and all(map(same, actual, expected))
    if isinstance(expected, int | float) and isinstance(actual, int | float):
        return math.isclose(actual, expected, rel_tol=1e-7, abs_tol=1e-12)
    return actual == expected


def is_right(answer, expected):
    if expected == REFUSAL:
        return answer.get("refused", False)
    try:
        return same(ast.literal_eval(answer["value"]), ast.literal_eval(expected))
    except Exception:  # no value, or none that is plain data, such as nan
        return False


def fault(case, answer):
    """What to tell the student of a wrong answer."""
    actual = answer.get("value") or answer["error"]
    if actual.startswith("NotImplementedError: write "):
        return f"not done yet: {actual.partition(': ')[2]}"
    code, expected = case.code.replace("\n", "\n          "), case.expected
    if any("\u0300" <= char <= "\u036f" for char in expected + actual):  # they would look alike
        expected, actual = (
            t.encode("ascii", "backslashreplace").decode() for t in (expected, actual)
        )
    actual = actual if len(actual) <= 1000 else actual[:1000] + " ..."
    return f"{case.about}\ncase:     {code}\nexpected: {expected}\nactual:   {actual}"


def grade(task, source, filename, given, seconds=SECONDS):
    warnings, answers = run(task, source, filename, given, seconds)
    for case, answer in zip(task.cases, answers, strict=False):
        if not is_right(answer, case.expected):
            return Result(task, fault(case, answer), warnings)
    return Result(task, "", warnings)


def all_warnings(results):
    return list(dict.fromkeys(warning for result in results for warning in result.warnings))


def seconds(text):
    if not 0 < float(text) <= 3600:
        raise argparse.ArgumentTypeError("give a number of seconds above 0, and at most 3600")
    return float(text)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=seconds, default=SECONDS, help="time limit for a task")
    limit = parser.parse_args().seconds
    encoding = None if sys.stdout.isatty() else "utf-8"  # Windows would redirect in a code page
    sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")  # a console may lack ğ
    results = []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as given:
        try:
            sheet = json.loads((HERE / "cases.json").read_text(encoding="utf-8"))
            source = (HERE / sheet["file"]).read_bytes()
            for name in sheet["given"]:  # no other file of yours will be there at marking
                Path(given, name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(HERE / name, Path(given, name))
        except FileNotFoundError as error:
            sys.exit(f"{error.filename} is missing; put it back, under that name")
        for number, (name, points, cases) in enumerate(sheet["tasks"], 1):
            task = Task(name, points, [Case(*case) for case in cases])
            result = grade(task, source, sheet["file"], given, limit)
            print(f"{result.points}/{points}  Task {number}: {name}")
            for line in result.fault.splitlines():
                print(f"       {line}")
            results.append(result)
    for warning in all_warnings(results):
        print(f"Warning, {sheet['file']}: {warning}")
    print(f"Total: {sum(r.points for r in results)}/{sum(r.task.points for r in results)}")
    return 1 if any(result.fault for result in results) else 0


if __name__ == "__main__":
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit("this needs Python 3.10 or newer")
    sys.exit(main())
