import io
import zipfile
from collections import Counter
from datetime import date, datetime
from pathlib import Path

import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from dicesports import Football, Hockey, read_results
from dicesports.reading import BadRows, ChooseColumns, ChooseSheet, read
from dicesports.results import real
from dicesports.text.checks import Refusal

FILES = Path(__file__).parent / "files"
GAMES = ["3-2", "1-4", "4-3 OT"]
FORM = "Timestamp,Email,Pair,Home goals,Away goals\n"


def scores(content, rules=None, **options):
    return [str(row.value) for row in read(content, rules, **options).rows]


def workbook(*sheets, top=0):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"default_date_format": "dd-mmm"}) as book:
        for rows in sheets:
            sheet = book.add_worksheet()
            for number, row in enumerate(rows, top):
                sheet.write_row(number, 0, row)
    return file.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        "3-2\n1:4\n\n4 3 (ot)",
        "3,2\n1 to 4\n4–3 OT\n",
        "3.0\t2.0\n1.0\t4.0\n4.0\t3.0\tOT",
        "Year 7 lesson 1\nOwls 3-2 Bears\nFoxes 1, Otters 4\nTeam 1 4 - 3 Team 2 OT",
        "Pair 1: 3-2\n#2 1 4\n3. 4-3 OT",
        "1 3 2\n2 1 4\n3 4 3 OT",
        "Owls,3,Bears,2\nFoxes,1,Otters,4\nHawks,4,Moose,3,OT",
        "pair home away ending\n1 3 2\n2 1 4\n3 4 3 OT",
        "Score\n3-2\n1-4\n4-3 OT",
        "Results 2026-27\nDate:,26/11/2026\n\nPair,Score\n1,3-2\n2,absent\n3,1-4\n4,4-3 OT\nTotal,8-9",
        "sep=;\nAway;Home;Overtime?\n2;3;no\n4;1;\n3;4;yes",
        "Visitor|Score|Home\nBears|2-3|Owls\nOtters|4-1|Foxes\nMoose|3-4 OT|Hawks",
        "Date,HT,FT\n2026-01-02,1-0,3-2\n2026-01-03,0-0,1-4\n2026-01-04,2-2,4-3 OT",
        (
            "Group,Half-time home,Half-time away,Goals for,Goals"
            " against,Notes\n7,1,1,3,2,\n8,0,0,1,4,late\n9,2,2,4,3,OT"
        ),
        "Team 1,Score 1,Team 2,Score 2,Ending\n11,3,12,2,\n13,1,14,4,\n15,4,16,3,overtime",
        ",Away,,Home,\nPair,Team,Goals,Team,Goals,OT\n1,Bears,2,Owls,3,\n2,Otters,4,Foxes,1,\n3,Moose,3,Hawks,4,OT",
        'Team,Result\n"Owls,3-2\nFoxes,1-4 (0-2)\nMean Machines,4-3 OT',
        "Home,Away,\n3,2,\n1,4,\n4,3,OT.",
        "Dice hockey 12/3\n• 3–2\nAway 4 Home 1\nGame 3 - 4:3 sudden death",
        (
            "Pair,H,A,Notes\nExample,9,9,\n1,3,2,no OT needed\n2,1,4,\n3,4,3,won in"
            " O.T.\nMedian,3,3,\nGoals,8,9,"
        ),
        "Home,xG,Score,xG,Away\nA,1.0,3-2,3.0,B\nC,1.0,1-4,3.0,D\nE,1.0,4-3 OT,3.0,F",
        "Time,Result\n10:20,3:2\n10:25,1:4\n10:30,4:3 OT",
    ],
)
def test_kinds_of_text(text):
    assert scores(text) == GAMES


def test_games_across_the_page():
    assert scores("Pair,1,2,3,4\nAway,2,4,3,0\nHome,3,1,3,1") == ["3-2", "1-4", "3-3", "1-0"]


