"""A question on the screen, with its working a line at a time beside its picture."""

from collections.abc import Sequence
from typing import NamedTuple

from ...printing import blocks as b
from ...printing import figures
from ...questions.calculation import Calculation
from ...questions.multiple_choice import YES_OR_NO, MultipleChoice
from ...questions.question import ANSWERS_VARY, Block, Question
from ...questions.steps import Step, added
from ...scenes.area import Area
from ...scenes.lettering import SMALLEST, START, bold, tint, words
from ...scenes.scene import SCREEN, Stage, stage
from ...scenes.shapes import BLUE, GREEN, PALE_GREEN, Art, Box, Shape, Shapes, Words, flat
from ...scenes.tables import ruled, table_cells
from ...scenes.trees import Path, TreeDiagram, coloured, routes_of
from ...text.wording import listed

DRAWN_WIDTH, LARGEST_EM = 22, 62  # a paper figure's ems across, and the most units to one of them
FLAT = 2.6  # a figure that is this many times as wide as it is tall goes over its working, and not beside it
UNBROKEN_SUM = 24  # letters
GAP = 14


def _lit_routes(tree: figures.Tree) -> dict[Path, str]:
    return coloured([path for path, twigs in routes_of(tree.branches) if twigs[-1].lit])


def _tree(tree: figures.Tree, area: Area, routes: int | None) -> list[Shape]:
    lit = dict(list(_lit_routes(tree).items())[:routes])
    ends = {path: twigs[-1].product for path, twigs in routes_of(tree.branches) if twigs[-1].product}
    longest = "" if tree.root else "00/000"
    shown = {path: product for path, product in ends.items() if path in lit}
    return TreeDiagram(tree.branches, str(tree.root or ""), tree.headings, longest, lit, shown).draw(area)


def _art(figure: figures.Figure, area: Area) -> Art:
    drawing = figure.draw(DRAWN_WIDTH)
    most = area.inset(
        max(0, area.width - LARGEST_EM * drawing.width) / 2,
        max(0, area.height - LARGEST_EM * drawing.height) / 2,
    )
    return Art(drawing.svg, drawing.alt, most.fitting(drawing.width, drawing.height))


def _table(table: b.RuledTable, area: Area) -> list[Shape]:
    """A cell of tally marks is kept wide by spaces."""
    rows = [table.head, *table.rows]
    texts = [[cell if isinstance(cell, str) else "\xa0" * 20 for cell in row] for row in rows]
    drawn = (
        _art(cell, table_cells(texts, area)[0][y, x].inset(10, 12))
        for y, row in enumerate(rows)
        for x, cell in enumerate(row)
        if isinstance(cell, figures.Figure)
    )
    return [*ruled(texts, area, [(y + 1, x) for y, x in table.lit], table.row_heads), *drawn]


def figure_in(block: Block, area: Area, routes: int | None = None) -> list[Shape]:
    """A sheet's figure or table, as large as fits. A tree may have only its first few routes lit."""
    if isinstance(block, figures.Tree):
        return _tree(block, area, routes)
    if isinstance(block, b.RuledTable):
        return _table(block, area)
    assert isinstance(block, figures.Figure)
    return [_art(block, area)]


def _figure_among(parts: Sequence[object]) -> Block | None:
    return next((part for part in reversed(parts) if isinstance(part, figures.Figure | b.RuledTable)), None)


def figure_of(question: Question) -> Block | None:
    """What a question shows before it is answered."""
    return _figure_among([*question.room, question.figure])


def in_full(question: Question) -> str:
    """A question's words, with its options if it is more than a yes or a no."""
    options = next((block.items for block in question.room if isinstance(block, b.Options)), YES_OR_NO)
    choices = "" if options == YES_OR_NO else f" Choose {listed((f'“{one}”' for one in options), 'or')}."
    return question.text + choices


class WorkingLine(NamedTuple):
    """One line, and how the picture looks once it is written."""

    text: str
    picture: Block | None
    routes: int | None = None  # how many of a tree's routes are lit, if not all


def _written(step: Step, working: str) -> str:
    """A short sum stays on one line, and a longer one breaks before an equals sign if it can."""
    whole = working.replace(" ", "\xa0")
    if len(step.working) > UNBROKEN_SUM:
        parts_fit = max(map(len, step.working.split(" = "))) <= UNBROKEN_SUM
        whole = whole.replace("\xa0=", " =") if parts_fit else working
    return ": ".join(filter(None, (step.words, step.sum and whole)))


