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
from ...course.skills.from_steps import SelfMarking
from ...printing.on_screen import as_picture, figures_of
from ...questions.multiple_choice import YES_OR_NO, MultipleChoice
from ...questions.question import Block
from ...questions.stages import in_stages
from ...widgets.panel import Pane, bar, styled
from ..lesson_panel import LessonPanel
from ..session import Session

MOST_LINES = 4  # of working on show at once


def _listed(questions: Sequence[SelfMarking], answered: bool, first: int) -> str:
    """Some numbered questions, perhaps with their answers."""
    items = []
    for question in questions:
        options = ""
        if isinstance(question, MultipleChoice) and question.options != YES_OR_NO and not answered:
            options = "".join(
                f'<span class="ds-option">☐ {with_dice(option)}</span>' for option in question.options
            )
        answer = with_dice(short_answer(question)) if answered else ""
        filled = answered and question.figure and in_stages(question)[-1].picture
        picture = as_picture(filled) if filled else figures_of(question)
        figure = picture and f'<div class="ds-beside" inert>{picture}</div>'
        words = f"{with_dice(question.text)} {options}"
        items.append(f'<li><div><p>{words} <b class="ds-answered">{answer}</b></p>{figure}</div></li>')
    return f'<ol class="ds-ticket ds-starter" start="{first}">{"".join(items)}</ol>'


def _lines(question: SelfMarking) -> list[tuple[str, Block | None]]:
    """Each line of its working, with the picture that goes with it."""
    return [(line, picture) for lines, picture in in_stages(question) for line in lines]


def _explained(question: SelfMarking, number: int, reached: int) -> str:
    """One question, with its working as far as some line, beside that line's picture. The answer is bold."""
    working = _lines(question)
    lines = [with_dice(line) for line, _ in working]
    lines[-1] = f"<b>{lines[-1]}</b>"
    picture = working[reached][1]
    return (
        f'<div class="ds-explained"><div><p class="ds-asked">{number}. {with_dice(question.text)}</p>'
        f"{''.join(f'<p>{line}</p>' for line in lines[: reached + 1][-MOST_LINES:])}</div>"
        f'<div class="ds-beside" inert>{as_picture(picture) if picture else figures_of(question)}</div></div>'
    )


class QuestionsToDo(LessonPanel):
    """Questions, a screen at a time. Next uncovers a screen's answers, and then goes on.

    A button goes through the screen's working, a line at a time, and so does Next once that has begun.
    """

    screens: list[list[SelfMarking]]
    at: int
    answered: bool
    wanted: int  # Next stops at the screen that brings the questions up to this number

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.questions = styled(Pane("The questions", "rules"), "inline-dice")
        self.show, self.more = self.button("Show the answers", self._answer), self.button("", self._more)
        self.explain = self.button("", self._explain)
        self.explaining: int | None = None  # which of the screen's lines of working is on show

    def _before(self, screen: int) -> int:
        return sum(map(len, self.screens[:screen]))

    def reveals(self) -> list[Callable[[], object]]:
        steps: list[Callable[[], object]] = [] if self.answered else [self._answer]
        if self.explaining is not None:
            steps = [self._explain] * (len(self._working()) - self.explaining)
        for later in range(self.at + 1, len(self.screens)):
            steps += [self._more, self._answer] if self._before(later) < self.wanted else []
        return steps

    def _answer(self) -> None:
        self.answered, self.explaining = True, None

    def _working(self) -> list[tuple[int, int]]:
        """Each line of working on this screen: its question's place, and its own."""
        questions = enumerate(self.screens[self.at])
        return [(place, line) for place, one in questions for line in range(len(_lines(one)))]

    def _explain(self) -> None:
        self.explaining = 0 if self.explaining is None else self.explaining + 1
        if self.explaining >= len(self._working()):
            self._answer()

    def _more(self) -> None:
        self.at, self.answered, self.explaining = (self.at + 1) % len(self.screens), False, None

    def refresh(self) -> None:
        self.more.description = "More questions" if self.screens[self.at + 1 :] else "Back to question 1"
        questions, first = self.screens[self.at], 1 + self._before(self.at)
        if self.explaining is None:
            self.explain.description = "Show the working"
            self.questions.show(_listed(questions, self.answered, first))
        else:
            (place, line), *later = self._working()[self.explaining :]
            self.explain.description = "More working" if later else "Go to the answers"
            self.questions.show(_explained(questions[place], first + place, line))


class WarmUp(QuestionsToDo):
    """Four questions from earlier lessons."""

    title = "Starter"
    remembers = ("number", "at", "answered", "explaining")

    def __init__(self, session: Session, lesson: CourseLesson[Any]) -> None:
        super().__init__(session)
        self.lesson, self.wanted = lesson, QUESTIONS
        self.again = self.button("", lambda: self._draw_set(self.number + 1))
        self.arrange(self.questions, bar(self.show, self.explain, self.more, self.again), self.note)

    def _draw_set(self, number: int) -> None:
        route = route_through(self.lesson, self.session.course.route.name)
        self.screens = in_screens([one.question for one in warm_up(self.lesson, route, number)])
        self.number, self.at, self.answered, self.explaining = number, 0, False, None
        self.again.description = f"Set {number}. New numbers"

    def subject(self) -> object:
        return self.session.course.route.name

    def reset(self) -> None:
        self._draw_set(1)

    def recall(self, memory: dict[str, Any]) -> None:
        self._draw_set(memory["number"])
        self.at, self.answered = min(memory["at"], len(self.screens) - 1), memory["answered"]
        self.explaining = memory["explaining"]


class Practice(QuestionsToDo):
    """The practice sheet's questions: about one for each minute that the plan gives them."""

    title = "Practice"
    remembers = ("at", "answered", "explaining")

    def __init__(self, session: Session, lesson: CourseLesson[Any]) -> None:
        super().__init__(session)
        self._steps = [step for step in lesson.plan.steps() if step.name == self.title]
        self.screens = in_screens([one.question for one in lesson_practice(lesson)[1:]])
        self.arrange(self.questions, bar(self.show, self.explain, self.more), self.note)

    def subject(self) -> object:
        return self.session.course.minutes

    def reset(self) -> None:
        self.at, self.answered, self.explaining = 0, False, None
        self.wanted = sum(step.minutes[self.session.course.minutes] for step in self._steps)
