"""The answers to each lesson's practice sheet, and the worked example at its top."""

from fractions import Fraction as F
from itertools import combinations, permutations, product

import pytest

from tests.course.by_listing import DIE, PAIRS, bag, rush_scores, share, share_of, sums, total
from tests.course.keys.figures import about, false_steps, rounded, says
from tests.course.keys.pages import bars, likelihood, route, routes, venn, ways_to
from tests.course.keys.reading import (
    LESSONS,
    Answer,
    Choice,
    cells,
    compare,
    keys,
    page,
    rows,
    unchecked,
    within,
)

TALLY = "A" * 7 + "B" * 12 + "C" * 6
PICKS = "B W W B W W W B W W B W"
TEAMS = bars(3, 6, 9, 6, 2)
SPINNERS = [1, 2, 3], [1, 2, 3, 4]
TRIALS = {"Asha": 10, "Ben": 50, "Kai": 200}
EVENTS = {"Even, and a 6": {2, 4, 6} & {6}, "Odd, and a 6": {1, 3, 5} & {6}, "Odd, and a 5": {1, 3, 5} & {5}}
RAIN = {"A 3": [3], "A 1 or a 2": [1, 2], "An odd number": [1, 3, 5]}
LEAGUES = "L" * 45 + "O" * 20 + "B" * 25 + "F" * 10
TENTHS = range(10)
LATE, LATE_IF_WET = F(9 + 3, 9 + 6 + 3 + 32), F(9, 9 + 6)


def only(things):
    (thing,) = things
    return thing


