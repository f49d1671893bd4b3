"""A model that is kept in use: untrain, update, abstaining, and a tokenizer from a file."""

import copy
import io
import itertools
import json
import os
import random
import shutil
from functools import partial
from pathlib import Path

import pytest
from worked import EVERY_PAIR, SPORT, interrupt, random_text

from examples import negation
from naivebayes import NaiveBayes, NaiveBayesError, expectation_maximization, read_corpus
from naivebayes.evaluation import compare, coverage, evaluate
from naivebayes.smoothing import METHODS, GeneralizedDirichlet

EXAMPLES = Path(__file__).parent.parent / "examples"
NEWS = list(read_corpus("sample:en"))


def outcome(action):
    try:
        return action()
    except NaiveBayesError as error:
        return str(error)


def state(model, path):
    saved = outcome(lambda: model.save(path) or path.read_bytes())
    return saved, outcome(lambda: (model.vocabulary, model.log_scores("w0 w1 w1 w5")))


@pytest.mark.parametrize("event_model, method", EVERY_PAIR)
def test_any_history_ends_as_a_model_trained_once_on_what_remains(event_model, method, tmp_path):
    path = tmp_path / "m"
    for seed in range(6):
        rng, remaining = random.Random(f"{event_model}{method}{seed}"), []
        options = rng.choice([{}, {}, {"min_df": 2}, {"max_terms": 4}, {"priors": "uniform"}])
        options.pop("priors" if event_model == "complement" else "", None)
        make = partial(NaiveBayes, event_model, METHODS[method](), **options)
        model = make()
        for step in rng.choices(["train", "untrain", "classify", "reload"], [3, 3, 2, 1], k=25):
            if step == "train":
                new = [(random_text(rng), rng.choice("abc")) for _ in range(rng.randint(1, 3))]
                model.train(new)
                remaining += new
            elif step == "untrain":
                rng.shuffle(remaining)
                model.untrain([remaining.pop() for _ in remaining[: rng.randint(0, 2)]])
            elif step == "classify":
                outcome(partial(model.classify, random_text(rng)))
            elif remaining:
                model.save(path)
                model = NaiveBayes.load(path)
        assert state(model, path) == state(make().train(remaining), path)


@pytest.mark.parametrize(
    "model, pairs",
    [
        (NaiveBayes(), [("tea", "C")]),
        (NaiveBayes(), [("rain", "A")]),
        (NaiveBayes(), [("tea " * 4, "A")]),
        (NaiveBayes(), [("", "A")] * 3),
        (NaiveBayes(), [("tea", "A"), ("", "B")]),
        (NaiveBayes("bernoulli"), [("milk", "A")]),
        (NaiveBayes(min_df=2), [("tea tea tea", "A")]),
        (NaiveBayes(min_df=2), [("tea milk", "A")]),
        (NaiveBayes(smoothing=GeneralizedDirichlet()), [("tea milk", "A")]),
    ],
)
def test_what_the_counts_show_was_never_learnt_is_refused(model, pairs):
    model.train([("tea tea milk milk", "A"), ("tea", "A"), ("rain", "B")])
    before = copy.deepcopy(model.counts)
    with pytest.raises(NaiveBayesError, match="did not learn|unknown label"):
        model.untrain(pairs)
    assert model.counts == before


@pytest.mark.parametrize("options", [{}, {"event_model": "binary"}, {"max_terms": 3}])
def test_whatever_untrain_accepts_can_be_saved_and_loaded(options, tmp_path):
    rng, accepted = random.Random(0), 0
    for _ in range(300):
        pairs = [(random_text(rng, 3, 4), label) for label in "aabbaa"]
        model = NaiveBayes(**options).train(pairs[:5])
        if outcome(partial(model.untrain, pairs[5:])) is model:
            accepted += 1
            model.save(tmp_path / "m")
            assert NaiveBayes.load(tmp_path / "m").counts == model.counts
    assert 0 < accepted < 300


