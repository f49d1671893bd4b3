"""TableNaiveBayes against R's e1071, scikit-learn and SciPy, and against the text classifier."""

import math
import random

import numpy
import pandas
import pytest
from scipy.stats import norm
from sklearn.naive_bayes import CategoricalNB, GaussianNB

from naivebayes import NaiveBayes, TableNaiveBayes, Tokenizer, read_corpus, read_table
from naivebayes.evaluation import coverage, cross_validate, k_fold, precision_recall
from naivebayes.smoothing import METHODS, Laplace

PENGUINS = {  # a row, from 1 -> R's probabilities
    1: [0.9999258117, 7.418833863e-05, 5.143674221e-15],
    4: [0.9641219666, 0.01776620965, 0.01811182373],
    44: [0.2404251946, 0.7595748026, 2.851164376e-09],
}
FOR_TABLES = [method for name, method in METHODS.items() if name != "generalized-dirichlet"]


def as_in_r(numbers):
    return pytest.approx(numbers, rel=1e-8, abs=0)


@pytest.mark.parametrize("reader", ["ours", "pandas"])
def test_penguins_as_in_r(corpora, reader):
    if reader == "pandas":
        frame = pandas.read_csv(corpora / "penguins.csv")
        labels = frame.pop("species")
        pairs = list(zip(frame.to_dict("records"), labels, strict=True))
    else:
        pairs = read_table(corpora / "penguins.csv", "species")
    assert cross_validate(TableNaiveBayes(), pairs).accuracy > 0.95
    for row, _ in pairs:
        del row["year"]
    model = TableNaiveBayes().train(pairs)
    for number, expected in PENGUINS.items():
        assert list(model.probabilities(pairs[number - 1][0]).values()) == as_in_r(expected)
    assert sum(model.classify(row) == label for row, label in pairs) == 338
    _, bill, sex = model.explain({"bill_length_mm": 40, "sex": "female"}).lines
    assert [bill.numbers["Adelie"][k] for k in ("mean", "sd")] == as_in_r(
        [38.79139073, 2.663404848]
    )
    assert sex.probabilities["Gentoo"] == 59 / 121


def test_house_votes_as_in_r(corpora):
    pairs = read_table(corpora / "house-votes-84.csv", "Class")
    model = TableNaiveBayes().train(pairs)
    found = [model.probabilities(row)["democrat"] for row, _ in pairs[2:4]]
    assert found == as_in_r([0.005970803449, 0.997120728342])
    assert sum(model.classify(row) == label for row, label in pairs) == 393


def rows_of(matrix):
    return [{f"x{i}": value for i, value in enumerate(row)} for row in matrix]


@pytest.mark.parametrize("seed", range(5))
def test_numbers_and_categories_as_in_scikit_learn(seed):
    rng = numpy.random.default_rng(seed)
    y = rng.permutation([0] * 30 + [1] * 20 + [2] * 10)
    X, C = rng.normal(y[:, None], [1, 2, 30], (60, 3)), rng.integers(0, [2, 3, 4], (60, 3))
    kinds, alpha = dict.fromkeys(["x0", "x1", "x2"], "category"), [1, 0.5][seed % 2]
    for ours, theirs, matrix in [
        (TableNaiveBayes(ddof=0), GaussianNB(var_smoothing=0), X),
        (TableNaiveBayes(Laplace(alpha), kinds), CategoricalNB(alpha=alpha), C),
    ]:
        ours.fit(rows_of(matrix), y)
        scores = [list(ours.log_scores(row).values()) for row in rows_of(matrix)]
        assert scores == pytest.approx(theirs.fit(matrix, y).predict_joint_log_proba(matrix))
        assert ours.predict(rows_of(matrix)) == list(theirs.predict(matrix))


@pytest.mark.parametrize("method", FOR_TABLES)
def test_a_column_of_text_is_the_multinomial_model(method):
    news = read_corpus("sample:tr")
    text = NaiveBayes("multinomial", method(), Tokenizer("tr")).train(news[::2])
    table = TableNaiveBayes(method(), {"t": "text"}, tokenizer=Tokenizer("tr"))
    table.train(({"t": each}, label) for each, label in news[::2])
    for each, _ in news[1::20]:
        assert table.log_scores({"t": each}) == pytest.approx(text.log_scores(each))


