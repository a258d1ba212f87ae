"""Chances found by listing every outcome, with nothing from the package."""

from fractions import Fraction as F
from itertools import accumulate, product
from math import comb

DIE = range(1, 7)
PAIRS = list(product(range(1, 7), repeat=2))
CHART = {2: 1, 12: 1, 3: 4, 11: 5, 7: 6}
GOALS = {1: 0, 2: 0, 3: 1, 4: 1, 5: 2, 6: 3, 7: 4}


def rush_scores(empty_net=False, chart=CHART):
    needs = chart | {7: 1} if empty_net else chart
    return F(sum(last >= needs.get(a + b, 7) for a, b, last in product(range(1, 7), repeat=3)), 216)


def ending_won(pull, left=3, chart=CHART):
    """One goal down and going first: every run of goals and misses, with a coin if it ends level."""
    chances, won = {out: rush_scores(out, chart) for out in (False, True)}, F(0)
    for rushes in product((True, False), repeat=2 * left):
        chance, lead, out = F(1), -1, False
        for turn, scored in enumerate(rushes):
            ours = turn % 2 == 0
            out = out or (pull and ours and lead < 0)
            chance *= chances[out] if scored else 1 - chances[out]
            lead += scored * (1 if ours else -1)
            out = out and lead != 0
        won += chance * (1 if lead > 0 else F(1, 2) if lead == 0 else 0)
    return won


def no_better(games, better, worse):
    """The chance that the better plan wins no more of its games than the worse."""
    ours, theirs = (
        [comb(games, n) * float(p) ** n * float(1 - p) ** (games - n) for n in range(games + 1)]
        for p in (better, worse)
    )
    return sum(ours[a] * theirs[b] for a in range(games + 1) for b in range(a, games + 1))


def share(happens, *lists):
    """Pick one thing from each list: the share of the outcomes in which the event happens."""
    outcomes = list(product(*lists))
    return F(sum(bool(happens(*outcome)) for outcome in outcomes), len(outcomes))


def share_of(things, wanted):
    return share(lambda thing: thing in wanted, things)


def bag(black, white):
    return "B" * black + "W" * white


def sums(down, across):
    """A sample space, as its rows."""
    return [[a + b for b in across] for a in down]


def total(*wanted):
    return share(lambda a, b: a + b in wanted, DIE, DIE)


def margin(home, away, bonus):
    """1 for a home win, 0 for a draw and -1 for an away win."""
    lead = GOALS[home + bonus] - GOALS[away]
    return (lead > 0) - (lead < 0)


def results(bonus):
    """The chances of a home win, a draw and an away win."""
    margins = [margin(home, away, bonus) for home, away in PAIRS]
    return [share_of(margins, [sign]) for sign in (1, 0, -1)]


def counts(trials, chance):
    """The chance of each number of successes, from none up."""
    p = float(chance)
    return [comb(trials, n) * p**n * (1 - p) ** (trials - n) for n in range(trials + 1)]


def middle(chances):
    """The 5th and 95th percentiles, from the chances of 0, 1, 2 and so on."""
    return [next(n for n, so_far in enumerate(accumulate(chances)) if so_far >= cut) for cut in (0.05, 0.95)]


def all_within(trials, chances, allowed):
    """Each trial falls in one bar. The chance that every bar's height is among those allowed for it."""
    used = {0: 1.0}
    for chance, heights in zip(chances, allowed, strict=True):
        before, used = used, {}
        for (taken, so_far), height in product(before.items(), heights):
            if taken + height <= trials:
                more = so_far * comb(trials - taken, height) * float(chance) ** height
                used[taken + height] = used.get(taken + height, 0) + more
    return used.get(trials, 0)


def some_face_reaches(count, rolls, faces=(F(1, 6),) * 6):
    return 1 - all_within(rolls, faces, [range(count)] * 6)
