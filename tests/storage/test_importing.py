import io
import re
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicesports import Football, Hockey, Results
from dicesports.course.lessons import LESSONS
from dicesports.reading import BadRows, export, read
from dicesports.reading.counts import read_counts
from dicesports.reading.forms import ChooseDateOrder
from dicesports.results import simulation
from dicesports.results.entries import DEVICE, HANDS, Entry, describe
from dicesports.rules.score import Score
from dicesports.storage import importing
from dicesports.storage.import_rounds import ChooseSpareRows
from dicesports.storage.importing import ChooseRound, ChooseToReplace, Decisions
from dicesports.storage.store import Store
from dicesports.text.checks import Refusal

FORM = "Timestamp,Name,Email,Pair,Score\n"


def answers(*rows):
    return FORM + "".join(
        f"26/11/2026 10:{m:02}:00,Ada,ada@school.example,{pair},{score}\n" for m, pair, score in rows
    )


def new_page(rules=None):
    store = Store()
    return store.ledger(store.add_class(f"Class {len(store.classes())}").id, "scores", rules or Hockey())


def look(page, content, choices=None, **options):
    reading = read(content, page.rules, **options)
    return reading, importing.preview(page, reading, choices or Decisions())


def bring(page, content, choices=None, tick=False, **options):
    """Save the file. Gives how many rows were added, removed, and held back unless ticked."""
    reading, shown = look(page, content, choices, **options)
    if tick:
        ticked = frozenset(clash.row for clash in shown.clashes)
        shown = importing.preview(page, reading, shown.choices._replace(ticked=ticked))
    if not shown.changes_nothing:
        importing.save(page, reading, shown)
    return len(shown.added), len(shown.removed), len(shown.clashes)


def send(page, pair, *score):
    return page.put_from_devices([Entry(Score(*score), pair, origin=DEVICE, sender=1, round=page.round())])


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
    ("meanwhile", "outcome", "pair", "score"),
    [
        (lambda page: page.put(11, Score(1, 1)), (4, 0, 0), 11, "1-1"),
        (lambda page: send(page, 11, 1, 1), (4, 0, 0), 11, "1-1"),
        (lambda page: page.put(11, Score(7, 7)), (4, 0, 1), 11, "7-7"),
        (lambda page: send(page, 11, 7, 7), (4, 0, 1), 11, "7-7"),
        (lambda page: page.put(4, Score(2, 0)), (5, 0, 1), 4, "2-0"),
    ],
    ids=["typed", "sent", "typed differently", "sent differently", "corrected"],
)
def test_a_form_imported_part_way_and_then_whole(meanwhile, outcome, pair, score):
    bring(page := new_page(), answers(*CLASS[:10]))
    meanwhile(page)
    assert bring(page, answers(*CLASS)) == outcome
    assert (page.round(), page.results().games, str(page.by_pair()[pair].value)) == (1, 15, score)
    assert not re.search(b"Ada|school.example", page.database.path.read_bytes())
    bring(page, answers(*CLASS), tick=True)
    assert slots(page) == [(1, pair, score) for _, pair, score in CLASS]


@pytest.mark.parametrize(
    ("first", "mended"),
    [
        ("pair,score\n1,3-2\n2,1-4\n2,2-2\n4,we won", "pair,score\n1,3-2\n2,1-4\n3,2-2\n4,5-1"),
        (
            answers((1, 1, "3-2"), (2, 2, "1-4"), (3, 33, "2-2"), (4, 4, "5-1")),
            answers((1, 1, "3-2"), (2, 2, "1-4"), (3, 3, "2-2"), (4, 4, "5-1")),
        ),
        (
            answers((1, 1, "3-2"), (2, 2, "1-4"), (3, 1, "2-2"), (4, 4, "5-1")),
            answers((1, 1, "3-2"), (2, 2, "1-4"), (3, 3, "2-2"), (4, 4, "5-1")),
        ),
        ("3-2\n1-4\n2-2\n5-1", "pair,score\n1,3-2\n2,1-4\n3,2-2\n4,5-1"),
    ],
    ids=["a pair given twice", "pair 33", "another pair's number", "numbered afterwards"],
)
def test_a_mended_file_takes_the_place_of_the_first(first, mended):
    bring(page := new_page(), first, Decisions(keep_spare_rows=False), skip_bad=True)
    bring(page, mended)
    assert slots(page) == [(1, 1, "3-2"), (1, 2, "1-4"), (1, 3, "2-2"), (1, 4, "5-1")]


