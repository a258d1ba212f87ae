"""The lab's script and tables, against stepwise play, the exact odds and Python's marking."""

import random
from collections import Counter
from itertools import product
from math import sqrt
from pathlib import Path

import pytest

from dicesports import Football, Hockey
from dicesports.charts.drawings import with_dice
from dicesports.course.lessons import LESSONS
from dicesports.course.lessons.tournament_day.experiment import group_league
from dicesports.course.skills import SKILLS
from dicesports.course.skills.skill import LEVELS, drawn_from
from dicesports.lab import bundle
from dicesports.lab.page import lab_data, lab_page
from dicesports.lab.questions import marking as marking_of
from dicesports.lab.tables import tables
from dicesports.questions.calculation import Calculation
from dicesports.rules.score import Score
from tests.browser.lab import SEEDED, data_in
from tests.course.typed_answers import TABLE, asking_for

HINTS = lab_data()["hints"]
HOCKEY = [
    Hockey(),
    Hockey(rushes=5, penalties=True, skaters=True, shootout=False),
    Hockey(rushes=4, periods=2, pull=(3, 1), penalties=True),
    Hockey(rushes=6, periods=1, pull=(0, 6), chart={4: 2, 7: ("<b>Slap</b>", 3), 8: 1}),
]
FOOTBALL = [
    Football(),
    Football(home_advantage=True, extra_time=True),
    Football(rolls=3, home_die=(-1, 1, 1, 6, 9), tactics=True, calls=("defend", "possession")),
]


@pytest.fixture(scope="module")
def probe(browser):
    page = browser.new_page()

    def call(name, *arguments):
        page.evaluate(f"() => {SEEDED}")
        return page.evaluate("([name, given]) => probe[name](...given)", [name, list(arguments)])

    page.evaluate(f"() => {{ {bundle.script(Path(__file__).with_name('lab_probe.js'))} }}")
    yield call
    page.close()


def activity(rules, lesson):
    return next(one for one in data_in(lab_page([rules]))["activities"] if one["lesson"] == lesson)


def entries_of(rolled):
    return {(name, int(total)) for name, roll in rolled["rolls"].items() for total in roll["landings"]}


def replayed(rules, rolled, trial):
    """Python's game, given the page's dice. It agrees with the page after every throw."""
    game = rules.start(
        entries=["Heads", ("Tails", "Heads")[trial["order"]]] if rules.game == "hockey" else []
    )
    for throw in trial["throws"]:
        roll, faces = rolled["rolls"][throw["roll"]], throw["faces"]
        effect = roll["landings"][str(sum(faces))]
        assert game.ask.side == throw["side"] and game.stage not in ("Overtime", "Extra time")
        if game.ask.kind == "rush" and "extra" not in game.ask.prompt:
            assert f"{game.stage.lower()}, {game.ask.prompt.split(', ')[1].split(':')[0]}" in throw["words"]
        game.enter(tuple(faces) if faces[1:] else faces[0])
        while game.ask and game.ask.kind == "scorer":
            game.enter(2)
        assert [game.score.home, game.score.away] == throw["score"]
        if roll["table"] and game.stage != "Extra time":
            table, row = game.chart()
            assert (roll["table"]["rows"], effect["row"]) == ([list(cells) for cells in table.rows], row)
    assert game.stage in ("Final score", "Overtime", "Extra time")
    return game.score


@pytest.mark.parametrize("rules", [*HOCKEY, *FOOTBALL], ids=lambda rules: rules.title)
def test_every_entry_for_a_game_agrees_with_stepwise_play(probe, rules):
    rolled, used = activity(rules, 1 if rules.game == "hockey" else 5)["tables"], set()
    for trial in probe("throwsOf", rolled, 150 if rules.game == "football" or rules.independent else 1200):
        score = replayed(rules, rolled, trial)
        used |= {(throw["roll"], sum(throw["faces"])) for throw in trial["throws"]}
        if rules.game == "hockey":
            labels = [label for label, _ in rolled["rows"]]
            expected = Counter(str(n) if str(n) in labels else labels[-1] for n in (score.home, score.away))
        else:
            lead = score.home - score.away
            expected = {"Home wins" if lead > 0 else "Away wins" if lead else "Draws": 1}
        assert trial["added"] == expected
    assert used == entries_of(rolled)


@pytest.mark.parametrize("rules", HOCKEY, ids=lambda rules: rules.title)
def test_every_entry_for_a_rush_agrees_with_stepwise_play(probe, rules):
    rolled, used = activity(rules, 3)["tables"], set()
    for trial in probe("throwsOf", rolled, 1500):
        first, *shot = (throw["faces"] for throw in trial["throws"])
        game = rules.start(entries=["Heads", "Tails", tuple(first), *(faces[0] for faces in shot)])
        scored = game.score.home or game.ask.kind == "scorer"
        assert game.ask.kind != "follow-up"
        assert trial["added"] == {
            game.route.label if scored else "Penalty" if game.route.again else "No goal": 1
        }
        used |= {(throw["roll"], sum(throw["faces"])) for throw in trial["throws"]}
    assert used == entries_of(rolled)


def assert_near(count, tries, chance):
    assert abs(count - tries * chance) <= 4.5 * sqrt(tries * chance * (1 - chance)) + 1e-9


