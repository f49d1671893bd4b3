"""Group assignments, with the headers and the folders' names of Moodle 4.5.

A group's id is also some participant's id, as it is on any new site.
"""

import csv
import io
import re
import zipfile

import pytest
from assignments.students import changed, marks, zipped

from examples.assignments.catalogue import ASSIGNMENTS

RIGHT = ASSIGNMENTS["turkish"].read("solution.py")
WORK = {10: RIGHT, 9: changed("turkish", "[:length]", ""), 0: ASSIGNMENTS["turkish"].starter()}
ENGLISH = (
    'Identifier,"Full name","Email address",Status,Group,Grade,"Maximum grade",'
    '"Grade can be changed","Last modified (submission)","Last modified (grade)",'
    '"Feedback comments"',
    "Participant ",
    "100.00",
    "Yes",
    "Default group",
)
TURKISH = (
    'Tanımlayıcı,"Tam adı","E-posta adresi",Durum,Grup,Not,"Maksimum not",'
    '"Not değiştirilebilir","Son düzenleme (gönderim)","Son düzenleme (not)",'
    '"Geribildirim yorumları"',
    "Katılımcı",
    "100,00",
    "Evet",
    "Varsayılan grup",
)
NAMES = "CS1-Essay-57.zip", "Grades-CS1-Essay--57.csv"
in_each_language = pytest.mark.parametrize("language", [ENGLISH, TURKISH], ids=["en", "tr"])
pytestmark = pytest.mark.usefixtures("same_work_runs_once")


def sheet(language, groups, without=(), grades=None):
    """`groups` maps a participant's id to a group. `without` has the places of absent columns."""
    header, participant, most, yes, _ = language
    rows = list(csv.reader([header]))
    for n, group in groups.items():
        who = [f"{participant}{n}", f"Student {n}", f"s{n}@example.com", "Submitted", group]
        rows.append([*who, (grades or {}).get(n, ""), most, yes, "-", "-", ""])
    out = io.StringIO()
    csv.writer(out).writerows([c for i, c in enumerate(row) if i not in without] for row in rows)
    return "\ufeff" + out.getvalue()


def mark_class(folder, text, totals, name="{}_assignsubmission_file/turkish.py", files=NAMES):
    """Participant -> grade; and a folder's number in the feedback zip -> the feedback's total."""
    download, worksheet = (folder / each for each in files)
    files = {name.format(student): WORK.get(total, total) for student, total in totals.items()}
    download.write_bytes(zipped(files))
    worksheet.write_text(text, encoding="utf-8", newline="")
    options = f"--gradebook={worksheet}", f"--returns={folder / 'back.zip'}"
    _, *rows = marks("turkish", download, folder / "out.csv", *options)
    with zipfile.ZipFile(folder / "back.zip") as archive:
        feedback = {
            int(path.split("_")[1]): archive.read(path).decode().split()[-1]
            for path in archive.namelist()
        }
    return {int(re.search(r"\d+", row[0])[0]): row[-6] for row in rows}, feedback


@in_each_language
@pytest.mark.parametrize("without", [(), (1, 2)], ids=["named", "anonymous"])
@pytest.mark.parametrize("awkward", ["R&D 5/b", "R&amp;D 5/b"])
def test_each_group_gets_its_own_mark_and_feedback(language, without, awkward, tmp_path, capsys):
    default = language[-1]
    groups = {1: "Team_B", 2: awkward, 3: "Team A", 4: "Team A", 5: "Idle", 6: default, 7: "Team_B"}
    totals = {"Team A_1": 10, "Team B_2": 9, "Ramp;D 5b_5": 0, default: 9, "Renamed_3": 10}
    totals["Student 5_5"] = 10  # a group may have a participant's name, and their number too
    grades, feedback = mark_class(tmp_path, sheet(language, groups, without), totals)
    assert grades == {1: "90", 2: "0", 3: "100", 4: "100", 5: "", 6: "90", 7: "90"}
    assert feedback == {1: "10/10", 2: "9/10", 5: "0/10"}
    out = capsys.readouterr().out
    assert set(re.findall("feedback by hand: (.*)", out)) == {default, "Renamed_3", "Student 5_5"}
    assert "Renamed_3, who has 10 points" in out and "Submitted" not in out and "4.3" in out


@in_each_language
def test_groups_whose_folders_have_one_name_are_left(language, tmp_path):
    groups = {1: "a/b", 2: "ab", 3: "C++", 4: "C#", 5: "x:y", 6: "xy"}
    totals = {"ab_1": 10, "ab_2": 9, "C#_3": 9, "C_4": 10, "xy_5": 10}
    grades, feedback = mark_class(tmp_path, sheet(language, groups), totals)
    assert (grades, feedback) == (dict.fromkeys(groups, "") | {4: "90"}, {3: "9/10"})


@in_each_language
def test_a_folder_for_each_member_as_an_older_moodle_writes_it(language, tmp_path):
    text = sheet(language, {1: "Team A", 2: "Team A", 3: "Team B"})
    totals = {"Team A-Student 1_1": 9, "Team A-Student 2_2": 9, "Team A-Student 3_3": 9}
    assert mark_class(tmp_path, text, totals) == ({1: "90", 2: "90", 3: ""}, {1: "9/10", 2: "9/10"})


