"""Tables as text, Markdown, HTML and CSV. In each, what users wrote stays plain text.

A table is a list of rows, the first being the header. `align` has an "l" or an "r" for each
column; its last letter serves for all further columns.
"""

import csv
import html
import io
import re
import shlex
import sys
import unicodedata
from collections.abc import Iterable, Sequence

Grid = Sequence[Sequence[object]]

PLAIN_NUMBER = re.compile(r"[+-]?[0-9]+([.,][0-9]+)?([eE][+-]?[0-9]+)?")
INNER_FORMULA = re.compile(r"[,;\t|] *[=+@-]")
MARKDOWN_SIGN = re.compile(r"[\\`*_\[\]{}]")


def printable(value: object) -> str:
    r"""The value on one line, with control characters spelt out.

    >>> print(printable("two\nlines"))
    two\nlines
    """
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in str(value))


def short(value: object, most: int = 40) -> str:
    """
    >>> short("comp.sys.ibm.pc.hardware", 10)
    'comp.sys.…'
    """
    return str(value) if len(str(value)) <= most else str(value)[: most - 1] + "…"


def counted(n: int, noun: str) -> str:
    """
    >>> counted(1, "split"), counted(10, "split")
    ('1 split', '10 splits')
    """
    return f"{n} {noun}" if n == 1 else f"{n} {noun}s"


def shell_word(text: str) -> str:
    """The text as one argument of a command, to be pasted into a shell.

    Double quotes work in Unix shells, cmd.exe and PowerShell alike. A few signs stay special inside
    them, and no one spelling of those suits every shell, so then we go by the system.

    >>> print(shell_word("öğrenci"), shell_word("Sales %"), shell_word("it's"))
    öğrenci "Sales %" "it's"
    """
    if re.fullmatch(r"[\w./:=+-]+", text):
        return text
    if re.search(r'["$`!\\]', text) and sys.platform != "win32":
        return shlex.quote(text)
    return '"' + text.replace('"', '""') + '"'


def width(text: str) -> int:
    """The number of terminal cells that the text fills."""
    wide = sum(unicodedata.east_asian_width(char) in "WF" for char in text)
    return len(text) + wide - sum(unicodedata.category(char) == "Mn" for char in text)


def text_table(rows: Grid, align: str = "lr") -> str:
    """
    >>> print(text_table([["class", "documents"], ["ham", 12]]))
    class  documents
    ham           12
    """
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(width, column)) for column in zip(*cells, strict=True)]
    lines = []
    for row in cells:
        padded = []
        for cell, full, side in zip(row, widths, sides(rows, align), strict=True):
            gap = " " * (full - width(cell))
            padded.append(cell + gap if side == "l" else gap + cell)
        lines.append("  ".join(padded).rstrip())
    return "\n".join(lines)


def markdown_text(value: object) -> str:
    """The value, with everything that Markdown, or the HTML and maths in it, reads escaped."""
    text = MARKDOWN_SIGN.sub(r"\\\g<0>", html.escape(printable(value), quote=False))
    return re.sub(r"[|$~]", lambda sign: f"&#{ord(sign[0])};", text)


def markdown_table(rows: Grid, align: str = "lr") -> str:
    """The cells are Markdown already: pass users' text through markdown_text first."""
    # Pandoc gives each column of a wide table a share of the page by its number of dashes.
    longest = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    dashes = ["-" * min(length + 1, 30) for length in longest]
    pairs = zip(dashes, sides(rows, align), strict=True)
    rule = [f":{line}" if side == "l" else f"{line}:" for line, side in pairs]
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in [rows[0], rule, *rows[1:]])


def html_text(value: object) -> str:
    return html.escape(printable(value))


def html_table(rows: Grid, align: str = "lr", notes: Sequence[str] = ()) -> str:
    """The table, then a paragraph for each note. The classes stop a notebook reading $ as TeX."""
    lines = ['<div class="tex2jax_ignore mathjax_ignore"><table>']
    for number, row in enumerate(rows):
        tag = "td" if number else "th"
        cells = [
            f'<{tag} style="text-align:{"left" if side == "l" else "right"}">'
            f"{html_text(cell)}</{tag}>"
            for cell, side in zip(row, sides(rows, align), strict=True)
        ]
        lines.append(f"<tr>{''.join(cells)}</tr>")
    lines += ["</table>", *(f"<p>{html_text(note)}</p>" for note in notes), "</div>"]
    return "\n".join(lines)


def spreadsheet_text(cell: str) -> str:
    """The cell, behind an apostrophe if a spreadsheet would run it as a formula.

    >>> spreadsheet_text("=1+1"), spreadsheet_text("-5"), spreadsheet_text("+")
    ("'=1+1", '-5', '+')
    """
    risky = cell.startswith(("\t", "\r")) or cell.lstrip().startswith(("=", "+", "-", "@"))
    harmless = cell in ("+", "-") or PLAIN_NUMBER.fullmatch(cell)
    return "'" + cell if risky and not harmless else cell


def csv_line(cells: Iterable[str], separator: str = ",") -> str:
    """One row; all in quotes if a spreadsheet with another separator could cut a formula out.

    >>> print(csv_line(["match;=1+1", "sport"]))
    "match;=1+1","sport"
    """
    # Some versions of csv refuse a zero byte, or leave a carriage return unquoted.
    safe = [spreadsheet_text(re.sub("\r\n?", "\n", cell).replace("\0", " ")) for cell in cells]
    risky = any(INNER_FORMULA.search(cell) for cell in safe)
    out = io.StringIO()
    writer = csv.writer(
        out,
        delimiter=separator,
        lineterminator="\n",
        quoting=csv.QUOTE_ALL if risky else csv.QUOTE_MINIMAL,
    )
    writer.writerow(safe)
    return out.getvalue().removesuffix("\n")


def csv_table(rows: Grid) -> str:
    return "\n".join(csv_line(map(printable, row)) for row in rows)


def sides(rows: Grid, align: str) -> str:
    columns = len(rows[0])
    return align.ljust(columns, align[-1])[:columns]
