"""Finding the heading row and the columns that hold the goals, or asking when that is unclear."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import islice, pairwise, zip_longest

from ...rules.checks import Refusal
from . import cells
from .headings import EXTRA_TALLY, away_first, role, says, side, words
from .workbooks import Grid

SAMPLE = 200
MOST_COLUMNS = 200


class ChooseColumns(Refusal):
    """Columns that could be read in more than one way; candidates maps each one's letter to its label."""

    def __init__(self, candidates: dict[str, str]) -> None:
        super().__init__(
            f"It is not clear which columns hold the goals. They could be: {', '.join(candidates.values())}. "
            "Choose the home and away columns, or one column of scores, or say that this is a tally."
        )
        self.candidates = candidates


@dataclass
class Column:
    """One column: its heading, and the first of its filled cells."""

    index: int
    heading: str
    sample: list[str]

    @property
    def letter(self) -> str:
        high, low = divmod(self.index, 26)
        return chr(64 + high) * bool(high) + chr(65 + low)

    @property
    def role(self) -> str:
        return role(self.heading)

    def __str__(self) -> str:
        heading = " ".join(self.heading.split())[:60]
        return f"column {self.letter}" + (f" ({heading})" if heading and "@" not in heading else "")

    def mostly(self, test: Callable[[str], object], share: float = 0.5) -> bool:
        """Whether at least this share of its cells pass the test."""
        return bool(self.sample) and sum(bool(test(cell)) for cell in self.sample) >= share * len(self.sample)

    @property
    def numeric(self) -> bool:
        return self.mostly(cells.is_number)

    @property
    def counts_up(self) -> bool:
        """Whether it looks like a numbering: all different, with few gaps."""
        numbers = [int(cell) for cell in self.sample if cell.isdecimal() and len(cell) < 9]
        return len(numbers) == len(set(numbers)) > 1 and max(numbers) - min(numbers) < 1.5 * len(numbers)


@dataclass
class Layout:
    """Where the data starts, and what to take from which column."""

    grid: Grid
    start: int
    columns: list[Column]
    place: str = "Row"
    goals: list[Column] = field(default_factory=list)  # one of scores, or home then away
    tally: list[Column] = field(default_factory=list)  # goals, then teams
    flipped: bool = False  # a column of scores with the visitors first
    notes: list[str] = field(default_factory=list)

    def named(self, wanted: str) -> Column | None:
        """The first column with this role that is not one of those read for goals."""
        return next((c for c in self.columns if c.role == wanted and c not in self.goals + self.tally), None)


def find_layout(grid: Grid, chosen: Sequence[str] | None, tally: bool) -> Layout:
    """How to read a sheet."""
    layout = _outline(grid)
    if chosen:
        picked = [_pick(layout.columns, str(name)) for name in chosen]
        if len(picked) not in ((2,) if tally else (1, 2)) or len({c.index for c in picked}) < len(picked):
            raise Refusal(
                "Choose two different columns (home then away, or goals then teams), or one of scores."
            )
        (layout.tally if tally else layout.goals).extend(picked)
    elif any(column.heading for column in layout.columns) and len(layout.columns) > 1:
        _by_headings(layout, tally)
    else:
        _by_contents(layout, tally)
    if not layout.goals and not layout.tally:
        candidates = [c for c in layout.columns if c.numeric or c.mostly(cells.is_score)]
        likely = [c for c in candidates if c.role in ("", "goals", "team", "count")]
        if len(likely) > 1 or any(c.mostly(cells.is_score) for c in likely):
            raise ChooseColumns({c.letter: str(c) for c in likely})
        raise Refusal(
            "No full-time scores were found. Give a column for each team's goals, or one game on each line, "
            "such as 3-2."
        )
    return layout


def _is_data(row: list[str]) -> bool:
    """Whether a row holds results, rather than a title or headings."""
    filled = [cell for cell in row[:MOST_COLUMNS] if cell]
    if any(map(cells.is_score, filled)):
        return True
    return sum(cells.is_number(cell) or cells.is_date(cell) for cell in filled) >= min(2, len(filled) or 1)


