"""Rolling the dice for many games at once. Nothing here looks at the exact odds."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import singledispatch

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from ..competitions.league import DRAW, WIN, League
from ..rules import limits
from ..rules.football import Football
from ..rules.football.rules import BEATS, KICK_NEEDS, KICKS, goals_for
from ..rules.hockey import Hockey
from ..rules.hockey.empty_net import Turn, turns
from ..rules.hockey.rules import OVERTIME_RUSHES, SHOOTOUT_NEEDS, SHOOTOUT_SHOTS
from ..rules.randomness import random_source
from ..rules.score import AWAY, HOME, Score
from ..rules.sport import Sport
from ..text import checks
from ..text.checks import Refusal
from .results import Results

Numbers = NDArray[np.int64]  # a column for each game; goals have a home row and an away row
BATCH = 100_000
FAIR = (1, 1, 1, 1, 1, 1)  # the weight of each face
KEY = 1024  # more than any count of goals or kicks


def generator(seed: int | None = None) -> Generator:
    """A NumPy generator, repeatable if a seed is given here or in DICESPORTS_SEED."""
    return np.random.default_rng(random_source(seed).getrandbits(64))


def batches(games: int) -> Iterator[int]:
    """A long run in pieces that are quick and take little memory."""
    games = checks.whole(games, "The number of games", 0, limits.MOST_GAMES)
    return (min(BATCH, games - done) for done in range(0, games, BATCH))


def simulate(
    rules: Sport, games: int, seed: int | None, progress: Callable[[int], bool | None] | None
) -> Results:
    """Play so many games to the end, or until progress returns False."""
    if progress is not None and not callable(progress):
        raise Refusal("progress must be a function, which is told how many games are done.")
    rng, scores, done = generator(seed), Counter[Score](), 0
    for size in batches(games):
        scores.update(play(rules, rng, size))
        done += size
        if progress and progress(done) is False:
            break
    return Results(dict(sorted(scores.items())), rules=rules, simulated=True)


@singledispatch
def play(rules: Sport, rng: Generator, games: int) -> Counter[Score]:
    """The scores of a batch of games; a sport with no faster way is played a roll at a time."""
    return Counter(rules.play(int(seed)).score for seed in rng.integers(2**62, size=games))


def _count(goals: Numbers, ending: str = "", decider: Numbers | None = None) -> Counter[Score]:
    """Each game's numbers are packed into one, to count quickly. NumPy's own way needs 64-bit indexes."""
    rows = np.array([*goals, *(() if decider is None else decider)], np.int64)
    places = KEY ** np.arange(len(rows), dtype=np.int64)[:, None]
    keys, counts = np.unique((rows * places).sum(axis=0), return_counts=True)
    found = zip((keys // places % KEY).T.tolist(), counts.tolist(), strict=True)
    return Counter({Score(home, away, ending, tuple(rest) or (0, 0)): n for (home, away, *rest), n in found})


def _goal_to(home_won: NDArray[np.bool_]) -> Numbers:
    return np.array([home_won, ~home_won], dtype=np.int64)


def _shoot_out(rng: Generator, games: int, shots: int, needs: int) -> Numbers:
    scored: Numbers = (rng.integers(1, 7, (shots, 2, games)) >= needs).sum(axis=0)
    while len(level := np.flatnonzero(scored[HOME] == scored[AWAY])):
        scored[:, level] += rng.integers(1, 7, (2, len(level))) >= needs
    return scored


class Rushes:
    """Three dice as one draw from 216, numbered so that goals come first and penalties last."""

    def __init__(self, rules: Hockey, rng: Generator) -> None:
        self.rng = rng
        self.goal, self.empty_goal = (
            sum(r.ways * r.faces for r in rules.routes(out)) for out in (False, True)
        )
        self.penalty = sum(route.ways * 6 for route in rules.routes() if not route.again)

    def roll(self, count: int) -> NDArray[np.uint16]:
        """So many rushes, each rolled again while it is a penalty."""
        rolls = self.rng.integers(0, 216, count, dtype=np.uint16)
        if self.penalty < 216 and len(again := np.flatnonzero(rolls >= self.penalty)):
            rolls[again] = self.roll(len(again))
        return rolls

    def guarded(self, rushes: int, games: int) -> Numbers:
        """Each side's goals from so many rushes with both goalies in."""
        goals = np.zeros(2 * games, np.int16)
        for _ in range(rushes):
            goals += self.roll(2 * games) < self.goal
        return goals.reshape(2, games).astype(np.int64)

    def last_period(self, goals: Numbers, order: Iterable[Turn]) -> None:
        """Add the goals from these turns, at an empty net wherever the plans leave one."""
        for side, if_behind, if_ahead in order:
            ours, theirs, rolls = goals[side], goals[1 - side], self.roll(goals.shape[1])
            empty = ((ours < theirs) & if_behind) | ((ours > theirs) & if_ahead)
            ours += (rolls < self.goal) | (empty & (rolls < self.empty_goal))


