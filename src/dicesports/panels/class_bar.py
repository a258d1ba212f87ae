"""The top of a lesson: which class, how many pairs, and by which rules."""

from ..classroom.report import SCORES
from ..rules.football import Football
from ..rules.hockey import SHORT_GAME, Hockey
from ..rules.sport import Sport
from .panel import Panel, bar, offer
from .session import Desk

READY_MADE: dict[str, Sport] = {
    "Standard hockey": Hockey(),
    "Short game": Hockey(rushes=SHORT_GAME),
    "Hockey with penalties": Hockey(penalties=True),
    "Plain football": Football(),
    "Football with home advantage": Football(home_advantage=True),
}
CHOOSES_RULES = (None, 1, 5, 7)


class ClassBar(Panel):
    """Choose or start a class, and choose its rules."""

    title = "Class and rules"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.session)
        self.desk, self._rules = desk, list[Sport]()
        self.classes = self.choice("Class", action=self.session.choose)
        self.pairs = self.choice("Pairs", action=self._set_pairs, style="narrow")
        self.rules = self.choice("Rules", action=self._set_rules, style="wide")
        new = self.entry("New class", self._add, "a name, then Enter")
        self.arrange(
            bar(self.classes, new, self.pairs, *[self.rules] * (desk.lesson in CHOOSES_RULES)), self.note
        )

    def _add(self, name: str) -> str:
        group = self.session.store.add_class(name)
        self.session.choose(group.id)
        return f"Started {group.name}. Everything entered is saved under that name."

    def _set_pairs(self, pairs: int) -> None:
        self.session.store.set_pairs(self.session.group.id, pairs)

    def _set_rules(self, place: int) -> str:
        self.desk.rules = self._rules[place]
        return (
            f"{self.desk.rules.title}. Results by other rules are kept apart, and come back when you choose"
            " them."
        )

    def refresh(self) -> None:
        store, group, now = self.session.store, self.session.group, self.desk.rules
        offer(self.classes, {other.id: other.name for other in store.classes()}, group.id)
        offer(self.pairs, sorted({*range(1, 41), group.pairs}), group.pairs)
        topics = (self.desk.book.report.topic, SCORES)
        played = [page.rules for page in store.pages(group.id) if page.rules and page.topic in topics]
        named = [*READY_MADE.items(), *store.own_rules().items()]
        named += [
            (rules.title, rules)
            for rules in dict.fromkeys([now, *played])
            if rules not in [r for _, r in named]
        ]
        named = [(name, rules) for name, rules in named if self.desk.lesson is None or rules.game == now.game]
        self._rules = [rules for _, rules in named]
        labels = {n: name + " (has results)" * (rules in played) for n, (name, rules) in enumerate(named)}
        chosen = (
            self.rules.value if self.rules.value in labels and self._rules[self.rules.value] == now else None
        )
        offer(self.rules, labels, self._rules.index(now) if chosen is None else chosen)
