"""The teacher's own timetable: the route, the length of a period, and a class's rules and progress."""

from typing import Any

from ..printing.settings import LENGTHS, USUAL_LENGTH
from ..rules.sport import Sport
from ..storage import preferences
from ..storage.saving import rules_from
from ..storage.store import Store
from .lesson import CourseLesson
from .routes import ROUTES, CourseRoute


def chosen_route() -> CourseRoute:
    """The route that the teacher last chose."""
    return next((route for route in ROUTES if route.name == preferences.chosen("route")), ROUTES[-1])


def chosen_length() -> int:
    """The minutes in a period, as the teacher last chose."""
    return int(preferences.chosen("minutes", list(map(str, (USUAL_LENGTH, *LENGTHS)))))


def chosen_rules(store: Store, class_id: int, page: str, usual: Sport) -> list[Sport]:
    """A class's rules on some page, and then its last rules there for any other sport."""
    saved = store.saved_items(class_id, "chosen").get(page)
    with store.decoding():
        if saved and rules_from(saved["usual"]) == usual:  # unless the notebook was edited
            return [rules_from(data) for data in (saved["rules"], *saved.get("others", ()))]
    return [usual]


def taught(store: Store, class_id: int, route: CourseRoute) -> list[CourseLesson[Any]]:
    """The periods in which a class has voted again or pooled its own results."""
    topics = {ledger.topic for ledger in store.ledgers(class_id)}

    def marks_of(lesson: CourseLesson[Any]) -> set[str]:
        pooled = set() if lesson.period == "b" else {lesson.experiment(lesson.rules).report.topic}
        return pooled | {lesson.ballot(lesson.rules, "after").topic}

    return [lesson for lesson in route.lessons if topics & marks_of(lesson)]
