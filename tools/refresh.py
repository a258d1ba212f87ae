"""Bring the lists of lessons, the notebooks' outputs, the PDFs and the Dice lab up to date."""

import io
import os
import re
import subprocess
import sys
import tempfile
import zipfile
from base64 import b64encode
from collections.abc import Iterable
from pathlib import Path

import nbformat
from lesson_notebook import lesson_notebook
from nbclient import NotebookClient
from pupil_version import pupil_version
from pypdf import PdfReader

from dicesports.course.lessons import PERIODS
from dicesports.course.printouts import unit_printouts
from dicesports.course.ready_made import folder_of, pdf_path, ready_made, ready_to_edit
from dicesports.course.routes import TESTS
from dicesports.course.unit.assessment import READY_MADE
from dicesports.course.unit.marks_workbook import marks_file, marks_workbook
from dicesports.lab.page import FILE_NAME, lab_page
from dicesports.printing.build import build
from dicesports.printing.games import GAME_PAGES
from dicesports.printing.pictures import coloured_png
from dicesports.printing.settings import PAPERS, PrintSettings
from dicesports.printing.typesetting import OWN_FAMILIES
from dicesports.text.wording import school_years

TOP = Path(__file__).resolve().parent.parent
READY = TOP / "worksheets"
SEED = "1"  # as in conftest.py
FIRST_PAGE = re.compile(r'class="ds-page".*?><svg(.*?>)(.*?</svg>)<div', re.DOTALL)
WHITE_GROUND, STILL_HEIGHT = '<rect x="-10" y="-10" width="102%" height="104%" fill="#fff"/>', 200
PACK = ("qpdf", "--object-streams=generate", "--deterministic-id", "--replace-input")  # which halves a PDF


def _with_rows(text: str, heading: str, rows: Iterable[str]) -> str:
    """Markdown, with new rows in the table whose first column has this heading."""
    table = re.compile(rf"^(\| {heading} \|.*\n.*\n)(?:\|.*\n)*", re.MULTILINE)
    return table.sub(lambda old: old[1] + "".join(f"| {row} |\n" for row in rows), text)


def _links(name: str) -> str:
    return f"[A4]({pdf_path(name, 'a4')}), [Letter]({pdf_path(name, 'letter')})"


def lists() -> None:
    """Write the lessons into the start notebook, and the printouts into the worksheets' README."""
    notebook = nbformat.read(path := TOP / "notebooks" / "start.ipynb", 4)
    rows = [
        f"[{lesson.label}. {lesson.title}]({lesson.notebook}.ipynb) | {school_years(lesson.ages)} |"
        f" {lesson.question}"
        for lesson in PERIODS.values()
    ]
    notebook.cells[0].source = _with_rows(notebook.cells[0].source, "Lesson", rows)
    nbformat.write(notebook, path)

    readme = READY / "README.md"
    pages = (
        f"{lesson.label}. {lesson.title} | {_links(name := lesson.notebook)} |"
        f" [Word]({folder_of(name)}/{name}.docx) | [Slides]({folder_of(name)}/{name}.pptx)"
        for lesson in PERIODS.values()
    )
    text = _with_rows(readme.read_text(encoding="utf-8"), "Lesson", pages)
    unit = (
        f"{page.title} | {_links(name)}"
        for name, page in unit_printouts(PrintSettings()).items()
        if not name.startswith(("test", "workbook"))
    )
    text = _with_rows(text, "For the unit", unit)
    tests = (
        f"{test.title} | "
        + " | ".join(
            f"{_links(name)}; its mark scheme: {_links(f'{name}-key')}; both in [Word](tests/{name}.docx)"
            for name in (f"{test.file}-{version.lower()}" for version in READY_MADE)
        )
        + f" | [Excel](tests/{marks_file(test)})"
        for test in TESTS
    )
    text = _with_rows(text, "Route", tests)
    games = (
        f"{page.words} | {_links(name)}"
        for name, page in GAME_PAGES.items()
        if name in ready_made(PrintSettings())
    )
    readme.write_text(_with_rows(text, "For the games", games), encoding="utf-8", newline="\n")


