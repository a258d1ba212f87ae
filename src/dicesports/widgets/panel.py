"""What every panel has: controls whose actions cannot fail silently, and a line for messages."""

import re
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime
from html import unescape
from textwrap import shorten
from typing import Any

import ipywidgets as W

from .. import folders
from ..text.checks import Refusal
from ..text.table import as_html
from .parts import EntryBox, Note, PictureWidget, entry_box

PROBLEMS = "problems.log"
LONGEST_SUMMARY = 200
LOCK = threading.RLock()  # clicks, long runs and the watcher arrive on different threads


def styled(widget: Any, classes: str) -> Any:
    """The widget, with some of the classes in panels.css."""
    with widget.hold_sync():
        for name in classes.split():
            widget.add_class(f"ds-{name}")
    return widget


def bar(*children: Any, style: str = "") -> Any:
    """A row of controls."""
    return styled(W.HBox(children), f"bar {style}")


def stage(left: Iterable[Any], *right: Any, style: str = "") -> Any:
    """Two columns of a fixed height: what is done on the left, and what it changes on the right."""
    columns = styled(W.VBox(list(left)), "left"), styled(W.VBox(right), "right")
    return styled(W.HBox(columns), f"stage {style}")


def for_teacher(*widgets: Any) -> tuple[Any, ...]:
    """Controls that the board keeps in the teacher's drawer."""
    return tuple(styled(widget, "teacher") for widget in widgets)


def switch(widget: Any, style: str, on: object) -> None:
    """Give a widget one of the classes in panels.css, or take it away."""
    (widget.add_class if on else widget.remove_class)(f"ds-{style}")


def reveal(widget: Any, shown: object) -> None:
    """Show or remove a widget."""
    widget.layout.display = None if shown else "none"


def paragraph(text: object, style: str = "") -> str:
    """Plain text as a paragraph."""
    return f'<p class="ds-{style or "text"}">{as_html(text)}</p>'


class Pane(W.HTML):  # type: ignore[misc]
    """HTML that fills the room it is given, and scrolls by keyboard if it needs more."""

    def __init__(self, label: str, style: str = "fill") -> None:
        super().__init__()
        self._label = label
        styled(self, style)

    def show(self, html: str) -> None:
        """Replace what it holds."""
        self.value = (
            f'<div class="ds-scroll" tabindex="0" role="group" aria-label="{self._label}">{html}</div>'
        )


