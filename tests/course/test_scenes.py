"""Every stage of every scene: that it fits, that its figures are right, and that it follows the rules."""

import re
import sys
from fractions import Fraction as F
from functools import cache
from itertools import permutations, product
from pathlib import Path

import nbformat
import pytest

from dicesports import Football, Hockey
from dicesports.course.lessons import PERIODS
from dicesports.course.practice.sets import lesson_practice
from dicesports.course.routes import ROUTES, route_through
from dicesports.course.scenes import catalogue
from dicesports.course.scenes.catalogue import draw
from dicesports.course.scenes.period import Period
from dicesports.course.skills.kinds import kind_named
from dicesports.course.words import TERMS
from dicesports.scenes.html import as_markup
from dicesports.scenes.scene import SCREEN, every_shape
from dicesports.scenes.shapes import Group, Run, Words

TOP = Path(__file__).parents[2]
each_period = pytest.mark.parametrize("label", PERIODS)
NUMBER = r"\d+(?:[./]\d+)?"
A_SUM = rf"{NUMBER}(?: [×+−] {NUMBER})*"
WORKING = re.compile(rf"(?<![\w./,)☐])(?<![×+−÷] )({A_SUM}(?: = {A_SUM})+)(?![\w%/☐]|[.,]\d| [×+−÷])")
DIE = range(1, 7)


def period(label, rules=None, pairs=15):
    lesson = PERIODS[label]
    return Period(lesson, rules or lesson.rules, pairs, route_through(lesson))


@cache
def scenes(label):
    taught = period(label)
    return {cue.show: draw(taught, cue.show) for _, cue in taught.cues()}


def stages(label):
    return [
        (show, one) for show, scene in scenes(label).items() for page in scene.pages for one in page.stages
    ]


def said(scene):
    return " ".join(words for one in scene.pages[0].stages for words in one.says())


def share(test, outcomes):
    outcomes = list(outcomes)
    return F(sum(map(bool, map(test, outcomes))), len(outcomes))


def scores(first, second, last):
    return last >= {2: 1, 12: 1, 3: 4, 11: 5, 7: 6}.get(first + second, 7)


RUSHES = list(product(DIE, repeat=3))
GOALS = [rush for rush in RUSHES if scores(*rush)]
GOAL = F(len(GOALS), len(RUSHES))


@each_period
def test_all_its_words_are_on_the_screen_and_large_enough(label):
    for show, one in stages(label):
        for shape in every_shape(one.shapes):
            if isinstance(shape, Words) and shape.plain:
                assert shape.size >= 15, (show, shape.plain)
                for run in (part for part in shape.parts if isinstance(part, Run)):
                    assert run.area.left > -6 and run.area.right < SCREEN.right + 6, (show, shape.plain)
                    assert run.area.top > -6 and run.area.bottom < SCREEN.bottom + 6, (show, shape.plain)


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.name)
def test_under_a_lessons_own_rules_no_scene_is_a_refusal(route, monkeypatch):
    refusals = []
    monkeypatch.setattr(catalogue, "why_not", refusals.append)
    for lesson in (*route.groundwork, *route.lessons, *route.extras):
        taught = Period(lesson, lesson.rules, 15, route)
        for _, cue in taught.cues():
            draw(taught, cue.show)
    assert not refusals


@each_period
def test_a_fresh_check_has_its_answer_at_another_letter(label):
    (check,) = (scene for show, scene in scenes(label).items() if show.startswith("check"))
    sets = [page for page in check.pages if not page.then]
    cards = (
        [one for one in page.stages[1].shapes if isinstance(one, Group) and re.match("[A-D]: ", one.label)]
        for page in sets
    )
    letters = [card.label[0] for some in cards for card in some if not card.leads_to]
    assert len(letters) == 3 and letters[0] != letters[1] != letters[2]


@each_period
def test_every_button_leads_to_a_page(label):
    for show, scene in scenes(label).items():
        shapes = (shape for page in scene.pages for one in page.stages for shape in every_shape(one.shapes))
        ways = {shape.leads_to for shape in shapes if isinstance(shape, Group)}
        assert ways | {page.then for page in scene.pages} <= {
            "",
            "return",
            *(page.name for page in scene.pages),
        }, show


@each_period
def test_every_sum_in_its_own_pictures_is_true(label):
    for show, one in stages(label):
        for working in (
            WORKING.findall("; ".join(one.says())) if show.split()[0] in PERIODS[label].pictures else ()
        ):
            python = re.sub(NUMBER, r"F('\g<0>')", working).replace("×", "*").replace("−", "-")
            assert eval(python.replace("=", "==")), (show, working)


