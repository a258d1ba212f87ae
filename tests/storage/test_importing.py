import io
import re
import zipfile
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicesports import Football, Hockey, Results
from dicesports.course.lessons import LESSONS
from dicesports.reading import BadRows, export, read
from dicesports.reading.counts import read_counts
from dicesports.results import simulation
from dicesports.results.entries import HANDS, Entry, describe
from dicesports.rules.score import Score
from dicesports.storage import importing
from dicesports.storage.importing import ADD, CHANGED, GONE, NEW, OLDER, SAME, Answers
from dicesports.storage.store import Store
from dicesports.text.checks import Refusal

FORM = "Timestamp,Name,Email,Pair,Score\n"


def answers(*rows):
    return FORM + "".join(
        f"26/11/2026 10:{m:02}:00,Ada,ada@school.example,{pair},{score}\n" for m, pair, score in rows
    )


def new_page(rules=None):
    store = Store()
    return store.page(store.add_class(f"Class {len(store.classes())}").id, "scores", rules or Hockey())


def look(page, content, answers=None, **options):
    reading = read(content, page.rules, **options)
    return reading, importing.preview(page, reading, answers or Answers())


def bring(page, content, answers=None, **options):
    """Save whatever is new, and count the rows in each state."""
    reading, shown = look(page, content, answers, **options)
    assert not shown.unanswered
    if shown.added() or shown.removed():
        importing.save(page, reading, shown)
    return Counter(line.state for line in shown.lines)


def only_earlier_import(page, content, **options):
    (source,) = look(page, content, **options)[1].earlier_imports
    return Answers(unpaired=source)


def slots(page):
    return sorted(
        (entry.round, -1 if entry.pair is None else entry.pair, describe(entry.value))
        for entry in page.entries()
    )


def games(page):
    return sorted(str(entry.value) for entry in page.entries())


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)"])
def test_a_spreadsheet_finds_no_formula(text):
    assert export.as_csv([[text]]).decode("utf-8-sig").startswith("'")
    sheet = zipfile.ZipFile(io.BytesIO(export.as_xlsx([[text]]))).read("xl/worksheets/sheet1.xml")
    assert b"<f>" not in sheet and b't="s"' in sheet


def test_a_spreadsheet_finds_no_date():
    page = new_page()
    page.put(1, Score(3, 3, "overtime", (1, 0)))
    assert export.rows(page.entries())[1] == [1, 1, 4, 3, "OT"]


CLASS = [(pair, pair, f"{pair % 5}-1") for pair in range(1, 16)]


@pytest.mark.parametrize(
    ("meanwhile", "states", "pair_4"),
    [
        (lambda page: page.put(11, Score(1, 1)), {SAME: 11, NEW: 4}, "4-1"),
        (lambda page: page.put_from_devices([Entry(Score(1, 1), 11, source=-1)]), {SAME: 11, NEW: 4}, "4-1"),
        (lambda page: page.put(11, Score(7, 7)), {SAME: 10, CHANGED: 1, NEW: 4}, "4-1"),
        (lambda page: page.put(4, Score(2, 0)), {SAME: 9, OLDER: 1, NEW: 5}, "2-0"),
    ],
    ids=["typed", "sent", "typed differently", "corrected"],
)
def test_a_form_imported_part_way_and_then_whole(meanwhile, states, pair_4):
    bring(page := new_page(), answers(*CLASS[:10]))
    meanwhile(page)
    assert bring(page, answers(*CLASS)) == states
    assert (page.round(), page.results().games, str(page.by_pair()[4].value)) == (1, 15, pair_4)
    assert not re.search(b"Ada|school.example", page.database.path.read_bytes())


def test_a_forms_later_answer_replaces_its_earlier_one_but_never_the_other_way_round():
    page, first = new_page(), [(1, 7, "9-9"), (2, 8, "1-0")]
    bring(page, answers(*first))
    assert bring(page, grown := answers(*first, (3, 7, "6-1"))) == {SAME: 1, CHANGED: 1}
    assert bring(page, answers(*first)) == {SAME: 1, OLDER: 1} and games(page) == ["1-0", "6-1"]
    bring(other := new_page(), grown)
    assert bring(other, answers(*first)) == {SAME: 1, OLDER: 1}
    for each in (page, page, other, other):
        bring(each, grown, keep_all=True)
    assert games(page) == games(other) == ["1-0", "6-1", "9-9"] and page.round() == 1


