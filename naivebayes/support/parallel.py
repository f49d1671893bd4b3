"""Running one function on many splits, here or in several processes, with a progress bar."""

import multiprocessing
import pickle
import signal
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from typing import Any, TypeVar

from naivebayes.errors import NaiveBayesError

T = TypeVar("T")

REMEDY = (
    "use jobs=1, or call compare under `if __name__ == '__main__':` "
    "and define your method in a file that can be imported"
)


worker_function: Callable[[Any], Any]  # set once in each worker process


def run_all(
    function: Callable[[Any], T], splits: Sequence[object], jobs: int, progress: bool
) -> list[T]:
    """The result for each split, in order. The number of jobs changes none of them."""
    if jobs == 1:
        return collect(map(function, splits), len(splits), progress)

    # The corpus travels by file. Sent down a pipe, it would block us if a process failed to start.
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "function.pickle")
        try:
            path.write_bytes(pickle.dumps(function))
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            message = f"a method cannot go to another process ({error}); {REMEDY}"
            raise NaiveBayesError(message) from None
        others = set(multiprocessing.active_children())
        pool = ProcessPoolExecutor(min(jobs, len(splits)), initializer=start, initargs=(path,))
        try:
            futures = [pool.submit(work, split) for split in splits]
            return collect((future.result() for future in futures), len(splits), progress)
        except BrokenProcessPool:
            raise NaiveBayesError(f"a worker process died or could not start; {REMEDY}") from None
        except BaseException:  # Ctrl-C, or an error: do not wait for the splits under way
            for process in set(multiprocessing.active_children()) - others:
                process.terminate()
            raise
        finally:
            pool.shutdown()


def start(path: Path) -> None:
    global worker_function
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # every process gets Ctrl-C; the parent answers
    worker_function = pickle.loads(path.read_bytes())


def work(split: object) -> Any:
    return worker_function(split)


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
