"""Loading a student's smoothing method from its file, as in `--method multinomial/mine.py`."""

import importlib.util
import sys
import traceback
from bdb import BdbQuit
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from naivebayes.errors import NaiveBayesError, check_choice

PREFIX = "naivebayes_method_"  # of the module's name, so that mine.py can hide no other module


def class_in_file(path: str, name: str | None = None) -> type:
    """Run the file, and return the smoothing method that it defines."""
    spec = importlib.util.spec_from_file_location(PREFIX + Path(path).stem, path)
    if not Path(path).is_file() or spec is None or spec.loader is None:
        raise NaiveBayesError(f"there is no file {path}; give its path from the current folder")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    with blaming_method_files():
        folder = str(Path(path).resolve().parent)
        sys.path.append(folder)  # so that it can import the files beside it
        try:
            spec.loader.exec_module(module)
        except SyntaxError as error:
            raise NaiveBayesError(f"{path}, line {error.lineno}: {error.msg}; fix that") from error
        finally:
            sys.path.remove(folder)

    own = [c for c in vars(module).values() if isinstance(c, type) and c.__module__ == spec.name]
    methods = {c.__name__: c for c in own if hasattr(c, "probability") or hasattr(c, "fit")}
    if not methods:
        raise NaiveBayesError(f"{path} needs a class with a probability(self, term, counts) method")
    fitters = [name for name in methods if hasattr(methods[name], "fit")]
    if name is None and len(fitters) == 1:  # the others are what its `fit` returns
        name = fitters[0]
    if name is None and len(methods) > 1:
        raise NaiveBayesError(
            f"{path} defines {' and '.join(methods)}; choose one, as in {path}:class={min(methods)}"
        )
    name = min(methods) if name is None else name
    check_choice("class", name, methods)
    return methods[name]


@contextmanager
def blaming_method_files() -> Iterator[None]:
    """Turn an exception in a student's file into one line that says where it happened."""
    try:
        yield
    except (NaiveBayesError, BdbQuit):  # BdbQuit is how the debugger stops a program
        raise
    except Exception as error:
        for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
            if frame.f_globals.get("__name__", "").startswith(PREFIX):
                place = f"{frame.f_code.co_filename}, line {line}"
                raise NaiveBayesError(f"{place}: {type(error).__name__}: {error}") from error
        raise
