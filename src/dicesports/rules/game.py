"""Playing a game a roll at a time. Only the rolls and choices are kept; replaying them gives the rest."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Iterable, Sequence
from random import Random
from typing import Any, NamedTuple, TypeVar

from ..text import checks
from ..text.checks import Refusal
from ..text.display import scoresheet_html
from ..text.table import Table
from ..text.wording import listed
from .distribution import FACES
from .score import AWAY, HOME, Score

T = TypeVar("T")


class Ask(NamedTuple):
    """What the game needs next: a roll or a choice, by one side, from these options."""

    kind: str
    side: int
    prompt: str
    options: Sequence[Any] = FACES
    chosen: bool = False  # a player's choice, not a matter of luck
    planned: Any = None  # the choice made when nobody is asked; None picks at random
    follows: bool = False  # part of the move before it


Script = Generator[Ask, Any, T]


class Game(ABC):
    """One game, played an entry at a time."""

    ask: Ask | None  # None once the game is over
    score: Score
    stage: str
    dice: tuple[int, ...]  # the dice now on the table
    commentary: str
    shots: tuple[list[bool], list[bool]]  # each side's shootout or penalty attempts

    def __init__(self, teams: Sequence[str], entries: Iterable[Any]) -> None:
        self.teams = [
            checks.name(team, "A team") for team in checks.both(teams, "teams", "('Owls', 'Bears')")
        ]
        self._replay(entries)

    @abstractmethod
    def _script(self) -> Script[None]:
        """Play from the start, asking for each roll and choice."""

    @abstractmethod
    def tables(self) -> list[Table]:
        """The scoresheet so far."""

    @abstractmethod
    def chart(self) -> tuple[Table, int | None]:
        """The table that the last roll was read against, and the row it hit."""

    def _replay(self, entries: Iterable[Any]) -> None:
        self.entries: list[Any] = []
        self.score, self.dice, self.commentary = Score(0, 0), (), "Ready to start."
        self.shots = ([], [])
        self._running = self._script()
        self.ask = next(self._running)
        for entry in entries:
            self.enter(entry)

    def _waiting(self) -> Ask:
        if self.ask is None:
            raise Refusal("This game is over. Start a new game to play again.")
        return self.ask

    def enter(self, entry: Any) -> None:
        """Add the roll or choice that was asked for."""
        ask = self._waiting()
        entry = tuple(entry) if isinstance(entry, list) else entry
        if entry not in ask.options:
            raise Refusal(_wanted(ask))
        self.entries.append(entry)
        try:
            self.ask = self._running.send(entry)
        except StopIteration:
            self.ask = None

    def undo(self, count: int = 1) -> None:
        """Drop the last entry, or the last few."""
        self._replay(self.entries[: max(0, len(self.entries) - count)])

    def step(self, rng: Random) -> None:
        """Make the next entry with virtual dice, or by the plan."""
        ask = self._waiting()
        self.enter(rng.choice(ask.options) if ask.planned is None else ask.planned)

    def move(self, rng: Random) -> None:
        """Make one whole move, such as a rush with the shot that follows it."""
        self.step(rng)
        while self.ask and self.ask.follows:
            self.step(rng)

    def finish(self, rng: Random) -> None:
        """Play to the end."""
        while self.ask:
            self.step(rng)

    def _add_goals(self, side: int, goals: int) -> None:
        home, away = self.score.home, self.score.away
        self.score = Score(home + goals, away) if side == HOME else Score(home, away + goals)

    def _shoot_out(self, first: int, shots: int, needs: int, prompts: Sequence[str]) -> Script[None]:
        """So many shots each, then one each until a round has exactly one scorer."""
        while len(self.shots[first]) < shots or sum(self.shots[HOME]) == sum(self.shots[AWAY]):
            for side in (first, 1 - first):
                roll = yield Ask("shot", side, prompts[side])
                self.shots[side].append(roll >= needs)
                self.dice = (roll,)
                self.commentary = f"{self.teams[side]}: {'GOAL!' if roll >= needs else 'saved!'}"

    @property
    def headline(self) -> str:
        """The teams and the score."""
        home, away = self.score.final
        return f"{self.teams[HOME]} {home}-{away} {self.teams[AWAY]} {self.score.tag}".strip()

    def __repr__(self) -> str:
        return "\n\n".join([self.headline, *map(repr, self.tables())])

    def _repr_html_(self) -> str:
        return scoresheet_html(self.headline, self.tables())


def _wanted(ask: Ask) -> str:
    if isinstance(ask.options[0], tuple):
        return "This needs two dice, each from 1 to 6, with a space between: 3 4."
    if isinstance(ask.options[0], str):
        return f"This needs {listed(ask.options, 'or')}."
    return f"This needs one die, showing {listed(sorted(set(ask.options)), 'or')}."
