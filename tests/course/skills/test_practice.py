"""Practice sets and starters, from the command line."""

import json
import re

import pytest

from dicesports.cli import main
from dicesports.course.practice.warm_up import warm_up
from dicesports.course.routes import ROUTES
from tests.printing.test_printing import pages


@pytest.fixture
def run(capsys):
    def printed(*words):
        assert main(["practice", *map(str, words)]) == 0
        return capsys.readouterr().out

    return printed


def test_the_list_names_skills_that_can_be_asked_for(run):
    names = [skill["name"] for skill in json.loads(run("--list", "--json"))]
    assert [line.split()[0] for line in run("--list").splitlines()] == names
    asked = json.loads(run("--skills", ",".join(names), "--each", 2, "--level", "stretch", "--json"))
    assert [one["skill"] for one in asked] == names * 2
    assert all(one["level"] == "stretch" and one["text"] and one["answer"] for one in asked)


def test_a_set_number_gives_the_same_questions_however_the_skills_are_typed(run):
    first = json.loads(run("--skills", "not,sample-space", "--json"))
    number = first[0]["set"]
    assert json.loads(run("--skills", " Sample space, NOT,", "--set", number, "--json")) == first
    assert json.loads(run("--skills", "not,sample-space", "--set", number + 1, "--json")) != first


def test_the_sheet_and_its_key_ask_what_the_json_says(run, tmp_path):
    asked = json.loads(run("--skills", "count-outcomes", "--set", 5, "--json", "--out", tmp_path))
    sheet, key = (
        " ".join(pages((tmp_path / f"practice-set-5{end}.pdf").read_bytes())) for end in ("", "-key")
    )
    assert "Set 5" in sheet and "Answer" not in sheet
    for one in asked:
        assert one["text"] in sheet and one["working"][-1] in key.replace("\xa0", " ")


def test_each_pupil_has_their_own_set_and_its_row_of_the_key(run, tmp_path):
    choices = "--skills", "count-outcomes,predicting", "--dense"
    run(*choices, "--set", 40, "--pupils", 5, "--out", tmp_path)
    sheets = pages((tmp_path / "practice-set-40-to-44.pdf").read_bytes())
    (key,) = pages((tmp_path / "practice-set-40-to-44-key.pdf").read_bytes())
    for number, sheet in zip(range(40, 45), sheets, strict=True):
        alone = json.loads(run(*choices, "--set", number, "--json"))
        assert f"Set {number}" in sheet and all(one["text"] in sheet for one in alone)
        assert " ".join([str(number), *(one["answer"] for one in alone)]) in key


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.name)
def test_a_starter_mixes_only_lessons_that_the_route_has_had(route):
    for place, lesson in enumerate(route.lessons[1:], 1):
        for number in range(8):
            skills = [asked.skill.name for asked in warm_up(lesson, route, number)]
            taught = [
                set(earlier.skills) & set(skills) for earlier in (*route.groundwork, *route.lessons[:place])
            ]
            assert len(skills) == 4 and set().union(*taught) == set(skills)
            assert sum(map(bool, taught)) >= min(2, place)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--skills venn --json", "Did you mean venn-diagrams"),
        ("--skills , --json", "at least one skill"),
        ("--level hard --json", "first, core or stretch"),
        ("--each 0 --json", "from 1 to 30"),
        ("--set x --json", "set number"),
        ("--lesson 99 --json", "The lesson"),
        ("--lesson 0 --starter --json", "comes first"),
        ("--lesson 2", "--out"),
    ],
)
def test_bad_choices_are_refused_plainly(capsys, words, message):
    assert main(["practice", *words.split()]) == 1
    assert re.search(message, capsys.readouterr().err)
