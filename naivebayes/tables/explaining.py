"""The lines that `explain` shows for a row: one for each value that counts."""

import math
from collections import Counter
from dataclasses import replace

from naivebayes.model.explain.calculation import Evidence, method_formula, term_line
from naivebayes.model.explain.explanation import Line
from naivebayes.smoothing.method import Smoothing
from naivebayes.tables.category import Category
from naivebayes.tables.columns import Token
from naivebayes.tables.event_model import Table
from naivebayes.tables.rows import Value


def values_evidence(table: Table, smoothing: Smoothing, tokens: list[Token]) -> Evidence:
    known = Counter(token for token in tokens if table.knows(*token))
    columns = [table.columns[name] for name, _ in known]
    method = list(dict.fromkeys(column.formula for column in columns if column.formula))
    if any(isinstance(column, Category) for column in columns):
        method.insert(0, method_formula(smoothing))
    return Evidence(
        scores=dict(zip(table.labels, table.log_scores(tokens), strict=True)),
        log_priors=table.log_priors,
        method=method,
        lines=[value_line(table, name, value, times) for (name, value), times in known.items()],
        ignored=[f"{name}={value}" for name, value in tokens if (name, value) not in known],
    )


def value_line(table: Table, name: str, value: Value, times: int) -> Line:
    """The line is named by its column too, as in sky=rain."""
    column = table.columns[name]
    row = [times * x for x in column.log_scores(value)]
    if isinstance(column, Category):
        line = term_line(column.classes, "present", value, times, row)
        return replace(line, term=f"{name}={value}")
    adds = dict(zip(table.labels, row, strict=True))
    normals = column.normals.items()
    return Line(
        kind="present",
        term=f"{name}={value}",
        count=1,
        log_scores=adds,
        probabilities={label: math.exp(x) for label, x in adds.items()},
        numbers={c: {"mean": n.mean, "sd": n.sd, "z": (value - n.mean) / n.sd} for c, n in normals},
        fallbacks=[(label, normal.fallback) for label, normal in normals if normal.fallback],
    )
