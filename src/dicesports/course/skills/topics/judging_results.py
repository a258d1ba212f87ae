"""Judging results: which give the best estimate, and whether they show a bias."""

from collections.abc import Callable

from ....printing import blocks as b
from ....questions.question import Block
from ....questions.steps import Step, added, value
from ....questions.sums import amount, probability
from ....text.wording import listed, rounded
from ...paper.choices import Claim, choice
from ..from_steps import SelfMarking
from ..picker import NAMES, Picker, insist
from ..situations.on_a_graph import OnAGraph, on_a_graph
from ..skill import Skill, kind
from ..stories import DROPPED

# Each thing, what a trial of it is called, and its outcomes, which are equally likely if it is fair.
TESTED = (
    ("coin", "tosses", ("heads", "tails")),
    ("spinner with four equal sections", "spins", ("red", "blue", "pink", "gold")),
    ("spinner with three equal sections", "spins", ("red", "blue", "green")),
    ("die", "rolls", ("⚀", "⚁", "⚂", "⚃", "⚄", "⚅")),
    ("top with five equal sides", "spins", ("red", "blue", "green", "pink", "gold")),
    ("prize wheel with four equal sections", "spins", ("star", "moon", "sun", "cloud")),
)
FAIR, BIASED, TOO_FEW = VERDICTS = ("It seems fair", "It seems biased", "There are too few trials to tell")


