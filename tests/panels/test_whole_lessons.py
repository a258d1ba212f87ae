"""Each notebook's panels together: pressed at random, and checked against the course and its paper."""

import json
import os
import re
from functools import cache
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

import ipywidgets as W
import pytest

from dicesports import Football, Hockey
from dicesports.charts.views import HeatMap
from dicesports.competitions.league import DRAW, WIN
from dicesports.course.lessons import LESSONS, PERIODS, lesson_numbered
from dicesports.course.lessons.chance_of_a_goal import experiment as chance_of_a_goal
from dicesports.course.lessons.dice_football import experiment as dice_football
from dicesports.course.lessons.how_likely import experiment as how_likely
from dicesports.course.lessons.luck_or_loaded import loaded
from dicesports.course.lessons.tournament_day import experiment as tournament_day
from dicesports.course.lessons.two_dice import experiment as two_dice
from dicesports.course.lessons.where_goals_come_from import experiment as where_goals_come_from
from dicesports.folders import shipped
from dicesports.lessons import Lesson
from dicesports.panels.drawer.class_bar import READY_MADE
from dicesports.panels.games.roller import Roller
from dicesports.panels.games.rules_picker import ChartMaker, RulesMaker
from dicesports.panels.lesson_panel import LessonPanel
from dicesports.panels.pooling.collect import Collect
from dicesports.panels.pooling.tiles import Tiles
from dicesports.panels.teaching.scenes import ShownScene
from dicesports.results import real
from dicesports.text.checks import Refusal
from dicesports.widgets.parts import EntryBox, PictureWidget
from tests.course.by_listing import ending_won
from tests.panels.hands import (
    cells,
    choose,
    fill,
    notebook_paths,
    page_of,
    press,
    run_cells,
    run_notebook,
    said,
    shown,
    type_in,
    widgets,
)

TYPED = [
    "",
    "3 2",
    "1 0",
    "#1 2 2",
    "y",
    "4",
    "5 2 3",
    "2 1 5",
    "1 1 1 1",
    "h",
    "-1",
    "$x$<b>",
    "1/6",
    "3-2 aet",
    "0 0 4+",
]
LINES = [
    "2",
    "5",
    "1 0",
    "2 2",
    "5 2 3",
    "2 1 5",
    "1 1 1 1",
    "1 1 1 1 1",
    "4 12 4",
    "3 3 3 3 3 3 3 3 3 3 6",
    "Ash\nBen\nCy\nDi",
]
PATHS = notebook_paths()


def path_of(lesson):
    return shipped("notebooks") / f"{lesson_numbered(lesson).notebook}.ipynb"


# Between them, these have every kind of panel. Each kind is pressed in the first that has it.
PRESSED = [
    path
    for path in PATHS
    if path.stem[:3] in ("00-", "01-", "02-", "03b", "04-", "08-", "09-", "10-", "fre", "my-")
]


@cache
def kinds_in(path):
    """The kinds of panel in a notebook, which is run in a folder of its own."""
    with TemporaryDirectory() as folder, patch.dict(os.environ, DICESPORTS_HOME=folder):
        return {type(panel) for panel in run_notebook(path)}


def first_met_in(path, panels):
    earlier = set().union(*map(kinds_in, PRESSED[: PRESSED.index(path)]))
    return [panel for panel in panels if type(panel) not in earlier]


def test_every_kind_of_panel_is_pressed():
    assert set().union(*map(kinds_in, PRESSED)) == set().union(*map(kinds_in, PATHS))


@pytest.mark.parametrize("path", PRESSED, ids=lambda path: path.stem)
def test_pressing_things_in_any_order(path, home):
    kinds, rng = (W.Button, W.Dropdown, W.Checkbox, W.Textarea, W.Text, EntryBox), Random(path.stem)
    panels = [panel for panel in first_met_in(path, run_notebook(path)) if list(widgets(panel.box, kinds))]
    for _ in range(15 * len(panels)):
        panel = rng.choice(panels)
        control = rng.choice(list(widgets(panel.box, kinds)))
        if isinstance(control, W.Button) and ",000,000" not in control.description:
            control.click()
        elif isinstance(control, W.Dropdown) and control.options:
            control.index = rng.randrange(min(12, len(control.options)))
        elif isinstance(control, W.Checkbox):
            control.value = not control.value
        elif isinstance(control, EntryBox):
            control._handle_custom_msg({"text": rng.choice(TYPED)}, [])
        elif isinstance(control, W.Text | W.Textarea):
            control.value = "\n".join(rng.sample(TYPED, 3))
    assert not (home / "problems.log").exists()


