"""The guided debugger session, as a student who only types `step` sees it."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
GUIDE = (ROOT / "docs/step-through.md").read_text(encoding="utf-8")


def session(typed):
    """For each part, what pdb printed before each of its prompts."""
    command = [sys.executable, "-m", "examples.step_through"]
    done = subprocess.run(
        command, cwd=ROOT, input=typed, capture_output=True, text=True, check=True
    )
    return [part.split("(Pdb) ")[:-1] for part in done.stdout.split("=== Part")[1:]]


@pytest.fixture(scope="module")
def parts():
    return session("step\n" + "\n" * 1000)


def test_each_part_is_as_long_as_the_guide_says(parts):
    promised = [int(n) for n in re.findall(r"^\| \d \|[^|]*\| (\d+) \|$", GUIDE, re.M)]
    for stops, most in zip(parts, promised, strict=True):
        assert most * 0.8 < len(stops) <= most
    assert len(parts[2]) + len(parts[3]) <= 250


def test_it_stops_only_in_the_algorithm(parts):
    files = [{Path(re.search(r"> (.*\.py)\(", stop)[1]) for stop in stops} for stops in parts]
    assert files[0] == files[1] == {ROOT / "examples/from_scratch.py"}
    for file in files[2] | files[3]:
        top = file.relative_to(ROOT / "naivebayes").parts[0]
        assert top not in ("checks", "corpus", "model", "support", "tokenizer.py")


def test_each_suggested_command_works_at_its_line(parts):
    rows = re.findall(r"^\| (\d) \| `(.*?)` \| `(p .*?)` \|", GUIDE, re.M)
    assert len(rows) > 10
    for number, line, command in rows:
        part = int(number) - 1
        steps = [f"-> {line}" in stop for stop in parts[part]].index(True)
        typed = "continue\n" * part + "step\n" * steps + f"{command}\nquit\n"
        printed = session(typed)[-1][-1]
        assert printed.strip() and "***" not in printed and " at 0x" not in printed, command


def test_every_variable_prints_its_contents(parts):
    look = "p [repr(value) for value in locals().values() if not callable(value)]\nstep\n"
    for stops in session(look * 1000):
        for printed in stops[1::2]:
            assert "***" not in printed and not re.search(r"<[\w.]+\.\w+ object at", printed)


def test_the_guides_breakpoint_leads_to_the_formula():
    command = re.search(r"`(break .*?)`", GUIDE)[1]
    typed = "continue\n" * 3 + f"{command}\ncontinue\nnext\np term, r, T, K\nquit\n"
    *_, stop, printed = session(typed)[-1]
    assert "laplace.py" in stop and printed.strip() == "('tea', 2, 3, 4)"
