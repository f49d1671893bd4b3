"""Priors that the user sets, held to scikit-learn."""

import math
import random

import pytest
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import BernoulliNB, MultinomialNB

from naivebayes import NaiveBayes, NaiveBayesError, Tokenizer, read_corpus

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


def test_a_class_that_the_priors_lack_is_refused_and_nothing_is_added():
    model = NaiveBayes(priors={"a": 1, "b": 9}).train([("tea", "a")]).train([("rain", "b")])
    for label in "c", "A":
        with pytest.raises(NaiveBayesError, match=f"no weight for .'{label}'"):
            model.train([("milk", "a"), ("sun", label)])
    assert model.probabilities("milk") == pytest.approx({"a": 0.1, "b": 0.9})


def test_priors_that_lack_a_class_are_neither_fitted_nor_saved(tmp_path):
    model = NaiveBayes(priors={"sport": 1})
    with pytest.raises(NaiveBayesError, match="each class"):
        model.fit(*zip(*TRAIN, strict=True))
    with pytest.raises(NaiveBayesError, match="each class"):
        model.train(TRAIN).save(tmp_path / "m")
