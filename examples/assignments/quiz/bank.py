"""Drawing the variants of each kind of question."""

from examples.assignments.quiz import beta_prior, classification, confusion, paired_t, smoothing
from examples.assignments.quiz.dice import Dice

# A kind's name -> the function that draws a Question, or None if its numbers did not suit.
KINDS = {
    "Multinomial classification": classification.multinomial,
    "Bernoulli classification": classification.bernoulli,
    "Linear discounting": smoothing.linear_discounting,
    "Absolute discounting": smoothing.absolute_discounting,
    "Good-Turing": smoothing.good_turing,
    "Jelinek-Mercer": smoothing.jelinek_mercer,
    "Precision, recall and F1": confusion.precision_recall_f1,
    "Paired t": paired_t.paired_t,
    "Posterior mean": beta_prior.posterior_mean,
}
NEIGHBOURS = 20  # a variant rejects the answers of this many variants before it


def draw_bank(seed, count):
    """A kind's name -> its variants."""
    return {kind: draw_variants(kind, seed, count) for kind in KINDS}


def draw_variants(kind, seed, count):
    """Each kind has dice of its own, so a larger count only adds variants at the end."""
    dice = Dice(f"{kind}: {seed}")
    variants, texts = [], set()
    while len(variants) < count:
        question = KINDS[kind](dice)
        if question is None or str(question.text) in texts:
            continue
        copied = [neighbour.answer for neighbour in variants[-NEIGHBOURS:]]
        if all(question.rejects(wrong) for wrong in [*question.mistakes.values(), *copied]):
            variants.append(question)
            texts.add(str(question.text))
    return variants
