"""Making the Dice lab."""

import re
import zlib
from base64 import b64decode
from dataclasses import replace

import pytest

from dicesports import Hockey, folders
from dicesports.cli import main
from dicesports.course.lessons import PERIODS
from dicesports.course.routes import route_through
from dicesports.course.scenes.catalogue import draw
from dicesports.course.scenes.period import Period
from dicesports.course.script import PARTS
from dicesports.course.skills import SKILLS
from dicesports.course.skills.skill import drawn_from
from dicesports.lab.class_charts import QUERIED
from dicesports.lab.lesson_screens import lesson_screens
from dicesports.lab.page import FILE_NAME, lab_data, lab_page
from dicesports.lab.questions import question_id
from tests.browser.lab import data_in


def titles(path):
    return [one["rules"] for one in data_in(path.read_bytes())["activities"]]


def unpacked(page):
    """The page, with each packed part as it was before, since versions of zlib pack differently."""
    parts = re.split(rb'(?<=data-size=")\d+">(.*?)</script>', page)
    return [zlib.decompress(b64decode(part), -15) if n % 2 else part for n, part in enumerate(parts)]


@pytest.mark.parametrize("lesson", PERIODS.values(), ids=lambda lesson: lesson.label)
def test_a_lesson_has_every_scene_of_its_script_and_no_exit_tickets_answer(lesson):
    screens = lesson_screens(lesson.label, lesson.rules)["screens"]
    period = Period(lesson, lesson.rules, 15, route_through(lesson))
    headlines = [one["headline"] for one in screens if not one.get("isSpare")]
    assert list(dict.fromkeys(headlines)) == list(dict.fromkeys(cue.headline for _, cue in period.cues()))
    links = [one["link"] for one in screens]
    assert len(set(links)) == len(links) and set(PARTS) <= set(links)
    ticket = next(one for one in screens if one["link"] == "exit")["scene"]
    assert len(draw(period, "exit-ticket").pages) > 1
    assert ticket.count('class="ds-page"') == 1 and 'data-stages="1"' in ticket and "data-to" not in ticket


def test_the_ready_made_file_is_in_step_with_its_sources_and_small():
    ready = (folders.shipped("worksheets") / FILE_NAME).read_bytes()
    assert unpacked(ready) == unpacked(lab_page()), "run tools/refresh.py lab"
    assert len(ready) < 4_000_000 and b"<form" not in ready


def test_a_long_game_still_makes_a_small_file():
    assert len(lab_page([Hockey(rushes=20, periods=5, pull=(20, 20), penalties=True)])) < 4_000_000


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
