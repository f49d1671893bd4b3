"""A model file holds no code. Is the method or tokenizer that `load` was given the saved one?"""

from contextlib import suppress
from copy import copy
from typing import Any

from naivebayes.checks.pairs import check_classes, check_has_terms
from naivebayes.counts import Counts
from naivebayes.errors import NaiveBayesError, check_choice, warn
from naivebayes.events import EVENT_MODELS
from naivebayes.model.settings import Settings
from naivebayes.model.storage.saving import Json, method_as_json, tokenizer_as_json
from naivebayes.smoothing import METHODS
from naivebayes.smoothing.method import Smoothing, arguments
from naivebayes.support.files import FilePath
from naivebayes.tokenizer import Tokenize, Tokenizer


class CodeNeeded(NaiveBayesError):
    """The file is sound, but was made with code of the caller's, which must be passed again."""


def method_from_json(saved: Json, given: Smoothing | None) -> Any:
    if given is None and "custom" not in saved:
        check_choice("smoothing method", saved["name"], METHODS)
        return METHODS[saved["name"]](**saved["parameters"])
    remedy = method_remedy(saved)  # this fails if the file is damaged
    if given is None or any(
        method_as_json(given).get(k) != saved.get(k) for k in ("name", "custom")
    ):
        raise CodeNeeded(remedy)
    return given


def method_remedy(saved: Json) -> str:
    name = saved["custom"] if "custom" in saved else METHODS[saved["name"]].__name__
    call = f"{name}({', '.join(f'{k}={v!r}' for k, v in saved['parameters'].items())})"
    return (
        f"was trained with the method {call}; pass that: load(path, smoothing={call}), "
        "or --method EVENT-MODEL/FILE.py on the command line"
    )


def check_parameters(path: FilePath, saved: Json, settings: Settings, counts: Counts) -> None:
    """A constructor's argument must match. So must another attribute, unless use changes it."""
    given = method_as_json(settings.smoothing)["parameters"]
    recorded = saved["parameters"]
    differing = {name for name in given if name not in recorded or given[name] != recorded[name]}
    if differing and "custom" in saved:
        used = parameters_after_use(settings, counts)
        changed = {name for name in differing if used.get(name) != given[name]}
        state = changed - set(arguments(settings.smoothing))
        differing -= state | {name for name in changed if used.get(name) == recorded.get(name)}
    if differing & recorded.keys():
        raise NaiveBayesError(f"{path} {method_remedy(saved)}")
    if differing:
        message = f"{path} does not record the method's {', '.join(sorted(differing))}"
        remedy = "check that you passed the value that it was trained with, and save it again"
        warn(f"{message}; {remedy}")


def parameters_after_use(settings: Settings, counts: Counts) -> Json:
    """Those of a copy of the method. Use may raise a count of calls, or fill in a default."""
    used = copy(settings.smoothing)
    with suppress(NaiveBayesError):  # the model's first answer will raise it again
        settings.check_is_for_text("trying a method")
        check_classes(counts)
        check_has_terms(counts)
        event_model = EVENT_MODELS[settings.event_model](counts, used, [0] * len(counts.classes))
        event_model.log_scores(sorted(counts.vocabulary))
    return dict(method_as_json(used)["parameters"])


def tokenizer_from_json(saved: Json, given: Tokenize | None) -> Tokenize:
    if given is None and "custom" not in saved:
        return Tokenizer(
            saved["language"],
            saved["stop_words"],
            saved["prefix_length"],
            saved["ngrams"],
            saved["strip_html"],
        )
    if given is not None and is_the_same(given, saved):
        return given
    if "custom" not in saved:
        built_in = tokenizer_from_json(saved, None)
        raise CodeNeeded(f"was trained with the built-in {built_in}; give no other tokenizer")
    name = saved["custom"]
    file = saved.get("file") or "FILE.py"
    other = "" if given is None else ", which differs from this one or has been edited since"
    raise CodeNeeded(
        f"was trained with a tokenizer of your own ({name}){other}; pass the same one to "
        f"load, after tokenizer=, or give --tokenizer {file} on the command line"
    )


def is_the_same(given: Tokenize, saved: Json) -> bool:
    """By its file's name, and by its tokens for the probe text. With no probe, by its own name."""
    now = tokenizer_as_json(given)
    if "custom" not in saved:
        return now == saved
    if "file" in now and "file" in saved and now["file"] != saved["file"]:
        return False
    if saved.get("probe") is not None:
        return bool(now.get("probe") == saved["probe"])
    return saved["custom"] in ("<lambda>", now.get("custom"))
