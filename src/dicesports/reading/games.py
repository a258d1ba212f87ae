"""Reading games, one to a row."""

import re
from functools import cache, partial

from ..results.typed import final_score
from ..rules.score import Score
from ..rules.sport import Sport
from ..text.checks import Refusal
from . import cells, tie_breaks
from .answers import read_rows
from .endings import status_columns, tag_of
from .headings import says
from .outline import Column, Layout
from .rows import Reading


def read_games(layout: Layout, rules: Sport | None, keep_all: bool, reading: Reading) -> None:
    """Add the table's games to the reading, with a note of the columns that were taken."""
    statuses = status_columns(layout)
    sides = "Home goals from {}; away goals from {}" if len(layout.goals) == 2 else "Scores from {}"
    taken = [sides.format(*layout.goals) + (", away side first" if layout.flipped else "")]
    taken += [
        f"endings from {c}" for c in statuses if c.role == "ending" or c.mostly(tie_breaks.mentioned, 0.01)
    ]
    taken += [f"{what} from {c}" for what, c in (("pairs", layout.pairs), ("rounds", layout.rounds)) if c]
    reading.notes.append(f"{'; '.join(taken)}.")
    game, places = cache(partial(_game, layout, statuses, rules)), [c.index for c in layout.goals + statuses]
    read_rows(layout, lambda row: game(*[row[place] for place in places]), keep_all, reading)


def _game(layout: Layout, statuses: list[Column], rules: Sport | None, *row: str) -> tuple[int | None, Score]:
    """The pair, if it stands with the score, and the score; the cells are for goals, then for status."""
    figures, pair = list(row[: len(layout.goals)]), None
    if any(figure.startswith("#") and not figure[1:2].isdecimal() for figure in figures):
        raise Refusal("A formula here has an error, or has not been calculated. Put the number in its place.")
    scoreless = not re.search("[1-9]", "".join(figures))
    tag = tag_of(statuses, row[len(figures) :], scoreless, getattr(rules, "periods", 3))
    if len(figures) == 1:
        pair, score = cells.score_in(figures[0], tag)
    else:
        for place, (number, _, rest) in enumerate(cells.tidy(cell).partition(" ") for cell in row[:2]):
            if own_tag := tie_breaks.whole(rest):  # '4' and '3 OT'
                figures[place], tag = number, own_tag
        home, away = map(cells.count, figures)
        if home == away and any(says(c.heading, "periods|regulation|normal time") for c in layout.goals):
            tag = "" if tag in ("ot", "so", "aet") else tag  # who won is not recorded
        score = cells.after_extra_time(home, away) if tag == "aet" else final_score(home, away, tag)
    score = score.swapped() if layout.flipped else score
    if rules:
        rules.check(score)
    return pair, score
