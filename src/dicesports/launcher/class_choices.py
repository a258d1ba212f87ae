"""What the start page's links and its form say about a class."""

from collections.abc import Mapping
from contextlib import suppress

from ..course.lessons import lesson_numbered
from ..course.routes import route_named
from ..course.timetable import Course, course_of, has_course, mark_taught, set_course
from ..printing.settings import LENGTHS
from ..storage.store import SchoolClass, Store
from ..text import checks
from ..text.checks import Refusal


def _length(minutes: str) -> int:
    checks.one_of(minutes, "The length of a period", list(map(str, LENGTHS)))
    return int(minutes)


def class_named_in(store: Store, said: Mapping[str, str]) -> SchoolClass:
    """The class that a link was made for, or with none the one last opened."""
    if not said.get("class"):
        return store.current()
    if not (school_class := store.class_with(said["class"])):
        raise Refusal("That class has been deleted. Choose another on the start page.")
    return school_class


def course_named_in(said: Mapping[str, str]) -> Course:
    """Its course, or the usual one if there is no class to be had."""
    with suppress(Refusal):
        if (store := Store()).path.exists() and store.classes():
            return course_of(store, class_named_in(store, said).id)
    return Course()


def follow_link(store: Store, said: Mapping[str, str]) -> None:
    """Open a class, and change its route, its minutes or its mark for a lesson if the link says to."""
    with store.transaction(write=True):
        class_id = class_named_in(store, said).id
        store.open_class(class_id)
        if "route" in said:
            set_course(store, class_id, course_of(store, class_id)._replace(route=route_named(said["route"])))
        if "minutes" in said:
            set_course(store, class_id, course_of(store, class_id)._replace(minutes=_length(said["minutes"])))
        if "taught" in said:
            mark_taught(store, class_id, lesson_numbered(said.get("lesson", "")), said["taught"] == "yes")


def start_class(store: Store, said: Mapping[str, str]) -> None:
    """Start the form's class. If a notebook began one before it could be asked for, this names that one."""
    if not (said.get("route") and said.get("minutes")):
        raise Refusal("Choose your pupils' ages, and the length of a period.")
    course = Course(route_named(said["route"]), _length(said["minutes"]))
    with store.transaction(write=True):
        if store.classes() and not has_course(store, (school_class := store.current()).id):
            store.rename(school_class.id, said.get("name", ""))
        else:
            school_class = store.add_class(said.get("name", ""))
        set_course(store, school_class.id, course)
