import io
import json
import math
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest
from worked import EVERY_PAIR, SPORT, SPORT_TEST

from naivebayes import CorpusWarning, NaiveBayes, NaiveBayesError, Tokenizer
from naivebayes.evaluation import evaluate
from naivebayes.model.storage.saving import VERSION
from naivebayes.smoothing import METHODS, GeneralizedDirichlet, Laplace

# Saved by released versions: never edit or remove one.
MODELS = Path(__file__).parents[2] / "models"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "model.json"


@pytest.mark.parametrize("event_model, method", EVERY_PAIR)
def test_a_loaded_model_scores_and_trains_on_as_the_original(event_model, method, path):
    model = NaiveBayes(event_model, METHODS[method](), min_df=2).train(SPORT[1:])
    model.save(path)
    loaded = NaiveBayes.load(path)
    assert loaded.log_scores(SPORT_TEST) == model.log_scores(SPORT_TEST)
    assert loaded.train(SPORT).log_scores(SPORT_TEST) == model.train(SPORT).log_scores(SPORT_TEST)


def test_the_same_model_gives_the_same_bytes(tmp_path):
    for one, other in [
        (Laplace(1), Laplace(1.0)),
        (GeneralizedDirichlet(), GeneralizedDirichlet()),
    ]:
        NaiveBayes(smoothing=one).train(SPORT).save(tmp_path / "a")
        NaiveBayes(smoothing=other).train(reversed(SPORT)).save(tmp_path / "b")
        assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()


def test_a_turkish_model_with_integer_labels_in_a_new_process(path):
    tokenizer = Tokenizer("tr", stop_words=["VE"], prefix_length=5)
    model = NaiveBayes("bernoulli", tokenizer=tokenizer).train([("ılık çaylar", 1), ("İzmir", 2)])
    model.save(path)
    text = "ILIK ve ÇAYLARI İZMİR'DE"
    code = (
        "import sys, naivebayes; m = naivebayes.NaiveBayes.load(sys.argv[1]);"
        f"print(ascii((list(m.tokenizer({text!a})), m.log_scores({text!a}))))"
    )
    out = subprocess.check_output([sys.executable, "-c", code, path], cwd=MODELS.parent.parent)
    assert out.decode().strip() == ascii((["ılık", "çayla", "izmir"], model.log_scores(text)))


def test_text_that_utf8_cannot_hold_survives(path):
    NaiveBayes().train([("a", "\udcff"), ("b", "ş")]).save(path)
    assert NaiveBayes.load(path).labels == ["ş", "\udcff"]


class Mine(Laplace):
    pass


def test_code_is_asked_for_by_name(path):
    NaiveBayes(smoothing=Mine(2), tokenizer=str.split).train(SPORT).save(path)
    for wrong in (None, Mine(3), Laplace(2)):
        with pytest.raises(NaiveBayesError, match=r"smoothing=Mine\(alpha=2\)"):
            NaiveBayes.load(path, smoothing=wrong, tokenizer=str.split)
    for wrong in (None, Tokenizer()):
        with pytest.raises(NaiveBayesError, match="str.split"):
            NaiveBayes.load(path, smoothing=Mine(2), tokenizer=wrong)
    model = NaiveBayes.load(path, smoothing=Mine(2), tokenizer=str.split)
    assert model.term_probability("goal", "sport") == 5 / 45


def test_a_parameter_kept_under_another_name_is_checked_too(path):
    class Renamed:
        def __init__(self, alpha):
            self.a = alpha

        def probability(self, term, counts):
            return Laplace(self.a).probability(term, counts)

    NaiveBayes(smoothing=Renamed(2)).train(SPORT).save(path)
    assert NaiveBayes.load(path, smoothing=Renamed(2)).term_probability("goal", "sport") == 5 / 45
    with pytest.raises(NaiveBayesError, match="a=2"):
        NaiveBayes.load(path, smoothing=Renamed(1))


