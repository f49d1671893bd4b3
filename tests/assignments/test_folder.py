"""The folder that a student receives."""

import ast
import doctest
import inspect
import json
import re

import pytest
from assignments.students import ROOT, each_assignment, python, solution

from examples.assignments.__main__ import main
from examples.assignments.assignment import PATIENT
from examples.assignments.catalogue import ASSIGNMENTS
from naivebayes import Tokenizer
from naivebayes.evaluation import corrected_t_test, evaluate, stratified_split
from naivebayes.events.bernoulli import Bernoulli
from naivebayes.events.multinomial import Multinomial
from naivebayes.scores import posteriors
from naivebayes.smoothing import Laplace
from naivebayes.tables.number import Number
from naivebayes.tokenizer import words


@each_assignment
def test_the_self_check_gives_the_starter_nothing_and_the_solution_everything(name, handed_out):
    folder = handed_out(name)
    work = folder / f"{name}.py"
    before = python("check.py", f"--seconds={PATIENT}", cwd=folder)
    assert (before.returncode, before.stdout.splitlines()[-1]) == (1, "Total: 0/10")
    assert before.stdout.count("not done yet") == before.stdout.count("Task ")

    handed = work.read_bytes()
    work.write_text(ASSIGNMENTS[name].read("solution.py"), encoding="utf-8")
    after = python("check.py", f"--seconds={PATIENT}", cwd=folder)
    work.write_bytes(handed)
    assert (after.returncode, after.stdout.splitlines()[-1]) == (0, "Total: 10/10")
    assert "Warning" not in before.stdout + after.stdout


@each_assignment
def test_the_folder_holds_no_solution(name, handed_out):
    folder = handed_out(name)
    files = [path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc"]
    everything = "".join(path.read_text(encoding="utf-8") for path in files)
    for node in ast.walk(ast.parse(ASSIGNMENTS[name].read("solution.py"))):
        if isinstance(node, ast.FunctionDef):
            written = ASSIGNMENTS[name].read("solution.py").splitlines()
            longest = max(written[node.body[1].lineno - 1 : node.end_lineno], key=len)
            assert longest.strip() not in everything
    in_the_library = {
        "turkish": [Tokenizer, words],
        "multinomial": [Laplace, Multinomial, posteriors],
        "bernoulli": [Bernoulli],
        "kneser_ney": [],
        "contest": [],
        "gaussian": [Number],
        "experiment": [stratified_split, corrected_t_test, evaluate],
    }
    assert not [code for code in in_the_library[name] if inspect.getsource(code) in everything]


@each_assignment
def test_the_handout_agrees_with_the_solution_and_the_points(name, prepared, monkeypatch):
    monkeypatch.syspath_prepend(prepared(name)[1])
    handout = ASSIGNMENTS[name].read("handout.md")
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", handout, re.S))
    test = doctest.DocTestParser().get_doctest(examples, vars(solution(name)), name, None, 0)
    result = doctest.DocTestRunner().run(test)
    assert result.attempted and not result.failed
    headings = re.findall(r"## Task \d: `(\w+)` \((\d) points?\)", handout)
    assert headings == [(task.name, str(task.points)) for task in prepared(name)[0]]


def test_a_folder_in_use_is_never_written_to(tmp_path):
    (tmp_path / "turkish.py").write_text("my work")
    for target in (tmp_path, tmp_path / "turkish.py"):
        with pytest.raises(SystemExit, match="name a new folder"):
            main(["write", "turkish", str(target)])
    assert [path.read_text() for path in tmp_path.iterdir()] == ["my work"]


def test_the_method_plugs_into_the_command_line(handed_out, tmp_path):
    method = ROOT / "examples" / "assignments" / "kneser_ney" / "solution.py"
    options = ["--method", f"multinomial/{method}:d=0.5", "--train-sizes=50", "--repeats=2"]
    command = ["-m", "naivebayes", "compare", "sample:en", *options, "--json"]
    done = python(*command, cwd=handed_out("kneser_ney"))
    assert min(json.loads(done.stdout)["results"][0]["accuracies"]) > 0.6  # chance is 0.25
