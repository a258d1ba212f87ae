"""Four small widgets that do what ipywidgets' own cannot."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import anywidget
import traitlets as t

HERE = Path(__file__).parent


def script(*names: str, folder: Path = HERE) -> str:
    """Some of the scripts or styles in a folder, joined into one."""
    return "".join((folder / name).read_text(encoding="utf-8") for name in names)


class KitWidget(anywidget.AnyWidget):
    """A widget that the kit draws itself."""

    _esm = script("elements.js", "keypad.js", "presses.js", "parts.js")


class EntryBox(KitWidget):
    """A box that sends its line on Enter and clears itself in the browser, so fast typing loses nothing."""

    kind = t.Unicode("entry").tag(sync=True)
    label = t.Unicode().tag(sync=True)
    hint = t.Unicode().tag(sync=True)
    keypad = t.Bool().tag(sync=True)  # whether it has one on the board
    secret = t.Bool().tag(sync=True)

    def drop_refused(self) -> None:
        """Empty the box if it holds a line that was given back. Anything typed since then stays."""
        self.send({"drop_refused": True})


class PictureWidget(KitWidget):
    """An image with a text alternative."""

    kind = t.Unicode("picture").tag(sync=True)
    png = t.Bytes().tag(sync=True)
    alt = t.Unicode().tag(sync=True)


class Note(KitWidget):
    """A line that screen readers announce. Every panel has one, so it also brings the panels' styles."""

    _css = script("panels.css", "tiles.css", "importing.css", "chooser.css", "game.css", "pupils.css")
    kind = t.Unicode("note").tag(sync=True)
    text = t.Unicode().tag(sync=True)
    tone = t.Unicode("plain").tag(sync=True)
    ahead = t.Int().tag(sync=True)  # how many things the board's Next has still to reveal on this panel
    behind = t.Int().tag(sync=True)  # and how many Back can cover again
    asks = t.Unicode().tag(sync=True)  # what pupils' devices can send to this panel: a "vote" or "results"
    title = t.Unicode().tag(sync=True)  # the panel's, with the kind of screen that it is on the board
    screen = t.Unicode().tag(sync=True)
    lesson = t.Dict().tag(sync=True)  # its picture, and the minutes that its plan gives each step
    scenes = t.Dict().tag(sync=True)  # new drawings for another class or other rules
    memory = t.Dict().tag(sync=True)  # what the board gives back after a reload


class Upload(KitWidget):
    """A file button that refuses a huge file before sending it, and keeps no copy of what it sends."""

    kind = t.Unicode("upload").tag(sync=True)
    most = t.Int().tag(sync=True)  # bytes


def entry_box(label: str, hint: str, take: Callable[[str], bool], keypad: bool = False) -> EntryBox:
    """A box that passes on each line, and gives the line back if it is not taken."""
    box = EntryBox(label=label, hint=hint, keypad=keypad)

    def typed(_: object, message: dict[str, Any], __: object) -> None:
        taken = take(message["text"])
        box.send({"view": message.get("view"), "restore": "" if taken else message["text"]})

    box.on_msg(typed)
    return box
