"""Filling in Moodle's offline grading worksheet, or Canvas's gradebook export.

Moodle's first column holds "Participant 123", and the maximum stands just right of the grade.
Canvas has a column "ID", a row "Points Possible", and a column "Title (45)" for each assignment.
"""

import csv
import io
import re
from pathlib import Path

from naivebayes import NaiveBayesError

BOM = "\N{BYTE ORDER MARK}"
PARTICIPANT = re.compile(r"\D+(\d+)")  # "Participant", in the site's language
ASSIGNMENT = re.compile(r"(.*) \((\d+)\)")
NUMBER = re.compile(r"\d+([.,]\d+)?")


def plain(cell):
    return cell.strip().replace("İ", "i").casefold()


class Gradebook:
    """A sheet, and which of its rows belong to which student of the class."""

    def __init__(self, path, column, class_list):
        self.path = path
        self.read()
        self.platform = "canvas" if self.points_possible else "moodle"
        if class_list.layout not in (self.platform, "plain"):
            raise self.error(f"is {self.platform}'s, but the files are {class_list.layout}'s")
        self.column = self.grade_column(column)
        self.by_id = self.student_rows()
        self.doubts = []
        self.rows_of = self.matched(class_list)
        for rows in self.rows_of.values():
            for row in rows:
                self.maximum(row)  # to fail before the marking, and not after it

    def error(self, problem, remedy="export it again, and give it unchanged"):
        return NaiveBayesError(f"the sheet {self.path} {problem}; {remedy}")

    def read(self):
        """Find the separator and the header. A spreadsheet program may have changed both."""
        try:
            self.text = Path(self.path).read_bytes().decode("utf-8")
        except UnicodeError:
            raise self.error("is no UTF-8 text", "save it as CSV (UTF-8)") from None
        csv.field_size_limit(max(csv.field_size_limit(), len(self.text)))  # for long online texts
        for self.separator in ",;\t":
            lines = io.StringIO(self.text.removeprefix(BOM), newline="")
            try:
                self.rows = list(csv.reader(lines, delimiter=self.separator, strict=True))
            except csv.Error:
                continue
            filled = [row for row in self.rows if sum(bool(cell.strip()) for cell in row) > 2]
            if filled:
                self.header = [plain(cell) for cell in filled[0]]
                self.body = self.rows[self.rows.index(filled[0]) + 1 :]
                found = [row for row in self.body if row and plain(row[0]) == "points possible"]
                self.points_possible = found[0] if found and "id" in self.header else None
                if found or any(row and PARTICIPANT.fullmatch(row[0].strip()) for row in self.body):
                    return
        raise self.error("is neither Moodle's grading worksheet nor Canvas's gradebook export")

    def grade_column(self, wanted):
        """The column that the teacher named: in full, or by Canvas's title or number alone."""
        names = {c: [name] for c, name in enumerate(self.header)}
        if self.platform == "canvas":
            points = dict(enumerate(self.points_possible))
            found = {c: ASSIGNMENT.fullmatch(name) for c, name in enumerate(self.header)}
            names = {
                c: [m[0], *m.groups()]
                for c, m in found.items()
                if m and "(" not in points.get(c, "")
            }
        elif wanted is None:
            wanted = "grade"
        columns = [c for c in names if wanted is None or plain(wanted) in names[c]]
        if len(columns) != 1:
            choices = ", ".join(each[0] for each in names.values()) or "none"
            raise self.error(
                f"has {len(columns)} columns that could take the marks",
                f"name one with --column; it has: {choices}",
            )
        return columns[0]

    def student_rows(self):
        """Id -> row."""
        rows, place = {}, self.header.index("id") if self.platform == "canvas" else 0
        for row in self.body:
            cell = row[place].strip() if place < len(row) else ""
            found = re.fullmatch(r"(\d+)" if self.platform == "canvas" else PARTICIPANT, cell)
            if found and (found[1] in rows or len(row) <= self.column):
                raise self.error(f"has two rows, or a row that is cut short, for the id {found[1]}")
            if found:
                rows[found[1]] = row
        return rows

    def cell(self, row, name):
        return dict(zip(self.header, row, strict=False)).get(name, "")

    def matched(self, class_list):
        """Student -> their rows."""
        rows_of, owners = {}, {}
        for student in class_list.students:
            ids = {class_list.id_of(student)} & self.by_id.keys()
            name = re.sub(r"_?\d+$" if ids else r"_\d+$", "", student)
            if not (ids and self.has_name(self.by_id[min(ids)], name)):
                if class_list.layout == "moodle" and (members := self.group(name)):
                    ids = members  # the number in the folder's name is the group's id
                elif ids and "group" in self.header:  # it may be a group that was renamed since
                    ids = set()
                elif ids:
                    self.doubts.append(
                        f"Check, as the names differ: {student} and the id {min(ids)}"
                    )
            for each in ids:
                if owners.setdefault(each, student) != student:
                    raise NaiveBayesError(
                        f"{owners[each]} and {student} both belong to the id {each}; keep only one"
                    )
            rows_of[student] = [self.by_id[each] for each in sorted(ids)]
        if not owners:
            raise self.error(
                "has no id of these submissions",
                "give the sheet and the download of the same assignment, without anonymous marking "
                "in Canvas; files of your own must each be named by the id alone",
            )
        return rows_of

    def has_name(self, row, name):
        """Moodle may put a group's name first, or "Participant" in place of the student's name."""
        cells = [row[0].rstrip("0123456789"), row[1], row[0] + row[1]]
        return not name or any(letters(c) and letters(name).endswith(letters(c)) for c in cells)

    def group(self, name):
        """The ids of the rows that have this name in a further column, such as "Group"."""
        cells = {cell.strip() for row in self.by_id.values() for cell in row[2 : self.column]}
        groups = cells & {name} or {c for c in cells if letters(c) == letters(name) != ""}
        if len(groups) > 1:
            raise self.error(
                f"has several groups that {name} could be", "rename one, and export again"
            )
        return {i for i, row in self.by_id.items() if groups & set(map(str.strip, row[2:]))}

    def maximum(self, row):
        """The cell that says what the sheet's marks are out of."""
        cells = (
            row[self.column + 1 :]
            if self.platform == "moodle"
            else self.points_possible[self.column :]
        )
        cell = "".join(cells[:1]).strip()
        if not NUMBER.fullmatch(cell) or not float(cell.replace(",", ".")):
            raise self.error(
                f"gives {cell!r:.40} as the most points",
                "give the assignment a maximum in points, and export the sheet again",
            )
        return cell

    def fill(self, all_marks):
        """Put the totals in. Return the lines that the teacher should read."""
        notes, used = list(self.doubts), []
        for marks in all_marks:
            if not self.rows_of[marks.student]:
                notes.append(f"No row in the sheet: {marks.student}, who has {marks.total} points")
            for row in self.rows_of[marks.student]:
                used.append(row)
                notes += self.put(row, marks)
        notes += [f"Handed in nothing: {self.who(r)}" for r in self.by_id.values() if r not in used]
        if any(cell.lstrip().startswith(("=", "+", "@")) for row in self.rows for cell in row):
            notes.append(
                "Upload the sheet as it is: a spreadsheet would run some cells as formulas"
            )
        return list(dict.fromkeys(notes))

    def put(self, row, marks):
        old, maximum = row[self.column].strip(), self.maximum(row)
        if old in ("EX", "N/A") or plain(self.cell(row, "grade can be changed")) == "no":
            return [f"Excused or locked, so left as it was: {self.who(row)}, {marks.total} points"]
        out_of = float(maximum.replace(",", "."))
        new = f"{marks.total * out_of / marks.most:.2f}".rstrip("0").removesuffix(".")
        row[self.column] = new.replace(".", ",") if "," in maximum else new
        notes = [f"The marks were scaled from {marks.most} to {out_of:g}"] * (out_of != marks.most)
        return notes + [f"Replaced the mark {old} with {new}: {self.who(row)}"] * bool(old)

    def who(self, row):
        """The row's first two cells: the student's name and id."""
        return ", ".join(cell.strip() for cell in row[:2])

    def as_text(self):
        out = io.StringIO()
        line_end = "\r\n" if self.text.partition("\n")[0].endswith("\r") else "\n"
        for row in self.rows:  # csv quotes only the line ends that it writes, so give it both
            line = io.StringIO()
            csv.writer(line, delimiter=self.separator, lineterminator="\r\n").writerow(row)
            out.write(line.getvalue().removesuffix("\r\n") + line_end)
        return BOM * self.text.startswith(BOM) + out.getvalue()


def letters(name):
    """The platforms drop some signs from a file's name."""
    return re.sub(r"[\W_]", "", plain(name))
