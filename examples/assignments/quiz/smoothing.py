"""One term's probability under each of the four other smoothing methods of lesson 3."""

from fractions import Fraction

from examples.assignments.quiz.question import Question, rounded
from examples.assignments.quiz.words import LABELS, TOPICS


class Counts:
    """A random table of two classes' counts, and the lesson's symbols for the first class.

    N_0, N_1 and N_2 are never 0, so no formula needs one of the library's fallbacks.
    """

    def __init__(self, dice):
        self.label, self.other_label = dice.sample(LABELS, 2)
        self.N_0, self.N_1, self.N_2 = dice.between(2, 5), dice.between(2, 5), dice.between(1, 3)
        common = [dice.between(3, 20) for _ in range(dice.between(2, 3))]
        counts = common + [2] * self.N_2 + [1] * self.N_1 + [0] * self.N_0
        terms = dice.shuffled(TOPICS[self.label]) + dice.shuffled(TOPICS[self.other_label])
        self.own = dict(zip(terms, counts, strict=False))  # term -> its count in the class
        self.other = {}  # term -> its count in the other class
        for term in self.own:
            suits_other = term in TOPICS[self.other_label] or self.own[term] == 0
            self.other[term] = dice.between(1, 9) if suits_other else dice.between(0, 2)
        self.T, self.K = sum(counts), len(counts)
        self.S = self.K - self.N_0

    def draw_term(self, dice, lowest, highest):
        """A term whose count in the class is in that range, and the count."""
        term = dice.choice([term for term, r in self.own.items() if lowest <= r <= highest])
        return term, self.own[term]

    def statement(self, term, method):
        rows = [[each, self.own[each], self.other[each]] for each in sorted(self.own)]
        return [
            "The table counts the tokens of two classes, and lists the whole vocabulary.",
            [["Term", self.label, self.other_label], *rows],
            f"Find P({term} | {self.label}) in the multinomial model, with {method}",
        ]

    def first_step(self, term):
        r = self.own[term]
        return f'The class {self.label} has T = {self.T} tokens, and "{term}" has r = {r}.'


def good_turing(dice):
    counts = Counts(dice)
    term, r = counts.draw_term(dice, 0, 1)
    T, N = counts.T, [counts.N_0, counts.N_1, counts.N_2]
    adjusted = Fraction((r + 1) * N[r + 1], N[r])
    answer = adjusted / T
    mistakes = {
        "No smoothing": Fraction(r, T),
        f"Not dividing among the N_{r} terms": answer * N[r],
        f"Swapping N_{r} and N_{r + 1}": Fraction((r + 1) * N[r], N[r + 1] * T),
        "Not dividing by T": adjusted,
    }
    if r > 0:
        mistakes["Leaving out the factor r + 1"] = answer / (r + 1)
    return Question(
        text=counts.statement(
            term,
            "Good-Turing smoothing. Adjust only the counts 0 and 1, and take each N_r from this "
            "class alone. Do not rescale the probabilities to sum to 1.",
        ),
        working=[
            counts.first_step(term),
            f"In this class, N_{r} = {N[r]} terms have the count {r}, and N_{r + 1} = {N[r + 1]}.",
            f"The adjusted count is (r + 1) × N_{r + 1} / N_{r} = "
            f"{r + 1} × {N[r + 1]} / {N[r]} = {adjusted}.",
            f"Divide it by T: P = ({adjusted}) / {T} = {answer}.",
        ],
        answer=answer,
        decimals=4,
        mistakes=mistakes,
    )


def jelinek_mercer(dice):
    counts = Counts(dice)
    term, r = counts.draw_term(dice, 1, counts.T)
    beta = Fraction(dice.between(1, 9), 10)
    T, K = counts.T, counts.K
    r_D, T_D = r + counts.other[term], T + sum(counts.other.values())
    in_class, in_collection = Fraction(r, T), Fraction(r_D + 1, T_D + K)

    def mixture(own, collection):
        return (1 - beta) * own + beta * collection

    answer = mixture(in_class, in_collection)
    return Question(
        text=counts.statement(
            term,
            f"Jelinek-Mercer smoothing. The collection's share of the mixture is β = "
            f"{rounded(beta, 1)}. The collection is both classes together, and its estimate "
            "has Laplace smoothing (add 1). The class's own estimate is unsmoothed.",
        ),
        working=[
            counts.first_step(term),
            f"The collection has {T_D} tokens, of which this term has {r_D}. There are K = {K} "
            f"terms, so P({term} | D) = ({r_D} + 1) / ({T_D} + {K}) = {in_collection}.",
            f"P = (1 - β) × r / T + β × P({term} | D) = "
            f"{1 - beta} × {r}/{T} + {beta} × {in_collection} = {answer}.",
        ],
        answer=answer,
        decimals=4,
        mistakes={
            "No smoothing": in_class,
            "Swapping β and 1 - β": mixture(in_collection, in_class),
            "Not smoothing the collection": mixture(in_class, Fraction(r_D, T_D)),
            "Smoothing the class's estimate too": mixture(Fraction(r + 1, T + K), in_collection),
            "Leaving the class out of the collection": mixture(
                in_class, Fraction(r_D - r + 1, T_D - T + K)
            ),
        },
    )


