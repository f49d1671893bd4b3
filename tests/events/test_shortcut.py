"""The shortcut gives the textbook's sum, for every event model and every method."""

import random
from collections import Counter

import pytest
from worked import EVERY_PAIR, random_corpus, random_text

from naivebayes import NaiveBayes, read_corpus
from naivebayes.evaluation.splits import Split
from naivebayes.evaluation.trial import Counting
from naivebayes.events import EVENT_MODELS, shortcut
from naivebayes.model.base import event_model_of, settings_of
from naivebayes.smoothing import METHODS, Laplace


def assert_same_scores(model, texts):
    event_model = event_model_of(model)
    for text in texts:
        tokens = list(model.tokenizer(text))
        expected = event_model.textbook_scores(tokens)
        assert event_model.log_scores(tokens) == pytest.approx(expected, rel=1e-12, abs=1e-12)


@pytest.mark.parametrize("few_rows", [0, 3])
@pytest.mark.parametrize("event_model, method", EVERY_PAIR)
def test_on_tiny_corpora(event_model, method, few_rows, monkeypatch):
    monkeypatch.setattr(shortcut, "FEW_ROWS", few_rows)
    for seed in range(40):
        model = NaiveBayes(event_model, METHODS[method]()).train(random_corpus(seed))
        rng = random.Random(-seed)
        assert_same_scores(model, [random_text(rng) for _ in range(4)])


@pytest.mark.parametrize("event_model, method", EVERY_PAIR)
def test_on_the_english_sample(event_model, method):
    corpus = read_corpus("sample:en")
    model = NaiveBayes(event_model, METHODS[method]()).train(corpus[::2])
    every_term = " ".join(text for text, _ in corpus)
    assert len(model.vocabulary) > 2 * shortcut.FEW_ROWS
    assert_same_scores(model, [every_term, corpus[1].text])


class ByLength:
    def probability(self, term, counts):
        return 1 / (2 + len(term))


class LaplaceByLength(Laplace):
    """It inherits `reads`, which is no longer true."""

    def probability(self, term, counts):
        return super().probability(term, counts) / len(term)


@pytest.mark.parametrize("method", [ByLength(), LaplaceByLength()])
@pytest.mark.parametrize("event_model", EVENT_MODELS)
def test_a_students_method_may_read_the_term_itself(event_model, method):
    corpus = read_corpus("sample:en")
    model = NaiveBayes(event_model, method).train(corpus)
    assert_same_scores(model, [" ".join(text for text, _ in corpus)])


def test_a_method_that_says_what_it_reads_is_asked_less_often():
    asked = Counter()

    class ByCount:
        reads = ("r",)

        def probability(self, term, counts):
            asked[counts] += 1
            return (counts.r(term) + 1) / (counts.T + counts.K)

    corpus = read_corpus("sample:en")
    model = NaiveBayes(smoothing=ByCount()).train(corpus)
    text = " ".join(text for text, _ in corpus)
    assert model.log_scores(text) == NaiveBayes().train(corpus).log_scores(text)
    assert max(asked.values()) < len(model.vocabulary) / 2


def test_the_whole_less_a_fold_is_the_count_of_the_rest():
    settings = settings_of(NaiveBayes(min_df=2))  # it needs both tallies
    for seed in range(200):
        documents = settings.tokenized(random_corpus(seed) * 2)
        places = random.Random(seed).sample(range(len(documents)), len(documents))
        size = (len(places) - 1) // 3
        counting = Counting(documents, [settings])
        assert counting.of_training(Split(places[size:], places[:size])) == counting.of(
            places[size:]
        )
        assert "whole" in vars(counting)  # so it did subtract
