"""Text stays text in Markdown and CSV."""

import os
import subprocess
import sys

import pytest

from naivebayes import NaiveBayesError, TableNaiveBayes
from naivebayes.support import printing


def test_escapes():
    assert printing.markdown_text("<b>a|b 50%_x $") == "&lt;b&gt;a&#124;b 50%\\_x &#36;"
    assert printing.csv_table([["=1+1", "@a", " +b", -1.5, "a,b"]]) == "'=1+1,'@a,' +b,-1.5,\"a,b\""


@pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")
@pytest.mark.parametrize(
    "name", ["öğrenci", "", "a b", "it's", "P(a)", "a&b|c", "$x", 'a"b', "a\\", "`a`"]
)
def test_a_word_comes_through_a_unix_shell(name):
    printed = subprocess.check_output(["sh", "-c", f"printf [%s] {printing.shell_word(name)}"])
    assert printed.decode() == f"[{name}]"


def test_windows_gets_no_single_quotes(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    words = map(printing.shell_word, ["öğrenci", "a b", "C:\\data\\a&b.txt", 'a"b', "fare $"])
    assert " ".join(words) == 'öğrenci "a b" "C:\\data\\a&b.txt" "a""b" "fare $"'


def test_a_remedy_has_the_quotes_that_every_shell_takes():
    rows = [{"öğrenci": f"w{n}", "full name": f"w{n}"} for n in range(10)]
    with pytest.raises(NaiveBayesError, match='--ignore öğrenci --ignore "full name"'):
        TableNaiveBayes().fit(rows, [0, 1] * 5)