def _steps(question: Calculation | MultipleChoice) -> list[WorkingLine]:
    """A route's line, and its term in any sum, have the colour of that route on the tree."""
    lines, picture = [], figure_of(question)
    to_light: list[tuple[str, str, str]] = []
    lit: list[tuple[str, str, str]] = []  # each route's sum, its result and its colour
    for step in question.steps:
        picture, working = step.picture or picture, bold(step.working)
        if isinstance(step.picture, figures.Tree):
            routes, lit = dict(routes_of(step.picture.branches)), []
            to_light = [
                (" × ".join(twig.chance or "" for twig in routes[path]), routes[path][-1].product, colour)
                for path, colour in _lit_routes(step.picture).items()
            ]
        if to_light and step.sum == to_light[0][0]:
            lit.append(to_light.pop(0))
            working = tint(step.working, lit[-1][2])
        elif lit and step.sum == added(result for _, result, _ in lit):
            terms = added(tint(result, colour) for _, result, colour in lit)
            working = " = ".join((terms, *map(bold, step.results)))
        lines.append(WorkingLine(_written(step, working), picture, len(lit) if lit and to_light else None))
    return lines


def working_of(question: Question) -> list[WorkingLine]:
    """Every line of a question's answer. The last is the answer itself."""
    lines = _steps(question) if isinstance(question, Calculation | MultipleChoice) else []
    said = [part for part in question.says if isinstance(part, str) and part != ANSWERS_VARY]
    picture = _figure_among(question.says) or (lines[-1].picture if lines else figure_of(question))
    if isinstance(question, Calculation):
        return [*lines[:-1], lines[-1]._replace(picture=picture, text=" ".join([lines[-1].text, *said]))]
    return [
        *lines,
        WorkingLine(" ".join(said[:1] if isinstance(question, MultipleChoice) else said), picture),
    ]


def column(lines: Sequence[str], area: Area, size: float = 36) -> list[Words]:
    """Paragraphs down the middle of an area, in the largest type that lets them all fit."""
    endless = area._replace(height=10_000)
    while True:
        laid = [words(text, endless, size) for text in lines]
        height = sum(one.area.height + GAP for one in laid) - GAP
        if size <= SMALLEST or (height <= area.height and all(one.size == size for one in laid)):
            break
        size -= 1
    top, placed = area.top + (area.height - height) / 2, []
    for text, one in zip(lines, laid, strict=True):
        placed.append(words(text, area._replace(top=top, height=one.area.height + 1), size))
        top += one.area.height + GAP
    return placed


def _is_flat(picture: Block) -> bool:
    if isinstance(picture, b.RuledTable):
        return len(picture.rows) == 1
    assert isinstance(picture, figures.Figure)
    drawing = picture.draw(DRAWN_WIDTH)
    return not isinstance(picture, figures.Tree) and drawing.width > FLAT * drawing.height


def _shared_out(area: Area, picture: Block | None) -> tuple[Area, Area]:
    """The room for a picture, and for the working."""
    if not picture:
        return area, area.inset(0.08 * area.width, 8)
    if _is_flat(picture):
        above, below = area.cut_top(0.42 * area.height)
        return above, below.inset(0.08 * area.width, 8)
    left, right = area.cut_left(0.56 * area.width)
    return left, right.cut_left(24)[1].inset(12, 8)


def answer_in(lines: Sequence[WorkingLine], area: Area, reached: int, size: float = 36) -> tuple[Shape, ...]:
    """Working as far as some line, with that line's picture. The answer is on green."""
    for_picture, for_lines = _shared_out(area, lines[-1].picture)
    written, now = column([one.text for one in lines], for_lines, size), lines[reached]
    green = [Box(written[-1].area.inset(-10, -4), PALE_GREEN, GREEN)] if reached == len(lines) - 1 else []
    drawn = figure_in(now.picture, for_picture, now.routes) if now.picture else []
    return flat(drawn, green, written[: reached + 1])


def under(text: str, area: Area, size: float = 32, margin: float = 0) -> tuple[Words, Area]:
    """A question at the top of an area, with a margin to its right; and the room that is left."""
    room = area._replace(width=area.width - margin, height=0.37 * area.height)
    asked = words(text, room, size, down=START)
    return asked, area.cut_top(asked.area.height + GAP)[1]


def asked_in(heading: str, question: Question, area: Area, size: float = 34, margin: float = 0) -> Shapes:
    """A question over its figure. With none, its words have all the room."""
    text, picture = f"{heading} {in_full(question)}".strip(), figure_of(question)
    if not picture:
        return words(text, area.inset(0.04 * area.width, 50 if margin else 0), size + 8)
    asked, rest = under(text, area, size, margin)
    return [asked, figure_in(picture, rest)]


def worked_through(heading: str, question: Question, *always: Shape, margin: float = 0) -> list[Stage]:
    """The question, and then each line of its working. The slides have only the first stage and the last."""
    lines = working_of(question)
    asked, rest = under(f"{heading} {in_full(question)}", SCREEN, margin=margin)
    stages = [stage("", asked, answer_in(lines, rest, n), always) for n in range(len(lines))]
    picture = figure_of(question)
    start: Shapes | None = (
        [asked, figure_in(picture, _shared_out(rest, lines[-1].picture)[0])] if picture else None
    )
    first = stage("", start or asked_in(heading, question, SCREEN, margin=margin), always)
    return [first, *(one.passing() for one in stages[:-1]), stages[-1]]


def heading(words: object) -> str:
    """What a question's words start with."""
    return tint(words, BLUE)
