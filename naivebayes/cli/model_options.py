"""The options that several commands share for making or loading a model."""

import argparse
from contextlib import suppress
from pathlib import Path

from naivebayes.classifier import NaiveBayes
from naivebayes.errors import NaiveBayesError
from naivebayes.evaluation.metrics import METRICS
from naivebayes.priors import Priors
from naivebayes.settings import Settings
from naivebayes.spec import parse_spec
from naivebayes.support.files import atomic_writer
from naivebayes.tokenizer import Tokenizer


def add_model_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", metavar="MODEL", help="a file written by train")
    parser.add_argument(
        "--method", metavar="SPEC", help="for a model with a method of your own: as given to train"
    )


def load_model(args: argparse.Namespace) -> NaiveBayes:
    if args.method is None:
        return NaiveBayes.load(args.model)
    event_model, candidates = parse_spec(args.method)
    if len(candidates) > 1:
        raise NaiveBayesError("the model is tuned already; give --method the values it was given")
    model = NaiveBayes.load(args.model, smoothing=candidates[0])
    if model.event_model != event_model:
        raise NaiveBayesError(f"{args.model} is a {model.event_model} model; say so in --method")
    return model


def add_training_arguments(parser: argparse.ArgumentParser, several: bool) -> None:
    """With `several`, --max-terms and --ngrams take lists, whose values are compared."""
    kind, action = (whole_numbers, "extend") if several else (int, "store")
    more = "; or several, as in 1,2" if several else ""
    add = parser.add_argument_group("which terms count").add_argument
    add("--min-df", type=int, default=1, metavar="N", help="only terms in N documents or more")
    add(
        "--max-terms",
        action=action,
        type=kind,
        metavar="K",
        help=f"only the K most informative terms{more}",
    )
    add("--stop-words", metavar="FILE", help="leave out the words in this UTF-8 file")
    add("--prefix-length", type=int, metavar="N", help="cut words to their first N letters")
    add("--ngrams", action=action, type=kind, metavar="N", help=f"add runs of up to N words{more}")
    add = parser.add_argument
    add("--priors", type=priors, metavar="PRIORS", help="uniform, or weights as in ham=9,spam=1")
    add("--metric", choices=METRICS, default="accuracy", help="what methods are judged by")


def whole_numbers(text: str) -> list[int]:
    try:
        return [int(number) for number in text.split(",")]
    except ValueError:
        raise argparse.ArgumentTypeError(f"give whole numbers, as in 1,2, not {text}") from None


def priors(text: str) -> Priors:
    if text == "uniform":
        return text
    items = [item.rpartition("=") for item in text.split(",")]
    with suppress(ValueError):
        weights = {label.strip(): float(weight) for label, _, weight in items if label.strip()}
        if len(weights) == len(items):
            return weights
    raise argparse.ArgumentTypeError(
        f"give uniform, or each class once, as in ham=9,spam=1: {text}"
    )


def make_settings(
    args: argparse.Namespace, language: str, ngrams: int, max_terms: int | None
) -> Settings:
    """What the training options say. --method then adds the event model and the smoothing."""
    stop_words = []
    if args.stop_words is not None:
        try:
            stop_words = Path(args.stop_words).read_text(encoding="utf-8-sig").splitlines()
        except UnicodeError:
            raise NaiveBayesError(f"{args.stop_words} is not UTF-8; save it as UTF-8") from None
    tokenizer = Tokenizer(language, stop_words, args.prefix_length, ngrams)
    return Settings(
        tokenizer=tokenizer, min_df=args.min_df, max_terms=max_terms, priors=args.priors
    )


def write_plot(path: str, svg: str) -> None:
    with atomic_writer(path) as file:
        file.write(svg)
