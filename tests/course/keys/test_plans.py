"""The figures in each lesson's plan, for 30 pupils in 15 pairs."""

import re
from collections import Counter
from fractions import Fraction as F
from itertools import permutations, product

import pytest

from tests.course.by_listing import (
    DIE,
    all_within,
    counts,
    ending_won,
    middle,
    no_better,
    results,
    rush_scores,
    share_of,
    some_face_reaches,
    total,
)
from tests.course.keys.figures import FIGURE, about, false_steps, percent, rounded, says, stands_for
from tests.course.keys.league import TOLERANCE, places
from tests.course.keys.pages import NHL, SHOTS
from tests.course.keys.reading import LESSONS, Near, keys, page, within

GOAL, RUSHES = rush_scores(), 15 * 36


def usual(trials, chance, what=""):
    low, high = middle(counts(trials, chance))
    return f"{low} to {high}{what} ({rounded(trials * chance, 1).removesuffix('.0')} expected)"


def how_likely():
    def in_order(shots):
        low, mid, high = (counts(shots, p) for p in SHOTS)
        return sum(sum(low[:n]) * mid[n] * sum(high[n + 1 :]) for n in range(shots + 1))

    names = "Shot on goal", "Breakaway", "Penalty kick"
    return [
        f"From {15 * 12} shots",
        *(f"{name}: {usual(15 * 12, p)}" for name, p in zip(names, SHOTS, strict=True)),
        f"right order {percent(in_order(12))} of the time",
        f"whole class it is {percent(in_order(15 * 12), 1)}",
    ]


def match_day():
    goals = counts(24, GOAL)
    bars, top = [*goals[:8], sum(goals[8:])], goals.index(max(goals))
    tallest = sum(
        all_within(30, bars, [[n] if bar == top else range(n) for bar in range(9)]) for n in range(31)
    )
    ranges = [middle(counts(30, p)) for p in bars]
    outside = 1 - all_within(30, bars, [range(low, high + 1) for low, high in ranges])
    return [
        f"likeliest bar is {top}, and about {rounded(10 * tallest)} classes in 10",
        "{} to {} teams, against {} expected".format(*ranges[top], rounded(30 * bars[top], 1)),
        f"1 class in {rounded(1 / (1 - bars[0]) ** 30)} has no team on 0",
        f"1 class in {rounded(1 / outside)} has some bar outside",
    ]


def two_dice():
    (twin,) = [n for n in range(2, 13) if n != 4 and total(n) == total(4)]
    return [
        f"In {RUSHES} rolls",
        usual(RUSHES, total(7), " sevens"),
        usual(RUSHES, total(2), " twos"),
        f"{about((1 - total(2)) ** 36)} of pairs",
        f"{twin}. Each has {36 * total(4)} squares",
    ]


def chance_of_a_goal():
    charts = {
        "Goal (2 or 12)": {2: 1, 12: 1},
        "Breakaway (3)": {3: 4},
        "Power play (11)": {11: 5},
        "Shot on goal (7)": {7: 6},
    }
    return [
        f"In {RUSHES} rushes",
        *(f"{name}: {usual(RUSHES, rush_scores(chart=chart))}" for name, chart in charts.items()),
    ]


def the_whole_tree():
    return [
        f"{RUSHES} rushes",
        usual(RUSHES, GOAL, " goals"),
    ]


def luck_or_loaded():
    alarm = some_face_reaches(11, 30)
    commonest = max(range(5, 12), key=lambda n: some_face_reaches(n, 30) - some_face_reaches(n + 1, 30))
    calls = [6 if first <= 2 else second for first, second in product(DIE, DIE) if first != 3]
    mystery = [share_of(calls, [face]) for face in DIE]
    return [
        f"catches it in {about(some_face_reaches(11, 30, mystery))}",
        f"most common biggest count is {commonest}",
        f"accuse {usual(15, alarm, ' dice')}",
        f"{about(1 - (1 - alarm) ** 15)} of classes",
    ]


def dice_football():
    named = zip(("Home wins", "Draws", "Away wins"), results(bonus=1), strict=True)
    return [
        f"In {15 * 10} matches",
        *(f"{name}: {usual(15 * 10, p)}" for name, p in named),
        "{} + {} + {} = 1".format(*results(bonus=1)),
    ]


def pull_the_goalie():
    kept, pulled = ending_won(pull=False), ending_won(pull=True)
    return [
        f"In {15 * 5} endings",
        f"{usual(15 * 5, kept)} with the goalie in",
        f"{usual(15 * 5, pulled)} with the goalie pulled",
        f"1 class in {rounded(1 / no_better(15 * 5, pulled, kept))} sees",
    ]


def tournament_day():
    top = places()[0]
    return [
        Near("top in about {} of leagues", top, TOLERANCE),
        "in {} to {} of them".format(*middle(counts(5, top))),
        Near("of them ({} expected)", 5 * top, 0.09),
    ]


