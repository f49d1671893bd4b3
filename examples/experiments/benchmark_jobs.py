"""The jobs that benchmark.py times. It runs this file once for each measurement:

    python3 benchmark_jobs.py WHO JOB FOLDER

WHO is "ours", or a peer of benchmark_peers.py. FOLDER holds one input. A job prepares what it needs
and returns its work as a function, and only that function is timed. The jobs use nothing but the
public interface, so that they can time an earlier release too.
"""

import json
import pickle
import resource
import subprocess
import sys
import time
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from naivebayes import NaiveBayes, TableNaiveBayes, Tokenizer, expectation_maximization, read_table
from naivebayes.evaluation import compare, cross_validate, tune
from naivebayes.smoothing import GeneralizedDirichlet, JelinekMercer

Work = Callable[[], object]
Pairs = list[tuple[Any, Any]]

THREE = ["multinomial", "complement", "binary/jelinek-mercer"]  # the README's advice
ONE_BY_ONE = 300  # documents or rows, for the jobs that take one at a time


class Input(NamedTuple):
    """A corpus or a table. The folder also has it as train.csv, test.csv and all.csv."""

    folder: Path
    language: str
    train: Pairs
    test: Pairs

    @property
    def questions(self) -> list[Any]:
        return [document for document, _ in self.test]


def model(data: Input, event_model: str = "multinomial", smoothing: Any = None) -> NaiveBayes:
    return NaiveBayes(event_model, smoothing, Tokenizer(data.language))


def train_and_classify(data: Input, untrained: NaiveBayes) -> Work:
    return lambda: untrained.train(data.train).predict(data.questions)


def plain(event_model: str, smoothing: Any, data: Input) -> Work:
    return train_and_classify(data, model(data, event_model, smoothing))


def max_terms(data: Input) -> Work:
    return train_and_classify(data, NaiveBayes(tokenizer=Tokenizer(data.language), max_terms=2000))


def word_pairs(data: Input) -> Work:
    return train_and_classify(data, NaiveBayes(tokenizer=Tokenizer(data.language, ngrams=2)))


def one_at_a_time(data: Input) -> Work:
    trained = model(data).train(data.train)
    return lambda: [trained.classify(text) for text in data.questions[:ONE_BY_ONE]]


def classify_and_learn(trained: NaiveBayes, pairs: Pairs) -> None:
    for document, label in pairs[:ONE_BY_ONE]:
        trained.classify(document)
        trained.train([(document, label)])


def online(data: Input) -> Work:
    return partial(classify_and_learn, model(data).train(data.train), data.test)


def folds(data: Input) -> Work:
    return partial(cross_validate, model(data), data.train + data.test)


def tuning(data: Input) -> Work:
    method = "multinomial/laplace:alpha=tune"
    return partial(tune, data.train + data.test, method, tokenizer=Tokenizer(data.language))


def comparing(data: Input) -> Work:
    corpus = data.train + data.test
    return partial(compare, corpus, THREE, folds=10, tokenizer=Tokenizer(data.language))


def ten_pairs(data: Input) -> Work:
    """The protocol of Kilimci & Ganiz, on one split at each of three of their sizes."""
    corpus = data.train + data.test
    return partial(compare, corpus, None, [5, 50, 90], 1, min_df=3, vocabulary="corpus")


def unlabelled(data: Input) -> Work:
    trained = model(data).train(data.train[::10])
    return partial(expectation_maximization, trained, data.questions, rounds=3)


def explaining(data: Input) -> Work:
    trained = model(data).train(data.train)
    return lambda: [str(trained.explain(text, top=10)) for text in data.questions[:20]]


def save_and_load(data: Input) -> Work:
    trained = model(data).train(data.train)

    def work() -> None:
        trained.save(data.folder / "saved.json")
        NaiveBayes.load(data.folder / "saved.json")

    return work


def table(data: Input) -> Work:
    def work() -> list[Any]:
        rows, labels = zip(*read_table(data.folder / "all.csv", "label"), strict=True)
        return TableNaiveBayes().fit(rows, labels).predict(rows)

    return work


def table_online(data: Input) -> Work:
    return partial(classify_and_learn, TableNaiveBayes().train(data.train), data.test)


def row_by_row(data: Input) -> Work:
    untrained = TableNaiveBayes()
    return lambda: [untrained.train([pair]) for pair in data.train]


def run(line: str, folder: Path) -> None:
    words = [sys.executable, "-m", "naivebayes", *line.split()]
    subprocess.run(words, cwd=folder, check=True, capture_output=True)


def command(line: str, data: Input) -> Work:
    """In the line, TRAIN stands for the command that trains the model m.json."""
    is_table = not isinstance(data.train[0][0], str)
    options = "--method table" if is_table else f"--language {data.language}"
    training = f"train train.csv -o m.json {options}"
    (data.folder / "m.json").unlink(missing_ok=True)
    if "m.json" in line:
        run(training, data.folder)
    return partial(run, line.replace("TRAIN", training).replace("OPTIONS", options), data.folder)


JOBS: dict[str, Callable[[Input], Work]] = {
    "The default": partial(plain, "multinomial", None),
    "`binary`": partial(plain, "binary", None),
    "`bernoulli`": partial(plain, "bernoulli", None),
    "`bernoulli/jelinek-mercer`": partial(plain, "bernoulli", JelinekMercer()),
    "`complement`": partial(plain, "complement", None),
    "Generalized Dirichlet": partial(plain, "multinomial", GeneralizedDirichlet()),
    "`max_terms=2000`": max_terms,
    "Word pairs": word_pairs,
    "One document at a time": one_at_a_time,
    "Classify, then learn": online,
    "`cross_validate`": folds,
    "`tune`": tuning,
    "`compare`": comparing,
    "The paper's ten pairs": ten_pairs,
    "EM": unlabelled,
    "`explain`": explaining,
    "Save and load": save_and_load,
    "Read, fit and predict": table,
    "Classify a row, then learn it": table_online,
    "Train row by row": row_by_row,
    "Command `train`": partial(command, "TRAIN"),
    "Command `classify --table`": partial(command, "classify m.json --table test.csv"),
    "Command `evaluate`": partial(command, "evaluate m.json test.csv"),
    "Command `update`": partial(command, "update m.json test.csv"),
    "Command `explain`, with no text": partial(command, "explain m.json"),
    "Command `classify`, of one row": partial(command, "classify m.json x1=2.5"),
    "Command `compare`": partial(
        command, f"compare all.csv --folds 10 --jobs 1 OPTIONS --method {' --method '.join(THREE)}"
    ),
}


def processor_seconds() -> float:
    """Of this process, and of the commands that it has run."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def peak_megabytes() -> float:
    """Unlike getrusage's figure, this one does not start from that of the parent process."""
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def read_input(folder: Path) -> Input:
    return Input(folder, *pickle.loads((folder / "input.pickle").read_bytes()))


def main(who: str, job: str, folder: str) -> None:
    warnings.simplefilter("ignore")
    jobs = JOBS
    if who != "ours":
        sys.modules["pandas"] = None  # or scikit-learn imports it, and seems to need more memory
        from benchmark_peers import PEERS

        del sys.modules["pandas"]
        jobs = PEERS[who]
    work = jobs[job](read_input(Path(folder)))
    start = processor_seconds()
    work()
    print(json.dumps([processor_seconds() - start, peak_megabytes()]))


if __name__ == "__main__":
    main(*sys.argv[1:])
