"""Columns by name: those that the user gave, those that a model remembers, and those we know."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from naivebayes.checks.labels import fold
from naivebayes.columns import Columns
from naivebayes.corpus.rows import Cells
from naivebayes.errors import NaiveBayesError, check_choice, check_whole
from naivebayes.settings import Reading
from naivebayes.support.printing import short

Column = str | int  # a name, or a number from 1

SEPARATORS = {"\t": "tab", ";": "semicolon", "|": "bar", ",": "comma"}
TEXT_NAMES = [  # as `fold` spells them. A name in an earlier set wins over one in a later set.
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


class Options(NamedTuple):
    """What the user, or a saved model, says about a table."""

    texts: Sequence[Column] = ()
    label: Column | None = None
    separator: str | None = None
    header: bool = True
    labelled: bool = True  # False for rows that are still to be classified
    usual: Reading = Reading()  # how the model's training file was read
    features: Columns | None = None  # for a table of features: what is known of its columns
    missing: Sequence[str] | None = None
    classes: Sequence[str] | None = None  # the labels to keep

    def names(self) -> list[str]:
        """The columns that were given by name, and not by number."""
        return [c for c in [*self.texts, self.label] if isinstance(c, str) and not c.isdecimal()]

    def text_places(self, names: Cells) -> list[int]:
        return named(names, [{*map(fold, self.usual.text_columns)}, *TEXT_NAMES])

    def label_places(self, names: Cells) -> list[int]:
        """The model's own label column goes first. A column that it reads is never the label."""
        read = {*map(fold, self.features.features() if self.features else self.usual.text_columns)}
        return named(names, [known - read for known in [self.usual_label(), *LABEL_NAMES]])

    def usual_label(self) -> set[str]:
        """The name of the label column that the model was trained on, if that had a name."""
        return {fold(self.usual.label_column)} if self.usual.label_column else set()


def table_options(
    text: Column | Sequence[Column] | None, label: Column | None, sign: object, header: bool
) -> Options:
    texts = [] if text is None else list(text) if isinstance(text, list | tuple) else [text]
    for option, column in [*(("text_column", c) for c in texts), ("label_column", label)]:
        if not isinstance(column, str | None):
            check_whole(option, column, 1)
    signs = {name: sign for sign, name in SEPARATORS.items()} | {"space": " ", "\\t": "\t"}
    separator = None if sign is None else signs.get(str(sign), str(sign))
    if separator is not None and not re.fullmatch(r'[^"\n\r0-9a-zA-Z]', separator):
        raise NaiveBayesError(f"the separator must be one sign, such as ';' or tab, not {sign!r}")
    return Options(texts, label, separator, header)  # type: ignore[arg-type]


def named(names: Cells, known: Sequence[set[str]]) -> list[int]:
    """The places, from 0, of the columns that have the plainest of the known names."""
    folded = list(map(fold, names))
    found = ([c for c, name in enumerate(folded) if name in each] for each in known)
    return next(filter(None, found), [])


def given_column(column: Column, names: Cells) -> int:
    """The place of the column that the user named or numbered. A name goes before a number."""
    if isinstance(column, str):
        places = [c for c, name in enumerate(names) if name.strip() == column.strip()]
        places = places or named(names, [{fold(column)} - {""}])
        if len(places) > 1:
            raise NaiveBayesError(f"columns {titles(names, places)} share a name; rename one")
        if places:
            return places[0]
        if not column.isdecimal():
            check_choice("column", column, [short(name.strip()) for name in names if name])
    if not re.fullmatch(r"[0-9]{1,9}", str(column)) or not 1 <= int(column) <= len(names):
        raise NaiveBayesError(f"there is no column {column!r}; give one from 1 to {len(names)}")
    return int(column) - 1


def check_has(needed: Sequence[str], names: Cells) -> None:
    """A later file must have all the columns that its model was trained on."""
    folded = {*map(fold, names)}
    if lacking := [name for name in needed if fold(name) not in folded]:
        raise NaiveBayesError(
            f"the model was trained on the columns {short(', '.join(needed), 200)}, but this table "
            f"lacks {short(', '.join(lacking), 200)}; add that, with empty cells if need be"
        )


def titles(names: Cells, columns: Sequence[int]) -> str:
    """The columns as a message shows them: by number, and by name if they have one."""
    shown = [f"{c + 1} ({short(names[c].strip())})" if names[c] else str(c + 1) for c in columns]
    return ", ".join(shown[:12]) + (", ..." if len(shown) > 12 else "")
