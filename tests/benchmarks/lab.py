"""How soon the Dice lab is ready, beside a page of one button in the same browser."""

import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from dicesports.lab.page import lab_page
from tests.browser.kit import launch_browser
from tests.browser.lab import go, tap

PAINTED = "() => new Promise(done => requestAnimationFrame(() => setTimeout(() => done(performance.now()))))"
BATCH = f"""async () => {{
  const start = performance.now();
  document.querySelector(".batches button:last-child").click();
  return await ({PAINTED})() - start;
}}"""


def opened(browser, path, slowdown):
    page = browser.new_page()
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.goto(path.as_uri())
    return page, page.evaluate(PAINTED)


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser, lab, peer = launch_browser(playwright), Path(folder, "lab.html"), Path(folder, "peer.html")
        lab.write_bytes(lab_page())
        peer.write_text("<!doctype html><button>Roll</button>")
        print(f"The file is {lab.stat().st_size / 1000:.0f} kB.")
        for slowdown in (1, 4):
            times = {lab: [], peer: []}
            for path in [lab, peer] * 21:
                page, time = opened(browser, path, slowdown)
                times[path].append(time)
                page.close()
            page = opened(browser, lab, slowdown)[0]
            go(page, "Experiment", "Ice hockey")
            tap(page, "3")
            ours, theirs = map(median, times.values())
            batch = median(page.evaluate(BATCH) for _ in range(5))
            print(
                f"Slowed {slowdown}×: ready in {ours:.0f} ms against {theirs:.0f} ms ({ours / theirs:.1f}×)."
            )
            print(f"  10,000 games take {batch:.0f} ms.")


if __name__ == "__main__":
    main()
