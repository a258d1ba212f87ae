"""The tasks in which a pupil draws a bar chart, reads it, and lays the theory over it."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import takewhile

import ipywidgets as W

from ...charts.bars import Bars, pool_chart
from ...questions.calculation import Calculation
from ...results.comparison import Comparison
from ...results.entries import pooled, read_hands
from ...text.checks import Refusal
from ...text.table import Table
from ...text.wording import counted, percent
from ...widgets.chart_view import ChartView
from ...widgets.panel import Pane, bar, paragraph, reveal, stage, styled
from ..checking import NotDone
from ..roll_and_tally import (
    ALL_GAMES,
    FIRST_GAMES,
    LABELS,
    LIKELIEST,
    RULES,
    MyGames,
    chart_questions,
    theory_questions,
)
from .task_panel import TaskPanel, TaskPanels

TALLEST = 10  # the top of a slider, unless a bar needs more
STOPS = (1, 2, 3, 5, 10, 20, 30, 50, 100, 200, 300, 500, ALL_GAMES)


class DrawTheBars(TaskPanel):
    """A slider for each bar, to be dragged to the height that the tally gives."""

    needs_games = FIRST_GAMES

    def __init__(self, notebook: TaskPanels) -> None:
        super().__init__(notebook)
        self.sliders = [
            self.watch(W.IntSlider(description=label, orientation="vertical"), self._dragged)
            for label in LABELS
        ]
        self.scale = styled(W.HTML(), "bar-scale")
        axes = (
            W.HTML(paragraph("Teams ↑", "big")),
            styled(W.HBox([self.scale, *self.sliders]), "fill drawn-bars"),
            W.HTML(paragraph("Goals", "axis")),
        )
        self.arrange(bar(self.button("Check my bars", self._check, "main large")), stage([self.tally], *axes))

    def subject(self) -> object:
        return self.games.scores[:FIRST_GAMES]

    def reset(self) -> None:
        top = max(TALLEST, *self.games.counts(FIRST_GAMES))
        for slider, height in zip(self.sliders, self.games.heights or [0] * len(LABELS), strict=True):
            slider.max, slider.value = top, height
        lines = "".join(f'<div data-number="{"" if n % 2 else n}"></div>' for n in range(top, -1, -1))
        self.scale.value = f'<div class="ds-gridlines" aria-hidden="true">{lines}</div>'

    @property
    def _heights(self) -> list[int]:
        return [slider.value for slider in self.sliders]

    @property
    def _right(self) -> bool:
        return self.games.drawn == self._heights == self.games.counts(FIRST_GAMES)

    def _dragged(self, _: int) -> None:
        self.games.heights = self._heights

    def results(self) -> str:
        rows = zip(LABELS, self._heights, ("█" * height for height in self._heights), strict=True)
        return Table(("Goals", "Teams", "My bar"), list(rows)).html()

    def drag(self, heights: Iterable[int]) -> None:
        """Set every bar, as the worked solution does."""
        for slider, height in zip(self.sliders, heights, strict=True):
            slider.value = height

    def _check(self) -> None:
        bars = zip(LABELS, self._heights, self.games.counts(FIRST_GAMES), strict=True)
        if wrong := [(label, drawn > count) for label, drawn, count in bars if drawn != count]:
            label, too_tall = wrong[0]
            others = (
                f" {counted(len(wrong) - 1, 'other bar needs', 'other bars need')} a look too."
                if wrong[1:]
                else ""
            )
            raise Refusal(
                f"The bar for {label} is too {'tall' if too_tall else 'short'}.{others} Count the marks"
                " again. A bundle with a line through it is five."
            )
        self.games.drawn = self._heights

    def draw(self) -> None:
        self.show_tally(FIRST_GAMES, with_counts=self._right)

    def progress(self) -> str:
        if not self._right:
            raise NotDone("Drag each bar up to match its row of the tally. Then press Check my bars.")
        return "Every bar matches your tally. You have made a bar chart!"


class Questions(TaskPanel):
    """A few questions, asked one after another beside a chart."""

    name: str  # that its answers are saved under

    def __init__(self, notebook: TaskPanels) -> None:
        super().__init__(notebook)
        self.view, self.asked = ChartView(self), Pane("The question")
        self.typed = styled(self.entry("Type your answer, then press Enter", self._answer), "numbers")
        self.arrange(stage([self.asked, self.typed], self.view.box))

    def questions(self) -> list[Calculation]:
        """What is asked."""
        raise NotImplementedError

    @property
    def left(self) -> list[Calculation]:
        """The questions still to answer. If the games behind one have changed, so has its answer."""
        given, questions = self.games.answered.get(self.name, []), self.questions()
        done = takewhile(lambda pair: str(pair[0].answer) == pair[1], zip(questions, given, strict=False))
        return questions[len(list(done)) :]

    def results(self) -> str:
        every = self.questions()
        done = every[: len(every) - len(self.left)]
        return "".join(paragraph(f"✓ {question.text} {question.lines[-1]}") for question in done)

    def answer(self, text: object) -> None:
        """Type an answer, as the worked solution does."""
        self.act(self._answer, str(text))

    def _answer(self, text: str) -> str:
        if not self.left:
            raise Refusal("You have answered them all.")
        if not (mark := self.left[0].check(text)).right:
            raise Refusal(mark.hint)
        every = self.questions()
        done = every[: len(every) - len(self.left) + 1]
        self.games.answered[self.name] = [str(question.answer) for question in done]
        return f"Right! It is {done[-1].lines[-1]}."

    def draw(self) -> None:
        reveal(self.typed, self.left)
        every = self.questions()
        if self.left:
            self.typed.hint = "a fraction, like 3/8" if self.left[0].is_chance else "a number"
            number = paragraph(f"Question {len(every) - len(self.left) + 1} of {len(every)}")
            self.asked.show(number + paragraph(self.left[0].text, "big"))
        else:
            self.asked.show(self.results())

    def progress(self) -> str:
        if self.left:
            raise NotDone(f"You have {counted(len(self.left), 'question')} to go.")
        return "You answered every question."


class ReadTheChart(Questions):
    """Questions on the pupil's own first games."""

    name, needs_games, needs_drawing = "read", FIRST_GAMES, True

    def questions(self) -> list[Calculation]:
        return chart_questions(self.games)

    def draw(self) -> None:
        assert self.view is not None
        super().draw()
        chart = pool_chart(
            f"My first {FIRST_GAMES} games", self.games.bars(FIRST_GAMES), theory=False, name="My teams"
        )
        self.view.show(replace(chart, numbers=None))  # the full table would give the fraction away


