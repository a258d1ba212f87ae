"""The top of a lesson: which class, how many pairs, and by which rules."""

from typing import Any

from ...course.experiments.report import SCORES
from ...course.lesson import CourseLesson
from ...rules.football import Football
from ...rules.hockey import Hockey
from ...rules.hockey.rules import SHORT_GAME
from ...rules.sport import Sport
from ...widgets.panel import bar, offer, reveal
from ..lesson_panel import LessonPanel
from ..pooling.class_reports import ClassReports

READY_MADE: dict[str, Sport] = {
    "Standard hockey": Hockey(),
    "Short game": Hockey(rushes=SHORT_GAME),
    "Hockey with penalties": Hockey(penalties=True),
    "Plain football": Football(),
    "Football with home advantage": Football(home_advantage=True),
}


class ClassBar(LessonPanel):
    """Choose or start a class, and choose its rules."""

    title, screen = "Class and rules", "class"

    def __init__(self, reports: ClassReports, lesson: CourseLesson[Any] | None) -> None:
        super().__init__(reports.session)
        self.reports, self.choice, self.lesson, self._rules = reports, reports.choice, lesson, list[Sport]()
        self.classes = self.dropdown("Class", action=self.session.choose)
        self.pairs = self.dropdown("Pairs", action=self._set_pairs, style="narrow")
        self.rules = self.dropdown("Rules", action=self._set_rules, style="wide")
        new = self.entry("New class", self.session.start_class, "a name, then Enter")
        reveal(self.rules, lesson is None or lesson.offers_rules)
        self.arrange(bar(self.classes, new, self.pairs, self.rules), self.note)

    def memory(self) -> dict[str, Any]:
        return {"class": self.session.school_class.uid}

    def _about(self) -> int:
        """Its memory says which class was on show, so it is for no one class."""
        return 0

    def recall(self, memory: dict[str, Any]) -> None:
        self.session.return_to(memory["class"])
        self.session.sync()

    def _set_pairs(self, pairs: int) -> None:
        self.session.store.set_pairs(self.session.class_id, pairs)

    def _set_rules(self, place: int) -> str:
        self.choice.rules = self._rules[place]
        return (
            f"{self.choice.rules.title}. Results by other rules are kept apart, and come back when you choose"
            " them."
        )

    def refresh(self) -> None:
        store, school_class, now = self.session.store, self.session.school_class, self.choice.rules
        offer(self.classes, {other.id: other.name for other in store.classes()}, school_class.id)
        offer(self.pairs, sorted({*range(1, 41), school_class.pairs}), school_class.pairs)
        topics = (self.reports.report.topic, SCORES)
        played = [
            ledger.rules
            for ledger in store.ledgers(school_class.id)
            if ledger.rules and ledger.topic in topics
        ]
        named = [*READY_MADE.items(), *store.own_rules().items()]
        named += [
            (rules.title, rules)
            for rules in dict.fromkeys([now, *played])
            if rules not in [r for _, r in named]
        ]
        named = [(name, rules) for name, rules in named if self.lesson is None or rules.game == now.game]
        self._rules = [rules for _, rules in named]
        labels = {
            n: f"{name} (has results)" if rules in played else name for n, (name, rules) in enumerate(named)
        }
        chosen = (
            self.rules.value if self.rules.value in labels and self._rules[self.rules.value] == now else None
        )
        offer(self.rules, labels, self._rules.index(now) if chosen is None else chosen)
