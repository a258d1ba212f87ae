"""Fresh practice for this class, on paper."""

from functools import partial
from typing import Any

from ...course.lesson import CourseLesson
from ...course.practice.sets import PracticeSet, levels_for, new_set_number, set_number, skills_of
from ...course.printouts import practice_printouts, warm_up_printouts
from ...course.routes import route_through
from ...course.skills import SKILLS
from ...course.skills.skill import LEVELS
from ...printing.settings import PAPERS, PrintSettings
from ...storage import preferences
from ...widgets.panel import bar, reveal
from ..session import Session
from .printing_panel import PrintingPanel

FORMS = {
    "same": "The same sheet for all",
    "each": "A different set for each pupil",
    "starter": "The five-minute starter",
}


class PracticePrinter(PrintingPanel):
    """Makes a practice sheet or the starter, or its key."""

    title = "Print practice"

    def __init__(self, session: Session, lesson: CourseLesson[Any]) -> None:
        super().__init__(session)
        self.lesson = lesson
        self.form = self.dropdown("Make", FORMS, self._offer_a_number, "wide")
        titles = {name: skill.title for name, skill in SKILLS.items()}
        self.skill = self.dropdown("On", {"": "This lesson's skills", **titles}, style="wide")
        self.level = self.dropdown("Level", {0: "Easy to hard", **LEVELS})
        self.number, self.dense = self.field("Set", text=str(new_set_number())), self.tick("No working boxes")
        self.editable = self.tick("In Word")
        self.arrange(
            bar(self.form, self.number, self.editable),
            bar(self.skill, self.level, self.dense),
            bar(
                self.button("Make the sheet", partial(self._make, 0), "main"),
                self.button("Make its key", partial(self._make, 1)),
                self.cancel,
            ),
            self.note,
        )

    def _offer_a_number(self, form: str) -> None:
        self.number.value = "1" if form == "starter" else str(new_set_number())  # the board shows set 1

    def _make(self, which: int) -> str:
        route = route_through(self.lesson, self.session.course.route.name)
        number = set_number(self.number.value)
        school_class = self.session.school_class
        if self.form.value == "starter":
            printouts = warm_up_printouts(self.lesson, route, number)
        else:
            skills = [SKILLS[self.skill.value]] if self.skill.value else skills_of(self.lesson)
            practice = PracticeSet(
                skills, [self.level.value] if self.level.value else levels_for(route.ages), number
            )
            pupils = 2 * school_class.pairs if self.form.value == "each" else None
            printouts = practice_printouts(practice, self.dense.value, pupils)
        name, printout = list(printouts.items())[which]
        paper = preferences.chosen("paper", PAPERS)
        settings = PrintSettings(paper, class_name=school_class.name, editable=self.editable.value)
        return self.start_making(name, printout.write(), settings)

    def refresh(self) -> None:
        super().refresh()
        for control in (self.skill, self.level, self.dense):
            reveal(control, self.form.value != "starter")
