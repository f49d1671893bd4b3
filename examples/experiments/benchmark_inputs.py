"""The inputs of benchmark.py: real corpora, and made-up ones of a chosen size."""

import csv
import json
import pickle
import random
from argparse import Namespace
from pathlib import Path
from typing import Any

from examples.experiments.real_corpora import divide, find, load
from naivebayes import read_corpus

Pairs = list[tuple[Any, Any]]


def write_input(folder: Path, pairs: Pairs, language: str = "en") -> None:
    """Four fifths of the pairs are for training. Shuffled is harder for us than class by class."""
    folder.mkdir()
    random.Random(0).shuffle(pairs)
    train, test = divide([tuple(pair) for pair in pairs], 80)
    (folder / "input.pickle").write_bytes(pickle.dumps((language, train, test)))
    write_table(folder / "train.csv", train)
    write_table(folder / "test.csv", test, capitals=True)
    write_table(folder / "all.csv", train + test)


def write_table(path: Path, pairs: Pairs, capitals: bool = False) -> None:
    """As CSV; or as JSON Lines, if the rows have different keys. The reader goes by the content."""
    rows = [{"text": d.replace("\0", " ")} if isinstance(d, str) else d for d, _ in pairs]
    records = [row | {"label": label} for row, (_, label) in zip(rows, pairs, strict=True)]
    with open(path, "w", encoding="utf-8", newline="") as file:
        if any(record.keys() != records[0].keys() for record in records):
            file.writelines(json.dumps(record) + "\n" for record in records)
        else:
            header = [name.upper() if capitals else name for name in records[0]]
            csv.writer(file).writerows([header, *(record.values() for record in records)])


def write_corpora(folder: Path, args: Namespace) -> None:
    sms = read_corpus(find("smsspamcollection", args))
    write_input(folder / "SMS", list(sms[:300] if args.quick else sms))
    write_input(folder / "TTC-3600", load("TTC-3600", args)[0], "tr")
    news = load("20 Newsgroups", args)[0]
    write_input(folder / "80 classes", many_classes(news))
    write_input(folder / "20 Newsgroups", news)


def many_classes(news: Pairs) -> Pairs:
    """Twenty words from the middle of every other posting. Each group is dealt into four."""
    pairs = []
    for number, (text, label) in enumerate(news[::2]):
        words = text.split()
        middle = len(words) // 2
        pairs.append((" ".join(words[middle : middle + 20]), f"{label} {number % 4}"))
    return pairs


def numbers(rows: int, columns: int) -> Pairs:
    gauss = random.Random(0).gauss
    return [
        ({f"x{j}": round(gauss(i % 3 / 2, 1), 4) for j in range(columns)}, "abc"[i % 3])
        for i in range(rows)
    ]


def classes(n: int) -> Pairs:
    """Ten documents in each of n classes, from a vocabulary of 3,000 words."""
    choices = random.Random(0).choices
    words = [f"w{i}" for i in range(3000)]
    return [(" ".join(choices(words, k=50)), f"class {i % n}") for i in range(10 * n)]


def sparse_rows(n: int) -> Pairs:
    """n rows, each with five of n keys."""
    sample = random.Random(0).sample
    return [({f"x{j}": 1 + j % 3 for j in sample(range(n), 5)}, "abc"[i % 3]) for i in range(n)]


def new_categories(n: int) -> Pairs:
    """n rows, with half as many categories."""
    return [({"town": f"town {i // 2}"}, "abc"[i % 3]) for i in range(n)]
