"""From named cells to rows of features, for TableNaiveBayes."""

from collections import Counter
from collections.abc import Sequence

from naivebayes.checks.kinds import IGNORED
from naivebayes.checks.labels import as_number, clean_label, fold
from naivebayes.checks.rows import Features, plain_row
from naivebayes.columns import Columns
from naivebayes.corpus.answers import answers, check_answers_are_meant
from naivebayes.corpus.header import undecided
from naivebayes.corpus.labels import class_names
from naivebayes.corpus.numbers import with_numbers
from naivebayes.corpus.options import Options, check_has, given_column, titles
from naivebayes.corpus.report import Report
from naivebayes.corpus.rows import Cells, Row, cell
from naivebayes.corpus.sheet import Record, Sheet
from naivebayes.errors import NaiveBayesError, check_choice
from naivebayes.settings import Reading

MISSING = ["NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "<NA>", "?"]  # and an empty cell


def feature_records(
    sheet: Sheet, known: Columns, options: Options, report: Report
) -> tuple[Cells, list[Record]]:
    """The names and the rows. `known` are a model's columns, or else only what the user said."""
    names, label = names_and_label(sheet, known, options)
    marks = {"", *map(clean_label, MISSING if options.missing is None else options.missing)}
    labels = [""] * len(sheet.rows)
    if label is not None:
        in_use = {*map(fold, [*known.kinds, *known.ignore] if known.kinds else names)}
        read = [c for c, name in enumerate(names) if fold(name) in in_use]
        check_answers_are_meant(sheet, label, read, options, report)
        report.decisions["label column"] = titles(sheet.names, [label])
        separator = sheet.separator or None
        report.reading = Reading(names[label], (), any(sheet.names), separator, options.missing)
        sheet, labels = labelled_rows(sheet, label, marks, options, report)
    if known.kinds:
        check_has([*known.features()], names)
        places = {name: given_column(name, names) for name in known.features()}
    else:
        absent = [n for n in known.ignore if not options.labelled and n not in names]
        ignore = [names[given_column(n, names)] for n in known.ignore if n not in absent]
        named = {names[given_column(n, names)]: kind for n, kind in known.named.items()}
        ignore += [names[c] for c in answers(names) if c != label and names[c] not in named]
        known = Columns(named, list(dict.fromkeys(ignore)))
        used = [c for c, name in enumerate(names) if c != label and name not in ignore]
        used = [c for c in used if sheet.names[c] or any(cells_in(sheet, c, marks))]
        used = [c for c in used if names[c] or options.labelled]
        if twice := [name for name, n in Counter(names[c] for c in used).items() if n > 1]:
            raise NaiveBayesError(f"several columns are named {twice[0]!r}; give each its own name")
        places = {names[c]: c for c in used}
    cells = {name: cells_in(sheet, place, marks) for name, place in places.items()}
    as_words = [name for name in cells if known.named.get(name, "number") != "number"]
    as_words += [name for name, kind in known.kinds.items() if kind in ("category", "text")]
    columns = with_numbers(cells, as_words, sheet.separator or ",")
    rows = [{name: columns[name][i] for name in columns} for i in range(len(sheet.rows))]
    where = [sheet.where(row) for row in sheet.rows]

    if options.labelled and rows and not known.kinds:  # rules 5 to 7; else they are a model's job
        kinds = known.after([plain_row(row, ()) for row in rows], where).kinds
        known = Columns(known.named, [*known.ignore, *(n for n in kinds if kinds[n] == IGNORED)])
        columns = {n: cells[n] if kinds[n] == "category" else columns[n] for n in columns}
        columns = {name: column for name, column in columns.items() if name not in known.ignore}
        if not columns or "" in columns:
            raise NaiveBayesError("give the table some features, and each of its columns a name")
        rows = [{name: columns[name][i] for name in columns} for i in range(len(rows))]
    report.told = known
    parts = zip(where, rows, labels, sheet.rows, strict=True)
    return names, [Record(line, values, c, row.cells) for line, values, c, row in parts]


def cells_in(sheet: Sheet, place: int, marks: set[str]) -> list[str | None]:
    """One column, with None for a missing value. The mark -999 stands for -999.0 too."""
    cells = [cell(row.cells, place) for row in sheet.rows]
    cleaned = {each: clean_label(each) for each in set(cells)}
    if numbers := {x for x in map(as_number, marks) if not isinstance(x, str)}:
        marks = marks | {each for each in cleaned.values() if as_number(each) in numbers}
    return [None if cleaned[each] in marks else cleaned[each] for each in cells]


def labelled_rows(
    sheet: Sheet, place: int, marks: set[str], options: Options, report: Report
) -> tuple[Sheet, list[str]]:
    """The rows of the wanted classes, and their labels. Other rows have no say in the kinds."""
    no_label = marks.intersection(MISSING).difference(options.classes or ())  # never a mark like 0
    labels = [clean_label(cell(row.cells, place)) for row in sheet.rows]
    pairs = [(row, "" if c in no_label else c) for row, c in zip(sheet.rows, labels, strict=True)]
    classes = class_names([(c, sheet.where(row)) for row, c in pairs], options.classes, report)
    kept = [(row, classes[c]) for row, c in pairs if c in classes]
    return sheet._replace(rows=[row for row, _ in kept]), [c for _, c in kept]


def names_and_label(sheet: Sheet, known: Columns, options: Options) -> tuple[Cells, int | None]:
    """The columns' names, which with no header are "1", "2" and so on; and the label's place."""
    names = [clean_label(name) for name in sheet.names]
    first = sheet.separator.join(names if any(names) else sheet.rows[0].cells)
    if not any(names):
        if options.header and options.usual.header:
            check_has([*known.features()], names)
            raise undecided("found no header that names the label column", first, options)
        names = [str(number) for number in range(1, len(names) + 1)]
        if not options.labelled and len(names) == len({*known.kinds, *known.ignore}):
            numbers = map(str, range(1, len(names) + 2))  # the file is without the label's column
            names = [name for name in numbers if name != options.usual.label_column][: len(names)]
    if not options.labelled:
        return names, None
    labels = options.label_places(sheet.names_of_filled()) or options.label_places(names)
    labels = [given_column(options.label, names)] if options.label else labels
    if len(labels) != 1:
        raise undecided("cannot tell which column is the label", first, options)
    return names, labels[0]


def typed_row(words: Sequence[str], known: Columns, usual: Reading) -> Features:
    """A row from the command line, such as sky=sun km=3. A column that is not given is missing.

    The numbers are read as they would be in the training file.
    """
    cells = dict.fromkeys(known.features(), "")
    for word in words:
        fitting = [name for name in [*cells, *known.ignore] if word.startswith(f"{name}=")]
        if "=" not in word:
            raise NaiveBayesError(f"give a row as COLUMN=VALUE ..., and not {word!r:.40}")
        check_choice(
            "column", name := max(fitting, key=len, default=word.split("=")[0]), fitting or cells
        )
        if cells.get(name):
            raise NaiveBayesError(f"{name} is there twice; give one row, or several with --table")
        cells[name] = word[len(name) + 1 :]
    sheet = Sheet(usual.separator or ",", list(cells), [Row(1, list(cells.values()), len(cells))])
    _, [record] = feature_records(
        sheet, known, Options(labelled=False, missing=usual.missing), Report("")
    )
    return record.document
