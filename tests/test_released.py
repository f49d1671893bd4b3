"""Programs written against a release keep working: its names, arguments and flags are all there."""

import inspect
import pkgutil
import re
from pathlib import Path

import pytest
from worked import SPORT

from naivebayes import NaiveBayes, Tokenizer, evaluation, read_corpus
from naivebayes.cli import main
from naivebayes.smoothing import example
from naivebayes.spec import parse_spec

LINES = (Path(__file__).parent / "released.txt").read_text(encoding="utf-8").splitlines()


def parameters(signature):
    """Those that can be given by position, and the rest. Each as `name` or `name=default`."""
    parts = re.split(r", (?=[\w*])", signature[1:-1]) if signature != "()" else []
    star = parts.index("*") if "*" in parts else len(parts)
    return parts[:star], parts[star + 1 :]


@pytest.mark.parametrize("line", [line for line in LINES if line.startswith("naivebayes")])
def test_a_released_call_still_means_the_same(line):
    name, bracket, rest = line.partition("(")
    thing = pkgutil.resolve_name(name)
    if bracket:
        bare = [p.replace(annotation=p.empty) for p in inspect.signature(thing).parameters.values()]
        now = parameters(re.sub(r"<function (\w+) .*?>", r"\1", str(inspect.Signature(bare))))
        then = parameters(bracket + rest)
        assert now[0][: len(then[0])] == then[0] and set(then[1]) <= set(now[1])
        assert all("=" in new for new in {*now[0], *now[1]} - {*then[0], *then[1]})


@pytest.mark.parametrize("line", [line for line in LINES if line.startswith("$")])
def test_a_released_command_still_has_its_flags(line, capsys):
    _, command, *flags = line.split()
    with pytest.raises(SystemExit) as stop:
        main([command, "--help"])
    assert stop.value.code == 0
    assert set(flags) <= set(re.findall(r"--?[a-z][-a-z]*", capsys.readouterr().out))


def test_results_still_have_their_fields():
    model, table = NaiveBayes(min_df=2).train(SPORT), evaluation.compare(SPORT, "binary", [50], 2)
    scores, why, corpus = (
        evaluation.evaluate(model, SPORT),
        model.explain("a"),
        read_corpus("sample:en"),
    )
    for thing, names in [
        (model, "labels vocabulary counts event_model smoothing tokenizer min_df max_terms"),
        (model.counts["sport"], "documents occurrences containing"),
        (Tokenizer(), "language stop_words prefix_length"),
        (why, "lines log_scores leading ignored method"),
        (why.lines[0], "kind term count numbers probabilities log_scores fallbacks"),
        (example("a"), "r T K N S V r_D T_D seen documents note fallback"),
        (example("a").collection, "classes"),
        (parse_spec("binary"), "candidates"),
        (next(corpus), "text label"),
        (corpus, "language report"),
        (corpus.report, "decisions"),
        (scores, "accuracy majority_baseline confusion by_class macro micro to_json"),
        (scores.macro, "precision recall f1"),
        (evaluation.stratified_split(list("aabb"), 50), "train test"),
        (table, "results result majority_baseline documents exact_repeats test vocabulary seed"),
        (table, "folds notes to_markdown to_csv to_json to_svg"),
        (table.results[0], "method train_size accuracies mean sd verdict p tuned"),
        (evaluation.tune(SPORT, "binary"), "best accuracies"),
        (evaluation.paired_t_test([1, 2], [2, 4]), "t df p difference interval"),
        (evaluation.randomization_test([1], [1], [0]), "difference p exact"),
    ]:
        assert [name for name in names.split() if not hasattr(thing, name)] == [], type(thing)
