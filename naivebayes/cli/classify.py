"""Label texts, lines of standard input, files, or the rows of a table."""

import argparse
import csv
import io
import os
import stat
import sys
from collections.abc import Iterable
from contextlib import nullcontext
from dataclasses import dataclass

from naivebayes.classifier import NaiveBayes
from naivebayes.cli.corpus_options import add_text_arguments
from naivebayes.cli.model_options import add_model_arguments, load_model
from naivebayes.corpus.decoding import BOM, Decoder, check_encoding
from naivebayes.corpus.markup import without_html
from naivebayes.corpus.reader import locate
from naivebayes.corpus.report import Report
from naivebayes.corpus.unlabelled import file_text, input_lines, table_texts
from naivebayes.errors import NaiveBayesError
from naivebayes.scores import posteriors, winner
from naivebayes.support.checks import tokenize
from naivebayes.support.files import atomic_writer
from naivebayes.support.tables import printable, spreadsheet_text
from naivebayes.tokenizer import language_of, looks_turkish


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model_arguments(parser)
    parser.add_argument(
        "texts",
        nargs="*",
        default=[],
        metavar="TEXT",
        help="a document; with none, each line of standard input is one",
    )
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--files", nargs="*", metavar="FILE", help="each file is a document")
    source.add_argument(
        "--table", metavar="FILE", help="write this table again, with a label and a probability"
    )
    parser.add_argument("-o", "--output", metavar="OUT", help="the CSV file that --table writes")
    parser.add_argument(
        "--probabilities", action="store_true", help="also give the probability of every class"
    )
    add_text_arguments(parser)


def run(args: argparse.Namespace) -> None:
    check_arguments(args)
    model = load_model(args)
    report = Report(args.table or "input")
    decoder = Decoder(report, language_of(model.tokenizer) or "en", args.encoding)
    labeller = Labeller(model, args.strip_html, report)
    if args.table is not None:
        label_table(args, labeller, decoder)
    elif args.files is not None:
        paths = args.texts + args.files
        print_labels((file_text(path, decoder) for path in paths), labeller, args.probabilities)
    else:
        print_labels(args.texts or input_lines(decoder), labeller, args.probabilities)
    report.warn()


def check_arguments(args: argparse.Namespace) -> None:
    check_encoding(args.encoding)
    if args.table is None and (args.output is not None or args.text_column is not None):
        raise NaiveBayesError("-o and --text-column go with --table FILE; add it, or drop them")
    if args.table is not None and args.texts:
        raise NaiveBayesError("give either texts or --table, not both")
    if args.files == [] and not args.texts:
        raise NaiveBayesError("--files needs the path of at least one file")
    for source in (args.table, args.model) if args.table else ():
        if is_overwritten(source, args.output):
            raise NaiveBayesError(f"the output would overwrite {source}; write to another file")


def is_overwritten(source: str, output: str | None) -> bool:
    """Whether both are one file, under any names. Either may be a redirected standard stream."""
    try:
        read = os.stat(sys.stdin.fileno() if source == "-" else locate(source)[0])
        written = os.stat(output or sys.stdout.fileno())
    except (OSError, ValueError):
        return False
    return os.path.samestat(read, written) and stat.S_ISREG(read.st_mode)


@dataclass
class Labeller:
    """Classifies one document after another, and notes those whose label says little."""

    model: NaiveBayes
    strip_html: bool
    report: Report
    count: int = 0

    def __call__(self, text: str) -> tuple[str, dict[str, float]]:
        """The label, and the probability of each class."""
        self.count += 1
        where = f"document {self.count}"
        text = without_html(text) if self.strip_html else text
        tokens, scorer = tokenize(text, self.model.tokenizer), self.model._scorer()
        if scorer.vocabulary.isdisjoint(tokens):
            self.report.note("no term was known, so the label says nothing of the text", where)
        if language_of(self.model.tokenizer) == "en" and looks_turkish(text):
            self.report.note("the text looks Turkish; train a model with --language tr", where)
        try:
            scores = scorer.log_scores(tokens)
            labels = [str(label) for label in scorer.labels]
            return labels[winner(scores)], dict(zip(labels, posteriors(scores), strict=True))
        except NaiveBayesError as error:
            raise NaiveBayesError(f"{where}: {error}") from None


def print_labels(texts: Iterable[str], labeller: Labeller, with_probabilities: bool) -> None:
    for text in texts:
        label, probabilities = labeller(text)
        shares = [f"{name}={p:.4f}" for name, p in probabilities.items() if with_probabilities]
        print(*map(printable, [label, *shares]), sep="\t", flush=True)


def label_table(args: argparse.Namespace, labeller: Labeller, decoder: Decoder) -> None:
    rows = table_texts(args.table, decoder, args.text_column)
    separator, header = next(rows)
    classes = [str(label) for label in labeller.model.labels if args.probabilities]
    names = header if any(header) else [f"column {n}" for n in range(1, len(header) + 1)]
    for name in ["label", "probability", *(f"P({label})" for label in classes)]:
        names = [*names, unused_name(name, names)]
    if not args.output and isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")  # a redirected table is data: lose no letter
    with atomic_writer(args.output) if args.output else nullcontext(sys.stdout) as file:
        if args.output and separator == ";":  # from Excel, which needs the mark to see UTF-8
            file.write(BOM)
        delimiter = output_separator(args.output or "", separator)
        writer = csv.writer(file, delimiter=delimiter, lineterminator="\n")
        writer.writerow(map(safe_cell, names))
        for text, cells in rows:
            label, probabilities = labeller(text)
            shares = [f"{probabilities[name]:.4f}" for name in [label, *classes]]
            writer.writerow(map(safe_cell, [*cells, label, *shares]))


def safe_cell(cell: str) -> str:
    """Some versions of csv refuse a zero byte, or leave a carriage return unquoted."""
    return spreadsheet_text(cell.replace("\r\n", "\n").replace("\r", "\n").replace("\0", " "))


def unused_name(name: str, header: list[str]) -> str:
    while name.lower() in (taken.strip().lower() for taken in header):
        name = "predicted_" + name
    return name


def output_separator(output: str, separator: str) -> str:
    """The input's separator, unless the output's name asks for another."""
    if output.lower().endswith(".tsv"):
        return "\t"
    if output.lower().endswith(".csv") and separator != ";":
        return ","
    return separator or ","
