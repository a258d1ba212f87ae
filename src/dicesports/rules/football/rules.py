"""The rules of dice football. Start here: game.py plays them, and odds.py works out their chances."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice, pairwise, product
from typing import Any, ClassVar

from ...text import checks
from ...text.checks import Refusal
from ...text.table import Table
from ...text.wording import counted, listed
from .. import limits
from ..distribution import FACES
from ..options import number_option, option
from ..score import SIDES
from ..sport import Sport

GOALS = (1, 3, 5, 6, 7)  # the lowest roll, with bonuses, that gives 0, 1, 2, 3 and 4 goals
BEATS = {"attack": "possession", "possession": "defend", "defend": "attack"}
KICKS = 5
KICK_NEEDS = 3
DICE = {
    FACES: "Ordinary",
    (2, 3, 4, 5, 6, 7): "Strong: 2 to 7",
    (0, 1, 2, 3, 4, 5): "Weak: 0 to 5",
    (3, 3, 4, 4, 5, 5): "Steady: 3 3 4 4 5 5",
    (1, 1, 1, 6, 6, 6): "Wild: 1 1 1 6 6 6",
}


def goals_for(roll: int) -> int:
    """The goals that a roll with its bonuses is worth.

    >>> [goals_for(roll) for roll in range(9)]
    [0, 0, 0, 1, 1, 2, 3, 4, 4]
    """
    return max(0, bisect_right(GOALS, roll) - 1)


def own_die(faces: object) -> tuple[int, ...]:
    """The faces of a club's die, given as numbers or as text."""
    if isinstance(faces, str):
        faces = faces.replace(",", " ").split()
    listing = list(islice(faces, limits.MOST_FACES + 1)) if isinstance(faces, Iterable) else []
    if not 1 <= len(listing) <= limits.MOST_FACES:
        raise Refusal(f"A die needs from 1 to {limits.MOST_FACES} faces, such as 1,2,3,4,5,6.")
    return tuple(
        sorted(checks.whole(f, "A face", -limits.BIGGEST_FACE, limits.BIGGEST_FACE) for f in listing)
    )


def _call(call: object) -> str | None:
    word = "any" if call is None else str(call).strip().lower()
    checks.one_of(word, "A call", (*BEATS, "any"))
    return None if word == "any" else word


def _die_option(side: str) -> Any:
    label, help = f"{side.title()} die", f"the faces of the {side} side's die"
    return option(FACES, label, help, check=own_die, example="0,2,2,4,6,7", offered=DICE, typed=True)


@dataclass(frozen=True)
class FootballRules(Sport):
    """The options, the bonuses that they give, and the rules in words."""

    game: ClassVar[str] = "football"
    full_time: ClassVar[str] = "normal time"

    home_advantage: bool = option(False, "Home advantage", "+1 to the home side's roll")
    tactics: bool = option(False, "Tactics", "each side makes a secret call")
    rolls: int = number_option(1, "Rolls", "rolls for each side", limits.MOST_ROLLS, most_offered=3)
    home_die: tuple[int, ...] = _die_option("home")
    away_die: tuple[int, ...] = _die_option("away")
    calls: tuple[str | None, str | None] = option(
        (None, None),
        "Calls",
        "each side's call: attack, possession, defend, or any for all three equally often",
        check=_call,
        example="attack,any",
        offered={call: call for call in ("any", *BEATS)},
        each_side=True,
        needs="tactics",
    )
    extra_time: bool = option(False, "Extra time and penalties", "settle a level match")

    def __post_init__(self) -> None:
        super().__post_init__()
        if any(self.calls) and not self.tactics:
            raise Refusal("Calls belong to a game with tactics. Turn tactics on, or leave out the calls.")

    @property
    def dice(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """The home die and the away die."""
        return self.home_die, self.away_die

    def bonuses(self, home_call: str = "", away_call: str = "") -> tuple[int, int]:
        """What each side adds to its roll."""
        home_call_wins, away_call_wins = BEATS.get(home_call) == away_call, BEATS.get(away_call) == home_call
        return int(self.home_advantage) + int(home_call_wins), int(away_call_wins)

    def possible_bonuses(self) -> list[tuple[int, int]]:
        """The bonuses for each equally likely pair of calls."""
        if not self.tactics:
            return [self.bonuses()]
        return [
            self.bonuses(*calls) for calls in product(*([call] if call else BEATS for call in self.calls))
        ]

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
        steps = []
        if self.tactics:
            steps.append(f"Each side secretly picks a call. {beats} The winning call adds 1 to its roll.")
        for side, call, faces in zip(SIDES, self.calls, self.dice, strict=True):
            if call:
                steps.append(f"The {side} side calls {call.title()}.")
            if faces != FACES:
                steps.append(f"The {side} side's die has the faces {listed(faces)}.")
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
            f"Equal rolls? Take {KICKS} penalties each. It is a goal if you roll {KICK_NEEDS} or more. "
            "If still level, take one each until only one side scores.",
        ]
