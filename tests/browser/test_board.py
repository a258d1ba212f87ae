"""The board as a lesson: taught by clicker and touch, and coming back when something breaks."""

import re
import subprocess
import sys

import nbformat
import pytest
from playwright.sync_api import expect

from dicesports.rules.hockey import Hockey
from dicesports.storage.store import Store
from tests.browser.kit import (
    BOARD,
    assert_accessible,
    bring_up,
    choose,
    expect_bars,
    expect_focus,
    expect_tiles,
    open_on_board,
    open_the_drawer,
    panel,
    press,
    reach,
    serious_for_axe,
    tile,
    type_lines,
    until,
    wait_for_panels,
    watched_page,
)
from tests.browser.screens import settle, trouble_at_every_size

KEYS = {" ": "Space", "\n": "Enter"}
FIRST, LAST = (
    "Alexandra Christopher Maximilian Oluwaseun Annabelle Mohammed",
    "Adeyemi Bernard Castillo Douglas Eriksen",
)
NAMES = "\n".join(f"{first} {last}" for first in FIRST.split() for last in LAST.split())


@pytest.fixture
def touch(browser, kit):
    with watched_page(browser, BOARD, has_touch=True) as page:
        yield page


def screen(page):
    return page.locator("#rendered_cells")


def sees(page, words):
    expect(screen(page)).to_contain_text(words, use_inner_text=True)


def click_to(page, words):
    """Press the clicker until these words are on the screen."""
    for _ in range(24):
        settle(page)
        if words in screen(page).inner_text():
            return
        page.keyboard.press("PageDown")
    pytest.fail(f"the clicker never reached {words}")


def tap(page, words):
    page.get_by_role("button", name=words, exact=True).tap()


def tap_in(page, text):
    if not page.locator(".ds-on-show .ds-keypad").is_visible():
        page.locator(".ds-on-show :is(.ds-entry, .ds-tile) input").first.tap()
    for letter in text:
        page.locator(f'.ds-on-show .ds-keypad [data-key="{KEYS.get(letter, letter)}"]').tap()


def scores(kit):
    page = Store(kit.home / "classes.sqlite").ledger(1, "scores", Hockey())
    return {pair: str(entry.value) for pair, entry in page.by_pair().items()}


def test_lesson_1_by_clicker_and_touch(kit, touch):
    page = touch
    open_on_board(page, kit, "01-match-day")
    click_to(page, "Pick pairs")
    tap(page, "Pick pairs")
    sees(page, "30 pupils in 15 pairs")
    click_to(page, "Let us roll a few")
    tap(page, "Heads")
    sees(page, "to rush first")
    tap(page, "Finish the game")
    sees(page, "Final score")
    click_to(page, "Count the hands")
    tap_in(page, "12 10 8\n")
    sees(page, "Saved 30 votes")
    click_to(page, "Stop after the last period")
    sees(page, "Breakaway")
    expect(page.locator(".ds-on-show .ds-clock")).to_contain_text(re.compile("12:00|11:"))
    click_to(page, "0 of 15 in")
    tap_in(page, "3 2\n1 4\n")
    tile(page, "Pair 1").tap()
    tap_in(page, ["3", " ", "2", "OT", "\n"])
    until(lambda: scores(kit) == {1: "3-2 OT", 2: "1-4"})
    expect(page.locator(".ds-picture img:visible, .ds-tally:visible")).to_have_count(0)
    click_to(page, "draw our own bar chart")
    expect(page.locator(".ds-picture img:visible")).to_have_count(0)
    for words in (
        "What do you notice",
        "The diamonds",
        "One bar chart is ours",
        "Ours is",
        "a thousand classes",
    ):
        click_to(page, words)
    click_to(page, "Count the hands")
    tap_in(page, "0 30 0\n")
    click_to(page, "Count those in the bar")
    expect(page.locator("#ds-step")).to_have_text("Example")
    page.keyboard.press("PageUp")
    expect(page.locator("#ds-step")).to_have_text("Explain")


