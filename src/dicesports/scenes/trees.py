"""A tree diagram that fills its room, with each route that counts in a colour of its own."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import cycle

from ..charts.figures.tree import Twig
from .area import Area, Point, around
from .lettering import LINE_WITH_A_FRACTION, SMALLEST, as_typed, bold, centred, label, tint, width_of, words
from .shapes import BLUE, FAINT, GREY, INK, PALE, ROUTE_COLOURS, WHITE, Box, Shape, Shapes, flat, line
from .things import ink_on

Path = tuple[int, ...]  # the branch that a route takes at each fork, where 0 is the top one
LARGEST = 36
SLOPE, PADDING, NODE_HEIGHT = 1.3, 0.35, 1.5  # ems: the least that a branch slopes over, and around a name


def routes_of(twigs: Sequence[Twig], before: Path = ()) -> Iterator[tuple[Path, list[Twig]]]:
    """Every route from the start to an end, with its branches."""
    for place, twig in enumerate(twigs):
        here = (*before, place)
        onward = routes_of(twig.ends, here) if twig.ends else [(here, [])]
        yield from ((path, [twig, *rest]) for path, rest in onward)


def coloured(paths: Sequence[Path]) -> dict[Path, str]:
    """A colour for each of some routes."""
    return dict(zip(paths, cycle(ROUTE_COLOURS)))


@dataclass(frozen=True)
class TreeDiagram:
    """A tree, and how much room it keeps for what is written at the ends of its routes."""

    twigs: Sequence[Twig]
    root: str = ""  # the number of trials, if it has counts
    headings: Sequence[str] = ()
    longest_end: str = ""
    lit: Mapping[Path, str] = field(default_factory=dict)  # each route's colour
    ends: Mapping[Path, str] = field(default_factory=dict)

    def _columns(self) -> list[list[Twig]]:
        columns = [list(self.twigs)]
        while further := [end for twig in columns[-1] for end in twig.ends]:
            columns.append(further)
        return columns

    def _count_width(self) -> float:
        return max(1.2, width_of(bold(self.root), 1)) + PADDING if self.root else 0

    def _widths(self) -> tuple[list[float], list[float]]:
        """In ems, for each column: its nodes, and the gap in each branch for a probability."""
        nodes, gaps = [], []
        for column in self._columns():
            nodes.append(
                max(width_of(as_typed(twig.label), 1) for twig in column) + 2 * PADDING + self._count_width()
            )
            chances = [width_of(bold(twig.chance), 1) for twig in column if twig.chance is not None]
            gaps.append(max(1.6, *chances) + 0.2 if chances else 0)
        return nodes, gaps

    def _colour(self, path: Path) -> str:
        """A branch that several lit routes share is black. One that is on none has no colour."""
        colours = {colour for route, colour in self.lit.items() if route[: len(path)] == path}
        return INK if len(colours) > 1 else "".join(colours)

    def _branch(self, twig: Twig, colour: str, start: Point, node: Area, gap: float) -> tuple[Shape, ...]:
        """A line to a node, broken for its probability, and the node."""
        size, y = node.height / NODE_HEIGHT, node.middle[1]
        is_faded = bool(self.lit) and not colour
        ink = GREY if is_faded else colour or INK
        stroke, weight = FAINT if is_faded else ink, 6 if colour else 3
        bend = node.left - gap - 0.3 * size
        level_to = bend + 0.1 * size if twig.chance else node.left
        fill = colour if colour and not twig.ends else PALE
        lettering = ink if fill == PALE else ink_on(fill)
        name, count = node.cut_left(node.width - size * self._count_width())
        counted: Shapes = (
            [Box(count, WHITE, stroke), centred(bold(twig.count or "?"), count, size, ink)]
            if self.root
            else []
        )
        return flat(
            line(start, (bend - 0.2 * size, y), (level_to, y), ink=stroke, weight=weight),
            [label(bold(twig.chance), (node.left - gap / 2 - 3, y), size, ink)] if twig.chance else [],
            Box(node, fill, stroke, weight=4 if colour else 2),
            centred(as_typed(twig.label), name, size, lettering),
            counted,
        )

    def draw(self, area: Area) -> list[Shape]:
        """The tree, as large as fits."""
        routes, (nodes, gaps) = dict(routes_of(self.twigs)), self._widths()
        top, area = area.cut_top(40 if self.headings else 0)
        leaf = area.height / len(routes)
        root = width_of(bold(self.root), 1) + 2 * PADDING if self.root else 0.2
        end = width_of(bold(self.longest_end), 1) + 0.5 if self.longest_end else 0
        fixed = root + sum(nodes) + sum(gaps) + end
        is_stacked = any("/" in (twig.chance or "") for column in self._columns() for twig in column)
        tall = LINE_WITH_A_FRACTION if is_stacked or "/" in self.longest_end else NODE_HEIGHT + 0.2
        size = max(SMALLEST, int(min(LARGEST, leaf / tall, area.width / (fixed + SLOPE * len(nodes)))))
        slope = min(5 * size, (area.width - size * fixed) / len(nodes))
        left = area.middle[0] - (size * fixed + slope * len(nodes)) / 2
        lefts = [
            left + size * (root + sum(nodes[:n]) + sum(gaps[: n + 1])) + slope * (n + 1)
            for n in range(len(nodes))
        ]

        def height_of(path: Path) -> float:
            rows = [row for row, route in enumerate(routes) if route[: len(path)] == path]
            return area.top + leaf * (rows[0] + rows[-1] + 1) / 2

        def fork(twigs: Sequence[Twig], before: Path, start: Point) -> Iterator[Shape]:
            column = len(before)
            for place, twig in enumerate(twigs):
                path, y = (*before, place), height_of((*before, place))
                node = Area(
                    lefts[column], y - NODE_HEIGHT * size / 2, size * nodes[column], NODE_HEIGHT * size
                )
                yield from self._branch(twig, self._colour(path), start, node, size * gaps[column])
                yield from fork(twig.ends, path, (node.right, y))
                if path in self.ends:
                    after = Area(lefts[-1] + size * (nodes[-1] + 0.4), y - 1.5 * size, size * end, 3 * size)
                    yield words(tint(self.ends[path], self.lit.get(path, GREY)), after, size)

        start = left + size * root, height_of(())
        shapes = list(fork(self.twigs, (), start))
        if self.root:
            box = around((start[0] - size * root / 2, start[1]), size * root, NODE_HEIGHT * size)
            shapes += [Box(box, WHITE, INK), centred(bold(self.root), box, size)]
        for n, heading in enumerate(self.headings):
            over = top._replace(
                left=lefts[n] - size * gaps[n] - slope / 2, width=size * (nodes[n] + gaps[n]) + slope / 2
            )
            shapes.append(centred(bold(heading), over, min(size, 28), BLUE))
        return shapes
