"""The cases of `turkish`."""

import unicodedata

from examples.assignments.checker.cases import Case, Task
from examples.assignments.drawing import drawn

WORDS = ["IŞIK", "ışık", "İzmir", "DİYARBAKIR", "Iğdır", "ÖĞRENCİ", "öğrenciler", "ÇİÇEK", "o"]
WORDS += ["kâğıt", "Şubat", "sık", "şık", "KİTAP", "kitaplık", "Üsküp", "1923", "TBMM"]
SHAPES = ["{}", "{}", "{}'da", "{}'NİN", "'{}'", "({})", "{}-", "{}_", "{},", "{}."]


def tidy(rng):
    words = rng.choices(WORDS, k=rng.randint(2, 5))
    return " ".join(rng.choice(SHAPES).format(word) for word in words)


def messy(rng):
    """As code: a text with curly apostrophes, soft hyphens and loose accents."""
    disguises = {"'": "'‘’", "a": ["a", "a\u00ad"]}
    letters = (
        rng.choice(disguises.get(char, [char, unicodedata.normalize("NFD", char)]))
        for char in tidy(rng)
    )
    return ascii("".join(letters))


def tasks(rng):
    lower = [
        Case("the capital I", "lower_tr('ILIK')"),
        Case("the capital İ", "lower_tr('İKİ')"),
        Case("other letters, and signs", "lower_tr('ÇĞÖŞÜ, 3!')"),
        *drawn(rng, lambda rng: f"lower_tr({tidy(rng)!r})"),
    ]
    clean = [
        Case("a soft hyphen", r"clean('kita\u00adbı')"),
        Case("both curly apostrophes", r"clean('\u2018Van\u2019da')"),
        Case("a letter and a separate accent", r"clean('s\u0327u')"),
        Case("a text that is clean already", "clean('Iğdır - İzmir!')"),
        *drawn(rng, lambda rng: f"clean({messy(rng)})"),
    ]
    split = [
        Case("short words, with Turkish letters", "split_words('o şık, sık.')"),
        Case("suffixes after an apostrophe", """split_words("Van'da 2024'te")"""),
        Case("apostrophes as quotation marks", """split_words("dedi 'evet' ve'")"""),
        Case("a quoted word with a suffix", """split_words("'Van'da'")"""),
        Case("a word with two suffixes", """split_words("Ali'nin'ki")"""),
        Case("an underscore and a hyphen", "split_words('alt_üst e-posta')"),
        Case("a text with no words", "split_words(' ... ')"),
        *drawn(rng, lambda rng: f"split_words({tidy(rng)!r})"),
    ]
    tokenize = [
        Case("Turkish capitals", "tokenize('İSTANBUL ISPARTA DİYARBAKIR')"),
        Case("a suffix after a curly apostrophe", r"tokenize('Ankara\u2019da')"),
        Case("İ, stored as I and a combining dot", r"tokenize('I\u0307zmir')"),
        Case("an empty text", "tokenize('')"),
        *drawn(rng, lambda rng: f"tokenize({messy(rng)})"),
    ]
    stems = [
        Case("two words that start alike", "count_stems(['kitaplar KİTAPÇI'], 5)"),
        Case("two texts, each a short word", "count_stems(['ev', 'ev'], 3)"),
        Case("no texts", "count_stems([], 5)"),
        *drawn(rng, lambda rng: f"count_stems([{messy(rng)}, {tidy(rng)!r}], {rng.randint(2, 6)})"),
    ]
    return [
        Task("lower_tr", 2, lower),
        Task("clean", 2, clean),
        Task("split_words", 3, split),
        Task("tokenize", 2, tokenize),
        Task("count_stems", 1, stems),
    ]
