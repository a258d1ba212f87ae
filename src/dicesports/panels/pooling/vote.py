"""The class's vote, before the lesson and after it."""

from collections.abc import Callable
from typing import Any

from ...charts.bars import Bars
from ...course.experiments.report import Reporting
from ...course.lesson import CourseLesson
from ...results.entries import HANDS
from ...storage.ledger import Ledger
from ...text.table import stacked
from ...widgets.chart_view import ChartView
from ...widgets.panel import Pane, bar, for_teacher, paragraph, reveal, stage, styled
from ..lesson_panel import LessonPanel
from ..rules_choice import RulesChoice
from .class_reports import saved_values
from .joining import Joining
from .round_table import hands_tile, last_press
from .tiles import Tiles, TileTable
from .writes import round_place


class Vote(LessonPanel):
    """A show of hands, or votes from devices. The second vote stands beside the first, and is answered."""

    title = "Vote"
    remembers = ("answered",)
    answered: bool

    def __init__(self, choice: RulesChoice, lesson: CourseLesson[Any], when: str) -> None:
        super().__init__(choice.session)
        self.choice, self.lesson, self.when = choice, lesson, when
        self.question = Pane("The question", "asked")
        self.hands = styled(Tiles(self, self._undo), "ready row")
        self.view, self.joining = ChartView(self), Joining(self, lambda: self.ballot)
        self.answer = Pane("The answer", "fill working")
        self.switch = self.button("Show the answer", self._switch)
        tools = bar(self.joining.button, *for_teacher(self.switch, self.button("Redo", self._redo, "once")))
        self.arrange(
            self.question,
            self.hands,
            stage([tools, self.answer, self.note], self.view.box, style="under-a-vote"),
            self.joining.box,
        )

    @property
    def ballot(self) -> Reporting:
        """The question and its options, by the rules chosen."""
        return self.lesson.ballot(self.choice.rules, self.when)

    def subject(self) -> object:
        return self.ballot

    @property
    def _has_answer(self) -> bool:
        return self.when == "after" and not self.lesson.cannot_print(self.choice.rules)

    def reveals(self) -> list[Callable[[], object]]:
        return [self._switch] if self._has_answer and not self.answered else []

    def _switch(self) -> None:
        self.answered = not self.answered

    def reset(self) -> None:
        self.answered = False
        self.question.show(paragraph(self.ballot.title, "big"))

    def _ledger(self, when: str) -> Ledger:
        ballot = self.lesson.ballot(self.choice.rules, when)
        return self.session.store.ledger(self.session.class_id, ballot.topic, ballot.rules)

    def _undo(self) -> str:
        return f"Undid {self.session.history.undo(self._ledger(self.when)).label}."

    def _redo(self) -> str:
        return f"Redid {self.session.history.redo(self._ledger(self.when)).label}."

    def _series(self) -> list[tuple[str, tuple[int, ...]]]:
        """The votes so far. Hands count pupils and devices count pairs, so each has bars of its own."""
        counts: dict[tuple[str, str], tuple[int, ...]] = {}
        for when in dict.fromkeys(("before", self.when)):
            saved_values(ledger := self._ledger(when), self.ballot)  # which reports any that are damaged
            entries = ledger.entries()
            for way, by_hand in (("hands", True), ("devices", False)):
                if votes := [entry.value for entry in entries if (entry.pair == HANDS) == by_hand]:
                    counts[when.capitalize(), way] = tuple(map(sum, zip(*votes, strict=True)))
        both_ways = len({way for _, way in counts}) > 1
        return [(f"{when}: {way}" if both_ways else when, votes) for (when, way), votes in counts.items()]

    def _draw_answer(self) -> None:
        """The answer takes the place of the tiles for hands."""
        pairs, shown = self.session.school_class.pairs, self.answered and self._has_answer
        answer = stacked(self.lesson.vote_answer(self.choice.rules, pairs)) if shown else ""
        self.answer.show(answer and f"{paragraph('The answer', 'next')}<p>{answer}</p>")
        self.switch.description = "Hide the answer" if shown else "Show the answer"
        reveal(self.switch, self._has_answer)
        reveal(self.answer, shown)
        reveal(self.hands, not shown)

    def refresh(self) -> None:
        self._draw_answer()
        self.joining.refresh(is_over=self.answered and self._has_answer)
        store, school_class, ballot = self.session.store, self.session.school_class, self.ballot
        voters = (ledger := self._ledger(self.when)).by_pair()
        self.hands.show(
            TileTable(
                place=round_place(school_class, ballot, 1),
                layout="row",
                title=school_class.name,
                about=f"the vote {self.when} lesson {self.lesson.label}",
                tiles=[hands_tile(voters, ballot.fields)],
                asks=f"Count the hands for each answer. Type them like {ballot.example()}, then Enter.",
                undo=last_press(ledger, 1),
            )
        )
        to_vote = set(range(1, school_class.pairs + 1)) - {*voters, *store.nobody_today(school_class.id)}
        if self.joining.live and (not voters or (self.session.room["hidden"] and to_vote)):
            self.view.instead(self.joining.poster())
        elif not voters:
            self.view.wait("The votes will appear here.")
        else:
            self.view.show(
                Bars(f"{school_class.name}: our vote", "Answer", "Votes", ballot.fields, self._series())
            )
