"""The notebook with no code, used rightly and wrongly."""

import json
import re
from collections import Counter
from random import Random

import ipywidgets as W
import pytest

from dicesports.pupils import slider
from dicesports.pupils.panels import TASKS
from dicesports.pupils.panels.task_panel import TaskPanels
from dicesports.pupils.saved_work import SavedWork
from dicesports.rules.football import Football
from tests.panels.hands import heights, press, shown, type_in, widgets

SCORES = ["3 2", "1-4", "4-3 OT", "5 2", "2 3", "0 3", "9 1", "2 2", "4 2", "3 5"]
BARS = [1, 2, 6, 6, 2, 2, 0, 0, 1]  # 4-3 OT was 3-3


@pytest.fixture
def tasks():
    notebook = TaskPanels(TASKS)
    return {name: notebook.panel(name) for name in TASKS}


def draw_the_first_games(tasks):
    press(tasks["predict"], "3")
    type_in(tasks["tally"], *SCORES)
    tasks["draw"].drag(BARS)
    press(tasks["draw"], "Check my bars")


def test_a_prediction_comes_first_and_then_stays(tasks):
    assert all("This opens when" in shown(tasks[name]) for name in list(TASKS)[1:])
    press(tasks["predict"], "2", "5")
    press(tasks["tally"], "Roll 1 game")
    assert "stays" in press(tasks["predict"], "3") and "You predict 5" in shown(tasks["predict"])


def test_a_played_game_follows_the_dice_and_is_tallied_once(tasks):
    press(tasks["predict"], "3")
    play, goals = tasks["play"], [0, 0]
    for rush in range(48):
        press(play, ("Roll the dice", "Roll for the Bears")[rush % 2])
        first, second, *last = map(int, re.findall(r"Die showing (\d)", play.scene.value))
        scored = max([1, *last]) >= {2: 1, 12: 1, 3: 4, 11: 5, 7: 6}.get(first + second, 7)
        assert ("GOAL!" in shown(play)) == scored
        goals[rush % 2] += scored
        assert rush == 47 or "Finish this game" in press(play, "Play again")
    assert "over" in press(play, "Finish the game") and "nothing to undo" in press(tasks["tally"], "Undo")
    assert [list(score[:2]) for score in play.games.scores] == [goals]


def test_real_scores_slips_and_undo(tasks):
    press(tasks["predict"], "3")
    tally = tasks["tally"]
    assert "two whole numbers" in type_in(tally, "three") and "cannot score 32" in type_in(tally, "32 1")
    type_in(tally, "9 9")
    press(tally, "Undo")
    type_in(tally, *SCORES)
    assert "next task" in press(tally, "Roll 1 game") and tally.games.counts() == BARS


def test_the_bars_are_drawn_before_any_chart_of_them_shows(tasks):
    press(tasks["predict"], "3")
    type_in(tasks["tally"], *SCORES)
    draw = tasks["draw"]
    draw.drag([1, 2, 5, 7, 2, 2, 0, 0, 1])
    assert "bar for 2 is too short. 1 other bar" in press(draw, "Check my bars")
    assert tasks["read"].view.chart is tasks["grow"].view.chart is None
    draw.drag(BARS)
    press(draw, "Check my bars")
    assert "Done!" in shown(draw) and heights(tasks["read"]) == BARS
    press(tasks["tally"], "Undo")
    type_in(tasks["tally"], "0 0")
    assert "Not done yet" in shown(draw) and "This opens when" in shown(tasks["read"])


def test_questions_on_the_pupils_own_chart(tasks):
    draw_the_first_games(tasks)
    read = tasks["read"]
    for wrong, hint, right in (
        ("10", "two teams", "20 teams"),
        ("15", "Leave out", "9"),
        ("6/10", "all the teams", "3/10"),
    ):
        assert hint in type_in(read, wrong) and "Right" in type_in(read, right)
    assert "Done!" in shown(read)


