"""A table of plain text that shows itself in a terminal or on a page."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape


@dataclass(frozen=True, repr=False)
class Table:
    """Headings and rows; the first cell of a row is its heading."""

    head: Sequence[object]
    rows: Sequence[Sequence[object]]
    caption: str = ""

    def __repr__(self) -> str:
        lines = [[str(cell) for cell in row] for row in (self.head, *self.rows)]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        text = ["  ".join(map(str.ljust, line, widths)).rstrip() for line in lines]
        return "\n".join([self.caption, *text] if self.caption else text)

    def html(self, marked: int | None = None) -> str:
        """The table as HTML, with one row picked out if asked."""
        head = "".join(f'<th scope="col">{as_html(cell)}</th>' for cell in self.head)
        body = "".join(
            ('<tr class="ds-hit" aria-current="true">' if number == marked else "<tr>")
            + f'<th scope="row">{as_html(first)}</th>'
            + "".join(f"<td>{as_html(cell)}</td>" for cell in rest)
            + "</tr>"
            for number, (first, *rest) in enumerate(self.rows)
        )
        caption = f"<caption>{as_html(self.caption)}</caption>" if self.caption else ""
        return f'<table class="ds-table">{caption}<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'

    def _repr_html_(self) -> str:
        return self.html()


def as_html(text: object) -> str:
    """Text that stays text on a page; Jupyter would read a pair of dollar signs as mathematics."""
    return re.sub(r"[$\\]", r"<span>\g<0></span>", escape(str(text)))


def stacked(text: str) -> str:
    """The text as HTML, with each fraction's top above its bottom. A full stop stays on its line."""
    stack = r'<span class="ds-fraction"><span>\1</span><span class="ds-unseen">/</span><span>\2</span></span>'
    return re.sub(
        r"(\d+)/(\d+)([.,?:)]*)", rf'<span style="white-space:nowrap">{stack}\3</span>', as_html(text)
    )