def test_lesson_3_by_clicker_and_touch(kit, touch):
    page = touch
    open_on_board(page, kit, "03-chance-of-a-goal")
    click_to(page, "Count the hands")
    tap_in(page, "20 6 4\n")
    click_to(page, "0 of 15 in")
    tap_in(page, "2 1 0 1\n")
    sees(page, "1 of 15 in")
    click_to(page, "Each square is one of 36 rushes")
    tap(page, "Notes")
    expect(page.locator("#ds-notes")).to_contain_text("Only the yellow squares")
    page.keyboard.press("PageDown")
    page.reload()
    wait_for_panels(page, kit, "03-chance-of-a-goal")
    expect(page.locator("#ds-notes")).to_be_visible()
    expect(page.locator(".ds-on-show .ds-scene").get_by_text("Each square is one of 36")).to_be_hidden()
    click_to(page, "The diamonds")
    expect_bars(panel(page, "1 Our bars"), "Theory: Goal (2 or 12): 2")


def test_a_check_puts_a_slip_right_and_scenes_follow_the_rules_chosen(kit, board):
    open_on_board(board, kit, "01-match-day")
    check = bring_up(board.locator(".ds-scene", has=board.locator('[data-to^="first "]')).last)
    board.keyboard.press("PageDown")
    check.locator('[data-to^="first "]:visible').first.click()
    expect(check.locator(".ds-page:not([hidden])")).to_have_attribute("data-page", re.compile("first [A-D]"))

    rules = board.locator(".ds-scene:has(.ds-clock)").first
    drawing = rules.get_attribute("data-drawing")
    choose(board, "Rules", "Short game")
    expect(rules).not_to_have_attribute("data-drawing", drawing)


def test_the_arrows_work_at_once_and_after_typing(kit, board):
    board.goto(kit.start_page)
    board.goto(f"{kit.url}voila/render/lessons/02-two-dice.ipynb", wait_until="domcontentloaded")
    board.keyboard.press("ArrowRight")
    expect(board.locator("#ds-step")).to_have_text("Starter")
    wait_for_panels(board, kit, "02-two-dice")
    type_lines(panel(board, "Let pupils join"))
    board.keyboard.type("1 2")
    board.keyboard.press("ArrowLeft")  # there is text to move through
    expect(board.locator("#ds-step")).to_have_text("Predict")
    board.keyboard.press("End")
    board.keyboard.type(" 3 4\n")
    sees(board, "Saved 10 votes")
    board.keyboard.press("ArrowRight")
    expect(board.locator("#ds-step")).to_have_text("Play")
    open_the_drawer(board)
    assert serious_for_axe(board) == []


def test_slips_of_the_hand(kit, touch):
    page = touch
    open_on_board(page, kit, "02-two-dice")
    page.evaluate("for (const _ of [1, 2]) dispatchEvent(new KeyboardEvent('keydown', { key: 'PageDown' }))")
    expect(page.locator("#ds-step")).to_have_text("Starter")
    click_to(page, "0 of 15 in")
    tap_in(page, "1 6 1")
    page.locator('.ds-on-show [data-key="Enter"]').dblclick()
    tap_in(page, "2 5")
    expect_focus(page, "Pair 2")
    page.keyboard.press("PageDown")
    expect(page.locator("#ds-notice")).to_contain_text("not saved")
    settle(page)
    page.keyboard.press("PageDown")
    expect(page.locator("#ds-step")).to_have_text("Work it out")


def test_mending_a_slip_touches_no_other_pair(kit, touch):
    page = touch
    open_on_board(page, kit, "01-match-day")
    click_to(page, "0 of 15 in")
    tap_in(page, "1\n")
    sees(page, "A score needs two whole numbers")
    tile(page, "Pair 1").tap()
    tap_in(page, "1 2\n")
    page.wait_for_timeout(500)
    tap_in(page, "\n")
    tap_in(page, "3")
    page.keyboard.press("PageDown")
    expect(page.locator("#ds-notice")).to_contain_text("not saved")
    tap_in(page, " 3\n")
    expect(page.locator("#ds-notice")).to_be_hidden()
    page.keyboard.type("9 4\n")
    sees(page, "3 of 15 in")
    page.get_by_role("button", name="Undo").dblclick()
    expect_tiles(page, "Pair 4: ")
    page.keyboard.type("4 4\n")
    sees(page, "Saved 4-4")
    page.reload()
    wait_for_panels(page, kit, "01-match-day")
    expect_focus(page, "Pair 5")
    page.keyboard.type("2 0\n")
    sees(page, "4 of 15 in")
    assert scores(kit) == {1: "1-2", 3: "3-3", 4: "4-4", 5: "2-0"}

    open_the_drawer(page)
    page.get_by_label("New class").focus()
    page.keyboard.type("7B\n")
    expect(page.locator("#ds-open")).to_have_text("Teacher: 7B")
    sees(page, "0 of 15 in")
    page.keyboard.type("2 1\n")
    sees(page, "Saved 2-1 for pair 1")