def test_the_published_class_in_any_order_of_its_files(shared):
    page = new_page()
    for name in ("typed.txt", "clean.csv", "google-form.csv", "semicolons-cp1252.csv", "microsoft-form.xlsx"):
        bring(page, (shared / "class-files" / name).read_bytes())
        assert list(page.results().goals().values()) == [1, 4, 8, 7, 6, 2, 1, 1], name


def test_a_grown_form_takes_the_place_of_the_first_and_a_pairs_later_answer_counts():
    page, first = new_page(), [(1, 7, "9-9"), (2, 8, "1-0")]
    bring(page, answers(*first))
    assert bring(page, answers(*first, (3, 7, "6-1"), (4, 9, "0-0"))) == (2, 1, 0)
    assert slots(page) == [(1, 7, "6-1"), (1, 8, "1-0"), (1, 9, "0-0")]


def test_an_older_download_shows_what_it_would_take_out():
    page, first = new_page(), [(1, 7, "9-9"), (2, 8, "1-0")]
    bring(page, answers(*first, (3, 7, "6-1"), (4, 9, "0-0")))
    _, shown = look(page, answers(*first))
    assert sorted((entry.pair, str(entry.value)) for entry in shown.removed) == [(7, "6-1"), (9, "0-0")]


def test_every_answer_is_kept_if_the_teacher_says_so_and_each_has_a_round():
    page, form = new_page(), answers((1, 7, "9-9"), (2, 8, "1-0"), (3, 7, "6-1"))
    for _ in range(2):
        bring(page, form, Decisions(round=1, keep_spare_rows=True), keep_all=True)
        assert slots(page) == [(1, 7, "9-9"), (1, 8, "1-0"), (2, 7, "6-1")]


def dated(date, score):
    return f"Timestamp,Pair,Score\n{date} 10:00,1,{score}"


@pytest.mark.parametrize(("day_first", "score"), [(True, "1-0"), (False, "9-9")])
def test_day_or_month_is_asked_only_when_it_matters(day_first, score):
    assert bring(new_page(), dated("04/03/2026", "9-9")) == (1, 0, 0)
    shuffled = dated("04/03/2026", "9-9") + "\n03/04/2026 10:00,1,1-0\n01/01/2026 10:00,2,0-0"
    with pytest.raises(ChooseDateOrder):
        read(shuffled)
    assert str(read(shuffled, day_first=day_first).rows[0].value) == score


def test_a_form_that_a_spreadsheet_saved_without_its_seconds_is_still_known():
    form = "Timestamp,Pair,Score\n26/11/2026 10:01:17,1,3-2\n"
    bring(page := new_page(), form)
    page.next_round()
    bring(page, form.replace(":17", "") + "26/11/2026 10:30,2,0-0")
    assert slots(page) == [(1, 1, "3-2"), (2, 2, "0-0")]


def test_nothing_of_another_classs_answers_is_saved():
    rows = ("10:01:00,7A,1,2-2", "10:02:00,7B,1,5-5", "10:03:00,7A,1,3-3", "10:04:00,7B,1,4-4")
    form = "Timestamp,Class,Pair,Score\n" + "".join(f"26/11/2026 {row}\n" for row in rows)
    page = new_page()
    ours = read(form, page.rules).of_class("7A")
    importing.save(page, ours, importing.preview(page, ours, Decisions()))
    assert [str(entry.value) for entry in page.entries(removed_too=True)] == ["3-3"]


def test_after_next_round_a_forms_old_answers_stay_and_can_be_mended_in_their_own_round():
    page, first = new_page(), [(1, 1, "3-2"), (2, 2, "1-0"), (3, 3, "22-2")]
    bring(page, answers(*first))
    page.next_round()
    second = [(30, 1, "0-0"), (31, 2, "1-0")]
    assert bring(page, answers(*first, *second)) == (2, 0, 0)
    assert bring(page, answers(*first[:2], (3, 3, "2-2"), *second), Decisions(round=1)) == (1, 1, 0)
    assert slots(page) == [(1, 1, "3-2"), (1, 2, "1-0"), (1, 3, "2-2"), (2, 1, "0-0"), (2, 2, "1-0")]


