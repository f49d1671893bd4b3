"""What holds for every format: the call, the limits, and the real corpora."""

import gzip
import subprocess
import sys
import tracemalloc
from collections import Counter

import pytest

from naivebayes import CorpusWarning, NaiveBayes, NaiveBayesError, Tokenizer, read_corpus
from naivebayes.corpus import Document, opening
from naivebayes.evaluation import cross_validate


def test_a_list_of_named_pairs_that_can_be_read_twice(save):
    corpus = read_corpus(save("text,label\ntea,1\nrain,2\n"))
    assert (len(corpus), corpus[0], corpus[1:]) == (2, Document("tea", "1"), [("rain", "2")])
    assert NaiveBayes().train(corpus).counts == NaiveBayes().train(corpus).counts != {}


def test_a_turkish_corpus_never_gets_the_default_tokenizer():
    corpus = read_corpus("sample:tr")
    for call in NaiveBayes().train, lambda pairs: cross_validate(NaiveBayes(), pairs):
        with pytest.raises(NaiveBayesError, match=r'Tokenizer\("tr"\)'):
            call(corpus)
    with pytest.warns(CorpusWarning, match="looks Turkish"):
        assert NaiveBayes(tokenizer=Tokenizer("en")).train(corpus).tokenizer.language == "en"


@pytest.mark.parametrize("language", ["en", "tr"])
def test_samples_know_their_language(language, read):
    assert read_corpus(f"sample:{language}").language == language
    assert len({label for _, label in read(f"sample:{language}")}) == 4


@pytest.mark.parametrize(
    ("path", "options", "message"),
    [
        ("nowhere.csv", {}, "no file or folder 'nowhere.csv'"),
        ("sample:de", {}, "unknown sample"),
        (["a.csv"], {}, "not a list"),
        ("sample:en", {"language": "turkish"}, "unknown language"),
        ("sample:en", {"encoding": "klingon"}, "unknown encoding"),
        ("sample:en", {"encoding": "base64"}, "unknown encoding"),
        ("sample:en", {"classes": "sport"}, "must be a list"),
        ("sample:en", {"classes": []}, "must be a list"),
        ("sample:en", {"text_column": 0}, "1 or more"),
    ],
)
def test_mistakes_fail_at_the_call(path, options, message):
    with pytest.raises(NaiveBayesError, match=message):
        read_corpus(path, **options)


def test_a_python_built_without_lzma(pack):
    code = "import sys; sys.modules['lzma'] = None; from naivebayes.cli import main; main()"
    command = [sys.executable, "-c", code, "inspect", pack({"a/1": "x"}, "xz")]
    assert "lacks lzma" in subprocess.run(command, capture_output=True, text=True).stderr


@pytest.fixture
def small_limit(monkeypatch):
    monkeypatch.setattr(opening, "MAX_DOCUMENT", 5000)


@pytest.mark.parametrize("form", ["folder", "zip", "gz"])
def test_the_limit_on_a_file(form, small_limit, pack, read):
    assert len(read(pack({"a/1": "x" * 5000}, form, "fits"))) == 1
    with pytest.raises(NaiveBayesError, match="over the limit"):
        read(pack({"a/1": "x" * 5001}, form))


@pytest.mark.parametrize(
    "content",
    [
        "a," + "x" * 6000,
        'label,text\na,"' + "x\n" * 3000 + '"',
        '{"text": "' + "x" * 6000 + '", "label": 1}',
    ],
    ids=["line", "quoted", "json"],
)
def test_the_limit_on_a_row(content, small_limit, save, read):
    with pytest.raises(NaiveBayesError, match=" MB"):
        read(save(gzip.compress(content.encode())))


def test_the_limit_on_columns(save, read):
    with pytest.raises(NaiveBayesError, match="20,000 columns"):
        read(save("a," * 20_001))


@pytest.mark.parametrize("form", ["folder", "zip", "gz", "gzip"])
def test_the_limit_on_a_corpus_is_met_before_the_text_is_in_memory(form, pack, save, monkeypatch):
    monkeypatch.setattr(opening, "MAX_CORPUS", 20_000_000)
    if form == "gzip":
        path = save(gzip.compress(b"text,label\n" + b"some words,a\n" * 2_000_000, 1))
    else:
        path = pack({f"a/{n}": "x" * 1_000_000 for n in range(21)}, form)
    tracemalloc.start()
    try:
        with pytest.raises(NaiveBayesError, match="20 MB for a corpus"):
            read_corpus(path)
        assert tracemalloc.get_traced_memory()[1] < 8_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("name", "encoding", "sizes", "warns"),
    [
        ("webkb4.tar.xz", "latin-1", [504, 930, 1124, 1641], []),
        ("ttc-3600.tar.xz", None, [600] * 6, []),
        ("1150haber.tar.xz", "cp1254", [230] * 5, []),
        ("SMSSpamCollection", None, [747, 4827], []),
        ("spam.csv", "latin-1", [747, 4825], ["joined again (50 in all"]),
        ("e-ticaret_urun_yorumlari.csv", None, [1393, 6799, 6978], []),
    ],
)
def test_real_corpora(name, encoding, sizes, warns, corpora, read):
    if encoding:
        with pytest.raises(NaiveBayesError, match=f"--encoding {encoding}"):
            read(corpora / name)
    documents = read(corpora / name, encoding=encoding, warns=warns)
    assert sorted(Counter(label for _, label in documents).values()) == sizes


def test_20_newsgroups(corpora, read):
    documents = read(corpora / "20news-18828.tar.xz", encoding="latin-1")
    assert (len(documents), len({label for _, label in documents})) == (18_828, 20)
