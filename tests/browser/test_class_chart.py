"""The class chart's promises: no result is lost or misplaced, and each tile says what is saved."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.kit import BOARD, PHONE, assert_accessible, expect_tiles, tile
from tests.browser.lab import FILL_STORAGE, KEY, NO_STORAGE, bars, go, open_lab, tap, teach, type_results

RELEASED = json.loads(Path(__file__).with_name("lab-1.0.0-storage.json").read_text(encoding="utf-8"))


def pool(page, lesson="Match day"):
    teach(page, lesson)
    tap(page, "Pool")
    return page


@pytest.fixture
def lab(browser, tmp_path):
    with open_lab(browser, tmp_path, BOARD) as page:
        yield pool(page)


def tiles(page):
    """The tiles that hold anything."""
    return page.locator(".ds-tile:visible input").evaluate_all(
        """all => all.filter(box => box.value).map(box =>
            `${box.ariaLabel}: ${box.value}${box.closest(".ds-unsaved") ? ", not saved" : ""}`)"""
    )


def second_tab(page):
    (other := page.context.new_page()).goto(page.url.partition("#")[0])
    return pool(other)


def saved_file(page, button="Save as CSV"):
    with page.expect_download() as download:
        tap(page, button)
    return download.value.suggested_filename, download.value.path().read_text(encoding="utf-8-sig")


def restart_with(page, storage):
    page.evaluate(
        "all => { sessionStorage.clear(); localStorage.clear(); Object.assign(localStorage, all); }", storage
    )
    page.reload()


def test_with_storage_full_nothing_is_called_saved_until_it_is(lab):
    type_results(lab, "3 2")
    lab.evaluate(FILL_STORAGE)
    type_results(lab, "4 1")
    assert "Saved" not in lab.inner_text("main")
    lab.reload()
    assert tiles(lab) == ["Pair 1: 3-2", "Pair 2: 4 1, not saved"]
    expect(lab.locator(".safety")).to_contain_text("full or blocked")
    assert saved_file(lab)[1].splitlines()[1:] == ["1,1,3,2", "1,2,4,1"]
    lab.evaluate("localStorage.removeItem('filler 0')")
    type_results(lab, "0 0")
    expect_tiles(lab, "Pair 2: 4-1")
    assert tiles(lab) == tiles(second_tab(lab)) == ["Pair 1: 3-2", "Pair 2: 4-1", "Pair 3: 0-0"]


def test_a_result_that_waited_for_room_does_not_overwrite_another_tabs(lab):
    type_results(lab, "3 2")
    other = second_tab(lab)
    lab.evaluate(FILL_STORAGE)
    type_results(lab, "4 1")
    same_length = """key => localStorage[key] = localStorage[key].replace('"1":[3,2]', '"2":[5,5]')"""
    other.evaluate(same_length, KEY)
    expect(lab.locator(".ds-refused")).to_contain_text("Another tab has changed it to 5-5")
    lab.evaluate("localStorage.removeItem('filler 0')")
    assert tiles(pool(lab)) == ["Pair 2: 4 1, not saved"] and tiles(pool(other)) == ["Pair 2: 5-5"]


def test_with_no_storage_the_lesson_can_still_be_taught(browser, tmp_path):
    with open_lab(browser, tmp_path, BOARD, before=NO_STORAGE) as page:
        type_results(pool(page), "4 1")
        assert tiles(pool(page)) == ["Pair 1: 4 1, not saved"]
        tap(page, "Our bars")
        assert "4: 1" in bars(page) and saved_file(page)[1].endswith("1,1,4,1\n")


def test_a_second_tab_leaves_what_is_being_typed_alone(lab):
    lab.keyboard.type("4 ")
    other = second_tab(lab)
    type_results(other, "#7 5 5")
    expect_tiles(lab, "Pair 7: 5-5")
    tap(other, "New class", "Leave this lesson")
    lab.reload()
    type_results(lab, "1")
    assert tiles(lab) == ["Pair 1: 4-1", "Pair 7: 5-5"]
    tap(lab, "Undo")
    assert tiles(lab) == ["Pair 7: 5-5"]


def test_one_tab_replaces_anothers_result_only_when_told_to(lab):
    lab.keyboard.type("4 ")
    type_results(other := second_tab(lab), "5 5")
    expect(lab.locator(".ds-status:visible")).to_have_text("1 of 15 in")
    type_results(lab, "1")
    expect(lab.locator(".ds-refused")).to_contain_text("Another tab has changed it to 5-5")
    assert (tiles(lab), tiles(other)) == (["Pair 1: 4 1, not saved"], ["Pair 1: 5-5"])
    type_results(lab, "#1", "")
    expect_tiles(other, "Pair 1: 4-1")
    tap(other, "Undo")
    expect(other.locator("main")).to_contain_text("Another tab has changed pair 1")
    assert tiles(other) == ["Pair 1: 4-1"]


def test_a_second_tab_leaves_a_pupils_boxes_alone(lab):
    go(lab, "Experiment", "Ice hockey")
    tap(lab, "3", "Whole scores", "4")
    type_results(second_tab(lab), "1 1")
    lab.wait_for_function("key => key in localStorage", arg=KEY)
    expect(lab.get_by_label("Home goals")).to_have_value("4")


def test_pool_has_no_chart_and_an_unsaved_score_is_named_wherever_the_teacher_goes(lab):
    lab.keyboard.type("3 2\n4 ")
    expect(lab.locator(".chart:visible")).to_have_count(0)
    tap(lab, "Our bars")
    expect(strays := lab.locator(".ds-strays")).to_contain_text(
        "Not saved for Class 1 (the results): Pair 2 “4”"
    )
    assert "4: 0" in bars(lab)
    pool(lab).get_by_label("Round").select_option(label="Next round")
    assert tiles(lab) == [] and strays.is_visible()
    tap(lab, "Throw it away")
    lab.get_by_label("Round").select_option(label="1")
    assert tiles(lab) == ["Pair 1: 3-2"]


def test_a_new_score_shows_the_old_and_can_be_undone_and_a_refused_one_says_why(lab):
    type_results(lab, "3 2", "#1 25 0", "4-3 OT", "-1 2", "2.5 1")
    reasons = ["Home cannot score 25", "before any overtime", "Type 2 whole numbers", "Type 2 whole numbers"]
    expect(lab.locator(".ds-refused")).to_contain_text(reasons)
    type_results(lab, "#1 4 1")
    expect(lab.locator(".ds-tile:visible").first).to_contain_text("was 3-2")
    lab.get_by_role("button", name="Undo").dblclick()
    assert tiles(lab)[0] == "Pair 1: 3-2"


def test_a_very_high_number_is_saved_only_when_it_is_entered_again(lab):
    type_results(lab, "12 0", "", "1 10")
    expect(lab.locator(".ds-refused").first).to_contain_text("12 is very unusual for “Home goals”")
    tile(lab, "Pair 1").click()
    type_results(lab, "", "#3 1 0")
    assert tiles(lab) == ["Pair 1: 12-0", "Pair 3: 1-0"]
    type_results(pool(lab, "Two dice"), "1 12 1", "12 6 1")
    assert tiles(lab) == ["Pair 1: 1 12 1", "Pair 2: 12 6 1, not saved"]


def test_new_class_keeps_the_earlier_ones_and_each_is_due_a_file(lab):
    reminder = lab.locator(".safety")
    expect(reminder).to_be_hidden()
    type_results(lab, "3 2")
    expect(reminder).to_contain_text("Press Save as CSV before you leave.")
    lab.get_by_role("button", name="New class").dblclick()
    expect(reminder).to_contain_text("Choose class 1 and press Save as CSV")
    tap(lab, "Pool")
    type_results(lab, "4 1")
    name, text = saved_file(lab)
    assert (name, text.splitlines()[1:]) == ("lesson-01-match-day-class-2.csv", ["1,1,4,1"])

    later = second_tab(lab)
    assert tiles(later) == ["Pair 1: 4-1"]
    expect(later.get_by_label("Class").locator("option")).to_have_count(2)
    later.get_by_label("Class").select_option(index=0)
    assert tiles(later) == ["Pair 1: 3-2"] and saved_file(later)[0] == "lesson-01-match-day.csv"
    expect(reminder).to_be_hidden()
    type_results(later, "0 0")
    expect(reminder).to_contain_text("Choose class 1")
    assert tiles(lab) == ["Pair 1: 4-1"]


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ('{"pairs":15,"rounds":[{"1":[3,2],"2":[4', []),
        ("null", []),
        ('{"rounds":"lost","earlier":7}', []),
        ('{"pairs":-1,"rounds":[{"1":[3,2],"2":"4-1","3":[99,0],"x":[1,1]}]}', ["Pair 1: 3-2"]),
    ],
)
def test_a_damaged_class_is_reported_and_can_be_rescued_after_more_work(lab, text, left):
    restart_with(lab, {KEY: text})
    assert tiles(pool(lab)) == left
    type_results(lab, "#9 1 1")
    lab.reload()
    assert tiles(lab) == [*left, "Pair 9: 1-1"]
    expect(notice := lab.get_by_text("is damaged")).to_be_visible()
    assert saved_file(lab, "Save the damaged work")[1] == text
    expect(notice).to_be_hidden()


def test_damaged_work_is_not_written_over_while_there_is_no_room_for_a_copy(lab):
    restart_with(lab, {KEY: (text := '{"rounds":[' + '{"1":[3,2]},' * 50)})
    lab.evaluate(FILL_STORAGE)
    type_results(pool(lab), "1 1")
    assert tiles(lab) == ["Pair 1: 1 1, not saved"] and lab.evaluate("key => localStorage[key]", KEY) == text


@pytest.mark.parametrize("text", ["{", "null", "{}", "[7]"])
def test_every_use_runs_when_all_that_was_kept_is_damaged(lab, text):
    visits = (
        ("Experiment", "Two dice", "7"),
        ("Practice", "Expected frequency", "Check"),
        ("Lessons", "Match day", "Pool"),
    )
    for use, title, press in visits:
        teach(lab, title) if use == "Lessons" else go(lab, use, title)
        tap(lab, press)
    for area in ("localStorage", "sessionStorage"):
        lab.evaluate(f"text => Object.keys({area}).forEach(key => {area}[key] = text)", text)
    lab.reload()
    expect(lab.get_by_text("is damaged")).to_be_visible()
    for use, title, press in visits:
        teach(lab, title) if use == "Lessons" else go(lab, use, title)
        tap(lab, press)
    type_results(lab, "3 2")
    assert tiles(lab) == ["Pair 1: 3-2"]


def test_what_the_released_lab_kept_opens_whole(lab):
    """The fixture is what version 1.0.0 stored after one class, New class, and two rounds of another."""
    restart_with(lab, RELEASED)
    assert tiles(lab) == ["Pair 1: 12-0"] and not lab.get_by_text("is damaged").is_visible()
    expect(lab.get_by_label("Pairs")).to_have_value("4")
    assert lab.evaluate("key => localStorage[key]", KEY) == RELEASED[KEY]
    type_results(lab, "2 2")
    lab.reload()
    assert saved_file(lab)[1].splitlines()[1:] == ["1,1,4,1", "1,3,0,5", "2,1,12,0", "2,2,2,2"]
    lab.get_by_label("Class").select_option(index=0)
    assert tiles(lab) == ["Pair 1: 3-2", "Pair 2: 1-1"]
    assert tiles(pool(lab, "Dice football")) == ["Pair 1: 5 2 3"]
    go(lab, "Experiment", "Two dice")
    expect(lab.locator(".summary")).to_contain_text("10 rolls")


def test_what_the_second_released_lab_kept_opens_whole(lab):
    """It was left in its second class, with a 2 typed for pair 2."""
    kept = json.loads(Path(__file__).with_name("lab-two-classes-storage.json").read_text(encoding="utf-8"))
    lab.evaluate("kept => { for (const area in kept) Object.assign(window[area], kept[area]); }", kept)
    lab.reload()
    assert (
        tiles(lab) == ["Pair 1: 4-1", "Pair 2: 2 , not saved"]
        and not lab.get_by_text("is damaged").is_visible()
    )
    lab.get_by_label("Class").select_option(index=0)
    assert tiles(lab) == ["Pair 1: 3-2", "Pair 2: 1-1"]
    tap(lab, "Vote")
    expect_tiles(lab, "Exactly the same: 12", "A similar shape: 10", "Nothing like it: 8")


@pytest.mark.parametrize("size", [BOARD, PHONE])
def test_tiles_in_every_state_fit_and_are_accessible(browser, tmp_path, size):
    with open_lab(browser, tmp_path, size) as page:
        type_results(pool(page), "3 2", "1 1", "25 0", "#1 4 1", "12 0")
        page.keyboard.type("5 ")
        tap(page, "Keypad")
        width, height = page.evaluate("[document.body.scrollWidth, document.documentElement.scrollHeight]")
        assert width <= size[0] and (size == PHONE or height <= size[1])
        assert_accessible(page, "body")
