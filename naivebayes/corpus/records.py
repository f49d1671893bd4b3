"""JSON Lines, or a JSON array of objects, as a table whose columns are the keys."""

import json
import re
from collections.abc import Iterator
from itertools import chain

from naivebayes.corpus.decoding import check_size
from naivebayes.corpus.report import Report
from naivebayes.corpus.rows import Pieces, Table, TableRow, check_width, first_rows
from naivebayes.errors import NaiveBayesError

MAX_NESTING = 100  # lists and objects inside one another
JSON_START = re.compile(r"""(\s*(//|/\*|#|```).*\n)*\s*(\{\s*(["'}]|\Z)|\[\s*([\[{"]|\]?\s*\Z))""")
BETWEEN = re.compile(r"[\s\ufeff,\[\]]*")  # what stands between two records
HALF_PAIR = re.compile("[\ud800-\udfff]")  # left of an emoji that was cut in two
SHAPE = 'write one object for each document, such as {"text": "...", "label": "..."}'


class Nested(str):
    """A list or object, written out. It may be copied to the output, but is no text or label."""


def json_table(pieces: Pieces) -> Table:
    keys: dict[str, None] = {}  # a set that keeps its order
    for _, record in records(pieces(Report(""))):
        keys.update(dict.fromkeys(record))
        check_width(len(keys))
    if not keys:
        raise NaiveBayesError(f"the file holds no records; {SHAPE}")

    def rows(notes: Report) -> Iterator[TableRow]:
        for line, record in records(pieces(notes)):
            yield TableRow(line, [cell(record.get(key)) for key in keys])

    plain = (
        TableRow(0, ["" if isinstance(c, Nested) else c for c in r.cells]) for r in rows(Report(""))
    )
    return Table([cell(key) for key in keys], "", [row.cells for row in first_rows(plain)], rows)


def cell(value: object) -> str:
    if value is None or value != value:  # only NaN differs from itself
        return ""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    text = HALF_PAIR.sub("\N{REPLACEMENT CHARACTER}", text)
    return Nested(text) if isinstance(value, list | dict) else text


def records(pieces: Iterator[str]) -> Iterator[tuple[int, dict[str, object]]]:
    """(line, object) for each object. Only a piece of the file is in memory at a time."""
    decoder = json.JSONDecoder(object_pairs_hook=unique_keys, strict=False)
    text, place, line, brackets = "", 0, 1, 0
    for piece in chain(pieces, [None]):
        text, place = text[place:] + (piece or ""), 0
        while gap := BETWEEN.match(text, place):
            place, line = gap.end(), line + gap[0].count("\n")
            brackets += gap[0].count("[") - gap[0].count("]")
            if place == len(text):
                break
            if text[place] != "{":
                raise NaiveBayesError(f"line {line} is not a JSON object; {SHAPE}")
            try:
                record, end = decoder.raw_decode(text, place)
                check_nesting(record)
            except json.JSONDecodeError as error:
                cut = error.msg.startswith("Unterminated") or error.pos > len(text) - 20
                if cut and piece is not None:  # the rest of it is in the next piece
                    check_size(len(text) - place, f"the record on line {line}")
                    break
                line += text.count("\n", place, error.pos)
                cause = error.msg.removesuffix(" at")
                raise NaiveBayesError(f"line {line} is not valid JSON ({cause}); mend it") from None
            except RecursionError:
                raise NaiveBayesError(f"line {line} nests over 100 levels deep; {SHAPE}") from None
            except ValueError as error:
                raise NaiveBayesError(f"line {line}: {error!s:.80}; mend it") from None
            check_size(end - place, f"the record on line {line}")
            yield line, record
            place, line = end, line + text.count("\n", place, end)
    if brackets > 0:
        raise NaiveBayesError("the array is never closed: the file is cut short; get it again")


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
