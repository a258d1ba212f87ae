"""Starting, playing, correcting and undoing tournaments."""

import pytest

from dicesports.competitions.competition import Club
from dicesports.lessons import Lesson
from dicesports.rules.football import Football
from dicesports.storage.store import Store
from dicesports.storage.tournaments import Tournaments
from tests.course.test_following_the_rules import printed
from tests.panels.hands import choose, fill, page_of, press, shown, type_in

NAMES = "Club names, one on each line"


def start(kind, clubs="", rules=None):
    lesson = Lesson(7, rules)
    new, panel = lesson.new_tournament(), lesson.tournament()
    choose(new, "Kind", kind)
    if clubs:
        fill(new, NAMES, "\n".join(clubs))
    press(new, "Start it")
    return new, panel


def tournaments():
    return Tournaments(Store(), 1)


def scores(panel):
    return [str(score) for score in tournaments().load(panel.saved.value).scores.values()]


def correct(panel, place, score):
    """Type a score for one of the played matches, counted from the first."""
    page = page_of(panel)
    page.deliver(page.line([key for key, tile in page.tiles.items() if tile["holds"]][place], score))
    return page.why or panel.note.text


def test_a_double_click_starts_one_league_and_a_new_one_opens_at_round_1():
    new, panel = start("League")
    press(new, "Start it")
    assert list(tournaments().kinds()) == ["League 1"]
    press(panel, "Roll the round", "Roll the round")
    press(new, "Start it")
    assert panel.saved.value == "League 2" and "Round 1" in shown(panel)


def test_undo_returns_to_the_match_and_takes_back_a_whole_press():
    _, panel = start("League")
    type_in(panel, "1 0")
    second = page_of(panel).next_empty
    type_in(panel, "4 0")
    assert panel.matches.table["undo"]["empties"] == second
    assert press(panel, "Undo") == f"Undid {second.splitlines()[1]}: 4-0."
    type_in(panel, "0 0")
    press(panel, "Roll to the end")
    whole, later = scores(panel), Lesson(7).tournament()
    assert press(later, "Undo") == "Undid 28 matches rolled to the end." and scores(panel) == ["1-0", "0-0"]
    press(later, "Redo")
    assert scores(panel) == whole and "nothing to redo" in press(later, "Redo")


def test_typing_ahead_keeps_each_score_to_its_match():
    _, panel = start("League")
    page = page_of(panel)
    lines = [page.line(key, text) for key, text in zip(page.tiles, ("1 0", "9 9", "2 2"), strict=False)]
    assert [page.deliver(line) for line in lines] == ["saved", "refused", "saved"]
    first, _, third = (line["key"].splitlines()[1] for line in lines)
    choose(panel, "Show", "Results")
    assert f"{third} 2-2 Round 1 {first} 1-0" in shown(panel)


def test_any_result_can_be_corrected_and_the_correction_undone():
    _, panel = start("League", "ABC")
    type_in(panel, "1 0", "2 0", "3 0")
    assert "correction" in correct(panel, 0, "0 3") and scores(panel) == ["0-3", "2-0", "3-0"]
    press(panel, "Undo")
    assert scores(panel) == ["1-0", "2-0", "3-0"]


def test_a_correction_that_changes_who_goes_through_asks_first():
    _, panel = start("Cup", "ABC")
    type_in(panel, "2 0", "1 0", "3 1")
    assert "correction" in correct(panel, 0, "3 0") and len(scores(panel)) == 3
    assert "1 later match must be played again" in correct(panel, 0, "0 1") and scores(panel)[0] == "3-0"
    correct(panel, 0, "0 1")
    assert scores(panel) == ["0-1", "1-0"] and "Final" in shown(panel)
    press(panel, "Undo")
    assert scores(panel) == ["3-0", "1-0", "3-1"]


def test_going_ahead_with_a_correction_asks_again_if_more_would_now_be_lost():
    _, panel = start("Cup", "ABCDE")
    page = page_of(panel)
    type_in(panel, "2 0", "1 0", "1 0", "1 0")
    assert "1 later match must" in correct(panel, 0, "0 1")
    agreed = page.line(next(iter(page.tiles)), "0 1")
    type_in(panel, "0 0", "0 0")
    assert page.deliver(agreed) == "doubted" and "2 later matches" in page.why and len(scores(panel)) == 6


def test_a_corrected_series_stops_at_four_wins():
    _, panel = start("Hockey series")
    type_in(panel, "0 1", "1 0", "1 0", "1 0", "0 1", "1 0")
    assert "2 later matches" in correct(panel, 0, "1 0")
    correct(panel, 0, "1 0")
    assert scores(panel) == ["1-0"] * 4 and "Champions: Owls" in shown(panel)


