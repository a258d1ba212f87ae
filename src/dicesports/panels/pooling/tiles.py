"""A table of results drawn as tiles, with the box that fills it. The page's half is tiles.js."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import traitlets as t

from ...results.entries import HANDS, Entry, describe
from ...results.typed import MARK_WORDS
from ...rules.hockey import Hockey
from ...rules.sport import Sport
from ...storage.database import FileTrouble
from ...text.checks import Refusal
from ...widgets.panel import LOCK, apologise_for
from ...widgets.parts import KitWidget, script
from ..lesson_panel import LessonPanel
from ..session import RUN_THE_REST
from .writes import Doubt, Place, Write, carry_out

KEPT = "What you typed is kept, and will be saved by itself."


class Tile(NamedTuple):
    """One place in the table."""

    key: str  # a pair's number, 0 for a show of hands, an extra game's id after a +, or a match
    name: str
    shows: str = ""
    holds: str = ""  # what is saved there, which is not shown while results are hidden
    wanted: bool = False  # whether the box should ask for it
    note: str = ""
    spare: bool = False  # whether to leave it out until a line is typed for it


class Tiles(KitWidget):
    """The page knows which tile is lit, and keeps each line until this says that it is saved or refused."""

    _esm = script("elements.js", "keypad.js") + script("outbox.js", "tiles.js", folder=Path(__file__).parent)
    table = t.Dict().tag(sync=True)

    def __init__(self, panel: LessonPanel, on_saved: Callable[[], object] = lambda: None) -> None:
        super().__init__()
        self._panel, self._on_saved = panel, on_saved
        self._saved: set[str] = set()  # lines, so that one sent twice cannot come back after an Undo
        self.lit: str | None = None  # as last heard from the page; only a list reports it
        self._moving = False
        self.skipped: list[str] = []  # tiles passed over since the last line, for Undo
        self.on_msg(lambda _, message, __: self._heard(message))

    def show(
        self,
        place: Place,
        tiles: Iterable[Tile],
        asks: str,
        example: str,
        layout: str = "grid",
        status: str = "",
        keys: Sequence[str] = (),
    ) -> None:
        """Draw a 'grid' of pairs, a 'list' of matches, or 'one' tile. The keys are added to the keypad."""
        if place != self.table.get("place"):
            self.skipped = []
        self.table = {
            "place": place,
            "tiles": [tile._asdict() for tile in tiles],
            "asks": asks,
            "example": example,
            "layout": layout,
            "status": status,
            "keys": list(keys),
            "words": MARK_WORDS,
        }
        if self._moving:
            self._moving = False
            self.send({"go": self.lit})

    def go_to(self, key: str | None) -> None:
        """Light a tile once the table is drawn again; or, with none, the first that is wanted."""
        self.lit, self._moving = key, True

    def keep(self, key: str, text: str) -> None:
        """Have the page keep a result, and send it, as if it had been typed."""
        self.send({"keep": key, "text": text})

    def _heard(self, message: dict[str, Any]) -> None:
        with LOCK:
            if "line" in message:
                self._take(message["line"])
            elif "skipped" in message:
                self.skipped.append(message["skipped"])
            elif message["lit"] != self.lit:
                self.lit = message["lit"]
                self._panel.update()

    def _take(self, line: dict[str, Any]) -> None:
        """Save a line, redraw the panel, and only then tell the page what became of it."""
        outcome = "saved"
        if line["id"] not in self._saved:
            write = Write(*(line[part] for part in Write._fields))
            outcome, words = self._save(write)
            ours = write.place == self.table.get("place")  # or it was left waiting in another table
            if outcome == "saved":
                self._saved.add(line["id"])
                self.skipped = []
            self._panel.act(self._on_saved if ours and outcome == "saved" else lambda: None)
            if ours or outcome == "waiting":
                self._panel.say(words, "good" if outcome == "saved" else "bad")
        self.send({"id": line["id"], "outcome": outcome})

    def _save(self, write: Write) -> tuple[str, str]:
        """What became of a write, and the words for it."""
        session = self._panel.session
        if session.replaced and write.place == self.table.get("place"):
            return "refused", RUN_THE_REST
        try:
            return "saved", carry_out(session.store, write)
        except FileTrouble as trouble:
            return "waiting", f"{trouble} {KEPT}"
        except Refusal as refusal:
            return "doubted" if isinstance(refusal, Doubt) else "refused", str(refusal)
        except Exception as error:
            return "refused", apologise_for(error)


def hands_tile(results: Mapping[int, Entry]) -> Tile:
    """The one tile of a show of hands."""
    holds = describe(results[HANDS].value) if HANDS in results else ""
    return Tile(str(HANDS), "Hands", holds, holds)


def mark_keys(rules: Sport | None) -> tuple[str, ...]:
    """The keypad's keys for how a level game ended."""
    return ("OT", "SO") if isinstance(rules, Hockey) else ("aet", "pens")
