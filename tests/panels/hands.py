"""Using a panel without a browser, as a teacher would: by the words on its controls."""

import ast
import html
import json
import re

import ipywidgets as W

from dicesports.folders import shipped
from dicesports.panels.pooling.collect import Collect
from dicesports.panels.pooling.tiles import Tiles
from dicesports.results.entries import Entry, describe
from dicesports.rules.score import Score
from dicesports.widgets.chart_view import ChartView
from dicesports.widgets.panel import Panel
from dicesports.widgets.parts import EntryBox, Note, PictureWidget
from tests.panels.tiles_page import TilesPage


def widgets(box, kind=W.Widget, hidden=False):
    if hidden or box.layout.display != "none":
        if isinstance(box, kind):
            yield box
        for child in getattr(box, "children", ()):
            yield from widgets(child, kind, hidden)


def find(panel, kind, words):
    found = [w for w in widgets(panel.box, kind) if w.description == words]
    assert found, f"{panel.title} shows no {words}"
    return found[0]


def press(panel, *labels):
    for label in labels:
        has_buttons = any(tiles.table.get("undo") for tiles in widgets(panel.box, Tiles))
        if has_buttons and label in ("Undo", "Roll", "Play"):
            page_of(panel).press(label)
        else:
            find(panel, W.Button, label).click()
    return panel.note.text


def choose(panel, label, option):
    find(panel, W.Dropdown, label).label = option
    return panel.note.text


def fill(panel, label, value):
    find(panel, (W.Checkbox, W.Text, W.Textarea), label).value = value
    return panel.note.text


def type_in(panel, *lines, box=""):
    boxes = widgets(panel.box, (EntryBox, Tiles))
    entry = next(w for w in boxes if getattr(w, "label", "").startswith(box))
    for line in lines:
        if isinstance(entry, Tiles):
            page_of(panel).type(line)
        else:
            entry._handle_custom_msg({"text": line}, [])
    return (isinstance(entry, Tiles) and page_of(panel).why) or panel.note.text


def page_of(panel):
    """The stand-in for the browser that shows the panel's tiles."""
    (tiles,) = widgets(panel.box, Tiles, hidden=True)
    if not hasattr(tiles, "page"):
        tiles.page = TilesPage(tiles)
    return tiles.page


def tiles_on(panel):
    """What each filled tile shows, by its name."""
    return {tile["name"]: tile["shows"] for tile in page_of(panel).tiles.values() if tile["shows"]}


def shown(panel):
    """All the text on show."""
    parts = [w.value for w in widgets(panel.box, W.HTML)]
    text = html.unescape(re.sub(r"<[^>]+>", " ", re.sub(r"</?span[^>]*>", "", " ".join(parts))))
    others = [
        getattr(w, name)
        for kind, name in ((EntryBox, "label"), (Note, "text"), (PictureWidget, "alt"))
        for w in widgets(panel.box, kind)
    ]
    for table in (w.table for w in widgets(panel.box, Tiles) if w.table):
        others += [table["title"], table["status"], table["asks"]]
        for tile in table["tiles"]:
            others += [tile["group"], *tile["parts"], "{name}: {shows} {note}".format(**tile)]
    return " ".join(" ".join([text, *others]).split())


def heights(panel):
    """The heights of the bars as matplotlib drew them. For Pool, they are those that Compare is given."""
    if isinstance(panel, Collect):
        return [count for _, count, _ in panel.reports.experiment.pool(panel.reports.values()).bars]
    view = panel.view
    assert isinstance(view, ChartView) and view.chart is not None
    return [bar.get_height() for bar in view._painter.figure.axes[0].patches]


def notebook_paths():
    return [path for path in sorted(shipped("notebooks").glob("*.ipynb")) if path.stem != "start"]


def cells(path, kind):
    return [
        "".join(c["source"])
        for c in json.loads(path.read_text(encoding="utf-8"))["cells"]
        if c["cell_type"] == kind
    ]


def run_cells(sources):
    """What each cell would show: the value of its last line."""
    names, outputs = {}, []
    for source in sources:
        *lines, last = ast.parse(source).body
        shows = isinstance(last, ast.Expr)
        exec(compile(ast.Module(lines if shows else [*lines, last], []), "cell", "exec"), names)
        if shows:
            outputs.append(eval(compile(ast.Expression(last.value), "cell", "eval"), names))
    return outputs


def panels_among(outputs):
    return [output for output in outputs if isinstance(output, Panel)]


def run_notebook(path):
    """The panels that a notebook makes."""
    return panels_among(run_cells(cells(path, "code")))


def send(panel, pair, *score):
    """A score from the pair's own device."""
    page = panel.reports.ledger
    (refusal,) = page.put_from_devices(
        [Entry(Score(*score), pair, origin="device", sender=pair, round=page.round())]
    )
    panel.session.sync()
    return refusal


def saved(panel):
    """Each pair's result in this round."""
    return {pair: describe(entry.value) for pair, entry in panel.reports.ledger.by_pair().items()}


def said(shown_scene):
    """All the words of every stage that Next goes through."""
    return " ".join(words for stage in shown_scene.scene.pages[0].stages for words in stage.says())
