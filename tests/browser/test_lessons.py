"""A walk through each of the other lessons."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from dicesports.course.lessons import LESSONS, PERIODS
from tests.browser.kit import (
    assert_accessible,
    assert_panels_fit,
    bring_up,
    button_in,
    chart,
    choose,
    expect_bars,
    open_in_lab,
    open_on_board,
    open_the_drawer,
    panel,
    press,
    reach,
    type_lines,
)
from tests.browser.screens import assert_every_screen_is_sound, every_screen, trouble_at_every_size

# What two pairs report, the bars that makes, and presses on the lesson's own panel with what they show.
WALKS = {
    0: ("2 6 8", "Shot on goal: 4; Breakaway: 12", ["Show our results"], "Penalty kick: 16 of 24 went in"),
    1: ("3 2", "2: 2; 3: 2", ["Finish the game"], "Final score"),
    2: ("1 7 0", "2: 2; 7: 14; 12: 0", ["+100"], "100 rolls so far"),
    3: ("2 1 0 1", "Breakaway (3): 2", [], ""),
    4: ("12", "11+: 2", ["Roll 30", "Reveal the secret"], "half the time"),
    5: ("5 2 3", "Home wins: 10; Draws: 4", ["Finish the game"], "Final score"),
    6: ("1 2", "Goalie in: 2; Goalie pulled: 4", ["+10,000"], "10,000 endings so far"),
    7: ("1", "1st: 2; 2nd: 0", ["+1,000"], "1,000 leagues so far"),
    8: ("2 0", "0: 2; 1: 0; 2: 2", ["Check the rush chart"], "Too few"),
    9: ("2 1 5", "Breakaway, goal: 2; Breakaway, no goal: 2", [], ""),
    10: ("4 12 4", "Both: 8; One: 24", [], ""),
    11: ("12 8 4 3", ": 24", [], ""),
    12: ("5", "Goal: 10", [], ""),
}


def walk(page, number, *own_panel):
    report, bars, presses, words = *WALKS[number][:2], *(own_panel or WALKS[number][2:])
    expect(page.locator("details.ds-answer[open]")).to_have_count(0)
    before, after = page.locator(".ds-panel", has_text="Count the hands for each").all()
    options = LESSONS[number].poll(LESSONS[number].rules).options
    type_lines(before, " ".join(["5"] * len(options)))
    type_lines(pool := panel(page, "Next round"), report, report)
    expect(pool).to_contain_text(re.compile(r"2 of \d+ in"))
    for button in presses:
        press(own := panel(page, button), button)
    if presses:
        expect(own).to_contain_text(words)
    if number == 9:
        expect(page.locator(".ds-panel", has=button_in(page, "Show the fraction"))).to_contain_text("72")
    else:
        expect_bars(compare := panel(page, "1 Our bars"), bars)
        press(compare, "2 Add the theory")
        expect_bars(compare, "Theory:")
    type_lines(after, " ".join(["7"] * len(options)))
    expect_bars(after, f"{options[-1]}: 5. After: {options[0]}: 7")
    if not page.locator("details.ds-answer").count():
        return
    answer = bring_up(page.locator("details.ds-answer").first)
    expect(answer.locator("> div")).to_be_hidden()
    answer.locator("> summary").click()
    expect(answer.locator("> div")).to_be_visible()


@pytest.mark.parametrize("number", LESSONS)
def test_a_lesson_on_the_board(kit, board, number):
    kit.start_a_class(minutes=60)  # which leaves out no step
    open_on_board(board, kit, LESSONS[number].notebook)
    walk(board, number)
    assert_every_screen_is_sound(board, thoroughly=number in (1, 9))


@pytest.mark.parametrize("label", ["3b", "9b"])
def test_a_second_period_on_the_board_has_the_first_ones_results(kit, board, label):
    kit.start_a_class(minutes=60)
    open_on_board(board, kit, LESSONS[number := int(label[0])].notebook)
    type_lines(pool := panel(board, "Next round"), WALKS[number][0])
    expect(pool).to_contain_text("1 of 15 in")
    open_on_board(board, kit, PERIODS[label].notebook)
    assert_every_screen_is_sound(board)
    if label == "3b":
        expect_bars(panel(board, "1 Our bars"), "Goal (2 or 12): 2")
    else:
        expect(panel(board, "Given a goal", -1)).to_contain_text("1/2, which is 50%")


def test_a_short_period_passes_over_steps_that_the_drawer_still_offers(kit, board):
    kit.start_a_class(minutes=40)
    open_on_board(board, kit, LESSONS[1].notebook)
    timers = {}
    for name in every_screen(board, "Exit ticket"):
        timers.setdefault(name.rpartition(" ")[0], board.locator("#ds-timer").text_content())
    assert not {"Starter", "Pairs"} & set(timers) and timers["Play"] in ("10:00", "9:59")
    open_the_drawer(board)
    board.get_by_role("button", name="Starter (extra)").click()
    expect(board.locator("#ds-step")).to_have_text("Starter")


def test_a_later_lesson_in_jupyterlab(kit, chromebook):
    open_in_lab(chromebook, kit, LESSONS[5].notebook)
    walk(chromebook, 5)
    assert_panels_fit(chromebook, 640)


def test_free_play_and_my_classes(kit, board):
    open_on_board(board, kit, "free-play")
    roller = panel(board, "+10,000,000")
    reach(button_in(roller, "+1")).click(click_count=50)
    expect(roller).to_contain_text("50 games so far")
    expect(chart(roller)).to_have_count(1)
    press(roller, "+10,000,000")
    expect(roller).to_contain_text("to go")
    press(roller, "Stop")
    expect(roller).to_contain_text("Stopped")
    choose(board, "Game", "Dice football")
    choose(board, "Show the odds for", "Scores after normal time")
    expect(board.get_by_alt_text("Heat map")).to_be_visible()
    choose(board, "Kind", "Cup")
    press(board, "Start it")
    expect(cup := panel(board, "Roll to the end")).to_contain_text("Round of 16")
    press(cup, "Roll to the end")
    expect(cup).to_contain_text("Champions")
    type_lines(pool := panel(board, "Next round"), "1 0")
    expect(pool).to_contain_text("1 of 15 in")
    assert_every_screen_is_sound(board)

    open_on_board(board, kit, "my-classes")
    reach(board.get_by_label("Rename it")).fill("<i>$7$</i>")
    board.keyboard.press("Enter")
    reach(board.get_by_label("<i>＄7＄</i>. Scores, Dice football")).check()
    press(board, "Pool them")
    expect_bars(board, "Pooled: <i>$7$</i>")
    press(board, "Export CSV")
    expect(panel(board, "Export CSV")).to_contain_text("There is a copy in")
    assert trouble_at_every_size(board) == []
    assert_accessible(board, ".ds-panel")


def test_a_released_notebook_that_a_teacher_edited_still_shows(kit, board):
    released = Path(__file__).parents[1] / "released" / "notebooks" / "03-chance-of-a-goal.ipynb"
    edited = released.read_text(encoding="utf-8").replace("rules = Hockey()", "rules = Hockey(rushes=5)")
    (kit.home / "lessons" / released.name).write_text(edited, encoding="utf-8")
    open_on_board(board, kit, released.stem)
    walk(board, 3, [], "")
    tree = bring_up(board.locator(".ds-scene", has_text="108").first)
    board.keyboard.press("PageDown")
    expect(tree.get_by_text("72", exact=True).first).to_be_visible()
    expect(board.locator("#ds-timer")).to_be_attached()