class Panel:
    """One job on a page. An action changes state; refresh then draws the panel from that state."""

    title = ""

    def __init__(self) -> None:
        self.note = Note()
        self.box = styled(W.VBox(), "panel")
        self._button_style = W.ButtonStyle()  # one for them all, as each is a widget to send to the page
        self._drawing, self._subject, self._trouble = False, list[object](), ""

    def arrange(self, *children: Any) -> None:
        """Lay the panel out, and draw it for the first time."""
        self.box.children = children
        with LOCK:
            self.update()
            self._first_words = " ".join(_words_on(self.box))  # before any pupil's name can have been typed

    def subject(self) -> Any:
        """What the panel is about; when that changes, it starts again."""
        return None

    def reset(self) -> None:
        """Forget what was revealed or half done."""

    def refresh(self) -> None:
        """Draw the panel."""

    @contextmanager
    def _quietly(self) -> Iterator[None]:
        """Ignore the events that the panel's controls send while the panel itself sets them."""
        before, self._drawing = self._drawing, True
        try:
            yield
        finally:
            self._drawing = before

    def _whole_subject(self) -> list[object]:
        return [self.subject()]

    def _follow_subject(self) -> None:
        if (subject := self._whole_subject()) != self._subject:
            self._subject = []
            self.say("")
            with self._quietly():
                self.reset()
            self._subject = subject  # only now, so that a reset that was refused is tried again

    def _draw(self) -> None:
        self._follow_subject()
        with self._quietly():
            self.refresh()

    def update(self) -> None:
        """Draw the panel. If that is refused, show why."""
        drawn = self.attempt(self._draw)
        if drawn and self._trouble == self.note.text:
            self.say("")
        self._trouble = "" if drawn else self.note.text

    def say(self, text: str, tone: str = "plain") -> None:
        """Put a line on the panel."""
        with self.note.hold_sync():
            self.note.text, self.note.tone = text, tone

    def attempt(self, action: Callable[[], object]) -> bool:
        """Do something, turning any failure into a friendly line."""
        try:
            action()
        except Refusal as refusal:
            self.say(str(refusal), "bad")
        except Exception as error:
            self.say(apologise_for(error), "bad")
        else:
            return True
        return False

    def act(self, action: Callable[..., object], *arguments: object) -> bool:
        """Carry out what the user asked. If the action returns words, they are shown as good news."""
        with LOCK:
            if self._drawing:
                return True
            said: list[object] = []
            done = self.attempt(self._follow_subject) and self.attempt(
                lambda: said.append(action(*arguments))
            )
            refusal = self.note.text
            self.update()
            if self._trouble:  # whatever stops the panel being drawn matters most
                return done
            if not done:
                self.say(refusal, "bad")
            else:
                self.say(str(said[0] or ""), "good" if said[0] else "plain")
            return done

    def button(self, label: str, action: Callable[[], object], style: str = "") -> Any:
        """A button. With the style "once", a double click is one press, and typing goes on in the box."""
        button = W.Button(description=label, style=self._button_style)
        button.on_click(lambda _: self.act(action))
        return styled(button, style)

    def watch(self, widget: Any, action: Callable[[Any], object] | None = None, style: str = "") -> Any:
        """The control, set to carry out an action and redraw the panel when its value changes."""
        widget.observe(lambda change: self.act(action or (lambda _: None), change.new), "value")
        return styled(widget, style)

    def dropdown(
        self,
        label: str,
        options: Iterable[Any] = (),
        action: Callable[[Any], object] | None = None,
        style: str = "",
    ) -> Any:
        """A drop-down list; a mapping gives each value its words."""
        return self.watch(W.Dropdown(description=label, options=_options(options)), action, style)

    def tick(self, label: str, action: Callable[[bool], object] | None = None, ticked: bool = False) -> Any:
        """A box to tick."""
        return self.watch(W.Checkbox(ticked, description=label, indent=False), action)

    def field(self, label: str, action: Callable[[str], object] | None = None, text: str = "") -> Any:
        """A box that keeps its text."""
        return self.watch(W.Text(text, description=label, continuous_update=False), action)

    def entry(
        self, label: str, action: Callable[[str], object], hint: str = "", keypad: bool = False
    ) -> EntryBox:
        """A box that acts on Enter, and gives back a line that was refused."""
        box = entry_box(label, hint, lambda text: self.act(action, text), keypad)
        switch(box, "ready", keypad)
        return box

    def download(self, name: str, content: bytes) -> str:
        """Have the browser download a file."""
        self.note.send({"download": name}, [content])
        return f"Downloaded {name}."

    def summary(self) -> str:
        """What the panel shows at first, for a saved notebook to say in its place."""
        return self._first_words

    def _repr_mimebundle_(self, **_: object) -> dict[str, object]:
        words = f"[{self.title}] {shorten(self.summary(), LONGEST_SUMMARY, placeholder=' …')}".strip()
        view = {
            "version_major": 2,
            "version_minor": 0,
            "model_id": self.box.model_id,
        }  # in ipywidgets 7 and 8
        return {"application/vnd.jupyter.widget-view+json": view, "text/plain": words}


def _words_on(widget: Any) -> Iterator[str]:
    if widget.layout.display == "none":
        return
    if isinstance(widget, W.HTML):
        dice = re.sub(r'<svg class="ds-die"[^>]*aria-label="[^"]* ([^" ]+)".*?</svg>', r"[\1]", widget.value)
        drawn = re.sub(r'<svg[^>]*aria-label="([^"]*)".*?</svg>', r" \1 ", dice)
        yield unescape(re.sub(r"<[^>]*>", " ", re.sub(r"</?span[^>]*>", "", drawn)))
    elif isinstance(widget, PictureWidget):
        yield widget.alt
    elif isinstance(widget, W.Dropdown) and widget.label:
        yield f"{widget.description}: {widget.label}."
    for child in getattr(widget, "children", ()):
        yield from _words_on(child)


def _options(options: Iterable[Any]) -> list[tuple[str, Any]]:
    labelled = options if isinstance(options, Mapping) else {option: option for option in options}
    return [(str(words), value) for value, words in labelled.items()]


def offer(dropdown: Any, options: Iterable[Any], value: object = None) -> None:
    """Set a drop-down list's options, keeping its choice unless another is given."""
    pairs = _options(options)
    values = [option for _, option in pairs]
    wanted = next((option for option in (value, dropdown.value, *values) if option in values), None)
    with dropdown.hold_sync():
        if list(dropdown.options) != pairs:
            dropdown.index = None
            dropdown.options = pairs
        dropdown.value = wanted


def apologise_for(error: Exception) -> str:
    """Log where a fault happened, but not its message, which could quote a name. Gives a friendly line."""
    where = "".join(traceback.format_tb(error.__traceback__))
    with suppress(OSError), (folders.home() / PROBLEMS).open("a", encoding="utf-8") as log:
        log.write(f"{datetime.now():%Y-%m-%d %H:%M} {type(error).__name__}\n{where}\n")
    return f"Sorry, that did not work. Saved results are safe. The details are in {PROBLEMS}."
