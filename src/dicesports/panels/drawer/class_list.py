"""Looking after classes."""

from ...storage.store import SchoolClass
from ...text.checks import Refusal
from ...widgets.confirmation import Confirmation
from ...widgets.panel import bar, offer
from ..lesson_panel import LessonPanel
from ..session import Session


class ManageClasses(LessonPanel):
    """Open, start, rename, delete, restore and erase classes."""

    title = "Classes"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.classes, self.deleted = self.dropdown("Class", action=session.choose), self.dropdown("Deleted")
        renamer, self.confirm = (
            self.entry("Rename it", self._rename, "a name, then Enter"),
            Confirmation(self),
        )
        restore, erase = self.button("Bring it back", self._restore), self.button("Erase it", self._erase)
        self.arrange(
            bar(self.classes, renamer, self.button("Delete it", self._delete)),
            bar(
                self.entry("New class", session.start_class, "a name, then Enter"),
                self.deleted,
                restore,
                erase,
            ),
            self.confirm.box,
            self.note,
        )

    def reset(self) -> None:
        self.confirm.dismiss()

    def _rename(self, name: str) -> str:
        self.session.store.rename(self.session.class_id, name)
        return f"It is now called {self.session.school_class.name}."

    def _delete(self) -> None:
        school_class = self.session.school_class

        def delete() -> str:
            self.session.store.delete(school_class.id)
            return f"Deleted {school_class.name}. It can be brought back from the Deleted list."

        self.confirm.ask(f"Delete {school_class.name}?", delete)

    def _chosen_deleted(self) -> SchoolClass:
        for school_class in self.session.store.classes(deleted=True):
            if school_class.id == self.deleted.value:
                return school_class
        raise Refusal("Choose a class from the Deleted list first.")

    def _restore(self) -> str:
        self.session.store.restore(school_class := self._chosen_deleted())
        self.session.choose(school_class.id)
        return f"{self.session.school_class.name} is back, with all its results."

    def _erase(self) -> None:
        school_class = self._chosen_deleted()

        def erase() -> str:
            self.session.store.erase(school_class.id)
            return f"Erased {school_class.name}."

        copy = (
            " The copy of your file from before the upgrade goes too."
            if self.session.store.old_copies()
            else ""
        )
        self.confirm.ask(
            f"Erase {school_class.name} and all its results?{copy} This cannot be undone.", erase
        )

    def refresh(self) -> None:
        store, class_id = self.session.store, self.session.class_id
        offer(self.classes, {other.id: other.name for other in store.classes()}, class_id)
        offer(self.deleted, {0: "Choose…"} | {other.id: other.name for other in store.classes(deleted=True)})