@pytest.mark.parametrize("lesson", PERIODS.values(), ids=lambda lesson: lesson.slug)
def test_board_plan_and_sheet_go_in_the_same_order(lesson):
    text = "\n".join(cells(shipped("notebooks") / f"{lesson.notebook}.ipynb", "markdown"))
    paper = lesson.paper(lesson.rules, 30)
    board = re.findall(r"^## (.*)", text, re.MULTILINE)
    assert text.startswith(f"# {lesson.title}\n\n**{lesson.question}**")
    assert board[:-1] == [step.name for step in paper.plan.steps] and board[-1] == "Go further"
    sheet = [item for item in (*paper.sheet.front, *paper.sheet.back) if isinstance(item, str)]
    assert sheet == [name for name in board if name in sheet]
    typed = re.sub(r"{{.*?}}|```.*?```", "", lesson.script.part("Steps"), flags=re.DOTALL)
    assert not re.search(r"\d/\d|\d%|\d in \d", typed), "a chance is typed in the text"


@pytest.mark.parametrize(
    ("number", "words"),
    [
        (0, f"Take {how_likely.SHOTS} shots"),
        (9, f"Roll {where_goals_come_from.ROLLS} rushes"),
        (2, f"Stop at {two_dice.ROLLS} rolls"),
        (3, f"Roll {chance_of_a_goal.ROLLS} times"),
        (4, f"{loaded.accuse_at()} times or more"),
        (4, f"two dice {sum(real.WOLF['Red']):,} times"),
        (5, f"add up to {dice_football.MATCHES}"),
        (7, f"A win is {WIN} points and a draw is {DRAW}"),
        (7, f"from 1 to {tournament_day.GROUP}"),
        (8, f"a total of {next(iter(LESSONS[8].rules.chart))} is a goal"),
    ],
)
def test_figures_in_the_text_are_the_packages(number, words):
    scenes = [said(output) for output in on_the_board(number) if isinstance(output, ShownScene)]
    assert words in "\n".join([*cells(path_of(number), "markdown"), *scenes])


def test_the_folder_lists_in_teaching_order():
    names = [path.stem for path in sorted(shipped("notebooks").glob("*.ipynb"))]
    assert names == [
        *(lesson.notebook for lesson in PERIODS.values()),
        "free-play",
        "my-classes",
        "start",
    ]


def look(panel):
    """What the panel shows, its buttons and its chart."""
    buttons = [button.description for button in widgets(panel.box, W.Button)]
    return shown(panel), buttons, [picture.png for picture in widgets(panel.box, PictureWidget)]


def use_at_random(panel, rng):
    """Type, tick or choose something, so that a button has something to work on."""
    for _ in panel.reveals() if rng.random() < 0.5 else ():
        panel.note._handle_custom_msg({"next": True}, [])
    if list(widgets(panel.box, Tiles)):
        for line in rng.sample(LINES, 4):
            if page_of(panel).next_empty:
                page_of(panel).type(line)
    for control in widgets(panel.box, (W.Dropdown, W.Checkbox, W.Textarea, EntryBox)):
        if isinstance(control, W.Textarea):
            control.value = rng.choice(LINES)
        elif isinstance(control, EntryBox):
            control._handle_custom_msg({"text": f"Name {rng.randrange(999)}"}, [])
        elif isinstance(control, W.Checkbox):
            control.value = rng.random() < 0.7
        elif control.options and control.description not in ("Page", "Rules", "Class", "Pairs"):
            control.index = rng.randrange(min(6, len(control.options)))


