"""From a click to a painted chart, beside `interact` with pyplot; and a lesson's start-up and memory."""

import os
import re
import tempfile
import time
from pathlib import Path
from statistics import median

import nbformat
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect, sync_playwright

from dicesports.course.lessons import LESSONS
from tests.benchmarks.timing import report
from tests.browser import kit as driver
from tests.live.pupil import Pupil

CLICKS = 30
ON_THE_START_PAGE, BEFORE_ENTER = 3000, 100  # milliseconds
PEER = """
%matplotlib inline
import os, ipywidgets, matplotlib.pyplot as plt, numpy as np
from dicesports import Hockey

def chart():
    global results
    results += Hockey().simulate(1)
    counts = [results.goals().get(n, 0) for n in range(9)]
    with plt.rc_context({"font.size": 16}):
        _, axes = plt.subplots(figsize=(8, 4.4), dpi=125 if "VOILA_REQUEST_URL" in os.environ else 100)
        axes.bar_label(axes.bar([*"01234567", "8+"], counts, ec="black"), weight="bold")
        axes.set(title="Rolled by the computer", xlabel="Goals", ylabel="Teams")
        axes.grid(axis="y")
        plt.show()

results = Hockey().simulate(0)
ipywidgets.interact_manual(chart);
"""
# Resolves in the frame after a new picture has loaded.
TIME_TO_PAINT = """control => new Promise(done => {
  const start = performance.now();
  const loaded = () => requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
  const panel = control.closest(".ds-panel, .widget-interact");
  panel.addEventListener("load", loaded, {capture: true, once: true});
  control.click();
})"""
TIME_TO_SAVE = """box => new Promise(done => {
  const [start, tile] = [performance.now(), box.closest(".ds-tile")];
  const painted = () => requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
  new MutationObserver(() => tile.dataset.state === "saved" && painted()).observe(tile, {attributes: true});
  box.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", bubbles: true}));
})"""
TIME_TO_STAGE = """scene => new Promise(done => {
  const start = performance.now();
  diceSportsScenes.step(scene, 1) || diceSportsScenes.show(scene, [["first", 0]]);
  requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
})"""
PRESS_AND_WAIT = """() => {
  const button = [...document.querySelectorAll("button")].find(b => b.textContent === "Pick pairs");
  if (button && !window.pressed) window.pressed = !button.click();
  return document.getElementById("rendered_cells")?.textContent.includes("15 pairs.");
}"""


def to_paint(controls, typed=None):
    times = []
    for click in range(CLICKS):
        control = controls.nth(click if typed else 0)
        driver.reach(control).scroll_into_view_if_needed()
        if typed:
            control.fill(f"{click % 5} {click * 3 % 7}")
            control.page.wait_for_timeout(BEFORE_ENTER)
        times.append(control.evaluate(TIME_TO_SAVE if typed else TIME_TO_PAINT))
        control.page.wait_for_timeout(300)
    return median(times[1:])


def main():
    os.environ["DICESPORTS_LIVE_HOST"] = "127.0.0.1"
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        kit = driver.Kit(Path(home))
        try:
            with driver.watched_page(driver.launch_browser(playwright), driver.BOARD) as page:
                opening(kit, page)
                from_device_to_board(kit, page)
                measure(kit, page)
        finally:
            kit.stop()


def time_to_open(kit, page, path, ready):
    """Seconds from choosing a lesson, after a look at the start page, until it is ready."""
    page.goto(kit.every_lesson)
    page.wait_for_timeout(ON_THE_START_PAGE)
    start = time.perf_counter()
    page.goto(f"{kit.url}voila/render/{path}.ipynb", wait_until="commit")
    page.wait_for_function(ready, polling=20)
    return time.perf_counter() - start


