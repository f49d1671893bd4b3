"""Runs one task's cases on a student's file, in a process of its own. grading.py starts it.

It is told the cases, but not what is expected of them. Each answer goes to a file at once, so
that after a crash or a hang the checker knows which case was to blame. So does the name of each
function that is used.
"""

import __future__

import ast
import contextlib
import functools
import itertools
import json
import numbers
import re
import sys
import traceback
import types
from collections.abc import Iterable, Mapping, Set
from importlib.util import decode_source
from pathlib import Path

LONGEST = 100_000  # items of an answer
MEMORY = 2**31  # bytes
NEW_BLOCK = re.compile(r"@|(def|class|import|from|if __name__)\b")


def literal(value):
    """The value as Python text, such that a Counter is a dict and a generator is a list."""
    if isinstance(value, Mapping):
        items = sorted(f"{literal(key)}: {literal(item)}" for key, item in value.items())
        return "{" + ", ".join(items) + "}"
    if isinstance(value, Set) and value:
        return "{" + ", ".join(sorted(map(literal, value))) + "}"
    if isinstance(value, Iterable) and not isinstance(value, str | bytes | Set):
        items = ", ".join(map(literal, itertools.islice(value, LONGEST)))
        return f"({items})" if isinstance(value, tuple) and len(value) > 1 else f"[{items}]"
    if isinstance(value, numbers.Real) and not isinstance(value, int):
        return repr(float(value))
    return repr(value)


def describe(error, filename):
    """The error on one line, with the last line of the student's file that led to it."""
    text = f"{type(error).__name__}: {error}".removesuffix(": ")[:300]
    if isinstance(error, EOFError):
        text += " (nobody types during a check: take out input())"
    if isinstance(error, ModuleNotFoundError):
        text += f" (only {filename} is handed in, so put all your own code there; and installed"
        text += " packages are hidden)"
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == filename]
    return f"{text}, at line {frames[-1].lineno}" if frames else text


def statements(source, filename, warnings):
    """The file's statements, less each function or class that has a syntax error in it.

    A broken file is read block by block, so that an unclosed string cannot swallow the rest.
    """
    with contextlib.suppress(SyntaxError):
        return ast.parse(source, filename).body
    lines, body, start = source.split("\n"), [], 0
    ends = [i for i, line in enumerate(lines) if NEW_BLOCK.match(line)] + [len(lines)]
    while later := [end for end in ends if end > start]:
        errors = []
        for end in later:  # a decorator or a long string needs more than one block
            try:
                body += ast.parse("\n" * start + "\n".join(lines[start:end]), filename).body
                break
            except SyntaxError as error:
                errors.append(f"syntax error at line {error.lineno}: {error.msg}")
        else:
            warnings.append(errors[1 if lines[start].startswith("@") and errors[1:] else 0])
            end = later[0]
        start = end
    return body


def load(filename):
    """The names that the file defines, and warnings of the statements that failed."""
    module = sys.modules["submission"] = types.ModuleType("submission")
    module.__file__, warnings, flags = filename, [], 0
    try:
        body = statements(decode_source(Path(filename).read_bytes()), filename, warnings)
    except (SyntaxError, ValueError):
        return {}, ["the file is not UTF-8 text; save it as UTF-8"]
    for statement in body:
        try:
            code = compile(ast.Module([statement], []), filename, "exec", flags)
            flags |= code.co_flags & __future__.annotations.compiler_flag
            exec(code, vars(module))
        except BaseException as error:  # sys.exit() too
            warnings.append(describe(error, filename))
    return vars(module), warnings


def watch(names, filename, use):
    """Have each function and method of the file tell `use` its name when it is called."""

    def telling(function, name):
        @functools.wraps(function)
        def wrapper(*args, **kwargs):
            use(name)
            return function(*args, **kwargs)

        return wrapper

    def is_own(thing):
        return isinstance(thing, types.FunctionType) and thing.__code__.co_filename == filename

    for name, thing in list(names.items()):
        if is_own(thing):
            names[name] = telling(thing, name)
        elif isinstance(thing, type):
            for key, method in list(vars(thing).items()):
                if is_own(method):
                    setattr(thing, key, telling(method, name if key == "__init__" else key))


def answer(case, names, filename, use):
    """Run the case, whose last line is an expression. `use` is told of a missing name."""
    setup, _, expression = case.rpartition("\n")
    names = dict(names)
    try:
        exec(setup, names)
        return {"value": literal(eval(expression, names))[: 100 * LONGEST]}
    except BaseException as error:
        if isinstance(error, NameError):
            use(str(error.name))
        return {"error": describe(error, filename), "refused": isinstance(error, ValueError)}


def main(filename, given, questions, answers):
    with contextlib.suppress(ImportError, ValueError, OSError):  # not every system has the limit
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    sys.path[0] = given
    cases = json.loads(Path(questions).read_text(encoding="utf-8"))
    with open(answers, "w", encoding="utf-8") as out:

        def write(item):
            out.write(json.dumps(item) + "\n")
            out.flush()

        names, warnings = load(filename)
        write(list(dict.fromkeys(warnings))[:3])
        write_once = functools.cache(write)
        watch(names, filename, write_once)
        for case in cases:
            write(answer(case, names, filename, write_once))


if __name__ == "__main__":
    main(*sys.argv[1:])
