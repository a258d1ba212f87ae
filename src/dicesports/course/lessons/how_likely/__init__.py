"""Lesson 0, How likely?: is every shot fifty-fifty?"""

from pathlib import Path

from ....charts.drawings import scoring_faces
from ....rules.hockey import Hockey
from ...lesson import CourseLesson
from ...script import Script
from .experiment import NEEDS, POLL, Shots, questions
from .figures import figures
from .pictures import PICTURES
from .sheet import sheet

LESSON = CourseLesson(
    number=0,
    slug="how-likely",
    title="How likely?",
    ages=9,
    question="Is every shot fifty-fifty?",
    picture="shot on goal",
    words=("probability", "outcome", "event", "equally likely"),
    rules=Hockey(),
    poll=lambda _: POLL,
    experiment=Shots,
    questions=questions,
    how_to_play=tuple(
        f"{shot}: it is a goal if you roll {scoring_faces(needs)}." for shot, needs in NEEDS.items()
    ),
    sheet=sheet,
    script=Script(Path(__file__).parent, figures),
    pictures=PICTURES,
    skills=("equally-likely", "scale-words", "place-on-scale", "not"),
    sheet_example="place-on-scale:1",
)
