"""Run every code sample in the README and the docs, and check its output.

    pycon      Python, as in a doctest. A page's samples share their names.
    console    `$ command`, then its output.
    sh         commands that cannot run here: installing, testing, the long experiments
    text, math   nothing to run

In an output, `...` stands for any text. Each page runs in a new folder, with a copy of examples/.
To rewrite the outputs that no longer match, and then read the diff:

    python3 tests/docs/test_samples.py docs/index.md ...
"""

import contextlib
import doctest
import io
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import textwrap
import traceback
from pathlib import Path
from typing import NamedTuple

import pytest

ROOT = Path(__file__).resolve().parents[2]
PATTERNS = "README.md", "examples/*.md", "examples/assignments/README.md", "docs/**/*.md"
PAGES = sorted(page for pattern in PATTERNS for page in ROOT.glob(pattern))
FENCE = re.compile(r"^( *)(`{3,}|~{3,}) *(\w*)[^\n]*\n(.*?)^\1\2 *$", re.M | re.S)
SAMPLE = {  # a prompt with its continuation lines, and all up to the next prompt
    "pycon": re.compile(r"^(>>> .*\n(?:\.\.\.(?: .*)?\n)*)((?:(?!>>> ).*\n)*)", re.M),
    "console": re.compile(r"^(\$ .*\n)((?:(?!\$ ).*\n)*)", re.M),
}
LAUNCHERS = {"python": "", "python3": "", "naivebayes": "-m naivebayes"}


class Session:
    """One reader, working down one page."""

    def __init__(self, folder):
        self.folder = folder / "work"
        self.names = {"__name__": "__main__"}
        ignore = shutil.ignore_patterns("__pycache__")
        shutil.copytree(ROOT / "examples", self.folder / "examples", ignore=ignore)
        (folder / "bin").mkdir()
        for name, arguments in LAUNCHERS.items():
            launcher = folder / "bin" / name
            launcher.write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} {arguments} "$@"\n')
            launcher.chmod(0o755)
        self.environment = os.environ | {
            "PATH": f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}",
            "PYTHONPATH": str(ROOT),
            "PYTHONUTF8": "1",
            "PYTHONUNBUFFERED": "1",
        }

    def pycon(self, typed, shown):
        source = "".join(line[4:] + "\n" for line in typed.splitlines())
        output, before = io.StringIO(), os.getcwd()
        os.chdir(self.folder)
        try:
            with contextlib.redirect_stdout(output):
                exec(compile(source, "<sample>", "single"), self.names)
        except Exception as error:
            assert shown.strip() != "...", f"{typed}raised {error!r}"
            output.write("Traceback (most recent call last):\n    ...\n")
            output.write(traceback.format_exception_only(error)[-1])
        finally:
            os.chdir(before)
        return output.getvalue()

    def console(self, typed, shown):
        command = typed[2:].strip()
        if re.fullmatch(r"cd \S+", command):
            self.folder = (self.folder / command[3:]).resolve(strict=True)
            return ""
        done = subprocess.run(
            ["sh", "-c", command],
            cwd=self.folder,
            env=self.environment,
            input="",
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=300,
        )
        crashed = "Traceback (most recent call last)" in done.stdout
        hidden = done.returncode != 0 and not shown.strip(". \n")
        assert not crashed and not hidden, f"{typed}failed:\n{done.stdout}"
        return done.stdout.replace(f"{ROOT}{os.sep}", "")


def comparable(output):
    """Without blanks at the ends of lines."""
    lines = output.replace("<BLANKLINE>", "").rstrip().splitlines()
    return "".join(line.rstrip() + "\n" for line in lines)


def matches(shown, output):
    checker = doctest.OutputChecker()
    flags = doctest.ELLIPSIS | doctest.DONT_ACCEPT_TRUE_FOR_1
    return checker.check_output(comparable(shown), comparable(output), flags)


class Run(NamedTuple):
    faults: list[str]
    refreshed: str  # the page, with the true output wherever it showed another


