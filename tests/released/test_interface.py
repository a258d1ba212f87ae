"""Every name, keyword and flag that has been released. Add to these tests; never weaken one."""

import json
import re
from fractions import Fraction as F
from inspect import signature
from pathlib import Path

import pytest
from pypdf import PdfReader

import dicesports
from dicesports import Football, Hockey, Results, compare, lessons, read_results
from dicesports.cli import main
from dicesports.lessons import Lesson

SIX = (1, 2, 3, 4, 5, 6)
CHART = {2: 1, 12: 1, 3: 4, 11: 5, 7: 6}
# Each callable's arguments, in order. One with no default is written as `...`.
SHARED = {
    "goals": {"side": None},
    "scorelines": {},
    "endings": {},
    "play": {"seed": None},
    "simulate": {"games": ..., "seed": None, "progress": None},
    "table": {},
}
READING = {"columns": None, "tally": False, "sheet": None, "skip_bad": False, "keep_all": False}
PLAIN_PANELS = (
    "choose_class pick_pairs play bring_in what_to_expect tree settle wolfs_dice choose_rules odds "
    "real_seasons new_tournament tournament printouts classes pool_classes"
)
RELEASED = [
    (
        dicesports,
        {
            "Hockey": {"rushes": 8, "periods": 3, "penalties": False, "shootout": True, "pull": (0, 0)}
            | {"chart": CHART, "skaters": False, "empty_net": False, "goalie_rolls": False},
            "Football": {"home_advantage": False, "tactics": False, "rolls": 1, "home_die": SIX}
            | {"away_die": SIX, "calls": (None, None), "extra_time": False},
            "compare": {"results": ..., "rules": ..., "real": False},
            "read_results": {"path": ..., "rules": None, **READING},
        },
    ),
    (
        Hockey(),
        SHARED
        | {"regulation": {"first": None}, "result": {"first": None}, "goal_chance": {"empty_net": False}}
        | {"overtime": {}, "shootout_odds": {}, "series_length": {}, "series_winner": {}}
        | {"pull_plans": {}, "best_pull": {}},
    ),
    (
        Football(),
        SHARED
        | {"regulation": {}, "result": {}, "penalty_odds": {}}
        | {"two_legs": {"return_advantage": None}, "cup_tie": {"return_advantage": None}},
    ),
    (
        Results(),
        {
            "from_scores": {"scores": ..., "rules": None},
            "from_tally": {"teams": ..., "open_ended": False, "rules": None},
            "goals": {"side": None},
            **{name: {} for name in ("mean", "regulation", "endings")},
        },
    ),
    (
        lessons,
        {
            "Lesson": {"number": None, "rules": None},
            "accused": {"weights": (1,) * 6},
            "answer": {"label": ..., "value": ...},
            "binomial": {"tries": ..., "chance": ..., "name": "Successes"},
            "comeback": {"rules": ..., "left": ..., "pull": ...},
            "goal_chance": {"rules": ..., "empty_net": False},
            "mean_goals": {"rules": ...},
            "result_chance": {"rules": ..., "result": ...},
            "route_chance": {"rules": ..., "total": ..., "empty_net": False},
            "shutout": {"rules": ...},
            "total_chance": {"total": ...},
        },
    ),
]
PANELS = {
    **{name: {} for name in PLAIN_PANELS.split()},
    "vote": {"when": ...},
    "collect": {"scores": False},
    "compare": {"scores": False},
    "quiz": {"questions": ...},
    "grid": {"by_chart": False},
    "roll": {"experiment": ..., "up_to": 10_000},
    "mystery_die": {"subtle": False},
    "make_chart": {"target": None},
}
LESSON_FILES = [path.stem for path in sorted((Path(__file__).parent / "notebooks").glob("0[1-8]*"))]
GAME_FILES = (
    "blank-rush-chart class-tally cup-bracket football-rules football-scoresheet hockey-rules "
    "hockey-scoresheet hockey-series league-table tactics-cards"
)
PDFS = {
    *(f"{lesson}-{kind}.pdf" for lesson in LESSON_FILES for kind in ("plan", "sheet", "strips", "key")),
    *(f"{name}.pdf" for name in GAME_FILES.split()),
}