CHECKS = {
    0: [
        ("even-number", "an even number", Choice(likelihood(share_of(DIE, [2, 4, 6]))), "3 of the 6 faces"),
        ("nearly-all-black", "9 black counters and 1 white", Choice(likelihood(share_of(bag(9, 1), "B")))),
        ("one-or-two", "⚀ or ⚁", share_of(DIE, [1, 2])),
        ("spinner-letter", "lands on A", share_of("ABABB", "A")),
        ("card-over-seven", "more than 7", share(lambda card: card > 7, range(1, 11))),
        ("no-rain", "0.2", 1 - F("0.2")),
        ("arrow-for-white", "P(white)", f"arrow is at {share_of(bag(2, 6), 'W')}", "6/8"),
        (
            "how-many-not-black",
            "12 counters. P(black) = 1/4",
            only(n for n in range(13) if F(12 - n, 12) == F(1, 4)),
        ),
        ("raffle", "1 of the 50 tickets", "50 tickets", f"probability is {share_of(range(50), [0])}"),
    ],
    1: [
        ("frequency-of-b", "frequency of B", TALLY.count("B")),
        ("all-the-spins", "How many times", len(TALLY)),
        ("fraction-on-c", "landed on C", share_of(TALLY, "C")),
        ("saves", "11 shots, and scores 4", 11 - 4),
        ("draw-counters", PICKS, f"black is {PICKS.count('B')} tall", f"white is {PICKS.count('W')} tall"),
        ("fewer-than-two", "fewer than 2", sum(goals < 2 for goals in TEAMS)),
        ("all-the-goals", "together", sum(TEAMS)),
        (
            "seven-heads",
            "10 times and got 7 heads",
            f"7 or more heads in {about(share(lambda *t: sum(t) >= 7, *[(0, 1)] * 10))}",
        ),
    ],
    2: [
        ("fill-three-by-four", "1, 2, 3 or 4", sums(*SPINNERS)),
        ("spinners-total", "total of 5", share(lambda a, b: a + b == 5, *SPINNERS)),
        ("under-six", "less than 6", share(lambda a, b: a + b < 6, *SPINNERS)),
        ("total-9", "total of 9", total(9), ways_to(9)),
        ("double", "a double", share(lambda a, b: a == b, DIE, DIE)),
        ("head-and-tail", "one head and one tail", share(lambda a, b: a != b, "HT", "HT")),
        ("sandwiches", "4 kinds of sandwich and 3 drinks", len(list(product(range(4), range(3))))),
        ("even-product", "multiply them", share(lambda a, b: a * b % 2 == 0, DIE, DIE)),
        (
            "eleven-or-twelve",
            "total of 11",
            f"11 has {36 * total(11)} squares",
            f"12 has only {36 * total(12)}",
        ),
    ],
    3: [
        ("two-losses", "P(two losses)", share(lambda a, b: a == b == "L", "WLLL", "WLLL")),
        ("expected-sixes", "90 rolls", 90 * share_of(DIE, [6])),
        ("coin-and-die", "P(heads and ⚅)", share(lambda coin, die: (coin, die) == ("H", 6), "HT", DIE)),
        (
            "total-then-face",
            "total 4. Then one more die must show 3 or more",
            rush_scores(chart={4: 3}),
            route(3, 4),
        ),
        (
            "both-black",
            "2 black and 3 white",
            share(lambda a, b: a == b == "B", bag(2, 3), bag(2, 3)),
            "has 2/5 and 3/5",
        ),
        ("one-of-each", "either order", share(lambda a, b: a != b, bag(2, 3), bag(2, 3))),
        ("rain-twice", "0.3 on Saturday and 0.4", share(lambda a, b: a < 3 and b < 4, TENTHS, TENTHS)),
        ("two-ways-to-score", "1/12 and 1/18", F(1, 12) + F(1, 18)),
        ("at-least-one-six", "at least one", share(lambda *dice: 6 in dice, DIE, DIE)),
    ],
    4: [
        ("sixes-in-twenty", "4 sixes in 20", F(4, 20)),
        ("late-bus", "late on 6 days, and on time on 19", F(6, 6 + 19)),
        ("spinner-results", "probability of A", F(14, 14 + 45 + 21)),
        (
            "is-it-biased",
            "biased",
            Choice("Yes"),
            f"about {rounded((14 + 45 + 21) / 3)} of each in {14 + 45 + 21} spins, and B has 45",
        ),
        ("seeds", "0.85. How many of 400", 400 * F("0.85")),
        ("best-estimate", "best estimate", Choice(max(TRIALS, key=TRIALS.get))),
        ("pooled-heads", "together", F(7 + 25 + 111, sum(TRIALS.values()))),
        ("hidden-counters", "black 70 times", only(n for n in range(21) if F(n, 20) == F(70, 200))),
        ("tails-is-due", "five times in a row", f"still {share_of('HT', 'T')}"),
    ],
    5: [
        (
            "which-are-exclusive",
            "mutually exclusive",
            Choice(only(name for name, both in EVENTS.items() if not both)),
        ),
        ("a-or-c", "A or C", share_of("AABCABAC", "AC")),
        ("expected-c", "40 times", 40 * share_of("AABCABAC", "C")),
        ("missing-draw", "17/36 and P(away win) = 12/36", F(36 - 17 - 12, 36)),
        ("train-on-time", "0.1 and P(late) = 0.25", F(100 - 10 - 25, 100)),
        ("rainy-days", "40%", 30 * F(40, 100)),
        ("higher-roll", "first player wins", share(lambda a, b: a > b, DIE, DIE)),
        ("higher-card", "P(Ivy wins)", share(lambda ivy, sam: ivy > sam, [2, 4, 6], [1, 3, 4, 5])),
        (
            "adds-overlapping",
            "even or more than 3",
            share(lambda n: n % 2 == 0 or n > 3, DIE),
            "4 and 6 were counted twice",
        ),
    ],
    6: [
        ("simulated-wins", "1,000 endings, and a plan wins 230", F(230, 1000)),
        ("does-not-win", "38%", 1 - F(38, 100)),
        (
            "score-then-miss",
            "1/4. Then they miss with probability 5/6",
            share(lambda a, b: a < 1 and b < 5, range(4), range(6)),
        ),
        (
            "die-for-rain",
            "1 day in 3",
            Choice(only(name for name in RAIN if share_of(DIE, RAIN[name]) == F(1, 3))),
        ),
        ("seed-mixes", "200 of each", 200 * (F("0.75") - F("0.6"))),
        ("routes-to-school", "0.9 and 0.8", Choice(routes("0.75", "0.9", "0.8"))),
        (
            "tennis-serves",
            "first serve",
            share(lambda first, second: first < 6 or second < 9, TENTHS, TENTHS),
        ),
        ("at-least-one-goal", "at least one goal", share(lambda *rushes: "G" in rushes, *["G---"] * 3)),
        ("dry-day", "90% chance", f"dry on {100 - 90}%"),
    ],
    7: [
        ("points", "wins 3, draws 1 and loses 1", sum([3, 3, 3, 1, 0])),
        ("names-in-a-hat", "Eight names", share_of(range(8), [0])),
        ("owls", "Owls", share_of(LEAGUES, "O")),
        ("lions-do-not-win", "do not win", share_of(LEAGUES, "OBF")),
        ("stars", "40 times", F(10, 40)),
        ("more-stars", "120 more", 120 * F(10, 40)),
        ("best-test", "best test", Choice(f"Play {max(1, 3, 30)} times")),
        ("chess-games", "Five friends", len(list(combinations(range(5), 2)))),
        ("probably-a", "most likely letter", f"P(A) is only {share_of('ABCADBAC', 'A')}"),
    ],
    8: [
        ("faces-for-a-target", "2/3 with one die", only(n for n in DIE if F(n, 6) == F(2, 3))),
        ("counters-for-a-target", "0.4 from a bag of 15", only(n for n in range(16) if F(n, 15) == F("0.4"))),
        ("chance-for-a-target", "3 goals in 24", F(3, 24)),
        ("winning-sections", "30 wins in 80", only(n for n in range(9) if 80 * F(n, 8) == 30)),
        ("ways-for-eight", "total of 8", 216 * rush_scores(chart={8: 5})),
        ("two-rows", "total of 6 needs ⚄ or ⚅", rush_scores(chart={6: 5, 11: 3}), route(5, 6), route(3, 11)),
        (
            "winning-cards",
            "300 players, and has 50 prizes",
            only(n for n in range(25) if 300 * F(n, 24) == 50),
        ),
        ("white-counters", "8 black", only(n for n in range(50) if share_of(bag(8, n), "B") == F(2, 7))),
    ],
    9: [
        ("dog-given-cat", "P(dog, given a cat)", F(2, 2 + 3)),
        ("late", "P(late)", LATE),
        ("late-given-wet", "P(late, given a wet day)", LATE_IF_WET),
        ("wet-given-late", "P(wet day, given that the bus is late)", F(9, 9 + 3)),
        ("venn-from-totals", "30 pupils", *venn(30, music=12, sport=18, both=5)),
        ("music-or-sport", "or both", F(12 + 18 - 5, 30)),
        (
            "six-given-big-total",
            "9 or more",
            share_of([light for light, dark in PAIRS if light + dark >= 9], [6]),
        ),
        (
            "two-black",
            "3 black and 5 white",
            share_of(list(permutations(bag(3, 5), 2)), [("B", "B")]),
            "2 of the other 7",
        ),
        (
            "wet-and-late",
            "independent",
            Choice("Yes" if LATE == LATE_IF_WET else "No"),
            f"= {LATE}, but",
            LATE_IF_WET,
        ),
    ],
}
IN_WORDS = {8: "weather-model"}

