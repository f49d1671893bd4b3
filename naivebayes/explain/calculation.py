"""The calculation for one document, line by line. The lines add up to `log_scores`."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence, Set
from typing import Any

from naivebayes.counts import Label
from naivebayes.errors import check_whole
from naivebayes.events import EventModel
from naivebayes.events.bernoulli import Bernoulli
from naivebayes.events.complement import Complement, minus_ln
from naivebayes.events.estimates import estimates
from naivebayes.explain.explanation import Explanation, Line, pull
from naivebayes.explain.recorder import numbers_read
from naivebayes.priors import Priors, weights
from naivebayes.scores import Row, ln, winner
from naivebayes.smoothing.method import Smoothing, describe
from naivebayes.support.settings import Settings

ABSENT_TERMS_SHOWN = 5  # those that pull hardest; the others share one line


def explain(
    scorer: EventModel,
    settings: Settings,
    sizes: Sequence[float],
    tokens: list[str],
    top: int | None,
    scale: float,
) -> Explanation:
    """`sizes` are the classes' numbers of documents, and `scale` is calibration's."""
    if top is not None:
        check_whole("top", top, 1)
    scores = scorer.log_scores(tokens)
    first = winner(scores) if max(scores) > -math.inf else 0
    second = max((c for c in range(len(scores)) if c != first), key=lambda c: scores[c])
    present = Counter(term for term in tokens if term in scorer.vocabulary)

    leading = (scorer.labels[first], scorer.labels[second])

    lines = []
    for term, occurrences in present.items():
        times = 1 if scorer.counts_once else occurrences
        row = [times * evidence(scorer, P) for P in estimates(term, scorer.classes)]
        lines.append(term_line(scorer, "present", term, times, row))
    if isinstance(scorer, Bernoulli):
        lines += absent_lines(scorer, scorer.vocabulary - present.keys(), first, second, top)
    if top is not None:
        lines = shortened(scorer, lines, leading, top)
    if not isinstance(scorer, Complement):
        lines.insert(0, prior_line(scorer, sizes, settings.priors))

    return Explanation(
        method=formulas(scorer, settings.smoothing),
        lines=lines,
        ignored=list(dict.fromkeys(t for t in tokens if t not in scorer.vocabulary)),
        log_scores=by_label(scorer, scores),
        leading=leading,
        _any_known=bool(present),
        _scale=scale,
    )


def shortened(
    scorer: EventModel, lines: list[Line], leading: tuple[Label, Label], top: int
) -> list[Line]:
    """The `top` terms of strongest pull, and one line for all the rest."""
    lines = sorted(lines, key=lambda line: (line.kind == "other absent", -abs(pull(line, leading))))
    shown = [line for line in lines[:top] if line.kind != "other absent"]
    if not (rest := lines[len(shown) :]):
        return shown
    other = Line(
        kind="other",
        count=sum(line.count if line.kind == "other absent" else 1 for line in rest),
        log_scores={c: math.fsum(line.log_scores[c] for line in rest) for c in scorer.labels},
        fallbacks=list(dict.fromkeys(f for line in rest for f in line.fallbacks)),
    )
    return [*shown, other]


def evidence(scorer: EventModel, P: float) -> float:
    """What a term that is present adds to a class's score."""
    return minus_ln(P) if isinstance(scorer, Complement) else ln(P)


def prior_line(scorer: EventModel, sizes: Sequence[float], priors: Priors) -> Line:
    name = "documents" if priors is None else "weight"
    sizes = sizes if priors is None else weights(priors, scorer.labels)
    return Line(
        kind="prior",
        log_scores=by_label(scorer, scorer.log_priors),
        probabilities=by_label(scorer, map(math.exp, scorer.log_priors)),
        numbers=by_label(scorer, [{name: n, "all": sum(sizes)} for n in sizes]),
    )


def term_line(scorer: EventModel, kind: str, term: str, times: int, row: Row) -> Line:
    return Line(
        kind=kind,
        term=term,
        count=times,
        log_scores=by_label(scorer, row),
        probabilities=by_label(scorer, estimates(term, scorer.classes)),
        numbers={label: numbers_read(m, term, counts) for label, m, counts in scorer.classes},
        fallbacks=fallbacks(scorer, {term}),
    )


def absent_lines(
    scorer: Bernoulli, absent: Set[str], first: int, second: int, top: int | None
) -> list[Line]:
    """A line for each of the absent terms that pull hardest, and one for all the others."""
    rows = {
        term: [math.log1p(-P) if P < 1 else -math.inf for P in estimates(term, scorer.classes)]
        for term in sorted(absent)
    }

    def strength(term: str) -> float:
        a, b = rows[term][first], rows[term][second]
        return 0.0 if a == b else abs(a - b)

    strongest = sorted(rows, key=strength, reverse=True)[: top or ABSENT_TERMS_SHOWN]
    lines = [term_line(scorer, "absent", term, 0, rows.pop(term)) for term in strongest]
    if rows:
        sums = by_label(scorer, map(math.fsum, zip(*rows.values(), strict=True)))
        reasons = fallbacks(scorer, rows.keys())
        lines.append(Line(kind="other absent", count=len(rows), log_scores=sums, fallbacks=reasons))
    return lines


def fallbacks(scorer: EventModel, terms: Set[str]) -> list[tuple[Label, str]]:
    """(label, reason) for each fallback that any of the terms needed."""
    return [
        (label, reason)
        for label, _, counts in scorer.classes
        for reason in sorted(counts.fallbacks)
        if not terms.isdisjoint(counts.fallbacks[reason])
    ]


def formulas(scorer: EventModel, smoothing: Smoothing) -> list[str]:
    """The event model and the method, in a line each."""
    method = describe(smoothing)
    formula = vars(type(smoothing)).get("formula")  # an inherited one may no longer be true
    return [
        f"{type(scorer).__name__}: {scorer.formula}",
        f"{method}: {formula}" if formula else method,
    ]


def by_label(scorer: EventModel, values: Iterable[Any]) -> dict[Label, Any]:
    return dict(zip(scorer.labels, values, strict=True))
