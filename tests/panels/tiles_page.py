"""A plain stand-in for the page's half of a table. The real one is tested in tests/browser/test_tiles.py."""

import re
from itertools import count

LINE_NUMBERS = count()


class TilesPage:
    """Has a lit tile, and sends each line with its place."""

    def __init__(self, widget):
        self.widget, self.place, self.chosen = widget, None, None
        self.outcomes, self.waiting, self.doubted = {}, [], None
        widget.send = self.hear

    @property
    def tiles(self):
        return {tile["key"]: tile for tile in self.widget.table.get("tiles", [])}

    @property
    def lit(self):
        """The tile that was chosen, or else the first that is wanted after the last line's."""
        if self.place != self.widget.table["place"]:
            self.place, self.chosen, self.last = self.widget.table["place"], None, None
        keys = list(self.tiles)
        at = keys.index(self.last) + 1 if self.last in keys else 0
        alone = self.widget.table["layout"] == "one"
        wanted = (key for key in keys[at:] + keys[:at] if alone or self.tiles[key]["wanted"])
        return self.chosen or next(wanted, None)

    def choose(self, key):
        self.lit  # noqa: B018  A new table forgets what was chosen, so notice that first.
        self.chosen = key
        self.widget._handle_custom_msg({"lit": key}, [])

    def hear(self, message):
        if "go" in message:
            keys = [None, *self.tiles]
            self.place, self.chosen = self.widget.table["place"], None
            self.last = keys[keys.index(message["go"]) - 1] if message["go"] else None
        elif "keep" in message:
            self.waiting.append(self.line(message["keep"], message["text"]))
        else:
            self.outcomes[message["id"]] = message["outcome"]

    def line(self, key, text):
        """A line as the page would keep it, which has not been sent."""
        place, holds = self.widget.table["place"], self.tiles[key]["holds"]
        line = {"place": place, "key": key, "text": text, "expects": holds, "earlier": []}
        return line | {"id": str(next(LINE_NUMBERS)), "sure": self.doubted == (key, text)}

    def deliver(self, line):
        self.widget._handle_custom_msg({"line": line}, [])
        outcome = self.outcomes[line["id"]]
        self.doubted = (line["key"], line["text"]) if outcome == "doubted" else None
        return outcome

    def remove(self, key):
        return self.deliver(self.line(str(key), ""))

    def type(self, text):
        numbered, lit = re.fullmatch(r"#(\d+) (.+)", text), self.lit
        key, text = numbered.groups() if numbered else (lit, text)
        if not text:
            self.widget._handle_custom_msg({"skipped": key}, [])
        if (not text or self.deliver(self.line(key, text)) == "saved") and key == lit:
            self.chosen, self.last = None, key
            if self.widget.table["layout"] == "list":
                self.widget._handle_custom_msg({"lit": self.lit}, [])
