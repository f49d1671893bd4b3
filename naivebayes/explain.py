"""The calculation for one document, line by line. The lines add up to `log_scores`.

No formula is written a second time here. To learn which numbers a method uses, we hand it a
Recorder in place of the counts, and see what it reads. So a student's method is explained too.
"""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set
from typing import Any, cast

from naivebayes.counts import TermCounts
from naivebayes.events.event_model import EventModel
from naivebayes.explanation import Explanation, Line
from naivebayes.scores import Row, add_rows, winner
from naivebayes.smoothing.method import describe

ABSENT_TERMS_SHOWN = 5  # those that pull hardest; the others share one line


def explain(scorer: EventModel, tokens: Sequence[str]) -> Explanation:
    scores = scorer.log_scores(tokens)
    first = winner(scores) if max(scores) > -math.inf else 0
    second = max((c for c in range(len(scores)) if c != first), key=lambda c: scores[c])
    present = Counter(term for term in scorer.events(tokens) if term in scorer.vocabulary)

    lines = [prior_line(scorer)] if any(scorer.log_priors()) else []
    for term, times in present.items():
        row = [times * x for x in scorer.evidence(scorer.estimates(term))]
        lines.append(term_line(scorer, "present", term, times, row))
    lines += absent_lines(scorer, scorer.absent_terms(present.keys()), first, second)

    return Explanation(
        method=formulas(scorer),
        lines=lines,
        ignored=list(dict.fromkeys(t for t in tokens if t not in scorer.vocabulary)),
        log_scores=by_label(scorer, scores),
        leading=(scorer.labels[first], scorer.labels[second]),
    )


def prior_line(scorer: EventModel) -> Line:
    shares = [{"documents": n, "all": sum(scorer.documents)} for n in scorer.documents]
    return Line(
        kind="prior",
        log_scores=by_label(scorer, scorer.log_priors()),
        probabilities=by_label(scorer, map(math.exp, scorer.log_priors())),
        numbers=by_label(scorer, shares),
    )


def term_line(scorer: EventModel, kind: str, term: str, times: int, row: Sequence[float]) -> Line:
    numbers = []
    for estimator, counts in scorer.estimators:
        recorder = Recorder(counts)
        estimator.probability(term, cast(TermCounts, recorder))
        numbers.append(recorder.numbers)
    return Line(
        kind=kind,
        term=term,
        count=times,
        log_scores=by_label(scorer, row),
        probabilities=by_label(scorer, scorer.estimates(term)),
        numbers=by_label(scorer, numbers),
        fallbacks=fallbacks(scorer, {term}),
    )


def absent_lines(scorer: EventModel, absent: Set[str], first: int, second: int) -> list[Line]:
    """A line for each of the absent terms that pull hardest, and one for all the others."""
    rows: dict[str, Row] = {
        term: tuple(math.log1p(-P) if P < 1 else -math.inf for P in scorer.estimates(term))
        for term in sorted(absent)
    }

    def strength(term: str) -> float:
        a, b = rows[term][first], rows[term][second]
        return 0.0 if a == b else abs(a - b)

    strongest = sorted(rows, key=strength, reverse=True)[:ABSENT_TERMS_SHOWN]
    lines = [term_line(scorer, "absent", term, 0, rows.pop(term)) for term in strongest]
    if rows:
        sums = by_label(scorer, add_rows(list(rows.values())))
        reasons = fallbacks(scorer, rows.keys())
        lines.append(Line(kind="other absent", count=len(rows), log_scores=sums, fallbacks=reasons))
    return lines


def fallbacks(scorer: EventModel, terms: Set[str]) -> list[tuple[Any, str]]:
    """(label, reason) for each fallback that any of the terms needed."""
    return [
        (label, reason)
        for label, counts in zip(scorer.labels, scorer.classes, strict=True)
        for reason in sorted(counts.fallbacks)
        if not terms.isdisjoint(counts.fallbacks[reason])
    ]


def formulas(scorer: EventModel) -> list[str]:
    """The event model and the method, in a line each."""
    method = describe(scorer.smoothing)
    formula = vars(type(scorer.smoothing)).get("formula")  # an inherited one may no longer be true
    return [
        f"{type(scorer).__name__}: {scorer.formula}",
        f"{method}: {formula}" if formula else method,
    ]


def by_label(scorer: EventModel, values: Iterable[Any]) -> dict[Any, Any]:
    return dict(zip(scorer.labels, values, strict=True))


class Recorder:
    """Stands in for a TermCounts, and writes down each symbol that a formula reads from it."""

    def __init__(self, counts: TermCounts) -> None:
        self.counts = counts
        self.numbers: dict[str, float] = {}  # symbol -> value

    def note(self, numbers: Mapping[str, float]) -> None:
        self.numbers.update(numbers)

    def noted(self, name: str, value: float) -> float:
        self.numbers[name] = value
        return value

    def r(self, term: str) -> float:
        return self.noted("r", self.counts.r(term))

    def r_D(self, term: str) -> float:
        return self.noted("r_D", self.counts.r_D(term))

    def N(self, r: float) -> float:
        return self.noted(f"N_{r:g}", self.counts.N(r))

    def __eq__(self, other: object) -> bool:  # so that a dict keyed by the counts finds us too
        return other is self or other is self.counts

    def __hash__(self) -> int:
        return hash(self.counts)

    def __getattr__(self, name: str) -> Any:  # Python calls this for every other name, such as T
        value = getattr(self.counts, name)
        return self.noted(name, value) if isinstance(value, int | float) else value
