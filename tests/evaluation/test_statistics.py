"""Splits, metrics and significance tests, against SciPy and scikit-learn."""

import json
import math
import random
from collections import Counter

import pytest
from scipy import stats
from sklearn.metrics import precision_recall_fscore_support

from naivebayes import CorpusWarning, NaiveBayes, NaiveBayesError
from naivebayes.evaluation import (
    corrected_t_test,
    evaluate,
    k_fold,
    paired_t_test,
    randomization_test,
    score,
    stratified_split,
)
from naivebayes.evaluation.t_distribution import critical_t, two_sided_p

# Student's sleep data.
A = [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2.0]
B = [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4]
LABELS = ["a"] * 50 + ["b"] * 20 + ["c"] * 2


@pytest.mark.parametrize("size, documents", [(24, 2), (25, 3), (26, 3), (34, 3), (36, 4)])
def test_a_split_rounds_to_the_nearest_document(size, documents):
    assert len(stratified_split(["a"] * 10, size).train) == documents


def test_splits_are_stratified_seeded_and_disjoint():
    train, test = stratified_split(LABELS, 80, seed=1)
    assert Counter(LABELS[i] for i in train) == {"a": 40, "b": 16, "c": 1}
    assert sorted(train + test) == list(range(72))
    assert stratified_split(LABELS, 80, 1) == (train, test) != stratified_split(LABELS, 80, 2)
    assert len(stratified_split(LABELS, 1).train) == 3


def test_k_fold_tests_each_document_once():
    splits = k_fold(LABELS, 5)
    assert sorted(i for split in splits for i in split.test) == list(range(72))
    for train, test in splits:
        assert sorted(train + test) == list(range(72))
        assert [LABELS[i] for i in test].count("b") == 4


def test_the_confusion_matrix_of_jurafsky_and_martin():
    predicted_by_true = [[8, 10, 1], [5, 60, 50], [3, 30, 200]]
    pairs = [(t, p) for p in range(3) for t in range(3) for _ in range(predicted_by_true[p][t])]
    scores = score(*zip(*pairs, strict=True))
    precisions = [m.precision for m in (*scores.by_class.values(), scores.macro, scores.micro)]
    assert precisions == pytest.approx([0.42105, 0.52174, 0.85837, 0.60039, 0.73025], abs=5e-6)
    assert scores.confusion[2] == {0: 1, 1: 50, 2: 200}
    assert scores.majority_baseline == 251 / 367
    assert "true (rows) \\ predicted (columns)" in str(scores)
    assert json.loads(scores.to_json())["accuracy"] == 268 / 367


def test_macro_f1_is_the_mean_of_the_classes():
    assert score(list("aabb"), list("aaab")).macro.f1 == pytest.approx(11 / 15)


def test_metrics_equal_scikit_learns():
    rng = random.Random(0)
    for _ in range(30):
        gold, predicted = rng.choices("abcd", k=6), rng.choices("abcd", k=6)
        scores = score(gold, predicted)
        for average, ours in (("macro", scores.macro), ("micro", scores.micro)):
            theirs = precision_recall_fscore_support(
                gold, predicted, average=average, zero_division=0
            )
            assert ours == pytest.approx(theirs[:3])
    assert "called b" in str(score(["a", "b"], ["a", "a"]))


def test_evaluate_matches_a_files_labels_to_integer_labels_and_warns_of_unknown_ones():
    model = NaiveBayes().train([("Tea!", 0), ("Rain!", 1)])
    with pytest.warns(CorpusWarning, match="always wrong on"):
        assert (
            evaluate(model, [("tea", "0"), ("rain", "1"), ("x", "2"), ("x", "z")]).accuracy == 0.5
        )


def test_students_sleep_data():
    result = paired_t_test(A, B)
    assert (result.t, result.df, result.p) == pytest.approx(
        (-4.062127683, 9, 0.002832890197), rel=1e-9
    )
    assert result.interval == pytest.approx((-2.4598858, -0.7001142), abs=1e-7)
    corrected = corrected_t_test(A, B, test_to_train=1 / 9)
    assert (corrected.t, corrected.p) == pytest.approx((-2.795748, 0.02085702), rel=1e-6)


@pytest.mark.parametrize("df", [1, 2, 3, 9, 30, 99, 1000, 10_000])
def test_the_t_distribution_equals_scipys_far_into_the_tail(df):
    for t in (0, 1e-4, 0.3, 1, 2, 2.001, 3, 8, 30, 1e3, 1e9, 1e100):
        expected = 2 * stats.t.sf(t, df)
        assert two_sided_p(-t, df) == pytest.approx(expected, rel=1e-9, abs=1e-305)
    for p in (0.5, 0.05, 1e-6):
        assert critical_t(p, df) == pytest.approx(stats.t.isf(p / 2, df), rel=1e-8)


def test_identical_scores_are_no_difference():
    for result in (paired_t_test(A, A), paired_t_test([0.1 + 0.2, 0.5], [0.3, 0.5])):
        assert (result.t, result.p) == (0, 1)


def test_the_randomization_test_is_the_sign_test_for_accuracy():
    def run(wins, losses):
        a, b = [1] * wins + [0] * losses + [1, 0], [0] * wins + [1] * losses + [1, 0]
        return randomization_test([1] * len(a), a, b, trials=4000)

    assert run(7, 2).exact and run(7, 2).p == pytest.approx(stats.binomtest(7, 9).pvalue)
    assert run(20, 12).p == pytest.approx(stats.binomtest(20, 32).pvalue, abs=0.02)
    assert run(40, 0).p == 1 / 4001
    assert run(0, 0).p == 1


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: paired_t_test([0.8, 0.9, 0.7], [0.7, 0.8, 0.6]), "no variance"),
        (lambda: paired_t_test([1], [2]), "at least 2 repeats"),
        (lambda: paired_t_test([1, 2], [2]), "2 and 1 scores"),
        (lambda: paired_t_test([1, math.nan], [2, 3]), "finite"),
        (lambda: stratified_split(["a", "a", "b"], 50), "class 'b' has one document"),
        (lambda: stratified_split(LABELS, 0), "from 1 to 99"),
        (lambda: stratified_split(LABELS, 100), "from 1 to 99"),
        (lambda: stratified_split(LABELS, 0.8), "write 80"),
        (lambda: k_fold(LABELS, 73), "fewer folds"),
        (lambda: score([], []), "at least one"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(NaiveBayesError, match=message):
        call()
