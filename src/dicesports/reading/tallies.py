"""Reading a tally: how many teams scored each number of goals."""

from ..results.entries import HANDS, Entry
from ..results.results import Results, check_bar
from ..rules import limits
from ..rules.sport import Sport
from ..text import checks
from ..text.checks import Refusal
from . import cells
from .headings import HANDS_UP
from .outline import Layout
from .rows import TOTALS_ROW, NumberedRow, Reading, data_rows, round_in


def read_tallies(layout: Layout, rules: Sport | None, reading: Reading) -> None:
    """The file's one tally; or, in an export, each round's show of hands and any other tally."""
    rounds, pairs = layout.rounds, layout.pairs
    tallies: dict[tuple[str, bool], list[NumberedRow]] = {}
    for number, row in data_rows(layout, layout.tally, layout.goals, reading):
        whose = (row[rounds.index], row[pairs.index] == HANDS_UP) if rounds and pairs else ("1", False)
        tallies.setdefault(whose, []).append((number, row))
    reading.notes.append("A tally: goals from {}; teams from {}.".format(*layout.tally))
    for (round, hands), rows in tallies.items():
        if (tally := _read_tally(layout, rows, rules, reading)).teams:
            reading.rows.append(Entry(tally, HANDS if hands else None, round=round_in(round)))


def _read_tally(layout: Layout, rows: list[NumberedRow], rules: Sport | None, reading: Reading) -> Results:
    labels, counts = layout.tally
    tally: dict[int, int] = {}
    open_from = None
    for number, row in rows:
        try:
            if not row[labels.index] and cells.tidy(row[counts.index]) == str(sum(tally.values())):
                reading.skipped.append(f"{layout.place} {number}: {TOTALS_ROW}")
                continue
            goals, or_more = cells.goals_bar(row[labels.index])
            checks.whole(goals, "Goals", 0, limits.MOST_GOALS)
            teams = cells.count(row[counts.index], "Teams") if row[counts.index] else 0
            within_the_last = open_from is not None and goals > open_from
            if goals in tally or within_the_last or (or_more and goals < max(tally, default=0)):
                raise Refusal("Those goals are counted in another row too. Keep one of them.")
            if rules is not None:
                check_bar(rules, goals, teams, or_more)
        except Refusal as refusal:
            reading.bad.append(f"{layout.place} {number}: {refusal}")
        else:
            tally[goals], open_from = teams, goals if or_more else open_from
    if open_from is not None:
        reading.notes.append(f"The last bar is open-ended ({open_from} or more), so there is no mean.")
    if sum(tally.values()) % 2:
        reading.notes.append("The tally holds an odd number of teams, so one may be missing.")
    return Results.from_tally(tally, open_from is not None)
