"""One period, as one class is taught it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ...rules.sport import Sport
from ...text.checks import Refusal
from ..lesson import CourseLesson
from ..paper.parts import Sheet
from ..pictures.classroom import Classroom
from ..routes import CourseRoute
from ..script import Cue, Plan, PlanStep


@dataclass(frozen=True)
class Period:
    """All that a scene can depend on."""

    lesson: CourseLesson[Any]
    rules: Sport
    pairs: int
    route: CourseRoute
    practice_set: int | None = None

    def _sheet(self) -> Sheet:
        if trouble := self.lesson.cannot_print(self.rules):
            raise Refusal(trouble)
        return self.lesson.sheet(self.rules, self.pairs)

    @cached_property
    def classroom(self) -> Classroom[Any]:
        """What the lesson's own pictures are given."""
        return Classroom(self.rules, self.pairs, self._sheet)

    @cached_property
    def plan(self) -> Plan:
        """Its lesson.md, filled in."""
        return self.lesson.script.filled(self.rules, self.pairs)

    def opening(self) -> Cue:
        """The first scene, which says what pupils will learn to do."""
        plan, words = self.plan, f"**{self.lesson.question}** {self.plan.opening}".strip()
        notes = f"The aim: {plan.aim}", f"The wrong idea to listen for: “{plan.wrong_idea}”"
        return Cue(self.lesson.title, "aims", 'lesson.scene("aims")', "", [words], notes)

    def cues(self) -> Iterator[tuple[PlanStep | None, Cue]]:
        """Every scene in order, with its step."""
        yield None, self.opening()
        yield from ((step, cue) for step in self.plan.steps for cue in step.cues)
