"""Sizes past which input is refused, so that a wrong file cannot use up the memory."""

from naivebayes.errors import NaiveBayesError

MAX_DOCUMENT = 32_000_000  # bytes of a file, after decompression; characters of a row or record
MAX_NESTING = 100  # lists and objects inside one another, in a JSON record
MAX_COLUMNS = 20_000  # more than a spreadsheet has
MAX_CLASSES = 20_000


def check_size(size: int, where: str) -> None:
    if size > MAX_DOCUMENT:
        raise NaiveBayesError(
            f"{where} is over the limit of {MAX_DOCUMENT // 10**6} MB for one document; "
            "split it or remove it"
        )


def check_width(columns: int, where: str) -> None:
    if columns > MAX_COLUMNS:
        raise NaiveBayesError(
            f"{where} has more than {MAX_COLUMNS:,} columns; keep only the text and the label"
        )
