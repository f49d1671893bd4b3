"""Delimited tables, as people save them."""

import csv
import gzip
import io
import sys
import unicodedata

import pytest

from naivebayes import NaiveBayesError, read_corpus

PAIRS = [
    ("see you at the café tonight", "ham"),
    ("win a free prize now", "spam"),
    ("are we still on for lunch", "ham"),
    ("claim your cash reward today", "spam"),
]
TURKISH = [
    ("Takım dün akşam maçı kazandı", "spor"),
    ("İlaç fiyatları yine değişti", "sağlık"),
    ("Yarış yağmur altında başladı", "spor"),
    ("Aşı çalışmaları hızla sürüyor", "sağlık"),
]


def table(header, row="{text},{label}", pairs=PAIRS):
    rows = [row.format(text=t, label=c, n=n) for n, (t, c) in enumerate(pairs, 1)]
    return "".join(line + "\n" for line in [header, *rows] if line)


CLEAN = table("text,label")
AS_CLEAN = {
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16-be": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "utf-16, no bom": CLEAN.encode("utf-16-le"),
    "utf-32": CLEAN.encode("utf-32"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "cr cr lf": CLEAN.replace("\n", "\r\r\n"),
    "no last line end": CLEAN.rstrip(),
    "ctrl-z": CLEAN + "\x1a",
    "blank rows": "\n" + CLEAN.replace("\n", "\n\n,\n  \n"),
    "title": "Messages\n\n" + CLEAN,
    "padded title": "Messages,\n" + CLEAN,
    "title with a comma": "Messages, May 2024\n" + CLEAN,
    "title, other separator": "Messages, May\n" + CLEAN.replace(",", ";"),
    "comment": "# made in May, 2024\n" + table("v1,v2"),
    "sep line": "sep=;\n" + CLEAN.replace(",", ";"),
    "sep line, rare sign": "sep=^\n" + CLEAN.replace(",", "^"),
    "gzip": gzip.compress(CLEAN.encode()),
    "capitals": table("TEXT,Label "),
    "turkish names": table("SINIF;İÇERİK", "{label};{text}"),
    "turkish names in nfd": table(unicodedata.normalize("NFD", "Sınıf;İçerik"), "{label};{text}"),
    "id": table("id,label,text", "{n},{label},{text}"),
    "id, no header": table("", "{n};{text};{label}"),
    "pandas index": table(",text,label", "{n},{text},{label}"),
    "pandas numbers": table("0,1"),
    "r row names": table('"label"\t"text"', '"{n}"\t"{label}"\t"{text}"'),
    "all quoted": table('"text","label"', '"{text}","{label}"'),
    "space before quote": table("label, text", '{label}, "{text}"'),
    "trailing separators": table("v1,v2,,,", "{label},{text},,,"),
    "trailing separators, no header": table("", "{label},{text},,,"),
    "label with blanks": table("text,label", "{text}, {label}\u00a0"),
    "constant column": table("", "{label}|{text}|checked"),
    "a count named comments": table("comments,post,label", "{n},{text},{label}"),
    "title and text": table("title,text,class", "item {n},{text},{label}"),
    "a survey's question": table("What did you think of it all?,Label"),
    "a title made of names": "Topic,Reviews\n" + table("review,sentiment"),
    "class id": table("row id,review_body,class id", "r{n},{text},{label}"),
}


@pytest.mark.parametrize("form", AS_CLEAN)
def test_reads_as_the_clean_file(form, save, read):
    assert read(save(AS_CLEAN[form])) == PAIRS


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("header", [True, False])
@pytest.mark.parametrize("order", [("text", "label"), ("label", "text")])
def test_separators_headers_and_orders(separator, header, order, save, read):
    row = separator.join("{" + name + "}" for name in order)
    assert read(save(table(separator.join(order) * header, row))) == PAIRS


@pytest.mark.parametrize(
    ("row", "texts"),
    [
        ("{label},{text}", ["well; yes", "buy; now"]),
        ("{label}\t{text}", ["a,b c", "d,e f"]),
        ("{text}\t{label}", ["Hi, you there", "Hi, buy now"]),
        ("{text},{label}", ["I paid &lt;5 for this", "I paid &lt;9 for that"]),
    ],
)
def test_punctuation_in_every_text_is_not_the_separator(row, texts, save, read):
    pairs = [(f"{texts[n % 2]} {n}", ["ham", "spam"][n % 2]) for n in range(6)]
    assert read(save(table("", row, pairs))) == pairs


def test_labels_that_do_not_repeat_are_warned_of(save, read):
    assert read(save(table("", pairs=PAIRS[:2])), warns=["--separator"]) == PAIRS[:2]


def test_two_separators_that_fit(save, read):
    path = save("".join(f"{'ab'[n % 2]};some text {n},{'xy'[n // 3]}\n" for n in range(6)))
    read(path, warns=["--separator"])
    assert read(path, separator=",")[0] == ("a;some text 0", "x")
    assert read(path, separator="semicolon")[0] == ("some text 0,x", "a")


def test_lines_of_a_label_a_blank_and_the_text(save, read):
    pairs = [("warm tea, fresh bread", "good"), ("cold soup, stale cake", "bad")]
    pairs += [('"hot" coffee, kind staff', "good"), ("wet floor, long wait", "bad")]
    path = save(table("", "{label} {text}", pairs))
    with pytest.raises(NaiveBayesError, match="--separator"):
        read(path)
    assert read(path, separator=" ") == pairs


@pytest.mark.parametrize("header", ["v1,v2", "Story,Desk", ""])
@pytest.mark.parametrize("title", ["Messages, May 2024", "Messages,May 2024", "Reviews, labels"])
def test_a_title_is_not_taken_for_the_names(title, header, save, read):
    pairs = [(f"{text} {n}", label) for n in range(4) for text, label in PAIRS]
    documents = read(save(f"{title}\n" + table(header, "{label},{text}", pairs)), warns=None)
    assert documents[-16:] == pairs
    assert len(documents) == 16 or (title, header) == ("Messages,May 2024", "Story,Desk")


def test_the_plainest_name_wins(save, read):
    row = "{text},{text} and a good many more words than that,{label}"
    assert read(save(table("text,description,label", row))) == PAIRS
    assert read(save(table("message,description,label", row))) == PAIRS
    path = save(table("text,category,label", "{text},{label}ish,{label}"))
    assert read(path, warns=["2 (category)"]) == PAIRS


@pytest.mark.parametrize(
    "texts",
    [
        ["很好用", "太差了", "用了3天", "不推荐"],
        ["好1", "差2", "好3", "差4"],
        ["good", "kötü!"] * 2,
    ],
)
@pytest.mark.parametrize(
    ("name", "other"), [("time", "Mar {n}"), ("author", "Ann Lee{n}"), ("description", "a pen {n}")]
)
def test_a_named_column_of_single_words_is_the_text(texts, name, other, save, read):
    pairs = list(zip(texts, ["pos", "neg"] * 2, strict=True))
    path = save(table(f"review,{name},label", "{text}," + other + ",{label}", pairs))
    doubtful = texts[0].isascii() and name in ("author", "description")  # these have more words
    assert read(path, "tr", warns=["more words"] * doubtful) == pairs


@pytest.mark.parametrize("cell", ["d{n}", "Döküman{n}", "https://example.org/{label}", "yes", ""])
def test_a_named_column_is_not_passed_over_in_silence(cell, save, read):
    path = save(table("Document,Words,Class", cell + ",{text},{label}"))
    assert read(path, warns=["1 (Document)"]) == PAIRS
    assert read(path, text_column="words") == PAIRS


def test_a_stray_separator_after_every_label(save, read):
    assert len(read(save(CLEAN.replace("\n", ";\n")), warns=["ends in a separator"])) == 4


def test_several_text_columns_are_joined(save, read):
    path = save(table("subject,label,body", "re {n},{label},{text}"))
    expected = [(f"re {n} {text}", label) for n, (text, label) in enumerate(PAIRS, 1)]
    assert read(path, text_column=["subject", "body"]) == expected
    assert read(path, text_column=(1, 3)) == expected


def test_a_quoted_line_feed_and_tab(save, read):
    content = table("label\ttext", "{label}\t{text}") + 'ham\t"Dear all,\n\tsee you at noon"\n'
    assert read(save(content)) == [*PAIRS, ("Dear all,\n\tsee you at noon", "ham")]


def test_prose_is_no_table(save, read):
    lines = [f"It rained on day {n}, and only {n} of us went out of the house." for n in range(600)]
    lines[454] = '"Never mind, she said'
    with pytest.raises(NaiveBayesError, match="no label column"):
        read(save("\n".join(lines)))


def test_a_first_document_that_looks_like_a_header_is_kept(save, read):
    path = save("spam,message\n" + table("", "{label},{text}"))
    assert read(path, warns=["line 1"])[0] == ("message", "spam")


@pytest.mark.parametrize("name", ["text", "Message", "email text", "email"])
@pytest.mark.parametrize("row", ["{text},{label}", "{label}\t{text}"])
def test_a_header_that_names_a_class_is_no_document_in_silence(name, row, save, read):
    path = save(table(row.format(text=name, label="spam"), row))
    assert read(path, warns=["line 1"])[1:] == PAIRS
    assert read(path, text_column=name) == PAIRS


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("very bad quality", "comment"),
        ("bad", "comment"),
        ("very bad", "topic"),
        ("the shop was closed all day", "target"),
        ("bad content here", "user review"),
    ],
)
@pytest.mark.parametrize("row", ["{text},{label}", "{label}\t{text}"])
def test_a_document_whose_label_is_a_name_is_not_dropped_in_silence(text, label, row, save, read):
    pairs = [(f"is number {n} any good", ["question", "review"][n % 2]) for n in range(6)]
    assert read(save(table("", row, [(text, label), *pairs])), warns=["line 1"]) == pairs