@in_each_language
def test_another_students_name_and_work_that_was_not_run_leave_the_cell(language, tmp_path, capsys):
    text = sheet(language, dict.fromkeys([15, 16, 17, 18]), without=[4], grades={16: "5", 17: "9"})
    totals = {"Student 15_15": 10, "Student A_16": 9, "Student 17_17": b"\xff"}
    grades, feedback = mark_class(tmp_path, text, totals | {"Student 18_18": b"\xff"})
    assert grades == {15: "100", 16: "5", 17: "9", 18: "0"} and set(feedback) == {15, 17, 18}
    assert "Student A_16, who has 9 points" in capsys.readouterr().out


@in_each_language
def test_an_anonymous_sheet_is_reported_by_number(language, tmp_path, capsys):
    word = language[1]
    text = sheet(language, dict.fromkeys([7, 8]), without=[1, 2, 4])
    assert mark_class(tmp_path, text, {f"{word.strip()}_7": 9}) == ({7: "90", 8: ""}, {7: "9/10"})
    assert f"Handed in nothing: {word}8\n" in capsys.readouterr().out


@pytest.mark.parametrize("name", ["Student Manon", "Ays\u0327e"])
def test_names_that_end_in_anon_or_have_combining_accents(name, tmp_path):
    text = sheet(ENGLISH, {3: ""}, without=[4]).replace("Student 3", name)
    assert mark_class(tmp_path, text, {f"{name}_3": 9}) == ({3: "90"}, {3: "9/10"})


def test_a_locked_grade_stays_in_turkish_too(tmp_path):
    text = sheet(TURKISH, {1: "A", 2: "A"}).replace("Evet", "Hayır", 1)
    assert mark_class(tmp_path, text, {"A_1": 9})[0] == {1: "", 2: "90"}


def test_groups_in_a_language_that_we_do_not_know_are_refused(tmp_path):
    text = sheet(ENGLISH, {1: "Team A"}).replace("Group", "Gruppe")
    with pytest.raises(SystemExit, match="English or Turkish"):
        mark_class(tmp_path, text, {"Team A_1": 9})


@in_each_language
def test_participants_ids_are_never_sent_to_a_group_assignment(language, tmp_path):
    with pytest.raises(SystemExit, match="Moodle's own download"):
        mark_class(tmp_path, sheet(language, {1: "A"}), {"1": 9}, "{}.py")
    text = sheet(language, {1: ""}, without=[4])
    assert mark_class(tmp_path, text, {"1": 9}, "{}.py") == ({1: "90"}, {1: "9/10"})


@pytest.mark.parametrize(
    "files",
    [
        ("CS2-Essay-58.zip", "Grades-CS1-Essay--57.csv"),
        ("CS2-Essay-58 (1).zip", "Grades-CS1-Essay--57 (1).csv"),
        ("CS2-Essay-58-2.zip", "Grades-CS1-Essay--57-2.csv"),
        ("essays.zip", "Grades-CS1-Essay--57.csv"),
        ("CS1-Essay-57.zip", "sheet.csv"),
    ],
)
def test_groups_need_two_downloads_of_one_assignment(files, tmp_path):
    with pytest.raises(SystemExit, match="Moodle's own names"):
        mark_class(tmp_path, sheet(ENGLISH, {1: "Team A"}), {"Team A_4": 9}, files=files)
    assert not (tmp_path / "out.csv").exists()


def test_a_browser_may_number_a_second_copy(tmp_path):
    files = "CS1-Essay 2-57 (1).zip", "Grades-CS1-Essay 2--57(2).csv"
    grades, _ = mark_class(tmp_path, sheet(ENGLISH, {1: "Team A"}), {"Team A_4": 9}, files=files)
    assert grades == {1: "90"}


@in_each_language
def test_a_real_group_with_the_default_groups_name_is_left(language, tmp_path, capsys):
    default = language[-1]
    text = sheet(language, {1: default, 2: default, 3: "Team A"})
    totals = {f"{default}_7": 10, "Team A_4": 9}
    assert mark_class(tmp_path, text, totals) == ({1: "", 2: "", 3: "90"}, {4: "9/10"})
    assert f"by hand: {default}_7, who has 10" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("language", "status", "times"),
    [
        (ENGLISH, "No submission", 1),
        (ENGLISH, "Reopened", 1),
        (TURKISH, "Gönderim yok", 1),
        (TURKISH, "Gönderim yok - 2 gün", 2),
    ],
)
def test_so_are_students_in_no_group_beside_such_a_group_that_handed_in_nothing(
    language, status, times, tmp_path
):
    default = language[-1]
    text = sheet(language, {1: default, 2: default, 3: "Team A"})
    text = text.replace("Submitted", status, times)
    grades, _ = mark_class(tmp_path, text, {default: 10, "Team A_4": 9})
    assert grades == {1: "", 2: "", 3: "90"}


def test_a_draft_is_marked_and_listed(tmp_path, capsys):
    text = sheet(ENGLISH, {1: "", 2: ""}, [4]).replace("Submitted", "Draft (not submitted)", 1)
    assert mark_class(tmp_path, text, {"Student 1_1": 9, "Student 2_2": 9})[0] == {1: "90", 2: "90"}
    assert re.findall("only a draft.*: (.*)", capsys.readouterr().out) == [
        "Participant 1, Student 1"
    ]
