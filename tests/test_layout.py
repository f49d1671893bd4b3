"""Imports run one way, and reach only the standard library."""

import ast
import graphlib
import sys
from pathlib import Path

PACKAGE = Path(__file__).parent.parent / "naivebayes"


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def part(names):
    """The file or folder at the top of the package. Each file of support/ stands alone."""
    if names[0] == "support" and len(names) > 1:
        return "/".join(names[:2])
    return names[0] if any(PACKAGE.glob(f"{names[0]}*")) else "__init__"


def test_imports_run_one_way_and_reach_only_the_standard_library():
    needs = {}
    for path in PACKAGE.rglob("*.py"):
        importer = part(path.relative_to(PACKAGE).with_suffix("").parts)
        for name in imports(path):
            top, *rest = name.split(".")
            assert top == "naivebayes" or top in sys.stdlib_module_names, (path, name)
            if top == "naivebayes" and part(rest) != importer:
                needs.setdefault(importer, set()).add(part(rest))
    assert "counts" in needs["classifier"]
    graphlib.TopologicalSorter(needs).prepare()  # raises CycleError, with the circle