def run_page(text, folder):
    session, faults = Session(folder), []

    def run_sample(kind, typed, shown):
        output = getattr(session, kind)(typed, shown)
        if matches(shown, output):
            return typed + shown
        faults.append(f"{typed}--- the page shows:\n{shown}--- but the output is:\n{output}")
        return typed + "".join(line.rstrip() + "\n" for line in output.splitlines())

    def run_block(block):
        indent, _, kind, body = block.groups()
        code = textwrap.dedent(body)
        if kind in SAMPLE and SAMPLE[kind].match(code):
            code = SAMPLE[kind].sub(lambda sample: run_sample(kind, *sample.groups()), code)
            start, end = (place - block.start() for place in block.span(4))
            return block[0][:start] + textwrap.indent(code, indent) + block[0][end:]
        elif kind not in ("sh", "text", "math") or re.search(r"^(>>>|\$|\(Pdb\)) ", code, re.M):
            faults.append(f"nothing checks this block; make it pycon or console:\n{block[0]}")
        return block[0]

    refreshed = FENCE.sub(run_block, text)
    if re.search(r"^[ >]*(```|~~~)|^ *(>>>|\$) ", FENCE.sub("", text), re.M):
        faults.append("a sample is outside a block, or a block is not closed")
    return Run(faults, refreshed)


needs_shell = pytest.mark.skipif(os.name != "posix", reason="console samples need a POSIX shell")


@needs_shell
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_samples_give_the_output_shown(page, tmp_path):
    from assignments.students import SANDBOX

    if not SANDBOX and "$ python3 -m examples.assignments mark" in page.read_text(encoding="utf-8"):
        pytest.skip("the marker's sandbox needs bubblewrap")
    faults = run_page(page.read_text(encoding="utf-8"), tmp_path).faults
    assert not faults, "\n\n".join(faults)


@needs_shell
@pytest.mark.parametrize(
    "page",
    [
        "```pycon\n>>> 1 + 1\n3\n```",
        "```pycon\n>>> 1 / 0\n```",
        "```pycon\n1 + 1\n```",
        "!!! note\n\n    ```console\n    $ echo a\n    b\n    ```",
        "```python\nprint(1)\n```",
        "```\nprint(1)\n```",
        "```sh\n$ echo a\n```",
        "```pycon\n>>> 1\n1\n",
    ],
)
def test_a_wrong_or_unchecked_sample_is_caught(page, tmp_path):
    assert run_page(page, tmp_path).faults


@needs_shell
def test_refreshing_rewrites_only_what_is_wrong(tmp_path):
    page = "Text\n\n  ```pycon\n  >>> 10 ** 3\n  1...\n  >>> 1 + 1\n  3\n  ```\n"
    assert run_page(page, tmp_path).refreshed == page.replace("  3\n", "  2\n")


def anchors(text):
    """(name, where a link to it lands): a heading, or a paragraph, list item or table row.

    The last three are named by `<a id="name"></a>`, which must stand at their start.
    """
    for block in re.split(r"\n\n+|\n(?=- |\d+\. |\| )", FENCE.sub("", text)):
        for heading in re.findall(r"^#+ (.*)", block, re.M):
            yield re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-"), heading
        if named := re.match(r'(?:- |\d+\. |\| )?<a id="([^"]+)"></a>(.+)', block, re.S):
            yield named.groups()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_a_page_works_as_plain_markdown(page):
    text = page.read_text(encoding="utf-8")
    assert not re.search(r"^ *(--8<--|\?\?\?|!!!) ", text, re.M), "a git host cannot show this"
    for target in re.findall(r"\]\((?!https?:)([^)#]+)", FENCE.sub("", text)):
        assert (page.parent / target).exists(), target
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)", text):
        linked = (page.parent / target if target else page).read_text(encoding="utf-8")
        assert anchor in dict(anchors(linked)), anchor
    for _, _, kind, body in FENCE.findall(text):
        assert kind != "math" or "\n\n" not in body, "a git host would run two formulas together"
        commands = [line for line in body.splitlines() if kind == "sh" or line.startswith("$ ")]
        assert not [line for line in commands if " #" in line], "zsh and cmd.exe know no comments"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_a_command_can_be_pasted_into_the_shells_of_windows(page):
    for command in re.findall(r"^\$ (.*)", page.read_text(encoding="utf-8"), re.M):
        unquoted = re.sub(r'"[^"$`]*"', "TEXT", command)
        assert not re.search(r"['\\$`;&*()<]", unquoted), command
        programs = {part.split()[0] for part in unquoted.split("|")}
        assert programs <= {*LAUNCHERS, "cd", "echo"}, command


if __name__ == "__main__":
    sys.path.insert(0, str(ROOT))
    for path in map(Path, sys.argv[1:]):
        with tempfile.TemporaryDirectory() as scratch:
            run = run_page(path.read_text(encoding="utf-8"), Path(scratch))
        if run.faults:
            path.write_text(run.refreshed, encoding="utf-8")
        print(f"{path}: {len(run.faults)} did not match")
