"""The scores of `textbook_scores`, with far fewer questions to the formula. You can skip this file.

The first idea is to keep a term's logarithms. They form its *row*, with one number for each class,
and a document's scores are the sums of the columns. Here a model has learnt "tea tea milk" as drink
and "rain wind" as weather, and classifies "tea rain tea":

                drink   weather
    ln P(c)    -0.693   -0.693
    tea        -0.847   -1.792
    rain       -1.946   -1.099
    tea        -0.847   -1.792
    score      -4.333   -5.375     the highest wins

The second idea is that terms with the same counts get the same answer. Of a term, Laplace's formula
reads only r. So in each class, it is asked about one term with r = 0, one with r = 1, and so on.
A method says what it reads in `reads`. A method that says nothing is asked about every term.
This idea pays only over many terms, so the first few hundred rows are made without it.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from operator import getitem

from naivebayes.counts import Tally
from naivebayes.events.estimates import SmoothedClass, estimate, estimates
from naivebayes.scores import Row
from naivebayes.smoothing.symbols import TermCounts

Answers = list[dict[float, float]]  # for each class, r -> the logarithm for a term with that count
FEW_ROWS = 500  # this many rows are made plainly, before the second idea is used


def column_sums(rows: Iterable[Row], classes: int) -> list[float]:
    """The score of each class: the sum of its column.

    >>> column_sums([[-1.0, -2.0], [-0.5, -0.25]], classes=2)
    [-1.5, -2.25]
    """
    cells: list[float] = []
    for row in rows:
        cells += row
    return [sum(cells[c::classes]) for c in range(classes)]


def what_is_read(classes: Sequence[SmoothedClass]) -> set[str]:
    """What the formulas read of a term. An inherited `reads` may no longer be true."""
    kinds = {type(c.method) for c in classes}
    return {name for kind in kinds for name in vars(kind).get("reads", ["term"])}


class Rows(dict[str, Row]):
    """Term -> its row. Most terms are never looked up, so a row is made only when it is needed."""

    def __init__(
        self, vocabulary: Set[str], classes: Sequence[SmoothedClass], log: Callable[[float], float]
    ) -> None:
        self.vocabulary = vocabulary
        self.classes = classes
        self.log = log  # from P(w|c) to what the term adds
        self.zeros = (0.0,) * len(classes)
        self.tallies = [c.counts.seen for c in classes]
        self.reads = what_is_read(classes)
        self.by_counts_alone = self.reads <= {"r", "r_D"}
        self.row_for: dict[tuple[float, ...], Row] = {}  # a term's r in each class -> its row
        self.answers: dict[float, Answers] = {}  # by r_D; or all under 0, if r_D is not read

    def scores(self, start: Row, terms: Iterable[str]) -> list[float]:
        """For each class, its number in `start`, plus what each of the terms adds."""
        return column_sums([start, *map(self.__getitem__, terms)], len(start))

    def __missing__(self, term: str) -> Row:  # Python calls this for a key that the dict lacks
        if term not in self.vocabulary:
            return self.zeros  # an unknown term adds nothing
        if len(self) < FEW_ROWS or not self.by_counts_alone:
            row: Row = tuple(map(self.log, estimates(term, self.classes)))
        else:
            r = tuple([tally.get(term, 0) for tally in self.tallies])
            row = self.row_for.get(r) or self.new_row(term, r)
        self[term] = row
        return row

    def new_row(self, term: str, r: tuple[float, ...]) -> Row:
        """Ask the formula only for the classes in which no term has had this count before."""
        r_D = sum(r) if "r_D" in self.reads else 0
        if r_D not in self.answers:
            self.answers[r_D] = [{} for _ in self.classes]
        answers = self.answers[r_D]
        try:
            row = tuple(map(getitem, answers, r))  # each class's answer for its own count
        except KeyError:
            for c, known, r_c in zip(self.classes, answers, r, strict=True):
                if r_c not in known:
                    known[r_c] = self.log(estimate(term, c))
            row = tuple(map(getitem, answers, r))
        self.row_for[r] = row
        return row


def stand_ins(classes: Sequence[SmoothedClass]) -> Iterator[Mapping[str, int]]:
    """For a sum over the whole vocabulary. For each class: a term -> how many have its estimate."""
    collection = classes[0].counts.collection
    reads = what_is_read(classes)
    if reads <= {"r"}:
        for c in classes:
            yield one_term_for_each_r(c.counts)
    elif reads <= {"r", "r_D"}:
        r_D = collection.every_sum()
        terms_with: dict[float, list[str]] = defaultdict(list)  # r_D -> the terms that have it
        for term in collection.vocabulary:
            terms_with[r_D.get(term, 0)].append(term)
        for c in classes:
            yield one_term_for_each_r_and_r_D(c.counts.seen, r_D, terms_with)
    else:
        every_term = dict.fromkeys(collection.vocabulary, 1)
        for _ in classes:
            yield every_term


def one_term_for_each_r(counts: TermCounts) -> dict[str, int]:
    terms = dict(zip(counts.seen.values(), counts.seen, strict=True))  # r -> a term that has it
    N = Counter(counts.seen.values())
    if counts.V > counts.S:
        terms[0] = first_unseen(counts.collection.vocabulary, counts.seen)
        N[0] = counts.V - counts.S
    return {term: N[r] for r, term in terms.items()}


def one_term_for_each_r_and_r_D(
    seen: Tally, r_D: Tally, terms_with: Mapping[float, list[str]]
) -> dict[str, int]:
    sums = [r_D[term] for term in seen]
    pairs = list(zip(seen.values(), sums, strict=True))
    terms = dict(zip(pairs, seen, strict=True))  # (r, r_D) -> a term that has them
    alike = {terms[pair]: n for pair, n in Counter(pairs).items()}

    seen_with = Counter(sums)
    for total, group in terms_with.items():  # the terms that this class has not seen: r = 0
        if unseen := len(group) - seen_with[total]:
            alike[first_unseen(group, seen)] = unseen
    return alike


def first_unseen(terms: Iterable[str], seen: Tally) -> str:
    return next(term for term in terms if term not in seen)
