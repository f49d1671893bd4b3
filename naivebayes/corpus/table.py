"""From a table's rows to documents."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import IO

from naivebayes.corpus import columns
from naivebayes.corpus.columns import Column
from naivebayes.corpus.decoding import Decoder, chunks_of
from naivebayes.corpus.delimited import delimited_table
from naivebayes.corpus.formats import check_is_table, check_is_text, head_of, is_json
from naivebayes.corpus.json_records import SHAPE, Nested, json_table
from naivebayes.corpus.labels import class_names, clean_label
from naivebayes.corpus.limits import MAX_CLASSES
from naivebayes.corpus.report import Report
from naivebayes.corpus.rows import Cells, Row, Table, filled_width, first_rows
from naivebayes.errors import NaiveBayesError

MISSING = {"na", "n/a", "#n/a", "nan", "null", "<na>", "\\n", "?"}


def open_table(
    stream: IO[bytes], decoder: Decoder, chosen: Collection[Column], labelled: bool
) -> Table:
    """The table in the stream. `chosen` are the user's choices of column."""

    def pieces(notes: Report) -> Iterator[str]:
        return replace(decoder, report=notes).pieces(chunks_of(stream), "the table")

    head = head_of(stream)
    text = head.decode(decoder.choose(head), "replace").lstrip("\ufeff")
    check_is_text(head)
    check_is_table(text)
    if is_json(text):
        return json_table(pieces, decoder.report)
    given = {columns.fold(c) for c in chosen if isinstance(c, str) and not c.isdecimal()} - {""}
    return delimited_table(pieces, given, labelled, decoder.report)


def sample_columns(table: Table) -> list[Cells]:
    """The values in each column, from the first rows that fit the table."""
    width = len(table.header)
    rest = table.rows(Report(""))
    rows = [row.cells for row in first_rows(rest)]
    if not rows:
        raise NaiveBayesError("the table has a header but no rows; add a row for each document")
    rows = [cells for cells in rows if filled_width(cells) <= width <= len(cells)] or rows
    values = [[cells[c] if c < len(cells) else "" for cells in rows] for c in range(width)]
    # In a sorted file the label is constant at first, so look further down for a second value.
    constant = [c for c in range(width) if len(set(values[c])) == 1]
    while constant and width > 2 and (row := next(rest, None)):
        if filled_width(row.cells) <= width <= len(row.cells):
            for c in [c for c in constant if row.cells[c] != values[c][0]]:
                values[c].append(row.cells[c])
                constant.remove(c)
    return [["" if isinstance(v, Nested) else v.strip() for v in column] for column in values]


def choose_columns(
    table: Table, text_column: Column, label_column: Column, report: Report
) -> tuple[int, int]:
    """The places of the text and of the label."""
    header, values = table.header, sample_columns(table)
    if not table.separator and not any(map(any, values)):
        raise NaiveBayesError(f"the records hold only lists, objects or nothing; {SHAPE}")
    if len(header) < 2:
        raise NaiveBayesError(
            "found only one column; a corpus needs a text and a label in each row, "
            "separated by a comma, semicolon, tab or bar"
        )
    label = None
    if label_column is not None:
        label = columns.given_column(label_column, header, "--label-column")
    text = choose_text_column(header, values, text_column, label)
    if label is None:
        free = [c for c in range(len(header)) if c != text]
        label = columns.guess_label_column(header, values, free)
        if rivals := columns.rival_labels(header, values, text, label):
            what = f"the label is column {columns.titles(header, [label])}, unless --label-column"
            report.note(f"{what} picks another that could be", columns.titles(header, rivals))
    if text_column is None and not any(header):  # no names to show what else the rows hold
        prose = [
            c for c in range(len(header)) if columns.count_words(values[c]) > 3 * len(values[c])
        ]
        if unread := [c for c in prose if c not in (text, label)]:
            what = f"only column {text + 1} is read as the text, unless --text-column picks another"
            report.note(what, f"column {columns.titles(header, unread)} has prose too")
    if text == label:
        raise NaiveBayesError("--text-column and --label-column are the same; give two columns")
    return text, label


def choose_text_column(
    header: Cells, values: list[Cells], text_column: Column, label: int | None = None
) -> int:
    if text_column is not None:
        return columns.given_column(text_column, header, "--text-column")
    return columns.guess_text_column(header, values, [c for c in range(len(header)) if c != label])


def fitted(row: Row, table: Table, text: int, report: Report) -> Cells:
    """The row, with one cell for each column. Any cells too many are pieces of the text."""
    cells, width = row.cells, len(table.header)
    extra = filled_width(cells) - width
    if extra > 0:
        report.note("text that spilt into further columns was joined again", f"line {row.line}")
        end = text + extra + 1
        cells = [*cells[:text], table.separator.join(cells[text:end]), *cells[end:]]
    return cells[:width] + [""] * (width - len(cells))


def labelled_rows(
    table: Table, text: int, label: int, report: Report
) -> Iterator[tuple[str, str, str]]:
    """(text, label, where) for each row that has a label."""
    for row in table.rows(report):
        cells, where = fitted(row, table, text, report), f"line {row.line}"
        if isinstance(cells[text], Nested) or isinstance(cells[label], Nested):
            raise NaiveBayesError(f"{where} has a list or object as its text or label; {SHAPE}")
        if text >= len(row.cells) or not (name := clean_label(cells[label])):
            report.note("rows with no label were skipped", where)
        else:
            yield cells[text], name, where


def table_documents(
    table: Table,
    text_column: Column,
    label_column: Column,
    classes: Collection[str] | None,
    report: Report,
) -> Iterator[tuple[str, str]]:
    """(text, label) pairs, in two passes: the first finds the classes and their spellings."""
    text_place, label_place = choose_columns(table, text_column, label_column, report)
    report.decisions["text column"] = columns.titles(table.header, [text_place])
    report.decisions["label column"] = title = columns.titles(table.header, [label_place])

    counts: Counter[str] = Counter()
    for _, label, _ in labelled_rows(table, text_place, label_place, Report("")):
        counts[label] += 1
        if len(counts) > MAX_CLASSES:
            break
    mostly_unique = len(counts) > max(0.8 * counts.total(), 20)
    if len(counts) > MAX_CLASSES or (mostly_unique and label_column is None):
        raise NaiveBayesError(
            f"column {title} has too many different values to be the label; "
            "choose another with --label-column"
        )
    names = class_names(counts, classes, report)
    spellings, largest = Counter(names.values()), max(counts.values(), default=0)

    for text, label, where in labelled_rows(table, text_place, label_place, report):
        if label not in names:
            report.note("documents of other classes were left out", where, warn=False)
            continue
        if label.lower() in MISSING and classes is None:
            what = "labels that may mean 'missing' were kept as classes; if wrongly, pass --classes"
            report.note(what, f"{label!r}, {where}")
        elif counts[label] == spellings[names[label]] == 1 and largest >= 4:
            report.note("some classes have one document: check the row", f"{label!r:.40}, {where}")
        if holds_rows(text, table.separator, label_place < text_place, counts):
            report.note("quoted texts seem to hold further rows: check the quotes", where)
        yield text, names[label]


def holds_rows(text: str, separator: str, label_first: bool, labels: Collection[str]) -> bool:
    """Whether a quote that was left open has swallowed rows, up to another stray quote."""
    if not separator or "\n" not in text:
        return False
    lines = text.split("\n", 100)[:100]
    lines = lines[1:] if label_first else lines[:-1]
    rows = [line.split(separator, 100) for line in lines if line]
    return bool(rows) and all(len(row) > 1 and any(cell in labels for cell in row) for row in rows)
