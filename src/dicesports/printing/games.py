"""Pages for playing the games: rules, scoresheets, cards and tables."""

from collections.abc import Callable, Sequence
from math import ceil, sqrt
from typing import Any, NamedTuple

from ..competitions.cup import ROUND_NAMES
from ..competitions.league import DRAW, WIN
from ..questions.question import Block
from ..results.comparison import Bar, Comparison
from ..results.results import Results
from ..rules.distribution import TWO_DICE
from ..rules.football import Football
from ..rules.football.rules import BEATS, KICK_NEEDS, KICKS
from ..rules.hockey import Hockey
from ..rules.hockey.game import SKATERS
from ..rules.hockey.rules import SERIES_WINS
from ..rules.score import SIDE_NAMES
from ..rules.sport import Sport
from . import blocks as b
from . import figures
from .document import Document
from .illustrations import example_match, example_rush, goals_table, rush_chart
from .settings import PrintSettings

MOST_BOXES = 12  # with more rushes than this, a period has one wide box
CUP_CLUBS = 16
SIDE_ROWS = [(side,) for side in SIDE_NAMES]  # of a table to fill in
POINTS_TO_AGREE = {
    "hockey": (
        "Whoever starts overtime shoots first in a shootout. The first shots are all taken.",
        "An overtime or shootout win adds one goal to the final score, marked OT or SO.",
        "Tallies leave that goal out: 4-3 OT counts as a 3 and a 3.",
        "A goal is a shot, and so is any event that needs one more die. A shot that fails is a save.",
    ),
    "football": (
        "Bonuses add together. A roll below 1 gives no goal.",
        "Extra time and penalties settle a level cup tie. They use an ordinary die with no bonus.",
        "An extra-time goal counts in the score. Penalties are written apart: 2-2 (4-3 pens).",
        "Tallies count only the goals from normal time.",
    ),
}


def rules_page(rules: Sport, settings: PrintSettings) -> Document:
    """The rules alone, in type that a table of four can read."""
    if isinstance(rules, Hockey):
        pictured, picture = [*example_rush(rules), rush_chart(rules)], "rush"
        words = "This is ice hockey for two players. You need two dice and a coin."
    else:
        assert isinstance(rules, Football)
        pictured, picture = [*example_match(rules), goals_table(rules)], "football"
        words = "This is football (soccer) for two players. You need a die each."
    side = [
        b.Heading("How to play"),
        b.Steps(rules.how_to_play()),
        b.Heading("Read your roll"),
        *pictured,
        b.Heading("Agree these before you play"),
        b.Bullets(POINTS_TO_AGREE[rules.game]),
    ]
    title = f"Dice {rules.game}: the rules"
    return Document(title, [side], words, rules.title, size=13, picture=b.picture(picture))


def hockey_scoresheet(rules: Hockey, settings: PrintSettings) -> Document:
    """One game, with the rules on the same side. Overtime is left to the page of rules."""
    rushes: list[object] = (
        [*range(1, rules.rushes + 1)] if rules.rushes <= MOST_BOXES else [f"{rules.rushes} rushes"]
    )
    periods = [(f"Period {n}: {side}",) for n in range(1, rules.periods + 1) for side in SIDE_NAMES]
    widths = (0, *[8 / len(rushes)] * len(rushes), 1.4, 1.4, 1.4, 1.4)
    *steps, _overtime, _shootout = rules.how_to_play()
    totals = [(f"Total: {side}", *[b.UNUSED] * len(rushes), "", b.UNUSED) for side in SIDE_NAMES]
    head = ("Rush", *rushes, "Goals", "Score so far", "Shots", "Saves")
    side = [
        b.Steps([*steps, "Stop after the last period, even if you are level."]),
        rush_chart(rules),
        b.Heading("Mark each rush: G for a goal, S for a saved shot, – for no shot"),
        b.table(head, [*periods, *totals], widths, 1.9, left=[0], row_heads=True),
        b.Text(
            "If you have time, add up your shots and saves. Your shots are your Gs and Ss together. Your"
            " saves are the other team's Ss."
        ),
        b.Heading("Our score: hold this up"),
        b.HoldUp(["Pair number", *(f"{side} goals" for side in SIDE_NAMES)]),
    ]
    if rules.skaters:
        side.append(b.table(("Goals by skater", *SKATERS), SIDE_ROWS, (0, *[1] * len(SKATERS)), 2.1))
    blanks = [(f"{side} team and goalie", 14) for side in SIDE_NAMES]
    return Document(
        "Dice hockey scoresheet",
        [side],
        about=rules.title,
        blanks=blanks,
        size=10.5,
        spread=1,
        picture=b.picture("rush"),
    )


