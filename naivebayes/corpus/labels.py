"""Which spellings are one class: the one rule, within a file and between files."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable

from naivebayes.corpus.report import Report
from naivebayes.counts import Label
from naivebayes.errors import check_choice

INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
NO_CLASS = re.compile(r"(?i)#?n/?a|nan|null|<na>|\\n|\?|unsup(ervised)?|unlabell?ed|etiketsiz")
MERGED = "labels that differ only in case or form were made one class"


def clean_label(label: str) -> str:
    """The label without the differences that nobody can see."""
    return " ".join(unicodedata.normalize("NFC", INVISIBLE.sub("", label)).split())


def class_key(label: Label) -> str:
    """What the spellings of one class share. I may be the capital of i or of ı.

    >>> class_key("SAĞLIK") == class_key("sağlık"), class_key("1.0") == class_key(1)
    (True, True)
    """
    key = re.sub("[İIı]", "i", unicodedata.normalize("NFKC", clean_label(str(label)))).casefold()
    return re.sub(r"^\+?(-?\d+)(\.0)?$", r"\1", key)


class Spellings:
    """Known labels, the preferred spellings first.

    >>> known = Spellings([1, "kir", "kır"])
    >>> known.find("1.0"), known.find("KIR"), known.find("new")
    (1, 'kır', 'new')
    """

    def __init__(self, labels: Iterable[Label]) -> None:
        self.alike: dict[str, list[Label]] = defaultdict(list)  # class_key -> labels
        for label in labels:
            self.add(label)

    def add(self, label: Label) -> None:
        self.alike[class_key(label)].append(label)

    def same_class(self, label: Label) -> list[Label]:
        """The known spellings of its class. Turkish "kır" and "kir" are two words."""
        alike = self.alike.get(class_key(label), [])
        columns = zip(*map(str, [label, *alike]), strict=False)
        if any({"ı", "i"} <= set(letters) for letters in columns):
            return [other for other in alike if turkish_lower(other) == turkish_lower(label)]
        return alike

    def find(self, label: Label) -> Label:
        """The label as it is known: best, to the letter. A new class keeps its own spelling."""
        same = self.same_class(label)
        return min(same, key=lambda other: str(other) != str(label), default=label)


def turkish_lower(label: str) -> str:
    return label.replace("İ", "i").replace("I", "ı").lower()


def class_names(
    counts: Counter[str], wanted: Collection[str] | None, report: Report
) -> dict[str, str]:
    """Spelling -> the commonest spelling of its class, for the wanted classes alone."""
    known = Spellings(sorted(counts, key=lambda label: (-counts[label], label)))
    names = {label: known.same_class(label)[0] for label in sorted(counts)}
    for label, name in names.items():
        if label != name:
            report.note(MERGED, f"{label!r} as {name!r}")
    if wanted is not None:
        for label in wanted:
            if known.find(label) not in names:
                check_choice("class", label, sorted(set(names.values())))
        chosen = {names[known.find(label)] for label in wanted}
        names = {label: name for label, name in names.items() if name in chosen}
    largest = max(counts.values(), default=0)
    for name, spellings in Counter(names.values()).items():
        if NO_CLASS.fullmatch(name) and wanted is None:
            what = "labels that may mean 'missing' were kept as classes; if wrongly, pass --classes"
            report.note(what, repr(name))
        elif counts[name] == spellings == 1 and largest >= 4:
            report.note("some classes have one document: check them", f"{name!r:.40}")
    return names
