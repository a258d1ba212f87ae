"""Undo and Redo for the pages of one open lesson."""

from collections import defaultdict

from ..text.checks import Refusal
from .page import Change, Page


class History:
    """What has been undone. It can be redone until the teacher changes that page again."""

    def __init__(self) -> None:
        # For each page: the changes undone, each with the one that it followed.
        self._undone: dict[object, list[tuple[Change, Change | None]]] = defaultdict(list)

    def _stack(self, page: Page) -> list[tuple[Change, Change | None]]:
        return self._undone[page.class_id, page.topic, page.rules]

    def undo(self, page: Page) -> Change:
        """Take back the teacher's last change."""
        with page.database.transaction(write=True):
            change, before = page.undo(), page.last_press()
        self._stack(page).append((change, before))
        return change

    def redo(self, page: Page) -> Change:
        """Make the last change that was undone again."""
        stack = self._stack(page)
        with page.database.transaction(write=True):
            if not stack or stack[-1][1] != page.last_press():
                raise Refusal("There is nothing to redo.")
            page.redo(stack[-1][0])
        return stack.pop()[0]
