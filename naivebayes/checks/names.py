"""Finding a column by its name. Every look-up of a name goes through `find_columns`."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import lru_cache

from naivebayes.checks.labels import clean_label
from naivebayes.errors import NaiveBayesError
from naivebayes.support.printing import short

LONGEST_NAME = 200  # characters. A cell that is tried as a name may be a whole document.
ANSWER = "predicted_label"  # the column in which `classify --table` writes a model's answers
PROBABILITY = re.compile(r"(?i)(predicted_)*(probability|p\(.*\))")  # the columns after it


def find_columns(wanted: Iterable[str], names: Sequence[str]) -> dict[str, int]:
    """Wanted name -> its place among the names, from 0. A name that is not found is left out.

    The exact name goes first. Failing that, letter case, accents and blanks may differ. Signs may
    not differ, and one column never serves for two wanted names.

    >>> find_columns(["Sales", "Sales %", "şehir"], ["SEHIR", "sales"])
    {'Sales': 1, 'şehir': 0}
    """
    wanted = list(dict.fromkeys(wanted))
    exact = single_matches(wanted, dict(enumerate(names)), key=str)
    taken = set(exact.values())
    still_wanted = [name for name in wanted if name not in exact]
    still_free = {place: name for place, name in enumerate(names) if place not in taken}
    return exact | single_matches(still_wanted, still_free, key=name_key)


def single_matches(
    wanted: Sequence[str], columns: Mapping[int, str], key: Callable[[str], str]
) -> dict[str, int]:
    """Name -> place, wherever just one wanted name and just one column have the same key."""
    places = defaultdict(list)
    for place, name in columns.items():
        places[key(name)].append(place)
    rivals = Counter(map(key, wanted))
    return {
        name: places[key(name)][0]
        for name in wanted
        if rivals[key(name)] == 1 and len(places[key(name)]) == 1
    }


def name_key(name: str) -> str:
    """What the spellings of one name share.

    >>> name_key(" Satış  % "), name_key("C++")
    ('satis%', 'c++')
    """
    if len(name) > LONGEST_NAME:
        return name
    return without_accents(name).replace(" ", "")


def fold(name: str) -> str:
    """The words of a name, to be compared with the names that the library knows.

    >>> fold("SINIF_Adı"), fold(" İçerik: ")
    ('sinif adi', 'icerik')
    """
    return " ".join(re.findall(r"[^\W_]+", without_accents(name[:LONGEST_NAME])))


@lru_cache(maxsize=50_000)  # every row of a table asks about the same names
def without_accents(name: str) -> str:
    """The name in lower case, with bare letters."""
    letters = unicodedata.normalize("NFD", clean_label(name).replace("ı", "i").casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def first_spellings(records: Iterable[Collection[str]]) -> dict[str, str]:
    """Key -> the name of its column, for records that each have their own keys, as in JSON.

    Two spellings are one column, unless some record has both.

    >>> first_spellings([["colour"], ["Colour"], ["x", "X"]])
    {'colour': 'colour', 'Colour': 'colour', 'x': 'x', 'X': 'X'}
    """
    shapes = dict.fromkeys(map(tuple, records))  # most records have the same keys
    kept_apart = set()
    for keys in shapes:
        kept_apart |= {key for key, n in Counter(map(name_key, keys)).items() if n > 1}

    first: dict[str, str] = {}
    spellings = {}
    for name in dict.fromkeys(name for keys in shapes for name in keys):
        key = name_key(name)
        spellings[name] = name if key in kept_apart else first.setdefault(key, name)
    return spellings


def check_not_twice(lacking: Iterable[str], names: Sequence[str]) -> None:
    """`find_columns` also fails if two columns fit a name. That needs another remedy."""
    times = Counter(map(name_key, names))
    for name in lacking:
        if times[name_key(name)] > 1:
            raise NaiveBayesError(f"several columns share a name, {name!r}; rename all but one")


def check_has(needed: Collection[str], found: Collection[str], names: Sequence[str]) -> None:
    """A later table must have all the columns that its model was trained on."""
    lacking = [name for name in needed if name not in found]
    if lacking:
        check_not_twice(lacking, names)
        raise NaiveBayesError(
            f"the model was trained on the columns {short(', '.join(needed), 200)}, but this table "
            f"lacks {short(', '.join(lacking), 200)}; spell the names as in training, or add each "
            "column, with empty cells if need be"
        )


def holds_answers(name: str) -> bool:
    """Whether `classify --table` wrote a model's answers in this column."""
    return fold(name).endswith(fold(ANSWER))


def added_by_classify(names: Sequence[str]) -> list[int]:
    """The places of the answers, and of the probabilities after them.

    >>> added_by_classify(["probability", "predicted_label", "predicted_probability", "P(bus)"])
    [1, 2, 3]
    """
    places: list[int] = []
    for place, name in enumerate(names):
        if holds_answers(name) or (places and PROBABILITY.fullmatch(name.strip())):
            places.append(place)
    return places
