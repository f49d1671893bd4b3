"""Text that has no label yet, read by the same rules as a corpus."""

import io
import os
from collections.abc import Iterator

from naivebayes.corpus.columns import Column
from naivebayes.corpus.decoding import CHUNK, Decoder, chunks_of, lines_of
from naivebayes.corpus.formats import check_is_text, head_of, opened, standard_input
from naivebayes.corpus.json_records import SHAPE, Nested
from naivebayes.corpus.limits import MAX_DOCUMENT, check_size
from naivebayes.corpus.reader import errors_named, locate
from naivebayes.corpus.rows import Cells
from naivebayes.corpus.table import choose_text_column, fitted, open_table, sample_columns
from naivebayes.errors import NaiveBayesError


def input_lines(decoder: Decoder) -> Iterator[str]:
    """Each line of standard input, as soon as it arrives."""
    stream = standard_input()
    read = stream.read1 if isinstance(stream, io.BufferedIOBase) else stream.read
    with errors_named("standard input"):
        for line in lines_of(decoder.pieces(iter(lambda: read(CHUNK), b""), "the text")):
            yield line[:-1]


def file_lines(path: str, decoder: Decoder) -> Iterator[str]:
    """Each line of a file that is not blank."""
    source, name = locate(path)
    with errors_named(name):
        if os.path.isdir(source):
            raise NaiveBayesError("it is a folder; give a file with one text on each line")
        with opened(source) as stream:
            check_is_text(head_of(stream))
            lines = lines_of(decoder.pieces(chunks_of(stream), "the text"))
            yield from (line[:-1] for line in lines if line.strip())


def file_text(path: str, decoder: Decoder) -> str:
    """The whole of a file, as one document."""
    source, name = locate(path)
    with errors_named(name):
        if os.path.isdir(source):
            raise NaiveBayesError("it is a folder; give the files that are in it")
        with opened(source) as stream:
            data = stream.read(MAX_DOCUMENT + 1)
        check_size(len(data), "the file")
        check_is_text(data)
        return decoder.text(data, name)


def table_texts(path: str, decoder: Decoder, column: Column) -> Iterator[tuple[str, Cells]]:
    """First the separator and the header, then the text and the cells of each row."""
    source, name = locate(path)
    with errors_named(name):
        if os.path.isdir(source):
            raise NaiveBayesError("it is a folder; give a table, or use --files")
        with opened(source) as stream:
            table = open_table(stream, decoder, [column], labelled=False)
            text = choose_text_column(table.header, sample_columns(table), column)
            yield table.separator, table.header
            for row in table.rows(decoder.report):
                cells = fitted(row, table, text, decoder.report)
                if isinstance(cells[text], Nested):
                    raise NaiveBayesError(f"line {row.line} has a list or object as text; {SHAPE}")
                yield cells[text], cells
