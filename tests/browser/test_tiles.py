"""The one table, on the board and in the Dice lab: a score is typed on its own tile, and stays there."""

import re
from itertools import product
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.kit import BOARD, expect_focus, expect_tiles, tile, until
from tests.browser.lab import open_lab
from tests.browser.stores import InTheLab, OnTheBoard

WHAT_SHOWS = """table => [table.querySelector(".ds-tiles-title > b").textContent,
  [...table.querySelectorAll(".ds-tile input")].map(box => [box.ariaLabel, box.value])]"""


@pytest.fixture(params=["board", "lab"])
def store(request, browser, tmp_path):
    if request.param == "lab":
        with open_lab(browser, tmp_path, BOARD) as page:
            yield InTheLab(page)
    else:
        yield (store := OnTheBoard(request.getfixturevalue("board"), request.getfixturevalue("kit")))
        for kit in store.restarted:
            kit.stop()


def keys(store, text):
    store.page.keyboard.type(text)


def undo(table):
    table.get_by_role("button", name="Undo").click()


def test_a_refused_line_stays_on_its_tile_and_is_never_joined_to_the_next(store):
    keys(store, "1\n")
    expect(store.table.locator(".ds-refused")).to_contain_text("whole numbers")
    store.reload()
    expect_focus(store.table, "Pair 2")
    keys(store, "1 3\n33 1\n2 2\n1")
    expect_tiles(store.table, "Pair 1: 1, not saved", "Pair 3: 33 1, not saved", "Pair 4: 2-2")
    store.reload()
    keys(store, "1 3\n")
    tile(store.table, "Pair 1").click()
    keys(store, "1 3\n")
    until(lambda: store.saved() == {1: "1-3", 2: "1-3", 4: "2-2", 5: "1-3"})


def test_a_half_typed_line_is_finished_on_its_own_tile_after_a_change_of_class_and_a_reload(store):
    ours, other = store.classes
    keys(store, "1 0\n\n3 0\n4 0\n5 ")
    store.change_class(other)
    expect_tiles(store.table, "Pair 5: ")
    expect(store.page.locator(".ds-strays")).to_contain_text(re.compile(f"Not saved for {ours}.*Pair 5 “5”"))
    store.change_class(ours)
    store.reload()
    keys(store, "2\n")
    until(lambda: store.saved() == {1: "1-0", 3: "3-0", 4: "4-0", 5: "5-2"})
    assert not store.saved(other)


def test_enter_goes_back_to_where_the_teacher_was_after_a_correction(store):
    keys(store, "1 0\n2 0\n\n" + "4 4\n" * 5)
    expect_tiles(store.table, "Pair 8: 4-4")
    tile(store.table, "Pair 2").dblclick()
    keys(store, "2 1\n0 1\n#1 1 1\n#99 5 5\n")
    expect(store.table).to_contain_text("No tile has that number")
    keys(store, "0 2\n#4\n")
    store.page.keyboard.press("Backspace")
    keys(store, "\n0 3\n")
    rest = {1: "1-1", 2: "2-1", 9: "0-1", 10: "0-2", 11: "0-3"}
    until(lambda: store.saved() == dict.fromkeys(range(5, 9), "4-4") | rest)


def test_a_score_too_many_replaces_nothing(store):
    keys(store, "1 0\n" * 15 + "7 7\n")
    expect(store.table).to_contain_text("No tile is waiting for that")
    keys(store, "#15 2 2\n")
    until(lambda: store.saved() == dict.fromkeys(range(1, 15), "1-0") | {15: "2-2"})


def test_undo_takes_back_the_last_thing_done_and_goes_to_its_tile(store):
    keys(store, "1 0\n2 0\n33 0\n4 ")
    expect_tiles(store.table, "Pair 3: 33 0, not saved")
    expect(store.table.locator(".ds-refused")).to_be_visible()
    for name in ("Pair 4", "Pair 3", "Pair 2"):
        store.table.get_by_role("button", name="Undo").dblclick()
        expect_tiles(store.table, f"{name}: ")
        expect_focus(store.table, name)
    keys(store, "2 2\n")
    until(lambda: store.saved() == {1: "1-0", 2: "2-2"})