def absolute_discounting(dice):
    counts = Counts(dice)
    term, r = counts.draw_term(dice, 0, 9)  # for a larger r, four digits of r - δ are too few
    T, S, N_0, N_1, N_2 = counts.T, counts.S, counts.N_0, counts.N_1, counts.N_2
    delta, wrong_delta = Fraction(N_1, N_1 + 2 * N_2), Fraction(N_1, N_1 + N_2)
    mistakes = {"No smoothing": Fraction(r, T)}
    if r > 0:
        answer = (r - delta) / T
        step = f"The term is seen, so P = (r - δ) / T = ({r} - {delta}) / {T} = {answer}."
        mistakes["Leaving the 2 out of δ"] = (r - wrong_delta) / T
        mistakes["Discounting linearly, by the share δ"] = (1 - delta) * r / T
        mistakes["Dividing by the discounted total"] = (r - delta) / (T - delta * S)
    else:
        answer = delta * S / (N_0 * T)
        step = (
            f"The S = {S} seen terms give up δ each, and the N_0 = {N_0} unseen terms share that. "
            f"So P = δ × S / (N_0 × T) = {delta} × {S} / ({N_0} × {T}) = {answer}."
        )
        mistakes["Leaving the 2 out of δ"] = wrong_delta * S / (N_0 * T)
        mistakes["Not dividing among the unseen terms"] = answer * N_0
        mistakes["Dividing among all the terms"] = answer * N_0 / counts.K
        mistakes["Leaving out S"] = answer / S
    return Question(
        text=counts.statement(
            term,
            "absolute discounting. Use δ = N_1 / (N_1 + 2 N_2), where N_r is the number of terms "
            "that this class has seen r times. What is taken off goes evenly to the class's "
            "unseen terms, and to no others.",
        ),
        working=[
            counts.first_step(term),
            f"N_1 = {N_1} and N_2 = {N_2}, so δ = {N_1} / ({N_1} + 2 × {N_2}) = {delta}.",
            step,
        ],
        answer=answer,
        decimals=4,
        mistakes=mistakes,
    )


def linear_discounting(dice):
    counts = Counts(dice)
    term, r = counts.draw_term(dice, 0, counts.T)
    gamma = Fraction(dice.between(5, 45), 100)
    T, N_0 = counts.T, counts.N_0
    mistakes = {"No smoothing": Fraction(r, T)}
    if r > 0:
        answer = (1 - gamma) * r / T
        step = f"The term is seen, so P = (1 - γ) × r / T = {1 - gamma} × {r}/{T} = {answer}."
        mistakes["Swapping γ and 1 - γ"] = gamma * r / T
        mistakes["Taking γ off the count"] = (r - gamma) / T
        mistakes["Giving seen terms a part of γ too"] = answer + gamma / counts.K
    else:
        answer = gamma / N_0
        step = f"N_0 = {N_0} terms are unseen, so P = γ / N_0 = ({gamma}) / {N_0} = {answer}."
        mistakes["Swapping γ and 1 - γ"] = (1 - gamma) / N_0
        mistakes["Not dividing among the unseen terms"] = gamma
        mistakes["Dividing among all the terms"] = gamma / counts.K
        mistakes["Dividing by T too"] = answer / T
    return Question(
        text=counts.statement(
            term,
            f"linear discounting. The share γ = {rounded(gamma, 2)} is set aside. It goes evenly "
            "to the class's unseen terms, and to no others.",
        ),
        working=[counts.first_step(term), step],
        answer=answer,
        decimals=4,
        mistakes=mistakes,
    )
