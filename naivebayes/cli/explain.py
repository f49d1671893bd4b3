"""Show the whole calculation for one text."""

import argparse

from naivebayes.cli.model_options import add_model_arguments, load_model, write_plot


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model_arguments(parser)
    parser.add_argument("text", metavar="TEXT", nargs="+", help="the document")
    parser.add_argument("--top", type=int, metavar="N", help="only the N terms that pull hardest")
    parser.add_argument("--plot", metavar="OUT.svg", help="write a bar for each term's pull")


def run(args: argparse.Namespace) -> None:
    explanation = load_model(args).explain(" ".join(args.text), args.top)
    print(explanation)
    if args.plot is not None:
        write_plot(args.plot, explanation.to_svg())
