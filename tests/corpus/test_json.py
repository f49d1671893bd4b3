"""JSON Lines and JSON arrays."""

import json

import pytest

from naivebayes import NaiveBayesError
from naivebayes.corpus import decoding

PAIRS = [("see you\nat the café", "0"), ('win a "free" prize', "1"), ("lunch at one", "0")]
RECORDS = [
    {"id": n, "Text": text, "label": int(label), "meta": {"tags": ["a b c"] * 900}}
    for n, (text, label) in enumerate(PAIRS)
]
LINES = "".join(json.dumps(record) + "\n" for record in RECORDS)
FORMS = {
    "lines": LINES,
    "lines from windows": LINES.replace("\n", "\r\n\r\n").encode("utf-16"),
    "array": json.dumps(RECORDS, ensure_ascii=False),
    "indented array": json.dumps(RECORDS, indent=2).encode("utf-8-sig"),
    "indented objects": "".join(json.dumps(record, indent=1) for record in RECORDS),
}


@pytest.mark.parametrize("chunk", [50, 1_000_000])
@pytest.mark.parametrize("form", FORMS)
def test_forms_wherever_the_chunks_end(form, chunk, save, read, monkeypatch):
    monkeypatch.setattr(decoding, "CHUNK", chunk)
    assert read(save(FORMS[form])) == PAIRS


def test_keys_by_name_or_number(save, read):
    assert read(save(LINES), text_column=2, label_column="id")[2] == ("lunch at one", "2")


def test_missing_labels(save, read):
    more = '{"Text": "a"}\n{"Text": "b", "label": null}\n{"Text": "c", "label": NaN}\n'
    assert read(save(LINES + more), warns=["(3 in all; first: line 4)"]) == PAIRS


def test_half_an_emoji_can_be_written_out(save, read):
    assert read(save(r'{"text": "cut \ud83d", "label": true}')) == [("cut \ufffd", "true")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (LINES + '{"Text": "a",}\n', "line 4 is not valid JSON"),
        (LINES[:-10], "line 3 is not valid JSON"),
        (json.dumps(RECORDS)[:-1], "cut short"),
        (LINES + '{"Text": "a", "label": ["x", "y"]}', "line 4 has a list"),
        (LINES + '{"Text": "a", "label": 1, "label": 0}', "same key twice"),
        (json.dumps({"data": RECORDS}), "one object for each document"),
        ('[["some text", "ham"]]', "line 1 is not a JSON object"),
        ("// exported\n" + LINES, "line 1 is not a JSON object"),
        ("{'text': 'a b', 'label': 'c'}\n", "line 1 is not valid JSON"),
        ("[]", "no records"),
        ('{"id": 1, "text": "a b", "meta": {"label": "x"}}\n', "cannot be a list or an object"),
        ('{"a":' * 101 + "1" + "}" * 101, "100 levels"),
        ('{"a":' + "[" * 200_000, "100 levels"),
    ],
    ids=range(13),
)
def test_refusals(content, message, save, read):
    with pytest.raises(NaiveBayesError, match=message):
        read(save(content))


def test_a_table_may_begin_with_a_bracket(save, read):
    assert read(save("[urgent] call me\tspam\n" * 2)) == [("[urgent] call me", "spam")] * 2


def test_a_nested_label_is_named_when_another_key_takes_its_place(save, read):
    rows = [{"text": "a b", "split": s, "cats": {"pos": 1}} for s in ["train", "test"] * 2]
    assert len(read(save(json.dumps(rows)), warns=["3 (cats)"])) == 4
