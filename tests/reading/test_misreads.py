"""Kinds of file that are easy to misread. Each expected result was worked out by reading the file."""

import io
from pathlib import Path

import pytest
import xlsxwriter

from dicesports import Hockey, Results, read_results
from dicesports.reading import BadRows, ChooseColumns, read

CASES = Path(__file__).parent / "cases"


def scores(content, rules=None, **options):
    return [str(row.value) for row in read(content, rules, **options).rows]


@pytest.mark.parametrize(
    ("name", "rules", "tally", "skipped"),
    [
        ("quiz-mark.csv", Hockey(), [1, 1, 1, 1, 1, 1], 0),
        ("form-download.csv.zip", Hockey(), [1, 4, 8, 7, 6, 2, 1, 1], 1),
        ("final-ot.csv", Hockey(), [1, 3, 2, 1, 1], 0),
        ("numbered-ot.csv", Hockey(), [2, 1, 4, 2, 1], 0),
        ("unplayed-zero.csv", Hockey(), [0, 1, 1, 1, 1], 2),
        ("unplayed-na.csv", None, [1, 1, 1, 1], 1),
        ("subheading.txt", None, [2, 2, 2, 1, 1], None),
        ("kickoff-time.txt", None, [2, 2, 2, 1, 1], 0),
        ("bracket-comma.txt", None, [1, 1, 3, 3, 1, 1], 0),
        ("penalties.csv", None, [1, 3, 1, 1], 0),
    ],
)
def test_the_tally_before_any_tie_break(name, rules, tally, skipped):
    results = read_results(CASES / name, rules)
    assert [results.goals().get(goals, 0) for goals in range(len(tally))] == tally
    assert results.teams == sum(tally)
    assert skipped in (None, len(results.skipped))


def test_a_venue_does_not_turn_the_score_round():
    assert [row.value.home > row.value.away for row in read((CASES / "at-venue.txt").read_bytes()).rows] == [
        True
    ] * 3


def test_a_game_whose_normal_time_is_unknown_is_skipped_aloud():
    (skipped,) = read_results(CASES / "extra-time.txt").skipped
    assert skipped.startswith("Row 2: The score in normal time is unknown")


def test_a_league_table_is_refused():
    with pytest.raises(ValueError, match="league table"):
        read_results(CASES / "standings.csv", Hockey())


@pytest.mark.parametrize(
    "headings",
    [
        "Goals from breakaways,All goals",
        "Home goals,All goals",
        "Goals,Penalty goals",
        "Power play goals,Goals altogether",
        "Power Play Goals,Goals Overall",
        "Extra Goals By Team,All Goals",
    ],
)
def test_a_part_and_a_whole_bring_a_question(headings):
    content = f"Pair,{headings}\n1,1,4\n2,0,5"
    with pytest.raises(ChooseColumns, match="the same goals") as question:
        read(content)
    assert [column.letter for column in question.value.likely] == ["B", "C"]
    assert scores(content, columns="B,C") == ["1-4", "0-5"]


def test_the_question_leaves_out_a_heading_that_might_hold_a_name():
    with pytest.raises(ChooseColumns, match=r"column B and column C \(All goals\)"):
        read("Pair,Priya Penalty Goals,All goals\n1,1,4\n2,0,5")


@pytest.mark.parametrize(
    "headings",
    ["Owls total goals,Bears total goals", "Home total goals,Away goals", "All Stars goals,Owls goals"],
)
def test_each_sides_total_needs_no_question(headings):
    assert scores(f"Pair,{headings}\n1,1,4\n2,0,5") == ["1-4", "0-5"]


@pytest.mark.parametrize("pair", ["one", "about 1", "Priya"])
def test_a_pair_that_is_not_a_number_is_pointed_out_but_not_quoted(pair):
    reading = read(f"Pair,Home goals,Away goals\n1,3,0\n{pair},2,2\n2,5,1\n,0,0")
    assert [row.pair for row in reading.rows] == [1, None, 2, None]
    assert reading.notes[-1] == "No pair's number could be read in row 3."
    assert "Priya" not in " ".join(reading.notes)


