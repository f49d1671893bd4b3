"""The quiz as its users get it: each question is solved again from the text of questions.md."""

import argparse
import hashlib
import math
import os
import re
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from pathlib import Path
from statistics import mean, pstdev, stdev
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

from examples.assignments.quiz import command
from examples.assignments.quiz.bank import draw_bank
from naivebayes import NaiveBayes, NaiveBayesError
from naivebayes.smoothing import AbsoluteDiscounting, GoodTuring, JelinekMercer, LinearDiscounting

ROOT = Path(__file__).resolve().parents[2]
SEED = "çok gizli <2>"
FILES = ["answers.md", "moodle.xml", "questions.md"]


def quiz(folder, variants, seed=SEED):
    parser = argparse.ArgumentParser()
    command.add_arguments(parser)
    command.run(parser.parse_args([str(folder), f"--seed={seed}", f"--variants={variants}"]))
    return folder


# Reading the files


def sections(path):
    """(variant, kind, text) for each question."""
    text = path.read_text(encoding="utf-8")
    return re.findall(r"^## (\d+)\.\d+ (.*)\n((?:[^#<\n].*\n|\n)*)", text, re.M)


def table(text):
    """The header and the rows."""
    header, _, *rows = [line[2:-2].split(" | ") for line in text.splitlines() if line[:1] == "|"]
    return header, rows


def parameter(name, text):
    return Fraction(re.search(rf"{name} = (\d+(\.\d+)?)", text)[1])


def classification(text):
    """The training pairs, the new document, and the class that is asked about."""
    return table(text)[1], re.search(r'"(.*?)"', text)[1], re.search(r"P\((\w+) \|", text)[1]


def counts(text):
    """The term and the class that are asked about, and label -> term -> count."""
    (_, *labels), rows = table(text)
    columns = {label: {row[0]: int(row[i]) for row in rows} for i, label in enumerate(labels, 1)}
    return *re.search(r"P\((\w+) \| (\w+)\)", text).groups(), columns


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return quiz(tmp_path_factory.mktemp("quiz"), 1000)


@pytest.fixture(scope="module")
def bank(folder):
    """Kind -> its variants, each with what the three files say of it."""
    entries, category = {}, None
    for entry in ElementTree.parse(folder / "moodle.xml").getroot():
        if entry.get("type") == "category":
            category = entry.findtext("category/text").split("/")[-1]
        else:
            entries.setdefault(category, []).append(entry)
    found = {}
    pairs = zip(sections(folder / "questions.md"), sections(folder / "answers.md"), strict=True)
    for (variant, kind, text), (*heading, working) in pairs:
        assert heading == [variant, kind]
        entry = entries[kind][int(variant) - 1]
        found.setdefault(kind, []).append(
            SimpleNamespace(
                text=text,
                working=working,
                entry=entry,
                key=float(entry.findtext("answer/text")),
                tolerance=float(entry.findtext("answer/tolerance")),
                decimals=int(re.search(r"(\d) decimals", text)[1]),
            )
        )
    assert [len(each) for each in entries.values()] == [1000] * len(SOLVERS)
    return found


def accepts(question, number):
    """As Moodle marks it, once the student has rounded it."""
    return abs(round(float(number), question.decimals) - question.key) <= question.tolerance + 1e-12


# Solving. Each solver gives the answer, and then some typical wrong answers.
# `keep` is applied to every number that a student would write down on the way.


def exactly(number):
    return number


def four_digits(number):
    return float(f"{float(number):.4g}")


def solve_classification(text, keep, likelihoods, slips):
    pairs, document, asked = classification(text)
    vocabulary = {word for words, _ in pairs for word in words.split()}

    def posterior(slip, number):
        joint = {}
        for label in {label for _, label in pairs}:
            own = [words.split() for words, its_label in pairs if its_label == label]
            joint[label] = 1 if slip == "no prior" else keep(number(len(own)) / len(pairs))
            for top, bottom in likelihoods(own, document.split(), vocabulary, slip):
                joint[label] = keep(joint[label] * keep(number(top) / bottom))
        return joint[asked] / keep(sum(joint.values()))

    return posterior(None, Fraction), *(posterior(slip, float) for slip in slips)


