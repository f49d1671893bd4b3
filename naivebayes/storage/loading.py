"""Reading a model file, and refusing one that is damaged or needs the caller's code."""

import json
from collections import Counter
from collections.abc import Set
from pathlib import Path
from typing import Any

from naivebayes.checks import plain_label
from naivebayes.counts import ClassCounts, Label
from naivebayes.errors import NaiveBayesError, check_choice
from naivebayes.files import FilePath
from naivebayes.settings import Settings
from naivebayes.smoothing import METHODS
from naivebayes.smoothing.method import Smoothing
from naivebayes.storage.saving import FORMAT, VERSION, Json, method_as_json, tokenizer_as_json
from naivebayes.tokenizer import Tokenize, Tokenizer

LARGEST_COUNT = 2**53  # up to here, floats hold whole numbers exactly


class CodeNeeded(NaiveBayesError):
    """The file is sound, but was made with code of the caller's, which must be passed again."""


def load(
    path: FilePath, smoothing: Smoothing | None, tokenizer: Tokenize | None
) -> tuple[Settings, dict[Label, ClassCounts]]:
    data = read_json(path)
    try:
        require(data["version"] == VERSION, f"there is no format version {data['version']!r}")
        settings = Settings(
            data["event_model"],
            method_from_json(data["smoothing"], smoothing),
            tokenizer_from_json(data["tokenizer"], tokenizer),
            data["min_df"],
            data["max_terms"],
        )
        counts = {
            plain_label(c["label"]): class_from_json(c, settings.tallies()) for c in data["classes"]
        }
        require(0 < len(sorted(counts)) == len(data["classes"]), "its labels are missing or repeat")
    except CodeNeeded as error:
        raise NaiveBayesError(f"{path} {error}") from None
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError) as error:
        cause = f"it has no {error}" if isinstance(error, KeyError) else error
        raise NaiveBayesError(f"{path} is damaged: {cause}; train and save it again") from None
    return settings, counts


def read_json(path: FilePath) -> Json:
    """The file's content, if it is a whole model file and not too new."""
    try:
        content = Path(path).read_bytes()
    except OSError as error:
        raise NaiveBayesError(f"cannot read the model {path}: {error.strerror}") from None
    try:
        data = json.loads(content)
    except (ValueError, RecursionError):
        start = b"".join(content[:100].split())
        if start.startswith(b'{"format":"naivebayes') or b'{"format":"naivebayes'.startswith(start):
            message = f"{path} is cut short or damaged; copy it again, or train and save it again"
            raise NaiveBayesError(message) from None
        data = None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise NaiveBayesError(f"{path} is not a model; give a file written by `train` or `save`")
    if isinstance(data.get("version"), int) and data["version"] > VERSION:
        raise NaiveBayesError(
            f"{path} has the newer format version {data['version']}, and this release reads up "
            f"to {VERSION}; upgrade naivebayes"
        )
    return data


def method_from_json(saved: Json, given: Smoothing | None) -> Any:
    if given is None and "custom" not in saved:
        check_choice("smoothing method", saved["name"], METHODS)
        return METHODS[saved["name"]](**saved["parameters"])
    if given is None or not is_the_saved_method(given, saved):
        name = saved["custom"] if "custom" in saved else METHODS[saved["name"]].__name__
        call = f"{name}({', '.join(f'{k}={v!r}' for k, v in saved['parameters'].items())})"
        raise CodeNeeded(
            f"was trained with the method {call}; pass that: load(path, smoothing={call}), "
            "or --method EVENT-MODEL/FILE.py on the command line"
        )
    return given


def is_the_saved_method(method: Smoothing, saved: Json) -> bool:
    """The saved one may have more attributes: those that its `fit` added."""
    given = method_as_json(method)
    same_class = all(given.get(key) == saved.get(key) for key in ("name", "custom"))
    return same_class and bool(given["parameters"].items() <= saved["parameters"].items())


def tokenizer_from_json(saved: Json, given: Tokenize | None) -> Tokenize:
    if given is None and "custom" not in saved:
        return Tokenizer(saved["language"], saved["stop_words"], saved["prefix_length"])
    nameless = saved.get("custom") == "<lambda>"  # nothing to compare the given one with
    if given is None or not (nameless or tokenizer_as_json(given) == saved):
        name = saved["custom"] if "custom" in saved else tokenizer_from_json(saved, None)
        raise CodeNeeded(
            f"was trained with the tokenizer {name}; pass that: load(path, tokenizer={name})"
        )
    return given


def class_from_json(saved: Json, tallies: Set[str]) -> ClassCounts:
    require(saved.keys() == {"label", "documents", *tallies}, "its counts do not fit its settings")
    counts = ClassCounts(
        tallies,
        saved["documents"],
        tally(saved.get("occurrences", {})),
        tally(saved.get("containing", {})),
        [tally(document) for document in saved.get("kept", [])],
    )
    require(consistent(counts), f"the counts of class {saved['label']!r} do not agree")
    return counts


def consistent(counts: ClassCounts) -> bool:
    """Could these counts have come from real documents?"""
    if not is_count(counts.documents) or any(
        n > counts.documents for n in counts.containing.values()
    ):
        return False
    if "kept" in counts.tallies:
        again = ClassCounts({"occurrences", "containing"}, len(counts.kept))
        for document in counts.kept:
            again.occurrences.update(document)
            again.containing.update(document.keys())
        whole = all(isinstance(n, int) for n in again.occurrences.values())
        names = ["documents", *(counts.tallies - {"kept"})]
        return whole and all(getattr(again, name) == getattr(counts, name) for name in names)
    both = {"occurrences", "containing"} <= counts.tallies
    return not both or counts.occurrences.keys() == counts.containing.keys()


def tally(saved: Json) -> Counter[str]:
    require(all(map(is_count, saved.values())), "a count is not a positive number")
    return Counter(saved)


def is_count(value: Any) -> bool:
    return type(value) in (int, float) and 0 < value <= LARGEST_COUNT


def require(condition: bool, otherwise: str) -> None:
    if not condition:
        raise NaiveBayesError(otherwise)