@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
def test_ctrl_c_at_any_line_of_untrain_subtracts_everything_or_nothing():
    kept, old = [("tea", "A"), ("rain", "B")], [("tea sun", "A"), ("sun fog", "C")]
    outcomes, seen = [], set()
    for pairs in kept, kept + old:
        model = NaiveBayes(tokenizer=str.split).train(pairs)
        outcomes.append((model.counts, model.vocabulary))
    for line in itertools.count():
        model = NaiveBayes(tokenizer=str.split).train(kept + old)
        if not interrupt(partial(model.untrain, old), line):
            break
        seen.add(outcomes.index((model.counts, model.vocabulary)))
    assert seen == {0, 1}


def test_untrain_after_em_after_calibration_and_under_fixed_priors():
    with pytest.raises(NaiveBayesError, match="run EM again"):
        expectation_maximization(NaiveBayes().train(SPORT), ["goal"]).untrain(SPORT[:1])
    model = NaiveBayes.load(Path(__file__).parent / "models/version-2.json")
    model.train([("bad", 0)]).untrain([("bad", 0)])
    assert (model.calibration, model.priors) == (1.5, {0: 1, 1: 3})
    model = NaiveBayes(priors={"a": 1, "b": 1, "c": 2}).train([("x", c) for c in "abc"])
    with pytest.raises(NaiveBayesError, match="one weight for each class"):
        model.untrain([("x", "c")]).classify("x")
    assert model.train([("x", "c")]).classify("x") == "c"


def test_coverage_is_what_predict_does_at_each_threshold():
    model, pairs = NaiveBayes().train(NEWS[::2]), NEWS[1::4] + NEWS[1:40:4]  # with ties
    texts, curve = [text for text, _ in pairs], coverage(model, pairs)
    printed = [map(float, row.split()) for row in str(curve).split("\n\n")[0].splitlines()[1:]]
    assert 3 < len(printed) <= 21
    for threshold, answered, accuracy in [*curve.points, *printed]:
        said = zip(model.predict(texts, threshold), pairs, strict=True)
        right = [label == true for label, (_, true) in said if label is not None]
        expected = len(right) / len(pairs), sum(right) / len(right)
        assert (answered, accuracy) == pytest.approx(expected, abs=0.00051)
    assert curve.points[0][1:] == (1, evaluate(model, pairs).accuracy)
    assert model.predict(texts, 0) == model.predict(texts) and "<svg" in curve._repr_html_()
    with pytest.raises(NaiveBayesError, match="no documents"):
        coverage(model, [])


@pytest.mark.parametrize("threshold", [-0.1, 90, float("nan"), "0.9", True])
def test_a_bad_threshold(threshold):
    with pytest.raises(NaiveBayesError, match="0 <= min_probability <= 1"):
        NaiveBayes().train(SPORT).predict([], threshold)


def test_drop_repeats_keeps_the_first_of_each_text_and_label(run):
    Path("c.csv").write_text("text,label\nhot tea,a\nrain,b\nhot tea,a\nhot tea,b\nHot tea,a\n")
    documents = list(read_corpus("c.csv"))
    assert list(read_corpus("c.csv", drop_repeats=True)) == documents[:2] + documents[3:]
    assert json.loads(run("inspect c.csv --drop-repeats --json"))["documents"] == 4
    assert "--drop-repeats" in str(compare(documents, ["binary"], folds=2))


def test_update_gives_the_file_that_train_gives(run, monkeypatch):
    Path("a.csv").write_text("text,label\nhot tea,drink\ncold rain,weather\n")
    Path("b.csv").write_text("text,label\ngreen tea,drink\nlate goal,sport\n")
    Path("both.csv").write_text(Path("a.csv").read_text() + "green tea,drink\nlate goal,sport\n")
    own = "--method binary/mine.py:k=2"
    for corpus, model in ("a.csv", "m"), ("a.csv", "a"), ("both.csv", "both"):
        run(f"train {corpus} -o {model} {own} --prefix-length 3")
    said = run(f"update m b.csv {own}")
    assert said.count("\n") == 1 and "1 -> 2" in said and "new class" in said
    assert Path("m").read_bytes() == Path("both").read_bytes()
    Path("one.html").write_text("<b>late</b> goal")
    run(f"update m one.html --label sport --forget --strip-html {own}")
    monkeypatch.setattr("sys.stdin", io.StringIO("green tea\n"))
    run(f"update m - --label drink --forget {own}")
    assert Path("m").read_bytes() == Path("a").read_bytes()


