"""The layouts of scores that are read without asking. Each gives the table with columns taken, or None."""

import re
from collections import Counter
from dataclasses import replace

from ..text.checks import Refusal
from . import cells
from .choices import Choices, ChooseColumns, chosen_columns
from .headings import EXTRA_TALLY, away_first, count_unlike_things, says, side, words
from .outline import Column, Layout, outline

QUIZ_MARK = re.compile(r"\d+(?:[.,]\d+)? / \d+")
CLOCK = re.compile(r"\d\d:\d\d")
OPEN_ENDED = re.compile(r"\d ?(\+|or more)$")


def _scores(table: Layout) -> list[Column]:
    """Columns headed as goals that hold scores such as 3-2, or the dates that those became."""
    worded = [c for c in table.named("goals") if c not in _goals(table) and c.mostly(cells.has_digit, 0.2)]
    return [c for c in worded if c.mostly(lambda cell: cells.is_score(cell) or cells.is_date(cell), 0.01)]


def _goals(table: Layout) -> list[Column]:
    """Columns headed as goals that hold one number in each cell."""
    single = [c for c in table.named("goals") if c.numeric or (side(c.heading) and not c.has_scores)]
    return [c for c in single if not c.mostly(cells.is_date)]


def _teams(table: Layout) -> list[Column]:
    return [c for c in table.named("team") if side(c.heading)]


def headed_tally(table: Layout) -> Layout | None:
    """Goals, Number of teams"""
    goals, counts = table.named("goals"), table.numbers("count")
    fits = len(goals) == len(counts) == 1 and not _scores(table)
    return replace(table, tally=goals + counts) if fits else None


def goals_for_each_side(table: Layout) -> Layout | None:
    """Home goals, Away goals; the class's own tally may stand beside them."""
    sided = [c for c in _goals(table) if side(c.heading)]
    return _home_first(table, sided if table.numbers("count") and sided[1:] else _goals(table))


def home_and_away(table: Layout) -> Layout | None:
    """Home, Away; but beside a column of goals from 0 up, those would be a tally for each side."""
    tallied = not table.numbers("count") and any(c.counts_up and c.sample[0] == "0" for c in _goals(table))
    if tallied or _scores(table) or len(_goals(table)) > 1:
        return None
    return _home_first(table, [c for c in _teams(table) if c.numeric or not c.sample])


def headed_scores(table: Layout) -> Layout | None:
    """Final score, where no other column could be that."""
    scores, rivals = _scores(table), [c for c in table.columns if c.role in ("", "game") and c.has_scores]
    if len(scores) != 1 or rivals or len(_goals(table)) > 1:
        return None
    visitors_first = [side(c.heading) for c in _teams(table)] == ["away", "home"]
    flipped = away_first(scores[0].heading) or (visitors_first and not says(scores[0].heading, "home"))
    return replace(table, goals=scores, flipped=flipped)


def bare_tally(table: Layout) -> Layout | None:
    """Two columns of numbers, of which the first ends as 5+ does."""
    numbers = table.numbers()
    fits = len(numbers) == 2 and numbers[0].mostly(OPEN_ENDED.search, 0.001)
    return replace(table, tally=numbers) if fits else None


def bare_scores(table: Layout) -> Layout | None:
    """Owls 3-2 Bears: on each line, or in just one of the columns."""
    scores = [c for c in table.columns if c.has_scores and not c.mostly(CLOCK.fullmatch, 0.9)]
    if len(table.columns) == 1 and (lines := table.columns[0]).mostly(cells.has_digit, 0.001):
        scores = [lines] if not lines.numeric or lines.mostly(cells.is_date, 0.01) else scores
    return replace(table, goals=scores) if len(scores) == 1 and len(table.numbers()) < 2 else None


