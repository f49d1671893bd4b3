"""What a question consists of, and how its numbers are written."""

import math
from dataclasses import dataclass
from fractions import Fraction


@dataclass
class Question:
    """One variant of one kind of question.

    `text` and `working` are lists of blocks. A block is a paragraph, which is a string, or a
    table, which is a list of rows with the header first.
    """

    text: list
    working: list
    answer: Fraction | float  # a float only if it is irrational
    decimals: int  # how many the student is asked for
    mistakes: dict  # a typical mistake -> the answer that it leads to

    def tolerance(self):
        """An answer may be off by 2 in its last decimal."""
        return Fraction(2, 10**self.decimals)

    def rejects(self, number):
        """Is the number wrong by so much that no rounding brings it within the tolerance?"""
        return abs(float(number) - float(self.answer)) > 4 / 10**self.decimals

    def full_text(self):
        tolerance = rounded(self.tolerance(), self.decimals)
        return [
            *self.text,
            f"Give {self.decimals} decimals; an answer within {tolerance} of the exact value is "
            "right. On the way, keep fractions or at least four significant digits.",
        ]

    def full_working(self):
        rows = [[name, rounded(wrong, self.decimals)] for name, wrong in self.mistakes.items()]
        return [
            *self.working,
            f"Answer: {rounded(self.answer, self.decimals)}",
            [["A typical mistake", "Its wrong answer"], *rows],
        ]


def rounded(number, decimals):
    """The number as text. A half is rounded away from zero, as on paper: 0.0625 gives 0.063."""
    units = math.floor(abs(Fraction(number)) * 10**decimals + Fraction(1, 2))
    whole, rest = divmod(units, 10**decimals)
    sign = "-" if number < 0 and units > 0 else ""
    return f"{sign}{whole}.{rest:0{decimals}}"