@pytest.mark.parametrize("header", ["text,desk", "headline,category", "review text,topic"])
def test_one_known_name_makes_a_header_without_a_warning(header, save, read):
    assert read(save(table(header))) == PAIRS


def test_a_label_that_is_a_name_and_recurs_needs_no_warning(save, read):
    pairs = [(f"not bad {n}", ["review", "question"][n % 2]) for n in range(6)]
    assert read(save(table("", pairs=pairs))) == pairs


def test_a_header_of_unknown_names_is_guessed_aloud(save, read):
    assert read(save(table("Story,Desk")), warns=["taken for the header"]) == PAIRS
    assert read(save(table("Story,Desk")), text_column="story") == PAIRS


def test_documents_above_a_header_are_not_dropped_in_silence(save, read):
    assert read(save(table("") + CLEAN), warns=["rows at the top"]) == PAIRS


def test_a_text_that_equals_its_column_name(save, read):
    assert read(save("text,label,seen\ntext,ham,no\n")) == [("text", "ham")]


def test_joined_files(save, read):
    assert read(save(CLEAN + "\ufeff" + CLEAN), warns=["repeats of the header"]) == PAIRS * 2


@pytest.mark.parametrize("columns", [("text", "mood"), ("TEXT", 3), (1, "3")])
def test_two_possible_labels_need_the_option(columns, save, read):
    path = save(table("text,colour,mood", "{text},{label}ish,{label}"))
    with pytest.raises(NaiveBayesError, match=r"2 \(colour\), 3 \(mood\).*--label-column"):
        read(path)
    assert read(path, text_column=columns[0], label_column=columns[1]) == PAIRS


