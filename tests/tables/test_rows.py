"""Rows from pandas, NumPy and plain lists."""

import subprocess
import sys

import numpy
import pandas
import pytest
from sklearn.datasets import load_wine
from sklearn.naive_bayes import GaussianNB

from naivebayes import NaiveBayesError, TableNaiveBayes, read_table
from naivebayes.evaluation import compare, cross_validate, tune

X, Y = load_wine(return_X_y=True, as_frame=True)


@pytest.mark.parametrize("table", [X, X.to_numpy(), X.to_numpy().tolist()], ids=range(3))
def test_the_wine_gets_the_labels_of_scikit_learn(table):
    model, theirs = TableNaiveBayes(ddof=0).fit(table, Y), GaussianNB(var_smoothing=0).fit(X, Y)
    assert model.predict(table) == list(theirs.predict(X))
    assert list(model.kinds) == (list(X) if table is X else [str(n) for n in range(1, 14)])
    row = X.iloc[70] if table is X else table[70]
    assert list(model.probabilities(row).values()) == pytest.approx(theirs.predict_proba(X)[70])


def test_the_values_of_pandas_and_numpy_are_plain_values():
    plain = {"n": [2, None, 5, 9], "b": [True, False, None, False], "s": ["a", None, "b", "b"]}
    frame = pandas.DataFrame(plain).convert_dtypes().assign(day=pandas.Timestamp(0), t=pandas.NaT)
    rows = [{name: plain[name][i] for name in plain} | {"t": None} for i in range(4)]
    expected = TableNaiveBayes().fit(rows, [True, True, False, False])
    for labels in numpy.array([1, 1, 0, 0]) > 0, pandas.array([True, True, False, False]):
        model = TableNaiveBayes(ignore=["day"]).fit(frame, labels)
        assert str(model) == str(expected) and type(model.labels[0]) is bool
    assert model.known_terms({"n": numpy.ma.masked, "b": numpy.True_}) == ["b=True"]


def test_a_frame_may_have_further_columns_in_any_order():
    model = TableNaiveBayes().fit(X, Y)
    assert model.predict(X.iloc[:, ::-1].assign(target=Y)) == model.predict(X)


@pytest.mark.parametrize(
    ("action", "said"),
    [
        (lambda m: m.fit(X, Y).predict(X.drop(columns="hue")), "lacks.*hue"),
        (lambda m: m.fit(pandas.concat([X, X], axis=1), Y), "share a name"),
        (lambda m: m.fit([[1.5, 2], [2.5]], ["a", "b"]), "row 2: got 1 values"),
        (lambda m: m.fit(X.to_numpy(), Y).classify([1, 2]), "not 13"),
        (lambda m: m.fit([[1], [2]], pandas.array([1, None])), "row 2.*label"),
        (lambda m: m.fit([[1], [2]], [1, numpy.ma.masked]), "row 2.*label"),
        (lambda m: m.fit(X.assign(day=pandas.Timestamp(0)), Y), "ignore="),
        (lambda m: m.fit(numpy.array([1.5, 2.5]), [1, 2]), "a row must be"),
        (lambda m: m.train(X), "fit takes"),
        (lambda m: m.fit(X, Y).classify(X.head(1)), "iloc"),
        (
            lambda m: m.fit([[1], [2]], [0, 1]).predict(pandas.DataFrame([[1, 0]])),
            "form that training had",
        ),
        (lambda m: m.fit([[w] for w in "ABCDEFGHIJ" * 2], [0, 1] * 10).train([([7], 0)]), "words"),
    ],
)
def test_what_is_refused(action, said):
    with pytest.raises(NaiveBayesError, match=said):
        action(TableNaiveBayes())


def test_a_model_is_fitted_afresh_to_rows_of_another_width():
    model = TableNaiveBayes().fit(X.to_numpy(), Y).fit([["a"], ["b"]], [1, 2])
    assert model.kinds == {"1": "category"}


def test_the_library_imports_neither():
    code = "import naivebayes.cli, sys;"
    code += "assert not {'numpy', 'pandas', 'polars', 'sklearn'} & set(sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_declared_values_count_in_k_though_training_did_not_show_them():
    model = TableNaiveBayes(kinds={"wind": ["weak", "strong", "gale"]})
    model.fit([{"wind": "weak"}, {"wind": "Weak"}, {"wind": "strong"}], ["in", "in", "out"])
    [_, line] = model.explain({"wind": "gale"}).lines
    assert line.probabilities == {"in": 1 / (2 + 3), "out": 1 / (1 + 3)}
    with pytest.raises(NaiveBayesError, match="did you mean 'gale'"):
        model.classify({"wind": "gael"})


def test_compare_and_tune_take_tables_and_each_model_keeps_its_own_columns():
    rows = read_table("examples/data/fruit.csv", "fruit")
    models = [TableNaiveBayes(), TableNaiveBayes(ignore=["height", "width"], ddof=0), "table"]
    whole, less, by_name = compare(iter(rows), models, folds=5).results
    assert whole.scores == by_name.scores == cross_validate(models[0], rows, 5).fold_accuracies
    assert less.mean < whole.mean and "ignore=['height', 'width'] ddof=0" in less.method
    assert compare(rows, models[1::-1], folds=5).results[1].scores == whole.scores
    [(_, accuracy), _] = tune(rows, "table/laplace:alpha=1|9").accuracies
    assert accuracy == cross_validate(models[0], rows, 5).accuracy
