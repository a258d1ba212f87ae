"""The rules that a page is playing by."""

from contextlib import suppress

from ..course.timetable import chosen_rules
from ..rules.sport import Sport
from ..rules.sports import SPORTS
from ..storage.saving import rules_data
from ..text.checks import Refusal
from .session import Session


class RulesChoice:
    """The rules in use for a lesson, or for Free play, which each class keeps from one day to the next."""

    def __init__(self, session: Session, name: str, usual: Sport) -> None:
        self.session, self.name, self.usual = session, name, usual
        self._by_class: dict[int | None, list[Sport]] = {}

    def _chosen(self) -> list[Sport]:
        """The class's rules, then its last rules for any other sport."""
        class_id = self.session.class_on_show
        if class_id not in self._by_class:
            chosen = [self.usual]
            if class_id is not None:  # games can still be played when the file cannot be opened
                chosen = chosen_rules(self.session.store, class_id, self.name, self.usual)
            self._by_class[class_id] = chosen
        return self._by_class[class_id]

    @property
    def rules(self) -> Sport:
        """The rules that this class chose last."""
        return self._chosen()[0]

    @rules.setter
    def rules(self, rules: Sport) -> None:
        self.session.changes += 1
        chosen = self._chosen()
        chosen[:] = [rules, *(other for other in chosen if other.game != rules.game)]
        with suppress(Refusal):
            self.give_to(self.session.class_id)

    def give_to(self, class_id: int) -> None:
        """Keep the rules in use as a class's choice."""
        now, *others = map(rules_data, self._chosen())
        data = {"usual": rules_data(self.usual), "rules": now, "others": others}
        self.session.store.save_item(class_id, "chosen", self.name, data)

    def switch(self, game: str) -> None:
        """Go to the other sport, as the class left it."""
        self.rules = next(
            rules for rules in (*self._chosen(), self.usual, SPORTS[game]()) if rules.game == game
        )
