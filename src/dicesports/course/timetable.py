"""Each class's own course: its route, the length of its periods, its rules, and how far it has got."""

from typing import Any, NamedTuple

from ..printing.settings import LENGTHS, USUAL_LENGTH
from ..results.entries import is_without_pairs
from ..rules.sport import Sport
from ..storage.migration import COURSE, POOLED_BEFORE
from ..storage.saving import rules_from
from ..storage.store import USUAL_PAIRS, SchoolClass, Store
from .lesson import CourseLesson
from .routes import MIDDLE, ROUTES, CourseRoute

TAUGHT = "taught"  # a kind of thing that is kept: the teacher's own word on a period, by its label


class Course(NamedTuple):
    """What a class is taught, and for how long at a time."""

    route: CourseRoute = MIDDLE
    minutes: int = USUAL_LENGTH


def has_course(store: Store, class_id: int) -> bool:
    """Whether the teacher has said. A class that a notebook began by itself has not been asked."""
    return bool(store.saved_items(class_id, COURSE))


def course_of(store: Store, class_id: int) -> Course:
    """A class's course, with the usual one in place of any part that was not chosen."""
    saved, usual = store.saved_items(class_id, COURSE), Course()
    route = next((route for route in ROUTES if route.name == saved.get("route")), usual.route)
    minutes = next((length for length in LENGTHS if str(length) == saved.get("minutes")), usual.minutes)
    return Course(route, minutes)


def set_course(store: Store, class_id: int, course: Course) -> None:
    """Keep a course with a class."""
    with store.transaction(write=True):
        store.save_item(class_id, COURSE, "route", course.route.name)
        store.save_item(class_id, COURSE, "minutes", str(course.minutes))


def start_class_like(
    store: Store, other: SchoolClass, name: str, pairs: int = USUAL_PAIRS, is_opened: bool = True
) -> SchoolClass:
    """Start a class for which only a name was asked. It begins with another's route and minutes."""
    with store.transaction(write=True):
        new = store.add_class(name, pairs, is_opened)
        set_course(store, new.id, course_of(store, other.id))
    return new


def chosen_rules(store: Store, class_id: int, page: str, usual: Sport) -> list[Sport]:
    """A class's rules on some page, and then its last rules there for any other sport."""
    saved = store.saved_items(class_id, "chosen").get(page)
    with store.decoding():
        if saved and rules_from(saved["usual"]) == usual:  # unless the notebook was edited
            return [rules_from(data) for data in (saved["rules"], *saved.get("others", ()))]
    return [usual]


def mark_taught(store: Store, class_id: int, lesson: CourseLesson[Any], is_taught: bool) -> None:
    """Say that a class has had a period, or has not, whatever its results suggest."""
    store.save_item(class_id, TAUGHT, lesson.label, is_taught)


def taught(
    store: Store, school_class: SchoolClass, lessons: list[CourseLesson[Any]]
) -> list[CourseLesson[Any]]:
    """Those of some periods that a class has had.

    The teacher's mark decides. With none, a period counts once the class has voted again, or has a round with
    every result in. A second period pools nothing of its own, so only its vote counts.
    """
    ledgers, marked = store.ledgers(school_class.id), store.saved_items(school_class.id, TAUGHT)
    pooled_before = store.saved_items(school_class.id, POOLED_BEFORE)

    def has_a_whole_round(lesson: CourseLesson[Any]) -> bool:
        report = lesson.experiment(lesson.rules).report
        everyone = set(range(1, report.reporters(school_class.pairs) + 1))
        for ledger in (ledger for ledger in ledgers if ledger.topic == report.topic):
            for round in range(1, ledger.round() + 1):
                if everyone <= ledger.by_pair(round).keys() or is_without_pairs(ledger.glance(round)):
                    return True
        return report.topic in pooled_before

    def is_taught(lesson: CourseLesson[Any]) -> bool:
        if lesson.label in marked:
            return bool(marked[lesson.label])
        voted_again = lesson.ballot(lesson.rules, "after").topic in {ledger.topic for ledger in ledgers}
        return voted_again or (lesson.period != "b" and has_a_whole_round(lesson))

    return list(filter(is_taught, lessons))
