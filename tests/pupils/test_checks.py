"""Right answers of many styles pass, and the usual wrong ones get their own hint."""

import random
import sys
import time
from fractions import Fraction as F
from itertools import combinations_with_replacement, count
from math import comb, exp, lgamma, log
from random import randint
from time import sleep

import numpy as np
import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.display import display
from matplotlib.figure import Figure

from dicesports import pupils
from dicesports.pupils import code_the_game, failed_cells, running
from dicesports.pupils.checking import BATCH, beyond_luck, verdict_on
from dicesports.pupils.failed_cells import FailedCells
from dicesports.pupils.feedback import NOT_SURE, RIGHT, WRONG, feedback
from dicesports.pupils.notebooks import CHECKS
from tests.course.by_listing import CHART, PAIRS

MISS = F(47, 54)


def said(name, *answers):
    """What the check comes to. On a busy computer, that takes several goes."""
    random.seed(name)
    while (told := feedback(CHECKS[name], *answers)).verdict == NOT_SURE:
        pass
    return told


def die():
    return randint(1, 6)


def scores(total, last, chart=CHART):
    return int(last >= chart.get(total, 7))


def rush(chance=7 / 54):
    return int(random.random() < chance)


def game(rushes=24):
    return sum(rush() for _ in range(rushes))


def forever():
    while True:
        pass


def rarely_forever():
    total = sum(die() for _ in range(3))
    while total == 18:
        pass
    return die()


def swallows_everything():
    while True:
        try:
            while True:
                pass
        except:  # noqa: E722
            pass


def swallows_everything_at_three_depths():
    while True:
        try:
            while True:
                try:
                    swallows_everything()
                except:  # noqa: E722
                    continue
        except:  # noqa: E722
            pass


def counts_only_the_first(scores):
    counts = {}
    for score in scores:
        counts[score] = counts.get(score, 0) + 1
        return counts
    return counts


def hoards():
    rolls = [1]
    while True:
        rolls += rolls[:100_000]


def rush_that_rolls_in_each_if():
    return int(any(die() + die() == total and die() >= needs for total, needs in CHART.items()))


def chart(places, heights, labelled=True):
    axes = Figure().add_subplot()
    axes.bar(places, heights)
    if labelled:
        axes.set(xlabel="Goals", ylabel="Teams")
    return axes


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("outcomes", [[red, white] for white, red in PAIRS]),
        ("probability", lambda event, outcomes: F(len(event)) / len(outcomes)),
        ("seven", 6 / 36),
        ("shot on goal", F(1, 6) * F(1, 6)),
        ("goal", 2 / 36 + 1 / 36 + 1 / 54 + 1 / 36),
        ("shutout", (47 / 54) ** 24),
        ("shutout", MISS**24),
        ("roll_die", lambda: random.choice(range(1, 7))),
        ("roll_die", lambda: int(random.random() * 6) + 1),
        ("goals_from", lambda total, last: bool(scores(total, last))),
        ("rush", lambda: scores(die() + die(), die()) == 1),
        ("rush", lambda: np.int64(scores(die() + die(), die())) >= 1),
        ("game", game),
        ("count", lambda goals: {n: goals.count(n) for n in range(20)}),
        ("bug", rush),
        ("home win", 13 / 36),
        ("smallest bonus", 3.0),
        ("my die", (7, 7, 7, 1, 1, 1)),
        ("my chart", {6: 1, 2: 4, 12: 4}),
    ],
)
def test_another_right_answer(name, answer):
    assert said(name, answer).verdict == RIGHT


