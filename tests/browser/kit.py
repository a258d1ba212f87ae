"""The real kit on loopback, and a browser that records anything that a teacher should never meet."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import psutil
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from dicesports.launcher.class_choices import start_class
from dicesports.launcher.copies import copy_lessons
from dicesports.storage.store import Store

BOARD, CHROMEBOOK, PHONE = (1280, 720), (1366, 768), (360, 640)
NO_BROWSER = "no Chromium was found: install it, or run `python -m playwright install chromium`"
OUTSIDE = re.compile(r"^(https?|wss?)://(?!127\.0\.0\.1[:/])")
SCENES = "scene|key_words|how_to_play|exit_ticket|events|grid|tree|small_trees|starter|practice"
A_PANEL = re.compile(rf"^lesson\.(?!(?:{SCENES})\()", re.MULTILINE)
expect.set_options(timeout=30_000)


def launch_browser(playwright):
    """The Firefox that was asked for; or else the system's Chromium or Playwright's own, or None."""
    if firefox := os.environ.get("DICESPORTS_FIREFOX"):
        return playwright.firefox.launch(channel="moz-firefox", executable_path=shutil.which(firefox))
    names = (os.environ.get("DICESPORTS_CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    found = [*filter(None, map(shutil.which, names)), playwright.chromium.executable_path]
    # With no graphics card, imitating one costs more than drawing without it.
    flags = ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    if not Path(found[0]).exists():
        return None
    browser = playwright.chromium.launch(executable_path=found[0], args=flags)
    browser.path, browser.flags = found[0], flags  # for a test that needs a profile on the disk
    return browser


class Kit:
    """`dicesports --no-browser`, running in a folder of its own."""

    def __init__(self, home, *arguments, any_port=False):
        self.home = home
        private = {
            name: str(home / ".test" / name)
            for name in ("JUPYTER_DATA_DIR", "JUPYTER_CONFIG_DIR", "IPYTHONDIR")
        }
        self.environment = {**os.environ, **private, "DICESPORTS_HOME": str(home), "PYTHONUTF8": "1"}
        worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0")[2:])  # so that two never race for a port
        port = () if any_port else ("--port", str(8900 + 10 * worker))
        command = [sys.executable, "-m", "dicesports", "--no-browser", *port, *arguments]
        self.process = subprocess.Popen(
            command, env=self.environment, stdout=subprocess.PIPE, encoding="utf-8"
        )
        self.said = ""
        while not (found := re.search(r"(http://\S+/)dicesports\?token=(\w+)", self.said)):
            line = self.process.stdout.readline()
            assert line, f"the kit stopped: {self.said}"
            self.said += line
        self.start_page, self.url, self.token = found[0], found[1], found[2]
        self.every_lesson = self.start_page.replace("?", "/everything?")

    def get(self, path, token=True):
        return build_opener(ProxyHandler({})).open(
            self.url + path + f"?token={self.token}" * token, timeout=30
        )

    def ask(self, method, path, body=None):
        request = Request(self.url + path, body, {"Authorization": f"token {self.token}"}, method=method)
        build_opener(ProxyHandler({})).open(request, timeout=30).close()

    def start_afresh(self):
        """Stop whatever a test left running, and put back what a new teacher's folder holds."""
        if self.process.poll() is not None:
            return
        for kernel in self.kernels():
            with suppress(HTTPError):  # a board stops its own as it closes
                self.ask("DELETE", f"api/kernels/{kernel}")
        until(lambda: not self.kernels())
        self.ask("POST", "dicesports/live", b'{"close": true}')
        for folder in ("lessons", "saved", ".preferences", ".jupyter/workspaces"):
            shutil.rmtree(self.home / folder, ignore_errors=True)
        copy_lessons(self.home)
        (saved := self.home / "classes.sqlite").unlink(missing_ok=True)
        Store(saved).revision()

    def start_a_class(self, route="Older", minutes=50):
        """As the form of a first start does."""
        start_class(
            Store(self.home / "classes.sqlite"), {"name": "9D", "route": route, "minutes": str(minutes)}
        )

    def kernels(self):
        return [kernel["id"] for kernel in json.load(self.get("api/kernels"))]

    def processes(self):
        """On Windows, the one that was started only starts another."""
        first = psutil.Process(self.process.pid)
        return [p for p in (first, *first.children(recursive=True)) if p.status() != "zombie"]

    def kernel_processes(self):
        return [process for process in self.processes() if "ipykernel_launcher" in process.cmdline()]

    def stop(self):
        with suppress(psutil.NoSuchProcess):
            for process in reversed(self.processes()):
                process.kill()
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