def test_a_form_whose_dates_became_clear_as_it_grew_asks_nothing():
    bring(page := new_page(), first := dated("04/11/2026", "3-2"))
    page.next_round()
    bring(page, first + "\n26/11/2026 09:00,1,0-0")
    assert slots(page) == [(1, 1, "3-2"), (2, 1, "0-0")]


def test_an_answer_that_may_have_been_typed_last_round_waits_for_a_tick():
    (page := new_page()).put(1, Score(3, 2))
    page.next_round()
    assert bring(page, form := answers((1, 1, "3-2"), (30, 2, "0-0"))) == (1, 0, 1)
    bring(page, form, tick=True)
    assert page.results().games == 3 and bring(page, form)[:2] == (0, 0)


def test_a_file_with_no_rounds_or_times_is_asked_its_round():
    bring(page := new_page(), text := "Pair,Score\n1,3-2\n2,1-1")
    page.next_round()
    with pytest.raises(ChooseRound):
        look(page, text + "\n3,0-0")
    assert look(page, text)[1].rounds == [1] and bring(page, text) == (0, 0, 0)
    assert bring(page, text, Decisions(round=1)) == (0, 0, 0) and bring(page, text, Decisions(round=2)) == (
        2,
        0,
        0,
    )


@pytest.mark.parametrize(
    ("keep", "later"), [(False, []), (True, [(2, 1, "0-0"), (3, 1, "5-5"), (4, -1, "7-0")])]
)
def test_a_row_with_no_tile_is_asked_about(keep, later):
    page, text = new_page(), "Pair,Score\n1,3-2\n1,0-0\n,7-0\n2,1-1\n1,5-5"
    with pytest.raises(ChooseSpareRows, match="more than one result for number 1, and 1 row with no pair"):
        look(page, text)
    bring(page, text, Decisions(keep_spare_rows=keep))
    assert slots(page) == [(1, 1, "3-2"), (1, 2, "1-1"), *later]
    assert not keep or bring(page, text) == (0, 0, 0)


@pytest.mark.parametrize(
    ("first", "mended", "tally"),
    [
        ("3-2\noops 4\n1-4", "3-2\n0-0\n1-4", [2, 1, 1, 1, 1]),
        ("Team A;Goals A;Team B;Goals B\nx;3;y;2\nz;1;w;4", "3-2\n1-0", [1, 1, 1, 1]),
        ("Goals,Teams\n0,1\n1,4", "Goals,Teams\n0,2\n1,4", [2, 4]),
    ],
    ids=["bad rows skipped", "a score mended", "a tally mended"],
)
def test_rows_with_no_pairs_replace_the_rounds_import_or_are_another_round(first, mended, tally):
    bring(page := new_page(), first, skip_bad=True)
    before = page.results()
    bring(page, mended)
    assert list(page.results().goals().values()) == tally
    page.undo()
    assert page.results() == before
    bring(page, mended, Decisions(round=2))
    assert (page.round(), page.results().teams) == (2, before.teams + sum(tally))


@pytest.mark.parametrize("arrive", [lambda page: page.put(1, Score(3, 2)), lambda page: send(page, 1, 3, 2)])
@pytest.mark.parametrize(
    ("choices", "after"),
    [
        (Decisions(replace=True), [(1, -1, "1-1"), (1, -1, "3-2")]),
        (Decisions(round=2), [(1, 1, "3-2"), (2, -1, "1-1"), (2, -1, "3-2")]),
    ],
    ids=["replace", "another round"],
)
def test_a_list_with_no_pairs_never_joins_typed_or_sent_results(arrive, choices, after):
    arrive(page := new_page())
    with pytest.raises(ChooseToReplace, match="This file has no pair numbers"):
        look(page, "3-2\n1-1")
    bring(page, "3-2\n1-1", choices)
    assert slots(page) == after
    page.undo()
    assert slots(page) == [(1, 1, "3-2")]


def test_a_device_cannot_add_to_a_list_with_no_pairs_and_can_once_that_is_undone():
    bring(page := new_page(), "3-2\n1-1")
    assert "whole class's results" in send(page, 1, 3, 2)[0]
    undone = page.undo()
    assert send(page, 1, 3, 2) == [""]
    with pytest.raises(Refusal, match="Number 1 has sent a result since"):
        page.redo(undone)
    assert slots(page) == [(1, 1, "3-2")]


