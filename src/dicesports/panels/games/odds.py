"""The exact odds of the rules chosen, and how well those rules fit real sport."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from ...charts.bars import Bars, goals_chart
from ...charts.views import HeatMap
from ...results import real
from ...results.comparison import Comparison
from ...results.figures import GOALS, Statistic, figures
from ...results.results import Results
from ...rules.distribution import Distribution
from ...rules.sport import Sport
from ...rules.sports import SPORTS
from ...text.checks import Refusal
from ...text.wording import counted, listed, percent, rounded
from ...widgets.chart_view import ChartView
from ...widgets.panel import Pane, bar, offer, paragraph, reveal, stage
from ..lesson_panel import LessonPanel
from ..rules_choice import RulesChoice

NOTHING = {"": "Choose…"}


@lru_cache(maxsize=8)
def _worked_out(rules: Sport, key: str) -> Any:
    return next(figure for figure in figures(rules) if figure.key == key).work_out()


class Odds(LessonPanel):
    """Any exact figure, once it is asked for."""

    title = "Exact odds"
    remembers_controls = ("figure",)

    def __init__(self, choice: RulesChoice) -> None:
        super().__init__(choice.session)
        self.choice = choice
        self.figure = self.dropdown("Show the odds for", style="wide")
        self.words, self.view = Pane("The figures", "fill dense"), ChartView(self)
        self.arrange(bar(self.figure), stage([self.words, self.note], self.view.box, style="pictured"))

    def subject(self) -> object:
        return self.choice.rules

    def new_class(self) -> None:
        self.figure.index = 0

    def refresh(self) -> None:
        rules = self.choice.rules
        known = {figure.key: figure for figure in figures(rules)}
        offer(self.figure, NOTHING | {key: figure.title for key, figure in known.items()})
        about = paragraph(rules.title) + (
            paragraph(f"This assumes that {rules.assumes}.") if rules.assumes else ""
        )
        self.words.show(about)
        if figure := known.get(self.figure.value):
            try:
                value = _worked_out(rules, figure.key)
            except Refusal:
                self.view.wait("These rules do not have that figure.")
                raise
            if figure.key == "scorelines":
                self.view.show(HeatMap("The probability of each score, in %", value.floats()))
            elif isinstance(value, Distribution):
                self.words.show(about + value._repr_html_())
                self.view.show(self._bars(figure, value))
            else:
                self.view.instead(figure.table(value).html())
        else:
            self.view.wait("Predict first, then choose a figure from the list.")

    def _bars(self, figure: Statistic, odds: Distribution[Any]) -> Bars:
        table, chances = (
            odds.table(),
            {str(key).capitalize(): chance for key, chance in odds.floats().items()},
        )
        if figure.key in GOALS:
            blank = Comparison(Results(), self.choice.rules)
            chances = {
                label: weight / sum(odds.weights.values()) for label, weight, _ in blank.bars_of(odds.weights)
            }
        series = (("Probability", tuple(chances.values())),)
        return Bars(
            figure.title,
            str(table.head[0]),
            "Probability",
            tuple(chances),
            series,
            shares=True,
            numbers=table,
        )


class RealSeasons(LessonPanel):
    """A real season beside the rules chosen, scored by overlap and never given a verdict."""

    title = "Real seasons"
    remembers_controls = ("season", "use_draft")

    def __init__(self, choice: RulesChoice, draft: RulesChoice) -> None:
        """A lesson may have a draft, which the class changes. That is compared only when it is asked for."""
        super().__init__(choice.session)
        self.choice, self.draft, self.usual = choice, draft, choice.usual
        self.use_draft = self.tick("Use the game that we changed on the board")
        reveal(self.use_draft, draft is not choice)
        self.seasons = {season.name: season for season in real.SEASONS}
        self.season = self.dropdown("Season", NOTHING | {name: name for name in self.seasons}, style="wide")
        self.words, self.view = Pane("How well they match"), ChartView(self)
        self.arrange(
            bar(self.season, self.use_draft), stage([self.words, self.note], self.view.box, style="pictured")
        )

    def new_class(self) -> None:
        self.season.index, self.use_draft.value = 0, False

    def refresh(self) -> None:
        if not (season := self.seasons.get(self.season.value)):
            self.words.show("")
            self.view.wait("Choose a real season.")
            return
        models = {
            "Our game": (self.draft if self.use_draft.value else self.choice).rules,
            "The lesson's game": self.usual,
            "The usual game": SPORTS[season.game](),
        }
        model, rules = next(
            (name, r) for name, r in models.items() if r.game == season.game and r.goals().mean()
        )
        results = season.results
        comparison = Comparison(results, rules, real=True)
        chart = goals_chart(comparison, season.name)
        self.view.show(replace(chart, theory=model))
        games = listed(f"{count:,} {how}" for how, count in season.games.items())
        means = (
            f"Mean goals: {rounded(results.mean() or 0, 2)} real, {rounded(rules.goals().mean(), 2)} in the"
            " model."
        )
        facts = [means]
        if self.usual.game == rules.game and self.usual.goals() != rules.goals():
            overlap = Comparison(results, self.usual, real=True).overlap
            facts.append(f"The game that the lesson began with overlaps by {percent(overlap)}.")
        self.words.show(
            paragraph(comparison.words, "next")
            + "".join(map(paragraph, facts))
            + paragraph(f"{counted(results.games, 'game')}: {games}. Counts from {season.credit}.", "small")
        )
