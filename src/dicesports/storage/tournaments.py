"""A class's saved tournaments, each with its presses, so that any can be undone whole."""

from collections.abc import Callable
from typing import Any

from ..competitions.competition import Competition
from ..text.checks import Refusal
from .saving import competition_data, competition_from
from .store import Store

KIND = "competition"


class Tournaments:
    """One class's tournaments, by name."""

    def __init__(self, store: Store, class_id: int) -> None:
        self.store, self.class_id = store, class_id

    def kinds(self) -> dict[str, str]:
        """Each one's kind, with the last played at the end."""
        saved = self.store.saved_items(self.class_id, KIND)
        with self.store.decoding():
            return {name: data["kind"] for name, data in saved.items()}

    def data(self, name: str | None) -> dict[str, Any]:
        """One as it is saved."""
        if name not in (saved := self.store.saved_items(self.class_id, KIND)):
            raise Refusal("There is no tournament yet. Start one above.")
        return dict(saved[name])

    def _competition(self, data: dict[str, Any]) -> Competition:
        with self.store.decoding():
            return competition_from(data)

    def load(self, name: str | None) -> Competition:
        """One as it stands."""
        return self._competition(self.data(name))

    def start(self, name: str, competition: Competition) -> None:
        """Save a new one."""
        with self.store.transaction(write=True):
            if name in self.kinds():
                raise Refusal(
                    f"This class has a tournament called {name} already. Give this one another name."
                )
            self.store.save_item(self.class_id, KIND, name, competition_data(competition))

    def change(self, name: str, action: Callable[[Competition], str]) -> str:
        """Carry out one press, which says what it did, and save it as one step."""
        with self.store.transaction(write=True):
            before = self.data(name)
            competition = self._competition(before)
            old = dict(competition.scores)
            label = action(competition)
            scores = competition.scores
            replaced = [(key, old.get(key)) for key in {**old, **scores} if old.get(key) != scores.get(key)]
            step = {"label": label, "scores": replaced, "seasons": before["seasons"]}
            steps = [*before.get("steps", ()), step]
            self.store.save_item(self.class_id, KIND, name, competition_data(competition) | {"steps": steps})
        return label

    def last_step(self, name: str) -> tuple[int, dict[str, Any]]:
        """How many steps there have been, and what each match that the last one changed held before it."""
        with self.store.decoding():
            steps = self.data(name).get("steps", [])
            return len(steps), dict(steps[-1]["scores"]) if steps else {}

    def undo(self, name: str) -> str:
        """Take back the last step, and say what it was."""
        with self.store.transaction(write=True):
            data = self.data(name)
            if not (steps := data.get("steps")):
                raise Refusal("No match has been played yet, so there is nothing to undo.")
            with self.store.decoding():
                *earlier, last = steps
                as_they_were = dict(data["scores"]) | dict(last["scores"])
                scores = [(key, score) for key, score in as_they_were.items() if score]
                label: str = last["label"]
                data |= {"scores": scores, "seasons": last["seasons"], "steps": earlier}
            self.store.save_item(self.class_id, KIND, name, data)
        return label

    def restore(self, name: str, expected: dict[str, Any], data: dict[str, Any]) -> None:
        """Put back how one stood before an Undo, if nothing has happened to it since."""
        with self.store.transaction(write=True):
            if self.data(name) != expected:
                raise Refusal("There is nothing to redo.")
            self.store.save_item(self.class_id, KIND, name, data)