@pytest.mark.parametrize(
    ("name", "answer", "hint"),
    [
        ("outcomes", [white + red for white, red in PAIRS], "Do not add them"),
        ("outcomes", [(white, white) for white, _ in PAIRS], "use both dice"),
        ("outcomes", list(combinations_with_replacement(range(1, 7), 2)), "order matters"),
        ("outcomes", [("white", "red")], "cannot land"),
        ("probability", lambda event, outcomes: F(len(outcomes), len(event)), "upside down"),
        ("probability", lambda event, outcomes: len(event) / len(outcomes), "keep it exact"),
        ("probability", lambda event, outcomes: F(len(event), 6), "1 of the 2 outcomes"),
        ("probability", lambda event, outcomes: F(event, outcomes), "inside len"),
        ("probability", lambda event, outcomes: len(event, outcomes), "len(event, outcomes)"),
        ("probability", lambda event, outcomes: print(len(event)), "return instead of print"),
        ("seven", F(1, 11), "not equally likely"),
        ("seven", F(3, 36), "Count both"),
        ("seven", "1/6", "quote marks"),
        ("seven", 0.17, "rounded"),
        ("seven", F(7, 36), "counts the outcomes"),
        ("shot on goal", 0.028, "rounded"),
        ("shutout", F(1, 28), "not exact"),
        ("home advantage", 1 / 2, "too small"),
        ("probability", lambda event, outcomes: F(len(event) / len(outcomes)), "keep it exact"),
        ("seven", (0, 17), "comma"),
        ("seven", 6, "never more than 1"),
        ("seven", -1, "not below 0"),
        ("seven", float("nan"), "one number"),
        ("shot on goal", F(1, 6) + F(1, 6), "multiply"),
        ("shot on goal", F(1, 6), "next die must score too"),
        ("breakaway", F(2, 36) * F(4, 6), "Count the faces"),
        ("goal", F(16, 216), "missing"),
        ("goal", F(12, 36), "saved"),
        ("miss", F(24, 36), "saved shot"),
        ("miss", F(7, 54) - 1, "wrong way round"),
        ("shutout", MISS**2, "two rushes"),
        ("shutout", 47 / 54**24, "brackets"),
        ("shot on goal", F(6, 36), "three_dice"),
        ("breakaway", F(6, 36), "three_dice"),
        ("seven", F(6, 216), "out of two_dice"),
        ("rush", rush_that_rolls_in_each_if, "just once"),
        ("roll_die", rarely_forever, "never finishes"),
        ("roll_die", swallows_everything, "never finishes"),
        ("roll_die", swallows_everything_at_three_depths, "never finishes"),
        ("count", counts_only_the_first, "return inside the loop"),
        ("seven", [pair for pair in PAIRS if sum(pair) == 7], "inside len"),
        ("shutout", F(47 ^ 24, 54 ^ 24), "Write ** instead"),
        ("probability", lambda event, outcomes: event / len(outcomes), "inside len"),
        ("roll_die", hoards, "more and more memory"),
        ("roll_die", lambda: input("Ready?") or die(), "take out input"),
        ("roll_die", lambda: time.sleep(1) or die(), "take out sleep"),
        ("roll_die", lambda: sleep(1) or die(), "take out sleep"),
        ("roll_die", lambda: display(die()), "Take out display"),
        ("roll_die", lambda: exit(), "instead of exit"),
        ("roll_die", lambda: sys.exit(), "instead of exit"),
        ("roll_die", lambda: [1] * 10**7, "gave [1, 1, 1, 1, 1, 1, ...]"),
        ("shutout", MISS * 24, "for a power"),
        ("shutout", MISS**8, "one period"),
        ("shutout", F(7, 54) ** 24, "every rush scores"),
        ("shutout", 1 - MISS**24, "at least one goal"),
        ("roll_die", lambda: random.randrange(1, 6), "never showed 6"),
        ("roll_die", lambda: randint(0, 6), "gave 0"),
        ("roll_die", lambda: round(random.uniform(1, 6)), "not fair"),
        ("roll_die", lambda: 4, "every time"),
        ("roll_die", lambda: str(die()), "whole number"),
        ("roll_die", 4, "no brackets"),
        ("roll_die", forever, "never finishes"),
        (
            "goals_from",
            lambda total, last: scores(total, last, CHART | {3: 5}),
            "3 and then a 4 gives no goal",
        ),
        ("goals_from", lambda total, last: scores(total, last, CHART | {3: 5, 11: 4}), "rush chart again"),
        ("goals_from", lambda total, last: 1, "each side of it"),
        ("goals_from", lambda total, last: scores(total, last) or None, "must end with return"),
        ("goals_from", lambda total, last: "goal", "Return the number 1"),
        ("rush", lambda: scores(randint(2, 12), die()), "two separate rolls"),
        ("rush", lambda: scores(2 * die(), die()), "too many"),
        ("rush", lambda: scores(die() + (second := die()), second), "a roll of its own"),
        ("game", lambda: game(23), "too few"),
        ("game", lambda: game(25), "too many"),
        ("game", lambda: 1 + game(), "start at 0"),
        ("game", rush, "after the loop"),
        ("game", lambda: 24 * rush(), "all or nothing"),
        ("game", lambda: 3 * game(8), "shape"),
        ("count", lambda goals: dict.fromkeys(goals, 1), "adds 1"),
        ("count", sorted, "dictionary"),
        ("bug", lambda: rush(1 / 11), "too few"),
        ("goals table", {n: n // 2 for n in range(1, 8)}, "roll of 2"),
        ("goals table", {1: 0}, "nothing for a roll of 2"),
        ("home win", F(1, 3), "not equally likely"),
        ("home win", F(15, 36), "compare goals"),
        ("home advantage", F(13, 36), "no bonus"),
        ("home advantage", F(21, 36), "compare goals"),
        ("smallest bonus", 4, "a smaller bonus"),
        ("smallest bonus", 2, "too small"),
        ("my die", [6] * 6, "30 of the 36"),
        ("my die", [1, 7], "six faces"),
        ("my die", [1, 1, 1, 9, 9, 9], "from 1 to 7"),
        ("my chart", {7: 1}, "at least 3"),
        ("my chart", CHART, "28 of the 216"),
        ("my chart", {2: 1, 3: 1, 13: 1}, "2 to 12"),
        ("my chart", [7, 6], "lowest scoring roll"),
    ],
)
def test_a_wrong_answer_gets_its_hint(name, answer, hint):
    told = said(name, answer)
    assert told.verdict == WRONG and hint in told.words


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("seven", "1/6"),
        ("breakaway", "1/36"),
        ("goal", "7/54"),
        ("miss", "47/54"),
        ("home advantage", "19/36"),
    ],
)
def test_no_hint_gives_the_answer(name, answer):
    hints = [said(name, F(n, 216)) for n in range(217)]
    assert [told.words for told in hints if answer in told.words] == [f"It is {answer}."]


