"""What is shown belongs to the class and the rules on show."""

import pytest

from dicesports import Hockey
from dicesports.lessons import Lesson
from dicesports.questions.working import total_chance
from dicesports.storage.store import Store
from tests.course.test_following_the_rules import printed
from tests.panels.hands import choose, fill, heights, notebook_paths, press, run_notebook, shown, type_in


def test_the_next_class_sees_nothing_of_the_last_ones():
    lesson, sent = Lesson(4), []
    top, die, names, play = lesson.choose_class(), lesson.mystery_die(), lesson.pick_pairs(), lesson.play()
    panels = die, names, play, lesson.quiz([total_chance(7)])
    fresh = [shown(panel) for panel in panels]
    top.note.send = sent.append
    press(die, "Roll 30", "Reveal the secret")
    fill(names, "Paste names, or type a head count", "Zed\nYan")
    fill(play, "Home", "Zed")
    for panel, button in zip(
        panels[1:],
        ("Pick pairs", "Finish the game", "Show the working"),
        strict=True,
    ):
        press(panel, button)
    type_in(top, "7B")
    assert (
        [shown(panel) for panel in panels] == fresh and names.names.value == "" and sent == [{"cover": True}]
    )


def test_a_pooled_verdict_follows_the_classes_that_are_left():
    lesson = Lesson(1)
    classes, collect, pool = lesson.classes(), lesson.collect(), lesson.pool_classes()
    type_in(collect, "3 2")
    type_in(classes, "7B", box="New")
    type_in(collect, *["9 9"] * 6)
    for name in ("My class", "7B"):
        fill(pool, f"{name}. Lesson 1 scores, Dice hockey: standard rules", True)
    press(pool, "Pool them")
    assert "unusual" in shown(pool)
    press(classes, "Delete it", "Yes")
    assert "unusual" not in shown(pool) and "Too few games" in shown(pool)


def test_lesson_8_keeps_its_chart_through_football_and_loads_a_saved_one():
    lesson = Lesson(8)
    maker = lesson.make_chart(target=2)
    choose(maker, "7", "Goal on 4 to 6")
    type_in(maker, "Sevens")
    choose(lesson.choose_rules(), "Game", "Dice football")
    later = Lesson(8)
    choose(later.choose_rules(), "Game", "Dice hockey")
    assert (maker := later.make_chart()).choice.rules == Hockey(chart={7: 4})
    press(maker, "Clear it")
    choose(maker, "Saved rules", "Sevens")
    assert press(maker, "Load") == "Loaded Sevens." and maker.choice.rules == Hockey(chart={7: 4})
    type_in(maker, "Lucky", box="Rename")
    choose(maker, "Saved rules", "Lucky")
    press(maker, "Delete", "Yes")
    assert Store().own_rules() == {}


def test_lesson_8s_game_joins_lesson_8s_results_if_it_meets_the_target():
    lesson = Lesson(8)
    maker, play, pool = lesson.make_chart(), lesson.play(), lesson.collect()
    assert "same odds" in press(play, "Finish the game", "Add to our results")
    choose(maker, "7", "Goal on 4 to 6")
    press(play, "Finish the game", "Add to our results")
    assert sum(heights(pool)) == 2 and [page.topic for page in Store().ledgers(1)] == ["design-your-own"]


@pytest.mark.parametrize(
    ("number", "report", "figures"),
    [
        (2, "1 7 0", ["2 + 14 + 0 = 16", "our 72 rolls", "14/72 = 7/36"]),
        (3, "2 1 0 1", ["4 + 2 + 0 + 2 = 8", "4/72 = 1/18"]),
        (4, "8", ["our 2 tests", "The bar for 8, with 2"]),
        (5, "5 2 3", ["10 + 4 + 6 = 20", "10/20 = 1/2"]),
        (6, "1 2", ["We played 10 endings", "4/10 = 2/5"]),
        (7, "1", ["our 2 leagues", "The bar for 1st, with 2"]),
        (8, "2 0", ["2/4 = 1/2"]),
    ],
)
def test_every_lessons_starter_comes_from_its_own_results(home, number, report, figures):
    type_in(Lesson(1).collect(), "3 2")
    lesson = Lesson(number)
    assert "has none" in printed(lesson, "The starter's key", home)[0]
    type_in(lesson.collect(), report, report)
    _, (key,) = printed(lesson, "The starter's key", home)
    assert [figure for figure in figures if figure not in key] == []


def test_lesson_4_counts_tests_and_follows_the_size_of_the_class():
    panels = {panel.title: panel for panel in run_notebook(notebook_paths()[5])}
    choose(panels["Class and rules"], "Pairs", "2")
    assert "one of 2 fair dice accused? About 8%" in shown(panels["A covered answer"])
    type_in(pool := panels["Results in"], "7", "12")
    press(pool, "Next round")
    type_in(pool, "7", "8")
    press(compare := panels["Our results and the theory"], "2 Add the theory")
    assert "in 1 of our 4 tests" in shown(compare)
