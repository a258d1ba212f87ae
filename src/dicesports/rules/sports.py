"""The sports, by name."""

from .football import Football
from .hockey import Hockey
from .sport import Sport

SPORTS: dict[str, type[Sport]] = {sport.game: sport for sport in (Hockey, Football)}
