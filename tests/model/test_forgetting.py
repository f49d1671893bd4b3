"""`untrain` leaves the model that training on the rest would give, or refuses."""

import copy
import io
import itertools
import random
from functools import partial
from pathlib import Path

import pytest
from worked import EVERY_PAIR, SPORT, interrupt, random_text

from naivebayes import NaiveBayes, NaiveBayesError, expectation_maximization
from naivebayes.smoothing import METHODS, GeneralizedDirichlet

TWO = [("tea milk", "drink"), ("rain wind", "weather")]


def outcome(action):
    try:
        return action()
    except NaiveBayesError as error:
        return str(error)


def state(model, path):
    saved = outcome(lambda: model.save(path) or path.read_bytes())
    return saved, outcome(lambda: (model.vocabulary, model.log_scores("w0 w1 w1 w5")))


@pytest.mark.parametrize("event_model, method", EVERY_PAIR)
def test_any_history_ends_as_a_model_trained_once_on_what_remains(event_model, method, tmp_path):
    path = tmp_path / "m"
    for seed in range(6):
        rng, remaining = random.Random(f"{event_model}{method}{seed}"), []
        options = rng.choice([{}, {}, {"min_df": 2}, {"max_terms": 4}, {"priors": "uniform"}])
        options.pop("priors" if event_model == "complement" else "", None)
        make = partial(NaiveBayes, event_model, METHODS[method](), **options)
        model = make()
        for step in rng.choices(["train", "untrain", "classify", "reload"], [3, 3, 2, 1], k=25):
            if step == "train":
                new = [(random_text(rng), rng.choice("abc")) for _ in range(rng.randint(1, 3))]
                model.train(new)
                remaining += new
            elif step == "untrain":
                rng.shuffle(remaining)
                model.untrain([remaining.pop() for _ in remaining[: rng.randint(0, 2)]])
            elif step == "classify":
                outcome(partial(model.classify, random_text(rng)))
            elif remaining:
                model.save(path)
                model = NaiveBayes.load(path)
        assert state(model, path) == state(make().train(remaining), path)


@pytest.mark.parametrize(
    "model, pairs",
    [
        (NaiveBayes(), [("tea", "C")]),
        (NaiveBayes(), [("rain", "A")]),
        (NaiveBayes(), [("tea " * 4, "A")]),
        (NaiveBayes(), [("", "A")] * 3),
        (NaiveBayes(), [("tea", "A"), ("", "B")]),
        (NaiveBayes("bernoulli"), [("milk", "A")]),
        (NaiveBayes(min_df=2), [("tea tea tea", "A")]),
        (NaiveBayes(min_df=2), [("tea milk", "A")]),
        (NaiveBayes(smoothing=GeneralizedDirichlet()), [("tea milk", "A")]),
    ],
)
@pytest.mark.parametrize("form", [str, io.StringIO], ids=["fingerprints", "counts alone"])
def test_what_was_never_learnt_is_refused(model, pairs, form):
    learnt = [("tea tea milk milk", "A"), ("tea", "A"), ("rain", "B")]
    model = copy.copy(model).train((form(text), label) for text, label in learnt)
    before = copy.deepcopy(model.counts)
    with pytest.raises(NaiveBayesError, match="did not learn|unknown label"):
        model.untrain(pairs)
    assert model.counts == before


@pytest.mark.parametrize("options", [{}, {"event_model": "binary"}, {"max_terms": 3}])
def test_whatever_untrain_accepts_can_be_saved_and_loaded(options, tmp_path):
    rng, accepted = random.Random(0), 0
    for _ in range(300):
        pairs = [(random_text(rng, 3, 4), label) for label in "aabbaa"]
        model = NaiveBayes(**options).train((io.StringIO(text), c) for text, c in pairs[:5])
        if outcome(partial(model.untrain, pairs[5:])) is model:
            accepted += 1
            model.save(tmp_path / "m")
            assert NaiveBayes.load(tmp_path / "m").counts == model.counts
    assert 0 < accepted < 300


@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
def test_ctrl_c_at_any_line_of_untrain_subtracts_everything_or_nothing():
    kept, old = [("tea", "A"), ("rain", "B")], [("tea sun", "A"), ("sun fog", "C")]
    outcomes, seen = [], set()
    for pairs in kept, kept + old:
        model = NaiveBayes(tokenizer=str.split).train(pairs)
        outcomes.append((model.counts, model.vocabulary))
    for line in itertools.count():
        model = NaiveBayes(tokenizer=str.split).train(kept + old)
        if not interrupt(partial(model.untrain, old), line):
            break
        seen.add(outcomes.index((model.counts, model.vocabulary)))
    assert seen == {0, 1}


def test_untrain_after_em_after_calibration_and_under_fixed_priors():
    with pytest.raises(NaiveBayesError, match="run EM again"):
        expectation_maximization(NaiveBayes().train(SPORT), ["goal"]).untrain(SPORT[:1])
    model = NaiveBayes.load(Path(__file__).parents[1] / "models/version-2.json")
    model.train([("bad", 0)]).untrain([("bad", 0)])
    assert (model.calibration, model.priors) == (1.5, {0: 1, 1: 3})
    model = NaiveBayes(priors={"a": 1, "b": 1, "c": 2}).train([("x", c) for c in "abc"])
    with pytest.raises(NaiveBayesError, match="one weight for each class"):
        model.untrain([("x", "c")]).classify("x")
    assert model.train([("x", "c")]).classify("x") == "c"


def test_untrain_takes_out_a_kept_document_as_often_as_it_is_given(tmp_path):
    model = NaiveBayes(smoothing=GeneralizedDirichlet()).train(TWO * 3).untrain(TWO[:1] * 2)
    assert [len(model.counts[label].kept) for label in model.labels] == [1, 3]
    with pytest.raises(NaiveBayesError, match="did not learn"):
        model.train([("tea", "drink"), ("milk", "drink")]).untrain(TWO[:1] * 2)


@pytest.mark.parametrize("text", ["milk tea", "tea", "Tea milk"])
def test_a_text_is_refused_though_its_words_were_learnt(text):
    model = NaiveBayes().train([*TWO, ("tea and milk", "drink")])
    with pytest.raises(NaiveBayesError, match="does not recognize 1 of the 2"):
        model.untrain([TWO[0], (text, "drink")])
    assert model.untrain([(" tea milk\n", "drink")]).counts["drink"].documents == 1