@pytest.mark.parametrize("next_round", [False, True])
def test_an_older_download_is_out_of_date_even_if_it_is_from_another_day(next_round):
    page, older = new_page(), answers((1, 7, "9-9"), (2, 8, "1-0"))
    newer = older + "03/12/2026 09:00:00,Ada,ada@school.example,7,6-1\n"
    bring(page, newer)
    if next_round:
        page.next_round()
    assert bring(page, older) == {SAME: 1, OLDER: 1} and games(page) == ["1-0", "6-1"]
    bring(page, older, Answers(use_older=True))
    assert slots(page) == [(1, 7, "9-9"), (1, 8, "1-0")]


def test_a_corrected_answer_from_another_class_is_not_remembered():
    rows = ("10:01:00,7A,1,2-2", "10:02:00,7B,1,5-5", "10:03:00,7A,1,3-3", "10:04:00,7B,1,4-4")
    form = "Timestamp,Class,Pair,Score\n" + "".join(f"26/11/2026 {row}\n" for row in rows)
    page = new_page()
    ours = read(form, page.rules).of_class("7A")
    importing.save(page, ours, importing.preview(page, ours, Answers()))
    assert {str(e.value): e.removed for e in page.entries(removed_too=True)} == {"3-3": False, "2-2": True}


def test_after_next_round_a_forms_new_answers_go_in_the_new_round():
    page, first = new_page(), [(1, 1, "3-2"), (2, 2, "1-0"), (3, 3, "2-2")]
    bring(page, answers(*first))
    page.next_round()
    assert bring(page, answers(*first, (30, 1, "0-0"), (31, 2, "1-0"))) == {SAME: 1, NEW: 2}
    assert slots(page) == [(1, 1, "3-2"), (1, 2, "1-0"), (1, 3, "2-2"), (2, 1, "0-0"), (2, 2, "1-0")]


def test_an_answer_that_may_have_been_typed_last_round_is_a_question():
    (page := new_page()).put(1, Score(3, 2))
    page.next_round()
    form = answers((1, 1, "3-2"), (30, 2, "0-0"))
    assert "same result as in an earlier round" in look(page, form)[1].unanswered
    assert bring(page, form, Answers(repeats_are_new=False)) == {SAME: 1, NEW: 1}
    page.undo()
    assert bring(page, form, Answers(repeats_are_new=True)) == {NEW: 2} and page.results().games == 3


def test_a_file_with_pairs_but_no_rounds_or_times_is_asked_its_round():
    bring(page := new_page(), text := "Pair,Score\n1,3-2\n2,1-1")
    page.next_round()
    reading, shown = look(page, text)
    with pytest.raises(Refusal, match="Choose the round"):
        importing.save(page, reading, shown)
    assert bring(page, text, Answers(round=1)) == {SAME: 2} and bring(page, text, Answers(round=2)) == {
        NEW: 2
    }


def test_a_pairs_second_game_never_opens_a_round():
    bring(page := new_page(), "Pair,Score\n1,3-2\n1,0-0\n2,1-1")
    assert slots(page) == [(1, -1, "0-0"), (1, 1, "3-2"), (1, 2, "1-1")]


