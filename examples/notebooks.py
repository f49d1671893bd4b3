"""Make a Jupyter notebook of each lesson, from its Markdown in docs/lessons.

    python -m examples.notebooks FOLDER

A notebook holds its own pictures and data, so it runs wherever the library is installed.
"""

import argparse
import base64
import json
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LESSONS = ROOT / "docs" / "lessons"

CODE_OR_ANSWER = re.compile(
    r"^(```pycon\n.*?^```|<details markdown>\n.*?^</details>)$", re.M | re.S
)
SAMPLE = re.compile(r"^(>>> .*\n(?:\.\.\.(?: .*)?\n)*)((?:(?!>>> ).*\n)*)", re.M)  # code, output
FENCE = re.compile(r"^```(\w+)\n(.*?)^```$", re.M | re.S)
LINK = re.compile(r"(!?)\[([^\]]+)\]\((?!https?:)([^)#]*)(#[^)]*)?\)")
SOURCE = re.compile(r"^Source: `(\S+)`.*$", re.M)  # such a line, once its link has become text
PROMPT_GUIDE = re.compile(r"(?<=^## Before you start\n).*?(?=^## )", re.M | re.S)
NOTEBOOK_GUIDE = "\nRun the cells in order, from the top. Shift+Enter runs a cell.\n\n"


def notebook_name(lesson):
    """Such as 1-counting.ipynb, so that a folder lists the lessons in order."""
    number = re.match(r"# (\d+)\. ", lesson.read_text(encoding="utf-8"))[1]
    return f"{number}-{lesson.stem}.ipynb"


def cell(kind, source):
    made = {"cell_type": kind, "metadata": {}, "source": source.strip("\n")}
    return made | {"execution_count": None, "outputs": []} if kind == "code" else made


def samples(block):
    """(code, output) pairs. A cell shows only its last value, so each output ends a pair."""
    code = ""
    for typed, output in SAMPLE.findall(block):
        code += "".join(line[4:] + "\n" for line in typed.splitlines())
        if output:
            yield code.strip("\n"), output
            code = ""
    if code:
        yield code.strip("\n"), ""


def fence(match):
    """A formula as Jupyter writes it, or the code of an answer without its prompts."""
    kind, body = match.groups()
    if kind == "math":
        return f"$$\n{body}$$"
    if kind != "pycon":
        return match[0]
    parts = []
    for code, output in samples(body):
        parts.append(f"```python\n{code}\n```")
        if output:
            parts.append(f"This gives:\n\n```text\n{output}```")
    return "\n\n".join(parts)


def link(match):
    """A picture is carried along. Of the other files, only the lessons are beside a notebook."""
    is_picture, text, target, _ = match.groups()
    path = (LESSONS / target).resolve()
    if is_picture:
        return (
            f"![{text}](data:image/svg+xml;base64,{base64.b64encode(path.read_bytes()).decode()})"
        )
    if path.parent == LESSONS:
        return f"[{text}]({notebook_name(path)})"
    return f"{text} (`{path.relative_to(ROOT).as_posix()}` in the repository)" if target else text


def source_file(match):
    code = (ROOT / match[1]).read_text(encoding="utf-8")
    return f"<details>\n<summary>{match[1]}</summary>\n\n```python\n{code}```\n\n</details>"


def markdown_cells(text):
    """A cell for each section."""
    for section in re.split(
        r"^(?=##+ )", text.replace("<details markdown>", "<details>"), flags=re.M
    ):
        if section.strip():
            section = LINK.sub(link, FENCE.sub(fence, section))
            yield cell("markdown", SOURCE.sub(source_file, section))


def data_cell(name):
    """A folded cell that writes a data file, unless that file is there already."""
    lines = (ROOT / name).read_text(encoding="utf-8").splitlines()
    source = [
        f"# Run this cell first: it writes {name}, which the lesson reads.",
        "from pathlib import Path",
        "",
        f"data_file = Path({name!r})",
        "data_lines = [",
        *(f"    {line!r}," for line in lines),
        "]",
        "if not data_file.exists():",
        "    data_file.parent.mkdir(parents=True, exist_ok=True)",
        '    data_file.write_text("\\n".join(data_lines) + "\\n", encoding="utf-8")',
    ]
    return cell("code", "\n".join(source)) | {"metadata": {"jupyter": {"source_hidden": True}}}


def notebook(lesson):
    text = PROMPT_GUIDE.sub(NOTEBOOK_GUIDE, lesson.read_text(encoding="utf-8"))
    cells = []
    for part in CODE_OR_ANSWER.split(text):
        if part.startswith("```pycon"):
            cells += [cell("code", code) for code, _ in samples(part.removesuffix("```"))]
        elif part.startswith("<details"):  # the student's own attempt goes above the answer
            cells += [cell("code", ""), *markdown_cells(part)]
        else:
            cells += markdown_cells(part)
    cells[1:1] = map(data_cell, sorted(set(re.findall(r'"(examples/data/[^"]+)"', text))))
    return {
        "cells": [{"id": f"cell-{number}", **each} for number, each in enumerate(cells)],
        "metadata": {
            "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
            "language_info": {"name": "python"},
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }


def write_notebooks(folder):
    """Refuse to replace a notebook, since it may hold a student's answers."""
    paths = {folder / notebook_name(lesson): lesson for lesson in LESSONS.glob("*.md")}
    if taken := sorted(path for path in paths if path.exists()):
        sys.exit(f"error: {taken[0]} exists, and may hold someone's work; name a new folder")
    folder.mkdir(parents=True, exist_ok=True)
    for path, lesson in paths.items():
        content = json.dumps(notebook(lesson), indent=1, ensure_ascii=False)
        path.write_text(content + "\n", encoding="utf-8")
    print(f"Wrote {len(paths)} notebooks in {folder}. Start with {min(paths).name}.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m examples.notebooks", description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write the notebooks")
    try:
        write_notebooks(parser.parse_args().folder)
    except OSError as error:
        sys.exit(f"error: cannot write {error.filename}: {error.strerror}; name another folder")