def test_a_vague_name_wins_with_a_warning(save, read):
    path = save(table("text,topic,mood", "{text},{label},{label}ish"))
    assert read(path, warns=["3 (mood)"]) == PAIRS


def test_a_sorted_file_does_not_hide_its_label(save, read):
    pairs = [(f"text number {n}", "ham" if n < 900 else "spam") for n in range(1000)]
    assert read(save(table("", "web,{label},{text}", pairs))) == pairs
    two = "".join(f"{'ab'[n % 2]},{c},{t}\n" for n, (t, c) in enumerate(pairs))
    with pytest.raises(NaiveBayesError, match="1, 2 could each be the label"):
        read(save(two))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"label_column": "lable"}, "did you mean 'label'"),
        ({"label_column": 3}, "from 1 to 2"),
        ({"text_column": "0"}, "from 1 to 2"),
        ({"text_column": 1, "label_column": "text"}, "the same"),
        ({"classes": ["spma"]}, "did you mean 'spam'"),
        ({"separator": "::"}, "one sign"),
        ({"separator": ";"}, "no label column"),
        ({"encoding": "ascii"}, "not valid ascii"),
    ],
)
def test_options_that_do_not_fit(options, message, save, read):
    with pytest.raises(NaiveBayesError, match=message):
        read(save(CLEAN), **options)


def test_classes(save, read):
    assert read(save(CLEAN), classes=["SPAM"]) == PAIRS[1::2]