def test_the_check_of_a_chart():
    counts = {3: 5, 0: 2}
    assert said("bars", chart([0, 3], [2, 5]), counts).verdict == RIGHT
    assert "along the bottom" in said("bars", chart([2, 5], [0, 3]), counts).words
    assert "label both" in said("bars", chart([0, 3], [2, 5], labelled=False), counts).words
    assert "needs 2 things" in said("bars", counts).words
    (swapped := chart([0, 3], [2, 5])).set(xlabel="Teams", ylabel="Goals scored")
    assert "wrong way round" in said("bars", swapped, counts).words


@pytest.mark.parametrize(
    ("draw", "across", "up", "words"),
    [
        (
            lambda ax: ax.bar(range(3), [4, 7, 6], tick_label=[1, 3, 4]),
            "Goals",
            "Teams",
            "✓ Right! Every bar",
        ),
        (lambda ax: ax.bar(["3", "1", "4"], [7, 4, 6]), "Goals", "Teams", "both axes"),
        (lambda ax: ax.hist([1] * 4 + [3] * 7 + [4] * 6, np.arange(0.5, 5)), "Goals", "Teams", "both axes"),
        (lambda ax: ax.bar([1, 3, 4], [4, 7, 6]), "Result", "Frequency of score", "both axes"),
        (lambda ax: ax.bar([1, 3, 4], [4, 7, 6]), "Team score", "Number of teams", "both axes"),
        (
            lambda ax: ax.bar([1, 3, 4], [4, 7, 6]),
            "Tore",
            "Anzahl",
            "✓ Right! Every bar matches your tally. Look",
        ),
        (
            lambda ax: ax.bar([1, 3, 4], [4, 7, 6]),
            "Number of teams with that score",
            "Goals",
            "wrong way round",
        ),
        (lambda ax: ax.bar([1, 3, 4], [4, 7, 6], tick_label=[3, 1, 4]), "Goals", "Teams", "under the bars"),
        (lambda ax: ax.bar(range(3), [4, 7, 6]), "Goals", "Teams", "do not match"),
        (
            lambda ax: (ax.bar([1, 3, 4], [4, 7, 6]), ax.set_yticks([4, 7], [7, 4])),
            "Goals",
            "Teams",
            "up the side",
        ),
    ],
)
def test_a_chart_is_judged_by_what_a_reader_would_see(draw, across, up, words):
    draw(axes := Figure().add_subplot())
    axes.set(xlabel=across, ylabel=up)
    assert words in repr(said("bars", axes, {3: 7, 1: 4, 4: 6}))