def test_what_a_method_remembers_of_its_work_is_no_parameter(path):
    class Counting:
        def __init__(self, alpha=1):
            self.calls, self.a = 0, alpha

        def probability(self, term, counts):
            self.calls += 1
            return Laplace(self.a).probability(term, counts)

    model = NaiveBayes(smoothing=Counting()).train(SPORT)
    scores = model.log_scores(SPORT_TEST)
    model.save(path)
    assert NaiveBayes.load(path, smoothing=Counting()).log_scores(SPORT_TEST) == scores
    data = json.loads(path.read_text())
    data["smoothing"]["parameters"] = {"a": 1}  # a file of format 2 may lack such an attribute
    path.write_text(json.dumps(data))
    assert NaiveBayes.load(path, smoothing=Counting()).log_scores(SPORT_TEST) == scores
    with pytest.raises(NaiveBayesError, match="a=1"):
        NaiveBayes.load(path, smoothing=Counting(2))


@pytest.mark.parametrize("name", ["alpha", "kept_as"])
def test_an_argument_that_has_a_setter_is_still_a_parameter(name, path):
    class Settable:
        def __init__(self, alpha=1):
            self.set_alpha(alpha)

        def set_alpha(self, alpha):
            if name == "alpha":
                self.alpha = alpha
            else:
                self.kept_as = alpha

        def probability(self, term, counts):
            return Laplace(getattr(self, name)).probability(term, counts)

    NaiveBayes(smoothing=Settable(0.01)).train(SPORT).save(path)
    with pytest.raises(NaiveBayesError, match=f"{name}=0.01"):
        NaiveBayes.load(path, smoothing=Settable())
    scores = NaiveBayes.load(path, smoothing=Settable(0.01)).log_scores("goal")
    path.write_text(path.read_text().replace(f'"{name}": 0.01', ""))  # format 2 may lack it
    with pytest.warns(CorpusWarning, match=f"does not record the method's {name}"):
        assert NaiveBayes.load(path, smoothing=Settable(0.01)).log_scores("goal") == scores


def test_a_method_that_fills_in_its_own_default_loads(path):
    class Lazy:
        def __init__(self, alpha=None):
            self.alpha = alpha

        def fit(self, classes):
            self.alpha = self.alpha or 1 / len(classes)
            return [Laplace(self.alpha)] * len(classes)

    for alpha in 0.1, None:
        model = NaiveBayes(smoothing=Lazy(alpha)).train(SPORT)
        scores = model.log_scores("goal")
        model.save(path)
        if alpha is None:
            assert NaiveBayes.load(path, Lazy()).log_scores("goal") == scores
        else:
            with pytest.raises(NaiveBayesError, match="alpha=0.1"):
                NaiveBayes.load(path, Lazy())


@pytest.mark.parametrize("wrong", [io.StringIO("{}"), None, 3, "a\0b"])
def test_a_model_file_is_given_by_its_name(wrong):
    for use in NaiveBayes.load, NaiveBayes().train(SPORT).save:
        with pytest.raises(NaiveBayesError, match="name"):
            use(wrong)


@pytest.mark.parametrize(
    "damage, message",
    [
        (lambda text: text[:200], "cut short"),
        (lambda text: "", "cut short"),
        (lambda text: "label,text", "not a model"),
        (lambda text: "[" * 100_000, "not a model"),
        (lambda text: '{"a": 1}', "not a model"),
        (lambda text: text.replace('"version": 6', '"version": 99'), "newer format version 99"),
        (lambda text: text.replace('"laplace"', '"os.system"'), "unknown smoothing method"),
        (lambda text: text.replace('"goal": 3', '"goal": NaN'), "not a positive number"),
        (lambda text: text.replace('"documents": 5', '"documents": 0'), "do not agree"),
        (lambda text: text.replace('"money"', '"sport"'), "repeat"),
    ],
)
def test_a_bad_file_gets_an_error_that_says_which(damage, message, path):
    NaiveBayes().train(SPORT).save(path)
    path.write_text(damage(path.read_text()))
    with pytest.raises(NaiveBayesError, match=message):
        NaiveBayes.load(path)


