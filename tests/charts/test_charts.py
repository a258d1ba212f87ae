import io
import re

import matplotlib
import pytest
from PIL import Image
from pypdf import PdfReader

from dicesports import Hockey, Results, compare
from dicesports.charts import drawings
from dicesports.charts.bars import Bars, goals_chart
from dicesports.charts.figures.objects import tally_strokes
from dicesports.charts.painter import Painter
from dicesports.charts.style import as_file, draw, left_to_right, new_figure, styled
from dicesports.charts.views import HeatMap, Settling, TwelveClasses


def bars(*heights, title="Goals"):
    return Bars(title, "Goals", "Teams", tuple("012"), (("Ours", heights),))


def drawn(chart):
    chart.draw(figure := new_figure())
    return figure.axes[0]


def test_bars_and_diamonds_stand_at_the_data():
    axes = drawn(goals_chart(compare(Results.from_scores([(0, 3), (3, 5)]), Hockey())))
    assert [bar.get_height() for bar in axes.patches] == [1, 0, 0, 2, 0, 1, 0, 0, 0]
    assert list(axes.lines[0].get_ydata()[:2]) == pytest.approx([4 * 0.0357189229, 4 * 0.1276761501])
    assert axes.get_ylim()[0] == 0


def test_a_repainted_chart_is_the_same_as_a_fresh_one():
    painter = Painter()
    for chart in (
        bars(4, 0, 1),
        bars(1, 3, 2),
        bars(1, 30, 2),
        Settling("A share", "games", {1: 1, 10: 0.2}, 0.3),
        bars(1, 30, 2),
    ):
        assert painter.paint(chart) == Painter().paint(chart)


def test_painted_heights_are_in_proportion():
    picture = Image.open(io.BytesIO(Painter().paint(bars(4, 1, 2))))
    heights = [
        sum(picture.getpixel((x, y)) == (0x6A, 0xAE, 0xE6, 255) for y in range(picture.height))
        for x in (200, 440, 680)
    ]
    assert [round(height / heights[0] * 4) for height in heights] == [4, 1, 2]


def test_text_stays_text_and_settings_stay_put():
    before = dict(matplotlib.rcParams)
    pdf = as_file(bars(1, 2, 3, title=r"7B $\bad{$ & co"), "pdf")
    assert r"7B $\bad{$ & co" in PdfReader(io.BytesIO(pdf)).pages[0].extract_text()
    assert dict(matplotlib.rcParams) == before


def test_every_chart_gives_its_numbers():
    assert "0: 4; 1: 0; 2: 1" in bars(4, 0, 1).alt and bars(4, 0, 1).table().rows[0] == ("0", "4")
    classes = TwelveClasses("Spot", "ab", ((1, 2), (4, 0)), ours=1)
    assert classes.table().rows[1] == ("B: ours", 4, 0) and "Ours is B" in classes.alt
    assert [bar.get_height() / 0.62 for bar in drawn(classes).patches] == pytest.approx([0.25, 0.5, 1, 0])
    heat = HeatMap("Scores", {(0, 0): 0.25, (1, 0): 0.75})
    assert heat.table().rows == [(0, "25.0%"), (1, "75.0%")] and "1-0" in heat.alt
    assert drawn(heat).images[0].get_array().tolist() == [[0.25], [0.75]]


def test_pips_and_tally_strokes():
    assert [drawings.die(face).count("<circle") for face in range(8)] == [0, 1, 2, 3, 4, 5, 6, 0]
    assert (
        sorted(x0 == x1 for x0, x1 in re.findall(r"M(\S+) \S+?L(\S+)", tally_strokes(12).svg))
        == [False] * 2 + [True] * 10
    )


@pytest.mark.parametrize("name", ["W" * 40, "W " * 20, "7B"])
def test_a_wide_name_stays_on_the_chart(name):
    chart = Bars(f"{name}: teams so far", "Goals", "Teams", ("0",), ((name, (1,)), (name, (2,))), (1.5,))
    with styled():
        draw(chart, figure := new_figure())
        for part in (*figure.texts, *figure.legends):
            box = part.get_window_extent()
            assert box.x0 >= 0 and box.x1 <= figure.bbox.width


@pytest.mark.parametrize(("name", "warned"), [("Zoë", False), ("الصف", False), ("\U00010450", True)])
def test_a_chart_says_when_no_font_has_a_letter(name, warned):
    with styled():
        draw(bars(1, 2, 3, title=f"{name}: 15 games"), figure := new_figure())
    assert any("no font" in text.get_text() for text in figure.texts) == warned


def test_an_arabic_name_is_fenced_off_from_the_rest_of_the_title():
    assert left_to_right("الصف: 15 games") == "\u200eالصف\u200e: 15 games"
