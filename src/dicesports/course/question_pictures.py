"""What the board shows beside a question. Once the working is on show, the part that counts is picked out."""

from collections.abc import Collection, Sequence

from ..charts import arena, diagrams, drawings
from ..results.frequency_tree import frequency_tree
from ..rules.distribution import FACES
from ..rules.hockey import Hockey
from ..rules.hockey.chart import Route
from ..text.table import Table, stacked
from .marking import Picture


def faces(wanted: Collection[int]) -> Picture:
    """The six faces of a die."""

    def draw(answered: bool) -> str:
        styles = {face: "ds-shade" if answered and face in wanted else "" for face in FACES}
        dice = "".join(f'<span class="{style}">{drawings.die(face)}</span>' for face, style in styles.items())
        return f'<div class="ds-faces">{dice}</div>'

    return draw


def squares(grid: Table, *wanted: object) -> Picture:
    """A sample space, filled in."""
    return lambda answered: drawings.grid(
        grid, len(grid.rows), lambda cell: "ds-shade" if answered and cell in wanted else ""
    )


def one_route(rules: Hockey, route: Route, empty_net: bool) -> Picture:
    """The frequency tree, or the rush chart if the goalie is pulled."""

    def draw(answered: bool) -> str:
        if empty_net:
            return arena.rush_chart(rules, True, rules.routes(True).index(route) if answered else None)
        return diagrams.tree(
            frequency_tree(rules), 2, [route] if answered else [], route if answered else None
        )

    return draw


def every_route(rules: Hockey, empty_net: bool) -> Picture:
    """The same picture, which then gives way to a line of working for each route."""
    unmarked = one_route(rules, rules.routes(empty_net)[0], empty_net)
    return lambda answered: "" if answered else unmarked(False)


def two_way(rows: Sequence[str], columns: Sequence[str], cells: Sequence[int], given: int) -> Picture:
    """A two-way table, in which the first row (0) or the first column (1) is given."""
    return lambda answered: drawings.two_way_table(rows, columns, cells, given if answered else None)


def facts(*lines: str) -> Picture:
    """Figures that the question needs, which the class has found already."""
    items = "".join(f"<li>{stacked(line)}</li>" for line in lines)
    return lambda _: f'<ul class="ds-options">{items}</ul>'
