"""Writing the folder that a student receives."""

import ast
import json
import shutil
import tempfile
from pathlib import Path

from examples.assignments.check import HERE
from naivebayes import NaiveBayesError


def starter(solution):
    """The solution, with every function cut down to its first line and its docstring."""
    lines = solution.splitlines()
    functions = [node for node in ast.walk(ast.parse(solution)) if type(node) is ast.FunctionDef]
    for function in sorted(functions, key=lambda node: -node.lineno):
        if not ast.get_docstring(function):
            raise NaiveBayesError(f"{function.name} has no docstring to cut it after; give it one")
        docstring = function.body[0]
        stub = " " * docstring.col_offset + f'raise NotImplementedError("write {function.name}")'
        lines[docstring.end_lineno : function.end_lineno] = [stub]
    return "\n".join(lines) + "\n"


def write_folder(assignment, folder):
    """Write the handout, the starter, the self-check and what they need, in a new folder."""
    folder = Path(folder)
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise NaiveBayesError(f"{folder} is in use, and may hold someone's work; name a new folder")
    with tempfile.TemporaryDirectory() as given:
        assignment.copy_given(given)
        tasks = assignment.tasks("self-check", given)
    rules = (HERE / "rules.md").read_text(encoding="utf-8").replace("NAME", assignment.name)
    sheet = {"file": assignment.filename, "given": list(assignment.given), "tasks": tasks}
    texts = {
        "README.md": assignment.read("handout.md") + "\n" + rules,
        assignment.filename: starter(assignment.read("solution.py")),
        "cases.json": json.dumps(sheet, indent=1, ensure_ascii=False) + "\n",
    }
    assignment.copy_given(folder)
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8")
    for name in ("check.py", "runner.py"):
        shutil.copyfile(HERE / name, folder / name)
