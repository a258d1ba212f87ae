"""The first lesson, taught in a real browser."""

from playwright.sync_api import expect

from dicesports.launcher.copies import is_edited
from dicesports.results.entries import Entry
from dicesports.rules.hockey import Hockey
from dicesports.rules.score import Score
from dicesports.storage.store import Store
from tests.browser.kit import (
    Kit,
    assert_accessible,
    assert_panels_fit,
    bring_up,
    button_in,
    chart,
    expect_bars,
    expect_focus,
    expect_tiles,
    on_the_board,
    open_in_lab,
    open_on_board,
    open_the_drawer,
    panel,
    press,
    reach,
    run_all,
    type_lines,
    until,
    wait_for_panels,
)
from tests.panels.test_collecting import CLASS

LESSON = "01-match-day"
BARS = "0: 1; 1: 4; 2: 8; 3: 7; 4: 6; 5: 2; 6: 1; 7: 1; 8+: 0"


def enter_the_class(page):
    picker = bring_up(panel(page, "Pick pairs"))
    picker.locator("textarea").fill("\n".join(f"Zebedee {n}" for n in range(30)))
    press(picker, "Pick pairs")
    expect(picker).to_contain_text("30 pupils in 15 pairs")
    pool = panel(page, "Next round")
    type_lines(pool, *CLASS[:10], "9 9", *CLASS[11:])
    expect(pool).to_contain_text("15 of 15 in")
    type_lines(pool, "#11 1 2", "#4 three two")
    expect(pool).to_contain_text("A score needs two whole numbers")
    press(pool, "Undo")
    expect_tiles(pool, "Pair 3: 4-3 OT", "Pair 4: 5-2", "Pair 11: 1-2")
    expect(pool.locator(".ds-tile").last).to_be_in_viewport(ratio=0.1)


def reveal(page):
    expect_bars(compare := bring_up(panel(page, "1 Our bars")), BARS)
    expect(compare).not_to_contain_text("diamonds")
    button = reach(button_in(compare, "2 Add the theory"))
    button.focus()
    place = button.bounding_box()
    page.keyboard.press("Enter")
    expect_bars(compare, "Theory: 0: 1.1; 1: 3.8; 2: 6.6; 3: 7.2")
    assert button.bounding_box() == place
    for step, words in (
        ("3 Spot ours", "One bar chart is ours"),
        ("Pool all twelve", "Twelve times"),
        ("4 Is ours unusual?", "Our chart is typical"),
    ):
        press(compare, step)
        expect(compare).to_contain_text(words)
    assert chart(compare).evaluate("image => image.decode().then(() => image.naturalWidth)") == (
        1000 if on_the_board(page) else 800
    )


def test_on_the_board(kit, board):
    kit.start_a_class()
    board.goto(kit.start_page)
    assert_accessible(board, "main")
    open_on_board(board, kit, LESSON)
    expect(board.locator("body")).not_to_contain_text("import", use_inner_text=True)
    expect(board.locator(".celltag_derivation")).to_have_count(0)
    enter_the_class(board)
    board.reload()
    wait_for_panels(board, kit, LESSON)
    reveal(board)
    with board.expect_download() as download:
        press(panel(board, "1 Our bars"), "Save PNG")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    with board.expect_file_chooser() as chooser:
        press(board, "Upload a file")
    chooser.value.set_files({"name": "more.csv", "mimeType": "text/csv", "buffer": b"Home,Away\n0,0"})
    press(board, "Start another round")
    press(board, "Save, and start round 2")
    press(compare := panel(board, "1 Our bars"), "1 Our bars")
    expect_bars(compare, "0: 3; 1: 4")
    [kernel] = kit.kernels()
    open_the_drawer(board)
    board.get_by_role("link", name="All lessons").click()
    until(lambda: kernel not in kit.kernels(), 20)


def test_in_jupyterlab(kit, chromebook):
    open_in_lab(chromebook, kit, LESSON)
    enter_the_class(chromebook)
    assert_panels_fit(chromebook, 640)
    chromebook.get_by_role("button", name="Save and create checkpoint").click()
    copy = kit.home / "lessons" / f"{LESSON}.ipynb"
    until(lambda: "ds-answer" in copy.read_text(encoding="utf-8"))
    assert not is_edited(copy)
    assert not [path for path in kit.home.rglob("*") if path.is_file() and b"Zebedee" in path.read_bytes()]
    chromebook.on("dialog", lambda dialog: dialog.accept())
    chromebook.reload()
    run_all(chromebook, kit, LESSON)
    reveal(chromebook)


