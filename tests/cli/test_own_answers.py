"""A model is never scored on its own answers, and no correction is lost."""

import json
from pathlib import Path

import pytest

from naivebayes import NaiveBayes, NaiveBayesError, read_corpus

WRONG = "hot tea,weather\ncold rain,drink\n"  # the model gets both of these wrong


@pytest.fixture(autouse=True)
def model(run):
    Path("train.csv").write_text("text,desk\ntea,drink\nmilk,drink\nrain,weather\n")
    run("train train.csv -o m")


@pytest.mark.parametrize("name", ["category", "label", "desk"])
def test_the_true_column_is_read_and_the_commands_say_so(run, said, name):
    Path("test.csv").write_text(f"text,{name}\n{WRONG}")
    run("classify m --table test.csv -o out.csv")
    assert Path("out.csv").read_text().startswith(f"text,{name},predicted_label,probability\n")
    assert json.loads(run("evaluate m out.csv --json"))["accuracy"] == 0
    for command in "evaluate", "update":
        assert f"text column 1 (text); label column 2 ({name})" in said(f"{command} m out.csv")
    assert NaiveBayes.load("m").counts["weather"].occurrences["tea"] == 1


def test_labels_under_an_unknown_name_are_not_outranked(run):
    Path("test.csv").write_text(f"text,truth\n{WRONG}")
    run("classify m --table test.csv -o out.csv")
    assert "--label-column" in run("evaluate m out.csv", fails=True)
    assert json.loads(run("evaluate m out.csv --label-column truth --json"))["accuracy"] == 0


def test_the_models_own_label_column_outranks_the_name_label(run):
    Path("test.csv").write_text("text,label,desk\nhot tea,drink,weather\n")
    assert json.loads(run("evaluate m test.csv --json"))["accuracy"] == 0


@pytest.mark.parametrize("table", ["id,text\n1,hot tea\n", "text,desk\nhot tea,\n"])
def test_an_unlabelled_table_is_labelled_corrected_and_learnt(run, table):
    Path("new.csv").write_text(table)
    run("classify m --table new.csv -o out.csv")
    corrected = Path("out.csv").read_text().replace("drink", "weather")
    Path("out.csv").write_text(corrected)
    assert "delete" in run("classify m --table new.csv -o out.csv", fails=True)
    assert Path("out.csv").read_text() == corrected
    assert "--label-column predicted_label" in run("update m out.csv", fails=True)
    assert "weather 1 -> 2" in run("update m out.csv --label-column predicted_label")


def test_a_feature_is_never_taken_for_the_label(run):
    Path("t.csv").write_text("class,flag,alive\nfirst,1,1\nthird,0,0\n")
    run("train t.csv -o t --method table --label-column alive")
    Path("new.csv").write_text("class,flag\nfirst,1\n")
    run("classify t --table new.csv -o out.csv")
    assert (
        Path("out.csv").read_text().startswith("class,flag,predicted_label,probability\nfirst,1,1,")
    )
    assert "--label-column" in run("update t out.csv", fails=True)
    assert "1 1 -> 2 rows" in run("update t out.csv --label-column predicted_label")


