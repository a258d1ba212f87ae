"""A question before something that cannot simply be undone."""

from collections.abc import Callable

import ipywidgets as W

from .panel import Panel, bar, paragraph, reveal


class Confirmation:
    """A row that names one action. It acts once, on the thing that it named, however often it is clicked."""

    def __init__(self, panel: Panel) -> None:
        self._action: Callable[[], object] | None = None
        self._question = W.HTML()
        self.box = bar(
            self._question, panel.button("Yes", self._yes, "main"), panel.button("No", self.dismiss)
        )
        self.dismiss()

    def ask(self, question: str, action: Callable[[], object]) -> None:
        """Show the question."""
        self._question.value, self._action = paragraph(question, "next"), action
        reveal(self.box, True)

    def dismiss(self) -> None:
        """Put the question away."""
        self._action = None
        reveal(self.box, False)

    def _yes(self) -> object:
        if not (action := self._action):
            return "That has been done."
        self.dismiss()
        return action()