def can_work_here(button):
    """Two buttons need the kit's server or a long run. They are pressed in tests that give them one."""
    return ",000,000" not in button.description and button.description not in ("Let pupils join", "Stop")


def never_working(panels):
    """The buttons that are refused, or do nothing, whatever is done before them."""
    rng, stubborn = Random(1), []
    for panel in sorted(panels, key=lambda panel: isinstance(panel, RulesMaker)):  # which change the others
        every = left = list(filter(can_work_here, widgets(panel.box, W.Button)))
        for attempt in range(60):
            if left := [button for button in left if not works(panel, button, rng, every, attempt)]:
                use_at_random(panel, rng)
        stubborn += [f"{panel.title}: {button.description}" for button in left]
        if isinstance(panel, Collect) and page_of(panel).next_empty:  # for the panels that follow
            type_in(panel, panel.reports.report.example())
    return stubborn


def works(panel, button, rng, every, attempt):
    """Whether a button has an effect and is not refused, after another has been pressed a few times."""
    quick = [other for other in every if not other.description.endswith(("PNG", "PDF"))]
    for first in [rng.choice(quick)] * (0, 1, 1, 4)[attempt % 4]:
        first.click()
        press_if_there(panel, "Yes")
    if button.description == "Redo" and list(widgets(panel.box, Tiles)):
        press(panel, "Undo")
    before = look(panel)
    button.click()
    return panel.note.tone != "bad" and (panel.note.text or look(panel) != before)


def press_if_there(panel, words):
    for button in [b for b in widgets(panel.box, W.Button) if b.description.startswith(words)]:
        button.click()


@pytest.mark.parametrize("path", PRESSED, ids=lambda path: path.stem)
def test_every_button_does_something(path):
    if path.stem == "my-classes":  # it needs some results to work on
        lesson = Lesson(1)
        type_in(lesson.collect(), "3 2")
        type_in(lesson.choose_class(), "7B")
        type_in(lesson.collect(), "1 2")
    if path.stem[2] == "b":  # and a second period needs those of the first
        type_in(Lesson(int(path.stem[:2])).collect(), "2 1 0 1" if path.stem[1] == "3" else "2 1 5")
    panels = run_notebook(path)
    for maker in (panel for panel in panels if isinstance(panel, ChartMaker) and panel.target):
        choose(maker, "7", "Goal on 4 to 6")  # which meets the target, so its games can be pooled
    pool = [panel for panel in panels if isinstance(panel, Collect)]  # whose results the others work on
    to_press = [panel for panel in panels if panel in pool or panel in first_met_in(path, panels)]
    assert not (stubborn := never_working(to_press)), stubborn


def test_a_button_that_always_refuses_is_noticed(monkeypatch):
    def refuse(*_, **__):
        raise Refusal("No.")

    monkeypatch.setattr(ChartMaker, "_check", refuse)
    assert any("Check the rush chart" in name for name in never_working([Lesson(8).make_chart(target=2)]))


@pytest.mark.parametrize(
    ("number", "rules", "figures"),
    [
        (
            1,
            "Hockey(rushes=5)",
            ["15 rushes", "35/18", "How do games end? (Dice hockey: short game)", "78.0%"],
        ),
        (
            "3b",
            "Hockey(rushes=5, chart={5: 5, 9: 4})",
            ["1/9 × 1/3 = 1/27", "Any goal: 5/54", f"{(49 / 54) ** 15:.1%}"],
        ),
        (5, "Football()", ["P(home) = 13/36"]),
        (6, "Hockey(chart={7: 5})", [f"Goalie pulled: {float(ending_won(True, chart={7: 5})):.2%}", "2/33"]),
        (7, "Football(home_advantage=True)", ["wins 25/36", "Dice football: home advantage."]),
    ],
)
def test_headings_and_answers_follow_an_edited_rules_cell(number, rules, figures, capsys):
    sources = [
        re.sub(r"^rules = .*", f"rules = {rules}", source) for source in cells(path_of(number), "code")
    ]
    outputs = run_cells(sources)
    text = "".join(output._repr_html_() for output in outputs if hasattr(output, "_repr_html_"))
    text += " ".join(said(output) for output in outputs if isinstance(output, ShownScene))
    text += "".join(output.html.value for output in outputs if hasattr(output, "html"))
    text = re.sub(r"</?span[^>]*>", "", text) + capsys.readouterr().out
    assert [figure for figure in figures if figure not in text] == []