@pytest.mark.parametrize(
    ("label", "show", "answer"),
    [
        ("2", "counting", share(lambda dice: sum(dice) in (7, 11), product(DIE, DIE))),
        ("3a", "squares", share(lambda rush: sum(rush[:2]) == 7 and scores(*rush), RUSHES)),
        ("3a", "second-tree", share(lambda rush: sum(rush[:2]) == 3 and scores(*rush), RUSHES)),
        ("3b", "routes", share(lambda shots: max(shots) >= 5, product(DIE, DIE))),
        ("3b", "all-but-one", share(lambda shots: max(shots) >= 5, product(DIE, DIE))),
        ("9a", "reading", share(lambda rush: sum(rush[:2]) == 3, GOALS)),
        ("9b", "sets", 1 - GOAL),
        ("10", "routes", share(lambda draw: {*draw[:2]} in ({0, 1}, {2, 3}), permutations(range(4)))),
        ("11", "routes", share(lambda games: games.count(0) >= 2, product(range(3), repeat=3))),
        ("12", "two-piles", 1 - 6 * GOAL),
        ("12", "fair-prize", 1 / GOAL),
    ],
)
def test_a_picture_ends_on_the_answer_that_listing_gives_and_does_not_start_with_it(label, show, answer):
    first, *_, last = scenes(label)[show].pages[0].stages
    assert str(answer) in " ".join(last.says()) and str(answer) not in first.caption


def test_a_scene_follows_the_rush_chart_or_says_that_it_cannot():
    kinder = Hockey(chart={7: 4, 3: 2})
    words = " ".join(said(draw(period("3a", kinder), show)) for show in ("squares", "second-tree"))
    assert str(F(6, 36) * F(3, 6)) in words and str(F(2, 36) * F(5, 6)) in words
    assert "cannot" in said(draw(period("9a", kinder), "counters"))


OTHER_RULES = {
    "hockey": [
        Hockey(rushes=5),
        Hockey(penalties=True, pull=(2, 2)),
        Hockey(chart={7: ("<img src=x>$", 3)}),
        Hockey(chart=dict.fromkeys(range(2, 13), 1)),
    ],
    "football": [Football(), Football(rolls=3), Football(home_die=(1, 6))],
}


@each_period
def test_any_rules_and_class_are_drawn_under_the_words_that_the_notebook_keeps(label):
    lesson, usual = PERIODS[label], [cue for _, cue in period(label).cues()]
    for rules, pairs in zip(OTHER_RULES[lesson.rules.game], (1, 4, 17, 40), strict=False):
        taught = period(label, rules, pairs)
        for cue in usual:
            if cue.show.split()[0] not in ("example", "check", "starter", "practice"):
                assert "<img" not in as_markup(draw(taught, cue.show))
        if not lesson.cannot_print(rules):
            assert [cue for _, cue in taught.cues()][1:] == usual[1:]


@each_period
def test_it_fits_each_length_and_a_usual_period_works_an_example_checks_and_practises(label):
    steps = {step.id: step for step in PERIODS[label].script.steps()}
    for length in (40, 50, 60):
        assert sum(step.minutes[length] for step in steps.values()) <= length
    assert steps["example"].minutes[50] and steps["check"].minutes[50] and steps["practice"].minutes[50] >= 10
    assert [id for id in steps if id in ("example", "check", "practice")] == ["example", "check", "practice"]


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.name)
def test_no_term_is_on_the_screen_before_it_is_taught(route):
    known = set()
    for lesson in (*route.groundwork, *route.lessons):
        known |= set(lesson.words)
        taught = Period(lesson, lesson.rules, 15, route)
        for _, cue in taught.cues():
            words = " ".join([cue.headline, *cue.words, said(draw(taught, cue.show))]).lower()
            assert not [term for term in TERMS - known if term in words], (lesson.label, cue.show)


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.name)
def test_each_kind_in_a_test_is_worked_in_a_lesson_and_set_in_its_practice(route):
    taught = {
        (kind.skill.name, kind.name)
        for lesson in route.lessons
        for kind in map(kind_named, lesson.worked)
        if kind.name in {asked.kind for asked in lesson_practice(lesson)[1:]}
    }
    for test in route.tests:
        asked = [(kind.skill.name, kind.name) for kind in map(kind_named, test.tested.split())]
        assert set(asked) <= taught and len(dict(asked)) == len(asked)


@each_period
def test_its_notebook_is_in_step_with_its_script(label, monkeypatch):
    monkeypatch.setattr(sys, "path", [str(TOP / "tools"), *sys.path])
    from lesson_notebook import lesson_notebook

    saved = nbformat.read(TOP / "notebooks" / f"{PERIODS[label].notebook}.ipynb", 4)
    written = lesson_notebook(PERIODS[label])
    assert [cell.source for cell in saved.cells] == [cell.source for cell in written.cells], (
        "run tools/refresh.py"
    )
    outputs = [output.get("data", {}) for cell in saved.cells for output in cell.get("outputs", [])]
    stills = [output for output in outputs if output.get("text/plain", "").startswith("[Scene]")]
    assert stills and all(set(still) == {"text/plain", "image/png"} for still in stills)
