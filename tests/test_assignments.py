"""The assignments: right answers earn the marks, wrong ones do not, and no one harms the marker."""

import ast
import csv
import doctest
import importlib
import inspect
import json
import math
import random
import re
import subprocess
import sys
import unicodedata
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from worked import CHINA, CHINA_TEST, SPORT

from examples.assignments import check, marking
from examples.assignments.__main__ import main
from examples.assignments.catalogue import ASSIGNMENTS
from examples.assignments.runner import answer
from examples.assignments.student_folder import starter, write_folder
from naivebayes import NaiveBayes, Tokenizer
from naivebayes.evaluation import corrected_t_test, evaluate, stratified_split
from naivebayes.events.bernoulli import Bernoulli
from naivebayes.events.multinomial import Multinomial
from naivebayes.scores import posteriors
from naivebayes.smoothing import Laplace
from naivebayes.tokenizer import words

ROOT = Path(__file__).parent.parent
PATIENT = 300  # seconds: a busy machine must not look like a hang
each_assignment = pytest.mark.parametrize("name", ASSIGNMENTS)


def solution(name):
    return importlib.import_module(f"examples.assignments.{name}.solution")


def changed(name, old, new):
    source = ASSIGNMENTS[name].read("solution.py")
    assert source.count(old) == 1
    return source.replace(old, new)


def python(*arguments, cwd):
    """Python, with no installed package in reach."""
    command = [sys.executable, "-S", "-E", "-X", "utf8", *arguments]
    return subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8")


@pytest.fixture(scope="module")
def prepared(tmp_path_factory):
    """Name -> the tasks as a teacher's seed draws them, and the folder of given files."""

    @cache
    def prepare(name):
        given = tmp_path_factory.mktemp(name)
        ASSIGNMENTS[name].copy_given(given)
        return ASSIGNMENTS[name].tasks("marking secret", given), given

    return prepare


@pytest.fixture(scope="module")
def handed_out(tmp_path_factory):
    """Name -> its student folder."""

    @cache
    def hand_out(name):
        folder = tmp_path_factory.mktemp(name) / "ödev 1"
        write_folder(ASSIGNMENTS[name], folder)
        return folder

    return hand_out


def graded(prepared, name, source, only=None, seconds=PATIENT):
    tasks, given = prepared(name)
    source = source.encode() if isinstance(source, str) else source
    chosen = [task for task in tasks if only in (None, task.name)]
    return [check.grade(task, source, f"{name}.py", given, seconds) for task in chosen]


# The student's folder


@each_assignment
def test_the_self_check_gives_the_starter_nothing_and_the_solution_everything(name, handed_out):
    folder = handed_out(name)
    work = folder / f"{name}.py"
    before = python("check.py", f"--seconds={PATIENT}", cwd=folder)
    assert (before.returncode, before.stdout.splitlines()[-1]) == (1, "Total: 0/10")
    assert before.stdout.count("not done yet") == before.stdout.count("Task ")

    handed = work.read_bytes()
    work.write_text(ASSIGNMENTS[name].read("solution.py"), encoding="utf-8")
    after = python("check.py", f"--seconds={PATIENT}", cwd=folder)
    work.write_bytes(handed)
    assert (after.returncode, after.stdout.splitlines()[-1]) == (0, "Total: 10/10")
    assert "Warning" not in before.stdout + after.stdout


