"""Which round each of a file's rows goes in."""

from collections import Counter, defaultdict
from datetime import datetime

from ..reading.rows import Reading
from ..results.entries import Entry, describe
from ..text.checks import Refusal
from ..text.wording import counted, listed

MOST_NAMED = 6  # pairs, in a question


class ChooseSpareRows(Refusal):
    """A file with rows that have no tile in their round."""

    def __init__(self, spare: list[Entry]) -> None:
        twice = sorted({row.pair for row in spare if row.pair})
        unnumbered = sum(not row.pair for row in spare)
        causes = []
        if twice:
            more = ["others"] if twice[MOST_NAMED:] else []
            causes.append(f"more than one result for number {listed([*twice[:MOST_NAMED], *more])}")
        if unnumbered:
            causes.append(f"{counted(unnumbered, 'row')} with no pair's number")
        super().__init__(
            f"The file has {', and '.join(causes)}. A round has one result for each pair, which is its"
            " first in the file. Mend the file, or choose what to do with the other rows."
        )


def rows_by_round(
    reading: Reading, history: list[Entry], first_round: int | None, now: int, keep_spare: bool | None
) -> dict[int, list[Entry]]:
    """The rows for each round, with no pair twice in one.

    They start in the round that the teacher chose. Failing that, they go where the file says, or else in the
    round that the class is in now. A form's answer that is in another round already stays there.
    """
    start = min(row.round for row in reading.rows)
    first_round = first_round or (start if reading.has_rounds else now)
    rows = [row._replace(round=row.round - start + first_round) for row in reading.rows]
    rows, spare = _one_for_each_pair(_not_in_another_round(rows, reading, history), reading.has_rounds)
    if spare and keep_spare is None:
        raise ChooseSpareRows(spare)
    if spare and keep_spare:
        rows += _in_later_rounds(spare, max(row.round for row in rows))
    rounds = defaultdict(list)
    for row in rows:
        rounds[row.round].append(row)
    return rounds


def _minutes(entry: Entry) -> set[tuple[object, datetime]]:
    """Whose answer it is, with each reading of its time. A spreadsheet drops the seconds when it saves."""
    whose = entry.pair or describe(entry.value)
    return {(whose, time.replace(second=0)) for time in entry.answered or ()}


def _is_the_same_answer(row: Entry, saved: Entry) -> bool:
    assert row.answered and saved.answered
    seconds = {row.answered.day_first.second, saved.answered.day_first.second}
    return len(seconds - {0}) <= 1


def _not_in_another_round(rows: list[Entry], reading: Reading, history: list[Entry]) -> list[Entry]:
    """A form's rows, less those that are known to be from another round.

    Where a pair's last answer is from a later round, the one that it gave in this round takes its place.
    """
    saved = defaultdict(list)
    for entry in history:
        for minute in _minutes(entry):
            saved[minute].append(entry)

    def rounds_of(row: Entry) -> set[int]:
        return {
            e.round for minute in _minutes(row) for e in saved.get(minute, ()) if _is_the_same_answer(row, e)
        }

    earlier = {(row.pair, round): row for row in reading.replaced for round in rounds_of(row)}
    kept = []
    for row in rows:
        if not (rounds := rounds_of(row)) or row.round in rounds:
            kept.append(row)
        elif row.pair and (instead := earlier.get((row.pair, row.round))):
            kept.append(instead._replace(round=row.round))
    return kept


def _one_for_each_pair(rows: list[Entry], file_names_rounds: bool) -> tuple[list[Entry], list[Entry]]:
    """The rows that have a tile, and the spare ones.

    A pair's second row in a round is spare. So is a row with no pair among rows that have one, unless the
    file names its rounds: an export does that, and may hold a game that was played on the board.
    """
    needs_a_pair = not file_names_rounds and any(row.pair for row in rows)
    placed: list[Entry] = []
    spare: list[Entry] = []
    taken = set()
    for row in rows:
        has_no_tile = needs_a_pair if row.pair is None else (row.round, row.pair) in taken
        (spare if has_no_tile else placed).append(row)
        taken.add((row.round, row.pair))
    return placed, spare


def _in_later_rounds(spare: list[Entry], last_round: int) -> list[Entry]:
    """A pair's second game goes in the next round, and so on. Rows with no pair come after all of those."""
    games: Counter[int] = Counter()
    later = []
    for row in spare:
        if row.pair is not None:
            games[row.pair] += 1
            later.append(row._replace(round=last_round + games[row.pair]))
    after_those = last_round + max(games.values(), default=0) + 1
    return later + [row._replace(round=after_those) for row in spare if row.pair is None]
