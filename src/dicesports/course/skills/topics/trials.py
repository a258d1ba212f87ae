"""Learning from trials: relative frequency, and predicting from it."""

from ....printing import blocks as b
from ....printing import figures
from ....questions.question import Slip
from ....questions.steps import Step, added, comes_to, other, taken_from_one, value
from ....questions.sums import amount, probability
from ..from_steps import SelfMarking
from ..picker import Picker, insist
from ..situations.on_a_graph import OnAGraph, on_a_graph
from ..skill import Skill, kind
from ..slips import share_slips
from ..stories import ATTEMPTS, DROPPED, MIXES, THREE_WAYS

TAGGED = (
    ("fish", "lake"),
    ("snails", "garden"),
    ("frogs", "pond"),
    ("beetles", "field"),
    ("crabs", "bay"),
    ("newts", "marsh"),
)


def _slips(count: int, trials: int, things: str) -> list[Slip]:
    return [
        *share_slips(count, trials, things),
        (f"{trials - count}/{trials}", f"That counts the other {things}. Read which result is asked for."),
        (str(count), "That is the frequency. Divide it by the trials."),
    ]


def from_words(pick: Picker) -> SelfMarking:
    attempt, trials = pick.story(ATTEMPTS), pick.one((10, 20, 25, 30, 40, 50, 60))
    count = attempt.count_in(pick, trials)
    return probability(
        f"{pick.name()} {attempt.scene}. Out of {trials} {attempt.things}, {count} {attempt.do}. What is the"
        f" relative frequency of {attempt.things} that {attempt.do}?",
        Step(f"That is {count} out of {trials}", f"{count}/{trials}"),
        slips=_slips(count, trials, attempt.things),
    )


def from_a_row(pick: Picker) -> SelfMarking:
    (thing, lands), results = pick.story(DROPPED), [pick.one("YN") for _ in range(pick.one((10, 12)))]
    count = results.count("Y")
    return probability(
        f"{pick.name()} drops a {thing}, and writes Y if it lands {lands} and N if it does not. The cards"
        f" show the results. What is the relative frequency of landing {lands}?",
        Step(
            f"There is a Y for {count} of the {len(results)} drops",
            f"{count}/{len(results)}",
            picture=figures.cards(results, ["Y"]),
        ),
        slips=_slips(count, len(results), "drops"),
        figure=figures.cards(results),
    )


def read_a_point(run: OnAGraph, pick: Picker) -> SelfMarking:
    point = pick.number(0, 2)
    insist(run.shares[point] != run.shares[-1])
    return probability(
        f"{run.scene} What is the relative frequency after {run.trials[point]} drops?",
        Step(
            f"Go up from {run.trials[point]} to the point, and then across",
            run.shares[point],
            picture=run.graph([point]),
        ),
        slips=[(run.shares[-1], f"That is after {run.trials[-1]} drops.")],
        figure=run.graph(),
    )


def from_a_table(pick: Picker) -> SelfMarking:
    attempt, trials = pick.story(ATTEMPTS), pick.one((20, 25, 30, 40, 50, 60))
    count = attempt.count_in(pick, trials)
    table = b.table(attempt.labels, [(count, trials - count)]).needing(10)
    return probability(
        f"{pick.name()} {attempt.scene}. The table shows what happens to some {attempt.things}. What is the"
        f" relative frequency of {attempt.things} that {attempt.do}?",
        Step(f"Count all the {attempt.things}", f"{count} + {trials - count}"),
        Step(f"That is {count} out of {trials}", f"{count}/{trials}", picture=table.lighting([(0, 0)])),
        slips=_slips(count, trials, attempt.things),
        figure=table,
    )


def count_at_a_point(run: OnAGraph, pick: Picker) -> SelfMarking:
    point = pick.number(1, 3)
    return amount(
        f"{run.scene} How many of the first {run.trials[point]} drops land {run.lands}?",
        Step(
            "Multiply the relative frequency by the number of drops",
            run.so_far(point),
            picture=run.graph([point]),
        ),
        slips=[
            (run.shares[point], "That is the relative frequency. Multiply it by the number of drops."),
            (f"{other(run.shares[point])} × {run.trials[point]}", "That is how many land some other way."),
        ],
        figure=run.graph(),
    )


def back_to_a_count(pick: Picker) -> SelfMarking:
    attempt, trials = pick.story(ATTEMPTS), pick.number(40, 240, 20)
    share = pick.chance("decimal", low=attempt.low, high=attempt.high)
    return amount(
        f"{pick.name()} {attempt.scene}. In {trials} {attempt.things}, the relative frequency of those that"
        f" {attempt.do} is {share}. How many of the {attempt.things} {attempt.fail}?",
        Step("The relative frequency of that", taken_from_one(share)),
        Step(f"Multiply by the number of {attempt.things}", f"{other(share)} × {trials}"),
        slips=[(f"{share} × {trials}", f"That is how many {attempt.do}.")],
    )


