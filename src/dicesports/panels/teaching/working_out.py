"""Working it out: questions checked as typed, and the 6 × 6 grid."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from ...charts import drawings
from ...course.lesson import CourseLesson
from ...questions import working
from ...questions.calculation import Calculation
from ...rules.distribution import TWO_DICE
from ...rules.football import Football
from ...rules.football.rules import goals_for
from ...rules.hockey import Hockey
from ...rules.sport import Sport
from ...text.checks import Refusal
from ...text.table import Table, stacked
from ...text.wording import counted, out_of
from ...widgets.panel import Pane, bar, offer, paragraph, reveal, stage, styled, switch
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
        controls = [self.typed, self.note, bar(*self.moves, self.switch, style="at-the-foot")]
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


class Grid(LessonPanel):
    """A grid to fill a row at a time, and then to shade."""

    title = "The grid"

    def __init__(self, choice: RulesChoice, kind: str) -> None:
        super().__init__(choice.session)
        self.choice, self.kind = choice, kind
        self.shade = self.dropdown("Shade", action=lambda _: self._fill(all_rows=True), style="wide")
        self.words, self.picture = Pane("What is shaded", "fill working"), Pane("The grid")
        row, rest = (
            self.button("Fill a row", self._fill, "main"),
            self.button("Fill it all", partial(self._fill, True)),
        )
        self.arrange(
            bar(row, rest, self.button("Clear", self.reset), self.shade),
            stage([self.words, self.note], self.picture),
        )

    def subject(self) -> object:
        return self.choice.rules

    def reset(self) -> None:
        self.shade.index = 0 if self.shade.options else None
        self.rows = 0

    def reveals(self) -> list[Callable[[], object]]:
        return [self._fill] * (len(self._grid()[0].rows) - self.rows)

    def memory(self) -> dict[str, Any]:
        return {"rows": self.rows, "shade": self.shade.index}

    def recall(self, memory: dict[str, Any]) -> None:
        self.rows, self.shade.index = memory["rows"], memory["shade"]

    def _fill(self, all_rows: bool = False) -> None:
        self.rows = len(self._grid()[0].rows) if all_rows else self.rows + 1

    def _goals(self, side: int, face: int) -> str:
        """In football, the goals that a face gives with its bonus."""
        if not isinstance(rules := self.choice.rules, Football):
            return ""
        return f"<small>{counted(goals_for(face + rules.possible_bonuses()[0][side]), 'goal')}</small>"

    def _grid(self) -> tuple[Table, str, dict[str, set[object]]]:
        """The grid, what its squares mean, and the squares that each way of shading picks."""
        rules = self.choice.rules
        if isinstance(rules, Football):
            results: dict[str, set[object]] = {
                name.capitalize(): {key[0].upper()} for key, name in working.RESULTS.items()
            }
            words = (
                "The home roll is down the side and the away roll is along the top. H is a home win, D a draw"
                " and A an away win."
            ) + (" The home side's goals include its +1." if rules.home_advantage else "")
            return working.football_grid(rules), words, results
        assert isinstance(rules, Hockey)
        if self.kind == "chart":
            shades: dict[str, set[object]] = {r.label: set(r.totals) for r in rules.scoring_routes()}
        else:
            shades = {f"A total of {total}": {total} for total in TWO_DICE}
        return (
            working.totals_grid(),
            "This is the sample space. Each square is one outcome, and all are equally likely.",
            shades,
        )

    def refresh(self) -> None:
        self.picture.show("")
        table, words, shades = self._grid()
        offer(self.shade, ["Nothing", *shades])
        picked, squares = (
            shades.get(self.shade.value, set()),
            [cell for _, *row in table.rows for cell in row],
        )
        self.picture.show(
            drawings.grid(table, self.rows, lambda cell: "ds-shade" if cell in picked else "", self._goals)
        )
        ways = sum(cell in picked for cell in squares)
        found = (
            paragraph(f"{self.shade.value}: {counted(ways, 'square')}", "big")
            + f"<p>{stacked(out_of(ways, len(squares)))}</p>"
        )
        self.words.show(paragraph(words) + (found if picked else ""))