def design_your_own():
    goal = F(2, 24)
    goals = counts(24, goal)
    return [
        f"P(goal) = {goal}",
        f"1 in {rounded(1 / sum(goals[5:]))} teams score five or more",
        f"{about(goals[2])} of teams score exactly 2, and {about(goals[0])} score none",
        f"{usual(30, goals[2])} on exactly 2",
        *(
            "{}, {}, {}, {}, {} and {}".format(*map(percent, shares))
            for shares in ([F(n, sum(NHL)) for n in NHL], counts(24, F(2, 24)))
        ),
    ]


def lesson_9():
    both = rush_scores(chart={3: 4})

    def shares(given):
        """The usual range of the share of the given rushes that are goals from breakaways."""
        found = Counter()
        for size, chance in enumerate(counts(RUSHES, given)[1:130], 1):  # a larger group is under 1 in 10¹⁰
            for n, then in enumerate(counts(size, both / given)):
                found[n / size] += chance * then
        order = sorted(found)
        return "{} to {}".format(*(percent(order[n]) for n in middle([found[one] for one in order])))

    return [
        f"In {RUSHES} rushes",
        f"{shares(total(3))} of breakaways score",
        f"{shares(GOAL)} of goals come from breakaways",
    ]


def given_a_goal():
    both = rush_scores(chart={3: 4})
    return [
        *lesson_9(),
        f"from {GOAL} to {both / total(3)}",
    ]


def the_cup_draw():
    ours = [first + second for first, second in permutations((1, 1, 0, 0), 2)]
    return [
        *(f"{name}: {usual(300, share_of(ours, [n]))}" for n, name in enumerate(("Neither", "One", "Both"))),
        "would give 75, 150 and 75",
        f"in {percent(sum(counts(300, share_of(ours, [1]))[176:]), 1)} of classes",
    ]


def best_of_three():
    endings = {"Won 2-0": F(12, 27), "Won 2-1": F(8, 27), "Lost 1-2": F(4, 27), "Lost 0-2": F(3, 27)}
    return [f"{name}: {usual(15 * 27, chance)}" for name, chance in endings.items()]


def a_fair_price():
    low, high = middle(counts(15 * 36, GOAL))
    return [f"{low} to {high}"]


FIGURES = {
    0: how_likely,
    1: match_day,
    2: two_dice,
    3: chance_of_a_goal,
    "3b": the_whole_tree,
    4: luck_or_loaded,
    5: dice_football,
    6: pull_the_goalie,
    7: tournament_day,
    8: design_your_own,
    9: lesson_9,
    "9b": given_a_goal,
    10: the_cup_draw,
    11: best_of_three,
    12: a_fair_price,
}


def words_of(lesson):
    return "\n".join(part for part in within(page(lesson, "plan")) if isinstance(part, str))


def after(lesson, label):
    return "".join(block.text for block in page(lesson, "plan") if getattr(block, "label", "") == label)


def is_the_answer(short, answer):
    if re.fullmatch(r"\d+/\d+ = \d+/\d+", short):
        return all(stands_for(form, answer.final) for form in short.split(" = "))
    if re.fullmatch(rf"(about )?{FIGURE}", short):
        return stands_for(short, answer.final)
    return short == answer.text.removesuffix(".")


@pytest.mark.parametrize("lesson", LESSONS)
def test_the_figures(lesson):
    plan = words_of(lesson)
    assert [
        one for one in FIGURES[lesson]() if not (plan == one if isinstance(one, Near) else says(plan, one))
    ] == []
    assert list(false_steps(plan)) == []


@pytest.mark.parametrize("lesson", LESSONS)
def test_the_short_answers_are_those_of_the_key(lesson):
    ticket = re.findall(r"\((\d)\) (.+?)\.(?= \(\d\) |$)", after(lesson, "Exit ticket."))
    sheet = re.findall(r"Question (\d+): (.+?)\.(?= |$)", after(lesson, "Sheet."))
    assert len(ticket) == 3
    labelled = {answer.label: answer for (key, _), answer in keys().items() if key == lesson}
    for label, short in [*sheet, *((f"E{n}", short) for n, short in ticket)]:
        assert is_the_answer(short, labelled[label]), (label, short)


@pytest.mark.parametrize("lesson", LESSONS)
def test_the_steps_fill_the_lesson(lesson):
    (steps,) = [block for block in page(lesson, "plan") if getattr(block, "head", [])[:1] == ["Step"]]
    for column, length in enumerate((40, 50, 60), 1):
        taught = [(row[0], int(row[column])) for row in steps.rows if row[column] != "–"]
        assert steps.head[column] == str(length) and sum(minutes for _, minutes in taught) == length
        assert [name for name, _ in taught[-2:]] == ["Practice", "Exit ticket"]
