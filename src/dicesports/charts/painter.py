"""Painting one chart after another quickly, on a figure that is used again."""

import struct
import zlib
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .bars import Bars
from .style import DPI, SIZE, Chart, draw, new_figure, styled
from .views import TwelveClasses

WIDE = (10, SIZE[1])  # for a chart that has the whole board to itself


def _png(pixels: NDArray[np.uint8]) -> bytes:
    """RGBA pixels as a PNG with unfiltered rows. Pillow always filters, which takes three times as long."""
    height, width, _ = pixels.shape
    rows = np.pad(pixels.reshape(height, -1), ((0, 0), (1, 0)))  # each begins with its filter, 0
    header = struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(rows.data, 1), b"IEND")
    framed = (
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


class Painter:
    """Turns charts into PNGs. When only a bar chart's heights change, the rest is copied, not drawn."""

    def __init__(self, dpi: int = DPI) -> None:
        with styled():
            self.figure = new_figure()
        self.figure.set_dpi(dpi)
        self._backdrop: Bars | None = None

    def paint(self, chart: Chart) -> bytes:
        """The chart as a PNG."""
        canvas: Any = self.figure.canvas
        with styled():
            if isinstance(chart, Bars):
                self._paint_bars(chart, canvas)
            else:
                self._clear(WIDE if isinstance(chart, TwelveClasses) else SIZE)
                draw(chart, self.figure)
                canvas.draw()
        return _png(np.asarray(canvas.buffer_rgba()))

    def _clear(self, size: tuple[float, float] = SIZE) -> None:
        self._backdrop = None
        self.figure.set_size_inches(size)
        self.figure.clear()

    def _paint_bars(self, chart: Bars, canvas: Any) -> None:
        if (backdrop := chart.backdrop()) != self._backdrop:
            self._clear()
            self._drawn = draw(chart, self.figure)
            for artist in self._drawn.moving:
                artist.set_animated(True)
            canvas.draw()
            self._pixels, self._backdrop = canvas.copy_from_bbox(self.figure.bbox), backdrop
        canvas.restore_region(self._pixels)
        self._drawn.show(chart)
        for artist in self._drawn.moving:
            self.figure.draw_artist(artist)