def _with_theory(games: MyGames, shown: int) -> Bars:
    title = f"My first {counted(shown, 'game')} and the theory"
    return pool_chart(title, games.bars(shown), theory=True, name="My teams")


def _with_the_class(games: MyGames, shown: int) -> Bars:
    """The two have different numbers of teams, so each bar is a share of its own."""
    theirs, mine = read_hands(games.class_tally, RULES), pooled(games.scores[:shown], RULES)
    layout, series = Comparison(theirs + mine, RULES), []
    for name, results in (("My teams", mine), ("Our class", theirs)):
        series.append((name, tuple(bar.count / results.teams for bar in layout.bars_of(results.goals()))))
    labels, chances = [bar.label for bar in layout.bars], [float(bar.chance) for bar in layout.bars]
    title = f"My first {counted(shown, 'game')}, our class and the theory"
    return Bars(title, "Goals", "Teams", labels, series, chances, shares=True)


class AddTheTheory(TaskPanel):
    """The theory over the bars, with a slider that goes back through the games."""

    needs_games = ALL_GAMES

    def __init__(self, notebook: TaskPanels) -> None:
        super().__init__(notebook)
        self.view, self.words = ChartView(self), Pane("How close they are")
        self.slider = self.watch(
            W.SelectionSlider(options=STOPS, value=ALL_GAMES, description="Games"), self._slid
        )
        add = self.button("Add the theory", self._add_theory, "main large")
        self.typed = styled(
            self.entry("Your class's bars, from 0 goals up", self._add_class, "1 4 8 7 6 4+"), "numbers"
        )
        self.arrange(bar(add, self.slider), stage([self.words, self.typed], self.view.box))

    def reset(self) -> None:
        self.slider.value = ALL_GAMES

    def _add_theory(self) -> None:
        self.games.theory_added = True

    def _slid(self, games: int) -> None:
        self.games.fewest_seen = min(self.games.fewest_seen, games)

    def _add_class(self, text: str) -> str:
        """The heights of the bars on the board. A blank line takes them away again."""
        teams = read_hands(text, RULES).teams if text.strip() else 0
        if text.strip() and not teams:
            raise Refusal("Those bars have no teams in them. Type how many teams scored 0, 1, 2 and so on.")
        self.games.class_tally = text.strip()
        return f"Your class's {counted(teams, 'team')} are beside yours." if teams else ""

    def draw(self) -> None:
        assert self.view is not None
        shown = self.slider.value
        reveal(self.slider, self.games.theory_added)
        reveal(self.typed, self.games.theory_added)
        if self.games.theory_added:
            self.view.show((_with_the_class if self.games.class_tally else _with_theory)(self.games, shown))
            match = (
                f"After {counted(shown, 'game')}, your bars match by {percent(self.games.overlap(shown))}."
            )
            self.words.show(
                paragraph(match, "big")
                + paragraph("Each diamond shows how tall the theory expects that bar to be.", "words")
            )
        else:
            self.view.show(
                pool_chart(f"My {ALL_GAMES:,} games", self.games.bars(), theory=False, name="My teams")
            )
            self.words.show(paragraph("Will the diamonds land near the tops of your bars?", "big"))

    def progress(self) -> str:
        if not self.games.theory_added:
            raise NotDone("Press Add the theory.")
        if self.games.fewest_seen > FIRST_GAMES:
            raise NotDone(
                f"Drag the slider back to {FIRST_GAMES} games or fewer. Are the bars still as near to the"
                " diamonds?"
            )
        few, many = (percent(self.games.overlap(games)) for games in (FIRST_GAMES, ALL_GAMES))
        return f"Your first {FIRST_GAMES} games matched by {few}, and all {ALL_GAMES:,} matched by {many}."


class ReadTheTheory(Questions):
    """Questions on the theory, and how the prediction went."""

    name, needs_games = "think", ALL_GAMES

    def questions(self) -> list[Calculation]:
        return theory_questions()

    def _lacking(self) -> str:
        return super()._lacking() or (
            "" if self.games.theory_added else "This opens when you have added the theory."
        )

    def draw(self) -> None:
        assert self.view is not None
        super().draw()
        self.view.show(_with_theory(self.games, ALL_GAMES))

    def progress(self) -> str:
        said, prediction = super().progress(), self.games.prediction
        if prediction == str(LIKELIEST):
            return f"{said} And your prediction of {prediction} was the theory's answer too!"
        return f"{said} You predicted {prediction}, and now you know that {LIKELIEST} is the most likely."
