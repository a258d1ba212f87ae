"""Practice, tests and follow-up, made from the start page and the drawer."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.kit import assert_accessible, choose, open_on_board, panel, press
from tests.course.skills.test_assessment import OLDER, a_class, filled
from tests.printing.test_printing import pages

pytestmark = pytest.mark.browser


def made(page, button):
    """What a form's button would open in a new tab."""
    return bytes(
        page.get_by_role("button", name=button).first.evaluate(
            """async button => {
            const [form, data] = [button.form, new FormData(button.form, button)];
            const asked = form.method === "post" ? [form.action, {method: "post", body: data}]
                : [`${form.action}?${new URLSearchParams(data)}`];
            return [...new Uint8Array(await (await fetch(...asked)).arrayBuffer())];
        }"""
        )
    )


def test_the_start_page_makes_practice_and_a_follow_up_that_is_kept_nowhere(kit, board):
    kit.start_a_class()
    board.goto(kit.start_page)
    board.get_by_role("link", name="Make practice, a test").click()
    assert_accessible(board, "main")
    for ticked in board.locator("[name=skill]:checked").all()[::-1]:  # the next lesson's
        ticked.uncheck()
    assert b"Choose at least one skill" in made(board, "Make the sheet")
    board.get_by_role("checkbox", name="Venn diagrams").check()
    board.get_by_label("Set number").first.fill("77")
    assert pages(made(board, "Make the sheet"))[0].startswith("Practice: set 77 Venn diagrams")
    assert pages(made(board, "Make its key"))[0].startswith("Practice key: set 77")
    assert "Starter for lesson 1" in pages(made(board, "Make the starter"))[0]
    board.get_by_label("Version").fill("c")
    assert pages(made(board, "Make its mark scheme"))[0].startswith("Mark scheme: older route, test C")
    for rows, words in ((a_class(OLDER, 2)[1], "For Pupil01"), ([["Pupil00", 99]], "Cell B7 has 99")):
        marks = {"name": "marks.xlsx", "mimeType": "application/zip", "buffer": filled(OLDER, rows)}
        board.get_by_label("Your marks workbook").set_input_files(marks)
        answer = made(board, "Make the pupils' pages")
        assert words in (pages(answer)[-1] if answer.startswith(b"%PDF") else answer.decode())
    files = [path for path in Path(kit.home).rglob("*") if path.is_file()]
    assert not [path for path in files if "follow" in path.name or b"Pupil0" in path.read_bytes()]


def test_one_button_prints_the_next_lesson_for_this_class_its_rules_and_its_minutes(kit, board):
    kit.start_a_class()
    open_on_board(board, kit, "01-match-day")
    choose(board, "Rules", "Short game")
    choose(board, "Pairs", "12")
    expect(panel(board, "Next round")).to_contain_text("of 12 in")
    board.goto(kit.start_page)
    for link in ("1. Match day", "40 minutes"):
        board.get_by_role("link", name=link).click()
    assert board.evaluate("document.documentElement.scrollHeight") < 900
    link = board.get_by_role("link", name="Print this lesson").get_attribute("href")
    printed = pages(board.request.get(kit.url + link[1:]).body())
    assert "copy 24 sheets" in printed[0] and "The lesson: 40 minutes" in printed[0]
    assert all(
        words in " ".join(printed) for words in ("has 15 rushes", "Exit ticket 1", "Sheet S", "key: Match")
    )


def test_print_follows_the_rules_of_an_edited_notebook(kit, board):
    kit.start_a_class()
    notebook = kit.home / "lessons" / "01-match-day.ipynb"
    notebook.write_bytes(notebook.read_bytes().replace(b"= Hockey()", b"= Hockey(rushes=4)"))
    board.goto(f"{kit.start_page}&lesson=1")
    link = board.get_by_role("link", name="Print this lesson").get_attribute("href")
    assert "has 12 rushes" in " ".join(pages(board.request.get(kit.url + link[1:]).body()))


def test_the_boards_starter_is_the_one_that_the_drawer_prints(kit, board):
    open_on_board(board, kit, "02-two-dice")
    press(starter := panel(board, "Set 1. New numbers"), "Show the answers")
    expect(starter.locator(".ds-answered").first).not_to_be_empty()
    press(printer := panel(board, "Make the sheet"), "Make its key")
    printer.get_by_label("Make", exact=True).select_option(label="The five-minute starter")
    expect(printer.get_by_label("Set")).to_have_value("1")
    with board.expect_download(lambda file: "starter" in file.suggested_filename) as download:
        press(printer, "Make the sheet")
    (page,) = pages(download.value.path().read_bytes())
    assert all(words.split(".")[0] in page for words in starter.locator("li p").all_text_contents())
