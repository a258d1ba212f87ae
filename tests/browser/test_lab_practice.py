"""Practising a skill in the Dice lab, as a pupil would."""

import re
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from tests.browser.lab import open_lab, tap

pytestmark = pytest.mark.browser


@pytest.fixture
def lab(browser, tmp_path):
    with open_lab(browser, tmp_path, (390, 750)) as page:
        yield page


def follow(lab, link):
    address = lab.url.partition("#")[0]
    lab.goto("about:blank")
    lab.goto(f"{address}#{link}")


def given(lab):
    """The probability in a question on 'not'."""
    (written,) = re.findall(r"is ([\d./]*\d%?)\.", lab.locator(".task .question").text_content())
    return Fraction(written[:-1]) / 100 if "%" in written else Fraction(written)


def check(lab, typed):
    lab.get_by_label("Your answer").fill(str(typed))
    lab.keyboard.press("Enter")
    return lab.locator(".verdict")


def test_a_run_of_right_answers_moves_a_pupil_up_and_makes_a_skill_secure(lab):
    follow(lab, "not")
    seen = set()
    for form in (str, lambda p: f"{float(p):.3f}", lambda p: f"{float(100 * p):.1f}%", str):
        seen.add(lab.locator(".task .question").text_content())
        expect(check(lab, form(1 - given(lab)))).to_contain_text("Right!")
        lab.reload()
        lab.get_by_role("button", name="Next question").dblclick()
    assert len(seen) == 4
    expect(lab.get_by_role("button", name="Core")).to_have_attribute("aria-pressed", "true")
    follow(lab, "count-outcomes/core")
    for _ in range(4):
        text = lab.locator(".task .question").text_content()
        a, b, c = map(int, re.findall(r"\d+", text))
        check(lab, c // a // b if "and some" in text else a * b * c)
        lab.keyboard.press("Enter")
    lab.reload()
    expect(lab.get_by_role("button", name="Stretch")).to_have_attribute("aria-pressed", "true")
    tap(lab, "Practice")
    expect(lab.locator(".skill.secure")).to_have_text(["Counting outcomes by multiplying✓ Secure"])


def test_the_printout_tells_a_copied_answer_from_a_right_one(lab):
    follow(lab, "not")
    expect(check(lab, "half")).to_contain_text("Type one number")
    check(lab, 1 - given(lab))
    tap(lab, "Show the working", "Next question")
    expect(check(lab, given(lab))).to_contain_text("Take it from one whole")
    check(lab, 1 - given(lab))
    tap(lab, "Next question")
    check(lab, 0)
    tap(lab, "Show the working")
    check(lab, 1 - given(lab))
    expect(lab.locator(".bar-of-steps .status")).to_contain_text("☆☆☆☆")
    tap(lab, "Start again")
    lab.reload()
    tap(lab, "Undo")
    lab.emulate_media(media="print")
    expect(lab.locator(".record td:last-child")).to_have_text(
        ["Right first time", "Right after a hint", "Working shown"]
    )
    assert "Right!" not in lab.inner_text("main")


def test_a_choice_is_marked_and_a_link_to_nothing_shows_the_skills(lab):
    follow(lab, "independent")
    put_back = "puts it back" in lab.locator(".task .question").text_content()
    tap(lab, "No" if put_back else "Yes")
    expect(lab.locator(".verdict")).to_contain_text("Does the first pick change")
    tap(lab, "Yes" if put_back else "No")
    expect(lab.locator(".record td").last).to_have_text("Right after a hint")
    follow(lab, "no-such-skill")
    expect(lab.locator(".skill")).to_have_count(32)


def test_a_link_to_a_level_still_opens_it_after_starting_again(lab):
    follow(lab, "not/stretch")
    check(lab, 12345)
    tap(lab, "Start again")
    for _ in range(2):
        expect(lab.get_by_role("button", name="Stretch")).to_have_attribute("aria-pressed", "true")
        follow(lab, "not/stretch")


def test_the_list_fits_a_phone_and_can_be_cleared_for_the_next_pupil(lab):
    for name in ("not", "without-replacement"):
        follow(lab, name)
        check(lab, "0.0123")
    tap(lab, "Practice")
    expect(lab.locator(".record tr")).to_have_count(3)
    assert lab.evaluate("document.documentElement.scrollWidth <= innerWidth")
    lab.get_by_role("button", name="Clear for the next pupil").dblclick()
    lab.reload()
    expect(lab.locator(".record")).to_have_count(0)
    tap(lab, "Undo the clearing")
    expect(lab.locator(".record tr")).to_have_count(3)


def go_to(lab, words):
    """Give up on questions until one has these words."""
    while words not in lab.locator(".task .question").text_content():
        if lab.get_by_label("Your answer").evaluate("one => one.tagName") == "INPUT":
            check(lab, 12345)
        else:
            lab.locator(".answer button").first.click()
        if lab.get_by_role("button", name="Show the working").is_visible():
            tap(lab, "Show the working")
        lab.get_by_role("button", name="Next question").click()
        lab.wait_for_timeout(600)  # a second press so soon is taken for a double click
        assert lab.locator(".task").bounding_box()["y"] > -1


def test_a_trees_boxes_can_be_typed_in_and_its_working_is_drawn(lab):
    follow(lab, "tree-diagrams/core")
    go_to(lab, "Finish the tree")
    lab.get_by_label("Box to fill in").first.fill("0.25")
    lab.reload()
    expect(lab.get_by_label("Box to fill in").first).to_have_value("0.25")
    check(lab, 12345)
    tap(lab, "Show the working")
    expect(lab.locator(".working svg")).to_have_count(2)
    expect(lab.locator(".working .ds-blank")).to_have_count(0)


def test_the_record_keeps_a_dies_face(lab):
    asked = '<p>It shows <svg role="img" aria-label="Die showing 5"></svg> again.</p>'
    follow(lab, "not")
    lab.locator(".task .question").evaluate("(question, html) => (question.innerHTML = html)", asked)
    check(lab, 0)
    expect(lab.locator(".record")).to_contain_text("It shows ⚄ again.")


def test_practice_that_release_1_0_0_saved_can_still_be_read(lab):
    lab.evaluate(
        """() => {
        const answers = {6: {typed: ["8", "10"], fraction: [8, 10], tried: true, shown: false}};
        localStorage["dicesports practice 082be8551141"] = JSON.stringify({answers, squares: {8: true}});
    }"""
    )
    tap(lab, "Practice")
    lab.get_by_role("link", name="Your saved practice sheet").click()
    expect(lab.locator(".task", has_text="rain tomorrow")).to_contain_text("You typed 8/10. That is right.")
    expect(
        lab.locator(".task", has_text="9 black counters").get_by_label("Likely", exact=True)
    ).to_be_checked()
