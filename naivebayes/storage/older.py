"""Converting a model file of an older format version, one version at a time."""

from dataclasses import asdict
from typing import Any

from naivebayes.checks.names import holds_answers
from naivebayes.counts import added
from naivebayes.moments import Moments, pooled
from naivebayes.settings import Reading
from naivebayes.storage.saving import Json
from naivebayes.tables.kinds import kind_of
from naivebayes.tables.rows import plain_value

TABLE_FORMAT = "naivebayes-table"  # in version 4, tables had a format of their own


def newest(data: Json) -> Json:
    if data["format"] == TABLE_FORMAT and data["version"] == 4:
        data = table_as_a_model(data)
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


def table_as_a_model(data: Json) -> Json:
    """Such a file has, for each column and class, a [value, count] pair for each value."""
    classes = [
        {"label": c, "documents": n, "values": {}, "numbers": {}} for c, n in data["classes"]
    ]
    kinds = {}
    for name, tallies in data["columns"].items():
        term: dict[Any, str] = {value: str(value) for tally in tallies for value, _ in tally}
        kinds[name] = data["kinds"].get(name) or kind_of([plain_value(name, v) for v in term])
        for c, tally in zip(classes, tallies, strict=True):
            if None in term or any(type(n) is not int or n < 1 for _, n in tally):
                raise ValueError(f"{name!r} has a missing value, or a count that is no count")
            if tally and kinds[name] == "number":
                c["numbers"][name] = asdict(pooled(Moments(n, x) for x, n in tally))
            elif tally:
                c["values"][name] = added({term[value]: n} for value, n in tally)
    table = {"ddof": data["ddof"], "kinds": data["kinds"], "ignore": [], "columns": kinds}
    text: Json = {"min_df": 1, "max_terms": None, "calibration": None, "text_columns": []}
    return data | text | {"event_model": "table", "table": table, "classes": classes}
