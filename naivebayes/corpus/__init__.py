"""Reading labelled texts and tables as people save them. No naive Bayes happens here.

reader.py        read_corpus and read_table, which call the other modules
opening.py       finding a file, and opening it
decoding.py      bytes -> text
folders.py       class folders, on disk or in one of the archives.py
sheet.py         text -> named cells. cells.py cuts the rows, and header.py finds the header
roles.py         which column has the labels, and which the text. known_names.py has their names
documents.py     named cells -> texts
features.py      named cells -> rows of features
options.py       what the user said of the columns, and what a model remembers of them
classes.py       the classes, each under its commonest spelling
report.py        what was decided, and what was skipped

The rules, by number, are in docs/reference/input.md.
"""

from naivebayes.checks.pairs import Document
from naivebayes.corpus.reader import Corpus, read_corpus, read_table

__all__ = ["Corpus", "Document", "read_corpus", "read_table"]
