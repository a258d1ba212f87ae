"""Where the layout and its fonts are."""

from pathlib import Path

import matplotlib
import typst

from .. import folders

SOURCE = folders.shipped("worksheets") / "source"
# Matplotlib's DejaVu has the signs and scripts that Andika lacks.
FONTS = Path(matplotlib.get_data_path()) / "fonts" / "ttf"


def own_fonts(system_too: bool) -> typst.Fonts:
    """The kit's fonts, and perhaps the computer's."""
    return typst.Fonts(system_too, False, [str(SOURCE / "fonts"), str(FONTS)])
