"""Lesson 6's plan."""

from ....results.comparison import classes_in
from ....rules.hockey import Hockey
from ...paper import Plan
from ...phrases import EXIT, EXPLAIN, VOTE, for_each_pair, usually
from .experiment import ENDINGS_EACH, Endings


def plan(rules: Hockey, pairs: int) -> Plan:
    """The plan, for so many pairs."""
    games, endings = ENDINGS_EACH * pairs, Endings(rules)
    kept, pulled = endings.chances().values()
    return Plan(
        aim=(
            "Compare two plans by experiment, by simulation and by theory, and judge a decision apart from"
            " its result."
        ),
        wrong_idea="It lost, so the plan was wrong.",
        knows=(
            "The probability that a rush scores, and how to use a tree diagram (lesson 3).",
            "That P(miss) = 1 − P(goal).",
        ),
        success=(
            "compare two plans by their probabilities.",
            "say why a simulation needs many trials.",
            "judge a plan apart from one result.",
        ),
        bring=for_each_pair(pairs, "two dice, a coin, a felt pen and a calculator"),
        steps=(
            (
                "Predict",
                6,
                (
                    "Explain pulling the goalie from the sheet. Play one ending together with real dice,"
                    f" then vote. {VOTE}"
                ),
            ),
            (
                "Play",
                12,
                (
                    f"Pairs play {ENDINGS_EACH} endings with the goalie in and {ENDINGS_EACH} with the goalie"
                    " pulled."
                ),
            ),
            (
                "Pool",
                6,
                (
                    "Type each pair's two numbers. Ask whose own games disagree with the class's. Then"
                    " simulate 10,000."
                ),
            ),
            (
                "Work it out",
                12,
                (
                    "Read the key words, and teach the hard step. Pupils work out the last rush for each"
                    " plan. Type their answers to check them."
                ),
            ),
            ("Compare", 4, "Press “Next” for the theory, then to look at twelve classes and to pool them."),
            ("Explain", 5, EXPLAIN),
            EXIT,
        ),
        hard_step="Pupils stop at their own goal, or they leave the net empty for the other team's rush.",
        say=(
            "If we miss our last rush, we have lost. It does not matter what they do next.",
            (
                "If we score, we are level and our goalie goes back in. So they score with the usual"
                f" {rules.goal_chance()}."
            ),
            "We need our goal and then their miss. Follow that route, and multiply.",
        ),
        ask=(
            (
                "Pairs followed the same rules. Why do they disagree?",
                f"{ENDINGS_EACH} games with each plan are mostly luck.",
            ),
            (
                "Pulling helps the other team too. Why is it still worth it?",
                (
                    "We are losing already, and a bigger loss costs nothing more. Only a goal for us changes"
                    " the result."
                ),
            ),
            (
                "Is the other team's rush independent of ours?",
                "With the goalie in, yes. With the goalie pulled, no: our goal brings the goalie back.",
            ),
        ),
        expect=[
            f"In {games} endings with each plan, nine classes in ten win {usually(games, kept)} with the"
            f" goalie in, and {usually(games, pulled)} with the goalie pulled. A class's own games may not"
            f" settle it: {classes_in(endings.misled(pairs), 'sees', 'see')} the goalie in do at least as"
            " well."
        ],
        unplugged=(
            "Add up the two columns on the board, first for half of the pairs and then for all. In place of"
            " the simulation, give the probabilities in the key's first answer."
        ),
        codes=(
            "7.SP.C.8c HSS-CP.A.2 HSS-CP.B.8 HSS-MD.B.7 GCSE-P2 GCSE-P5 GCSE-P8 AC9M7P02 AC9M8P01 AC9M8P03"
            " Grade-7-D2.1 Grade-7-D2.2"
        ),
    )
