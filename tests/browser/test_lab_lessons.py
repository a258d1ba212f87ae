"""Whole lessons from the one file, taught with a clicker."""

import zlib
from random import Random

import pytest
from playwright.sync_api import expect

from dicesports.course.lessons import PERIODS
from dicesports.lab import bundle
from tests.browser.kit import BOARD
from tests.browser.lab import bars, follow, go, open_lab, tap, teach, type_results

CLICK_TO_THE_END = """() => {
  const steps = [];
  for (let presses = 0; presses < 300 && !location.hash.endsWith("/end"); presses++) {
    steps.push(document.querySelector(".step-name").textContent);
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown", bubbles: true }));
  }
  return [...new Set(steps)];
}"""
RELEASED_STEPS = "watch vote play pool grid bars theory spot ours pooled thousand again"


@pytest.fixture
def lab(browser, tmp_path):
    with open_lab(browser, tmp_path, BOARD) as page:
        yield page


def place(page):
    return page.url.rpartition("/")[2]


@pytest.mark.parametrize("minutes", [40, 60])
def test_a_clicker_takes_every_lesson_through_the_steps_of_its_plan(lab, minutes):
    for lesson in PERIODS.values():
        go(lab, "Lessons", f"{lesson.label}: {lesson.title}")
        tap(lab, f"{minutes} minutes", "Start the lesson")
        planned = [step.name for step in lesson.script.steps() if step.minutes[minutes]]
        assert lab.evaluate(CLICK_TO_THE_END) == [f"Lesson {lesson.label}", *planned]
        assert place(lab) == "end"


def test_with_no_place_in_its_address_it_opens_on_the_menu(lab):
    teach(lab, "Match day")
    lab.goto(lab.url.partition("#")[0])
    expect(lab.locator("main a b")).to_have_text(["Lessons", "Experiment", "Practice"])


def test_a_half_typed_result_holds_the_clicker_up_once_and_is_kept(lab):
    follow(lab, "class/2/pool")
    lab.keyboard.type("1 6")
    lab.keyboard.press("PageDown")
    expect(lab.locator(".playing")).to_contain_text("Something here is not saved")
    assert place(lab) == "pool"
    lab.keyboard.press("PageDown")
    expect(lab.locator(".ds-strays")).to_contain_text("Pair 1 “1 6”. Go back to where you typed")


def test_every_released_link_reaches_its_step(lab):
    follow(lab, "class/2/pool")
    type_results(lab, "1 6 1")
    for step in RELEASED_STEPS.split():
        follow(lab, f"class/2/{step}")
        expect(lab.locator(".playing")).to_be_visible()
        assert place(lab) == step


def test_compare_is_the_classs_own_chart_or_with_no_results_a_still(lab):
    tap(teach(lab, "Match day"), "Compare (3 min)")
    expect(lab.locator(".still")).to_contain_text("The theory expects these from 15 pairs")
    tap(lab, "Pool")
    type_results(lab, "3 2")
    tap(lab, "Compare (3 min)")
    assert "2: 1; 3: 1" in bars(lab)
    for step in ("theory", "spot", "ours", "pooled", "thousand", "explain"):
        lab.keyboard.press("PageDown")
        assert place(lab) == step


def test_the_next_class_is_not_put_among_the_last_ones_results(lab):
    tap(teach(lab, "Match day"), "Pool")
    type_results(lab, "3 2")
    go(lab, "Lessons", "Match day")
    tap(lab, "Start with a new class")
    assert place(lab) == "aims"
    tap(lab, "Pool")
    expect(lab.locator(".ds-tiles:visible")).to_contain_text("Class 2")
    expect(lab.locator(".ds-status:visible")).to_have_text("0 of 15 in")


def test_a_reload_keeps_the_stage_and_the_time_and_a_double_click_is_one_press(lab):
    lab.clock.install()
    follow(lab, "class/1/example")
    lab.clock.run_for(61_000)
    lab.get_by_role("button", name="Next").dblclick()
    lab.reload()
    assert lab.evaluate("diceSportsScenes.trailOf(document.querySelector('.ds-scene'))") == [["first", 1]]
    expect(lab.locator(".timer")).to_contain_text("1:")


def test_a_checks_notes_name_no_wrong_option_until_it_is_marked(lab):
    follow(lab, "class/1/check")
    tap(lab, "Notes")
    before = lab.get_by_label("Notes").locator("> *").count()
    lab.keyboard.press("PageDown")
    assert 0 < before < lab.get_by_label("Notes").locator("> *").count()


def test_tokens_that_are_typed_for_goals_are_queried(lab):
    follow(lab, "class/12/pool")
    type_results(lab, "4", "24")
    expect(lab.locator(".ds-refused")).to_contain_text("24 is very unusual")


def test_inflate_undoes_every_kind_of_block(lab):
    rng, script = Random(1), bundle.joined(bundle.STATIC / "inflate.js")
    words = [rng.randbytes(rng.randrange(1, 400)) for _ in range(60)]
    samples = b"", b"a" * 1000, rng.randbytes(70_000), b"".join(rng.choices(words, k=400)), script.encode()
    for content in samples:
        for level in (0, 1, 9):
            packed = list(zlib.compress(content, level, -15))
            undo = f"([bytes, size]) => {{ {script}; return inflate(bytes, size).join(); }}"
            assert lab.evaluate(undo, [packed, len(content)]) == ",".join(map(str, content))