def solve_multinomial(text, keep):
    def likelihoods(own, document, vocabulary, slip):
        seen = Counter(word for words in own for word in words)
        added = 0 if slip == "unsmoothed" else 1
        size = len(vocabulary) + (slip == "larger K")
        for word in set(document) if slip == "no repeats" else document:
            if word in vocabulary or slip == "unknown":
                yield seen[word] + added, seen.total() + added * size

    slips = ["unsmoothed", "no prior", "no repeats", "unknown", "larger K"]
    return solve_classification(text, keep, likelihoods, slips)


def solve_bernoulli(text, keep):
    def likelihoods(own, document, vocabulary, slip):
        for word in sorted(vocabulary | set(document) if slip == "unknown" else vocabulary):
            alike = [words for words in own if (word in words) == (word in document)]
            if word in document or slip != "no absent":
                times = max(1, document.count(word)) if slip == "repeats" else 1
                yield from [(len(alike) + 1, len(own) + 2)] * times

    slips = ["no absent", "no prior", "repeats", "unknown"]
    return solve_classification(text, keep, likelihoods, slips)


def symbols(text):
    """r, T, and count -> the number of terms that have it."""
    term, label, columns = counts(text)
    own = columns[label]
    return Fraction(own[term]), sum(own.values()), Counter(own.values())


def solve_linear(text, keep):
    r, T, N = symbols(text)

    def p(gamma):
        return (1 - gamma) * keep(r / T) if r else gamma / N[0]

    gamma = parameter("γ", text)
    return p(gamma), p(1 - gamma), r / T, (r - gamma) / T if r else gamma


def solve_absolute(text, keep):
    r, T, N = symbols(text)

    def p(delta):
        return keep(r - delta) / T if r else keep(keep(delta * (N.total() - N[0])) / N[0]) / T

    return p(keep(Fraction(N[1], N[1] + 2 * N[2]))), p(Fraction(N[1], N[1] + N[2])), r / T


def solve_good_turing(text, keep):
    r, T, N = symbols(text)
    assert r <= 1
    tokens = (r + 1) * N[r + 1]
    return keep(tokens / N[r]) / T, tokens / T, (r + 1) * N[r] / N[r + 1] / T, r / T


def solve_jelinek_mercer(text, keep):
    r, T, N = symbols(text)
    term, _, columns = counts(text)
    everywhere = sum(map(Counter, columns.values()), Counter())

    def p(beta, added):
        collection = Fraction(everywhere[term] + added, everywhere.total() + added * N.total())
        return keep((1 - beta) * keep(r / T)) + keep(beta * keep(collection))

    beta = parameter("β", text)
    return p(beta, 1), p(1 - beta, 1), p(beta, 0), r / T


def solve_confusion(text, keep):
    _, rows = table(text)
    after_table = text.rsplit("|", 1)[1]
    [i] = [i for i, row in enumerate(rows) if row[0] in after_table]
    cells = [[Fraction(cell) for cell in row[1:]] for row in rows]
    p, r = keep(cells[i][i] / sum(row[i] for row in cells)), keep(cells[i][i] / sum(cells[i]))
    measures = {"precision": p, "recall": r, "F1": 2 / (keep(1 / p) + keep(1 / r))}
    answer = measures.pop(re.findall("precision|recall|F1", after_table)[-1])
    accuracy = sum(row[j] for j, row in enumerate(cells)) / sum(map(sum, cells))
    return answer, *measures.values(), accuracy


def accuracies(text):
    return [[int(cell) for cell in row[1:]] for row in table(text)[1]]


def solve_t(text, keep):
    a, b = accuracies(text)
    gaps = [x - y for x, y in zip(a, b, strict=True)]
    centre, s, root_n = mean(gaps), keep(stdev(gaps)), keep(math.sqrt(len(gaps)))
    t = centre / keep(s / root_n)
    unpaired = centre * root_n / math.hypot(stdev(a), stdev(b))
    return t, -t, centre / s, centre * root_n / pstdev(gaps), unpaired


def solve_posterior(text, keep):
    alpha, beta = parameter("α", text), parameter("β", text)
    _, _, n, heads = map(Fraction, re.findall(r"\d+", text)[:4])
    weight = keep(n / (n + alpha + beta))  # the mean lies between the data's and the prior's
    answer = weight * keep(heads / n) + (1 - weight) * keep(alpha / (alpha + beta))
    mode = (alpha + heads - 1) / (alpha + beta + n - 2)
    return answer, heads / n, (heads + 1) / (n + 2), (beta + heads) / (alpha + beta + n), mode


