"""Things that a class only reads: the game's words, the rules while it plays, and the exit ticket."""

from typing import Any

from ...charts import arena, drawings
from ...charts.pictures import PICTURES
from ...course.experiments.experiment import Goals
from ...course.lesson import CourseLesson
from ...printing.blocks import Options
from ...printing.illustrations import EVENTS
from ...rules.hockey import Hockey
from ...text.table import as_html, stacked
from ...text.wording import counted
from ...widgets.panel import Pane, bar, paragraph, styled
from ..lesson_panel import LessonPanel
from ..rules_choice import RulesChoice


class Events(LessonPanel):
    """The words that the chosen rules use."""

    title = "The words of the game"

    def __init__(self, choice: RulesChoice) -> None:
        super().__init__(choice.session)
        self.choice, self.card = choice, Pane("What they mean", "rules")
        self.arrange(self.card, self.note)

    def refresh(self) -> None:
        rules = self.choice.rules
        if not isinstance(rules, Hockey):
            self.card.show("".join(paragraph(line, "big") for line in rules.how_to_play()))
            return
        cards = "".join(
            f"<div>{PICTURES[picture].svg}<p><b>{name}.</b> {meaning}</p></div>"
            for name, (picture, meaning) in EVENTS.items()
            if any(route.name == name for route in rules.scoring_routes())
        )
        rush = "A rush is one attack. Roll two dice, add them and read the rush chart."
        self.card.show(f'{paragraph(rush, "big")}<div class="ds-key-words">{cards}</div>')


class HowToPlay(LessonPanel):
    """The table that pairs read their dice against."""

    title, screen = "How to play", "rules"

    def __init__(self, choice: RulesChoice, lesson: CourseLesson[Any] | None) -> None:
        super().__init__(choice.session)
        self.choice, self.lesson, self.card = choice, lesson, Pane("The rules", "rules")
        self.arrange(self.card, self.note)

    def refresh(self) -> None:
        rules = self.choice.rules
        if self.lesson and self.lesson.how_to_play:
            html = "".join(
                f'<p class="ds-big">{drawings.with_dice(line)}</p>' for line in self.lesson.how_to_play
            )
        elif isinstance(rules, Hockey):
            html = arena.rush_chart(rules) + paragraph(
                "It is a goal if one more die shows one of those faces."
            )
            if self.lesson and self.lesson.experiment is Goals:
                html += paragraph(
                    f"Play {counted(rules.periods, 'period')}, with {counted(rules.rushes, 'rush')} each."
                )
        else:
            bonus = "The home side adds 1 to its roll." if getattr(rules, "home_advantage", False) else ""
            html = rules.table().html() + paragraph(bonus, "big")
        self.card.show(f'<div class="ds-how-to-play ds-inline-dice">{html}</div>')


class ExitTicket(LessonPanel):
    """The ticket's three questions. Their answers wait for a press, which a clicker cannot give."""

    title = "Exit ticket"
    remembers = ("answered",)

    def __init__(self, choice: RulesChoice, lesson: CourseLesson[Any]) -> None:
        super().__init__(choice.session)
        self.ticket = lesson.sheet(lesson.rules, 1).exit_ticket  # the same for any rules and any class
        self.questions = styled(Pane("The questions", "rules"), "inline-dice")
        self.switch = self.button("Show the answers", self._switch)
        self.arrange(self.questions, bar(self.switch), self.note)

    def reset(self) -> None:
        self.answered = False

    def _switch(self) -> None:
        self.answered = not self.answered

    def refresh(self) -> None:
        items = []
        for question in self.ticket:
            options = [item for block in question.room if isinstance(block, Options) for item in block.items]
            chips = "".join(f"<li>{as_html(option)}</li>" for option in options if not self.answered)
            more = " (Look at your ticket.)" if question.figure else ""
            choices = chips and f'<ul class="ds-options">{chips}</ul>'
            answer = f'<p class="ds-next">{stacked(str(question.key[-1]))}</p>' if self.answered else ""
            items.append(f"<li><p>{drawings.with_dice(question.text)}{more}</p>{choices}{answer}</li>")
        self.switch.description = "Hide the answers" if self.answered else "Show the answers"
        self.questions.show(f'<ol class="ds-ticket">{"".join(items)}</ol>')
