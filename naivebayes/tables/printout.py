"""What printing a table's model shows: the priors, and a small table for each column."""

import math
from collections.abc import Sequence

from naivebayes.counts import added
from naivebayes.events.estimates import estimates
from naivebayes.model.explain.calculation import prior_line
from naivebayes.model.explain.explanation import figure
from naivebayes.support.printing import printable, short, text_table
from naivebayes.tables.category import Category
from naivebayes.tables.event_model import Table
from naivebayes.tables.number import Number
from naivebayes.tables.table_settings import TableSettings

MOST_PRINTED = 20  # values of a column


def column_tables(table: Table, settings: TableSettings, weights: Sequence[float]) -> str:
    prior = prior_line(table.labels, table.log_priors, settings, weights)
    cells = [
        " of ".join(map(figure, prior.numbers[label].values())) + f": {P:#.4g}"
        for label, P in prior.probabilities.items()
    ]
    parts = [text_table([["class", *table.labels], ["(prior)", *cells]])]
    for name in settings.columns.features:
        if (column := table.columns.get(name)) is None:
            parts.append(f"{printable(name)} has no two different values, and adds nothing")
        else:
            parts.append(
                normals(name, column) if isinstance(column, Number) else shares(name, column)
            )
    return "\n\n".join(parts)


def shares(name: str, column: Category) -> str:
    """For each value and class: r of T, and the probability."""
    totals = added(c.counts.seen for c in column.classes)
    terms = sorted(column.vocabulary, key=lambda term: (-totals.get(term, 0), term))
    rows = [[name, *(c.label for c in column.classes)]]
    for term in sorted(terms[:MOST_PRINTED]):
        fractions = [f"{c.counts.r(term)} of {c.counts.T}" for c in column.classes]
        pairs = zip(fractions, estimates(term, column.classes), strict=True)
        rows.append([short(term), *(f"{fraction}: {P:#.4g}" for fraction, P in pairs)])
    more = len(terms) - MOST_PRINTED
    if more > 0:
        return f"{text_table(rows)}\n... and {more} rarer, so K = {len(terms)}"
    return text_table(rows)


def normals(name: str, column: Number) -> str:
    """A mean gets as many decimals as its sd needs for five digits."""
    each = column.normals.values()
    rows: list[list[object]] = [
        [name, *column.normals],
        ["values", *(normal.n for normal in each)],
        ["mean", *(f"{round(n.mean, 4 - math.floor(math.log10(n.sd))):.15g}" for n in each)],
        ["sd", *(figure(normal.sd) for normal in each)],
    ]
    notes = [f"Fallback in {c}: {n.fallback}." for c, n in column.normals.items() if n.fallback]
    return "\n".join([text_table(rows), *map(printable, notes)])