def how_many_trials(pick: Picker) -> SelfMarking:
    attempt, trials = pick.story(ATTEMPTS), pick.number(40, 240, 20)
    share = pick.chance("decimal", low=attempt.low, high=attempt.high)
    failed = comes_to(f"{other(share)} × {trials}")
    return amount(
        f"{pick.name()} {attempt.scene}, and keeps a record. The relative frequency of {attempt.things} that"
        f" {attempt.do} is {share}. There are {failed} that {attempt.fail}. How many"
        f" {attempt.things} are in the record?",
        Step(f"The relative frequency of {attempt.things} that {attempt.fail}", taken_from_one(share)),
        Step(f"The {failed} are that share of the record, so divide", f"{failed} ÷ {other(share)}"),
        slips=[
            (f"{failed} ÷ {share}", f"The {failed} are for the other outcome, so use its relative frequency.")
        ],
    )


def between_two_points(run: OnAGraph, pick: Picker) -> SelfMarking:
    point = pick.number(1, 3)
    start, end = run.trials[point - 1 : point + 1]
    return amount(
        f"{run.scene} Think about drops {start + 1} to {end}. How many of those land {run.lands}?",
        Step(f"In the first {end} drops", run.so_far(point), picture=run.graph([point - 1, point])),
        Step(f"In the first {start} drops", run.so_far(point - 1)),
        Step("Find the difference", f"{comes_to(run.so_far(point))} − {comes_to(run.so_far(point - 1))}"),
        slips=[
            (
                f"{run.shares[point]} × {end - start}",
                "Each point is for all the drops so far, and not just the latest.",
            ),
            (run.so_far(point), f"That includes the first {start} drops."),
        ],
        figure=run.graph(),
    )


def after_more_trials(pick: Picker) -> SelfMarking:
    attempt, trials, more = pick.story(ATTEMPTS), pick.number(40, 120, 20), pick.number(20, 80, 20)
    before, after = (pick.chance("decimal", low=attempt.low, high=attempt.high) for _ in range(2))
    first, every = f"{before} × {trials}", f"{after} × {trials + more}"
    insist(0 < abs(value(before) - value(after)) <= value("0.1") and 1 < value(every) - value(first) < more)
    return amount(
        f"{pick.name()} {attempt.scene}. After {trials} {attempt.things}, the relative frequency of those"
        f" that {attempt.do} is {before}. After {more} more, the relative frequency for all of them is"
        f" {after}. How many of those extra {attempt.things} {attempt.do}?",
        Step(f"In all {trials + more}", every),
        Step(f"In the first {trials}", first),
        Step("Find the difference", f"{comes_to(every)} − {comes_to(first)}"),
        slips=[
            (
                f"{after} × {more}",
                f"The {after} is for all the {attempt.things}, and not just the extra ones.",
            )
        ],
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


def predict_from_a_table(pick: Picker) -> SelfMarking:
    story, trials, which = pick.story(THREE_WAYS), pick.one((40, 50, 60, 80)), pick.number(0, 2)
    counts = pick.some(range(6, trials // 2), 2)
    counts, more = [*counts, trials - sum(counts)], pick.number(100, 500, 50)
    insist(counts[which] * more % trials == 0 and more % trials)
    table = b.table(story.heads, [counts]).needing(15)
    return amount(
        f"{story.scene} The table shows what {pick.name()} records in some {story.trials}. How many times"
        f" would you expect {story.outcomes[which]} in the next {more} {story.trials}?",
        Step(f"Count the {story.trials}", added(counts)),
        Step(
            "Multiply the relative frequency by the new number",
            f"{counts[which]}/{trials} × {more}",
            picture=table.lighting([(0, which)]),
        ),
        slips=[(f"{more} ÷ 3", "The outcomes need not be equally likely. Use the results.")],
        figure=table,
    )


def tagged_and_caught(pick: Picker) -> SelfMarking:
    (animals, place), tagged, caught = pick.story(TAGGED), pick.number(20, 60, 5), pick.number(30, 90, 6)
    again = pick.number(3, 12)
    insist(tagged * caught % again == 0 and tagged != caught)
    return amount(
        f"{pick.name()} marks {tagged} {animals} from a {place}, and lets them go. The next day, {caught} are"
        f" caught at random, and {again} of those have a mark. Estimate how many {animals} are in the"
        f" {place}. State one thing that you have assumed.",
        Step(
            "Assume that none came or went, that no marks wore off, or that the marked ones mixed in.",
            mark="B1 for a sensible assumption.",
        ),
        Step(f"The {tagged} are about {again}/{caught} of them all", f"{tagged} ÷ {again}/{caught}"),
        slips=[(f"{tagged} + {caught} − {again}", "That counts only the ones that were seen.")],
    )


SKILLS = (
    Skill(
        "relative-frequency",
        "Relative frequency",
        [from_words, from_a_row, kind(on_a_graph, read_a_point)],
        [from_a_table, kind(on_a_graph, count_at_a_point), back_to_a_count],
        [how_many_trials, kind(on_a_graph, between_two_points), after_more_trials],
    ),
    Skill(
        "predicting",
        "Predicting from results",
        [predict],
        [predict, predict_from_a_table],
        [hidden_things, tagged_and_caught],
    ),
)
