"""Which column is the text, and which the label? By the user's word, by name, or by content."""

import re
import unicodedata
from collections.abc import Sequence

from naivebayes.corpus.rows import Cells
from naivebayes.errors import NaiveBayesError, check_choice

Column = str | int | None  # a name, a number from 1, or None for "guess"

TEXT_NAMES = {
    *("text", "texts", "message", "messages", "body", "content", "contents", "document", "sms"),
    *("review", "reviews", "comment", "comments", "sentence", "tweet", "tweets", "article"),
    *("description", "metin", "metinler", "mesaj", "icerik", "yorum", "yorumlar", "cumle"),
    *("haber", "belge", "yazi", "gorus", "aciklama"),
}
SURE_LABEL_NAMES = {"label", "labels", "class", "classes", "target", "etiket", "sinif"}
LABEL_NAMES = SURE_LABEL_NAMES | {
    *("category", "categories", "topic", "tag", "sentiment", "polarity", "genre", "intent"),
    *("emotion", "kategori", "konu", "durum", "duygu", "tur"),
}
ID_NAME = re.compile(r"(.* )?(id|no|index|row|sira|numara)|unnamed \d+")


def fold(name: str) -> str:
    """The name in plain lower-case words, to be compared with others.

    >>> fold("SINIF_Adı"), fold(" İçerik ")
    ('sinif adi', 'icerik')
    """
    letters = unicodedata.normalize("NFKD", name[:200].replace("ı", "i").casefold())
    bare = "".join(char for char in letters if not unicodedata.combining(char))
    return " ".join(re.findall(r"[^\W_]+", bare))


def titles(header: Cells, columns: Sequence[int]) -> str:
    """The columns as a message shows them: by number, and by name if they have one."""
    names = [f"{c + 1} ({header[c].strip():.40})" if header[c] else str(c + 1) for c in columns]
    return ", ".join(names[:12]) + (", ..." if len(names) > 12 else "")


def given_column(column: str | int, header: Cells, option: str) -> int:
    """The place of the column that the user named or numbered. A name goes before a number."""
    if isinstance(column, str):
        places = [c for c, name in enumerate(header) if name.strip() == column.strip()]
        places = places or [c for c, name in enumerate(header) if fold(name) == fold(column) != ""]
        if len(places) > 1:
            raise NaiveBayesError(
                f"columns {titles(header, places)} share a name; give {option} a number"
            )
        if places:
            return places[0]
        if not re.fullmatch(r"[0-9]{1,9}", column) and any(header):
            check_choice("column", column, [name.strip() for name in header if name])
    if not re.fullmatch(r"[0-9]{1,9}", str(column)) or not 1 <= int(column) <= len(header):
        raise NaiveBayesError(
            f"there is no column {column!r}; give {option} a number from 1 to {len(header)}"
        )
    return int(column) - 1


def guess_text_column(header: Cells, values: list[Cells], free: list[int]) -> int:
    """Of the columns named like a text, or else of all, the one with clearly the most words."""
    words = {c: count_words(values[c]) for c in free}
    left = [c for c in free if words[c] or not any(values[c])] or free  # "comments" may be a count
    left = [c for c in left if fold(header[c]) not in LABEL_NAMES] or left
    left = [c for c in left if fold(header[c]) in TEXT_NAMES] or left
    most = max((words[c] for c in left), default=0)
    return only([c for c in left if words[c] * 1.5 > most or not most], header, "text")


def guess_label_column(header: Cells, values: list[Cells], free: list[int]) -> int:
    """The column named like a label, or else the only one whose values repeat as labels do."""
    left = [c for c in free if fold(header[c]) in LABEL_NAMES]
    left = left or [c for c in free if any(values[c]) and not is_id(header[c], values[c])]
    left = [c for c in left if sum(map(bool, values[c])) > len(values[c]) / 2] or left
    left = [c for c in left if repeats(values[c])] or left
    left = [c for c in left if len(set(values[c])) > 1] or left
    left = [c for c in left if LABEL_NAMES.intersection(fold(header[c]).split())] or left
    left = [c for c in left if not is_running_number(values[c])] or left
    return only(left, header, "label")


def rival_labels(header: Cells, values: list[Cells], text: int, label: int) -> list[int]:
    """Other columns of few values, if the label was chosen for a name as vague as "topic"."""
    if SURE_LABEL_NAMES.intersection(fold(header[label]).split()):
        return []
    others = [c for c in range(len(header)) if c not in (text, label) and all(values[c])]
    return [c for c in others if 1 < len(set(values[c])) <= min(len(values[c]) / 2, 20)]


def only(candidates: list[int], header: Cells, role: str) -> int:
    if len(candidates) == 1:
        return candidates[0]
    if candidates:
        problem = f"columns {titles(header, candidates)} could each be the {role}"
    else:
        problem = f"no column looks like the {role} among {titles(header, range(len(header)))}"
    raise NaiveBayesError(f"{problem}; choose one with --{role}-column")


def count_words(values: Cells) -> int:
    """The words in a column, with a repeated value counted once."""
    return sum(any(map(str.isalpha, word)) for v in set(values) for word in v.split())


def repeats(values: Cells) -> bool:
    filled = [value for value in values if value]
    return len(set(filled)) < len(filled) * (1 if len(filled) < 20 else 0.8)


def is_running_number(values: Cells) -> bool:
    return all(value.isdecimal() for value in values) and len(set(values)) == len(values)


def is_id(name: str, values: Cells) -> bool:
    """A "class id" repeats, and is a label."""
    if repeats(values):
        return False
    return bool(ID_NAME.fullmatch(fold(name))) or (is_running_number(values) and len(values) > 3)
