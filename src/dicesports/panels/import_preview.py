"""An import, shown row by row before it is saved, with the questions that it raises."""

from collections import Counter
from collections.abc import Sequence

from ..results.entries import HANDS, Entry, describe
from ..storage.importing import ADD, CHANGED, GONE, MATCH, NEW, OLDER, SAME, Answers, Preview
from ..text.table import Table
from ..text.wording import counted, listed
from .panel import Panel, offer, paragraph, reveal

MOST_LINES = 200
UNANSWERED = ""
ORDER = (CHANGED, OLDER, GONE, NEW, SAME)


class ImportQuestions:
    """The controls for whatever a file leaves open. Each shows only when it matters."""

    def __init__(self, panel: Panel) -> None:
        self.round = panel.dropdown("Round")
        self.unpaired = panel.dropdown("These rows", style="wide")
        self.repeats = panel.dropdown(
            "It is", {UNANSWERED: "Choose…", "old": "the same game", "new": "a new game"}
        )
        self.changed = panel.tick("Replace the changed ones", ticked=True)
        self.older = panel.tick("Use the out-of-date ones too")
        self.controls = (self.round, self.unpaired, self.repeats, self.changed, self.older)

    def reset(self) -> None:
        """Forget the answers."""
        for dropdown in (self.round, self.unpaired, self.repeats):
            dropdown.index = 0 if dropdown.options else None
        self.changed.value, self.older.value = True, False

    def answers(self) -> Answers:
        """The answers so far."""
        round, unpaired, repeats = (None if d.value == UNANSWERED else d.value for d in self.controls[:3])
        return Answers(round, unpaired, repeats and repeats == "new", self.changed.value, self.older.value)

    def show(self, preview: Preview | None) -> None:
        """Ask what this import needs."""
        if preview is None:
            for control in self.controls:
                reveal(control, False)
            return
        states = {line.state for line in preview.lines}
        needed = (
            preview.needs_round,
            preview.earlier_imports or preview.look_alikes,
            preview.repeats,
            CHANGED in states,
            OLDER in states,
        )
        for control, shown in zip(self.controls, needed, strict=True):
            reveal(control, shown)
        offer(self.round, {UNANSWERED: "Choose…", **{n: f"Round {n}" for n in range(preview.round, 0, -1)}})
        replace = {
            source: f"replace {_name(source, rows)}"
            for source, rows in reversed(preview.earlier_imports.items())
        }
        match = {MATCH: f"include {preview.look_alikes} that are here already"} if preview.look_alikes else {}
        offer(self.unpaired, {UNANSWERED: "Choose…", ADD: "add to what is here", **match, **replace})


def _name(source: int, rows: Sequence[Entry]) -> str:
    start = ", ".join(describe(row.value) for row in rows[:2]) + ("…" if rows[2:] else "")
    return f"the import of {counted(len(rows), 'row')} ({start})" if source else f"the extra games ({start})"


def _whose(entry: Entry, who: str, rounds: bool) -> str:
    whose = (
        "Hands" if entry.pair == HANDS else f"{who.capitalize()} {entry.pair}" if entry.pair else "No number"
    )
    return f"{whose}, round {entry.round}" if rounds else whose


def summary(preview: Preview) -> str:
    """How many rows are in each state."""
    counts = Counter(line.state for line in preview.lines)
    return listed(
        f"{counts[state]:,} {state}" for state in (NEW, SAME, CHANGED, OLDER, GONE) if counts[state]
    )


def preview_html(preview: Preview, who: str) -> str:
    """The rows, with those that need a look first."""
    saved = {CHANGED: preview.answers.replace_changed, OLDER: preview.answers.use_older}
    rows = []
    for state, row, old, _ in sorted(preview.lines, key=lambda line: ORDER.index(line.state))[:MOST_LINES]:
        entry = row or old
        assert entry is not None
        words = state if saved.get(state, True) else f"{state}: not used"
        values = (describe(part.value) if part else "" for part in (old, row))
        rows.append((_whose(entry, who, preview.last_round > 1), *values, words))
    more = paragraph(f"… and {len(preview.lines) - MOST_LINES:,} more.") if preview.lines[MOST_LINES:] else ""
    table = Table(("Whose", "Here now", "In the file", "So it is"), rows)
    return f'<div class="ds-preview">{table.html()}</div>{more}'
