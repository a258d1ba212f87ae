"""Hockey and football as look-up tables. A game stops before any tie-break, and has no roll for skaters."""

from collections.abc import Callable, Sequence

from ...rules.distribution import FACES
from ...rules.football import Football
from ...rules.football.rules import goals_for
from ...rules.hockey import Hockey, empty_net
from ...rules.hockey.chart import NEVER, OUTRIGHT, Route
from ...rules.score import AWAY, HOME, SIDE_NAMES
from ...rules.sport import Sport
from ...text.wording import counted
from .trials import DARK, LIGHT, Effect, Move, Roll, ScreenDie, move

Rolls = dict[str, Roll]


def players_choices(rules: Sport) -> str:
    """What the players of these rules have to choose during a game; empty if nothing."""
    if isinstance(rules, Hockey):
        return "when to pull the goalie" if rules.empty_net else ""
    return "their calls in secret" if rules.assumes else ""


def _for_side(side: int, goals: int) -> tuple[int, int]:
    return (goals, 0) if side == HOME else (0, goals)


def shot_words(face: int, needs: int) -> str:
    """What the screen says when the die for a shot lands."""
    return f"The die shows {face}. GOAL!" if face >= needs else f"The die shows {face}, so it is saved."


def rush_rolls(
    rules: Hockey,
    name: str,
    side: int = HOME,
    empty: bool = False,
    counter: Callable[[Route, bool], str] | None = None,
) -> Rolls:
    """A rush and its shots. A counter sorts it by its row and whether it scored, and counts a penalty too."""
    rolls, landings = {}, {}

    def ends(route: Route, words: str, scored: bool, row: int | None = None) -> Effect:
        adds = {counter(route, scored): 1} if counter else {}
        return Effect(words, adds, _for_side(side, int(scored)), row, cheer=scored)

    for row, route in enumerate(rules.routes(empty)):
        then = name if route.again and not counter else ""
        if route.needs not in (OUTRIGHT, NEVER):
            then = f"{name}, row {row}"
            shots = {face: ends(route, shot_words(face, route.needs), face >= route.needs) for face in FACES}
            rolls[then] = Roll("Roll one more die", [LIGHT], shots)
        for total in route.totals:
            words = f"The total is {total}. {route.name}{'.' if route.needs == NEVER else '!'}"
            landings[total] = (
                Effect(f"{words} {route.then}", row=row, then=then)
                if then
                else ends(route, words, route.needs == OUTRIGHT, row)
            )
    button = "Roll at an empty net" if empty else "Roll two dice"
    return {name: Roll(button, [LIGHT, DARK], landings, rules.table(empty)), **rolls}


def _rush_name(side: int, empty: bool) -> str:
    return f"{SIDE_NAMES[side]} rush" + (", net empty" if empty else "")


def hockey_rolls(rules: Hockey) -> Rolls:
    """Each side's rush; and its rush at an empty net, if a goalie may be pulled."""
    rolls: Rolls = {}
    for side in (HOME, AWAY):
        for empty in (False, True) if any(rules.pull) else (False,):
            rolls |= rush_rolls(rules, _rush_name(side, empty), side, empty)
    return rolls


def last_period(rules: Hockey, first: int, words: Callable[[int, int], str]) -> list[Move]:
    """The moves of the period in which goalies are pulled. Words names a side's rush by its number."""
    moves = []
    for number, turn in enumerate(empty_net.turns(rules, first)):
        behind, level, ahead = (_rush_name(turn.side, net) for net in (turn.if_behind, False, turn.if_ahead))
        rolls = (behind, level, ahead) if turn.side == HOME else (ahead, level, behind)
        moves.append(Move(words(turn.side, number // 2 + 1), rolls, turn.side))
    return moves


def _hockey_order(rules: Hockey, first: int) -> list[Move]:
    def words(period: int) -> Callable[[int, int], str]:
        return lambda side, n: f"{SIDE_NAMES[side]} to roll: period {period}, rush {n} of {rules.rushes}."

    moves, toss = [], f"{SIDE_NAMES[first]} won the toss. "
    for period in range(1, rules.periods):
        for number in range(1, rules.rushes + 1):
            moves += [move(words(period)(s, number), _rush_name(s, False), s) for s in (first, 1 - first)]
        first = 1 - first
    opening, *rest = moves + last_period(rules, first, words(rules.periods))
    return [opening._replace(words=toss + opening.words), *rest]


def _football_roll(rules: Football, side: int, bonus: int) -> Roll:
    landings = {}
    for face in rules.dice[side]:
        goals, added = goals_for(face + bonus), f" Add {bonus} to make {face + bonus}." if bonus else ""
        words = f"The roll is {face}.{added} That is {counted(goals, 'goal')}."
        landings[face] = Effect(words, goals=_for_side(side, goals), row=goals, cheer=goals > 0)
    die = ScreenDie(rules.dice[side], "light" if side == HOME else "dark")
    return Roll("Roll one die", [die], landings, rules.table())


def football_match(rules: Football, teams: Sequence[str] = SIDE_NAMES) -> tuple[Rolls, list[list[Move]]]:
    """A match's rolls, and its moves for each equally likely pair of calls."""
    rolls, orders = {}, []
    for bonuses in rules.possible_bonuses():
        moves = []
        for side, bonus in enumerate(bonuses):
            name = f"{SIDE_NAMES[side]} die {' '.join(map(str, rules.dice[side]))}, plus {bonus}"
            rolls[name] = _football_roll(rules, side, bonus)
            moves.append(move(f"{teams[side]} to roll.", name, side))
        orders.append(moves * rules.rolls)
    return rolls, orders


def whole_game(rules: Sport) -> tuple[Rolls, list[list[Move]]]:
    """A game's rolls, and each equally likely order of its moves."""
    if isinstance(rules, Football):
        return football_match(rules)
    assert isinstance(rules, Hockey)
    return hockey_rolls(rules), [_hockey_order(rules, first) for first in (HOME, AWAY)]
