"""The calculations that pupils do, with their working and their usual slips, for any chart."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from math import comb, prod

from ..charts.drawings import scoring_faces
from ..rules.distribution import FACES, TWO_DICE
from ..rules.football import Football
from ..rules.football.rules import goals_for
from ..rules.hockey import Hockey
from ..rules.hockey.chart import OUTRIGHT
from ..rules.score import outcome
from ..text.checks import Refusal, one_of, whole
from ..text.table import Table
from ..text.wording import about, counted, listed, out_of, power, readable, rounded
from . import pictures
from .calculation import NO_PICTURE, Calculation
from .question import Slip
from .steps import Step

RESULTS = {"home": "home win", "draw": "draw", "away": "away win"}


def total_chance(total: int) -> Calculation:
    """The chance of a total on two dice.

    >>> total_chance(7).lines[-1]
    '6/36 = 1/6'
    """
    total = whole(total, "A total of two dice", 2, 12)
    pairs = [(a, b) for a in FACES for b in FACES if a + b == total]
    ways, unordered = len(pairs), sum(a <= b for a, b in pairs)
    order = "The dice are different, so a sum and its reverse are two squares of the grid. Count both."
    return Calculation(
        f"total-{total}",
        f"What is the probability of a total of {total}?",
        answer=TWO_DICE[total],
        steps=(
            Step(f"{counted(ways, 'way')} out of 36: {listed(f'{a}+{b}' for a, b in pairs)}"),
            Step(sum=out_of(ways, 36)),
        ),
        numbers={"total": total},
        slips=(
            ("1/11", "There are eleven totals, but they are not equally likely. Count squares on the grid."),
            (f"{unordered}/36", order),
            (f"{unordered}/21", "Two dice land in 36 ways, not 21: 3+4 and 4+3 are different squares."),
            (f"{ways}/12", "Two dice land in 6 × 6 ways, not 6 + 6."),
            (
                f"{total}/36",
                "The top number counts the squares with that total. It is not the total itself.",
            ),
        ),
        picture=pictures.squares(totals_grid(), total),
    )


def route_chance(rules: Hockey, total: int, empty_net: bool = False) -> Calculation:
    """The chance that one roll lands on the row that holds this total, and then scores.

    >>> route_chance(Hockey(), 7).lines
    ['6/36 × 1/6 = 6/216 = 1/36']
    """
    total = whole(total, "A total of two dice", 2, 12)
    route = next(route for route in rules.routes(empty_net) if total in route.totals)
    ways, faces, first, second = route.ways, route.faces, Fraction(route.ways, 36), Fraction(route.faces, 6)
    then = "" if route.needs == OUTRIGHT else ", and then score"
    text = (
        f"What is the probability that you roll a total of {listed(route.totals, 'or')} ({route.name}){then}?"
    )
    totals = (
        Fraction(len(route.totals), 11) * second,
        "The totals are not equally likely. Count squares on the grid.",
    )
    question = Calculation(
        f"route-{route.totals[0]}{'-empty-net' if empty_net else ''}",
        text,
        answer=route.chance,
        steps=[Step(sum=out_of(ways, 36))],
        slips=(totals,),
        numbers={
            "total": listed(route.totals, "or"),
            "needs": route.needs,
            "faces": scoring_faces(route.needs),
        },
        picture=pictures.one_route(rules, route, empty_net),
    )
    if route.needs == OUTRIGHT:
        return question
    added = "Both things must happen, one after the other, so multiply the probabilities. Do not add them."
    return replace(
        question,
        steps=[Step(sum=f"{ways}/36 × {faces}/6 = {out_of(ways * faces, 216)}")],
        slips=(
            (first + second, added),
            (first, "That is the probability of the total. The next die must score too."),
            (
                second,
                "That is the probability for the last die alone. First the two dice must give the total.",
            ),
            (f"{ways + faces}/42", added),
            (
                first * Fraction(route.needs, 6),
                "Count the faces that score. Do not use the number on the die.",
            ),
            (f"{ways * faces}/36", "Multiply the bottom numbers as well as the top ones."),
            totals,
        ),
    )


def goal_chance(rules: Hockey, empty_net: bool = False) -> Calculation:
    """The chance that a rush scores, as a sum over the rows of the chart.

    >>> goal_chance(Hockey()).lines[-1]
    '12/216 + 6/216 + 4/216 + 6/216 = 28/216 = 7/54'
    """
    routes = rules.scoring_routes(empty_net)
    ways = [route.ways * route.faces for route in routes]
    steps = [Step(r.label, f"{r.ways}/36 × {r.faces}/6 = {n}/216") for r, n in zip(routes, ways, strict=True)]
    terms = " + ".join(f"{n}/216" for n in ways) + " = " if len(ways) > 1 else ""
    steps.append(Step(sum=terms + out_of(sum(ways), 216)))
    slips: list[Slip] = [
        (
            Fraction(sum(r.ways for r in routes), 36),
            "That is the probability of a shot. Some shots are saved.",
        ),
        (
            f"{len(routes)}/{len(rules.routes(empty_net))}",
            "That treats the kinds of rush as equally likely. Count the ways for each.",
        ),
    ]
    if len(routes) > 1:
        product = prod((route.chance for route in routes), start=Fraction(1))
        tops, bottoms = sum(r.chance.numerator for r in routes), sum(r.chance.denominator for r in routes)
        same = "Give the fractions the same bottom number, then add only the top numbers."
        slips += [
            (product, "A rush scores one way or another, so add the probabilities. Do not multiply them."),
            (f"{tops}/{bottoms}", same),
            (f"{sum(ways)}/{216 * len(ways)}", same),
            *((Fraction(sum(ways) - n, 216), "One way to score is missing. Check every row.") for n in ways),
        ]
    if again := sum(route.ways * 6 for route in rules.routes(empty_net) if route.again):
        steps.append(
            Step(f"A penalty ({again} of the 216) is rolled again, so", out_of(sum(ways), 216 - again))
        )
        slips.insert(
            0, (Fraction(sum(ways), 216), "A penalty gives another rush. Leave penalties out of the total.")
        )
    text = f"What is the probability that a rush scores{' when the goalie is pulled' if empty_net else ''}?"
    return Calculation(
        "goal-empty-net" if empty_net else "goal",
        text,
        answer=rules.goal_chance(empty_net),
        steps=steps,
        slips=slips,
        picture=pictures.every_route(rules, empty_net),
    )


def _whole_game(rules: Hockey) -> str:
    rushes = counted(rules.rushes_a_game, "rush")
    return f"{rushes}, if no goalie is pulled" if rules.empty_net or any(rules.pull) else rushes


def mean_goals(rules: Hockey) -> Calculation:
    """A team's average goals, when no goalie is pulled."""
    rushes, chance = rules.rushes_a_game, rules.goal_chance()
    mean = rushes * chance
    decimal = "" if mean.denominator == 1 else f", or about {rounded(mean, 1)}"
    return Calculation(
        "mean-goals",
        f"How many goals does a team score on average in {_whole_game(rules)}?",
        answer=mean,
        steps=[Step(sum=f"{rushes} × {chance} = {mean}{decimal}")],
        numbers={"rushes": rushes},
        slips=(
            (chance, "That is for one rush. Multiply by the number of rushes."),
            (rules.rushes * chance, "That is for one period. Count every period."),
            (2 * mean, "That is for both teams. Count one team's rushes."),
        ),
        is_chance=False,
    )


