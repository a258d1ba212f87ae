"""The tree diagram, in two stages."""

from collections.abc import Collection, Sequence
from textwrap import wrap
from typing import NamedTuple

from ...results.frequency_tree import Branch
from ...rules.hockey.chart import NEVER, OUTRIGHT, Route
from ...text.wording import listed
from .shapes import BLANK, LIT, LIT_LINE, PALE, Drawing, Point, box, line, number, text

COUNT_BOX, NODE_HEIGHT, LETTER = 2.7, 1.7, 0.52
MARGIN = 0.25
LONGEST_LINE = 17  # letters of a name


class Twig(NamedTuple):
    """A branch of a tree. An empty count is a box to fill in, and None leaves a part out."""

    label: str
    count: str | None = None  # type: ignore[assignment]
    chance: str | None = None
    ends: Sequence["Twig"] = ()
    lit: bool = False


def _described(twig: Twig) -> str:
    then = f", then {listed(map(_described, twig.ends), 'or')}" if twig.ends else ""
    chance = twig.chance and f"with probability {twig.chance}".replace(BLANK, "blank")
    return " ".join(filter(None, (twig.label, twig.count, chance))) + then


def _name_width(twigs: Sequence[Twig]) -> float:
    return LETTER * min(LONGEST_LINE, max((len(twig.label) for twig in twigs), default=0)) + 0.9


def _node(x: float, y: float, twig: Twig, name_width: float, count_width: float) -> str:
    """A name, and a box for its count if it has one."""
    counted = 0 if twig.count is None else count_width
    shapes = box(x, y, name_width + counted, NODE_HEIGHT, LIT if twig.lit else PALE)
    lines = [twig.label] if len(twig.label) <= LONGEST_LINE else wrap(twig.label, len(twig.label) // 2 + 6)
    size = min(1.4 / len(lines), 0.95, (name_width - 0.3) / (LETTER * max(1, *map(len, lines))))
    for n, words in enumerate(lines):
        shapes += text(x + name_width / 2, y + size * (n - (len(lines) - 1) / 2), words, size)
    if counted:
        shapes += box(x + name_width, y, counted, NODE_HEIGHT)
        shapes += text(x + name_width + counted / 2, y, twig.count, bold=True)
    return shapes


def _limb(start: Point, x: float, y: float, twig: Twig, level: float) -> str:
    """A line to a node. Its last part is level, for the probability to stand on."""
    points = start, (x - level, y), (x, y)
    stroke = line(*points, weight=6, ink=LIT_LINE) if twig.lit else line(*points)
    if not twig.chance:
        return stroke
    ground = box(x - level / 2 - 1.1, y, 2.2, 1.2, edge="none") if "." in twig.chance else ""
    return stroke + ground + number(x - level / 2, y, twig.chance, 0.95)


def tree(branches: Sequence[Twig], root: str | None = None, tally: bool = False, width: float = 0) -> Drawing:
    """A tree that spreads towards some width. Its root is so many trials. A tally tree ends in wide boxes."""
    ends = [end for branch in branches for end in branch.ends]
    chances = [twig.chance for twig in (*branches, *ends) if twig.chance is not None]
    leaf = 3.35 if f"{BLANK}/{BLANK}" in chances else 2.7 if chances else 1.95
    level, counted = 3.4 if chances else 0, 0 if root is None else COUNT_BOX
    first, last = _name_width(branches), _name_width(ends)
    first_node = first + (0 if tally else counted)
    nodes = 2 * counted + first_node + last + 0.1
    reach = 2.6 if tally else min(9, max(level + 1.6, (width - nodes) / 2))
    last_box = max(6.7, width - nodes - 2 * reach + counted) if tally else counted
    near, far = counted + reach, counted + 2 * reach + first_node
    heights = [leaf * max(1, len(branch.ends)) for branch in branches]
    middle, shapes = MARGIN + sum(heights) / 2, []
    for n, branch in enumerate(branches):
        y = MARGIN + sum(heights[:n]) + heights[n] / 2
        shapes += [_limb((counted, middle), near, y, branch, level), _node(near, y, branch, first, counted)]
        for m, end in enumerate(branch.ends):
            end_y = y + leaf * (m - (len(branch.ends) - 1) / 2)
            shapes += [
                _limb((near + first_node, y), far, end_y, end, level),
                _node(far, end_y, end, last, last_box),
            ]
    if root is not None:
        shapes += [box(0.05, middle, counted, NODE_HEIGHT), text(counted / 2, middle, root, bold=True)]
    starts = f" for {root} trials" if root else ""
    alt = f"Tree diagram{starts}, with these branches: {'; '.join(map(_described, branches))}."
    return Drawing(far + last + last_box + 0.1, 2 * middle, alt, shapes)


def branch_name(route: Route) -> str:
    """What a tree calls one row of the rush chart."""
    return "Any other total" if route.needs == NEVER and not route.again else route.label


def rush_tree(
    branches: Sequence[Branch], depth: int, shown: Collection[Route] = (), lit: Route | None = None
) -> Drawing:
    """Expected frequencies, filled in to some depth, with fractions along the routes that are shown."""

    def twig(route: Route, count: int, goals: int) -> Twig:
        def part(label: str, count: int, chance: str, stage: int) -> Twig:
            return Twig(label, str(count) if stage <= depth else "?", chance if route in shown else "")

        scored = part("Goal", goals, f"{route.faces}/6", 2)._replace(lit=route == lit)
        saved = part("Saved", count - goals, f"{6 - route.faces}/6", 2)
        ends = () if route.needs in (OUTRIGHT, NEVER) else (scored, saved)
        return part(branch_name(route), count, f"{route.ways}/36", 1)._replace(ends=ends, lit=route == lit)

    return tree([twig(*branch) for branch in branches], str(sum(branch.count for branch in branches)))
