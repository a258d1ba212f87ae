"""From a table's rows to entries, whether they hold scores or counts."""

import re
from collections.abc import Callable
from typing import NamedTuple

from ..results.entries import Entry, Value
from ..results.moments import Moment
from ..text.checks import Refusal
from . import cells, forms
from .outline import SAMPLE, Column, Layout
from .rows import TOTALS_ROW, Reading, data_rows, round_in

MANY_GOALS, TOO_MANY_GOALS = 15, 20  # in one game: about 1 in 1,000 has the first, and hardly any the second
TITLE = re.compile(r"(?i)(?!.*\b(?:vs?|score|final|result|game|match|pair)\b).*[a-z]{3}.* \d+-\d+")
WHICH_GAME = re.compile(r"\d|^.$|first|second")
ReadResult = Callable[[list[str]], tuple[int | None, Value]]  # gives the pair too, if it is in the same cell


class Answer(NamedTuple):
    """A row that was meant as a result, with its entry or the reason that it has none."""

    number: int
    row: list[str]
    entry: Entry | Refusal
    answered: Moment | None


def read_rows(layout: Layout, result: ReadResult, keep_all: bool, reading: Reading) -> None:
    """Put each row among the reading's entries, or among those skipped or bad."""
    pairs, rounds, overflow = layout.pairs, layout.rounds, layout.overflow
    rows = list(data_rows(layout, layout.goals, layout.tally, reading))
    times = layout.named("stamp") or [c for c in layout.columns if c.mostly(forms.is_stamp, 0.9)]
    moments = forms.moments([row[times[0].index] for _, row in rows], reading.day_first) if times else None
    answers = []
    for (number, row), moment in zip(rows, moments or [None] * len(rows), strict=True):
        try:
            if overflow and any(map(cells.is_number, row[overflow:])):
                raise Refusal("It has more cells than there are headings. Look for a stray comma.")
            pair, value = result(row)
            pair = cells.pair_number(row[pairs.index]) if pairs else pair
            round = round_in(row[rounds.index]) if rounds else 1
            answers.append(Answer(number, row, Entry(value, pair, round=round, answered=moment), moment))
        except Refusal as refusal:
            answers.append(Answer(number, row, refusal, moment))
    if len(answers) > 2:
        answers[0] = answers[0]._replace(entry=_as_title(layout, answers) or answers[0].entry)
        answers[-1] = answers[-1]._replace(entry=_as_totals(layout, answers) or answers[-1].entry)
    if (
        times
        and pairs
        and not keep_all
        and not any(c.mostly(WHICH_GAME.search) for c in layout.named("game"))
    ):
        answers = _latest(layout, answers, pairs, reading)
    elif layout.named("stamp"):
        reading.notes.append("Every answer to the form counts.")
    _add(layout, answers, reading)


def _as_title(layout: Layout, answers: list[Answer]) -> Refusal | None:
    """Why the first line is not read, if it alone looks like 'Dice hockey 7-2'."""
    first, *others = (" ".join(answer.row).strip() for answer in answers[:SAMPLE])
    alone = len(layout.columns) == 1 and TITLE.fullmatch(first) and not any(map(TITLE.fullmatch, others))
    return Refusal("It may be a title. If it is a score, take out the words.") if alone else None


def _as_totals(layout: Layout, answers: list[Answer]) -> Refusal | None:
    """Why the last row is not read, if it is the sum of the others and is unlikely to be so by chance."""
    *others, last = answers
    figures = [layout.figures(answer.row) for answer in others if isinstance(answer.entry, Entry)]
    sums = tuple(map(sum, zip(*figures, strict=False)))
    labels = [c for c in layout.columns if c not in layout.goals and all(a.row[c.index] for a in others[-2:])]
    named = cells.pair_number(last.row[0]) if layout.numbered else any(last.row[c.index] for c in labels)
    if named or not any(sums) or sums != layout.figures(last.row):
        return None
    if (labels and (layout.numbered or layout.goals[1:])) or (
        others[2:] and sums[1:] and sum(sums) >= TOO_MANY_GOALS
    ):
        return cells.NoScore(TOTALS_ROW)
    doubtful = sums[2:] or (others[2:] and sum(sums) >= MANY_GOALS)
    return Refusal("It may be a row of totals. If it is a result, move it up.") if doubtful else None


def _class_name(cell: str) -> str:
    return "".join(cell.upper().split())


def _latest(layout: Layout, answers: list[Answer], pairs: Column, reading: Reading) -> list[Answer]:
    """A form's answers that count. A pair's later answer corrects its earlier one, even one that was bad."""
    classes = [column for column in layout.named("class") + layout.named("group") if column is not pairs]

    def who(answer: Answer) -> object:
        cell, group = answer.row[pairs.index], [_class_name(answer.row[c.index]) for c in classes]
        return (*group, cells.pair_number(cell) or cells.tidy(cell)) if cell else answer.number

    senders = list(map(who, answers))
    orders = forms.time_orders([answer.answered for answer in answers])
    latest, *others = ({senders[place]: answers[place].number for place in order} for order in orders)
    if any(other != latest for other in others):
        raise forms.ChooseDateOrder
    for (number, row, entry, _), sender in zip(answers, senders, strict=True):
        if latest[sender] == number:
            continue
        if isinstance(entry, Entry):
            reading.replaced.append(entry)
            for column in classes[:1]:
                reading.replaced_by_class.setdefault(_class_name(row[column.index]), []).append(entry)
        whose = f"pair {pair}'s" if (pair := cells.pair_number(row[pairs.index])) else "the same pair's"
        reading.skipped.append(f"Row {number}: replaced by {whose} later answer in row {latest[sender]}.")
    if len(latest) < len(answers):
        reading.notes.append("Each pair's latest answer counts. You can choose to keep them all.")
    return [
        answer for answer, sender in zip(answers, senders, strict=True) if latest[sender] == answer.number
    ]


def _add(layout: Layout, answers: list[Answer], reading: Reading) -> None:
    pairs, unnumbered = layout.pairs, []
    classes = layout.named("class")[:1] if pairs or layout.named("stamp") else []
    for number, row, entry, _ in answers:
        if not isinstance(entry, Entry):
            left_out = reading.skipped if isinstance(entry, cells.NoScore) else reading.bad
            left_out.append(f"{layout.place} {number}: {entry}")
            continue
        reading.rows.append(entry)
        for column in classes:
            reading.classes.setdefault(_class_name(row[column.index]), []).append(entry)
        if pairs and row[pairs.index] and entry.pair is None:
            unnumbered.append(number)
    if unnumbered:
        more = f" and {len(unnumbered) - 1:,} more" if unnumbered[1:] else ""
        reading.notes.append(
            f"No pair's number could be read in {layout.place.lower()} {unnumbered[0]}{more}."
        )
