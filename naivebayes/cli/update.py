"""Teach a saved model more documents or rows, or make it forget some documents."""

import argparse
import os
from functools import cache

from naivebayes.checks.documents import Document
from naivebayes.checks.labels import Spellings, clean_label
from naivebayes.classifier import NaiveBayes, settings_of
from naivebayes.cli.corpus_options import (
    add_corpus_arguments,
    check_not_a_table,
    open_corpus,
    print_what_was_read,
    refuse,
)
from naivebayes.cli.model_options import add_model_arguments, checked_size, load_model
from naivebayes.corpus import Corpus
from naivebayes.corpus.header import names_in
from naivebayes.corpus.options import SEPARATORS, Options
from naivebayes.corpus.sheet import NoRows
from naivebayes.corpus.text import one_document
from naivebayes.counts import Label
from naivebayes.errors import NaiveBayesError
from naivebayes.support.files import check_writable
from naivebayes.support.fingerprint import fingerprint
from naivebayes.support.lock import locked
from naivebayes.support.printing import printable, short


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model_arguments(parser)
    add_corpus_arguments(parser)
    parser.add_argument("--label", metavar="LABEL", help="CORPUS is one document, of this label")
    parser.add_argument("--forget", action="store_true", help="subtract the documents instead")
    parser.add_argument(
        "--new-class", action="store_true", help="allow labels that the model lacks"
    )


def run(args: argparse.Namespace) -> None:
    if not os.path.isfile(args.model):
        raise NaiveBayesError(f"cannot read the model {args.model}: no such file; train one first")
    if args.forget and args.new_class:
        raise NaiveBayesError("--forget makes no new class; leave out --new-class")
    check_writable(args.model)
    settings = settings_of(load_model(args))
    is_one = args.label is not None and not settings.is_table
    try:  # read before taking the lock, so that a slow sender holds up no other update
        pairs = labelled_document(args) if is_one else open_corpus(args, settings)
    except NoRows:
        print(printable(f"{args.model} is unchanged: the table has no rows."))
        return
    with locked(args.model):
        summary = update(load_model(args), pairs, args)
    if isinstance(pairs, Corpus):
        print_what_was_read(pairs, settings)
    print(printable(summary))


def update(model: NaiveBayes, pairs: list[Document], args: argparse.Namespace) -> str:
    """Change the model and save it, or refuse. The result says what was done."""
    before, remark, settings = sizes(model), "", settings_of(model)
    if args.forget:
        model.untrain(pairs)
    elif settings.is_table:
        model.train(pairs)
    else:
        unseen = not_yet_learnt(model, pairs)
        if known := len(pairs) - len(unseen):
            done = "skipped" if args.drop_repeats else "counted again"
            remark = f" It had learnt {known:,} of these documents before; they were {done}."
        model.train(unseen if args.drop_repeats else pairs)
    after = sizes(model)
    if (new := sorted(after.keys() - before.keys())) and not args.new_class:
        one = ". If the file is one document, give its class with --label"
        one = "" if args.label or settings.is_table else one
        suspect = "--label" if args.label else "labels and the --label-column"
        raise NaiveBayesError(
            f"{args.model} has the classes {short(list(before), 200)}, and not {short(new, 200)}; "
            f"check the {suspect}, or give --new-class{one}"
        )
    if after == before:
        return f"{args.model} is unchanged.{remark}"
    try:
        size = checked_size(model)
    except NaiveBayesError as error:
        raise NaiveBayesError(f"{args.model} was not changed, since afterwards {error}") from None
    model.save(args.model)
    return f"Updated {args.model}: {changes(before, after, settings.unit)}; now {size}.{remark}"


def not_yet_learnt(model: NaiveBayes, pairs: list[Document]) -> list[Document]:
    """The pairs whose class has no fingerprint of their text."""
    find = cache(Spellings(model.labels).find)
    learnt = {label: counts.fingerprints for label, counts in model.counts.items()}
    return [
        pair for pair in pairs if fingerprint(pair.text) not in learnt.get(find(pair.label), ())
    ]


def labelled_document(args: argparse.Namespace) -> list[Document]:
    for_tables = "--text-column --label-column --separator --no-header --missing --classes"
    refuse(args, for_tables, "is for a table, and with --label the file is one document")
    if not (label := clean_label(args.label)):
        raise NaiveBayesError("--label is empty; give the document's class, as in --label spam")
    check_not_a_table(args.corpus, "to read its rows, leave out --label")
    text = one_document(args.corpus, args.encoding)
    if not text.strip():
        raise NaiveBayesError("the document is empty; give a file, or -, that holds its text")
    first_line = text.lstrip()[:1000].partition("\n")[0]
    signs = [*SEPARATORS, '"']  # the keys of JSON stand between quotes
    if any(names_in(first_line.split(sign), Options()) == 2 for sign in signs):
        raise NaiveBayesError("the document begins with a table's header; leave out --label")
    return [Document(text, label)]


def sizes(model: NaiveBayes) -> dict[Label, float]:
    return {label: counts.documents for label, counts in model.counts.items()}


def changes(before: dict[Label, float], after: dict[Label, float], unit: str) -> str:
    """
    >>> changes({"ham": 9, "spam": 3}, {"ham": 9, "spam": 4, "news": 1}, "document")
    'news (a new class) 0 -> 1 documents, spam 3 -> 4 documents'
    """
    parts = []
    for label in sorted(before | after):
        old, new = before.get(label, 0), after.get(label, 0)
        if old != new:
            remark = " (a new class)" if not old else "" if new else " (the class is gone)"
            parts.append(f"{label}{remark} {old:,.0f} -> {new:,.0f} {unit}s")
    return ", ".join(parts)
