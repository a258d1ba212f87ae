"""The Dice lab, used as pupils and teachers would use it, rightly and wrongly."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from dicesports import Football, Hockey, read_results
from dicesports.course.lessons import LESSONS
from dicesports.course.script import PARTS
from dicesports.reading.counts import read_counts
from tests.browser.kit import BOARD, PHONE, assert_accessible
from tests.browser.lab import NO_STORAGE, bars, go, open_lab, tap, teach, type_results


@pytest.fixture
def lab(browser, tmp_path):
    with open_lab(browser, tmp_path, BOARD) as page:
        yield page


def answer(place, *boxes):
    place.get_by_label("Your answer").fill("/".join(boxes).replace(",", ""))
    tap(place, "Check")
    return place.locator(".verdict")


def real_dice(page, *throws):
    for faces in throws:
        for row, face in zip(page.locator(".own-dice .row").all(), faces, strict=True):
            tap(row, f"Die showing {face}")


def test_a_pupil_predicts_rolls_real_dice_compares_and_prints(lab, tmp_path):
    go(lab, "Experiment", "Rushes")
    expect(lab.get_by_role("button", name="2 Roll")).to_be_disabled()
    tap(lab, "Shot on goal (7)", "My own dice")
    real_dice(lab, (6, 6), (3, 4))
    expect(lab.locator(".rules .ds-hit")).to_contain_text("Shot on goal")
    lab.reload()
    real_dice(lab, (6,), (2, 2), (1, 2), (3,), (1, 1))
    tap(lab, "Undo")
    assert bars(lab) == "Goal (2 or 12): 1; Breakaway (3): 0; Power play (11): 0; Shot on goal (7): 1."
    assert lab.locator(".tally path").count() == 4 and "1/36" not in lab.inner_text("main").replace("\n", "")

    tap(lab, "3 Compare")
    expect(lab.get_by_role("button", name="Show the theory")).to_be_disabled()
    expect(answer(lab, "1", "3")).to_contain_text("Do not add them")
    expect(answer(lab, "6", "216")).to_contain_text("Right!")
    tap(lab, "Show the theory")
    assert "Goal (2 or 12): 1 (0.2 expected)" in bars(lab)
    expect(lab.locator(".found")).to_contain_text("My dice gave1/425%The theory says1/36")
    expect(lab.locator(".working")).to_have_text("6/36 × 1/6 = 6/216 = 1/36")

    lab.pdf(path=tmp_path / "work.pdf")
    (printed,) = PdfReader(tmp_path / "work.pdf").pages
    words = " ".join(printed.extract_text().split())
    assert all(part in words for part in ("Name", "4 rushes", "The theory says")) and "Undo" not in words

    lab.get_by_role("button", name="Start again").dblclick()
    expect(lab.locator(".summary")).to_have_text("0 rushes so far.")
    tap(lab, "Undo")
    expect(lab.locator(".summary")).to_contain_text("4 rushes")
    expect(lab.get_by_label("Your answer")).to_have_value(re.compile("/216"))


def test_a_game_by_keyboard_alone_then_in_thousands(lab):
    go(lab, "Experiment", "Ice hockey")
    lab.get_by_role("button", name="3", exact=True).press("Enter")
    while lab.evaluate("document.activeElement.textContent") != "Roll two dice":
        lab.keyboard.press("Tab")
    rolls = 0
    while "1 game so far" not in lab.inner_text(".summary"):
        lab.keyboard.press("Space")
        rolls += 1
    assert rolls >= 48
    score = Counter(re.findall(r"\d+", lab.inner_text(".scoreboard")))
    assert {goals: int(n) for goals, n in re.findall(r"(\d+)\+?: ([12])", bars(lab))} == score
    tap(lab, "+10", "+100", "+10,000", "Whole scores")
    type_results(lab, "25 0")
    expect(lab.locator(".entry .status")).to_contain_text("Home cannot score 25")
    type_results(lab, "24-0")
    assert sum(map(int, re.findall(r": (\d+)", bars(lab)))) == 2 * 10_112


def test_lesson_1_on_a_locked_down_laptop(lab, tmp_path):
    teach(lab, "Match day")
    tap(lab, "Watch", "Roll two dice")
    expect(lab.locator(".rules .ds-hit")).to_be_visible()
    tap(lab, "Teacher")
    expect(lab.get_by_role("button", name="Add the theory")).to_be_disabled()
    tap(lab, "Pool")
    lab.get_by_label("Pairs").select_option("4")
    type_results(lab, "3 2", "#4 0 9", "1 1", "#1 3 3", "#2")
    lab.keyboard.press("Delete")
    lab.keyboard.press("Enter")
    assert on_the_tiles(lab) == ["3-3", "", "", "0-9"]
    lab.reload()
    tap(lab, "Undo")
    assert on_the_tiles(lab) == ["3-3", "1-1", "", "0-9"]
    lab.get_by_label("Round").select_option(label="Next round")
    type_results(lab, "5 4")
    tap(lab, "Compare (3 min)")
    assert bars(lab) == "0: 1; 1: 2; 2: 0; 3: 2; 4: 1; 5: 1; 6: 0; 7: 0; 8+: 1."

    lab.keyboard.press("PageDown")
    assert "3: 2 (1.9 expected)" in bars(lab)  # 8 teams × 0.2388
    ours = re.sub(r" \(.*?\)", "", bars(lab))
    tap(lab, "Spot ours")
    assert lab.locator(".small").count() == 12 and not lab.locator(".ours").count()
    twelve = lab.locator(".small .chart").evaluate_all("all => all.map(chart => chart.ariaLabel)")
    assert {sum(map(int, re.findall(r": (\d+)", one))) for one in twelve} == {8}
    lab.reload()
    tap(lab, "Show ours")
    assert lab.locator(".small .chart").evaluate_all("all => all.map(chart => chart.ariaLabel)") == twelve
    assert lab.locator(".ours .chart").get_attribute("aria-label").endswith(ours)
    tap(lab, "Pool all twelve")
    assert sum(map(int, re.findall(r": (\d+)", bars(lab)))) == 96
    tap(lab, "Pool 1,000")
    assert sum(map(int, re.findall(r": (\d+)", bars(lab)))) == 8000

    with lab.expect_download() as download:
        tap(lab, "Save as CSV")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    assert sorted(map(str, read_results(file, Hockey()).scores)) == ["0-9", "1-1", "3-3", "5-4"]
    lab.get_by_role("button", name="New class").dblclick()
    lab.get_by_label("Class").select_option(index=0)
    tap(lab, "Our bars")
    assert bars(lab) == ours


def on_the_tiles(page):
    return page.locator(".ds-tile:visible input").evaluate_all("all => all.map(box => box.value)")


def test_typing_reaches_the_pair_on_show_whatever_was_pressed_last(lab):
    teach(lab, "Match day")
    tap(lab, "Pool")
    lab.get_by_label("Pairs").focus()
    lab.get_by_label("Pairs").select_option("5")
    type_results(lab, "3 2", "1, 1 ")
    lab.get_by_role("button", name="Undo").dblclick()
    type_results(lab, "4-4", "")
    lab.reload()
    type_results(lab, "2 1", "#1 0, 5")
    assert on_the_tiles(lab) == ["0-5", "4-4", "", "2-1", ""]


def test_enter_after_a_pupils_keypad_does_not_press_its_key_again(lab):
    go(lab, "Experiment", "Ice hockey")
    tap(lab, "3", "Whole scores", "4")
    lab.keyboard.press("Enter")
    expect(lab.get_by_label("Home goals")).to_have_value("4")
    expect(lab.get_by_label("Away goals")).to_be_focused()


def test_back_returns_to_the_menu(lab):
    teach(lab, "Match day")
    lab.go_back()
    expect(lab.locator(".card")).to_have_count(16)


def test_real_dice_are_typed_or_tapped_and_a_double_tap_counts_once(lab):
    go(lab, "Experiment", "Two dice")
    tap(lab, "7", "My own dice")
    lab.keyboard.type("3")
    lab.locator(".own-dice .row").last.get_by_role("button", name="Die showing 4").dblclick()
    lab.keyboard.type("1961")
    assert re.findall(r"(\d+): ([1-9])", bars(lab)) == [("7", "2")]
    tap(lab, "3 Compare")
    answer(lab, "100", "1,000")
    tap(lab, "Show the theory")
    answer(lab, "1", "6")
    tap(lab, "Undo")
    expect(lab.locator(".found")).to_contain_text("I expected100/1,000")
    expect(lab.locator(".found").get_by_text("Your prediction was right!")).to_be_visible()


def test_on_a_phone_the_bars_grow_under_the_dice(browser, tmp_path):
    with open_lab(browser, tmp_path, PHONE) as page:
        for game in ("Two dice", "Ice hockey"):
            go(page, "Experiment", game)
            tap(page, "3", "+100")
            expect(page.locator(".plot")).to_be_in_viewport(ratio=0.9)


def test_ours_may_be_any_of_the_twelve(lab):
    teach(lab, "Match day")
    letters = set()
    for _ in range(8):
        tap(lab, "Pool")
        type_results(lab, "1 2")
        tap(lab, "Show ours")
        letters.add(lab.inner_text(".ours b"))
    assert len(letters) > 3


def test_lesson_5_keeps_its_counts_under_a_lasting_name_and_the_kit_imports_them(lab, tmp_path):
    teach(lab, "Dice football")
    tap(lab, "Pool")
    type_results(lab, "5 2 3", "6 1 4")
    expect(lab.locator(".ds-refused small")).to_have_text("Those add up to 11. They should add up to 10.")
    type_results(lab, "#2 6 1 3")
    tap(lab, "Add the theory")
    assert bars(lab) == "Home wins: 11 (10.6 expected); Draws: 3 (4.4 expected); Away wins: 6 (5 expected)."
    with lab.expect_download() as download:
        tap(lab, "Save as CSV")
    report = LESSONS[5].experiment(Football(home_advantage=True)).report
    rows = read_counts(download.value.path().read_bytes(), report.fields, report.read).rows
    assert [(row.round, row.pair, row.value) for row in rows] == [(1, 1, (5, 2, 3)), (1, 2, (6, 1, 3))]
    saved = lab.evaluate(
        "key => JSON.parse(localStorage[key])", 'dicesports class ["dice-football",{"home_advantage":true}]'
    )
    assert saved["rounds"] == [{"1": [5, 2, 3], "2": [6, 1, 3]}]


def test_it_works_where_the_browser_keeps_nothing(browser, tmp_path):
    with open_lab(browser, tmp_path, PHONE, before=NO_STORAGE, has_touch=True) as page:
        go(page, "Experiment", "Two dice")
        for words in ("7", "+10", "+100", "Undo"):
            page.get_by_role("button", name=words, exact=True).first.tap()
        expect(page.locator("footer")).to_be_visible()
        go(page, "Experiment", "Two dice")
        expect(page.locator(".summary")).to_contain_text("10 rolls")


def test_names_in_rules_stay_text(browser, tmp_path):
    name = "</script><img src=x onerror=a()>$&{{"
    with open_lab(browser, tmp_path, BOARD, Hockey(chart={7: (name, 3)})) as page:
        go(page, "Experiment", "Rushes")
        tap(page, f"{name} (7)", "+10", "3 Compare")
        answer(page, "1", "9")
        tap(page, "Show the theory")
        for part in (".question", ".tally", ".labels", ".found", ".summary"):
            expect(page.locator(part)).to_contain_text(name)
        page.get_by_label("Ask about").select_option(label="Any goal")
        answer(page, "1", "2")
        tap(page, "Show the theory")
        expect(page.locator(".working")).to_contain_text(name)
        assert not page.locator("img").count()


def every_screen(page):
    yield
    for game in ("Ice hockey", "Two dice", "Rushes", "Football"):
        go(page, "Experiment", game)
        yield
        for presses in (("All the same", "+10"), ("My own dice",), ("3 Compare", "+10,000")):
            tap(page, *presses)
            yield
        answer(page, "1", "3")
        tap(page, "Show the theory")
        yield
    for lesson, line in (
        ("Match day", "3 2"),
        ("Two dice", "1 6 1"),
        ("Lesson 3a", "2 1 1 1"),
        ("Lesson 5", "5 2 3"),
    ):
        go(page, "Lessons", lesson)
        yield
        tap(page, "Start the lesson")
        yield
        tap(page, "Watch", "Roll one die" if lesson == "Lesson 5" else "Roll two dice")
        yield
        tap(page, "Pool")
        type_results(page, line)
        for step in list(PARTS.values())[1:]:
            tap(page, step)
            yield
    tap(page, "Notes", "Teacher")
    yield
    tap(page, "Leave this lesson", "Practice")
    yield
    for link in (
        "place-on-scale/3",
        "read-a-chart",
        "tree-diagrams/2",
        "two-way-tables/2",
        "fair-or-biased/2",
    ):
        page.evaluate("link => (location.hash = link)", link)
        page.locator(".task").wait_for()
        yield


@pytest.mark.parametrize("size", [PHONE, (768, 1024), BOARD, (1920, 1080)])
def test_every_screen_fits_across_and_axe_finds_nothing_serious(browser, tmp_path, size):
    with open_lab(browser, tmp_path, size, reduced_motion="reduce") as page:
        for number, _ in enumerate(every_screen(page)):
            width, height = page.evaluate(
                "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
            )
            assert width <= size[0], number
            assert not page.locator(".playing").count() or height <= size[1], number
            if size == PHONE:
                assert_accessible(page, "body")
