"""Classify a document with Laplace smoothing: multinomial (lesson 1) and Bernoulli (lesson 2).

`training` maps a label to its documents, and a document is a list of tokens. A factor is a pair
(numerator, denominator), so that the working can show 2/8 where a Fraction would show 1/4.
"""

from fractions import Fraction
from math import prod

from examples.assignments.quiz.question import Question
from examples.assignments.quiz.words import LABELS, TOPICS, UNKNOWN


def multinomial(dice):
    """The winning class has a zero count, so it would lose without smoothing."""
    training = draw_training(dice, terms=5, most_documents=3, longest=4)
    vocabulary = terms_of(training)
    tokens = {label: sum(documents, []) for label, documents in training.items()}
    asked, other = dice.shuffled(list(training))
    shared = [term for term in vocabulary if term in tokens[asked] and term in tokens[other]]
    lacking = [term for term in vocabulary if term not in shared]
    if not shared or not lacking:
        return None
    repeated, unseen, unknown = dice.choice(shared), dice.choice(lacking), dice.choice(UNKNOWN)
    document = dice.shuffled([repeated, repeated, unseen, unknown])
    known = [token for token in document if token != unknown]
    K = len(vocabulary)

    factors = multinomial_factors(training, known, K)
    answer = probability(asked, factors)
    if not is_clear(answer) or unseen in tokens[asked if answer > 0.5 else other]:
        return None

    sizes = ", and ".join(f"T = {len(tokens[label])} tokens in {label}" for label in training)
    wrong = {
        "No smoothing": multinomial_factors(training, known, K, alpha=0),
        "Leaving out the prior": without_prior(factors),
        "Counting the repeated word once": multinomial_factors(training, [repeated, unseen], K),
        "Giving the unknown word a factor": multinomial_factors(training, document, K),
        "Counting the unknown word in K": multinomial_factors(training, known, K + 1),
        "Dividing by T + 1": multinomial_factors(training, known, 1),
    }
    return Question(
        text=statement("multinomial", training, document, asked, "each term's count in a class"),
        working=[
            f'The vocabulary has K = {K} terms. "{unknown}" is not among them, so skip it. '
            f"There are {sizes}. A term that occurs r times in a class gets (r + 1) / (T + K), "
            "once for each of its tokens in the new document.",
            *last_steps(asked, known, factors),
        ],
        answer=answer,
        decimals=3,
        mistakes={name: probability(asked, wrong[name]) for name in wrong},
    )


def bernoulli(dice):
    """The absent terms decide: without them, the other class would win."""
    training = draw_training(dice, terms=5, most_documents=5, longest=3)
    vocabulary = terms_of(training)
    if len(vocabulary) < 4:
        return None
    asked = dice.choice(list(training))
    present, unknown = dice.sample(vocabulary, 2), dice.choice(UNKNOWN)
    absent = [term for term in vocabulary if term not in present]
    if all(set(present) <= set(sum(documents, [])) for documents in training.values()):
        return None  # the document would meet no zero count

    factors = bernoulli_factors(training, present, absent)
    only_present = bernoulli_factors(training, present, [])
    answer, hasty = probability(asked, factors), probability(asked, only_present)
    if not is_clear(answer) or hasty == 0.5 or (answer > 0.5) == (hasty > 0.5):
        return None

    known = [*present, present[0]]
    document = dice.shuffled([*known, unknown])
    sizes = ", and ".join(f"T = {len(training[label])} in {label}" for label in training)
    K = len(vocabulary)
    wrong = {
        "Leaving out the absent terms": only_present,
        "Leaving out the prior": without_prior(factors),
        "Counting the repeated word twice": bernoulli_factors(training, known, absent),
        "Giving the unknown word a factor": bernoulli_factors(
            training, [*present, unknown], absent
        ),
        "Taking the vocabulary's size for K": bernoulli_factors(training, present, absent, K),
        "Using the multinomial model": multinomial_factors(training, known, K),
    }
    outcomes = "the count of each of a term's two outcomes, present and absent"
    return Question(
        text=statement("Bernoulli", training, document, asked, outcomes),
        working=[
            f'"{unknown}" is not in the vocabulary, so skip it. Count documents, not tokens: '
            f"{sizes}. A term that is in r of a class's documents has P = (r + 1) / (T + 2). "
            "A term of the new document contributes P once. An absent term contributes 1 - P.",
            *last_steps(asked, present + [f"no {term}" for term in absent], factors),
        ],
        answer=answer,
        decimals=3,
        mistakes={name: probability(asked, wrong[name]) for name in wrong},
    )


