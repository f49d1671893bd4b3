"""The short examples. tests/docs/test_samples.py also runs those whose output the docs show."""

import ast
import json
import re
import runpy
from pathlib import Path

import pytest
from worked import random_corpus

from examples import from_scratch
from examples.add_half import AddHalf
from naivebayes import NaiveBayes, read_corpus
from naivebayes.smoothing import Laplace

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"


def test_the_readme_lists_every_example():
    listed = re.findall(r"^\| `(\S+)` \|", (EXAMPLES / "README.md").read_text("utf-8"), re.M)
    files = [*EXAMPLES.glob("[!_]*.py"), *EXAMPLES.glob("*.ipynb")]
    files += EXAMPLES.glob("experiments/*.py")
    assert sorted(listed) == sorted(path.name for path in files)


@pytest.mark.parametrize("event_model", ["multinomial", "bernoulli"])
def test_add_half_is_laplace_with_a_half(event_model):
    own, built_in = (
        NaiveBayes(event_model, method).train(read_corpus("sample:en")).log_scores("Prices rose")
        for method in (AddHalf(), Laplace(0.5))
    )
    assert own == built_in


@pytest.mark.parametrize("seed", range(20))
def test_from_scratch_is_the_library(seed):
    corpus = random_corpus(seed) if seed else list(read_corpus("sample:en"))
    ours = from_scratch.NaiveBayes().train(corpus[::2] + corpus[1:2])
    theirs = NaiveBayes(tokenizer=from_scratch.tokenize).train(corpus[::2] + corpus[1:2])
    for text, _ in corpus:
        scores = theirs.log_scores(text)
        assert ours.log_scores(text) == pytest.approx(scores, rel=1e-12)
        assert scores[ours.classify(text)] == pytest.approx(scores[theirs.classify(text)])


def test_add_half_runs(capsys):
    runpy.run_path(str(EXAMPLES / "add_half.py"), run_name="__main__")
    output = capsys.readouterr().out
    assert "Label: business" in output and "multinomial/AddHalf()" in output


def test_the_notebook_runs_and_shows_tables_and_curves(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names, shown = {"__name__": "__main__"}, []
    for cell in json.loads((EXAMPLES / "tour.ipynb").read_text("utf-8"))["cells"]:
        if cell["cell_type"] == "code":
            assert not cell["outputs"], "clear the outputs, which would go stale"
            *statements, last = ast.parse("".join(cell["source"])).body
            exec(compile(ast.Module(statements, []), "<cell>", "exec"), names)
            shown.append(eval(compile(ast.Expression(last.value), "<cell>", "eval"), names))
    label, mistakes, explanation, curve, taken, *comparisons, demonstration = shown
    assert (label, taken, explanation.leading[0]) == ("sport", True, mistakes[0].predicted)
    for page in (result._repr_html_() for result in [explanation, curve, *comparisons]):
        assert (page.count("<table>"), page.count("<svg")) == (1, 1)

    pictures = []
    names["display"] = pictures.append
    sentence, alpha = demonstration.kwargs_widgets
    sentence.value, alpha.value = "striker", 0.01
    assert len(pictures) == 2 and "striker" in pictures[0] != pictures[1]
