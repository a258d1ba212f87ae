"""The four notebooks, untouched and solved. nbval runs both as they are saved."""

import re
import subprocess
import sys
from random import Random

import matplotlib
import nbformat
import pytest
from matplotlib import pyplot

from dicesports import pupils
from dicesports.folders import shipped
from dicesports.pupils.feedback import DONE, NOT_DONE, RIGHT
from dicesports.pupils.notebooks import CHECKS, NOTEBOOKS
from tests.panels.hands import cells, run_cells
from tools.pupil_version import pupil_source, pupil_version

FOLDER = shipped("notebooks") / "pupils"
NAMES = [f"{notebook.name}.ipynb" for notebook in NOTEBOOKS]
each_notebook = pytest.mark.parametrize("name", NAMES)


def code(path):
    return [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]


def verdicts(path):
    """For each cell that checks a task, how its saved output begins."""
    checked = [cell for cell in code(path) if re.search(r"\b(check|task)\(", cell.source)]
    said = (cell.outputs["task(" in cell.source].data["text/plain"] for cell in checked)  # after its panel
    return [re.match(r".*?[.!]", words)[0] for words in said]


@each_notebook
def test_it_is_its_solution_with_the_answers_taken_out(name):
    made, saved = (
        pupil_version(nbformat.read(FOLDER / "solutions" / name, 4)),
        nbformat.read(FOLDER / name, 4),
    )
    assert [(c.source, c.metadata) for c in made.cells] == [(c.source, c.metadata) for c in saved.cells]
    assert not re.search("solution|pupil (writes|starts)|# to here", "".join(c.source for c in saved.cells))


def test_each_mark():
    solved = (
        "def f():\n    # pupil writes from here\n    a = 1\n    return a\n    # to here\n"
        "b = 2  # pupil writes this\n# pupil starts with: c = [...]\nc = [3]\nd()  # only in the solution\n"
        "# pupil writes from here\ne()\n# to here"
    )
    assert pupil_source(solved) == "def f():\n    return ...\nb = ...\nc = [...]\n..."


@each_notebook
def test_every_task_is_not_done_yet_when_untouched_and_right_when_solved(name):
    untouched, solved = verdicts(FOLDER / name), verdicts(FOLDER / "solutions" / name)
    assert len(untouched) == len(solved) >= 7
    assert set(untouched) == {"○ Not done yet."} and set(solved) <= {"✓ Right!", "✓ Done!"}


def test_every_check_follows_some_task():
    text = "".join(source for name in NAMES for source in cells(FOLDER / name, "code"))
    assert set(re.findall(r'check\("(.*?)"', text)) == set(CHECKS)


@pytest.mark.parametrize(
    "path", [*FOLDER.glob("solutions/*.ipynb"), *FOLDER.parent.glob("0[1-8]*")], ids=lambda p: p.stem
)
def test_each_chart_is_saved_once_and_nothing_of_a_widget(path):
    for cell in code(path):
        if calls := len(re.findall(r"\b(bar_chart|slider|plt.show)\(", cell.source)):
            assert sum("image/png" in output.get("data", {}) for output in cell.outputs) == calls
    text = path.read_text(encoding="utf-8")
    assert "image/png" in text and not re.search('widget-|<Axes|"execution_count": null', text)


@pytest.mark.parametrize("folder", [FOLDER, FOLDER / "solutions"], ids=["untouched", "solved"])
@each_notebook
def test_cells_can_be_run_again_in_any_order(folder, name, monkeypatch):
    said = []
    monkeypatch.setattr(pupils, "display", said.append)
    pupils._tasks.cache_clear()
    monkeypatch.setattr(pyplot, "show", lambda: None)
    sources = [source for source in cells(folder / name, "code") if not source.startswith("# Try")]
    with matplotlib.rc_context({"figure.max_open_warning": 0}):
        shown = run_cells([*sources, *Random(name).sample(sources, len(sources))])
    said += [panel.said for panel in shown if hasattr(panel, "said")]
    assert len(said) >= 14 and {f.verdict for f in said} <= (
        {NOT_DONE} if folder == FOLDER else {RIGHT, DONE}
    )


def test_they_need_no_teachers_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("DICESPORTS_HOME", str(tmp_path / "never"))
    program = (
        "\n".join(cells(FOLDER / "solutions" / NAMES[0], "code"))
        + "\nstep.press('Save PNG')\nprint(step.note.text)"
    )
    said = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True)
    assert said.startswith("Downloaded") and list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", NAMES)
def test_no_cell_can_be_deleted_and_no_words_or_buttons_retyped(name):
    for cell in nbformat.read(FOLDER / name, 4).cells:
        is_theirs = cell.cell_type == "code" and not re.search(r"(task|slider)\(", cell.source)
        assert cell.metadata["deletable"] is False and cell.metadata.get("editable", True) == is_theirs