def test_columns_of_yes_and_no_are_the_bernoulli_model():
    documents = [("a b", "A"), ("a", "A"), ("a c", "A"), ("c", "B"), ("b c", "B")]
    table = TableNaiveBayes().train(({w: w in text for w in "abc"}, c) for text, c in documents)
    expected = NaiveBayes("bernoulli").train(documents).log_scores("b")
    assert table.log_scores({"a": 0, "b": 1, "c": False}) == pytest.approx(expected)


def test_large_numbers_keep_their_variance():
    pairs = [({"x": 1e9 + d}, "A") for d in (0, 1, 2)] + [({"x": 1e9 + d}, "B") for d in (3, 7)]
    model = TableNaiveBayes().train(pairs)
    expected = {"A": norm.logpdf(2.5, 1, 1), "B": norm.logpdf(2.5, 5, 8**0.5)}
    assert model.explain({"x": 1e9 + 2.5}).lines[1].log_scores == pytest.approx(expected)
    assert "1000000005" in str(model)


def random_pairs(rng):
    def maybe(value):
        return None if rng.random() < 0.3 else value

    def row():
        values = rng.choice("abc"), rng.randint(0, 4), " ".join(rng.choices("uvw", k=2))
        return dict(zip("cnt", map(maybe, values), strict=True))

    return [(row(), label) for label in [*"AABB", *rng.choices("ABC", k=rng.randint(0, 8))]]


@pytest.mark.parametrize("method", FOR_TABLES)
def test_any_small_table_in_any_order_is_explained_and_saved_whole(method, tmp_path):
    for seed in range(40):
        pairs = random_pairs(rng := random.Random(seed))
        model = TableNaiveBayes(method(), {"t": "text"}).train(pairs)
        other = TableNaiveBayes(method(), {"t": "text"})
        for pair in rng.sample(pairs, len(pairs)):
            other.train([pair])
        model.save(tmp_path / "a.json")
        assert other.kinds == model.kinds
        loaded = TableNaiveBayes.load(tmp_path / "a.json")
        assert str(loaded) == str(model) and "nan" not in str(model)
        for row, _ in random_pairs(rng):
            row["n"] = row["n"] if model.kinds["n"] == "number" else None
            scores, lines = model.log_scores(row), model.explain(row, top=2).lines
            assert scores == loaded.log_scores(row) and not any(map(math.isnan, scores.values()))
            assert other.log_scores(row) == pytest.approx(scores)
            assert {c: sum(x.log_scores[c] for x in lines) for c in scores} == pytest.approx(scores)


def test_cross_validation_is_training_and_testing_on_each_fold():
    rng = numpy.random.default_rng(0)
    y = [0] * 20 + [1] * 20
    X = numpy.concatenate([sorted(rng.uniform(2, 6, 20)), sorted(rng.uniform(4, 9, 20))])[:, None]
    right = 0
    for train, test in k_fold(y, 5):
        theirs = GaussianNB(var_smoothing=0).fit(X[train], numpy.take(y, train))
        right += sum(theirs.predict(X[test]) == numpy.take(y, test))
    pairs = list(zip(rows_of(X), y, strict=True))
    assert cross_validate(TableNaiveBayes(ddof=0), pairs[::-1], 5).accuracy == right / 40 < 1


def test_a_column_or_a_value_that_only_the_test_fold_has():
    pairs = [({"x": n % 2}, "AB"[n % 2]) for n in range(10)] + [({"x": 2, "rare": "a"}, "B")]
    assert cross_validate(TableNaiveBayes(), pairs, 2).accuracy == 1


def test_thresholds_agree_with_predict():
    pairs = read_table("examples/data/fruit.csv", "fruit")
    model, held_out = TableNaiveBayes().train(pairs[:70]), [*pairs[70:], ({}, "apple")]
    for threshold, answered, _ in coverage(model, held_out).points[::10]:
        labels = model.predict([row for row, _ in held_out], threshold)
        assert labels[-1] is None and answered == pytest.approx(1 - labels.count(None) / 61)
    lowest = precision_recall(model, held_out, "pear").points[0]
    assert lowest[1:] == ([label for _, label in held_out].count("pear") / 61, 1)