def assert_takes(function, released):
    """The released arguments come first, in order and with their defaults. Any later one is optional."""
    now = list(signature(function).parameters.values())
    assert [argument.name for argument in now[: len(released)]] == list(released)
    assert all(released[a.name] in (..., a.default) for a in now[: len(released)])
    assert all(argument.default is not argument.empty for argument in now[len(released) :])


@pytest.mark.parametrize(
    ("owner", "name", "arguments"),
    [pytest.param(owner, *method, id=method[0]) for owner, methods in RELEASED for method in methods.items()],
)
def test_names_and_keywords(owner, name, arguments):
    assert_takes(getattr(owner, name), arguments)


@pytest.mark.parametrize("name", PANELS)
def test_a_lessons_methods(name):
    assert_takes(getattr(Lesson(1), name), PANELS[name])


def test_what_a_star_import_gives():
    assert {"Football", "Hockey", "Results", "compare", "read_results"} <= set(dicesports.__all__)
    assert {"DIE", *RELEASED[-1][1]} <= set(lessons.__all__)


def test_odds_are_fractions_under_the_released_keys():
    sides = ["home", "draw", "away"]
    hockey, football = Hockey(), Football()
    for odds, keys in (
        (hockey.regulation("away"), sides),
        (hockey.result(first="home"), sides),
        (hockey.shootout_odds(), sides),
        (hockey.overtime(), ["starter", "other", "nobody"]),
        (hockey.endings(), ["regulation", "overtime", "shootout"]),
        (Hockey(shootout=False).endings(), ["regulation", "overtime", "tie"]),
        (hockey.series_length(), [4, 5, 6, 7]),
        (hockey.series_winner(), ["home", "away"]),
        (football.endings(), ["normal time", "draw"]),
        (Football(extra_time=True).endings(), ["normal time", "extra time", "penalties"]),
        (football.two_legs(), sides),
        (football.cup_tie(), sides),
        (football.penalty_odds(), sides),
        (football.goals(side="away"), [0, 1, 2, 3]),
        (football.scorelines(), [(home, away) for home in range(4) for away in range(4)]),
        (lessons.DIE + lessons.DIE, list(range(2, 13))),
    ):
        assert list(odds) == keys and sum(odds.values()) == 1
        assert all(type(chance) is F for chance in odds.values()) and "<table" in odds._repr_html_()
    assert list(hockey.pull_plans()) == list(range(9)) and type(Hockey(chart={}).goal_chance()) is F


def test_rules_games_and_tables_display():
    rules = Hockey(chart={7: ("Slap shot", 5)})
    assert "Slap shot" in rules._repr_html_() and "Slap shot" in rules.table()._repr_html_()
    assert "Period 3" in repr(rules.play(seed=1)) and "Period 3" in rules.play(seed=1)._repr_html_()
    assert eval(repr(rules)) == rules and eval(repr(Football(rolls=2))) == Football(rolls=2)


def test_results_and_their_comparison(tmp_path):
    results = Results.from_scores([(3, 2), "4-3 OT"]) + Results.from_tally({0: 1, 1: 1})
    assert (results.goals(), results.goals("home")) == ({0: 1, 1: 1, 2: 1, 3: 3}, {0: 0, 1: 0, 2: 0, 3: 2})
    assert (results.games, results.mean(), results.open_ended) == (3, 2, False)
    assert results.regulation() == {"home": 1, "draw": 1, "away": 0}
    assert results.endings() == {"regulation": 1, "overtime": 1}
    comparison = compare(results, Hockey())
    assert comparison.verdict == "too few" and "Too few" in comparison.words and 0 < comparison.overlap < 1
    (path := tmp_path / "scores.csv").write_text("Home,Away\n3,2\n99,1")
    read = read_results(path, Hockey(), columns="A,B", skip_bad=True)
    assert read.games == 1 and read.notes and len(read.skipped) == 1
    with pytest.raises(ValueError, match="Row 3"):
        read_results(path, Hockey())