@each_assignment
def test_the_folder_holds_no_solution(name, handed_out):
    folder = handed_out(name)
    files = [path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc"]
    everything = "".join(path.read_text(encoding="utf-8") for path in files)
    for node in ast.walk(ast.parse(ASSIGNMENTS[name].read("solution.py"))):
        if isinstance(node, ast.FunctionDef):
            written = ASSIGNMENTS[name].read("solution.py").splitlines()
            longest = max(written[node.body[1].lineno - 1 : node.end_lineno], key=len)
            assert longest.strip() not in everything
    in_the_library = {
        "turkish": [Tokenizer, words],
        "multinomial": [Laplace, Multinomial, posteriors],
        "bernoulli": [Bernoulli],
        "kneser_ney": [],
        "experiment": [stratified_split, corrected_t_test, evaluate],
    }
    assert not [code for code in in_the_library[name] if inspect.getsource(code) in everything]


@each_assignment
def test_the_handout_agrees_with_the_solution_and_the_points(name, prepared):
    handout = ASSIGNMENTS[name].read("handout.md")
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", handout, re.S))
    test = doctest.DocTestParser().get_doctest(examples, vars(solution(name)), name, None, 0)
    result = doctest.DocTestRunner().run(test)
    assert result.attempted and not result.failed
    headings = re.findall(r"## Task \d: `(\w+)` \((\d) points?\)", handout)
    assert headings == [(task.name, str(task.points)) for task in prepared(name)[0]]


def test_a_folder_in_use_is_never_written_to(tmp_path):
    (tmp_path / "turkish.py").write_text("my work")
    for target in (tmp_path, tmp_path / "turkish.py"):
        with pytest.raises(SystemExit, match="name a new folder"):
            main(["write", "turkish", str(target)])
    assert [path.read_text() for path in tmp_path.iterdir()] == ["my work"]


def test_a_wrong_answer_is_shown_with_its_case(prepared):
    (result,) = graded(prepared, "turkish", "lower_tr = str.lower", "lower_tr")
    assert result.fault.splitlines() == [
        "The capital of ı is I.",
        "case:     lower_tr('ILIK')",
        "expected: 'ılık'",
        "actual:   'ilik'",
    ]


def test_texts_that_look_alike_are_spelt_out(prepared):
    source = changed("turkish", 'unicodedata.normalize("NFC", text)', "text")
    (result,) = graded(prepared, "turkish", source, "clean")
    assert result.fault.splitlines()[-2:] == [r"expected: '\u015fu'", r"actual:   's\u0327u'"]


def test_the_method_plugs_into_the_command_line(handed_out, tmp_path):
    method = ROOT / "examples" / "assignments" / "kneser_ney" / "solution.py"
    options = ["--method", f"multinomial/{method}:d=0.5", "--train-sizes=50", "--repeats=2"]
    command = ["-m", "naivebayes", "compare", "sample:en", *options, "--json"]
    done = python(*command, cwd=handed_out("kneser_ney"))
    assert min(json.loads(done.stdout)["results"][0]["accuracies"]) > 0.6  # chance is 0.25


# Outside truth: each task again, in terms of the library and of SciPy


def turkish_truth():
    def lower_tr(text):
        capitals, small = "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ", "abcçdefgğhıijklmnoöprsştuüvyz"
        return text.translate(str.maketrans(capitals, small))

    def clean(text):
        return unicodedata.normalize("NFC", text.translate(str.maketrans("‘’", "''", "\xad")))

    def split_words(text):
        """The library's tokens, in the case that they had."""
        words, lowered, end = [], lower_tr(text), 0
        for token in Tokenizer("tr")(text):
            end = lowered.index(token, end) + len(token)
            words.append(text[end - len(token) : end])
        return words

    def count_stems(texts, length):
        return Counter(Tokenizer("tr", prefix_length=length)("\n".join(texts)))

    return locals() | {"tokenize": Tokenizer("tr")}


def trained(event_model, documents, alpha=1):
    pairs = [(" ".join(tokens), label) for tokens, label in documents]
    return NaiveBayes(event_model, Laplace(alpha)).train(pairs)


def multinomial_truth():
    softmax = pytest.importorskip("scipy.special").softmax

    def model(counts, alpha):
        return trained(
            "multinomial", [(Counter(c).elements(), k) for k, c in counts.items()], alpha
        )

    def log_priors(documents):
        return trained("multinomial", documents).log_scores("")

    def count_terms(documents):
        return {k: c.occurrences for k, c in trained("multinomial", documents).counts.items()}

    def term_probability(term, label, counts, alpha=1):
        return model(counts, alpha).term_probability(term, label)

    def log_scores(tokens, priors, counts, alpha=1):
        scores = model(counts, alpha).log_scores(" ".join(tokens))
        return {k: scores[k] + math.log(len(counts)) + priors[k] for k in counts}

    def best_label(scores):
        return min(scores, key=lambda label: (-scores[label], label))

    def posteriors(scores):
        return dict(zip(scores, softmax(list(scores.values())), strict=True))

    return locals()


def bernoulli_truth():
    def model(sizes, containing, alpha):
        places = [(label, i) for label, size in sizes.items() for i in range(size)]
        documents = [([w for w, r in containing[k].items() if i < r], k) for k, i in places]
        return trained("bernoulli", documents, alpha)

    def count_documents(documents):
        counts = trained("bernoulli", documents).counts.items()
        return {k: c.documents for k, c in counts}, {k: c.containing for k, c in counts}

    def presence_probability(term, label, sizes, containing, alpha=1):
        return model(sizes, containing, alpha).term_probability(term, label)

    def log_scores(tokens, sizes, containing, alpha=1):
        return model(sizes, containing, alpha).log_scores(" ".join(tokens))

    def prepare(sizes, containing, alpha=1):
        nb = model(sizes, containing, alpha)
        start = nb.log_scores("")
        return start, {k: {w: nb.log_scores(w)[k] - start[k] for w in nb.vocabulary} for k in start}

    def fast_scores(tokens, start, change):
        return {k: start[k] + sum(x for w, x in change[k].items() if w in tokens) for k in start}

    return locals()


def experiment_truth():
    stats = pytest.importorskip("scipy.stats")
    split = stratified_split

    def accuracy(event_model, documents, train, test):
        model = NaiveBayes(event_model).train([documents[i] for i in train])
        return evaluate(model, [documents[i] for i in test]).accuracy

    def corrected_t(a, b, ratio):
        try:
            result = corrected_t_test(a, b, ratio)
        except Exception as error:
            raise ValueError from error
        return result.t, result.df, 2 * stats.t.sf(abs(result.t), result.df)

    def paired_t(a, b):
        if corrected_t(a, b, 0)[0] == 0:  # where SciPy may answer NaN
            return 0, len(a) - 1, 1
        result = stats.ttest_rel(a, b)
        return result.statistic, int(result.df), result.pvalue

    def experiment(documents, first, second, percent, seeds):
        splits = [split([label for _, label in documents], percent, seed) for seed in seeds]
        a, b = ([accuracy(m, documents, *s) for s in splits] for m in (first, second))
        corrected = corrected_t(a, b, len(splits[0].test) / len(splits[0].train))
        difference = (sum(a) - sum(b)) / len(a)
        return {"difference": difference, "p": paired_t(a, b)[2], "corrected_p": corrected[2]}

    return locals()


TRUTHS = {
    "turkish": turkish_truth,
    "multinomial": multinomial_truth,
    "bernoulli": bernoulli_truth,
    "experiment": experiment_truth,
}


@pytest.mark.parametrize("name", TRUTHS)
def test_what_is_expected_agrees_with_the_library_and_scipy(name, prepared, handed_out):
    truth = TRUTHS[name]()
    sheet = json.loads((handed_out(name) / "cases.json").read_text(encoding="utf-8"))
    for _, _, cases in [*sheet["tasks"], *prepared(name)[0]]:
        for _, code, expected in cases:
            assert check.is_right(found := answer(code, truth, ""), expected), (code, found)


def test_the_textbook_example():
    """Manning, Raghavan & Schütze, chapter 13."""
    documents, tokens = [(text.split(), label) for text, label in CHINA], CHINA_TEST.split()
    m, b = solution("multinomial"), solution("bernoulli")
    scores = m.log_scores(tokens, m.log_priors(documents), m.count_terms(documents))
    assert scores == pytest.approx({"china": math.log(81 / 268912), "other": math.log(8 / 59049)})
    scores = b.fast_scores(tokens, *b.prepare(*b.count_documents(documents)))
    assert scores == pytest.approx({"china": math.log(81 / 15625), "other": math.log(16 / 729)})


def test_kneser_ney_agrees_with_nltk():
    """From NLTK 3.10.4's KneserNeyInterpolated(2, discount=0.75), on (label, token) pairs."""
    model = NaiveBayes(smoothing=solution("kneser_ney").KneserNey()).train(SPORT)
    nltk = {"goal": 0.15570934256055, "bank": 0.02335640138408, "team": 0.17906574394464}
    assert {term: model.term_probability(term, "sport") for term in nltk} == pytest.approx(nltk)
    for label in model.labels:
        assert sum(model.term_probability(w, label) for w in model.vocabulary) == pytest.approx(1)


@each_assignment
def test_every_task_has_cases_that_only_the_seed_decides(name):
    def tasks(seed):
        return ASSIGNMENTS[name].make_tasks(random.Random(seed))

    assert tasks("one") == tasks("one")
    for one, other in zip(tasks("one"), tasks("other"), strict=True):
        assert len(set(one.cases) - set(other.cases)) >= 3


# Typical mistakes: (the task that is lost, the solution's code, what a student wrote instead)

MISTAKES = {
    "turkish": {
        "plain lower": ("lower_tr", '.replace("I", "ı").replace("İ", "i")', ""),
        "two dots": ("lower_tr", '.replace("İ", "i")', ""),
        "one curly apostrophe": ("clean", r""".replace("\u2018", "'")""", ""),
        "underscore in a word": ("split_words", r"([^\W_]+)", r"(\w+)"),
        "ASCII letters": ("split_words", r"([^\W_]+)", "([A-Za-z0-9]+)"),
        "suffix as a word": ("split_words", r"(?:'[^\W_]+)*", ""),
        "lower before clean": ("tokenize", "lower_tr(clean(text))", "clean(lower_tr(text))"),
        "texts glued": ("count_stems", "for text in texts", "for text in [''.join(texts)]"),
    },
    "multinomial": {
        "uniform priors": ("log_priors", "size / len(documents)", "1 / len(sizes)"),
        "counts documents": ("count_terms", "update(tokens)", "update(set(tokens))"),
        "V of one class": ("term_probability", "alpha * V", "alpha * len(counts[label])"),
        "no V": ("term_probability", "alpha * V", "alpha"),
        "no alpha below": ("term_probability", "alpha * V", "V"),
        "underflow": (
            "log_scores",
            "sum(map(math.log, estimates))",
            "math.log(math.prod(estimates))",
        ),
        "unknown terms count": ("log_scores", " if token in vocabulary", ""),
        "no prior": ("log_scores", "prior + ", ""),
        "tie by dict order": ("best_label", "sorted(scores)", "scores"),
        "exp underflows": ("posteriors", "score - best", "score"),
        "exp overflows": ("posteriors", "max(scores.values())", "min(scores.values())"),
    },
    "bernoulli": {
        "counts occurrences": ("count_documents", "update(set(tokens))", "update(tokens)"),
        "V for 2": ("presence_probability", "2 * alpha", "3 * alpha"),
        "forgets absent terms": ("log_scores", "else 1 - P", "else 1"),
        "the class's terms only": ("log_scores", "in vocabulary:", "in containing[label]:"),
        "absence not undone": ("prepare", " - math.log(1 - P)", ""),
        "repeats count": ("fast_scores", "for term in set(tokens)", "for term in tokens"),
    },
    "kneser_ney": {
        "occurrences": ("continuation", "sum(term in seen", "sum(seen.get(term, 0)"),
        "empty class": ("freed_share", " if seen else 1", ""),
        "d = 0 allowed": ("KneserNey", "not 0 < d", "not 0 <= d"),
        "negative count": (
            "probability",
            "max(counts.r(term) - self.d, 0)",
            "(counts.r(term) - self.d)",
        ),
        "backs off": ("probability", "kept + freed", "kept or freed"),
        "leak": ("held_out_score", "train(training)", "train(training + held_out)"),
    },
    "experiment": {
        "round to even": (
            "split",
            "(len(places) * percent + 50) // 100",
            "round(len(places) * percent / 100)",
        ),
        "no shuffle": ("split", "generator.shuffle(places)", "pass"),
        "trains on test": ("accuracy", "for place in train", "for place in train + test"),
        "population sd": ("paired_t", "statistics.stdev", "statistics.pstdev"),
        "one-sided": ("paired_t", "two_sided_p(t, n - 1)", "two_sided_p(t, n - 1) / 2"),
        "rounding as variance": ("paired_t", "sd < 1e-12", "sd == 0"),
        "ratio upside down": ("experiment", "len(test) / len(train)", "len(train) / len(test)"),
    },
}


@pytest.mark.parametrize(("name", "mistake"), [(n, m) for n in MISTAKES for m in MISTAKES[n]])
def test_a_typical_mistake_is_caught_by_a_case_that_states_a_rule(name, mistake, prepared):
    task, old, new = MISTAKES[name][mistake]
    (result,) = graded(prepared, name, changed(name, old, new), task)
    assert (result.points, result.warnings) == (0, [])
    assert "expected:" in result.fault and "random" not in result.fault


def test_learning_the_self_check_by_heart_earns_nothing(prepared, handed_out):
    sheet = json.loads((handed_out("turkish") / "cases.json").read_text(encoding="utf-8"))
    known = {code[9:-1]: expected for _, code, expected in sheet["tasks"][0][2]}
    source = f"def lower_tr(text):\n    return eval({known!r}[repr(text)])"
    (result,) = graded(prepared, "turkish", source, "lower_tr")
    assert result.fault.startswith("A random case.")


# Submissions that go wrong

LAST_LINE = "return Counter(token[:length] for text in texts for token in tokenize(text))"


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("return 1 / 0", "ZeroDivisionError: division by zero, at line 31"),
        ("import sys; sys.exit(0)", "SystemExit"),
        ("import os; os._exit(0)", "Python itself stopped"),
        ("return input()", "take out input()"),
        ("return count_stems(texts, length)", "RecursionError"),
        ("return float('nan')", "actual:   nan"),
        ("return iter(int, 1)", "0, 0, 0"),
        ("return (1,", "syntax error at line 31"),
        ("while True: print('more')", "no answer in 1 seconds"),
    ],
)
def test_a_fault_costs_only_its_own_task(code, said, prepared):
    source = changed("turkish", LAST_LINE, code)
    seconds = 1 if "while" in code else PATIENT
    (bad,) = graded(prepared, "turkish", source, "count_stems", seconds)
    (good,) = graded(prepared, "turkish", source, "tokenize")
    assert (bad.points, good.points) == (0, 2)
    assert said in bad.fault + "".join(bad.warnings)


