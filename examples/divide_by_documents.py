"""A hypothesis: why Kilimci & Ganiz find Laplace the best multinomial smoothing, and we do not.

    python -m examples.divide_by_documents --corpora FOLDER

Their Eq. 9 and 13 divide by N(c,D), which their text defines as a number of documents. This script
does just that with token counts, and sees whether the paper's ranking appears. The values are then
no probabilities, and the library would refuse them, so the script has its own event model.
"""

from statistics import fmean, stdev

from examples.real_corpora import arguments, load, remembered, write_table
from naivebayes.counts import count_classes
from naivebayes.evaluation import stratified_split
from naivebayes.evaluation.trial import Terms, Trial, tokenize_all
from naivebayes.events.multinomial import Multinomial
from naivebayes.scores import winner
from naivebayes.smoothing import JelinekMercer, Laplace, LinearDiscounting
from naivebayes.vocabulary import choose_vocabulary

SIZES = [80, 30, 5]


class DividedByDocuments(Multinomial):
    def count(self, classes, collection):
        counted = super().count(classes, collection)
        for counts, original in zip(counted, classes, strict=True):
            counts.T = original.documents  # the collection's estimate, P(w|D), stays as it is
        return counted

    def estimates(self, term):
        """With no check that they are at most 1."""
        return [estimator.probability(term, counts) for estimator, counts in self.estimators]


ROWS = {
    ("laplace", "tokens"): (Multinomial, Laplace()),
    ("linear-discounting", "tokens"): (Multinomial, LinearDiscounting()),
    ("linear-discounting", "documents"): (DividedByDocuments, LinearDiscounting()),
    ("jelinek-mercer", "tokens"): (Multinomial, JelinekMercer()),
    ("jelinek-mercer", "documents"): (DividedByDocuments, JelinekMercer()),
}


def measure(args):
    """(row, size) -> accuracies, on the first four splits of reproduce_paper.py."""
    documents = tokenize_all(*load("20 Newsgroups", args))
    terms = Terms(of_corpus=choose_vocabulary(count_classes(documents, {"containing"}), 3))
    accuracies = {(row, size): [] for row in ROWS for size in SIZES}
    for size in SIZES:
        for repeat in range(2 if args.quick else 4):
            split = stratified_split([label for _, label in documents], size, f"0/{repeat}")
            trial = Trial(documents, split, terms, [])
            for row, (event_model, method) in ROWS.items():
                scorer = event_model(trial.counts, trial.vocabulary, method)
                right = [scorer.labels[winner(scorer.log_scores(d))] == c for d, c in trial.test]
                accuracies[row, size].append(100 * fmean(right))
    return accuracies


if __name__ == "__main__":
    args = arguments(__doc__).parse_args()
    accuracies = remembered(args, "divided by documents", lambda: measure(args))
    rows = [["Multinomial with", "Divided by", *(f"{size}%" for size in SIZES)]]
    for row in ROWS:
        runs = [accuracies[row, size] for size in SIZES]
        rows.append([*row, *(f"{fmean(run):.1f} ± {stdev(run):.1f}" for run in runs)])
    write_table(args, "divided-by-documents", rows, "llr")
