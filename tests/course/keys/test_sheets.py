"""The answers to each lesson's sheet, exit ticket (E) and challenges (C), for 30 pupils in 15 pairs."""

from collections import Counter
from fractions import Fraction as F
from itertools import combinations, permutations, product
from statistics import mode

import pytest

from tests.course.by_listing import (
    DIE,
    GOALS,
    PAIRS,
    counts,
    ending_won,
    margin,
    no_better,
    results,
    rush_scores,
    share,
    share_of,
    some_face_reaches,
    sums,
    total,
)
from tests.course.keys.figures import about, percent, rounded
from tests.course.keys.league import TOLERANCE, places
from tests.course.keys.pages import NHL, SHOTS, bars, likelihood, overlap, route, ways_to
from tests.course.keys.reading import LESSONS, Choice, Near, compare, keys, rows, unchecked

GOAL, EMPTY, DESIGN = rush_scores(), rush_scores(empty_net=True), F(2, 24)
KEPT, PULLED = ending_won(pull=False), ending_won(pull=True)


def how_likely():
    events = dict(zip("ABCDE", [*SHOTS, share_of(DIE, [7]), share(lambda n: n < 7, DIE)], strict=True))
    new = share_of(DIE, [5, 6])
    (faces,) = [n for n in DIE if SHOTS[2] < F(n, 6) < 1]
    return [
        (
            "guess-the-places",
            "How likely is each",
            *(f"{name}: {likelihood(p).lower()}" for name, p in events.items()),
        ),
        (
            "vote",
            "most goals",
            Choice(["Shot on goal", "Breakaway", "Penalty kick"][SHOTS.index(max(SHOTS))]),
        ),
        ("take-shots", "12 shots", "expects {}, {} and {} goals".format(*(12 * p for p in SHOTS))),
        (
            "count-the-faces",
            "Count the faces",
            [[6 * p, f"{6 * p}/6", f"{6 - 6 * p}/6"] for p in SHOTS],
            "is {}, {} and {}".format(*SHOTS),
        ),
        ("exact-places", "exact places", [[name, float(p)] for name, p in events.items()]),
        (
            "goal-plus-save",
            "Add P(goal) and P(save)",
            f"add up to {new + share_of(DIE, [1, 2, 3, 4])}",
            "P(save) = 1 − P(goal)",
        ),
        (
            "order-of-bars",
            "three bars",
            f"From {15 * 12} shots",
            "{}, {} and {} goals".format(*(15 * 12 * p for p in SHOTS)),
        ),
        (
            "fifty-fifty",
            "fifty-fifty",
            f"{6 * SHOTS[0]} face gives a goal and {6 - 6 * SHOTS[0]} give a save",
        ),
        ("new-shot", "⚄ or ⚅", new),
        ("word-for-new-shot", "How likely", Choice(likelihood(new)), f"{new} is less than a half"),
        ("save-from-goal", "P(goal) = 3/10", 1 - F(3, 10)),
        (
            "invent-a-shot",
            "more likely to go in than a penalty",
            f"{7 - faces} to 6",
            f"probability is {F(faces, 6)}",
        ),
        ("fair-toss", "no coin", "three faces"),
        ("expected-penalties", "60 penalty kicks", 60 * SHOTS[2]),
    ]


def match_day():
    goals, teams = counts(24, GOAL), bars(2, 5, 8, 4, 1)
    shown = [*goals[:8], sum(goals[8:])]
    return [
        (
            "guess",
            "score most often",
            f"it is {goals.index(max(goals))}",
            f"probability {GOAL}",
            f"mean is {rounded(24 * GOAL, 1)}",
        ),
        ("vote", "next door", Choice("A similar shape")),
        ("tally", "every team", f"With {30 // 2} games", "add up to 30"),
        ("tallest-bar", "What fraction", "out of 30"),
        (
            "furthest-bar",
            "diamonds",
            "For 30 teams",
            [[percent(p) for p in shown], [rounded(30 * p, 1) for p in shown]],
        ),
        ("three-or-more", "scored 3 or more", sum(n >= 3 for n in teams)),
        ("exactly-one", "exactly 1", share_of(teams, [1])),
        ("most-like-theory", "most like the theory", Choice(f"{max(10, 100, 1000):,} games")),
        (
            "most-goals",
            "the most",
            Choice(f"{3 * 8}, from {3 * 8} rushes"),
            f"({GOAL})²⁴",
            f"about {rounded(GOAL**24 * 10**22)} × 10⁻²²",
        ),
        ("class-mean", "the mean", f"mean is {rounded(sum(n * p for n, p in enumerate(goals)), 2)}"),
    ]


