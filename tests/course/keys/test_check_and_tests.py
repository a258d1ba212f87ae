"""The answers to the check before the unit, and the mark scheme of tests A and B."""

import re
from fractions import Fraction as F

import pytest

from tests.course.by_listing import bag, share, share_of, sums
from tests.course.keys.figures import percent, says
from tests.course.keys.pages import bars, likelihood, routes, venn
from tests.course.keys.reading import LESSONS, Choice, blocks, cells, compare, keys, rows, unchecked

BEFORE = [
    ("name-a-fraction", "are black", share_of(bag(3, 4), "B")),
    ("read-a-tally", "tally marks", 5 + 5 + 3),
    ("read-a-chart", "1 or 2 goals", sum(goals in (1, 2) for goals in bars(2, 6, 8, 3))),
    ("simplify", "9/36", Choice(F(9, 36))),
    ("fraction-of-amount", "2/3 of 24", 24 // 3 * 2),
    ("decimal-and-percentage", "2/5", Choice(f"{2 / 5} and {percent(F(2, 5))}")),
    ("add-fractions", "1/6 + 1/4", F(1, 6) + F(1, 4)),
    ("multiply-fractions", "2/3 × 1/5", F(2, 3) * F(1, 5)),
]


def paper(
    *,
    first,
    spinner,
    late,
    teams,
    grid,
    results,
    stars,
    leagues,
    second,
    drops,
    trials,
    design,
    buses,
    pupils,
):
    """The checks for one version of the test, from the numbers on its pages."""
    down, across, wanted = grid
    (win, draw), (star, spins), (won, lost), (landed, dropped, more) = results, stars, leagues, drops
    (sections, wins, goes), (_, music, sport, both) = design, pupils
    counters = bag(*second)
    return [
        (
            "word-for-a-bag",
            "{} black and {} white".format(*first),
            Choice(likelihood(share_of(bag(*first), "B"))),
        ),
        ("spinner-letter", "lands on A", share_of(spinner, "A")),
        ("bus-not-late", f"late is {late}", 1 - F(late)),
        ("fraction-from-chart", "exactly 2", share_of(bars(*teams), [2])),
        (
            "spinners-total",
            f"total of {wanted}",
            sums(down, across),
            share(lambda a, b: a + b == wanted, down, across),
        ),
        ("missing-loss", f"{win} and P(draw) = {draw}", 1 - F(win) - F(draw)),
        ("expected-stars", f"{star}. How many stars would you expect in {spins}", spins * F(star)),
        ("leagues-won", f"wins {won} leagues and does not win {lost}", F(won, won + lost)),
        (
            "both-black",
            "{} black and {} white".format(*second),
            f"has {share_of(counters, 'B')} and {share_of(counters, 'W')}",
            share(lambda a, b: a == b == "B", counters, counters),
        ),
        ("one-of-each", "either order", share(lambda a, b: a != b, counters, counters)),
        ("bottle-top", f"{landed} times in {dropped} drops", more * F(landed, dropped)),
        ("best-estimate", "best estimate", Choice(max(trials, key=trials.get))),
        (
            "winning-sections",
            f"{wins} wins in {goes}",
            next(n for n in range(sections) if goes * F(n, sections) == wins),
        ),
        ("routes-to-school", f"{buses[1]} and {buses[2]}", Choice(routes(*buses))),
        ("venn-from-totals", f"{pupils[0]} pupils", *venn(*pupils)),
        ("sport-given-music", "P(sport, given music)", F(both, music)),
        ("music-given-sport", "P(music, given sport)", F(both, sport)),
    ]


CHECKS = {
    "check": BEFORE,
    "Test A": paper(
        first=(1, 7),
        spinner="ABCABCAB",
        late="0.3",
        teams=(2, 6, 7, 4, 1),
        grid=([1, 2, 3], [2, 3, 4, 5], 6),
        results=("0.45", "0.2"),
        stars=("2/5", 60),
        leagues=(12, 28),
        second=(3, 4),
        drops=(18, 60, 200),
        trials={"Mia": 10, "Omar": 150, "Zoe": 40},
        design=(12, 20, 80),
        buses=("0.65", "0.9", "0.7"),
        pupils=(32, 10, 20, 6),
    ),
    "Test B": paper(
        first=(7, 1),
        spinner="ABACABAA",
        late="0.4",
        teams=(3, 5, 6, 4, 2),
        grid=([2, 3, 4], [1, 2, 3, 4], 8),
        results=("0.35", "0.4"),
        stars=("3/4", 48),
        leagues=(18, 32),
        second=(2, 5),
        drops=(28, 80, 300),
        trials={"Mia": 20, "Omar": 10, "Zoe": 160},
        design=(10, 36, 90),
        buses=("0.5", "0.8", "0.7"),
        pupils=(28, 8, 16, 6),
    ),
}
IN_WORDS = {"Test A": "one-result", "Test B": "one-result"}


@pytest.mark.parametrize(("key", "id", "words", "expected"), rows(CHECKS))
def test_the_answer(key, id, words, expected):
    compare(keys()[key, id], words, expected)


def test_every_answer_has_a_check():
    assert unchecked(CHECKS, IN_WORDS, lambda key, _: key not in LESSONS) == []


@pytest.mark.parametrize("version", "AB")
def test_the_marks_add_up(version):
    parts, headings = [], []
    for block in blocks(f"test-{version.lower()}"):
        if block["kind"] == "heading":
            headings.append(block["text"])
            parts.append(0)
        elif block["kind"] == "question":
            answer = keys()[f"Test {version}", block["id"]]
            marks = len(re.findall(r"\b[MAB]1\b", answer.marks))
            assert says(block["note"], str(marks))
            assert answer.worth == block["note"]
            parts[-1] += marks
    assert headings == [f"Part {n}: {marks} marks" for n, marks in enumerate(parts, 1)]
    (table,) = [block for block in blocks("test-mark-scheme") if block["kind"] == "table"]
    assert [int(marks) for _, marks, _ in cells(table)] == [sum(parts[:n]) for n in (1, 2, 3)]
