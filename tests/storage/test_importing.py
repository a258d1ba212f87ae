import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicesports import Football, Hockey, Results
from dicesports.reading import export, read
from dicesports.results.entries import HANDS
from dicesports.rules.score import Score
from dicesports.storage.importing import add_reading
from dicesports.storage.store import Store

FORM = "Timestamp,Name,Email,Pair,Score\n"


def answers(*rows):
    return FORM + "".join(
        f"26/11/2026 10:{m:02}:00,Ada,ada@school.example,{pair},{score}\n" for m, pair, score in rows
    )


def new_page(rules=None):
    store = Store()
    return store.page(store.add_class(f"Class {len(store.classes())}").id, "scores", rules or Hockey())


def bring(page, text, again=False, **options):
    return tuple(add_reading(page, read(text, page.rules, **options), again))


def games(page):
    return sorted(str(entry.value) for entry in page.entries())


def test_a_file_again_or_grown_adds_only_new_rows():
    page, text = new_page(), "3-2\n3-2\n1-4\n"
    assert [bring(page, text), bring(page, text), bring(page, text + "3-2\n")] == [
        (3, 0, 0),
        (0, 3, 0),
        (1, 3, 0),
    ]
    assert bring(page, text) == (0, 3, 0)
    assert bring(page, text, again=True) == (3, 0, 0)
    page.undo()
    assert games(page) == ["1-4", "3-2", "3-2", "3-2"]


def test_another_file_that_shares_some_scores_loses_nothing():
    page = new_page()
    bring(page, "3-2\n1-4\n2-2\n5-0")
    assert bring(page, "1-4\n0-1\n3-2\n6-2") == (4, 0, 0)
    assert bring(page, "3-2") == (1, 0, 0)
    bring(page, "Pair,Score\n1,3-2\n2,1-1\n3,0-2")
    assert bring(page, "Pair,Score\n1,3-2\n2,4-1\n3,2-2") == (3, 0, 0)


def test_a_mended_file_adds_its_mended_rows():
    page = new_page()
    bring(page, "Pair,Score\n1,3-2\n2,oops\n3,0-2\n4,1-1\n5,2-0", skip_bad=True)
    assert bring(page, "Pair,Score\n1,3-2\n2,1-5\n3,0-2\n4,6-1\n5,2-0") == (2, 3, 1)
    assert games(page) == ["0-2", "1-5", "2-0", "3-2", "6-1"]


def test_a_grown_form_replaces_an_answer_and_can_keep_them_all():
    page, first = new_page(), [(1, 7, "9-9"), (2, 8, "1-0")]
    bring(page, answers(*first))
    assert bring(page, grown := answers(*first, (3, 7, "6-1"), (4, 9, "1-0"))) == (2, 1, 1)
    assert bring(page, grown) == (0, 3, 0) and games(page) == ["1-0", "1-0", "6-1"]
    bring(page, grown, keep_all=True)
    bring(page, grown, keep_all=True)
    assert games(page) == ["1-0", "1-0", "6-1", "9-9"]
    saved = page.database.path.read_bytes()
    assert b"Ada" not in saved and b"school.example" not in saved


def test_a_row_that_the_teacher_removed_stays_removed():
    page = new_page()
    bring(page, "3-2\n9-9\n1-4")
    page.change("removing", remove=page.entries()[1:2])
    assert bring(page, "3-2\n9-9\n1-4\n0-0")[0] == 1 and "9-9" not in games(page)


def test_an_import_never_overwrites_an_unrelated_typed_score():
    page = new_page()
    page.put(1, Score(5, 5))
    bring(page, "Pair,Score\n1,3-2\n2,1-4")
    assert games(page) == ["1-4", "3-2", "5-5"] and page.entry(1).value == Score(5, 5)


@given(
    st.sampled_from([Hockey(rushes=2), Hockey(rushes=1, shootout=False), Football(extra_time=True)]),
    st.lists(st.integers(0, 99), min_size=1, max_size=6),
    st.sampled_from([None, Results.from_tally({0: 2, 1: 0, 2: 4}, True), Results.from_tally({1: 2})]),
    st.sampled_from([export.as_csv, export.as_xlsx]),
)
def test_an_export_comes_back_unchanged(rules, seeds, tally, write):
    page, other = new_page(rules), new_page(rules)
    for pair, seed in enumerate(seeds):
        page.put(pair or None, rules.play(seed).score)
    if tally:
        page.put(HANDS, tally)
    content = write(export.rows(page.entries()))
    bring(other, content)
    assert other.results() == page.results()
    assert bring(page, content)[0] == 0


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)"])
def test_a_spreadsheet_finds_no_formula(text):
    assert export.as_csv([[text]]).decode("utf-8-sig").startswith("'")
    sheet = zipfile.ZipFile(io.BytesIO(export.as_xlsx([[text]]))).read("xl/worksheets/sheet1.xml")
    assert b"<f>" not in sheet and b't="s"' in sheet


def test_a_spreadsheet_finds_no_date():
    page = new_page()
    page.put(1, Score(3, 3, "overtime", (1, 0)))
    assert export.rows(page.entries())[1] == [1, 1, 4, 3, "OT"]
