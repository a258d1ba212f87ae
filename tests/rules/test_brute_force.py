"""The exact odds against every path through stepwise play."""

from collections import Counter
from fractions import Fraction
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicesports import Football, Hockey
from dicesports.rules.hockey import empty_net, empty_net_quick
from dicesports.rules.score import outcome

charts = st.dictionaries(st.integers(2, 12), st.integers(1, 6))
dice = st.lists(st.integers(-2, 9), min_size=1, max_size=4)


def regulation_by_play(rules):
    """Tries every roll at every point. Games that have reached the same position share their future."""

    def position(game):
        toss = game.entries[0] == game.entries[1] if len(game.entries) > 1 else tuple(game.entries)
        return toss, game.stage, game.ask, game.score, game.goalie_out

    known = {}

    def future(entries):
        game = rules.start(entries=entries)
        if not game.ask or game.stage == "Overtime":
            return {game.score[:2]: Fraction(1)}
        if game.ask.follows and game.ask.kind == "follow-up":
            key = (position(rules.start(entries=entries[:-1])), game.route)
        else:
            key = position(game)
        if key not in known:
            # A penalty starts the same rush again, so the other rolls share its chance.
            options = [o for o in game.ask.options if not (rules.penalties and o in ((1, 3), (2, 2), (3, 1)))]
            known[key] = Counter()
            for option in options:
                for score, chance in future([*entries, option]).items():
                    known[key][score] += chance / len(options)
        return known[key]

    return future([])


@pytest.mark.parametrize(
    "rules",
    [
        Hockey(rushes=2, periods=1),
        Hockey(rushes=1, periods=3, penalties=True, pull=(1, 1)),
        Hockey(rushes=3, periods=1, pull=(2, 1)),
        Hockey(rushes=2, periods=2, pull=(2, 0), penalties=True, chart={4: 1, 6: 2, 7: 3, 9: 5}),
    ],
    ids=str,
)
def test_hockey_regulation(rules):
    played = regulation_by_play(rules)
    assert rules.scorelines() == dict(played)
    assert rules.regulation()["home"] == sum(p for (home, away), p in played.items() if home > away)
    assert rules.endings()["regulation"] == sum(p for (home, away), p in played.items() if home != away)


@given(st.integers(1, 4), st.integers(1, 3), st.booleans(), st.integers(0, 4), st.integers(0, 4), charts)
def test_hockey_against_the_rules_followed_literally(rushes, periods, penalties, home_plan, away_plan, chart):
    def scores(empty):
        rolls = [a + b for a in range(1, 7) for b in range(1, 7) if not (penalties and a + b == 4)]
        return sum(Fraction(7 - (1 if empty and t == 7 else chart.get(t, 7)), 6) for t in rolls) / len(rolls)

    chance = {empty: scores(empty) for empty in (False, True)}

    @cache
    def ends(toss, turn, score, out):
        period, rush = divmod(turn, 2 * rushes)
        if period == periods:
            return {score: 1}
        side, left = (toss + period + rush) % 2, rushes - rush // 2
        out |= (
            period == periods - 1 and score[side] < score[1 - side] and left <= (home_plan, away_plan)[side]
        )
        found = Counter()
        for goal, p in ((1, chance[out]), (0, 1 - chance[out])):
            after = (score[0] + goal * (side == 0), score[1] + goal * (side == 1))
            for end, q in ends(toss, turn + 1, after, out and after[0] != after[1]).items():
                found[end] += p * q
        return found

    expected = Counter()
    rules = Hockey(rushes, periods, penalties, pull=(home_plan, away_plan), chart=chart)
    for toss, first in enumerate(("home", "away")):
        given_toss = ends(toss, 0, (0, 0), False)
        assert rules.regulation(first)["home"] == sum(p for (h, a), p in given_toss.items() if h > a)
        expected.update({end: p / 2 for end, p in given_toss.items()})
    assert rules.scorelines() == dict(+expected)
    assert rules.regulation()["draw"] == sum(p for (h, a), p in expected.items() if h == a)
    assert (
        sum(rules.endings().values()) == sum(rules.result().values()) == sum(rules.overtime().values()) == 1
    )


@given(st.booleans(), st.booleans(), dice, dice)
def test_football(advantage, tactics, home_die, away_die):
    rules, played = Football(advantage, tactics, 1 if tactics else 2, home_die, away_die), Counter()

    def explore(entries, chance):
        game = rules.start(entries=entries)
        if not game.ask:
            played[game.score[:2]] += chance
        for option in game.ask.options if game.ask else ():
            explore([*entries, option], chance / len(game.ask.options))

    explore([], Fraction(1))
    assert rules.scorelines() == dict(played)
    assert rules.goals("away").mean() == sum(away * p for (_, away), p in played.items())


@given(st.integers(1, 4), st.integers(1, 3), st.booleans(), st.integers(0, 4), st.integers(0, 4), charts)
def test_the_quick_empty_net_sums_equal_the_plain_ones(
    rushes, periods, penalties, home_plan, away_plan, chart
):
    rules = Hockey(rushes, periods, penalties, pull=(home_plan, away_plan), chart=chart)
    plain = empty_net.scorelines(rules)
    assert empty_net_quick.scorelines(rules) == plain
    leaders = plain.map(lambda score: outcome(score[0] - score[1]))
    assert {key: p for key, p in empty_net_quick.regulation(rules, None).items() if p} == leaders
