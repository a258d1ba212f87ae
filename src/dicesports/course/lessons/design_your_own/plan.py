"""Lesson 8's plan."""

from fractions import Fraction

from ....results import real
from ....rules.hockey import Hockey
from ....text.wording import about, listed, percent
from ...paper import Plan
from ...phrases import EXIT, EXPLAIN, VOTE, for_each_pair, usually
from .experiment import TARGET_CHANCE, TARGET_GOALS


def plan(rules: Hockey, pairs: int) -> Plan:
    """The plan, for so many pairs."""
    teams, rushes, nhl = 2 * pairs, rules.rushes_a_game, real.SEASONS[0]
    exactly, ways = rules.goals()[TARGET_GOALS], 216 * TARGET_CHANCE
    real_shares = listed(percent(Fraction(count, sum(nhl.teams))) for count in nhl.teams[:6])
    our_shares = listed(percent(rules.goals()[goals]) for goals in range(6))
    return Plan(
        aim=(
            "Design a probability model to meet a target, prove that it does, and judge it against real data."
        ),
        wrong_idea="A model is either right or useless.",
        knows=(
            "How to multiply along a tree diagram and add its branches (lesson 3).",
            "How to find equivalent fractions.",
        ),
        success=(
            "work back from an expected frequency to a probability.",
            "design a game with that probability.",
            "say what a model leaves out.",
        ),
        bring=for_each_pair(
            pairs, "two dice, a felt pen and a blank rush chart, for the neat copy that they swap"
        ),
        steps=(
            ("Predict", 3, f"Set the target, then vote. {VOTE}"),
            (
                "Design",
                16,
                (
                    "Read the key words, and teach the hard step. Pairs design and prove a rush chart. Check"
                    " one or two on the board."
                ),
            ),
            ("Play", 12, "Pairs swap rush charts, check the proof, and play three periods."),
            ("Pool", 3, "Type each score, as on Match day."),
            (
                "Work it out",
                3,
                "Ask why different games may be pooled. Uncover the probability of exactly two.",
            ),
            (
                "Compare",
                5,
                (
                    "Add the theory to our bars. On the next screen, choose the NHL season. It is set beside"
                    " the rush chart that you last checked."
                ),
            ),
            ("Explain", 3, EXPLAIN),
            EXIT,
        ),
        hard_step="Pupils count squares out of 36 when they need ways out of 216.",
        say=(
            (
                f"We want {TARGET_GOALS} goals in {rushes} rushes, so P(goal) = {TARGET_CHANCE}. Three dice"
                f" land in 216 ways, and {TARGET_CHANCE} of 216 is {ways}."
            ),
            (
                f"Think of {ways} tokens to spend. A total of 7 has 6 squares. If 2 faces then give a goal,"
                " it costs 6 × 2 tokens."
            ),
            f"Keep choosing totals until you have spent exactly {ways}.",
        ),
        ask=(
            (
                "Our rush charts differ. Why may we pool the games?",
                f"Each has P(goal) = {TARGET_CHANCE}, so each gives the same probabilities for the score.",
            ),
            (
                "A team scored five. Was the rush chart wrong?",
                (
                    "Not for that reason."
                    f" {about(rules.goals().chance(lambda goals: goals >= 5)).capitalize()} teams score five"
                    " or more."
                ),
            ),
            (
                "What could this model tell a real coach?",
                "It shows how much scores vary by luck alone. It says nothing about tactics or players.",
            ),
        ),
        expect=[
            f"Only {about(exactly)} of teams score exactly {TARGET_GOALS}, and {about(rules.goals()[0])}"
            f" score none. Of {teams} teams, nine classes in ten have {usually(teams, exactly)} on exactly"
            f" {TARGET_GOALS}."
        ],
        unplugged=(
            "Check proofs by adding the last column. Tally the scores on the board. For real data, teams in"
            f" the {nhl.name} season scored 0 to 5 goals this often: {real_shares} (from {nhl.credit}). Our"
            f" game gives {our_shares}."
        ),
        codes=(
            "7.SP.C.7 7.SP.C.8c HSS-IC.A.2 HSS-MD.A.2 HSS-MD.A.4 KS3-spaces GCSE-P2 GCSE-P7 GCSE-P8 AC9M8P02"
            " AC9M8P03 Grade-6-D2.2"
        ),
    )
