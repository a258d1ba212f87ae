"""What the tasks of Roll and tally share: the pupil's games, and a line that says how each task stands."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import ipywidgets as W
from IPython.display import display

from ...results import simulation
from ...text.display import tally_html
from ...text.wording import counted
from ...widgets.chart_view import ChartView
from ...widgets.panel import Pane, Panel, reveal, styled, switch
from ..feedback import DONE, NOT_DONE, RIGHT, Feedback, feedback
from ..roll_and_tally import ALL_GAMES, FIRST_GAMES, LABELS, MyGames
from ..saved_work import WORK, SavedWork
from .chart_slider import saved_picture

NOT_RUNNING = "To see the buttons, choose Run > Run All Cells."


class TaskPanels:
    """The panels of one notebook. Each is made once, so running its cell again loses nothing."""

    def __init__(
        self, kinds: Mapping[str, Callable[["TaskPanels"], "TaskPanel"]], saved: SavedWork | None = None
    ) -> None:
        self.saved, self.rng = saved, simulation.generator()
        self.games = saved.load() if saved else MyGames()
        self.pupils = 1  # who have used it, so that every task knows when to start again
        self._kinds, self.made = kinds, dict[str, TaskPanel]()

    def panel(self, name: str) -> "TaskPanel":
        """The panel for a task."""
        if name not in self.made:
            self.made[name] = self._kinds[name](self)
        return self.made[name]

    def start_again(self) -> str:
        """Clear the work, for the next pupil."""
        self.games, self.pupils = MyGames(), self.pupils + 1
        return "Everything is cleared. Make your prediction to begin."

    def keep_nothing(self) -> None:
        """Start afresh and save no work, as the worked solution does."""
        if self.saved:
            self.saved = None
            self.start_again()

    def changed(self) -> None:
        """Keep the work, and bring every panel and its record up to date."""
        if self.saved:
            self.saved.keep(self.games)
        for panel in self.made.values():
            panel.update()
            panel.update_record()


class TaskPanel(Panel):
    """One task. It stays shut until the pupil has what it needs."""

    title = "Your task"
    needs_games = 0
    needs_drawing = False  # it would show the bars that the pupil is to draw
    needs_prediction = True
    view: ChartView | None = None

    def __init__(self, notebook: TaskPanels) -> None:
        super().__init__()
        self.notebook = notebook
        self._records: list[tuple[Any, dict[str, Any]]] = []  # each output, and what it now holds
        self.status, self.body = W.HTML(), W.VBox()
        self.buttons: list[Any] = []
        self.tally = Pane("Tally marks")
        self.note.on_msg(lambda *_: self._back_to_the_start())

    @property
    def games(self) -> MyGames:
        """The pupil's work."""
        return self.notebook.games

    def _whole_subject(self) -> list[object]:
        return [self.notebook.pupils, self.subject()]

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
        self.notebook.changed()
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

    def results(self) -> str:
        """What the pupil has done in this task, as HTML for the saved notebook."""
        return ""

    def _record(self) -> list[dict[str, Any]]:
        """What a saved notebook shows in place of the panel: how the task stands, and then its chart."""
        is_open, saved = not self._lacking(), self.notebook.saved
        words = {
            "text/plain": repr(self.said),
            "text/html": self.status.value + (self.results() if is_open else ""),
        }
        if saved and saved.record and not self.needs_prediction:  # the first task holds the work
            words |= {WORK: saved.record}
        if is_open and self.view and self.view.chart:
            return [words, {"text/plain": self.view.chart.alt} | saved_picture(self.view)]
        return [words, {"text/plain": ""}] if self.view else [words]

    def update_record(self) -> None:
        """Change the notebook's outputs that are out of date."""
        for (output, held), now in zip(self._records, self._record(), strict=False):
            if held != now:
                output.update(now, raw=True)
                held.clear()
                held.update(now)

    def _ipython_display_(self) -> None:
        """The panel, then its record, which the page hides for as long as the panel is running."""
        display(self._repr_mimebundle_() | {"text/plain": NOT_RUNNING}, raw=True)
        self._records = [(display(part, raw=True, display_id=True), part) for part in self._record()]
