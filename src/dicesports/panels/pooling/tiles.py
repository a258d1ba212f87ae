"""A table of results, in which each tile is a text box. The page's half starts at tiles.js."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

import traitlets as t

from ...lab import bundle
from ...results.typed import TAG_WORDS
from ...rules.hockey import Hockey
from ...rules.sport import Sport
from ...storage.database import FileTrouble
from ...text.checks import Refusal
from ...widgets.panel import LOCK, apologise_for
from ...widgets.parts import KitWidget
from ..lesson_panel import LessonPanel
from ..session import RUN_THE_REST
from .writes import Doubt, NoSuchClass, Place, Write, carry_out

KEPT = "What you typed is kept, and will be saved by itself."


class Tile(NamedTuple):
    """One place in the table."""

    key: str  # a pair's number, 0 for a show of hands, an extra game's id after a +, or a match
    name: str
    shows: str = ""
    holds: str = ""  # what is saved there, which is not shown while results are hidden
    wanted: bool = False  # whether Enter stops at it
    note: str = ""
    numbers: int = 0  # how many make a whole line, which leaving the tile saves. With 0, only Enter saves.
    parts: Sequence[str] = ()  # the names of its boxes, if it has one for each number
    group: str = ""  # the heading that it comes under in a list
    asks: str = ""  # what to type, if that is not the same for the whole table
    actions: Mapping[str, str] = MappingProxyType({})  # the words on each of its buttons


class LastPress(NamedTuple):
    """What Undo would take back."""

    press: int  # any number that differs from the one before it
    empties: str | None = None  # the tile that it would leave empty, to which the focus goes


class TileTable(NamedTuple):
    """All that the page needs to draw a table, and to name the place of what is typed in it."""

    place: Place
    layout: str  # a "grid" of pairs, a "list" of matches, or one tile in a "row"
    title: str  # the class's name
    about: str  # what the results are, for a line that has to be shown away from its tile
    tiles: Iterable[Tile]
    asks: str
    status: str = ""
    keys: Sequence[str] = ()  # that are added to the keypad
    undo: LastPress | None = None  # with none, it has no Undo button


class Tiles(KitWidget):
    """The page keeps each line until this says that it is saved."""

    _esm = bundle.joined(Path(__file__).with_name("tiles.js")) + "export default { render };\n"
    table = t.Dict().tag(sync=True)

    def __init__(
        self,
        panel: LessonPanel,
        undo: Callable[[], object] = lambda: None,
        on_saved: Callable[[], object] = lambda: None,
        actions: Mapping[str, Callable[[str], object]] | None = None,
    ) -> None:
        """Each of the actions is given the key of the tile whose button was pressed."""
        super().__init__()
        self._panel, self._undo, self._on_saved, self._actions = panel, undo, on_saved, actions or {}
        self.on_msg(lambda _, message, __: self._heard(message))

    def show(self, table: TileTable) -> None:
        """Draw the table."""
        self.table = table._asdict() | {
            "tiles": [tile._asdict() | {"actions": dict(tile.actions)} for tile in table.tiles],
            "undo": table.undo and table.undo._asdict(),
            "words": TAG_WORDS,
        }

    def keep(self, key: str, text: str) -> None:
        """Have the page keep a result, and send it, as if it had been typed."""
        self.send({"keep": key, "text": text})

    def take_the_focus(self) -> None:
        """Have the page go to the next empty tile, because the teacher has just asked to type there."""
        self.send({"focus": True})

    def _heard(self, message: dict[str, Any]) -> None:
        with LOCK:
            if "line" in message:
                self._take(message["line"])
            else:
                self._panel.act(self._press, message)

    def _press(self, message: dict[str, Any]) -> object:
        if message["place"] != self.table.get("place"):
            raise Refusal("The table has just changed, so nothing was done. Check it, then try again.")
        return self._undo() if "undo" in message else self._actions[message["action"]](message["key"])

    def _take(self, line: dict[str, Any]) -> None:
        """Save a line, redraw the panel, and only then tell the page what became of it."""
        saved_lines = self._panel.session.saved_lines
        if line["id"] in saved_lines:
            self.send({"id": line["id"], "outcome": "saved"})
            return
        write = Write(*(line[part] for part in Write._fields))
        outcome, words = self._save(write)
        is_news = outcome == "saved" and write.place == self.table.get("place")  # or it was another table's
        if outcome == "saved":
            saved_lines.add(line["id"])

        def announce() -> str:
            if is_news:
                self._on_saved()
            return words if is_news else ""

        self._panel.act(announce)
        self.send({"id": line["id"], "outcome": outcome, "why": words})

    def _save(self, write: Write) -> tuple[str, str]:
        """What became of a write, as outbox.js names it, and the words for that."""
        session = self._panel.session
        if session.replaced and write.place == self.table.get("place"):
            return "refused", RUN_THE_REST
        try:
            return "saved", carry_out(session.store, write)
        except FileTrouble as trouble:
            return "waiting", f"{trouble} {KEPT}"
        except NoSuchClass as refusal:
            return "lost", str(refusal)
        except Doubt as doubt:
            return "doubted", str(doubt)
        except Refusal as refusal:
            return "refused", str(refusal)
        except Exception as error:
            return "refused", apologise_for(error)


def tag_keys(rules: Sport | None) -> tuple[str, ...]:
    """The keypad's keys for how a level game ended."""
    return ("OT", "SO") if isinstance(rules, Hockey) else ("aet", "pens")