def test_a_file_with_pairs_never_joins_a_show_of_hands():
    (page := new_page()).put(HANDS, Results.from_tally({2: 1, 3: 1}))
    with pytest.raises(ChooseToReplace, match="Round 1's results have no pair numbers"):
        look(page, "Pair,Score\n1,3-2")
    bring(page, "Pair,Score\n1,3-2", Decisions(replace=True))
    assert slots(page) == [(1, 1, "3-2")]


def test_a_game_that_was_played_on_the_board_outlasts_any_import():
    (page := new_page()).put(None, Score(7, 0))
    for text in ("Pair,Score\n1,3-2", "1-1\n2-2", "Pair,Score\n2,0-0"):
        bring(page, text)
    assert slots(page) == [(1, -1, "7-0"), (1, 2, "0-0")]


@pytest.mark.parametrize("other", ["Pair,Score\n1,3-2\n2,1-1\n3,9-0", "Pair,Score\n1,8-8\n2,8-8\n3,9-0"])
def test_a_file_replaces_the_rounds_import_however_alike_the_two_are(other):
    bring(page := new_page(), "Pair,Score\n1,3-2\n2,1-1\n3,0-4\n4,2-2")
    bring(page, other)
    assert games(page) == sorted(line.split(",")[1] for line in other.splitlines()[1:])


def test_a_column_that_the_teacher_names_holds_the_pairs():
    (page := new_page()).put(1, Score(3, 2))
    text = "Seat,Score\n1,3-2\n2,1-1"
    with pytest.raises(ChooseToReplace):
        look(page, text)
    assert bring(page, text, pair_column=0) == (1, 0, 0) and slots(page) == [(1, 1, "3-2"), (1, 2, "1-1")]
    with pytest.raises(Refusal, match="cannot hold both"):
        look(page, text, pair_column=1)


@pytest.mark.parametrize("again", ["9-9\n3-2\n7-7", "3-2\n3-2\n7-7"])
def test_a_result_in_a_list_that_the_teacher_corrected_or_removed_stands(again):
    bring(page := new_page(), "9-9\n3-2\n7-7")
    wrong, _, unwanted = page.entries()
    page.change("correcting", [Entry(Score(3, 2), sender=wrong.sender)], [wrong])
    page.change("removing", remove=[unwanted])
    with pytest.raises(ChooseToReplace):
        look(page, again)
    bring(page, again, Decisions(replace=True))
    assert games(page) == sorted(again.split())


def test_an_older_export_does_not_undo_a_correction_or_a_removal_unless_asked():
    page = new_page()
    for pair in (1, 2, 3):
        page.put(pair, Score(9, pair))
    older = export.as_csv(export.rows(page.entries()))
    page.put(1, Score(3, 2))
    page.change("removing", remove=[page.by_pair()[2]])
    assert bring(page, older) == (0, 0, 2) and games(page) == ["3-2", "9-3"]
    bring(page, older, tick=True)
    assert games(page) == ["9-1", "9-2", "9-3"]


def test_a_pair_that_a_later_import_dropped_is_open_to_files_and_devices():
    page = new_page()
    for rows in ("1,3-2\n2,1-1\n3,0-0", "1,3-2", "1,3-2\n2,4-4"):
        bring(page, f"Pair,Score\n{rows}")
    assert send(page, 3, 5, 5) == [""] and games(page) == ["3-2", "4-4", "5-5"]


def test_nothing_is_saved_if_it_is_no_longer_what_was_shown():
    reading, shown = look(page := new_page(), "Pair,Score\n1,3-2")
    send(page, 1, 0, 0)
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
        for pair, seed in enumerate(seeds[:1] if hands else seeds):
            page.put(pair or None, rules.play(seed).score)
        if hands:
            page.put(HANDS, hands)
    content = write(export.rows(page.entries()))
    bring(other, content)
    assert slots(other) == slots(page) and other.round() == len(rounds)
    assert bring(page, content)[:2] == bring(other, content)[:2] == (0, 0)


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
    importing.save(other, reading, importing.preview(other, reading, Decisions()))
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
    bring(page, answers(*first))
    before = slots(page)
    page.redo(page.undo())
    assert slots(page) == before
    page.next_round()
    page.put(1, Score(5, 0))
    bring(page, answers(*first, (30, 2, "4-4")))
    assert slots(page) == [*before, (2, 1, "5-0"), (2, 2, "4-4")]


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
