import math
import re
from fractions import Fraction
from xml.etree import ElementTree

import pytest
from worked import CHINA, CHINA_TEST, SPORT, labelled

from naivebayes import NaiveBayes, TableNaiveBayes, read_corpus
from naivebayes.smoothing import GoodTuring, Laplace


def test_the_lines_of_the_textbook_example():
    explanation = NaiveBayes().train(CHINA).explain(CHINA_TEST + " zebra zebra")
    prior, chinese, tokyo, _ = explanation.lines
    assert prior.probabilities == pytest.approx({"china": 3 / 4, "other": 1 / 4})
    assert (chinese.term, chinese.count, tokyo.count) == ("chinese", 3, 1)
    assert chinese.numbers == {"china": {"r": 5, "T": 8, "K": 6}, "other": {"r": 1, "T": 3, "K": 6}}
    assert chinese.probabilities == {"china": 3 / 7, "other": 2 / 9}
    assert (explanation.ignored, explanation.leading) == (["zebra"], ("china", "other"))
    assert f"{3 * math.log((3 / 7) / (2 / 9)):+.3f}" in str(explanation)
    assert "Label: china, with probability 0.6898" in str(explanation)


def products(explanation):
    return [float(x) for x in re.findall(r" product +(\S+)", str(explanation))]


def test_the_total_shows_the_product_that_one_works_by_hand():
    china, other = 3 / 4 * (3 / 7) ** 3 * (1 / 14) ** 2, 1 / 4 * (2 / 9) ** 5
    model = NaiveBayes().train(CHINA)
    assert products(model.explain(CHINA_TEST)) == pytest.approx([china, other], rel=1e-3)
    assert products(model.explain(CHINA_TEST, top=1)) == products(model.explain(CHINA_TEST))
    plain = NaiveBayes(smoothing=Laplace(0)).train(CHINA)
    assert products(plain.explain("Tokyo")) == [pytest.approx(1 / 4 * 1 / 3, rel=1e-3), 0]


def test_no_product_is_shown_where_it_would_be_false():
    assert not products(NaiveBayes().train(CHINA).explain(CHINA_TEST * 1000))  # it underflows
    assert not products(NaiveBayes("complement").train(CHINA).explain(CHINA_TEST))
    rows = [([x * 1e-60] * 8, label) for x, label in [(1, "a"), (3, "a"), (2, "b"), (5, "b")]]
    assert not products(TableNaiveBayes().train(rows).explain(rows[0][0]))  # it overflows


def test_bernoulli_shows_the_absent_terms():
    lines = NaiveBayes("bernoulli").train(CHINA).explain(CHINA_TEST).lines
    absent = {line.term: line.log_scores["china"] for line in lines if line.kind == "absent"}
    assert absent == pytest.approx(dict.fromkeys(["beijing", "macao", "shanghai"], math.log(3 / 5)))
    lines = NaiveBayes("bernoulli").train(SPORT).explain("goal").lines
    assert (lines[-1].kind, lines[-1].count) == ("other absent", 14 - 1 - 5)


def test_a_fallback_shows_even_among_the_other_absent_terms_of_a_trailing_class():
    rare = ["x", "x", "x y"]  # Eq. 6 gives 1 for x, which the leading classes agree on
    corpus = [*SPORT, *labelled({"rare": rare})]
    explanation = NaiveBayes("bernoulli", GoodTuring()).train(corpus).explain("team price win")
    assert "rare" not in explanation.leading
    assert "rare" in dict(explanation.lines[-1].fallbacks)


@pytest.mark.parametrize("event_model", ["multinomial", "bernoulli", "binary", "complement"])
def test_exact_fractions_print_as_floats_do(event_model):
    exact, rounded = (
        NaiveBayes(event_model, Laplace(a)).train(CHINA) for a in (Fraction(1, 4), 0.25)
    )
    tables = [str(model.explain(CHINA_TEST)).split("\n\n")[0] for model in (exact, rounded)]
    assert tables[0] == tables[1]


def test_it_says_when_no_term_was_known():
    model = NaiveBayes().train(SPORT)
    assert "No term was known" in str(model.explain("zebra"))
    assert "No term was known" not in str(model.explain("goal"))


def test_an_inherited_formula_is_not_shown():
    class Mine(GoodTuring):
        pass

    assert NaiveBayes(smoothing=Mine()).train(SPORT).explain("goal").method[1] == "Mine(k=1)"


def test_users_text_stays_text():
    model = NaiveBayes(tokenizer=str.split).train([("<i>", "<b>"), ("\x1b[2J", "a\nb")])
    explanation = model.explain("<i> \x1b[2J <script>")
    page = explanation._repr_html_()
    assert "&lt;b&gt;" in page and not any(tag in page for tag in ("<b>", "<i>", "<script>"))
    assert "\x1b" not in str(explanation) and "a\\nb" in str(explanation)


@pytest.mark.parametrize("event_model", ["multinomial", "bernoulli", "binary", "complement"])
@pytest.mark.parametrize("top", [1, 8, 10_000])
def test_the_top_terms_and_the_rest_still_add_up(event_model, top):
    news = list(read_corpus("sample:en"))[::9]
    why = NaiveBayes(event_model).train(news).explain(news[0].text + news[1].text, top)
    for label, score in why.log_scores.items():
        assert sum(line.log_scores[label] for line in why.lines) == pytest.approx(score)

    def pulls(explanation):
        a, b = explanation.leading
        return [abs(x.log_scores[a] - x.log_scores[b]) for x in explanation.lines if x.term]

    everything = NaiveBayes(event_model).train(news).explain(news[0].text + news[1].text, 10_000)
    assert pulls(why) == pytest.approx(sorted(pulls(everything), reverse=True)[:top])
    assert sum(line.kind.startswith("other") for line in why.lines) == (top < 10_000)


def test_the_bars_are_as_long_as_the_pulls_and_keep_text_as_text():
    model = NaiveBayes(tokenizer=str.split).train([("<b> <b> <b> x", "a&b"), ("y y x x", "</svg>")])
    svg = model.explain("<b> x").to_svg()
    root = ElementTree.fromstring(svg._repr_svg_())
    _, prior, first, second, total = (float(r.get("width")) for r in root.findall("{*}rect"))
    assert (prior, first / second) == (0, pytest.approx(math.log(4) / math.log(1.5), rel=0.01))
    assert total == pytest.approx(first - second, abs=0.2)
    assert isinstance(svg, str) and "<b>" in root.itertext()
    unsmoothed = NaiveBayes(smoothing=Laplace(0)).train([("tea", "A"), ("rain", "B")])
    assert "nan" not in unsmoothed.explain("tea rain").to_svg() + unsmoothed.explain("tea").to_svg()
