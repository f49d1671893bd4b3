"""How often does each of compare's tests call one of two equal methods worse? 5% is right.

    python3 -m examples.experiments.significance --corpora FOLDER

Each trial draws 1,000 documents, and deals every token of each at random to one of two classifiers.
With equal chances the two are equally good. With unequal chances, a test should find the gap.
"""

import random
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

from examples.experiments import real_corpora
from naivebayes import Tokenizer, read_corpus
from naivebayes.evaluation.comparison.experiment import results_of
from naivebayes.evaluation.comparison.outcomes import Outcome
from naivebayes.evaluation.comparison.result import TESTS
from naivebayes.evaluation.metrics import METRICS
from naivebayes.evaluation.splits import PAPER_SIZES, planned_splits
from naivebayes.evaluation.trial import Trial
from naivebayes.evaluation.two_way import GROUPS, dealt, measured
from naivebayes.model.settings import Settings

CORPORA = {"TTC-3600": ("ttc-3600", "tr"), "SMS": ("smsspamcollection", "en")}
LONGEST = 100  # tokens of a document, to save time
FOLDS = "10 folds"


def tokenized(name, args):
    start, language = CORPORA[name]
    corpus = read_corpus(real_corpora.find(start, args), language, drop_repeats=True)
    return [(list(Tokenizer(language)(text))[:LONGEST], label) for text, label in sorted(corpus)]


def trial(documents, share, settings, seed):
    """(setting, metric, test) -> whether a method was called worse; and (setting, metric) -> gap.

    These are the steps of `compare`, but each answer serves both metrics and all three tests.
    """
    generator, views = random.Random(seed), {"first": [], "second": []}
    for tokens, label in generator.sample(documents, 1000):
        owners = generator.choices(list(views), [share, 1 - share], k=len(tokens))
        for name, view in views.items():
            view.append(([t for t, o in zip(tokens, owners, strict=True) if o == name], label))
    labels, groups, found = [label for _, label in view], dealt([None] * 1000, seed), {}
    for setting in settings:
        design = (None, None, 10) if setting == FOLDS else ([setting], 10, None)
        splits = [split for _, split in planned_splits(labels, None, *design, seed)]
        columns = {metric: defaultdict(list) for metric in METRICS}
        for name, view in views.items():
            for split in splits:
                one = Trial(view, split, [Settings()])
                answers = one.gold, one.predict(Settings()), [groups[i] for i in split.test]
                for metric, column in columns.items():
                    scores = measured(METRICS[metric], *answers, GROUPS)
                    column[name].append(Outcome(0, scores, 0, None))
        for metric, column in columns.items():
            for test in TESTS:
                first, second = results_of(column, 0, splits, test)
                found[setting, metric, test] = "worse" in (first.verdict, second.verdict)
            found[setting, metric] = first.mean - second.mean
    return found


def percentages(args, documents, share, settings, trials):
    with ProcessPoolExecutor(args.jobs) as pool:
        seeds = range(2 if args.quick else trials)
        runs = list(pool.map(partial(trial, documents, share, settings), seeds, chunksize=10))
    return {key: 100 * fmean(run[key] for run in runs) for key in runs[0]}


def main(args):
    columns = [(metric, test) for metric in METRICS for test in TESTS]
    equal = [["Corpus", "Training", *(f"{metric}: {test}" for metric, test in columns)]]
    unequal = [["Corpus", "Tokens", "Metric", "Mean gap", *TESTS]]
    for name in CORPORA:
        documents = tokenized(name, args)
        for share in 0.6, 0.7, 0.9:
            found = percentages(args, documents, share, [5], 50)
            for metric in METRICS:
                cells = [f"{found[5, metric]:.1f}", *(f"{found[5, metric, t]:.0f}" for t in TESTS)]
                unequal.append([name, f"{share:.0%} to {1 - share:.0%}", metric, *cells])
        real_corpora.write_table(args, "significance-gap", unequal, "lllr")
        found = percentages(args, documents, 0.5, settings := [*PAPER_SIZES, FOLDS], 200)
        for setting in settings:
            shown = setting if setting == FOLDS else f"{setting}%"
            equal.append([name, shown, *(f"{found[setting, m, t]:.1f}" for m, t in columns)])
        means = (fmean(found[setting, m, t] for setting in settings) for m, t in columns)
        equal.append([name, "**mean**", *(f"**{mean:.1f}**" for mean in means)])
        real_corpora.write_table(args, "significance-equal", equal, "llr")


if __name__ == "__main__":
    main(real_corpora.arguments(__doc__).parse_args())