def _is_headings(row: list[str]) -> bool:
    filled = [cell for cell in row[:MOST_COLUMNS] if cell]
    plain = not any(cells.is_number(cell) or cells.is_date(cell) for cell in filled)
    known = sum(role(cell) != "" and len(cell) < 120 for cell in filled)
    return (
        plain
        and known > 1
        and any(role(c) in ("goals", "count") or side(c) for c in filled)
        and not _is_data(row)
    )


def _outline(grid: Grid) -> Layout:
    place = "Row"
    filled = list(islice((row for row in grid if any(row)), 8))
    labels = [
        row[0] for row in filled if sum(map(bool, row)) > 3 and all(map(_is_figure, filter(None, row[1:])))
    ]
    across = {role(label) for label in labels} >= {"goals", "count"} or {side(label) for label in labels} >= {
        "home",
        "away",
    }
    if across and len(filled) < 8:
        wide = [row for row in filled if sum(map(bool, row)) > 3]
        grid, place = [list(column) for column in zip_longest(*wide, fillvalue="")], "Column"
    top = [(n, row) for n, row in islice(enumerate(grid), 5 * SAMPLE) if any(row)][:SAMPLE]
    if not top:
        raise Refusal("There is nothing to read. Give one game on each line, such as 3-2.")
    first = next((n for n, row in top if _is_data(row)), len(grid))
    # Lines such as 'Date,26/11/2026' or 'Pupils,30,Pairs,15' above the headings are not data.
    known = [n for n, row in top[:12] if _is_headings(row)]
    if known and sum(_is_data(row) for n, row in top if n < known[0]) <= 2:
        first = next((n for n, row in top if n > known[0] and _is_data(row)), len(grid))
    above = [
        n for n, row in top if n < first and sum(map(bool, row)) > 1 and not any(map(cells.is_number, row))
    ]
    above = [n for n in above if n in known] or [
        n for n in above if not cells.is_absent(grid[n][-1]) or not grid[n][-1]
    ]
    headings = _joined_headings(grid, above[-1]) if above else []
    start = above[-1] + 1 if above else first
    body = [row for n, row in top if n >= start and any(row) and not cells.is_totals(row)]
    if not above:  # a first row with figures in it is a mistyped score unless it reads as a title
        start = next((n for n, row in top if n < start and _is_mistyped(row)), start)
    width = min(MOST_COLUMNS, max(map(len, [headings, *body])))
    columns = [
        Column(
            n,
            headings[n] if n < len(headings) else "",
            [r[n] for r in body if n < len(r) and not cells.is_absent(r[n])],
        )
        for n in range(width)
    ]
    titles = [str(n + 1) for n, _ in top if n < start - bool(above)]
    notes = [f"Took row{'s' * (len(titles) > 1)} {', '.join(titles)} for a title."] if titles else []
    return Layout(
        grid, start, [c for c in columns if c.sample or c.index < len(headings)], place, notes=notes
    )


def _is_figure(cell: str) -> bool:
    return (
        bool(re.fullmatch(r"[≥>]?\d+(?:\.0)?(?: ?\+| or more)?", cells.tidy(cell))) or role(cell) == "other"
    )


def _is_mistyped(row: list[str]) -> bool:
    return bool(re.fullmatch(r"[^a-z]*\d[^a-z]*.?[^a-z]*", cells.tidy(" ".join(row))))


def _joined_headings(grid: Grid, at: int) -> list[str]:
    """The headings, each with the 'Home' or 'Away' that spans it in the row above."""
    upper = grid[at - 1] if at else []
    if not {"home", "away"} <= {side(cell) for cell in upper}:
        return grid[at]
    joined, span = [], ""
    for over, heading in zip_longest(upper, grid[at], fillvalue=""):
        span = over or span
        joined.append(f"{span} {heading}".strip() if role(heading) in ("goals", "team", "") else heading)
    return joined


def _pick(columns: list[Column], name: str) -> Column:
    found = [c for c in columns if c.heading and words(c.heading) == words(name)]
    found = found if len(found) == 1 else [c for c in columns if c.letter == name.strip().upper()]
    if not found:
        raise Refusal(
            f"No one column is called {name}. Choose by letter from: {', '.join(map(str, columns))}."
        )
    return found[0]


