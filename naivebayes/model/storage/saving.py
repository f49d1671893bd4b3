"""Writing a model file."""

import json
import math
import numbers
from typing import Any

from naivebayes.checks.tokens import tokenize
from naivebayes.counts import ClassCounts, Counts, Label
from naivebayes.model.priors import Priors, weights
from naivebayes.model.settings import Settings
from naivebayes.smoothing import METHODS
from naivebayes.smoothing.method import Smoothing, parameters
from naivebayes.support.files import FilePath, atomic_writer
from naivebayes.support.fingerprint import digest
from naivebayes.support.python_file import file_of, function_name
from naivebayes.tokenizer import Tokenize, Tokenizer

FORMAT = "naivebayes-model"
VERSION = 6
PROBE = (  # two tokenizers that agree on this text count as the same. It must never change.
    "NOT good! It isn't the 3rd e-mail, or is it?\tRunning 2,500.75 km's <b>fast</b>er &amp; "
    "cheaper:\n@Ayşe #İSTANBUL'da IŞIK değil, çöğüş kitaplarımızdan 😍 :-) sooo café "
    'https://example.org/a_b me@example.org $9 50% "Internationalization" (never again).'
)

Json = dict[str, Any]


def as_json(settings: Settings, counts: Counts) -> Json:
    """Everything is sorted, so that the same model always gives the same bytes."""
    classes = [class_as_json(label, each) for label, each in sorted(counts.classes.items())]
    return settings_as_json(settings, sorted(counts.classes)) | {"classes": classes}


def settings_as_json(settings: Settings, labels: list[Label]) -> Json:
    return {
        "format": FORMAT,
        "version": VERSION,
        "event_model": settings.event_model,
        "smoothing": method_as_json(settings.smoothing),
        "tokenizer": tokenizer_as_json(settings.tokenizer, settings.unprobed),
        "min_df": plain(settings.min_df),
        "max_terms": plain(settings.max_terms),
        "priors": priors_as_json(settings.priors, labels),
        "calibration": settings.calibration,
        "reading": settings.reading._asdict(),
    }


def write_json(path: FilePath, data: Json) -> None:
    text = json.dumps(data, ensure_ascii=False, indent=1, allow_nan=False)
    with atomic_writer(path) as file:
        # UTF-8 cannot hold half of a surrogate pair, but a JSON escape can.
        file.write(text.encode("utf-8", "backslashreplace").decode("utf-8") + "\n")


def priors_as_json(priors: Priors, labels: list[Label]) -> object:
    """Weights go in [label, weight] pairs, since a key of JSON cannot be a number."""
    if priors is None or isinstance(priors, str):
        return priors
    return [[c, plain(w)] for c, w in zip(labels, weights(priors, labels), strict=True)]


def class_as_json(label: Label, counts: ClassCounts) -> Json:
    data = {"label": label, "documents": counts.documents}
    if counts.needs.occurrences:
        data["occurrences"] = dict(sorted(counts.occurrences.items()))
    if counts.needs.containing:
        data["containing"] = dict(sorted(counts.containing.items()))
    if counts.needs.kept:
        data["kept"] = [dict(items) for items in sorted(sorted(d.items()) for d in counts.kept)]
    return data | {"fingerprints": sorted(counts.fingerprints.elements())}


def method_as_json(method: Smoothing) -> Json:
    """Its name, and those of its parameters that are numbers, strings or None."""
    values = {name: plain(v) for name, v in parameters(method).items()}
    values = {name: v for name, v in values.items() if isinstance(v, str | int | float | None)}
    for name, built_in in METHODS.items():
        if type(method) is built_in:
            return {"name": name, "parameters": values}
    return {"custom": type(method).__name__, "parameters": values}


def tokenizer_as_json(tokenizer: Tokenize, unprobed: bool = False) -> Json:
    if type(tokenizer) is Tokenizer:
        return {
            "language": tokenizer.language,
            "stop_words": sorted(tokenizer.stop_words),
            "prefix_length": plain(tokenizer.prefix_length),
            "ngrams": plain(tokenizer.ngrams),
            "strip_html": tokenizer.strip_html,
        }
    data = {"custom": function_name(tokenizer), "probe": None if unprobed else probe(tokenizer)}
    # Every function of --tokenizer is named tokenize, so keep its file's name too.
    file = file_of(tokenizer, "tokenize")
    return data if file is None else data | {"file": file}


def probe(tokenizer: Tokenize) -> str | None:
    """The digest of its tokens for PROBE. None if it takes no text, or answers at random."""
    try:
        first, second = (sorted(tokenize(PROBE, tokenizer)) for _ in range(2))
    except Exception:  # a tokenizer that was written for a dict, say, may fail in any way
        return None
    return digest(json.dumps(first)) if first == second else None


def plain(value: Any) -> Any:
    """A number in one spelling, whether it came as 1, 1.0 or one of NumPy's."""
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        return value
    number = float(value)
    if not math.isfinite(number):
        return str(number)
    return int(number) if number.is_integer() else number