def _three_testers(pick: Picker) -> tuple[str, list[str], list[int], list[int], Block]:
    """Three pupils' results with the same thing, and the table of them."""
    (thing, lands), names, tenths = pick.story(DROPPED), sorted(pick.some(NAMES, 3)), pick.number(3, 7)
    trials = pick.some((10, pick.number(20, 50, 10), pick.number(60, 200, 10)), 3)
    counts = [n * tenths // 10 + pick.number(-2, 2) for n in trials]
    table = b.record(("", "Drops", lands.capitalize()), zip(names, trials, counts, strict=True)).needing(15)
    scene = f"{listed(names)} drop the same {thing}, to estimate the probability that it lands {lands}."
    return scene, names, trials, counts, table


def whose_estimate(pick: Picker) -> SelfMarking:
    scene, names, trials, _, table = _three_testers(pick)
    return choice(
        f"{scene} Whose results give the best estimate?",
        names,
        names[trials.index(max(trials))],
        "Those results come from the most trials, so luck matters least.",
        "Luck matters less when there are more trials.",
        figure=table,
        explain=True,
    )


def pooled_estimate(pick: Picker) -> SelfMarking:
    scene, _, trials, counts, table = _three_testers(pick)
    shares = [f"{count}/{n}" for count, n in zip(counts, trials, strict=True)]
    return probability(
        f"{scene} Use all their results to make the best estimate that you can.",
        Step("Count all the drops", added(trials)),
        Step("Count all those that land that way", added(counts)),
        Step("Find the relative frequency", f"{sum(counts)}/{sum(trials)}"),
        slips=[
            (
                shares[trials.index(max(trials))],
                "That is one pupil's. All three together are more trials still.",
            ),
            (
                f"({added(shares)}) ÷ 3",
                "They did different numbers of trials. Add the counts, not the fractions.",
            ),
        ],
        figure=table,
    )


def weighted_estimate(pick: Picker) -> SelfMarking:
    (thing, lands), names, trials = pick.story(DROPPED), pick.some(NAMES, 2), pick.some(range(20, 181, 20), 2)
    shares = [pick.chance("decimal", low=25, high=75) for _ in names]
    insist(abs(value(shares[0]) - value(shares[1])) <= value("0.15"))
    counts = [f"{share} × {n}" for share, n in zip(shares, trials, strict=True)]
    return probability(
        f"{names[0]} drops a {thing} {trials[0]} times, and the relative frequency of landing {lands} is"
        f" {shares[0]}. {names[1]} drops it {trials[1]} times, and gets {shares[1]}. Find the best estimate"
        f" of the probability that it lands {lands}.",
        *(Step(f"{name}'s frequency", count) for name, count in zip(names, counts, strict=True)),
        Step("Put all the drops together", f"{value(added(counts))}/{sum(trials)}"),
        slips=[
            (f"({added(shares)}) ÷ 2", "They did different numbers of trials. Find each frequency first.")
        ],
    )


def best_point(run: OnAGraph, pick: Picker) -> SelfMarking:
    insist(min(run.shares) < run.shares[-1] < max(run.shares))
    return probability(
        f"{run.scene} What is the best estimate of the probability that it lands {run.lands}?",
        Step("The last point comes from the most drops, so use that", run.shares[-1], picture=run.graph([4])),
        slips=[
            (run.shares[0], "That comes from the fewest drops, so luck matters most there."),
            (
                f"({added(run.shares)}) ÷ 5",
                "The last point has every drop in it already. Do not find a mean.",
            ),
        ],
        figure=run.graph(),
    )


def pooled_prediction(pick: Picker) -> SelfMarking:
    scene, _, trials, counts, table = _three_testers(pick)
    more, best = pick.number(300, 2000, 100), trials.index(max(trials))
    insist(sum(counts) * more % sum(trials) == 0)
    return amount(
        f"{scene} Make the best prediction that you can of how many times it lands that way in {more} drops.",
        Step("Count all the drops", added(trials)),
        Step("Count all those that land that way", added(counts)),
        Step("Multiply that relative frequency by the new number", f"{sum(counts)}/{sum(trials)} × {more}"),
        slips=[(f"{counts[best]}/{trials[best]} × {more}", "That uses one pupil's results. Use them all.")],
        figure=table,
    )


def _results(pick: Picker, sides: int, each: int, lean: int) -> list[int]:
    """What real trials give, when the first outcome has so many chances to the others' 10."""
    tickets = [0] * lean + [side for side in range(1, sides) for _ in range(10)]
    trials = [pick.one(tickets) for _ in range(sides * each)]
    return [trials.count(side) for side in range(sides)]


def _verdict(pick: Picker, show: Callable[[int, int], object], shown: str) -> SelfMarking:
    """Results that are as ragged as real ones, and whose verdict is beyond dispute."""
    (thing, trials, outcomes), verdict = pick.story(TESTED), pick.one(VERDICTS)
    sides, each = len(outcomes), 2 if verdict == TOO_FEW else pick.one((50, 100))
    counts, total = _results(pick, sides, each, 22 if verdict == BIASED else 10), sides * each
    unevenness = sum((count - each) ** 2 for count in counts) / each / (sides - 1)  # by luck, this is about 1
    insist(unevenness > 8 and counts[0] > 1.3 * each if verdict == BIASED else 0.3 < unevenness <= 1.2)
    most, *_ = order = pick.some(outcomes, sides)
    table = b.table(outcomes, [[show(counts[order.index(outcome)], total) for outcome in outcomes]])
    judged = {
        FAIR: "every outcome is close to that, in many trials.",
        BIASED: f"{most} came up far more often than luck would give, in so many trials.",
        TOO_FEW: "so few trials would often go like this, whether it is fair or not.",
    }
    return choice(
        f"{pick.name()} tests a {thing}. The table shows the {shown} in {total} {trials}. What does that"
        " suggest?",
        VERDICTS,
        verdict,
        f"If it is fair, we expect {total} ÷ {sides} = {each} of each, or about {1 / sides:.2f} of the"
        f" {trials}. Here, {judged[verdict]}",
        "Work out how many a fair one would expect. Then think about how many trials there were.",
        figure=table.needing(max(12, 3.2 * sides)),
        explain=True,
    )


def judge_frequencies(pick: Picker) -> SelfMarking:
    return _verdict(pick, lambda count, _: count, "results")


def judge_relative_frequencies(pick: Picker) -> SelfMarking:
    return _verdict(
        pick, lambda count, total: rounded(value(f"{count}/{total}"), 2), "rounded relative frequencies"
    )


def more_than_expected(pick: Picker) -> SelfMarking:
    (thing, trials, outcomes), each = pick.story(TESTED), pick.number(20, 60, 10)
    total, count = each * len(outcomes), each + pick.number(7, each // 2)
    return amount(
        f"{pick.name()} tests a {thing}. In {total} {trials}, it shows {pick.one(outcomes)} {count} times."
        " How many more is that than you would expect if it were fair?",
        Step(
            f"If it is fair, its {len(outcomes)} outcomes share the {trials} equally",
            f"{total} ÷ {len(outcomes)}",
        ),
        Step("Find the difference", f"{count} − {each}"),
        slips=[(str(each), "That is how many to expect. Take it from the result.")],
    )


def stronger_evidence(pick: Picker) -> SelfMarking:
    (thing, trials, outcomes), names = pick.story(TESTED), sorted(pick.some(NAMES, 2))
    sides, (few, many), each = len(outcomes), pick.some(names, 2), pick.number(60, 120, 20)
    results = {few: (2 * sides, 3), many: (each * sides, 7 * each // 5)}
    outcome = pick.one(outcomes)
    told = (
        f"{name} gets {outcome} {results[name][1]} times in {results[name][0]} {trials}." for name in names
    )
    return choice(
        f"{listed(names)} each test a different {thing}. {' '.join(told)} Who has the stronger evidence of a"
        " bias?",
        names,
        many,
        f"{few} has 3 where 2 are expected, which luck often does. {many} has {results[many][1]} where {each}"
        " are expected, which luck hardly ever does.",
        "Work out how many each would expect. A higher fraction in a few trials may be only luck.",
        explain=True,
    )


def is_it_due(pick: Picker) -> SelfMarking:
    (thing, trials, outcomes), name, run = pick.story(TESTED), pick.name(), pick.number(3, 5)
    way, is_right = pick.one(
        (("more likely than", False), ("less likely than", False), *[("just as likely as", True)] * 2)
    )
    outcome = pick.one(outcomes)
    return Claim(
        name,
        (f"Next time, {outcome} is {way} it was before."),
        is_right,
        (f"It has no memory, so the probability is still 1/{len(outcomes)}."),
        scene=(f"A fair {thing} has shown {outcome} on its last {run} {trials}."),
    ).in_words("It is fair. Can it remember what it did before?")


SKILLS = (
    Skill(
        "best-estimate",
        "The best estimate",
        [whose_estimate],
        [pooled_estimate, kind(on_a_graph, best_point)],
        [weighted_estimate, pooled_prediction],
    ),
    Skill(
        "fair-or-biased",
        "Fair or biased?",
        [judge_frequencies, is_it_due],
        [judge_frequencies, more_than_expected],
        [judge_relative_frequencies, stronger_evidence],
    ),
)
