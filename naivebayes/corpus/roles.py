"""Which column holds the labels, and which columns hold the text? Rules 1 and 2.

The user's options go first. Next come the columns that the model was trained on. The rules seek
only what is still lacking: first by a column's name, and then by what the column holds.
"""

import re
from collections.abc import Collection, Mapping, Sequence

from naivebayes.checks.names import added_by_classify, check_has, check_not_twice, holds_answers
from naivebayes.corpus.cells import Cells
from naivebayes.corpus.header import is_complete_header, undecided
from naivebayes.corpus.known_names import TEXT_NAMES, label_places, plainest
from naivebayes.corpus.options import Options, given_column, titles
from naivebayes.corpus.sheet import Sheet
from naivebayes.errors import NaiveBayesError
from naivebayes.support.printing import shell_word

Samples = Mapping[int, Cells]  # a column's place -> its first values


def texts_and_label(sheet: Sheet, options: Options) -> tuple[list[int], int | None]:
    """The places of the texts, and the place of the label. That is None if no label is wanted."""
    if sheet.separator == " ":  # a line is a label, a blank and the text
        options = options._replace(texts=options.texts or [2], label=options.label or 1)
    samples = sheet.samples()
    texts = given_texts(sheet.names, options)
    label = label_by_name(sheet, options, texts)
    texts = texts or text_by_name(sheet.names, possible_texts(sheet, samples, options, label))
    by_name = label is not None if options.labelled else bool(texts)

    if options.labelled and label is None:
        label = label_by_values(sheet, samples, options, texts)
    texts = texts or [
        text_by_values(sheet, possible_texts(sheet, samples, options, label), options)
    ]
    if label in texts:
        raise NaiveBayesError("--text-column and --label-column are the same; give two columns")

    if not (any(sheet.names) and (by_name or is_complete_header(sheet.names, options))):
        check_first_row_fits(sheet, samples, texts, label, options)
    return texts, label


def label_by_name(sheet: Sheet, options: Options, texts: Collection[int] = ()) -> int | None:
    """The column that the user gave, the model's own, or the one with the plainest label's name."""
    if not options.labelled:
        return None
    if options.label:
        return given_column(options.label, sheet.names)
    places = label_places(sheet.names, options, texts)
    empty = [place for place in places if sheet.is_empty(place)]
    if empty and not set(places) & set(options.remembered(sheet.names).values()):
        places = label_places(sheet.names, options, [*texts, *empty]) or places
    if len(places) > 1:
        raise no_label(sheet, options)
    if places and sheet.is_empty(places[0]) and added_by_classify(sheet.names):
        raise no_label(sheet, options)
    return places[0] if places else None


def label_by_values(sheet: Sheet, samples: Samples, options: Options, texts: Sequence[int]) -> int:
    """Rule 2: beside the text, there is just one column, and its values repeat."""
    left = [place for place, values in samples.items() if any(values) and place not in texts]
    wanted = 1 if texts else 2
    if len(left) > wanted:
        left = [place for place in left if not numbers_the_rows(samples[place])]
    if len(left) == wanted and not added_by_classify(sheet.names):
        label = min(left, key=lambda place: len(set(samples[place])))
        if repeats(samples[label]):
            return label
    raise no_label(sheet, options)


def no_label(sheet: Sheet, options: Options) -> NaiveBayesError:
    """A model's answers are the labels only if the user says so."""
    answers = [place for place, name in enumerate(sheet.names) if holds_answers(name)]
    if not answers:
        return undecided("cannot tell which column is the label", sheet.first_row(), options)
    option = f"--label-column {shell_word(sheet.names[answers[-1]].strip())}"
    return NaiveBayesError(
        f"cannot tell which column has the true labels; column {titles(sheet.names, answers)} "
        f"holds the answers of `classify`. If you have corrected those answers, give {option}. "
        "Otherwise give the --label-column that has the true labels"
    )


def name_to_remember(name: str) -> str | None:
    """A model never remembers the answers as its label column: later ones may be uncorrected."""
    return None if holds_answers(name) else name.strip() or None


