"""Four small widgets that do what ipywidgets' own cannot."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import anywidget
import traitlets as t

from ..reading.sheets import MOST_BYTES

HERE = Path(__file__).parent


class _Widget(anywidget.AnyWidget):
    _esm = "".join(
        (HERE / name).read_text(encoding="utf-8") for name in ("keypad.js", "presses.js", "widgets.js")
    )


class EntryBox(_Widget):
    """A box that sends its line on Enter and clears itself in the browser, so fast typing loses nothing."""

    kind = t.Unicode("entry").tag(sync=True)
    label = t.Unicode().tag(sync=True)
    hint = t.Unicode().tag(sync=True)
    keypad = t.Unicode().tag(sync=True)  # its keypad on the board: one of those in keypad.js, or none
    secret = t.Bool().tag(sync=True)
    # What this line and the next few are for: each an aim, a label, and whether it is a question to answer.
    prompts: t.List[dict[str, Any]] = t.List().tag(sync=True)
    missed = t.Unicode().tag(sync=True)  # lines that were refused while the teacher typed on

    def drop_refused(self) -> None:
        """Empty the box if it holds a line that was given back. Anything typed since then stays."""
        self.send({"drop_refused": True})


class Picture(_Widget):
    """An image with a text alternative."""

    kind = t.Unicode("picture").tag(sync=True)
    png = t.Bytes().tag(sync=True)
    alt = t.Unicode().tag(sync=True)


class Note(_Widget):
    """A line that screen readers announce. Every panel has one, so it also brings the panels' styles."""

    _css = "".join(
        (HERE / name).read_text(encoding="utf-8") for name in ("panels.css", "game.css", "pupils/pupils.css")
    )
    kind = t.Unicode("note").tag(sync=True)
    text = t.Unicode().tag(sync=True)
    tone = t.Unicode("plain").tag(sync=True)
    ahead = t.Int().tag(sync=True)  # how many things the board's Next has still to reveal on this panel
    behind = t.Int().tag(sync=True)  # and how many Back can cover again
    memory = t.Dict().tag(sync=True)  # what the board gives back after a reload


class Upload(_Widget):
    """A file button that refuses a huge file before sending it, and keeps no copy of what it sends."""

    kind = t.Unicode("upload").tag(sync=True)
    most = t.Int(MOST_BYTES).tag(sync=True)


def entry_box(
    label: str, hint: str, take: Callable[[str, dict[str, Any] | None], bool], keypad: str = ""
) -> EntryBox:
    """A box that passes on each line with its prompt, and gives the line back if it is not taken."""
    box = EntryBox(label=label, hint=hint, keypad=keypad)

    def typed(_: object, message: dict[str, Any], __: object) -> None:
        taken = take(message["text"], message.get("prompt") or next(iter(box.prompts), None))
        box.send({"view": message.get("view"), "restore": "" if taken else message["text"]})

    box.on_msg(typed)
    return box
