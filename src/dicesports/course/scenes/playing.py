"""Things that a class only reads: what it will learn, the key words, and how to play."""

from collections.abc import Iterator, Sequence

from ...printing import blocks as b
from ...printing.illustrations import EVENTS, example_match, example_rush, goals_table
from ...rules.football import Football
from ...rules.hockey import Hockey
from ...rules.hockey.chart import NEVER, OUTRIGHT, Route
from ...rules.sport import Sport
from ...scenes.area import Area
from ...scenes.lettering import as_typed, bold, centred, tint, words
from ...scenes.scene import CAPTION, PICTURE, SCREEN, Scene, scene, stage
from ...scenes.shapes import BLUE, PALE, WHITE, Art, Box, Shapes
from ...scenes.things import illustration, numbered_list, picture_and_clock, tile
from ...text.checks import Refusal
from ...text.wording import counted, listed
from ..experiments.experiment import Goals
from ..lesson import CourseLesson
from ..words import WORDS, capitalized
from .period import Period
from .working import figure_in


def aims(period: Period) -> Scene:
    """What pupils will learn to do, beside the lesson's picture."""
    left, right = SCREEN.inset(0, 20).cut_left(740)
    title, rest = left.inset(10, 0).cut_top(70)
    return scene(
        stage(
            "",
            words(bold("Today you will learn to:"), title, 40, BLUE),
            numbered_list(period.lesson.script.learns(), rest, 40),
            Box(right, PALE, corner=24),
            illustration(period.lesson.picture, right.inset(30)),
        )
    )


def _meanings(cards: Sequence[tuple[str, str]], area: Area) -> Iterator[Shapes]:
    """A picture beside each meaning."""
    rows = area.inset(0, max(0, area.height - 230 * len(cards)) / 2).rows(len(cards), 12)
    for (picture, meaning), row in zip(cards, rows, strict=True):
        left, right = row.inset(20, 10).cut_left(260)
        yield [Box(row, PALE, corner=16), illustration(picture, left), words(meaning, right.inset(20, 0), 42)]


def key_words(period: Period) -> Scene:
    """The lesson's key words."""
    names = period.lesson.words
    cards = [
        (WORDS[name].picture, f"{tint(f'{capitalized(name)}:', BLUE)} {WORDS[name].meaning}")
        for name in names
    ]
    return scene(stage("", _meanings(cards, SCREEN)))


def events(period: Period) -> Scene:
    """What the names on the chosen rush chart mean."""
    return game_words(period.rules)


def game_words(rules: Sport) -> Scene:
    """The same, for any page."""
    if not isinstance(rules, Hockey):
        return scene(stage("", numbered_list(rules.how_to_play(), SCREEN)))
    named = {route.name for route in rules.scoring_routes()}
    cards = [
        (picture, f"{tint(f'{name}.', BLUE)} {meaning}")
        for name, (picture, meaning) in EVENTS.items()
        if name in named
    ]
    rush = "rush", f"{tint('Rush.', BLUE)} It is one attack. Roll two dice, and add them."
    return scene(stage("", _meanings([rush, *cards], SCREEN)))


def _panel(panel: b.ComicPanel, area: Area) -> Shapes:
    above, below = area.inset(12).cut_top(0.42 * area.height)
    title, text = below.cut_top(0.45 * below.height)
    if isinstance(panel.art, b.Picture):
        art: Shapes = Art(panel.art.svg, panel.art.alt, above.fitting(3, 2))
    else:
        art = centred(bold(panel.art), above, 84)
    return [
        Box(area, PALE, corner=16),
        art,
        centred(bold(panel.title), title, 34, BLUE),
        words(panel.text, text, 32, align=0.5, down=0),
    ]


def comic(period: Period) -> Scene:
    """How to play, a panel at a time: the sheet's own strip, or else an example of the game."""
    rules = period.rules
    blocks = period.classroom.sheet.front if not period.lesson.cannot_print(rules) else ()
    example = (
        example_rush(rules)
        if isinstance(rules, Hockey)
        else example_match(rules)
        if isinstance(rules, Football)
        else []
    )
    strip = next((block for block in (*blocks, *example) if isinstance(block, b.Comic)), None)
    if not strip:
        return game_words(rules)
    places = SCREEN.inset(0, 20).columns(len(strip.panels), 12)
    panels = list(map(_panel, strip.panels, places))
    *earlier, whole = (stage("", panels[:count]) for count in range(1, len(panels) + 1))
    return scene(*(one.passing() for one in earlier), whole)


def _chart_row(route: Route, row: Area) -> Shapes:
    """A row's totals, its picture, its name and what follows."""
    totals, rest = row.cut_left(0.2 * row.width)
    picture, rest = rest.cut_left(0.13 * row.width)
    name, then = rest.cut_left(0.31 * row.width)
    is_a_miss, is_a_shot = route.needs == NEVER and not route.again, route.needs not in (OUTRIGHT, NEVER)
    drawn = "goal" if route.needs == OUTRIGHT else EVENTS.get(route.name, EVENTS["Shot on goal"])[0]
    needs = f"Roll one more die.\n{listed(map(b.die, range(route.needs, NEVER)), 'or')} scores."
    return [
        Box(row, PALE),
        tile(bold("Any other" if is_a_miss else listed(route.totals, "or")), totals.inset(5), WHITE, 38),
        [illustration(drawn, picture.inset(6))] if route.needs != NEVER else [],
        words(bold(as_typed(route.name)), name.inset(4, 0), 34),
        words(needs if is_a_shot else route.then, then.inset(4, 0), 34),
    ]


def _how_to_play(rules: Sport, lesson: CourseLesson[Sport] | None, area: Area) -> Shapes:
    above, below = area._replace(height=PICTURE.height), area._replace(top=CAPTION.top, height=CAPTION.height)
    if lesson and lesson.how_to_play:
        return numbered_list(lesson.how_to_play, area.inset(10), 38)
    if isinstance(rules, Hockey):
        routes, foot = rules.routes(), "Roll two dice, add them, and find the total."
        if lesson and issubclass(lesson.experiment, Goals):
            foot = (
                f"Play {counted(rules.periods, 'period')}, with {counted(rules.rushes, 'rush')} for each"
                " team in a period."
            )
        return [map(_chart_row, routes, above.rows(len(routes), 6)), centred(foot, below, 30)]
    if not isinstance(rules, Football):
        raise Refusal("This game has no table to show.")
    bonus = (
        "The home side adds 1 to its roll first."
        if rules.home_advantage
        else "Roll, and read off your goals."
    )
    return [figure_in(goals_table(rules), above), centred(bonus, below)]


def rules(period: Period) -> Scene:
    """The table that pairs read their dice against."""
    return scene(stage("", _how_to_play(period.rules, period.lesson, SCREEN.inset(100, 0))))


def while_playing(rules: Sport, lesson: CourseLesson[Sport] | None) -> Scene:
    """The same, beside the timer."""
    left, right = SCREEN.cut_left(870)
    picture = lesson.picture if lesson else "two dice"
    return scene(
        stage("", _how_to_play(rules, lesson, left), picture_and_clock(picture, right.cut_left(14)[1]))
    )


def rules_and_clock(period: Period) -> Scene:
    """What is on show while pairs play."""
    return while_playing(period.rules, period.lesson)
