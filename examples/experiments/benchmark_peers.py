"""The jobs of benchmark_jobs.py, as scikit-learn and river do them.

scikit-learn keeps its defaults, so its tokens differ a little from ours. It has no Jelinek-Mercer
smoothing, and uses Laplace in its place.
"""

import pickle
from collections.abc import Callable
from functools import partial
from typing import Any

from benchmark_jobs import ONE_BY_ONE, Input, Work
from sklearn.base import clone
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.feature_selection import SelectKBest, chi2
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.naive_bayes import BernoulliNB, ComplementNB, GaussianNB, MultinomialNB
from sklearn.pipeline import make_pipeline

from naivebayes.smoothing import Laplace

DEFAULT = make_pipeline(CountVectorizer(), MultinomialNB())
BINARY = make_pipeline(CountVectorizer(binary=True), MultinomialNB())
BERNOULLI = make_pipeline(CountVectorizer(), BernoulliNB())
COMPLEMENT = make_pipeline(CountVectorizer(), ComplementNB())
CHOSEN = make_pipeline(CountVectorizer(), SelectKBest(chi2, k=2000), MultinomialNB())
PAIRS = make_pipeline(CountVectorizer(ngram_range=(1, 2)), MultinomialNB())


def fitted(pipeline: Any, data: Input) -> Any:
    return clone(pipeline).fit(*zip(*data.train, strict=True))


def train_and_classify(pipeline: Any, data: Input) -> Work:
    return lambda: fitted(pipeline, data).predict(data.questions)


def one_at_a_time(data: Input) -> Work:
    trained = fitted(DEFAULT, data)
    return lambda: [trained.predict([text]) for text in data.questions[:ONE_BY_ONE]]


def save_and_load(data: Input) -> Work:
    trained = fitted(DEFAULT, data)
    path = data.folder / "saved.pickle"
    return lambda: (path.write_bytes(pickle.dumps(trained)), pickle.loads(path.read_bytes()))


def experiment(steps: Callable[[Any, Any, bool], object], on_matrix: bool, data: Input) -> Work:
    """A Pipeline counts the words of each training fold, as we do. One matrix is counted once."""
    texts, labels = map(list, zip(*data.train, *data.test, strict=True))
    if on_matrix:
        return lambda: steps(CountVectorizer().fit_transform(texts), labels, True)
    return lambda: steps(texts, labels, False)


def folds(X: Any, y: Any, on_matrix: bool) -> object:
    return cross_val_score(DEFAULT[-1] if on_matrix else DEFAULT, X, y, cv=10)


def tuning(X: Any, y: Any, on_matrix: bool) -> object:
    grid = {"multinomialnb__alpha": Laplace.grid["alpha"]}
    return GridSearchCV(DEFAULT[1:] if on_matrix else DEFAULT, grid, refit=False).fit(X, y)


def comparing(X: Any, y: Any, on_matrix: bool) -> object:
    if on_matrix:
        runs = [(DEFAULT[-1], X), (COMPLEMENT[-1], X), (BINARY[-1], X > 0)]
    else:
        runs = [(DEFAULT, X), (COMPLEMENT, X), (BINARY, X)]
    return [cross_val_score(estimator, matrix, y, cv=10) for estimator, matrix in runs]


def table(data: Input) -> Work:
    import pandas

    def work() -> object:
        frame = pandas.read_csv(data.folder / "all.csv")
        labels = frame.pop("label")
        return GaussianNB().fit(frame, labels).predict(frame)

    return work


def river_online(kind: str, data: Input) -> Work:
    from river import feature_extraction, naive_bayes

    if kind == "table":
        trained = naive_bayes.GaussianNB()
    else:
        trained = feature_extraction.BagOfWords() | naive_bayes.MultinomialNB()
    for document, label in data.train:
        trained.learn_one(document, label)

    def work() -> None:
        for document, label in data.test[:ONE_BY_ONE]:
            trained.predict_one(document)
            trained.learn_one(document, label)

    return work


EXPERIMENTS = {"`cross_validate`": folds, "`tune`": tuning, "`compare`": comparing}
PEERS: dict[str, dict[str, Callable[[Input], Work]]] = {
    "scikit-learn": {
        "The default": partial(train_and_classify, DEFAULT),
        "`binary`": partial(train_and_classify, BINARY),
        "`bernoulli`": partial(train_and_classify, BERNOULLI),
        "`bernoulli/jelinek-mercer`": partial(train_and_classify, BERNOULLI),
        "`complement`": partial(train_and_classify, COMPLEMENT),
        "`max_terms=2000`": partial(train_and_classify, CHOSEN),
        "Word pairs": partial(train_and_classify, PAIRS),
        "One document at a time": one_at_a_time,
        "Save and load": save_and_load,
        "Read, fit and predict": table,
    },
    "a Pipeline": {job: partial(experiment, steps, False) for job, steps in EXPERIMENTS.items()},
    "one matrix": {job: partial(experiment, steps, True) for job, steps in EXPERIMENTS.items()},
    "river": {
        "Classify, then learn": partial(river_online, "text"),
        "Classify a row, then learn it": partial(river_online, "table"),
    },
}
