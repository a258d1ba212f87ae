"""The released notebooks, as a teacher's edited copies. The files in notebooks/ must never be changed."""

from pathlib import Path

import pytest

from tests.panels.hands import cells, heights, panels_among, press, run_cells, shown, type_in

FOLDER = Path(__file__).parent / "notebooks"
FOOTBALL = "from dicesports import Football\nrules = Football()"
# A notebook, an edit to it, what a pair then reports, and figures that its answers must hold.
EDITS = [
    ("01", "", "", "3 2", ["82.7%", "about 1 in 28"]),
    ("01", "rules = Hockey()", "rules = Hockey(rushes=5)", "3 2", ["78.0%"]),
    ("01", "rules = Hockey()", FOOTBALL, "3 2", ["5/18"]),
    ("02", "DIE + DIE + DIE", "DIE + DIE + DIE + DIE", "1 7 0", ["5/36", "73/648"]),
    ("03", "", "", "2 1 0 1", ["23.9%", "about 64%", "about 42%"]),
    ("03", "rules = Hockey()", "rules = Hockey(chart={5: 5, 9: 4})", "2 1", ["Sevens:"]),
    ("04", "** 15", "** 30", "12", ["about 1 in 25", "about 71%"]),
    ("05", "home_advantage=True", "away_die=(2, 3, 4, 5, 6, 7)", "5 2 3", ["19/36", "41/108"]),
    ("06", "", "", "1 2", ["about 13%", "about 23%", "54.24%", "54.77%"]),
    ("06", "rules = Hockey()", "rules = Hockey(penalties=True)", "1 2", ["Goalie pulled:"]),
    ("07", "rules = Football()", "rules = Football(home_advantage=True)", "2", ["about 53%"]),
    ("08", "Lesson(8)", "Lesson(8, Hockey(chart={7: 4}))", "2 0", ["about 28%"]),
    ("09", "Lesson()", "Lesson(rules=Hockey(rushes=5))", "3 2", ["Goals by skater"]),
]


def run(number, old="", new=""):
    (path,) = FOLDER.glob(f"{number}-*.ipynb")
    sources = cells(path, "code")
    assert old in "".join(sources)
    return run_cells([source.replace(old, new) for source in sources])


@pytest.mark.parametrize(("number", "old", "new", "report", "figures"), EDITS)
def test_an_edited_lesson_runs_collects_and_compares(number, old, new, report, figures):
    outputs = run(number, old, new)
    panels = panels_among(outputs)
    assert [panel.note.text for panel in panels if panel.note.tone == "bad"] == []
    collect, compare = (
        next(panel for panel in panels if panel.title == title)
        for title in ("Results in", "Our results and the theory")
    )
    assert "Saved" in type_in(collect, report)
    press(compare, "2 Add the theory")
    assert heights(compare) == heights(collect) and any(heights(compare)) and "Theory:" in shown(compare)
    answers = "".join(output._repr_html_() for output in outputs if hasattr(output, "_repr_html_")).lower()
    assert [figure for figure in figures if figure.lower() not in answers] == []


def test_my_classes():
    classes, _ = panels_among(run("10"))
    assert "7B" in type_in(classes, "7B", box="Rename")
