"""The score of one game."""

from typing import NamedTuple

SIDES = ("home", "away")
SIDE_NAMES = ("Home", "Away")  # of teams that have no names of their own
HOME, AWAY = 0, 1
TAGS = {"overtime": "OT", "shootout": "SO", "tie": "tie", "extra time": "aet", "penalties": "pens"}


class Score(NamedTuple):
    """Goals in regulation (or normal time), then how a level game ended and what each side got there."""

    home: int
    away: int
    ending: str = ""
    decider: tuple[int, int] = (0, 0)

    @property
    def final(self) -> tuple[int, int]:
        """The score as announced: with an overtime, shootout or extra-time goal, but without penalties."""
        home, away = (0, 0) if self.ending == "penalties" else self.decider
        return self.home + home, self.away + away

    def winner(self, lead: int = 0) -> int | None:
        """The side that won, counting the home side's lead from a first leg."""
        margin = self.home - self.away + lead or self.decider[HOME] - self.decider[AWAY]
        return None if not margin else HOME if margin > 0 else AWAY

    def swapped(self) -> "Score":
        """The score with the sides the other way round."""
        return Score(self.away, self.home, self.ending, self.decider[::-1])

    @property
    def tag(self) -> str:
        """What follows the final score, such as 'OT' or '(4-3 pens)'."""
        return (
            "({}-{} pens)".format(*self.decider) if self.ending == "penalties" else TAGS.get(self.ending, "")
        )

    def __str__(self) -> str:
        return "{}-{} {}".format(*self.final, self.tag).strip()


def outcome(margin: int) -> str:
    """'home', 'draw' or 'away', from the home side's goals less the away side's."""
    return "home" if margin > 0 else "away" if margin < 0 else "draw"