def given_texts(names: Cells, options: Options) -> list[int]:
    """The columns that the user gave, or else the model's own. A table has all of those or none."""
    if options.texts:
        return [given_column(column, names) for column in options.texts]
    own = options.training.text_columns
    found = options.remembered(names)
    if found.keys().isdisjoint(own):
        check_not_twice(own, names)
        return []
    check_has(own, found, names)
    return [found[name] for name in own]


def possible_texts(sheet: Sheet, samples: Samples, options: Options, label: int | None) -> Samples:
    """The columns that have no other use. Under a header, those that cannot be text go too."""
    used = {label, *added_by_classify(sheet.names), *options.remembered(sheet.names).values()}
    free = {place: values for place, values in samples.items() if place not in used}
    if not any(samples.values()):  # with no rows to look at, only the names can tell
        return free
    if not any(sheet.names):
        filled = {place: values for place, values in free.items() if any(values)}
        return {place: values for place, values in filled.items() if not numbers_the_rows(values)}
    lettered = {place: values for place, values in free.items() if has_letters(values)}
    if not any(map(has_several_words, lettered.values())):
        return lettered
    return {place: values for place, values in lettered.items() if not are_numbered_names(values)}


def text_by_name(names: Cells, possible: Samples) -> list[int]:
    """Rule 1. A name does not make single words the text, while another column has several."""
    if any(map(has_several_words, possible.values())):
        possible = {place: values for place, values in possible.items() if not are_names(values)}
    others = set(range(len(names))) - possible.keys()
    places = plainest(names, TEXT_NAMES, taken=others)
    return places if len(places) == 1 else []


def text_by_values(sheet: Sheet, possible: Samples, options: Options) -> int:
    """Rule 2: only one column is left that could be the text."""
    if len(possible) == 1:
        [(place, values)] = possible.items()
        if has_letters(values):
            return place
    raise undecided("cannot tell which column is the text", sheet.first_row(), options)


def check_first_row_fits(
    sheet: Sheet, samples: Samples, texts: Sequence[int], label: int | None, options: Options
) -> None:
    """A first row with a label of its own, or with a word above row numbers, may be a header."""
    if not options.header or sheet.separator in ("", " "):
        return
    others = [values for place, values in samples.items() if place not in [*texts, label]]
    above_numbers = any(numbers_the_rows(each) and not each[0].isdecimal() for each in others)
    labels = [] if label is None else samples[label]
    own_label = repeats(labels) and labels[0] not in labels[1:]
    if above_numbers or own_label:
        problem = f"{sheet.where(sheet.rows[0])} may be a header, a title or a document"
        raise undecided(problem, sheet.separator.join(sheet.rows[0].cells), options)


def repeats(values: Cells) -> bool:
    """Whether the values repeat, as labels do and texts seldom do."""
    filled = [value for value in values if value]
    if len(filled) < 20:
        return len(set(filled)) < len(filled)
    return len(set(filled)) < 0.8 * len(filled)


def numbers_the_rows(values: Cells) -> bool:
    """Whole numbers, all different. The first value may be the column's name."""
    return all(map(str.isdecimal, values[1:] or values)) and 0 < len(set(values)) == len(values)


def has_letters(values: Cells) -> bool:
    return any(sign.isalpha() for value in values for sign in value)


def has_several_words(values: Cells) -> bool:
    return any(len(value.split()) > 1 for value in values)


def are_names(values: Cells) -> bool:
    """Single words, all different. Chinese or Thai has no blanks, but it has no capitals either."""
    words = [value for value in values if value]
    single = all(len(word.split()) == 1 and word.lower() != word.upper() for word in words)
    return bool(words) and single and len(set(words)) == len(words)


def are_numbered_names(values: Cells) -> bool:
    """Such as d1, d2 and d3. Other single words, such as web addresses, may well be the texts."""
    patterns = {re.sub(r"\d+", "0", value) for value in values if value}
    return are_names(values) and len(patterns) == 1 and "0" in min(patterns)