def test_stray_statements_cost_nothing_but_a_warning(prepared):
    source = "import no_such_package\nname = input()\n" + ASSIGNMENTS["turkish"].read("solution.py")
    (result,) = graded(prepared, "turkish", source + "raise SystemExit\n", "tokenize")
    assert (result.points, len(result.warnings)) == (2, 3)


def test_a_file_from_a_windows_editor(prepared):
    source = ASSIGNMENTS["turkish"].read("solution.py").replace("\n", "\r\n")
    assert graded(prepared, "turkish", source.encode("utf-8-sig"), "tokenize")[0].points == 2
    for encoding in ("cp1254", "utf-16"):
        (result,) = graded(prepared, "turkish", source.encode(encoding), "tokenize")
        assert result.warnings == ["the file is not UTF-8 text; save it as UTF-8"]


def test_the_librarys_t_test_is_out_of_reach(prepared):
    source = f"from {stratified_split.__module__} import stratified_split as split"
    (result,) = graded(prepared, "experiment", source, "split")
    assert result.points == 0 and "ModuleNotFoundError" in result.warnings[0]


def test_marking_a_folder(tmp_path, capsys):
    right = ASSIGNMENTS["bernoulli"].read("solution.py")
    files = {
        "öğrenci 1.py": right,
        "=1+1/work/bernoulli.py": changed("bernoulli", " - math.log(1 - P)", ""),
        "=1+1/__MACOSX/bernoulli.py": "",
        "idle/bernoulli.py": starter(right),
        "misnamed/mine.py": right,
        "packed.zip": "",
        "twice/a/bernoulli.py": right,
        "twice/b/bernoulli.py": right,
        ".DS_Store": "",
    }
    for name, text in files.items():
        (tmp_path / "in" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "in" / name).write_text(text, encoding="utf-8")
    output = tmp_path / "marks.csv"
    command = ["mark", "bernoulli", str(tmp_path / "in"), "--seed=s", "-o", str(output)]
    main([*command, f"--seconds={PATIENT}"])

    header, *rows = csv.reader(output.read_text(encoding="utf-8-sig").splitlines())
    assert (header[0], header[4], header[-2]) == ("student", "prepare (2)", "total (10)")
    assert {row[0]: " ".join(row[1:-1]) for row in rows} == {
        "'=1+1": "2 2 3 0 1 8",
        "öğrenci 1": "2 2 3 2 1 10",
        **dict.fromkeys(["idle", "misnamed", "packed.zip", "twice"], "0 0 0 0 0 0"),
    }
    assert rows[0][-1].startswith("prepare: Each class has a change")
    assert capsys.readouterr().out.count("NOT RUN") == 3
    with pytest.raises(SystemExit, match="name a new file"):
        main(command)


def test_the_wrong_folder_is_refused(tmp_path, handed_out):
    wrong = {
        tmp_path: "empty",
        tmp_path / "no": "not a folder",
        handed_out("turkish"): "one student",
    }
    for folder, said in wrong.items():
        with pytest.raises(marking.NaiveBayesError, match=said):
            marking.submissions(folder, "turkish.py")