def _by_headings(layout: Layout, tally: bool) -> None:
    columns = layout.columns
    layout.tally = [c for heading in EXTRA_TALLY for c in columns if c.heading == heading]
    columns = [c for c in columns if c not in layout.tally]
    goals = [c for c in columns if c.role == "goals"]
    numeric = [c for c in goals if c.numeric or (side(c.heading) and not c.mostly(cells.is_score))]
    teams = [c for c in columns if c.role == "team" and side(c.heading)]
    scores = [c for c in goals if c not in numeric and c.mostly(lambda cell: re.search(r"\d", cell), 0.2)]
    scores = [c for c in scores if c.mostly(lambda cell: cells.is_score(cell) or cells.is_date(cell), 0.01)]
    if len(numeric) == 1 and numeric[0].mostly(cells.is_date):
        scores, numeric = numeric, []
    counts = [c for c in columns if c.role == "count" and c.numeric]
    if len(numeric) < 2 and not scores and len(named := [c for c in teams if c.numeric or not c.sample]) == 2:
        numeric = named  # headed just 'Home' and 'Away'
    elif counts:
        numeric = (
            [c for c in numeric if side(c.heading)]
            if sum(bool(side(c.heading)) for c in numeric) > 1
            else numeric
        )
    if tally or (len(counts) == 1 and len(goals) == 1 and len(numeric) < 2 and not scores):
        pair = [*goals, *counts] if len(goals) == len(counts) == 1 else [c for c in columns if c.numeric]
        layout.tally = pair if len(pair) == 2 else []
    elif len(numeric) == 2:
        layout.goals = _home_first(numeric, [c for c in teams if c not in numeric], layout.notes)
    elif len(scores) == 1 and len(numeric) < 2:
        layout.goals = scores
        layout.flipped = away_first(scores[0].heading) or (
            not says(scores[0].heading, "home") and [side(c.heading) for c in teams] == ["away", "home"]
        )


def _home_first(pair: list[Column], teams: list[Column], notes: list[str]) -> list[Column]:
    sides = [side(column.heading) for column in pair]
    if not any(sides) and sorted(side(team.heading) for team in teams) == ["away", "home"]:
        sides = [side(team.heading) for team in teams]  # goals stand in the same order as their teams
    if sides[0] == sides[1] != "":
        return []
    if not any(sides):
        notes.append("No heading says which side is at home, so the first was taken to be.")
    return pair[::-1] if sides[0] == "away" or sides[1] == "home" else pair


def _by_contents(layout: Layout, tally: bool) -> None:
    columns = layout.columns
    numeric = [c for c in columns if c.numeric]
    clock = re.compile(r"\d\d:\d\d")
    scores = [c for c in columns if c.mostly(cells.is_score) and not c.mostly(clock.fullmatch, 0.9)]
    open_ended = any(re.search(r"\d ?(\+|or more)$", cell) for c in numeric[:1] for cell in c.sample)
    if tally or open_ended:
        layout.tally = numeric if len(numeric) == 2 else []
    elif len(columns) == 1 and (scores or columns[0].mostly(cells.is_date, 0.01) or not numeric):
        layout.goals = columns if re.search(r"\d", "".join(columns[0].sample)) else []
    elif len(scores) == 1 and len(numeric) < 2:
        layout.goals = scores
    elif not scores and len(numeric) == 2 and not _is_numbering(numeric[0], 4):
        layout.goals = numeric
    elif not scores and len(numeric) == 3 and _is_numbering(numeric[0], 2):
        layout.goals = numeric[1:]
    if layout.goals and numeric and numeric[0] not in layout.goals and numeric[0].counts_up:
        numeric[0].heading = "pair"


def _is_numbering(column: Column, fewest: int) -> bool:
    """Whether a column counts up, once or once a round, so that it might be pairs or a tally's goals."""
    numbers = [int(cell) for cell in column.sample if cell.isdecimal() and len(cell) < 9]
    steps = Counter(b - a for a, b in pairwise(numbers))
    return len(numbers) >= fewest and (
        steps[1] >= 0.7 * steps.total() or (column.counts_up and len(numbers) > 7)
    )
