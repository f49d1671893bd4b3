"""Show the whole calculation for one text."""

import argparse

from naivebayes.cli.model_options import add_model_arguments, load_model


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model_arguments(parser)
    parser.add_argument("text", metavar="TEXT", nargs="+", help="the document")


def run(args: argparse.Namespace) -> None:
    print(load_model(args).explain(" ".join(args.text)))