def test_the_chart_grows_to_a_thousand_games_and_meets_the_theory(tasks):
    draw_the_first_games(tasks)
    grow, theory = tasks["grow"], tasks["theory"]
    press(grow, "Roll 1 game", "Roll 10 games")
    assert sum(heights(grow)) == 42 and "stay" in press(tasks["tally"], "Undo")
    grow.size.value = 200
    assert "next task" in press(grow, *["Roll 200 games"] * 6)
    teams = Counter(min(goals, 8) for score in grow.games.scores for goals in score[:2])
    assert heights(grow) == [teams[goals] for goals in range(9)] and teams.total() == 2000
    assert not theory.view.chart.expected and tasks["think"].view.chart is None
    press(theory, "Add the theory")
    assert theory.view.chart.expected[3] == pytest.approx(2000 * 0.2388412905)
    theory.slider.value = 10
    assert heights(theory) == BARS and "Done!" in shown(theory)
    type_in(tasks["think"], "3", "10", "500")
    assert "the theory's answer too" in shown(tasks["think"])


@pytest.mark.parametrize("seed", range(3))
def test_pressing_things_in_any_order(tasks, home, seed):
    draw_the_first_games(tasks)
    rng = Random(seed)
    for _ in range(120):
        panel = rng.choice(list(tasks.values()))
        if buttons := list(widgets(panel.box, W.Button, hidden=True)):
            rng.choice(buttons).click()
        tasks["grow"].size.value = rng.choice((10, 200))
    assert not (home / "problems.log").exists() and len(tasks["grow"].games.scores) <= 1000


def test_the_slider_follows_its_function_and_says_what_is_wrong():
    panel = slider("Bonus", range(3), lambda bonus: Football(home_die=[2 // (2 - bonus), 7]).goals("home"))
    assert heights(panel) == [0.5, 0, 0, 0, 0.5]
    panel.slider.value = 2
    assert "ZeroDivisionError" in shown(panel) and panel.view.chart is None


def reopened():
    notebook = TaskPanels(TASKS, SavedWork())
    return {name: notebook.panel(name) for name in TASKS}


def test_work_comes_back_after_a_restart_until_the_next_pupil_starts_again(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    draw_the_first_games(tasks := reopened())
    type_in(tasks["read"], "20")
    press(tasks["play"], "Finish the game", "Play again", "Roll the dice", "Roll for the Bears")
    tasks["draw"].drag([1, 2, 6, 6, 2, 2, 0, 0, 1])
    again = reopened()
    for name, panel in tasks.items():
        panel.say("")
        assert shown(again[name]) == shown(panel) and again[name].results() == panel.results()
    assert "Question 2 of 3" in shown(again["read"]) and again["draw"]._heights == BARS
    assert "{} – {}".format(*again["play"].games.scores[10]) in again["play"].card.value
    press(again["predict"], "Start again", "No")
    assert reopened()["tally"].games.prediction == "3"
    press(again["predict"], "Start again", "Yes")
    for each in (again, reopened()):
        assert all("Not done yet" in shown(panel) for panel in each.values()) and not any(
            each["draw"]._heights
        )


def test_work_goes_with_its_notebook_to_another_folder_and_past_another_pupils(tmp_path, monkeypatch):
    monkeypatch.setenv("JPY_SESSION_NAME", "/somewhere/mine.ipynb")
    for folder, prediction in (("home", "5"), ("school", "2")):
        (tmp_path / folder).mkdir()
        monkeypatch.chdir(tmp_path / folder)
        press(predict := reopened()["predict"], prediction)
        if folder == "home":
            saved = {"cells": [{"outputs": [{"data": data} for data in predict._record()]}]}
    (tmp_path / "school" / "mine.ipynb").write_text(json.dumps(saved))
    type_in(reopened()["tally"], "3 2")
    games = reopened()["tally"].games
    assert (games.prediction, len(games.scores)) == ("5", 1)


def test_the_classs_tally_stands_beside_the_pupils_own_and_the_theory(tasks):
    draw_the_first_games(tasks)
    tasks["grow"].act(tasks["grow"].roll, 990)
    press(theory := tasks["theory"], "Add the theory")
    theory.slider.value = 10
    assert "with spaces between" in type_in(theory, "30") and "30 teams" in type_in(theory, "1 4 8 7 6 4+")
    assert theory.view.chart.series == [
        ("My teams", tuple(teams / 20 for teams in (1, 2, 6, 6, 2, 3))),
        ("Our class", tuple(teams / 30 for teams in (1, 4, 8, 7, 6, 4))),
    ]
    assert theory.view.chart.expected[5] == pytest.approx(0.1923307108)
