"""Lesson 4's sheet, exit ticket, hints and challenges."""

from fractions import Fraction

from ....printing import blocks as b
from ....printing import figures
from ....questions import sums
from ....questions.question import Question
from ....results import real
from ....rules.distribution import DIE, FACES
from ....rules.hockey import Hockey
from ....text.wording import about, counted, power, rounded
from ...paper.choices import Claim
from ...paper.parts import Sheet, hold_up, vote, worked, written
from . import loaded
from .experiment import POLL, SCHOOL, questions
from .loaded import ROLLS

SAMPLES = ((7, 12), (700, 1200))  # invented counts of one face, and of rolls


def sheet(rules: Hockey, pairs: int) -> Sheet:
    """The sheet, with its answers."""
    limit, alarm, dice = loaded.accuse_at(), loaded.accused(), counted(pairs, "fair die", "fair dice")
    one_in = round(1 / alarm)
    how_often = f"{about(loaded.any_accused(pairs))} of classes with {dice} accuse at least one"
    wolf, rolls = real.WOLF["White"], sum(real.WOLF["White"])
    few, many, false_alarms = questions(rules)
    return Sheet(
        "" if rules.goal_chance() == Hockey().goal_chance() else rules.title,
        front=[
            b.shortened(
                b.Frame(
                    [
                        b.Text(
                            f"A loaded die has a hidden weight. Roll a die {ROLLS} times. If any face"
                            f" comes up {limit} times or more, accuse the die of being loaded.",
                            "The test.",
                        )
                    ]
                ),
                b.Frame([b.Text(f"Accuse a die if one face comes {limit} times or more.")]),
            ),
            "Predict",
            worked(
                sums.expected(
                    "expected-faces",
                    "In {trials} rolls of a fair die, how many times would you expect each face?",
                    "1/6",
                    ROLLS,
                ),
                0,
                figure=figures.answer_box(),
                short=f"Share {ROLLS} rolls between 6 faces.",
            ),
            vote(
                POLL,
                f"{'Quite often' if loaded.any_accused(pairs) > 3 * alarm else 'Hardly ever'}: {how_often}.",
                "How often does a class accuse a fair die?",
            ),
            "Play",
            Question(
                "tally-faces",
                f"Roll your die {ROLLS} times. Tally the faces, then count the marks.",
                [figures.tally_table("Face", map(b.die, FACES), 2.4)],
                [f"The frequencies add up to {ROLLS}."],
                short=f"Roll and tally {ROLLS} times.",
            ),
            Question(
                "draw-bars",
                "Draw a bar for each face. Draw a line across at the height that you expected.",
                [figures.bars(FACES, "Face", "Frequency", 14, height=8.5)],
                [f"The line is at {ROLLS * DIE[1]}. Bars well above and below it are usual."],
                short="Shade the bars.",
            ),
            "Pool",
            hold_up(
                "Copy the frequency of your most common face.",
                ["Biggest count"],
                f"Answers vary. The die is accused if it is {limit} or more.",
            ),
        ],
        back=[
            "Work it out",
            Question(
                "commonest-face",
                "Find the relative frequency of your most common face, as a fraction and as a decimal.",
                [b.Working(2.8)],
                [
                    f"The biggest count ÷ {ROLLS}. For 8 it is 8/{ROLLS}, which is about"
                    f" {rounded(Fraction(8, ROLLS), 2)}. The theoretical probability is about"
                    f" {rounded(DIE[1], 2)}."
                ],
                short="Find your tallest bar's relative frequency.",
                start=f"☐/{ROLLS} = ☐ ÷ {ROLLS} = _______",
            ),
            worked(
                few,
                2.8,
                short="Do it for {wanted} sixes in {total} rolls.",
                start="☐/☐ = _______",
            ),
            worked(
                many.reworded(
                    "Later, the same die has shown {wanted} sixes in {total} rolls. Find the relative"
                    " frequency now."
                    " Does it look biased?"
                ),
                2.8,
                says=[
                    f"No. That is near to {rounded(DIE[6], 2)}, and the longer run is the better guide.",
                ],
                short="Do it for {wanted} sixes in {total} rolls.",
            ),
            worked(
                false_alarms,
                2.6,
                short=f"1 fair die in {one_in} is accused. How many in {SCHOOL}?",
                start=f"{SCHOOL} ÷ ☐ = ☐",
            ),
            "Compare",
            written(
                "dice-accused",
                "How many dice did our class accuse? Does that prove that any are biased?",
                f"The number varies. It proves nothing: {how_often}.",
                1,
                short="Look at our bars.",
                start="We accused ☐ dice. They may be fair, because",
            ),
            written(
                "long-run",
                "Watch the long run on the board. What does the relative frequency of a six do?",
                "It jumps about, then settles near the theoretical probability. Early luck is swamped, not"
                " paid back.",
                1,
                short="Watch many rolls.",
                start="At first it __________________, and later it",
            ),
            "Explain",
            Claim(
                ("Ivy"),
                (f"My six faces had different frequencies in {ROLLS} rolls. So my die is biased."),
                (False),
                (
                    "Equal probabilities do not give equal frequencies. Small samples are lumpy. Test it"
                    " again with many more rolls."
                ),
            ).in_a_bubble(("equal-frequencies"), start=(f"With only {ROLLS} rolls,")),
        ],
        exit_ticket=(
            worked(
                sums.share(
                    "ones",
                    "A die shows {wanted} ones in {total} rolls. What is the relative frequency of a one?",
                    12,
                    50,
                    "rolls",
                    [("1/6", "That is the theoretical probability.")],
                ),
                2.6,
                short="{wanted} ones in {total} rolls. Find the relative frequency.",
                start="☐/☐",
            ),
            Question(
                "stronger-evidence",
                "Which is stronger evidence of a biased die? Why?",
                [b.Options([f"{n} sixes in {total:,} rolls" for n, total in SAMPLES]), b.Lines(1)],
                [
                    f"{SAMPLES[1][0]} in {SAMPLES[1][1]:,}. The relative frequency is the same, but luck"
                    " cannot keep it up for so long."
                ],
                slips=[("They are the same", "The number of trials was ignored.")],
                short="Which die is more surely biased?",
                start="I chose it because",
            ),
            written(
                "six-is-due",
                "A fair die has not shown a six for ten rolls. What is P(6) on the next roll?",
                f"{DIE[6]}, as always.",
                1,
                slips=[("Anything higher", "A six is thought to be due. The die has no memory.")],
                short="A fair die has had no six for ten rolls. Find P(6) now.",
                start="☐/☐",
            ),
        ),
        hints=(
            "Your biggest count is the height of your tallest bar. It is not the number on the face.",
            (
                "For a relative frequency, put how often it happened on top. Put all the rolls underneath."
                " Divide for a decimal."
            ),
            (
                f"“1 time in {one_in}” means one false alarm for every {one_in} dice. How many lots of"
                f" {one_in} are there?"
            ),
        ),
        challenges=(
            written(
                "any-false-alarm",
                f"Take the probability of a false alarm as 1/{one_in}. What is the probability of at least"
                f" one among {dice}?",
                f"P(no false alarm) = {power(1 - Fraction(1, one_in), pairs)}. Taking that from 1 gives"
                f" {about(1 - (1 - Fraction(1, one_in)) ** pairs)}.",
            ),
            written(
                "wolfs-die",
                f"Rudolf Wolf, a Swiss astronomer, rolled a white die {rolls:,} times. Faces 1 to 6 came up"
                f" {', '.join(map(str, wolf))} times. Was it fair?",
                f"No. A fair die expects about {rounded(rolls * DIE[1])} of each. Six is"
                f" {rounded(wolf[5] - rolls * DIE[1])} over, far more than luck gives in so many rolls.",
            ),
            written(
                "goal-is-due",
                "In dice hockey, three rushes in a row have missed. Is a goal due? Explain.",
                f"No. The next rush still scores with probability {rules.goal_chance()}.",
            ),
        ),
    )
