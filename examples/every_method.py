"""One table of every method, at its defaults, on the English and Turkish corpora.

    python -m examples.every_method --corpora FOLDER

Stratified random splits, and the training documents' vocabulary.
"""

from examples.real_corpora import CORPORA, arguments, run, write_table
from naivebayes import NaiveBayes, NaiveBayesError
from naivebayes.events import EVENT_MODELS
from naivebayes.smoothing import METHODS

SIZES = [5, 80]
REPEATS = dict.fromkeys(CORPORA, 2) | {"20 Newsgroups": 1}  # the largest by far


def allowed_pairs():
    for event_model in EVENT_MODELS:
        for name, method in METHODS.items():
            try:
                NaiveBayes(event_model, method())
            except NaiveBayesError:  # the pair means nothing
                continue
            yield f"{event_model}/{name}"


if __name__ == "__main__":
    args = arguments(__doc__).parse_args()
    methods = [*allowed_pairs(), "svm:features=tfidf"]
    tables = {
        name: run(args, "every method", name, methods, SIZES, REPEATS[name]) for name in CORPORA
    }
    rows = [["Method", *(f"{name} {size}%" for name in tables for size in SIZES)]]
    for method in methods:
        rows.append([method])
        for table in tables.values():
            for size in SIZES:
                mean = table.result(method, size).mean
                best = max(table.result(other, size).mean for other in methods[:-1])
                rows[-1].append(f"**{100 * mean:.1f}**" if mean == best else f"{100 * mean:.1f}")
    write_table(args, "every-method", rows)
