"""A teacher who already uses Jupyter, with a password and settings of their own."""

import json
import os
import socket
import sys
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import nbformat
import psutil
import pytest
from jupyter_server.auth import passwd
from playwright.sync_api import expect

from tests.browser.kit import BOARD, Kit, choose_run_all, open_on_board, panel, press, until, watched_page


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def with_a_password(folder, **settings):
    settings["IdentityProvider"] = {"hashed_password": passwd("puck", "sha1")}
    write(folder / "jupyter_server_config.json", json.dumps(settings))


def test_their_settings_do_not_reach_the_kit(browser, home, monkeypatch):
    theirs = home / ".test"
    with_a_password(
        theirs / "JUPYTER_CONFIG_DIR",
        ServerApp={"base_url": "/mine/", "certfile": "gone.pem"},
        VoilaConfiguration={"file_allowlist": [], "strip_sources": False},
    )
    off = {"disabledExtensions": {"@voila-dashboards/widgets-manager8": True, "anywidget": True}}
    write(theirs / "JUPYTER_CONFIG_DIR/labconfig/page_config.json", json.dumps(off))
    write(theirs / "IPYTHONDIR/profile_default/startup/mine.py", "import os; os._exit(1)")
    write(
        theirs / "JUPYTER_DATA_DIR/kernels/python3/kernel.json", '{"argv": ["gone"], "display_name": "Old"}'
    )
    monkeypatch.setenv("JUPYTER_TOKEN", "")
    kit = Kit(home)
    try:
        with watched_page(browser, BOARD) as board:
            open_on_board(board, kit, "01-match-day")
            press(vote := panel(board, "Let pupils join"), "Let pupils join")
            expect(vote).to_contain_text("Class code")
            expect(vote).to_contain_text("If nobody can join, ask IT to let Python use TCP port")
        with pytest.raises(HTTPError, match="403"):
            build_opener(ProxyHandler({})).open(Request(f"{kit.url}dicesports/live", b"{}"))
    finally:
        kit.stop()


def test_the_room_opens_from_their_own_jupyter_lab_which_has_no_token(browser, home):
    with_a_password(
        home / "config",
        LabApp={"extension_manager": "readonly", "news_url": None},
        ServerApp={"jpserver_extensions": {"dicesports.launcher.extension": True}},
    )
    cell = nbformat.v4.new_code_cell("from dicesports.lessons import Lesson\nLesson(1).vote('before')")
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(nbformat.v4.new_notebook(cells=[cell], metadata=kernel), home / "lesson.ipynb")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    settings = {
        **os.environ,
        "JUPYTER_CONFIG_DIR": str(home / "config"),
        "JUPYTER_DATA_DIR": str(home / "data"),
    }
    flags = ["--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}", "--log-level=CRITICAL"]
    server = psutil.Popen([sys.executable, "-m", "jupyterlab", *flags], env=settings, cwd=home)
    try:
        until(lambda: any((home / "data").glob("runtime/jpserver-*.json")))
        with watched_page(browser, BOARD) as page:
            page.goto(f"http://127.0.0.1:{port}/login?next=/lab/tree/lesson.ipynb")
            page.locator("#password_input").fill("puck")
            page.keyboard.press("Enter")
            choose_run_all(page)
            press(vote := panel(page, "Let pupils join"), "Let pupils join")
            expect(vote).to_contain_text("Class code")
            page.on("dialog", lambda dialog: dialog.accept())
            page.goto(f"http://127.0.0.1:{port}/dicesports")
            page.keyboard.type("9D")
            for choice in ("Ages 11 to 13", "50 minutes"):
                page.get_by_role("radio", name=choice).check()
            page.keyboard.press("Enter")
            expect(page.get_by_text("your own Jupyter, which has no board")).to_be_visible()
            expect(page.locator("a[href*=voila]")).to_have_count(0)
    finally:
        for process in (*server.children(recursive=True), server):
            process.kill()