def two_dice():
    gaps = [abs(a - b) for a, b in PAIRS]
    three = Counter(map(sum, product(DIE, repeat=3)))
    return [
        ("guess", "36 rolls", "expects {}, {} and {}".format(*(36 * total(n) for n in (2, 7, 12)))),
        ("vote", "2, 7 or 12", Choice(max(2, 7, 12, key=total)), f"{36 * total(7)} of the 36 ways"),
        ("tally", "36 times", "add up to 36"),
        ("sample-space", "Write the total", sums(DIE, DIE)),
        ("total-7", "total of 7", total(7), ways_to(7)),
        ("total-2", "total of 2", total(2), ways_to(2)),
        (
            "tallest-bar",
            "tallest",
            f"surely {max(2, 7, 12, key=total)}",
            f"{total(7) / total(2)} times as many 7s as 2s",
        ),
        ("eleven-equal-totals", "eleven totals", "not equally likely", f"{len(PAIRS)} squares"),
        (
            "more-totals",
            "each probability",
            *(
                f"P({name}) = {36 * total(*totals)}/36 = {total(*totals)}"
                for name, totals in {4: [4], 9: [9], "less than 6": range(6), "7 or 11": [7, 11]}.items()
            ),
        ),
        ("total-10", "total of 10", total(10), ways_to(10)),
        (
            "five-or-eleven",
            "5 or a total of 11",
            Choice(max(5, 11, key=total)),
            f"{36 * total(5)} squares, and 11 has {36 * total(11)}",
        ),
        ("more-than-eight", "more than 8", total(9, 10, 11, 12)),
        ("even-total", "even total", total(*range(2, 13, 2))),
        ("differences", "smaller die from the larger", Choice(mode(gaps)), share_of(gaps, [mode(gaps)])),
        (
            "three-dice",
            "three dice",
            Choice(max(9, 10, key=three.get)),
            f"{three[10]} of the 216 ways, and 9 has {three[9]}",
        ),
    ]


def small_tree(trials, first, *then):
    """The cells of a tree. A fork is its two labels, and the tops and the bottom of its fractions."""
    cells = []
    for n, (label, top) in enumerate(zip(*first[:2], strict=True)):
        cells.append([label, f"{top}/{first[2]}", count := F(trials * top, first[2])])
        for labels, tops, bottom in then[n : n + 1]:
            cells += [[end, f"{k}/{bottom}", count * k / bottom] for end, k in zip(labels, tops, strict=True)]
    return cells


