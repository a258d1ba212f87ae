"""Reading games, one to a row."""

import re
from functools import cache, partial

from ..results.entries import Entry
from ..results.typed import final_score
from ..rules.score import Score
from ..rules.sport import Sport
from ..text.checks import Refusal
from . import cells, marks
from .answers import ReadRow, add_answers, latest_answers, time_column, with_times
from .endings import mark_of, status_columns
from .headings import says
from .outline import SAMPLE, Column, Layout
from .rows import TOTALS_ROW, Reading, data_rows, pair_column, round_column, round_in

MANY_GOALS, TOO_MANY_GOALS = 15, 20  # in one game: about 1 in 1,000 has the first, and hardly any the second
TITLE = re.compile(r"(?i)(?!.*\b(?:vs?|score|final|result|game|match|pair)\b).*[a-z]{3}.* \d+-\d+")


def read_games(layout: Layout, rules: Sport | None, keep_all: bool, reading: Reading) -> None:
    statuses, pairs, rounds = status_columns(layout), pair_column(layout), round_column(layout)
    times, overflow = time_column(layout), _overflow(layout)
    game, places = (
        cache(partial(_game, layout, statuses, rules)),
        [c.index for c in (*layout.goals, *statuses)],
    )
    answers = []
    for number, row in data_rows(layout, layout.goals, layout.tally, reading):
        try:
            if 0 < overflow < len(row) and any(map(cells.is_number, row[overflow:])):
                raise Refusal("It has more cells than there are headings. Look for a stray comma.")
            pair, score = game(*[row[place] for place in places])
            pair = cells.pair_number(row[pairs.index]) if pairs else pair
            round = round_in(row[rounds.index]) if rounds else 1
            answers.append(ReadRow(number, row, Entry(score, pair, round=round)))
        except Refusal as refusal:
            answers.append(ReadRow(number, row, refusal))
    _doubt_the_ends(layout, answers)
    sides = "Home goals from {}; away goals from {}" if len(layout.goals) == 2 else "Scores from {}"
    taken = [sides.format(*layout.goals) + (", away side first" if layout.flipped else "")]
    taken += [f"endings from {c}" for c in statuses if c.role == "ending" or c.mostly(marks.mentioned, 0.01)]
    taken += [f"{what} from {column}" for what, column in (("pairs", pairs), ("rounds", rounds)) if column]
    reading.notes.append(f"{'; '.join(taken)}.")
    numbered_games = any(c.mostly(re.compile(r"\d|^.$|first|second").search) for c in layout.named("game"))
    answers = with_times(answers, times, reading)
    if times and pairs and not numbered_games:
        answers = latest_answers(layout, answers, pairs, keep_all, reading)
    elif layout.named("stamp"):
        reading.notes.append("Every answer to the form counts as a game.")
    add_answers(layout, answers, pairs, reading)


def _game(layout: Layout, statuses: list[Column], rules: Sport | None, *row: str) -> tuple[int | None, Score]:
    """The pair, if it stands with the score, and the score; the cells are for goals, then for status."""
    figures, pair = list(row[: len(layout.goals)]), None
    if any(figure.startswith("#") and not figure[1:2].isdecimal() for figure in figures):
        raise Refusal("A formula here has an error, or has not been calculated. Put the number in its place.")
    scoreless = not re.search("[1-9]", "".join(figures))
    mark = mark_of(statuses, row[len(figures) :], scoreless, getattr(rules, "periods", 3))
    if len(figures) == 1:
        pair, score = cells.score_in(figures[0], mark)
    else:
        for place, (number, _, rest) in enumerate(cells.tidy(cell).partition(" ") for cell in row[:2]):
            if own_mark := marks.whole(rest):  # '4' and '3 OT'
                figures[place], mark = number, own_mark
        home, away = map(cells.count, figures)
        if home == away and any(says(c.heading, "periods|regulation|normal time") for c in layout.goals):
            mark = "" if mark in ("ot", "so", "aet") else mark  # who won is not recorded
        score = cells.after_extra_time(home, away) if mark == "aet" else final_score(home, away, mark)
    score = score.swapped() if layout.flipped else score
    if rules:
        rules.check(score)
    return pair, score


def _overflow(layout: Layout) -> int:
    """The first column past the headings. A figure there means that a row's cells have shifted."""
    if not any(column.heading for column in layout.goals):
        return 0
    width = len(layout.grid[layout.start - 1])
    sample = [row for row in layout.grid[layout.start : layout.start + SAMPLE] if any(row)]
    return width if 2 * sum(len(row) > width for row in sample) < len(sample) else 0


def _doubt_the_ends(layout: Layout, answers: list[ReadRow]) -> None:
    """Mark a first row that may be a title, and a last row that may be the totals of the others."""
    if len(answers) < 3:
        return
    first, *others = (" ".join(answer.row).strip() for answer in answers[:SAMPLE])
    if len(layout.columns) == 1 and TITLE.fullmatch(first) and not any(map(TITLE.fullmatch, others)):
        answers[0] = answers[0]._replace(
            entry=Refusal("It may be a title. If it is a score, take out the words.")
        )
    finals = [a.entry.value.final for a in answers[:-1] if isinstance(a.entry, Entry)]  # type: ignore[union-attr]
    totals, last = [sum(side) for side in zip(*finals, strict=True)], answers[-1].row
    if list(map(str, totals)) != [last[column.index].removesuffix(".0") for column in layout.goals]:
        return
    labels = [
        c.index
        for c in layout.columns
        if c not in layout.goals and all(a.row[c.index] for a in answers[-3:-1])
    ]
    numbered = cells.pair_number(last[0]) if layout.numbered else any(last[place] for place in labels)
    if not numbered and (labels or (len(answers) > 3 and sum(totals) >= TOO_MANY_GOALS)):
        answers[-1] = answers[-1]._replace(entry=cells.NoScore(TOTALS_ROW))
    elif not numbered and len(answers) > 3 and sum(totals) >= MANY_GOALS:
        answers[-1] = answers[-1]._replace(
            entry=Refusal("It may be a row of totals. If it is a game, move it up.")
        )
