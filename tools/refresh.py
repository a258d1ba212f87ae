"""Bring the notebooks' saved outputs and the ready-made PDFs up to date. Check the diff afterwards."""

import io
import os
import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from pypdf import PdfReader

from dicesports.printing.build import Order, build
from dicesports.printing.catalogue import PAPERS

TOP = Path(__file__).resolve().parent.parent
SEED = "1"  # as in conftest.py


def notebooks() -> None:
    """Run each notebook, keeping its text and HTML outputs and nothing of its widgets."""
    for path in sorted((TOP / "notebooks").glob("*.ipynb")):
        notebook = nbformat.read(path, 4)
        with tempfile.TemporaryDirectory() as home:
            os.environ.update(DICESPORTS_HOME=home, DICESPORTS_SEED=SEED)
            NotebookClient(notebook, record_timing=False, store_widget_state=False).execute()
        notebook.metadata.language_info = {"name": "python"}
        for output in (output for cell in notebook.cells for output in cell.get("outputs", [])):
            output.get("data", {}).pop("application/vnd.jupyter.widget-view+json", None)
        nbformat.write(notebook, path)


def _drawing(pdf: bytes) -> list[object]:
    pages = PdfReader(io.BytesIO(pdf)).pages
    return [(page.extract_text(), getattr(page.get_contents(), "operations", None)) for page in pages]


def worksheets() -> None:
    """Rebuild the PDFs, rewriting only those whose pages have changed."""
    for paper in PAPERS:
        for name, pdf in build(Order(paper=paper))[0].items():
            path = TOP / "worksheets" / paper / name
            if not path.exists() or _drawing(path.read_bytes()) != _drawing(pdf):
                path.parent.mkdir(exist_ok=True)
                path.write_bytes(pdf)
                print("Rewrote", path.relative_to(TOP))


if __name__ == "__main__":
    for job in (notebooks, worksheets):
        if job.__name__ in sys.argv[1:] or not sys.argv[1:]:
            job()