def places(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


@pytest.mark.parametrize("name", sorted(file.name for file in MODELS.glob("*.json")))
def test_damage_gives_a_working_model_or_our_own_error(name, path):
    rng = random.Random(0)
    original = (MODELS / name).read_bytes()
    values = [None, True, -1, 0, 0.5, 1, 7, 1e308, 10**400, "", "x", [], [1], {}, {"a": 1}]
    refused = 0
    for attempt in range(800):
        if attempt % 2:
            damaged = bytearray(original)
            damaged[rng.randrange(len(damaged))] = rng.randrange(256)
        else:
            data = json.loads(original)
            node, key = rng.choice(list(places(data)))
            node[key] = rng.choice(values)
            damaged = json.dumps(data).encode()
        path.write_bytes(damaged)
        try:
            scores = NaiveBayes.load(path).log_scores("a g tea goal")
            assert not any(map(math.isnan, scores.values()))
        except NaiveBayesError:
            refused += 1
    assert refused > 400


def test_a_failed_save_leaves_the_old_file_whole(path, monkeypatch):
    path.write_text("old")

    def full(descriptor):
        raise OSError("no space left")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="no space"):
        NaiveBayes().train(SPORT).save(path)
    assert path.read_text() == "old" and os.listdir(path.parent) == [path.name]


def test_every_format_version_has_a_saved_file():
    versions = {json.loads(file.read_bytes())["version"] for file in MODELS.glob("*.json")}
    assert versions == set(range(1, VERSION + 1))


def test_version_1_opens_whole():
    model = NaiveBayes.load(MODELS / "version-1.json")
    assert model.tokenizer == Tokenizer("tr", ["ve"], 6)
    assert (model.event_model, model.labels, model.max_terms) == ("bernoulli", [0, 1], 100)
    assert model.counts[1].containing["goal"] == 2
    assert model.probabilities(SPORT_TEST)[1] == pytest.approx(0.898924, abs=1e-6)

    with_documents = NaiveBayes.load(MODELS / "version-1-documents.json")
    assert with_documents.probabilities("a g")["X"] == pytest.approx(66913 / 109048)

    with_fractions = NaiveBayes.load(MODELS / "version-1-em.json")
    assert with_fractions.term_probability("tea", "A") == pytest.approx(8 / 16)


def test_version_1_is_saved_again_as_the_same_model(path):
    for file in MODELS.glob("version-1*.json"):
        old = NaiveBayes.load(file)
        old.save(path)
        assert (old.priors, old.calibration, old.tokenizer.ngrams) == (None, None, 1)
        assert NaiveBayes.load(path).log_scores("a g tea goal") == old.log_scores("a g tea goal")


def as_newest(old):
    old = dict(old)
    reading = {"label_column": None, "text_columns": old.pop("text_columns", []), "header": True}
    reading |= {"separator": None, "missing": None}
    classes = [{"fingerprints": []} | each for each in old["classes"]]
    return old | {"version": 6, "reading": reading, "classes": classes}


def test_version_2_opens_whole(path):
    model = NaiveBayes.load(MODELS / "version-2.json")
    assert (model.priors, model.calibration) == ({0: 1, 1: 3}, 1.5)
    # "not good" has three known terms. Class 0 has seen each once, and class 1 only "good".
    odds = (1 * (2 / 6) ** 3) / (3 * (1 / 4) ** 2 * (2 / 4))
    assert model.probabilities("not good")[0] == pytest.approx(1 / (1 + odds ** (-1.5 / 3)))
    model.save(path)
    old = json.loads((MODELS / "version-2.json").read_bytes())
    old["tokenizer"]["strip_html"] = False
    assert json.loads(path.read_bytes()) == as_newest(old)


