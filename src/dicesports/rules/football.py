"""The rules of dice football, and the exact odds that follow from them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, reduce
from itertools import islice, pairwise, product
from operator import add
from typing import Any, ClassVar

from . import checks
from .checks import Refusal
from .distribution import DIE, FACES, Distribution, at_least, die, from_chances, mixture
from .football_game import BEATS, GOALS, KICK_NEEDS, KICKS, FootballGame, goals_for
from .score import AWAY, HOME, SIDES, Score
from .sport import Sport, home_draw_away, level_after
from .table import Table
from .wording import counted, listed


def own_die(faces: object) -> tuple[int, ...]:
    """The faces of a club's die, given as numbers or as text."""
    if isinstance(faces, str):
        faces = faces.replace(",", " ").split()
    listing = list(islice(faces, checks.MOST_FACES + 1)) if isinstance(faces, Iterable) else []
    if not 1 <= len(listing) <= checks.MOST_FACES:
        raise Refusal(f"A die needs from 1 to {checks.MOST_FACES} faces, such as 1,2,3,4,5,6.")
    return tuple(
        sorted(checks.whole(f, "A face", -checks.BIGGEST_FACE, checks.BIGGEST_FACE) for f in listing)
    )


@dataclass(frozen=True)
class Football(Sport):
    """Dice football, with any of its options.

    >>> Football(home_advantage=True).result()["home"]
    Fraction(19, 36)
    """

    game: ClassVar[str] = "football"
    full_time: ClassVar[str] = "normal time"

    home_advantage: bool = False
    tactics: bool = False
    rolls: int = 1
    home_die: tuple[int, ...] = FACES
    away_die: tuple[int, ...] = FACES
    calls: tuple[str | None, str | None] = (None, None)  # each side's tactic; None is any, equally likely
    extra_time: bool = False  # a level match goes to extra time, then penalties

    def __post_init__(self) -> None:
        for option in ("home_advantage", "tactics", "extra_time"):
            checks.switch(getattr(self, option), option)
        calls = tuple(_call(call) for call in checks.both(self.calls, "The calls", "attack,any"))
        if any(calls) and not self.tactics:
            raise Refusal("Calls belong to a game with tactics. Turn tactics on, or leave out the calls.")
        vars(self).update(
            rolls=checks.whole(self.rolls, "Rolls a side", 1, checks.MOST_ROLLS),
            home_die=own_die(self.home_die),
            away_die=own_die(self.away_die),
            calls=calls,
        )

    @property
    def dice(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """The home die and the away die."""
        return self.home_die, self.away_die

    def bonuses(self, home_call: str = "", away_call: str = "") -> tuple[int, int]:
        """What each side adds to its roll."""
        return self.home_advantage + (BEATS.get(home_call) == away_call), int(
            BEATS.get(away_call) == home_call
        )

    def possible_bonuses(self) -> list[tuple[int, int]]:
        """The bonuses for each equally likely pair of calls."""
        if not self.tactics:
            return [self.bonuses()]
        return [
            self.bonuses(*calls) for calls in product(*([call] if call else BEATS for call in self.calls))
        ]

    def _goals_with(self, side: int, bonus: int) -> Distribution[int]:
        one_roll = die(self.dice[side]).map(lambda roll: goals_for(roll + bonus))
        return reduce(add, [one_roll] * self.rolls)

    def _goals(self, side: int) -> Distribution[int]:
        return mixture((self._goals_with(side, bonus[side]) for bonus in self.possible_bonuses()), "Goals")

    def scorelines(self) -> Distribution[tuple[int, int]]:
        return mixture(
            (
                self._goals_with(HOME, home).combine(self._goals_with(AWAY, away), lambda h, a: (h, a))
                for home, away in self.possible_bonuses()
            ),
            "Score",
        )

    def _margins(self) -> Distribution[int]:
        return self.scorelines().map(lambda score: score[HOME] - score[AWAY])

    def regulation(self) -> Distribution[str]:
        return _leader(self._margins())

    def result(self) -> Distribution[str]:
        return _settled(self.regulation()) if self.extra_time else self.regulation()

    def endings(self) -> Distribution[str]:
        level = self.regulation()["draw"]
        if not self.extra_time:
            return from_chances({"normal time": 1 - level, "draw": level}, "Ends in")
        kicks = level * DIE.combine(DIE, lambda home, away: home == away)[True]
        return from_chances(
            {"normal time": 1 - level, "extra time": level - kicks, "penalties": kicks}, "Ends in"
        )

    def penalty_odds(self) -> Distribution[str]:
        """Who leads after five penalties each; sudden death is then an even chance."""
        level = level_after(KICKS, at_least(KICK_NEEDS))
        return home_draw_away((1 - level) / 2, level, "After five kicks")

    def two_legs(self, return_advantage: bool | None = None) -> Distribution[str]:
        """Who leads after a leg at each ground, 'home' being the first host.

        The second host has home advantage if the first does, unless return_advantage says otherwise.
        """
        advantage = self.home_advantage if return_advantage is None else return_advantage
        back = replace(
            self,
            home_die=self.away_die,
            away_die=self.home_die,
            calls=self.calls[::-1],
            home_advantage=advantage,
        )
        return _leader(self._margins().combine(back._margins(), lambda first, second: first - second))

    def cup_tie(self, return_advantage: bool | None = None) -> Distribution[str]:
        """Who goes through a two-legged tie, after extra time and penalties if need be."""
        return _settled(self.two_legs(return_advantage))

    def start(
        self, teams: Sequence[str] = ("Home", "Away"), entries: Iterable[Any] = (), lead: int = 0
    ) -> FootballGame:
        """A match to play step by step; lead is the home side's lead from a first leg."""
        return FootballGame(self, teams, entries, lead)

    @cached_property
    def _possible(self) -> frozenset[tuple[int, int]]:
        return frozenset(self.scorelines())

    def possible_goals(self) -> list[int]:
        return sorted({goals for score in self._possible for goals in score})

    def check(self, score: Score) -> None:
        if (score.home, score.away) not in self._possible:
            for side, goals in enumerate((score.home, score.away)):
                if goals not in (possible := self._goals(side)):
                    raise Refusal(
                        f"The {SIDES[side]} side cannot score {goals} by these rules (its most is "
                        f"{max(possible)}). Check the score."
                    )
            raise Refusal(f"No pair of calls gives a score of {score.home}-{score.away}. Check the score.")
        if score.ending in ("overtime", "shootout", "tie"):
            raise Refusal(
                "OT, SO and tie belong to hockey. In football, write 2-2, 3-2 aet or 2-2 (4-3 pens)."
            )

    @property
    def independent(self) -> bool:
        return len(set(self.possible_bonuses())) == 1

    @property
    def assumes(self) -> str:
        return "every call is equally likely" if self.tactics and not all(self.calls) else ""

    def variations(self) -> list[str]:
        changes = {
            "home advantage": self.home_advantage,
            "tactics": self.tactics,
            " v ".join(call or "any call" for call in self.calls): any(self.calls),
            counted(self.rolls, "roll"): self.rolls > 1,
            f"home die {' '.join(map(str, self.home_die))}": self.home_die != FACES,
            f"away die {' '.join(map(str, self.away_die))}": self.away_die != FACES,
            "extra time": self.extra_time,
        }
        return [words for words, changed in changes.items() if changed]

    def table(self) -> Table:
        lowest = min(1, *self.home_die, *self.away_die)
        rolls = [f"{low} or {high - 1}" if high - low == 2 else str(low) for low, high in pairwise(GOALS)]
        rolls[0] = rolls[0] if lowest == 1 else f"{GOALS[1] - 1} or less"
        return Table(
            ("Roll with bonuses", "Goals"),
            [(roll, n) for n, roll in enumerate([*rolls, f"{GOALS[-1]} and up"])],
        )

    def how_to_play(self) -> list[str]:
        beats = " ".join(f"{winner.title()} beats {loser.title()}." for winner, loser in BEATS.items())
        steps = [
            f"Each side secretly picks a call. {beats} The winning call adds 1 to its roll."
        ] * self.tactics
        for side, call, faces in zip(SIDES, self.calls, self.dice, strict=True):
            steps += [f"The {side} side calls {call.title()}."] if call else []
            steps += [f"The {side} side's die has the faces {listed(faces)}."] * (faces != FACES)
        steps.append("Each side rolls one die.")
        if self.home_advantage:
            steps.append("The home side adds 1 to its roll.")
        steps.append("Read each side's goals from the table.")
        if self.rolls > 1:
            steps.append(f"Roll {self.rolls} times each in all, with the same bonuses, and add up the goals.")
        if not self.extra_time:
            return [*steps, "More goals wins. Equal goals is a draw."]
        return [
            *steps,
            "More goals wins. If level, play extra time: each side rolls an ordinary die with no bonus, "
            "and the higher roll scores one goal.",
            f"Equal rolls? Take {KICKS} penalties each: {KICK_NEEDS} to 6 scores. "
            "If still level, take one each until only one side scores.",
        ]


def _call(call: object) -> str | None:
    word = "any" if call is None else str(call).strip().lower()
    checks.one_of(word, "A call", (*BEATS, "any"))
    return None if word == "any" else word


def _leader(margins: Distribution[int]) -> Distribution[str]:
    return home_draw_away(
        margins.chance(lambda margin: margin > 0), margins.chance(lambda margin: margin == 0)
    )


def _settled(after: Distribution[str]) -> Distribution[str]:
    """Extra time and penalties use ordinary dice, so they favour neither side."""
    return home_draw_away(after["home"] + after["draw"] / 2, Fraction(0))
