"""The calculation for one document, line by line. The lines add up to `log_scores`."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence, Set
from typing import Any

from naivebayes.counts import Label
from naivebayes.errors import check_whole
from naivebayes.events import EventModel
from naivebayes.events.estimates import estimates
from naivebayes.explain.explanation import Explanation, Line, pull
from naivebayes.explain.recorder import numbers_read
from naivebayes.priors import Priors, weights
from naivebayes.scores import Row, winner
from naivebayes.settings import Settings
from naivebayes.smoothing.method import Smoothing, describe

ABSENT_TERMS_SHOWN = 5  # those that pull hardest; the others share one line


def explain(
    event_model: EventModel,
    settings: Settings,
    sizes: Sequence[float],
    tokens: list[str],
    top: int | None,
    scale: float,
) -> Explanation:
    """`sizes` are the classes' numbers of documents, and `scale` is calibration's."""
    if top is not None:
        check_whole("top", top, 1)
    scores = event_model.log_scores(tokens)
    first = winner(scores) if max(scores) > -math.inf else 0
    second = max((c for c in range(len(scores)) if c != first), key=lambda c: scores[c])
    present = Counter(term for term in tokens if term in event_model.vocabulary)

    leading = (event_model.labels[first], event_model.labels[second])

    lines = []
    for term, occurrences in present.items():
        times = 1 if event_model.counts_once else occurrences
        row = [times * event_model.if_present(P) for P in estimates(term, event_model.classes)]
        lines.append(term_line(event_model, "present", term, times, row))
    lines += absent_lines(event_model, present.keys(), first, second, top)
    if top is not None:
        lines = shortened(event_model, lines, leading, top)
    if event_model.has_prior:
        lines.insert(0, prior_line(event_model, sizes, settings.priors))

    return Explanation(
        method=formulas(event_model, settings.smoothing),
        lines=lines,
        ignored=list(dict.fromkeys(t for t in tokens if t not in event_model.vocabulary)),
        log_scores=by_label(event_model, scores),
        leading=leading,
        _any_known=bool(present),
        _scale=scale,
    )


def shortened(
    event_model: EventModel, lines: list[Line], leading: tuple[Label, Label], top: int
) -> list[Line]:
    """The `top` terms of strongest pull, and one line for all the rest."""
    lines = sorted(lines, key=lambda line: (line.kind == "other absent", -abs(pull(line, leading))))
    shown = [line for line in lines[:top] if line.kind != "other absent"]
    if not (rest := lines[len(shown) :]):
        return shown
    other = Line(
        kind="other",
        count=sum(line.count if line.kind == "other absent" else 1 for line in rest),
        log_scores={c: math.fsum(line.log_scores[c] for line in rest) for c in event_model.labels},
        fallbacks=list(dict.fromkeys(f for line in rest for f in line.fallbacks)),
    )
    return [*shown, other]


def prior_line(event_model: EventModel, sizes: Sequence[float], priors: Priors) -> Line:
    name = "documents" if priors is None else "weight"
    sizes = sizes if priors is None else weights(priors, event_model.labels)
    return Line(
        kind="prior",
        log_scores=by_label(event_model, event_model.log_priors),
        probabilities=by_label(event_model, map(math.exp, event_model.log_priors)),
        numbers=by_label(event_model, [{name: n, "all": sum(sizes)} for n in sizes]),
    )


def term_line(event_model: EventModel, kind: str, term: str, times: int, row: Row) -> Line:
    return Line(
        kind=kind,
        term=term,
        count=times,
        log_scores=by_label(event_model, row),
        probabilities=by_label(event_model, estimates(term, event_model.classes)),
        numbers={label: numbers_read(m, term, counts) for label, m, counts in event_model.classes},
        fallbacks=fallbacks(event_model, {term}),
    )


def absent_lines(
    event_model: EventModel, present: Set[str], first: int, second: int, top: int | None
) -> list[Line]:
    """A line for each of the absent terms that pull hardest, and one for all the others."""
    if event_model.if_absent is None:
        return []
    rows = {
        term: [event_model.if_absent(P) for P in estimates(term, event_model.classes)]
        for term in sorted(event_model.vocabulary - present)
    }

    def strength(term: str) -> float:
        a, b = rows[term][first], rows[term][second]
        return 0.0 if a == b else abs(a - b)

    strongest = sorted(rows, key=strength, reverse=True)[: top or ABSENT_TERMS_SHOWN]
    lines = [term_line(event_model, "absent", term, 0, rows.pop(term)) for term in strongest]
    if rows:
        sums = by_label(event_model, map(math.fsum, zip(*rows.values(), strict=True)))
        reasons = fallbacks(event_model, rows.keys())
        lines.append(Line(kind="other absent", count=len(rows), log_scores=sums, fallbacks=reasons))
    return lines


def fallbacks(event_model: EventModel, terms: Set[str]) -> list[tuple[Label, str]]:
    """(label, reason) for each fallback that any of the terms needed."""
    return [
        (label, reason)
        for label, _, counts in event_model.classes
        for reason in sorted(counts.fallbacks)
        if not terms.isdisjoint(counts.fallbacks[reason])
    ]


def formulas(event_model: EventModel, smoothing: Smoothing) -> list[str]:
    """The event model and the method, in a line each."""
    method = describe(smoothing)
    formula = vars(type(smoothing)).get("formula")  # an inherited one may no longer be true
    return [
        f"{type(event_model).__name__}: {event_model.formula}",
        f"{method}: {formula}" if formula else method,
    ]


def by_label(event_model: EventModel, values: Iterable[Any]) -> dict[Label, Any]:
    return dict(zip(event_model.labels, values, strict=True))
