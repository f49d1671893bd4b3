"""From named cells to texts and labels."""

import re

from naivebayes.checks.labels import clean_label, fold
from naivebayes.corpus.answers import answers, check_answers_are_meant
from naivebayes.corpus.header import undecided
from naivebayes.corpus.options import Options, check_has, given_column, named, titles
from naivebayes.corpus.report import Report
from naivebayes.corpus.rows import SHAPE, Cells, Nested, cell, repeats
from naivebayes.corpus.sheet import FIRST_ROWS, Record, Sheet
from naivebayes.errors import NaiveBayesError
from naivebayes.settings import Reading


def text_records(sheet: Sheet, options: Options, report: Report) -> list[Record]:
    """Cells too many are pieces of the text, if the other columns are the label and numbers."""
    names, width = sheet.names, len(sheet.names)
    top = [row.cells for row in sheet.rows[:FIRST_ROWS] if len(row.cells) <= width]
    values = [[cell(cells, c).strip()[:2000] for cells in top] for c in range(width)]
    texts, place = chosen_columns(sheet, values, options)
    report.decisions["text column"] = titles(names, texts)
    label_name = None if place is None else names[place].strip() or None
    chosen = [names[c].strip() for c in texts if options.texts]
    report.reading = Reading(label_name, chosen if all(chosen) else [])
    if place is not None:
        check_answers_are_meant(sheet, place, texts, options, report)
        report.decisions["label column"] = titles(names, [place])
    elif sheet.separator:  # no labels are wanted, but they still show where a spilt text ends
        place = next((c for c in options.label_places(names) if c not in texts), None)

    others = [values[c] for c in range(width) if c not in (texts[0], place)]
    may_spill = len(texts) == 1 and all(map(numbers_the_rows, others))
    whole = (row.cells for row in sheet.rows if len(row.cells) <= width)
    labels = {""} if place is None else {*map(clean_label, {cell(c, place) for c in whole})} - {""}
    records = []
    for row in sheet.rows:
        where, cells = sheet.where(row), row.cells
        if spilt := max(len(cells) - width, 0):
            start, end = texts[0], texts[0] + spilt + 1
            cells = [*cells[:start], sheet.separator.join(cells[start:end]), *cells[end:]]
            report.note("text that spilt into further columns was joined again", where)
        parts, label = [cell(cells, c) for c in texts], "" if place is None else cell(cells, place)
        if any(isinstance(part, Nested) for part in [*parts, label]):
            raise NaiveBayesError(f"{where} has a list or object as its text or label; {SHAPE}")
        text, label = " ".join(filter(None, parts)), clean_label(label)
        if spilt and not (may_spill and label in labels):
            raise NaiveBayesError(
                f"{where} seems to be cut at a {sheet.separator!r} that belongs inside a cell; "
                "put quotes around that cell, or give the right --separator"
            )
        fasttext = options.labelled and label.startswith("__label__")
        if fasttext and re.search(r"(^|\s)__label__", text):
            raise NaiveBayesError(f"{where} has several labels; keep one for each document")
        records.append(Record(where, text, label, cells))
    return records


def chosen_columns(
    sheet: Sheet, values: list[Cells], options: Options
) -> tuple[list[int], int | None]:
    """The places of the texts, and of the label: as given, by name, or else by rule 2."""
    names, usual, blanks = sheet.names, options.usual.text_columns, sheet.separator == " "
    given = options.texts or [2] * blanks
    if not given and named(names, [{*map(fold, usual)}]):
        check_has(given := usual, names)
    texts = [given_column(column, names) for column in given]
    labels = [given_column(c, names) for c in [options.label or blanks * 1] if c]
    if options.labelled and not labels:
        found = options.label_places(sheet.names_of_filled()) or options.label_places(names)
        labels = [c for c in found if c not in texts]
    texts = texts or [c for c in options.text_places(names) if c not in labels]

    sure = any(names) and bool(texts) and (bool(labels) or not options.labelled)
    left = [c for c in range(len(names)) if any(values[c]) and c not in texts + labels]
    if labels or not options.labelled:  # only the text is sought, and these columns hold none
        no_text = {*answers(names), *named(names, [options.usual_label()])}
        left = [c for c in left if c not in no_text]
    wanted = (not texts) + (options.labelled and not labels)
    if len(left) > wanted:
        left = [c for c in left if not numbers_the_rows(values[c])]
    left.sort(key=lambda c: len(set(values[c])))
    if options.labelled and not labels and len(left) == wanted and repeats(values[left[0]]):
        labels = [left.pop(0)]
    elif options.labelled and not labels:  # `check_answers_are_meant` then says what to give
        labels = answers(names)[:1]
    if not texts and len(left) == 1 and any(map(str.isalpha, "".join(values[left[0]]))):
        texts = left

    first = sheet.separator.join(names if any(names) else sheet.rows[0].cells)
    if len(labels) != options.labelled or not texts or (len(texts) > 1 and not given):
        role = "label" if len(labels) != options.labelled else "text"
        raise undecided(f"cannot tell which column is the {role}", first, options)
    if labels and labels[0] in texts:
        raise NaiveBayesError("--text-column and --label-column are the same; give two columns")
    if (
        options.header
        and sheet.separator not in ("", " ")
        and not sure
        and stands_out(values, texts, labels)
    ):
        problem = f"{sheet.where(sheet.rows[0])} may be a header, a title or a document"
        raise undecided(problem, first, options)
    return texts, labels[0] if labels else None


def stands_out(values: list[Cells], texts: list[int], labels: list[int]) -> bool:
    """Whether the first row has a label of its own, or a word above the numbers of the rows."""
    own_label = any(values[c][0] not in values[c][1:] and repeats(values[c]) for c in labels)
    others = [v for c, v in enumerate(values) if c not in texts + labels and numbers_the_rows(v)]
    return own_label or any(not each[0].isdecimal() for each in others)


def numbers_the_rows(values: Cells) -> bool:
    """Whole numbers, all different. The first value may be the column's name."""
    return all(map(str.isdecimal, values[1:] or values)) and 0 < len(set(values)) == len(values)