def bare_goals(table: Layout) -> Layout | None:
    """Two columns of numbers, perhaps after one that numbers the rows."""
    numbers = table.numbers()
    plain = len(numbers) == 2 and not numbers[0].is_numbering(4)
    fits = plain or (len(numbers) == 3 and numbers[0].is_numbering(2))
    return (
        replace(table, goals=numbers[-2:]) if fits and not any(c.has_scores for c in table.columns) else None
    )


WITH_HEADINGS = (headed_tally, goals_for_each_side, home_and_away, headed_scores)
WITHOUT_HEADINGS = (bare_tally, bare_scores, bare_goals)


def find_layout(choices: Choices, sheet: Layout) -> Layout:
    """How to read a sheet: by the teacher's choice, or else by the first layout that fits."""
    table = outline(sheet)
    if chosen := chosen_columns(table, choices):
        if len(set(chosen)) < len(chosen) or len(chosen) not in ((2,) if choices.tally else (1, 2)):
            why = "Choose two different columns (home and away, or goals and teams), or one of scores."
            raise ChooseColumns(table, why)
        return replace(table, tally=chosen) if choices.tally else replace(table, goals=chosen)
    if choices.tally:
        if not (tally := headed_tally(table)) and len(table.numbers()) != 2:
            raise ChooseColumns(table, "It is not clear which columns hold the goals and the teams.")
        return tally or replace(table, tally=table.numbers())
    if table.named("stamp"):  # a quiz's own mark, such as 1 / 1, is never the game
        table.columns = [c for c in table.columns if not c.mostly(QUIZ_MARK.fullmatch, 1)]
    table.tally = [c for heading in EXTRA_TALLY for c in table.columns if c.heading == heading]
    layouts = WITH_HEADINGS if table.has_headings and table.columns[1:] else WITHOUT_HEADINGS
    if not (layout := next(filter(None, (fit(table) for fit in layouts)), None)):
        raise ChooseColumns(table, "It is not clear which columns, if any, hold full-time scores.")
    if layout.goals:
        _check_one_game_a_row(layout)
    return layout


def _home_first(table: Layout, pair: list[Column]) -> Layout | None:
    """The table with these as its goals, if they are one column for each side."""
    sides = [side(column.heading) for column in pair]
    if len(pair) != 2 or sides[0] == sides[1] != "":
        return None
    if count_unlike_things(pair[0].heading, pair[1].heading):
        raise ChooseColumns(table, "One column may count the same goals as the other.")
    if not any(sides) and sorted(teams := [side(c.heading) for c in _teams(table)]) == ["away", "home"]:
        sides = teams  # goals stand in the same order as their teams
    if not any(sides):
        table.notes.append("No heading says which side is at home, so the first was taken to be.")
    return replace(table, goals=pair[::-1] if sides[0] == "away" or sides[1] == "home" else pair)


def _check_one_game_a_row(layout: Layout) -> None:
    """Refuse or ask, where the rows may be something other than one game each, home side first."""
    headings = " ".join(words(column.heading) for column in layout.columns)
    counts = [c for c in layout.numbers("count") if not says(c.heading, "pupils|students")]
    figures = {words(column.heading) for column in layout.columns if column.numeric}
    if figures & {"w", "won", "wins"} and figures & {"l", "lost", "losses"}:
        raise Refusal("This is a league table, which holds no single game's score. Give the results instead.")
    if counts and not layout.tally and not layout.named("goals"):
        raise Refusal(f"It seems that {counts[0]} counts games with one score. Give each game its own row.")
    if says(headings, "home|hosts?"):
        return
    if says(headings, "winner|winning") and says(headings, "loser|losing"):
        raise ChooseColumns(layout, "These are winners and losers, so home and away would be wrong.")
    if says(headings, "opponents?|opposition|against|ga|their"):
        games = [layout.figures(row) for row in layout.grid[layout.start :]]
        if games != (mirrored := [game[::-1] for game in games]) and Counter(games) == Counter(mirrored):
            raise ChooseColumns(
                layout, "Each game seems to have a row for each team, so it would count twice."
            )