@pytest.mark.parametrize(
    "name, truth",
    [
        ("class_id", ["weather", "drink", "weather", "drink"]),
        ("gold", ["W", "D", "W", "D"]),
        ("gold", ["1", "0", "1", "0"]),
        ("gold", ["weather", "drink", "?", "?"]),
        ("gold", ["weather", "drink", "other", "other", "other", "other", "other", "other"]),
        ("gold", ["weather", "drink", "weather", "drink", "weather", "x", "y", "z"]),
    ],
)
def test_true_labels_of_any_name_and_spelling_are_not_outranked(run, name, truth):
    rows = zip(["hot tea", "cold rain"] * (len(truth) // 2), truth, strict=True)
    Path("test.csv").write_text(f"text,{name}\n" + "".join(f"{t},{c}\n" for t, c in rows))
    run("classify m --table test.csv -o out.csv")
    for command in "evaluate", "update":
        assert "--label-column" in run(f"{command} m out.csv", fails=True)


@pytest.mark.parametrize(
    "table",
    [
        "text,Predicted Label, Probability\nhot tea,drink,0.7\nmore tea,drink,0.7\n",
        "text,predicted_label\nhot tea,drink\nmore tea,drink\ncold rain,weather\n",
        "text,gold,predicted_label\nhot tea,,drink\nmore tea,,drink\ncold rain,,weather\n",
    ],
)
def test_answers_that_may_not_be_meant_are_read_only_by_name(run, table):
    Path("out.csv").write_text(table)
    assert "--label-column" in run("update m out.csv", fails=True)
    with pytest.raises(NaiveBayesError, match="classify"):
        read_corpus("out.csv")
    assert read_corpus("out.csv", label_column=3 if "gold" in table else 2)[0].label == "drink"


def test_a_table_model_does_not_take_its_answers_beside_coded_labels(run):
    Path("t.csv").write_text("sky,play\nsun,yes\nrain,no\n")
    run("train t.csv -o t --method table --label-column play")
    Path("new.csv").write_text("sky,gold\nsun,N\nrain,Y\nsun,N\n")
    run("classify t --table new.csv -o out.csv")
    assert "true labels" in run("update t out.csv", fails=True)


@pytest.mark.parametrize(
    "command", ["evaluate m", "evaluate m --folds 2", "update m", "train -o n", "compare"]
)
def test_no_command_takes_the_answers_for_labels_unless_it_is_told_to(run, command):
    Path("new.csv").write_text("id,text\n1,hot tea\n2,cold rain\n3,iced tea\n4,more rain\n")
    run("classify m --table new.csv -o out.csv")
    assert "--label-column predicted_label" in run(f"{command} out.csv", fails=True)
    run(f"{command} out.csv --label-column predicted_label")


def test_a_model_does_not_remember_the_answers_as_its_label_column(run):
    run("classify m --table train.csv -o out.csv")
    run("train out.csv -o n --label-column predicted_label")
    assert "true labels" in run("update n out.csv", fails=True)


def test_the_newest_answers_are_in_predicted_label_and_no_name_stands_twice(run):
    Path("new.csv").write_text("text,predicted_label,probability\nhot tea,weather,0.5\n")
    header, row = run("classify m --table new.csv").splitlines()
    assert (
        header == "text,earlier_predicted_label,probability,predicted_label,predicted_probability"
    )
    assert row.startswith("hot tea,weather,0.5,drink,")


@pytest.mark.parametrize(
    "table",
    [
        "hot tea\ncold rain\nmore tea\nrain again\n",
        "day,site,text\nMon,web,hot tea\nMon,web,cold rain\nTue,web,more tea\nWed,web,rain again\n",
    ],
)
def test_other_columns_and_none_leave_corrections_to_be_learnt(run, table):
    Path("new.txt").write_text(table)
    run("classify m --table new.txt -o out.csv")
    Path("out.csv").write_text(Path("out.csv").read_text().replace("drink", "weather", 1))
    assert "drink 2 -> 3 documents, weather 1 -> 4" in run(
        "update m out.csv --label-column predicted_label"
    )


def test_a_text_column_may_have_a_labels_name():
    Path("a.csv").write_text("topic,team\nthe printer,it\nmy salary,hr\n")
    assert read_corpus("a.csv", label_column="team")[0] == ("the printer", "it")
    Path("b.csv").write_text("topic,author,team\nthe printer,A,it\nmy salary,B,hr\n")
    with pytest.raises(NaiveBayesError, match="which column is the text"):
        read_corpus("b.csv", label_column="team")


def test_a_file_with_placeholder_names_is_classified_and_scored_on_its_truth(run):
    Path("a.csv").write_text("v1,v2\ndrink,tea\ndrink,milk\nweather,rain\n")
    run("train a.csv -o v")
    Path("b.csv").write_text("v1,v2\nweather,hot tea\nweather,more,tea\ndrink,cold rain\n")
    run("classify v --table b.csv -o out.csv")
    assert json.loads(run("evaluate v out.csv --json"))["accuracy"] == 0


@pytest.mark.parametrize("command", ["classify m --table train.csv", "train train.csv"])
@pytest.mark.parametrize("name", ["train.csv/", "train.csv/.", "./train.csv"])
def test_no_spelling_of_a_files_name_gets_it_replaced(run, command, name):
    before = Path("train.csv").read_text()
    assert "exists" in run(f"{command} -o {name}", fails=True)
    assert Path("train.csv").read_text() == before


def test_a_file_that_appears_during_the_work_is_not_replaced(run, monkeypatch):
    def known_terms(model, text):
        Path("out.csv").write_text("corrections")
        return ["tea"]

    monkeypatch.setattr(NaiveBayes, "known_terms", known_terms)
    assert "exists" in run("classify m --table train.csv -o out.csv", fails=True)
    assert Path("out.csv").read_text() == "corrections"
