"""Priors, mistakes, thresholds and calibration, held to scikit-learn and SciPy."""

import math
import pickle
import random
from dataclasses import replace

import pytest
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics import precision_recall_curve
from sklearn.naive_bayes import BernoulliNB, MultinomialNB

from naivebayes import NaiveBayes, NaiveBayesError, Tokenizer, expectation_maximization, read_corpus
from naivebayes.classifier import model_from, settings_of
from naivebayes.cli import main
from naivebayes.evaluation import calibrate, evaluate, k_fold, precision_recall, score
from naivebayes.evaluation.calibration import Answer, best_s, log_loss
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
        n = len(known if event_model in ("multinomial", "complement") else set(known))
        scale = min(1, s / n) if n else 1
        return log_softmax([scale * each for each in model.log_scores(text).values()])

    def loss(s):
        return -sum(log_P(s, text)[model.labels.index(label)] for text, label in pairs)

    # Two sentences under the first one's label: long, and often misleading.
    pairs = [(f"{a.text} {b.text}", a.label) for a, b in zip(REST[:60], REST[60:], strict=False)]
    calibrated = calibrate(model, pairs)
    assert calibrated.calibration == pytest.approx(minimize_scalar(loss, (1, 10)).x, rel=1e-4)
    assert model.calibration is None
    for text in [*TEXTS[:20], "", "team " * 5000]:
        assert calibrated.log_scores(text) == model.log_scores(text)
        expected = list(map(math.exp, log_P(calibrated.calibration, text)))
        assert list(calibrated.probabilities(text).values()) == pytest.approx(expected)
    assert f"{max(calibrated.probabilities('team').values()):.4f}" in str(
        calibrated.explain("team")
    )


@pytest.mark.parametrize("s", [0.2, 1.5, 40])
@pytest.mark.parametrize("event_model", ["multinomial", "binary", "bernoulli", "complement"])
def test_a_calibrated_model_is_never_surer(event_model, s):
    plain = NaiveBayes(event_model).train(TRAIN)
    calibrated = model_from(replace(settings_of(plain), calibration=s)).train(TRAIN)
    for text in [*TEXTS[:30], *TEXTS[0].split(), " ".join(TEXTS)]:
        sure = [max(model.probabilities(text).values()) for model in (calibrated, plain)]
        assert sure[0] <= sure[1] and calibrated.classify(text) == plain.classify(text)
    assert calibrated.probabilities("zzz") == plain.probabilities("zzz")


@pytest.mark.parametrize("seed", range(30))
def test_the_search_for_s_is_not_caught_in_a_shallow_dip(seed):
    rng, answers = random.Random(seed), []
    for n in rng.sample([1, 2, 3, 10, 30, 100, 400], 3):
        lead, right = rng.uniform(0.1, 3) * n**0.5, rng.uniform(0.55, 1)
        answers += [Answer([lead, 0], int(rng.random() > right), n) for _ in range(15)]
    everywhere = min(log_loss(1.02**k, answers) for k in range(-200, 310))
    assert log_loss(best_s(answers), answers) <= everywhere + 0.01


def test_a_script_can_calibrate_as_the_command_does(tmp_path):
    path = tmp_path / "m"
    assert main(["train", "sample:en", "--calibrate", "-o", str(path)]) == 0
    pairs = sorted(NEWS, key=lambda pair: pair[::-1])
    train, held_out = k_fold([label for _, label in pairs], 5)[0]
    stand_in = NaiveBayes().train(pairs[i] for i in train)
    model = calibrate(NaiveBayes().train(pairs), [pairs[i] for i in held_out], stand_in)
    saved = NaiveBayes.load(path)
    assert (model.calibration, model.counts) == (saved.calibration, saved.counts)


def test_a_class_that_the_priors_lack_is_refused_and_nothing_is_added():
    model = NaiveBayes(priors={"a": 1, "b": 9}).train([("tea", "a")]).train([("rain", "b")])
    for label in "c", "A":
        with pytest.raises(NaiveBayesError, match=f"no weight for .'{label}'"):
            model.train([("milk", "a"), ("sun", label)])
    assert model.probabilities("milk") == pytest.approx({"a": 0.1, "b": 0.9})


def test_scores_are_equal_if_their_figures_are():
    model = NaiveBayes().train(TRAIN)
    assert evaluate(model, REST) == score([label for _, label in REST], model.predict(TEXTS))
    assert evaluate(model, REST) != evaluate(model, TRAIN)


def test_a_document_that_is_an_iterator_is_read_once():
    model = NaiveBayes(tokenizer=list).train([(["tea"], "A"), (["rain"], "B")])
    [mistake] = evaluate(model, [(iter(["tea"]), "B"), (iter(["tea"]), "A")]).mistakes
    assert mistake == (["tea"], "B", "A", pytest.approx(2 / 3))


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
