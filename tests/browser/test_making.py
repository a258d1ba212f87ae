"""Practice, tests and follow-up, made from the start page and the drawer."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.kit import assert_accessible, choose, open_on_board, panel, press, type_lines, until
from tests.course.skills.marks import OLDER, a_class, filled
from tests.printing.test_printing import pages

pytestmark = pytest.mark.browser


def opened_by(control):
    """The tab that a link or a button opens."""
    with control.page.context.expect_page() as opening:
        control.first.click()
    return opening.value


def made(control):
    """The pages of the PDF that a link or a button goes on to by itself."""
    context = control.page.context
    with context.expect_event(
        "request", lambda request: request.url.endswith(".pdf"), timeout=90_000
    ) as asked:
        opened_by(control)  # and leave it open: closing a tab on its way to a PDF can hang
    return pages(context.request.get(asked.value.url).body())


def both(control):
    """The pages of what pupils get, and of its key."""
    links = (tab := opened_by(control)).get_by_role("link", name="Open")
    expect(links).to_have_count(2, timeout=90_000)
    return [pages(tab.request.get(tab.url + link.get_attribute("href")).body()) for link in links.all()]


def button(page, name):
    return page.get_by_role("button", name=name)


@pytest.fixture
def forms(kit, board):
    kit.start_a_class()
    board.goto(kit.start_page)
    board.get_by_role("link", name="Make practice, a test").click()
    return board


def test_the_start_page_makes_practice_a_starter_and_a_test(forms):
    assert_accessible(forms, "main")
    for ticked in forms.locator("[name=skill]:checked").all()[::-1]:  # the next lesson's
        ticked.uncheck()
    expect(opened_by(button(forms, "Make the sheet")).get_by_role("alert")).to_contain_text(
        "at least one skill"
    )
    forms.get_by_role("checkbox", name="Venn diagrams").check()
    forms.get_by_label("Set number").first.fill("77")
    sheet, key = both(button(forms, "Make the sheet"))
    assert sheet[0].startswith("Practice: set 77 Venn diagrams") and key[0].startswith("Practice key: set 77")
    assert "Starter for lesson 11" in both(button(forms, "Make the starter"))[0][0]
    forms.get_by_label("Version").fill("c")
    assert both(button(forms, "Make the test"))[1][0].startswith(
        "Mark scheme: older route, higher paper, test C"
    )


def test_a_refused_workbook_is_mended_and_its_follow_up_is_kept_nowhere(kit, forms, tmp_path):
    (path := tmp_path / "marks.xlsx").write_bytes(filled(OLDER, [["Pupil00", 99]]))
    make, chooser = button(forms, "Make the sheets and their key"), forms.get_by_label("Your marks workbook")
    chooser.set_input_files(path)
    expect(opened_by(make).get_by_role("alert")).to_contain_text("Cell B7 has 99")
    path.write_bytes(filled(OLDER, [*a_class(OLDER, 2), ["Pupil\U00016a40", 1], ["Pupil04"]]))
    make.click()
    expect(forms.get_by_role("alert")).to_contain_text("choose it again")
    chooser.set_input_files(path)
    tab = opened_by(make)
    expect(tab.get_by_text("Left out as absent: row 10.")).to_be_visible(timeout=90_000)
    expect(tab.get_by_role("alert")).to_contain_text("no font on this computer has")
    assert_accessible(tab, "main")
    sheets, key = (
        pages(tab.request.get(tab.url + name).body()) for name in ("follow-up.pdf", "follow-up-key.pdf")
    )
    assert "For Pupil01" in sheets[2] and "Row 9" in sheets[4] and key[0].startswith("Next steps: key")
    files = [path for path in Path(kit.home).rglob("*") if path.is_file()]
    assert not [path for path in files if "follow" in path.name or b"Pupil0" in path.read_bytes()]


def test_a_big_job_shows_its_progress_holds_nothing_up_and_can_be_cancelled(kit, forms):
    def jobs():
        return [process for process in kit.processes() if "printing.jobs" in " ".join(process.cmdline())]

    forms.get_by_label("A different set for each of").fill("200")
    tab = opened_by(button(forms, "Make the sheet"))
    expect(tab.get_by_role("progressbar")).to_have_attribute("value", re.compile(r"0\.\d"), timeout=90_000)
    assert_accessible(tab, "main")
    forms.goto(kit.start_page)
    assert "Best of three" in made(forms.get_by_role("link", name="Print this lesson"))[0] and jobs()
    button(tab, "Cancel").click()
    expect(tab.get_by_role("alert")).to_contain_text("cancelled")
    until(lambda: not jobs())


def test_the_board_takes_scores_while_its_drawer_prints(kit, board):
    open_on_board(board, kit, "01-match-day")
    choose(board, "Pairs", "40")
    choose(printer := panel(board, "Make the sheet"), "Make", "A different set for each pupil")
    press(printer, "Make the sheet")
    type_lines(pool := panel(board, "Next round"), "3 2")
    expect(pool).to_contain_text("1 of 40 in")
    expect(printer).to_contain_text("% done")
    press(printer, "Cancel")
    expect(printer).to_contain_text("cancelled")


def test_one_button_prints_the_next_lesson_for_this_class_its_rules_and_its_minutes(kit, board):
    kit.start_a_class("Middle")
    open_on_board(board, kit, "01-match-day")
    choose(board, "Rules", "Short game")
    choose(board, "Pairs", "12")
    expect(panel(board, "Next round")).to_contain_text("of 12 in")
    board.goto(kit.start_page)
    for link in ("1. Match day", "40 minutes"):
        board.get_by_role("link", name=link).click()
    assert board.evaluate("document.documentElement.scrollHeight") < 900
    printed = made(board.get_by_role("link", name="Print this lesson"))
    assert "copy 24 sheets" in printed[0] and "The lesson: 40 minutes" in printed[0]
    assert all(
        words in " ".join(printed) for words in ("has 15 rushes", "Exit ticket 1", "Sheet S", "key: Match")
    )


def test_print_follows_the_rules_of_an_edited_notebook(kit, board):
    kit.start_a_class()
    notebook = kit.home / "lessons" / "01-match-day.ipynb"
    notebook.write_bytes(notebook.read_bytes().replace(b"= Hockey()", b"= Hockey(rushes=4)"))
    board.goto(f"{kit.start_page}&lesson=1")
    assert "has 12 rushes" in " ".join(made(board.get_by_role("link", name="Print this lesson")))


def test_the_boards_starter_is_the_one_that_the_drawer_prints(kit, board):
    open_on_board(board, kit, "02-two-dice")
    starter = board.locator("[data-page=first]:has([data-to='first 4'])")
    press(printer := panel(board, "Make the sheet"), "Make its key")
    printer.get_by_label("Make", exact=True).select_option(label="The five-minute starter")
    expect(printer.get_by_label("Set")).to_have_value("1")
    with board.expect_download(lambda file: "starter" in file.suggested_filename) as download:
        press(printer, "Make the sheet")
    (page,) = pages(download.value.path().read_bytes())
    on_paper = set(re.findall("[a-z]{5,}", page))
    on_the_board = set(re.findall(r"\b[a-z]{5,}", " ".join(starter.locator("text").all_text_contents())))
    assert len(on_the_board) > 10 and on_the_board - on_paper <= {"numbers"}  # of the button
