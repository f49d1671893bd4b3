"""The five assignments. Each is a folder with handout.md, solution.py and tasks.py."""

import random
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import naivebayes
from examples.assignments.bernoulli.tasks import tasks as bernoulli
from examples.assignments.check import HERE, REFUSAL, Task, run
from examples.assignments.experiment.tasks import tasks as experiment
from examples.assignments.kneser_ney.tasks import tasks as kneser_ney
from examples.assignments.multinomial.tasks import tasks as multinomial
from examples.assignments.turkish.tasks import tasks as turkish
from naivebayes import NaiveBayesError

PACKAGE = Path(naivebayes.__file__).parent
SAMPLES = PACKAGE / "corpus" / "samples"


class Assignment(NamedTuple):
    name: str
    make_tasks: Callable[[random.Random], list[Task]]
    given: dict[str, Path]  # a file's name in the student's folder -> where it is copied from

    @property
    def filename(self):
        return f"{self.name}.py"

    def read(self, name):
        return (HERE / self.name / name).read_text(encoding="utf-8")

    def copy_given(self, folder):
        for name, origin in self.given.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(origin, Path(folder, name))

    def tasks(self, seed, given):
        """The tasks for this seed. The reference solution says what each case should give."""
        solution, tasks = self.read("solution.py").encode(), []
        for task in self.make_tasks(random.Random(seed)):
            _, answers = run(task, solution, self.filename, given, seconds=300)
            cases = []
            for case, answer in zip(task.cases, answers, strict=True):
                if "error" in answer and not answer.get("refused"):
                    raise NaiveBayesError(
                        f"{self.name}/solution.py fails on {case.code!r}: {answer['error']}; "
                        "mend the solution or the case"
                    )
                cases.append(case._replace(expected=answer.get("value", REFUSAL)))
            tasks.append(task._replace(cases=cases))
        return tasks


def library(without=()):
    """The package's files, except in the named parts of it."""
    paths = (path for path in sorted(PACKAGE.rglob("*")) if path.suffix in (".py", ".tsv", ".md"))
    return {
        path.relative_to(PACKAGE.parent).as_posix(): path
        for path in paths
        if path.relative_to(PACKAGE).parts[0] not in without
    }


NEWS = {"news.py": HERE / "news.py", "en.tsv": SAMPLES / "en.tsv"}
# evaluation/ holds the answers to the experiment, so only its t distribution is handed out.
CLASSIFIER = library(without=("evaluation", "cli", "__main__.py")) | {
    "naivebayes/evaluation/t_distribution.py": PACKAGE / "evaluation" / "t_distribution.py"
}

ASSIGNMENTS = {
    assignment.name: assignment
    for assignment in [
        Assignment("turkish", turkish, {"tr.tsv": SAMPLES / "tr.tsv"}),
        Assignment("multinomial", multinomial, NEWS),
        Assignment("bernoulli", bernoulli, NEWS),
        Assignment("kneser_ney", kneser_ney, library()),
        Assignment("experiment", experiment, CLASSIFIER),
    ]
}
