"""The calculation for one document, line by line. The lines add up to `log_scores`."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence, Set
from typing import Any, NamedTuple

from naivebayes.counts import Label
from naivebayes.errors import check_whole
from naivebayes.events import EventModel
from naivebayes.events.estimates import SmoothedClass, estimates
from naivebayes.model.explain.explanation import Explanation, Line, pull
from naivebayes.model.explain.recorder import numbers_read
from naivebayes.model.settings import Settings
from naivebayes.scores import Row, best_label
from naivebayes.smoothing.method import Smoothing, describe

ABSENT_TERMS_SHOWN = 5  # those that pull hardest; the others share one line


class Evidence(NamedTuple):
    """What one document gives a model to go by."""

    scores: dict[Label, float]
    log_priors: Row | None  # None if the event model has no prior
    method: list[str]  # the formulas that were used
    lines: list[Line]  # what each term adds
    ignored: list[str]  # the terms that add nothing


def terms_evidence(
    event_model: EventModel, smoothing: Smoothing, tokens: list[str], top: int | None
) -> Evidence:
    check_top(top)
    scores = dict(zip(event_model.labels, event_model.log_scores(tokens), strict=True))
    present = Counter(term for term in tokens if term in event_model.vocabulary)
    lines = [present_line(event_model, term, n) for term, n in present.items()]
    lines += absent_lines(event_model, present.keys(), leading_two(scores), top)
    return Evidence(
        scores=scores,
        log_priors=event_model.log_priors if event_model.has_prior else None,
        method=[f"{type(event_model).__name__}: {event_model.formula}", method_formula(smoothing)],
        lines=lines,
        ignored=[term for term in tokens if term not in present],
    )


def explain(
    evidence: Evidence, settings: Settings, weights: Sequence[float], top: int | None, scale: float
) -> Explanation:
    """The priors are in proportion to the `weights`, and `scale` is calibration's."""
    check_top(top)
    scores = evidence.scores
    leading = leading_two(scores)
    lines = shortened(evidence.lines, leading, top)
    if evidence.log_priors is not None:
        lines = [prior_line(list(scores), evidence.log_priors, settings, weights), *lines]
    ignored = list(dict.fromkeys(evidence.ignored))
    any_known = any(line.kind == "present" for line in evidence.lines)
    return Explanation(
        evidence.method, lines, ignored, scores, leading, any_known, scale, settings.unit
    )


def check_top(top: int | None) -> None:
    if top is not None:
        check_whole("top", top, 1)


def present_line(event_model: EventModel, term: str, occurrences: int) -> Line:
    times = 1 if event_model.counts_once else occurrences
    row = [times * event_model.if_present(P) for P in estimates(term, event_model.classes)]
    return term_line(event_model.classes, "present", term, times, row)


def leading_two(scores: dict[Label, float]) -> tuple[Label, Label]:
    """The best class, and the next."""
    first = best_label(scores) if max(scores.values()) > -math.inf else min(scores)
    second = max((label for label in scores if label != first), key=lambda label: scores[label])
    return first, second


def shortened(lines: list[Line], leading: tuple[Label, Label], top: int | None) -> list[Line]:
    """The `top` terms of strongest pull, and one line for all the rest."""
    if top is None:
        return lines
    lines = sorted(lines, key=lambda line: (line.kind == "other absent", -abs(pull(line, leading))))
    shown = [line for line in lines[:top] if line.kind != "other absent"]
    if not (rest := lines[len(shown) :]):
        return shown
    other = Line(
        kind="other",
        count=sum(line.count if line.kind == "other absent" else 1 for line in rest),
        log_scores={c: math.fsum(line.log_scores[c] for line in rest) for c in rest[0].log_scores},
        fallbacks=list(dict.fromkeys(f for line in rest for f in line.fallbacks)),
    )
    return [*shown, other]


def prior_line(
    labels: Sequence[Label], log_priors: Row, settings: Settings, sizes: Sequence[float]
) -> Line:
    """`sizes` are the classes' numbers of documents, or the weights that the user gave."""
    unit = f"{settings.unit}s" if settings.priors is None else "weight"
    adds = dict(zip(labels, log_priors, strict=True))
    return Line(
        kind="prior",
        log_scores=adds,
        probabilities={label: math.exp(x) for label, x in adds.items()},
        numbers={c: {unit: n, "all": sum(sizes)} for c, n in zip(labels, sizes, strict=True)},
    )


def term_line(classes: Sequence[SmoothedClass], kind: str, term: str, times: int, row: Row) -> Line:
    return Line(
        kind=kind,
        term=term,
        count=times,
        log_scores=by_label(classes, row),
        probabilities=by_label(classes, estimates(term, classes)),
        numbers={c.label: numbers_read(c.method, term, c.counts) for c in classes},
        fallbacks=fallbacks(classes, {term}),
    )


def absent_lines(
    event_model: EventModel, present: Set[str], leading: tuple[Label, Label], top: int | None
) -> list[Line]:
    """A line for each of the absent terms that pull hardest, and one for all the others."""
    if event_model.if_absent is None:
        return []
    classes = event_model.classes
    first, second = map(event_model.labels.index, leading)
    rows = {
        term: [event_model.if_absent(P) for P in estimates(term, classes)]
        for term in sorted(event_model.vocabulary - present)
    }

    def strength(term: str) -> float:
        a, b = rows[term][first], rows[term][second]
        return 0.0 if a == b else abs(a - b)

    strongest = sorted(rows, key=strength, reverse=True)[: top or ABSENT_TERMS_SHOWN]
    lines = [term_line(classes, "absent", term, 0, rows.pop(term)) for term in strongest]
    if rows:
        sums = by_label(classes, map(math.fsum, zip(*rows.values(), strict=True)))
        reasons = fallbacks(classes, rows.keys())
        lines.append(Line(kind="other absent", count=len(rows), log_scores=sums, fallbacks=reasons))
    return lines


def fallbacks(classes: Sequence[SmoothedClass], terms: Set[str]) -> list[tuple[Label, str]]:
    """(label, reason) for each fallback that any of the terms needed."""
    return [
        (c.label, reason)
        for c in classes
        for reason in sorted(c.counts.fallbacks)
        if not terms.isdisjoint(c.counts.fallbacks[reason])
    ]


def method_formula(smoothing: Smoothing) -> str:
    method = describe(smoothing)
    formula = vars(type(smoothing)).get("formula")  # an inherited one may no longer be true
    return f"{method}: {formula}" if formula else method


def by_label(classes: Sequence[SmoothedClass], values: Iterable[Any]) -> dict[Label, Any]:
    return {c.label: value for c, value in zip(classes, values, strict=True)}
