"""At least one, which is everything but none."""

from itertools import count

from ....questions.steps import Step, comes_to, other, taken_from_one, value
from ....questions.sums import amount, probability
from ....text.wording import rounded
from ...paper.choices import Claim
from ..from_steps import SelfMarking
from ..picker import Picker, insist
from ..situations.about_routes import read_the_tree, work_out
from ..situations.in_turn import Happens, InTurn, second_depends, three_times, twice, two_events
from ..skill import Skill, kind
from ..stories import ATTEMPTS


def from_none(pick: Picker) -> SelfMarking:
    attempt, goes, none = pick.story(ATTEMPTS), pick.number(3, 5), pick.chance("decimal", high=40)
    insist(1 - attempt.high / 100 <= float(none) ** (1 / goes) <= 1 - attempt.low / 100)
    return probability(
        f"{pick.name()} {attempt.scene}. The probability that none of the next {goes} {attempt.things}"
        f" {attempt.does} is {none}. Find the probability that at least one {attempt.does}.",
        Step("It is either none or at least one, so the two make 1", taken_from_one(none)),
        slips=[(none, "That is for none. Take it from 1."), (f"1/{goes}", "Use the probability of none.")],
    )


def judge_adding(turns: InTurn, pick: Picker) -> SelfMarking:
    (both,), (none,) = turns.ways(Happens.ALL), turns.ways(Happens.NONE)
    right, is_right = f"1 − {none.product}", pick.one((True, False))
    said = right if is_right else " + ".join(both.chances)
    return Claim(
        pick.name(),
        f"The probability that {turns.words[Happens.AT_LEAST_ONE]} is {said}.",
        is_right,
        f"It is every route but one, so it is {right} = {comes_to(right)}. Adding would count “both” twice.",
        turns.scene,
    ).in_words("Draw the tree. Which is the only route that does not count?", picture=turns.tree([none]))


def enough_tries(pick: Picker) -> SelfMarking:
    attempt = pick.story(ATTEMPTS)
    yes, scene = attempt.told(pick, "decimal")
    no, target = other(yes), pick.one(("0.9", "0.95", "0.99"))
    limit = other(target)
    tries = next(n for n in count(1) if value(no) ** n < value(limit))
    last, enough = (rounded(value(no) ** n, 4) for n in (tries - 1, tries))
    insist(3 <= tries <= 12)
    insist(value(limit) not in (value(last), value(enough)))  # or the rounded figures would not decide it
    return amount(
        f"{scene} {attempt.unchanging} What is the smallest number of {attempt.things} for which the"
        f" probability that at least one {attempt.does} is more than {target}?",
        Step(
            f"The probability of none must be less than {limit}.",
            mark=f"M1 for comparing a power of {no} with {limit}.",
        ),
        Step(
            f"To four places, {no} to the power {tries - 1} is {last}, and to the power {tries} is {enough}."
        ),
        Step("The smallest number", str(tries)),
        slips=[(str(tries - 1), f"With that many, the probability is not yet more than {target}.")],
    )


def back_to_one_go(pick: Picker) -> SelfMarking:
    attempt = pick.story(ATTEMPTS)
    no = other(pick.chance("tenths", "fraction", low=attempt.low, high=attempt.high))
    none = comes_to(f"{no} × {no}")
    return probability(
        f"{pick.name()} {attempt.scene}. {attempt.unchanging} The probability that at least one of two"
        f" {attempt.things} {attempt.does} is {other(none)}. Find the probability that a single"
        f" {attempt.thing} {attempt.does}.",
        Step(f"The probability that neither {attempt.does}", taken_from_one(other(none))),
        Step(
            f"That is {no} × {no}, so one {attempt.fails} with probability {no}.",
            mark="M1 for taking the square root.",
        ),
        Step("Take that from 1", taken_from_one(no)),
        slips=[
            (
                f"{other(none)} ÷ 2",
                "Two probabilities cannot just be added here. Start from the probability of none.",
            ),
            (no, f"That is the probability that it {attempt.fails}."),
        ],
    )


SKILLS = (
    Skill(
        "at-least-one",
        "At least one",
        [
            kind(twice, read_the_tree, Happens.AT_LEAST_ONE),
            kind(two_events, read_the_tree, Happens.AT_LEAST_ONE),
            from_none,
        ],
        [
            kind(twice, work_out, Happens.AT_LEAST_ONE),
            kind(three_times, work_out, Happens.AT_LEAST_ONE),
            kind(two_events, work_out, Happens.AT_LEAST_ONE),
            kind(two_events, judge_adding),
        ],
        [enough_tries, kind(second_depends, work_out, Happens.AT_LEAST_ONE), back_to_one_go],
    ),
)
