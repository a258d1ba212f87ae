"""For each thing that lessons collect: the bars it makes, their theory, and how another class might do."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from numpy.random import Generator

from ..rules import loaded
from ..rules.distribution import TWO_DICE, binomial
from ..rules.empty_net import comeback
from ..rules.football import Football
from ..rules.hockey import Hockey
from ..rules.sport import Sport
from ..rules.table import Table
from ..rules.wording import about, counted
from ..rules.working import scoring_routes
from . import course, simulation
from .comparison import Bar, Comparison, bars_table, classes_in
from .page import Value, pooled
from .report import Report

PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")
LEAGUES = 100_000


class Pool(NamedTuple):
    """A class's reports as bars, each counted out of so many tries."""

    bars: Sequence[Bar]
    tries: int
    what: str
    unit: str

    def table(self, theory: bool) -> Table:
        """Counts, fractions and percents."""
        return bars_table(*self, theory=theory)


class Activity:
    """Pairs each try something several times and report their counts, which are added up."""

    tries, what, unit = 1, "", ""

    def __init__(self, report: Report) -> None:
        self.report = report

    def chances(self) -> dict[str, Fraction]:
        """Each bar's label and its chance on one try."""
        raise NotImplementedError

    def _counts(self, values: Sequence[tuple[int, ...]]) -> list[int]:
        return [sum(value[n] for value in values) for n in range(len(self.report.fields))]

    def _one_pair(self, rng: Generator) -> tuple[int, ...]:
        raise NotImplementedError

    def pool(self, values: Sequence[Value], like: Sequence[Value] = ()) -> Pool:
        """The bars for some reports; like asks for the same bars as other reports have."""
        counts = self._counts([value for value in values if isinstance(value, tuple)])  # type: ignore[misc]
        bars = [
            Bar(label, n, chance) for (label, chance), n in zip(self.chances().items(), counts, strict=True)
        ]
        return Pool(bars, self.tries * len(values), self.what, self.unit)

    def imagine(self, reports: int, rng: Generator) -> list[Value]:
        """So many reports, from rolling virtual dice."""
        return [self._one_pair(rng) for _ in range(reports)]

    def another_class(self, values: Sequence[Value], rng: Generator) -> list[Value]:
        """What another class of the same size might report."""
        return self.imagine(len(values), rng)

    def remark(self, values: Sequence[Value]) -> str:
        """A line to go with the theory."""
        return "The diamonds show what the theory expects."


class Goals(Activity):
    """Scores, tallied as goals by each team."""

    @property
    def rules(self) -> Sport:
        assert self.report.rules is not None
        return self.report.rules

    def comparison(self, values: Sequence[Value]) -> Comparison:
        """The reports beside their rules' odds."""
        return Comparison(pooled(values, self.rules), self.rules)

    def pool(self, values: Sequence[Value], like: Sequence[Value] = ()) -> Pool:
        ours = self.comparison(values)
        bars = self.comparison(like).bars_of(ours.results.goals()) if like else ours.bars
        return Pool(bars, ours.results.teams, "Goals", "Teams")

    def imagine(self, reports: int, rng: Generator) -> list[Value]:
        return [self.rules.play(int(seed)).score for seed in rng.integers(2**32, size=reports)]

    def another_class(self, values: Sequence[Value], rng: Generator) -> list[Value]:
        return [self.rules.simulate(pooled(values, None).games, int(rng.integers(2**32)))]

    def remark(self, values: Sequence[Value]) -> str:
        assumes = f" It assumes that {self.rules.assumes}." if self.rules.assumes else ""
        return super().remark(values) + assumes


class Totals(Activity):
    """Lesson 2."""

    tries, what, unit = course.ROLLS, "Total", "Rolls"

    def chances(self) -> dict[str, Fraction]:
        return {str(total): TWO_DICE[total] for total in course.WATCHED_TOTALS}

    def _one_pair(self, rng: Generator) -> tuple[int, ...]:
        totals = simulation.roll(loaded.FAIR, (2, self.tries), rng).sum(axis=0).tolist()
        return tuple(map(totals.count, course.WATCHED_TOTALS))


class HockeyActivity(Activity):
    @property
    def rules(self) -> Hockey:
        assert isinstance(self.report.rules, Hockey)
        return self.report.rules


class FootballActivity(Activity):
    @property
    def rules(self) -> Football:
        assert isinstance(self.report.rules, Football)
        return self.report.rules


