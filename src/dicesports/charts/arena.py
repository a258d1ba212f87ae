"""A game as an event: its scoreboard, its rink or pitch, and whatever has just been tossed or rolled."""

from ..rules.game import Game
from ..rules.hockey.chart import NEVER, OUTRIGHT
from ..rules.hockey.game import COIN, HockeyGame
from ..rules.hockey.rules import HockeyRules
from ..rules.score import AWAY, HOME
from ..text.table import as_html
from ..text.wording import listed
from .drawings import die

RINK = (
    '<rect x="3" y="3" width="594" height="234" rx="70" fill="#eef8ff" stroke="#14528c" stroke-width="6"/><g'
    ' fill="none" stroke-width="4" opacity=".35"><path d="M205 6v228M395 6v228" stroke="#1c7ed6"'
    ' stroke-width="8"/><g stroke="#e03131"><path d="M300 6v228M50 12v216M550 12v216"/><circle cx="300"'
    ' cy="120" r="42"/><circle cx="115" cy="62" r="32"/><circle cx="115" cy="178" r="32"/><circle cx="485"'
    ' cy="62" r="32"/><circle cx="485" cy="178" r="32"/></g></g><path d="M50 100H28v40h22zM550'
    ' 100h22v40h-22z" fill="#fff" stroke="#e03131" stroke-width="4"/>'
)
PITCH = (
    '<rect width="600" height="240" rx="12" fill="#2f9e44"/><g fill="none" stroke="#fff" stroke-width="3"'
    ' opacity=".8"><path d="M24 10h552v220H24zM300 10v220M24 58h80v124H24M576 58h-80v124h80M24 96H8v48h16M576'
    ' 96h16v48h-16"/><circle cx="300" cy="120" r="42"/></g>'
)


def scoreboard(game: Game) -> str:
    """The teams and the score, with a mark beside the team whose turn it is."""
    turn = ['class="ds-turn"' if game.ask and game.ask.side == side else "" for side in (HOME, AWAY)]
    home, away = (f"<span {turn[side]}>{as_html(game.teams[side])}</span>" for side in (HOME, AWAY))
    score = "{}-{}".format(*game.score.final)
    return f'<div class="ds-scoreboard">{home} <b>{score}</b> {away} <i>{game.score.tag}</i></div>'


def _on_the_ice(game: Game) -> tuple[str, str]:
    """The coin or the dice, and any words to shout. Only what has just been thrown moves."""
    last = game.entries[-1] if game.entries else None
    if last in COIN or (game.ask and game.ask.kind == "call" and not game.dice):
        landed = last in COIN and not (game.ask and game.ask.kind == "coin")  # and is not only called
        return f'<span class="ds-coin {"ds-tossed" if landed else ""}">{last if landed else "?"}</span>', ""
    thrown = len(last) if isinstance(last, tuple) else 1
    dice = [die(face, dark=n == 1) for n, face in enumerate(game.dice)]
    shown = "".join(dice[:-thrown]) + f'<span class="ds-tumble">{"".join(dice[-thrown:])}</span>'
    if isinstance(game, HockeyGame) and game.route and game.ask and game.ask.kind == "follow-up":
        return (
            f'{shown}<span class="ds-held">{die("?")}</span>',
            f"They need a {listed(range(game.route.needs, NEVER), 'or')}…",
        )
    return shown, ""


def arena(game: Game, scored: int | None) -> str:
    """The rink or the pitch. Scored is the side that has just scored, if one has."""
    thrown, shout = _on_the_ice(game)
    hockey = isinstance(game, HockeyGame)
    if scored is not None:
        shout = "GOAL!"
    style = "" if scored is None else f"ds-goal-now ds-goal-for-{('home', 'away')[scored]}"
    return (
        f'<div class="ds-arena {style}" data-entry="{len(game.entries)}"><svg viewBox="0 0 600 240"'
        f' preserveAspectRatio="none" aria-hidden="true">{RINK if hockey else PITCH}</svg><span'
        f' class="ds-{"puck" if hockey else "ball"}"></span><div class="ds-thrown">{thrown}</div><div'
        f' class="ds-shout">{shout}</div></div>'
    )


def rush_chart(rules: HockeyRules, empty_net: bool = False, hit: int | None = None) -> str:
    """The rush chart with the dice that score, in few enough words to read from the back."""
    rows = []
    for number, route in enumerate(rules.routes(empty_net)):
        totals = (
            "Any other" if route.needs == NEVER and not route.again else ", ".join(map(str, route.totals))
        )
        shot = route.needs not in (OUTRIGHT, NEVER)
        then = "".join(map(die, range(route.needs, NEVER))) if shot else "Rush again" if route.again else ""
        marked = ' class="ds-hit" aria-current="true"' if number == hit else ""
        rows.append(
            f'<tr{marked}><th scope="row">{totals}</th><td>{as_html(route.name)}</td><td>{then}</td></tr>'
        )
    head = "".join(f'<th scope="col">{words}</th>' for words in ("Total", "Rush chart", "Then roll"))
    return (
        '<table class="ds-table'
        f' ds-rush-chart ds-inline-dice"><thead><tr>{head}</tr></thead><tbody>{"".join(rows)}</tbody></table>'
    )
