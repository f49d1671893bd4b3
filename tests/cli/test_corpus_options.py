"""The options that say how a command reads its corpus."""

import json
from pathlib import Path

import pytest

from naivebayes import NaiveBayes, NaiveBayesError, Tokenizer, read_corpus


def test_drop_repeats_keeps_the_first_of_each_text_and_label(run):
    Path("c.csv").write_text("text,label\nhot tea,a\nrain,b\nhot tea,a\nhot tea,b\nHot tea,a\n")
    documents = list(read_corpus("c.csv"))
    assert list(read_corpus("c.csv", drop_repeats=True)) == documents[:2] + documents[3:4]
    assert json.loads(run("inspect c.csv --drop-repeats --json"))["documents"] == 3
    Path("c.csv").write_text(Path("c.csv").read_text() + "snow,b\nmilk,a\n")
    assert "dropped first: 2." in run("compare c.csv --drop-repeats --method binary --folds 2")


def test_an_explicit_language_applies_to_a_sample(run):
    run("train sample:tr --language en -o m")
    assert NaiveBayes.load("m").tokenizer == Tokenizer("en")


def test_a_second_column_of_prose_with_no_header_is_not_dropped_in_silence(run):
    rows = [f"{n % 2},a title of number {n},{'and a much longer body ' * 3}{n}" for n in range(9)]
    Path("news.csv").write_text("\n".join(rows))
    with pytest.raises(NaiveBayesError, match="--text-column"):
        read_corpus("news.csv")
    assert read_corpus("news.csv", text_column=[2, 3])[0].text.startswith("a title of number 0 and")


@pytest.mark.parametrize(
    "columns", ["--text-column title --text-column body", "--text-column 1 --text-column 2"]
)
def test_a_model_reads_the_columns_that_it_was_trained_on(run, columns):
    Path("a.csv").write_text("title,body,label\ncrash,see below,bug\nidea,see below,wish\n")
    Path("b.csv").write_text("Issues\nBody;Title;Label\nsee above;idea;wish\n")
    Path("c.jsonl").write_text('{"body": "see", "title": "idea"}')
    run(f"train a.csv -o m.json {columns}")
    assert ";wish;wish;" in run("classify m.json --table b.csv")
    assert ",wish," in run("classify m.json --table c.jsonl")
    assert run("evaluate m.json b.csv").startswith("Accuracy 100")
    run("update m.json b.csv")
    assert NaiveBayes.load("m.json").counts["wish"].occurrences["idea"] == 2

    Path("part.csv").write_text("body,label\nidea,wish\n")
    for command in "classify m.json --table", "evaluate m.json", "update m.json":
        assert "lacks title" in run(f"{command} part.csv", fails=True)
        run(f"{command} part.csv --text-column body")
    Path("other.csv").write_text("text\nidea\n")
    assert ",wish," in run("classify m.json --table other.csv")
