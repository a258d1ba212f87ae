"""Moving through the board's screens, and finding what does not fit on them."""

from pathlib import Path

from tests.browser.kit import serious_for_axe

SIZES = ((1280, 720), (1024, 768), (1920, 1080))
# Every stage of a scene has the same frame, and tests/course/test_scenes.py looks inside it.
TO_THE_LAST_STAGE = """() => {
  const scene = document.querySelector(".ds-on-show .ds-scene");
  while (scene && diceSportsScenes.step(scene, 1));
}"""
TROUBLE_ON_SCREEN = (Path(__file__).parent / "trouble_on_screen.js").read_text(encoding="utf-8")


def trouble_on_screen(page, least=28):
    """Least is the size that words must have on a screen with 720 lines."""
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    width, height = page.viewport_size.values()
    return page.evaluate(TROUBLE_ON_SCREEN, least * min(height / 720, width / 1024))


def settle(page):
    """Wait until the kit has answered every press of Next, and whatever moves has stopped."""
    page.wait_for_function("!diceSportsBoard.waiting() && !document.getAnimations().length")


def every_screen(page, last_step=None):
    """Press Next to the end, or to the end of some step. Each time, yield the screen's name."""
    where = "[document.body.dataset.step, document.querySelector('#ds-progress').style.width]"
    reached = False
    while True:
        step, progress = page.evaluate(where)
        if reached and step != last_step:
            return
        reached = step == last_step
        yield f"{step or 'Start'} {progress}"
        page.evaluate(TO_THE_LAST_STAGE)
        if progress == "100%" and not page.evaluate("diceSportsBoard.hidesMore()"):
            return
        page.keyboard.press("PageDown")
        settle(page)


def trouble_at_every_size(page, least=28):
    found = []
    for width, height in (*SIZES[1:], SIZES[0]):
        page.set_viewport_size({"width": width, "height": height})
        found += [f"{width}: {trouble}" for trouble in trouble_on_screen(page, least)]
    return found


def assert_every_screen_is_sound(page, thoroughly=False):
    """From the first screen to the last, with every reveal; thoroughly, at every size and with axe."""
    page.evaluate("diceSportsBoard.show(document.querySelector('.ds-cell'))")
    found, seen = {}, set()
    for name in every_screen(page):
        trouble = trouble_at_every_size(page) if thoroughly else trouble_on_screen(page)
        if thoroughly and name not in seen:
            trouble += serious_for_axe(page)
        found |= {name: trouble[:3]} if trouble else {}
        seen.add(name)
    assert not found and len(seen) > 2, found
