"""The cases of assignment 1."""

import unicodedata

from examples.assignments.check import Case, Task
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
        Case("The capital of ı is I.", "lower_tr('ILIK')"),
        Case("The capital of i is İ, and i has only one dot.", "lower_tr('İKİ')"),
        Case("Other letters keep their accents; the rest stays.", "lower_tr('ÇĞÖŞÜ, 3!')"),
        *drawn(rng, lambda rng: f"lower_tr({tidy(rng)!r})"),
    ]
    clean = [
        Case("A soft hyphen is dropped.", r"clean('kita\u00adbı')"),
        Case("Both curly apostrophes become straight.", r"clean('\u2018Van\u2019da')"),
        Case("A letter and its accent become one character.", r"clean('s\u0327u')"),
        Case("Nothing else changes.", "clean('Iğdır - İzmir!')"),
        *drawn(rng, lambda rng: f"clean({messy(rng)})"),
    ]
    split = [
        Case("One letter is a word, and accents stay.", "split_words('o şık, sık.')"),
        Case("A suffix goes with its apostrophe.", """split_words("Van'da 2024'te")"""),
        Case("Quotation marks start no suffix.", """split_words("dedi 'evet' ve'")"""),
        Case("A quoted word may have a suffix.", """split_words("'Van'da'")"""),
        Case("All of a word's suffixes go.", """split_words("Ali'nin'ki")"""),
        Case("Underscores and hyphens part words.", "split_words('alt_üst e-posta')"),
        Case("A text may have no words.", "split_words(' ... ')"),
        *drawn(rng, lambda rng: f"split_words({tidy(rng)!r})"),
    ]
    tokenize = [
        Case("Tokens are in Turkish lower case.", "tokenize('İSTANBUL ISPARTA DİYARBAKIR')"),
        Case("A curly apostrophe starts a suffix too.", r"tokenize('Ankara\u2019da')"),
        Case("Clean first: I and a combining dot are İ.", r"tokenize('I\u0307zmir')"),
        Case("An empty text has no tokens.", "tokenize('')"),
        *drawn(rng, lambda rng: f"tokenize({messy(rng)})"),
    ]
    stems = [
        Case("Words that start alike share a stem.", "count_stems(['kitaplar KİTAPÇI'], 5)"),
        Case("Texts are not glued together; short words stay.", "count_stems(['ev', 'ev'], 3)"),
        Case("No texts, no stems.", "count_stems([], 5)"),
        *drawn(rng, lambda rng: f"count_stems([{messy(rng)}, {tidy(rng)!r}], {rng.randint(2, 6)})"),
    ]
    return [
        Task("lower_tr", 2, lower),
        Task("clean", 2, clean),
        Task("split_words", 3, split),
        Task("tokenize", 2, tokenize),
        Task("count_stems", 1, stems),
    ]