def draw_training(dice, terms, most_documents, longest):
    """Two classes with different numbers of documents. Each prefers the words of its topic."""
    labels = dice.sample(LABELS, 2)
    words = dice.sample(TOPICS[labels[0]], terms // 2)
    words += dice.sample(TOPICS[labels[1]], terms - terms // 2)
    sizes = dice.sample(range(1, most_documents + 1), 2)
    training = {}
    for label, size in zip(labels, sizes, strict=True):
        bag = words + 2 * [word for word in words if word in TOPICS[label]]
        lengths = [dice.between(2, longest) for _ in range(size)]
        training[label] = [[dice.choice(bag) for _ in range(length)] for length in lengths]
    return training


def terms_of(training):
    return sorted({token for documents in training.values() for token in sum(documents, [])})


def prior(training, label):
    return len(training[label]), sum(len(documents) for documents in training.values())


def multinomial_factors(training, document, K, alpha=1):
    """Label -> the prior, and then a factor for each token."""
    factors = {}
    for label, documents in training.items():
        tokens = sum(documents, [])
        factors[label] = [prior(training, label)]
        for token in document:
            factors[label].append((tokens.count(token) + alpha, len(tokens) + alpha * K))
    return factors


def bernoulli_factors(training, present, absent, K=2):
    """Label -> the prior, P for each present term, and 1 - P for each absent term."""
    factors = {}
    for label, documents in training.items():
        T = len(documents)
        factors[label] = [prior(training, label)]
        for term in present + absent:
            r = sum(term in document for document in documents)
            numerator = r + 1 if term in present else (T + K) - (r + 1)
            factors[label].append((numerator, T + K))
    return factors


def without_prior(factors):
    return {label: row[1:] for label, row in factors.items()}


def product(row):
    return Fraction(prod(top for top, _ in row), prod(bottom for _, bottom in row))


def probability(label, factors):
    products = {each: product(row) for each, row in factors.items()}
    return products[label] / sum(products.values())


def is_clear(p):
    """Neither near a tie, nor so near 0 or 1 that a guess would do."""
    return 0.02 < abs(float(p) - 0.5) < 0.45


def statement(model, training, document, asked, smoothed):
    rows = [[" ".join(tokens), label] for label in training for tokens in training[label]]
    return [
        f"Train the {model} model on these documents.",
        [["Document", "Label"], *rows],
        f"Use Laplace smoothing: add 1 to {smoothed}. The vocabulary is all the terms of the "
        "training documents; skip any other word. A class's prior is its share of the documents, "
        "and is not smoothed.",
        f'Which label does the new document "{" ".join(document)}" get? As your answer, give '
        f"P({asked} | document). The probabilities of the two classes sum to 1.",
    ]


def last_steps(asked, headings, factors):
    """The working from the factors on, which is the same for both models."""
    products = {label: product(row) for label, row in factors.items()}
    table = [["Class", "prior", *headings, "product"]]
    for label, row in factors.items():
        table.append([label, *(f"{top}/{bottom}" for top, bottom in row), products[label]])
    first, second = products.values()
    return [
        table,
        f"The larger product gives the label: {max(products, key=products.get)}.",
        f"Divide by the sum of the products: P({asked} | document) = "
        f"({products[asked]}) / ({first} + {second}) = {probability(asked, factors)}.",
    ]