def test_a_line_never_presses_the_button_that_was_clicked_last(kit, board):
    open_on_board(board, kit, "05-dice-football")
    press(panel(board, "Start it"), "Start it")
    expect(league := panel(board, "Roll the round")).to_contain_text("Round 1")
    press(league, "Roll the round")
    expect(league.locator("[data-state=saved]")).to_have_count(3)
    press(league, "Undo")
    expect(league).to_contain_text("Undid")
    board.keyboard.type("3 0\n")
    expect(league.locator(".ds-good")).to_contain_text("3-0")

    game = panel(board, "New game")
    reach(game.get_by_label("Or type real dice")).fill("6")
    board.keyboard.press("Enter")
    expect(game.locator(".ds-scoreboard b")).to_have_text("4-0")
    press(game, "Undo")
    board.keyboard.type("3\n")
    expect(game.locator(".ds-scoreboard b")).to_have_text("1-0")


def test_a_wrong_answer_does_not_stay_for_the_next_question(kit, board):
    cells = ["from dicesports.lessons import Lesson\nlesson = Lesson(2)", "lesson.quiz(lesson.questions)"]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    nbformat.write(notebook, kit.home / "lessons" / "quiz.ipynb")
    kit.start_a_class()
    board.goto(kit.start_page)
    board.locator('a[href$="voila/render/lessons/quiz.ipynb"]').click()
    wait_for_panels(board, kit, "quiz")
    type_lines(quiz := panel(board, "Next question"), "1/11")
    expect(box := quiz.get_by_label("Our answer")).to_have_value("1/11")
    press(quiz, "Next question")
    expect(box).to_have_value("")
    box.fill("1/3")
    press(quiz, "Show the working")
    expect(quiz.locator("td.ds-shade")).to_have_text(["2"])
    expect(box).to_have_value("1/3")


def test_arrowing_down_a_list_changes_only_what_is_chosen(kit, board):
    open_on_board(board, kit, "01-match-day")
    picker = panel(board, "Pick pairs")
    reach(picker.locator("textarea")).fill("Ash\nBen\nCy\nDee\nEli\nFay")
    press(picker, "Pick pairs")
    expect(picker).to_contain_text("6 pupils in 3 pairs")
    reach(picker.get_by_label("Away today", exact=True)).click()
    board.keyboard.press("Escape")
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "Enter"):
        board.keyboard.press(key)
        settle(board)
    expect(picker).to_contain_text(re.compile(r"Away: (Ash|Ben|Cy)(?!,| and)"))


def test_a_teachers_own_headings_and_cells(kit, board):
    cells = [
        nbformat.v4.new_markdown_cell("# Our lesson"),
        nbformat.v4.new_code_cell("from dicesports.lessons import Lesson\nours = Lesson(1)"),
        nbformat.v4.new_markdown_cell("## Play (8 minutes)"),
        nbformat.v4.new_code_cell("(ours\n  .how_to_play())"),
        nbformat.v4.new_code_cell("ours.printouts()"),
        nbformat.v4.new_code_cell("unused = 1"),
    ]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), kit.home / "lessons" / "ours.ipynb")
    kit.start_a_class()
    board.goto(kit.start_page)
    board.locator('a[href$="voila/render/lessons/ours.ipynb"]').click()
    expect(board.locator("#ds-pages button")).to_have_text(["Print"], timeout=30_000)
    board.keyboard.press("PageDown")
    expect(board.locator("body")).to_have_attribute("data-screen", "scene")
    expect(board.locator(".ds-clock")).to_have_text(re.compile(r"8:00|7:5\d"))
    settle(board)
    board.keyboard.press("PageDown")
    expect(board.locator("#ds-notice")).to_contain_text("end of the lesson")