@pytest.mark.parametrize("rules", [*HOCKEY, *FOOTBALL], ids=lambda rules: rules.title)
def test_long_runs_agree_with_the_exact_odds(probe, rules):
    for one in data_in(lab_page([rules]))["activities"]:
        counts = Counter(probe("longRun", one["tables"], 40_000))
        for bar in one["bars"]:
            assert_near(counts[bar["label"]], counts.total(), bar["chance"])
        for event in one["events"]:
            hits, tries = (sum(counts[row] for row in event[part]) for part in ("rows", "among"))
            assert_near(hits, tries, event["marking"]["known"][0][0])


def test_the_usual_page_holds_the_reference_figures():
    hockey, dice, rushes, football = data_in(lab_page())["activities"]
    assert [bar["chance"] for bar in hockey["bars"][:3]] == pytest.approx(
        [0.0357189229, 0.1276761501, 0.2186793634]
    )
    assert [bar["chance"] for bar in dice["bars"]] == [(6 - abs(total - 7)) / 36 for total in range(2, 13)]
    assert [bar["chance"] for bar in rushes["bars"]] == [1 / 18, 1 / 36, 1 / 54, 1 / 36]
    assert [bar["chance"] for bar in football["bars"]] == [19 / 36, 2 / 9, 1 / 4]
    assert rushes["events"][-1]["marking"]["known"][0][:2] == [7 / 54, True]


IN_THE_ROOM = [
    *(
        kind(lesson.rules)
        for lesson in LESSONS.values()
        for kind in (lesson.experiment, lesson.further)
        if kind
    ),
    LESSONS[3].experiment(Hockey(penalties=True)),
    LESSONS[6].experiment(Hockey(penalties=True, empty_net=True)),
    LESSONS[7].experiment(Football(home_advantage=True, tactics=True, rolls=2)),
]


@pytest.mark.parametrize("experiment", IN_THE_ROOM, ids=lambda one: type(one).__name__)
def test_what_pairs_roll_in_the_room_is_accepted_and_agrees_with_the_lessons_theory(probe, experiment):
    sent = probe("reports", tables(experiment.on_screen()), 4000)
    pool = experiment.pool([experiment.report.read(" ".join(map(str, numbers))) for numbers in sent])
    for bar in pool.bars:
        assert_near(bar.count, pool.tries, float(bar.chance))


def test_a_league_on_the_screen_has_the_table_that_its_scores_give(probe):
    experiment, league = LESSONS[7].experiment(Football()), group_league(Football())
    rolled, tally = tables(experiment.on_screen()), Counter()
    for fixture, trial in zip(league.fixtures(), probe("throwsOf", rolled, 15), strict=True):
        game = fixture.rules.start(entries=[sum(throw["faces"]) for throw in trial["throws"]])
        league.scores[fixture.key] = Score(game.score.home, game.score.away)
        tally.update(trial["added"])
    for line in league.standings():
        assert tuple(tally[name] for name in dict(rolled["rows"])[f"Club {line.club.name}"]) == line.merit
    assert probe("reports", rolled, 1) == [[next(s.place for s in league.standings() if s.club.name == "A")]]


@pytest.mark.parametrize(("answer", "texts", "verdict"), TABLE)
def test_the_table_of_typed_answers(probe, answer, texts, verdict):
    marks = probe("marks", marking_of(asking_for(answer)), texts, HINTS)
    assert dict(zip(texts, (mark["right"] for mark in marks), strict=True)) == dict.fromkeys(texts, verdict)


def assert_marks_agree(probe, marking, question):
    rng, special = random.Random(1), [question.answer, *(wrong.value for wrong in question.wrong_numbers())]
    typed = [
        (k * v.numerator, k * v.denominator)
        for v in special
        for k in (1, 2, 3, 4, 6)
        if v.denominator < 10**8
    ]
    typed += [(1, n) for n in range(1, 60, 3)]
    typed += [(rng.randrange(60), rng.randrange(1, 120)) for _ in range(10)]
    texts = [f"{top}/{bottom}" for top, bottom in typed] + [
        "0",
        "1",
        "17",
        "17 %",
        "0,5",
        ".25",
        "1,000",
        "3 in 8",
    ]
    for value, places, off in product(special, range(5), (0, 1, -1)):
        if (units := int(value * 10**places) + off) > 0:
            texts += [
                f"{units / 10**places:.{places}f}",
                f"{100 * units / 10**places:.{max(0, places - 2)}f}%",
            ]
    expected = [{"right": m.right, "hint": with_dice(m.hint)} for m in map(question.check, texts)]
    assert dict(zip(texts, probe("marks", marking, texts, HINTS), strict=True)) == dict(
        zip(texts, expected, strict=True)
    )


@pytest.mark.parametrize("skill", SKILLS.values(), ids=SKILLS)
def test_practice_is_marked_as_python_marks_it(probe, skill):
    for level in LEVELS:
        for asked in drawn_from([(skill, level)] * 3, "marks"):
            if isinstance(asked.question, Calculation):
                assert_marks_agree(probe, marking_of(asked.question), asked.question)


@pytest.mark.parametrize("rules", [*HOCKEY, *FOOTBALL], ids=lambda rules: rules.title)
def test_every_fraction_of_an_experiment_is_marked_as_python_marks_it(probe, rules):
    for one in data_in(lab_page([rules]))["activities"]:
        if (lesson := LESSONS[one["lesson"]]).rules.game == rules.game:
            for event, ours in zip(one["events"], lesson.exploration(rules).events, strict=True):
                assert_marks_agree(probe, event["marking"], ours.question)