@contextmanager
def watched_page(browser, size, **options):
    """A page that fails its test on a script error, or on any request that would leave this computer."""
    context = browser.new_context(viewport=dict(zip(("width", "height"), size, strict=True)), **options)
    outside, errors = [], []
    context.on("request", lambda request: OUTSIDE.match(request.url) and outside.append(request.url))
    page = context.new_page()
    page.on("websocket", lambda socket: OUTSIDE.match(socket.url) and outside.append(socket.url))
    page.on(
        "pageerror",
        lambda error: (
            errors.append(error) if re.search(r"blob:|page\.js|\.ipynb", str(error.stack)) else None
        ),
    )
    try:
        yield page
        assert not outside, f"requests left this computer: {outside}"
        assert not errors
        assert not re.search(
            r"Traceback|Sorry, that did not work|Error displaying widget", page.inner_text("body")
        )
    finally:
        page.goto("about:blank")
        context.close()


def panels_in(kit, notebook):
    cells = json.loads((kit.home / "lessons" / f"{notebook}.ipynb").read_text(encoding="utf-8"))["cells"]
    return sum(bool(A_PANEL.search("".join(cell["source"]))) for cell in cells)


def wait_for_panels(page, kit, notebook):
    expect(page.locator(".ds-panel .ds-note p")).to_have_count(panels_in(kit, notebook), timeout=60_000)


def open_on_board(page, kit, notebook):
    page.goto(kit.every_lesson)
    page.locator(f'a[href$="voila/render/lessons/{notebook}.ipynb"]').click()
    wait_for_panels(page, kit, notebook)


def choose_run_all(page):
    expect(page.get_by_text(re.compile(r"^Python 3.* \| Idle"))).to_be_attached(timeout=60_000)
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator('.lm-Menu [data-command="runmenu:run-all"]').click()


def run_all(page, kit, notebook):
    choose_run_all(page)
    wait_for_panels(page, kit, notebook)


def open_in_lab(page, kit, notebook):
    page.goto(f"{kit.url}lab/tree/lessons/{notebook}.ipynb?token={kit.token}&reset")
    run_all(page, kit, notebook)


def on_the_board(page):
    return "/voila/" in page.url


def bring_up(thing):
    """On the board, go to the screen that has this on it."""
    if on_the_board(thing.page):
        thing.evaluate("element => diceSportsBoard.show(element)")
    return thing


def open_the_drawer(page):
    if page.locator("#ds-open").get_attribute("aria-expanded") == "false":
        page.locator("#ds-open").click()


def reach(control):
    """The control, with its screen on show, and the teacher's drawer open if that is where it is kept."""
    if on_the_board(control.page):
        if not control.evaluate("element => !!element.closest('[data-kind=class]')"):
            bring_up(control)
        if control.evaluate("element => !!element.closest('.ds-teacher, [data-kind=class]')"):
            open_the_drawer(control.page)
    return control


def button_in(box, words):
    return box.locator("button", has_text=re.compile(f"^{re.escape(words)}$"))


def panel(page, button, nth=0):
    """The panel that has a button with these words."""
    return page.locator(".ds-panel", has=button_in(page, button)).nth(nth)


def press(box, button):
    reach(button_in(box, button).first)
    box.get_by_role("button", name=button, exact=True).click()


def type_lines(box, *lines):
    """Type into a panel's box, or into its table wherever the teacher last was."""
    entry = reach(
        box.locator(".ds-entry:not(.ds-teacher *, .ds-teacher) input, .ds-tiles, :scope.ds-tiles").first
    )
    expect(entry).to_be_visible()
    entry.evaluate("entry => entry.resume ? entry.resume() : entry.focus()")
    box.page.keyboard.type("".join(f"{line}\n" for line in lines))


def until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)


def choose(box, label, option):
    reach(box.get_by_label(label, exact=True).first)
    box.get_by_role("combobox", name=label, exact=True).select_option(label=option)


def tile(box, name):
    return box.get_by_role("textbox", name=name, exact=True)


def expect_tiles(box, *tiles):
    """Each is written like "Pair 2: 3-2", or "Pair 2: 3 2, not saved"."""
    for words in tiles:
        name, _, shows = words.partition(": ")
        expect(tile(box, name)).to_have_value(shows.removesuffix(", not saved"))
        unsaved = tile(box, name).locator("xpath=ancestor::*[contains(@class, 'ds-unsaved')]")
        expect(unsaved).to_have_count(int(shows.endswith(", not saved")))


def expect_focus(box, name):
    expect(tile(box, name)).to_be_focused()


def chart(box):
    return box.locator(".ds-picture img")


def expect_bars(box, figures):
    expect(chart(box)).to_have_attribute("alt", re.compile(re.escape(figures)))


def serious_for_axe(page, scope="#ds-strip, #ds-drawer, .ds-on-show"):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    found = page.evaluate("s => axe.run(s, {resultTypes: ['violations']}).then(r => r.violations)", scope)
    return [(v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")]


def assert_accessible(page, scope):
    assert serious_for_axe(page, scope) == []


def assert_panels_fit(page, room):
    """Each panel is whole on a screen with this much room, and nothing spills out of its side."""
    sizes = "all => all.map(p => [p.innerText.slice(0, 40), p.offsetHeight, p.scrollWidth - p.clientWidth])"
    panels = page.locator(".ds-panel").evaluate_all(sizes)
    assert [(words, height, spill) for words, height, spill in panels if height > room or spill > 1] == []
