"""Score a saved model on a labelled corpus."""

import argparse

from naivebayes.cli.corpus_options import add_corpus_arguments, open_corpus
from naivebayes.cli.model_options import add_model_arguments, load_model
from naivebayes.errors import NaiveBayesError
from naivebayes.evaluation import evaluate
from naivebayes.tokenizer import language_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model_arguments(parser)
    add_corpus_arguments(parser)
    parser.add_argument("--min-df", type=int, metavar="N", help="must be the model's, if given")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> None:
    model = load_model(args)
    if args.min_df not in (None, model.min_df):
        raise NaiveBayesError(f"the model has --min-df {model.min_df}; train again to change that")
    scores = evaluate(model, open_corpus(args, language_of(model.tokenizer) or "en"))
    print(scores.to_json() if args.json else scores)