def on_the_board(number, rules=None):
    """What a lesson's cells show, with its rules cell edited if rules are given."""
    notebook = json.loads(path_of(number).read_text(encoding="utf-8"))
    shown_cells = [c for c in notebook["cells"] if "notebook-only" not in c["metadata"].get("tags", ())]
    sources = ["".join(cell["source"]) for cell in shown_cells if cell["cell_type"] == "code"]
    edit = f"from dicesports import *\nrules = {rules!r}"
    return run_cells([re.sub(r"^rules = .*", edit, source) if rules else source for source in sources])


def uncovered(output):
    """All that an output shows, as Next uncovers it."""
    if not isinstance(output, LessonPanel):
        return [output._repr_html_()]
    output.update()
    if isinstance(output, Roller):  # its figures are new at every press
        return [shown(output)]
    seen = [shown(output)]
    for _ in range(len(output.reveals())):
        output.note._handle_custom_msg({"next": True}, [])
        seen.append(shown(output))
    return seen


@pytest.mark.parametrize(
    ("number", "name"),
    [
        (lesson.number, name)
        for lesson in LESSONS.values()
        for name, rules in READY_MADE.items()
        if lesson.offers_rules and rules.game == lesson.rules.game and rules != lesson.rules
    ],
)
def test_rules_chosen_under_teacher_show_just_what_an_edited_rules_cell_shows(number, name):
    """An edited cell changes every later one, so anything that ignores the list of rules differs."""
    edited = on_the_board(number, READY_MADE[name])
    bar, *chosen = on_the_board(number)
    choose(bar, "Rules", name)
    for ours, theirs in zip(chosen, edited[1:], strict=True):
        if isinstance(ours, ShownScene):
            assert bar.note.scenes.get(ours.id, ours.markup) == theirs.markup
        else:
            assert uncovered(ours) == uncovered(theirs)


def test_lesson_1_explains_only_the_events_on_its_rush_chart():
    assert "Breakaway" in said(Lesson(1).events())
    assert "Breakaway" not in said(Lesson(1, Hockey(chart={7: 5})).events())


def test_lesson_8_compares_a_season_with_its_own_game_until_the_draft_is_asked_for():
    lesson = Lesson(8)
    maker, seasons = lesson.make_chart(target=2), lesson.real_seasons()
    choose(maker, "7", maker.rows[7].options[1][0])
    choose(seasons, "Season", real.SEASONS[0].name)
    assert "2.00 in the model" in shown(seasons)
    fill(seasons, "Use the game that we changed on the board", True)
    assert "2.00 in the model" not in shown(seasons)


def test_lesson_8_can_come_back_from_football():
    lesson = Lesson(8)
    maker = lesson.make_chart(target=2)
    maker.act(maker.choice.switch, "football")
    press(maker, "Go back to hockey", "Check the rush chart")
    assert "Too few" in shown(maker)


def test_the_score_grid_says_how_much_it_leaves_out():
    chances = Football(rolls=5).scorelines().floats()
    grid = HeatMap("Scores", chances)
    _, *aways = grid.table().head
    left_out = 1 - sum(chances.get((home, away), 0) for home, *_ in grid.table().rows for away in aways)
    assert left_out > 0.1 and f"other scores: {left_out:.1%}" in grid.alt


def test_a_saved_notebook_says_what_each_panel_shows():
    lines = [panel._repr_mimebundle_()["text/plain"] for panel in run_notebook(PATHS[2])]
    assert any(LESSONS[2].poll(LESSONS[2].rules).question in line for line in lines)
    assert all(line.partition("] ")[2] for line in lines) and not any("6/36" in line for line in lines)