def shutout(rules: Hockey) -> Calculation:
    """The chance that a team scores nothing, when no goalie is pulled."""
    rushes, chance = rules.rushes_a_game, rules.goal_chance()
    answer = (1 - chance) ** rushes
    return Calculation(
        "shutout",
        f"What is the probability that a team scores no goals in {_whole_game(rules)}?",
        answer=answer,
        steps=(
            Step("One rush misses", f"1 − {chance} = {1 - chance}"),
            Step("Every rush misses", f"{power(1 - chance, rushes)} is {readable(answer)}"),
        ),
        slips=(
            (1 - chance, "That is the probability that one rush misses. Every rush must miss."),
            (1 - answer, "That is the probability of at least one goal. Take it from 1."),
        ),
    )


def exactly(rules: Hockey, goals: int) -> Calculation:
    """The chance that a team scores just so many, when no goalie is pulled."""
    rushes, chance = rules.rushes_a_game, rules.goal_chance()
    goals = whole(goals, "The number of goals", 0, rushes)
    ways, one_way = comb(rushes, goals), chance**goals * (1 - chance) ** (rushes - goals)
    product = f"{power(chance, goals)} × {power(1 - chance, rushes - goals)}"
    return Calculation(
        f"exactly-{goals}",
        f"What is the probability of exactly {counted(goals, 'goal')} in {_whole_game(rules)}?",
        answer=ways * one_way,
        steps=(
            Step(f"A rush scores with probability {chance}, and misses with probability {1 - chance}."),
            Step(f"There are {ways:,} ways to put {counted(goals, 'goal')} among {counted(rushes, 'rush')}."),
            Step(sum=f"{ways:,} × {product} is {readable(ways * one_way)}"),
        ),
        slips=((one_way, "That is for one order. Multiply by the number of ways to choose the goals."),),
    )


