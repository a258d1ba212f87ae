import json
from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicesports import Football, Hockey
from dicesports.competitions.career import Career
from dicesports.competitions.competition import Club
from dicesports.competitions.cup import Cup
from dicesports.competitions.league import League, rounds
from dicesports.competitions.series import Series
from dicesports.results.typed import parse_score
from dicesports.rules.score import Score
from dicesports.storage.saving import competition_data, competition_from
from dicesports.text.checks import Refusal


def clubs(count):
    return [f"Club {n}" for n in range(count)]


def record(competition, *scores):
    for score in scores:
        match = competition.waiting()[0]
        competition.record(match, parse_score(score, match.lead))


@given(st.integers(2, 40))
def test_everyone_meets_once_with_home_games_shared_evenly(teams):
    games = [game for matches in rounds(teams) for game in matches]
    assert sorted(tuple(sorted(game)) for game in games) == list(combinations(range(teams), 2))
    assert all(
        len({club for game in matches for club in game}) == 2 * len(matches) for matches in rounds(teams)
    )
    homes = Counter(home for home, _ in games)
    assert {homes[club] for club in range(teams)} <= {(teams - 1) // 2, teams // 2}


def test_the_table_splits_by_points_then_difference_then_goals():
    league = League("ABCD", twice=False)
    goals = {"AB": (3, 2), "AC": (0, 1), "AD": (1, 0), "BC": (1, 0), "BD": (1, 0), "CD": (1, 0)}
    for match in league.fixtures():
        key = match.home.name + match.away.name
        league.record(match, Score(*goals.get(key) or goals[key[::-1]][::-1]))
    table = [(line.place, line.club.name, *line.merit) for line in league.standings()]
    assert table == [(1, "A", 6, 1, 4), (1, "B", 6, 1, 4), (3, "C", 6, 1, 2), (4, "D", 0, -3, 0)]
    assert [club.name for club in league.champions()] == ["A", "B"]


@pytest.mark.parametrize(("advantage", "boosted"), [("everyone", "AB"), ("nobody", ""), ("fortress", "A")])
def test_who_has_home_advantage(advantage, boosted):
    league = League([Club("A", (7,), fortress=True), Club("B")], advantage=advantage)
    assert sorted(match.home.name for match in league.fixtures() if match.rules.home_advantage) == list(
        boosted
    )
    assert all(match.rules.dice == (match.home.die, match.away.die) for match in league.fixtures())


@given(st.integers(2, 40), st.integers(0, 99))
def test_a_cup_has_byes_two_legs_and_a_neutral_final(teams, seed):
    cup = Cup(clubs(teams), seed=seed)
    cup.finish(Random(seed))
    (_, first), *_ = everything = list(cup.rounds())
    assert len(first) & (len(first) - 1) == 0 and sum(len(tie.clubs) for tie in first) == teams
    assert all(tie.legs for _, ties in everything[1:] for tie in ties)
    assert len(cup.scores) == 2 * (teams - 2) + 1 and len(cup.champions()) == 1
    *legs, final = cup.fixtures()
    assert not final.rules.home_advantage and all(leg.rules.home_advantage for leg in legs)


def test_away_goals_count_no_extra_and_a_level_tie_needs_a_winner():
    cup = Cup("ABC", seed=1)
    host = cup.waiting()[0].home
    record(cup, "3-1")
    for level in ("2-0", "1-0 aet"):
        with pytest.raises(Refusal):
            record(cup, level)
    record(cup, "2-1 aet")
    assert cup.scores[cup.fixtures()[1].key][:2] == (2, 0)
    assert host in cup.waiting()[0][2:4]
    cup.scores.popitem()
    record(cup, "2-0 (4-3 pens)")
    assert host not in cup.waiting()[0][2:4]


def test_every_round_is_drawn_afresh():
    def neighbours_meet(seed):
        cup = Cup(clubs(8), seed=seed)
        cup.finish(Random(0))
        (_, first), (_, second), _ = cup.rounds()
        return any({first[0].winner, first[1].winner} == set(tie.clubs) for tie in second)

    assert 15 < sum(map(neighbours_meet, range(90))) < 45  # one time in three


def test_a_series_replays_ties_and_ends_at_four_wins():
    series = Series("AB", Hockey(shootout=False))
    record(series, "3-2", "2-2 tie", "1-2 OT", "1-0", "1-0", "5-0")
    assert [game.stage for game in series.fixtures()][1:4] == ["Game 2", "Game 2, replayed", "Game 3"]
    assert (series.wins(), series.waiting(), series.champions()) == ([4, 1], [], [Club("A")])
    with pytest.raises(Refusal, match="level"):
        record(Series("AB"), "2-2")


def test_a_career_keeps_its_honours_and_resumes():
    career = Career([Club("Giants", (9,)), Club("Minnows", (0,)), Club("Sprats", (-1,))], Football(rolls=3))
    with pytest.raises(Refusal, match="still has matches"):
        career.next_season()
    for _ in range(2):
        career.finish(Random(1))
        career.next_season()
    resumed = competition_from(json.loads(json.dumps(competition_data(career))))
    assert resumed.tables()[0].rows == [(1, "Giants", "Giants"), (2, "Giants", "Giants"), (3, "", "")]
    assert resumed.waiting() == career.waiting()


def test_a_win_is_three_points_and_a_draw_is_one():
    league = League("AB")
    record(league, "2-2", "1-0")
    winner = league.fixtures()[1].home.name
    assert [(row[1] == winner, *row[2:]) for row in league.tables()[0].rows] == [
        (True, 2, 1, 1, 0, 3, 2, "+1", 4),
        (False, 2, 0, 1, 1, 2, 3, "-1", 1),
    ]
