"""The names by which a header shows its text and its label: the model's own, or the usual ones."""

from collections.abc import Collection, Sequence

from naivebayes.checks.names import fold
from naivebayes.corpus.cells import Cells
from naivebayes.corpus.options import Options

# These are spelt as by `fold`. A name in an earlier set wins over a name in a later set.
TEXT_NAMES = [
    {"text", "texts", "metin", "metinler"},
    {"message", "messages", "body", "content", "contents", "document", "sms", "review", "reviews"}
    | {"comment", "comments", "sentence", "tweet", "tweets", "article", "mesaj", "icerik", "yorum"}
    | {"yorumlar", "cumle", "haber", "belge", "yazi", "gorus"},
    {"description", "aciklama"},
]
LABEL_NAMES = [
    {"label", "labels", "class", "classes", "target", "etiket", "sinif"},
    {"category", "categories", "topic", "tag", "sentiment", "polarity", "genre", "intent"}
    | {"emotion", "kategori", "konu", "durum", "duygu", "tur"},
]


def label_places(names: Cells, options: Options, taken: Collection[int] = ()) -> list[int]:
    """The model's label column; or else the unused columns that have the plainest label's name."""
    remembered = options.remembered(names)
    name = options.training.label_column
    own = remembered.get(name) if name else None
    if own is not None and own not in taken:
        return [own]
    return plainest(names, LABEL_NAMES, {*remembered.values(), *taken})


def text_places(names: Cells, options: Options) -> list[int]:
    """The model's text columns; or else the unused columns that have the plainest text's name."""
    remembered = options.remembered(names)
    own = [remembered[name] for name in options.training.text_columns if name in remembered]
    return own or plainest(names, TEXT_NAMES, set(remembered.values()))


def plainest(names: Cells, known: Sequence[set[str]], taken: Collection[int]) -> list[int]:
    """The places of the names in the first of the known sets that has any.

    >>> plainest(["Topic", "Class", "Text"], LABEL_NAMES, taken=[])
    [1]
    """
    free = {place: fold(name) for place, name in enumerate(names) if place not in taken}
    for equally_plain in known:
        if places := [place for place, name in free.items() if name in equally_plain]:
            return places
    return []
