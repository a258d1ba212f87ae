"""Lesson 0's plan."""

from ....rules.sport import Sport
from ....text.wording import percent
from ...paper import Plan
from ...phrases import COMPARE, EXIT, EXPLAIN, VOTE, for_each_pair, usually
from .experiment import CHANCES, SHOTS, in_the_right_order


def plan(rules: Sport, pairs: int) -> Plan:
    """The plan, for so many pairs."""
    trials = SHOTS * pairs
    return Plan(
        aim=(
            "Put events on the probability scale, and find a probability by counting equally likely outcomes."
        ),
        wrong_idea="It goes in or it does not, so it is fifty-fifty.",
        knows=("What the top and bottom of a fraction mean.", "That a half lies midway between 0 and 1."),
        success=(
            "put an event on the probability scale.",
            "write a probability as a fraction.",
            "find P(save) from P(goal).",
        ),
        bring=for_each_pair(pairs, "one die and a felt pen"),
        steps=(
            (
                "Predict",
                9,
                (
                    "Roll one of each shot in front of the class. Pupils place the five events. Place them"
                    f" on the board as the class says, right or wrong. Then vote. {VOTE}"
                ),
            ),
            ("Play", 10, f"One pupil rolls and the other writes. They swap after each row of {SHOTS}."),
            ("Pool", 4, "Pairs hold up their goals. Type each pair's three numbers with spaces between."),
            (
                "Work it out",
                13,
                (
                    "Show where our results put the events. Read the key words. Do the first row together,"
                    " then let pupils finish. Type their answers to check them. The last screen has the true"
                    " scale."
                ),
            ),
            ("Compare", 4, COMPARE),
            ("Explain", 5, EXPLAIN),
            EXIT,
        ),
        hard_step="Pupils count the two results, goal and save, when they should count the six faces.",
        say=(
            (
                "A shot has two results. But what does the die do? It can land in six ways, and each is as"
                " likely as any other."
            ),
            (
                "Hold up one finger for each face that gives a goal. For a shot on goal, that is 1 face out"
                f" of 6. We write P(goal) = {CHANCES['Shot on goal']}."
            ),
            "The other faces are saves. Together they make six sixths, which is 1.",
        ),
        ask=(
            (
                "Which shot really is fifty-fifty?",
                "The breakaway, because three faces give a goal and three give a save.",
            ),
            ("Does unlikely mean that it will not happen?", "No. Ask who scored a shot on goal."),
            (
                "Can a probability be more than 1?",
                "No. At most, all the faces give a goal, and that is certain.",
            ),
            (
                "Why is a coin a fair way to pick who starts?",
                "Each team has one of two equally likely outcomes.",
            ),
        ),
        expect=(
            f"From {trials} shots of each kind, nine classes in ten get these goals.",
            *(f"{shot}: {usually(trials, chance)}." for shot, chance in CHANCES.items()),
            (
                f"One pair gets the three in the right order {percent(in_the_right_order(1))} of the time."
                f" For the whole class it is {percent(in_the_right_order(pairs), 1)}."
            ),
        ),
        unplugged=(
            "Draw the scale on the board, and stick the five events on it as notes. Draw three columns for"
            " pairs to write in their goals, and add them up. Then have pupils move the notes."
        ),
        codes=(
            "7.SP.C.5 7.SP.C.7 HSS-MD.B.6 KS2-fractions KS3-experiments KS3-sum GCSE-P3 GCSE-P4 AC9M5P01"
            " AC9M6P01 AC9M8P01 Grade-6-D2.1"
        ),
    )
