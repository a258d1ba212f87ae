"""The first two pupils' notebooks, unzipped into a folder of their own and done in plain JupyterLab."""

import io
import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack
from zipfile import ZipFile

import psutil
import pytest
from playwright.sync_api import expect

from dicesports.launcher.handout import pupils_zip
from tests.browser.kit import (
    CHROMEBOOK,
    assert_accessible,
    assert_panels_fit,
    choose_run_all,
    expect_bars,
    press,
    type_lines,
    until,
    watched_page,
)
from tests.pupils.test_roll_and_tally import BARS, SCORES


@pytest.fixture
def open_notebook(browser, tmp_path):
    """Opens one of the notebooks, with no kit running, and runs all its cells."""
    ZipFile(io.BytesIO(pupils_zip())).extractall(folder := tmp_path / "my work")
    private = {
        name: str(tmp_path / name) for name in ("JUPYTER_DATA_DIR", "JUPYTER_CONFIG_DIR", "IPYTHONDIR")
    }
    environment = {**os.environ, **private, "DICESPORTS_HOME": str(tmp_path / "never")}
    options = "--no-browser --allow-root --ip 127.0.0.1 --LabApp.news_url None"
    options += " --LabApp.check_for_updates_class jupyterlab.NeverCheckForUpdate"
    command = [sys.executable, "-m", "jupyterlab", *options.split()]
    with (
        subprocess.Popen(
            command, cwd=folder, env=environment, stderr=subprocess.PIPE, encoding="utf-8"
        ) as lab,
        ExitStack() as stack,
    ):
        stack.callback(lambda: [p.kill() for p in (*psutil.Process(lab.pid).children(recursive=True), lab)])
        found = next(
            filter(None, (re.search(r"(http://127\S+/lab)(\?token=\w+)", line) for line in lab.stderr))
        )
        page = stack.enter_context(watched_page(browser, CHROMEBOOK))

        def open_notebook(name, run=True):
            page.goto(f"{found[1]}/tree/{name}.ipynb{found[2]}&reset")
            if run:
                choose_run_all(page)
            return page

        open_notebook.folder = folder
        yield open_notebook
    assert not (tmp_path / "never").exists()


def test_roll_and_tally(open_notebook):
    page = open_notebook("1-roll-and-tally")
    expect(page.locator(".ds-task", has_text="Not done yet")).to_have_count(8)
    predict, play, tally, draw, read, grow, theory, think = page.locator(".ds-task").all()
    expect(predict).to_be_in_viewport()
    press(predict, "5")

    type_lines(tally, *SCORES[:5], "32")
    expect(tally).to_contain_text("two whole numbers")
    type_lines(tally, *SCORES[5:])
    expect(tally).to_contain_text("Done!")
    for slider, height in zip(draw.get_by_role("slider").all(), BARS, strict=True):
        slider.scroll_into_view_if_needed()
        handle, track = slider.bounding_box(), slider.locator("../..").bounding_box()
        x, y = handle["x"] + handle["width"] / 2, handle["y"] + handle["height"] / 2
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x, y - track["height"] * height / 10, steps=3)
        page.mouse.up()
    gridlines = [line.bounding_box()["y"] for line in draw.locator(".ds-gridlines div").all()]
    assert gridlines[::-1] == pytest.approx(
        [track["y"] + track["height"] * (1 - n / 10) for n in range(11)], abs=2
    )
    press(draw, "Check my bars")
    expect(draw).to_contain_text("Done!")
    type_lines(read, "20", "9", "6/20")

    for button in ("Roll the dice", "Roll for the Bears", "Finish the game"):
        press(play, button)
    expect(grow).to_contain_text("You have 11 games")
    grow.get_by_role("slider").press("End")
    grow.get_by_role("button", name="Roll 200 games").click(click_count=5)
    press(theory, "Add the theory")
    expect_bars(theory, "Theory: 0: 71.4; 1: 255.4")
    theory.get_by_role("slider").press("Home")
    expect_bars(theory, "My first 1 game and the theory. Teams by goals. My teams: 0: 0; 1: 0; 2: 1; 3: 1")
    type_lines(think, "3", "10", "500")
    expect(page.locator(".ds-feedback:visible", has_text="✓ Done!")).to_have_count(8)
    assert_panels_fit(page, 640)
    assert_accessible(page, ".ds-panel")

    cells = page.locator(".jp-CodeCell").count()
    for keys in ("500\n", "three", "dd"):
        grow.locator(".ds-picture").click()
        read.locator(".ds-picture").click()
        page.keyboard.type(keys)
    expect(page.locator(".jp-Dialog, .jp-RawCell")).to_have_count(0)
    assert page.locator(".jp-CodeCell").count() == cells

    page.keyboard.press("ControlOrMeta+s")
    path = open_notebook.folder / "1-roll-and-tally.ipynb"
    until(lambda: path.read_text(encoding="utf-8").count("✓ Done!") >= 16)
    assert "Not done yet" not in (text := path.read_text(encoding="utf-8")) and text.count("image/png") == 4

    # Next day, with the notebook alone.
    shutil.copy(path, path.with_name("mine.ipynb"))
    page = open_notebook("mine", run=False)
    expect(page.locator(".jp-NotebookPanel:visible .ds-feedback", has_text="✓ Done!")).to_have_count(8)
    choose_run_all(page)
    expect(page.locator(".jp-NotebookPanel:visible .ds-task", has_text="✓ Done!")).to_have_count(8)


def test_count_the_ways(open_notebook):
    page = open_notebook("2-count-the-ways")
    expect(page.get_by_text("Not done yet")).to_have_count(8)

    def write(start, code, words):
        cell = page.locator(
            ".jp-CodeCell", has=page.locator(".cm-line", has_text=re.compile(f"^{start}"))
        ).first
        cell.locator(".cm-content").click()
        page.keyboard.press("ControlOrMeta+A")
        page.keyboard.insert_text(code)
        page.keyboard.press("Shift+Enter")
        page.keyboard.press("Shift+Enter")
        expect(page.locator(".ds-feedback", has_text=words).first).to_be_attached()

    write("two_dice =", "two_dice = [white + red for white in die for red in die]", "Do not add them")
    write("two_dice =", "two_dice = [(white, red) for white in die for red in die]", "There are 36 outcomes")
    write(
        "def probability",
        "def probability(event, outcomes): return Fraction(len(event), len(outcomes))",
        "definition",
    )
    write("seven =", "seven = Fraction(1, 11)", "not equally likely")
    write("seven =", "seven = probability(total_is(7), two_dice)", "It is 1/6")
    write("shot_on_goal =", "shot_on_goal = seven * Fraction(1, 6)", "It is 1/36")
    write("breakaway =", "breakaway = probability(scores(3, [4, 5, 6]), three_dice)", "It is 1/36")
    write("goal =", "goal = outright + power_play + shot_on_goal + breakaway", "It is 7/54")
    write("miss =", "miss = 1 - goal", "It is 47/54")
    write("shutout =", "shutout = miss * 24", "for a power")
    write("shutout =", "shutout = miss ** 24", "about 1 in 28")
    expect(page.get_by_text("✓ Right!")).to_have_count(8)
    expect(page.locator(".jp-RenderedImage img")).to_have_count(3)