def test_a_past_season_can_be_corrected():
    _, panel = start("Career", "AB")
    type_in(panel, "1 0", "0 1", "1 0")
    press(panel, "Next season")
    choose(panel, "Season", "1")
    correct(panel, 0, "0 0")
    assert scores(panel) == ["0-0", "0-1", "1-0"] and "0-0 Season 1" in shown(panel)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("2 0", "level on aggregate"),
        ("1-1 (4-3 pens)", "the aggregate has 2 goals in it"),
        ("2-0 aet", "the aggregate is level"),
        ("2-0 (19-0 pens)", "cannot end 19-0"),
        ("2-0 (7-5 pens)", "cannot end 7-5"),
    ],
)
def test_a_second_legs_refusals(typed, words):
    _, panel = start("Cup", "ABC")
    assert words in type_in(panel, "2 0", typed) and "(7-6 pens)" in type_in(panel, "2-0 (7-6 pens)")


def test_a_match_is_played_a_roll_at_a_time_with_chosen_tactics():
    _, panel = start("League", "AB", Football(tactics=True))
    press(panel, "Play", "Attack", "Possession")
    type_in(panel, "6")
    press(panel, "Undo a roll")
    assert "Saved" in type_in(panel, "3", "1") and scores(panel) == ["2-0"]
    assert "taken out" in press(panel, "Undo a roll") and scores(panel) == []
    type_in(panel, "6")  # 3 + 1 at home + 1 for the call, against 6
    press(panel, "Leave the match", "Play", "Leave the match")
    assert scores(panel) == ["2-3"]


def test_a_match_that_ends_while_the_file_is_read_only_is_kept_by_the_page(home):
    _, panel = start("League", "AB")
    page = page_of(panel)
    press(panel, "Play")
    (home / "classes.sqlite").chmod(0o444)
    assert "read-only" in type_in(panel, "3", "6")
    (home / "classes.sqlite").chmod(0o644)
    assert [page.deliver(line) for line in page.waiting] == ["saved"] and scores(panel) == ["1-3"]


def test_a_second_leg_shows_the_aggregate_as_it_is_played_and_the_bracket_totals_it():
    _, panel = start("Cup", "ABC")
    host, guest = page_of(panel).next_empty.splitlines()[1].split(" v ")
    type_in(panel, "3 1")
    assert f"On aggregate: {guest} 1, {host} 3." in shown(panel)
    press(panel, "Play")
    type_in(panel, "3", "1")  # 3 + 1 at home is one goal, and 1 is none
    assert f"On aggregate: {guest} 2, {host} 3." in shown(panel)
    press(panel, "Leave the match")
    assert f"✓ {host}3+0=3 {guest}1+1=2" in shown(panel)


@pytest.mark.parametrize("second_leg", ["1-0 (3-4 pens)", "1-0 pens 3 4", "1-1 aet"])
def test_correcting_a_first_leg_keeps_later_matches_if_the_same_club_goes_through(second_leg):
    _, panel = start("Cup", "ABC")
    type_in(panel, "1 0", second_leg, "3 1")
    assert "correction" in correct(panel, 0, "3 0") and scores(panel) == ["3-0", "1-0", "3-1"]
    press(panel, "Undo")
    assert scores(panel)[0] == "1-0" and scores(panel)[1] in ("1-0 (3-4 pens)", "1-1 aet")


def test_renaming_and_deleting():
    new, panel = start("League")
    press(panel, "Roll")
    press(new, "Start it")
    assert "taken" in type_in(panel, "League 1", box="Rename")
    type_in(panel, "Spring", box="Rename")
    assert panel.saved.value == "Spring"
    press(panel, "Delete it", "Delete it", "Yes")
    assert list(tournaments().kinds()) == ["League 1"] and len(scores(panel)) == 1


def test_typed_names_dice_and_fortresses_outlast_a_change_of_kind_or_name():
    new = Lesson(7).new_tournament()
    fill(new, NAMES, "A\nB\nC")
    choose(new, "Club", "C")
    type_in(new, "9")
    fill(new, "Fortress", True)
    for kind in ("Cup", "Hockey series", "Career"):
        choose(new, "Kind", kind)
    fill(new, NAMES, "A\nB\nCity")
    assert new.clubs == [Club("A"), Club("B"), Club("City", (9,), fortress=True)]


def test_the_printed_bracket_names_the_cups_own_clubs(home):
    start("Cup", ["Ants", "Bees"])
    start("League", ["Cats", "Dogs"])
    _, (bracket,) = printed(Lesson(7), "Cup bracket", home)
    assert "Ants, Bees" in bracket and "Cats" not in bracket
