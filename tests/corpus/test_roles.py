"""Which column is the text, in a first file and in later ones."""

import json
import random
from pathlib import Path

import pytest

from naivebayes import NaiveBayes, NaiveBayesError, read_corpus, read_table

PAIRS = [("hot tea", "drink"), ("cold rain", "weather"), ("more rain", "weather")]


def table(header, row):
    lines = [row.format(n=n, text=text, label=label) for n, (text, label) in enumerate(PAIRS, 1)]
    return "\n".join([header, *lines])


@pytest.mark.parametrize("by_command", [True, False])
def test_a_model_remembers_the_text_column_that_the_rules_chose(run, by_command):
    Path("t.csv").write_text(table("Headline,Class", "{text},{label}") + "\nhot milk,drink")
    if by_command:
        run("train t.csv -o m")
    else:
        NaiveBayes().train(read_corpus("t.csv")).save("m")
    Path("two.csv").write_text("Headline,Comment\nsome tea,more rain\n")
    Path("one.csv").write_text("HEADLINE\nsome tea\n")
    Path("other.csv").write_text("id,Comment\n1,some tea\n")
    for name in "two.csv", "one.csv", "other.csv":
        [_, row] = run(f"classify m --table {name}").splitlines()
        assert ",drink," in row


@pytest.mark.parametrize(
    "content",
    [
        table("Document,Words,Class", "{n},{text},{label}"),
        table("Document,Words,Class", "d{n},{text},{label}"),
        table("Review,Review Text,Label", "5,{text},{label}"),
        table("text,body,label", "Anna{n}b,{text},{label}"),
    ],
)
def test_names_and_stars_are_not_the_text(save, content):
    assert read_corpus(save(content)) == PAIRS


def test_single_words_are_the_text_unless_another_column_makes_that_doubtful(save):
    assert read_corpus(save("text,n,label\nAnna,1,f\nTom,2,m\n"))[0] == ("Anna", "f")
    for a, b in ("Anna", "Tom"), ("http://a1.example", "http://b2.example/pay"):
        with pytest.raises(NaiveBayesError, match="--text-column"):
            read_corpus(save(f"text,source,label\n{a},web form,f\n{b},web form,m\n"))


@pytest.mark.parametrize("title", ["", "Mail,\n"])
def test_a_known_name_beside_a_class_may_be_a_header(save, title):
    path = save(title + "text,spam\nwin cash,spam\nsee you,ham\nfree prize,spam\n")
    with pytest.raises(NaiveBayesError, match="may be a header or a document"):
        read_corpus(path)
    assert len(read_corpus(path, text_column="text", label_column="spam")) == 3


def test_a_header_of_numbers_is_never_skipped_as_repeated(save):
    assert len(read_table(save("0,1,2\n" + "0,1,2\n1,0,3\n" * 3 + "0,1,2\n"), "2")) == 7


def test_a_tab_wins_a_tie_unless_the_file_is_named_csv(save):
    content = "".join(f"{'ab'[n % 2]}\tsome text {n},{'xy'[n // 3]}\n" for n in range(6))
    assert read_corpus(save(content, "mail.txt"))[0] == ("some text 0,x", "a")
    with pytest.raises(NaiveBayesError, match="--separator"):
        read_corpus(save(content, "mail.CSV"))


def test_a_text_is_the_same_behind_an_apostrophe_and_in_capitals(run):
    rng = random.Random(0)
    rows = "".join(f"@air w{n} w{rng.random()},{rng.choice('ab')}\n" for n in range(200))
    Path("t.csv").write_text(f"text,label\n{rows}")
    Path("capitals.csv").write_text(f"text,label\n{rows.replace('@air', '@Air')}")
    run("train t.csv -o m")
    run("classify m --table t.csv -o out.csv")
    for name in "out.csv", "capitals.csv":
        assert "trained on all of these" in run(f"evaluate m {name}", fails=True)
        assert "unchanged" in run(f"update m {name} --drop-repeats")
    with pytest.raises(NaiveBayesError, match="does not recognize"):
        NaiveBayes.load("m").untrain(read_corpus("capitals.csv"))


def test_every_command_counts_the_same_repeats(run):
    pairs = read_corpus("sample:en")
    lines = [f"{label}\t{form}\n" for text, label in pairs for form in (text, text.upper())]
    Path("twice.tsv").write_text("label\ttext\n" + "".join(lines), encoding="utf-8")
    compare = "compare twice.tsv --method binary --folds 2 --json"
    assert json.loads(run("inspect twice.tsv --json"))["repeated"] == 320
    assert json.loads(run(compare))["exact_repeats"] == 320
    assert json.loads(run(f"{compare} --drop-repeats"))["dropped_repeats"] == 320


@pytest.mark.parametrize("lengths", ["4,5", "4 --prefix-length 5"])
def test_compare_runs_every_prefix_length(run, lengths):
    line = "compare sample:tr --method binary --folds 2 --json --prefix-length"
    four, five = json.loads(run(f"{line} {lengths}"))["results"]
    assert (four["method"], five["method"]) == ("binary prefix_length=4", "binary prefix_length=5")
    assert four["scores"] == json.loads(run(f"{line} 4"))["results"][0]["scores"] != five["scores"]


def test_under_a_labels_name_the_first_row_may_be_alone_in_its_class(save):
    assert read_corpus(save(table("Headline,Class", "{text},{label}"))) == PAIRS


def test_a_title_above_one_column_is_not_classified_and_another_column_is_told(run, said):
    run("train sample:en -o m")
    Path("one.csv").write_text("Report\n\ntext\nlate goal\n")
    assert "line 3 may be a header" in run("classify m --table one.csv", fails=True)
    assert len(run("classify m --table one.csv --text-column text").splitlines()) == 2
    Path("other.csv").write_text("id,Comment\n1,late goal\n")
    assert "column 2 (Comment)" in said("classify m --table other.csv")