def test_the_fullest_screens_fit(kit, board):
    open_on_board(board, kit, "free-play")
    picker = bring_up(panel(board, "Clear the names"))
    picker.locator("textarea").fill(NAMES)
    for make, button in (
        ("Pairs", "Pick pairs"),
        ("Groups of 6", "Pick groups"),
        ("Two teams", "Pick teams"),
    ):
        choose(picker, "Make", make)
        press(picker, button)
        sees(board, "30 pupils in")
        settle(board)
        assert trouble_at_every_size(board, least=20) == []

    bring_up(board.get_by_label("Skaters")).check()
    game = bring_up(panel(board, "New game"))
    expect(game).to_contain_text("Goals by skater")
    open_the_drawer(board)
    game.locator(".ds-entry input").focus()
    rolls = ["h", "h", "1 1", "4", "6 6", "3", *["4 4"] * 46, "h", "h", *["4 4"] * 10, "6", "1", "2", "5"]
    board.keyboard.type("".join(f"{roll}\n" for roll in rolls))
    board.keyboard.press("Escape")
    sees(board, "Home: GOAL!")
    settle(board)
    assert trouble_at_every_size(board) == []

    choose(set_up := panel(board, "Start it"), "Kind", "Cup")
    expect(set_up).to_contain_text("Moose")
    assert trouble_at_every_size(board) == []
    press(set_up, "Start it")
    press(cup := panel(board, "Roll to the end"), "Roll to the end")
    expect(cup).to_contain_text("Champions")
    assert trouble_at_every_size(board) == []


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_motion_is_brief_and_can_be_turned_off(kit, browser, motion):
    with watched_page(browser, BOARD, reduced_motion=motion) as page:
        open_on_board(page, kit, "01-match-day")
        game = bring_up(panel(page, "New game"))
        open_the_drawer(page)
        game.locator(".ds-entry input").focus()
        page.keyboard.type("h\nh\n1 1\n")
        expect(game.locator(".ds-shout")).to_have_text("GOAL!")
        ends = """parts => parts.map(part => getComputedStyle(part))
            .filter(style => style.animationName !== "none")
            .map(style => parseFloat(style.animationDelay) + parseFloat(style.animationDuration))"""
        seconds = game.locator(".ds-arena *").evaluate_all(ends)
        assert seconds == [] if motion == "reduce" else 0 < max(seconds) < 1


def test_a_reload_returns_to_the_step_with_its_game_reveals_and_pairs(kit, board):
    open_on_board(board, kit, "01-match-day")

    def pick():
        picker = bring_up(panel(board, "Clear the names"))
        picker.locator("textarea").fill(NAMES)
        press(picker, "Pick pairs")
        return picker.locator(".ds-drawn")

    first = pick().text_content()
    press(board, "Pick pairs")
    expect(board.locator(".ds-drawn")).not_to_have_text(first)
    choose(panel(board, "Clear the names"), "Away today", NAMES.splitlines()[0])
    expect(panel(board, "Clear the names")).to_contain_text("Away: ")
    pairs = board.locator(".ds-drawn").text_content()
    press(game := panel(board, "New game"), "Finish the period")
    expect(game).to_contain_text("Period 2.")
    score = game.locator(".ds-scoresheet").text_content()
    type_lines(panel(board, "Next round"), "3 2", "1 1")
    press(compare := panel(board, "1 Our bars"), "Show ours")
    expect(compare).to_contain_text("Ours is")
    ours = compare.locator("img").get_attribute("alt")

    board.reload()
    wait_for_panels(board, kit, "01-match-day")
    expect(board.locator("#ds-step")).to_have_text("Compare")
    expect(compare.locator("img")).to_have_attribute("alt", ours)
    expect(game.locator(".ds-scoresheet")).to_have_text(score)
    assert "Alexandra" not in board.evaluate(
        "JSON.stringify([sessionStorage, localStorage, document.cookie])"
    )
    expect(pick()).to_have_text(pairs)

    open_on_board(board, kit, "01-match-day")  # afresh
    expect(board.locator("#ds-step")).to_have_text("Match day")
    expect(game).to_contain_text("Ready to start")


