"""Processes that change one file take turns."""

import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import IO

from naivebayes.errors import NaiveBayesError, warn

SILENT, LONGEST = 3, 600  # seconds of waiting before we say so, and before we give up
ELSEWHERE = "copy the model to a local disk, and change it there"


@contextmanager
def locked(path: str) -> Iterator[None]:
    """Wait until no other process is inside `locked` for this file."""
    target = Path(path).resolve()
    lock = target.with_name(f".naivebayes-{target.name:.50}.lock")
    began = time.monotonic()
    told = False
    with ExitStack() as held:
        while not take(lock, held):
            if (waited := time.monotonic() - began) > SILENT and not told:
                warn(f"waiting for the lock on {path}, which another command may be changing")
                told = True
                check_can_lock(target.parent)
            if waited > LONGEST:
                raise NaiveBayesError(
                    f"{path} stayed locked for {LONGEST} seconds, and was not changed; end the "
                    f"command that holds {lock}, or {ELSEWHERE}"
                )
            time.sleep(0.02)
        yield


def check_can_lock(folder: Path) -> None:
    """Some network drives call every file locked. So try a file that no other process knows."""
    trial = folder / f".naivebayes-{os.urandom(8).hex()}.lock"
    with ExitStack() as held:
        held.callback(remove, trial)
        if not take(trial, held):
            raise NaiveBayesError(f"the drive of {folder} cannot lock files; {ELSEWHERE}")


def take(lock: Path, held: ExitStack) -> bool:
    """Try once. A lock that is taken lasts until `held` is closed, or the process is killed.

    It is an exclusive transaction on an empty SQLite database, as SQLite can lock on every system.
    """
    try:
        import sqlite3
    except ImportError:
        raise NaiveBayesError(
            "this Python lacks sqlite3, which is needed to change a model safely; "
            "use a complete Python, or train a model under a new name"
        ) from None
    with ExitStack() as stack:
        try:
            file = stack.enter_context(open(lock, "ab", opener=open_to_all))
            database = stack.enter_context(closing(sqlite3.connect(lock, timeout=0.5)))
            database.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except PermissionError:  # in a race, another user's SQLite made the file, for them alone
            return False
        except sqlite3.Error as error:
            if "locked" in str(error) or was_removed(file, lock):
                return False
            remedy = "delete that file" if os.path.getsize(lock) else ELSEWHERE
            raise NaiveBayesError(f"cannot lock {lock}: {error}; {remedy}") from None
        if was_removed(file, lock):
            return False
        stack.callback(remove, lock)
        held.push(stack.pop_all())
    return True


def remove(lock: Path) -> None:
    with suppress(OSError):  # Windows removes no open file, and there it just stays
        lock.unlink()


def was_removed(file: IO[bytes], path: Path) -> bool:
    """The process before us removes its lock file, and a lock on that file would block nobody."""
    try:
        return not os.path.samestat(os.stat(file.fileno()), os.stat(path))
    except FileNotFoundError:
        return True


def open_to_all(path: str, flags: int) -> int:
    """Create the file so that the other users who may change the model can open it too."""
    mask = os.umask(0)
    try:
        return os.open(path, flags | getattr(os, "O_NOFOLLOW", 0), 0o666)
    finally:
        os.umask(mask)
