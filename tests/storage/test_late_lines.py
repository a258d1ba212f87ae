"""A line that arrives late is saved only in the very place that it was typed for."""

import pytest

from dicesports import Football
from dicesports.competitions.league import League
from dicesports.panels.pooling.writes import Write, carry_out, match_key, tournament_place
from dicesports.storage.store import Store
from dicesports.storage.tournaments import Tournaments
from dicesports.text.checks import Refusal


def test_a_match_does_not_go_to_a_later_tournament_with_the_same_name_and_clubs():
    store = Store()
    tournaments = Tournaments(store, (school_class := store.add_class("9D")).id)
    first, second = (League(["Ants", "Bees"], Football(), seed=seed) for seed in (1, 2))
    (key,) = {match_key(league.fixtures()[0]) for league in (first, second)}

    def write(league):
        return carry_out(
            store, Write(tournament_place(school_class, "Ours", league, 1), key, "2 1", "", [], "")
        )

    tournaments.start("Ours", second)
    with pytest.raises(Refusal, match="renamed or deleted"):
        write(first)
    assert not tournaments.load("Ours").scores
    write(second)
    assert list(map(str, tournaments.load("Ours").scores.values())) == ["2-1"]
