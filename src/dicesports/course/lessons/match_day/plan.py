"""Lesson 1's plan."""

from ....results.comparison import what_to_expect
from ....rules.hockey import Hockey
from ....text.wording import counted
from ...paper import Plan
from ...phrases import EXIT, EXPLAIN, VOTE, for_each_pair


def plan(rules: Hockey, pairs: int) -> Plan:
    """The plan, for so many pairs."""
    by_luck = len(rules.goals()) > 1
    return Plan(
        aim=(
            "Add up a scoresheet, tally the class's results into a bar chart, and see that chance makes it"
            " stray from the theory."
        ),
        wrong_idea="Our bar chart differs, so the theory is wrong.",
        knows=(
            "How to add two dice, and to tally in fives.",
            "How to read a scale that goes up in ones or twos.",
        ),
        success=(
            "add up shots, goals and saves.",
            "draw a bar chart of frequencies.",
            "say why our results differ from the theory.",
        ),
        bring=for_each_pair(pairs, "two dice, a coin, a felt pen and a hockey scoresheet")
        + " For younger classes choose Short game under Rules, and print its pages from the lesson.",
        steps=(
            ("Pairs", 2, "Pick pairs at random, and give each its number."),
            (
                "Watch",
                5,
                (
                    "Call the toss and roll a few rushes on the board. A shot waits for its own press. Have"
                    " pupils read the rush chart aloud."
                ),
            ),
            ("Predict", 2, f"Pupils guess, then vote. {VOTE}"),
            (
                "Play",
                15,
                (
                    f"Pairs play {counted(rules.periods, 'period')} and mark G, S or – for each rush. They"
                    " stop then, even if level. Quick pairs take a challenge."
                ),
            ),
            (
                "Add up",
                5,
                (
                    "Pairs count each period's goals, shots and saves, and fill in the totals. Each pupil"
                    " checks one team's sum."
                ),
            ),
            (
                "Pool",
                3,
                "Pairs hold up their scores. Read each out as you type it, so that pupils can tally.",
            ),
            ("Work it out", 6, "Read the key words. Pupils count their tally and draw the bars."),
            (
                "Compare",
                4,
                (
                    "Press “Next” for the theory, to spot ours, and to pool twelve classes, then 1,000. Step"
                    " 4, under “Teacher”, is for older classes."
                ),
            ),
            ("Explain", 3, EXPLAIN),
            EXIT,
        ),
        hard_step=(
            "Pupils mix up the number of goals, along the bottom, with the number of teams, up the side."
        ),
        say=(
            "Stand up if your team scored exactly 2 goals. Let us count you.",
            "That count is the frequency. It is how tall the bar for 2 goals will be.",
            "Each game had two teams, so each score gives us two tally marks.",
        ),
        ask=(
            ("Why do goals and the other team's saves add up to shots?", "Every shot is one or the other."),
            (
                "Would the class next door get the same bar chart?",
                "Very probably not, but it would tend to have the same rough shape.",
            ),
            (
                "Why was ours hard to spot among the twelve?",
                "They are all ragged, because each has so few games.",
            ),
            (
                "What happened when we pooled all twelve?",
                "The bars usually come much nearer to the theory's shape.",
            ),
        ),
        expect=(
            ["It will look wrong, and that is the lesson.", *what_to_expect(rules, pairs)]
            if by_luck
            else ["With this rush chart, every team scores the same."]
        ),
        unplugged=(
            "Collect the scores on the class tally sheet and draw the bars on the board. Read out the"
            " expected frequencies from the key. For a second bar chart, split the pairs into two halves and"
            " compare the halves."
        ),
        codes=(
            "3.MD.B.3 6.SP.B.4 6.SP.B.5 7.SP.C.6 KS2-statistics KS2-fractions KS3-experiments GCSE-P1"
            " AC9M5P02 AC9M6P02"
        ),
    )
