"""Which figure stands under which question in the ready-made keys, worked out here by listing outcomes."""

import re
from fractions import Fraction as F
from functools import cache
from itertools import product
from math import comb
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.course.by_listing import GOALS, PAIRS, ending_won, no_better, rush_scores

WORKSHEETS = Path(__file__).parents[2] / "worksheets" / "a4"
GOAL, EMPTY = rush_scores(), rush_scores(empty_net=True)
KEPT, PULLED = ending_won(pull=False), ending_won(pull=True)


def total(wanted):
    return F(sum(a + b == wanted for a, b in PAIRS), 36)


def match(bonus, margin):
    """The chance that the home side's margin has this sign."""
    margins = [GOALS[home + bonus] - GOALS[away] for home, away in PAIRS]
    return F(sum((m > 0) - (m < 0) == margin for m in margins), 36)


def goals(count, chance):
    return comb(24, count) * chance**count * (1 - chance) ** (24 - count)


def about(chance):
    return f"about {round(100 * chance)}%"


def three_dice(wanted):
    return sum(sum(dice) == wanted for dice in product(range(1, 7), repeat=3))


@cache
def answers(lesson):
    """Each question's words, and its answer as far as the first usual wrong one."""
    (path,) = WORKSHEETS.glob(f"0{lesson}-*-key.pdf")
    text = "\n".join(page.extract_text() for page in PdfReader(path).pages)
    parts = [
        re.sub(r"\s", "", part) for part in re.split(r"^(?:C\d|\d+\.) (?=[A-Z])", text, flags=re.MULTILINE)
    ]
    return [part.split("✗")[0].partition("Answer:")[::2] for part in parts[1:]]


@pytest.mark.parametrize(
    ("lesson", "question", "figure"),
    [
        (1, "score most often", f"it is {max(range(25), key=lambda n: goals(n, GOAL))}."),
        (1, "theory's diamonds", " ".join(f"{float(30 * goals(n, GOAL)):.1f}" for n in range(8))),
        (1, "scored 3 or more", "4 + 1 = 5"),
        (1, "scored exactly 1", f"Answer: 5/20 = {F(5, 20)}"),
        (1, "the mean number", f"{float(24 * GOAL):.2f}"),
        *((2, f"chance of a total of {n}?", f"Accept {total(n)},") for n in (7, 2, 10)),
        (2, "360 rolls", f"= {360 * total(4)}"),
        (2, "an even total", f"= {sum(map(total, range(2, 13, 2)))}"),
        (2, "three dice", f"{three_dice(10)} of the 216 ways, and 9 has {three_dice(9)}"),
        (3, "Tick your vote", f"The same: their chances are {total(7) / 6} and {total(3) / 2}"),
        (3, "expect from 108", f"{108 * GOAL} goals"),
        (3, "(Shot on goal)", f"6/36 × 1/6 = 6/216 = {total(7) / 6}"),
        (3, "(Breakaway)", f"2/36 × 3/6 = 6/216 = {total(3) / 2}"),
        (3, "that a rush scores?", f"Accept {GOAL},"),
        (3, "a goal this way", f"Accept {total(6) / 2},"),
        (3, "a goal now", f"Accept {total(6) / 2 + total(12)},"),
        (3, "432 rushes", f"= {432 * (total(6) / 2 + total(12))}"),
        (3, "on average", f"= {24 * GOAL},"),
        (3, "no goals in 24", f"about 1 in {round(1 / goals(0, GOAL))}"),
        (3, "goalie is pulled", f"Accept {EMPTY},"),
        (4, "expect each face", "= 5"),
        (4, "500 fair dice", "500 ÷ 25 = 20"),
        (4, "600 times", "= 100"),
        (4, "at least one among", about(1 - F(24, 25) ** 15)),
        (4, "Is a goal due", f"chance {GOAL}"),
        (5, "Tick your vote", about(match(1, 1))),
        (5, "chance of each result", f"Home wins: {match(1, 1)} Draws: 8/36 = {match(1, 0)}"),
        (5, "chance of each result", f"Away wins: 9/36 = {match(1, -1)}"),
        (5, "chance of an away win", f"= {1 - F(20, 36) - F(6, 36)}"),
        (5, "60 matches", "= 10"),
        (5, "no bonus. What is the chance of a draw", f"Accept {match(0, 0)},"),
        (6, "Tick your vote", f"Pulling wins {about(PULLED)} of games"),
        (6, "Tick your vote", f"the goalie in wins {about(KEPT)}"),
        (6, "with the goalie in?", f"Accept {GOAL},"),
        (6, "with the goalie pulled?", f"Accept {EMPTY},"),
        (6, "Why trust", f"In {about(no_better(5, PULLED, KEPT))} of pairs"),
        (6, "Why trust", f"about 1 class in {round(1 / no_better(75, PULLED, KEPT))} sees"),
        (6, "lost by three", f"fails in {about(1 - PULLED)}"),
        (6, "200 tries", "= 20"),
        (6, "finish level?", about(EMPTY * (1 - GOAL))),
        (6, "only four games", "= 1/8"),
        (7, "does Club A win", f"Answer: {36 * match(1, 1)},"),
        (7, "How many points has it", "= 8"),
        (7, "league of 20", f"= {comb(6, 2)}, and 20 × 19 ÷ 2 = {comb(20, 2)}"),
        (7, "from a match, on average", f"about {float(3 * match(1, 1) + match(1, 0)):.1f}"),
        (8, "Tick your vote", f"Less than half the time: {about(goals(2, F(2, 24)))}"),
        (8, "How many of those must score", f"so {216 * 2 // 24} ways"),
        (8, "only a total of 9", f"Accept {total(9) / 2},"),
        (8, "does that chart average", f"= {24 * total(9) / 2},"),
        (8, "scores nothing", about(goals(0, F(2, 24)))),
    ],
)
def test_the_figure_under_a_question(lesson, question, figure):
    question, figure = (re.sub(r"\s", "", words) for words in (question, figure))
    (answer,) = [answer for asked, answer in answers(lesson) if question in asked]
    assert figure in f"Answer:{answer}"