def test_the_keypad_and_the_keyboard_type_into_the_same_tile(store):
    store.table.get_by_role("button", name="Keypad").click()
    for key in ("3", "Space", "2"):
        store.table.locator(f'[data-key="{key}"]').click()
    keys(store, "\n")
    for key in ("1", "Space", "4"):
        store.table.locator(f'[data-key="{key}"]').click()
    store.table.locator("[data-key=Enter]").dblclick()
    expect_focus(store.table, "Pair 3")
    until(lambda: store.saved() == {1: "3-2", 2: "1-4"})


def test_a_vote_is_saved_by_the_clicker_and_its_undo_touches_nothing_else(store):
    ours, other = store.classes
    keys(store, "3 2\n")
    store.change_class(other)
    vote = store.show_vote()
    keys(store, "12, 10\n8")
    store.page.keyboard.press("PageDown")
    expect(vote).to_be_hidden()
    until(lambda: store.votes(other) == [[12, 10, 8]])
    store.show_vote()
    tile(vote, "A similar shape").click()
    keys(store, "9\n")
    until(lambda: store.votes(other) == [[12, 9, 8]])
    for left in ([[12, 10, 8]], [], []):
        undo(vote)
        until(lambda left=left: store.votes(other) == left)
    expect(vote.locator(".ds-tiles-title")).to_contain_text(other)
    expect_tiles(vote, "Exactly the same: ")
    keys(store, "20\n\n\n")
    until(lambda: store.votes(other) == [[20, 0, 0]])
    undo(vote)
    expect_tiles(vote, "Exactly the same: ")
    keys(store, "12 10 ")
    store.reload()
    expect_focus(vote, "Nothing like it")
    keys(store, "12 10 7\n")
    until(lambda: store.votes(other) == [[12, 10, 7]])
    assert store.saved(ours) == {1: "3-2"} and not store.votes(ours)


@pytest.mark.parametrize("seed", [1, 2])
def test_whatever_is_saved_is_what_the_tile_under_that_heading_showed(store, seed):
    """Slips among reloads, Undo, changes of class and a store that stops. No score is typed twice."""
    rng, table, showed = Random(seed), store.table, set()
    scores = rng.sample(list(product(range(9), repeat=2)), 81)

    def look():
        heading, tiles = table.evaluate(WHAT_SHOWS)
        now = {int(name.split()[1]): "-".join(re.findall(r"\d+", text)) for name, text in tiles}
        showed.update((heading, pair, score) for pair, score in now.items() if typed_here(pair))
        return now

    def typed_here(pair):
        """A tile that shows a saved score proves nothing, since it shows whatever the store has."""
        return "ds-unsaved" in table.locator(".ds-tile").nth(pair - 1).get_attribute("class")

    def enter(text, end="\n"):
        keys(store, text)
        look()
        keys(store, end)

    typing = {
        "line": lambda home, away: enter(f"{home} {away}"),
        "no Enter": lambda home, away: enter(f"{home} {away}", ""),
        "half": lambda home, _: enter(f"{home} ", ""),
        "finish": lambda _, away: enter(str(away)),
        "refused": lambda home, _: enter(f"99 {home}"),
        "numbered": lambda home, away: enter(f"#{rng.randint(1, 15)} {home} {away}"),
    }
    steps = ["line"] * 12 + [*typing, "tap", "skip", "undo", "class"] * 4 + ["reload"] * 2
    steps = rng.sample(steps, len(steps))
    steps[24:24], steps[36:36] = ["stop"], ["start"]
    for step in steps:
        if step in typing:
            typing[step](*scores.pop())
        elif step == "tap":
            tile(table, f"Pair {rng.randint(1, 15)}").click()
        elif step == "skip":
            keys(store, "\n")
        elif step == "stop":
            store.go_away()
        elif step == "start":
            store.come_back()
        elif store.is_away:
            continue
        elif step == "undo":
            undo(table)
        elif step == "class":
            store.change_class(rng.choice(store.classes))
        else:
            store.reload()
        saved = {(name, pair, score) for name in store.classes for pair, score in store.saved(name).items()}
        assert saved <= showed, step

    assert len(saved) > 5
    for name in store.classes:
        store.change_class(name)
        expect(table.locator("[data-state=waiting]")).to_have_count(0)
        saved = store.saved(name)
        assert all(score == saved.get(pair, "") or typed_here(pair) for pair, score in look().items())
        assert {(name, pair, score) for pair, score in saved.items()} <= showed
