"""The feedback archives, read by each platform's own rule for matching a file to a student."""

import csv
import io
import re
import zipfile

import pytest
from assignments.students import changed, marks, zipped

from examples.assignments.catalogue import ASSIGNMENTS

RIGHT = ASSIGNMENTS["turkish"].read("solution.py")
WORK = {10: RIGHT, 9: changed("turkish", "[:length]", ""), 0: ASSIGNMENTS["turkish"].starter()}
HEADER = ["Identifier", "Full name", "Grade", "Maximum Grade", "Online text"]
pytestmark = pytest.mark.usefixtures("same_work_runs_once")


def moodle_gives_to(path, participants):
    """By is_valid_filename_for_import, in Moodle's mod/assign/feedback/file/importziplib.php."""
    if path.endswith("/") or path.rpartition("/")[2].startswith((".", "~")):
        return None
    for part in path.split("/"):
        pieces = part.split("_", 4)
        known = len(pieces) >= 4 and pieces[1].isdecimal() and int(pieces[1]) in participants
        if known and pieces[2:4] == ["assignsubmission", "file"]:
            return int(pieces[1])
    return None


def canvas_gives_to(path, attachments):
    """By infer_comment_context_from_filename, in Canvas's app/models/abstract_assignment.rb."""
    name = path.rpartition("/")[2]
    pieces = name.split("_")
    user_and_attachment = tuple([int(piece) for piece in pieces if piece.isdecimal()][:2])
    ignored = pieces[-1].startswith("link") or name.startswith("._")
    return None if ignored or user_and_attachment not in attachments else user_and_attachment