class Routes(HockeyActivity):
    """Lesson 3."""

    tries, what, unit = course.ROLLS, "How the goal came", "Goals"

    def chances(self) -> dict[str, Fraction]:
        return dict(
            zip(self.report.fields, (route.chance for route in scoring_routes(self.rules)), strict=True)
        )

    def _one_pair(self, rng: Generator) -> tuple[int, ...]:
        rolls = simulation.roll(loaded.FAIR, (self.tries, 3), rng).tolist()
        return tuple(
            sum(a + b in route.totals and shot >= route.needs for a, b, shot in rolls)
            for route in scoring_routes(self.rules)
        )


class Accusations(Activity):
    """Lesson 4."""

    what, unit = "Biggest count of one face", "Dice"

    def chances(self) -> dict[str, Fraction]:
        limit = loaded.accuse_at()
        fair = {str(count): chance for count, chance in loaded.biggest_count().items() if count < limit}
        return fair | {f"{limit}+": loaded.accused()}

    def _counts(self, values: Sequence[tuple[int, ...]]) -> list[int]:
        limit = loaded.accuse_at()
        return [
            sum(min(value[0], limit) == n for value in values) for n in range(self.report.each[0], limit + 1)
        ]

    def _one_pair(self, rng: Generator) -> tuple[int, ...]:
        rolls = simulation.roll(loaded.FAIR, loaded.ROLLS, rng).tolist()
        return (max(map(rolls.count, rolls)),)

    def remark(self, values: Sequence[Value]) -> str:
        ours, chance = self._counts(values)[-1], loaded.any_accused(len(values))  # type: ignore[arg-type]
        return (
            f"We accused {ours} of our {counted(len(values), 'die', 'dice')}. If every die is fair, "
            f"{about(chance)} of classes this size still accuse at least one."
        )


class Matches(FootballActivity):
    """Lesson 5."""

    tries, what, unit = course.MATCHES, "Result", "Matches"

    def chances(self) -> dict[str, Fraction]:
        return dict(zip(self.report.fields, self.rules.regulation().values(), strict=True))

    def _one_pair(self, rng: Generator) -> tuple[int, ...]:
        return tuple(self.rules.simulate(self.tries, int(rng.integers(2**32))).regulation().values())


class Endings(HockeyActivity):
    """Lesson 6."""

    tries, what, unit = course.ENDINGS_EACH, "Plan", "Games won"

    def chances(self) -> dict[str, Fraction]:
        plans = zip(self.report.fields, (False, True), strict=True)
        return {plan: comeback(self.rules, course.RUSHES_LEFT, pull) for plan, pull in plans}

    def _one_pair(self, rng: Generator) -> tuple[int, ...]:
        return tuple(
            simulation.comebacks(self.rules, course.RUSHES_LEFT, pull, self.tries, rng)
            for pull in (False, True)
        )

    def misled(self, pairs: int) -> float:
        """The chance that the worse plan wins at least as many games as the better."""
        worse, better = (binomial(self.tries * pairs, p) for p in sorted(self.chances().values()))
        up_to = better.up_to()
        return sum(chance * up_to.get(won, 0) for won, chance in worse.floats().items())

    def remark(self, values: Sequence[Value]) -> str:
        classes = classes_in(self.misled(len(values)), "sees", "see")
        chances = " ".join(f"{plan} wins {about(chance)}." for plan, chance in self.chances().items())
        return f"{chances} By luck alone, {classes} the worse plan do at least as well as the better one."


class Leagues(FootballActivity):
    """Lesson 7."""

    what, unit = "Place of the +1 club", "Groups"

    def chances(self) -> dict[str, Fraction]:
        return {place: Fraction(n, LEAGUES) for place, n in zip(PLACES, _long_run(self.rules), strict=True)}

    def _counts(self, values: Sequence[tuple[int, ...]]) -> list[int]:
        return [sum(value[0] == place for value in values) for place in range(1, course.GROUP + 1)]

    def _one_pair(self, rng: Generator) -> tuple[int, ...]:
        return (simulation.league_places(course.group_league(self.rules), 1, rng).index(1) + 1,)

    def remark(self, values: Sequence[Value]) -> str:
        top = about(self.chances()[PLACES[0]])
        return f"In {LEAGUES:,} leagues rolled by the computer, the +1 club came first in {top}."


@cache
def _long_run(rules: Football) -> list[int]:
    return simulation.league_places(course.group_league(rules), LEAGUES, simulation.generator(seed=7))


def activity(report: Report) -> Activity:
    """What to do with the reports of this kind."""
    kinds = {2: Totals, 3: Routes, 4: Accusations, 5: Matches, 6: Endings, 7: Leagues}
    return {course.LESSONS[number].slug: kind for number, kind in kinds.items()}.get(report.topic, Goals)(
        report
    )
