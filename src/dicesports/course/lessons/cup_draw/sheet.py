"""Lesson 10's sheet, exit ticket, hints and challenges."""

from ....printing import blocks as b
from ....printing import figures
from ....printing.illustrations import comic
from ....questions import sums
from ....questions.question import Question
from ....questions.steps import Step
from ....rules.sport import Sport
from ....text.wording import listed
from ...paper.choices import Claim
from ...paper.parts import Sheet, hold_up, vote, worked, written
from ...paper.phrases import expected_counts
from .experiment import CHANCES, CLUBS, DRAWS, IF_PUT_BACK, KINDS, OURS, POLL, TREE, questions

RED, BLUE = 3, 2  # the shirts in the exit ticket's bag
BIG_CUP = 16


def sheet(rules: Sport, pairs: int) -> Sheet:
    """The sheet, with its answers."""
    both, one, meet = questions(rules)
    draws, shirts = DRAWS * pairs, RED + BLUE
    return Sheet(
        "",
        front=[
            comic(
                (b.picture("hat"), f"Write {listed(CLUBS)} on slips. {listed(OURS)} are from our town.", ""),
                ("A", "Take one. Keep it out.", "Do not look as you pick it."),
                ("A – C", "Take another.", "These two clubs play the first football (soccer) match."),
                (b.picture("trophy"), "The other two play each other.", "That is the second match."),
            ),
            "Predict",
            vote(
                POLL,
                f"1 in {1 / meet.answer}. They meet if both are drawn first, and also if both are left"
                " in the hat.",
                f"How likely is it that {listed(OURS)} meet?",
            ),
            "Play",
            Question(
                "tally",
                f"Draw the first match {DRAWS} times. Tally whether it has both clubs from our town, one of"
                " them or neither. Put both slips back before each new draw.",
                [figures.tally_table("From our town", KINDS, 3.6)],
                [f"The frequencies add up to {DRAWS}."],
                short=f"Draw {DRAWS} times. Put both back each time.",
            ),
            "Pool",
            hold_up("Copy your three frequencies.", KINDS, f"They add up to {DRAWS}."),
        ],
        back=[
            "Work it out",
            Question(
                "tree",
                f"Imagine {TREE.trials} draws. Finish the tree diagram. For each second branch, think about"
                " which slips are left in the hat.",
                [figures.small_tree(TREE)],
                [figures.small_tree(TREE, 2)],
                slips=[("The same second branches twice", "What is left depends on the first slip.")],
                short="Finish the tree. What is left each time?",
                begun=[figures.small_tree(TREE, 1)],
            ),
            worked(both, 2.6, short="Find P(both from our town).", start="☐/☐ × ☐/☐ = ☐/☐"),
            worked(one, 2.6, short="Find P(exactly one).", start=f"☐/{TREE.trials} + ☐/{TREE.trials} = ☐/☐"),
            worked(meet, 2.6, short="Add P(both) and P(neither).", start="☐/☐ + ☐/☐ = ☐/☐"),
            "Compare",
            written(
                "which-fits",
                f"If the first slip went back, {IF_PUT_BACK['One']} of our draws should have exactly one of"
                " our clubs. Is our middle bar nearer to that, or to the fraction from your tree?",
                f"It is almost surely nearer to the tree's {one.answer}. From {draws} draws, the tree"
                f" expects {expected_counts(draws, CHANCES.values())}, and not"
                f" {expected_counts(draws, IF_PUT_BACK.values())}.",
                1,
                short=f"Is our middle bar nearer to {IF_PUT_BACK['One']} or to question #one-ours?",
                start="It is nearer to ☐/☐",
            ),
            "Explain",
            Claim(
                ("Noor"),
                (f"Half the clubs are from our town. So P(both) is 1/2 × 1/2 = {IF_PUT_BACK['Both']}."),
                (False),
                (
                    "Once one of ours is out, only 1 out of the 3 that are left is ours: 1/2 × 1/3 ="
                    f" {both.answer}."
                ),
            ).in_a_bubble(("same-again"), start=("After one pick,")),
        ],
        words_on_front=True,
        exit_ticket=(
            worked(
                sums.share(
                    "red-given-red",
                    f"A bag has {RED} red shirts and {BLUE} blue. You take two at random, without"
                    " replacement. If the first is red, what is the probability that the second is red?",
                    RED - 1,
                    shirts - 1,
                    "shirts that are left",
                    [(f"{RED}/{shirts}", "One red shirt has gone.")],
                ),
                2.4,
                short=f"{RED} red shirts, {BLUE} blue. You keep a red one. Pick at random. Find P(red).",
                start="☐/☐",
            ),
            worked(
                sums.both(
                    "both-red",
                    "Go back to the full bag. What is the probability that both are red?",
                    f"{RED}/{shirts}",
                    f"{RED - 1}/{shirts - 1}",
                    slips=[(f"{RED}/{shirts} × {RED}/{shirts}", "That puts the first shirt back.")],
                ),
                2.4,
                short="Start again. Find P(red, then red).",
                start=f"{RED}/{shirts} × ☐/☐ = ☐/☐",
            ),
            written(
                "dependent",
                "Are the two picks independent? Why?",
                "No. The first pick changes what is left for the second.",
                1,
                start="The first pick",
            ),
        ),
        hints=(
            "Take out the slip that the first branch names. Now look at the three that are left.",
            "Exactly one can happen in two orders. Multiply along each route, and then add them.",
            "If neither of our clubs is in the first match, who plays in the second?",
        ),
        challenges=(
            worked(
                sums.share(
                    "cup-rival",
                    f"{BIG_CUP} clubs are paired at random for a cup. What is the probability that the two"
                    " from our town meet?",
                    1,
                    BIG_CUP - 1,
                    "other clubs",
                    [(f"1/{BIG_CUP}", "A club cannot play itself.")],
                )
            ),
            written(
                "hat-of-n",
                "A hat has n clubs, and two are from our town. The probability that the first match has both"
                " is 1/45. Find n.",
                f"{next(n for n in range(2, 99) if n * (n - 1) == 2 * 45)}. The probability is 2 ÷ (n × (n −"
                " 1)), so n × (n − 1) = 90.",
            ),
            worked(
                sums.probability(
                    (
                        "You do not see the first slip. What is the probability that the second is from our"
                        " town?"
                    ),
                    Step("Add the two routes that end with our town."),
                    Step(sum=("2/4 × 1/3 + 2/4 × 2/3")),
                    id=("second-is-ours"),
                )
            ),
        ),
    )
