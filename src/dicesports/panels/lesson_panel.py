"""A panel of a lesson, which follows the class on show and whatever other pages save."""

from collections.abc import Callable
from typing import Any

from ..storage import folders
from ..text.checks import Refusal
from .panel import LOCK, Panel
from .session import RUN_THE_REST, Session


class LessonPanel(Panel):
    """A panel that shares a session with the others on its page."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.note.on_msg(lambda *_: self._catch_up())

    def _catch_up(self) -> None:
        """A page drops changes that are sent while it is loading, so send everything again once it shows."""
        with LOCK:
            widgets = [self.box] if self.session.changed_since_opening else []
            while widgets:
                widget = widgets.pop()
                widget.send_state([key for key in widget.keys if key not in ("_esm", "_css")])
                widget.layout.send_state()
                widgets += getattr(widget, "children", ())

    def arrange(self, *children: Any) -> None:
        super().arrange(*children)
        self.session.add_listener(self.update)

    def _follow_subject(self) -> None:
        if self.session.replaced:
            raise Refusal(RUN_THE_REST)
        super()._follow_subject()

    def act(self, action: Callable[..., object], *arguments: object) -> bool:
        with LOCK:
            if self._drawing:
                return True
            self.session.forget_class()
            done = super().act(action, *arguments)
            if not self.session.watched:  # or the other panels wait for the watcher, so this one is quick
                self.session.sync()
            return done

    def download(self, name: str, content: bytes) -> str:
        """Have the browser download a file, and keep a copy in the teacher's folder."""
        said = super().download(name, content)
        path = folders.write(folders.home() / "saved" / name, content, replace=False)
        return f"{said} There is a copy in {path.parent}"