@pytest.mark.parametrize(
    ("first", "mended", "states", "tally"),
    [
        ("3-2\noops 4\n1-4", "3-2\n0-0\n1-4", {SAME: 2, NEW: 1}, [2, 1, 1, 1, 1]),
        (
            "Team A;Goals A;Team B;Goals B\nx;3;y;2\nz;1;w;4",
            "3-2\n1-0",
            {SAME: 1, NEW: 1, GONE: 1},
            [1, 1, 1, 1],
        ),
        ("Goals,Teams\n0,1\n1,4", "Goals,Teams\n0,2\n1,4", {NEW: 1, GONE: 1}, [2, 4]),
    ],
    ids=["bad rows skipped", "a score mended", "a tally mended"],
)
def test_rows_with_no_pairs_are_asked_whether_they_add_or_replace(first, mended, states, tally):
    bring(page := new_page(), first, skip_bad=True)
    before = page.results()
    assert "add to what is here" in look(page, mended)[1].unanswered
    assert bring(page, mended, only_earlier_import(page, mended)) == states
    assert list(page.results().goals().values()) == tally
    page.undo()
    assert page.results() == before
    bring(page, mended, Answers(unpaired=ADD))
    assert page.results().teams == before.teams + sum(tally)


def test_the_published_class_mended_and_uploaded_again(shared):
    content = (shared / "class-files" / "semicolons-cp1252.csv").read_bytes()
    bring(page := new_page(), content)
    mended = content.replace(b"1;3;Bears 1;2", b"1;2;Bears 1;3")
    assert bring(page, mended, only_earlier_import(page, mended)) == {SAME: 14, NEW: 1, GONE: 1}
    assert page.results().games == 15


def test_an_older_export_does_not_undo_a_correction_or_a_removal_unless_asked():
    page = new_page()
    for pair in (1, 2, 3):
        page.put(pair, Score(9, pair))
    older = export.as_csv(export.rows(page.entries()))
    page.put(1, Score(3, 2))
    page.change("removing", remove=[page.by_pair()[2]])
    assert bring(page, older) == {SAME: 1, OLDER: 2} and games(page) == ["3-2", "9-3"]
    bring(page, older, Answers(use_older=True))
    assert games(page) == ["9-1", "9-2", "9-3"]


def test_nothing_is_saved_if_it_is_no_longer_what_was_shown():
    reading, shown = look(page := new_page(), "Pair,Score\n1,3-2")
    page.put_from_devices([Entry(Score(0, 0), 1, source=-1)])
    with pytest.raises(Refusal, match="have changed"):
        importing.save(page, reading, shown)
    assert games(page) == ["0-0"]


@given(
    st.sampled_from([Hockey(rushes=2), Hockey(rushes=1, shootout=False), Football(extra_time=True)]),
    st.lists(
        st.tuples(
            st.lists(st.integers(0, 99), max_size=4),
            st.sampled_from([None, Results.from_tally({0: 2, 1: 0, 2: 4}, True), Results.from_tally({1: 2})]),
        ).filter(any),
        min_size=1,
        max_size=3,
    ),
    st.sampled_from([export.as_csv, export.as_xlsx]),
)
def test_an_export_comes_back_with_its_rounds_and_hands(rules, rounds, write):
    page, other = new_page(rules), new_page(rules)
    for number, (seeds, hands) in enumerate(rounds):
        if number:
            page.next_round()
        for pair, seed in enumerate(seeds):
            page.put(pair or None, rules.play(seed).score)
        if hands:
            page.put(HANDS, hands)
    content = write(export.rows(page.entries()))
    bring(other, content)
    assert slots(other) == slots(page) and other.round() == len(rounds)
    assert set(bring(page, content, Answers(unpaired=0))) == {SAME}


@pytest.mark.parametrize("write", [export.as_csv, export.as_xlsx])
@pytest.mark.parametrize("number", range(2, 8))
def test_every_lessons_counts_come_back(number, write):
    experiment, rng = LESSONS[number].experiment(LESSONS[number].rules), simulation.generator()
    page, other, report = new_page(), new_page(), experiment.report
    for pair in (1, 2, 3):
        page.put(pair, experiment.one_report(rng))
    page.next_round()
    page.put(2, experiment.one_report(rng))
    reading = read_counts(write(export.rows(page.entries(), report.fields)), report.fields, report.read)
    importing.save(other, reading, importing.preview(other, reading, Answers()))
    assert slots(other) == slots(page)


