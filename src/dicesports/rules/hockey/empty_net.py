"""Exact odds once a goalie may be pulled: follow the chance of every score through the last period.

Under a plan, whether the net is empty depends only on the turn and on who leads: a team that is behind
after its own rush was behind before it, so its goalie is out if its plan allowed that.
"""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from ..distribution import Distribution, binomial, from_chances, mixture
from ..score import AWAY, HOME
from .rules import HockeyRules

Scoreline = tuple[int, int]


class Turn(NamedTuple):
    """One rush of the last period, and whether the net is empty if the rushing side is behind or ahead."""

    side: int
    if_behind: bool
    if_ahead: bool


def turns(rules: HockeyRules, first: int) -> Iterator[Turn]:
    """The rushes of the last period, in order, when this side rushes first in it."""
    would_pull = [False, False]
    for left in range(rules.rushes, 0, -1):
        for side in (first, 1 - first):
            would_pull[side] = left <= rules.pull[side]
            yield Turn(side, would_pull[side], would_pull[1 - side])


def after_rush(rules: HockeyRules, turn: Turn, score: Scoreline) -> Distribution[Scoreline]:
    """One rush either scores or leaves the score as it was."""
    ours, theirs = score[turn.side], score[1 - turn.side]
    empty_net = (ours < theirs and turn.if_behind) or (ours > theirs and turn.if_ahead)
    chance, (home, away) = rules.goal_chance(empty_net), score
    with_goal = (home + 1, away) if turn.side == HOME else (home, away + 1)
    return from_chances({with_goal: chance, score: 1 - chance})


def play_out(rules: HockeyRules, scores: Distribution[Scoreline], first: int) -> Distribution[Scoreline]:
    """The scores at the end of the last period, from those at its start."""
    for turn in turns(rules, first):
        scores = scores.then(partial(after_rush, rules, turn))
    return scores


def scorelines(rules: HockeyRules) -> Distribution[Scoreline]:
    """The chance of each regulation score. No goalie is pulled before the last period."""
    goals = binomial(rules.rushes * (rules.periods - 1), rules.goal_chance())
    before = goals.combine(goals, lambda home, away: (home, away))
    return mixture((play_out(rules, before, first) for first in (HOME, AWAY)), "Score")
