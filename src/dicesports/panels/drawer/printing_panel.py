"""What the drawer's printers share. They make their files while the lesson goes on."""

from functools import partial

from ...printing.build import build
from ...printing.document import Document
from ...printing.jobs import Job, send_progress
from ...printing.settings import PrintSettings
from ...text.checks import Refusal
from ...widgets.panel import reveal
from ..lesson_panel import LessonPanel
from ..session import Session

MOST_AT_ONCE = 3


class PrintingPanel(LessonPanel):
    """Its message gives the progress, and its Cancel button shows while there is any."""

    screen = "drawer"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._jobs: dict[str, Job[tuple[dict[str, bytes], list[str]]]] = {}
        self.cancel = self.button("Cancel", self._cancel)

    def start_making(self, name: str, document: Document, settings: PrintSettings) -> str:
        """Begin a file, unless that one is on its way, as it is after a double click."""
        if name not in self._jobs:
            if len(self._jobs) >= MOST_AT_ONCE:
                raise Refusal(f"{MOST_AT_ONCE} files are being made already. Wait for one, or press Cancel.")
            if not self.session.watched:  # there is no page to tell later
                return self._hand_over(*build({name: document}, settings))
            work = partial(build, {name: document}, settings, send_progress)
            self._jobs[name] = Job(work, partial(self._heard_from, name))
        return self._progress()

    def _progress(self) -> str:
        return " ".join(f"Making {name}: {job.progress:.0%} done." for name, job in self._jobs.items())

    def _hand_over(self, files: dict[str, bytes], warnings: list[str]) -> str:
        return "\n".join([*(self.download(name, content) for name, content in files.items()), *warnings])

    def _heard_from(self, name: str) -> None:
        def news() -> str:
            if not (name in self._jobs and self._jobs[name].is_over):
                return self._progress()
            return f"{self._hand_over(*self._jobs.pop(name).result())} {self._progress()}".strip()

        self.act(news)

    def _cancel(self) -> str:
        for job in self._jobs.values():
            job.cancel()
        return "Stopping."

    def refresh(self) -> None:
        reveal(self.cancel, self._jobs)
