"""No model is tested on a text that it has learnt."""

import json
import random
import unicodedata
from pathlib import Path

import pytest

from naivebayes import (
    CorpusWarning,
    NaiveBayes,
    NaiveBayesError,
    TableNaiveBayes,
    Tokenizer,
    read_corpus,
)
from naivebayes import evaluation as e

NEWS = random.Random(0).sample(read_corpus("sample:en"), 320)
TRAIN, REST = NEWS[:200], NEWS[200:]


def noise():
    """Random labels on random texts, each three times."""
    rng = random.Random(0)
    texts = [" ".join(f"w{rng.randrange(5000)}" for _ in range(8)) for _ in range(400)]
    return [(text, rng.choice("ab")) for text in texts] * 3


def test_copies_of_noise_score_at_chance():
    figures = [
        e.cross_validate(NaiveBayes(), noise()).accuracy,
        e.compare(noise(), "multinomial", folds=5).results[0].mean,
        e.compare(noise(), "multinomial", [80]).results[0].mean,
        e.tune(noise(), "multinomial").accuracies[0][1],
    ]
    assert figures == pytest.approx([0.5] * 4, abs=0.07)


def test_copies_do_not_make_calibration_trust_a_model(run):
    def s(pairs):
        Path("c.tsv").write_text("".join(f"{c}\t{t}\n" for t, c in pairs), "utf-8")
        run("train c.tsv -o m --calibrate")
        return NaiveBayes.load("m").calibration

    assert s(NEWS * 5) < s(NEWS)  # five times the counts need more doubt, not less


@pytest.mark.parametrize("seed", range(20))
def test_every_split_keeps_equal_texts_together_and_loses_none(seed):
    rng = random.Random(seed)
    texts, labels = [str(rng.randrange(40)) for _ in range(90)], rng.choices("abc", k=90)
    folds = e.k_fold(labels, 4, seed, texts=texts)
    for train, test in [*folds, e.stratified_split(labels, 30, seed, texts=texts)]:
        assert sorted(train + test) == list(range(90))
        assert {texts[i] for i in train}.isdisjoint(texts[i] for i in test)
    assert e.k_fold(labels, 4, seed, texts=map(str, range(90))) == e.k_fold(labels, 4, seed)


def test_learnt_documents_are_left_out_and_counted():
    model = NaiveBayes().train(TRAIN)
    scores, (texts, labels) = e.evaluate(model, NEWS), zip(*NEWS, strict=True)
    assert (scores, scores.left_out) == (e.evaluate(model, REST), 200)
    assert json.loads(scores.to_json())["left_out"] == 200
    with_them = f"{e.score(labels, model.predict(texts)).accuracy:.2%}"
    assert all(with_them in text for text in (str(scores), scores.to_markdown()))
    for curve in e.coverage, lambda *both: e.precision_recall(*both, "sport"):
        assert curve(model, NEWS).points == curve(model, REST).points
        assert "200 documents" in str(curve(model, NEWS))
    with pytest.warns(CorpusWarning, match="200 documents"):
        assert e.calibrate(model, NEWS).calibration == e.calibrate(model, REST).calibration


@pytest.mark.parametrize("judge", [e.evaluate, e.coverage, e.calibrate])
def test_with_no_new_document_cross_validation_is_advised(judge):
    with pytest.raises(NaiveBayesError, match="--folds"):
        judge(NaiveBayes().train(TRAIN), [(f" {text}\n", "sport") for text, _ in TRAIN[:30]])


def test_a_coarse_tokenizer_leaves_out_no_new_document():
    model = NaiveBayes(tokenizer=lambda name: [name[-1]]).train([("Anna", "f"), ("Tom", "m")])
    scores = e.evaluate(model, [("Maria", "f"), ("Adam", "m")])
    assert (scores.left_out, scores.accuracy) == (0, 1)


def test_the_refusal_gives_the_training_accuracy():
    model = NaiveBayes().train(pairs := [("tea", "a"), ("tea", "a"), ("tea", "b"), ("rain", "b")])
    with pytest.raises(NaiveBayesError, match=r"training accuracy.*75\.00%"):
        e.evaluate(model, pairs)


@pytest.mark.parametrize(
    "copy",
    [
        str.upper,
        lambda text: f"{text.replace(' ', '  ')} ",
        lambda text: unicodedata.normalize("NFD", text),
    ],
)
def test_copies_in_other_case_or_blanks_score_at_chance(copy):
    pairs = [(f"{text} ışık İ", label) for text, label in noise()[:200]]
    pairs += [(copy(text), label) for text, label in pairs]
    figures = [
        e.cross_validate(NaiveBayes(tokenizer=Tokenizer("tr")), pairs).accuracy,
        e.compare(pairs, "multinomial", [80], tokenizer=Tokenizer("tr")).results[0].mean,
    ]
    assert figures == pytest.approx([0.5] * 2, abs=0.1)


def test_rows_with_the_same_text_score_at_chance():
    rng, model = random.Random(1), TableNaiveBayes(kinds={"note": "text"})
    rows = [({"note": text, "x": rng.random()}, label) for text, label in noise()]
    figures = [
        e.cross_validate(model, rows).accuracy,
        e.compare(rows, [TableNaiveBayes(ignore=["note"]), model], folds=5).results[1].mean,
    ]
    assert figures == pytest.approx([0.5] * 2, abs=0.07)


def test_repeated_sentences_do_not_pass_for_categories():
    rows = [({"note": text, "x": n % 7}, label) for n, (text, label) in enumerate(noise())]
    with pytest.raises(NaiveBayesError, match="'note' holds sentences"):
        e.cross_validate(TableNaiveBayes(), rows)
    answers = [({"q": f"I agree with it {n % 5} times in 4"}, "ab"[n % 2]) for n in range(40)]
    assert TableNaiveBayes().train(answers).kinds == {"q": "category"}


def test_a_slice_of_a_corpus_keeps_its_language():
    part = read_corpus("sample:tr")[:100]
    assert (len(part), part.language) == (100, "tr")
    with pytest.raises(NaiveBayesError, match="Turkish"):
        NaiveBayes().train(part)