@given(
    st.lists(st.tuples(st.integers(0, 12), st.integers(0, 12)), min_size=1, max_size=25),
    st.permutations(["Pair", "Home goals", "Away goals", "Name", "Date", "Shots"]),
    st.sampled_from(",;\t|"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"]),
    st.sampled_from(["\n", "\r\n", "\r", "\n\n"]),
    st.sampled_from(["", "Class 7B"]),
    st.sampled_from(["{}", "{}.0", '"{}"', " {} "]),
)
def test_any_table_of_games_comes_back(games, headings, separator, encoding, ending, title, number):
    rows = [
        {
            "Pair": n,
            "Home goals": number.format(h),
            "Away goals": number.format(a),
            "Name": "Zoë",
            "Date": "3/2/2026",
            "Shots": 9,
        }
        for n, (h, a) in enumerate(games, 1)
    ]
    lines = [
        title,
        separator.join(headings),
        *(separator.join(str(row[h]) for h in headings) for row in rows),
    ]
    reading = read(ending.join(lines).encode(encoding))
    assert [(row.pair, row.value[:2]) for row in reading.rows] == list(enumerate(games, 1))
    assert "Zoë" not in repr(reading)


@given(st.binary(max_size=60) | st.text('0123456789-,;: \n"+OThomeawygls', max_size=60))
def test_anything_is_read_or_plainly_refused(content):
    try:
        assert read(content).rows
    except Refusal as refusal:
        assert str(refusal).endswith(".")


@pytest.mark.parametrize("name", ["three-games.xls", "three-games.ods"])
def test_other_workbooks(name):
    assert Counter(map(str, read_results(FILES / name).scores)) == Counter(GAMES)


def test_rows_are_numbered_as_a_spreadsheet_shows_them():
    book = workbook([["Pair", "Score"], [1, "3-2"], [2, date(2026, 2, 3)], [3, "5-3 OT"]], top=3)
    with pytest.raises(BadRows, match=r"(?s)Row 6: .*date.*Row 7: .*one goal"):
        read(book)
    assert scores(book, skip_bad=True) == ["3-2"]


def test_a_workbook_with_two_sheets_of_results_asks():
    first, second = [["Home", "Away"], [3, 2]], [["Home", "Away"], [1, 4]]
    assert scores(workbook([["Notes"]], second)) == ["1-4"]
    with pytest.raises(ChooseSheet, match="sheets 1, 2"):
        read(workbook(first, second))
    assert scores(workbook(first, second), sheet=2) == ["1-4"]


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("Paar;Heim;Gast\n1;3;2\n2;1;4", "heim,C"),
        ("Halbzeit,Endstand\n1-0,3-2\n0-0,1-4", "B"),
        ("Home goals,Away goals,Home score,Away score\n3,2,9,9\n1,4,9,9", "A,B"),
    ],
)
def test_unclear_columns_are_named_for_the_teacher_to_choose(text, columns):
    with pytest.raises(ChooseColumns, match="column B"):
        read(text)
    assert scores(text, columns=columns) == ["3-2", "1-4"]


@pytest.mark.parametrize(
    "text",
    [
        "Pair,Goals\n1,3\n2,4",
        "1,3\n2,4\n3,0\n4,2",
        "0 1\n1 4\n2 8\n3 7",
        "Pair,Half-time score\n1,1-0\n2,0-0",
        "Team,P,W,D,L,GF,GA,Pts\nOwls,2,1,1,0,4,2,4",
        "Score,Frequency\n3-2,2\n1-0,3",
        "Goals,Home,Away\n0,1,0\n1,2,2\n2,3,5",
        "Timestamp,Score,What happened in your game?\n1/2/2026 10:00,1 / 2,3-2",
        "Score\n2-1 HT\n3-2 pens",
        "Pair,Home,Away\n1,3,2\nGoals,Home,Away\n0,1,0",
        "Date,Pair\n2026-03-02,1",
        "",
    ],
)
def test_what_is_not_plainly_goals_is_never_read_as_goals(text):
    with pytest.raises(Refusal):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        "Goals,Frequency\n0,1\n1,4\n2,\n3+,5\nTotal,10",
        "Goals scored,0,1,2,3 or more\nNumber of teams,1,4,0,5",
        "0: 1\n1: 4\n2: 0\n3+: 5",
        "Teams,Goals\n1,0\n4,1\n5,more than 2",
    ],
)
def test_tallies(text):
    results = read(text).results(None)
    assert (results.goals(), results.open_ended, results.mean()) == ({0: 1, 1: 4, 2: 0, 3: 5}, True, None)


def test_all_bad_rows_are_reported_at_once_without_their_words():
    text = "Name,Score\nAda,3-2\nBo,-1-2\nCy,2.5-1\nDi,33-2\nEd,Ed won\nFi,ed@school.example"
    with pytest.raises(BadRows) as refusal:
        read(text, Hockey())
    assert [line.split(":")[0] for line in refusal.value.bad] == [f"Row {n}" for n in range(3, 8)]
    assert "Ed" not in str(refusal.value) and "@" not in str(refusal.value)
    assert scores(text, skip_bad=True) == ["3-2", "33-2"]


def test_shifted_cells_and_half_a_score_are_bad_rows():
    with pytest.raises(BadRows, match=r"(?s)Row 3: .*stray comma.*Row 4: .*missing"):
        read("Home,Away\n3,2\n2,5,1\n4,\n1,1")