def test_code_pages(save, read):
    assert read(save(CLEAN.encode("cp1252")), warns=["cp1252"]) == PAIRS
    turkish = table("Metin;Sınıf", "{text};{label}", TURKISH)
    assert read(save(turkish.encode("cp1254")), "tr", warns=["cp1254"]) == TURKISH
    assert read(save(turkish.encode("cp857")), "tr", encoding="cp857") == TURKISH
    assert read(save(turkish.encode("utf-8-sig")), "tr", encoding="cp1254") == TURKISH


def test_stray_bytes_neither_vanish_nor_spoil_the_rest(save, read):
    path = save(CLEAN.encode().replace(b"free", b"\xa35\x81") + "ééé é,ham".encode())
    documents = read(path, warns=["cp1252"])
    assert documents[:2] == [PAIRS[0], ("win a £5\x81 prize now", "spam")]


@pytest.mark.parametrize(("encoding", "others"), [("utf-8", []), ("cp1254", ["cp1252"])])
def test_turkish_read_as_english_is_warned_of(encoding, others, save, read):
    path = save(table("", pairs=TURKISH).encode(encoding))
    assert len(read(path, warns=["--language tr", *others])) == 4


@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        (["Spam", "spam", "spam"], ["spam"] * 3),
        (["spam", "Spam", "Spam"], ["Spam"] * 3),
        (["SAĞLIK", "sağlık", "sağlık"], ["sağlık"] * 3),
        (["BİLİM", "BILIM", "bilim", "bilim"], ["bilim"] * 4),
        (["KIR", "kır", "kır", "kir"], ["kır", "kır", "kır", "kir"]),
        (["1.0", "1", "1", "1.5"], ["1", "1", "1", "1.5"]),
    ],
)
def test_spellings_of_one_label(labels, expected, save, read):
    path = save(table("text,label", pairs=[("some text", label) for label in labels]))
    assert [label for _, label in read(path, warns=["one class"])] == expected


def test_nfd_labels_equal_nfc(save, read):
    pairs = [("a b", "sağlık"), ("c d", unicodedata.normalize("NFD", "sağlık"))]
    assert {label for _, label in read(save(table("text,label", pairs=pairs)))} == {"sağlık"}


@pytest.mark.parametrize("row", ["{label}\t{text}", "{text}\t{label}"])
@pytest.mark.parametrize(
    "texts",
    [
        ['"never closed', "next row", "last row"],
        ['"opened here', "swallowed row", 'closed here"'],
        ['"Hello" she said', 'a 5" nail', "last row"],
        ["one\x85two", "one\u2028two\x0c", "one\0two"],
        ["long " * 40_000, "next row", "last row"],
    ],
    ids=["open", "open and closed", "inner", "line ends", "long"],
)
def test_odd_text_in_a_tab_separated_row(row, texts, save, read):
    pairs = list(zip(texts, ["ham", "spam", "ham"], strict=True))
    warns = ["several rows"] * ("swallowed row" in texts)
    assert read(save(table("", row, pairs)), warns=warns) == pairs


@pytest.mark.parametrize("separator", ",;\t")
def test_quoted_fields_of_any_length(separator, save, read):
    pairs = [("a line, and more\n" * 150_000, "ham"), ('"a\0"\n\tb;', "spam"), *PAIRS]
    header = f"text{separator}label\n"
    rows = "".join('"{}"{}{}\n'.format(t.replace('"', '""'), separator, c) for t, c in pairs)
    limit = csv.field_size_limit()
    for document, pair in zip(read_corpus(save(header + rows)), pairs, strict=True):
        assert document == pair
        assert csv.field_size_limit() == limit


@pytest.mark.parametrize("after", ["", "more text,ham\n", '"more, text",ham\n'])
def test_an_unclosed_quote_names_file_and_line(after, save, read):
    with pytest.raises(NaiveBayesError, match=r"sms\.csv: line 6 opens a quote"):
        read(save(CLEAN + '"oh dear,ham\n' + after, "sms.csv"))


def test_an_unclosed_quote_may_mean_that_a_blank_is_the_separator(save, read):
    pairs = [(text, ["Alder,_AA", "Birch,_BB"][n % 2]) for n, (text, _) in enumerate(PAIRS * 2)]
    pairs[5] = ('sun is out,"so nice', "Birch,_BB")
    path = save(table("", "{label} {text}", pairs))
    with pytest.raises(NaiveBayesError, match=r'line 6 .*--separator " "'):
        read(path)
    assert read(path, separator=" ") == pairs


