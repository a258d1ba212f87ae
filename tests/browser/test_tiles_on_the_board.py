"""What the table does with the kit as its store: waiting lines, a stopped kit, and tournaments."""

import json
import shutil
from pathlib import Path
from zlib import crc32

import pytest
from playwright.sync_api import expect

from dicesports import Hockey
from dicesports.storage.store import Store
from dicesports.storage.tournaments import Tournaments
from tests.browser.kit import (
    Kit,
    bring_up,
    choose,
    expect_focus,
    expect_tiles,
    open_on_board,
    open_the_drawer,
    panel,
    press,
    tile,
    type_lines,
    until,
    wait_for_panels,
)
from tests.browser.screens import settle, trouble_at_every_size
from tests.browser.stores import LESSON, OnTheBoard
from tests.storage.test_format_2 import FORMAT_2

KEPT_LINES = "Object.keys(localStorage).filter(name => name.startsWith('dicesports line')).length"
MAKE_THEM_OLD = """for (const name of Object.keys(localStorage)) if (name.startsWith('dicesports line'))
  localStorage[name] = JSON.stringify({...JSON.parse(localStorage[name]), at: 1})"""


def test_a_line_waits_for_a_read_only_file_and_no_name_is_kept(kit, board):
    store = OnTheBoard(board, kit)
    store.store.path.chmod(0o444)
    board.keyboard.type("4 1\n")
    expect(store.table).to_contain_text("read-only")
    expect_tiles(store.table, "Pair 1: 4 1, not saved")
    store.store.path.chmod(0o644)
    expect_tiles(store.table, "Pair 1: 4-1")
    board.keyboard.type("Priya 3 2\nZebedee")
    expect(store.table).to_contain_text("A score needs two whole numbers")
    store.reload()
    expect_tiles(store.table, "Pair 2: xx 3 2, not saved", "Pair 3: xx, not saved")
    kept = board.evaluate("JSON.stringify([localStorage, sessionStorage])")
    assert "Priya" not in kept and "Zebedee" not in kept


def test_with_the_kit_stopped_the_class_cannot_be_changed_and_any_lesson_saves_what_waits(kit, board):
    store = OnTheBoard(board, kit)
    board.keyboard.type("3 2\n1 1\n")
    expect_tiles(store.table, "Pair 2: 1-1")
    open_the_drawer(board)
    kit.stop()
    (classes := board.get_by_label("Class", exact=True).first).select_option(label="8C")
    expect(board.get_by_role("alert")).to_contain_text("The kit has stopped")
    expect(classes).to_be_disabled()
    assert classes.evaluate("list => list.selectedOptions[0].textContent") == "9D"
    expect(board.locator("#ds-open")).to_have_text("Teacher: 9D")
    expect(store.table.get_by_role("button", name="Undo")).to_be_disabled()
    type_lines(store.table, "4-3 OT", "#1 0 2", "5 1")
    expect(store.table.locator(".ds-tiles-title")).to_have_text("9D 2 of 15 in; 3 not saved")
    store.show_vote()
    board.keyboard.type("12 10 8\n")
    board.goto("about:blank")
    again = Kit(kit.home)
    try:
        open_on_board(board, again, "02-two-dice")
        until(lambda: store.saved() == {1: "0-2", 2: "1-1", 3: "4-3 OT", 4: "5-1"})
        until(lambda: not board.evaluate(KEPT_LINES))
        assert store.votes() == [[12, 10, 8]] and not store.saved("8C")
    finally:
        again.stop()


def test_a_line_whose_class_is_not_in_the_file_is_shown_until_it_is_thrown_away(kit, board):
    store = OnTheBoard(board, kit)
    store.store.path.chmod(0o444)
    board.keyboard.type("4 1\n")
    expect(store.table).to_contain_text("read-only")
    board.evaluate(MAKE_THEM_OLD)
    board.goto("about:blank")
    store.store.path.unlink()
    for name in ("8C", "9D"):  # in the same rows as before
        Store(store.store.path).add_class(name)
    for notebook in ("02-two-dice", LESSON):
        open_on_board(board, kit, notebook)
        expect(board.locator(".ds-strays")).to_contain_text("Not saved for 9D (Your score): Pair 1 “4 1”")
        expect(board.locator(".ds-strays")).to_contain_text("in another file")
    assert not store.saved()
    board.get_by_role("button", name="Throw it away").click()
    expect(board.locator(".ds-strays")).to_be_hidden()
    assert not board.evaluate(KEPT_LINES)


