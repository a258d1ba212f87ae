"""Saving a line that was typed. It names its place in full, so it may arrive late, or twice, without harm."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from ...competitions.career import Career
from ...competitions.competition import Competition, Fixture
from ...course.experiments.report import Reporting
from ...results.entries import HANDS, Entry, Value, describe, is_without_pairs, read_hands
from ...results.results import Results
from ...results.typed import parse_score
from ...storage.ledger import Ledger
from ...storage.store import SchoolClass, Store
from ...storage.tournaments import Tournaments
from ...text.checks import Refusal
from ...text.wording import counted

HANDS_KEY = str(HANDS)
Place = dict[str, Any]  # a class's uid; then a report and a round, or a tournament and a season


class Write(NamedTuple):
    """A line, with the tile that it was typed for."""

    place: Place
    key: str
    text: str  # empty, to remove the result
    expects: str  # what the tile held
    earlier: list[str]  # lines for this tile that had no answer yet, so one of them may be there instead
    sure: str  # the doubt that the teacher has seen, if the line was entered again after one


class Doubt(Refusal):
    """A surprising line, which is accepted if it is entered again."""


def _make_sure(write: Write, doubt: str) -> None:
    """Ask, unless the teacher has gone ahead after being asked just this."""
    if write.sure != (words := f"{doubt} To go ahead, press Enter on its tile."):
        raise Doubt(words)


class NoSuchClass(Refusal):
    """A line whose class is not in the file. It can be saved if the class comes back."""


def _place(school_class: SchoolClass, **within: object) -> Place:
    """A place as the page will give it back."""
    return dict(json.loads(json.dumps({"class": school_class.uid, **within})))


def round_place(school_class: SchoolClass, report: Reporting, round: int, **for_hands: object) -> Place:
    """The table of one round.

    A show of hands cannot share a round, so its place may say that it `starts_the_round`, or that it
    `replaces_up_to` some change whatever the round has.
    """
    return _place(school_class, report=report.data(), round=round, **for_hands)


def tournament_place(school_class: SchoolClass, name: str, competition: Competition, season: int) -> Place:
    """The table of a tournament's matches. The seed tells it from a later one with the same name."""
    return _place(school_class, tournament=name, seed=competition.seed, season=season)


def match_key(fixture: Fixture) -> str:
    """A match's tile. It names the clubs, since a correction can alter the draw."""
    return f"{fixture.key}\n{fixture.name}"


def carry_out(store: Store, write: Write) -> str:
    """Put the line on the disk, and say what was done."""
    with store.transaction(write=True):
        if not (school_class := store.class_with(write.place["class"])):
            raise NoSuchClass("That class has been deleted, or is in another file of saved classes.")
        if "tournament" in write.place:
            return _write_match(Tournaments(store, school_class.id), write)
        return _write_result(store, school_class, write)


def _check_expected(write: Write, name: str, there: Value | None, read: Callable[[str], Value]) -> None:
    """Refuse a line whose tile has changed since it was typed."""
    if write.expects == (describe(there) if there is not None else ""):
        return
    for text in write.earlier:
        with suppress(Refusal):
            if there == (read(text) if text else None):
                return
    has = "no result" if there is None else describe(there)
    raise Refusal(f"{name} has changed, and has {has} now. To replace that, press Enter on its tile.")


def _write_result(store: Store, school_class: SchoolClass, write: Write) -> str:
    report, round = Reporting.from_data(write.place["report"]), write.place["round"]
    ledger = store.ledger(school_class.id, report.topic, report.rules)
    if round > ledger.round() + write.place.get("starts_the_round", False):
        raise Refusal(f"Round {round} has been undone, so that was not saved.")

    def read(text: str) -> Value:
        if write.key == HANDS_KEY and report.kind == "score" and report.rules:
            return read_hands(text, report.rules)
        return report.read(text)

    value = read(write.text) if write.text else None
    pair, name, old = _find_entry(ledger, round, write.key, report.who)
    if value == (old and old.value) and not (old and old.from_device):
        return f"{name.capitalize()} has {'no result' if value is None else describe(value)} already."
    if not (old and old.from_device and value is not None):  # the teacher's word stands over a device's
        _check_expected(write, name.capitalize(), old and old.value, read)
    if value is None:
        assert old is not None
        ledger.change(f"removing {describe(old.value)} from {name}", remove=[old])
        return f"Removed {describe(old.value)} from {name}. Undo brings it back."
    replaced = [old] if old else _in_the_way(ledger, report, write.place, pair)
    if pair == HANDS:
        _check_hands(write, value, 2 * school_class.pairs)
    new = Entry(value, pair, sender=old.sender if old and pair is None else None, round=round)
    ledger.change(f"entering {describe(value)} for {name}", [new], replaced, max(round, ledger.round()))
    if pair == HANDS:
        gone = (
            ""
            if old or not replaced
            else f" Undo brings back the {counted(len(replaced), 'result')} before it."
        )
        return _hands_saved(value) + gone
    was = f" It was {describe(old.value)}." if old and old.value != value else ""
    return f"Saved {describe(value)} for {name}.{was}"


