"""The tree diagram."""

from collections.abc import Collection, Sequence
from textwrap import wrap
from typing import NamedTuple

from ...results.frequency_tree import Branch
from ...rules.hockey.chart import NEVER, OUTRIGHT, Route
from ...text.wording import listed
from .shapes import BLANK, LIT, LIT_LINE, PALE, Drawing, Point, blank, box, line, number, text

COUNT_BOX, NODE_HEIGHT, LETTER = 2.7, 1.7, 0.52
MARGIN, HEADING, PRODUCT = 0.25, 1.5, 3.9
LONGEST_LINE = 17  # letters of a name


class Twig(NamedTuple):
    """A branch of a tree. An empty count is a box to fill in, and None leaves a part out."""

    label: str
    count: str | None = None  # type: ignore[assignment]
    chance: str | None = None
    ends: Sequence["Twig"] = ()
    lit: bool = False
    product: str = ""  # the probability of the route that ends here


def _described(twig: Twig) -> str:
    then = f", then {listed(map(_described, twig.ends), 'or')}" if twig.ends else ""
    chance = twig.chance and f"with probability {twig.chance}".replace(BLANK, "blank")
    product = twig.product and f"(a route with probability {twig.product})"
    return " ".join(filter(None, (twig.label, twig.count, chance, product))) + then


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
        shapes += (box if twig.count else blank)(x + name_width, y, counted, NODE_HEIGHT)
        shapes += text(x + name_width + counted / 2, y, twig.count, bold=True)
    return shapes


def _limb(start: Point, x: float, y: float, twig: Twig, level: float) -> str:
    """A line to a node. Its last part is level, for the probability to stand on."""
    points = start, (x - level, y), (x, y)
    stroke = line(*points, weight=6, ink=LIT_LINE) if twig.lit else line(*points)
    if not twig.chance:
        return stroke
    ground = (
        box(x - level / 2 - 1.1, y, 2.2, 1.2, edge="none")
        if "." in twig.chance or twig.chance.isalpha()
        else ""
    )
    return stroke + ground + number(x - level / 2, y, twig.chance, 0.95)


def _stages(branches: Sequence[Twig]) -> list[Sequence[Twig]]:
    """The twigs in each column. There are always two columns at least."""
    stages = [branches, [end for branch in branches for end in branch.ends]]
    while further := [end for twig in stages[-1] for end in twig.ends]:
        stages.append(further)
    return stages


def _leaves(twig: Twig) -> int:
    return sum(map(_leaves, twig.ends)) or 1


def tree(
    branches: Sequence[Twig],
    root: str | None = None,
    tally: bool = False,
    width: float = 0,
    headings: Sequence[str] = (),
) -> Drawing:
    """A tree that spreads towards some width. Its root is so many trials. A tally tree ends in wide boxes."""
    stages = _stages(branches)
    twigs = [twig for stage in stages for twig in stage]
    chances = [twig.chance for twig in twigs if twig.chance is not None]
    leaf = 3.35 if f"{BLANK}/{BLANK}" in chances else 2.7 if chances else 1.95
    level, counted = 3.4 if chances else 0, 0 if root is None else COUNT_BOX
    for_products = PRODUCT if any(twig.product for twig in twigs) else 0
    names = list(map(_name_width, stages))
    nodes = [name + (0 if tally else counted) for name in names[:-1]]  # the width of each but the last
    taken = 2 * counted + sum(nodes) + names[-1] + 0.1
    reach = 2.6 if tally else min(9, max(level + 1.6, (width - taken - for_products) / len(stages)))
    last_box = max(6.7, width - taken - len(stages) * reach + counted) if tally else counted
    lefts = [counted + (n + 1) * reach + sum(nodes[:n]) for n in range(len(stages))]
    right, top = lefts[-1] + names[-1] + last_box + 0.1, MARGIN + (HEADING if headings else 0)
    shapes = [
        text(lefts[n] + (names[n] - level / 2) / 2, 0.75, words, 0.9, bold=True)
        for n, words in enumerate(headings)
    ]

    def draw(fork: Sequence[Twig], start: Point, stage: int) -> None:
        above = start[1] - leaf * sum(map(_leaves, fork)) / 2
        for twig in fork:
            y, is_last = above + leaf * _leaves(twig) / 2, stage == len(stages) - 1
            shapes.append(_limb(start, lefts[stage], y, twig, level))
            shapes.append(_node(lefts[stage], y, twig, names[stage], last_box if is_last else counted))
            if twig.product:
                shapes.append(number(right + PRODUCT / 2, y, twig.product, bold=True))
            if twig.ends:
                draw(twig.ends, (lefts[stage] + nodes[stage], y), stage + 1)
            above += leaf * _leaves(twig)

    height = leaf * sum(map(_leaves, branches))
    middle = top + height / 2
    draw(branches, (counted, middle), 0)
    if root is not None:
        shapes += [box(0.05, middle, counted, NODE_HEIGHT), text(counted / 2, middle, root, bold=True)]
    starts = f" for {root} trials" if root else ""
    alt = f"Tree diagram{starts}, with these branches: {'; '.join(map(_described, branches))}."
    return Drawing(right + for_products, top + height + MARGIN, alt, shapes)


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