def grid(
    rows: Sequence[int], columns: Sequence[int], cell: Callable[[int, int], object], corner: str
) -> Table:
    """A table with a row for each face of one die and a column for each face of the other."""
    return Table((corner, *columns), [(row, *(cell(row, column) for column in columns)) for row in rows])


def totals_grid() -> Table:
    """The total for each way that two dice can land."""
    return grid(FACES, FACES, lambda a, b: a + b, "+")


def has_grid(rules: Football) -> bool:
    """Whether one grid of equally likely squares holds the whole match."""
    return rules.rolls == 1 and rules.independent


def grid_squares(rules: Football) -> int:
    """How many ways one roll of each side's die can land."""
    return len(rules.home_die) * len(rules.away_die)


def football_grid(rules: Football, scores: bool = False) -> Table:
    """H, D or A (or the score) for each home roll, down the side, and away roll, along the top."""
    if not has_grid(rules):
        raise Refusal("One grid cannot show several rolls or unknown calls. Choose one roll and no tactics.")
    home_bonus, away_bonus = rules.possible_bonuses()[0]

    def cell(home_roll: int, away_roll: int) -> str:
        home, away = goals_for(home_roll + home_bonus), goals_for(away_roll + away_bonus)
        return f"{home}-{away}" if scores else outcome(home - away)[0].upper()

    return grid(rules.home_die, rules.away_die, cell, "Home ↓ Away →")


def result_chance(rules: Football, result: str) -> Calculation:
    """The chance of a home win, a draw or an away win in normal time.

    >>> result_chance(Football(home_advantage=True), "draw").lines[-1]
    '8/36 = 2/9'
    """
    one_of(result, "The result", RESULTS)
    chances, name = rules.regulation(), RESULTS[result]
    answer, squares = chances[result], grid_squares(rules)
    if has_grid(rules):
        ways = int(answer * squares)
        counting = Step(f"Count the squares marked {result[0].upper()}: {ways} out of {squares}")
        steps = [counting, Step(sum=out_of(ways, squares))]
    else:
        forms = ", or ".join(dict.fromkeys((readable(answer), about(answer))))
        steps = [Step(f"Adding up every way that the match can go gives {forms}")]
    return Calculation(
        f"result-{result}",
        f"What is the probability of {'an' if result == 'away' else 'a'} {name}?",
        answer=answer,
        steps=steps,
        slips=(
            ("1/3", "There are three results, but they are not equally likely. Count the squares."),
            *((chances[other], f"That is the probability of the {RESULTS[other]}.") for other in RESULTS),
            (1 - answer, "That is the probability of the other two results together."),
        ),
        picture=pictures.squares(football_grid(rules), result[0].upper()) if has_grid(rules) else NO_PICTURE,
    )
