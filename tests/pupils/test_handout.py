"""The zip that is given out: what it holds, and that it runs with nothing of the kit installed."""

import json
import os
import re
import subprocess
import sys
from zipfile import ZipFile

import nbformat
import pytest

from dicesports.cli import main
from tests.panels.hands import cells
from tests.pupils.test_notebooks import FOLDER, NAMES

# Whatever the kit needs and a plain Jupyter lacks is made impossible to import.
WITHOUT = """
import sys
for name in "chardet jinja2 python_calamine segno typst voila xlsxwriter pandas".split() + {more}:
    sys.modules[name] = None
import dicesports, os
assert dicesports.__file__.startswith(os.getcwd()), dicesports.__file__
"""


@pytest.fixture
def unzipped(tmp_path):
    assert main(["handout", "--out", str(tmp_path / "pupils.zip")]) == 0
    ZipFile(tmp_path / "pupils.zip").extractall(folder := tmp_path / "my work")
    assert (tmp_path / "pupils.zip").stat().st_size < 250_000
    return folder


def run(folder, program, *more):
    """DICESPORTS_HANDOUT_PYTHON names the Python of another environment to try it in."""
    python = os.environ.get("DICESPORTS_HANDOUT_PYTHON", sys.executable)
    settings = {**os.environ, "PYTHONPATH": "", "MPLBACKEND": "agg", "PYTHONUTF8": "1"}
    command = [python, "-c", WITHOUT.format(more=list(more)) + program]
    return subprocess.run(command, cwd=folder, env=settings, capture_output=True, encoding="utf-8")


def test_it_has_the_four_and_no_answers(unzipped):
    assert sorted(path.name for path in unzipped.iterdir()) == [*NAMES, "READ ME.txt", "dicesports"]
    paths = [path.relative_to(unzipped).as_posix() for path in unzipped.rglob("*")]
    assert not [path for path in paths if re.search("solution|course|lesson|test|\\bkey\\b|pdf", path)]
    for name in NAMES:
        nbformat.validate(notebook := json.loads((unzipped / name).read_bytes()))
        assert cells(unzipped / name, "code") == cells(FOLDER / name, "code")
        assert not any(cell.get("outputs") for cell in notebook["cells"])


@pytest.mark.parametrize("name", NAMES)
def test_each_solution_runs_on_it(unzipped, name):
    sources = cells(FOLDER / "solutions" / name, "code")
    shown = [re.sub(r"^step$", "step._ipython_display_(); print(step.said)", s, flags=re.M) for s in sources]
    done = run(unzipped, "\n".join(shown))
    assert not done.stderr.count("Traceback"), done.stderr
    assert done.stdout.count("✓") >= 7 and not re.search("[✗○]", done.stdout)


def test_it_names_what_else_to_install_and_checks_need_none_of_it(unzipped):
    program = "from dicesports.pupils import check, task\ncheck('seven', 1 / 6)\ntask('predict')"
    done = run(unzipped, program, "anywidget")
    assert "✓ Right!" in done.stdout and "%pip install anywidget " in done.stderr.splitlines()[-1]
