"""The page that the kit opens on, and the page that lists everything else."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader

from .. import folders
from ..charts.pictures import PICTURES
from ..course.lessons import PERIODS
from ..course.printouts import unit_printouts
from ..course.ready_made import SHORT_GAME_PACK, folder_of, pdf_path, ready_made
from ..course.routes import ROUTES
from ..course.timetable import Course, course_of, has_course, taught
from ..lab.page import FILE_NAME
from ..printing.games import GAME_PAGES
from ..printing.settings import LENGTHS, PAPERS, PrintSettings
from ..pupils.notebooks import NOTEBOOKS
from ..storage import preferences
from ..storage.store import Store
from ..text.checks import Refusal
from ..text.wording import school_years
from .copies import FOLDER, NEW_VERSION, is_edited
from .handout import ZIP_NAME


def page(name: str, **values: object) -> str:
    """One of the pages that are beside this file."""
    pages = Environment(loader=FileSystemLoader(Path(__file__).with_name("pages")), autoescape=True)
    return pages.get_template(name).render(values)


def lessons_folder(root: Path) -> str:
    """Where the notebooks are, for a server whose files are in the teacher's folder or in a checkout."""
    return FOLDER if (root / FOLDER).is_dir() else "notebooks"


def needs_a_class() -> bool:
    """Whether the teacher has yet to say whom they teach. If the file cannot be read, the board says why."""
    with suppress(Refusal):
        store = Store()
        return not (store.path.exists() and store.classes() and has_course(store, store.current().id))
    return False


def new_class_page(base: str, xsrf: str, said: Mapping[str, str], trouble: str = "") -> str:
    """The form that asks for a class's name, ages and minutes, with what was said in it last."""
    return page(
        "new_class.html",
        base=base,
        xsrf=xsrf,
        said=said,
        trouble=trouble,
        has_others=not needs_a_class(),
        routes=ROUTES,
        lengths=LENGTHS,
        picture=PICTURES["two dice"].svg,
    )


def _shared(root: Path, base: str, has_board: bool) -> dict[str, Any]:
    """What both pages need."""
    folder = lessons_folder(root)

    def changes(notebook: str) -> dict[str, bool]:
        return {
            "edited": folder == FOLDER and is_edited(root / folder / f"{notebook}.ipynb"),
            "newer": (root / folder / f"{notebook}{NEW_VERSION}.ipynb").exists(),
        }

    return {
        "base": base,
        "has_board": has_board,
        "has_notebooks": (root / folder).is_dir(),
        "folder": folder,
        "show": f"{base}{'voila/render' if has_board else 'lab/tree'}/{folder}/",
        "changes": changes,
        "new_version": NEW_VERSION,
        "paper": preferences.chosen("paper", PAPERS),
        "pdf_path": pdf_path,
        "pictures": PICTURES,
        "school_years": school_years,
    }


def start_page(root: Path, base: str, has_board: bool = True, wanted: str = "") -> str:
    """The start page. It leads with the period that is wanted, or else with the class's next."""
    shared, course = _shared(root, base, has_board), Course()
    classes, current, done = [], None, []
    with suppress(Refusal):  # the board says what is wrong with the file
        if (store := Store()).path.exists() and (classes := store.classes()):
            current = store.current()
            course, done = course_of(store, current.id), taught(store, current, list(PERIODS.values()))
    route = course.route
    upcoming = route.next_after(done)
    kits = {path.stem for path in folders.shipped("notebooks").glob("*.ipynb")}
    notebooks = (path.stem for path in (root / shared["folder"]).glob("*.ipynb"))
    return page(
        "start.html",
        **shared,
        routes=ROUTES,
        route=route,
        lengths=LENGTHS,
        minutes=course.minutes,
        wanted=wanted if wanted in PERIODS else "",
        papers=PAPERS,
        classes=classes,
        current=current,
        done=done,
        upcoming=upcoming,
        lesson=PERIODS.get(wanted) or upcoming,
        own=sorted(name for name in notebooks if name.removesuffix(NEW_VERSION) not in kits),
        lab=FILE_NAME,
        home=folders.home(),
    )


def everything_page(root: Path, base: str, has_board: bool = True) -> str:
    """Every lesson, every ready-made page, and the pupils' notebooks."""
    ready = ready_made(PrintSettings())
    return page(
        "everything.html",
        **_shared(root, base, has_board),
        lessons=PERIODS.values(),
        folder_of=folder_of,
        game_pages={name: page for name, page in GAME_PAGES.items() if name in ready},
        unit={
            name: ready[name] for name in (*unit_printouts(PrintSettings()), SHORT_GAME_PACK) if name in ready
        },
        pupil_notebooks=NOTEBOOKS,
        zip_name=ZIP_NAME,
    )
