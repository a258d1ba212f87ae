"""What the board shows beside a question. Once it is answered, the part that counts is picked out."""

from collections.abc import Collection, Sequence

from ..charts import arena, drawings
from ..charts.figures.tree import rush_tree
from ..results.frequency_tree import frequency_tree
from ..rules.distribution import FACES
from ..rules.hockey import Hockey
from ..rules.hockey.chart import Route
from ..text.table import Table, stacked
from .calculation import QuestionPicture


def faces(wanted: Collection[int]) -> QuestionPicture:
    """The six faces of a die."""

    def draw(shaded: Collection[int]) -> str:
        dice = (f'<span class="{"ds-shade" if f in shaded else ""}">{drawings.die(f)}</span>' for f in FACES)
        return f'<div class="ds-faces">{"".join(dice)}</div>'

    return QuestionPicture(draw(()), draw(wanted))


def squares(grid: Table, *wanted: object) -> QuestionPicture:
    """A sample space, filled in."""

    def draw(shaded: Collection[object]) -> str:
        return drawings.grid(grid, len(grid.rows), lambda cell: "ds-shade" if cell in shaded else "")

    return QuestionPicture(draw(()), draw(wanted))


def _routes(rules: Hockey, empty_net: bool, lit: Route | None = None) -> str:
    """The frequency tree, or the rush chart if the goalie is pulled."""
    if empty_net:
        return arena.rush_chart(rules, empty_net, rules.routes(empty_net).index(lit) if lit else None)
    return rush_tree(frequency_tree(rules), 2, [lit] if lit else [], lit).svg


def one_route(rules: Hockey, route: Route, empty_net: bool) -> QuestionPicture:
    """The ways that a rush can go, of which one is asked about."""
    return QuestionPicture(_routes(rules, empty_net), _routes(rules, empty_net, route))


def every_route(rules: Hockey, empty_net: bool) -> QuestionPicture:
    """The ways that a rush can go. They make room for the working, which has a line for each."""
    return QuestionPicture(_routes(rules, empty_net), answered="")


def two_way(rows: Sequence[str], columns: Sequence[str], cells: Sequence[int], given: int) -> QuestionPicture:
    """A two-way table, in which the first row (0) or the first column (1) is given."""
    return QuestionPicture(*(drawings.two_way_table(rows, columns, cells, part) for part in (None, given)))


def facts(*lines: str) -> QuestionPicture:
    """Figures that the question needs, which the class has found already."""
    cards = f'<ul class="ds-options">{"".join(f"<li>{stacked(line)}</li>" for line in lines)}</ul>'
    return QuestionPicture(cards, cards)
