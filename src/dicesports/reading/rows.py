"""Reading each row of a sheet whose layout is known."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

from ..results.entries import HANDS, Entry, pooled
from ..results.results import Results, check_bar
from ..results.typed import final_score
from ..rules import limits
from ..rules.score import Score
from ..rules.sport import Sport
from ..text import checks
from ..text.checks import Refusal
from . import cells, forms, marks
from .headings import HANDS_UP, says, words
from .outline import Column, Layout, is_headings

MOST_ROUNDS = 999
TOTALS_ROW = "a row of totals."


@dataclass
class Reading:
    """What a file held, and what was done about each row that is not in it."""

    rows: list[Entry] = field(default_factory=list)
    superseded: list[Entry] = field(default_factory=list)  # a form's answers that a later one follows
    replaced: list[Entry] = field(default_factory=list)  # those of them that were left out
    notes: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    bad: list[str] = field(default_factory=list)
    has_rounds: bool = False  # whether its rows say which round they are from

    def results(self, rules: Sport | None) -> Results:
        """The rows as results."""
        results = pooled((row.value for row in self.rows), rules)
        return replace(results, notes=tuple(self.notes), skipped=tuple(self.skipped))


class ReadRow(NamedTuple):
    """A row that was meant as a game, with its entry or the reason that it has none."""

    number: int
    row: list[str]
    entry: Entry | str


def read_rows(layout: Layout, rules: Sport | None, keep_all: bool) -> Reading:
    """Every game, or the tally."""
    reading = Reading(notes=list(layout.notes), has_rounds=bool(_round_column(layout)))
    if layout.goals:
        _read_games(layout, rules, keep_all, reading)
    if layout.tally:
        _read_tallies(layout, rules, reading)
    return reading


def _data(
    layout: Layout, taken: list[Column], others: list[Column], reading: Reading
) -> Iterator[tuple[int, list[str]]]:
    """The numbered rows that should hold figures in the columns taken, each padded to the full width."""
    width, places = layout.columns[-1].index + 1, [column.index for column in taken]
    headings, numbered = [column.heading for column in taken], layout.numbered
    heading_row = layout.grid[layout.start - 1] if any(headings) else []
    for number, row in enumerate(layout.grid[layout.start :], layout.start + 1):
        row = row if len(row) >= width else row + [""] * (width - len(row))
        figures, reason = [row[place] for place in places], ""
        if not any(row) or (others and not any(figures) and any(row[column.index] for column in others)):
            continue
        if cells.is_totals(row):
            reason = TOTALS_ROW
        elif numbered and not row[0].isdecimal() and cells.SUMMARY.fullmatch(cells.tidy(row[0])):
            reason = "a summary or an example."
        elif (
            figures[0].isalpha()
            and heading_row
            and row[: len(heading_row)] != heading_row
            and is_headings(row)
        ):
            reading.bad.append(
                f"{layout.place} {number}: A different table starts here, and is not read. Move it to a file"
                " of its own."
            )
            return
        elif not figures[0].isdecimal() and all(map(cells.is_absent, figures)):
            reason = "no score (absent, or not played)."
        elif figures == headings:
            reason = "the headings again."
        if reason:
            reading.skipped.append(f"{layout.place} {number}: {reason}")
        else:
            yield number, row


def _mark_columns(layout: Layout) -> list[Column]:
    def holds_marks(column: Column) -> bool:
        if column.role in ("ending", "goals") and column.mostly(cells.is_mark, 0.01):
            return not column.mostly(cells.is_score)
        if not column.role:
            return not column.sample or column.mostly(lambda c: cells.is_mark(c) or marks.mentioned(c))
        return column.role in ("ending", "notes")

    return [column for column in layout.columns if column not in layout.goals and holds_marks(column)]


def _mark(column: Column, cell: str) -> str:
    """How a game ended, from a column of marks or of yes and no."""
    text = cells.tidy(cell)
    if (mark := marks.whole(text)) is not None:
        return mark
    if column.role != "ending":
        mark = None if marks.mentioned(cell) else ""
    elif says(column.heading, "regulation|normal time") and not marks.asked_by(words(column.heading)):
        mark = "" if text in (*marks.YES, "") else None
    elif text in (*marks.YES, *marks.NO):
        mark = marks.asked_by(words(column.heading)) if text in marks.YES else ""
    if mark is None:
        raise Refusal("How this game ended is unclear. Write OT, SO, tie or aet, or leave it blank.")
    return mark


def _pair_column(layout: Layout) -> Column | None:
    """The column of pairs: one that says so, or else one of numbered groups or tables."""
    named = [
        c for c in layout.named("pair") if c.mostly(cells.pair_number) or len(words(c.heading).split()) < 3
    ]
    return next(iter(named + [c for c in layout.named("group") if c.mostly(cells.pair_number)]), None)


def _round_column(layout: Layout) -> Column | None:
    """A column that numbers the class's rounds. Without pairs, a round is a league's and is not read."""
    rounds = [c for c in layout.columns if words(c.heading) == "round" and c.mostly(str.isdecimal, 1)]
    return rounds[0] if rounds and _pair_column(layout) else None


def round_in(cell: str) -> int:
    """The round that a row is from."""
    return checks.whole(cell, "The round", 1, MOST_ROUNDS)


def _read_games(layout: Layout, rules: Sport | None, keep_all: bool, reading: Reading) -> None:
    endings, pairs, rounds = _mark_columns(layout), _pair_column(layout), _round_column(layout)
    timed = layout.named("stamp") + [c for c in layout.columns if c.mostly(forms.is_stamp, 0.9)]
    stamps, dates = next(iter(timed), None), next(iter(timed + layout.named("date")), None)
    before_tie_break = any(says(column.heading, "periods|regulation|normal time") for column in layout.goals)
    places = [column.index for column in (*layout.goals, *endings)]
    overflow, check = _overflow(layout), cache(rules.check if rules else lambda _: None)

    @cache
    def game(*figures: str) -> tuple[int | None, Score] | str:
        try:
            found = [
                _mark(column, cell)
                for column, cell in zip(endings, figures[len(layout.goals) :], strict=True)
            ]
            pair, score = _score(figures[: len(layout.goals)], max(found, default=""), before_tie_break)
            if layout.flipped:
                score = score.swapped()
            check(score)
        except Refusal as refusal:
            return str(refusal)
        return pair, score

    answers = []
    for number, row in _data(layout, layout.goals, layout.tally, reading):
        read = game(*[row[place] for place in places])
        if 0 < overflow < len(row) and any(map(cells.is_number, row[overflow:])):
            read = "It has more cells than there are headings. Look for a stray comma."
        try:
            round = round_in(row[rounds.index]) if rounds else 1
        except Refusal as refusal:
            read = str(refusal)
        if isinstance(read, str):
            answers.append(ReadRow(number, row, read))
        else:
            pair = cells.pair_number(row[pairs.index]) if pairs else read[0]
            stamp = forms.fingerprint(row[dates.index]) if dates else ""
            answers.append(ReadRow(number, row, Entry(read[1], pair or None, stamp, round=round)))
    if _ends_with_totals(layout, answers):
        reading.skipped.append(f"{layout.place} {answers.pop().number}: {TOTALS_ROW}")

    sides = "Home goals from {}; away goals from {}" if len(layout.goals) == 2 else "Scores from {}"
    flipped = ", away side first" if layout.flipped else ""
    reading.notes.append(
        sides.format(*layout.goals)
        + flipped
        + "".join(
            f"; endings from {c}" for c in endings if c.role == "ending" or c.mostly(cells.is_mark, 0.01)
        )
        + (f"; pairs from {pairs}" if pairs else "")
        + (f"; rounds from {rounds}" if rounds else "")
        + "."
    )
    numbered_games = any(c.mostly(re.compile(r"\d|^.$|first|second").search) for c in layout.named("game"))
    if stamps and pairs and not numbered_games:
        answers = _latest(layout, answers, stamps, pairs, keep_all, reading)
    elif layout.named("stamp"):
        reading.notes.append("Every answer to the form counts as a game.")
    for number, _, entry in answers:
        if isinstance(entry, str):
            reading.bad.append(f"{layout.place} {number}: {entry}")
        else:
            reading.rows.append(entry)


def _score(figures: tuple[str, ...], mark: str, before_tie_break: bool) -> tuple[int | None, Score]:
    if len(figures) == 1:
        return cells.score_in(figures[0], mark)
    goals = []
    for cell in figures:
        number, _, rest = cells.tidy(cell).partition(" ")
        if own_mark := marks.whole(rest):  # '4' and '3 OT'
            cell, mark = number, own_mark
        goals.append(cells.count(cell))
    if before_tie_break and goals[0] == goals[1] and mark in ("ot", "so", "aet"):
        mark = ""  # who won is not recorded
    return None, final_score(goals[0], goals[1], mark)


def _overflow(layout: Layout) -> int:
    """The first column past the headings. A figure there means that a row's cells have shifted."""
    if not any(column.heading for column in layout.goals):
        return 0
    width = len(layout.grid[layout.start - 1])
    sample = [row for row in layout.grid[layout.start : layout.start + 200] if any(row)]
    return width if 2 * sum(len(row) > width for row in sample) < len(sample) else 0


