"""Imports run one way, counted by whole folders, and reach only the standard library."""

import ast
import graphlib
import sys
from pathlib import Path

from naivebayes import NaiveBayes

PACKAGE = Path(__file__).parent.parent / "naivebayes"
TREES = {path: ast.parse(path.read_text(encoding="utf-8")) for path in PACKAGE.rglob("*.py")}


def imports(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def part(name):
    """The file or folder at the top of the package."""
    return name if (PACKAGE / name).is_dir() or (PACKAGE / f"{name}.py").exists() else "__init__"


def needs():
    """Part -> the other parts that it imports."""
    found = {}
    for path, tree in TREES.items():
        importer = part(path.relative_to(PACKAGE).with_suffix("").parts[0])
        for name in imports(tree):
            top, *rest = name.split(".")
            assert top == "naivebayes" or top in sys.stdlib_module_names, (path, name)
            if top == "naivebayes" and part(rest[0]) != importer:
                found.setdefault(importer, set()).add(part(rest[0]))
    return found


def test_imports_run_one_way_and_reach_only_the_standard_library():
    assert "counts" in needs()["classifier"]
    graphlib.TopologicalSorter(needs()).prepare()  # raises CycleError, with the circle


def test_the_core_depends_on_nothing_around_it():
    found = needs()
    assert found["support"] == {"errors"}
    assert {name for name in found if "corpus" in found[name]} <= {"__init__", "cli", "evaluation"}
    assert {name for name in found if "evaluation" in found[name]} == {"cli"}


def test_the_algorithm_knows_nothing_of_tables_files_or_saving():
    found = needs()
    for name in "tokenizer", "counts", "vocabulary", "smoothing", "events", "scores":
        assert found[name].isdisjoint({"tables", "corpus", "model"}), name
    assert "tables" not in found["classifier"] | found["model"] | found["checks"]


def test_no_module_reaches_into_the_private_members_of_another():
    of_python = {"_asdict", "_replace", "_fields", "_ActionsContainer", "_exit"}
    for path, tree in TREES.items():
        nodes = list(ast.walk(tree))
        attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
        own = {a.attr for a in attributes if getattr(a.value, "id", None) == "self"}
        own |= {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
        private = {a.attr for a in attributes if a.attr[0] == "_" and a.attr[-1] != "_"}
        assert private <= own | of_python, path


def test_training_on_pairs_and_classifying_run_the_steps_and_no_reader():
    model, called, before = NaiveBayes(), set(), sys.getprofile()
    sys.setprofile(lambda frame, *_: called.add(frame.f_code))
    try:
        model.train([("tea", "A"), ("rain", "B")]).classify("tea")
    finally:
        sys.setprofile(before)
    assert NaiveBayes.log_scores.__code__ in called
    assert not [code for code in called if PACKAGE / "corpus" in Path(code.co_filename).parents]
