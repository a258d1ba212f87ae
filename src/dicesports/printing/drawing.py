"""Drawing the blocks that are figures, each to the room that it has."""

from collections.abc import Callable
from typing import Any

from ..charts.figures import axes, objects
from ..charts.figures.scale import scale
from ..charts.figures.shapes import Drawing
from ..charts.figures.tree import Twig, tree
from ..charts.figures.venn import venn
from .blocks import Block

NUMBER_MARGIN = 2.2  # ems, beside a question
USUAL_WIDE = 16


def _twig(data: Block) -> Twig:
    return Twig(**data)._replace(ends=list(map(_twig, data["ends"])))


def _bars(block: Block, width: float) -> Drawing:
    return axes.bar_chart(**{part: block[part] for part in block.keys() - {"kind", "wide"}}, width=width)


FIGURES: dict[str, Callable[[Block, float], Drawing]] = {
    "bars": _bars,
    "cards": lambda block, _: objects.cards(block["faces"]),
    "counters": lambda block, _: objects.counters(block["black"], block["white"]),
    "marks": lambda block, _: objects.tally_marks(block["count"], gates=3),
    "scale": lambda block, width: scale(block["ticks"], block["words"], dict(block["marks"]), width),
    "spinner": lambda block, _: objects.spinner(block["sections"]),
    "tree": lambda block, width: tree(
        list(map(_twig, block["branches"])), block["root"], block["tally"], width
    ),
    "venn": lambda block, _: venn(block["names"], block["counts"]),
}


def drawn(part: Any, width: float, large: bool) -> Any:
    """Some blocks, with a drawing in place of each figure. In large print, nothing stands side by side."""
    if isinstance(part, list | tuple):
        return [drawn(item, width, large) for item in part]
    if not isinstance(part, dict):
        return part
    kind = part.get("kind")
    if kind in FIGURES:
        figure = FIGURES[kind](part, width)
        size = {"width": figure.width, "height": figure.height, "wide": part.get("wide", USUAL_WIDE)}
        return {"kind": "drawing", "svg": figure.svg, "alt": figure.alt, **size}
    if kind == "question":
        width -= NUMBER_MARGIN
        beside = part["figure"].get("wide", USUAL_WIDE) if part["figure"] and not large else 0
        figure_and_room = (
            drawn(part["figure"], beside or width, large),
            drawn(part["blocks"], width - beside, large),
        )
        return part | dict(zip(("figure", "blocks"), figure_and_room, strict=True))
    if kind == "columns" and not large:
        shares = zip(part["columns"], part["widths"], strict=True)
        return part | {
            "columns": [drawn(column, width * n / sum(part["widths"]), large) for column, n in shares]
        }
    return {name: drawn(value, width, large) for name, value in part.items()}
