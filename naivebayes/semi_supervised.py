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

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set

from naivebayes.checks import several, tokens_of
from naivebayes.classifier import NaiveBayes
from naivebayes.counts import ClassCounts, added
from naivebayes.errors import NaiveBayesError, check_whole
from naivebayes.scores import posteriors
from naivebayes.smoothing.method import needs_documents

Index = Mapping[str, Sequence[int]]  # term -> for each occurrence, its document's number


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
    index = where_terms_are(documents, model)

    current = model
    for _ in range(rounds):
        scorer = current._scorer()
        weights = [posteriors(scorer.log_scores(tokens)) for tokens in documents]  # E step
        classes = weighted_counts(index, weights, model._settings.tallies())  # M step
        counts = dict(zip(model.labels, classes, strict=True))
        for label in counts:
            counts[label].merge(model.counts[label])
        current = NaiveBayes._made_of(model._settings, counts)

    current.term_probability(min(current.vocabulary), current.labels[0])  # refuse now, if at all
    return current


def where_terms_are(documents: Sequence[Sequence[str]], model: NaiveBayes) -> Index:
    """Terms that min_df would drop are left out: there are many, and each costs a whole row."""
    index = defaultdict(list)
    for number, tokens in enumerate(documents):
        for term in tokens:
            index[term].append(number)
    labelled = added(counts.containing for counts in model.counts.values())
    return {
        term: numbers
        for term, numbers in index.items()
        if len(set(numbers)) + round(labelled.get(term, 0)) >= model.min_df
    }


def weighted_counts(
    index: Index, weights: Sequence[Sequence[float]], tallies: Set[str]
) -> list[ClassCounts]:
    """Each class's counts, when document d belongs to class c by the share weights[d][c]."""
    classes = [ClassCounts(tallies, documents=size) for size in column_sums(weights)]
    for tally in tallies:  # "occurrences", "containing", or both
        for term, numbers in index.items():
            places = numbers if tally == "occurrences" else dict.fromkeys(numbers)
            for counts, r in zip(classes, column_sums(weights[d] for d in places), strict=True):
                if r > 0:
                    getattr(counts, tally)[term] = r
    return classes


def column_sums(rows: Iterable[Sequence[float]]) -> list[float]:
    """With fsum, so that rounding cannot put a term in more documents than its class has."""
    return list(map(math.fsum, zip(*rows, strict=True)))
