"""A delimited table. Each separator gives one reading of its start, and the best result is kept."""

import re
from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from naivebayes.checks.labels import clean_label
from naivebayes.corpus import columns, header
from naivebayes.corpus.decoding import lines_of
from naivebayes.corpus.report import Report
from naivebayes.corpus.rows import (
    UNCLOSED,
    Pieces,
    Table,
    TableRow,
    check_width,
    filled_width,
    first_rows,
    quotes_are_text,
    split_rows,
)
from naivebayes.errors import NaiveBayesError

SEPARATORS = {"\t": "tab", ";": "semicolon", "|": "bar", ",": "comma"}  # the first wins a tie
SEP_LINE = re.compile(r'(?i)\s*"?sep=([^\w"\n])"?[,;\t]* *\n')  # written for Excel


class Merit(NamedTuple):
    """What makes a reading good. Tuples compare from the left, so the first matters most."""

    named: bool  # a row names the columns
    fits: bool  # a column looks like labels
    most: bool  # most rows are cut
    tight: bool  # no blank follows the separator, as it would in prose
    even: int  # the rows that have one cell for each column
    varied: bool  # there are two labels or more
    short: int  # minus the words in the labels


class Reading:
    """The start of the file, cut at one separator; and how much that looks like a corpus."""

    def __init__(self, pieces: Pieces, separator: str, skip: int, given: Collection[str]) -> None:
        self.pieces, self.separator, self.report = pieces, separator, Report("")
        self.quoted = separator != " "
        if separator in ("\t", ""):
            self.quoted = not quotes_are_text(lines_of(pieces(Report(""))), separator, self.report)
        top = first_rows(islice(self.all_rows(Report("")), skip, None))
        if not top:
            raise NaiveBayesError("the file is empty; give one with a document in each row")
        self.skip = skip + self.find_header(top, given)
        self.body = [row.cells for row in top[self.skip - skip :]]

        # The labels are not in the column of most words. Of the others, take the likeliest.
        others = sorted(columns.by_column(self.body, len(self.names)), key=columns.words)[:-1]
        labels = max(others, key=columns.looks_like_labels, default=[])
        cut = [row.cells for row in top if len(row.cells) > 1 and not row.flaw]
        tight = separator == "\t" or sum(map(header.is_prose, cut)) < len(cut) / 2
        most = len(cut) > len(top) / 2
        self.merit = Merit(
            named=self.sure,
            fits=most and columns.looks_like_labels(labels) and (tight or len(set(labels)) > 1),
            most=most and len(self.names) > 1,
            tight=tight,
            even=sum(filled_width(cells) <= len(self.names) <= len(cells) for cells in cut),
            varied=len(set(labels)) > 1,
            short=-sum(len(label.split()) for label in labels),
        )

    def find_header(self, top: list[TableRow], given: Collection[str]) -> int:
        """Set the names of the columns. Return the number of rows above the first document."""
        rows = [row.cells for row in top]
        sure = header.sure_header(rows, given)
        titles = header.count_titles(rows) if sure is None else sure
        first, below, where = rows[titles], rows[titles + 1 :], f"line {top[titles].line}"
        self.sure, found = sure is not None, header.is_named(first, below, given)
        for row in top[:titles]:
            plain = found and not header.recurs(row.cells, below)
            what = (
                "title rows" if plain else "rows at the top, which may be titles or lack a label,"
            )
            self.report.note(f"{what} were skipped", f"line {row.line}", warn=not plain)
        guessed = not found and self.separator != " " and header.is_unlike(first, below)
        if guessed or (found and not self.sure and header.may_be_document(first, below, given)):
            found = True
            what = "a row was taken for the header; if it is a document, add a header"
            self.report.note(what, where)
        elif not found and header.may_be_header(first, below):
            what = "a row was taken for a document; if it is the header, pass --text-column NAME"
            self.report.note(what, where)
        self.report.decisions["header"] = where if found else "none"
        blank = [""] * header.width_of(rows[titles:])
        self.names = header.column_names(first, below) if found else blank
        check_width(len(self.names))
        return titles + found

    def all_rows(self, notes: Report) -> Iterator[TableRow]:
        return split_rows(lines_of(self.pieces(notes)), self.separator, self.quoted)

    def rows(self, notes: Report) -> Iterator[TableRow]:
        """The rows of documents. Files that were joined end to end repeat their header."""
        names = [clean_label(name) for name in self.names if name]
        for number, row in enumerate(self.all_rows(notes)):
            if row.flaw == UNCLOSED:
                hint = '. If each line is a label, a blank and the text, pass --separator " "'
                raise NaiveBayesError(f"line {row.line} {row.flaw}{'' if self.sure else hint}")
            if number < self.skip:
                continue
            if row.flaw:
                notes.note(row.flaw, f"line {row.line}")
            if names and [clean_label(cell[:200]) for cell in row.cells if cell] == names:
                notes.note("repeats of the header were skipped", f"line {row.line}")
            else:
                yield row


def delimited_table(
    pieces: Pieces, separator: str | None, given: Collection[str], labelled: bool, report: Report
) -> Table:
    """`given` are the column names that the user gave, folded."""
    start = "".join(islice(pieces(Report("")), 2))
    stated = SEP_LINE.match(start)
    separator = separator or (stated and stated[1])
    signs = [separator] if separator else [sign for sign in SEPARATORS if sign in start] or [""]
    readings = [Reading(pieces, sign, bool(stated), given) for sign in signs]
    best = max(readings, key=lambda reading: reading.merit)
    if not separator and not labelled and not (len(best.names) > 1 and is_table(best, given)):
        best = Reading(pieces, "", 0, given)  # one column of prose
    if not separator and labelled and not best.sure:
        check_rivals(best, readings, Reading(pieces, " ", 0, given), report)
    report.decisions["format"] = "delimited table"
    report.decisions["separator"] = SEPARATORS.get(best.separator, best.separator or "none")
    report.decisions["quotes"] = "enclose fields" if best.quoted else "are text"
    report.decisions |= best.report.decisions
    report.notes |= best.report.notes
    return Table(best.names, best.separator, best.body, best.rows)


def is_table(reading: Reading, given: Collection[str]) -> bool:
    """Without labels to go by, only names or the lack of blanks tell a separator from prose."""
    named = {*columns.TEXT_NAMES, *given}.intersection(map(columns.fold, reading.names))
    return bool(named) or (reading.merit.most and reading.merit.tight)


def check_rivals(best: Reading, readings: list[Reading], blank: Reading, report: Report) -> None:
    """Say so if another reading is as good. A blank is the separator only when it is asked for."""
    rivals = [r for r in readings if r.merit[:4] == best.merit[:4] and r.merit.varied]
    loose = not (best.merit.tight or any(best.names))
    apart = not any(cells[0].endswith(best.separator) for cells in blank.body)
    first_words = apart and blank.merit.fits and blank.merit.varied
    wordy = not best.merit.fits and best.merit.short < -best.merit.even
    if loose and wordy and (first_words or best.merit.even < len(best.body)):
        raise columns.no_labels()  # it is prose, cut at its commas
    rivals += [blank] if loose and first_words else []
    for other in rivals:
        if other is not best:
            what = f"rows were cut at {best.separator!r}, unless --separator picks another sign"
            report.note(what, f"{other.separator!r} fits too")
