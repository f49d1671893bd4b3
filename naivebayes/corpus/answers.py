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
    """The places of the columns that `classify --table` added.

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
    used = {label, *added, *read}
    others = ["" if c in used else name for c, name in enumerate(sheet.names_of_filled())]
    rivals = options.label_places(others) or like_the_labels(sheet, others, label)
    if rivals or predicted:
        truth = f", and column {titles(names, rivals)} may hold the true labels" * bool(rivals)
        raise NaiveBayesError(
            f"column {titles(names, [label])} holds the answers of `classify`{truth}. If you have "
            f"corrected the answers, give --label-column {shlex.quote(names[label].strip())}; "
            "otherwise give the --label-column that has the true labels"
        )
    report.labels_are_answers = True


def like_the_labels(sheet: Sheet, names: Cells, label: int) -> list[int]:
    """The named columns that could spell the classes in another way, as Y and N do yes and no."""

    def values(place: int) -> Cells:
        return [x for row in sheet.rows[:FIRST_ROWS] if (x := cell(row.cells, place).strip())]

    most = max(2, len(set(values(label))))
    columns = ((c, values(c)) for c, name in enumerate(names) if name)
    return [c for c, column in columns if repeats(column) and 2 <= len(set(column)) <= most]
