"""The sums of empty_net.py, done on whole lists of weights at once. Read that file first.

The plain form takes seconds for a long game, where a class would wait. Tests hold the two equal.
"""

from collections.abc import Iterable
from math import lcm
from operator import add, mul, sub

from ..distribution import Distribution, binomial_weights, tallied
from ..score import AWAY, HOME
from .empty_net import Turn, turns
from .rules import HockeyRules


def _goal_ways(rules: HockeyRules) -> tuple[tuple[int, int], int]:
    """The ways to score with the goalie in and out, and the ways there are in all."""
    guarded, empty = rules.goal_chance(), rules.goal_chance(empty_net=True)
    total = lcm(guarded.denominator, empty.denominator)
    return (int(guarded * total), int(empty * total)), total


def _leads(rules: HockeyRules, reach: int) -> list[int]:
    """The ways to start the last period with each lead from -reach to reach; the ends hold all beyond."""
    ways = binomial_weights(rules.rushes * (rules.periods - 1), rules.goal_chance())
    level, *ahead = (sum(map(mul, ways, ways[lead:])) for lead in range(reach))
    ahead.append((sum(ways) ** 2 - level) // 2 - sum(ahead))
    return [*reversed(ahead), level, *ahead]


def _finish(rules: HockeyRules, leads: list[int], remaining: Iterable[Turn]) -> list[int]:
    """The ways to end behind, level and ahead, from the ways to hold each home lead around the middle."""
    scores, total = _goal_ways(rules)
    remaining = list(remaining)
    left = [sum(turn.side == side for turn in remaining) for side in (HOME, AWAY)]
    level = len(leads) // 2
    for side, if_behind, if_ahead in remaining:
        below, above = (if_behind, if_ahead) if side == HOME else (if_ahead, if_behind)
        chances = [scores[below]] * level + [scores[False]] + [scores[above]] * (len(leads) - level - 1)
        goals = list(map(mul, leads, chances))
        misses = list(map(sub, [ways * total for ways in leads], goals))
        if side == HOME:
            leads = list(map(add, [*misses, 0], [0, *goals]))
        else:
            leads, level = list(map(add, [0, *misses], [*goals, 0])), level + 1
        left[side] -= 1
        # Leads too big to be caught are all alike, so they share the end places.
        low, high = max(0, level - left[HOME] - 1), level + left[AWAY] + 1
        leads, level = [sum(leads[: low + 1]), *leads[low + 1 : high], sum(leads[high:])], level - low
    return leads


def regulation(rules: HockeyRules, face_off: int | None) -> Distribution[str]:
    """Who leads after regulation, given the winner of the face-off or over both tosses."""
    leads = _leads(rules, rules.rushes + 1)
    if face_off is not None:
        ways = _finish(rules, leads, turns(rules, face_off if rules.periods % 2 else 1 - face_off))
    else:
        ways = _finish(rules, leads, turns(rules, HOME))
        same_plans = rules.pull[HOME] == rules.pull[AWAY]
        ways = list(map(add, ways, ways[::-1] if same_plans else _finish(rules, leads, turns(rules, AWAY))))
    return Distribution(dict(zip(("home", "draw", "away"), reversed(ways), strict=True)), "Result")


def scorelines(rules: HockeyRules) -> Distribution[tuple[int, int]]:
    """The chance of each regulation score, over both tosses."""
    scores, total = _goal_ways(rules)
    before = binomial_weights(rules.rushes * (rules.periods - 1), rules.goal_chance())
    ends: list[tuple[tuple[int, int], int]] = []
    for first in (HOME, AWAY):
        if first == AWAY and rules.pull[HOME] == rules.pull[AWAY]:
            ends += [((away, home), ways) for (home, away), ways in ends]
            break
        grid = [[ours * theirs for theirs in before] for ours in before]  # a row for the rushing side's goals
        for _, if_behind, if_ahead in turns(rules, first):
            rows, goals = [], [0] * len(grid[0])
            for ours, row in enumerate(grid):
                chances = [scores[if_ahead]] * ours + [scores[False]] + [scores[if_behind]] * len(row)
                arriving, goals = goals, list(map(mul, row, chances))
                rows.append(
                    [w * total - out + back for w, out, back in zip(row, goals, arriving, strict=True)]
                )
            grid = [list(column) for column in zip(*rows, goals, strict=True)]
        for ours, row in enumerate(grid):
            ends += [((ours, n) if first == HOME else (n, ours), ways) for n, ways in enumerate(row)]
    return tallied(ends, "Score")
