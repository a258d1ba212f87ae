"""The Dice lab at a file: address, with repeatable dice and no network."""

import json
import re
from contextlib import contextmanager

from dicesports.lab.page import lab_page

# Mulberry32, a small public-domain generator.
SEEDED = """{
  let state = 1;
  Math.random = () => {
    let t = (state = (state + 0x6d2b79f5) | 0);
    t = Math.imul(t ^ (t >>> 15), t | 1);
    t ^= t + Math.imul(t ^ (t >>> 7), t | 61);
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  };
}"""
NO_STORAGE = """for (const area of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, area, { get() { throw new Error("denied"); } });"""
KEY = 'dicesports class ["scores",{}]'
FILL_STORAGE = """() => {
  for (let size = 2 ** 22, n = 0; size >= 1; n++)
    try { localStorage.setItem(`filler ${n}`, "x".repeat(size)); } catch { size = Math.floor(size / 2); }
  try { for (;;) localStorage["filler 0"] += "x"; } catch {}
}"""


def data_in(html):
    return json.loads(re.search(r'id="data">(.*?)</script>', html.decode())[1])


@contextmanager
def open_lab(browser, folder, size, *games, before="", **options):
    """A page that fails its test on a script error, or if it asks for anything but itself."""
    (path := folder / "dice lab.html").write_bytes(lab_page(games))
    viewport = dict(zip(("width", "height"), size, strict=True))
    context = browser.new_context(viewport=viewport, **options)
    context.route(re.compile("^(http|ws)"), lambda route: route.abort())
    context.add_init_script(SEEDED + before)
    trouble = []
    context.on(
        "request",
        lambda r: (
            r.url.partition("#")[0] == path.as_uri() or r.url.startswith("blob:") or trouble.append(r.url)
        ),
    )
    context.on("weberror", lambda error: trouble.append(error.error))
    context.on("console", lambda message: message.type == "error" and trouble.append(message.text))
    page = context.new_page()
    try:
        page.goto(path.as_uri())
        yield page
        assert not trouble
    finally:
        context.close()


def tap(page, *buttons):
    """In a lesson, a button that is not on show is under Teacher."""
    for words in buttons:
        button = page.get_by_role("button", name=words, exact=True).first
        if page.locator(".playing").count() and not button.is_visible():
            page.get_by_role("button", name="Teacher", exact=True).click()
        button.click()


def type_results(page, *lines):
    page.keyboard.type("".join(f"{line}\n" for line in lines))


def go(page, use, title):
    if page.locator(".playing").count():
        tap(page, "Leave this lesson")
    tap(page, use)
    page.locator(".card, .skill", has=page.locator("b", has_text=title)).click()


def teach(page, title):
    """Start a lesson with its newest class."""
    go(page, "Lessons", title)
    page.locator(".starts button").last.click()
    return page


def follow(page, link):
    page.goto(f"{page.url.partition('#')[0]}#{link}")
    page.reload()


def bars(page):
    """The figures of the one bar chart on show."""
    return page.locator(".chart:visible").get_attribute("aria-label").partition(". ")[2]
