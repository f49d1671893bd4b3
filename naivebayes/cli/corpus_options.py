"""The arguments that say which corpus to read, and how."""

import argparse

from naivebayes.corpus import Corpus, read_corpus
from naivebayes.tokenizer import LANGUAGES


def add_corpus_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "corpus",
        metavar="CORPUS",
        help="class folders, an archive of them, a CSV, TSV or JSON file, "
        "sample:en, sample:tr, or - for standard input",
    )
    group = parser.add_argument_group("reading the corpus")
    group.add_argument("--language", choices=LANGUAGES, help="the language of the text")
    add_text_arguments(group)
    group.add_argument("--label-column", metavar="COLUMN", help="a name, or a number from 1")
    group.add_argument("--classes", metavar="A,B", help="keep only these classes")
    group.add_argument(
        "--drop-repeats",
        action="store_true",
        help="keep one of the documents with the same text and label",
    )


def add_text_arguments(group: argparse._ActionsContainer) -> None:
    """The options that unlabelled text has too."""
    group.add_argument("--encoding", help="such as cp1254; by default it is worked out")
    group.add_argument("--strip-html", action="store_true", help="drop HTML tags")
    group.add_argument(
        "--text-column",
        action="append",
        metavar="COLUMN",
        help="a name, or a number from 1; repeat it to join several",
    )
    group.add_argument(
        "--separator", metavar="SIGN", help='such as ";" or tab; " " for lines of label and text'
    )


def open_corpus(args: argparse.Namespace, language: str = "en") -> Corpus:
    """The corpus that the arguments name. `language` applies if --language was not given."""
    classes = None
    if args.classes is not None:
        classes = [label for label in args.classes.split(",") if label.strip()]
    corpus = read_corpus(
        args.corpus,
        args.language or language,
        encoding=args.encoding,
        text_column=args.text_column,
        label_column=args.label_column,
        classes=classes,
        strip_html=args.strip_html,
        separator=args.separator,
        drop_repeats=args.drop_repeats,
    )
    corpus.language = args.language or corpus.language  # --language wins, even over a sample's own
    return corpus
