"""A short slice of each experiment, on real text. The full runs are in examples/experiments/."""

import csv
import json
import subprocess
import sys
from argparse import Namespace
from itertools import chain
from pathlib import Path

import pytest

from examples.ascii_turkish import tokenize as plain_turkish
from examples.experiments import benchmark, benchmark_inputs, calibration, word_pairs
from examples.experiments.real_corpora import divide, load
from naivebayes import NaiveBayes, Tokenizer, expectation_maximization, read_corpus
from naivebayes.cli import main
from naivebayes.evaluation import calibrate, compare, evaluate
from naivebayes.smoothing import RELATED_WORK, JelinekMercer

PRIOR = "multinomial/generalized-dirichlet"


@pytest.fixture(scope="module")
def real(corpora):
    args = Namespace(corpora=corpora, quick=False)
    return {name: load(name, args) for name in ("20 Newsgroups", "WebKB4", "TTC-3600")}


def means(corpus, methods, size, repeats, min_df=1, vocabulary="training"):
    documents, tokenizer = corpus
    table = compare(
        documents,
        methods,
        [size],
        repeats,
        jobs=2,
        tokenizer=tokenizer,
        min_df=min_df,
        vocabulary=vocabulary,
    )
    return [100 * result.mean for result in table.results]


@pytest.mark.parametrize("name, accuracy", [("20 Newsgroups", 0.85), ("TTC-3600", 0.929)])
def test_train_evaluate_and_explain_on_a_held_out_fifth(name, accuracy, real, tmp_path, capsys):
    documents, tokenizer = real[name]
    train, test, model = (str(tmp_path / name) for name in ("train.csv", "test.csv", "model"))
    for path, part in zip((train, test), divide(documents, 80), strict=True):
        with open(path, "w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(
                [("text", "label"), *((t.replace("\0", " "), c) for t, c in part)]
            )
    assert main(["train", train, "-o", model, "--language", tokenizer.language]) == 0
    capsys.readouterr()
    assert main(["evaluate", model, test, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["accuracy"] == pytest.approx(accuracy, abs=0.015)
    assert main(["explain", model, "NASA orbit, Galatasaray gol"]) == 0
    assert (
        "Label: spor," if tokenizer.language == "tr" else "Label: sci.space,"
    ) in capsys.readouterr().out


@pytest.mark.parametrize(
    "name, size, published", [("20 Newsgroups", 30, [83.60, 80.83]), ("WebKB4", 30, [82.37, 83.89])]
)
def test_kilimci_and_ganizs_figures(name, size, published, real):
    methods = ["bernoulli/linear-discounting", "multinomial/laplace", "binary/jelinek-mercer"]
    repeats = 10 if name == "WebKB4" else 2
    *ours, binary = means(real[name], methods, size, repeats, min_df=3, vocabulary="corpus")
    assert ours == pytest.approx(published, abs=2)
    assert binary > max(published)


def test_the_prior_on_little_english(real):
    laplace, prior = means(real["20 Newsgroups"], ["multinomial", PRIOR], 5, 2)
    assert laplace < 56 and prior == pytest.approx(70, abs=2.5)


def test_the_prior_and_the_cited_methods_beat_laplace_on_little_turkish(real):
    methods = ["multinomial", PRIOR, "complement", *(f"multinomial/{m}" for m in RELATED_WORK)]
    laplace, prior, *cited = means(real["TTC-3600"], methods, 5, 10)
    assert prior > laplace + 3 and min(cited) > laplace


def test_em_gains_on_documents_that_it_never_saw(real):
    documents, _ = real["20 Newsgroups"]
    seen, held_out = divide([d for d in documents if d.label.startswith("sci.")], 80)
    labelled, unlabelled = divide(seen, 1.25)
    alone = NaiveBayes("binary", JelinekMercer()).train(labelled)
    start = NaiveBayes("binary", JelinekMercer(), min_df=3).train(labelled)
    after = expectation_maximization(start, [text for text, _ in unlabelled])
    assert evaluate(after, held_out).accuracy > evaluate(alone, held_out).accuracy + 0.15


@pytest.mark.parametrize(
    "script, output",
    [
        ("reproduce_paper", "divided-by-documents.md"),
        ("reproduce_wong_liu", "priors-time.md"),
        ("every_method", "every-method.md"),
        ("vocabulary_size", "vocabulary-webkb4.svg"),
        ("calibration", "calibration.md"),
        ("unlabelled_text", "unlabelled.md"),
    ],
)
def test_the_experiment_scripts_run(script, output, small_corpora, tmp_path):
    command = ["-m", f"examples.experiments.{script}", "--quick"]
    command += ["--corpora", small_corpora, "--out", tmp_path]
    subprocess.run([sys.executable, *command], cwd=Path(__file__).parents[2], check=True)
    assert len((tmp_path / output).read_text(encoding="utf-8").splitlines()) > 5


@pytest.fixture(scope="module")
def small_corpora(real, tmp_path_factory):
    """A little of each, in class folders under the names that the downloads unpack to."""
    folder = tmp_path_factory.mktemp("corpora")
    names = {
        "20news-18828": "20 Newsgroups",
        "webkb": "WebKB4",
        "TTC-3600_Orj": "TTC-3600",
        "1150haber": "TTC-3600",
    }
    for place, name in names.items():
        documents, _ = real[name]
        code = {"TTC-3600_Orj": "utf-8", "1150haber": "cp1254"}.get(place, "latin-1")
        for label in sorted({label for _, label in documents})[:4]:
            (folder / place / label).mkdir(parents=True)
            for number, text in enumerate([t for t, c in documents if c == label][:40]):
                (folder / place / label / f"{number}.txt").write_bytes(text.encode(code, "replace"))
    return folder


def test_word_pairs_are_within_a_point_of_wang_and_manning(corpora):
    documents = list(word_pairs.sentences(corpora / "rt-polarity"))
    models = [NaiveBayes("binary", tokenizer=Tokenizer(ngrams=n)) for n in (1, 2)]
    results = compare(documents, models, folds=10, jobs=2).results
    assert [100 * r.mean for r in results] == pytest.approx([77.9, 79.0], abs=1)


def test_calibration_on_real_news(real):
    documents, tokenizer = real["TTC-3600"]
    training, rest = divide(documents, 60)
    held_out, test = divide(rest, 50)
    model = NaiveBayes(tokenizer=tokenizer).train(training)
    before, after = (calibration.bins(m, test) for m in (model, calibrate(model, held_out)))
    assert calibration.calibration_error(after) < 5 < calibration.calibration_error(before)
    short = calibration.last_words(test, 3)
    before, after = (calibration.bins(m, short) for m in (model, calibrate(model, held_out)))
    assert calibration.calibration_error(after) < calibration.calibration_error(before) + 1


def test_five_letter_prefixes_cost_on_turkish_reviews_what_lesson_7_says(corpora):
    path = corpora / "e-ticaret_urun_yorumlari.csv"
    reviews = read_corpus(path, "tr", classes=["0", "1"], drop_repeats=True)
    models = [NaiveBayes(tokenizer=Tokenizer("tr", prefix_length=n)) for n in (None, 5)]
    whole, cut = compare(reviews, models, [80]).results
    lesson = Path(__file__).parents[2] / "docs/lessons/turkish.md"
    assert f"from {whole.mean:.1%} to {cut.mean:.1%}" in lesson.read_text(encoding="utf-8")


def test_the_table_on_turkish_that_is_typed_without_turkish_letters(corpora):
    news = sorted(read_corpus(corpora / "ttc-3600.tar.xz", "tr", drop_repeats=True))
    models = [NaiveBayes(tokenizer=t).train(news[::2]) for t in (Tokenizer("tr"), plain_turkish)]
    page = (Path(__file__).parents[2] / "docs/examples.md").read_text(encoding="utf-8")
    typed = str.maketrans("çğıöşüÇĞİÖŞÜ", "cgiosuCGIOSU")
    for letters, length in ({}, None), (typed, None), (typed, 100):
        test = [(text[:length].translate(letters), label) for text, label in news[1::2]]
        assert " | ".join(f"{100 * evaluate(m, test).accuracy:.1f}" for m in models) in page


def test_every_job_of_the_benchmark_runs_and_its_peers_agree(tmp_path, monkeypatch):
    pytest.importorskip("river", reason='needs river: pip install ".[benchmark]"')
    monkeypatch.syspath_prepend(benchmark.HERE)
    monkeypatch.setenv("PYTHONPATH", str(benchmark.HERE.parents[1]))
    from benchmark_jobs import JOBS, read_input
    from benchmark_peers import PEERS

    benchmark_inputs.write_input(tmp_path / "texts", list(read_corpus("sample:en")))
    benchmark_inputs.write_input(tmp_path / "rows", benchmark_inputs.numbers(300, 4))
    for job, sources, peers in chain(*benchmark.PLAN.values()):
        data = read_input(tmp_path / ("rows" if sources[0] in benchmark.ROWS else "texts"))
        ours, *others = (jobs[job](data)() for jobs in [JOBS, *map(PEERS.get, peers)])
        if job in ("The default", "`complement`", "Read, fit and predict"):
            [theirs] = others
            assert sum(a == b for a, b in zip(ours, theirs, strict=True)) > 0.9 * len(ours)