def test_a_killed_kernel_is_noticed_and_the_board_comes_back(kit, board):
    open_on_board(board, kit, "04-luck-or-loaded")
    press(die := panel(board, "Reveal the secret"), "Roll 30")
    press(die, "Reveal the secret")
    expect(die).to_contain_text("This die is loaded")
    secret = die.locator(".ds-scroll").first.text_content()
    type_lines(pool := panel(board, "Next round"), "7")
    expect(pool).to_contain_text("1 of 15 in")
    kit.kernel_processes()[0].kill()
    board.keyboard.type("9\n")
    expect_tiles(pool, "Pair 2: 9, not saved")
    expect(board.get_by_role("alert")).to_contain_text("not answering")

    expect(pool).to_contain_text("2 of 15 in", timeout=60_000)
    expect_tiles(pool, "Pair 2: 9")
    expect(board.get_by_role("alert")).to_have_count(0)
    expect(die.locator(".ds-scroll").first).to_have_text(secret)


def test_a_kernel_that_is_idle_only_between_presses_keeps_its_page(kit, board):
    open_on_board(board, kit, "01-match-day")
    looks = []

    def now_and_then_idle(route):
        looks.append("busy" if len(looks) % 3 == 0 else "idle")
        route.fulfill(json={"execution_state": looks[-1]})

    board.route(re.compile(r"/api/kernels/[\w-]+$"), now_and_then_idle)
    board.evaluate("window.samePage = true")
    (kernel,) = kit.kernel_processes()
    kernel.suspend()
    try:
        until(lambda: board.evaluate("window.samePage") and len(looks) > 10)
    finally:
        kernel.resume()
    expect(board.get_by_role("alert")).to_have_count(0)
    assert board.evaluate("window.samePage")


def test_the_warning_comes_and_goes_and_lines_wait_on_their_tiles(kit, board):
    open_on_board(board, kit, "01-match-day")
    kernel = kit.kernel_processes()[0]
    kernel.suspend()
    expect(board.get_by_role("alert")).to_contain_text("not answering")
    type_lines(pool := panel(board, "Next round"), "5 1", "0 3")
    expect_tiles(pool, "Pair 1: 5 1, not saved", "Pair 2: 0 3, not saved")
    kernel.resume()
    expect(board.get_by_role("alert")).to_have_count(0)
    until(lambda: scores(kit) == {1: "5-1", 2: "0-3"})


def test_cold_opens_on_a_busy_machine(kit, browser):
    busy = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(3)]
    try:
        for _ in range(3):
            with watched_page(browser, BOARD) as page:
                open_on_board(page, kit, "05-dice-football")
                assert "model not found" not in screen(page).text_content()
    finally:
        for process in busy:
            process.kill()
            process.wait()


def test_a_first_start_asks_for_a_class_and_then_remembers_its_route_and_the_paper(kit, board):
    board.goto(kit.start_page)
    assert_accessible(board, "main")
    board.keyboard.type("<b>6A")
    for choice in ("Ages 11 to 13", "60 minutes"):
        board.get_by_role("radio", name=choice).check()
    board.get_by_role("button", name="Start this class").click()
    expect(board.get_by_role("group", name="The class").get_by_role("link")).to_have_text(
        ["<b>6A", "+ Add a class"]
    )
    board.get_by_role("link", name="Mark it as taught").click()
    board.get_by_role("link", name="Mark it as not taught").click()
    expect(board.get_by_text("Next for <b>6A")).to_be_visible()
    assert_accessible(board, "main")
    for choice in ("US Letter", "Ages 9 to 11"):
        board.get_by_role("link", name=choice).click()
    (kit.home / "lessons" / "My &own.ipynb").write_text("{}")
    board.goto(kit.start_page)
    expect(board.get_by_role("link", name="My &own")).to_be_visible()
    expect(board.get_by_role("heading", name="The primary route")).to_be_visible()
    assert "guide-letter.pdf" in board.get_by_role("link", name="Teacher's guide").get_attribute("href")
