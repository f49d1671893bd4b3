"""Reading a model file, and refusing one that is damaged."""

import json
from collections import Counter
from dataclasses import replace
from typing import Any

from naivebayes.checks.labels import plain_label
from naivebayes.counts import ClassCounts, Counts, Needs, Tally, added
from naivebayes.errors import NaiveBayesError, check_choice, check_number
from naivebayes.moments import Moments
from naivebayes.settings import Reading, Settings
from naivebayes.smoothing.method import Smoothing
from naivebayes.storage.older import TABLE_FORMAT, newest
from naivebayes.storage.own_code import (
    CodeNeeded,
    check_parameters,
    method_from_json,
    tokenizer_from_json,
)
from naivebayes.storage.saving import FORMAT, VERSION, Json
from naivebayes.support.files import FilePath, as_path
from naivebayes.tables.columns import Columns
from naivebayes.tables.kinds import KINDS, checked_kinds
from naivebayes.tokenizer import Tokenize

LARGEST_COUNT = 2**53  # up to here, floats hold whole numbers exactly


def load(
    path: FilePath, smoothing: Smoothing | None, tokenizer: Tokenize | None
) -> tuple[Settings, Counts]:
    data = read_json(path)
    try:
        data = newest(data)
        require(data["version"] == VERSION, f"there is no format version {data['version']!r}")
        if data["calibration"] is not None:
            check_number("calibration", data["calibration"], 0, strict=True)
        priors = data["priors"]  # weights are saved as [label, weight] pairs
        settings = Settings(
            data["event_model"],
            method_from_json(data["smoothing"], smoothing),
            tokenizer_from_json(data["tokenizer"], tokenizer),
            data["min_df"],
            data["max_terms"],
            dict(priors) if isinstance(priors, list) else priors,
            calibration=data["calibration"],
            reading=reading_from_json(data["reading"]),
            unprobed=data["tokenizer"].get("probe") is None,
        )
        classes = {
            plain_label(c["label"]): class_from_json(c, settings.needs) for c in data["classes"]
        }
        require(0 < len(sorted(classes)) == len(data["classes"]), "labels are missing or repeat")
        if settings.is_table:
            columns = columns_from_json(data["table"], list(classes.values()))
            settings = replace(settings, columns=columns, ddof=data["table"]["ddof"])
    except CodeNeeded as error:
        raise NaiveBayesError(f"{path} {error}") from None
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError) as error:
        # A file that was edited can go wrong in many ways. Make one kind of error of them.
        cause = f"it has no {error}" if isinstance(error, KeyError) else error
        raise NaiveBayesError(f"{path} is damaged: {cause}; train and save it again") from None
    counts = Counts().merge(classes)
    if smoothing is not None:
        check_parameters(path, data["smoothing"], settings, counts)
    return settings, counts


def read_json(path: FilePath) -> Json:
    """The file's content, if it is a whole model file, and not too new."""
    try:
        content = as_path(path).read_bytes()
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
    if not isinstance(data, dict) or data.get("format") not in (FORMAT, TABLE_FORMAT):
        raise NaiveBayesError(f"{path} is not a model; give a file written by `train` or `save`")
    if isinstance(data.get("version"), int) and data["version"] > VERSION:
        raise NaiveBayesError(
            f"{path} has the newer format version {data['version']}, and this release reads up "
            f"to {VERSION}; upgrade naivebayes"
        )
    return data


def reading_from_json(saved: Json) -> Reading:
    label, texts, header, separator, missing = reading = Reading(**saved)
    names = [name for name in (label, separator) if name is not None]
    fit = all(map(are_strings, [names, texts, missing or []]))
    require(fit and isinstance(header, bool), "the names of its text or label columns are no names")
    return reading


def columns_from_json(saved: Json, classes: list[ClassCounts]) -> Columns:
    columns = Columns(checked_kinds(saved["kinds"]), saved["ignore"], saved["columns"])
    require(are_strings(columns.ignore), "its ignored columns are no names")
    categories, counted = {}, {name for c in classes for name in [*c.values, *c.numbers]}
    require(counted <= columns.features.keys(), "it has counts of a column that it lacks")
    for name, kind in columns.features.items():
        check_choice("kind", kind, KINDS)
        for c in classes:
            n = sum(c.values.get(name, {}).values()) + c.numbers.get(name, Moments()).n
            require(kind == "text" or n <= c.documents, f"{name!r} has more values than rows")
            require(name not in (c.values if kind == "number" else c.numbers), "a kind is wrong")
        if kind == "category":
            terms = [term for c in classes for term in c.values.get(name, {})]
            categories[name] = columns.new_categories(name, terms)
    return replace(columns, categories=categories)


def class_from_json(saved: Json, needs: Needs) -> ClassCounts:
    fields = {"label", "documents", *needs.names(), *["fingerprints"] * (not needs.columns)}
    require(saved.keys() == fields, "its counts do not fit its settings")
    require(consistent(saved), f"the counts of class {saved['label']!r} do not agree")
    counts = ClassCounts(needs).include(
        saved["documents"],
        saved.get("occurrences", {}),
        saved.get("containing", {}),
        [Counter(document) for document in saved.get("kept", [])],
    )
    counts.fingerprints.update(saved.get("fingerprints", []))
    counts.values = saved.get("values", {})
    for name, figures in saved.get("numbers", {}).items():
        counts.numbers[name] = m = Moments(figures["n"], figures["mean"], figures["S"])
        require(
            is_count(m.n) and abs(m.mean) < 1e101 and 0 <= m.S < 1e300, f"{name!r} is no number"
        )
    return counts


def consistent(saved: Json) -> bool:
    """Could these counts have come from real documents?"""
    documents, kept = saved["documents"], saved.get("kept", [])
    occurrences, containing = saved.get("occurrences", {}), saved.get("containing", {})
    for tally in [occurrences, containing, *kept, *saved.get("values", {}).values()]:
        require(all(map(is_count, tally.values())), "a count is not a positive number")
    if not is_count(documents) or any(n > documents for n in containing.values()):
        return False
    if not are_strings(marks := saved.get("fingerprints", [])) or len(marks) > documents:
        return False
    if "kept" in saved:
        again: dict[str, float | Tally] = {
            "documents": len(kept),
            "occurrences": added(kept),
            "containing": added(dict.fromkeys(document, 1) for document in kept),
        }
        whole = all(isinstance(n, int) for document in kept for n in document.values())
        return whole and all(saved[name] == again[name] for name in again if name in saved)
    both = "occurrences" in saved and "containing" in saved
    return not both or bool(occurrences.keys() == containing.keys())


def are_strings(values: Any) -> bool:
    return isinstance(values, list) and all(isinstance(value, str) for value in values)


def is_count(value: Any) -> bool:
    return type(value) in (int, float) and 0 < value <= LARGEST_COUNT


def require(condition: bool, otherwise: str) -> None:
    if not condition:
        raise NaiveBayesError(otherwise)
