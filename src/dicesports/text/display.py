"""How odds, tallies, rules and games show themselves in a terminal and in a notebook."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from .table import Table, as_html
from .wording import exact, percent, readable

LONGEST_TABLE = 30
SHORT_TABLE = 12
MOST_STROKES = 600  # in one row of a tally
RAREST_ROW = 2000  # a long table leaves out outcomes rarer than 1 in this many


def _worth_a_row(weights: Mapping[Any, int]) -> dict[str, Fraction]:
    """The labels and chances to show: all of a short table, and the likeliest of a long one."""
    total, shown = sum(weights.values()), set(weights)
    if len(weights) > SHORT_TABLE:
        likeliest = set(sorted(weights, key=lambda outcome: weights[outcome], reverse=True)[:LONGEST_TABLE])
        shown = {outcome for outcome in likeliest if weights[outcome] * RAREST_ROW >= total} or likeliest
    return {
        outcome_label(outcome): Fraction(ways, total) for outcome, ways in weights.items() if outcome in shown
    }


def outcome_label(outcome: object) -> str:
    """An outcome as text, with a score written as 3-2."""
    return "-".join(map(str, outcome)) if isinstance(outcome, tuple) else str(outcome)


def chances_table(name: str, weights: Mapping[Any, int]) -> Table:
    """Each outcome and its chance, in figures short enough to read."""
    chances = _worth_a_row(weights)
    if len(chances) < len(weights):
        chances["any other"] = 1 - sum(chances.values(), Fraction())
    rows = [(label, readable(chance), percent(chance, 1)) for label, chance in chances.items()]
    return Table((name, "Probability", "Percent"), rows)


def chances_html(name: str, weights: Mapping[Any, int]) -> str:
    """The table of chances. Any that it rounds are given exactly at a click."""
    table, chances = chances_table(name, weights).html(), _worth_a_row(weights)
    if all(exact(chance) == readable(chance) for chance in chances.values()):
        return table
    in_full = Table(
        (name, "Exact probability"), [(label, exact(chance)) for label, chance in chances.items()]
    )
    return f'{table}<details class="ds-exact"><summary>Exact fractions</summary>{in_full.html()}</details>'


def rules_html(title: str, steps: Iterable[str], table: Table) -> str:
    """A game's numbered steps, and the table that its dice are read against."""
    items = "".join(f"<li>{as_html(step)}</li>" for step in steps)
    return f"<div><p><b>{as_html(title)}</b></p><ol>{items}</ol></div>{table.html()}"


def scoresheet_html(headline: str, tables: Iterable[Table]) -> str:
    """A game's score and its tables."""
    return f"<p><b>{as_html(headline)}</b></p>" + "".join(table.html() for table in tables)


def shots_table(caption: str, teams: Sequence[str], shots: Sequence[Sequence[bool]]) -> Table:
    """Each team's attempts in a shootout."""
    rows = [
        (team, " ".join("●" if scored else "○" for scored in attempts), sum(attempts))
        for team, attempts in zip(teams, shots, strict=True)
    ]
    return Table((caption, "● scored, ○ saved", "Scored"), rows)


def _gates(count: int, five: str) -> str:
    return " ".join([*[five] * (count // 5), "|" * (count % 5)]).strip()


def tally_text(counts: Mapping[str, int]) -> str:
    """Rows of tally marks for a terminal, each with its count."""
    rows = [
        (label, _gates(n, "||||/") if n <= MOST_STROKES // 10 else "", f"{n:,}")
        for label, n in counts.items()
    ]
    return repr(Table(("Outcome", "Tally", "Count"), rows))


def tally_html(counts: Mapping[str, int], what: str = "Outcome", unit: str = "Count") -> str:
    """Rows of tally marks, which shrink as they grow in number. They are text, so any viewer shows them."""
    most = max(counts.values(), default=0)
    size = 1.3 if most <= 30 else 0.9 if most <= 80 else 0.6 if most <= 200 else 0.36
    rows = "".join(
        f'<tr><th scope="row">{as_html(label)}</th>'
        f'<td class="ds-gates" style="text-align: left; font-size: {size}em; word-spacing: 0.25em">'
        f"{_gates(count, '<s>||||</s>') if most <= MOST_STROKES else ''}</td><td>{count:,}</td></tr>"
        for label, count in counts.items()
    )
    tally = "Tally" if most <= MOST_STROKES else "Too many to draw"
    head = "".join(f'<th scope="col">{as_html(words)}</th>' for words in (what, tally, unit))
    return f'<table class="ds-table"><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>'
