"""Every exact figure that some rules have, by name, for the command and the odds panel."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple

from ..rules import limits
from ..rules.distribution import Distribution
from ..rules.football import Football
from ..rules.hockey import Hockey
from ..rules.sport import Sport
from ..text.table import Table
from ..text.wording import READABLE, percent, readable, rounded

GOALS = ("goals", "home_goals", "away_goals")  # the figures that count one team's goals


class Statistic(NamedTuple):
    """A figure that is worked out only when asked for."""

    key: str
    title: str
    work_out: Callable[[], Any]
    slow: bool = False

    def table(self, value: Any) -> Table:
        """The figure's value as a table."""
        if isinstance(value, Distribution):
            return value.table()
        if isinstance(value, dict):
            rows = [(left or "never", percent(chance, 2)) for left, chance in value.items()]
            return Table(("Pull with at most this many left", "Home side wins"), rows)
        return Table(("Figure", "Value"), [(self.title, self._words(value))])

    def _words(self, value: Fraction | int) -> str:
        if isinstance(value, int):
            return f"when behind with at most {value} left" if value else "never"
        if "mean" not in self.key:
            return f"{readable(value)} ({percent(value, 1)})"
        return (
            f"{value} ({rounded(value, 2)})"
            if value.denominator <= READABLE
            else f"about {rounded(value, 2)}"
        )

    def written(self, value: Any) -> str:
        """The figure's title and value, as text."""
        if isinstance(value, Fraction | int):
            return f"{self.title}: {self._words(value)}"
        return f"{self.title}\n{self.table(value)!r}"


def figures(rules: Sport) -> list[Statistic]:
    """The figures that these rules have."""
    shared = [
        Statistic("goals", f"Goals by one team in {rules.full_time}", rules.goals),
        Statistic("home_goals", "Goals by the home side", lambda: rules.goals("home")),
        Statistic("away_goals", "Goals by the away side", lambda: rules.goals("away")),
        Statistic("mean_goals", "Mean goals by one team", lambda: rules.goals().mean()),
        Statistic("scorelines", f"Scores after {rules.full_time}", rules.scorelines, slow=True),
        Statistic("regulation", f"Who leads after {rules.full_time}", rules.regulation),
        Statistic("endings", "How games end", rules.endings),
        Statistic("result", "Who wins", rules.result),
    ]
    if isinstance(rules, Hockey):
        long = rules.rushes > limits.MOST_RUSHES_PULLED
        return [
            Statistic("goal_chance", "A rush scores", rules.goal_chance),
            Statistic(
                "empty_net_chance", "A rush scores at an empty net", lambda: rules.goal_chance(empty_net=True)
            ),
            *shared,
            Statistic("overtime", "Who wins overtime", rules.overtime),
            *([Statistic("shootout", "The shootout", rules.shootout_odds)] if rules.shootout else []),
            Statistic("series_length", "How long a series lasts", rules.series_length),
            Statistic("series_winner", "Who wins a series", rules.series_winner),
            Statistic("pull_plans", "Plans for pulling the goalie", rules.pull_plans, long),
            Statistic("best_pull", "The best plan is to pull", rules.best_pull, long),
        ]
    if isinstance(rules, Football):
        return [
            *shared,
            Statistic("two_legs", "Who leads after two legs (home is the first host)", rules.two_legs),
            Statistic("cup_tie", "Who wins a two-legged cup tie", rules.cup_tie),
            Statistic("penalties", "Penalties", rules.penalty_odds),
        ]
    return shared