WIN_OR_LOSE = [["Win", F(1, 4)], ["Lose", F(3, 4)]]
EXAMPLES = {
    0: (
        "P(not black)",
        "8 equally likely outcomes, and 3 are black",
        f"P(black) = {share_of(bag(3, 5), 'B')}",
        share_of(bag(3, 5), "W"),
    ),
    1: ("are heads", "heads is 8, and of tails is 12", f"8/{8 + 12} = {F(8, 8 + 12)}"),
    2: ("total of 4", sums([1, 2, 3], [1, 2, 3]), share(lambda a, b: a + b == 4, [1, 2, 3], [1, 2, 3])),
    3: (
        "P(two wins)",
        [node for first in WIN_OR_LOSE for node in (first, *WIN_OR_LOSE)],
        share(lambda a, b: a == b == "W", "WLLL", "WLLL"),
    ),
    4: ("40 times, and lands on its side 30", f"× 200 = {200 * F(30, 40)} times"),
    5: ("5/10 and P(draw) = 2/10", f"= {F(10 - 5 - 2, 10)}", f"= {40 * F(10 - 5 - 2, 10)} losses"),
    6: (
        "Which is better",
        f"A is {24 * F(1, 3)}/24 and plan B is {24 * F(3, 4) * F(1, 2)}/24",
        "plan B is better",
    ),
    7: ("50 leagues, and the Tigers win 20", f"× 200 = {200 * F(20, 50)} wins"),
    8: ("15 black ones in 50", f"{20 * F(15, 50)} black counters and {20 - 20 * F(15, 50)} others"),
    9: ("P(cat, given a dog)", [[6, 2, 3, 20 - 6 - 2 - 3]], f"2/{6 + 2} = {F(2, 6 + 2)}"),
}


@pytest.mark.parametrize(("lesson", "id", "words", "expected"), rows(CHECKS))
def test_the_answer(lesson, id, words, expected):
    compare(keys()[lesson, id], words, expected)


def test_every_answer_has_a_check():
    assert unchecked(CHECKS, IN_WORDS, lambda key, label: key in LESSONS and label[0] == "P") == []


@pytest.mark.parametrize("lesson", LESSONS)
def test_the_worked_example(lesson):
    frame = only(block for block in page(lesson, "practice") if "Worked example." in within(block))
    parts = [part for part in within(frame) if isinstance(part, dict) and "kind" in part]
    asked, *lines = [part["text"] for part in parts if part["kind"] == "text"]
    pictures = [cells(part) for part in parts if part["kind"] in ("table", "tree", "venn")]
    if tallies := [part["count"] for part in parts if part["kind"] == "marks"]:
        assert all(says(lines[0], f"is {count}") for count in tallies)
        pictures = []
    example = Answer(asked, lines, [], pictures)
    words, *expected = EXAMPLES[lesson]
    compare(example, words, expected)
    assert list(false_steps(example.text)) == []
