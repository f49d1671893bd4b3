"""Which spellings are one class, and which classes are wanted."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection

from naivebayes.corpus.report import Report
from naivebayes.errors import check_choice

INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")


def clean_label(label: str) -> str:
    """The label without the differences that nobody can see."""
    return " ".join(unicodedata.normalize("NFC", INVISIBLE.sub("", label)).split())


def class_key(label: str) -> str:
    """What the spellings of one class share. I may be the capital of i or of ı.

    >>> class_key("SAĞLIK") == class_key("sağlık"), class_key("1.0") == class_key("1")
    (True, True)
    """
    key = re.sub("[İIı]", "i", unicodedata.normalize("NFKC", label)).casefold()
    return re.sub(r"^(-?\d+)\.0$", r"\1", key)


def spelling_groups(labels: Collection[str]) -> list[list[str]]:
    """The labels, grouped by class. Turkish "kır" and "kir" are two words, and stay apart."""
    groups = defaultdict(list)
    for label in labels:
        groups[class_key(label)].append(label)
    classes = defaultdict(list)
    for key, group in groups.items():
        two_words = any({"ı", "i"} <= set(letters) for letters in zip(*group, strict=False))
        for label in group:
            turkish = label.replace("İ", "i").replace("I", "ı").lower()
            classes[key, turkish if two_words else ""].append(label)
    return list(classes.values())


def class_names(
    counts: Counter[str], wanted: Collection[str] | None, report: Report
) -> dict[str, str]:
    """Spelling -> the commonest spelling of its class, for the wanted classes alone."""
    names = {}
    for group in spelling_groups(sorted(counts)):
        name = max(group, key=lambda label: counts[label])
        for label in group:
            names[label] = name
            if label != name:
                what = "labels that differ only in case or form were made one class"
                report.note(what, f"{label!r} as {name!r}")
    if wanted is None:
        return names
    chosen = {find_class(clean_label(label), names) for label in wanted}
    return {label: name for label, name in names.items() if name in chosen}


def find_class(label: str, names: dict[str, str]) -> str:
    """The class that the user means by this label."""
    for spelling in [label, *names]:
        if spelling in names and class_key(spelling) == class_key(label):
            return names[spelling]
    check_choice("class", label, sorted(set(names.values())))
    return label
