"""The practice sheets' figures for a screen, from the same blocks that are printed."""

from collections.abc import Callable
from html import escape
from itertools import zip_longest
from math import ceil, cos, sin, tau

from ..charts import diagrams, drawings
from ..charts.diagrams import box, line, svg, text
from ..printing.blocks import Block

BLANK = '<input class="scratch" maxlength="3" aria-label="Square to fill in" autocomplete="off">'
TICK = '<input class="scratch" type="checkbox">'


def _cell(cell: str | Block) -> str:
    if isinstance(cell, dict):
        return drawings.tally_marks(cell["count"])
    return drawings.with_dice(cell) or BLANK


def _table(block: Block) -> str:
    head = "".join(f'<th scope="col">{escape(cell)}</th>' if cell else "<td></td>" for cell in block["head"])
    rows = "".join(
        f'<tr><th scope="row">{_cell(first)}</th>{"".join(f"<td>{_cell(cell)}</td>" for cell in rest)}</tr>'
        for first, *rest in block["rows"]
    )
    return f'<table class="ruled"><tr>{head}</tr>{rows}</table>'


def _spinner(block: Block) -> str:
    def at(turn: float, radius: float) -> tuple[float, float]:
        angle = tau * turn / len(block["sections"])
        return round(200 + radius * sin(angle), 1), round(100 - radius * cos(angle), 1)

    shapes = ['<circle cx="200" cy="100" r="96" fill="#e7f1fa" stroke="#111" stroke-width="3"/>']
    for number, label in enumerate(block["sections"]):
        shapes += [line("200 100L{} {}".format(*at(number, 96))), text(*at(number + 0.5, 64), label)]
    return svg(400, 200, block["alt"], [*shapes, '<circle cx="200" cy="100" r="8"/>'])


def _in_rows(block: Block, things: list[str], draw: Callable[[int, int, str], str]) -> str:
    across = block["across"]
    left, rows = 230 - 30 * across, ceil(len(things) / across)
    shapes = [
        draw(left + 60 * (n % across), 34 + 64 * (n // across), thing) for n, thing in enumerate(things)
    ]
    return svg(400, 64 * rows + 4, block["alt"], shapes)


def _cards(block: Block) -> str:
    return _in_rows(
        block, block["faces"], lambda x, y, face: box(x - 23, y, 46, height=56) + text(x, y, face)
    )


def _counters(block: Block) -> str:
    disc = '<circle cx="{}" cy="{}" r="22" fill="{}" stroke="#111" stroke-width="3"/>'
    return _in_rows(block, block["fills"], disc.format)


def _bars(block: Block) -> str:
    def up(count: int) -> float:
        return round(210 - 196 * count / int(block["top"]), 1)

    slot, shapes = 330 // len(block["labels"]), []
    for count in range(0, block["top"] + 1, block["step"]):
        shapes.append(f'<path d="M66 {up(count)}H396" stroke="#999"/>')
        shapes += [] if count % block["every"] else [text(48, up(count), count)]
    for n, (label, count) in enumerate(zip_longest(block["labels"], block["values"], fillvalue=0)):
        x = 66 + slot * n
        shapes.append(f'<path d="M{x + 8} 210V{up(count)}h{slot - 16}V210" fill="#6aaee6" stroke="#111"/>')
        shapes.append(text(x + slot / 2, 228, label))
    shapes += [text(230, 256, block["what"]), text(-112, 10, block["unit"], 'transform="rotate(-90)"')]
    return svg(400, 272, block["alt"], [*shapes, line("66 10V210H396")])


def _tree(block: Block) -> str:
    def branch(x: int, start: int, end: int, twig: Block) -> str:
        words = "?" if "☐" in twig["chance"] else twig["chance"]
        chance = box(x + 32, (start + end) / 2, 52, height=28) + text(x + 58, (start + end) / 2, words)
        return line(f"{x} {start}L{x + 116} {end}") + chance + text(x + 154, end, twig["label"])

    shapes, height = [], 132 * len(block["branches"])
    for number, twig in enumerate(block["branches"]):
        y = 66 + 132 * number
        shapes.append(branch(4, height // 2, y, twig))
        shapes += [branch(198, y, y - 40 + 80 * n, end) for n, end in enumerate(twig["ends"])]
    return svg(400, height, block["alt"], shapes)


def _scale(block: Block) -> str:
    parts = len(block["ticks"]) - 1
    places = [20 + 360 * n // parts for n in range(parts + 1)]
    ticks = [line(f"{x} 10v16") + text(x, 44, tick) for x, tick in zip(places, block["ticks"], strict=True)]
    return svg(400, 62, block["alt"], [line("20 18H380"), *ticks])


def _options(block: Block) -> str:
    return "".join(
        f'<label class="tick">{TICK}<span>{drawings.with_dice(item)}</span></label>'
        for item in block["items"]
    )


FIGURES: dict[str, Callable[[Block], str]] = {
    "table": _table,
    "spinner": _spinner,
    "cards": _cards,
    "counters": _counters,
    "bars": _bars,
    "tree": _tree,
    "scale": _scale,
    "venn": lambda block: diagrams.venn(block["names"], [n.replace("☐", "?") for n in block["counts"]]),
    "quote": lambda block: f"<blockquote>{drawings.with_dice(block['text'])}</blockquote>",
    "options": _options,
}


def as_picture(block: Block) -> str:
    """A printed block as HTML. One that only paper can show is replaced by its description."""
    if block["kind"] not in FIGURES:
        return f"<p>{escape(block.get('alt', 'Look at the printed practice sheet.'))}</p>"
    return FIGURES[block["kind"]](block)