def mark_class(folder, files, rows=None):
    """The rows of the output, and the archive as name -> bytes."""
    (folder / "in.zip").write_bytes(zipped(files))
    options = [f"--returns={folder / 'back.ZIP'}"]
    if rows is not None:
        with open(folder / "sheet.csv", "w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
        options.append(f"--gradebook={folder / 'sheet.csv'}")
    filled = marks("turkish", folder / "in.zip", folder / "out.csv", *options)
    with zipfile.ZipFile(folder / "back.ZIP") as archive:
        assert len(set(archive.namelist())) == len(archive.namelist())
        return filled, {name: archive.read(name) for name in archive.namelist()}


def test_a_class_of_120_from_moodles_zip_to_the_sheet_and_the_feedback(tmp_path, capsys):
    names = {n: f"Öğrenci Işık İç {n}" for n in range(501, 621)}
    names |= {502: "Aynı Ad", 503: "Aynı Ad", 504: "a_505_assignsubmission_file/..", 506: "学生"}
    absent = 617
    rows, files, expected = [HEADER], {}, {}
    for n, name in names.items():
        rows.append([f"Participant {n}", name, "", "100.00", ""])
        if n != absent:
            folder, total = f"{re.sub('[_/.]', ' ', name)}_{n}", [10, 9, 0][n % 3]
            files[f"{folder}_assignsubmission_file/turkish.py"] = WORK[total]
            expected[n] = folder, total

    filled, archive = mark_class(tmp_path, files, rows)
    grades = {int(row[0].split()[1]): row[2] for row in filled[1:]}
    assert grades == {n: str(10 * total) for n, (_, total) in expected.items()} | {absent: ""}
    received = {}
    for name, content in archive.items():
        first, *_, last = content.decode().splitlines()
        received[moodle_gives_to(name, names)] = first, last
    assert len(archive) == 119
    assert received == {n: (f"{f}: turkish.py", f"Total: {t}/10") for n, (f, t) in expected.items()}
    zeros = re.findall(r"a 0 may not be saved: Participant (\d+)", capsys.readouterr().out)
    assert sorted(map(int, zeros)) == [n for n in expected if expected[n][1] == 0]


def test_a_doubtful_match_gets_no_feedback_and_is_listed(tmp_path, capsys):
    rows = [["Identifier", "Full name", "Grade", "Maximum Grade"]]
    rows += [["Participant 1", "Bir", "", "10"], ["Participant 2", "İki", "", "10"]]
    files = {f"{name}_assignsubmission_file/a.py": RIGHT for name in ["Bir_1", "Takım_2", "Yok_3"]}
    _, archive = mark_class(tmp_path, files, rows)
    assert [moodle_gives_to(name, {1, 2}) for name in archive] == [1]
    assert re.findall("feedback by hand: (.*)", capsys.readouterr().out) == ["Takım_2", "Yok_3"]


def test_with_no_sheet_each_folder_gets_the_number_that_it_came_with(tmp_path):
    files = {f"{name}_assignsubmission_file/a.py": RIGHT for name in ["Takım_2", "Default group"]}
    assert list(mark_class(tmp_path, files)[1]) == ["Takım_2_assignsubmission_file/feedback.txt"]


def test_canvas_gets_each_file_back_under_its_own_attachment(tmp_path, capsys):
    files = {
        "bir_11_900_notes.py": "print()",
        "bir_11_901_turkish.py": "\ufeff" + WORK[9].replace("\n", "\r\n"),
        "team_2_LATE_12_902_link_7_turkish.py": RIGHT,
        "üç_13_903_answers.pdf": "%PDF",
        "üç_13_904_work.zip": zipped({"w/turkish.py": RIGHT}),
        "dört_14_905_answers.pdf": "%PDF",
        "beş_15_906_turkish.py": "# ğ".encode("cp1254"),
        "altı_16_text.html": "",
    }
    attachments = {(11, 900), (11, 901), (12, 902), (13, 903), (13, 904), (14, 905), (15, 906)}
    _, archive = mark_class(tmp_path, files)
    back = {canvas_gives_to(name, attachments): content for name, content in archive.items()}
    assert back.keys() == {(11, 901), (12, 902), (13, 904), (15, 906)}
    back[13, 904] = zipfile.ZipFile(io.BytesIO(back[13, 904])).read("turkish.py")
    for key, work, said in [((11, 901), WORK[9], "9/10"), ((13, 904), RIGHT, "10/10")]:
        assert back[key].decode().startswith(work)  # so "line 45" is still line 45
        comments = back[key].decode().removeprefix(work).strip().splitlines()
        assert f"_{key[0]}:" in comments[0] and said in comments[-1]
        assert all(line.startswith("#") for line in comments)
    assert b"LATE" in back[12, 902] and b"NOT RUN" in back[15, 906]
    assert re.findall("feedback by hand: (.*)", capsys.readouterr().out) == ["altı_16", "dört_14"]


def test_a_number_in_a_canvas_groups_name_gets_no_feedback(tmp_path, capsys):
    rows = [["Student", "ID", "HW (4)"], ["Points Possible", "", "10"]]
    rows += [["Bir", "101", ""], ["İki", "205", ""], ["Üç", "7", ""]]
    files = dict.fromkeys(["group_101_205_5001_turkish.py", "üç_7_5002_turkish.py"], RIGHT)
    filled, archive = mark_class(tmp_path, files, rows)
    assert [row[2] for row in filled[2:]] == ["10"]
    assert [canvas_gives_to(name, {(7, 5002)}) for name in archive] == [(7, 5002)]
    assert "feedback by hand: group_101" in capsys.readouterr().out


@pytest.mark.parametrize(
    "names, said",
    [
        (["anon_x1_5_turkish.py", "anon_y2_6_turkish.py"], "anonymous"),
        (["a.py", "b.py"], "Moodle or Canvas"),
    ],
)
def test_an_archive_that_could_go_astray_is_refused_before_the_marking(tmp_path, names, said):
    with pytest.raises(SystemExit, match=said):
        mark_class(tmp_path, dict.fromkeys(names, RIGHT))
    assert [file.name for file in tmp_path.iterdir()] == ["in.zip"]


def test_an_existing_archive_is_never_replaced(tmp_path):
    (tmp_path / "back.ZIP").write_text("mine")
    with pytest.raises(SystemExit, match="name a new file"):
        mark_class(tmp_path, {"bir_11_901_turkish.py": RIGHT})
    assert (tmp_path / "back.ZIP").read_text() == "mine"
