"""Priors, mistakes, thresholds and calibration, held to scikit-learn and SciPy."""

import math
import pickle
import random

import pytest
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics import precision_recall_curve
from sklearn.naive_bayes import BernoulliNB, MultinomialNB

from naivebayes import NaiveBayes, NaiveBayesError, Tokenizer, expectation_maximization, read_corpus
from naivebayes.evaluation import calibrate, evaluate, precision_recall
from naivebayes.smoothing import Laplace

NEWS = random.Random(0).sample(list(read_corpus("sample:en")), 320)
TRAIN, REST = NEWS[:150], NEWS[150:]
TEXTS = [text for text, _ in REST]
WEIGHTS = {"business": 1, "health": 2, "science": 3, "sport": 14}


@pytest.mark.parametrize(
    ("ours", "theirs"), [("multinomial", MultinomialNB), ("bernoulli", BernoulliNB)]
)
@pytest.mark.parametrize(
    ("priors", "shares"), [("uniform", [0.25] * 4), (WEIGHTS, [0.05, 0.1, 0.15, 0.7])]
)
def test_priors_are_scikit_learns_class_prior(ours, theirs, priors, shares):
    counter = CountVectorizer(analyzer=Tokenizer())
    texts, labels = zip(*TRAIN, strict=True)
    expected = theirs(class_prior=shares).fit(counter.fit_transform(texts), labels)
    model = NaiveBayes(ours, priors=priors).train(TRAIN)
    for text, row in zip(
        TEXTS, expected.predict_joint_log_proba(counter.transform(TEXTS)), strict=True
    ):
        assert list(model.log_scores(text).values()) == pytest.approx(row, abs=1e-9)
    assert list(model.explain("goal").lines[0].probabilities.values()) == pytest.approx(shares)


@pytest.mark.parametrize(
    "priors", ["flat", [0.5, 0.5], {}, {"a": -1}, {"a": 0}, {"a": math.nan}, {"a": "1"}, {None: 1}]
)
def test_a_bad_prior_fails_at_once(priors):
    with pytest.raises(NaiveBayesError, match="priors must|weight of|a label must"):
        NaiveBayes(priors=priors)


def test_priors_name_each_class_once():
    for priors in {"sport": 1}, WEIGHTS | {"art": 1}, WEIGHTS | {"SPORT": 1}:
        with pytest.raises(NaiveBayesError, match="one weight for each class"):
            NaiveBayes(priors=priors).train(TRAIN).classify("goal")
    with pytest.raises(NaiveBayesError, match="no prior"):
        NaiveBayes("complement", priors="uniform")