def _as_a_still(output: dict[str, str]) -> None:
    """Put a picture in place of a scene's HTML, which Jupyter garbles in a notebook that is not trusted."""
    if first_page := FIRST_PAGE.search(output.get("text/html", "")):
        svg = f'<svg font-family="{OWN_FAMILIES[0]}"{first_page[1]}{WHITE_GROUND}{first_page[2]}'
        output["image/png"] = b64encode(coloured_png(svg, STILL_HEIGHT)).decode()
        del output["text/html"]


def _run(path: Path) -> None:
    """Run a notebook, keeping its outputs but nothing that moves."""
    notebook = nbformat.read(path, 4)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(DICESPORTS_HOME=home, DICESPORTS_SEED=SEED)
        NotebookClient(
            notebook, record_timing=False, store_widget_state=False, coalesce_streams=True
        ).execute()
    notebook.metadata.language_info = {"name": "python"}
    for output in (output for cell in notebook.cells for output in cell.get("outputs", [])):
        output.get("data", {}).pop("application/vnd.jupyter.widget-view+json", None)
        _as_a_still(output.get("data", {}))
    nbformat.write(notebook, path)


def lessons() -> None:
    """Make each period's notebook from its lesson.md, and run the teacher's notebooks."""
    for lesson in PERIODS.values():
        nbformat.write(lesson_notebook(lesson), TOP / "notebooks" / f"{lesson.notebook}.ipynb")
    for path in sorted((TOP / "notebooks").glob("*.ipynb")):
        _run(path)


def pupils() -> None:
    """Run each worked solution, then make its pupil's version and run that."""
    for solution in sorted((TOP / "notebooks" / "pupils" / "solutions").glob("*.ipynb")):
        _run(solution)
        nbformat.write(pupil_version(nbformat.read(solution, 4)), path := solution.parents[1] / solution.name)
        _run(path)


def _drawing(pdf: bytes) -> list[object]:
    """What each page draws, whichever way the file is packed."""
    pages = PdfReader(io.BytesIO(pdf)).pages
    return [((drawn := page.get_contents()) and drawn.get_data(), page.extract_text()) for page in pages]


def worksheets() -> None:
    """Rebuild the PDFs, rewriting only those whose pages have changed."""
    stale = set(READY.rglob("*.pdf"))
    for paper in PAPERS:
        settings = PrintSettings(paper)
        for name, printout in ready_made(settings).items():
            (pdf,) = build({name: printout.write()}, settings)[0].values()
            stale.discard(path := READY / pdf_path(name, paper))
            if not path.exists() or _drawing(path.read_bytes()) != _drawing(pdf):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(pdf)
                subprocess.run([*PACK, path], check=True)
                print("Rewrote", path.relative_to(TOP))
    for path in stale:
        path.unlink()


def unzipped(content: bytes) -> dict[str, bytes]:
    """What is in a Word or PowerPoint file, without the times at which it was zipped."""
    with zipfile.ZipFile(io.BytesIO(content)) as file:
        return {name: file.read(name) for name in file.namelist()}


def editable() -> None:
    """Rebuild the Word and PowerPoint files, rewriting only those that have changed."""
    for name, content in ready_to_edit().items():
        if not (path := READY / name).exists() or unzipped(path.read_bytes()) != unzipped(content):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)


def marks() -> None:
    """Rebuild the marks workbooks."""
    for test in TESTS:
        (READY / "tests" / marks_file(test)).write_bytes(marks_workbook(test, f"../{FILE_NAME}"))


def lab() -> None:
    """Rebuild the Dice lab."""
    (READY / FILE_NAME).write_bytes(lab_page())


if __name__ == "__main__":
    for job in (lists, lessons, pupils, worksheets, editable, marks, lab):
        if job.__name__ in sys.argv[1:] or not sys.argv[1:]:
            job()
