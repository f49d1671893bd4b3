"""The options that several commands share for making a model, or loading one."""

import argparse
from pathlib import Path

from naivebayes.classifier import NaiveBayes
from naivebayes.errors import NaiveBayesError
from naivebayes.spec import parse_spec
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


def add_term_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("which terms count").add_argument
    add("--min-df", type=int, default=1, metavar="N", help="only terms in N documents or more")
    add("--max-terms", type=int, metavar="K", help="only the K of highest mutual information")
    add("--stop-words", metavar="FILE", help="leave out the words in this UTF-8 file")
    add("--prefix-length", type=int, metavar="N", help="cut words to their first N letters")


def make_tokenizer(args: argparse.Namespace, language: str) -> Tokenizer:
    stop_words = []
    if args.stop_words is not None:
        try:
            stop_words = Path(args.stop_words).read_text(encoding="utf-8-sig").splitlines()
        except UnicodeError:
            raise NaiveBayesError(f"{args.stop_words} is not UTF-8; save it as UTF-8") from None
    return Tokenizer(language, stop_words, args.prefix_length)
