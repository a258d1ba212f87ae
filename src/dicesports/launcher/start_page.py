"""The page that the kit opens on."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from .. import folders
from ..charts.pictures import PICTURES
from ..course.lessons import LESSONS
from ..course.pages.lesson_pages import LESSON_PAGES
from ..course.printouts import unit_printouts
from ..course.routes import ROUTES, CourseRoute
from ..lab.page import FILE_NAME
from ..printing.games import GAME_PAGES
from ..printing.settings import PAPERS, PrintSettings
from ..pupils.notebooks import NOTEBOOKS
from ..storage import preferences
from ..text.wording import school_years
from .copies import FOLDER, NEW_VERSION, is_edited
from .handout import ZIP_NAME

OTHERS = {
    "free-play": ("Free play", "Every game, variation and competition, with its odds.", "goal"),
    "my-classes": ("My classes", "Rename, pool, compare and export your classes' results.", "ragged bars"),
}


def page(name: str, **values: object) -> str:
    """One of the pages that are beside this file."""
    pages = Environment(loader=FileSystemLoader(Path(__file__).with_name("pages")), autoescape=True)
    return pages.get_template(name).render(values)


def chosen_route() -> CourseRoute:
    """The route that the teacher last chose."""
    return next((route for route in ROUTES if route.name == preferences.chosen("route")), ROUTES[-1])


def start_page(root: Path, base: str, has_board: bool = True) -> str:
    """The page, for a server whose files are in the teacher's folder or in a checkout."""
    folder = FOLDER if (root / FOLDER).is_dir() else "notebooks"

    def changes(notebook: str) -> dict[str, bool]:
        return {
            "edited": folder == FOLDER and is_edited(root / folder / f"{notebook}.ipynb"),
            "newer": (root / folder / f"{notebook}{NEW_VERSION}.ipynb").exists(),
        }

    kits = {path.stem for path in folders.shipped("notebooks").glob("*.ipynb")}
    own = sorted(
        path.stem
        for path in (root / folder).glob("*.ipynb")
        if path.stem.removesuffix(NEW_VERSION) not in kits
    )
    return page(
        "start.html",
        base=base,
        has_board=has_board,
        has_notebooks=(root / folder).is_dir(),
        folder=folder,
        home=folders.home(),
        lessons=LESSONS.values(),
        routes=ROUTES,
        route=chosen_route(),
        pictures=PICTURES,
        unit=unit_printouts(PrintSettings()),
        school_years=school_years,
        others=OTHERS,
        own=own,
        pupil_notebooks=NOTEBOOKS,
        lab=FILE_NAME,
        zip_name=ZIP_NAME,
        changes=changes,
        new_version=NEW_VERSION,
        paper=preferences.chosen("paper", PAPERS),
        papers=PAPERS,
        lesson_pages=LESSON_PAGES,
        game_pages=GAME_PAGES,
    )