def test_quotes_that_close_by_chance_are_warned_of(save, read):
    path = save(CLEAN + '"oh dear,ham\na nail of 5",spam\n')
    assert len(read(path, warns=["check the quotes (line 6)"])) == 5


def test_undoubled_quotes(save, read):
    documents = read(save(CLEAN + '"Hi" she said,ham\n'), warns=["not doubled"])
    assert documents[-1] == ("Hi she said", "ham")


@pytest.mark.parametrize(
    ("header", "row"),
    [("v1,v2,,,", "{label},{text}"), ("text,label", "{text},{label}"), ("", "{n},{text},{label}")],
)
def test_spilt_text_is_joined(header, row, save, read):
    pairs = [*PAIRS, ("well, yes, and no", "ham"), ("buy, now", "spam")]
    assert read(save(table(header, row, pairs)), warns=["joined again (2 in all"]) == pairs


def test_rows_with_no_label(save, read):
    path = save(CLEAN + '"two\nlines",\nno label\nblank label, \n')
    assert read(path, warns=["no label were skipped (3 in all; first: line 6)"]) == PAIRS


@pytest.mark.parametrize(
    ("row", "warning"),
    [("Total,8", "one document"), ("some text,NA", "missing"), (",ham", "empty documents")],
)
def test_doubtful_rows_are_kept_with_a_warning(row, warning, save, read):
    assert len(read(save(table("text,label", pairs=PAIRS * 2) + row), warns=[warning])) == 9


@pytest.mark.parametrize("label", ["hma", "Ham", "NA"])
def test_a_doubtful_label_is_given_with_its_line(label, save, read):
    pairs = [*(PAIRS * 3)[:11], ("see you soon", label), *PAIRS]
    read(save(table("text,label", pairs=pairs)), warns=["line 13"])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "empty"),
        ("text,label\n", "no rows"),
        ("text,label\nsome text,\n", "no labelled documents"),
        ("one line\nanother line\n", "no label column"),
        (table("id,text", "{n},{text}"), "no label column"),
        (table("text,author", "{text},user{n}", PAIRS * 10), "too many different values"),
        (table("question,answer,label", "{text},{text},{label}"), "--text-column"),
        (CLEAN * 40 + "\0" * 20, "zero bytes"),
        (CLEAN.encode("utf-16")[:-1], "not valid utf-16"),
        (gzip.compress(CLEAN.encode())[:-5], "cut short"),
        (b"%PDF-1.7\n", "PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", r"Excel.*CSV"),
        ("% weka\n@RELATION sms\n@data\n'a b',ham\n", r"ARFF.*CSV"),
        ("<?xml version='1.0'?>\n<a>b,c</a>", "XML"),
        (bytes(range(256)), "binary"),
        ("__label__a tea, thanks\n__label__b rain, thanks\n", "fastText.*--separator"),
        ("It was late, and rain fell.\nHe left.\nNobody spoke, of course.\n", "no label column"),
    ],
    ids=range(17),
)
def test_what_is_no_corpus(content, message, save, read):
    with pytest.raises(NaiveBayesError, match=message):
        read(save(content))


def test_standard_input(monkeypatch, read):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(CLEAN.encode("utf-16"))))
    assert read("-") == PAIRS


@pytest.mark.parametrize("cell", ["видео", "图片", "файл{}", "doc{}"])
def test_a_kind_or_a_code_under_a_texts_name_is_not_the_text(cell, save, read):
    cells = [cell.format(letter) for letter in "abcdef"] if "{" in cell else [cell, cell[::-1]] * 3
    rows = "".join(f"{c},The team lunch{'s' * n},{'ab'[n // 3]}\n" for n, c in enumerate(cells))
    documents = read(save("content,subject,label\n" + rows), warns=["--text-column"])
    assert documents[0] == ("The team lunch", "a")


def test_a_column_with_a_texts_word_in_its_name_is_not_passed_over_in_silence(save, read):
    rows = "".join(f"很好用{c},Mar {n},{'ab'[n % 2]}\n" for n, c in enumerate("一二三四五六"))
    assert len(read(save("review_text,time,label\n" + rows), warns=["--text-column"])) == 6
