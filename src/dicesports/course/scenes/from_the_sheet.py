"""Questions from the pupils' own pages, with the numbers that they have there."""

from dataclasses import replace

from ...charts.faces import face
from ...printing import blocks as b
from ...questions.calculation import Calculation
from ...questions.question import Question
from ...scenes.area import Area
from ...scenes.lettering import bold, centred, label
from ...scenes.scene import FIRST_PAGE, RETURN, SCREEN, Scene, ScenePage, scene, stage
from ...scenes.shapes import BLUE, PALE, Box, Line, Shapes, flat
from ...scenes.things import BUTTON_HEIGHT, answer_card, button, illustration, numbered_list
from ..paper.parts import questions_in
from .period import Period
from .working import figure_in, in_full, worked_through

ANSWERS = "answers"


def _slips(question: Question) -> list[str]:
    return [f"A usual slip is “{wrong}”. {why}" for wrong, why in question.usual_slips()]


def questions(period: Period, *ids: str) -> Scene:
    """Each in turn, and then its answer."""
    room = period.classroom
    ids = tuple(id for id in ids if id in room.questions)  # some are asked only by some rules
    if not ids:
        return scene(stage("", centred("By these rules, the sheet has no question here.", SCREEN)))
    stages = (worked_through(room.asks(id), replace(room.questions[id], text="")) for id in ids)
    notes = [f"{room.number(id)} {slip}" for id in ids for slip in _slips(room.questions[id])]
    return scene(*(one for some in stages for one in some), notes=notes)


def claim(period: Period) -> Scene:
    """What a pupil on the sheet says, and then whether that is right."""
    room = period.classroom
    question, quote = next(
        (one, block)
        for one in questions_in(room.sheet.back)
        for block in one.room
        if isinstance(block, b.Quote)
    )
    bubble = Area(300, 20, 880, 240)
    tail = Line(((bubble.left + 2, 130), (245, 175), (bubble.left + 2, 180)), PALE, fill=PALE)
    speaking = flat(
        illustration(face(quote.speaker, in_colour=True), Area(20, 10, 230, 250)),
        label(bold(quote.speaker), (135, 290), 34, BLUE),
        Box(bubble, PALE, corner=40),
        tail,
        centred(quote.text, bubble.inset(36, 14), 44),
    )
    below = Area(20, 330, 1160, 220)
    return scene(
        stage("", speaking, centred(room.asks(question.id), below, 42)),
        stage("", speaking, answer_card(str(question.says[0]), below, 38)),
    )


def exit_ticket(period: Period) -> Scene:
    """The ticket's questions. Their answers wait for a press, which a clicker cannot give."""
    ticket = period.lesson.sheet(period.lesson.rules, 1).exit_ticket  # the same for any rules and any class
    area = SCREEN.cut_top(SCREEN.height - BUTTON_HEIGHT)[0].inset(10, 0)
    figure = next((one.figure for one in ticket if one.figure), None)
    left, right = area.cut_left(700 if figure else area.width)
    asked: Shapes = [
        numbered_list(list(map(in_full, ticket)), left),
        figure_in(figure, right.inset(10)) if figure else [],
    ]
    answers = [one.lines[-1] if isinstance(one, Calculation) else str(one.says[0]) for one in ticket]
    answered = stage("", numbered_list(answers, area), button("Hide the answers", FIRST_PAGE))
    return Scene(
        [
            ScenePage([stage("", asked, button("Show the answers", ANSWERS))]),
            ScenePage([answered], ANSWERS, then=RETURN, on_slides=False, is_secret=True),
        ]
    )
