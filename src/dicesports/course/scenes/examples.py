"""An example beside its twin, and a check for the whole class. Both come from the skills."""

from collections.abc import Sequence
from functools import partial
from random import Random
from string import ascii_uppercase

from ...printing.figures import Tree
from ...questions.calculation import Calculation
from ...questions.steps import value
from ...scenes.area import Area
from ...scenes.lettering import bold, centred, words
from ...scenes.scene import FIRST_PAGE, SCREEN, Scene, ScenePage, Stage, stage
from ...scenes.shapes import BLUE, FAINT, GREEN, GREY, INK, PALE, PALE_GREEN, WHITE, YELLOW, Box, Group, flat
from ...scenes.things import badge, button, tick
from ..practice.pages import short_answer
from ..skills.from_steps import SelfMarking
from ..skills.kinds import kind_named
from ..skills.skill import NUMBER
from .period import Period
from .working import (
    answer_in,
    asked_in,
    column,
    figure_in,
    figure_of,
    heading,
    under,
    worked_through,
    working_of,
)

SETS = 3  # of numbers
NEW_NUMBERS, FOR_THE_BUTTON = "New numbers", 190
FEWEST_OPTIONS, MOST_OPTIONS = 3, 4
HOW_TO_WORK = (
    "Pupils watch the example with their pens down. Before each line, ask what should come next. Then they do"
    " their own in their books, while the example stays on show."
)
HOW_TO_CHECK = (
    "Give a minute of silence. Then count to three, and have everyone show a letter at once: one finger for"
    " A, two for B, and so on. Next marks the right one."
)
CHECK_TIP = (
    "If many chose one wrong answer, tap it once it is marked. That puts it right, and gives a fresh check."
)


def set_name(number: int) -> str:
    """The page for one set of numbers. After the last comes the first again."""
    return f"set {number + 1}" if number % SETS else FIRST_PAGE


def _side_by_side(worked: SelfMarking, twin: SelfMarking) -> Stage:
    """The finished example, for pupils to look at while they do their own."""
    left, right = SCREEN.cut_left(450)
    lines = working_of(worked)
    title, room = left.inset(6, 0).cut_top(46)
    picture = lines[-1].picture
    is_too_fine = isinstance(picture, Tree) and len(picture.headings) > 2  # to be read at this size
    above, below = room.cut_top(0 if is_too_fine else 240)
    return stage(
        "",
        words(heading("Example"), title, 30),
        [] if is_too_fine else figure_in(picture, above) if picture else words(worked.text, above, 26),
        column([one.text for one in lines], below, 30 if is_too_fine else 26),
        Box(right.inset(8, 0), PALE, corner=16),
        asked_in(heading("Your turn."), twin, right.inset(28, 10), 30),
    )


def _gives_away(worked: SelfMarking, twin: SelfMarking) -> bool:
    """Whether the twin's answer can be copied from the example."""
    return any(value(number) == twin.answer for number in NUMBER.findall(repr(worked)))


def example(period: Period, kind: str) -> Scene:
    """One is worked a line at a time. Pupils do its twin, and then see that worked too."""
    questions = kind_named(kind).questions(2 * SETS, f"{period.lesson.slug} example", period.lesson.unsaid)
    pages = []
    for number in range(SETS):
        worked = questions.pop(0)
        twin = min(questions, key=partial(_gives_away, worked))
        questions.remove(twin)
        again = button(NEW_NUMBERS, set_name(number + 1), at_the_top=True)
        stages = [
            *worked_through(heading("Example."), worked, again, margin=FOR_THE_BUTTON),
            _side_by_side(worked, twin),
            worked_through(heading("Your turn."), twin, again, margin=FOR_THE_BUTTON)[-1],
        ]
        slips = [f"If they got {wrong}, say: {why}" for wrong, why in twin.usual_slips()]
        pages.append(
            ScenePage(stages, set_name(number), [HOW_TO_WORK], on_slides=not number, last_notes=slips)
        )
    return Scene(pages)


def options_for(question: SelfMarking) -> dict[str, str]:
    """Each option in order, with what it shows if it is wrong. Every wrong one is a usual slip."""
    if not isinstance(question, Calculation):
        return {one: "" if one == question.answer else question.check(one).hint for one in question.options}
    last = question.steps[-1]
    right = short_answer(question) if last.has_an_operation else last.sum
    slips = [
        (wrong, why)
        for wrong, why in question.usual_slips(MOST_OPTIONS - 1)
        if question.is_chance or value(wrong).denominator == 1
    ]
    options = [(right, ""), *slips]
    return dict(Random(question.text).sample(options, len(options)))