def _ends_with_totals(layout: Layout, answers: list[ReadRow]) -> bool:
    """Whether the last row is the sum of the others, and too big or too unlike them for that to be chance."""
    if len(layout.goals) < 2 or len(answers) < 3:
        return False
    try:
        totals = [cells.count(answers[-1].row[column.index]) for column in layout.goals]
    except Refusal:
        return False
    unnumbered = layout.numbered and not cells.pair_number(answers[-1].row[0])
    if not unnumbered and (sum(totals) < 15 or len(answers) < 4):
        return False
    finals = [
        a.entry.value.final
        for a in answers[:-1]
        if isinstance(a.entry, Entry) and isinstance(a.entry.value, Score)
    ]
    return totals == [sum(side) for side in zip(*finals, strict=True)]


def _latest(
    layout: Layout, answers: list[ReadRow], stamps: Column, pairs: Column, keep_all: bool, reading: Reading
) -> list[ReadRow]:
    classes = [column for column in layout.named("class") + layout.named("group") if column is not pairs]

    def who(answer: ReadRow) -> object:
        cell = answer.row[pairs.index]
        group = [cells.tidy(answer.row[column.index]).replace(" ", "") for column in classes]
        return (*group, cells.pair_number(cell) or cells.tidy(cell)) if cell else answer.number

    senders = list(map(who, answers))
    if len(set(senders)) == len(senders):
        return answers
    order = forms.in_time_order([answer.row[stamps.index] for answer in answers])
    latest = {senders[place]: answers[place].number for place in order}
    kept = []
    for answer, sender in zip(answers, senders, strict=True):
        last = latest[sender]
        earlier = [answer.entry] if last != answer.number and isinstance(answer.entry, Entry) else []
        reading.superseded += earlier
        if keep_all or last == answer.number:
            kept.append(answer)
        else:
            reading.replaced += earlier
            pair = cells.pair_number(answer.row[pairs.index])
            whose = f"pair {pair}'s" if pair else "the same pair's"
            reading.skipped.append(f"Row {answer.number}: replaced by {whose} later answer in row {last}.")
    if len(kept) < len(answers):
        reading.notes.append("Each pair's latest answer counts. You can choose to keep them all.")
    return kept


def _read_tallies(layout: Layout, rules: Sport | None, reading: Reading) -> None:
    """The file's one tally; or, in an export, each round's show of hands and any other tally."""
    rounds, pairs = _round_column(layout), _pair_column(layout)
    tallies: dict[tuple[str, bool], list[tuple[int, list[str]]]] = {}
    for number, row in _data(layout, layout.tally, layout.goals, reading):
        whose = (row[rounds.index], row[pairs.index] == HANDS_UP) if rounds and pairs else ("1", False)
        tallies.setdefault(whose, []).append((number, row))
    reading.notes.append("A tally: goals from {}; teams from {}.".format(*layout.tally))
    for (round, hands), rows in tallies.items():
        if (tally := _read_tally(layout, rows, rules, reading)).teams:
            reading.rows.append(Entry(tally, HANDS if hands else None, round=round_in(round)))


def _read_tally(
    layout: Layout, rows: list[tuple[int, list[str]]], rules: Sport | None, reading: Reading
) -> Results:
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
            if (
                goals in tally
                or (open_from is not None and goals > open_from)
                or (or_more and goals < max(tally, default=0))
            ):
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
