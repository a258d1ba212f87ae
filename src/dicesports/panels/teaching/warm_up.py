"""The five-minute starter, on the board."""

from collections.abc import Callable
from typing import Any

from ...charts.drawings import with_dice
from ...course.lesson import CourseLesson
from ...course.practice.pages import short_answer
from ...course.practice.warm_up import QUESTIONS, warm_up
from ...course.routes import route_through
from ...printing.on_screen import figures_of
from ...questions.multiple_choice import MultipleChoice
from ...storage import preferences
from ...text.wording import listed
from ...widgets.panel import Pane, bar, styled
from ..lesson_panel import LessonPanel
from ..session import Session


class WarmUp(LessonPanel):
    """Four questions from earlier lessons. Next uncovers their answers one at a time."""

    title = "Starter"
    remembers = ("number", "answered")

    def __init__(self, session: Session, lesson: CourseLesson[Any]) -> None:
        super().__init__(session)
        self.lesson, self.route = lesson, route_through(lesson, preferences.chosen("route"))
        self.questions = styled(Pane("The questions", "rules"), "inline-dice")
        self.show, self.again = self.button("Show an answer", self._answer), self.button("", self._renew)
        self.arrange(self.questions, bar(self.show, self.again), self.note)

    def reset(self) -> None:
        self.number, self.answered = 1, 0

    def reveals(self) -> list[Callable[[], object]]:
        return [self._answer] * (QUESTIONS - self.answered)

    def _answer(self) -> None:
        self.answered = min(QUESTIONS, self.answered + 1)

    def _renew(self) -> None:
        self.number, self.answered = self.number + 1, 0

    def refresh(self) -> None:
        items = []
        for n, asked in enumerate(warm_up(self.lesson, self.route, self.number)):
            question = asked.question
            options = f" ({listed(question.options, 'or')})" if isinstance(question, MultipleChoice) else ""
            answer = with_dice(short_answer(question)) if n < self.answered else ""
            figure = f'<div class="ds-beside" inert>{figures_of(question)}</div>' if question.figure else ""
            words = with_dice(question.text + ("" if answer or options.startswith(" (Yes") else options))
            items.append(f'<li><div><p>{words} <b class="ds-answered">{answer}</b></p>{figure}</div></li>')
        self.again.description = f"Set {self.number}. New numbers"
        self.questions.show(f'<ol class="ds-ticket ds-starter">{"".join(items)}</ol>')
