"""Things that happen in turn."""

import re
from fractions import Fraction as F
from itertools import permutations, product

from dicesports.printing import figures
from tests.course.skills.listing.reading import (
    in_two_stages,
    mix,
    numbers,
    pictures,
    share,
    tickets,
    worked_out,
    yes_if,
)

SITUATIONS = (
    "twice",
    "three_times",
    "two_events",
    "second_depends",
    "two_habits",
    "two_tries",
    "three_tries",
    "two_picks",
    "two_picks_of_three_kinds",
    "three_picks",
    "series",
    "first_two_games",
    "uneven_series",
)


def outcomes(q):
    """Equally likely ones. Each turn is True for the thing that is asked about."""
    n, turns = numbers(q.text), 3 if re.search(r"(next|up to|takes) three", q.text) else 2
    if "puts none back" in q.text:
        return list(permutations([kind == mix(q)[0] or kind for kind in mix(q)], turns))
    if "best of three" in q.text:
        games = product(tickets(n[0]), tickets(n[0]), tickets(n[-1]))
        return [way[:2] if way[0] == way[1] else way for way in games]
    if "If so" in q.text:
        return in_two_stages(*n[:3])
    if "Neither one changes" in q.text:
        return list(product(tickets(n[0]), tickets(n[1])))
    ways = product(tickets(n[0]), repeat=turns)
    return [way[: way.index(True) + 1] if "stops as soon" in q.text and True in way else way for way in ways]


def event(words, q):
    second_habit = re.search(r"If so, the probability that (the .*?) is \d", q.text)
    tests = {
        "wins the series": lambda way: way.count(True) == 2,
        "loses the first two": lambda way: True not in way,
        "over after two games": lambda way: len(way) == 2,
        "third game is needed": lambda way: len(way) == 3,
        "same kind": lambda way: len(set(way)) == 1,
        "different kinds": lambda way: len(set(way)) > 1,
        "only the first|but the other thing": lambda way: way[0] is True and way.count(True) == 1,
        "^both|all three": lambda way: way.count(True) == len(way),
        "neither|none of|every try fails": lambda way: True not in way,
        "exactly one": lambda way: way.count(True) == 1,
        "exactly two": lambda way: way.count(True) == 2,
        "at least one|in the end": lambda way: True in way,
        f"second|^{second_habit and second_habit[1]}": lambda way: way[1:2] == (True,),
        "^the ": lambda way: way[0] is True,
    }
    return next(test for pattern, test in tests.items() if re.search(pattern, words))


def check_tree(tree, ways, is_lit):
    """Every branch has its share of the outcomes that reach it, and every lit end has its route's."""

    def walk(twigs, reaching, depth):
        for twig, turn in zip(twigs, dict.fromkeys([True, *(way[depth] for way in reaching)]), strict=False):
            turn = turn if isinstance(turn, bool) else twig.label.lower()
            onwards = [way for way in reaching if way[depth] == turn]
            assert F(twig.chance) == F(len(onwards), len(reaching))
            if twig.product:
                assert twig.lit and F(twig.product) == F(len(onwards), len(ways))
                is_lit.append(F(twig.product))
            if twig.ends:
                walk(twig.ends, onwards, depth + 1)

    walk(tree.branches, ways, 0)


def mistake(q, right):
    written = re.search(r"writes (.*?)\. What", q.text)[1]
    if worked_out(written) == right:
        return "There is no mistake"
    if "×" not in written:
        return "It adds where it should multiply"
    bottoms = {number.split("/")[-1] for number in re.findall(r"\d+/\d+", written)}
    return (
        "The second probability should have changed"
        if "puts none" in q.text and len(bottoms) == 1
        else "It leaves out a route"
    )


def solve(ask, q):
    ways, lit = outcomes(q), []
    for tree in pictures(q):
        assert isinstance(tree, figures.Tree) and tree.headings
        check_tree(tree, ways, lit)
    if ask == "missing_branch":
        assert q.figure.branches[1].ends[1].chance == "x"
        return share(lambda way: way[1] is not True, (way for way in ways if way[0] is not True))
    if ask == "judge_adding":
        return yes_if(
            worked_out(re.search(r"happens is (.*)\.”", q.text)[1]) == share(event("at least one", q), ways)
        )
    happens = event(re.findall(r"ind the probability that (.*?)(?:\.|, \w+ writes)", q.text)[-1], q)
    if ask == "given_that":
        return share(happens, filter(event(re.search(r"Given that (.*?),", q.text)[1], q), ways))
    chance = share(happens, ways)
    if ask == "spot_the_mistake":
        return mistake(q, chance)
    assert sum(lit) in (chance, 1 - chance)
    return chance * numbers(q.text)[-1] if ask == "expect_in_parts" else chance
