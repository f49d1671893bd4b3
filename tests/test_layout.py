"""Imports run one way and reach only the standard library; the main path stays short."""

import ast
import sys
from pathlib import Path

PACKAGE = Path(__file__).parent.parent / "naivebayes"
ORDER = """errors files tables language tokenizer counts scores mutual_information vocabulary
smoothing events explanation explain top_terms checks settings storage classifier semi_supervised
method_file spec corpus evaluation __init__ cli __main__""".split()  # noqa: SIM905

# The reading order of naivebayes/__init__.py. The checks on input are no part of it.
TEXT_TO_LABEL = """tokenizer counts vocabulary smoothing/method smoothing/laplace events/event_model
events/multinomial events/bernoulli scores classifier""".split()  # noqa: SIM905


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_imports_run_one_way_and_reach_only_the_standard_library():
    for path in PACKAGE.rglob("*.py"):
        place = ORDER.index(path.relative_to(PACKAGE).parts[0].removesuffix(".py"))
        for name in imports(path):
            top, _, rest = name.partition(".")
            if top == "naivebayes":
                part = rest.partition(".")[0]
                assert ORDER.index(part if part in ORDER else "__init__") <= place, (path, name)
            else:
                assert top in sys.stdlib_module_names, (path, name)


def lines_of_code(path):
    source = path.read_text(encoding="utf-8")
    lines = dict(enumerate(source.splitlines(), 1))
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):  # a docstring
            for number in range(node.lineno, node.end_lineno + 1):
                del lines[number]
    return sum(line.strip()[:1] not in ("", "#") for line in lines.values())


def test_the_path_from_text_to_label_can_be_read_in_an_hour():
    assert sum(lines_of_code(PACKAGE / f"{name}.py") for name in TEXT_TO_LABEL) <= 600
