"""Precision, recall and F1 from a confusion matrix (lesson 4)."""

from fractions import Fraction

from examples.assignments.quiz.question import Question
from examples.assignments.quiz.words import LABELS


def precision_recall_f1(dice):
    """Any of the three can be the answer: F1 alone would not show a swap of the other two."""
    labels = dice.sample(LABELS, 3)
    matrix = {}  # the true class -> the model's label -> the number of documents
    for true in labels:
        matrix[true] = {said: dice.between(1, 15) for said in labels}
        matrix[true][true] = dice.between(10, 60)
    label, asked = dice.choice(labels), dice.choice(["precision", "recall", "F1"])
    others = [other for other in labels if other != label]

    TP = matrix[label][label]
    column = [matrix[true][label] for true in others]
    row = [matrix[label][said] for said in others]
    FP, FN = sum(column), sum(row)
    precision, recall = Fraction(TP, TP + FP), Fraction(TP, TP + FN)
    f1 = 2 * precision * recall / (precision + recall)
    measures = {"precision": precision, "recall": recall, "F1": f1}

    right = sum(matrix[true][true] for true in labels)
    total = sum(sum(matrix[true].values()) for true in labels)
    mistakes = {f"Giving the {name}": measures[name] for name in measures if name != asked}
    mistakes["Giving the accuracy"] = Fraction(right, total)
    if asked == "F1":
        mistakes["Taking the plain mean of precision and recall"] = (precision + recall) / 2
        mistakes["Leaving out the factor 2"] = f1 / 2

    table = [["True class", *(f"Labelled {said}" for said in labels)]]
    table += [[true, *matrix[true].values()] for true in labels]
    return Question(
        text=[
            "This confusion matrix has a row for each true class, and a column for each label "
            "that a model gave.",
            table,
            f"Find the precision, recall and F1 of the class {label}, each as a number from 0 "
            f"to 1. As your answer, give its {asked}.",
        ],
        working=[
            f"For {label}, TP = {TP}. The rest of its column is FP = {column[0]} + {column[1]} = "
            f"{FP}. The rest of its row is FN = {row[0]} + {row[1]} = {FN}.",
            f"Precision = TP / (TP + FP) = {TP} / ({TP} + {FP}) = {precision}.",
            f"Recall = TP / (TP + FN) = {TP} / ({TP} + {FN}) = {recall}.",
            f"F1 = 2 × {precision} × {recall} / ({precision} + {recall}) = {f1}.",
            f"The question asks for the {asked}, {measures[asked]}.",
        ],
        answer=measures[asked],
        decimals=3,
        mistakes=mistakes,
    )
