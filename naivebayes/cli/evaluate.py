"""Score a saved model on a labelled corpus, or cross-validate its settings."""

import argparse
import json
import sys
from collections.abc import Sequence

from naivebayes.classifier import settings_of
from naivebayes.cli.corpus_options import add_corpus_arguments, open_corpus, print_what_was_read
from naivebayes.cli.model_options import add_model_arguments, load_model, write_plot
from naivebayes.errors import NaiveBayesError, check_whole, warn
from naivebayes.evaluation import coverage, cross_validate, evaluate, precision_recall
from naivebayes.evaluation.confusion import name_of
from naivebayes.evaluation.curve import Coverage, Curve
from naivebayes.evaluation.scores import Mistake
from naivebayes.settings import Settings
from naivebayes.support.printing import shell_word, text_table
from naivebayes.tokenizer import Text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model_arguments(parser)
    add_corpus_arguments(parser)
    output = parser.add_mutually_exclusive_group()
    for name in ("markdown", "csv", "json"):
        output.add_argument(f"--{name}", action="store_true", help=f"print {name}")
    parser.add_argument("--mistakes", type=int, metavar="N", help="list the N surest mistakes")
    parser.add_argument("--curve", metavar="LABEL", help="its precision and recall by threshold")
    parser.add_argument(
        "--coverage", action="store_true", help="the share answered, and the accuracy, by threshold"
    )
    parser.add_argument(
        "--plot", metavar="OUT.svg", help="draw the confusion matrix, or --curve or --coverage"
    )
    parser.add_argument("--folds", type=int, metavar="K", help="cross-validate its settings")
    parser.add_argument("--seed", type=int, metavar="S", help="fixes the folds (default: 0)")


def run(args: argparse.Namespace) -> None:
    model = load_model(args)
    check_arguments(args)
    settings = settings_of(model)
    corpus = open_corpus(args, settings, whole=args.folds is not None)
    if args.folds is None:
        scores = evaluate(model, corpus)
        if not settings.is_table and not any(c.fingerprints for c in model.counts.values()):
            warn(f"{args.model} has no fingerprints, so its training documents cannot be left out")
        parts, data = [str(scores)], json.loads(scores.to_json())
    else:
        seed = args.seed or 0
        scores = cross_validate(model, corpus, args.folds, seed, progress=sys.stderr.isatty())
        parts = [f"Cross-validation: {args.folds} folds, seed {seed}.", str(scores)]
        data = json.loads(scores.to_json()) | {"folds": args.folds, "seed": seed}
    if args.mistakes is not None:
        shown = scores.mistakes[: args.mistakes]
        parts.append(f"Mistakes, surest first: {len(shown)} of {len(scores.mistakes)}.")
        parts += [mistakes_table(shown, settings)] if shown else []
        data["mistakes"] = [mistake._asdict() for mistake in shown]
    curves: dict[str, Curve | Coverage] = {}
    if args.curve is not None:
        curves["curve"] = precision_recall(model, corpus, args.curve)
    if args.coverage:
        curves["coverage"] = coverage(model, corpus)
    for name, curve in curves.items():
        parts.append(str(curve))
        data[name] = [point._asdict() for point in curve.points]
    if args.plot is not None:
        write_plot(args.plot, (curves.get("curve") or curves.get("coverage") or scores).to_svg())
    print_what_was_read(corpus, settings)
    if args.markdown:
        pooled = (
            f"The scores pool the answers of {args.folds} stratified folds (seed {args.seed or 0})."
        )
        print(scores.to_markdown() + f" {pooled}" * (args.folds is not None))
    elif args.csv:
        print(scores.to_csv())
        print(str(scores).partition("\n\n")[0], file=sys.stderr)
    else:
        print(json.dumps(data, indent=2) if args.json else "\n\n".join(parts))


def check_arguments(args: argparse.Namespace) -> None:
    by_threshold = args.coverage or args.curve is not None
    if args.plot is not None and args.coverage and args.curve is not None:
        raise NaiveBayesError("--plot draws --curve or --coverage, not both; give only one")
    if args.folds is not None and by_threshold:
        raise NaiveBayesError("--curve and --coverage need a held-out file; leave out --folds")
    if args.folds is None and args.seed is not None:
        raise NaiveBayesError("--seed goes with --folds K; add that, or leave it out")
    if (args.markdown or args.csv) and (by_threshold or args.mistakes is not None):
        raise NaiveBayesError(
            "--markdown and --csv print each class's scores alone; "
            "for --mistakes, --curve or --coverage, use --json or neither"
        )
    if args.mistakes is not None:
        check_whole("--mistakes", args.mistakes, 1)


def mistakes_table(mistakes: Sequence[Mistake], settings: Settings) -> str:
    rows = [["probability", "predicted", "true", "row" if settings.is_table else "text"]]
    for text, true, said, p in mistakes:
        rows.append([f"{p:.4f}", name_of(said), true, as_typed(text, settings)])
    return text_table(rows, "rl")


def as_typed(document: Text, settings: Settings) -> str:
    """On one line, to be pasted into `explain`."""
    if settings.is_table:
        return " ".join(shell_word(f"{name}={x}") for name, x in document.items() if x is not None)
    return " ".join(document.split())