def test_mistakes_are_the_wrong_answers_surest_first():
    model = NaiveBayes().train(TRAIN)
    mistakes = evaluate(model, REST).mistakes
    assert {(m.text, m.label) for m in mistakes} == {
        d for d in REST if model.classify(d[0]) != d[1]
    }
    assert [m.probability for m in mistakes] == sorted(
        (m.probability for m in mistakes), reverse=True
    )
    assert all(model.probabilities(m.text)[m.predicted] == m.probability for m in mistakes)
    certain = evaluate(model, [("team " * n, "health") for n in (200, 900, 400)]).mistakes
    assert [(len(m.text) // 5, m.probability) for m in certain] == [(900, 1), (400, 1), (200, 1)]


@pytest.mark.parametrize("label", WEIGHTS)
def test_the_curve_is_scikit_learns(label):
    model, pairs = NaiveBayes().train(TRAIN), REST + REST[:30]  # with ties
    P = [model.probabilities(text)[label] for text, _ in pairs]
    precisions, recalls, thresholds = precision_recall_curve([c == label for _, c in pairs], P)
    curve = precision_recall(model, pairs, label)
    assert curve.points == list(zip(thresholds, precisions[:-1], recalls[:-1], strict=True))
    for row in str(curve).split("\n\n")[0].splitlines()[1:]:  # a printed threshold can be used
        threshold, precision, _ = map(float, row.split())
        hits = [c == label for p, (_, c) in zip(P, pairs, strict=True) if p >= threshold]
        assert sum(hits) / len(hits) == pytest.approx(precision, abs=0.00051)


def test_a_curve_needs_its_label():
    model = NaiveBayes().train(TRAIN)
    with pytest.raises(NaiveBayesError, match="unknown label 'art'"):
        precision_recall(model, REST, "art")
    with pytest.raises(NaiveBayesError, match="no document is truly"):
        precision_recall(model, [("tea", "health")], "sport")


@pytest.mark.parametrize("event_model", ["multinomial", "binary", "bernoulli", "complement"])
def test_calibration_has_the_least_log_loss_and_changes_no_score(event_model):
    model = NaiveBayes(event_model).train(TRAIN)

    def log_P(s, text):
        known = model.known_terms(text)
        n = len(known if event_model in ("multinomial", "complement") else set(known)) or 1
        return log_softmax([s * score / n for score in model.log_scores(text).values()])

    def loss(s):
        return -sum(log_P(s, text)[model.labels.index(label)] for text, label in REST)

    calibrated = calibrate(model, REST)
    assert calibrated.calibration == pytest.approx(minimize_scalar(loss, (1, 10)).x, rel=1e-4)
    assert model.calibration is None
    for text in [*TEXTS[:20], "", "team " * 5000]:
        assert calibrated.log_scores(text) == model.log_scores(text)
        expected = list(map(math.exp, log_P(calibrated.calibration, text)))
        assert list(calibrated.probabilities(text).values()) == pytest.approx(expected)
    assert f"{max(calibrated.probabilities('team').values()):.4f}" in str(
        calibrated.explain("team")
    )


def test_what_becomes_of_a_calibration(tmp_path):
    model = NaiveBayes().train(TRAIN)
    before, calibrated = model.log_scores("team"), calibrate(model, REST)
    s = calibrated.calibration
    calibrated.train(REST).save(tmp_path / "m")
    assert model.log_scores("team") == before
    assert (
        NaiveBayes.load(tmp_path / "m").calibration
        == pickle.loads(pickle.dumps(calibrated)).calibration
        == s
    )
    assert expectation_maximization(calibrated, TEXTS, 1).calibration is None
    assert calibrated.fit(*zip(*TRAIN, strict=True)).calibration is None


@pytest.mark.parametrize(
    ("alpha", "pairs", "message"),
    [
        (1, [("tea", "A")] * 3, "20 documents"),
        (1, [("tea", "C")] * 30, "unknown label 'C'"),
        (1, [("tea", "A"), ("rain", "B"), ("", "B")] * 10, "no mistake"),
        (1, [("tea", "B"), ("rain", "A")] * 10, "chance"),
        (0, [("tea", "A"), ("rain", "A")] * 10, "smooth"),
    ],
)
def test_what_cannot_be_calibrated(alpha, pairs, message):
    model = NaiveBayes(smoothing=Laplace(alpha)).train([("tea", "A"), ("rain", "B")])
    with pytest.raises(NaiveBayesError, match=message):
        calibrate(model, pairs)


def test_priors_that_lack_a_class_are_neither_fitted_nor_saved(tmp_path):
    model = NaiveBayes(priors={"sport": 1})
    with pytest.raises(NaiveBayesError, match="each class"):
        model.fit(*zip(*TRAIN, strict=True))
    with pytest.raises(NaiveBayesError, match="each class"):
        model.train(TRAIN).save(tmp_path / "m")


def test_arguments_in_the_wrong_order():
    model = NaiveBayes().train(TRAIN)
    for call in evaluate, calibrate, lambda a, b: precision_recall(a, b, "sport"):
        with pytest.raises(NaiveBayesError, match="NaiveBayes first"):
            call(REST, model)
