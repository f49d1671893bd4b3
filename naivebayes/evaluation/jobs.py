"""Running an experiment's splits, here or in several processes, with a progress bar."""

import multiprocessing
import pickle
import signal
import sys
import tempfile
import time
from collections.abc import Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import lru_cache
from pathlib import Path

from naivebayes.errors import NaiveBayesError
from naivebayes.evaluation.experiment import Experiment, Outcome
from naivebayes.evaluation.splits import Split

REMEDY = (
    "use jobs=1, or call compare under `if __name__ == '__main__':` "
    "and define your method in a file that can be imported"
)


def run_all(
    experiment: Experiment, splits: Sequence[Split], jobs: int, progress: bool
) -> list[list[Outcome]]:
    """The outcomes of each split, in order. The number of jobs changes none of them."""
    if jobs == 1:
        return collect(map(experiment.run, splits), len(splits), progress)

    # The corpus travels by file. Sent down a pipe, it would block us if a process failed to start.
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "experiment.pickle")
        others = set(multiprocessing.active_children())
        pool = ProcessPoolExecutor(min(jobs, len(splits)), initializer=ignore_ctrl_c)
        try:
            write(experiment, path)
            futures = [pool.submit(run_split, path, split) for split in splits]
            return collect((future.result() for future in futures), len(splits), progress)
        except BrokenProcessPool:
            raise NaiveBayesError(f"a worker process died or could not start; {REMEDY}") from None
        except BaseException:  # Ctrl-C, or an error: do not wait for the splits under way
            for process in set(multiprocessing.active_children()) - others:
                process.terminate()
            raise
        finally:
            pool.shutdown()


def ignore_ctrl_c() -> None:
    """The terminal sends it to every process. Only the parent should answer."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def run_split(path: Path, split: Split) -> list[Outcome]:
    return read(path).run(split)


def write(experiment: Experiment, path: Path) -> None:
    try:
        path.write_bytes(pickle.dumps(experiment))
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise NaiveBayesError(
            f"a method cannot go to another process ({error}); {REMEDY}"
        ) from None


@lru_cache(maxsize=1)  # once in each process
def read(path: Path) -> Experiment:
    try:
        experiment: Experiment = pickle.loads(path.read_bytes())
    except (AttributeError, ImportError) as error:
        raise NaiveBayesError(
            f"a worker process cannot find a method ({error}); {REMEDY}"
        ) from None
    return experiment


def collect(results: Iterable[list[Outcome]], total: int, progress: bool) -> list[list[Outcome]]:
    if not progress:
        return list(results)
    start = time.monotonic()
    done: list[list[Outcome]] = []
    try:
        draw(bar(0, total, 0))
        for result in results:
            done.append(result)
            draw(bar(len(done), total, time.monotonic() - start))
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
