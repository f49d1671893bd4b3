import io
import itertools
import random
import tracemalloc
import unicodedata
from itertools import pairwise

import pytest
from sklearn.feature_extraction.text import CountVectorizer

from naivebayes import NaiveBayesError, Tokenizer, tokenizer
from naivebayes.support.markup import without_html
from naivebayes.tokenizer import PIECE

CASES = [
    ("tr", "İSTANBUL ISPARTA DİYARBAKIR", "istanbul ısparta diyarbakır"),
    ("tr", "öğrenci", "öğrenci"),
    ("tr", "Ankara'da Ankara’da İZMİR'İN 2024'te", "ankara ankara izmir 2024"),
    ("tr", "o şık sık", "o şık sık"),
    ("tr", "kita\u00adbı", "kitabı"),
    ("tr", "'merhaba' dedi, ‘selam’ dedi", "merhaba dedi selam dedi"),
    ("tr", "İstanbul".lower() + " MİLLÎ", "istanbul millî"),
    (
        "en",
        "IT isn't, it isn’t: 'quoted' snake_case 3rd",
        "it isn't it isn't quoted snake case 3rd",
    ),
    ("en", "İstanbul", "istanbul"),
    ("en", "чай हिन्दी", "чай हिन्दी"),
    ("en", "a''b rock'n'roll dogs' ''' '", "a b rock'n'roll dogs"),
    ("en", "love❤️you 1️⃣ a≠b \u0301x y'\u0301z", "love you 1 a b x y z"),
    ("en", "\ufeffa\u00a0b\u200bc\x00d\x85e\ud800f", "a b c d e f"),
    ("en", "", ""),
]


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize("language, text, expected", CASES, ids=range(len(CASES)))
def test_tokens(language, text, expected, form):
    assert list(Tokenizer(language)(unicodedata.normalize(form, text))) == expected.split()


@pytest.mark.parametrize("language", ["en", "tr"])
def test_cutting_the_text_anywhere_changes_nothing(language, monkeypatch):
    rng = random.Random(0)
    tokenize = Tokenizer(language)
    for _ in range(300):
        words = ["".join(rng.choices("aIİıΣş'’\u0307\u0327\u00ad-", k=5)) for _ in range(20)]
        text = " ".join(words)
        whole = list(tokenize(text))
        cuts = sorted(rng.sample(range(len(text)), 15))
        chunks = [text[a:b] for a, b in itertools.pairwise([0, *cuts, len(text)])]
        with monkeypatch.context() as patch:
            patch.setattr(tokenizer, "PIECE", 8)
            for source in (text, chunks, iter(text), io.StringIO(text)):
                assert list(tokenize(source)) == whole


def test_an_endless_word_is_split_alike_however_it_arrives_and_nothing_is_lost():
    text = "a " + "x" * 40_000 + " b"
    tokens = list(Tokenizer()(text))
    assert [len(token) for token in tokens] == [1, 16_384, 16_384, 7232, 1]
    assert list(Tokenizer()(text[i : i + 999] for i in range(0, len(text), 999))) == tokens


@pytest.mark.parametrize("unit", ["x", "abcdefghijklmno,", "ş", "a'"])
def test_memory_does_not_grow_with_a_file_that_has_no_space(unit, tmp_path):
    path = tmp_path / "long.txt"
    path.write_text(unit * (2_000_000 // len(unit)), encoding="utf-8")
    with path.open(encoding="utf-8") as file:
        tracemalloc.start()
        letters = sum(map(len, Tokenizer()(file)))
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    assert letters > 1_800_000
    assert peak < 600_000


def test_it_is_lazy():
    assert next(Tokenizer()(itertools.repeat("tea "))) == "tea"


def test_stop_words_go_before_words_are_cut():
    tokenize = Tokenizer("tr", stop_words=iter(["İÇİN", "kitap"]), prefix_length=5)
    assert list(tokenize("kitap için kitaplar")) == ["kitap"]


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: Tokenizer("TR"), "did you mean 'tr'"),
        (lambda: Tokenizer(stop_words="the"), "list of words"),
        (lambda: Tokenizer(prefix_length=0), "1 or more"),
        (lambda: list(Tokenizer()(b"tea")), "decode bytes"),
        (lambda: list(Tokenizer()(io.BytesIO(b"tea"))), "text mode"),
        (lambda: list(Tokenizer()(None)), "not NoneType"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(NaiveBayesError, match=message):
        call()


@pytest.mark.parametrize("sign", "'’‘`´′＇\x92")
def test_what_people_type_for_an_apostrophe(sign):
    assert list(Tokenizer("tr")(f"Bursa{sign}da")) == ["bursa"]
    assert list(Tokenizer("en")(f"{sign}isn{sign}t{sign}")) == ["isn't"]


def test_a_stop_list_may_have_comments_but_no_phrases():
    entries = ["# no prize list", "the  # an article", "a | likewise", "", "C#"]
    assert Tokenizer(stop_words=entries).stop_words == {"the", "a", "c"}
    with pytest.raises(NaiveBayesError, match="bad luck"):
        Tokenizer(stop_words=["bad luck"])


@pytest.mark.parametrize("n", [2, 3])
def test_runs_of_words_are_scikit_learns_wherever_the_text_is_cut(n):
    rng = random.Random(n)
    text = " ".join(rng.choices(["not", "Good,", "the", "films", "isn't"], k=9000))
    words = Tokenizer(stop_words=["the"], prefix_length=4)
    theirs = CountVectorizer(
        tokenizer=lambda t: list(words(t)), token_pattern=None, ngram_range=(1, n)
    )
    ours = Tokenizer(stop_words=["the"], prefix_length=4, ngrams=n)
    assert sorted(ours(text)) == sorted(theirs.build_analyzer()(text))
    cuts = [0, *sorted(rng.sample(range(len(text)), 500)), len(text)]
    assert list(ours(text[a:b] for a, b in pairwise(cuts))) == list(ours(text))


@pytest.mark.parametrize("n", [0, 1.5, (1, 2), "2", True])
def test_bad_ngrams(n):
    with pytest.raises(NaiveBayesError, match="ngrams must be a whole number"):
        Tokenizer(ngrams=n)


def test_the_tokens_are_those_of_the_stripped_text_however_it_arrives():
    rng = random.Random(0)
    parts = ["<a href='x y'>", "</a>", "&amp;", "<!-- no -->", "word ", "İz ", "<", "&lt;b&gt;"]
    for size in 0, 5, 50, PIECE:
        page = "".join(rng.choices(parts, k=size))
        for source in page, io.StringIO(page), list(page):
            tokens = Tokenizer("tr", ngrams=2, strip_html=True)(source)
            assert list(tokens) == list(Tokenizer("tr", ngrams=2)(without_html(page)))
    with pytest.raises(NaiveBayesError, match="True or False"):
        Tokenizer(strip_html="no")
