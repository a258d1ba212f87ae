"""What the teacher asks to have printed."""

from dataclasses import dataclass

from ..classroom.picker import MOST_PAIRS
from ..classroom.results import Results
from ..rules import checks
from ..rules.football import Football
from ..rules.hockey import Hockey
from ..rules.sport import Sport
from .catalogue import PAPERS


@dataclass(frozen=True)
class Order:
    """The rules, the paper and the class. A game whose rules are not given is not printed."""

    rules: tuple[Sport, ...] = (Hockey(), Football(home_advantage=True))
    paper: str = "a4"
    pupils: int = 30
    large: bool = False
    class_name: str = ""
    teams: tuple[str, ...] = ()
    results: Results | None = None  # played by the first of the rules

    def __post_init__(self) -> None:
        checks.one_of(self.paper, "The paper", PAPERS)
        checks.whole(len(self.teams), "The number of teams", 0, checks.MOST_TEAMS)
        vars(self).update(
            pupils=checks.whole(self.pupils, "The number of pupils", 2, 2 * MOST_PAIRS),
            class_name=self.class_name.strip() and checks.name(self.class_name, "A class"),
            teams=tuple(checks.name(team, "A club") for team in self.teams),
        )

    @property
    def pairs(self) -> int:
        """How many pairs the pupils make."""
        return self.pupils // 2

    @property
    def hockey(self) -> Hockey:
        """The hockey rules."""
        return next((rules for rules in self.rules if isinstance(rules, Hockey)), Hockey())

    @property
    def football(self) -> Football:
        """The football rules."""
        return next((rules for rules in self.rules if isinstance(rules, Football)), Football())