@pytest.mark.parametrize(
    ("chance", "verdict"), [(7 / 54, True), (0.1231, False), (0.1238, False), (7 / 54 * 23 / 24, False)]
)
def test_the_sequential_test_is_wrong_less_than_once_in_a_thousand(chance, verdict):
    """Follows the exact chance of each number of goals, a batch at a time, until all are decided."""
    batch = np.array([comb(BATCH, n) * chance**n * (1 - chance) ** (BATCH - n) for n in range(BATCH + 1)])
    undecided, fewest, tries, wrong = np.ones(1), 0, 0, 0
    while undecided.sum() > 1e-5:
        undecided, tries = np.convolve(undecided, batch), tries + BATCH
        said = [verdict_on(fewest + n, tries, F(7, 54)) if p > 1e-13 else "" for n, p in enumerate(undecided)]
        wrong += sum(p for p, one in zip(undecided, said, strict=True) if one is (not verdict))
        open_ = [n for n, one in enumerate(said) if one is None] or [0]
        undecided = np.where([one is None for one in said], undecided, 0)[open_[0] : open_[-1] + 1]
        fewest += open_[0]
    assert wrong < 5e-4


def test_a_check_does_not_mark_what_was_there_before_a_cell_failed(monkeypatch):
    shell, told = InteractiveShell(), []
    monkeypatch.setattr(pupils, "_FAILED_CELLS", FailedCells(shell))
    monkeypatch.setattr(pupils, "display", told.append)
    shell.user_ns["check"] = pupils.check
    for source in ("seven = 1 / 6", "seven = 1 / sixx", "seven = 1 / 6", "seven 1 / 6", "seven = 6 / 36"):
        shell.run_cell(source, cell_id="the answer")
        shell.run_cell("check('seven', seven)", cell_id="the check")
    assert [one.verdict for one in told] == [RIGHT, WRONG, RIGHT, WRONG, RIGHT]
    assert "stopped with an error" in told[1].words


@pytest.mark.parametrize(
    ("source", "hint"),
    [
        ("shutout = Fraction(47, 54) ^ 24", "Write ** instead"),
        ("shutout = 47 / 54 ^ 24", "Write ** instead"),
        ("shutout = Fraction([(1, 6)], 36)", "inside len"),
        ("shutout = Fraction([(1, 6)])", "inside len"),
    ],
)
def test_a_cell_that_fails_in_a_usual_way_gets_its_hint_there_and_at_the_check(monkeypatch, source, hint):
    shell, told = InteractiveShell(), []
    monkeypatch.setattr(pupils, "_FAILED_CELLS", FailedCells(shell))
    for module in (pupils, failed_cells):
        monkeypatch.setattr(module, "display", told.append)
    shell.user_ns.update(check=pupils.check, Fraction=F, shutout=...)
    for cell in (source, "check('shutout', shutout)"):
        shell.run_cell(cell)
    assert [hint in one.words for one in told] == [True, True]


