"""What a release wrote in the file of saved classes, read and written here with plain SQL."""

import json
import sqlite3
from contextlib import closing
from random import Random

import pytest

from dicesports import Football, Hockey
from dicesports.lessons import Lesson
from tests.panels.hands import choose, press, shown, type_in

SIX = [1, 2, 3, 4, 5, 6]
FOOTBALL = {"game": "football", "home_advantage": False, "tactics": False, "rolls": 1}
FOOTBALL |= {"home_die": SIX, "away_die": SIX, "calls": [None, None], "extra_time": False}
HOCKEY = {"game": "hockey", "rushes": 8, "periods": 3, "penalties": False, "shootout": True, "pull": [0, 0]}
HOCKEY |= {"skaters": False, "empty_net": False, "goalie_rolls": False}
HOCKEY["chart"] = {"2": ["Goal", 1], "3": ["Breakaway", 4], "7": ["Shot on goal", 6]}
HOCKEY["chart"] |= {"11": ["Power play", 5], "12": ["Goal", 1]}


def sql(home, query, *values):
    with closing(sqlite3.connect(home / "classes.sqlite")) as db, db:
        return db.execute(query, values).fetchall()


def saved(home):
    rows = sql(home, "SELECT topic, rules, value FROM entries JOIN pages ON page = pages.id")
    return [(topic, rules and json.loads(rules), json.loads(value)) for topic, rules, value in rows]


@pytest.mark.parametrize(
    ("number", "topic", "rules", "typed", "value", "bars"),
    [
        (1, "scores", HOCKEY, "4-3 OT", {"score": [3, 3, "overtime", [1, 0]]}, "3: 2"),
        (2, "two-dice", None, "1 7 2", {"counts": [1, 7, 2]}, "2: 1; 7: 7; 12: 2"),
        (
            3,
            "chance-of-a-goal",
            HOCKEY,
            "4 3 2 1",
            {"counts": [4, 3, 2, 1]},
            "Goal (2 or 12): 4; Breakaway (3): 3; Power play (11): 2; Shot on goal (7): 1",
        ),
        (4, "luck-or-loaded", None, "8", {"counts": [8]}, "7: 0; 8: 1; 9: 0"),
        (
            5,
            "dice-football",
            FOOTBALL | {"home_advantage": True},
            "5 2 3",
            {"counts": [5, 2, 3]},
            "Home wins: 5; Draws: 2; Away wins: 3",
        ),
        (6, "pull-the-goalie", HOCKEY, "1 2", {"counts": [1, 2]}, "Goalie in: 1; Goalie pulled: 2"),
        (7, "tournament-day", FOOTBALL, "2", {"counts": [2]}, "1st: 0; 2nd: 1; 3rd: 0"),
        (
            8,
            "design-your-own",
            HOCKEY | {"chart": {"10": ["Goal", 1]}},
            "2 0",
            {"score": [2, 0, "", [0, 0]]},
            "0: 1; 1: 0; 2: 1",
        ),
    ],
)
def test_each_lessons_topic_rules_and_order_of_fields(home, number, topic, rules, typed, value, bars):
    type_in(Lesson(number).collect(), typed)
    assert saved(home) == [(topic, rules, value)] and bars in shown(Lesson(number).compare())


@pytest.mark.parametrize(
    ("number", "options"),
    [
        (1, ["Exactly the same", "A similar shape", "Nothing like it"]),
        (2, ["2", "7", "12", "All the same"]),
        (3, ["Sevens", "Breakaways", "The same"]),
        (4, ["Never", "Hardly ever", "Quite often"]),
        (5, ["About a third", "About half", "About two thirds"]),
        (6, ["Goalie in", "Goalie pulled", "No difference"]),
        (7, ["Hardly ever", "About half the time", "Nearly always"]),
        (8, ["Less than half the time", "About half the time", "Nearly always"]),
    ],
)
@pytest.mark.parametrize("when", ["before", "after"])
def test_each_votes_topic_and_order_of_options(home, number, options, when):
    hands = [9, 8, 7, 6][: len(options)]
    type_in(panel := Lesson(number).vote(when), " ".join(map(str, hands)))
    assert saved(home) == [(f"vote {number} {when}", None, {"counts": hands})]
    assert "; ".join(f"{option}: {n}" for option, n in zip(options, hands, strict=True)) in shown(panel)


@pytest.mark.parametrize(
    ("number", "name", "usual"),
    [(1, "lesson 1", HOCKEY), (None, "free play", HOCKEY), (8, "design", HOCKEY | {"chart": {}})],
)
def test_the_rules_that_a_class_chose(home, number, name, usual):
    Lesson(number)
    chosen = json.dumps({"usual": usual, "rules": HOCKEY | {"rushes": 2}})
    sql(home, "INSERT INTO kept VALUES (1, 'chosen', ?, ?)", name, chosen)
    assert "had 2 rushes" in shown(Lesson(number).choose_rules())


def test_a_cup_is_drawn_from_its_seed(home):
    """Each round sorts its clubs by random() from the seed and the round's size. Byes come first."""

    def drawn(clubs, places):
        hat = Random(f"2026 {places}")
        return [club for _, club in sorted((hat.random(), club) for club in clubs)]

    clubs = ["Owls", "Bears", "Foxes", "Otters", "Hawks", "Wolves"]
    first = drawn(clubs, 8)
    assert first == ["Foxes", "Hawks", "Wolves", "Otters", "Bears", "Owls"]
    cup = {"kind": "cup", "clubs": [[club, SIX, False] for club in clubs], "rules": FOOTBALL}
    cup |= {"advantage": "nobody", "seed": 2026, "twice": True, "seasons": 1, "scores": []}
    Lesson(7)
    sql(home, "INSERT INTO kept VALUES (1, 'competition', 'Cup', ?)", json.dumps(cup))
    panel = Lesson(7).tournament()

    def waiting():
        return [tile["name"] for tile in panel.matches.table["tiles"] if tile["wanted"]]

    assert waiting() == [" v ".join(first[2:4]), " v ".join(first[4:])]
    type_in(panel, "1 0", "1 0", "0 0", "0 0")
    second = drawn([first[2], first[4], *first[:2]], 4)
    assert waiting() == [" v ".join(second[:2]), " v ".join(second[2:])]
    ((data,),) = sql(home, "SELECT data FROM kept WHERE kind = 'competition'")
    keys = [key for key, _ in json.loads(data)["scores"]]
    assert keys == ["cup 8.0.1", "cup 8.1.1", "cup 8.0.2", "cup 8.1.2"]


@pytest.mark.parametrize(
    ("kind", "rules", "key"),
    [
        ("League", Football(), "league 4-1"),
        ("Career", Football(), "1/league 4-1"),
        ("Hockey series", Hockey(), "game 0"),
    ],
)
def test_the_key_of_a_competitions_first_match(home, kind, rules, key):
    lesson = Lesson(rules=rules)
    choose(new := lesson.new_tournament(), "Kind", kind)
    press(new, "Start it")
    type_in(lesson.tournament(), "1 0")
    ((data,),) = sql(home, "SELECT data FROM kept WHERE kind = 'competition'")
    assert json.loads(data)["scores"] == [[key, [1, 0, "", [0, 0]]]]