def test_overtime_is_never_missed_in_notes_or_far_down_an_unnamed_column():
    with pytest.raises(BadRows, match="Row 3: How this game ended is unclear"):
        read("Score,Notes\n3-2,so close\n4-3,nearly overtime")
    assert scores("Home,Away,\n" + "1,0,\n" * 300 + "4,3,OT")[-1] == "4-3 OT"


def test_an_unlabelled_total_is_skipped_and_said_to_be():
    reading = read("Home,Away\n3,2\n1,4\n5,5\n9,11")
    assert (len(reading.rows), reading.skipped) == (3, ["Row 5: a row of totals."])


def test_a_pairs_latest_answer_counts_whatever_the_order():
    text = FORM + "1/12/2026 1:05:00 PM,a@b.example,7,6,1\n1/12/2026 11:05:00 AM,a@b.example,Pair 7,99,9\n"
    reading = read(text, Hockey())
    assert [str(row.value) for row in reading.rows] == ["6-1"]
    assert reading.skipped == ["Row 3: replaced by pair 7's later answer in row 2."] and "@" not in repr(
        reading
    )
    assert scores(text, keep_all=True) == ["6-1", "99-9"]


@pytest.mark.parametrize(
    ("headings", "count"),
    [
        ("Timestamp,Pair,Note", 1),
        ("Timestamp,Pair,Class", 2),
        ("Timestamp,Pair,Game", 2),
        ("Date,Pair,Note", 2),
    ],
)
def test_only_a_form_with_no_game_column_replaces_answers(headings, count):
    when = "2026-11-26" + " 10:20:00" * headings.startswith("Time")
    assert len(scores(f"{headings},Score\n{when},1,a,3-2\n{when},1,b,1-4")) == count


@pytest.mark.parametrize(
    ("headings", "first", "second", "count"),
    [
        ("Tutor group,Pair", "7A,1", "7A,2", 2),
        ("Which table are you on?,Pair", "1,1", "1,2", 2),
        ("Group,Who in your pair rolled first?", "7A,Me", "7A,Me", 2),
        ("Block,Pair", "A,1", "B,1", 2),
        ("Did you enjoy the game?,Pair", "Yes,1", "No,1", 1),
    ],
)
def test_which_answers_come_from_the_same_pair(headings, first, second, count):
    text = f"Timestamp,{headings},Score\n1/2/2026 10:00,{first},3-2\n1/2/2026 10:01,{second},1-4"
    assert len(scores(text)) == count


def test_a_name_in_a_heading_is_not_repeated():
    assert "Priya" not in str(read("Home goals (Priya),Away goals\n3,2").notes)


def test_a_form_saved_as_a_workbook():
    rows = [
        ["ID", "Completion time", "Pair", "Score"],
        *([n, datetime(2026, 3, n, 9), 4, f"{n}-0"] for n in (1, 2)),
    ]
    assert scores(workbook(rows)) == ["2-0"]


def far_apart():
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet()
        sheet.write(0, 0, 1)
        sheet.write(1_000_000, 16_000, 1)
    return file.getvalue()


def packed(name, content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: b"3-2\n" * 6_000_000, "over 20 MB"),
        (lambda: b"%PDF-1.7", "a PDF"),
        (lambda: b"\xff\xd8\xff\xe0", "a picture"),
        (lambda: packed("xl/big.xml", bytes(201 * 2**20)), "unpacks"),
        (far_apart, "far-off cells"),
        (lambda: packed("word/document.xml", "3-2"), "not a spreadsheet"),
        (lambda: workbook([[3, 2]])[:-40], "damaged"),
    ],
)
def test_files_that_are_refused(make, words):
    with pytest.raises(Refusal, match=words):
        read(make())


def test_a_missing_file(tmp_path):
    with pytest.raises(Refusal, match="could not be opened"):
        read_results(tmp_path / "none.csv")


@pytest.mark.parametrize(
    "name",
    [
        "clean.csv",
        "typed.txt",
        "semicolons-cp1252.csv",
        "google-form.csv",
        "microsoft-form.xlsx",
        "league-site.csv",
    ],
)
def test_one_class_saved_many_ways(shared, name):
    results = read_results(shared / "class-files" / name, Hockey())
    assert list(results.goals().values()) == [1, 4, 8, 7, 6, 2, 1, 1]
    assert [sum(g * n for g, n in results.goals(side).items()) for side in ("home", "away")] == [47, 41]


@pytest.mark.parametrize("season", real.SEASONS[1:], ids=lambda season: season.name)
def test_seasons_as_published(shared, season):
    path = shared / "real" / f"{season.name.lower().replace(' ', '-')}.csv"
    results = read_results(path)
    assert tuple(results.goals().values()) == season.teams
    assert list(results.regulation().values()) == list(season.games.values())
    with pytest.raises(BadRows):
        read_results(path, Football(home_advantage=True))
