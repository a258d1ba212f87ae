"""Games played with scripted dice."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicesports import Football, Hockey
from dicesports.results.typed import parse_dice, parse_score
from dicesports.rules.hockey.game import KEEP, PULL
from dicesports.text.checks import Refusal

HOME_FIRST, AWAY_FIRST = ["Heads", "Tails"], ["Heads", "Heads"]
GOAL, MISS, SEVEN, FOUR = (6, 6), (3, 3), (3, 4), (2, 2)
hockey = st.builds(
    Hockey,
    rushes=st.integers(1, 4),
    periods=st.integers(1, 3),
    penalties=st.booleans(),
    shootout=st.booleans(),
    pull=st.tuples(st.integers(0, 4), st.integers(0, 4)),
    chart=st.dictionaries(st.integers(2, 12), st.integers(1, 6)),
    skaters=st.booleans(),
    empty_net=st.booleans(),
    goalie_rolls=st.booleans(),
)


def test_the_toss_winner_rushes_first_in_periods_1_and_3():
    game, order = Hockey(rushes=1).start(entries=AWAY_FIRST), []
    for _ in range(6):
        order.append(game.ask.side)
        game.enter(MISS)
    assert order == [1, 0, 0, 1, 1, 0]
    assert game.stage == "Overtime"


@pytest.mark.parametrize(("dice", "lowest"), [((1, 2), 4), ((5, 6), 5), (SEVEN, 6)])
def test_the_die_that_follows(dice, lowest):
    goals = [Hockey().start(entries=[*HOME_FIRST, dice, roll]).score.home for roll in range(1, 7)]
    assert goals == [roll >= lowest for roll in range(1, 7)]


def test_the_scoresheet():
    entries = [*HOME_FIRST, GOAL, SEVEN, 2, (1, 2), 4, MISS]
    game = Hockey(rushes=1, periods=2).start(("Owls", "Bears"), entries[:5], goalies=("The Wall", ""))
    assert game.commentary == "Bears: 7. Shot on goal! Then 2: saved by The Wall."
    assert game.chart()[0].rows[game.chart()[1]][1] == "Shot on goal"
    game = Hockey(rushes=1, periods=2).start(entries=entries)
    assert game.tables()[0].rows[:2] == [
        ("Period 1", "1-1", "1-0", "1-0", "1-0"),
        ("Period 2", "0-1", "0-1", "0-0", "1-1"),
    ]


def test_penalties_give_an_extra_rush_even_in_overtime():
    entries = [*HOME_FIRST, FOUR, FOUR, MISS, MISS, *AWAY_FIRST, FOUR, GOAL]
    game = Hockey(rushes=1, periods=1, penalties=True, chart={4: 1, 12: 1}).start(entries=entries)
    assert (str(game.score), game.ask) == ("0-1 OT", None)
    assert game.lines["Period 1"].shots == [0, 0]


def test_the_shootout_takes_all_three_shots_then_whole_rounds():
    level = [*HOME_FIRST, MISS, MISS, *AWAY_FIRST, *[MISS] * 10]
    rules = Hockey(rushes=1, periods=1, goalie_rolls=True)
    game = rules.start(entries=[*level, 5, 4, 6, 4])
    assert game.ask.side == 1 and "rolled by the goalie" in game.ask.prompt
    assert str(rules.start(entries=[*level, 5, 4, 6, 4, 1, 1]).score) == "0-1 SO"
    assert str(rules.start(entries=[*level, *[1] * 6, 5, 5, 1, 6]).score) == "1-0 SO"
    assert str(Hockey(1, 1, shootout=False).start(entries=level).score) == "0-0 tie"


def test_the_goalie_stays_out_until_the_score_is_level():
    game = Hockey(rushes=4, periods=1, empty_net=True).start(
        entries=[*HOME_FIRST, GOAL, KEEP, MISS, MISS, PULL, MISS]
    )
    for entry in (SEVEN, SEVEN, (1, 2), 1):
        game.enter(entry)
    assert game.score[:2] == (2, 1) and "saved by a skater" in game.commentary
    game.enter(SEVEN)
    assert (game.score[:2], game.goalie_out, game.stage) == ((2, 2), None, "Overtime")


def test_a_skater_numbered_1_is_rolled_again():
    game = Hockey(skaters=True).start(entries=[*HOME_FIRST, GOAL, 1, 1, 4])
    assert game.tables()[-1].rows[0] == ("Home", 0, 0, 1, 0, 0)


@pytest.mark.parametrize("text", ["7 1", "3", "", "three four", "3 4 5", "-1 2", "3.5 1"])
def test_a_mistyped_die_changes_nothing(text):
    game = Hockey().start(entries=HOME_FIRST)
    with pytest.raises(Refusal, match="two dice"):
        game.enter(parse_dice(text, game.ask))
    game.enter(parse_dice(" 6, 6 ", game.ask))
    assert game.entries == [*HOME_FIRST, GOAL]


@given(hockey, st.integers(0, 999))
def test_any_game_adds_up_replays_and_undoes(rules, seed):
    game = rules.play(seed)
    rules.check(game.score)
    assert parse_score(str(game.score)) == game.score
    regulation = [line for stage, line in game.lines.items() if stage != "Overtime"]
    assert [sum(line.goals[side] for line in regulation) for side in (0, 1)] == list(game.score[:2])
    assert all(line.shots[0] == line.goals[0] + line.saves[1] for line in game.lines.values())
    assert game.scorers.total() == rules.skaters * sum(sum(line.goals) for line in game.lines.values())
    sheet, last = repr(game), game.entries[-1]
    game.undo()
    assert game.ask is not None
    game.enter(last)
    assert repr(game) == sheet == repr(rules.play(seed))


def test_football_bonuses_add_and_low_rolls_score_nothing():
    rules = Football(home_advantage=True, tactics=True, rolls=3, away_die=(-1, 0, 9))
    game = rules.start(entries=["defend"])
    assert "efend" not in repr(game) + game.commentary + game.ask.prompt
    for entry in ("attack", 1, -1, 4, 9, 6, 0):
        game.enter(entry)
    assert str(game.score) == "8-4"


def test_extra_time_and_penalties_use_ordinary_dice():
    rules = Football(home_advantage=True, extra_time=True, away_die=(3,))
    assert str(rules.start(entries=[2, 3, 4, 5]).score) == "1-2 aet"
    assert rules.start(entries=[2, 3, 4, 4, *[3, 2] * 4]).ask is not None
    assert str(rules.start(entries=[2, 3, 4, 4, *[3, 2] * 5]).score) == "1-1 (5-0 pens)"
    assert str(rules.start(entries=[2, 3, 4, 4, *[6] * 10, 2, 3]).score) == "1-1 (5-6 pens)"


def test_a_finished_game_takes_no_more_rolls():
    with pytest.raises(Refusal, match="over"):
        Football().play(1).step(Random(1))
