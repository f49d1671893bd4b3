"""Reading labelled text as people save it. This is plumbing: no naive Bayes happens here.

reader.py       read_corpus, which ties the rest together
formats.py      what kind of file is this?
decoding.py     bytes -> text
folders.py      class folders, on disk or in one of the archives.py
table.py        rows -> documents; the rows come from delimited.py or json_records.py
header.py       which row names the columns?
columns.py      which column is the text, and which the label?
labels.py       which spellings are one class?
markup.py       HTML -> text
report.py       what was decided, and what to warn of
limits.py       how large is too large
"""

from naivebayes.corpus.reader import Corpus, Document, read_corpus

__all__ = ["Corpus", "Document", "read_corpus"]
