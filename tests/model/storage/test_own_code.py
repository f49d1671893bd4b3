"""Loading a model that was trained with the user's own tokenizer."""

import json
import random
import re
import shlex
from functools import partial

import pytest

from naivebayes import NaiveBayes, NaiveBayesError

TWO = [("tea milk", "drink"), ("rain wind", "weather")]


def cutter(n):
    def cut(text):
        return [word[:n] for word in text.split()]

    return cut


class Splitter:
    def __call__(self, text):
        return text.split()


@pytest.mark.parametrize(
    "tokenizer",
    [
        partial(str.split, sep=" "),
        lambda text: text.split(),
        re.compile(r"\w+").findall,
        Splitter(),
        cutter(4),
    ],
)
def test_load_knows_a_tokenizer_by_its_tokens(tokenizer, tmp_path):
    NaiveBayes(tokenizer=tokenizer).train(TWO).save(path := tmp_path / "m.json")
    with pytest.raises(NaiveBayesError, match="pass the same one"):
        NaiveBayes.load(path)
    for other in cutter(5), lambda text: text.lower().split(), partial(str.split, sep="e"), len:
        with pytest.raises(NaiveBayesError, match="differs"):
            NaiveBayes.load(path, tokenizer=other)
    assert NaiveBayes.load(path, tokenizer=tokenizer).classify("rain") == "weather"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("tokenizer", [str.split, shlex.split, list, sorted])
def test_a_tokenizer_with_a_name_loads_in_silence(tokenizer, tmp_path):
    NaiveBayes(tokenizer=tokenizer).train(TWO).save(path := tmp_path / "m.json")
    assert NaiveBayes.load(path, tokenizer=tokenizer).classify("rain") == "weather"


def features(row):
    return [f"{name}={value}" for name, value in row.items()]


def some_words(text):
    return [*text.split(), str(random.random())]


@pytest.mark.parametrize(
    ("tokenizer", "pairs"), [(features, [({"a": 1}, "A"), ({"a": 2}, "B")]), (some_words, TWO)]
)
def test_a_tokenizer_that_cannot_be_probed_goes_by_its_name(tokenizer, pairs, tmp_path):
    NaiveBayes(tokenizer=tokenizer).train(pairs).save(path := tmp_path / "m.json")
    assert NaiveBayes.load(path, tokenizer=tokenizer).classify(pairs[1][0]) == pairs[1][1]
    with pytest.raises(NaiveBayesError, match=tokenizer.__name__):
        NaiveBayes.load(path, tokenizer=str.split)


def test_so_does_the_tokenizer_of_an_older_file(tmp_path):
    NaiveBayes(tokenizer=str.split).train(TWO).save(path := tmp_path / "m.json")
    older = {"version": 3, "tokenizer": {"custom": "str.split"}}
    path.write_text(json.dumps(json.loads(path.read_text()) | older))
    assert NaiveBayes.load(path, tokenizer=str.split).classify("rain") == "weather"
    with pytest.raises(NaiveBayesError, match="str.split"):
        NaiveBayes.load(path, tokenizer=shlex.split)
    NaiveBayes.load(path, tokenizer=str.split).save(path)  # nothing has vouched for that tokenizer
    assert json.loads(path.read_text())["tokenizer"]["probe"] is None
