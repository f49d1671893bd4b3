"""The posterior mean under a beta prior (lesson 9)."""

from fractions import Fraction

from examples.assignments.quiz.question import Question
from examples.assignments.quiz.words import LABELS, TOPICS


def posterior_mean(dice):
    label = dice.choice(LABELS)
    term = dice.choice(TOPICS[label])
    alpha, beta = dice.sample(range(2, 16), 2)
    T = dice.between(10, 60)
    r = dice.between(2, T - 2)
    new_alpha, new_beta = alpha + r, beta + T - r
    answer = Fraction(new_alpha, new_alpha + new_beta)
    return Question(
        text=[
            f'Let θ be the probability that a {label} document contains "{term}". Your prior for '
            f"θ is a beta distribution with α = {alpha} and β = {beta}, where α is the "
            "pseudo-count of the documents that contain the term.",
            f"You then read {T} {label} documents, and {r} of them contain the term. Find the "
            "posterior mean of θ.",
        ],
        working=[
            f"{r} documents contain the term, so the posterior has α = {alpha} + {r} = "
            f"{new_alpha}.",
            f"{T} - {r} = {T - r} documents lack it, so the posterior has β = {beta} + {T - r} = "
            f"{new_beta}.",
            f"The mean is α / (α + β) = {new_alpha} / ({new_alpha} + {new_beta}) = {answer}.",
        ],
        answer=answer,
        decimals=3,
        mistakes={
            "Ignoring the prior": Fraction(r, T),
            "Ignoring the documents": Fraction(alpha, alpha + beta),
            "Using the flat prior": Fraction(r + 1, T + 2),
            "Swapping α and β": Fraction(beta + r, alpha + beta + T),
            "Adding all the documents to β": Fraction(new_alpha, new_alpha + beta + T),
            "Giving the peak, not the mean": Fraction(new_alpha - 1, new_alpha + new_beta - 2),
        },
    )