SOLVERS = {
    "Multinomial classification": solve_multinomial,
    "Bernoulli classification": solve_bernoulli,
    "Linear discounting": solve_linear,
    "Absolute discounting": solve_absolute,
    "Good-Turing": solve_good_turing,
    "Jelinek-Mercer": solve_jelinek_mercer,
    "Precision, recall and F1": solve_confusion,
    "Paired t": solve_t,
    "Posterior mean": solve_posterior,
}
each_kind = pytest.mark.parametrize("kind", SOLVERS)


@each_kind
def test_the_key_is_right_and_the_tolerance_parts_pencil_work_from_mistakes(bank, kind):
    assert len(bank[kind]) == 1000
    for question in bank[kind]:
        answer, *mistakes = SOLVERS[kind](question.text, exactly)
        assert abs(question.key - answer) < 1e-6, question.text
        assert accepts(question, SOLVERS[kind](question.text, four_digits)[0]), question.text
        listed = [row[1] for row in table(question.working.split("Answer:")[1])[1]]
        assert not any(accepts(question, wrong) for wrong in mistakes + listed), question.text

        working, printed = re.search(r"(.*)Answer: (\S+)", question.working, re.S).groups()
        assert abs(Fraction(printed) - answer) <= Fraction(1, 2 * 10**question.decimals) + 1e-12
        assert isinstance(answer, float) or re.search(rf" {answer}\.\s", working)
        assert f" {question.tolerance:g} " in question.text


@pytest.mark.parametrize("event_model", ["multinomial", "bernoulli"])
def test_a_classification_equals_the_librarys_and_tests_its_point(bank, event_model):
    kind = f"{event_model.title()} classification"
    for question in bank[kind]:
        pairs, document, asked = classification(question.text)
        model = NaiveBayes(event_model).train(map(tuple, pairs))
        assert abs(model.probabilities(document)[asked] - question.key) < 1e-6
        assert f": {model.classify(document)}.\n" in question.working

        words = set(document.split())
        known = words & set(model.vocabulary)
        assert known < words and len(words) < len(document.split())
        seen = {(word, label) for text, label in pairs for word in text.split()}
        assert any((word, label) not in seen for word in known for _, label in pairs)
        assert not accepts(question, 0.5) and not accepts(question, 1 - question.key)
    for question in bank[kind][:200]:
        answer, after_the_main_mistake, *_ = SOLVERS[kind](question.text, exactly)
        assert (answer - 0.5) * (after_the_main_mistake - 0.5) < 0  # the other label


@pytest.mark.parametrize(
    "kind, method",
    [
        ("Linear discounting", lambda text: LinearDiscounting(float(parameter("γ", text)))),
        ("Absolute discounting", lambda text: AbsoluteDiscounting()),
        ("Good-Turing", lambda text: GoodTuring()),
        ("Jelinek-Mercer", lambda text: JelinekMercer(float(parameter("β", text)))),
    ],
)
def test_smoothing_equals_the_librarys_with_no_fallback(bank, kind, method, monkeypatch):
    def fallback(of_class, term, reason):  # the library also estimates the class not asked about
        assert of_class.seen != Counter(columns[label]), reason

    monkeypatch.setattr("naivebayes.counts.TermCounts.fallback", fallback)
    for question in bank[kind]:
        term, label, columns = counts(question.text)
        pairs = [(" ".join(Counter(column).elements()), name) for name, column in columns.items()]
        model = NaiveBayes(smoothing=method(question.text)).train(pairs)
        assert abs(model.term_probability(term, label) - question.key) < 1e-6


def test_t_equals_scipys(bank):
    stats = pytest.importorskip("scipy.stats")
    a, b = zip(*(accuracies(question.text) for question in bank["Paired t"]), strict=True)
    keys = [question.key for question in bank["Paired t"]]
    assert list(stats.ttest_rel(a, b, axis=1).statistic) == pytest.approx(keys, abs=1e-6)


@each_kind
def test_copying_a_number_fails(bank, kind):
    questions = bank[kind]
    assert len({question.text for question in questions}) == len(questions)
    for i, question in enumerate(questions):
        assert not any(accepts(question, other.key) for other in questions[max(0, i - 20) : i])
    keys, tolerance = sorted(question.key for question in questions), questions[0].tolerance
    assert all(high - low > 2 * tolerance for low, high in zip(keys, keys[40:], strict=False))