@pytest.fixture
def slow_computer(monkeypatch):
    """Each check has time for 3,000 runs."""
    runs = count(1)
    monkeypatch.setattr(running.Runner, "has_time", property(lambda _: next(runs) % 3000))


@pytest.mark.parametrize(("function", "verdict"), [(rush_that_rolls_in_each_if, WRONG), (rush, RIGHT)])
def test_an_undecided_check_says_so_and_carries_on_from_its_counts(slow_computer, function, verdict):
    random.seed(1)
    told = [feedback(CHECKS["rush"], function)]
    while told[-1].verdict == NOT_SURE:
        assert f"after {3000 * len(told):,} runs" in told[-1].words
        told.append(feedback(CHECKS["rush"], function))
    assert len(told) > 3 and told[-1].verdict == verdict


@pytest.mark.parametrize(
    ("cell", "runs"),
    [
        ("def rush(): return int(roll() < chance)", "6,000"),
        ("def rush(): return int(roll() <= chance)", "3,000"),
        ("def roll(): return 1 - random()", "3,000"),
        ("chance = 0.13", "3,000"),
    ],
)
def test_counts_are_kept_only_while_the_code_and_all_that_it_uses_are_the_same(slow_computer, cell, runs):
    names = {"random": lambda: random.random()}
    for first in (
        "chance = 7 / 54",
        "def roll(): return random()",
        "def rush(): return int(roll() < chance)",
    ):
        exec(first, names)
    random.seed(1)
    assert "after 3,000 runs" in feedback(CHECKS["rush"], names["rush"]).words
    exec(cell, names)
    assert f"after {runs} runs" in feedback(CHECKS["rush"], names["rush"]).words


def test_a_very_slow_function_is_told_so_and_is_not_passed(monkeypatch):
    monkeypatch.setattr(running, "ALL_RUNS", 0)
    told = feedback(CHECKS["game"], game)
    assert told.verdict == NOT_SURE and "very slow" in told.words


def test_a_slip_outside_the_function_is_named():
    assert "Put brackets" in said("roll_die", lambda: die).words
    assert "one above it" in said("rush", lambda: ... + ...).words


@pytest.mark.parametrize("name", sorted(set(CHECKS) - {"bars"}))
@pytest.mark.parametrize("answer", [None, "<b>", [], {}, [[]], {1: []}, object(), len, 10**400], ids=type)
def test_nothing_makes_a_check_fail_or_pass(name, answer):
    told = said(name, answer)
    assert told.verdict == WRONG and "<b>" not in told._repr_html_().split("</b>")[1]


def test_luck_fails_a_right_answer_less_than_once_in_a_thousand():
    """Adds the exact binomial chance of being refused, over every count that is judged."""

    def refused(tries, chance):
        p = float(chance)
        logs = (
            lgamma(tries + 1) - lgamma(n + 1) - lgamma(tries - n + 1) + n * log(p) + (tries - n) * log(1 - p)
            for n in range(tries + 1)
        )
        return sum(exp(ln) for n, ln in enumerate(logs) if ln > -40 and beyond_luck(n, tries, chance))

    goal = F(7, 54)
    judged = [
        *[(code_the_game.ROLLS_TRIED, F(1, 6))] * 6,
        *((4000, comb(24, n) * goal**n * MISS ** (24 - n)) for n in range(25)),
    ]
    assert 0 < sum(refused(*count) for count in judged) < 1e-4
