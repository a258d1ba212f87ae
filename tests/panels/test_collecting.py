import io

import pytest
from PIL import Image

from dicesports import Hockey, read_results
from dicesports.lessons import Lesson
from dicesports.rules.football import Football
from dicesports.storage.store import Store
from tests.panels.hands import choose, fill, heights, page_of, press, shown, tiles_on, type_in
from tests.reading.test_reading import workbook

CLASS = [
    "3 2",
    "1 4",
    "4-3 OT",
    "5 2",
    "2 3",
    "0 3",
    "6 1",
    "2 3 so",
    "4 2",
    "3 5",
    "1 2",
    "4 1",
    "4 5 ot",
    "7 3",
    "2 4",
]
TALLY = [1, 4, 8, 7, 6, 2, 1, 1, 0]


def test_fifteen_scores_with_skips_and_a_correction():
    panel = Lesson(1).collect()
    type_in(panel, *CLASS[:3], "", "9 9", *CLASS[5:10], "", *CLASS[11:])
    assert "13 of 15 in" in shown(panel) and page_of(panel).next_empty == "4"
    type_in(panel, "#11 1 2", CLASS[3])
    assert type_in(panel, "#5 2 3") == "Saved 2-3 for pair 5. It was 9-9."
    assert "Pair 5: 2-3 was 9-9" in shown(panel) and "Pair 3: 4-3 OT tally 3 and 3" in shown(panel)
    assert heights(panel) == heights(Lesson(1).collect()) == TALLY and page_of(panel).next_empty is None
    press(panel, "Next round")
    type_in(panel, "0 0")
    assert heights(panel)[0] == 3 and "round 2 1 of 15 in" in shown(panel)


@pytest.mark.parametrize("line", ["3", "three two", "33 2", "-1 2", "2.5 1", "5-3 OT", "3 2 1"])
def test_a_mistyped_score_changes_nothing(line):
    panel = Lesson(1).collect()
    assert type_in(panel, line) == page_of(panel).why != ""
    assert not any(heights(panel)) and not tiles_on(panel)


def test_removing_and_undoing():
    panel = Lesson(1).collect()
    type_in(panel, "3 2", "1 1")
    page_of(panel).remove(1)
    assert heights(panel)[:4] == [0, 2, 0, 0]
    assert press(panel, "Undo") == "Undid removing 3-2 from pair 1."
    assert heights(panel)[:4] == [0, 2, 1, 1]


def test_the_sample_is_marked_and_never_mixed_in():
    lesson = Lesson(1)
    panel, compare = lesson.collect(), lesson.compare()
    press(panel, "Sample class")
    assert sum(heights(panel)) == 30 and "SAMPLE" in shown(panel) and "SAMPLE" in shown(compare)
    assert "sample class" in press(panel, "Undo") and not Store().ledgers(Store().current().id)
    press(panel, "Our class", "Sample class")
    type_in(panel, "3 2")
    assert sum(heights(panel)) == sum(heights(compare)) == 2 and "SAMPLE" not in shown(panel)


@pytest.mark.parametrize(
    ("number", "good", "bad", "bars"),
    [
        (2, "1 7 0", "20 20 0", [2, 14, 0]),
        (3, "2 1 0 1", "2 1 0", [4, 2, 0, 2]),
        (4, "12", "4", [0, 0, 0, 0, 0, 0, 2]),
        (5, "5 2 3", "5 2 2", [10, 4, 6]),
        (6, "1 2", "6 0", [2, 4]),
        (7, "2nd", "7", [0, 2, 0, 0, 0, 0]),
        (8, "1 0", "25 0", [2, 2, 0, 0, 0, 0, 0, 0]),
    ],
)
def test_every_lesson_collects_its_own_counts(number, good, bad, bars):
    panel = Lesson(number).collect()
    type_in(panel, good, bad)
    assert page_of(panel).why
    assert "Saved" in type_in(panel, panel.reports.report.example())
    press(panel, "Undo")
    type_in(panel, "#2 " + good)
    assert heights(Lesson(number).collect()) == bars and not any(heights(Lesson(1).collect()))


def test_the_comparison_is_revealed_in_steps():
    lesson = Lesson(1)
    collect, panel = lesson.collect(), lesson.compare()
    assert "stays hidden" in press(panel, "2 Add the theory")
    type_in(collect, *CLASS)
    press(panel, "1 Our bars", "Table")
    assert "3 7 7/30 23%" in shown(panel) and "7.2" not in shown(panel)
    press(panel, "2 Add the theory")
    assert "3 7 7/30 23% 7.2 about 24%" in shown(panel)
    press(panel, "Chart", "3 Spot ours")
    charts = panel.view.chart.counts
    assert [sum(chart) for chart in charts] == [30] * 12 and "Ours is" not in shown(panel)
    press(panel, "Show ours")
    assert list(charts[panel.view.chart.ours]) == TALLY
    press(panel, "Pool all twelve")
    assert heights(panel) == [sum(bar) for bar in zip(*charts, strict=True)]
    press(panel, "4 Is ours unusual?")
    assert "typical" in shown(panel) and panel.view.chart.ranges[3] == (4, 11)
    choose(panel, "Show", "How games ended")
    assert heights(panel) == [12, 2, 1]
    choose(panel, "Show", "Home, level, away")
    assert heights(panel) == [6, 3, 6]


