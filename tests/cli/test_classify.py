"""The command classify."""

import io
import shlex
import sys
from pathlib import Path

import pytest

from naivebayes import NaiveBayes, Tokenizer
from naivebayes.cli import main

TWO = [("tea milk", "drink"), ("rain wind", "weather")]


def type_in(monkeypatch, text):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))


@pytest.mark.usefixtures("sample_model")
def test_a_files_name_as_a_text_gets_the_command_that_reads_the_file(run, said):
    advice = (
        run("classify m.json a.txt", fails=True).partition("run: naivebayes ")[2].splitlines()[0]
    )
    assert run(" ".join(shlex.split(advice))) == "sport\n"
    Path("split.py").write_text("def tokenize(text): return text.split()")
    run("train sample:en -o s.json --tokenizer split.py")
    error = run("classify s.json a.txt --tokenizer split.py", fails=True)
    assert run(error.partition("run: naivebayes ")[2]) == "sport\n"
    assert "naivebayes explain m.json - < a.txt" in run("explain m.json a.txt", fails=True)
    assert said("classify m.json goal") == said("explain m.json goal") == ""


@pytest.mark.usefixtures("sample_model")
def test_a_dash_is_standard_input(run, monkeypatch):
    type_in(monkeypatch, "the match\nshares fell\n")
    assert len(run("classify m.json patients - goal").split()) == 3  # here a dash is a text
    assert run("classify m.json -") == "sport\nbusiness\n"
    type_in(monkeypatch, "late\ngoal\n")
    assert run("explain m.json -") == run("explain m.json late goal")
    assert run("explain m.json late - goal") == run("explain m.json late goal")


@pytest.mark.parametrize("labels", [["+", "-"], ["+ve", "-ve"], ["=same", "@home"]])
def test_our_own_table_reads_back_with_the_same_labels(run, labels):
    NaiveBayes().fit(["good fine", "bad poor"], labels).save("s.json")
    Path("new.csv").write_text("text\ngood and fine\nbad and poor\n")
    run("classify s.json --table new.csv -o out.csv")
    assert ("'" in Path("out.csv").read_text()) == (labels != ["+", "-"])
    assert run("evaluate s.json out.csv --label-column predicted_label").startswith(
        "Accuracy 100.00%"
    )
    run("update s.json out.csv --label-column predicted_label")
    assert NaiveBayes.load("s.json").labels == labels


def test_a_probability_equal_to_the_threshold_is_answered(run):
    NaiveBayes().train(TWO).save("t.json")
    assert run("classify t.json tea,rain --min-probability 0.5") == "drink\n"
    assert run("classify t.json tea,rain --min-probability 0.51") == "\n"


def test_classify_tokenizes_each_text_once(run, monkeypatch):
    run("train sample:en -o m")
    texts, call = [], Tokenizer.__call__
    monkeypatch.setattr(Tokenizer, "__call__", lambda t, text: texts.append(text) or call(t, text))
    run("classify m goal shares --probabilities")
    assert texts == ["goal", "shares"]


@pytest.mark.filterwarnings("error::naivebayes.CorpusWarning")
def test_each_label_can_be_matched_to_its_file(run):
    run("train sample:en -o m.json")
    Path("a.txt").write_text("The striker scored")
    Path("b.txt").write_text("Shares fell")
    assert run("classify m.json --files a.txt b.txt --names") == "a.txt\tsport\nb.txt\tbusiness\n"
    assert run("classify m.json --files a.txt --names --min-probability 1") == "a.txt\t\n"
    assert "--files" in run("classify m.json goal --names", fails=True)


@pytest.mark.usefixtures("sample_model")
@pytest.mark.parametrize("name", ["a\u00a0b.txt", "9.41\u202fAM.txt", "a\u200cb.txt"])
def test_a_name_is_printed_as_it_is(name, capsys):
    Path(name).write_text("the team won the match")
    assert main(["classify", "m.json", "--names", "--files", name]) == 0
    assert capsys.readouterr().out == f"{name}\tsport\n"
