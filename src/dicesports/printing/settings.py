"""The paper to print on, and the class that it is for."""

from dataclasses import dataclass

from ..rules import limits
from ..rules.limits import MOST_PAIRS
from ..text import checks

PAPERS = {"a4": "A4", "letter": "US Letter"}
LENGTHS, USUAL_LENGTH = (40, 50, 60), 50  # of a period, in minutes
LARGE = 18  # points, in large print


@dataclass(frozen=True)
class PrintSettings:
    """What applies to every page, whatever its rules."""

    paper: str = "a4"
    pupils: int = 30
    large: bool = False
    class_name: str = ""
    teams: tuple[str, ...] = ()
    minutes: int | None = None  # or a plan shows every length
    editable: bool = False  # as Word files, and not PDFs
    practice_set: int | None = None  # for other questions on each lesson's practice sheet

    def __post_init__(self) -> None:
        checks.one_of(self.paper, "The paper", PAPERS)
        if self.minutes is not None:
            checks.one_of(self.minutes, "The number of minutes", LENGTHS)
        checks.whole(len(self.teams), "The number of teams", 0, limits.MOST_TEAMS)
        vars(self).update(
            pupils=checks.whole(self.pupils, "The number of pupils", 2, 2 * MOST_PAIRS),
            class_name=self.class_name.strip() and checks.name(self.class_name, "A class"),
            teams=tuple(checks.name(team, "A club") for team in self.teams),
        )

    @property
    def pairs(self) -> int:
        """How many pairs the pupils make."""
        return self.pupils // 2

    def footer(self, about: str) -> str:
        """What a page says at its foot."""
        return " · ".join(filter(None, ("Dice Sports", self.class_name, about)))
