"""Typed results in a real browser: each stays on its own tile, and is kept until it is saved."""

from contextlib import contextmanager
from random import Random

import pytest
from playwright.sync_api import expect

from dicesports import Hockey
from dicesports.storage.store import Store
from dicesports.storage.tournaments import Tournaments
from tests.browser.kit import (
    Kit,
    bring_up,
    choose,
    expect_lit,
    expect_tiles,
    open_on_board,
    panel,
    press,
    reach,
    type_lines,
    until,
    wait_for_panels,
)
from tests.browser.screens import settle, trouble_at_every_size

LESSON = "01-match-day"


def saved(kit, class_id=1, topic="scores", rules=Hockey()):  # noqa: B008  Rules never change.
    page = Store(kit.home / "classes.sqlite").ledger(class_id, topic, rules)
    return {pair: str(entry.value) for pair, entry in page.by_pair().items()}


@contextmanager
def read_only(kit):
    (kit.home / "classes.sqlite").chmod(0o444)
    try:
        yield
    finally:
        (kit.home / "classes.sqlite").chmod(0o644)


def change_class(board, name):
    choose(board, "Class", name)
    expect(board.locator("#ds-open")).to_have_text(f"Teacher: {name}")
    board.keyboard.press("Escape")


def test_failed_saves_refusals_reloads_and_changes_of_class(kit, board):
    (store := Store(kit.home / "classes.sqlite")).current()
    store.add_class("7B")
    store.open_class(1)
    open_on_board(board, kit, LESSON)
    type_lines(pool := panel(board, "Next round"), "3 2")
    expect_tiles(pool, "Pair 1: 3-2")
    with read_only(kit):
        type_lines(pool, "4 1")
        expect(pool).to_contain_text("read-only")
        expect_tiles(pool, "Pair 2: 4-1, not saved")
    board.keyboard.press("Enter")
    expect_tiles(pool, "Pair 2: 4-1")
    assert saved(kit) == {1: "3-2", 2: "4-1"}
    press(pool, "Undo")  # of the score, which was saved after the skip or before it
    expect(pool).to_contain_text("Undid")
    type_lines(pool, "#2 4 1", "#5 Priya 3 2")
    expect(pool).to_contain_text("A score needs two whole numbers")

    board.reload()
    wait_for_panels(board, kit, LESSON)
    expect_tiles(pool, "Pair 5: xx 3 2, not saved")
    assert "Priya" not in board.evaluate("JSON.stringify([localStorage, sessionStorage])")
    pool.get_by_role("button", name="Pair 7").click()
    pool.locator("input[type=text]").fill("6 ")
    board.keyboard.press("PageDown")
    expect(board.locator("#ds-notice")).to_contain_text("not saved")
    change_class(board, "7B")
    expect(pool.locator("input[type=text]")).to_have_value("")
    expect(pool.locator(".ds-status")).to_have_text("0 of 15 in")
    expect(board.locator("#ds-notice")).to_be_hidden()
    change_class(board, "My class")
    expect_lit(pool, "Pair 7")
    type_lines(pool, "0")
    until(lambda: saved(kit) == {1: "3-2", 2: "4-1", 7: "6-0"} and not saved(kit, 2))


def test_what_is_typed_while_the_kit_is_stopped_is_saved_after_it_starts_again(kit, board):
    open_on_board(board, kit, LESSON)
    type_lines(pool := panel(board, "Next round"), "3 2", "1 1")
    expect_tiles(pool, "Pair 2: 1-1")
    kit.stop()
    type_lines(pool, "4-3 OT", "#1 0 2")
    expect(board.get_by_role("alert")).to_contain_text("The kit has stopped")
    type_lines(pool, "5 1", "0 3")
    expect_tiles(pool, "Pair 1: 0-2, not saved", "Pair 4: 5-1, not saved", "Pair 5: 0-3, not saved")
    expect(pool).to_contain_text("2 of 15 in; 4 not saved")
    type_lines(panel(board, "Let pupils join"), "12 10 8")
    board.goto("about:blank")
    again = Kit(kit.home)
    try:
        open_on_board(board, again, "02-two-dice")  # any lesson sends them
        until(lambda: saved(kit) == {1: "0-2", 2: "1-1", 3: "4-3 OT", 4: "5-1", 5: "0-3"})
        until(lambda: not board.evaluate("Object.keys(localStorage).join().includes('dicesports line')"))
        assert [page.topic for page in Store(kit.home / "classes.sqlite").ledgers(1)].count(
            "vote 1 before"
        ) == 1
    finally:
        again.stop()


def test_next_does_not_hide_the_second_votes_box_over_a_line(kit, board):
    open_on_board(board, kit, LESSON)
    vote = panel(board, "Let pupils join", 2)
    reach(vote.locator("input[type=text]")).fill("1 2")
    board.keyboard.press("PageDown")
    expect(board.locator("#ds-notice")).to_contain_text("not saved")
    settle(board)
    expect(vote.locator("input[type=text]")).to_be_visible()
    type_lines(vote, "00 3")
    expect(vote).to_contain_text("204 votes")
    board.keyboard.press("Enter")
    expect_tiles(vote, "Hands: 1 200 3")


