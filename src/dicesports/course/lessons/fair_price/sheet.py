"""Lesson 12's sheet, exit ticket, hints and challenges."""

from ....printing import blocks as b
from ....printing.illustrations import rush_chart
from ....questions import sums
from ....questions.question import Question
from ....questions.steps import Step, comes_to
from ....rules.hockey import Hockey
from ....text.wording import about, rounded
from ...paper.choices import Claim
from ...paper.parts import Sheet, hold_up, vote, worked, written
from ...paper.phrases import whole_or_tenths
from .experiment import GOALS, POLL, PRIZE, RESULTS, ROLLS, RUSHES, questions
from .figures import comes_out_ahead

COST, PAYS, WINS = 2, 5, "0.25"  # another stall, on the exit ticket


def sheet(rules: Hockey, pairs: int) -> Sheet:
    """The sheet, with its answers."""
    paid_out, gain, fair_prize = questions(rules)
    rushes, mean_prize = ROLLS * pairs, comes_to(f"{WINS} × {PAYS}")
    return Sheet(
        rules.title,
        front=[
            b.shortened(
                b.Text(
                    "A stall at the school fair runs dice hockey. You pay 1 token for each rush, and you"
                    f" never get that token back. If the rush scores, the stall pays you {PRIZE} tokens."
                ),
                b.Text(f"A rush costs 1 token. A goal pays {PRIZE}."),
            ),
            rush_chart(rules),
            "Predict",
            vote(
                POLL,
                f"The stall. It expects to gain {gain.answer} of a token on each rush.",
                "Who comes out ahead?",
            ),
            "Play",
            Question(
                "tally",
                f"Pay for {ROLLS} rushes. Roll each one, and make a tally mark to show whether it scored.",
                [b.table(RESULTS, [()], (1, 2), 3.4)],
                [f"The marks add up to {ROLLS}."],
                short=f"Roll {ROLLS} rushes. Tally each one.",
            ),
            "Pool",
            hold_up("Count your goals.", ["Goals"]),
        ],
        words_on_front=True,
        back=[
            "Work it out",
            Question(
                "our-tokens",
                f"You paid {ROLLS} tokens. How many did you win back? Did your pair come out ahead?",
                [b.Working(2.6)],
                [
                    f"Answers vary: the goals × {PRIZE}. A pair is ahead if it has more than"
                    f" {ROLLS // PRIZE} goals."
                ],
                short="How many tokens did you win?",
                start=f"☐ × {PRIZE} = ☐",
            ),
            worked(
                paid_out,
                2.6,
                short=f"{GOALS} in {RUSHES} rushes score. What do they pay?",
                start=f"☐ × {PRIZE} = ☐",
            ),
            worked(
                gain,
                2.6,
                short="Find the stall's gain on one rush.",
                start=f"{RUSHES} − ☐ = ☐\N{EM SPACE}☐/{RUSHES}",
            ),
            worked(
                fair_prize,
                2.6,
                short="A goal pays x. Which x is fair?",
                start=f"☐ × x = {RUSHES}\N{EM SPACE}x = ☐/☐",
                says=[f"That is about {rounded(fair_prize.answer, 1)} tokens."],
            ),
            "Compare",
            Question(
                "class-tokens",
                "Look at the class's bar chart. How many tokens did we all pay, and how many did we win"
                " back?",
                [b.Working(2.6)],
                [
                    f"{pairs} pairs pay {rushes}. What they win back varies, and the theory expects"
                    f" {whole_or_tenths(PRIZE * rushes * rules.goal_chance())}."
                ],
                short="What did our class pay and win?",
                start=f"We paid ☐ and won ☐ × {PRIZE} = ☐",
            ),
            "Explain",
            Claim(
                "Mia",
                "I came out ahead, so this game is a good bet.",
                False,
                f"By luck, {about(comes_out_ahead(rules, ROLLS))} of pairs come out ahead. In the long run,"
                f" a player loses {gain.answer} of a token on every rush.",
            ).in_a_bubble("i-won", start="In the long run,"),
        ],
        exit_ticket=(
            worked(
                sums.amount(
                    f"Another game costs {COST} tokens. It pays {PAYS} tokens with probability {WINS}, and"
                    " otherwise nothing. What does it expect to pay out on one go?",
                    Step(sum=f"{WINS} × {PAYS}"),
                    id="mean-prize",
                ),
                2.4,
                short=f"A game costs {COST}. P(it pays {PAYS}) = {WINS}. Find the mean prize.",
                start=f"{WINS} × ☐ = ☐",
            ),
            worked(
                sums.amount(
                    "What is that stall's expected gain on one go?",
                    Step(sum=f"{COST} − {mean_prize}"),
                    id="stalls-gain",
                    slips=[(mean_prize, "That is what it pays out, and not what it keeps.")],
                ),
                2.4,
                short="Find the stall's gain.",
                start=f"{COST} − ☐ = ☐",
            ),
            worked(
                sums.amount(
                    "Which prize would make that game fair?", Step(sum=f"{COST} ÷ {WINS}"), id="make-it-fair"
                ),
                2.4,
                short="Which prize is fair?",
                start=f"{WINS} × x = {COST}\N{EM SPACE}x = ☐",
            ),
        ),
        hints=(
            f"Imagine {RUSHES} rushes. How many tokens are paid in? How many goals do you expect?",
            "The stall's gain is what is paid in, take away what is paid out. Then share it among the"
            " rushes.",
            "In a fair game, the tokens that are paid out equal the tokens that are paid in.",
        ),
        challenges=(
            worked(
                sums.amount(
                    f"The stall keeps its prize of {PRIZE} tokens. What would be a fair price for one rush?",
                    Step(sum=f"{GOALS}/{RUSHES} × {PRIZE}"),
                    id="fair-cost",
                )
            ),
            worked(
                sums.amount(
                    "Another stall charges 1 token for a roll of two dice. It pays 9 tokens for a total of"
                    " 2 or 12, and x tokens for a total of 7. The game is fair. Find x.",
                    Step("In 36 rolls it pays out 2 × 9 + 6x, which must be 36."),
                    Step(sum="(36 − 2 × 9) ÷ 6"),
                    id="two-prizes",
                )
            ),
            written(
                "unknown-chance",
                "A game costs 2 tokens. It pays 10 tokens with probability p, and 5 tokens with probability"
                " 2p. It is fair. Find p.",
                f"10p + 5 × 2p = 2, so p = {2 / (10 + 5 * 2)}.",
            ),
        ),
    )
