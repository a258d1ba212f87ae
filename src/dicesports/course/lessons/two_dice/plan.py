"""Lesson 2's plan."""

from ....rules.distribution import TWO_DICE
from ....rules.sport import Sport
from ....text.wording import about, out_of
from ...paper import Plan
from ...phrases import COMPARE, EXIT, EXPLAIN, VOTE, for_each_pair, usually
from .experiment import ROLLS


def plan(rules: Sport, pairs: int) -> Plan:
    """The plan, for so many pairs."""
    rolls = ROLLS * pairs
    return Plan(
        aim=(
            "Find the theoretical probability of a total by counting equally likely outcomes in a sample"
            " space."
        ),
        wrong_idea="Eleven totals, so 1 in 11 each.",
        knows=(
            "How to write a probability as a fraction (lesson 0).",
            "How to tally and draw a bar chart (lesson 1).",
        ),
        success=(
            "fill in a sample space for two dice.",
            "use it to find a probability.",
            "say why 7 is more likely than 2.",
        ),
        bring=for_each_pair(pairs, "a felt pen and two dice that do not look alike"),
        steps=(
            (
                "Predict",
                5,
                (
                    "Roll two dice in front of the class. List the totals that can come up. Pupils guess,"
                    f" then vote. {VOTE}"
                ),
            ),
            (
                "Play",
                13,
                f"Pairs roll {ROLLS} times, tally, and draw their own bars. Each roll is one trial.",
            ),
            (
                "Pool",
                4,
                (
                    "Type each pair's 2s, 7s and 12s with spaces between. With ten minutes to spare, pool all"
                    " eleven totals under Go further."
                ),
            ),
            (
                "Work it out",
                13,
                (
                    "Read the key words, and teach the hard step. Pupils fill the grid. Check it a row at a"
                    " time, then type their answers."
                ),
            ),
            ("Compare", 5, COMPARE),
            ("Explain", 5, EXPLAIN),
            EXIT,
        ),
        hard_step=(
            "Pupils count 3 and 4 as the same outcome as 4 and 3. Hold up two dice that do not look alike."
        ),
        say=(
            (
                "The light die shows ⚂ and the dark die shows ❹. Now I turn them to ⚃ and ❸. Did I have to"
                " move the dice? Then it is a different outcome."
            ),
            "Now both show 1. Can I swap them to get something new? No, so a total of 2 has only one square.",
            (
                "Every square is equally likely. Count the squares for 7, out of all the squares: P(7) ="
                f" {out_of(TWO_DICE.weights[7], 36)}."
            ),
        ),
        ask=(
            (
                "Why are there 36 squares?",
                "Each of the light die's 6 faces can go with each of the dark die's 6.",
            ),
            ("Which total is as likely as 4?", f"10. Each has {TWO_DICE.weights[4]} squares."),
            (
                "A pair got no 2s at all. Is 2 impossible?",
                f"No. That happens to {about((1 - TWO_DICE[2]) ** ROLLS)} of pairs.",
            ),
            ("What do the eleven probabilities add up to?", "1, because together they use all 36 squares."),
        ),
        expect=[
            f"In {rolls} rolls, nine classes in ten get {usually(rolls, TWO_DICE[7], 'sevens')}, and"
            f" {usually(rolls, TWO_DICE[2], 'twos')}. Twelves are like twos. A single pair's bar chart is far"
            " more ragged."
        ],
        unplugged=(
            "Draw three columns on the board and have each pair write in its frequencies. Add them up"
            " together. Draw one large grid for pupils to fill in."
        ),
        codes=(
            "7.SP.C.6 7.SP.C.7 7.SP.C.8a 7.SP.C.8b HSS-MD.A.1 HSS-MD.A.3 KS2-statistics KS2-fractions"
            " KS3-sets KS3-spaces GCSE-P2 GCSE-P6 GCSE-P7 AC9M5P02 AC9M7P01 AC9M8P02 Grade-6-D2.1"
            " Grade-6-D2.2"
        ),
    )