def test_a_tournaments_line_goes_to_the_match_on_show_and_a_double_click_rolls_one_round(kit, board):
    open_on_board(board, kit, "free-play")
    choose(new := panel(board, "Start it"), "Kind", "Cup")
    expect(new).to_contain_text("Moose")
    new.locator("textarea").fill(
        "\n".join(f"Wolverhampton Wanderer {letter}" for letter in "ABCDEFGHIJKLMNOP")
    )
    press(new, "Start it")
    expect(cup := panel(board, "Roll the round")).to_contain_text("Round of 16")
    reach(cup.locator(".ds-tiles input")).fill("3 0")
    cup.get_by_label("Match", exact=True).select_option(index=2)
    board.keyboard.press("Enter")
    expect(cup.locator(".ds-good")).to_contain_text("3-0")
    tournaments = Tournaments(Store(kit.home / "classes.sqlite"), 1)
    assert list(tournaments.load("Cup 1").scores) == ["cup 16.2.1"]
    cup.get_by_role("button", name="Roll the round").dblclick()
    expect(cup).to_contain_text("On aggregate")
    board.wait_for_timeout(500)
    assert len(tournaments.load("Cup 1").scores) == 8
    press(cup, "Roll to the end")
    expect(cup).to_contain_text("Champions")
    settle(board)
    expect(cup.locator(".ds-bracket > b").first).to_have_text("Final")
    assert trouble_at_every_size(board, least=20) == []
    assert cup.locator(".ds-tie").last.evaluate("tie => parseFloat(getComputedStyle(tie).fontSize)") >= 18


@pytest.mark.parametrize(("pairs", "least"), [(20, 48), (40, 32)])
def test_results_can_be_read_from_the_back(kit, board, pairs, least):
    open_on_board(board, kit, LESSON)
    choose(board, "Pairs", str(pairs))
    board.keyboard.press("Escape")
    expect(pool := panel(board, "Next round")).to_contain_text(f"0 of {pairs} in")
    type_lines(pool, "4-3 OT", *["3 2"] * (pairs - 1))
    expect(pool.locator(".ds-status")).to_have_text(f"{pairs} of {pairs} in")
    expect(pool.locator(".ds-keypad")).to_be_hidden()
    assert (
        pool.locator(".ds-tile > b").last.evaluate("b => parseFloat(getComputedStyle(b).fontSize)") >= least
    )
    assert trouble_at_every_size(board) == []


@pytest.mark.parametrize("seed", [1, 2])
def test_any_mixture_ends_with_each_line_on_the_tile_that_was_lit_for_it(kit, board, seed):
    """The model is the last good line typed for each class and pair."""
    (store := Store(kit.home / "classes.sqlite")).set_pairs(store.current().id, 6)
    rng, model, class_id = Random(seed), {1: {}, 2: {}}, store.add_class("7B", 6).id
    open_on_board(board, kit, LESSON)
    pool, path = bring_up(panel(board, "Next round")), kit.home / "classes.sqlite"
    box = pool.locator("input[type=text]")
    steps = ["line"] * 14 + ["numbered", "tap", "skip", "slip", "read-only", "writable", "class"] * 3
    for step in rng.sample([*steps, "reload", "reload"], len(steps) + 2):
        pair, score = rng.randint(1, 6), f"{rng.randrange(9)}-{rng.randrange(9)}"
        lit = pool.locator(".ds-tile[aria-current=true] > span").all_inner_texts()
        if step == "tap" or (not lit and step in ("line", "slip")):
            pool.locator(".ds-tile").nth(pair - 1).click()
            lit = [f"Pair {pair}"]
        if step == "numbered":
            lit = [f"Pair {pair}"]
        if step in ("line", "numbered", "tap", "slip"):
            target = int(lit[0].split()[1])
            if step == "slip":  # it is mended at once, so it leaves no doubt about what the tile should hold
                box.fill("99")
                box.press("Enter")
            box.fill(score if step in ("line", "tap") else f"#{target} {score}")
            box.press("Enter")
            model[class_id][target] = score
        elif step == "skip":
            box.fill("")
            box.press("Enter")
        elif step in ("read-only", "writable"):
            path.chmod(0o444 if step == "read-only" else 0o644)
        elif step == "class":
            class_id = 3 - class_id
            change_class(board, {1: "My class", 2: "7B"}[class_id])
            board.wait_for_timeout(400)
        else:
            board.reload()
            wait_for_panels(board, kit, LESSON)
            class_id = store.current().id
    path.chmod(0o644)
    until(lambda: {1: saved(kit, 1), 2: saved(kit, 2)} == model)
    expect_tiles(pool, *(f"Pair {pair}: {score}" for pair, score in model[class_id].items()))
    expect(pool.locator("[data-unsaved]")).to_have_count(0)
