"""Task -> what a typical mistake does -> (code of solution.py, what it has instead)."""

MISTAKES = {
    "lower_tr": {
        "uses lower() alone": ('.replace("I", "ı").replace("İ", "i")', ""),
        "leaves İ to lower(), which makes it two characters": ('.replace("İ", "i")', ""),
    },
    "clean": {
        "straightens only the closing apostrophe": (r""".replace("\u2018", "'")""", ""),
        "does not normalize": ('unicodedata.normalize("NFC", text)', "text"),
    },
    "split_words": {
        "takes the underscore for a letter": (r"([^\W_]+)", r"(\w+)"),
        "knows only the letters A to Z": (r"([^\W_]+)", "([A-Za-z0-9]+)"),
        "keeps a suffix as a word of its own": (r"(?:'[^\W_]+)*", ""),
    },
    "tokenize": {
        "lowers before it cleans": ("lower_tr(clean(text))", "clean(lower_tr(text))"),
    },
    "count_stems": {
        "glues the texts together": ("for text in texts", "for text in [''.join(texts)]"),
    },
}