def test_charts_are_saved(home):
    lesson = Lesson(1)
    type_in(lesson.collect(), "3 2")
    press(lesson.compare(), "Save PNG", "Save PDF")
    pdf, png = (path.read_bytes() for path in sorted((home / "saved").iterdir()))
    assert pdf.startswith(b"%PDF") and Image.open(io.BytesIO(png)).size == (1600, 880)


def test_classes_and_rules_keep_their_results_apart():
    lesson = Lesson(1)
    top, panel, warning = lesson.choose_class(), lesson.collect(), lesson.what_to_expect()
    type_in(panel, "3 2")
    choose(top, "Rules", "Short game")
    assert not any(heights(panel)) and "cannot score 16 from 15" in type_in(panel, "16 0")
    assert "short game" in Lesson(1).collect().reports.report.rules.title
    choose(top, "Rules", "Standard hockey (has results)")
    assert sum(heights(panel)) == 2
    type_in(top, "<b>7B</b>")
    choose(top, "Pairs", "12")
    assert "0 of 12 in" in shown(panel) and top.classes.label == "<b>7B</b>"
    assert "With 12 games" in press(warning, "For the teacher: what may our bar chart look like?")
    assert press(warning, "Hide") == ""


def test_votes_before_and_after():
    lesson = Lesson(2)
    before, after = lesson.vote("before"), lesson.vote("after")
    assert "4 numbers" in type_in(before, "1 2")
    type_in(before, "1 9 0 20", "7 7 7 7")
    press(before, "Undo")
    type_in(after, "0 29 0 1")
    assert heights(Lesson(2).vote("after")) == [1, 9, 0, 20, 0, 29, 0, 1]


def test_the_picker_never_saves_a_name(home):
    lesson = Lesson(1)
    panel, collect = lesson.pick_pairs(), lesson.collect()
    fill(panel, "Paste names, or type a head count", "Zed\nZed\n<i>Yan\nXi\nWu\nVee")
    assert "6 pupils found" in shown(panel) and "Vee" in shown(panel)
    choose(panel, "Away today", "Wu")
    assert "5 pupils in 2 pairs" in press(panel, "Pick pairs") and "0 of 2 in" in shown(collect)
    assert all(shown(panel).count(name) == 1 for name in ("Zed (1)", "Zed (2)", "<i>Yan", "Away: Wu"))
    assert "Zed" not in str(panel._repr_mimebundle_())
    assert not any(b"Zed" in path.read_bytes() for path in home.iterdir())
    assert "Only pair" in choose(panel, "Away today", "Xi") and shown(panel).count(" v ") == 2
    press(panel, "Clear the names")
    assert "Zed" not in shown(panel) and "Wu" not in shown(panel)


def test_pasting_with_unclear_columns_and_bad_rows():
    lesson = Lesson(1)
    panel, chart = lesson.bring_in(), lesson.collect()
    fill(panel, "Paste scores here", "Paar;Heim;Gast\n1;3;2\n2;99;1")
    assert "Choose the columns" in press(panel, "Read the pasted scores")
    assert "nothing was added" in press(panel, "B", "C", "Use these columns") and "Row 3" in shown(panel)
    assert not any(heights(chart))
    press(panel, "Skip the bad rows")
    assert "would have 1 game" in shown(panel) and "Home goals from column B" in shown(panel)
    assert not any(heights(chart)) and "Saved 1 row" in press(panel, "Save") and sum(heights(chart)) == 2
    press(panel, "Undo")
    type_in(panel, "1 4 8 7 6 4+")
    assert heights(chart) == [1, 4, 8, 7, 6, 4]


def test_uploading():

    panel = Lesson(5).bring_in()

    def upload(content, **message):
        panel.reader.upload._handle_custom_msg(message, [memoryview(content)])
        return panel.note.text

    form = b"Timestamp,Pair,Score\n1/2/2026 10:00,1,1-0\n1/2/2026 10:01,1,2-0"
    upload(form)
    assert "would have 1 game" in shown(panel)
    press(panel, "Keep every answer", "Put them in later rounds")
    assert "has 2 games" in press(panel, "Save, and start round 2")
    assert "Choose a sheet" in upload(workbook([["0-0"]], [["1-1"], ["1-2"]]))
    choose(panel, "Sheet", "2")
    press(panel, "Use this sheet")
    assert "This file names no round" in shown(panel)
    choose(panel, "Round", "Round 2")
    assert "1 result would be taken out: pair 1's 2-0." in shown(panel) and "would have 3 games" in shown(
        panel
    )
    choose(panel, "Round", "Round 3 (new)")
    assert "has 4 games" in press(panel, "Save, and start round 3")
    assert "over 20 MB" in upload(b"", too_big=True) and "a PDF" in upload(b"%PDF")