def test_an_error_cell_is_a_bad_row():
    with pytest.raises(BadRows, match="Row 3: A formula"):
        read_results(CASES / "error-cell.xlsx", Hockey())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Home,Away,Periods played\n3,2,3\n4,3,4", ["3-2", "4-3 OT"]),
        ("Home,Away,Status\n3,2,Final\n4,3,Final/OT\n2,1,F/SO\n0,0,Scheduled", ["3-2", "4-3 OT", "2-1 SO"]),
        ("Pair,Home,Away\n1,1,0\n2,2,1\n3,0,1\n4,3,2", ["1-0", "2-1", "0-1", "3-2"]),
        ("Monday 2 March\nOwls 3 Bears 2\nFriday Club 2 Cats 1\nPairs 1-6\nOverall 5-3", ["3-2", "2-1"]),
        ("Pair,Score,Status\n1,2-1,Done\n2,0-0,Confirmed", ["2-1", "0-0"]),
        (
            "Home,Away,Score,Referee,State,Stage\nA,B,2-1,SO,Ohio,Semi-final\nC,D,0-0,JB,Utah,Final",
            ["2-1", "0-0"],
        ),
        ("Pair,Score,Notes\n1,2-1,Final minute winner\n2,0-0,dull\n3,0-0,postponed", ["2-1", "0-0"]),
        ("Pair,Score,Played?\n1,2-1,Yes\n2,0-0,No", ["2-1"]),
        (
            "15:00 Owls 3 Bears 2\nOwls 1-0 Bears 7:00 PM ET\nOT: Owls 4-3 Bears\n3-4 OTL",
            ["3-2", "1-0", "4-3 OT", "3-4 OT"],
        ),
        ("Timestamp,Score,Your luck\n1/2/2026 10:00,3-2,Average\n1/2/2026 10:01,1-0,Good", ["3-2", "1-0"]),
        ("1,0\n0,1\n2,1\n3,2", ["1-0", "0-1", "2-1", "3-2"]),
        ("Timestamp,Pair,Home,Away\n2/3/2026 1:02 p. m.,1,4,1\n2/3/2026 12:55 p. m.,1,3,2", ["4-1"]),
    ],
)
def test_what_a_row_says_is_heeded(text, expected):
    assert scores(text, Hockey()) == expected


@pytest.mark.parametrize(
    ("text", "refusal", "cause"),
    [
        ("Home,Away,Periods played\n3,2,3\n4,3,5", BadRows, "How this game ended"),
        ("Home,Away,Status\n3,2,Final\n1,0,2nd period", BadRows, "How this game ended"),
        ("Pair,Score,OT\n1,2-2,1-0\n2,1-0,", BadRows, "How this game ended"),
        ("Home,Score,Away\nA,2-1,B\nC,15:00,D\nE,1-0,F", BadRows, "Row 3"),
        *(
            (f"Reds 2-1 Blues\n{line}\nCats 0-2 Dogs", BadRows, "Row 2")
            for line in (
                "Owls v Bears 19:45",
                "Team 1 v Team 2",
                "Schalke 04 v Mainz 05",
                "4-3*",
                "1-1 (4-3)",
                "3-2 (1-0, 1-1, 0-1, 1-0)",
                "Owls 1-1 Bears (Bears won 4-3 on pens)",
            )
        ),
        ("Dice hockey 7-2\n3-2\n1-4\n0-2", BadRows, "may be a title"),
        ("Winner goals,Loser goals\n3,2\n4,1", ChooseColumns, "winners and losers"),
        (
            "Team,Opponent,Goals for,Goals against\nOwls,Bears,3,2\nBears,Owls,2,3",
            ChooseColumns,
            "count twice",
        ),
    ],
)
def test_what_might_change_a_score_is_asked_about(text, refusal, cause):
    with pytest.raises(refusal, match=cause):
        read(text, Hockey())


def test_a_hidden_sheet_is_not_offered_and_an_uncalculated_formula_is_not_a_nil():
    with xlsxwriter.Workbook(file := io.BytesIO()) as book:
        shown, hidden = book.add_worksheet(), book.add_worksheet()
        for sheet, rows in ((shown, [(3, 2), (1, 4), ("=1+1", "=2+1")]), (hidden, [(5, 0)])):
            for number, row in enumerate([("Home", "Away"), *rows]):
                sheet.write_row(number, 0, row)
        hidden.hide()
    with pytest.raises(BadRows, match="Row 4: A formula"):
        read(file.getvalue())
    assert scores(file.getvalue(), skip_bad=True) == ["3-2", "1-4"]


