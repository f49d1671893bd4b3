"""A bar for each term: to the right if it pulls towards the label, and to the left if against."""

import math
from collections.abc import Sequence

from naivebayes.counts import Label
from naivebayes.support.printing import short
from naivebayes.support.svg import Svg, picture, text

WIDTH, ROW, TOP = 440, 22, 34
NAMES, ZERO, HALF = 150, 294, 126  # where the names end; the middle of the scale, and its reach
FOR, AGAINST = "#0072b2", "#d55e00"


def bars(pulls: Sequence[tuple[str, float]], first: Label, second: Label) -> Svg:
    """The last of the (name, pull) pairs is the total. An infinite pull runs off the scale."""
    reach = reach_for(max((abs(pull) for _, pull in pulls if math.isfinite(pull)), default=0))
    unit = HALF / reach
    bottom = TOP + ROW * len(pulls)
    parts = [
        text(10, 20, f"← {short(second, 20)}", f'fill="{AGAINST}" font-weight="bold"'),
        text(
            WIDTH - 10,
            20,
            f"{short(first, 20)} →",
            f'fill="{FOR}" font-weight="bold" text-anchor="end"',
        ),
    ]
    for tick in -reach, -reach / 2, 0, reach / 2, reach:
        x = ZERO + tick * unit
        colour = "#dddddd" if tick else "gray"
        parts.append(f'<path d="M{x:.1f} {TOP}V{bottom + 4}" stroke="{colour}"/>')
        parts.append(text(x, bottom + 18, f"{tick:g}", 'text-anchor="middle"'))
    for row, (name, pull) in enumerate(pulls):
        y = TOP + ROW * row
        parts += [text(NAMES, y + 15, short(name, 20), 'text-anchor="end"'), *bar(pull, unit, y)]
    parts.append(f'<path d="M10 {bottom - ROW}H{WIDTH - 10}" stroke="gray"/>')
    parts.append(text(ZERO, bottom + 36, "pull: ln of the ratio", 'text-anchor="middle"'))
    title = f"Each term's pull towards {first}, away from {second}"
    return picture(WIDTH, bottom + 44, title, parts)


def reach_for(longest: float) -> float:
    """The end of the scale. It seldom changes, so that two pictures can be compared.

    >>> reach_for(0), reach_for(2.3), reach_for(9), reach_for(11), reach_for(300)
    (4, 4, 10, 40, 400)
    """
    return next((n * 10**p for p in range(308) for n in (4, 10) if longest <= n * 10**p), longest)


def bar(pull: float, unit: float, y: float) -> list[str]:
    """The bar, and its number on the other side of zero. Infinity ends in an arrow."""
    side, colour = (-1, AGAINST) if pull < 0 else (1, FOR)
    end = ZERO + side * min(abs(pull) * unit, HALF)
    figure = f"{pull:+.2f}" if abs(pull) < 1e6 else f"{pull:+.3g}".replace("inf", "∞")
    parts = [
        f'<rect x="{min(ZERO, end):.1f}" y="{y + 3}" width="{abs(end - ZERO):.1f}" '
        f'height="{ROW - 6}" fill="{colour}"/>',
        text(ZERO - 5 * side, y + 15, figure, f'text-anchor="{"start" if side < 0 else "end"}"'),
    ]
    if math.isinf(pull):
        parts.append(f'<path d="M{end} {y}l{14 * side} 11l{-14 * side} 11z" fill="{colour}"/>')
    return parts
