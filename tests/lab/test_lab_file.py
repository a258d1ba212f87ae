"""Making the Dice lab."""

from dataclasses import replace

import pytest

from dicesports import Hockey, folders
from dicesports.cli import main
from dicesports.course.skills import SKILLS
from dicesports.course.skills.skill import drawn_from
from dicesports.lab.class_charts import QUERIED
from dicesports.lab.page import FILE_NAME, lab_data, lab_page
from dicesports.lab.questions import question_id
from tests.browser.lab import data_in


def titles(path):
    return [one["rules"] for one in data_in(path.read_bytes())["activities"]]


def test_the_ready_made_file_is_in_step_with_its_sources_and_small():
    ready = (folders.shipped("worksheets") / FILE_NAME).read_bytes()
    assert ready == lab_page(), "run tools/refresh.py lab"
    assert len(ready) < 2_000_000 and b"<form" not in ready


def test_a_long_game_still_makes_a_small_file():
    assert len(lab_page([Hockey(rushes=20, periods=5, pull=(20, 20), penalties=True)])) < 2_000_000


@pytest.mark.parametrize("rushes", [2, 8, 20])
def test_a_score_is_queried_from_where_its_own_rules_make_it_rare(rushes):
    rules = Hockey(rushes=rushes)
    usual, _ = lab_data([rules])["charts"]["1"]["chart"]["usual"]
    goals = rules.goals("home")
    assert goals.chance(lambda n: n > usual) < QUERIED <= goals.chance(lambda n: n >= usual)


def test_the_command_follows_the_rules_given(tmp_path):
    out = tmp_path / "new" / "lab.html"
    assert main(["lab", "--out", str(out)]) == 0 and out.read_bytes() == lab_page()
    assert main(["lab", "--out", str(out), "--rushes", "5", "--rolls", "3"]) == 0
    assert titles(out) == [
        "Dice hockey: short game",
        "",
        "Dice hockey: short game",
        "Dice football: home advantage, 3 rolls",
    ]
    assert main(["lab", "--out", str(out), "--game", "football"]) == 0
    assert titles(out)[-1] == "Dice football: home advantage"
    assert main(["lab", "--out", str(out), "--game", "football", "--no-home-advantage"]) == 0
    assert titles(out)[-1] == "Dice football: standard rules"


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--empty-net"], "choose when to pull the goalie. Turn off the empty net"),
        (["--tactics", "--calls", "attack,any"], "choose their calls in secret. Turn off tactics"),
        (["--game", "hockey", "--tactics"], "not a rule of hockey"),
        (["--chart", ""], "never scores"),
        (["--out", "lab.pdf"], "End its name with .html"),
    ],
)
def test_a_refusal_gives_its_reason_and_leaves_the_old_file(tmp_path, capsys, flags, words):
    (out := tmp_path / "lab.html").write_text("old")
    assert main(["lab", "--out", str(out), *flags]) == 1
    assert words in capsys.readouterr().err and out.read_text() == "old"


def test_a_questions_id_outlasts_new_words_but_not_new_numbers():
    (asked,) = drawn_from([(SKILLS["not"], 1)], "any seed")

    def id_with(text):
        return question_id(asked._replace(question=replace(asked.question, text=text)), 0)

    text = asked.question.text
    assert id_with(text) == id_with(text.replace(".", ", and then", 1)) != id_with(f"{text} Try 20 times.")
