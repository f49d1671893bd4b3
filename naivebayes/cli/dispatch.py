"""Run the command that was named, and turn whatever goes wrong into one line."""

import argparse
import io
import os
import sys
import warnings
from collections.abc import Sequence
from typing import NoReturn

from naivebayes import __version__
from naivebayes.cli import classify, compare, demo, evaluate, explain, inspect, methods, train
from naivebayes.errors import NaiveBayesError
from naivebayes.support.method_file import blaming_method_files
from naivebayes.support.tables import printable

COMMANDS = (demo, train, classify, explain, inspect, evaluate, compare, methods)


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line, in place of argparse's whole usage text."""
        self.exit(2, f"error: {printable(message)}; see `{self.prog} --help`\n")


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a console may lack ğ
    try:
        with warnings.catch_warnings(), blaming_method_files():
            warnings.showwarning = lambda message, *_: report("warning", message)
            run(list(sys.argv[1:] if argv is None else argv))
            sys.stdout.flush()
    except BrokenPipeError:  # as with `| head`. Python flushes again at exit, so give it a sink.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        print("interrupted", file=sys.stderr)
        return 130
    except NaiveBayesError as error:
        report("error", error)
        return 1
    except OSError as error:
        report("error", f"{error.filename}: {error.strerror}" if error.filename else error)
        return 1
    return 0


def run(argv: list[str]) -> None:
    parser = Parser(prog="naivebayes", description="Naive Bayes text classification.")
    parser.add_argument("--version", action="version", version=f"naivebayes {__version__}")
    subparsers = parser.add_subparsers(metavar="COMMAND")
    commands = {command.__name__.rpartition(".")[2]: command for command in COMMANDS}
    for name, command in commands.items():
        summary = (command.__doc__ or "").partition("\n")[0]
        # No abbreviations: a flag added later would change what they mean.
        subparser = subparsers.add_parser(
            name, help=summary, description=summary, allow_abbrev=False
        )
        command.add_arguments(subparser)

    if argv and argv[0] in commands:  # intermixed, so that a flag may stand between two texts
        commands[argv[0]].run(subparsers.choices[argv[0]].parse_intermixed_args(argv[1:]))
    else:
        parser.parse_args(argv)
        parser.print_help()


def report(kind: str, message: object) -> None:
    print(f"{kind}: {printable(message)}", file=sys.stderr)