def goals_bars(rules: Sport) -> list[Bar]:
    """The theory's bars for a team's goals, few enough to draw by hand."""
    return figures.grouped(Comparison(Results(), rules).bars)


def goals_axes(rules: Sport, pairs: int, height: float) -> Block:
    """Ready axes for a class's goals, with room for any bar that is at all likely."""
    bars = goals_bars(rules)
    expected = 2 * pairs * float(max(bar.chance for bar in bars))
    tallest = min(2 * pairs, expected + 3 * sqrt(expected))
    return figures.bars([bar.label for bar in bars], "Goals", "Teams", tallest, height=height)


def class_tally(rules: Hockey, settings: PrintSettings) -> Document:
    """Every pair's score, their tally and their chart."""
    across = min(settings.pairs, ceil(settings.pairs / ceil(settings.pairs / (6 if settings.large else 10))))
    numbers = [
        range(start + 1, min(settings.pairs, start + across) + 1)
        for start in range(0, settings.pairs, across)
    ]
    scores = [
        b.table(("Pair", *row, *[""] * (across - len(row))), SIDE_ROWS, (0, *[1] * across), 2.1)
        for row in numbers
    ]
    rows = [(bar.label,) for bar in goals_bars(rules)]
    tally = b.table(("Goals", "Tally", "Frequency"), rows, (0, 1, 0), 2.7, row_heads=True)
    axes = goals_axes(rules, settings.pairs, 24)
    side = [
        b.Heading("Scores before any overtime"),
        *scores,
        b.Heading("Goals: one tally mark for each team"),
        b.columns([tally], [axes], widths=(1, 1.35)),
    ]
    return Document(
        "Class tally sheet", [side], about=rules.title, blanks=[("Date", 8)], picture=b.picture("tally")
    )


def series_sheet(rules: Hockey, settings: PrintSettings) -> Document:
    """A best-of-seven series."""
    names = settings.teams if len(settings.teams) == 2 else ("", "")
    games = [(str(n),) for n in range(1, 2 * SERIES_WINS)]
    if not rules.shootout:
        games += [("Replay",)] * 3
    side = [
        b.Text(
            f"The first team to win {SERIES_WINS} games takes the series. Toss again for each game. Replay a"
            " tied game."
        ),
        b.table(("", "Team"), list(zip(SIDE_NAMES, names, strict=True)), (0, 1), 2.6, left=[1], as_typed=[1]),
        b.Heading("The games"),
        b.table(
            ("Game", "Home goals", "Away goals", "OT or SO?", "Home wins so far", "Away wins so far"),
            games,
            height=3.3,
        ),
        b.Heading("Champions"),
        b.Lines(1),
    ]
    return Document("Dice hockey series", [side], about=rules.title, size=12, picture=b.picture("goal"))


def blank_chart(rules: Hockey, settings: PrintSettings) -> Document:
    """A rush chart for a class to invent."""
    rows = [(total,) for total in TWO_DICE]
    side = [
        b.Text(
            "Give each total an event, or leave it blank for no goal. Say which faces of one more die give a"
            " goal. For a goal outright, write “all”."
        ),
        b.table(("Total", "Name of the event", "Faces that then give a goal"), rows, (0, 1, 1), 3.6),
    ]
    return Document(
        "Our rush chart", [side], blanks=[("Name of our game", 11)], size=12, picture=b.picture("design")
    )


def football_scoresheet(rules: Football, settings: PrintSettings) -> Document:
    """Ten matches, with the rules on the same side."""
    parts = ["rolls" if rules.rolls > 1 else "roll", "bonus", "goals"]
    if rules.tactics:
        parts.insert(0, "call")
    head = ("Match", *(f"{side} {part}" for side in SIDE_NAMES for part in parts), "H, D or A")
    side = [
        b.table(("", "Club"), SIDE_ROWS, (0, 1), 2.2),
        b.Steps(rules.how_to_play()),
        goals_table(rules),
        b.Heading("The matches: H is a home win, D a draw, A an away win"),
        b.table(head, [(n + 1,) for n in range(10)], height=2.6),
        b.Boxes(["Home wins", "Draws", "Away wins"], size=3.2),
    ]
    if rules.extra_time:
        side.append(
            b.table(
                ("", "Extra time", *(f"Kick {n + 1}" for n in range(KICKS)), "More"), SIDE_ROWS, height=2.2
            )
        )
    return Document("Dice football scoresheet", [side], about=rules.title, picture=b.picture("football"))


