"""The experiment of Kilimci & Ganiz: methods, by training sizes, by repeated random splits.

The corpus is tokenized once, and each split is counted once. Every method meets the same splits,
which is what makes the t-tests paired.
"""

from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

from naivebayes.checks import Pairs
from naivebayes.classifier import NaiveBayes
from naivebayes.counts import Label, count_classes
from naivebayes.errors import NaiveBayesError, check_choice, check_whole
from naivebayes.evaluation.comparison import TESTS, Comparison, Result, judged
from naivebayes.evaluation.experiment import Experiment, Outcome, prepare
from naivebayes.evaluation.jobs import run_all
from naivebayes.evaluation.splits import Split, check_train_size, k_fold, stratified_split
from naivebayes.evaluation.trial import Terms, in_order, tokenize_all, tokenizer_for
from naivebayes.smoothing import KILIMCI_GANIZ
from naivebayes.smoothing.method import describe
from naivebayes.spec import Spec
from naivebayes.tokenizer import Tokenize, Tokenizer
from naivebayes.vocabulary import choose_vocabulary

PAPER_METHODS = [f"{e}/{s}" for e in ("bernoulli", "multinomial") for s in KILIMCI_GANIZ]
PAPER_SIZES = [1, 5, 10, 30, 50, 70, 90]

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
    named = named_methods(PAPER_METHODS if methods is None else methods, tokenizer, terms)

    pairs = in_order(corpus, tokenizer)
    plan = planned_splits([label for _, label in pairs], train_sizes, repeats, folds, seed)
    exact_repeats = len(pairs) - len({text for text, _ in pairs})
    documents = tokenize_all(pairs, tokenizer)
    del pairs
    if vocabulary == "corpus":
        terms = Terms(
            min_df, max_terms, choose_vocabulary(count_classes(documents, {"containing"}), min_df)
        )

    experiment = Experiment(documents, list(named.values()), terms)
    outcomes = run_all(experiment, [split for _, split in plan], jobs, progress)

    results, baselines = [], {}
    for size in dict.fromkeys(size for size, _ in plan):
        places = [i for i in range(len(plan)) if plan[i][0] == size]
        *by_method, majority = zip(*(outcomes[i] for i in places), strict=True)
        column = [result(n, size, runs) for n, runs in zip(named, by_method, strict=True)]
        ratio = fmean(len(plan[i][1].test) / len(plan[i][1].train) for i in places)
        results += judged(column, test_to_train=ratio if test == "corrected" else 0)
        baselines[size] = fmean(run.accuracy for run in majority)
    return Comparison(
        results,
        baselines,
        len(documents),
        exact_repeats,
        test,
        vocabulary,
        int(seed),
        folds and int(folds),
    )


def result(method: str, size: float, runs: Sequence[Outcome]) -> Result:
    tuned = [run.tuned for run in runs if run.tuned]
    return Result(method, size, [run.accuracy for run in runs], tuned)


def planned_splits(
    labels: Sequence[Label],
    train_sizes: Iterable[float] | None,
    repeats: int | None,
    folds: int | None,
    seed: int,
) -> list[tuple[float, Split]]:
    """(training size, split). The sizes take turns, so that the time left can be estimated."""
    if len(set(labels)) == 1:
        raise NaiveBayesError(
            f"every document is of class {labels[0]!r}; give at least two classes"
        )
    if folds is not None:
        if train_sizes is not None or repeats is not None:
            raise NaiveBayesError("folds fixes the training size and the repeats; leave those out")
        return [(tidy(round(100 - 100 / folds, 1)), split) for split in k_fold(labels, folds, seed)]

    repeats = 10 if repeats is None else repeats
    check_whole("repeats", repeats, 1)
    train_sizes = PAPER_SIZES if train_sizes is None else train_sizes
    sizes = list(train_sizes) if isinstance(train_sizes, Iterable) else [train_sizes]
    for size in sizes:
        check_train_size(size)
    if not sizes or len(set(sizes)) < len(sizes):
        raise NaiveBayesError("give at least one training size, and each only once")
    return [
        (tidy(size), stratified_split(labels, size, f"{seed}/{repeat}"))
        for repeat in range(repeats)
        for size in sizes
    ]


def tidy(size: float) -> float:
    """5, not 5.0."""
    return int(size) if size == int(size) else float(size)


def named_methods(methods: Methods, tokenizer: Tokenize, terms: Terms) -> dict[str, str | Spec]:
    """Name -> method, each checked before any work starts."""
    if isinstance(methods, Mapping):
        names, given = list(methods), list(methods.values())
    else:
        given = (
            [methods]
            if isinstance(methods, str) or not isinstance(methods, Iterable)
            else list(methods)
        )
        names = [
            f"{m.event_model}/{describe(m.smoothing)}" if isinstance(m, NaiveBayes) else str(m)
            for m in given
        ]
    if not names or len(set(names)) < len(names):
        raise NaiveBayesError(f"give at least one method, and each under its own name, not {names}")
    check_shared([m for m in given if isinstance(m, NaiveBayes)], tokenizer, terms)
    return {str(n): as_spec(m) for n, m in zip(names, given, strict=True)}


def as_spec(method: str | NaiveBayes) -> str | Spec:
    if isinstance(method, str):
        prepare(method)
        return method
    if not isinstance(method, NaiveBayes):
        raise NaiveBayesError(
            f"a method is text such as 'multinomial/laplace', or NaiveBayes(smoothing=...), "
            f"not {method!r}"
        )
    return Spec(method.event_model, [method.smoothing])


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
