"""Teach a saved model more documents, or make it forget some."""

import argparse

from naivebayes.checks.documents import Document, Pairs
from naivebayes.checks.labels import clean_label
from naivebayes.classifier import NaiveBayes
from naivebayes.cli.corpus_options import add_corpus_arguments, open_corpus
from naivebayes.cli.model_options import add_model_arguments, check_usable, load_model
from naivebayes.corpus.decoding import Decoder
from naivebayes.corpus.markup import without_html
from naivebayes.corpus.report import Report
from naivebayes.corpus.unlabelled import file_text
from naivebayes.counts import Label
from naivebayes.errors import NaiveBayesError
from naivebayes.support.files import check_writable
from naivebayes.support.tables import printable
from naivebayes.tokenizer import language_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model_arguments(parser)
    add_corpus_arguments(parser)
    parser.add_argument("--label", metavar="LABEL", help="CORPUS is one document, of this label")
    parser.add_argument("--forget", action="store_true", help="subtract the documents instead")


def run(args: argparse.Namespace) -> None:
    model = load_model(args)
    check_writable(args.model)
    language = args.language or language_of(model.tokenizer) or "en"
    pairs = open_corpus(args, language) if args.label is None else one_document(args, language)
    before = sizes(model)
    if args.forget:
        model.untrain(pairs)
    else:
        model.train(pairs)
    try:
        check_usable(model)
    except NaiveBayesError as error:
        raise NaiveBayesError(f"{args.model} was not changed, since afterwards {error}") from None
    model.save(args.model)
    changed = changes(before, sizes(model))
    print(printable(f"Updated {args.model}: {changed}; now {len(model.vocabulary)} terms."))


def one_document(args: argparse.Namespace, language: str) -> Pairs:
    if args.text_column or args.label_column or args.separator or args.classes:
        raise NaiveBayesError("with --label the file is one document; drop the table's options")
    if not (label := clean_label(args.label)):
        raise NaiveBayesError("--label is empty; give the document's class, as in --label spam")
    report = Report(args.corpus)
    text = file_text(args.corpus, Decoder(report, language, args.encoding))
    if not text.strip():
        raise NaiveBayesError("the document is empty; give a file, or -, that holds its text")
    report.warn()
    return [Document(without_html(text) if args.strip_html else text, label)]


def sizes(model: NaiveBayes) -> dict[Label, float]:
    return {label: counts.documents for label, counts in model.counts.items()}


def changes(before: dict[Label, float], after: dict[Label, float]) -> str:
    """
    >>> changes({"ham": 9, "spam": 3}, {"ham": 9, "spam": 4, "spma": 1})
    'spam 3 -> 4 documents, spma (a new class) 0 -> 1 documents'
    """
    parts = []
    for label in sorted(before | after):
        old, new = before.get(label, 0), after.get(label, 0)
        if old != new:
            remark = " (a new class)" if not old else "" if new else " (the class is gone)"
            parts.append(f"{label}{remark} {old:,.0f} -> {new:,.0f} documents")
    return ", ".join(parts)
