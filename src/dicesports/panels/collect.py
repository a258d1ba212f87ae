"""Collecting what each pair reports, by keyboard alone or from their devices."""

from collections.abc import Collection, Sequence
from typing import Any

import ipywidgets as W

from ..charts import drawings
from ..charts.bars import pool_chart
from ..course.report import split_number
from ..results.entries import HANDS, Entry, describe
from ..text.checks import Refusal
from ..text.wording import listed, plural
from .aimed_entry import AimedEntry, Prompt
from .chart_view import ChartView
from .class_reports import ClassReports
from .joining import Joining
from .lesson_panel import LessonPanel
from .panel import Pane, bar, for_teacher, offer, paragraph, stage, styled

YES_OR_NO = ("y", "yes", "n", "no")
MOST_NAMED = 6  # of the pairs that are missing
MOST_TALLIED = 9  # of the counts in a report; more rows of marks would not fit
MOST_SHOWN = 80  # of the latest entries


def _some(pairs: Sequence[int]) -> str:
    more = [f"{len(pairs) - MOST_NAMED} more"] if len(pairs) > MOST_NAMED else []
    return listed([*pairs[:MOST_NAMED], *more])


class Collect(LessonPanel):
    """The box that names the next missing pair, with tally marks and a live chart."""

    title = "Results in"

    def __init__(self, reports: ClassReports) -> None:
        super().__init__(reports.session)
        self.reports = reports
        self.line = AimedEntry(self, self._type, keypad="counts")
        self.typed = self.line.box
        self.status, self.tally, self.chips = (
            styled(W.HTML(), "status"),
            Pane("Tally marks", "fill tally-marks"),
            Pane("What each has reported", "chips teacher"),
        )
        self.view, self.joining = ChartView(self), Joining(self, lambda: reports.report)
        self.sample = self.button("Sample class", self._switch_sample)
        self.sample.layout.width = "9em"
        self.removable = self.dropdown("Entry", style="entry-list")
        self.arrange(
            bar(
                self.button("Undo", self._undo),
                self.joining.button,
                *for_teacher(
                    self.button("Redo", self._redo), self.button("Next round", self._next_round), self.sample
                ),
                *for_teacher(self.removable, self.button("Remove it", self._remove)),
            ),
            stage([self.typed, self.note, self.status, self.tally], self.view.box),
            self.chips,
            self.joining.box,
        )

    def subject(self) -> object:
        return self.reports.report

    def reset(self) -> None:
        self._after = 0  # the box asks for the first missing pair after this one
        self._skips: list[int] = []  # the pairs that were skipped since the last change, for Undo
        self._pending: Entry | None = None  # a replacement that awaits a yes
        self._left_alone: set[int] = set()  # pairs whose replacement never got its answer
        self._known: dict[int, Entry] = {}  # by pair, to notice a device's correction
        who = self.reports.report.who
        self.say(f"Enter alone skips a {who}. To fill {who} 2, type\n#2 {self._example()}")

    def memory(self) -> dict[str, Any]:
        return {"sample": self.reports.sample, "after": self._after, "skips": self._skips}

    def recall(self, memory: dict[str, Any]) -> None:
        self.reports.sample, self._after, self._skips = memory["sample"], memory["after"], memory["skips"]

    def _check_round(self, round: int) -> None:
        if round > self.reports.page.round():
            raise Refusal(f"Round {round} has been undone, so that was not saved.")

    def _save(self, entry: Entry) -> str:
        who = self.reports.report.who
        self._check_round(entry.round)
        self.reports.page.put(entry.pair, entry.value, entry.round, who)
        self._skips.clear()
        return f"Saved {describe(entry.value)} for {who} {entry.pair}."

    def _answer(self, pending: Entry, word: str) -> str:
        if word not in YES_OR_NO:
            raise Refusal("Type y to replace it, or n to keep it.")
        self._pending = None
        if word.startswith("y"):
            return self._save(pending)
        return f"{self.reports.report.who.capitalize()} {pending.pair} is left as it was."

    def _type(self, text: str, prompt: Prompt) -> str | None:
        reports, who, word = self.reports, self.reports.report.who, text.strip().lower()
        if self._pending and (word in YES_OR_NO or (prompt.question and not word.startswith("#"))):
            return self._answer(self._pending, word)
        if self._pending:
            self._left_alone.add(self._pending.pair or 0)
            self._pending = None
        named, rest = split_number(text, max([reports.reporters, *reports.by_pair()]), who)
        value = reports.report.read(rest) if rest else None
        round, pair = prompt.aim
        reports.sample = False
        self._check_round(round)
        if (pair := named or pair) is None:
            raise Refusal(
                f"All are in. To correct one, start with its number: #1 {self._example()}. For more, press"
                " Next round."
            )
        old = reports.page.by_pair(round).get(pair)
        if value is None and named:
            if old:
                raise Refusal(
                    f"To correct it, type the new result after the number: #{named} {self._example()}"
                )
            self._after = named - 1
            return None
        self._after = self._after if named else pair
        if value is None:
            self._skips.append(pair)
            return f"Skipped {who} {pair}."
        if old and old.value == value:
            return f"{who.capitalize()} {pair} has {describe(value)} already."
        if old:
            self._pending = Entry(value, pair, round=round)
            self._left_alone.discard(pair)
            return None
        return self._save(Entry(value, pair, round=round))

    def _undo(self) -> str:
        page, self._pending = self.reports.real_page(), None
        if self._skips:
            self._after = self._skips[-1] - 1
            return f"Undid skipping {self.reports.report.who} {self._skips.pop()}."
        change = self.session.history.undo(page)
        if emptied := {entry.pair for entry in change.added}.intersection(self.reports.missing()):
            self._after = min(filter(None, emptied)) - 1
        return f"Undid {change.label}."

    def _redo(self) -> str:
        self._pending, self._skips = None, []
        return f"Redid {self.session.history.redo(self.reports.real_page()).label}."

    def _example(self) -> str:
        report = self.reports.report
        if report.kind == "score":
            return "3 2"
        if report.overlap_of:
            return "2 1 5"
        share, spare = divmod(report.total[0] if report.total else 0, len(report.fields))
        counts = [max(share, report.each[0] + 1 + n % 2) for n in range(len(report.fields))]
        counts[0] += spare
        return " ".join(map(str, counts))

    def _switch_sample(self) -> None:
        self.reports.sample = not self.reports.sample

    def _next_round(self) -> str:
        self.reports.real_page().next_round()
        self.reset()
        return f"Round {self.reports.page.round()}. Its results add to those already in."

    def _remove(self) -> str:
        page = self.reports.real_page()
        entry = next(
            (entry for entry in page.latest(2 * MOST_SHOWN) if entry.id == self.removable.value), None
        )
        if entry is None:
            raise Refusal("Choose an entry from the list first.")
        self._skips.clear()
        page.change(f"removing {self._label(entry)}", remove=[entry])
        return f"Removed {self._label(entry)}. Undo brings it back."

    def _label(self, entry: Entry, hidden: bool = False) -> str:
        whose = "Hands" if entry.pair == HANDS else f"#{entry.pair}" if entry.pair else "Extra"
        when = f" (round {entry.round})" if entry.round > 1 else ""
        return f"{whose}: {'in' if hidden else describe(entry.value)}{when}"

    def refresh(self) -> None:
        reports = self.reports
        with self.session.store.transaction():
            values, reported, round = reports.values(), reports.by_pair(), reports.round()
            entries, missing, hidden = reports.latest(MOST_SHOWN), reports.missing(), reports.hidden
        pool = reports.experiment.pool(values)
        self.joining.refresh()
        if hidden or (self.joining.live and not values):
            self.view.instead(self.joining.poster())
        else:
            self.view.show(pool_chart(f"{reports.name}: {pool.unit.lower()} so far", pool, theory=False))
        self._prompt()
        self._notice_corrections(reported, hidden)
        self.status.value = self._status(round, reported, missing)
        self.tally.show(
            ""
            if hidden or len(reports.report.fields) > MOST_TALLIED
            else drawings.tally_chart((label, count) for label, count, _ in pool.bars)
        )
        entries.sort(key=lambda entry: (-entry.round, not entry.pair, entry.pair or 0))
        self.chips.show(
            "".join(f'<span class="ds-chip">{self._label(entry, hidden)}</span>' for entry in entries)
        )
        offer(
            self.removable,
            {0: "Choose…"} | {entry.id: self._label(entry, hidden) for entry in entries if entry.id},
        )
        self.sample.description = "Our class" if reports.sample else "Sample class"

    def _status(self, round: int, reported: Collection[int], missing: list[int]) -> str:
        if self.reports.sample:
            return paragraph("SAMPLE: made up, not saved", "sample")
        reporters, who = self.reports.reporters, self.reports.report.who
        status = (f"Round {round}: " if round > 1 else "") + f"{reporters - len(missing)} of {reporters} in"
        if beyond := sorted(pair for pair in reported if pair > reporters):
            status += f", plus {who if len(beyond) == 1 else plural(who)} {_some(beyond)}"
        status += f"; waiting for {_some(missing)}" if missing else ""
        alone = [f"{who.capitalize()} {pair} was NOT changed." for pair in sorted(self._left_alone)]
        return paragraph(status, "next") + (paragraph(" ".join(alone), "missed") if alone else "")

    def _notice_corrections(self, reported: dict[int, Entry], hidden: bool) -> None:
        for pair, new in reported.items():
            old = self._known.get(pair, new)
            if (
                new.from_device
                and (old.round, old.source) == (new.round, new.source)
                and old.value != new.value
            ):
                change = "its result" if hidden else f"from {describe(old.value)} to {describe(new.value)}"
                who = self.reports.report.who.capitalize()
                self.say(f"{who} {pair} changed {change}. To overrule it, start with #{pair}.")
        self._known = reported

    def _prompt(self) -> None:
        """Name the real class's missing pairs in turn, even while the sample is on show."""
        report, page = self.reports.report, self.reports.page
        who, round, reported = report.who, page.round(), page.by_pair()
        missing = [pair for pair in range(1, self.reports.reporters + 1) if pair not in reported]
        fields = ", ".join(field.split(" (")[0] for field in report.fields)
        fields = fields.lower() if report.kind == "score" else fields  # counts may have a class's own names
        prompts = [
            Prompt([round, pair], f"{who} {pair}", f"{who.capitalize()} {pair}: {fields}")
            for pair in sorted(missing, key=lambda pair: pair <= self._after)
        ]
        prompts.append(
            Prompt([round, None], f"no {who}", f"All in. To correct one: #1 {self._example()}", spare=True)
        )
        if new := self._pending:
            old = page.by_pair(new.round).get(new.pair or 0)
            has = describe(old.value) if old else "nothing"
            label = f"{who.capitalize()} {new.pair} has {has}. Replace it with {describe(new.value)}?"
            prompts[0] = prompts[0]._replace(label=label, question=True)
        self.line.ask(*prompts)
        self.typed.hint = "y or n" if self._pending else f"{self._example()}, then Enter"
