"""A hypothesis: why Kilimci & Ganiz find Laplace best on large training sets, and we do not.

    python3 -m examples.experiments.divide_by_documents --corpora FOLDER

Their Eq. 9 and 13 divide N(c_t,D) by N(c,D), and their text defines both as numbers of documents.
The library counts tokens in both places. This script also tries the literal reading, and a hybrid
that divides tokens by documents, to see where the paper's ranking appears. The values of those two
do not sum to one, so the library has neither.
"""

from statistics import fmean, stdev

from examples.experiments.real_corpora import arguments, load, remembered, write_table
from naivebayes.counts import Needs
from naivebayes.evaluation import stratified_split
from naivebayes.evaluation.metrics import accuracy
from naivebayes.evaluation.trial import Trial, count
from naivebayes.model.settings import Settings
from naivebayes.smoothing import JelinekMercer, Laplace, LinearDiscounting
from naivebayes.vocabulary import common_terms

SIZES = [80, 30, 5]
SCALE = 10**6  # more than any r


class DividedByDocuments:
    """A method, with T replaced by the class's number of documents. P(w|D) stays as it is.

    Its values can pass 1, so all are divided by SCALE. That moves every class's score alike.
    """

    def __init__(self, method, counted, literal):
        """With `literal`, r counts the documents that contain the term, and not its tokens."""
        self.method, self.counted, self.literal = method, counted, literal

    def fit(self, classes):
        for counts, own in zip(classes, self.counted, strict=True):
            counts.T = own.documents
            if self.literal:
                counts.seen = own.containing
        return [self] * len(classes)

    def probability(self, term, counts):
        return self.method.probability(term, counts) / SCALE


ROWS = {  # (method, what r counts, what it is divided by)
    ("laplace", "tokens", "tokens"): Laplace(),
    ("laplace", "documents", "documents"): Laplace(),
    ("linear-discounting", "tokens", "tokens"): LinearDiscounting(),
    ("linear-discounting", "documents", "documents"): LinearDiscounting(),
    ("linear-discounting", "tokens", "documents"): LinearDiscounting(),
    ("jelinek-mercer", "tokens", "tokens"): JelinekMercer(),
    ("jelinek-mercer", "documents", "documents"): JelinekMercer(),
    ("jelinek-mercer", "tokens", "documents"): JelinekMercer(),
}


def measure(args):
    """(row, size) -> accuracies, on the splits of reproduce_paper.py."""
    pairs, tokenizer = load("20 Newsgroups", args)
    texts, labels = zip(*pairs, strict=True)
    documents = Settings(tokenizer=tokenizer).tokenized(pairs)
    terms = common_terms(count(documents, Settings(), Needs(containing=True)), 3)
    accuracies = {(row, size): [] for row in ROWS for size in SIZES}
    for size in SIZES:
        for repeat in range(2 if args.quick else 10):
            split = stratified_split(labels, size, f"0/{repeat}", texts=texts)
            trial = Trial(documents, split, [Settings(), Settings("binary")], terms)
            counted = [c for _, c in sorted(trial.counts.classes.items())]
            for row, method in ROWS.items():
                if row[2] == "documents":
                    method = DividedByDocuments(method, counted, literal=row[1] == "documents")
                predicted = trial.predict(Settings(smoothing=method))
                accuracies[row, size].append(100 * accuracy(trial.gold, predicted))
    return accuracies


def main(args):
    accuracies = remembered(args, "divided by documents", lambda: measure(args))
    rows = [["Multinomial with", "Counts", "Divided by", *(f"{size}%" for size in SIZES)]]
    for row in ROWS:
        runs = [accuracies[row, size] for size in SIZES]
        rows.append([*row, *(f"{fmean(run):.1f} ± {stdev(run):.1f}" for run in runs)])
    write_table(args, "divided-by-documents", rows, "lllr")


if __name__ == "__main__":
    main(arguments(__doc__).parse_args())
