"""The Bernoulli model's shortcut gives the textbook's sum."""

import math
import random

import pytest
from worked import random_corpus, random_text

from naivebayes import NaiveBayes
from naivebayes.model.base import event_model_of
from naivebayes.smoothing import GoodTuring, JelinekMercer, Laplace


@pytest.mark.parametrize("method", [Laplace(), Laplace(0), GoodTuring(), JelinekMercer(0)])
def test_bernoulli_is_the_dense_textbook_loop(method):
    for seed in range(100):
        corpus = random_corpus(seed)
        model = NaiveBayes("bernoulli", method).train(corpus)
        words = random_text(random.Random(-seed)).split()
        for label, score in model.log_scores(" ".join(words)).items():
            product = sum(other == label for _, other in corpus) / len(corpus)
            for term in model.vocabulary:
                P = model.term_probability(term, label)
                product *= P if term in words else 1 - P
            assert math.exp(score) == pytest.approx(product, rel=1e-11, abs=0)
        bernoulli = event_model_of(model)
        assert bernoulli.textbook_scores(words) == pytest.approx(bernoulli.log_scores(words))


def test_bernoulli_asks_a_students_method_about_every_term():
    class ByLength(Laplace):
        def probability(self, term, counts):
            return 1 / len(term)

    model = NaiveBayes("bernoulli", ByLength()).train([("ab abcd", "A"), ("abc", "B")])
    assert model.log_scores("")["A"] == pytest.approx(math.log(1 / 2 * 1 / 2 * 3 / 4 * 2 / 3))
