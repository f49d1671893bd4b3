"""Does unlabelled text help? And does the Bernoulli model suit it, as Kilimci & Ganiz suggest?

    python3 -m examples.experiments.unlabelled_text --corpora FOLDER

A fifth of each corpus is held out, and EM never sees it. Of the other documents a few keep their
labels, and the rest lose them. Ten rounds, min_df = 3, and the mean of three splits.
"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

from examples.experiments.real_corpora import arguments, divide, load, remembered, write_table
from naivebayes import NaiveBayes, expectation_maximization
from naivebayes.evaluation import evaluate
from naivebayes.smoothing import JelinekMercer, Laplace

LABELLED = {"20 Newsgroups": 1, "WebKB4": 5, "TTC-3600": 1}  # percent of the whole corpus
METHODS = {
    "binary/jelinek-mercer": ("binary", JelinekMercer()),
    "multinomial/jelinek-mercer": ("multinomial", JelinekMercer()),
    "bernoulli/jelinek-mercer": ("bernoulli", JelinekMercer()),
    "multinomial/laplace": ("multinomial", Laplace()),
}


def trial(documents, tokenizer, percent, method, seed):
    """Accuracy from the labelled documents alone, without and with min_df; then after EM."""
    seen, held_out = divide(documents, 80, seed)
    labelled, unlabelled = divide(seen, percent / 0.8, seed)
    every_term = NaiveBayes(*METHODS[method], tokenizer).train(labelled)
    start = NaiveBayes(*METHODS[method], tokenizer, min_df=3).train(labelled)
    after = expectation_maximization(start, [text for text, _ in unlabelled], rounds=10)
    return [100 * evaluate(model, held_out).accuracy for model in (every_term, start, after)]


def measure(name, args):
    work = partial(trial, *load(name, args), 20 if args.quick else LABELLED[name])
    with ProcessPoolExecutor(args.jobs) as pool:
        seeds = range(1 if args.quick else 3)
        futures = {method: [pool.submit(work, method, s) for s in seeds] for method in METHODS}
        return {method: [f.result() for f in each] for method, each in futures.items()}


if __name__ == "__main__":
    args = arguments(__doc__).parse_args()
    accuracies = ["Labelled only", "Labelled only, min_df 3", "After EM"]
    rows = [["Corpus", "Labelled", "Method", *accuracies, "Mean gain", "Least gain", "Most gain"]]
    for name, percent in LABELLED.items():
        for method, runs in remembered(args, f"EM: {name}", partial(measure, name, args)).items():
            means = [fmean(column) for column in zip(*runs, strict=True)]
            gains = [after - max(alone) for *alone, after in runs]
            figures = [*means, fmean(gains), min(gains), max(gains)]
            rows.append([name, f"{percent}%", method, *(f"{figure:.1f}" for figure in figures)])
    write_table(args, "unlabelled", rows, "lrlr")