def test_looking_after_classes(home):
    lesson = Lesson(1)
    top, collect, classes, pool = (
        lesson.choose_class(),
        lesson.collect(),
        lesson.classes(),
        lesson.pool_classes(),
    )
    type_in(collect, "3 2")
    type_in(classes, "7A", box="Rename")
    type_in(classes, "7B", box="New")
    type_in(collect, "3 3", "0 1")
    assert "Choose some" in press(pool, "Pool them")
    for name in ("7A", "7B"):
        fill(pool, f"{name}. Lesson 1 scores, Dice hockey: standard rules", True)
    press(pool, "Pool them")
    assert heights(pool)[:4] == [1, 1, 1, 3]
    press(pool, "Export CSV", "Export xlsx")
    assert [read_results(path).games for path in sorted((home / "saved").iterdir())] == [1, 1, 2, 2]
    choose(top, "Rules", "Short game")
    type_in(collect, "1 1")
    fill(pool, "7B. Lesson 1 scores, Dice hockey: short game", True)
    assert "different rules" in press(pool, "Pool them")
    press(pool, "Side by side")
    assert heights(pool)[1::9] == [0, 0.25, 1] and not pool.view.chart.expected
    press(classes, "Delete it", "Yes")
    assert len(pool.found) == 1 and tiles_on(collect) == {"Pair 1": "3-2"}
    choose(classes, "Deleted", "7B")
    press(classes, "Bring it back")
    assert len(pool.found) == 3


def test_a_damaged_file_is_reported_on_the_panel_and_games_go_on(home):
    (home / "classes.sqlite").write_text("not a database" * 99)
    lesson = Lesson(1)
    assert "is damaged" in shown(lesson.choose_class()) and "is damaged" in shown(lesson.collect())
    press(play := lesson.play(), "Finish the game")
    assert "Final score" in shown(play)


def test_an_unexpected_fault_is_a_friendly_line_and_a_log_without_names(home):
    panel = Lesson(1).collect()
    name = "Z" + "ed"
    panel.act(lambda: {}[name])
    log = (home / "problems.log").read_text()
    (home / "problems.log").unlink()
    assert panel.note.text.startswith("Sorry") and "KeyError" in log and name not in log


def test_rules_edited_in_the_notebook_win_over_those_remembered():
    choose(Lesson(1).choose_class(), "Rules", "Short game")
    assert Lesson(1, Hockey(rushes=2)).collect().reports.report.rules == Hockey(rushes=2)
    with pytest.raises(ValueError, match="hockey rules"):
        Lesson(3, Football())


def test_a_page_that_was_loading_when_a_score_arrived_is_sent_it_again(monkeypatch):
    panel, sent = Lesson(1).collect(), []
    monkeypatch.setattr(panel.tiles, "_send", lambda message, buffers=None: sent.append(message["state"]))
    panel.note._handle_custom_msg({"shown": True}, [])
    assert not sent
    type_in(Lesson(1).collect(), "3 2")
    panel.session.sync()
    sent.clear()
    panel.note._handle_custom_msg({"shown": True}, [])
    assert sent[0]["table"]["status"] == "1 of 15 in"


def test_a_registers_dates_of_birth_leave_the_board():
    panel = Lesson(1).pick_pairs()
    fill(panel, "Paste names, or type a head count", "Name\tBorn\nBen Ash\t12/03/2015\nDee Cole\t03/05/2015")
    assert panel.names.value == "Ben Ash\nDee Cole" and "2015" not in shown(panel)


LESSON_9 = "Number,Round,Breakaways,Goals from breakaways,All goals\n1,1,3,1,5\n2,1,2,2,4"


@pytest.mark.parametrize(
    ("number", "things", "text", "doubt"),
    [
        (1, "scores", LESSON_9, "lesson 9's counts"),
        (2, "counts", LESSON_9, "lesson 9's counts"),
        (2, "counts", "Pair,Home goals,Away goals\n1,3,2", "a file of scores"),
        (9, "counts", LESSON_9, ""),
        (1, "scores", "Pair,Home goals,Away goals\n15,3,2", ""),
        (1, "scores", "Pair,Home goals,Away goals\n1,3,2\n111,2,0", "15 pairs, but the file has pair 111."),
        (2, "counts", "#16 1 7 0\n#20 0 5 2", "the file has pairs 16 and 20."),
    ],
)
def test_a_file_that_may_be_the_wrong_one_brings_a_warning(number, things, text, doubt):
    panel = Lesson(number).bring_in(counts=things == "counts")
    fill(panel, f"Paste {things} here", text)
    press(panel, f"Read the pasted {things}")
    assert doubt in shown(panel)
    assert ("looks like" in shown(panel) or "but the file has" in shown(panel)) == bool(doubt)
