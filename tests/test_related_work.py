"""The methods that Kilimci & Ganiz cite."""

import math
import random

import pytest
from sklearn.metrics import mutual_info_score
from worked import SPORT, random_corpus, random_text

from naivebayes import NaiveBayes, NaiveBayesError, Tokenizer, expectation_maximization, read_corpus
from naivebayes.smoothing import (
    METHODS,
    Dirichlet,
    JelinekMercer,
    Laplace,
    SimpleGoodTuring,
    TwoStage,
    WittenBell,
    example,
    simple_good_turing,
)
from naivebayes.vocabulary import mutual_information

# Gale's Chinese plurals, as r:N_r.
PLURALS = """1:268 2:112 3:70 4:41 5:24 6:14 7:15 8:14 9:8 10:11 11:9 12:6 13:6 14:3 15:7 16:9 17:4
18:4 19:8 20:2 21:4 22:2 23:2 24:3 25:4 26:4 27:4 28:1 29:1 31:2 33:1 39:3 41:1 46:1 47:1 50:1 52:2
53:1 55:1 57:1 60:1 74:1 84:1 108:1 109:1 177:1 400:1 1918:1"""
N = dict(map(int, item.split(":")) for item in PLURALS.split())


def plurals(rs):
    counts = example("".join(f"{r}.{i} " * r for r in N for i in range(N[r])), elsewhere="0.0")
    [fitted] = SimpleGoodTuring().fit([counts])
    return [6551 * fitted.probability(f"{r}.0", counts) for r in rs]


def test_simple_good_turing_gives_gales_values():
    assert simple_good_turing.fitted_line(N) == pytest.approx((-1.964591, 6.683387), abs=1e-6)
    expected = [6551 * 0.04090978, 0.8414893, 1.887716, 2.288452, 1930.037]
    assert plurals([0, 1, 2, 3, 1918]) == pytest.approx(expected, rel=1e-6)


def test_simple_good_turing_gives_nltks_values_with_nltks_constant(monkeypatch):
    monkeypatch.setattr(simple_good_turing, "CLOSE", 1.96)
    assert plurals([1, 2, 3]) == pytest.approx([0.849453, 1.374675, 2.310110], rel=1e-6)


@pytest.mark.parametrize("method", [SimpleGoodTuring(), WittenBell(), Dirichlet(), TwoStage()])
def test_estimates_sum_to_one(method):
    for seed in range(200):
        corpus = random_corpus(seed)
        if isinstance(method, WittenBell):  # which always keeps a share for the unseen
            corpus.append(("elsewhere", "z"))
        model = NaiveBayes(smoothing=method).train(corpus)
        for label in "ab":
            assert sum(model.term_probability(t, label) for t in model.vocabulary) == pytest.approx(
                1
            )


def test_witten_bell_gives_nltks_values():
    """From nltk.probability.WittenBellProbDist, on the same counts with bins=14."""
    model = NaiveBayes(smoothing=WittenBell()).train(SPORT)
    assert model.term_probability("goal", "sport") == pytest.approx(0.11538461538461539)
    assert model.term_probability("bank", "sport") == pytest.approx(0.06923076923076923)


@pytest.mark.parametrize(
    "event_model, r, T, P_D", [("multinomial", 3, 17, 4 / 45), ("bernoulli", 2, 5, 3 / 11)]
)
def test_dirichlet_and_two_stage(event_model, r, T, P_D):
    def goal(method):
        return NaiveBayes(event_model, method).train(SPORT).term_probability("goal", "sport")

    assert goal(Dirichlet()) == pytest.approx((r + 2000 * P_D) / (T + 2000))
    assert goal(TwoStage(10, 0.2)) == pytest.approx(0.8 * (r + 10 * P_D) / (T + 10) + 0.2 * P_D)
    assert goal(TwoStage(1e-12, 0.3)) == pytest.approx(goal(JelinekMercer(0.3)))


@pytest.mark.parametrize("method", [WittenBell(), SimpleGoodTuring()])
def test_what_means_nothing_under_bernoulli_is_refused(method):
    with pytest.raises(NaiveBayesError, match="does not suit the bernoulli model"):
        NaiveBayes("bernoulli", method)


def test_complement_ranks_a_class_by_its_own_terms_and_needs_smoothing():
    assert NaiveBayes("complement").train(SPORT).top_terms("sport", 1)[0][0] == "goal"
    with pytest.raises(NaiveBayesError, match="infinite score"):
        NaiveBayes("complement", Laplace(0)).train(SPORT).classify("goal")


def test_mutual_information_of_manning_raghavan_schutze():
    value = mutual_information([49, 27_652], [49 + 141, 27_652 + 774_106])
    assert value == pytest.approx(0.00011053558610, rel=1e-9)


def test_max_terms_keeps_what_scikit_learn_ranks_highest():
    corpus = list(read_corpus("sample:en"))
    model = NaiveBayes(min_df=8, max_terms=20).train(corpus)
    documents, labels = [set(Tokenizer()(text)) for text, _ in corpus], [c for _, c in corpus]
    information = {
        term: mutual_info_score(labels, [term in document for document in documents])
        for term in NaiveBayes(min_df=8).train(corpus).vocabulary
    }
    dropped = information.keys() - model.vocabulary
    assert len(model.vocabulary) == 20
    assert min(map(information.get, model.vocabulary)) >= max(map(information.get, dropped)) - 1e-12


@pytest.mark.parametrize("event_model", ["multinomial", "bernoulli", "binary"])
def test_em_is_equations_1_and_2_with_fractions(event_model):
    rng = random.Random(1)
    texts = [random_text(rng) for _ in range(10)]
    corpus = random_corpus(3)
    model = NaiveBayes(event_model).train(corpus)
    before, after = (expectation_maximization(model, texts, rounds) for rounds in (1, 2))
    for label in model.labels:
        weighted = [(text.split(), c == label) for text, c in corpus]
        weighted += [(text.split(), before.probabilities(text)[label]) for text in texts]
        count = list.count if event_model == "multinomial" else list.__contains__
        r = {t: sum(count(words, t) * P for words, P in weighted) for t in after.vocabulary}
        size = sum(P for _, P in weighted)
        denominator = 2 + size if event_model == "bernoulli" else len(r) + sum(r.values())
        assert after.counts[label].documents == pytest.approx(size)
        for term in r:
            assert after.term_probability(term, label) == pytest.approx((1 + r[term]) / denominator)
    assert model.counts == NaiveBayes(event_model).train(corpus).counts


def test_em_counts_each_text_once_for_min_df_and_saves(tmp_path):
    texts = ["goal novel", "bank novel", "price team novel rare"]
    model = expectation_maximization(NaiveBayes(min_df=3, max_terms=50).train(SPORT), texts)
    assert {"novel", "goal"} <= model.vocabulary and "rare" not in model.vocabulary
    model.save(tmp_path / "m")
    assert NaiveBayes.load(tmp_path / "m").log_scores(texts[2]) == model.log_scores(texts[2])


@pytest.mark.parametrize("name", METHODS)
def test_em_works_or_refuses_with_the_reason(name):
    model = NaiveBayes(smoothing=METHODS[name]()).train(SPORT)
    if name in ("laplace", "jelinek-mercer", "dirichlet", "two-stage"):
        scores = expectation_maximization(model, ["goal cup " * 999, ""], 2).log_scores("cup")
        assert scores["sport"] > scores["money"] > -math.inf
    else:
        with pytest.raises(NaiveBayesError, match="fractions"):
            expectation_maximization(model, ["goal cup"], rounds=1)
