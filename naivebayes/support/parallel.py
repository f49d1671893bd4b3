"""Running one function on many splits, here or in several processes, with a progress bar."""

import sys
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from typing import Any, TypeVar

from naivebayes.errors import NaiveBayesError

T = TypeVar("T")


def run_all(
    function: Callable[[Any], T], splits: Sequence[object], jobs: int, progress: bool
) -> list[T]:
    """The result for each split, in order. The number of jobs changes none of them."""
    if jobs == 1:
        return collect(map(function, splits), len(splits), progress)
    try:
        from naivebayes.support.workers import in_workers  # a browser's Python has no processes
    except ImportError as error:
        raise NaiveBayesError(f"this Python lacks {error.name}; use jobs=1") from None
    with closing(in_workers(function, splits, jobs)) as results:
        return collect(results, len(splits), progress)


def collect(results: Iterable[T], total: int, progress: bool) -> list[T]:
    if not progress:
        return list(results)
    began = time.monotonic()
    done: list[T] = []
    try:
        draw(bar(0, total, 0))
        for result in results:
            done.append(result)
            draw(bar(len(done), total, time.monotonic() - began))
    finally:
        draw("")
    return done


def bar(done: int, total: int, seconds: float) -> str:
    """
    >>> bar(10, 40, seconds=25)
    '[#####---------------] 10/40 splits, 1:15 left'
    """
    text = f"[{'#' * (20 * done // total):-<20}] {done}/{total} splits"
    if done == 0:
        return text
    minutes, rest = divmod(round(seconds / done * (total - done)), 60)
    return f"{text}, {minutes}:{rest:02} left"


def draw(text: str) -> None:
    print(f"\r{text:<60}\r", end="", file=sys.stderr, flush=True)
