"""Choosing columns and rows, for scores, counts and class lists."""

import ipywidgets as W

from dicesports.lessons import Lesson
from tests.panels.hands import fill, press, shown, widgets

NAMES = "Paste names, or type a head count"


def pasted(text, lesson=1, things="scores", **options):
    panel = Lesson(lesson).bring_in(**options)
    fill(panel, f"Paste {things} here", text)
    press(panel, f"Read the pasted {things}")
    return panel


def rows(panel):
    return [
        (row.pair, tuple(row.value[:3] if panel.reports.report.kind == "counts" else row.value[:2]))
        for row in panel.reader.reading.rows
    ]


def all_html(panel):
    return " ".join(w.value for w in widgets(panel.box, W.HTML, hidden=True))


def test_an_unknown_layout_opens_it_and_names_leave_with_it(home):
    panel = pasted("Paar;Wer;Heim;Gast\n1;<b>Zed;3;2\n2;Yan;1;4")
    assert panel.reader.reading is None and "&lt;b&gt;Zed" in all_html(panel)
    assert "Choose the columns" in press(panel, "Use these columns")
    assert "too many" in press(panel, "D", "C", "A")
    press(panel, "Use these columns")
    assert rows(panel) == [(1, (2, 3)), (2, (4, 1))] and "Zed" not in all_html(panel)
    press(panel, "Save")
    assert not any(b"Zed" in path.read_bytes() for path in home.iterdir() if path.is_file())


def test_a_tap_means_the_column_and_not_a_heading_with_its_letter():
    panel = pasted("Eins,Zwei,A\n3,2,9\n1,4,9")
    press(panel, "A", "B", "Use these columns")
    assert rows(panel) == [(None, (3, 2)), (None, (1, 4))]


def test_unticking_a_later_row_keeps_the_rest_as_it_was_read():
    panel = pasted("Pair,Score (away-home)\n" + "\n".join(f"{n},{n % 4}-5" for n in range(1, 15)))
    before = rows(panel)
    press(panel, "Choose columns and rows", "Later rows")
    assert panel.reader.reading is None and "from 1 to 15" in fill(panel, "Go to row", "99")
    fill(panel, "Row 8", False)
    fill(panel, "Go to row", "15")
    fill(panel, "Row 15", False)
    press(panel, "Use these columns")
    assert rows(panel) == [row for row in before if row[0] not in (7, 14)]
    press(panel, "Choose columns and rows", "Later rows")
    fill(panel, "Row 8", True)
    press(panel, "Cancel")
    assert len(rows(panel)) == 12


def test_every_row_unticked_can_be_undone():
    panel = pasted("3-2")
    press(panel, "Choose columns and rows")
    fill(panel, "Row 1", False)
    press(panel, "Use these columns")
    fill(panel, "Row 1", True)
    press(panel, "Use these columns")
    assert rows(panel) == [(None, (3, 2))]


def test_a_tally():
    panel = pasted("Tore;Anzahl\n0;1\n1;3")
    fill(panel, "A tally", True)
    press(panel, "A", "B", "Use these columns")
    assert panel.reader.reading.rows[0].value.tally == {0: 1, 1: 3}


def test_counts_under_other_headings():
    panel = pasted("Pair,Low,Middle,High\n4,1,6,1\n5,0,7,2", 2, "counts", counts=True)
    assert "headings" in panel.note.text and "for each of" in press(panel, "B", "Use these columns")
    press(panel, "B", "C", "D", "Use these columns")
    assert rows(panel) == [(4, (1, 6, 1)), (5, (0, 7, 2))]


def test_a_register_with_unknown_headings_shows_no_details():
    panel = Lesson(1).pick_pairs()
    fill(
        panel,
        NAMES,
        "Nom\tPrénom\tNé\tAdresse\nAsh\tBen\t12/03/2015\t4 Rue Haute\nCole\tDee\t03/05/2015\t9 Rue Basse",
    )
    assert panel.names.value == "" and "Ash" in shown(panel)
    assert "2015" not in all_html(panel) and "Rue" not in all_html(panel)
    assert "Choose the names" in press(panel, "Pick pairs") and "Tap" in press(panel, "Use these columns")
    assert "2 pupils" in press(panel, "B", "A", "Use these columns")
    assert panel.names.value == "Ben Ash\nDee Cole"


def test_a_pupil_is_unticked_and_clearing_leaves_no_name():
    panel = Lesson(1).pick_pairs()
    fill(panel, NAMES, "Name,Address\nBen Ash,High Street\nDee Cole,Low Road\nZed Fox,Low Road")
    press(panel, "Choose columns and rows")
    assert "Street" not in all_html(panel) + panel.names.value
    fill(panel, "Row 4", False)
    assert "2 pupils in 1 pair" in press(panel, "Use these columns", "Pick pairs")
    press(panel, "Change the list", "Choose columns and rows", "Clear the names")
    assert "Zed" not in all_html(panel) and "Ben" not in all_html(panel)
