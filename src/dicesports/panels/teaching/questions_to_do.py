"""Questions from the skills for pupils to do alone: the starter, and the practice that ends a lesson."""

from collections.abc import Callable, Sequence
from typing import Any

from ...charts.drawings import with_dice
from ...course.lesson import CourseLesson
from ...course.practice.layout import in_screens
from ...course.practice.pages import short_answer
from ...course.practice.sets import lesson_practice
from ...course.practice.warm_up import QUESTIONS, warm_up
from ...course.routes import route_through
from ...course.skills.skill import SelfMarking
from ...course.timetable import chosen_length
from ...printing.on_screen import figures_of
from ...questions.multiple_choice import MultipleChoice
from ...storage import preferences
from ...text.wording import listed
from ...widgets.panel import Pane, bar, styled
from ..lesson_panel import LessonPanel
from ..session import Session


def _listed(questions: Sequence[SelfMarking], answered: int, first: int = 1) -> str:
    """Some numbered questions, with the answers to the first so many."""
    items = []
    for n, question in enumerate(questions):
        options = f" ({listed(question.options, 'or')})" if isinstance(question, MultipleChoice) else ""
        answer = with_dice(short_answer(question)) if n < answered else ""
        figure = figures_of(question) and f'<div class="ds-beside" inert>{figures_of(question)}</div>'
        words = with_dice(question.text + ("" if answer or options.startswith(" (Yes") else options))
        items.append(f'<li><div><p>{words} <b class="ds-answered">{answer}</b></p>{figure}</div></li>')
    return f'<ol class="ds-ticket ds-starter" start="{first}">{"".join(items)}</ol>'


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
        self.again.description = f"Set {self.number}. New numbers"
        asked = warm_up(self.lesson, self.route, self.number)
        self.questions.show(_listed([one.question for one in asked], self.answered))


class Practice(LessonPanel):
    """The practice sheet's questions, a few at a time. Next goes through about one for each minute."""

    title = "Practice"
    remembers = ("at", "answered")

    def __init__(self, session: Session, lesson: CourseLesson[Any]) -> None:
        super().__init__(session)
        self.screens = in_screens([one.question for one in lesson_practice(lesson)[1:]])
        self.minutes = sum(
            step.minutes[chosen_length()] for step in lesson.plan.steps() if step.name == self.title
        )
        self.questions = styled(Pane("The questions", "rules"), "inline-dice")
        self.show, self.more = self.button("Show the answers", self._answer), self.button("", self._more)
        self.arrange(self.questions, bar(self.show, self.more), self.note)

    def reset(self) -> None:
        self.at, self.answered = 0, False

    def reveals(self) -> list[Callable[[], object]]:
        steps: list[Callable[[], object]] = [] if self.answered else [self._answer]
        for later in range(self.at + 1, len(self.screens)):
            steps += [self._more, self._answer] if self._before(later) < self.minutes else []
        return steps

    def _before(self, screen: int) -> int:
        return sum(map(len, self.screens[:screen]))

    def _answer(self) -> None:
        self.answered = True

    def _more(self) -> None:
        self.at, self.answered = (self.at + 1) % len(self.screens), False

    def refresh(self) -> None:
        shown, first = self.screens[self.at], 1 + self._before(self.at)
        self.more.description = "More questions" if self.screens[self.at + 1 :] else "Back to question 1"
        self.questions.show(_listed(shown, len(shown) * self.answered, first))
