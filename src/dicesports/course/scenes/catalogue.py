"""Every picture by its name: a lesson's own, or one of those that all can have."""

from collections.abc import Callable

from ...scenes.lettering import centred
from ...scenes.scene import SCREEN, Scene, scene, stage
from ...scenes.shapes import PALE, Box
from ...text.checks import Refusal
from ...text.wording import listed
from . import diagrams, examples, from_the_sheet, playing, practising, stills
from .period import Period

SHARED: dict[str, Callable[..., Scene]] = {
    "aims": playing.aims,
    "key-words": playing.key_words,
    "events": playing.events,
    "comic": playing.comic,
    "rules": playing.rules,
    "play": playing.rules_and_clock,
    "sheet": from_the_sheet.questions,
    "claim": from_the_sheet.claim,
    "exit-ticket": from_the_sheet.exit_ticket,
    "grid": diagrams.grid,
    "small-trees": diagrams.small_trees,
    "rush-tree": diagrams.rush_tree,
    "example": examples.example,
    "check": examples.check,
    "starter": practising.starter,
    "practice": practising.practice,
    "vote": stills.vote,
    "hold-up": stills.hold_up,
    "theory": stills.theory,
    "picture": stills.picture,
}


def why_not(refusal: Refusal) -> Scene:
    """A card that stands in for a picture."""
    card = SCREEN.inset(100, 120)
    return scene(stage("", Box(card, PALE), centred(refusal, card.inset(30))))


def or_why_not(picture: Callable[[], Scene]) -> Scene:
    """A picture, or a card that says why it cannot follow the rules."""
    try:
        return picture()
    except Refusal as refusal:
        return why_not(refusal)


def draw(period: Period, show: str) -> Scene:
    """A picture, from its name and any words after that."""
    (name, *arguments), own = show.split() or [""], period.lesson.pictures
    if name not in own and name not in SHARED:
        raise Refusal(f"This lesson has no scene called “{show}”. Choose {listed([*own, *SHARED], 'or')}.")
    if name in own:
        return or_why_not(lambda: own[name](period.classroom, *arguments))
    return or_why_not(lambda: SHARED[name](period, *arguments))