@pytest.mark.parametrize(
    "call",
    [
        lambda: Results.from_tally([1, 2]),
        lambda: Results.from_scores(None),
        lambda: Hockey().play(seed=[1]),
        lambda: read_results(None),
        lambda: read("3-2", columns=1),
        lambda: Results() + 3,
        lambda: Results.from_scores(["2-2 (04-4 pens)"]),
    ],
)
def test_a_wrong_argument_is_a_value_error(call):
    with pytest.raises(ValueError, match=r"\w+ \w+"):
        call()


def test_penalties_in_any_usual_form():
    assert len(set(scores("1-1 (4-3 pens)\n1-1 (pens 4-3)\n1-1 (4:3 pens)\n1 (4) - 1 (3)\n(4) 1-1 (3)"))) == 1


def test_a_workbook_is_refused_for_what_is_on_it_and_not_for_an_empty_first_sheet():
    with xlsxwriter.Workbook(file := io.BytesIO()) as book:
        book.add_worksheet()
        sheet = book.add_worksheet()
        for number, row in enumerate([("Team", "W", "L", "GF", "GA"), ("A", 3, 1, 9, 2), ("B", 1, 3, 2, 9)]):
            sheet.write_row(number, 0, row)
    with pytest.raises(ValueError, match="league table"):
        read(file.getvalue())


@pytest.mark.parametrize("separator", "\t;|")
@pytest.mark.parametrize("title", ["", "Class 7B, lesson 1, 2026\n"])
def test_commas_in_names_and_decimals_do_not_part_the_columns(separator, title):
    rows = [("Name", "Home goals", "Away goals"), ("Ash, Ben", "3,0", "2,0"), ("Cy, Dee", "1,0", "4,0")]
    text = title + "\n".join(separator.join(row) for row in rows)
    assert scores(text) == ["3-2", "1-4"]


@pytest.mark.parametrize(
    ("name", "regulation"),
    [("ot-number-after.txt", [(2, 2), (4, 1), (4, 4)]), ("day-heading.txt", [(2, 0), (1, 1), (0, 3)])],
)
def test_each_game_before_any_tie_break(name, regulation):
    assert [row.value[:2] for row in read((CASES / name).read_bytes()).rows] == regulation


@pytest.mark.parametrize("mark", ["OT1", "(OT2)", "[OT3]", "2OT"])
@pytest.mark.parametrize(
    "text",
    [
        "Owls 3-2 Bears\nCats 4-3 Dogs {}",
        "Owls 3 Bears 2\nCats 4 Dogs 3 {}",
        "Home,Away,Ending\n3,2,\n4,3,{}",
        "Home,Score,Away\nOwls,3-2,Bears\nCats,4-3,Dogs {}",
    ],
)
def test_a_numbered_overtime_wherever_it_stands(text, mark):
    assert scores(text.format(mark)) == ["3-2", "4-3 OT"]


@pytest.mark.parametrize(
    "day",
    ["Sat 3 Oct", "Saturday, 3rd October 2026", "3 October", "Oct 3, 2026", "03/10/2026", "== Sat 3/10 =="],
)
def test_a_day_between_games_is_a_heading(day):
    reading = read(f"Owls 3-2 Bears\n{day}\nCats 1-4 Dogs")
    assert (len(reading.rows), reading.skipped) == (2, ["Row 2: a heading."])


@pytest.mark.parametrize("date", ["02-Mar", "2 Mar", "02/03/2026"])
def test_a_date_among_bare_scores_may_have_been_one(date):
    with pytest.raises(BadRows, match="Row 2: A spreadsheet has turned"):
        read(f"3-2\n{date}\n1-4")


@pytest.mark.parametrize("line", ["{};{}", "{}\t{}", "{} {}", '"{}";"{}"', "Ash, Ben;{};{};a|1"])
def test_decimal_commas_with_no_headings(line):
    assert scores("\n".join([line.format("2,0", "3,0"), line.format("5,0", "1,0")])) == ["2-3", "5-1"]


def test_errors_in_an_xls_are_bad_rows():
    with pytest.raises(BadRows, match=r"(?s)Row 3: A formula.*Row 4: A formula"):
        read_results(CASES.parent / "files" / "errors.xls")
