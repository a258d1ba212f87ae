"""Undo and Redo for the ledgers of one open lesson."""

from collections import defaultdict

from ..text.checks import Refusal
from .ledger import Change, Ledger


class History:
    """What has been undone. It can be redone until the teacher changes that ledger again."""

    def __init__(self) -> None:
        # For each ledger: the changes undone, each with the one that it followed.
        self._undone: dict[object, list[tuple[Change, Change | None]]] = defaultdict(list)

    def _stack(self, ledger: Ledger) -> list[tuple[Change, Change | None]]:
        return self._undone[ledger.class_id, ledger.topic, ledger.rules]

    def undo(self, ledger: Ledger) -> Change:
        """Take back the teacher's last change."""
        with ledger.database.transaction(write=True):
            change, before = ledger.undo(), ledger.last_press()
        self._stack(ledger).append((change, before))
        return change

    def redo(self, ledger: Ledger) -> Change:
        """Make the last change that was undone again."""
        stack = self._stack(ledger)
        with ledger.database.transaction(write=True):
            if not stack or stack[-1][1] != ledger.last_press():
                raise Refusal("There is nothing to redo.")
            ledger.redo(stack[-1][0])
        return stack.pop()[0]