@each_kind
def test_moodle_gets_the_printed_question_and_working(bank, kind):
    def words(text):
        return re.findall(r"[^\s|]+", re.sub(r"<.*?>|:--|Answer: (\\_)+", " ", text))

    assert len({question.entry.findtext("name/text") for question in bank[kind]}) == 1000
    for question in bank[kind][:30]:
        entry = question.entry
        assert entry.get("type") == "numerical"
        assert [answer.get("fraction") for answer in entry.findall("answer")] == ["100"]
        for tag, printed in [
            ("questiontext", question.text),
            ("generalfeedback", question.working),
        ]:
            assert entry.find(tag).get("format") == "html"
            ElementTree.fromstring(f"<div>{entry.findtext(f'{tag}/text')}</div>")
            assert words(entry.findtext(f"{tag}/text")) == words(printed)


def test_the_table_to_mark_from_holds_every_key(folder, bank):
    text = (folder / "answers.md").read_text(encoding="utf-8")
    (_, *kinds), rows = table(text[: text.index("## ")])
    assert len(rows) == 1000
    for variant, *keys in rows:
        for kind, key in zip(kinds, keys, strict=True):
            assert accepts(bank[kind][int(variant) - 1], key)


# The seed and the files


def test_more_variants_keep_the_earlier_ones_and_another_seed_keeps_none(folder, tmp_path):
    few, other = quiz(tmp_path / "few", 25), quiz(tmp_path / "other", 25, SEED + " ")
    assert (folder / "questions.md").read_bytes().startswith((few / "questions.md").read_bytes())
    assert not set(sections(few / "questions.md")) & set(sections(other / "questions.md"))


def test_no_file_gives_the_seed_away(folder):
    assert not any(b"gizli" in (folder / name).read_bytes() for name in FILES)


@pytest.mark.parametrize("seed", ["", "-1", "\udcff", "a\nb" * 1000], ids=range(4))
def test_any_text_is_a_seed(tmp_path, seed):
    assert sorted(os.listdir(quiz(tmp_path / "a" / "ödev 1", 1, seed))) == FILES


def test_the_bytes_do_not_depend_on_the_hash_seed(tmp_path):
    code = (
        "import argparse; from examples.assignments.quiz import command; "
        "parser = argparse.ArgumentParser(); command.add_arguments(parser); "
        "command.run(parser.parse_args())"
    )
    for hash_seed in "1", "2":
        call = [sys.executable, "-c", code, tmp_path / hash_seed, "--seed", "s"]
        subprocess.run(call, cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": hash_seed}, check=True)
    for name in FILES:
        assert (tmp_path / "1" / name).read_bytes() == (tmp_path / "2" / name).read_bytes()


def test_a_seed_keeps_its_answers_on_every_python():
    """If this changes on purpose, teachers can no longer rebuild the keys of printed sheets."""
    answers = [question.answer for each in draw_bank("s", 30).values() for question in each]
    assert hashlib.sha256(" ".join(map(str, answers)).encode()).hexdigest()[:12] == "38598c63b6eb"


@pytest.mark.parametrize("count", ["0", "-3", "1001", "2.5", "ten", "", "9" * 5000], ids=range(7))
def test_a_bad_count_is_refused(tmp_path, count):
    with pytest.raises(NaiveBayesError, match="--variants"):
        quiz(tmp_path / "new", count)
    assert os.listdir(tmp_path) == []


@pytest.mark.parametrize("name", FILES)
def test_no_file_is_replaced(tmp_path, name):
    (tmp_path / name).write_text("mine")
    for target in tmp_path, tmp_path / name:
        with pytest.raises(NaiveBayesError, match=name):
            quiz(target, 1)
    assert os.listdir(tmp_path) == [name] and (tmp_path / name).read_text() == "mine"


@pytest.mark.parametrize("failure", [OSError, KeyboardInterrupt])
def test_a_failure_at_the_last_file_leaves_nothing(tmp_path, monkeypatch, failure):
    def failing_open(path, mode):
        if len(os.listdir(path.parent)) == 2:
            raise failure
        return open(path, mode)

    monkeypatch.setattr(command, "open", failing_open, raising=False)
    with pytest.raises(failure):
        quiz(tmp_path / "new" / "quiz", 1)
    assert os.listdir(tmp_path) == []
