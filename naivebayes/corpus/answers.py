"""The columns that `classify --table` added. They hold a model's answers, and not the truth."""

import re
import shlex
from collections.abc import Sequence

from naivebayes.checks.labels import fold
from naivebayes.corpus.options import Options, titles
from naivebayes.corpus.report import Report
from naivebayes.corpus.rows import Cells, cell, repeats
from naivebayes.corpus.sheet import FIRST_ROWS, Sheet
from naivebayes.errors import NaiveBayesError


def answers(names: Cells) -> list[int]:
    """The places of those columns.

    >>> answers(["probability", "way", "predicted_label", "probability", "P(bus)"])
    [2, 3, 4]
    """
    plain = [re.sub("^(predicted_)+", "", name.strip().lower()) for name in names]
    first = [c for c in range(len(names)) if plain[c : c + 2] == ["label", "probability"]]
    later = range(first[0], len(names)) if first else ()
    return [c for c in later if re.fullmatch(r"label|probability|p\(.*\)", plain[c])]


def check_answers_are_meant(
    sheet: Sheet, label: int, read: Sequence[int], options: Options, report: Report
) -> None:
    """Answers, once corrected, may be the labels; but not if another column may hold the truth.

    `label` is the place of the labels, and `read` are the places of the columns that have a use.
    """
    names, added = sheet.names, answers(sheet.names)
    predicted = fold(names[label]).endswith("predicted label")
    if options.label or not (label in added or predicted):
        return
    used = [label, *added, *read]
    others = ["" if c in used else name for c, name in enumerate(sheet.names_of_filled())]
    rivals = options.label_places(others) or [
        c for c, name in enumerate(others) if name and could_be(sheet, c, label)
    ]
    if rivals or predicted:
        truth = f", and column {titles(names, rivals)} may hold the true labels" * bool(rivals)
        raise NaiveBayesError(
            f"column {titles(names, [label])} holds the answers of `classify`{truth}. If you have "
            f"corrected the answers, give --label-column {shlex.quote(names[label].strip())}; "
            "otherwise give the --label-column that has the true labels"
        )
    report.labels_are_answers = True


def could_be(sheet: Sheet, place: int, label: int) -> bool:
    """Whether a column could be the classes in another spelling, as Y and N are for yes and no."""
    rows = sheet.rows[:FIRST_ROWS]
    values, labels = ([x for r in rows if (x := cell(r.cells, c).strip())] for c in (place, label))
    return repeats(values) and 2 <= len(set(values)) <= max(2, len(set(labels)))
