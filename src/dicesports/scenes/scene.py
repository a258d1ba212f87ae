"""A scene's picture: its pages, and the stages that Next goes through on each."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from .area import Area
from .lettering import USUAL_SIZE, centred, plain, width_of
from .shapes import Group, Shape, Shapes, Words, flat

SCREEN = Area(0, 0, 1200, 560)  # all that is under the headline
PICTURE, CAPTION = SCREEN.cut_top(468)
SMALLEST_CAPTION = 29
FIRST_PAGE, RETURN = "first", "return"


class Stage(NamedTuple):
    """All that is on show at one moment."""

    shapes: tuple[Shape, ...]
    caption: str = ""
    is_passing: bool = False  # on the way to another, so that the slides can do without it

    def passing(self) -> "Stage":
        """The same stage, to be left out of the slides."""
        return self._replace(is_passing=True)

    def says(self) -> list[str]:
        """Every piece of writing on it."""
        return [one.plain for one in every_shape(self.shapes) if isinstance(one, Words)]


class ScenePage(NamedTuple):
    """Some stages. The first page is the scene itself, and a button leads to any other."""

    stages: Sequence[Stage]
    name: str = FIRST_PAGE
    notes: Sequence[str] = ()  # for the teacher, where they depend on the numbers
    then: str = ""  # the page that Next goes on to, or RETURN. With none, it leaves the scene
    tip: str = ""  # a note on its buttons, which the slides lack
    on_slides: bool = True
    last_notes: Sequence[str] = ()  # which wait for its last stage, since they give its answer away
    is_secret: bool = False  # so it is never in a file that pupils are given


class Scene(NamedTuple):
    """A picture that moves without Python."""

    pages: Sequence[ScenePage]

    def for_pupils(self) -> "Scene":
        """The scene without its secret pages, or the buttons that lead to them."""
        secret = {page.name for page in self.pages if page.is_secret}

        def censored(one: Stage) -> Stage:
            kept = (part for part in one.shapes if not (isinstance(part, Group) and part.leads_to in secret))
            return one._replace(shapes=tuple(kept))

        public = (page for page in self.pages if not page.is_secret)
        return Scene([page._replace(stages=list(map(censored, page.stages))) for page in public])


def every_shape(shapes: Iterable[Shape]) -> Iterator[Shape]:
    """Some shapes, with those inside any group."""
    for shape in shapes:
        yield shape
        if isinstance(shape, Group):
            yield from every_shape(shape.shapes)


def _caption(text: str) -> Words:
    """On one line if that can be read. Otherwise on two, parted at the full stop nearest its middle."""
    stops = [found.end() for found in re.finditer(r"[.?] ", text)]
    if not stops or width_of(text, SMALLEST_CAPTION) <= CAPTION.width:
        return centred(
            text, CAPTION, min(USUAL_SIZE, max(SMALLEST_CAPTION, CAPTION.width // width_of(text, 1)))
        )
    cut = min(stops, key=lambda stop: abs(2 * stop - len(text)))
    ways = centred(f"{text[: cut - 1]}\n{text[cut:]}", CAPTION), centred(text, CAPTION)
    return max(ways, key=lambda way: way.size)


def stage(caption: str, *shapes: Shapes) -> Stage:
    """A picture, over a sentence or two."""
    under = [_caption(caption)] if caption else []
    return Stage(flat(*shapes, under), plain(caption))


def scene(*stages: Stage, notes: Sequence[str] = ()) -> Scene:
    """A scene of one page."""
    return Scene([ScenePage(stages, notes=notes)])
