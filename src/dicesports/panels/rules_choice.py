"""The rules that a page is playing by."""

from contextlib import suppress

from ..rules.sport import Sport
from ..storage.saving import rules_data, rules_from
from ..text.checks import Refusal
from .session import Session


class RulesChoice:
    """The rules in use for a lesson, or for Free play, which each class keeps from one day to the next."""

    def __init__(self, session: Session, name: str, usual: Sport) -> None:
        self.session, self.name, self.usual = session, name, usual
        self._rules: dict[int, Sport] = {}  # by class
        self._last = usual

    @property
    def rules(self) -> Sport:
        """The rules that this class chose last."""
        try:
            class_id = self.session.class_id
        except Refusal:  # games can still be played when nothing can be saved
            return self._last
        if class_id not in self._rules:
            saved = self.session.store.kept(class_id, "chosen").get(self.name)
            self._rules[class_id] = self.usual
            if saved and rules_from(saved["usual"]) == self.usual:  # unless the notebook's rules were edited
                self._rules[class_id] = rules_from(saved["rules"])
        self._last = self._rules[class_id]
        return self._last

    @rules.setter
    def rules(self, rules: Sport) -> None:
        self.session.changes += 1
        self._last = rules
        with suppress(Refusal):
            class_id = self.session.class_id
            self._rules[class_id] = rules
            data = {"usual": rules_data(self.usual), "rules": rules_data(rules)}
            self.session.store.keep(class_id, "chosen", self.name, data)
