"""Scenes in a notebook. Each is plain HTML, and is drawn again only when its class or rules change."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from itertools import chain
from zlib import crc32

from ...course.scenes.catalogue import why_not
from ...scenes.html import PLAYER, STYLES, as_markup
from ...scenes.scene import Scene
from ...storage.database import FileTrouble

BUTTONS = '<p><button data-by="-1">◀ Back</button><button data-by="1">Next ▶</button></p>'


@dataclass(frozen=True, repr=False)
class ShownScene:
    """What a cell shows. It brings its own script and style, so it moves wherever a notebook is open."""

    scene: Scene
    markup: str

    @property
    def id(self) -> str:
        """What a new drawing knows it by."""
        return str(crc32(self.markup.encode()))

    def __repr__(self) -> str:
        """Its words, up to its first stage. The rest could give an answer away."""
        return f"[Scene] {' '.join(chain(self.scene.pages[0].stages[0].says()))}".strip()

    def _repr_html_(self) -> str:
        style, script = (path.read_text(encoding="utf-8") for path in (STYLES, PLAYER))
        return (
            f'<div class="ds-shown" data-drawn="{self.id}"><style>{style}</style>{self.markup}{BUTTONS}'
            f"<script>{script}diceSportsScenes.redraw();</script></div>"
        )


def _or_the_trouble(draw: Callable[[], Scene]) -> Scene:
    try:
        return draw()
    except FileTrouble as trouble:
        return why_not(trouble)


class SceneKeeper:
    """The scenes of one open lesson. The subject is all that they can depend on."""

    def __init__(self, subject: Callable[[], Hashable]) -> None:
        self._subject = subject
        self._shown: dict[str, tuple[Callable[[], Scene], Hashable]] = {}  # each with what it is drawn for
        self._redrawn: dict[str, str] = {}

    def _subject_now(self) -> Hashable:
        try:
            return self._subject()
        except FileTrouble as trouble:
            return str(trouble)

    def show(self, draw: Callable[[], Scene]) -> ShownScene:
        """Draw a scene now, and again whenever the subject changes."""
        scene = _or_the_trouble(draw)
        shown = ShownScene(scene, as_markup(scene))
        self._shown[shown.id] = draw, self._subject_now()
        return shown

    def redrawn(self) -> dict[str, str]:
        """New markup for each scene that has ever differed from what its cell gave."""
        subject = self._subject_now()
        for id, (draw, drawn_for) in list(self._shown.items()):
            if drawn_for != subject:
                markup, self._shown[id] = as_markup(_or_the_trouble(draw)), (draw, subject)
                if id in self._redrawn or str(crc32(markup.encode())) != id:
                    self._redrawn[id] = markup
        return dict(self._redrawn)
