"""The experiment of Kilimci & Ganiz: methods, by training sizes, by repeated random splits.

The corpus is tokenized once, and each split is counted once. Every method meets the same splits,
which is what makes the t-tests paired.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from statistics import fmean
from typing import NamedTuple

from naivebayes.classifier import NaiveBayes
from naivebayes.counts import Needs
from naivebayes.errors import NaiveBayesError, check_choice, check_whole
from naivebayes.evaluation.report import TESTS, Comparison, Result, judged
from naivebayes.evaluation.splits import Split, planned_splits
from naivebayes.evaluation.svm import LinearSVM
from naivebayes.evaluation.trial import (
    Documents,
    Terms,
    Trial,
    count,
    in_order,
    tokenize_all,
    tokenizer_for,
)
from naivebayes.evaluation.tuning import cross_validate
from naivebayes.smoothing import KILIMCI_GANIZ
from naivebayes.smoothing.method import describe
from naivebayes.spec import Spec, makers_of, spec_maker, split_spec
from naivebayes.support.checks import Pairs
from naivebayes.support.method_file import blaming_method_files
from naivebayes.support.parallel import run_all
from naivebayes.support.settings import check_terms
from naivebayes.tokenizer import Tokenize, Tokenizer
from naivebayes.vocabulary import common_terms

PAPER_METHODS = [f"{e}/{s}" for e in ("bernoulli", "multinomial") for s in KILIMCI_GANIZ]

Methods = Sequence[str | NaiveBayes] | Mapping[str, str | NaiveBayes]


def compare(
    corpus: Pairs,
    methods: Methods | None = None,
    train_sizes: Iterable[float] | None = None,
    repeats: int | None = None,
    seed: int = 0,
    jobs: int = 1,
    *,
    folds: int | None = None,
    tokenizer: Tokenize | None = None,
    min_df: int = 1,
    max_terms: int | None = None,
    vocabulary: str = "training",
    test: str = "paired",
    progress: bool = False,
) -> Comparison:
    """Train and test each method on the same splits. Print the result.

    methods      such as "bernoulli/laplace", "svm" or NaiveBayes(smoothing=Mine()), in a list, or
                 in a dict that names them; by default the paper's ten pairs
    train_sizes  in percent; by default the paper's 1, 5, 10, 30, 50, 70 and 90
    repeats      random splits of each size; by default the paper's 10
    folds        k-fold cross-validation, in place of train_sizes and repeats
    vocabulary   "corpus" counts min_df over all documents, test ones too, as the paper does
    test         "paired" is Student's t-test, as in the paper; "corrected" is Nadeau & Bengio's
    """
    check_choice("vocabulary", vocabulary, ("training", "corpus"))
    check_choice("test", test, TESTS)
    check_whole("jobs", jobs, 1)
    check_whole("seed", seed, 0)
    tokenizer, terms = tokenizer_for(corpus, tokenizer), Terms(min_df, max_terms)
    check_terms(tokenizer, min_df, max_terms)
    entrants = named(PAPER_METHODS if methods is None else methods, tokenizer, terms)

    pairs = in_order(corpus, tokenizer)
    plan = planned_splits([label for _, label in pairs], train_sizes, repeats, folds, seed)
    exact_repeats = len(pairs) - len({text for text, _ in pairs})
    documents = tokenize_all(pairs, tokenizer)
    del pairs
    if vocabulary == "corpus":
        of_corpus = common_terms(count(documents, Needs(containing=True)), min_df)
        terms = Terms(min_df, max_terms, of_corpus)

    work = partial(run_split, documents, list(entrants.values()), terms)
    outcomes = run_all(work, [split for _, split in plan], jobs, progress)

    results, baselines = [], {}
    for size in dict.fromkeys(size for size, _ in plan):
        places = [i for i in range(len(plan)) if plan[i][0] == size]
        *by_method, majority = zip(*(outcomes[i] for i in places), strict=True)
        column = [
            Result(name, size, [run.accuracy for run in runs], [r.tuned for r in runs if r.tuned])
            for name, runs in zip(entrants, by_method, strict=True)
        ]
        ratio = fmean(len(plan[i][1].test) / len(plan[i][1].train) for i in places)
        results += judged(column, test_to_train=ratio if test == "corrected" else 0)
        baselines[size] = fmean(run.accuracy for run in majority)
    seed, folds = int(seed), folds and int(folds)  # as JSON can hold them, if they were NumPy's
    return Comparison(
        results, baselines, len(documents), exact_repeats, test, vocabulary, seed, folds
    )


class Outcome(NamedTuple):
    """One method on one split."""

    accuracy: float
    tuned: str | None = None  # the candidate that cross-validation chose


def run_split(
    documents: Documents, entrants: Sequence["Entrant"], terms: Terms, split: Split
) -> list[Outcome]:
    """Each method's outcome, and last the majority class's."""
    methods = [entrant.new() for entrant in entrants]
    smoothings = [c for method in methods if isinstance(method, Spec) for c in method.candidates]
    trial = Trial(documents, split, terms, smoothings)
    outcomes = []
    with blaming_method_files():
        for method in methods:
            tuned = None
            if isinstance(method, LinearSVM):
                method.train(trial.train, trial.counts.vocabulary)
                right = sum(method.classify(tokens) == label for tokens, label in trial.test)
            elif len(method.candidates) == 1:
                right = trial.right(method.event_model, method.candidates[0])
            else:
                best = cross_validate(trial.train, method, terms).best
                right, tuned = trial.right(method.event_model, best), describe(best)
            outcomes.append(Outcome(right / len(trial.test), tuned))
    return [*outcomes, Outcome(trial.majority_right() / len(trial.test))]


class Entrant:
    """A method in the comparison. A SPEC is parsed once, and gives new objects for each split."""

    def __init__(self, given: str | Spec) -> None:
        self.given = given
        self.new: Callable[[], Spec | LinearSVM]
        if isinstance(given, Spec):
            self.new = lambda: given
        elif split_spec(given)[0] == "svm":
            self.new, *others = makers_of(LinearSVM, split_spec(given)[1])
            if others:
                raise NaiveBayesError("svm is not tuned; give each setting as a method of its own")
        else:
            self.new = spec_maker(given)

    def __reduce__(self) -> tuple[type, tuple[str | Spec]]:
        """Another process gets the SPEC as text, so that it can load mine.py for itself."""
        return Entrant, (self.given,)


def named(methods: Methods, tokenizer: Tokenize, terms: Terms) -> dict[str, Entrant]:
    """Name -> method, each checked before any work starts."""
    if isinstance(methods, str) or not isinstance(methods, Iterable):
        methods = [methods]
    given = list(methods.values() if isinstance(methods, Mapping) else methods)
    for method in given:
        if not isinstance(method, str | NaiveBayes):
            raise NaiveBayesError(
                "a method is text such as 'multinomial/laplace', or NaiveBayes(smoothing=...), "
                f"not {method!r}"
            )
    names = [m if isinstance(m, str) else f"{m.event_model}/{describe(m.smoothing)}" for m in given]
    names = list(map(str, methods)) if isinstance(methods, Mapping) else names
    if not names or len(set(names)) < len(names):
        raise NaiveBayesError(f"give at least one method, and each under its own name, not {names}")
    check_shared([m for m in given if isinstance(m, NaiveBayes)], tokenizer, terms)
    return {
        name: Entrant(m if isinstance(m, str) else Spec(m.event_model, [m.smoothing]))
        for name, m in zip(names, given, strict=True)
    }


def check_shared(models: Sequence[NaiveBayes], tokenizer: Tokenize, terms: Terms) -> None:
    """A model lends only its event model and smoothing. Its other settings must not be lost."""
    for name, default, used in [
        ("tokenizer", Tokenizer(), tokenizer),
        ("min_df", 1, terms.min_df),
        ("max_terms", None, terms.max_terms),
    ]:
        values = [getattr(model, name) for model in models]
        if any(value != values[0] or value not in (default, used) for value in values):
            raise NaiveBayesError(
                f"all methods share one {name}, which you pass to compare itself; to compare "
                "several, run compare for each: the same seed gives the same splits"
            )
