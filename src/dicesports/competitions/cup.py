"""The cup: two-legged ties, a fresh draw each round, and a final on neutral ground."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from ..rules.score import HOME
from ..text.table import Table
from .competition import SECOND_LEG, Club, Competition, Fixture

ROUND_NAMES = {2: "Final", 4: "Semi-finals", 8: "Quarter-finals"}


class Tie(NamedTuple):
    """Two clubs and their legs so far, or one club with a bye."""

    clubs: tuple[Club, ...]
    legs: list[Fixture]
    winner: Club | None


class Cup(Competition):
    """A knockout cup for any number of clubs."""

    kind = "cup"

    def rounds(self) -> Iterator[tuple[str, list[Tie]]]:
        """Each round that has been drawn, with its name."""
        clubs = self.clubs
        while len(clubs) > 1:
            places = 1 << (len(clubs) - 1).bit_length()
            name = ROUND_NAMES.get(places, f"Round of {places}")
            rng = Random(f"{self.seed} {places}")  # random() is the same on every Python, so saved draws hold
            drawn = sorted(clubs, key=lambda _: rng.random())
            byes, playing = drawn[: places - len(clubs)], drawn[places - len(clubs) :]
            pairs = zip(playing[::2], playing[1::2], strict=True)
            ties = [self._tie(f"cup {places}.{n}", name, *pair, places == 2) for n, pair in enumerate(pairs)]
            ties += [Tie((club,), [], club) for club in byes]
            yield name, ties
            clubs = [tie.winner for tie in ties if tie.winner]
            if len(clubs) < len(ties):
                return

    def _tie(self, key: str, name: str, host: Club, guest: Club, final: bool) -> Tie:
        if final:
            legs = [self._fixture(key, name, host, guest, neutral=True, so_far=(0, 0))]
        else:
            legs = [self._fixture(f"{key}.1", f"{name}, first leg", host, guest)]
            if first := self.scores.get(legs[0].key):
                so_far = first.away, first.home
                legs.append(self._fixture(f"{key}.2", f"{name}, {SECOND_LEG}", guest, host, so_far=so_far))
        last, winner = legs[-1], None
        if score := self.scores.get(last.key):
            winner = last.home if score.winner(last.lead) == HOME else last.away
        return Tie((host, guest), legs, winner)

    def fixtures(self) -> list[Fixture]:
        return [
            leg for _, ties in self.rounds() for n in (0, 1) for tie in ties for leg in tie.legs[n : n + 1]
        ]

    def champions(self) -> list[Club]:
        *_, (_, ties) = self.rounds()
        return [ties[0].winner] if len(ties) == 1 and ties[0].winner else []

    def goals(self, tie: Tie, club: Club) -> str:
        """A club's goals in a tie, such as '2+1=3', with any penalties in brackets."""
        goals, kicks = [], ""
        for leg in tie.legs:
            if score := self.scores.get(leg.key):
                side = int(club != leg.home)
                goals.append(score.final[side])
                kicks = f" ({score.decider[side]}p)" if score.ending == "penalties" else ""
        total = f"={sum(goals)}" if len(goals) > 1 else ""
        return "+".join(map(str, goals)) + total + kicks if tie.legs else "bye"

    def tables(self) -> list[Table]:
        return [
            Table(
                (name, "Goals", "Winner"),
                [
                    (
                        " v ".join(club.name for club in tie.clubs),
                        " v ".join(filter(None, (self.goals(tie, club) for club in tie.clubs))),
                        tie.winner.name if tie.winner else "",
                    )
                    for tie in ties
                ],
            )
            for name, ties in self.rounds()
        ]
