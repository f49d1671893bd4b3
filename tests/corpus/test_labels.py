"""One rule for when two labels are one class."""

import pytest

from naivebayes import CorpusWarning, NaiveBayes, NaiveBayesError, read_corpus
from naivebayes.evaluation import evaluate, score

LOWER = "text,label\ntea milk,ham\nfree cash,spam\n"


def test_a_test_file_may_spell_a_label_another_way(save):
    model = NaiveBayes().train(read_corpus(save(LOWER)))
    with pytest.warns(CorpusWarning, match="one class"):
        assert evaluate(model, read_corpus(save("text,label\nTEA,HAM\nCASH,SPAM\n"))).accuracy == 1


def test_so_may_a_second_training_file(save):
    first, second = list(read_corpus(save(LOWER))), list(read_corpus(save(LOWER.upper())))
    with pytest.warns(CorpusWarning, match="one class"):
        assert NaiveBayes().train(first).train(second).labels == ["ham", "spam"]
        assert NaiveBayes().train(first + second).labels == ["ham", "spam"]


def test_a_number_is_the_label_that_spells_it():
    assert score([1, 0], ["1", "0"]).accuracy == score(["1", "0"], [1, 0]).accuracy == 1
    with pytest.warns(CorpusWarning):
        assert score(["+1", "-1.0"], [1, -1]).accuracy == 1


def test_classes_that_a_program_keeps_apart_stay_apart():
    model = NaiveBayes().train([("big", "A"), ("small", "a")])
    assert evaluate(model, [("big!", "a"), ("small!", "a")]).accuracy == 0.5
    assert score(["A", "a"], ["a", "a"]).accuracy == 0.5


GENES = "text,label\ntall,AA\nmedium,Aa\nlow,aa\n"


def test_short_labels_that_differ_in_case_are_refused_until_they_are_listed(save):
    with pytest.raises(NaiveBayesError, match="--classes"):
        read_corpus(save(GENES))
    genes = read_corpus(save(GENES * 2), classes=["AA", "Aa", "aa"])
    model = NaiveBayes().train(each for each in genes)
    assert model.labels == ["AA", "Aa", "aa"]
    assert evaluate(model, [("so low", "aa"), ("tall!", "Aa")]).accuracy == 0.5
    assert {label for _, label in read_corpus(save(GENES), classes=["AA", "aa"])} == {"AA", "aa"}


def test_listing_one_spelling_of_a_short_label_makes_one_class_of_them(save):
    path = save("text,label\ngood,y\nfine,Y\nbad,N\n")
    with pytest.warns(CorpusWarning, match="one class"):
        assert [label for _, label in read_corpus(path, classes=["y", "n"])] == ["y", "y", "n"]


def test_a_second_file_may_not_change_the_case_of_a_short_label(save):
    model = NaiveBayes().train([("good", "y"), ("bad", "n")])
    for use in model.train, lambda pairs: evaluate(model, pairs):
        with pytest.raises(NaiveBayesError, match="--classes"):
            use(read_corpus(save("text,label\nso good,Y\n")))
