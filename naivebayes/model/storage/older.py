"""Converting a model file of an older format version, one version at a time."""

from naivebayes.checks.names import holds_answers
from naivebayes.model.settings import Reading
from naivebayes.model.storage.saving import Json

TABLE_FORMAT = "naivebayes-table"  # in version 4, tables had a format of their own


def newest(data: Json) -> Json:
    if data["version"] == 1:  # it had no priors, no calibration and no word pairs
        data = upgraded(data, {"priors": None, "calibration": None}, {"ngrams": 1})
    if data["version"] == 2:  # its tokenizer could not strip HTML
        data = upgraded(data, {}, {"strip_html": False})
    if data["version"] == 3:  # it had no text columns, no fingerprints and no probe
        older = [{"fingerprints": []} | c for c in data["classes"]]
        data = upgraded(data, {"text_columns": [], "classes": older}, {})
    if data["version"] == 4:  # of how its file was read, it knew only the text columns
        reading = Reading(text_columns=data["text_columns"])
        data = upgraded(data, {"reading": reading._asdict()}, {})
    if data["version"] == 5:  # its fingerprints are the first halves of today's, and still work
        label = data["reading"]["label_column"]
        if isinstance(label, str) and holds_answers(label):
            label = None
        data = upgraded(data, {"reading": data["reading"] | {"label_column": label}}, {})
    return data


def upgraded(data: Json, new_fields: Json, new_in_tokenizer: Json) -> Json:
    """The same model in the next format version."""
    tokenizer = data["tokenizer"] | ({} if "custom" in data["tokenizer"] else new_in_tokenizer)
    return data | new_fields | {"version": data["version"] + 1, "tokenizer": tokenizer}