def _in_the_way(ledger: Ledger, report: Reporting, place: Place, pair: int | None) -> list[Entry]:
    """What a result on an empty tile would replace. Those with no pair numbers are a round by themselves."""
    round = place["round"]
    if report.kind == "vote":  # hands and devices have bars of their own
        return []
    if pair != HANDS:
        if is_without_pairs(ledger.glance(round)):
            raise Refusal(
                f"Round {round} has results with no pair numbers. Press Next round, and type it there."
            )
        return []
    others = [entry for entry in ledger.entries() if entry.round == round and not entry.is_the_boards_own]
    if any(entry.added > place.get("replaces_up_to", 0) for entry in others):
        raise Refusal(f"Round {round} has other results now. Choose again where the show of hands goes.")
    return others


def _find_entry(ledger: Ledger, round: int, key: str, who: str) -> tuple[int | None, str, Entry | None]:
    """A tile's pair, its name in a sentence, and what it holds."""
    if key.startswith("+"):
        return None, "an extra tile", ledger.entry(int(key))
    pair = int(key)
    return pair, "the show of hands" if pair == HANDS else f"{who} {pair}", ledger.by_pair(round).get(pair)


def _check_hands(write: Write, hands: Value, pupils: int) -> None:
    if isinstance(hands, Results):
        if hands.teams > pupils:
            _make_sure(write, f"That is {hands.teams} teams, from a class with {pupils}.")
    elif (votes := sum(hands)) > pupils + 1:  # type: ignore[arg-type]
        _make_sure(write, f"That is {votes} votes, from about {pupils} pupils.")


def _hands_saved(hands: Value) -> str:
    if isinstance(hands, Results):
        odd = " That is an odd number, so a team may be missing." if hands.teams % 2 else ""
        return f"Saved {counted(hands.teams, 'team')}.{odd}"
    return f"Saved {counted(sum(hands), 'vote')}."  # type: ignore[arg-type]


def _write_match(tournaments: Tournaments, write: Write) -> str:
    name, season = write.place["tournament"], write.place["season"]
    if name not in tournaments.kinds() or (whole := tournaments.load(name)).seed != write.place["seed"]:
        raise Refusal(f"{name} has been renamed or deleted, so nothing was saved.")
    fixture = next((f for f in whole.back_to(season).fixtures() if match_key(f) == write.key), None)
    if fixture is None:
        raise Refusal("That match is no longer in the draw, so nothing was saved.")
    if not write.text:
        raise Refusal("A match's score cannot be left empty. Type the right score, or press Undo.")
    score, old = parse_score(write.text, fixture.lead), whole.scores.get(fixture.key)
    if score == old:
        return f"{fixture.name}: {score}."
    _check_expected(write, fixture.name, old, lambda text: parse_score(text, fixture.lead))

    def enter(whole: Competition) -> str:
        if old is None:
            whole.record(fixture, score)
            return f"{fixture.name}: {score}"
        void = whole.back_to(season).correct(fixture, score)
        if void and isinstance(whole, Career) and season < whole.seasons:
            raise Refusal("That would undo later matches of a season that is over, so it cannot be changed.")
        if void:
            later = counted(len(void), "later match")
            _make_sure(write, f"That changes what follows, so {later} must be played again.")
        return f"the correction of {fixture.name}: {score}"

    said = tournaments.change(name, enter)
    return f"{said[0].upper()}{said[1:]}."
