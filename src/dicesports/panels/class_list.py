"""Looking after classes."""

from ..text.checks import Refusal
from .lesson_panel import LessonPanel
from .panel import bar, offer
from .session import Session


class ClassList(LessonPanel):
    """Open, start, rename, delete and restore classes."""

    title = "Classes"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.classes, self.deleted = self.dropdown("Class", action=session.choose), self.dropdown("Deleted")
        self.arrange(
            bar(
                self.classes,
                self.entry("Rename it", self._rename, "a name, then Enter"),
                self.button("Delete it", self._delete),
            ),
            bar(
                self.entry("New class", self._add, "a name, then Enter"),
                self.deleted,
                self.button("Bring it back", self._restore),
            ),
            self.note,
        )

    def _add(self, name: str) -> str:
        self.session.choose(self.session.store.add_class(name).id)
        return f"Started {self.session.school_class.name}."

    def _rename(self, name: str) -> str:
        self.session.store.rename(self.session.class_id, name)
        return f"It is now called {self.session.school_class.name}."

    def _delete(self) -> str:
        school_class = self.session.school_class
        self.session.store.delete(school_class.id)
        return f"Deleted {school_class.name}. It can be brought back from the Deleted list."

    def _restore(self) -> str:
        school_class = next(
            (
                school_class
                for school_class in self.session.store.classes(deleted=True)
                if school_class.id == self.deleted.value
            ),
            None,
        )
        if school_class is None:
            raise Refusal("No class has been deleted.")
        self.session.store.restore(school_class)
        self.session.choose(school_class.id)
        return f"{self.session.school_class.name} is back, with all its results."

    def refresh(self) -> None:
        school_class = self.session.school_class
        offer(self.classes, {other.id: other.name for other in self.session.store.classes()}, school_class.id)
        offer(self.deleted, {other.id: other.name for other in self.session.store.classes(deleted=True)})
