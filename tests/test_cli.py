import json
from fractions import Fraction

import pytest

from dicesports.cli import main


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "class.csv").write_text("Pair,Score\n1,3-2\n2,4-3 OT\n3,\n4,7-0")

    def run(line):
        status = main(line.split())
        out, err = capsys.readouterr()
        return status, json.loads(out) if "--json" in line and not status else out + err

    return run


def test_odds(run):
    assert "A rush scores: 7/54" in run("odds hockey")[1]
    odds = run("odds hockey --rushes 5 --no-shootout --pull 0,0 --chart 2:1,12:1,3:4,11:5,7:6 --json")[1]
    assert odds["mean_goals"] == "35/18" and float(Fraction(odds["endings"]["tie"])) == pytest.approx(
        0.0549256155
    )
    odds = run("odds football --home-advantage --tactics --home-die 1,2,3,4,5,6 --scorelines --json")[1]
    assert (
        odds["result"] == {"home": "29/54", "draw": "11/54", "away": "7/27"} and "4-0" in odds["scorelines"]
    )


def test_a_die_may_start_with_a_negative_face(run):
    assert run("odds football --home-die -1,7 --json")[1]["home_goals"] == {"0": "1/2", "4": "1/2"}


def test_odds_past_a_limit_give_the_rest(run):
    assert run("odds hockey --rushes 100 --periods 5 --pull 3,0 --json")[1]["goals"] is None
    assert "never end" in run("odds hockey --chart 4:1 --penalties --no-shootout")[1]


def test_compare(run, tmp_path):
    report = run("compare class.csv --game hockey --json --picture out/chart.png")[1]
    assert (report["games"], report["goals"]["3"], report["verdict"]) == (3, 3, "too few")
    assert report["skipped"] == ["Row 4: no score (absent, or not played)."]
    assert (tmp_path / "out" / "chart.png").read_bytes().startswith(b"\x89PNG")
    assert "column B (Score)" in run("compare class.csv --game hockey")[1]
    assert run("compare class.csv --game football --skip-bad --json")[1]["games"] == 1
    report = run("compare class.csv --game football --real --json")[1]
    assert (report["verdict"], report["beyond"]) == (None, 1)


def test_print(run, tmp_path):
    assert (
        run("print --out paper --game hockey --rushes 5 --lesson 1 --results class.csv --paper letter")[0]
        == 0
    )
    assert {"01-match-day-key.pdf", "hockey-scoresheet.pdf", "starter.pdf"} < {
        p.name for p in (tmp_path / "paper").iterdir()
    }


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("odds hockey --chart 7:6,7:5", "listed twice"),
        ("odds hockey --rushes many", "whole number"),
        ("odds hockey --pull 3", "home side"),
        ("odds football --rushes 5", "not a rule of football"),
        ("odds football --home-die ,", "1 to 100 faces"),
        ("compare class.csv --game football", "--skip-bad"),
        ("compare nowhere.csv --game hockey", "could not be opened"),
        ("compare class.csv --game hockey --picture a.gif", "PNG or PDF"),
        ("print --out class.csv --lesson 2", "could not be written"),
        ("print --out paper --pupils 1", "2 to 800"),
        ("print --out paper --game football --lesson 1", "goes with hockey"),
        ("--port 99999", "1 to 65,535"),
    ],
)
def test_refusals_exit_non_zero(run, line, words):
    status, said = run(line)
    assert status == 1 and words in said


def test_a_long_table_of_plans_shows_its_progress(capsys):
    assert main(["odds", "hockey", "--periods", "1", "--rushes", "21", "--plans", "--json"]) == 0
    out, err = capsys.readouterr()
    assert len(json.loads(out)["pull_plans"]) == 22 and "plan 1 of 21" in err and "plan 21 of 21" in err