def test_lines_that_the_last_release_left_waiting_are_saved(kit, board):
    """They are a score, a vote and a match, as that release stored them for its fixture's class."""
    path = Path(shutil.copy(FORMAT_2, kit.home / "classes.sqlite"))
    lines = Path(__file__).with_name("waiting-lines-format-2.json").read_text(encoding="utf-8")
    board.goto(kit.start_page)
    here = lines.replace("3259498973", str(crc32(bytes(path)))).replace(" 0.", " 1.")  # with ids of their own
    board.evaluate("all => Object.assign(localStorage, all)", json.loads(here) | json.loads(lines))
    open_on_board(board, kit, "02-two-dice")
    expect(board.locator(".ds-strays")).to_contain_text("Cats v Dogs “3 0”")  # those for another folder
    until(lambda: board.evaluate(KEPT_LINES) == 3)
    store = Store(path)
    assert str(store.ledger(1, "scores", Hockey()).by_pair(2)[2].value) == "4-1"
    assert [entry.value for entry in store.ledger(1, "vote 1 after").entries()] == [(1, 12, 2)]
    assert list(map(str, Tournaments(store, 1).load("Cup 1").scores.values())) == ["2-1", "3-0"]


def test_next_does_not_hide_the_second_vote_over_a_line_that_is_not_saved(kit, board):
    open_on_board(board, kit, LESSON)
    vote = bring_up(panel(board, "Let pupils join", 2))
    for typed, words in (("1 2", "not saved"), ("00 3", "204 votes")):
        board.keyboard.type(typed)
        board.keyboard.press("PageDown")
        expect(board.locator("body")).to_contain_text(words)
        expect(board.locator("#ds-notice")).to_contain_text("not saved")
        settle(board)
        expect(vote.locator(".ds-tiles")).to_be_visible()
    tile(vote, "Nothing like it").click()
    board.keyboard.press("Enter")
    expect_tiles(vote, "A similar shape: 200")


def test_a_reload_keeps_its_class_and_lines_that_it_missed_do_not_shift_the_rest(kit, board):
    store = OnTheBoard(board, kit)
    board.keyboard.type("9\n1 3")
    board.keyboard.press("PageDown")
    expect(board.locator("#ds-notice")).to_contain_text("not saved")
    expect_focus(store.table, "Pair 3")
    store.store.open_class(store.ids["8C"])  # as another tab would
    board.reload(wait_until="domcontentloaded")
    board.keyboard.type("3 3\n")
    wait_for_panels(board, kit, LESSON)
    board.keyboard.type("4 4\n")
    expect(store.table).to_contain_text("while the page was loading was not kept")
    expect(store.table.locator(".ds-tiles-title")).to_contain_text("9D")
    board.keyboard.type("#3 3 3\n4 4\n")
    until(lambda: store.saved() == {2: "1-3", 3: "3-3", 4: "4-4"})


def start_a_cup(board, clubs):
    choose(new := panel(board, "Start it"), "Kind", "Cup")
    expect(new).to_contain_text("Moose")
    new.locator("textarea").fill("\n".join(clubs))
    press(new, "Start it")
    expect(cup := panel(board, "Roll the round")).to_contain_text("Cup 1")
    return bring_up(cup)


