"""The command line: arguments and printing only. Each command has a file of its own."""

from naivebayes.cli.dispatch import main

__all__ = ["main"]
