"""The board and the paper follow the same rules, or the page says that it cannot."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from dicesports import Football, Hockey
from dicesports.cli import main
from dicesports.course.lessons import PERIODS
from dicesports.course.paper.parts import questions_in
from dicesports.lessons import Lesson
from dicesports.text.wording import readable
from tests.panels.hands import choose, heights, press, shown, type_in
from tests.printing.test_printing import pages

OWN_CHART = Hockey(chart={5: 5, 9: 4})


def printed(lesson, page, home):
    choose(panel := lesson.printouts(), "Page", page)
    said = press(panel, "Make the PDF")
    return said, [" ".join(pages(path.read_bytes())) for path in home.glob("saved/*")]


@pytest.mark.parametrize(
    ("number", "rules", "reason"),
    [
        (1, Football(), "written for hockey"),
        (6, Hockey(chart={7: 1}), "pulling more often"),
        (7, Football(home_advantage=True), "plain football"),
        (8, Hockey(), "averages 2 goals"),
    ],
)
def test_a_key_is_never_printed_for_other_rules_than_the_boards(home, number, rules, reason):
    said, pdfs = printed(Lesson(number, rules), "Key", home)
    assert f"cannot follow “{rules.title}”" in said and reason in said and pdfs == []


def test_the_games_own_pages_still_follow(home):
    _, (page,) = printed(Lesson(1, Football(tactics=True)), "Football rules", home)
    assert "secretly picks a call" in page


def test_lesson_3_asks_one_vote_on_the_board_and_the_sheet(home):
    lesson, vote = Lesson(3, OWN_CHART), "Which brings more goals: Shot (5) or Shot (9)?"
    assert vote in shown(lesson.vote("before"))
    assert "5 (Shot), and then score" in shown(lesson.quiz(lesson.questions))
    _, (key,) = printed(lesson, "Key", home)
    assert (
        f"{vote} Choose one. Answer: Shot (9): their probabilities are 1/27 and 1/18" in key
    )  # 4/36 × 2/6, and 4/36 × 3/6


def test_votes_on_one_question_never_show_under_another():
    type_in(Lesson(3).vote("before"), "20 6 4")
    type_in(own := Lesson(3, OWN_CHART).vote("before"), "1 2 3")
    assert heights(own) == [1, 2, 3] and heights(Lesson(3, Hockey(rushes=5)).vote("before")) == [20, 6, 4]


@settings(max_examples=25)
@given(
    st.builds(
        Hockey,
        st.integers(1, 9),
        penalties=st.booleans(),
        chart=st.dictionaries(st.integers(2, 12), st.integers(1, 6)),
    ),
    st.builds(Football, st.booleans(), st.booleans(), st.integers(1, 2)),
)
def test_every_sheet_has_the_boards_vote_and_questions(hockey, football):
    for lesson in PERIODS.values():
        rules = hockey if lesson.rules.game == "hockey" else football
        if lesson.cannot_print(rules):
            with pytest.raises(ValueError, match="cannot follow"):
                lesson.paper(rules, 30)
            continue
        tasks = questions_in((sheet := lesson.paper(rules, 30).sheet).front, sheet.back)
        ballot, (vote,) = (
            lesson.ballot(rules, "before"),
            [task for task in tasks if "Choose one" in task.text],
        )
        assert vote.text.startswith(ballot.title) and tuple(vote.room[0].items) == ballot.fields
        key = str([task.key for task in tasks])
        assert all(readable(question.answer) in key for question in lesson.questions(rules))


def test_the_command_says_which_pages_keep_their_own_rules_and_so_do_they(tmp_path, capsys):
    assert main(["print", "--out", str(tmp_path), "--rushes", "5", "--tactics"]) == 0
    assert re.findall(r"Lesson (\d)'s pages cannot follow", capsys.readouterr().err) == ["7", "8"]
    marked = {path.name[:2] for path in tmp_path.iterdir() if "cannot follow" in pages(path.read_bytes())[0]}
    assert marked == {"07", "08"}


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: Lesson(1).roll("leagues"), "football rules"),
        (lambda: Lesson(5).roll("due"), "hockey rules"),
    ],
)
def test_a_panel_of_the_other_sport_says_so_whatever_is_pressed(make, words):
    panel = make()
    assert words in shown(panel) and words in press(panel, panel.box.children[0].children[0].description)


def test_the_tree_follows_the_rules_chosen():
    lesson = Lesson(1)
    tree = lesson.tree()
    choose(bar := lesson.choose_class(), "Rules", "Hockey with penalties")
    assert "Penalty" in bar.note.scenes[tree.id] and "Penalty" not in tree.markup
    assert "belongs to hockey" in repr(Lesson(5).tree())


def test_lesson_7s_league_says_which_rules_it_leaves_out():
    lesson = Lesson(7, Football(extra_time=True))
    type_in(lesson.collect(), "1")
    press(compare := lesson.compare(), "2 Add the theory")
    assert "cannot use own dice or extra time" in shown(compare)


def test_the_workbook_follows_the_rules_chosen_and_print_remembers_its_paper(home):
    lesson = Lesson(1)
    choose(lesson.choose_class(), "Rules", "Short game")
    choose(lesson.printouts(), "Paper", "US Letter")
    _, (workbook,) = printed(Lesson(1), "Primary workbook", home)
    assert "Each team has 15 rushes" in workbook and "Each team has 24 rushes" not in workbook
    assert PdfReader(next(home.glob("saved/*"))).pages[0].mediabox.width == 8.5 * 72
