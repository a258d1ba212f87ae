"""Collecting what each pair reports, by keyboard alone or from their devices."""

import ipywidgets as W

from ..charts import drawings
from ..charts.bars import pool_chart
from ..course.report import split_number
from ..results.entries import HANDS, Entry, Value, describe
from ..storage.page import Page
from ..text.checks import Refusal
from ..text.wording import listed
from .chart_view import ChartView
from .class_reports import ClassReports
from .joining import Joining
from .lesson_panel import LessonPanel
from .panel import Pane, bar, offer, paragraph, stage

MOST_NAMED = 6  # of the pairs that are missing
MOST_SHOWN = 80  # of the latest entries


class Collect(LessonPanel):
    """The box that names the next missing pair, with tally marks and a live chart."""

    title = "Results in"

    def __init__(self, reports: ClassReports) -> None:
        super().__init__(reports.session)
        self.reports = reports
        self.typed = self.entry("", self._type)
        self.status, self.tally, self.chips = (
            W.HTML(),
            Pane("Tally marks"),
            Pane("What each has reported", "chips"),
        )
        self.view, self.joining = ChartView(self), Joining(self, lambda: reports.report)
        self.sample = self.button("Sample class", self._switch_sample)
        self.sample.layout.width = "9em"
        self.removable = self.dropdown("Entry")
        self.arrange(
            bar(
                self.button("Undo", lambda: f"Undid {self._real().undo()}."),
                self.button("Next round", self._next_round),
                self.sample,
                self.joining.button,
                self.removable,
                self.button("Remove it", self._remove),
            ),
            stage([self.typed, self.note, self.status, self.tally], self.view.box),
            self.chips,
            self.joining.box,
        )

    def subject(self) -> object:
        return self.session.class_id, self.reports.report

    def reset(self) -> None:
        self._after = 0  # the box asks for the first missing pair after this one
        self._pending: tuple[int, Value] | None = None  # a replacement that awaits a yes
        self._known: dict[tuple[int, int], Value] = {}  # by round and pair, to notice a device's correction
        who = self.reports.report.who
        self.say(f"Enter alone skips a {who}. To fill {who} 2, type\n#2 {self._example()}")

    def _real(self) -> Page:
        if self.reports.sample:
            raise Refusal("This is the sample class, which cannot be changed. Press Our class first.")
        return self.reports.page

    def _next(self, missing: list[int]) -> int | None:
        return next((pair for pair in (*[pair for pair in missing if pair > self._after], *missing)), None)

    def _type(self, text: str) -> str | None:
        reports, who = self.reports, self.reports.report.who
        pending, self._pending = self._pending, None
        if pending and text.strip().lower() in ("", "y", "yes"):
            reports.page.put(*pending)
            return f"{who.capitalize()} {pending[0]} is now {describe(pending[1])}."
        if pending and text.strip().lower() in ("n", "no"):
            return f"{who.capitalize()} {pending[0]} is left as it was."
        unchanged = f"{who.capitalize()} {pending[0]} was NOT changed. " if pending else ""
        named, rest = split_number(text, reports.reporters, who)
        value = reports.report.read(rest) if rest else None
        reports.sample = False
        pair = named or self._next(reports.missing())
        if pair is None:
            raise Refusal(
                f"All are in. To correct one, start with its number: #1 {self._example()}. For more, press"
                " Next round."
            )
        if value is None:
            if named and named not in reports.missing():
                raise Refusal(
                    f"To correct it, type the new result after the number: #{named} {self._example()}"
                )
            self._after = pair - bool(named)
            return None if named else f"Skipped {who} {pair}."
        if (old := reports.page.entry(pair)) and old.value != value:
            self._pending = pair, value
            return None
        reports.page.put(pair, value)
        self._after = self._after if named else pair
        return f"{unchanged}Saved {describe(value)} for {who} {pair}."

    def _example(self) -> str:
        report = self.reports.report
        if report.kind == "score":
            return "3 2"
        share, spare = divmod(report.total[0] if report.total else 0, len(report.fields))
        counts = [max(share, report.each[0] + 1 + n % 2) for n in range(len(report.fields))]
        counts[0] += spare
        return " ".join(map(str, counts))

    def _switch_sample(self) -> None:
        self.reports.sample = not self.reports.sample

    def _next_round(self) -> str:
        self._real().next_round()
        self.reset()
        return f"Round {self.reports.page.round()}. Its results add to those already in."

    def _remove(self) -> str:
        page = self._real()
        entry = next((entry for entry in page.entries() if entry.id == self.removable.value), None)
        if entry is None:
            raise Refusal("Choose an entry from the list first.")
        page.change(f"removing {self._label(entry)}", remove=[entry])
        return f"Removed {self._label(entry)}. Undo brings it back."

    def _label(self, entry: Entry, hidden: bool = False) -> str:
        whose = "Hands" if entry.pair == HANDS else f"#{entry.pair}" if entry.pair else "Extra"
        when = f" (round {entry.round})" if entry.round > 1 else ""
        return f"{whose}: {'in' if hidden else describe(entry.value)}{when}"

    def refresh(self) -> None:
        reports, name = self.reports, self.reports.name
        entries, missing, hidden, sample = (
            reports.entries(),
            reports.missing(),
            reports.hidden,
            reports.sample,
        )
        pool = reports.experiment.pool([entry.value for entry in entries])
        self.joining.refresh()
        if hidden or (self.joining.live and not entries):
            self.view.instead(self.joining.poster())
        else:
            self.view.show(pool_chart(f"{name}: {pool.unit.lower()} so far", pool, theory=False))
        self._prompt(missing)
        self._notice_corrections([] if sample else entries, hidden)

        reporters, round = reports.reporters, 1 if sample else reports.page.round()
        more = [f"{len(missing) - MOST_NAMED} more"] if len(missing) > MOST_NAMED else []
        waiting = listed([*missing[:MOST_NAMED], *more])
        status = (f"Round {round}: " if round > 1 else "") + f"{reporters - len(missing)} of {reporters} in"
        status += f"; waiting for {waiting}" if missing else ""
        self.status.value = (
            paragraph("SAMPLE: made up, not saved", "sample") if sample else paragraph(status, "next")
        )
        self.tally.show(
            "" if hidden else drawings.tally_chart((label, count) for label, count, _ in pool.bars)
        )
        latest = sorted(
            entries[-MOST_SHOWN:], key=lambda entry: (-entry.round, not entry.pair, entry.pair or 0)
        )
        self.chips.show(
            "".join(f'<span class="ds-chip">{self._label(entry, hidden)}</span>' for entry in latest)
        )
        offer(
            self.removable,
            {0: "Choose…"} | {entry.id: self._label(entry, hidden) for entry in latest if entry.id},
        )
        self.sample.description = "Our class" if sample else "Sample class"
        self.typed.hint = f"{self._example()}, then Enter" if not self._pending else "y or n"

    def _notice_corrections(self, entries: list[Entry], hidden: bool) -> None:
        now = {(entry.round, entry.pair): entry.value for entry in entries if entry.pair}
        for (round, pair), value in now.items():
            if (old := self._known.get((round, pair), value)) != value:
                change = "its result" if hidden else f"from {describe(old)} to {describe(value)}"
                self.say(
                    f"{self.reports.report.who.capitalize()} {pair} changed {change}. Undo takes that back."
                )
        self._known = now

    def _prompt(self, missing: list[int]) -> None:
        report = self.reports.report
        who, pair = report.who.capitalize(), self._next(missing)
        if self._pending:
            pair, value = self._pending
            old = self.reports.page.entry(pair)
            label = (
                f"{who} {pair} has {describe(old.value) if old else 'nothing'}. Replace it with"
                f" {describe(value)}?"
            )
        elif pair:
            label = f"{who} {pair}: {', '.join(field.split(' (')[0].lower() for field in report.fields)}"
        else:
            label = f"All in. To correct one: #1 {self._example()}"
        self.typed.label = label
