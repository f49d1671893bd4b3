"""Train a model on a labelled corpus, and save it."""

import argparse

from naivebayes.classifier import NaiveBayes
from naivebayes.cli.corpus_options import add_corpus_arguments, open_corpus
from naivebayes.cli.model_options import add_term_arguments, check_output, make_tokenizer
from naivebayes.evaluation import tune
from naivebayes.smoothing.method import describe
from naivebayes.spec import parse_spec


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--output", required=True, metavar="MODEL", help="the file to write")
    parser.add_argument(
        "--method",
        default="multinomial/laplace",
        metavar="SPEC",
        help="event-model/method[:name=value,...] (default: %(default)s)",
    )
    add_corpus_arguments(parser)
    add_term_arguments(parser)


def run(args: argparse.Namespace) -> None:
    check_output(args.output, args.corpus, args.stop_words)
    event_model, candidates = parse_spec(args.method)
    corpus = open_corpus(args)
    tokenizer = make_tokenizer(args, corpus.language)
    model = NaiveBayes(event_model, candidates[0], tokenizer, args.min_df, args.max_terms)

    if len(candidates) > 1:
        documents = list(corpus)
        model.smoothing = tune(
            documents,
            args.method,
            tokenizer=tokenizer,
            min_df=args.min_df,
            max_terms=args.max_terms,
        ).best
        print(f"Cross-validation chose {describe(model.smoothing)}.")
        model.train(documents)
    else:
        model.train(corpus)

    model.term_probability(min(model.vocabulary), model.labels[0])  # fail now, not on first use
    model.save(args.output)
    print(f"Saved {args.output}: {len(model.labels)} classes, {len(model.vocabulary)} terms.")
