"""Something that is tried many times and counted into bars, whether by the computer or by the class."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from numpy.random import Generator

from ...results import simulation
from ...results.comparison import Bar, Comparison, Pool
from ...results.entries import Value, pooled
from ...results.folding import Folding
from ...results.results import Results
from ...rules import limits
from ...rules.score import SIDE_NAMES, SIDES
from ...rules.sport import Sport
from ...text.checks import Refusal
from ...text.wording import counted
from .game_trials import players_choices, whole_game
from .report import SCORES, Reporting
from .trials import Effect, PairTrials, Trial, own_rows

R = TypeVar("R", bound=Sport)


class Counts(NamedTuple):
    """Each bar's successes, and the tries that they are out of: one number for all, or one for each."""

    hits: Sequence[int]
    tries: Sequence[int] | int


class Experiment(ABC, Generic[R]):
    """Some bars, the chance of each, and a way to roll the dice for them."""

    game: ClassVar[str | None] = None  # the sport that it belongs to, if only one
    trial: ClassVar[str]  # what one try is called
    what: ClassVar[str]  # what the bars stand for
    unit: ClassVar[str]  # what their heights count
    exact: ClassVar[bool] = True  # if not, the chances themselves come from a long run

    def __init__(self, rules: R) -> None:
        if self.game not in (None, rules.game):
            raise Refusal(f"This is played by {self.game} rules. Choose those instead.")
        self.rules: R = rules

    @abstractmethod
    def chances(self) -> dict[str, Fraction]:
        """Each bar's label, and its chance on one try."""

    @abstractmethod
    def run(self, trials: int, rng: Generator) -> Counts:
        """Roll the dice for so many trials."""


class PooledExperiment(Experiment[R]):
    """An experiment that each pair runs. A pair reports its count for each bar, unless a subclass differs."""

    trials_each: ClassVar[int] = 1

    @property
    @abstractmethod
    def report(self) -> Reporting:
        """What each pair reports."""

    def on_screen(self) -> PairTrials | None:
        """What a pair with no dice rolls on its own screen; nothing, if look-up tables cannot hold it."""
        return None

    def counts(self, reports: Sequence[Any]) -> list[int]:
        """The height of each bar, from some reports."""
        return [sum(report[bar] for report in reports) for bar in range(len(self.report.fields))]

    def one_report(self, rng: Generator) -> Value:
        """What a pair might report."""
        return tuple(self.run(self.trials_each, rng).hits)

    def pool(self, reports: Sequence[Value], like: Sequence[Value] = ()) -> Pool:
        """The bars for some reports; like asks for the same bars as other reports have."""
        chances = self.chances()
        bars = list(map(Bar, chances, self.counts(reports), chances.values()))
        return Pool(bars, self.trials_each * len(reports), self.what, self.unit)

    def another_class(self, reports: Sequence[Value], rng: Generator) -> list[Value]:
        """What another class of the same size might report."""
        return [self.one_report(rng) for _ in reports]

    def with_other_classes(self, reports: Sequence[Value], others: int, rng: Generator) -> Pool:
        """A class's bars, with the dice of so many more classes of its size added."""
        ours = self.pool(reports)
        hits = self.run(others * ours.tries, rng).hits
        bars = [bar._replace(count=bar.count + more) for bar, more in zip(ours.bars, hits, strict=True)]
        return ours._replace(bars=bars, tries=(others + 1) * ours.tries)

    def fraction_to_find(self, bars: Sequence[Bar], tries: int) -> tuple[str, int, int]:
        """A question about the class's own results, with the top and bottom of its answer."""
        bar = max(bars, key=lambda bar: bar.chance)
        return self._question_about_bar(bar.label, tries), bar.count, tries

    def _question_about_bar(self, label: str, tries: int) -> str:
        return f"What fraction of our {counted(tries, self.trial)} are in the bar for {label}?"

    def remark(self, reports: Sequence[Value]) -> str:
        """A line to go with the theory."""
        return "The diamonds show what the theory expects."


class Goals(PooledExperiment[Sport]):
    """Whole games, tallied as goals by each team."""

    trial, what, unit = "game", "Goals", "Teams"
    topic: ClassVar[str] = SCORES

    @property
    def report(self) -> Reporting:
        return Reporting("score", self.topic, "Your score", rules=self.rules, rolled_on_device=True)

    def on_screen(self) -> PairTrials | None:
        if players_choices(self.rules):
            return None
        (rolls, orders), blank = whole_game(self.rules), self.comparison([])
        labels, folding = [bar.label for bar in blank.bars], Folding(*blank.span)
        bars = [
            {goals: {labels[folding.bar_of(goals) - folding.low]: 1} for goals in self.rules.goals(side)}
            for side in SIDES
        ]
        endings = [Effect(words) for words in ("Away wins!", "It ends level.", "Home wins!")]
        game = Trial("Game", orders, SIDE_NAMES, by_goals=bars, by_lead=endings)
        return PairTrials(rolls, [(game, 1)], (self.what, self.unit), own_rows(labels), "score")

    def comparison(self, reports: Sequence[Value]) -> Comparison:
        """The reports beside their rules' odds."""
        return Comparison(pooled(reports, self.rules), self.rules, printed_bars=True)

    def _question_about_bar(self, label: str, tries: int) -> str:
        return f"What fraction of our teams are in the bar for {label}?"

    def chances(self) -> dict[str, Fraction]:
        return {bar.label: bar.chance for bar in self.comparison([]).bars}

    def run(self, trials: int, rng: Generator) -> Counts:
        results = Results(simulation.play(self.rules, rng, trials))
        return Counts([bar.count for bar in self.comparison([]).bars_of(results.goals())], results.teams)

    def one_report(self, rng: Generator) -> Value:
        return self.rules.play(int(rng.integers(2**32))).score

    def pool(self, reports: Sequence[Value], like: Sequence[Value] = ()) -> Pool:
        ours = self.comparison(reports)
        bars = self.comparison(like).bars_of(ours.results.goals()) if like else ours.bars
        return Pool(bars, ours.results.teams, self.what, self.unit)

    def another_class(self, reports: Sequence[Value], rng: Generator) -> list[Value]:
        return [self.rules.simulate(pooled(reports, None).games, int(rng.integers(2**32)))]

    def with_other_classes(self, reports: Sequence[Value], others: int, rng: Generator) -> Pool:
        games = min(others * pooled(reports, None).games, limits.MOST_GAMES)
        return self.pool([*reports, self.rules.simulate(games, int(rng.integers(2**32)))], like=reports)

    def remark(self, reports: Sequence[Value]) -> str:
        assumes = f" It assumes that {self.rules.assumes}." if self.rules.assumes else ""
        return super().remark(reports) + assumes
