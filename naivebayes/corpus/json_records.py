"""JSON Lines, or a JSON array of objects, as a table whose columns are the keys."""

import json
import re
from collections.abc import Iterator

from naivebayes.corpus.limits import MAX_DOCUMENT, MAX_NESTING, check_size, check_width
from naivebayes.corpus.report import Report
from naivebayes.corpus.rows import Pieces, Row, Table
from naivebayes.errors import NaiveBayesError

BLANKS = re.compile(r"[\s\ufeff]*")
HALF_PAIR = re.compile("[\ud800-\udfff]")  # left of an emoji that was cut in two
SHAPE = 'write one object for each document, such as {"text": "...", "label": "..."}'


class Nested(str):
    """A list or object, written out. It can be carried along, but is no text and no label."""


def json_table(pieces: Pieces, report: Report) -> Table:
    keys: dict[str, None] = {}  # a set that keeps its order
    scanner = Scanner(pieces(Report("")))
    report.decisions["format"] = "JSON array" if scanner.peek() == "[" else "JSON Lines"
    for line, record in records(scanner):
        keys.update(dict.fromkeys(record))
        check_width(len(keys), f"the table, by line {line},")
    if not keys:
        raise NaiveBayesError(f"the file holds no records; {SHAPE}")

    def rows(notes: Report) -> Iterator[Row]:
        for line, record in records(Scanner(pieces(notes))):
            yield Row(line, [cell(record.get(key)) for key in keys])

    return Table([cell(key) for key in keys], "", rows)


def cell(value: object) -> str:
    if value is None or value != value:  # only NaN differs from itself
        return ""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    text = HALF_PAIR.sub("\N{REPLACEMENT CHARACTER}", text)
    return Nested(text) if isinstance(value, list | dict) else text


class Scanner:
    """Takes JSON values one by one from pieces of text, keeping only what it has yet to take."""

    def __init__(self, pieces: Iterator[str]) -> None:
        self.pieces = pieces
        self.text, self.place, self.line = "", 0, 1
        self.decoder = json.JSONDecoder(object_pairs_hook=unique_keys, strict=False)

    def peek(self) -> str:
        """The next character that is not blank, or "" at the end."""
        while True:
            if blanks := BLANKS.match(self.text, self.place):
                self.move_to(blanks.end())
            if self.place < len(self.text) or not self.read_more():
                return self.text[self.place : self.place + 1]

    def take(self, sign: str) -> bool:
        """Step over the sign, if it comes next."""
        found = self.peek() == sign
        self.place += found
        return found

    def record(self) -> tuple[int, dict[str, object]]:
        """The next object, and the line on which it starts."""
        if self.peek() != "{":
            found = (
                "is not a JSON object" if self.peek() else "ends too soon: the file is cut short"
            )
            raise NaiveBayesError(f"line {self.line} {found}; {SHAPE}")
        line = self.line
        while True:
            try:
                record, end = self.decoder.raw_decode(self.text, self.place)
                check_nesting(record)
            except json.JSONDecodeError as error:
                cut = error.msg.startswith("Unterminated") or error.pos > len(self.text) - 20
                if cut and self.read_more():
                    continue
                line += self.text.count("\n", self.place, error.pos)
                raise NaiveBayesError(
                    f"line {line} is not valid JSON ({error.msg.removesuffix(' at')}); correct it"
                ) from None
            except RecursionError:
                raise NaiveBayesError(
                    f"line {line} nests more than {MAX_NESTING} levels deep; {SHAPE}"
                ) from None
            except ValueError as error:
                raise NaiveBayesError(
                    f"line {line}: {str(error).split(':')[0]}; correct it"
                ) from None
            check_size(end - self.place, f"the record on line {line}")
            self.move_to(end)
            return line, record

    def move_to(self, place: int) -> None:
        self.line += self.text.count("\n", self.place, place)
        self.place = place

    def read_more(self) -> bool:
        """Double what is at hand, so that a long record is not parsed over and over."""
        parts = [self.text[self.place :]]
        check_size(len(parts[0]), f"the record on line {self.line}")
        for piece in self.pieces:
            parts.append(piece)
            if sum(map(len, parts)) > min(2 * len(parts[0]), MAX_DOCUMENT):
                break
        self.text, self.place = "".join(parts), 0
        return len(parts) > 1


def records(scanner: Scanner) -> Iterator[tuple[int, dict[str, object]]]:
    """(line, object) for each object, whether in an array or one after another."""
    while scanner.peek():
        if scanner.take("["):
            while not scanner.take("]"):
                yield scanner.record()
                if not scanner.take(",") and scanner.peek() == "{":
                    raise NaiveBayesError(f"line {scanner.line} needs a comma before it; add one")
        else:
            yield scanner.record()
            scanner.take(",")


def unique_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    record = dict(pairs)
    if len(record) < len(pairs):
        raise ValueError("an object has the same key twice")
    return record


def check_nesting(value: object, room: int = MAX_NESTING) -> None:
    """Python's own limit differs from one version to the next."""
    if isinstance(value, list | dict):
        if not room:
            raise RecursionError
        for inner in value.values() if isinstance(value, dict) else value:
            check_nesting(inner, room - 1)
