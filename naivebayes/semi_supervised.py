"""Learning from unlabelled text, by expectation maximization (EM).

Nigam, McCallum, Thrun & Mitchell (2000), "Text Classification from Labeled and Unlabeled Documents
using EM". In Kilimci & Ganiz's Eq. 1 and 2, a document's counts go to class c with the weight
P(c|d), which is 0 or 1 when its label is known. When it is not, let the model supply it:

    E step    compute P(c|d) for each unlabelled document
    M step    r = the labelled count + the sum, over unlabelled d, of (count in d) P(c|d)

    >>> model = NaiveBayes().train([("tea", "A"), ("rain", "B")])  # P(A|"tea milk") = 2/3
    >>> wiser = expectation_maximization(model, ["tea milk"], rounds=1)
    >>> round(wiser.counts["A"].occurrences["tea"], 9) == round(1 + 2 / 3, 9)
    True
    >>> wiser.classify("milk")
    'A'

This is their basic EM, for a fixed number of rounds. Counts become fractions, so a method that is
built on N_r is refused: with a weight of 10^-50, a term is neither seen nor unseen.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from naivebayes.checks import several, tokens_of
from naivebayes.classifier import NaiveBayes
from naivebayes.counts import ClassCounts, added
from naivebayes.decision import posteriors
from naivebayes.errors import NaiveBayesError, check_whole
from naivebayes.events.event_model import add_rows
from naivebayes.smoothing.method import needs_documents

Index = Mapping[str, Sequence[int]]  # term -> the numbers of the documents that it is in


def expectation_maximization(
    model: NaiveBayes, texts: Iterable[str], rounds: int = 10
) -> NaiveBayes:
    """A new model, from a trained one and unlabelled texts. min_df counts the texts too."""
    check_whole("rounds", rounds, 1)
    if needs_documents(model.smoothing):
        raise NaiveBayesError(
            f"{type(model.smoothing).__name__} needs documents that belong to one class each, and "
            "EM shares them among classes; use laplace, jelinek-mercer, dirichlet or two-stage"
        )
    documents = [list(tokens_of(text, model.tokenizer)) for text in several("texts", texts)]
    if not documents:
        raise NaiveBayesError("there are no unlabelled texts to learn from; give at least one")
    occurring, containing = indexes(documents, model)

    current = model
    for _ in range(rounds):
        scorer = current._scorer()
        weights = [posteriors(scorer.log_scores(tokens)) for tokens in documents]  # E step
        shares = zip(
            model.labels,
            add_rows(weights),
            weighted(occurring, weights),
            weighted(containing, weights),
            strict=True,
        )
        counts = {}
        for label, size, occurrences, presences in shares:  # M step
            counts[label] = ClassCounts(size, occurrences, presences)
            counts[label].merge(model.counts[label])
        current = NaiveBayes(*model._settings())
        current._set_counts(counts)

    current.term_probability(min(current.vocabulary), current.labels[0])  # refuse now, if at all
    return current


def indexes(documents: Sequence[Sequence[str]], model: NaiveBayes) -> tuple[Index, Index]:
    """Where each term is: once for each occurrence, and once for each document. Rare ones go."""
    occurring = defaultdict(list)
    for number, tokens in enumerate(documents):
        for term in tokens:
            occurring[term].append(number)
    labelled = added(counts.containing for counts in model.counts.values())
    containing = {
        term: sorted(set(numbers))
        for term, numbers in occurring.items()
        if len(set(numbers)) + round(labelled.get(term, 0)) >= model.min_df
    }
    return {term: occurring[term] for term in containing}, containing


def weighted(index: Index, weights: Sequence[Sequence[float]]) -> list[Any]:
    """For each class, a Counter of term -> the sum of P(c|d) over the term's places."""
    tallies: list[Any] = [Counter() for _ in weights[0]]
    for term, numbers in index.items():
        for tally, count in zip(tallies, add_rows(weights[d] for d in numbers), strict=True):
            if count > 0:
                tally[term] = count
    return tallies
