"""Pictures in place of the live panels that every lesson has, for the slides."""

from string import ascii_uppercase

from ...scenes.bars import BarPlaces
from ...scenes.lettering import as_typed, bold, centred
from ...scenes.scene import PICTURE, SCREEN, Scene, scene, stage
from ...scenes.shapes import BLUE, INK, PALE, WHITE, YELLOW, Box, Shapes
from ...scenes.things import answer_card, badge, illustration, picture_and_clock
from ...text.wording import counted, rounded
from ..experiments.experiment import Goals
from .period import Period


def vote(period: Period, again: str = "") -> Scene:
    """The question and its options. The second vote is answered."""
    poll = period.lesson.poll(period.rules)
    question, below = SCREEN.cut_top(190)
    cards = below.cut_top(200)[0].columns(len(poll.options), 16)
    options: list[Shapes] = [
        [
            Box(card, PALE, BLUE, 16),
            badge(letter, (card.left + 32, card.top + 32)),
            centred(bold(as_typed(option)), card.inset(20, 50), 40),
        ]
        for letter, option, card in zip(ascii_uppercase, poll.options, cards, strict=False)
    ]
    asked = centred(poll.question, question.inset(20), 42), options
    answer = again and period.lesson.vote_answer(period.rules, period.pairs)
    answered = [stage("", asked, answer_card(answer, below.cut_top(224)[1].inset(3)))] if answer else []
    return scene(stage("", asked), *answered)


def hold_up(period: Period) -> Scene:
    """The boxes that a pair holds up."""
    report = period.lesson.experiment(period.rules).report
    fields = ("Home goals", "Away goals") if report.kind == "score" else report.fields
    names = [f"{report.who.capitalize()} number", *fields]
    shapes: list[Shapes] = []
    for name, place in zip(names, PICTURE.inset(40, 50).columns(len(names), 24), strict=True):
        box, under = place.cut_top(240)
        shapes += [Box(box.fitting(1, 1), WHITE, INK, weight=5), centred(bold(as_typed(name)), under, 32)]
    return scene(stage("Write big numbers in the boxes on your sheet, and hold them up.", shapes))


def theory(period: Period) -> Scene:
    """What the theory expects of a class of this size."""
    experiment = period.lesson.experiment(period.rules)
    reporters, chances = experiment.report.reporters(period.pairs), experiment.chances()
    tries = reporters * (2 if isinstance(experiment, Goals) else experiment.trials_each)
    heights = [float(tries * chance) for chance in chances.values()]
    places = BarPlaces(
        list(map(as_typed, chances)), experiment.what, PICTURE.inset(40, 0), 1.1 * max(heights)
    )
    bars = (
        [
            Box(places.part(n, 0, height), PALE),
            places.diamond(n, height, YELLOW),
            places.count(n, height, rounded(height, 1).removesuffix(".0"), above=38),
        ]
        for n, height in enumerate(heights)
    )
    words = f"The theory expects these from {counted(reporters, experiment.report.who)}. How near are ours?"
    return scene(stage(words, bars, places.floor()))


def picture(period: Period, *name: str) -> Scene:
    """One of the kit's pictures, beside the timer."""
    left, right = SCREEN.inset(60, 0).cut_left(700)
    shown = illustration(" ".join(name), left.inset(60))
    return scene(stage("", shown, picture_and_clock(period.lesson.picture, right)))
