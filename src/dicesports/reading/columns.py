"""Choosing the columns that hold the goals, or asking when that is unclear."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from ..text.checks import Refusal
from . import cells
from .headings import EXTRA_TALLY, GOALS, away_first, count_unlike_things, says, side, words
from .outline import Column, Layout, outline
from .workbooks import Cells

QUIZ_MARK = re.compile(r"\d+(?:[.,]\d+)? / \d+")


class ChooseColumns(Refusal):
    """Columns that could be read in more than one way; candidates maps each one's letter to its label."""

    def __init__(
        self, columns: list[Column], why: str = "It is not clear which columns hold the goals."
    ) -> None:
        self.candidates = {column.letter: str(column) for column in columns}
        super().__init__(
            f"{why} They could be: {', '.join(self.candidates.values())}. "
            "Choose the home and away columns, or one column of scores, or say that this is a tally."
        )


def find_layout(grid: Cells, chosen: Sequence[str] | None, tally: bool) -> Layout:
    """How to read a sheet."""
    layout = outline(grid)
    if chosen:
        picked = [_pick(layout.columns, str(name)) for name in chosen]
        if len(picked) not in ((2,) if tally else (1, 2)) or len({c.index for c in picked}) < len(picked):
            raise Refusal(
                "Choose two different columns (home and away, or goals and teams), or one of scores."
            )
        (layout.tally if tally else layout.goals).extend(picked)
        return layout
    if layout.named("stamp"):  # a quiz's own mark, such as 1 / 1, is never the game
        layout.columns = [c for c in layout.columns if not c.mostly(QUIZ_MARK.fullmatch, 1)]
    headed = any(column.heading for column in layout.columns) and len(layout.columns) > 1
    (_by_headings if headed else _by_contents)(layout, tally)
    if layout.goals:
        _check_one_game_a_row(layout)
    if layout.goals or layout.tally:
        return layout
    candidates = [c for c in layout.columns if c.numeric or c.mostly(cells.is_score)]
    likely = [c for c in candidates if c.role in ("", "goals", "team", "count", "game")]
    likely = [c for c in likely if c.role != "game" or not c.numeric]
    if len(likely) < 2:
        likely += [c for c in candidates if c.role == "other" and says(c.heading, f"{GOALS}|total")]
    if len(likely) > 1 or any(c.mostly(cells.is_score) for c in likely):
        raise ChooseColumns(likely)
    raise Refusal("No full-time scores were found. Give a column for each team, or lines such as 3-2.")


def _pick(columns: list[Column], name: str) -> Column:
    found = [c for c in columns if c.heading and words(c.heading) == words(name)]
    found = found if len(found) == 1 else [c for c in columns if c.letter == name.strip().upper()]
    if not found:
        raise Refusal(f"No one column is called {name}. Choose a letter: {', '.join(map(str, columns))}.")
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
    elif counts and len(sided := [c for c in numeric if side(c.heading)]) > 1:
        numeric = sided  # the class's own tally may stand beside its games
    bare = [c for c in goals if c not in numeric + scores]
    unheaded_scores = [c for c in columns if c.role in ("", "game") and c.mostly(cells.is_score)]
    if tally or (len(counts) == 1 and len(goals) == 1 and len(numeric) < 2 and not scores):
        pair = [*goals, *counts] if len(goals) == len(counts) == 1 else [c for c in columns if c.numeric]
        layout.tally = pair if len(pair) == 2 else []
    elif not counts and any(c.counts_up and c.sample[0] == "0" for c in bare):
        return  # perhaps a tally for each side
    elif len(numeric) == 2:
        if count_unlike_things(*(c.heading for c in numeric)):
            raise ChooseColumns(numeric, "One column may count the same goals as the other.")
        layout.goals = _home_first(numeric, [c for c in teams if c not in numeric], layout.notes)
    elif len(scores) == 1 and len(numeric) < 2 and not unheaded_scores:
        layout.goals = scores
        layout.flipped = away_first(scores[0].heading) or (
            not says(scores[0].heading, "home") and [side(c.heading) for c in teams] == ["away", "home"]
        )


def _check_one_game_a_row(layout: Layout) -> None:
    """Refuse or ask, where the rows may be something other than one game each, home side first."""
    headings = " ".join(words(column.heading) for column in layout.columns)
    counts = [c for c in layout.named("count") if c.numeric and not says(c.heading, "pupils|students")]
    figures = {words(column.heading) for column in layout.columns if column.numeric}
    if figures & {"w", "won", "wins"} and figures & {"l", "lost", "losses"}:
        raise Refusal("This is a league table, which holds no single game's score. Give the results instead.")
    if counts and not layout.tally and not layout.named("goals"):
        raise Refusal(f"It seems that {counts[0]} counts games with one score. Give each game its own row.")
    if says(headings, "home|hosts?"):
        return
    if says(headings, "winner|winning") and says(headings, "loser|losing"):
        raise ChooseColumns(layout.goals, "These are winners and losers, so home and away would be wrong.")
    if says(headings, "opponents?|opposition|against|ga|their"):
        first, last = sorted((layout.goals[0].index, layout.goals[-1].index))
        rows = [
            tuple(re.findall(r"\b\d+\b", " ".join(row[first : last + 1])))
            for row in layout.grid[layout.start :]
        ]
        if any(row != row[::-1] for row in rows) and Counter(rows) == Counter(row[::-1] for row in rows):
            raise ChooseColumns(
                layout.goals, "Each game seems to have a row for each team, so it would count twice."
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
    numbers = column.whole_numbers
    steps = Counter(b - a for a, b in pairwise(numbers))
    in_steps = steps[1] >= 0.7 * steps.total()
    return len(numbers) >= fewest and (in_steps or (column.counts_up and len(numbers) > 7))
