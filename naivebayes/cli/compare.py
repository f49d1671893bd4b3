"""Compare methods over training sizes, with t-tests."""

import argparse
import sys

from naivebayes.cli.corpus_options import add_corpus_arguments, open_corpus
from naivebayes.cli.model_options import add_term_arguments, make_tokenizer
from naivebayes.errors import NaiveBayesError
from naivebayes.evaluation import compare
from naivebayes.support.files import atomic_writer


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--method", action="append", metavar="SPEC", help="repeat it; default: the paper's ten")
    add("--train-sizes", type=sizes, metavar="A,B", help="percent (default: 1,5,10,30,50,70,90)")
    add("--repeats", type=int, metavar="N", help="random splits of each size (default: 10)")
    add("--folds", type=int, metavar="K", help="k-fold cross-validation, in place of those two")
    add("--seed", type=int, default=0, metavar="N", help="fixes the splits (default: 0)")
    add("--jobs", type=int, default=1, metavar="N", help="processes (default: 1)")
    add(
        "--vocabulary",
        choices=["training", "corpus"],
        default="training",
        help="corpus is the paper's protocol, and peeks at the test documents' words",
    )
    add(
        "--test",
        choices=["paired", "corrected"],
        default="paired",
        help="Student's paired t-test (the default), or with Nadeau & Bengio's correction",
    )
    add("--plot", metavar="OUT.svg", help="write the learning curves")
    output = parser.add_mutually_exclusive_group()
    for name in ("markdown", "csv", "json"):
        output.add_argument(f"--{name}", action="store_true", help=f"print {name}")
    add_corpus_arguments(parser)
    add_term_arguments(parser)


def sizes(text: str) -> list[float]:
    try:
        return [float(size.strip().removesuffix("%")) for size in text.split(",")]
    except ValueError:
        raise argparse.ArgumentTypeError(f"give percentages, as in 5,30,80, not {text}") from None


def run(args: argparse.Namespace) -> None:
    if args.plot is not None and not args.plot.lower().endswith(".svg"):
        raise NaiveBayesError(f"the plot is SVG; end its name in .svg, unlike {args.plot}")
    corpus = open_corpus(args)
    comparison = compare(
        corpus,
        args.method,
        args.train_sizes,
        args.repeats,
        args.seed,
        args.jobs,
        folds=args.folds,
        tokenizer=make_tokenizer(args, corpus.language),
        min_df=args.min_df,
        max_terms=args.max_terms,
        vocabulary=args.vocabulary,
        test=args.test,
        progress=sys.stderr.isatty(),
    )
    if args.json:
        print(comparison.to_json())
    elif args.csv:
        print(comparison.to_csv())
        print("\n".join(comparison.notes), file=sys.stderr)
    else:
        print(comparison.to_markdown() if args.markdown else comparison)
    if args.plot is not None:
        with atomic_writer(args.plot) as file:
            file.write(comparison.to_svg())
