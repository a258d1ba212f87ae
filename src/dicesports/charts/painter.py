"""Painting one chart after another quickly, on a figure that is used again."""

import io
from typing import Any

from PIL import Image

from .bars import Bars
from .style import Chart, new_figure, styled


class Painter:
    """Turns charts into PNGs. When only a bar chart's heights change, the rest is copied, not drawn."""

    def __init__(self) -> None:
        with styled():
            self.figure = new_figure()
        self._backdrop: Bars | None = None

    def paint(self, chart: Chart) -> bytes:
        """The chart as a PNG."""
        canvas: Any = self.figure.canvas
        with styled():
            if isinstance(chart, Bars):
                self._paint_bars(chart, canvas)
            else:
                self._clear()
                chart.draw(self.figure)
                canvas.draw()
        file = io.BytesIO()
        picture = Image.frombuffer("RGBA", canvas.get_width_height(), canvas.buffer_rgba())
        picture.convert("RGB").save(file, "PNG", compress_level=1)
        return file.getvalue()

    def _clear(self) -> None:
        self._backdrop = None
        self.figure.clear()

    def _paint_bars(self, chart: Bars, canvas: Any) -> None:
        if (backdrop := chart.backdrop()) != self._backdrop:
            self._clear()
            self._drawn = chart.draw(self.figure)
            for artist in self._drawn.moving:
                artist.set_animated(True)
            canvas.draw()
            self._pixels, self._backdrop = canvas.copy_from_bbox(self.figure.bbox), backdrop
        canvas.restore_region(self._pixels)
        self._drawn.show(chart)
        for artist in self._drawn.moving:
            self.figure.draw_artist(artist)
