"""Lesson 1's table over each of its two stores, behind the same few methods. Each has two classes."""

import json

from playwright.sync_api import expect

from dicesports import Hockey
from dicesports.storage.store import Store
from tests.browser.kit import Kit, bring_up, choose, open_on_board, panel, wait_for_panels
from tests.browser.lab import FILL_STORAGE, KEY, tap, teach

LESSON = "01-match-day"


class OnTheBoard:
    classes = ("9D", "8C")

    def __init__(self, page, kit, pairs=15):
        self.page, self.kit, self.store = page, kit, Store(kit.home / "classes.sqlite")
        self.ids = {name: self.store.add_class(name, pairs).id for name in self.classes[::-1]}
        self.is_away, self.restarted = False, []
        open_on_board(page, kit, LESSON)
        self.table = panel(page, "Next round").locator(".ds-tiles")
        self.show_pool()

    def show_pool(self):
        bring_up(self.table)

    def show_vote(self):
        return bring_up(panel(self.page, "Let pupils join").locator(".ds-tiles"))

    def saved(self, name="9D"):
        ledger = self.store.ledger(self.ids[name], "scores", Hockey())
        return {pair: str(entry.value) for pair, entry in ledger.by_pair().items()}

    def votes(self, name="9D"):
        return [list(entry.value) for entry in self.store.ledger(self.ids[name], "vote 1 before").entries()]

    def change_class(self, name):
        choose(self.page, "Class", name)
        expect(self.table.locator(".ds-tiles-title > b")).to_have_text(name)
        expect(self.table).to_be_visible()
        self.page.keyboard.press("Escape")

    def reload(self):
        self.page.reload()
        wait_for_panels(self.page, self.kit, LESSON)
        expect(self.page.locator(".ds-on-show .ds-tiles")).to_be_visible()

    def go_away(self):
        self.kit.stop()
        self.is_away = True

    def come_back(self):
        """The page reloads by itself."""
        with self.page.expect_navigation(timeout=90_000):
            self.restarted.append(Kit(self.kit.home))
        self.kit, self.is_away = self.restarted[-1], False
        wait_for_panels(self.page, self.kit, LESSON)
        expect(self.table).to_be_visible()


class InTheLab:
    classes = ("Class 1", "Class 2")
    is_away = False  # all that it does works without storage

    def __init__(self, page, pairs=15):
        self.page, self.table = page, page.locator(".ds-tiles[data-layout=grid]")
        empty = {"pairs": pairs, "rounds": [{}]}
        page.evaluate(
            "([key, text]) => localStorage[key] = text", [KEY, json.dumps(empty | {"earlier": [empty]})]
        )
        teach(page, "Match day")
        self.show_pool()
        self.change_class("Class 1")

    def show_pool(self):
        tap(self.page, "Pool")

    def show_vote(self):
        tap(self.page, "Vote")
        return self.page.locator(".ds-tiles[data-layout=row]")

    def _stored(self, key):
        return json.loads(self.page.evaluate("key => localStorage[key] ?? '{}'", key))

    def saved(self, name="Class 1"):
        newest = self._stored(KEY)
        (results,) = [*newest["earlier"], newest][self.classes.index(name)]["rounds"]
        return {int(pair): "{}-{}".format(*score) for pair, score in results.items()}

    def votes(self, name="Class 1"):
        vote = self._stored(f"{KEY} votes 1").get(f"{self.classes.index(name)},vote")
        return [vote] if vote else []

    def change_class(self, name):
        self.page.get_by_label("Class").focus()
        self.page.get_by_label("Class").select_option(index=self.classes.index(name))

    def reload(self):
        self.page.reload()

    def go_away(self):
        self.page.evaluate(FILL_STORAGE)

    def come_back(self):
        self.page.evaluate("localStorage.removeItem('filler 0')")
