"""A plain stand-in for the page's half of a table. The real one is tested in tests/browser/test_tiles.py."""

import re
from itertools import count

LINE_NUMBERS = count()


class TilesPage:
    """Types in the first empty tile, or in one that is named, and sends each line with its place."""

    def __init__(self, widget):
        self.widget, self.passed = widget, []  # each tile that was skipped, with its place
        self.outcomes, self.waiting, self.doubted = {}, [], None
        self.why = ""  # the last line was not saved
        widget.send = self.hear

    @property
    def tiles(self):
        return {tile["key"]: tile for tile in self.widget.table.get("tiles", [])}

    @property
    def next_empty(self):
        """Those that were skipped come last."""
        wanted = [key for key, tile in self.tiles.items() if tile["wanted"]]
        place = self.widget.table["place"]
        return min(wanted, key=lambda key: (place, key) in self.passed, default=None)

    def hear(self, message):
        if "keep" in message:
            self.waiting.append(self.line(message["keep"], message["text"]))
        elif "outcome" in message:
            self.outcomes[message["id"]] = message["outcome"]
            self.why = "" if message["outcome"] == "saved" else message["why"]

    def line(self, key, text):
        """A line as the page would keep it, which has not been sent."""
        place, holds = self.widget.table["place"], self.tiles[key]["holds"]
        line = {"place": place, "key": key, "text": text, "expects": holds, "earlier": []}
        return line | {"id": str(next(LINE_NUMBERS)), "sure": self.why if self.doubted == (key, text) else ""}

    def deliver(self, line):
        self.widget._handle_custom_msg({"line": line}, [])
        outcome = self.outcomes[line["id"]]
        self.doubted = (line["key"], line["text"]) if outcome == "doubted" else None
        return outcome

    def remove(self, key):
        return self.deliver(self.line(str(key), ""))

    def press(self, label):
        """Undo, or a button of the first match that has it."""
        message = {"undo": True}
        if label != "Undo":
            message = {"key": self.next_empty or next(iter(self.tiles)), "action": label.lower()}
        self.widget._handle_custom_msg({"place": self.widget.table["place"], **message}, [])

    def type(self, text):
        numbered = re.fullmatch(r"#(\d+) (.+)", text)
        key = "0" if self.widget.table["layout"] == "row" else self.next_empty
        key, text = numbered.groups() if numbered else (key, text)
        if text:
            self.deliver(self.line(key, text))
        else:
            self.passed.append((self.widget.table["place"], key))
