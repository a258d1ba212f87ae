"""Small pictures in HTML and SVG: dice, the tally chart, the grid, the two-way table and the cup."""

import re
from collections.abc import Callable, Iterable, Sequence

from ..competitions.cup import Cup
from ..text.table import Table, as_html, stacked
from ..text.wording import listed
from .figures.objects import tally_strokes

PIPS: dict[int | str, tuple[int, ...]] = {
    1: (4,),
    2: (2, 6),
    3: (2, 4, 6),
    4: (0, 2, 6, 8),
    5: (0, 2, 4, 6, 8),
    6: (0, 2, 3, 5, 6, 8),
}  # of 3 × 3
MOST_STROKES = 30
LIGHT_DICE, DARK_DICE = "⚀⚁⚂⚃⚄⚅", "❶❷❸❹❺❻"


def die(face: int | str, dark: bool = False) -> str:
    """A die with pips, or with a number or sign that ordinary dice lack."""
    paper, ink = ("#a61e1e", "#fff") if dark else ("#fff", "#111")
    pips = "".join(
        f'<circle cx="{14 + p % 3 * 16}" cy="{14 + p // 3 * 16}" r="5.5"/>' for p in PIPS.get(face, ())
    )
    number = (
        f'<text x="30" y="38" font-size="{min(26, 84 // len(str(face)))}" text-anchor="middle">{face}</text>'
    )
    return (
        f'<svg class="ds-die" viewBox="0 0 60 60" role="img" aria-label="Die showing {face}" fill="{ink}">'
        f'<rect x="1.5" y="1.5" width="57" height="57" rx="9" fill="{paper}" stroke="#111" stroke-width="3"/>'
        f"{pips or number}</svg>"
    )


def coin(side: str) -> str:
    """A coin that shows 'Heads' or 'Tails'."""
    return (
        f'<svg class="ds-die" viewBox="0 0 60 60" role="img" aria-label="Coin showing {side.lower()}">'
        '<circle cx="30" cy="30" r="28" fill="#ffd43b" stroke="#111" stroke-width="3"/>'
        f'<text x="30" y="35" font-size="15" font-weight="bold" text-anchor="middle">{side}</text></svg>'
    )


def slip(letter: str) -> str:
    """A slip of paper from a hat."""
    return (
        f'<svg class="ds-die" viewBox="0 0 60 60" role="img" aria-label="Slip {letter}">'
        '<path d="M3 12h54v28l-8 8H3z" fill="#fff9db" stroke="#111" stroke-width="3"/>'
        f'<text x="30" y="40" font-size="28" font-weight="bold" text-anchor="middle">{letter}</text></svg>'
    )


def scoring_faces(needs: int) -> str:
    """The faces of one die from this one up, as dice in a sentence."""
    return listed(LIGHT_DICE[needs - 1 :], "or")


def with_dice(words: str) -> str:
    """A sheet's words as HTML, with its fractions stacked and its dice drawn."""
    faces = LIGHT_DICE + DARK_DICE

    def drawn(letter: re.Match[str]) -> str:
        dark, face = divmod(faces.index(letter[0]), len(LIGHT_DICE))
        return die(face + 1, bool(dark))

    return re.sub(f"[{faces}]", drawn, stacked(words))


def dice(faces: Iterable[int]) -> str:
    """A row of dice, the second of another colour."""
    return f'<div class="ds-dice">{"".join(die(face, n == 1) for n, face in enumerate(faces))}</div>'


def tally_chart(counts: Iterable[tuple[str, int]]) -> str:
    """A row of tally marks for each label, or a number where there would be too many to count."""

    def strokes(count: int) -> str:
        return f"{count:,}" if count > MOST_STROKES else tally_strokes(count, gates=MOST_STROKES // 5).svg

    rows = (f'<tr><th scope="row">{as_html(label)}</th><td>{strokes(n)}</td></tr>' for label, n in counts)
    return f'<table class="ds-tally">{"".join(rows)}</table>'


def grid(
    table: Table,
    rows_filled: int,
    shade: Callable[[object], str],
    beside: Callable[[int, int], str] = lambda *_: "",
) -> str:
    """A grid with dice down the side and along the top, filled to some row.

    Shade styles each square. Beside gives any words for a face, of the side die (0) or the top die (1).
    """
    corner, *columns = table.head
    head = "".join(
        f'<th scope="col">{die(int(str(face)), dark=True)}{beside(1, int(str(face)))}</th>'
        for face in columns
    )
    body = "".join(
        f'<tr><th scope="row">{die(int(str(face)))}{beside(0, int(str(face)))}</th>'
        + "".join(
            f'<td class="{shade(cell)}">{as_html(cell)}</td>' if n < rows_filled else "<td></td>"
            for cell in cells
        )
        + "</tr>"
        for n, (face, *cells) in enumerate(table.rows)
    )
    return (
        '<table class="ds-grid"><tr><th scope="col"'
        f' class="ds-corner">{as_html(corner)}</th>{head}</tr>{body}</table>'
    )


def two_way_table(
    rows: Sequence[str], columns: Sequence[str], cells: Sequence[int], given: int | None, shown: bool = True
) -> str:
    """Four counts with their totals. Given is 0 to shade the first row, and 1 for the first column."""
    counts = [[x, y, x + y] for x, y in (cells[:2], cells[2:], (sum(cells[::2]), sum(cells[1::2])))]
    head = "".join(f'<th scope="col">{name}</th>' for name in (*columns, "Total"))

    def cell(x: int, y: int) -> str:
        style = "ds-shade" if given is not None and (y, x)[given] == 0 else ""
        return f'<td class="{style}">{f"{counts[y][x]:,}" if shown else "?"}</td>'

    body = "".join(
        f'<tr><th scope="row">{name}</th>{"".join(cell(x, y) for x in range(3))}</tr>'
        for y, name in enumerate((*rows, "Total"))
    )
    return f'<table class="ds-two-way"><tr><td></td>{head}</tr>{body}</table>'


def bracket(cup: Cup) -> str:
    """The cup so far, with the latest round first so that it is always in view, and each winner ticked."""
    html = ""
    for name, ties in reversed(list(cup.rounds())):
        html += f"<b>{name}</b>"
        for tie in ties:
            clubs = "".join(
                f'<div class="{"ds-won" if club == tie.winner else ""}">'
                f"<span>{'✓ ' if club == tie.winner else ''}{as_html(club.name)}</span>"
                f"<span>{cup.goals(tie, club)}</span></div>"
                for club in tie.clubs
            )
            html += f'<div class="ds-tie">{clubs}</div>'
    return f'<div class="ds-bracket">{html}</div>'


def rush_strip(team: str, goals: Sequence[bool], rushes: int) -> str:
    """A box for each of a team's rushes, with a G in those that scored."""
    played = ['<span class="ds-scored">G</span>' if scored else "<span>–</span>" for scored in goals]
    boxes = "".join(played) + "<span></span>" * (rushes - len(goals))
    words = as_html(f"{team}: {sum(goals)} scored in {len(goals)} of {rushes} rushes")
    return f'<div class="ds-strip" role="img" aria-label="{words}"><b>{as_html(team)}</b>{boxes}</div>'