@play.register
def _hockey(rules: Hockey, rng: Generator, games: int) -> Counter[Score]:
    dice = Rushes(rules, rng)
    goals = dice.guarded(rules.rushes * (rules.periods if rules.independent else rules.periods - 1), games)
    if not rules.independent:
        home_first = int(rng.integers(0, 2, games).sum())
        dice.last_period(goals[:, :home_first], turns(rules, HOME))
        dice.last_period(goals[:, home_first:], turns(rules, AWAY))
    level = goals[HOME] == goals[AWAY]
    scores, goals = _count(goals.compress(~level, axis=1)), goals[:, level]

    games = goals.shape[1]
    overtime = (dice.roll(2 * OVERTIME_RUSHES * games) < dice.goal).reshape(2 * OVERTIME_RUSHES, games)
    won, scorer = overtime.any(axis=0), (rng.integers(0, 2, games) + overtime.argmax(axis=0)) % 2
    scores.update(_count(goals[:, won], "overtime", _goal_to(scorer[won] == HOME)))
    goals = goals[:, ~won]
    if not rules.shootout:
        return scores + _count(goals, "tie")
    home, away = _shoot_out(rng, goals.shape[1], SHOOTOUT_SHOTS, SHOOTOUT_NEEDS)
    return scores + _count(goals, "shootout", _goal_to(home > away))


def _football_goals(rules: Football, rng: Generator, games: int) -> Numbers:
    calls = [[call] if call else list(BEATS) if rules.tactics else [""] for call in rules.calls]
    bonuses = np.array([[rules.bonuses(home, away) for away in calls[AWAY]] for home in calls[HOME]])
    bonus = bonuses[rng.integers(len(calls[HOME]), size=games), rng.integers(len(calls[AWAY]), size=games)]
    goals = np.zeros((2, games), np.int64)
    for side, faces in enumerate(rules.dice):
        table = np.array([[goals_for(face + extra) for face in faces] for extra in range(bonuses.max() + 1)])
        for _ in range(rules.rolls):
            goals[side] += table[bonus[:, side], rng.integers(len(faces), size=games)]
    return goals


@play.register
def _football(rules: Football, rng: Generator, games: int) -> Counter[Score]:
    goals = _football_goals(rules, rng, games)
    level = (goals[HOME] == goals[AWAY]) & rules.extra_time
    scores, goals = _count(goals[:, ~level]), goals[:, level]
    home, away = rng.integers(1, 7, goals.shape)
    won = home != away
    scores.update(_count(goals[:, won], "extra time", _goal_to((home > away)[won])))
    return scores + _count(goals[:, ~won], "penalties", _shoot_out(rng, int((~won).sum()), KICKS, KICK_NEEDS))


def league_places(league: League, seasons: int, rng: Generator) -> list[int]:
    """How often the league's first-listed club finishes 1st, 2nd, 3rd … in so many seasons."""
    points, difference, scored = np.zeros((3, len(league.clubs), seasons), np.int64)
    for fixture in league.fixtures():
        assert isinstance(fixture.rules, Football)
        goals = _football_goals(fixture.rules, rng, seasons)
        for club, (ours, theirs) in ((fixture.home, goals), (fixture.away, goals[::-1])):
            row = league.clubs.index(club)
            points[row] += WIN * (ours > theirs) + DRAW * (ours == theirs)
            difference[row] += ours - theirs
            scored[row] += ours
    merit = (points * KEY**2 + difference) * KEY**2 + scored
    return [int(n) for n in np.bincount((merit > merit[0]).sum(axis=0), minlength=len(league.clubs))]


def roll(weights: Sequence[int], shape: int | tuple[int, ...], rng: Generator) -> Numbers:
    """Rolls of a die whose faces, from 1 up, have these weights."""
    faces = np.repeat(np.arange(1, len(weights) + 1), weights)
    return rng.choice(faces, shape)