def test_a_matchs_score_goes_on_its_own_tile_whatever_is_pressed(kit, board):
    open_on_board(board, kit, "free-play")
    cup = start_a_cup(board, "ABCDEFGH")
    tournaments = Tournaments(Store(kit.home / "classes.sqlite"), 1)
    first, second, third, fourth = (match.name for match in tournaments.load("Cup 1").fixtures())

    def scores():
        whole = tournaments.load("Cup 1")
        return {
            match.name: str(whole.scores[match.key])
            for match in whole.fixtures()
            if match.key in whole.scores
        }

    board.keyboard.type("1 0\n2 ")
    expect_tiles(cup, f"{first}: 1-0")
    press(cup, "Undo")
    board.keyboard.type("2 0\n3 ")
    cup.get_by_role("button", name=f"Roll {third}").dblclick()
    expect_focus(cup, fourth)
    board.keyboard.type("9 9\n")
    expect(cup.locator(".ds-refused")).to_contain_text("cannot score 9")
    assert scores().keys() == {first, second, third} and (scores()[first], scores()[second]) == ("1-0", "2-0")
    cup.get_by_role("button", name="Roll the round").dblclick()
    expect(cup).to_contain_text("On aggregate")
    expect(cup.locator(".ds-unsaved")).to_have_count(0)
    expect(cup).not_to_contain_text("not saved")
    played = scores()
    expect_focus(cup, " v ".join(first.split(" v ")[::-1]))
    board.keyboard.type("4 0\n")
    until(lambda: scores() == played | {" v ".join(first.split(" v ")[::-1]): "4-0"} and len(played) == 4)

    press(panel(board, "Start it"), "Start it")
    expect(cup.locator(".ds-tiles-title")).to_contain_text("Cup 2")
    choose(cup, "Tournament", "Cup 1")
    expect_tiles(cup, f"{first}: 1-0")
    board.reload()
    wait_for_panels(board, kit, "free-play")
    expect(cup.locator(".ds-tiles-title")).to_contain_text("Cup 1")
    tile(cup, first).click()
    board.keyboard.type("2 0\n")
    until(lambda: scores()[first] == "2-0")


def test_a_cup_of_long_names_fits(kit, board):
    open_on_board(board, kit, "free-play")
    cup = start_a_cup(board, [f"Wolverhampton Wanderer {letter}" for letter in "ABCDEFGHIJKLMNOP"])
    press(cup, "Roll to the end")
    expect(cup).to_contain_text("Champions")
    settle(board)
    expect(cup.locator(".ds-bracket > b").first).to_have_text("Final")
    expect(cup.locator(".ds-tile").last).to_be_in_viewport()
    assert trouble_at_every_size(board, least=20) == []
    assert cup.locator(".ds-tie").last.evaluate("tie => parseFloat(getComputedStyle(tie).fontSize)") >= 18


@pytest.mark.parametrize(("pairs", "least"), [(20, 48), (40, 32)])
def test_results_can_be_read_from_the_back(kit, board, pairs, least):
    table = OnTheBoard(board, kit, pairs).table
    type_lines(table, "4-3 OT", *["3 2"] * (pairs - 1))
    expect(table.locator(".ds-status")).to_have_text(f"{pairs} of {pairs} in")
    expect(table.locator(".ds-keypad")).to_be_hidden()
    assert tile(table, f"Pair {pairs}").evaluate("box => parseFloat(getComputedStyle(box).fontSize)") >= least
    assert trouble_at_every_size(board) == []


def test_a_class_list_is_not_written_to_the_browsers_profile(kit, browser, tmp_path):
    """A box on a page of our own shows that this browser does write such text, and that it would be found."""
    options = {"executable_path": browser.path, "args": browser.flags}
    context = browser.browser_type.launch_persistent_context(profile := tmp_path / "profile", **options)
    try:
        open_on_board(page := context.new_page(), kit, LESSON)
        picker = bring_up(panel(page, "Pick pairs"))
        picker.locator("textarea").fill("Zebedee Ash\nZebedee Bell\nZebedee Cole\nZebedee Day")
        press(picker, "Pick pairs")
        picker.get_by_label("Away today", exact=True).focus()
        choose(picker, "Away today", "Zebedee Bell")
        expect(picker).to_contain_text("Away: Zebedee Bell")
        (tmp_path / "control.html").write_text("<textarea></textarea>")
        (other := context.new_page()).goto((tmp_path / "control.html").as_uri())
        other.locator("textarea").fill("Ermintrude")

        def written(name):
            files = [path for path in profile.rglob("*") if path.is_file()]
            return any(
                name.encode(code) in path.read_bytes() for path in files for code in ("utf-8", "utf-16-le")
            )

        page.wait_for_timeout(8000)  # Chromium writes a page's state a few seconds after it changes
    finally:
        context.close()
    assert written("Ermintrude") and not written("Zebedee")
