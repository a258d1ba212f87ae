"""Learning from trials: relative frequency, predicting, the best estimate, and fair or biased."""

from math import isqrt

from ...printing import blocks as b
from ...questions.question import Block
from ...questions.steps import Step, added, comes_to, other, taken_from_one, value
from ...questions.sums import amount, probability
from ...text.wording import listed, rounded
from ..paper.choices import Claim, choice
from .from_steps import SelfMarking
from .picker import NAMES, Picker, insist
from .skill import Skill
from .slips import share_slips
from .stories import ATTEMPTS, MIXES

DROPPED = (
    ("paper cup", "on its side"),
    ("bent coin", "on heads"),
    ("shoe", "on its sole"),
    ("toy brick", "studs up"),
    ("bottle top", "upside down"),
    ("spoon", "bowl up"),
)
# Each thing, what a trial of it is called, and its outcomes, which are equally likely if it is fair.
TESTED = (
    ("coin", "tosses", ("heads", "tails")),
    ("spinner with four equal sections", "spins", ("A", "B", "C", "D")),
    ("spinner with three equal sections", "spins", ("red", "blue", "green")),
    ("die", "rolls", ("⚀", "⚁", "⚂", "⚃", "⚄", "⚅")),
    ("top with five equal sides", "spins", ("A", "B", "C", "D", "E")),
    ("prize wheel with four equal sections", "spins", ("star", "moon", "sun", "cloud")),
)
FAIR, BIASED, TOO_FEW = VERDICTS = ("It seems fair", "It seems biased", "There are too few trials to tell")


def relative_frequency(pick: Picker) -> SelfMarking:
    attempt, trials = pick.story(ATTEMPTS), pick.one((10, 20, 25, 30, 40, 50, 60))
    count = attempt.count_in(pick, trials)
    results = f"Out of {trials} {attempt.things}, {count} {attempt.do}."
    steps = [Step(f"That is {count} out of {trials}", f"{count}/{trials}")]
    if pick.level > 1:
        results = f"The table shows what happens to some {attempt.things}."
        steps.insert(0, Step(f"Count all the {attempt.things}", f"{count} + {trials - count}"))
    table = b.table(attempt.labels, [(count, trials - count)]).needing(10)
    return probability(
        f"{pick.name()} {attempt.scene}. {results} What is the relative frequency of {attempt.things} that"
        f" {attempt.do}?",
        *steps,
        slips=[
            *share_slips(count, trials, attempt.things),
            (str(count), "That is the frequency. Divide it by the trials."),
        ],
        figure=table if pick.level > 1 else None,
    )


def how_many_trials(pick: Picker) -> SelfMarking:
    attempt, trials = pick.story(ATTEMPTS), pick.number(40, 240, 20)
    share = pick.chance("decimal", low=attempt.low, high=attempt.high)
    failed = comes_to(f"{other(share)} × {trials}")
    return amount(
        f"{pick.name()} {attempt.scene}, and keeps a record. The relative frequency of {attempt.things} that"
        f" {attempt.do} is {share}. There are {failed} other {attempt.things}. How many are there"
        " altogether?",
        Step("The relative frequency of the others", taken_from_one(share)),
        Step("Divide their frequency by it", f"{failed} ÷ {other(share)}"),
        slips=[(f"{failed} ÷ {share}", f"The {failed} are the others, so use their relative frequency.")],
    )