def tactics_cards(rules: Football, settings: PrintSettings) -> Document:
    """Four sets of three cards."""
    loses = {loser: winner for winner, loser in BEATS.items()}
    cards = [
        [
            b.Big(call.title()),
            b.Text(f"Beats {BEATS[call].title()}."),
            b.Text(f"Loses to {loses[call].title()}."),
            b.Text("If your card wins, add 1 to your roll."),
        ]
        for call in BEATS
    ]
    words = "Each row is one player's set. Pick a card in secret, and show it before you roll."
    return Document("Tactics cards", [[b.CutOuts(cards * 4, len(cards), 11)]], words, size=12)


def cup_bracket(rules: Football, settings: PrintSettings) -> Document:
    """A cup for sixteen."""
    rounds = [
        b.BracketRound(
            ROUND_NAMES.get(clubs, f"Round of {clubs}"),
            clubs // 2,
            ["Leg 1", "Leg 2", "Total"] if clubs > 2 else ["Goals"],
        )
        for clubs in (CUP_CLUBS, 8, 4, 2)
    ]
    side = [
        b.Text(
            "Draw every round from a hat. Play a leg at each ground and add the goals. The final is one"
            " match, with no home advantage."
        ),
        b.Text(
            f"Level? Each side rolls an ordinary die, and the higher roll scores. Equal rolls? Take {KICKS}"
            f" penalties each. It is a goal if you roll {KICK_NEEDS} or more. Then take one each until only"
            " one side scores."
        ),
        *([b.Plain(f"In the hat: {', '.join(settings.teams)}")] if settings.teams else []),
        b.Bracket(rounds, "Empty boxes for eight ties, then four, then two, then the final."),
    ]
    return Document("Dice football cup", [side], blanks=[("Winners", 12)], picture=b.picture("trophy"))


def standings(clubs: Sequence[str], height: float = 2.4) -> Block:
    """A league table to fill in."""
    head = ("Club", "Won", "Drawn", "Lost", "Goals for", "Goals against", "Goal diff.", "Points", "Place")
    return b.table(
        head,
        [(club,) for club in clubs],
        (2.4, 1, 1.1, 1, 1, 1.25, 1, 1.1, 1),
        height,
        left=[0],
        as_typed=[0],
    )


def league_table(rules: Football, settings: PrintSettings) -> Document:
    """A league's results and its table."""
    names = settings.teams or [""] * 6
    clubs, numbers = [f"{n}. {name}" for n, name in enumerate(names, 1)], range(1, len(names) + 1)
    results = [(club, *("✕" if n == row else "" for n in numbers)) for row, club in enumerate(clubs, 1)]
    grid = [
        b.Heading("Results: the home club is down the side"),
        b.table(("Home", *numbers), results, (2.4, *[1] * len(names)), 3, left=[0], as_typed=[0]),
    ]
    points = (
        f"A win is {WIN} points and a draw is {DRAW}. Level on points? Look at goal difference, then goals"
        " scored. If those are level too, share the place."
    )
    side = [b.Text(points), *(grid if len(names) <= 10 else []), b.Heading("The table"), standings(clubs, 3)]
    return Document("Dice football league", [side], blanks=[("Season", 6)], picture=b.picture("trophy"))


class GamePage(NamedTuple):
    """A page for playing one of the games."""

    words: str
    game: str
    write: Callable[[Any, PrintSettings], Document]  # from that game's rules
    clubs_of: tuple[str, ...] = ()  # the kinds of tournament whose clubs it can name


GAME_PAGES = {
    "hockey-rules": GamePage("Hockey rules", "hockey", rules_page),
    "hockey-scoresheet": GamePage("Hockey scoresheet", "hockey", hockey_scoresheet),
    "class-tally": GamePage("Class tally sheet", "hockey", class_tally),
    "hockey-series": GamePage("Series sheet", "hockey", series_sheet, ("series",)),
    "blank-rush-chart": GamePage("Blank rush chart", "hockey", blank_chart),
    "football-rules": GamePage("Football rules", "football", rules_page),
    "football-scoresheet": GamePage("Football scoresheet", "football", football_scoresheet),
    "tactics-cards": GamePage("Tactics cards", "football", tactics_cards),
    "cup-bracket": GamePage("Cup bracket", "football", cup_bracket, ("cup", "career")),
    "league-table": GamePage("League table", "football", league_table, ("league", "career")),
}
