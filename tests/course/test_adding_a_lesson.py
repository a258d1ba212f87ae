"""The recipe in docs/developing.md, followed in a copy of the package."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.printing.test_printing import pages

TOP = Path(__file__).parents[2]
TEACH = """
from pathlib import Path
from dicesports.cli import main
from dicesports.launcher.start_page import everything_page
from dicesports.lessons import Lesson
from tests.panels.hands import fill, heights, press, shown, type_in

lesson = Lesson(20)
assert "Which comes up more" in shown(lesson.vote("before"))
type_in(lesson.collect(), "3", "1")
press(compare := lesson.compare(), "2 Add the theory")
assert heights(compare) == [4] and compare.view.chart.expected == (4,)
press(compare, "3 Spot ours")
fill(lesson.pool_classes(), "My class. Lesson 20", True)
assert "one face of a die" in repr(lesson.scene("aims"))
assert "20-sixes.ipynb" in everything_page(Path(), "/")
assert main(["print", "--out", "paper", "--lesson", "20"]) == 0
"""


def test_one_folder_puts_a_lesson_on_the_board_the_start_page_and_paper(tmp_path):
    for folder in ("src", "tests/panels", "worksheets/source"):
        shutil.copytree(TOP / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__"))
    folder = shutil.copytree(
        Path(__file__).with_name("sixes"), tmp_path / "src/dicesports/course/lessons/sixes"
    )
    (folder / "__init__.txt").rename(folder / "__init__.py")
    environment = {**os.environ, "PYTHONPATH": str(tmp_path / "src")}
    subprocess.run([sys.executable, "-c", TEACH], cwd=tmp_path, env=environment, check=True)
    assert "It is 1 out of 6 faces" in " ".join(pages((tmp_path / "paper" / "20-sixes-key.pdf").read_bytes()))
