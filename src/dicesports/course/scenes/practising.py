"""The starter, and the practice that ends a lesson. Any answer can be tapped for its working."""

from collections.abc import Sequence

from ...questions.calculation import Calculation
from ...scenes.area import Area
from ...scenes.lettering import START, bold, centred, words
from ...scenes.scene import RETURN, SCREEN, Scene, ScenePage, stage
from ...scenes.shapes import FAINT, GREEN, PALE, PALE_GREEN, Box, Group, Shapes, flat
from ...scenes.things import BUTTON_HEIGHT, answer_card, badge, button, to_do
from ..practice.pages import short_answer
from ..practice.sets import as_numbered
from ..practice.warm_up import warm_up
from ..skills.from_steps import SelfMarking
from .examples import NEW_NUMBERS, SETS, set_name
from .period import Period
from .working import figure_in, figure_of, heading, in_full, worked_through

TIP = "Once the answers are on show, tap any one to go through its working."
HOW_TO_PRACTISE = (
    "Go through your practice sheet in order. It has a worked example.",
    "Show your working in your book.",
    "If you are stuck, look at an example again, and then ask your partner.",
)
ALSO_RIGHT = "Any fraction, decimal or percentage that is equal to the answer is right too."


def _as_pupils_have_it(question: SelfMarking) -> str:
    """The answer. A fraction is shown as it was counted, and then in its lowest terms."""
    if isinstance(question, Calculation) and question.as_counted:
        return question.as_counted
    return short_answer(question)


def _working_page(name: str, number: int, question: SelfMarking) -> ScenePage:
    notes = [f"A usual slip is {wrong}. {why}" for wrong, why in question.usual_slips()]
    stages = worked_through(heading(f"Question {number}."), question)
    return ScenePage(stages, name, notes, then=RETURN, on_slides=False)


def _starter_card(number: int, question: SelfMarking, card: Area) -> tuple[Shapes, Area]:
    """A question on its card, and the place for its answer."""
    margin, inside = card.inset(10, 6).cut_left(54)
    picture = figure_of(question)
    room, for_answer = inside.cut_left(inside.width - 140)
    drawn = []
    if picture:
        room, below = inside.cut_top(0.33 * inside.height)
        for_figure, for_answer = below.cut_top(below.height - 76)
        drawn = figure_in(picture, for_figure.inset(0, 4))
    asked = words(in_full(question), room, 30, down=START if picture else 0.5)
    return [Box(card, PALE), badge(number, (margin.left + 22, margin.top + 28)), asked, drawn], for_answer


def _starter_pages(number: int, questions: Sequence[SelfMarking]) -> list[ScenePage]:
    """Four cards. A question with a figure comes last, and has a column to itself."""
    area, name = SCREEN.cut_top(SCREEN.height - BUTTON_HEIGHT - 6)[0], set_name(number)
    left, right = area.cut_left(720)
    has_a_figure = figure_of(questions[-1])
    cards = [*left.rows(3, 10), right.cut_left(10)[1]] if has_a_figure else area.cells(2, 2, 10)
    drawn = [_starter_card(n, *pair) for n, pair in enumerate(zip(questions, cards, strict=True), 1)]
    asked = flat([shapes for shapes, _ in drawn], button(NEW_NUMBERS, set_name(number + 1)))
    answers = [
        Group(
            flat(answer_card(bold(_as_pupils_have_it(one)), room.inset(2, 4), 32)),
            f"Answer {n}: {_as_pupils_have_it(one)}",
            leads_to=f"{name} {n}",
        )
        for n, (one, (_, room)) in enumerate(zip(questions, drawn, strict=True), 1)
    ]
    return [
        ScenePage([stage("", asked), stage("", asked, answers)], name, on_slides=not number, tip=TIP),
        *(_working_page(f"{name} {n}", n, one) for n, one in enumerate(questions, 1)),
    ]


def starter(period: Period) -> Scene:
    """Four questions from earlier lessons on the class's route."""
    sets = ([one.question for one in warm_up(period.lesson, period.route, n + 1)] for n in range(SETS))
    return Scene([page for number, some in enumerate(sets) for page in _starter_pages(number, some)])


def _answer(number: int, question: SelfMarking, card: Area) -> Group:
    margin, room = card.inset(8, 4).cut_left(50)
    shapes = flat(
        Box(card, PALE_GREEN, FAINT),
        badge(number, margin.middle, GREEN),
        centred(bold(_as_pupils_have_it(question)), room, 44),
    )
    return Group(shapes, f"Answer {number}: {_as_pupils_have_it(question)}", leads_to=str(number))


def practice(period: Period) -> Scene:
    """A timer while pupils work from the sheet, and then all its answers."""
    questions = [one.question for one in as_numbered(period.lesson, period.practice_set)]
    working = to_do(HOW_TO_PRACTISE, "design")
    cards = SCREEN.cells(4, 4, 10)
    spare = cards[len(questions)]._replace(width=SCREEN.right - cards[len(questions)].left)
    answers = stage(
        "",
        (_answer(n, one, cards[n - 1]) for n, one in enumerate(questions, 1)),
        words(ALSO_RIGHT, spare.inset(20, 4), 32),
    )
    pages = (_working_page(str(n), n, one) for n, one in enumerate(questions, 1))
    return Scene([ScenePage([working, answers], tip=TIP), *pages])