@pytest.mark.parametrize(
    "line, message",
    [
        ("update m d.txt --label art --forget", "unknown label 'art'"),
        ("update m d.txt --label b --forget", "did not learn"),
        ("update m d.txt --label a --forget", "one class"),
        ("update m empty.py --label a", "empty"),
        ("update m d.txt --label a --text-column 1", "one document"),
        ("update m missing.csv", "no file"),
        ("update m d.txt --label a --tokenizer split.py", "built-in"),
        ("train sample:en -o m --tokenizer empty.py", "no function tokenize"),
        ("train sample:en -o m --tokenizer two.py", "no function tokenize"),
        ("train sample:en -o m --tokenizer d.txt", ".py"),
        ("train sample:en -o m --tokenizer at_import.py", "at_import.py, line 1: ZeroDivision"),
        ("train sample:en -o m --tokenizer in_use.py", "in_use.py, line 2: ZeroDivision"),
        ("train sample:en -o m --tokenizer exits.py", "exits.py, line 1: SystemExit"),
        ("train sample:en -o m --tokenizer imports.py", "in_use.py, line 2: ZeroDivision"),
        ("train sample:en -o m --tokenizer split.py --ngrams 2", "built-in"),
        ("train sample:en -o split.py --tokenizer split.py", "overwrite"),
        ("evaluate m sample:en --coverage --curve a --plot p.svg", "only one"),
        ("explain m --plot p.svg", "TEXT"),
    ],
)
def test_a_mistake_gets_one_line_and_changes_no_file(line, message, run):
    NaiveBayes().train([("tea", "a"), ("rain", "b")]).save("m")
    for name, text in {
        "d.txt": "tea",
        "empty.py": "",
        "two.py": "def tokenize(text, n): pass",
        "split.py": "def tokenize(text): return text.split()",
        "exits.py": "def tokenize(text): raise SystemExit",
        "imports.py": "from in_use import tokenize",
        "at_import.py": "1 / 0",
        "in_use.py": "def tokenize(text):\n    return 1 / 0",
    }.items():
        Path(name).write_text(text)

    def files():
        return {path: path.read_bytes() for path in Path().iterdir() if path.is_file()}

    before = files()
    assert message in run(line, fails=True)
    assert files() == before


def test_a_failed_update_leaves_the_old_file_whole(run, monkeypatch):
    run("train sample:en -o m")
    before = Path("m").read_bytes()

    def full(descriptor):
        raise OSError(28, "No space left on device", "m")

    monkeypatch.setattr(os, "fsync", full)
    assert "No space" in run("update m sample:en", fails=True)
    assert Path("m").read_bytes() == before


def test_a_tokenizer_file_works_in_every_command(run):
    for name in "negation.py", "character_ngrams.py", "data/reviews.csv":
        shutil.copy(EXAMPLES / name, ".")
    own, reviews = "--tokenizer negation.py", list(read_corpus("reviews.csv"))
    run(f"train reviews.csv -o m {own}")
    model = NaiveBayes.load("m", tokenizer=negation.tokenize)
    assert model.counts == NaiveBayes(tokenizer=negation.tokenize).train(reviews).counts
    for wrong in "", "--tokenizer character_ngrams.py":
        assert own in run(f"classify m good {wrong}", fails=True)
    assert "NOT_bad" in run(f"explain m not bad {own}")
    report = json.loads(run(f"evaluate m reviews.csv --coverage --plot p.svg --json {own}"))
    assert report["coverage"] == [p._asdict() for p in coverage(model, reviews).points]
    table = json.loads(run(f"compare reviews.csv --method binary --folds 3 --jobs 2 --json {own}"))
    expected = compare(reviews, ["binary"], folds=3, tokenizer=negation.tokenize)
    assert table["results"][0]["scores"] == expected.results[0].scores
    run(f"update m reviews.csv {own}")
    model.save("m")  # from Python, so the file's name is not saved
    assert run(f"classify m good {own}") == "positive\n"


def test_explain_with_no_text_lists_the_top_terms(run):
    model = NaiveBayes().train(SPORT)
    model.save("m")
    rows = [row.split()[:2] for row in run("explain m --top 2").splitlines()[1:5]]
    assert rows == [[c, term] for c in model.labels for term, _ in model.top_terms(c, 2)]
