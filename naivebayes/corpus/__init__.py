"""Reading labelled text as people save it. This is plumbing: no naive Bayes happens here.

The files, from the outside in:

    reader.py        read_corpus, which ties the rest together
    formats.py       what kind of file is this?
    decoding.py      bytes -> text
    folders.py       class folders, on disk or in one of the archives.py
    table.py         rows.py -> documents; the rows come from json_records.py or delimited.py,
                     which guesses with separator.py, quoting.py and header.py
    columns.py       which column is the text, and which the label?
    labels.py        which spellings are one class?
    markup.py        HTML -> text
    unlabelled.py    the same rules, for text that is to be classified
    report.py        what was decided, and what to warn of
    limits.py        how large is too large
"""

from naivebayes.corpus.reader import Corpus, Document, read_corpus

__all__ = ["Corpus", "Document", "read_corpus"]
