"""A rectangle of the screen, and ways to share it out."""

from typing import NamedTuple

Point = tuple[float, float]


class Area(NamedTuple):
    """Its top left corner and its size. One unit is about a pixel of a screen with 720 lines."""

    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        """Where it ends, across."""
        return self.left + self.width

    @property
    def bottom(self) -> float:
        """Where it ends, down."""
        return self.top + self.height

    @property
    def middle(self) -> Point:
        """Its centre."""
        return self.left + self.width / 2, self.top + self.height / 2

    def inset(self, across: float, down: float | None = None) -> "Area":
        """It, without a margin."""
        down = across if down is None else down
        return Area(self.left + across, self.top + down, self.width - 2 * across, self.height - 2 * down)

    def cut_top(self, height: float) -> tuple["Area", "Area"]:
        """A strip from its top, and the rest."""
        rest = Area(self.left, self.top + height, self.width, self.height - height)
        return self._replace(height=height), rest

    def cut_left(self, width: float) -> tuple["Area", "Area"]:
        """A strip from its left, and the rest."""
        rest = Area(self.left + width, self.top, self.width - width, self.height)
        return self._replace(width=width), rest

    def columns(self, count: int, gap: float = 0) -> list["Area"]:
        """So many equal parts, side by side."""
        each = (self.width - gap * (count - 1)) / count
        return [self._replace(left=self.left + n * (each + gap), width=each) for n in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Area"]:
        """So many equal parts, one under another."""
        each = (self.height - gap * (count - 1)) / count
        return [self._replace(top=self.top + n * (each + gap), height=each) for n in range(count)]

    def cells(self, across: int, down: int, gap: float = 0) -> list["Area"]:
        """A grid of equal parts, read along its rows."""
        return [cell for row in self.rows(down, gap) for cell in row.columns(across, gap)]

    def fitting(self, width: float, height: float) -> "Area":
        """The largest part in its middle that has this shape."""
        scale = min(self.width / width, self.height / height)
        return around(self.middle, scale * width, scale * height)


def around(middle: Point, width: float, height: float | None = None) -> Area:
    """An area by its centre. With no height, it is a square."""
    height = width if height is None else height
    return Area(middle[0] - width / 2, middle[1] - height / 2, width, height)
