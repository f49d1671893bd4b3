"""Student's paired t statistic (lesson 8)."""

import math
from fractions import Fraction

from examples.assignments.quiz.question import Question, rounded


def paired_t(dice):
    n = 5
    lead = dice.between(-5, 5)
    differences = [lead + dice.between(-5, 5) for _ in range(n)]
    b = [dice.between(65, 85) for _ in range(n)]
    a = [accuracy + difference for accuracy, difference in zip(b, differences, strict=True)]

    mean, squares = Fraction(sum(differences), n), squared_deviations(differences)
    variance = squares / (n - 1)
    if variance < 1:
        return None
    standard_error = square_root(variance / n)
    t = mean / standard_error
    if not 1 < abs(t) < 8:
        return None

    unpaired_variance = (squared_deviations(a) + squared_deviations(b)) / (n - 1)
    deviations = [difference - mean for difference in differences]
    sum_of_squares = " + ".join(rounded(deviation**2, 2) for deviation in deviations)
    return Question(
        text=[
            f"Two methods were tested on the same {n} splits. Here are their accuracies, in "
            "percent.",
            [["Split", *range(1, n + 1)], ["Method A", *a], ["Method B", *b]],
            "Find Student's paired t for the differences A minus B, with its sign. The variance "
            "of the n differences is their sum of squared deviations from the mean, divided by "
            "n - 1. Do not correct for the overlap of the splits.",
        ],
        working=[
            f"The differences are {', '.join(map(str, differences))}. Their mean is {mean}.",
            f"Their squared deviations from the mean sum to {sum_of_squares} = {squares}.",
            f"The variance is s² = ({squares}) / {n - 1} = {variance}.",
            f"The standard error is s / √n = √(s² / {n}) = √({variance / n}), which is "
            f"{shown(standard_error)}.",
            f"t = mean / standard error = ({mean}) / √({variance / n}), which is {shown(t)}.",
        ],
        answer=t,
        decimals=2,
        mistakes={
            "Dividing by n for the variance": mean / square_root(squares / n / n),
            "Dividing the mean by s, without √n": mean / square_root(variance),
            "Taking the variance for s": mean / square_root(variance**2 / n),
            "Not pairing the splits": mean / square_root(unpaired_variance / n),
            "Taking B minus A": -t,
        },
    )


def squared_deviations(numbers):
    """The sum of (x - mean)², which equals the sum of x², less (the sum of x)² / n."""
    return sum(x * x for x in numbers) - Fraction(sum(numbers) ** 2, len(numbers))


def square_root(fraction):
    """A Fraction if the root is rational, and a float otherwise."""
    root = Fraction(math.isqrt(fraction.numerator), math.isqrt(fraction.denominator))
    return root if root * root == fraction else math.sqrt(fraction)


def shown(number):
    return str(number) if isinstance(number, Fraction) else f"about {rounded(number, 4)}"