def _place_of_answer(options: dict[str, str]) -> int:
    return list(options.values()).index("")


def _cards(options: dict[str, str], area: Area, page: str, is_answered: bool) -> list[Group]:
    """A card for each option. A wrong one leads to the page that answers it."""
    cards = []
    for letter, (option, why), card in zip(
        ascii_uppercase, options.items(), area.columns(len(options), 16), strict=False
    ):
        is_right, is_wrong = is_answered and not why, is_answered and bool(why)
        fill, edge = (PALE_GREEN, GREEN) if is_right else (WHITE, FAINT) if is_wrong else (PALE, BLUE)
        shapes = flat(
            Box(card, fill, edge, corner=16, weight=6 if is_right else 3),
            badge(letter, (card.left + 36, card.top + 36), GREY if is_wrong else BLUE, 52),
            centred(bold(option), card.inset(66, 10), 72, GREY if is_wrong else INK),
            [tick((card.right - 36, card.top + 36))] if is_right else [],
        )
        cards.append(Group(shapes, f"{letter}: {option}", leads_to=f"{page} {letter}" if is_wrong else ""))
    return cards


def _asked(
    question: SelfMarking, options: dict[str, str], page: str, again: Group, is_answered: bool
) -> Stage:
    """The options are under the question, or beside its figure."""
    picture = figure_of(question)
    above, below = SCREEN.cut_top(390 if picture else 300)
    if picture:
        left, right = above.inset(0, 6).cut_left(520)
        asked = [
            words(question.text, left.cut_top(50)[1].inset(4, 0), 34),
            *figure_in(picture, right.cut_left(20)[1]),
        ]
        again = button(NEW_NUMBERS, again.leads_to, at_the_top=True, on_the_left=True)
    else:
        asked = [words(question.text, above.cut_top(46)[1].inset(20, 10), 42)]
    return stage("", asked, _cards(options, below.inset(3), page, is_answered), again)


def _put_right(question: SelfMarking, chosen: str, why: str) -> Stage:
    """Why an option is wrong, over the right working."""
    asked, rest = under(question.text, SCREEN, 26)
    banner, rest = rest.cut_top(76)
    lines = working_of(question)
    return stage(
        "",
        asked,
        Box(banner, YELLOW),
        words(f"{bold(f'It is not {chosen}.')} {why}", banner.inset(16, 2), 30),
        answer_in(lines, rest.cut_top(12)[1], len(lines) - 1),
    )


def _check_notes(options: dict[str, str]) -> list[str]:
    lettered = list(zip(ascii_uppercase, options.values(), strict=False))
    return [f"If they chose {letter}, say: {why}" for letter, why in lettered if why]


def _set_of_pages(number: int, question: SelfMarking, options: dict[str, str]) -> Sequence[ScenePage]:
    name = set_name(number)
    again, fresh = button(NEW_NUMBERS, set_name(number + 1), at_the_top=True), set_name(number + 1)
    stages = [_asked(question, options, name, again, is_answered) for is_answered in (False, True)]
    answers = (
        ScenePage(
            [_put_right(question, option, why)],
            f"{name} {letter}",
            ["Go through the working with those who chose this. Next gives everyone a fresh check."],
            then=fresh,
            on_slides=number == 0,
        )
        for letter, (option, why) in zip(ascii_uppercase, options.items(), strict=False)
        if why
    )
    return [
        ScenePage(
            stages,
            name,
            [HOW_TO_CHECK],
            on_slides=number < 2,
            tip=CHECK_TIP,
            last_notes=_check_notes(options),
        ),
        *answers,
    ]


def check(period: Period, kind: str) -> Scene:
    """One question for everyone at once. Each wrong option leads to its answer, and then to a fresh check."""
    questions = kind_named(kind).questions(
        SETS,
        f"{period.lesson.slug} check",
        period.lesson.unsaid,
        lambda one: FEWEST_OPTIONS <= len(options_for(one)) <= MOST_OPTIONS,
    )
    pages, last_place = list[ScenePage](), None
    for number, question in enumerate(questions):
        options = options_for(question)
        if _place_of_answer(options) == last_place:  # the same letter must not pass the fresh check
            first, *rest = options.items()
            options = dict([*rest, first])
        pages += _set_of_pages(number, question, options)
        last_place = _place_of_answer(options)
    return Scene(pages)