def test_version_3_opens_whole(path):
    model = NaiveBayes.load(MODELS / "version-3.json")
    # Only "goal" counts: (1 + 1) / (2 + 4) for sport, and (0 + 1) / (2 + 4) for furniture.
    assert model.probabilities("<table><td>goal</table>")["sport"] == pytest.approx(2 / 3)
    model.save(path)
    old = json.loads((MODELS / "version-3.json").read_bytes())
    assert json.loads(path.read_bytes()) == as_newest(old)


def test_version_4_opens_whole(path):
    model = NaiveBayes.load(MODELS / "version-4.json", tokenizer=str.split)
    # "milk" has (1 + 1) / (4 + 5) in drink, which has two of the three documents.
    assert model.probabilities("milk")["drink"] == pytest.approx((2 * 2 / 9) / (2 * 2 / 9 + 1 / 7))
    model.save(path)
    old = json.loads((MODELS / "version-4.json").read_bytes())
    assert json.loads(path.read_bytes()) == as_newest(old)
    with pytest.raises(NaiveBayesError, match="did not learn"):
        model.untrain([("milk tea", "drink")])
    assert model.untrain([("tea milk", "drink")]).counts["drink"].documents == 1


def test_version_5_opens_whole(path):
    model = NaiveBayes.load(MODELS / "version-5.json")
    assert model.probabilities("milk")["drink"] == pytest.approx(2 / 3)
    model.save(path)
    old = json.loads((MODELS / "version-5.json").read_bytes())
    assert json.loads(path.read_bytes()) == old | {"version": 6}


def test_the_fingerprints_of_version_5_work_beside_new_ones():
    model = NaiveBayes.load(MODELS / "version-5.json").train([("TEA MILK", "drink")] * 2)
    tests = [("rain wind", "weather"), ("Tea  milk", "drink"), ("more rain", "weather")]
    assert evaluate(model, tests).left_out == 2
    model.untrain([("tea milk", "drink"), ("TEA MILK", "drink")])
    assert evaluate(model, tests).left_out == 2
    with pytest.raises(NaiveBayesError, match="does not recognize"):
        model.untrain([("tea milk", "drink")])


def test_an_older_model_forgets_that_answers_were_its_labels(path):
    old = (MODELS / "version-5.json").read_text()
    path.write_text(old.replace('"desk"', '"predicted_label"'))
    NaiveBayes.load(path).save(path)
    assert json.loads(path.read_bytes())["reading"]["label_column"] is None


def test_version_6_opens_whole(path):
    model = NaiveBayes.load(MODELS / "version-6.json")
    assert model.probabilities("milk")["drink"] == pytest.approx(2 / 3)
    assert evaluate(model, [("TEA  MILK", "drink"), ("milk", "drink")]).left_out == 1
    model.save(path)
    assert path.read_bytes() == (MODELS / "version-6.json").read_bytes()


@pytest.mark.parametrize("version", [1, 2, 3])
def test_an_older_model_forgets_its_old_documents_and_its_new_ones(version, path, tmp_path):
    NaiveBayes().train(SPORT).save(path)
    data = json.loads(path.read_text()) | {"version": version}
    for each in data["classes"]:
        del each["fingerprints"]
    path.write_text(json.dumps(data))
    new = [("late goal", "sport"), ("rate cut", "money")]
    NaiveBayes.load(path).train(new).save(path)
    model = NaiveBayes.load(path).untrain([SPORT[0], new[0]])
    assert model.log_scores("goal") == NaiveBayes().train(SPORT[1:] + new[1:]).log_scores("goal")
    model.untrain([pair for pair in SPORT if pair[1] == "money"])
    with pytest.raises(NaiveBayesError, match="does not recognize"):
        model.untrain([("cut rate", "money")])
