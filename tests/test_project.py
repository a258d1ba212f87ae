"""The set-up files, and proof that the suite notices a fault."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from matplotlib import pyplot

from tests.panels.hands import notebook_paths

TOP = Path(__file__).resolve().parent.parent
CONDA_NAMES = {"matplotlib": "matplotlib-base", "typst": "typst-py"}


def test_environment_yml_keeps_in_step_with_pyproject():
    project = tomllib.loads((TOP / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = {
        f"python{project['requires-python']},<3.16",
        *project["dependencies"],
        *project["optional-dependencies"]["test"],
    }
    listed = set(re.findall(r"- ([a-z][\w-]*>=\S+)", (TOP / "environment.yml").read_text(encoding="utf-8")))
    assert listed == {
        re.sub(r"^[\w-]+", lambda name: CONDA_NAMES.get(name[0], name[0]), need) for need in wanted
    }


@pytest.mark.parametrize("path", notebook_paths(), ids=lambda path: path.stem)
def test_every_cell_is_saved_run_so_that_nbval_checks_it(path):
    text = path.read_text(encoding="utf-8")
    assert (
        '"execution_count": null' not in text
        and "widget-" not in text
        and not re.search(r"seed ?=|_SEED", text)
    )


@pytest.mark.parametrize(
    ("file", "old", "new", "tests"),
    [
        ("rules/hockey/chart.py", "11: 5, 7: 6})", "11: 5, 7: 5})", "notebooks/01-match-day.ipynb"),
        (
            "panels/games/game_view.py",
            "self.game.finish(self._rng)",
            "self.game.fnish(self._rng)",
            "tests/panels/test_playing.py",
        ),
    ],
    ids=["a changed rule", "a broken button"],
)
def test_the_suite_bites(tmp_path, file, old, new, tests):
    for folder in ("src", "notebooks", "tests", "worksheets/source"):
        shutil.copytree(TOP / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("conftest.py", "pyproject.toml"):
        shutil.copy(TOP / name, tmp_path)
    source = tmp_path / "src" / "dicesports" / file
    assert old in (text := source.read_text(encoding="utf-8"))
    source.write_text(text.replace(old, new), encoding="utf-8")
    command = [sys.executable, "-m", "pytest", "-x", "--basetemp", str(tmp_path / "scratch"), tests]
    environment = {**os.environ, "PYTHONPATH": str(tmp_path / "src"), "PYTHONUTF8": "1"}
    run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8")
    assert run.returncode == 1 and re.search("mismatch 'text/(html|plain)'|A panel failed", run.stdout)


def source_files(folder=""):
    return {
        path: path.read_text(encoding="utf-8") for path in (TOP / "src/dicesports" / folder).rglob("*.py")
    }


def test_the_rules_are_short_and_need_only_the_standard_library():
    text = "".join(source_files("rules").values())
    assert text.count("\n") < 1800 and not re.search(r"</\w+>|\bjson\b", text)
    imported = set(re.findall(r"^\s*(?:from (\w+)\S* )?import (\w+)", text, re.MULTILINE))
    assert {package or name for package, name in imported} <= sys.stdlib_module_names


def test_no_two_classes_share_a_name():
    names = re.findall(r"^class (\w+)", "".join(source_files().values()), re.MULTILINE)
    assert [name for name in set(names) if names.count(name) > 1] == []


def test_the_readmes_first_example_rolls_tallies_and_charts():
    example = re.search(r"```python\n(.*?)```", (TOP / "README.md").read_text(encoding="utf-8"), re.DOTALL)[1]
    exec(example, names := {})
    dice, hockey = (pyplot.figure(number).axes[0] for number in pyplot.get_fignums())
    assert len(names["rolls"]) == sum(bar.get_height() for bar in dice.patches) == 36
    assert sum(bar.get_height() for bar in hockey.patches) == 30
