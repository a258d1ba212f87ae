"""What the tasks of Roll and tally share: the pupil's games, and a line that says how each task stands."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import ipywidgets as W

from ...results import simulation
from ...text.display import tally_html
from ...text.wording import counted
from ...widgets.chart_view import ChartView
from ...widgets.panel import Pane, Panel, paragraph, reveal, styled, switch
from ..feedback import DONE, NOT_DONE, RIGHT, Feedback, feedback
from ..roll_and_tally import ALL_GAMES, FIRST_GAMES, LABELS, MyGames
from .chart_slider import saved_picture

NOT_RUNNING = "To see the buttons, choose Run > Run All Cells."


class TaskPanels:
    """The panels of one notebook. Each is made once, so running its cell again loses nothing."""

    def __init__(self, kinds: Mapping[str, Callable[["TaskPanels"], "TaskPanel"]]) -> None:
        self.games, self.rng = MyGames(), simulation.generator()
        self._kinds, self.made = kinds, dict[str, TaskPanel]()

    def panel(self, name: str) -> "TaskPanel":
        """The panel for a task."""
        if name not in self.made:
            self.made[name] = self._kinds[name](self)
        return self.made[name]


class TaskPanel(Panel):
    """One task. It stays shut until the pupil has what it needs."""

    title = "Your task"
    needs_games = 0
    needs_drawing = False  # it would show the bars that the pupil is to draw
    needs_prediction = True
    view: ChartView | None = None

    def __init__(self, notebook: TaskPanels) -> None:
        super().__init__()
        self.notebook, self.games = notebook, notebook.games
        self.status, self.body = W.HTML(), W.VBox()
        self.buttons: list[Any] = []
        self.tally = Pane("Tally marks")
        self.note.on_msg(lambda *_: self._back_to_the_start())

    def _back_to_the_start(self) -> None:
        """Run All Cells leaves the page at its end, where a pupil who has not begun would be lost."""
        if not self.games.prediction:
            self.note.send({"to_top": True})

    def button(self, label: str, action: Callable[[], object], style: str = "") -> Any:
        self.buttons.append(button := super().button(label, action, style))
        return button

    def arrange(self, *children: Any) -> None:
        self.body.children = children
        styled(self.box, "task")
        super().arrange(self.body, self.note, self.status)

    def act(self, action: Callable[..., object], *arguments: object) -> bool:
        if self._drawing:
            return True
        done = super().act(action, *arguments)
        for other in self.notebook.made.values():
            if other is not self:
                other.update()
        return done

    def _lacking(self) -> str:
        if self.needs_prediction and not self.games.prediction:
            return "This opens when you have made your prediction in task 1."
        if len(self.games.scores) < self.needs_games:
            return f"This opens when you have played {counted(self.needs_games, 'game')}."
        if self.needs_drawing and self.games.drawn != self.games.counts(FIRST_GAMES):
            return "This opens when you have drawn your bar chart in task 4."
        return ""

    def draw(self) -> None:
        """Draw the task, once it is open."""

    def progress(self) -> str:
        """Praise if the task is done; if it is not, raise NotDone with what to do."""
        raise NotImplementedError

    def refresh(self) -> None:
        reveal(self.body, not (lacking := self._lacking()))
        if not lacking:
            self.draw()
        said = Feedback(NOT_DONE, lacking) if lacking else feedback(self.progress)
        self.said = replace(said, verdict=DONE) if said.verdict == RIGHT else said
        self.status.value = self.said._repr_html_()

    def show_tally(self, games: int = ALL_GAMES, with_counts: bool = True) -> None:
        """Show the tally of the first so many games."""
        switch(self.tally, "no-counts", not with_counts)
        self.tally.show(
            tally_html(dict(zip(LABELS, self.games.counts(games), strict=True)), "Goals", "Teams")
        )

    def press(self, label: str) -> None:
        """Press a button, as the worked solution does."""
        next(button for button in self.buttons if button.description == label).click()

    def _repr_mimebundle_(self, **_: object) -> dict[str, object]:
        """The panel; and, for a saved notebook, its chart or else its tally and how it stands."""
        bundle = super()._repr_mimebundle_() | {"text/plain": repr(self.said)}
        if self.view and self.view.chart:
            return bundle | {"text/plain": f"{self.said!r} {self.view.chart.alt}"} | saved_picture(self.view)
        return bundle | {"text/html": self.tally.value + self.status.value + paragraph(NOT_RUNNING)}
