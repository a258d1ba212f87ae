"""What becomes of rows once they are read, whether they hold scores or counts."""

from typing import NamedTuple

from ..results.entries import Entry
from ..results.moments import Moment
from ..text.checks import Refusal
from . import cells, forms
from .outline import Column, Layout
from .rows import Reading


class ReadRow(NamedTuple):
    """A row that was meant as a result, with its entry or the reason that it has none."""

    number: int
    row: list[str]
    entry: Entry | Refusal
    answered: Moment | None = None


def time_column(layout: Layout) -> Column | None:
    """The column that says when each of a form's answers was sent."""
    timed = layout.named("stamp") or [c for c in layout.columns if c.mostly(forms.is_stamp, 0.9)]
    return timed[0] if timed else None


def with_times(answers: list[ReadRow], times: Column | None, reading: Reading) -> list[ReadRow]:
    """The answers, each with the time that it was sent."""
    if not times:
        return answers
    moments = forms.moments([answer.row[times.index] for answer in answers], reading.day_first)
    return [
        ReadRow(number, row, entry._replace(answered=moment) if isinstance(entry, Entry) else entry, moment)
        for (number, row, entry, _), moment in zip(answers, moments, strict=True)
    ]


def _class_name(cell: str) -> str:
    return "".join(cell.upper().split())


def latest_answers(
    layout: Layout, answers: list[ReadRow], pairs: Column, keep_all: bool, reading: Reading
) -> list[ReadRow]:
    """The answers that count. A pair's later answer corrects its earlier one, even one that was bad."""
    classes = [column for column in layout.named("class") + layout.named("group") if column is not pairs]

    def who(answer: ReadRow) -> object:
        cell = answer.row[pairs.index]
        group = [cells.tidy(answer.row[column.index]).replace(" ", "") for column in classes]
        return (*group, cells.pair_number(cell) or cells.tidy(cell)) if cell else answer.number

    senders = list(map(who, answers))
    if len(set(senders)) == len(senders):
        return answers
    orders = forms.time_orders([answer.answered for answer in answers])
    latest, *others = ({senders[place]: answers[place].number for place in order} for order in orders)
    if not keep_all and any(other != latest for other in others):
        raise forms.ChooseDateOrder
    kept = []
    for answer, sender in zip(answers, senders, strict=True):
        last = latest[sender]
        earlier = [answer.entry] if last != answer.number and isinstance(answer.entry, Entry) else []
        if keep_all or last == answer.number:
            kept.append(answer)
        else:
            reading.replaced += earlier
            for column in classes[:1]:
                name = _class_name(answer.row[column.index])
                reading.replaced_by_class.setdefault(name, []).extend(earlier)
            pair = cells.pair_number(answer.row[pairs.index])
            whose = f"pair {pair}'s" if pair else "the same pair's"
            reading.skipped.append(f"Row {answer.number}: replaced by {whose} later answer in row {last}.")
    if len(kept) < len(answers):
        reading.notes.append("Each pair's latest answer counts. You can choose to keep them all.")
    return kept


def add_answers(layout: Layout, answers: list[ReadRow], pairs: Column | None, reading: Reading) -> None:
    """Put each row among the reading's entries, under its class too, or among those skipped or bad."""
    classes = layout.named("class")[:1] if pairs or layout.named("stamp") else []
    unnumbered = [
        number
        for number, row, entry, _ in answers
        if pairs and row[pairs.index] and isinstance(entry, Entry) and entry.pair is None
    ]
    if unnumbered:
        more = f" and {len(unnumbered) - 1:,} more" if unnumbered[1:] else ""
        reading.notes.append(
            f"No pair's number could be read in {layout.place.lower()} {unnumbered[0]}{more}. A result with"
            " no number is an extra one, so write the number in figures if that pair has another."
        )
    for number, row, entry, _ in answers:
        if isinstance(entry, Entry):
            reading.rows.append(entry)
            for column in classes:
                reading.classes.setdefault(_class_name(row[column.index]), []).append(entry)
        else:
            left_out = reading.skipped if isinstance(entry, cells.NoScore) else reading.bad
            left_out.append(f"{layout.place} {number}: {entry}")
