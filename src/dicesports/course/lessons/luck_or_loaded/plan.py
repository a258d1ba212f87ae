"""Lesson 4's plan."""

from fractions import Fraction

from ....rules.distribution import FACES, Distribution
from ....rules.hockey import Hockey
from ....text.wording import about, rounded
from ...paper import Plan
from ...phrases import EXIT, EXPLAIN, VOTE, for_each_pair, usually
from . import loaded
from .loaded import ROLLS


def plan(rules: Hockey, pairs: int) -> Plan:
    """The plan, for so many pairs."""
    biggest, caught = loaded.biggest_count(), loaded.accused(loaded.loading("half the time"))
    mystery = Distribution(dict(zip(FACES, loaded.loading("half the time"), strict=True))).roll(ROLLS, seed=2)
    return Plan(
        aim=(
            "Calculate relative frequencies, and see that they vary a lot in small samples and settle in the"
            " long run."
        ),
        wrong_idea="Small samples look like the theory.",
        knows=(
            "That each face of a fair die has the same probability.",
            "How to turn a fraction into a decimal.",
        ),
        success=(
            "calculate a relative frequency.",
            "use it as an experimental probability.",
            "say why more trials give a better estimate.",
        ),
        bring=for_each_pair(pairs, "one die, a felt pen and a calculator"),
        steps=(
            (
                "Mystery die",
                6,
                (
                    "The die is on the board. Roll it a few at a time until the class is sure, then reveal"
                    f" its secret. The test catches it in {about(caught)} of tries."
                ),
            ),
            ("Predict", 4, f"Read out the test. Pupils predict, then vote. {VOTE}"),
            ("Play", 9, f"Pairs roll their die {ROLLS} times, tally, and draw the bars."),
            ("Pool", 3, "Type each pair's biggest count. Put any accused dice on your desk."),
            (
                "Work it out",
                11,
                (
                    "Read the key words, and teach the hard step. Pupils calculate; type their answers to"
                    " check them. Name the false alarm, then uncover how often one happens."
                ),
            ),
            (
                "Compare",
                7,
                "Press “Next” for the theory and for other classes. Then follow one run to a million games.",
            ),
            ("Explain", 5, f"Retest an accused die. {EXPLAIN}"),
            EXIT,
        ),
        hard_step=(
            "Pupils compare frequencies from different numbers of rolls, or expect luck to be paid back."
        ),
        say=(
            (
                "One die gave 9 sixes and another gave 54. Which is luckier? We cannot tell until we know how"
                " many rolls each had."
            ),
            (
                f"So we divide by the rolls. 9 ÷ {ROLLS} = {rounded(Fraction(9, ROLLS), 1)}. That is the"
                " relative frequency."
            ),
            (
                "The die does not make up for its lucky start. A few extra sixes just matter less and less"
                " among so many rolls."
            ),
        ),
        ask=(
            (
                "How many rolls did we need to be sure about the mystery die?",
                f"Answers vary, but {ROLLS} is nearly always enough. A smaller bias needs far more.",
            ),
            (
                "What if the test needed a bigger frequency?",
                "We would accuse fewer fair dice, but miss more loaded ones.",
            ),
            (
                "Why does testing more dice bring more false alarms?",
                "Each die is another chance for a rare result.",
            ),
            (
                "What do the six relative frequencies add up to?",
                "1, because every roll shows one of the faces.",
            ),
        ),
        expect=[
            f"The commonest biggest count is {max(biggest, key=lambda count: biggest[count])}. Nine classes"
            f" in ten accuse {usually(pairs, loaded.accused(), 'dice')}, and"
            f" {about(loaded.any_accused(pairs))} of classes accuse at least one. If yours accuses none, test"
            " the dice again."
        ],
        unplugged=(
            "For the mystery die, read out these rolls of a die that shows 6 half the time:"
            f" {' '.join(map(str, mystery))}. For the long run, add up the sixes pair by pair and work out"
            " their relative frequency each time."
        ),
        codes=(
            "7.SP.C.6 7.SP.C.7 HSS-IC.A.2 KS3-experiments GCSE-P2 GCSE-P3 GCSE-P5 AC9M6P02 AC9M7P01 AC9M7P02"
            " Grade-6-D2.1"
        ),
    )
