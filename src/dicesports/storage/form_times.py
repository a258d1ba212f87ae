"""What the times on a form's answers say: which round each is from, and which is the later of two."""

from datetime import datetime

from ..reading.rows import Reading
from ..results.entries import Entry
from ..results.moments import Moment


class FormTimes:
    """A file's times beside those that were saved, with unclear dates read in one of the two ways."""

    def __init__(
        self, reading: Reading, history: list[Entry], marks: dict[int, Moment], day_first: bool
    ) -> None:
        """Marks has, for each round, the last answer that was in the form when it was imported there."""
        self.reading, self.history, self.day_first = reading, history, day_first
        answers = [row for row in (*reading.rows, *reading.replaced) if row.answered]
        # The same answer may have been saved from a download whose dates were written in another way.
        by_time = {time: row for row in answers for time in row.answered or ()}
        self._in_file: dict[Moment, Moment] = {}
        for entry in history:
            for row in (by_time[time] for time in entry.answered or () if time in by_time):
                assert entry.answered and row.answered
                if entry.answered == row.answered or entry.value == row.value:
                    self._in_file[entry.answered] = row.answered
        self.marks = {round: self._time(moment) for round, moment in marks.items()}
        self._last = max((row.answered for row in answers if row.answered), key=self._read, default=None)
        self._pairs_last = {row.pair: row.answered for row in reading.rows if row.pair}

    def _read(self, moment: Moment) -> datetime:
        return moment.read(self.day_first)

    def _time(self, saved: Moment) -> datetime:
        return self._read(self._in_file.get(saved, saved))

    @property
    def knows_rounds(self) -> bool:
        """Whether the file is a form, whose new answers are told from its old ones without asking."""
        return self._last is not None

    def newly_seen(self) -> Moment | None:
        """The file's last answer, unless a form has been imported as far as that."""
        is_new = self._last and all(self._read(self._last) > mark for mark in self.marks.values())
        return self._last if is_new else None

    def by_round(self, round: int) -> list[Entry]:
        """The rows, each in the round given, unless it was in the form at an earlier round's import."""

        def placed(row: Entry) -> Entry:
            earlier = (
                r for r, mark in self.marks.items() if row.answered and self._read(row.answered) <= mark
            )
            return row._replace(round=min([round, *earlier]))

        # A pair's answer for this round does not correct the one that is saved in an earlier round.
        rows = list(map(placed, self.reading.rows))
        answered = {(row.round, row.pair) for row in rows if row.pair}
        saved = {
            (e.round, self._in_file.get(e.answered)) for e in self.history if e.answered and not e.removed
        }
        earlier = self.latest_first([row for row in map(placed, self.reading.replaced) if row.round < round])
        for row in earlier:
            if (row.round, row.pair) not in answered and (row.pair or (row.round, row.answered) in saved):
                rows.append(row)
                answered |= {(row.round, row.pair)} if row.pair else set()
        return rows

    def latest_first(self, rows: list[Entry]) -> list[Entry]:
        """The rows in the order that they claim a pair's tile: a form's latest, or another file's first."""
        if not all(row.answered and row.pair for row in rows):
            return rows
        return sorted(rows, key=lambda row: self._read(row.answered), reverse=True)  # type: ignore[arg-type]

    def is_newer_than_file(self, entry: Entry) -> bool:
        """Whether a saved answer came after this file's answer for its pair, or after the whole file."""
        theirs = self._pairs_last.get(entry.pair or 0) or self._last
        if not (entry.answered and theirs) or entry.answered in self._in_file:
            return False
        return self._read(entry.answered) > self._read(theirs)