def test_scores_outlive_a_killed_kit(kit, board):
    open_on_board(board, kit, LESSON)
    type_lines(panel(board, "Next round"), *CLASS)
    expect(board.get_by_text("15 of 15 in")).to_be_visible()
    kit.stop()
    expect(board.get_by_role("alert")).to_contain_text("The kit has stopped", use_inner_text=True)
    again = Kit(kit.home)
    try:
        open_on_board(board, again, LESSON)
        expect_bars(panel(board, "1 Our bars"), BARS)
    finally:
        again.stop()


def test_editing_the_rules_and_saving_from_a_panel(kit, chromebook):
    page, reminder = chromebook, "The rules cell has been run again"
    open_in_lab(page, kit, LESSON)
    page.locator(".cm-content", has_text="lesson = Lesson(1, rules)").click()
    page.keyboard.press("ControlOrMeta+A")
    page.keyboard.insert_text("rules = Hockey(rushes=5)\nlesson = Lesson(1, rules)")
    page.keyboard.press("Shift+Enter")
    expect(page.locator(".jp-OutputArea strong", has_text=reminder)).to_be_visible()
    type_lines(pool := panel(page, "Next round"), "3 2")
    expect(pool).to_contain_text(reminder)

    run_all(page, kit, LESSON)
    expect(page.get_by_text("the mean is 35/18")).to_be_attached()
    expect(page.get_by_text("How do games end? (Dice hockey: short game)")).to_be_attached()
    expect(page.get_by_text(reminder)).to_have_count(0)
    type_lines(pool, "1 1")
    expect(pool).to_contain_text("1 of 15 in")
    page.keyboard.press("ControlOrMeta+s")
    until(
        lambda: "Hockey(rushes=5)" in (kit.home / "lessons" / f"{LESSON}.ipynb").read_text(encoding="utf-8"),
        10,
    )
    cells = page.locator(".jp-Cell").count()
    pool.get_by_role("button", name="Undo").focus()
    page.keyboard.type("dd")
    assert page.locator(".jp-Cell").count() == cells


def test_fast_typing_a_slow_line_and_a_change_of_class(kit, board):
    open_on_board(board, kit, LESSON)
    pool, kernel = panel(board, "Next round"), kit.kernel_processes()[0]
    page = Store(kit.home / "classes.sqlite").ledger(1, "scores", Hockey())
    kernel.suspend()  # so that every line is typed ahead of the kit's answers
    type_lines(pool, "3 2", "32", "#11 32", "#9 1 1", "1 4")
    expect_focus(pool, "Pair 4")
    kernel.resume()
    expect(pool).to_contain_text("3 of 15 in; 2 not saved")
    expect_tiles(pool, "Pair 2: 32, not saved", "Pair 11: 32, not saved")

    board.keyboard.type("0 ")
    page.put_from_devices([Entry(Score(5, 5), 4, origin="device", sender=1)])
    expect(pool).to_contain_text("4 of 15 in")
    expect_focus(pool, "Pair 4")
    board.keyboard.type("0\n2 2\n")
    expect(pool).to_contain_text("was 5-5")
    expect(pool).to_contain_text("5 of 15 in")
    assert {pair: str(e.value) for pair, e in page.by_pair().items()} == {
        1: "3-2",
        3: "1-4",
        4: "0-0",
        5: "2-2",
        9: "1-1",
    }

    reach(board.locator("details.ds-answer > summary").first).click()
    type_lines(board.locator(".ds-panel").first, "7B")
    expect(board.locator("details.ds-answer[open]")).to_have_count(0)


def test_a_double_click_does_not_press_the_button_that_takes_its_place(kit, board):
    open_on_board(board, kit, "07-tournament-day")
    press(panel(board, "Start it"), "Start it")
    league = panel(board, "Delete it")
    type_lines(league, "2 1")
    league.get_by_role("button", name="Play").first.click()
    leave = board.get_by_role("button", name="Leave the match")
    leave.scroll_into_view_if_needed()
    box = leave.bounding_box()
    board.mouse.click(box["x"] + box["width"] / 2, box["y"] + 10)
    board.wait_for_timeout(250)
    board.mouse.click(box["x"] + box["width"] / 2, box["y"] + 10)
    board.wait_for_timeout(1000)
    expect(league).to_contain_text("The match is still to play")