def predict(pick: Picker) -> SelfMarking:
    (thing, lands), trials = pick.story(DROPPED), pick.one((10, 20) if pick.level == 1 else (40, 50, 60, 80))
    count = pick.number(trials // 5, 4 * trials // 5)
    more = trials * pick.number(2, 6) if pick.level == 1 else pick.number(100, 500, 50)
    insist(count * more % trials == 0 and (pick.level == 1 or more % trials))
    return amount(
        f"{pick.name()} drops a {thing} {trials} times. It lands {lands} {count} times. How many times would"
        f" you expect that in {more} drops?",
        Step("The relative frequency", f"{count}/{trials}"),
        Step("Multiply it by the number of drops", f"{count}/{trials} × {more}"),
        slips=[
            (f"{more} ÷ 2", "The ways to land need not be equally likely. Use the results."),
            (
                f"{count} + {more - trials}",
                "It will not land that way on every extra drop. Use the same fraction.",
            ),
        ],
    )


def hidden_things(pick: Picker) -> SelfMarking:
    mix, total, trials = pick.story(MIXES), pick.number(20, 80, 5), pick.number(100, 300, 50)
    known, kind = pick.number(4, total // 2), mix.kinds[0]
    insist(known * trials % total == 0)
    count = known * trials // total
    return amount(
        f"A {mix.holder} has {known} {kind} {mix.things} and some others. {pick.name()} takes one at random"
        f" and puts it back, {trials} times. It is {kind} {count} times. Estimate how many {mix.things} are"
        f" not {kind}.",
        Step(f"The {known} are about {count}/{trials} of them all", f"{known} ÷ {count}/{trials}"),
        Step(f"Take away the {kind} ones", f"{total} − {known}"),
        slips=[
            (str(total), f"That is all the {mix.things}. Take away the {kind} ones."),
            (f"{trials} − {count}", f"That counts trials, and the same {mix.thing} can come out many times."),
        ],
    )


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


def fair_or_biased(pick: Picker) -> SelfMarking:
    (thing, trials, outcomes), verdict = pick.story(TESTED), pick.one(VERDICTS)
    each = 2 if verdict == TOO_FEW else pick.number(50, 150, 10)
    total, luck = each * len(outcomes), isqrt(each) // 2
    extras = {FAIR: pick.number(1, luck or 1), BIASED: pick.number(each // 2, 3 * each // 4), TOO_FEW: 1}
    extra = extras[verdict]
    counts = [each + extra, *[each] * (len(outcomes) - 1)]
    for _ in range(extra):
        counts[pick.number(1, len(outcomes) - 1)] -= 1
    most, *_ = order = pick.some(outcomes, len(outcomes))
    table = b.table(outcomes, [[counts[order.index(outcome)] for outcome in outcomes]]).needing(15)
    results = pick.by_level(
        f"In {total} {trials}, it shows {most} {counts[0]} times.",
        f"The table shows the results of {total} {trials}.",
        f"In {total} {trials}, the relative frequency of {most} is"
        f" {rounded(value(f'{counts[0]}/{total}'), 2)}.",
    )
    judged = {
        FAIR: "the results are close to that, in many trials.",
        BIASED: f"{most} came up far more often than luck would give, in so many trials.",
        TOO_FEW: "so few trials would often go like this, whether it is fair or not.",
    }
    return choice(
        f"{pick.name()} tests a {thing}. {results} What does that suggest?",
        VERDICTS,
        verdict,
        f"If it is fair, we expect {total} ÷ {len(outcomes)} = {each} of each, and {judged[verdict]}",
        "Work out how many a fair one would expect. Then think about how many trials there were.",
        figure=table if pick.level == 2 else None,
        explain=True,
    )


def is_it_due(pick: Picker) -> SelfMarking:
    (thing, trials, outcomes), name, run = pick.story(TESTED), pick.name(), pick.number(3, 5)
    way, is_right = pick.one(
        (("more likely than", False), ("less likely than", False), *[("just as likely as", True)] * 2)
    )
    outcome = pick.one(outcomes)
    return Claim(
        (name),
        (f"Next time, {outcome} is {way} it was before."),
        (is_right),
        (f"It has no memory, so the probability is still 1/{len(outcomes)}."),
        scene=(f"A fair {thing} has shown {outcome} on its last {run} {trials}."),
    ).in_words("It is fair. Can it remember what it did before?")


SKILLS = (
    Skill(
        "relative-frequency",
        "Relative frequency",
        [relative_frequency],
        [relative_frequency],
        [how_many_trials],
    ),
    Skill("predicting", "Predicting from results", [predict], [predict], [hidden_things]),
    Skill("best-estimate", "The best estimate", [whose_estimate], [pooled_estimate], [weighted_estimate]),
    Skill(
        "fair-or-biased", "Fair or biased?", [fair_or_biased, is_it_due], [fair_or_biased], [fair_or_biased]
    ),
)
