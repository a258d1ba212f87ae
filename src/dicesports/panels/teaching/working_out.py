"""Questions that are checked as they are typed."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from ...course.lesson import CourseLesson
from ...questions.calculation import Calculation
from ...rules.sport import Sport
from ...text.checks import Refusal
from ...text.table import stacked
from ...widgets.panel import Pane, bar, for_teacher, reveal, stage, styled, switch
from ..lesson_panel import LessonPanel
from ..rules_choice import RulesChoice

Questions = Callable[[Sport], Sequence[Calculation]]


class Quiz(LessonPanel):
    """One question at a time, with a hint aimed at each slip."""

    title = "Check our answers"

    def __init__(self, choice: RulesChoice, questions: Questions, lesson: CourseLesson[Any] | None) -> None:
        super().__init__(choice.session)
        self.choice, self.questions, self.lesson = choice, questions, lesson
        self.asked, self.working = Pane("The question", "asked"), Pane("The working", "fill working large")
        self.picture = Pane("What it is about", "fill about")
        self.typed = self.entry("Our answer", self._check, keypad=True)
        styled(self.note, "for-class")
        self.switch = self.button("Show the working", self._show)
        self.moves = [
            self.button("Previous", partial(self._move, -1)),
            self.button("Next question", partial(self._move, 1)),
        ]
        controls = [self.typed, self.note, bar(*for_teacher(*self.moves, self.switch), style="at-the-foot")]
        self.arrange(self.asked, stage(controls, self.working, self.picture))

    def subject(self) -> object:
        return self.choice.rules

    def reset(self) -> None:
        self.list, self.at, self.shown = self.questions(self.choice.rules), 0, set[int]()
        self.typed.drop_refused()
        if not self.list:
            raise Refusal("There are no questions here. Give the quiz a list of them.")
        for button in self.moves:
            reveal(button, len(self.list) > 1)
        self._numbers = self.lesson.numbers_on_sheet(self.choice.rules, self.list) if self.lesson else []

    def _heading(self) -> str:
        """The question's number on the pupils' sheet, if it is there, or else its place in this list."""
        if not (number := self._numbers and self._numbers[self.at]):
            return f"Check {self.at + 1} of {len(self.list)}."
        parts = [n for n, other in enumerate(self._numbers) if other == number]
        return f"Question {number}, part {parts.index(self.at) + 1}." if parts[1:] else f"Question {number}."

    def reveals(self) -> list[Callable[[], object]]:
        """This question's working, then each later question and its working."""
        onward: Callable[[], object] = partial(self._move, 1)
        later = [
            step
            for n in range(self.at + 1, len(self.list))
            for step in (onward, self._show)[: 1 if n in self.shown else 2]
        ]
        return later if self.at in self.shown else [self._show, *later]

    def memory(self) -> dict[str, Any]:
        return {"at": self.at, "shown": sorted(self.shown)}

    def recall(self, memory: dict[str, Any]) -> None:
        self.at, self.shown = min(memory["at"], len(self.list) - 1), set(memory["shown"])

    def _move(self, step: int) -> None:
        self.at = (self.at + step) % len(self.list)
        self.typed.drop_refused()

    def _show(self) -> None:
        self.shown ^= {self.at}
        self.typed.drop_refused()

    def _check(self, text: str) -> str:
        mark = self.list[self.at].check(text)
        if mark.right is False:
            raise Refusal(mark.hint)
        if mark.right:
            self.shown.add(self.at)
        return mark.hint

    def refresh(self) -> None:
        question = self.list[self.at]
        self.asked.show(
            f'<p class="ds-big"><span class="ds-next">{self._heading()}</span> {stacked(question.text)}</p>'
        )
        self.typed.hint = "a fraction, decimal or %" if question.is_chance else "a number"
        self.switch.description = "Hide the working" if self.at in self.shown else "Show the working"
        self.working.show(question._repr_html_() if self.at in self.shown else "")
        picture = question.picture.answered if self.at in self.shown else question.picture.asked
        self.picture.show(picture)
        reveal(self.picture, picture)
        switch(self.working, "over-picture", picture)
