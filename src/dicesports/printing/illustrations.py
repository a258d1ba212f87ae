"""The rules of the games as pictures: the rush chart with its dice, and an example to follow."""

from dataclasses import replace

from ..charts.drawings import scoring_faces
from ..questions.question import Block
from ..rules.distribution import FACES
from ..rules.football import Football
from ..rules.football.rules import goals_for
from ..rules.hockey import Hockey
from ..rules.hockey.chart import NEVER, OUTRIGHT, Route
from ..text.wording import counted
from . import blocks as b

# The standard events' pictures and meanings.
EVENTS = {
    "Breakaway": ("breakaway", "It is you against the goalie."),
    "Power play": ("power play", "They have a player sent off."),
    "Shot on goal": ("shot on goal", "You shoot from far out."),
}


def rush_chart(rules: Hockey) -> Block:
    """The rush chart, with the faces that score drawn as dice."""

    def then(route: Route) -> str:
        if route.needs in (OUTRIGHT, NEVER):
            return route.then
        return f"Roll one more die. It is a goal if you roll {scoring_faces(route.needs)}."

    def event(route: Route) -> str:
        return f"{route.name}. {EVENTS[route.name][1]}" if route.name in EVENTS else route.name

    def totals(route: Route) -> str:
        return "Any other" if route.needs == NEVER and not route.again else ", ".join(map(str, route.totals))

    rows = [(totals(route), event(route), then(route)) for route in rules.routes()]
    head = ("Total", "Rush chart: what happens", "What you do")
    chart = b.table(head, rows, (0.262, 0.84, 1.18), left=(1, 2), as_typed=[1], row_heads=True)
    pictured = [(totals(route), *_in_pictures(route)) for route in rules.routes()]
    short = b.table(
        ("Total", "", "Rush chart", "Then roll"), pictured, (1, 1, 2, 2), as_typed=[2], row_heads=True
    )
    return b.shortened(replace(chart, points=10), short)


def _in_pictures(route: Route) -> tuple[b.Picture | str, str, str]:
    """A row's picture, its name, and the dice that then score."""
    if route.needs == NEVER:
        return "", route.name, "Again" if route.again else ""
    if route.needs == OUTRIGHT:
        return b.picture("goal", 1.9), route.name, ""
    picture = EVENTS.get(route.name, EVENTS["Shot on goal"])[0]
    return b.picture(picture, 1.9), route.name, " ".join(map(b.die, range(route.needs, NEVER)))


def comic(*panels: tuple[b.Picture | str, str, str]) -> Block:
    """A strip of panels. A support sheet has only their pictures and titles."""
    return b.shortened(b.comic(*panels), b.comic(*((art, title, "") for art, title, _ in panels)))


def example_rush(rules: Hockey) -> list[Block]:
    """One rush that scores, told in pictures; nothing, if no rush can."""
    if not rules.scoring_routes():
        return []
    route = rules.scoring_routes()[-1]
    total = route.totals[0]
    light, dark = total // 2, total - total // 2
    panels: list[tuple[b.Picture | str, str, str]] = [
        (b.picture("rush"), "A rush", "is one attack. Here is an example."),
        (f"{b.die(light)} {b.die(dark, dark=True)}", "Roll two dice.", f"These add up to {total}."),
    ]
    if route.needs != OUTRIGHT:
        panels += [
            (
                b.picture(EVENTS.get(route.name, EVENTS["Shot on goal"])[0]),
                "Look it up.",
                f"{total} gives you a shot.",
            ),
            (
                b.die(FACES[-1]),
                "Roll one more.",
                f"You need {'a 6' if route.faces == 1 else f'{route.needs} or more'}.",
            ),
        ]
    return [comic(*panels, (b.picture("goal"), "Goal!", "That rush scores."))]


def goals_table(rules: Football) -> Block:
    """Football's table, laid along the page."""
    rolls, goals = zip(*rules.table().rows, strict=True)
    return b.record(("Roll, with any bonus", *rolls), [("Goals", *goals)])


def example_match(rules: Football, home: str = "Home", away: str = "Away") -> list[Block]:
    """One match, told in pictures; nothing, if it takes more than an ordinary die for each side."""
    if rules.dice != (FACES, FACES) or rules.rolls > 1 or rules.tactics:
        return []
    (bonus, _), home_roll, away_roll = rules.bonuses(), 4, 3
    ours, theirs = goals_for(home_roll + bonus), goals_for(away_roll)
    added = f" Add {bonus} to make {home_roll + bonus}." if bonus else ""
    result = f"{home} wins!" if ours > theirs else "It is a draw."
    return [
        comic(
            (b.picture("football"), "A match", "is one roll each. Here is an example."),
            (
                b.die(home_roll),
                f"{home} rolls {home_roll}.",
                f"{added} That is {counted(ours, 'goal')}.".strip(),
            ),
            (
                b.die(away_roll, dark=True),
                f"{away} rolls {away_roll}.",
                f"That is {counted(theirs, 'goal')}.",
            ),
            (f"{ours} – {theirs}", result, "More goals wins."),
        )
    ]
