"""The class's vote, before the lesson and after it."""

from collections.abc import Callable
from typing import Any

from ..charts.bars import Bars
from ..course.lesson import CourseLesson
from ..course.report import Report
from ..results.entries import HANDS
from ..storage.page import Page
from ..text.table import as_html, stacked
from ..text.wording import counted
from .aimed_entry import AimedEntry, Prompt, SecondLook
from .chart_view import ChartView
from .class_reports import saved_values
from .joining import Joining
from .lesson_panel import LessonPanel
from .panel import Pane, bar, for_teacher, paragraph, reveal, stage
from .rules_choice import RulesChoice


class Vote(LessonPanel):
    """A show of hands, or votes from devices. The second vote stands beside the first, and is answered."""

    title = "Vote"
    remembers = ("answered",)
    answered: bool

    def __init__(self, choice: RulesChoice, lesson: CourseLesson[Any], when: str) -> None:
        super().__init__(choice.session)
        self.choice, self.lesson, self.when = choice, lesson, when
        self.question = Pane("The question", "asked")
        self.line, self._second_look = AimedEntry(self, self._count), SecondLook()
        self.hands = self.line.box
        self.view, self.joining = ChartView(self), Joining(self, lambda: self.ballot)
        self.answer = Pane("The answer", "fill working")
        self.switch = self.button("Show the answer", self._switch)
        self.arrange(
            self.question,
            bar(
                self.button("Undo", self._undo),
                self.joining.button,
                self.switch,
                *for_teacher(self.button("Redo", self._redo)),
            ),
            stage([self.hands, self.answer, self.note], self.view.box),
            self.joining.box,
        )

    @property
    def ballot(self) -> Report:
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
        options = "".join(f"<li>{as_html(option)}</li>" for option in self.ballot.fields)
        self.question.show(paragraph(self.ballot.title, "big") + f'<ul class="ds-options">{options}</ul>')
        example = " ".join(["12", "10", "8", "0"][: len(self.ballot.fields)])
        self.hands.hint = f"{example}, then Enter"
        self.line.ask(Prompt(None, "the vote", "Hands up for each, in order"))

    def _page(self, when: str) -> Page:
        ballot = self.lesson.ballot(self.choice.rules, when)
        return self.session.store.page(self.session.class_id, ballot.topic, ballot.rules)

    def _count(self, text: str, _: Prompt) -> str:
        hands, pupils = self.ballot.read(text), 2 * self.session.school_class.pairs
        votes = sum(hands)  # type: ignore[arg-type]
        doubt = f"That is {votes} votes, from about {pupils} pupils." if votes > pupils + 1 else ""
        self._second_look.require((self.starts, hands), doubt)
        self._page(self.when).put(HANDS, hands)
        return f"Saved {counted(votes, 'vote')}. To change them, type them again."

    def _undo(self) -> str:
        return f"Undid {self.session.history.undo(self._page(self.when)).label}."

    def _redo(self) -> str:
        return f"Redid {self.session.history.redo(self._page(self.when)).label}."

    def _votes(self, when: str) -> tuple[int, ...]:
        """Hands count pupils and devices count pairs, so only the way that was used last is counted."""
        saved_values(page := self._page(when), self.ballot)  # which reports any that are damaged
        entries = page.entries()
        alike = [entry.value for entry in entries if (entry.pair == HANDS) == (entries[-1].pair == HANDS)]
        votes = [vote for vote in alike if isinstance(vote, tuple)]
        return tuple(sum(vote[n] for vote in votes) for n in range(len(self.ballot.fields)))  # type: ignore[misc]

    def _draw_answer(self) -> None:
        """The answer takes the place of the box for hands."""
        pairs, shown = self.session.school_class.pairs, self.answered and self._has_answer
        answer = stacked(self.lesson.vote_answer(self.choice.rules, pairs)) if shown else ""
        self.answer.show(answer and f"{paragraph('The answer', 'next')}<p>{answer}</p>")
        self.switch.description = "Hide the answer" if shown else "Show the answer"
        reveal(self.switch, self._has_answer)
        reveal(self.answer, shown)
        reveal(self.hands, not shown)

    def refresh(self) -> None:
        self._draw_answer()
        self.joining.refresh()
        voters = {entry.pair for entry in self._page(self.when).entries()}
        held_back = self.session.room.get("hidden") and not voters >= set(
            range(1, self.session.school_class.pairs + 1)
        )
        if self.joining.live and (not voters or held_back):
            self.view.instead(self.joining.poster())
        elif not voters:
            self.view.wait("The votes will appear here.")
        else:
            times = dict.fromkeys(("before", self.when))
            series = tuple((when.capitalize(), self._votes(when)) for when in times)
            self.view.show(
                Bars(
                    f"{self.session.school_class.name}: our vote",
                    "Answer",
                    "Votes",
                    self.ballot.fields,
                    series,
                )
            )