def chance_of_a_goal():
    sevens, breakaways = rush_scores(chart={7: 6}), rush_scores(chart={3: 4})
    assert sevens == breakaways

    def tree(n, faces):
        first = (f"It is {n}", "It is not"), (36 * total(n), 36 - 36 * total(n)), 36
        return small_tree(36, first, (("Goal", "Saved"), (faces, 6 - faces), 6))

    (faces,) = [n for n in DIE if rush_scores(chart={4: 7 - n}) == F(1, 36)]
    return [
        ("vote", "sevens or breakaways", Choice("The same"), f"{sevens} and {breakaways}"),
        ("tally", "36 rushes", "add up to 36"),
        ("tree-7", "36 rushes", tree(7, 1)),
        ("tree-3", "36 rushes", tree(3, 3)),
        ("route-7", "P(7 and then a goal)", sevens, f"{36 * sevens} goal out of 36"),
        ("route-3", "P(3 and then a goal)", breakaways, f"{36 * breakaways} goal out of 36"),
        ("adds-for-and", "total of 7, and then ⚅", Choice("No"), sevens),
        ("corner-shots", "40 corners. 1/4 of them", 40 // 4),
        ("corner-goals", "1/5 of those", 40 // 4 // 5),
        ("corner-scores", "a shot, and then a goal", F(40 // 4 // 5, 40)),
        ("new-shot", "total of 10", rush_scores(chart={10: 3})),
        ("as-good-as-sevens", "total of 4", Choice(f"{faces} faces")),
        (
            "three-steps",
            "a coin",
            share(lambda a, b, c, coin: (a + b, c, coin) == (7, 6, "H"), DIE, DIE, DIE, "HT"),
        ),
    ]


def the_whole_tree():
    some, shot = share(lambda *shots: max(shots) >= 5, DIE, DIE), (("Goal", "Saved"), (1, 2), 3)
    throws = [a + b for a, b in product((1, 1, 1, 0), repeat=2)]

    def branch(name, *totals):
        return [name, f"{36 * total(*totals)}/36", 108 * total(*totals)]

    tree = [branch("Goal (2 or 12)", 2, 12)]
    for name, n, needs in ("Breakaway", 3, 4), ("Power play", 11, 5), ("Shot on goal", 7, 6):
        goals = 108 * rush_scores(chart={n: needs})
        tree.append(branch(f"{name} ({n})", n))
        tree += [["Goal", f"{7 - needs}/6", goals], ["Saved", f"{needs - 1}/6", 108 * total(n) - goals]]
    tree.append(branch("Any other total", 4, 5, 6, 8, 9, 10))
    return [
        ("roll-the-shootout", "18 players", f"expects {18 * share(lambda two: max(two) >= 5, PAIRS)} ticks"),
        ("vote", "at least one goal", Choice(f"A little over half: {some}")),
        ("shootout-tree", "9 players", small_tree(9, shot, shot, shot)),
        ("both-score", "both shots score", share(lambda *shots: min(shots) >= 5, DIE, DIE)),
        ("at-least-one", "at least one goal", some),
        ("expected-tree", "108 rushes", tree),
        (
            "goal",
            "a rush scores",
            GOAL,
            route(1, 2, 12),
            route(4, 3),
            route(5, 11),
            route(6, 7),
            f"= {108 * GOAL} goals out of 108",
        ),
        ("one-minus-none", f"is {1 - some}. So", Choice("Yes"), f"It gives {some}"),
        ("both-throws", "scores 3/4", share_of(throws, [2])),
        ("neither-throw", "both miss", share_of(throws, [0])),
        ("at-least-one-throw", "at least one", share_of(throws, [1, 2])),
        ("mean-goals", "average in 24 rushes", 24 * GOAL),
        ("shutout", "no goals in 24", (1 - GOAL) ** 24),
        ("first-two-score", "both of its first two", GOAL * GOAL),
    ]


def luck_or_loaded():
    alarm = some_face_reaches(11, 30)
    assert round(1 / alarm) == 25
    classes = f"{about(1 - (1 - alarm) ** 15)} of classes with 15 fair dice"
    six, wolf = share_of(DIE, [6]), [3246, 3449, 2897, 2841, 3635, 3932]
    return [
        ("expected-faces", "30 rolls", 30 * six),
        ("vote", "still accuse one", Choice("Quite often"), classes),
        ("tally-faces", "30 times", "add up to 30"),
        ("draw-bars", "Draw a line", f"line is at {30 * six}"),
        ("hold-up", "most common face", "11 or more"),
        (
            "commonest-face",
            "as a decimal",
            "÷ 30",
            "For 8 it is 8/30",
            f"probability is about {rounded(six, 2)}",
        ),
        ("sixes-in-short-run", "9 sixes in 30", F(9, 30)),
        ("sixes-in-long-run", "54 sixes in 300", F(54, 300), f"No. That is near to {rounded(six, 2)}"),
        ("false-alarms", "500 fair dice", 500 * F(1, 25)),
        ("dice-accused", "Does that prove", classes),
        ("ones", "12 ones in 50", F(12, 50)),
        ("stronger-evidence", "stronger evidence", Choice("700 in 1,200")),
        ("six-is-due", "next roll", Choice(six)),
        (
            "any-false-alarm",
            "among 15",
            f"({1 - F(1, 25)})¹⁵",
            f"from 1 gives {about(1 - (1 - F(1, 25)) ** 15)}",
        ),
        (
            "wolfs-die",
            ", ".join(map(str, wolf)),
            Choice("No"),
            f"about {round(sum(wolf) * six):,}",
            f"{round(wolf[5] - sum(wolf) * six)} over",
        ),
        ("goal-is-due", "Is a goal due", Choice("No"), f"probability {GOAL}"),
    ]


def dice_football():
    home, draw, away = results(bonus=1)
    votes = {"About a third": F(1, 3), "About half": F(1, 2), "About two thirds": F(2, 3)}
    plain, helped = (F(sum(GOALS[roll + bonus] for roll in DIE), 6) for bonus in (0, 1))

    def expects(matches):
        return "expects {}, {} and {}".format(*(rounded(matches * p, 1) for p in (home, draw, away)))

    return [
        ("guess", "10 matches", expects(10)),
        ("vote", "home side win", Choice(min(votes, key=lambda vote: abs(votes[vote] - home))), about(home)),
        ("hold-up", "Count your results", "add up to 10"),
        ("fill-the-grid", "Write H, D or A", [["ADH"[1 + margin(h, a, 1)] for a in DIE] for h in DIE]),
        (
            "count-the-squares",
            "each probability",
            f"P(home win) = {home}",
            f"P(draw) = {36 * draw}/36 = {draw}",
            f"P(away win) = {36 * away}/36 = {away}",
        ),
        ("home-or-draw", "P(home win or draw)", share(lambda h, a: margin(h, a, 1) >= 0, DIE, DIE)),
        (
            "expected-home-wins",
            f"played {15 * 10} matches",
            f"= {150 * home}, which is about {rounded(150 * home)}",
            f"In {15 * 10} matches",
            expects(15 * 10),
        ),
        ("unlike-bottoms", "1/2 and P(draw) = 1/5", F(5 + 2, 10)),
        ("missing-away-win", "20/36 and P(draw) = 6/36", F(36 - 20 - 6, 36)),
        ("expected-draws", "60 matches", 60 * F(6, 36)),
        ("two-away-wins", "Must the dice be unfair", Choice("No")),
        ("plain-draw", "no bonus", results(bonus=0)[1], f"{36 * results(bonus=0)[1]} out of 36"),
        ("mean-goals", "on average", f"= {plain}. With +1", helped),
        ("best-card", "any card best", Choice("No")),
    ]


def pull_the_goalie():
    first, second = (sum((1 - GOAL) ** missed * GOAL for missed in range(n, 10, 2)) for n in (0, 1))
    level = EMPTY * (1 - GOAL)
    assert KEPT < PULLED
    return [
        (
            "vote",
            "three rushes left",
            Choice(f"Pulling wins {about(PULLED)}"),
            f"goalie in wins {about(KEPT)}",
        ),
        (
            "goal-empty-net",
            "every total of 7",
            EMPTY,
            route(1, 2, 12),
            route(1, 7),
            route(4, 3),
            route(5, 11),
        ),
        ("level-kept", "with the goalie in", GOAL * (1 - GOAL)),
        (
            "level-pulled",
            "pull the goalie",
            level,
            [["We score", EMPTY], ["They score", GOAL], ["They miss", 1 - GOAL], ["We miss", 1 - EMPTY]],
        ),
        (
            "trust-the-simulation",
            "Why trust",
            f"{about(no_better(5, PULLED, KEPT))} of pairs",
            f"about 1 class in {rounded(1 / no_better(15 * 5, PULLED, KEPT))}",
        ),
        ("judged-by-result", "still the better plan", Choice("Yes"), f"fails in {about(1 - PULLED)}"),
        ("two-plans", "0.3, and plan B with probability 0.4. In 200", 200 * (F("0.4") - F("0.3"))),
        ("five-tries", "could A do better", Choice("Yes")),
        ("win-from-behind", "a coin decides", ending_won(pull=True, left=1)),
        (
            "overtime",
            "up to 5 rushes",
            Choice("Yes" if first > second else "No"),
            f"1, 3, 5, 7 or 9: {GOAL} + ({1 - GOAL})² × {GOAL}",
            f"… + ({1 - GOAL})⁸ × {GOAL}, which is {about(first)}",
            f"{second / first} of that, which is {about(second)}",
            f"({1 - GOAL})¹⁰, which is {about(1 - first - second)}",
        ),
        ("four-game-series", "only four", share(lambda *winners: len(set(winners)) == 1, *["AB"] * 4)),
    ]


def tournament_day():
    top, last = places()[0], places()[-1]
    (impossible,) = set(range(16)) - set(map(sum, product((3, 1, 0), repeat=5)))
    six, twenty = (len(list(combinations(range(clubs), 2))) for clubs in (6, 20))
    return [
        ("guess", "5 groups", Near("On average, {}", 5 * top, 0.09)),
        ("vote", "top its group", Choice("About half the time"), Near("about {}", top, TOLERANCE)),
        ("league-table", "Fill in the table", f"plays {6 - 1} matches", "add up to 0"),
        ("equal-clubs", "6 equal clubs", share_of("ABCDEF", "A")),
        ("equal-wins", "600 leagues", 600 * share_of("ABCDEF", "A")),
        (
            "simulation",
            "with the +1",
            Near("about {}", top, TOLERANCE),
            "more than 1/6",
            [[Near("{}", p, TOLERANCE) for p in places()]],
        ),
        ("arrow", "Draw an arrow", Near("near {}", top, TOLERANCE), "below an even chance"),
        ("winner-is-best", "must be the best", Near("about {}", 1 - top, TOLERANCE)),
        ("came-top", "9 of 20", F(9, 20)),
        ("best-comes-last", "finish last", Choice("Yes, but rarely"), Near("about 1 in {}", 1 / last, 2)),
        ("find-the-best", "find the best club", Choice(f"{max(1, 5, 50)} matches each")),
        ("matches-in-a-league", "league of 6", f"= {six}, and", twenty),
        ("impossible-points", "5 matches", Choice(impossible)),
        ("knockout-cup", "Sixteen equal clubs", share_of(range(16), [0])),
    ]


def design_your_own():
    ways, nine = 216 * DESIGN, rush_scores(chart={9: 4})
    assert rush_scores(chart={2: 1, 7: 5}) == DESIGN <= rush_scores(chart={9: 2})
    two, seven = 216 * rush_scores(chart={2: 1}), 216 * rush_scores(chart={7: 5})
    *alone, last = [
        f"a total of {n} ({36 * total(n)} squares × {7 - needs} faces)"
        for n, needs in product(range(2, 13), DIE)
        if rush_scores(chart={n: needs}) == DESIGN
    ]
    mean = rounded(F(sum(bars(*NHL)), sum(NHL)), 2)
    nearest = min(range(217), key=lambda n: abs(24 * F(n, 216) - F(mean)))
    return [
        ("vote", "exactly two", Choice("Less than half the time"), about(counts(24, DESIGN)[2])),
        ("ways-needed", "2 goals in 24 rushes", ways),
        (
            "prove-the-chart",
            "prove it",
            f"adds up to {ways}",
            f"{two} + {seven} = {ways}",
            [[2, "Tap in", 36 * total(2), 6, two], [7, "Long shot", 36 * total(7), 2, seven]],
        ),
        ("hold-up", "Count your goals", DESIGN),
        (
            "judge-the-model",
            "real ice hockey",
            "too few goals",
            f"season by {percent(overlap(DESIGN))}",
            f"does so by {percent(overlap(GOAL))}",
        ),
        (
            "design-a-simulation",
            "2/3 of her penalty kicks",
            "Let 4 faces",
            f"near {share(lambda *kicks: min(kicks) > 2, DIE, DIE, DIE)}",
        ),
        ("new-game", "total of 9", nine, route(4, 9)),
        ("mean-goals", "24 rushes", 24 * nine),
        ("change-one-thing", "2 or more", f"{ways} ways or more", "a goal on 2 to 6"),
        ("single-totals", "just one total", Choice(f"There is {', '.join(alone)} and {last}.")),
        ("match-the-season", f"averaged {mean} goals", f"is about {nearest}"),
        ("shutout", "scores nothing", (1 - DESIGN) ** 24),
    ]


def where_goals_come_from():
    both, goals, breaks = 108 * rush_scores(chart={3: 4}), 108 * GOAL, 108 * total(3)
    saved, other, neither = breaks - both, goals - both, 108 - goals - breaks + both
    swim, skate = set(range(14)), set(range(10, 21))
    table = [[both, saved, breaks], [other, neither, 108 - breaks], [goals, 108 - goals, 108]]
    return [
        ("vote", "What share of all goals", Choice(f"Much less than half: {both / goals}")),
        ("tally", "36 rushes", "add up to 36"),
        ("expected-table", "108 rushes", table, f"= {breaks}. Goals", goals),
        ("venn", "Venn diagram", [[saved, both, other, neither]]),
        ("breakaway-or-goal", "a breakaway or a goal, or both", 1 - neither / 108),
        ("share-of-goals", "come from breakaways", both / goals),
        ("class-table", "our own goals", f"near {percent(both / goals)}"),
        ("most-from-elsewhere", "most goals", Choice("Yes"), f"{both} out of {goals} goals", f"give {other}"),
        ("swim-only", "30, 14 swim, 11 skate and 4 do both", len(swim - skate)),
        ("neither", "neither", 30 - len(swim | skate)),
        ("does-both", "do both", F(len(swim & skate), 30)),
        ("exactly-one", "but not both", (saved + other) / 108),
        ("other-rushes-score", "not breakaways", other / (108 - breaks)),
    ]


def given_a_goal():
    both, sevens, breaks = rush_scores(chart={3: 4}), rush_scores(chart={7: 6}), total(3)
    sets = {"B ∩ G": both, "B \N{UNION} G": breaks + GOAL - both, "G\N{PRIME}": 1 - GOAL}
    assert sevens / GOAL > F(1, 6)
    one_and_seven, four_and_eight = (F((light, n - light) in PAIRS, 36) for light, n in ((1, 7), (4, 8)))
    return [
        ("vote", "come from a total of 7", Choice(f"More than 1 in 6: {sevens / GOAL}")),
        ("goal-given-breakaway", "P(goal, given a breakaway)", both / breaks),
        ("breakaway-given-goal", "P(breakaway, given a goal)", both / GOAL),
        ("goal-given-seven", "P(goal, given a seven)", sevens / total(7)),
        ("seven-given-goal", "P(seven, given a goal)", sevens / GOAL, f"more than {sevens / total(7)}"),
        ("independent", "independent", Choice("No"), f"= {both / breaks}, which is not {GOAL}"),
        ("product-test", "the total is 7", Choice("They are independent"), f"= {one_and_seven}, and just 1"),
        ("set-notation", "each probability", *(f"P({name}) = {108 * p}/108" for name, p in sets.items())),
        ("class-table", "relative frequencies", f"near {percent(both / breaks)} and {percent(both / GOAL)}"),
        ("goal-given-penalty", "P(goal, given a penalty)", F(8, 8 + 2)),
        ("penalty-given-goal", "P(penalty, given a goal)", F(8, 8 + 24)),
        ("breakaway-given-miss", "given no goal", (breaks - both) / (1 - GOAL)),
        ("formula", "Show that", f"= {both / GOAL}"),
        ("total-of-eight", "total is 8", Choice("No"), f"= {total(8) / 6}, but P(both) = {four_and_eight}"),
    ]


def the_cup_draw():
    orders, first, second = (
        list(permutations((1, 1, 0, 0))),
        ("Ours", "Other"),
        ("Ours", "Other"),
    )
    ours = [sum(order[:2]) for order in orders]
    meet, shirts = share_of(ours, [0, 2]), list(permutations("RRRBB", 2))
    (clubs,) = [n for n in range(2, 50) if len(list(combinations(range(n), 2))) == 45]
    return [
        ("vote", "those two meet", Choice(f"1 in {1 / meet}")),
        ("tally", "20 times", "add up to 20"),
        ("hold-up", "three frequencies", "add up to 20"),
        ("tree", "12 draws", small_tree(12, (first, (2, 2), 4), (second, (1, 2), 3), (second, (2, 1), 3))),
        ("both-ours", "both clubs", share_of(ours, [2])),
        ("one-ours", "exactly one", share_of(ours, [1])),
        ("they-meet", "two clubs meet", meet),
        (
            "which-fits",
            "1/2 of our draws",
            "not 75, 150 and 75",
            "{}, {} and {}".format(*(300 * share_of(ours, [n]) for n in (2, 1, 0))),
        ),
        ("same-again", "1/2 × 1/2", Choice("No"), share_of(ours, [2])),
        ("red-given-red", "3 red shirts and 2 blue", share_of([b for a, b in shirts if a == "R"], "R")),
        ("both-red", "both are red", share_of(shirts, [("R", "R")])),
        (
            "cup-rival",
            "16 clubs",
            share_of([a // 2 == b // 2 for a, b in combinations(range(16), 2)], [True]),
        ),
        ("hat-of-n", "1/45", Choice(clubs)),
        ("second-is-ours", "the second", share_of([order[1] for order in orders], [1])),
    ]


def best_of_three():
    games, fifths = list(product("FFU", repeat=3)), list(product("WWWLL", repeat=3))
    upset = share(lambda way: way.count("U") >= 2, games)
    in_seven = share(lambda way: way.count("U") >= 4, list(product("FFU", repeat=7)))
    routes = ["F", "FF", "FU", "FUF", "FUU", "U", "UF", "UFF", "UFU", "UU"]
    tree = [
        [way[-1], share_of("FFU", way[-1]), sum("".join(one).startswith(way) for one in games)]
        for way in routes
    ]
    assert upset == 3 * F(1, 3) ** 2 - 2 * F(1, 3) ** 3
    return [
        ("vote", "better chance", Choice("One game"), f"only {upset}"),
        ("tally", "27 series", "add up to 27"),
        ("hold-up", "four frequencies", "add up to 27"),
        ("tree", "27 series", tree),
        ("two-nil", "first two games", share(lambda way: way[:2] == ("U", "U"), games)),
        ("underdog-wins", "wins the series", upset),
        ("our-underdogs", "our series", f"out of {27 * 15}", about(upset)),
        ("sweep", "0.6", share(lambda way: way[:2] == ("W", "W"), fifths)),
        ("in-three", "third game", share(lambda way: way[0] != way[1] and way[2] == "W", fifths)),
        ("third-game", "needs a third", share(lambda way: way[0] != way[1], games)),
        ("any-chance", "3p² − 2p³", "p² + 2p² − 2p³"),
        ("best-of-seven", "four wins", f"add up to {in_seven}", about(in_seven)),
    ]


def a_fair_price():
    gain, ahead = 1 - 6 * GOAL, sum(p for goals, p in enumerate(counts(36, GOAL)) if 6 * goals > 36)
    (x,) = [x for x in range(20) if total(2, 12) * 9 + total(7) * x == 1]
    (p,) = [k / 100 for k in range(100) if 10 * k + 5 * 2 * k == 200]
    return [
        ("vote", "comes out ahead", Choice("The stall"), f"gain {gain}"),
        ("tally", "36 rushes", "add up to 36"),
        ("our-tokens", "36 tokens", f"more than {36 // 6} goals"),
        ("paid-out", "How many tokens", 54 * GOAL * 6),
        ("gain", "expected gain", gain),
        ("fair-prize", "x tokens", 1 / GOAL),
        ("class-tokens", "we all pay", f"pay {15 * 36}", f"expects {15 * 36 * GOAL * 6}"),
        ("i-won", "good bet", Choice("No"), about(ahead), f"loses {gain}"),
        ("mean-prize", "0.25", F(sum((5, 0, 0, 0)), 4)),
        ("stalls-gain", "expected gain", F(sum((2 - 5, 2, 2, 2)), 4)),
        ("make-it-fair", "fair", 2 * 4),
        ("fair-cost", "fair price", 6 * GOAL),
        ("two-prizes", "Find x", x),
        ("unknown-chance", "Find p", f"p = {p}"),
    ]


CHECKS = {
    0: how_likely(),
    1: match_day(),
    2: two_dice(),
    3: chance_of_a_goal(),
    "3b": the_whole_tree(),
    4: luck_or_loaded(),
    5: dice_football(),
    6: pull_the_goalie(),
    7: tournament_day(),
    8: design_your_own(),
    9: where_goals_come_from(),
    "9b": given_a_goal(),
    10: the_cup_draw(),
    11: best_of_three(),
    12: a_fair_price(),
}
IN_WORDS = {
    1: "add-up draw-bars theory-is-wrong",
    2: "draw-bars",
    4: "long-run equal-frequencies",
    5: "three-equal-results",
    6: "play find-the-better",
    8: "model-is-useless",
    9: "hold-up circles-apart",
    "9b": "why-they-differ turned-round",
    10: "dependent",
    11: "more-chances why-it-stops",
}


@pytest.mark.parametrize(("lesson", "id", "words", "expected"), rows(CHECKS))
def test_the_answer(lesson, id, words, expected):
    compare(keys()[lesson, id], words, expected)


def test_every_answer_has_a_check():
    assert unchecked(CHECKS, IN_WORDS, lambda key, label: key in LESSONS and label[0] != "P") == []
