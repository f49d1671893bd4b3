"""The methods that enter a comparison, each with its name and its settings."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from naivebayes.classifier import NaiveBayes
from naivebayes.errors import NaiveBayesError
from naivebayes.evaluation.svm import LinearSVM
from naivebayes.priors import Priors
from naivebayes.smoothing import KILIMCI_GANIZ
from naivebayes.smoothing.method import describe
from naivebayes.spec import Spec, makers_of, spec_maker, split_spec
from naivebayes.tokenizer import DEFAULT, Tokenize, Tokenizer

PAPER_METHODS = [f"{e}/{s}" for e in ("bernoulli", "multinomial") for s in KILIMCI_GANIZ]


class Features(NamedTuple):
    """How texts become terms. Methods that agree on this share the work of counting."""

    tokenizer: Tokenize = DEFAULT
    min_df: int = 1
    max_terms: int | None = None


class Entrant:
    """A SPEC is parsed once, and gives new objects for each split."""

    def __init__(self, given: str | Spec, features: Features, priors: Priors = None) -> None:
        self.given, self.features, self.priors = given, features, priors
        self.new: Callable[[], Spec | LinearSVM]
        if isinstance(given, Spec):
            self.new = lambda: given
        elif split_spec(given)[0] == "svm":
            self.new, *others = makers_of(LinearSVM, split_spec(given)[1])
            if others:
                raise NaiveBayesError("svm is not tuned; give each setting as a method of its own")
        else:
            self.new = spec_maker(given)

    def __reduce__(self) -> tuple[type, tuple[Any, ...]]:
        """Another process gets the SPEC as text, to load mine.py itself. It needs no tokenizer."""
        return Entrant, (self.given, Features(), self.priors)


Method = str | NaiveBayes | Entrant
Methods = Sequence[Method] | Mapping[str, Method]


def named(methods: Methods, shared: Features) -> dict[str, Entrant]:
    """Name -> method, each checked before any work starts."""
    if isinstance(methods, str) or not isinstance(methods, Iterable):
        methods = [methods]
    given = list(methods.values() if isinstance(methods, Mapping) else methods)
    entrants = [entrant(method, shared) for method in given]
    names = (
        [str(m) for m in methods]
        if isinstance(methods, Mapping)
        else [name_of(each, shared) for each in entrants]
    )
    if not names or len(set(names)) < len(names):
        raise NaiveBayesError(
            f"give at least one method, and each under its own name, as in a dict; not {names}"
        )
    return dict(zip(names, entrants, strict=True))


def entrant(method: Method, shared: Features) -> Entrant:
    """A model keeps the settings that it was given. Those that it left out are the shared ones."""
    if isinstance(method, Entrant):
        return method
    if isinstance(method, str):
        return Entrant(method, shared)
    if not isinstance(method, NaiveBayes):
        raise NaiveBayesError(
            "a method is text such as 'multinomial/laplace', or NaiveBayes(smoothing=...), "
            f"not {method!r}"
        )
    features = Features(
        shared.tokenizer if method.tokenizer is DEFAULT else method.tokenizer,
        shared.min_df if method.min_df == 1 else method.min_df,
        method.max_terms or shared.max_terms,
    )
    return Entrant(Spec(method.event_model, [method.smoothing]), features, method.priors)


def name_of(entrant: Entrant, shared: Features) -> str:
    """The method, and whatever sets it apart from the shared settings."""
    given = entrant.given
    name = (
        given if isinstance(given, str) else f"{given.event_model}/{describe(given.candidates[0])}"
    )
    usual = settings_of(shared)
    own = [f"{k}={v}" for k, v in settings_of(entrant.features).items() if v != usual.get(k)]
    return " ".join([name, *own, *[f"priors={entrant.priors}"] * (entrant.priors is not None)])


def settings_of(features: Features) -> dict[str, object]:
    tokenizer, min_df, max_terms = features
    if isinstance(tokenizer, Tokenizer):
        words = vars(tokenizer) | {"stop_words": len(list(tokenizer.stop_words))}
    else:
        words = {"tokenizer": getattr(tokenizer, "__name__", type(tokenizer).__name__)}
    return words | {"min_df": min_df, "max_terms": max_terms}
