"""Filling in a sample space, and answering questions on it."""

from collections.abc import Collection

from ...scenes.lettering import bold, words
from ...scenes.scene import SCREEN, Stage, stage
from ...scenes.shapes import PALE, YELLOW
from ...scenes.tables import DiceGrid
from ...scenes.things import answer_card
from ...text.wording import counted, out_of

GRID, BESIDE = SCREEN.cut_left(600)
ASKED, ANSWERED = BESIDE.inset(30, 20).cut_top(320)


def filled_by_rows(grid: DiceGrid, asks: str, when_full: str) -> list[Stage]:
    """The empty grid, its first row, its second, and then all of it."""
    rows = len(grid.table.rows)
    begun = "Here is the first row. What goes in the next?", "Check your second row, and finish the rest."
    return [
        stage("", grid.draw(0), words(asks, ASKED, 38)),
        *(
            stage("", grid.draw(n), words(text, ASKED, 38)).passing()
            for n, text in enumerate(begun[: rows - 1], 1)
        ),
        stage("", grid.draw(rows), words(when_full, ASKED, 38)),
    ]


def counted_on(grid: DiceGrid, asks: str, event: str, wanted: Collection[object]) -> list[Stage]:
    """A question beside the grid, and then its squares lit and counted."""
    rows, squares = len(grid.table.rows), len(grid.holds)
    count = sum(held in wanted for held in grid.holds.values())
    lit = grid.draw(rows, lambda cell: YELLOW if grid.holds[cell] in wanted else PALE)
    answer = f"{counted(count, 'square')} out of {squares}\nP({event}) = {bold(out_of(count, squares))}"
    return [
        stage("", grid.draw(rows), words(asks, ASKED, 38)).passing(),
        stage("", lit, words(asks, ASKED, 38), answer_card(answer, ANSWERED, 42)),
    ]