def opening(kit, page):
    """Beside a page of one button. That is outside the lessons' folder, so it has no kernel waiting."""
    one_button = (
        "import ipywidgets\nb = ipywidgets.Button(description='Pick pairs')\nb.on_click(lambda _: setattr(b,"
        " 'description', '15 pairs.'))\nb"
    )
    lesson = nbformat.read(kit.home / "lessons" / "01-match-day.ipynb", 4)
    nbformat.write(
        new_notebook(cells=[new_code_cell(one_button)], metadata=lesson.metadata), kit.home / "button.ipynb"
    )
    peers, first_steps, wholes = [], [], []
    for lesson in LESSONS.values():
        peers.append(time_to_open(kit, page, "button", PRESS_AND_WAIT))
        first_steps.append(time_to_open(kit, page, f"lessons/{LESSONS[1].notebook}", PRESS_AND_WAIT))
        panels = driver.panels_in(kit, lesson.notebook)
        every_panel = f"() => document.querySelectorAll('.ds-panel .ds-note p').length === {panels}"
        wholes.append(time_to_open(kit, page, f"lessons/{lesson.notebook}", every_panel))
    peer = median(peers)
    for what, times, target in (("first step usable", first_steps, 0.8), ("every panel ready", wholes, 1.4)):
        ours = median(times)
        figures = f"{ours:.2f} s (slowest {max(times):.2f}); one button {peer:.2f} s; {ours / peer:.2f}"
        report(what, figures, f"at most {target}")


def measure(kit, page):
    driver.open_on_board(page, kit, "free-play")
    roller = driver.panel(page, "+1")
    driver.button_in(roller, "+1").evaluate("b => { for (let n = 0; n < 1000; n++) b.click() }")
    expect(roller).to_contain_text("1,000 games so far", timeout=300_000)
    memory = max(process.memory_info().rss for process in kit.kernel_processes()) / 2**20
    report("Free play's kernel after 1,000 clicks", f"{memory:.0f} MB", "under 250 MB")

    lesson = nbformat.read(kit.home / "lessons" / "01-match-day.ipynb", 4)
    lesson.cells += [new_code_cell('lesson.roll("goals")'), new_code_cell(PEER)]
    nbformat.write(
        new_notebook(cells=lesson.cells, metadata=lesson.metadata), kit.home / "lessons" / "race.ipynb"
    )
    for place in ("the board", "JupyterLab"):
        if place == "the board":
            page.goto(f"{kit.url}voila/render/lessons/race.ipynb")
            driver.wait_for_panels(page, kit, "race")
        else:
            driver.open_in_lab(page, kit, "race")
        driver.reach(page.get_by_label("New class")).fill(place)
        page.keyboard.press("Enter")
        expect(driver.panel(page, "Next round")).to_contain_text(f"{place} 0 of")
        driver.choose(page, "Pairs", str(CLICKS))
        expect(driver.panel(page, "Next round")).to_contain_text(f"0 of {CLICKS} in")
        peer = to_paint(driver.button_in(page, "Run Interact"))
        button = to_paint(driver.button_in(page, "+1"))
        score = to_paint(driver.panel(page, "Next round").locator(".ds-tile input"), typed=True)
        scene = driver.bring_up(page.locator(".ds-scene", has_text="piles").first)
        scene.locator("svg").first.scroll_into_view_if_needed()
        stage = median(scene.evaluate(TIME_TO_STAGE) for _ in range(CLICKS))
        report(
            f"a stage in {place}",
            f"{stage:.0f} ms; interact {peer:.0f} ms; {stage / peer:.2f}",
            "at most 0.1",
        )
        for what, ours in (("click", button), ("saved score", score)):
            report(
                f"{what} to paint in {place}",
                f"{ours:.0f} ms; interact {peer:.0f} ms; {ours / peer:.2f}",
                "at most 0.25" if (what, place) == ("click", "the board") else "at most 0.4",
            )


def from_device_to_board(kit, page):
    driver.open_on_board(page, kit, "02-two-dice")
    driver.press(pool := driver.panel(page, "Next round"), "Let pupils join")
    expect(pool).to_contain_text("Class code")
    address, *code = re.search(r"Go to (\S+?)\s*Class code: (\w{3}) (\w{3})", pool.text_content()).groups()
    times = []
    for pair in range(1, 11):
        pupil, start = Pupil({"addresses": [address], "code": "".join(code)}, pair), time.perf_counter()
        pupil.send(1, 6, 1)
        page.wait_for_function(f"() => document.querySelector('[aria-label=\"Pair {pair}\"]').value")
        times.append(time.perf_counter() - start)
    report(
        "from a device to its tile",
        f"median {median(times):.2f} s; slowest {max(times):.2f} s",
        "1 s",
    )


if __name__ == "__main__":
    main()