@pytest.mark.parametrize(
    ("flags", "rules"),
    [
        (
            "hockey --rushes 2 --periods 4 --penalties --no-shootout --pull 2,1 --chart 2:1,7:5:Slap"
            " --skaters --empty-net --goalie-rolls --plans --scorelines",
            {"rushes": 2, "periods": 4, "penalties": True, "shootout": False, "pull": [2, 1]}
            | {"chart": {"2": ["Goal", 1], "7": ["Slap", 5]}}
            | {"skaters": True, "empty_net": True, "goalie_rolls": True},
        ),
        (
            "hockey --no-penalties --shootout --no-skaters --no-empty-net --no-goalie-rolls",
            {"penalties": False, "shootout": True, "skaters": False, "empty_net": False},
        ),
        (
            "football --home-advantage --tactics --rolls 2 --home-die 1,1,6 --away-die -1,7"
            " --calls attack,any --extra-time",
            {"home_advantage": True, "tactics": True, "rolls": 2, "home_die": [1, 1, 6], "away_die": [-1, 7]}
            | {"calls": ["attack", None], "extra_time": True},
        ),
        ("football --no-home-advantage --no-tactics --no-extra-time", {"home_advantage": False}),
    ],
)
def test_each_keyword_is_a_flag(capsys, flags, rules):
    assert main(f"odds {flags} --json".split()) == 0
    odds = json.loads(capsys.readouterr().out)
    assert {name: odds["rules"][name] for name in rules} == rules
    own = {
        "hockey": "goal_chance empty_net_chance overtime series_length series_winner pull_plans best_pull",
        "football": "two_legs cup_tie penalties",
    }[odds["rules"]["game"]]
    assert {*f"goals home_goals away_goals mean_goals regulation endings result {own}".split()} <= set(odds)


def test_the_flags_of_compare(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("tally.csv").write_text("Note,Goals,Teams\nx,0,4\nx,1,6")
    flags = "--json --real --picture o.png --columns B,C --tally --sheet 1 --skip-bad --keep-all --rushes 5"
    assert main(f"compare tally.csv --game hockey {flags}".split()) == 0
    report = json.loads(capsys.readouterr().out)
    keys = "games goals open_ended mean regulation endings skipped notes verdict words overlap beyond"
    assert set(keys.split()) <= set(report) and Path("o.png").exists()
    assert (report["goals"], report["mean"], report["verdict"]) == ({"0": 4, "1": 6}, "3/5", None)


def test_the_flags_of_print(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("scores.txt").write_text("1-0\n2-2")
    flags = "--paper letter --pupils 12 --large --class-name 7B --teams Owls,Bears --results scores.txt"
    assert main(f"print --out out --game football --lesson 7 {flags}".split()) == 0
    names = {path.name for path in Path("out").iterdir()}
    assert {"07-tournament-day-key.pdf", "cup-bracket.pdf", "starter.pdf", "starter-key.pdf"} <= names
    bracket = " ".join(page.extract_text() for page in PdfReader("out/cup-bracket.pdf").pages)
    assert "7B" in bracket and "Owls, Bears" in bracket


def test_print_makes_every_released_page_whatever_the_rules(tmp_path):
    assert main(["print", "--out", str(tmp_path), "--rushes", "5", "--tactics"]) == 0
    assert {path.name for path in tmp_path.iterdir()} >= PDFS and len(PDFS) == 42


@pytest.mark.parametrize(
    ("game", "home_wins"),
    [([], "19/36"), (["--game", "football"], "19/36"), (["--no-home-advantage"], "13/36")],
)
def test_print_gives_home_advantage_unless_told_not_to(tmp_path, game, home_wins):
    assert main(["print", "--out", str(tmp_path), "--lesson", "5", *game]) == 0
    key = "".join(page.extract_text() for page in PdfReader(tmp_path / "05-dice-football-key.pdf").pages)
    assert f"P(homewin)={home_wins}" in re.sub(r"\s", "", key)


def test_the_reference_names_no_flag_that_the_command_lacks(capsys):
    for command in ([], ["odds"], ["compare"], ["print"], ["practice"], ["test"]):
        with pytest.raises(SystemExit):
            main([*command, "--help"])
    reference = (Path(__file__).parents[2] / "docs" / "reference.md").read_text(encoding="utf-8")
    named, known = (set(re.findall(r"--[a-z][a-z-]+", text)) for text in (reference, capsys.readouterr().out))
    assert {"--no-browser", "--port"} <= named <= known
