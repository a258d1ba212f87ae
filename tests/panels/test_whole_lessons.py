"""Each notebook's panels together: pressed at random, and checked against the course and its paper."""

import re
from random import Random

import ipywidgets as W
import pytest

from dicesports import Hockey
from dicesports.classroom import course, real
from dicesports.panels.widgets import Entry
from dicesports.printing.lessons import PAPERS
from dicesports.printing.order import Order
from dicesports.rules import loaded
from dicesports.rules.league import DRAW, WIN
from tests.panels.hands import PRESSED, button_name, cells, notebook_paths, run_notebook, widgets

TYPED = [
    "",
    "3 2",
    "1 0",
    "#1 2 2",
    "y",
    "4",
    "5 2 3",
    "1 1 1 1",
    "h",
    "-1",
    "$x$<b>",
    "1/6",
    "3-2 aet",
    "0 0 4+",
]
PATHS = notebook_paths()


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)
def test_pressing_things_in_any_order(path, home):
    panels, rng = run_notebook(path), Random(path.stem)
    for _ in range(120):
        panel = rng.choice(panels)
        control = rng.choice(
            list(widgets(panel.box, (W.Button, W.Dropdown, W.Checkbox, W.Textarea, W.Text, Entry)))
        )
        if isinstance(control, W.Button) and ",000,000" not in control.description:
            control.click()
        elif isinstance(control, W.Dropdown) and control.options:
            control.index = rng.randrange(min(12, len(control.options)))
        elif isinstance(control, W.Checkbox):
            control.value = not control.value
        elif isinstance(control, Entry):
            control._handle_custom_msg({"text": rng.choice(TYPED)}, [])
        elif isinstance(control, W.Text | W.Textarea):
            control.value = "\n".join(rng.sample(TYPED, 3))
    assert not (home / "problems.log").exists()


@pytest.mark.parametrize("topic", course.LESSONS.values(), ids=lambda topic: topic.slug)
def test_board_plan_and_sheet_go_in_the_same_order(topic):
    text = "\n".join(cells(PATHS[topic.number - 1], "markdown"))
    paper = PAPERS[topic.number](Order())
    board = re.findall(r"^## (.*)", text, re.MULTILINE)
    assert text.startswith(f"# {topic.title}\n\n**{topic.question}**")
    assert board[:-1] == [name for name, _, _ in paper.plan.steps[:-1]] and board[-1] == "Go further"
    assert sum(minutes for _, minutes, _ in paper.plan.steps) == 50
    sheet = [item for item in (*paper.front, *paper.back) if isinstance(item, str)]
    assert sheet == [name for name in board if name in sheet]
    assert not re.search(r"\d/\d|\d%|\d in \d", text.replace("two goals in 24", "")), (
        "a chance is typed in the text"
    )


@pytest.mark.parametrize(
    ("number", "words"),
    [
        (2, f"Stop at {course.ROLLS} rolls"),
        (3, f"Roll {course.ROLLS} rushes"),
        (3, f"all {Hockey().rushes * Hockey().periods} of its rushes"),
        (4, f"a die {loaded.ROLLS} times. If any face comes up **{loaded.accuse_at()} times or more**"),
        (4, f"two dice {sum(real.WOLF['Red']):,} times"),
        (5, f"add up to {course.MATCHES}"),
        (7, f"A win is {WIN} points and a draw is {DRAW}"),
        (7, f"from 1 to {course.GROUP}"),
        (8, f"a total of {next(iter(course.target_rules().chart))} is a goal"),
    ],
)
def test_figures_in_the_text_are_the_packages(number, words):
    assert words in "\n".join(cells(PATHS[number - 1], "markdown"))


def test_every_button_was_pressed_by_some_test(request):
    modules = {item.path.name for item in request.session.items}
    if (
        not {"test_collecting.py", "test_playing.py", "test_joining.py"} <= modules
        or request.config.option.keyword
    ):
        pytest.skip("this needs all the panel tests to have run")
    panels = [panel for path in PATHS for panel in run_notebook(path)]
    buttons = {button_name(p, b.description) for p in panels for b in widgets(p.box, W.Button, hidden=True)}
    assert {name for name in buttons - PRESSED if name[1] != "-"} == set()
