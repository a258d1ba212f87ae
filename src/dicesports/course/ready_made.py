"""The files in worksheets/, which are for 30 pupils and the usual rules, and where each is filed."""

from ..printing.games import GAME_PAGES
from ..printing.settings import PrintSettings
from ..rules.hockey import Hockey
from ..rules.hockey.rules import SHORT_GAME
from .editable import Files, editable_set
from .lessons import PERIODS
from .printouts import USUAL_RULES, Printouts, class_set, lesson_pack

SHORT_GAME_PACK = f"{PERIODS['1'].notebook}-short-game"


def folder_of(name: str) -> str:
    """The folder for a lesson's things, or for any other page."""
    if own := [lesson.notebook for lesson in PERIODS.values() if name.startswith(lesson.notebook)]:
        return f"lessons/{own[0]}"
    if name.startswith(("test", "reteach", "check")):
        return "tests"
    return "games" if name in GAME_PAGES else "unit"


def pdf_path(name: str, paper: str) -> str:
    """Where a PDF is, on some paper."""
    return f"{folder_of(name)}/{name}-{paper}.pdf"


def ready_made(settings: PrintSettings) -> Printouts:
    """Every PDF. A lesson's pages come as one, with any that its game needs. Workbooks are left out."""
    packs = {lesson.notebook: lesson_pack(lesson, lesson.rules, settings) for lesson in PERIODS.values()}
    packs[SHORT_GAME_PACK] = lesson_pack(PERIODS["1"], Hockey(rushes=SHORT_GAME), settings)._replace(
        title="Lesson 1 with the short game"
    )
    others = class_set(settings)[0].items()
    held = (*packs, *(name for lesson in PERIODS.values() for name in lesson.game_pages), "workbook")
    return packs | {name: page for name, page in others if not name.startswith(held)}


def ready_to_edit() -> Files:
    """Every Word and PowerPoint file, by where it is."""
    files = editable_set(PrintSettings(), {game: {} for game in USUAL_RULES}, "../../dice-lab.html")
    return {f"{folder_of(name.rpartition('.')[0])}/{name}": content for name, content in files.items()}
