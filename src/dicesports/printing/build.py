"""Turning an order into PDFs."""

import json
import unicodedata
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

import matplotlib
import typst
from matplotlib.ft2font import FT2Font

from ..classroom import course, folders
from . import games
from .blocks import Document, widest
from .catalogue import GAME_PAGES, LESSON_PAGES
from .lessons import PAPERS
from .order import Order
from .starter import starter
from .tasks import Paper

__all__ = ["Order", "build", "titles"]

FONTS = Path(matplotlib.get_data_path()) / "fonts" / "ttf"
LARGE = 18  # points
PORTRAIT = 31  # ems of large print; a wider table turns the page on its side
MISSING = "□"
STARTERS = {"starter": "Next lesson's starter, from our results", "starter-key": "The starter's key"}
KINDS: dict[str, Callable[[Paper], Document]] = {
    "plan": Paper.teaching_plan,
    "sheet": Paper.sheet,
    "strips": Paper.strips,
    "key": Paper.key,
}


def titles(game: str, lesson: int | None) -> dict[str, str]:
    """The names and titles of a lesson's pages, if one is given, and of a game's."""
    own = (
        {f"{course.LESSONS[lesson].notebook}-{kind}": words for kind, words in LESSON_PAGES.items()}
        if lesson
        else {}
    )
    return own | {name: page.words for name, page in GAME_PAGES.items() if page.game == game} | STARTERS


def documents(
    order: Order, lesson: int | None, every_game: bool = False
) -> dict[str, Callable[[], Document]]:
    """Each page that the order covers, by name, ready to be written."""
    wanted = {rules.game for rules in order.rules}
    made: dict[str, Callable[[], Document]] = {}
    for number, topic in course.LESSONS.items():
        if number == lesson or (lesson is None and (every_game or course.usual_rules(number).game in wanted)):
            paper = cache(partial(PAPERS[number], order))
            made |= {
                f"{topic.notebook}-{kind}": partial(lambda make, paper: make(paper()), make, paper)
                for kind, make in KINDS.items()
            }
    for name, page in GAME_PAGES.items():
        if lesson in page.lessons or (lesson is None and page.game in wanted):
            made[name] = partial(games.PAGES[name], order)
    if order.results is not None:
        made |= {name: partial(starter, order, name.endswith("key")) for name in STARTERS}
    return made


def build(
    order: Order, lesson: int | None = None, only: str | None = None
) -> tuple[dict[str, bytes], list[str]]:
    """PDFs by file name, and any warnings: everything, one lesson's pages, or only the page named."""
    pages = documents(order, lesson, every_game=only is not None)
    pdfs, missing = {}, set[str]()
    for name in [only] if only else pages:
        data = _data(pages[name](), order)
        rare = {letter for letter in set(data) if not _in_own_font(letter)}
        unprintable = set(filter(_no_font_has, rare))
        missing |= unprintable
        data = data.translate(dict.fromkeys(map(ord, unprintable), MISSING))
        pdfs[f"{name}.pdf"] = _compile(data, system_fonts=bool(rare - unprintable))
    letters = " ".join(f"{letter} (U+{ord(letter):04X})" for letter in sorted(missing))
    warning = (
        f"Warning: no font on this computer has {letters}, so {MISSING} is printed instead. Install a font"
        " that has it, or change the name."
    )
    return pdfs, [warning] * bool(missing)


def _data(document: Document, order: Order) -> str:
    footer = " · ".join(filter(None, ("Dice Sports", order.class_name, document.about)))
    paper = {"letter": "us-letter"}.get(order.paper, order.paper)
    settings = {
        "footer": footer,
        "paper": paper,
        "large": order.large,
        "landscape": order.large and max(map(widest, document.sides)) > PORTRAIT,
        "size": LARGE if order.large else document.size,
    }
    return json.dumps(vars(document) | settings, ensure_ascii=False)


@cache
def _own_font() -> FT2Font:
    return FT2Font(str(FONTS / "DejaVuSans.ttf"))


def _in_own_font(letter: str) -> bool:
    return bool(_own_font().get_char_index(ord(letter))) or unicodedata.category(letter) == "Cf"


@cache
def _no_font_has(letter: str) -> bool:
    """Typst refuses to make an accessible PDF with a missing letter, so try one with this letter alone."""
    try:
        _compile(_data(Document("Test", [[]], letter), Order()), system_fonts=True)
    except typst.TypstError:
        return True
    return False


@cache
def _compiler(system_fonts: bool) -> tuple[typst.Compiler, str]:
    """A compiler, and the fonts it may use in order. A 'last resort' font would hide a missing letter."""
    fonts = typst.Fonts(system_fonts, False, [str(FONTS)])
    others = [name for name in fonts.families() if system_fonts and "resort" not in name.lower()]
    families = ["DejaVu Sans", *sorted(others, key=lambda name: "Sans" not in name)]
    source = folders.shipped("worksheets") / "source" / "page.typ"
    return typst.Compiler(str(source), font_paths=fonts), json.dumps(families)


def _compile(data: str, system_fonts: bool) -> bytes:
    compiler, families = _compiler(system_fonts)
    pdf = compiler.compile(sys_inputs={"data": data, "fonts": families}, format="pdf", pdf_standards="ua-1")
    assert isinstance(pdf, bytes)
    return pdf