def test_pasted_counts_and_their_bad_rows():
    report = LESSONS[2].experiment(Hockey()).report
    for text in ("#1 1 7 0\n#2 2 5 1", "Name,12s,Pair,7s,2s\nZed,0,1,7,1\nYan,1,2,5,2\nTotal,1,,12,3"):
        rows = read_counts(text, report.fields, report.read).rows
        assert [(row.pair, row.value) for row in rows] == [(1, (1, 7, 0)), (2, (2, 5, 1))]
    with pytest.raises(BadRows) as refusal:
        read_counts("2s,7s,12s\n1,7,0\nZed,7,0\n1,,0\n30,30,0", report.fields, report.read)
    assert [row[:5] for row in refusal.value.bad] == ["Row 3", "Row 4", "Row 5"] and "Zed" not in str(
        refusal.value
    )


@pytest.mark.parametrize("typed", [Score(3, 2), Score(1, 1)])
def test_an_answer_that_was_here_already_or_was_declined_is_not_new_next_round(typed):
    page, first = new_page(), [(1, 2, "0-0"), (2, 1, "3-2")]
    page.put(1, typed)
    bring(page, answers(*first), Answers(replace_changed=False))
    before = slots(page)
    page.redo(page.undo())
    assert slots(page) == before
    page.next_round()
    page.put(1, Score(5, 0))
    bring(page, answers(*first, (30, 2, "4-4")))
    assert slots(page) == [*before, (2, 1, "5-0"), (2, 2, "4-4")]


def test_a_plain_list_that_repeats_what_was_typed_is_a_question():
    page = new_page()
    page.put(1, Score(3, 2))
    page.put(2, Score(1, 1))
    assert look(page, "3-2\n1-1\n4-0")[1].unanswered
    assert bring(page, "3-2\n1-1\n4-0", Answers(unpaired=importing.MATCH)) == {SAME: 2, NEW: 1}


def test_a_form_of_counts_keeps_each_pairs_latest_answer():
    form = "Timestamp,Pair,Twos\n26/11/2026 10:05,1,7\n26/11/2026 10:01,1,17\n26/11/2026 10:02,2,3"
    assert [row.value for row in read_counts(form, ["Twos"], int).rows] == [7, 3]
    assert len(read_counts(form, ["Twos"], int, keep_all=True).rows) == 3


def counts(text):
    report = LESSONS[2].experiment(Hockey()).report
    return read_counts(text, report.fields, report.read)


@pytest.mark.parametrize("heading", ["Pair", "Number", "What is your pair number?", "Table"])
def test_a_later_answer_mends_a_pairs_bad_counts(heading):
    reading = counts(f"Timestamp,{heading},2s,7s,12s\n1/2/2026 10:00,1,1,70,0\n1/2/2026 10:01,1,1,7,0")
    assert [(row.pair, row.value) for row in reading.rows] == [(1, (1, 7, 0))]
    assert reading.skipped == ["Row 2: replaced by pair 1's later answer in row 3."]


def test_counts_from_two_classes_never_replace_each_other():
    reading = counts("Timestamp,Class,Pair,2s,7s,12s\n1/2/2026 10:00,7A,1,1,5,0\n1/2/2026 11:00,7B,1,1,7,0")
    by_class = {name: [row.value for row in rows] for name, rows in reading.classes.items()}
    assert by_class == {"7A": [(1, 5, 0)], "7B": [(1, 7, 0)]}


def test_a_form_with_no_pair_numbers_still_tells_its_classes_apart():
    form = "Timestamp,Class,Score\n1/2/2026 10:00,7A,3-2\n1/2/2026 11:00,7B,1-0"
    assert list(read(form).classes) == ["7A", "7B"]


def test_cells_of_counts():
    reading = counts("Pair,2s,7s,12s\n1,1.0,5.0,0.0\n2,absent")
    assert ([row.value for row in reading.rows], len(reading.skipped)) == ([(1, 5, 0)], 1)
    with pytest.raises(BadRows, match="Row 3"):
        counts("Pair,2s,7s,12s\n1,1,5,0\n2,1 2,5,0")


def test_counts_from_one_teaching_group_are_not_one_pairs():
    assert (
        len(counts("Timestamp,Group,2s,7s,12s\n1/2/2026 10:00,7A,1,5,0\n1/2/2026 10:01,7A,1,7,0").rows) == 2
    )
