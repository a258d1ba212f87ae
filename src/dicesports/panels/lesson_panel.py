"""A panel of a lesson, which follows the class on show and whatever other pages save."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from typing import Any, ClassVar
from zlib import crc32

from .. import folders
from ..text.checks import Refusal
from ..widgets.panel import LOCK, Panel
from .session import RUN_THE_REST, Session


def _class_has_gone(*_: object) -> None:
    raise Refusal("The class has just changed, so nothing was done. Check the class, then try again.")


class LessonPanel(Panel):
    """A panel that shares a session with the others on its page."""

    # On the board: a "panel", an "answer", a page in the teacher's "drawer", or the "class" bar.
    screen = "panel"
    remembers: ClassVar[tuple[str, ...]] = ()  # the attributes that make up its memory
    remembers_controls: ClassVar[tuple[str, ...]] = ()  # and the lists and boxes whose values do

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self._class_id = session, session.class_on_show
        self._trail: list[dict[str, Any]] = []
        session.first_panel = session.first_panel or self
        self.note.title, self.note.screen = self.title, self.screen
        self.note.on_msg(lambda _, message, __: self._heard(message))

    def reveals(self) -> Sequence[Callable[[], object]]:
        """What the board's Next has still to show, in order."""
        return ()

    def memory(self) -> dict[str, Any]:
        """What should outlast a reload of the board, as plain data. It must never hold a pupil's name."""
        held = {name: getattr(self, name) for name in self.remembers}
        return held | {name: getattr(self, name).value for name in self.remembers_controls}

    def recall(self, memory: dict[str, Any]) -> None:
        """Go back to how things were before the reload."""
        for name in self.remembers:
            setattr(self, name, memory[name])
        for name in self.remembers_controls:
            getattr(self, name).value = memory[name]

    def _about(self) -> int:
        """A number for the class and the subject, so that a memory is never given to another."""
        return crc32(repr(self._whole_subject()).encode())

    def _draw(self) -> None:
        self.note.lesson = self.session.about_lesson(self.session.course)
        if self.session.first_panel is self:
            self.note.scenes = self.session.redrawn_scenes()
        super()._draw()
        with self.note.hold_sync():
            self.note.ahead = len(self.reveals())
            if memory := self.memory():
                self.note.memory = {"about": self._about(), "state": deepcopy(memory)}

    def _heard(self, message: dict[str, Any]) -> None:
        if "ping" in message:
            self.note.send({"pong": message["ping"]})
        elif "next" in message:
            self._step(self._reveal_one)
        elif "back" in message:
            self._step(self._cover_one)
        elif "recall" in message:
            with LOCK:
                self.attempt(lambda: self._recall_if_ours(message["recall"]))
                self.update()
        elif "shown" in message:
            self._catch_up()

    def _step(self, action: Callable[[list[dict[str, Any]]], None]) -> None:
        """Next or Back. They alone keep the trail of earlier memories, which any other press wipes."""
        with LOCK:
            trail = self._trail
            self.act(action, trail)
            self._trail, self.note.behind = trail, len(trail)
        self.note.send({"revealed": True})

    def _reveal_one(self, trail: list[dict[str, Any]]) -> None:
        if reveals := self.reveals():
            trail.append({"about": self._about(), "state": deepcopy(self.memory())})
            reveals[0]()

    def _cover_one(self, trail: list[dict[str, Any]]) -> None:
        if trail:
            self._recall_if_ours(trail.pop())

    def _recall_if_ours(self, memory: dict[str, Any]) -> None:
        self._follow_subject()
        if memory["about"] == self._about():
            with self._quietly():
                self.recall(memory["state"])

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

    def _whole_subject(self) -> list[object]:
        """Every panel starts again for another class."""
        return [self.session.class_on_show, self.subject()]

    def _follow_subject(self) -> None:
        if self.session.replaced:
            raise Refusal(RUN_THE_REST)
        if not self._drawn_for(self.session.class_on_show):
            with self._quietly():
                self.new_class()
            self.note.send({"cover": True})
        self._class_id = self.session.class_on_show
        super()._follow_subject()

    def new_class(self) -> None:
        """Clear whatever belonged to the last class and would outlast a reset."""

    def _drawn_for(self, class_id: int | None) -> bool:
        return self._class_id in (None, class_id)

    def act(self, action: Callable[..., object], *arguments: object) -> bool:
        with LOCK:
            if self._drawing:
                return True
            self._trail, self.note.behind = [], 0
            before = self.session.class_on_show, self.session.changes
            self.session.forget_class()
            done = super().act(
                action if self._drawn_for(self.session.class_on_show) else _class_has_gone, *arguments
            )
            # The other panels can wait for the watcher, unless they would show the wrong class or rules.
            if not self.session.watched or before != (self.session.class_on_show, self.session.changes):
                self.session.sync()
            return done

    def download(self, name: str, content: bytes) -> str:
        """Have the browser download a file, and keep a copy in the teacher's folder."""
        said = super().download(name, content)
        path = folders.write(folders.home() / "saved" / name, content, replace=False)
        return f"{said} There is a copy in {path.parent}"
