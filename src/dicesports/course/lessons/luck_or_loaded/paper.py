"""Lesson 4's vote, sheet, key and plan."""

from fractions import Fraction

from ....printing import blocks as b
from ....results import real
from ....rules.distribution import DIE, FACES
from ....rules.hockey import Hockey
from ....text.wording import about, counted, rounded
from ...paper import LessonPaper, Plan, Poll, Task, slip, vote
from ...phrases import EXIT, EXPLAIN, copies, number, usually
from . import loaded
from .loaded import ROLLS

SAMPLES = ((7, 12), (700, 1200))  # invented counts of one face, and of rolls
SCHOOL = 500
POLL = Poll(
    "If every die in the room is fair, could our test still accuse one?",
    ("Never", "Hardly ever", "Quite often"),
)


def write_paper(rules: Hockey, pupils: int) -> LessonPaper:
    """The sheet, its key and the plan."""
    dice, limit, alarm = pupils // 2, loaded.accuse_at(), loaded.accused()
    one_in, some = (
        round(1 / alarm),
        (
            f"{about(loaded.any_accused(dice))} of classes with {counted(dice, 'fair die', 'fair dice')}"
            " accuse at least one"
        ),
    )
    biggest = loaded.biggest_count()
    wolf, rolls = real.WOLF["White"], sum(real.WOLF["White"])
    return LessonPaper(
        "" if rules.goal_chance() == Hockey().goal_chance() else rules.title,
        front=[
            "Predict",
            b.text(
                f"Roll a die {ROLLS} times. If any face comes up {limit} times or more, accuse the die of"
                " being loaded.",
                "The test.",
            ),
            Task(
                f"In {ROLLS} rolls of a fair die, how many times would you expect each face?",
                [b.boxes()],
                [f"{ROLLS} × {DIE[1]} = {ROLLS * DIE[1]}"],
            ),
            vote(
                POLL, f"{'Quite often' if loaded.any_accused(dice) > 3 * alarm else 'Hardly ever'}: {some}."
            ),
            "Play",
            Task(
                f"Roll your die {ROLLS} times. Tally the faces, then count the marks.",
                [b.table(("Face", *FACES), [("Tally",), ("Count",)], (0, *[1] * 6), 3.4)],
                [f"The counts add up to {ROLLS}."],
            ),
            Task(
                "Draw a bar for each face. Rule a line across at the height that you expected.",
                [b.bars(FACES, "Face", "Rolls", 14, height=14)],
                [f"The line is at {ROLLS * DIE[1]}. Bars well above and below it are usual."],
            ),
            "Pool",
            Task(
                "Hold up your biggest count. Do you accuse your die?",
                [b.columns([b.boxes("Biggest count", size=3.4)], [b.listing("options", ("Yes", "No"))])],
                [f"Yes only if the count is {limit} or more."],
            ),
        ],
        back=[
            "Work it out",
            Task(
                f"The test accuses a fair die about 1 time in {one_in}. That is a false alarm. How many false"
                f" alarms would you expect from {SCHOOL} fair dice?",
                [b.lines(2)],
                [f"{SCHOOL} ÷ {one_in} = {number(Fraction(SCHOOL, one_in))}, roughly."],
                wrong=[("0", "A fair die is thought never to fail a test.")],
            ),
            "Compare",
            Task(
                "How many dice did our class accuse? Does that prove that any are loaded?",
                [b.lines(2)],
                [f"The number varies. It proves nothing: {some}."],
            ),
            Task(
                "Watch the long run on the board. What does the line do at first, and what does it do later?",
                [b.lines(2)],
                ["It jumps about, then settles near the theory. Early luck is swamped, not paid back."],
            ),
            "Explain",
            slip(
                f"A fair die must give each face the same number of times. Mine did not in {ROLLS} rolls, so"
                " it is loaded.",
                "Equal chances do not give equal counts. Small samples are lumpy. Test it again with many"
                " more rolls.",
            ),
        ],
        exit_ticket=(
            Task(
                "A fair die is rolled 600 times. About how many sixes would you expect?",
                [b.lines(1)],
                [f"600 × {DIE[6]} = {600 * DIE[6]}"],
            ),
            Task(
                "Which is stronger evidence of a loaded die? Why?",
                [b.listing("options", (f"{n} sixes in {total:,} rolls" for n, total in SAMPLES)), b.lines(1)],
                [
                    f"{SAMPLES[1][0]} in {SAMPLES[1][1]:,}. The share is the same, but luck cannot keep it up"
                    " for so long."
                ],
                wrong=[("They are the same", "The size of the sample was ignored.")],
            ),
            Task(
                "A fair die has not shown a six for ten rolls. What is the chance of a six next?",
                [b.lines(1)],
                [f"{DIE[6]}, as always."],
                wrong=[("Anything higher", "A six is thought to be due. The die has no memory.")],
            ),
        ),
        hints=(
            "A fair die has six faces, all equally likely. Share the rolls equally between them.",
            "Your biggest count is the height of your tallest bar. It is not the number on the face.",
            (
                f"“1 time in {one_in}” means one false alarm for every {one_in} dice. How many lots of"
                f" {one_in} are there?"
            ),
        ),
        challenges=(
            Task(
                f"Take the chance of a false alarm as 1 in {one_in}. What is the chance of at least one among"
                f" {counted(dice, 'fair die', 'fair dice')}?",
                [b.lines(2)],
                [
                    f"No false alarm: {1 - Fraction(1, one_in)} to the power {dice}. Take that from 1:"
                    f" {about(1 - (1 - Fraction(1, one_in)) ** dice)}."
                ],
            ),
            Task(
                f"Rudolf Wolf, a Swiss astronomer, rolled a white die {rolls:,} times. Faces 1 to 6 came up"
                f" {', '.join(map(str, wolf))} times. Was it fair?",
                [b.lines(2)],
                [
                    f"No. A fair die expects about {rounded(rolls * DIE[1])} of each. Six is"
                    f" {rounded(wolf[5] - rolls * DIE[1])} over, far more than luck gives in so many rolls."
                ],
            ),
            Task(
                "In dice hockey, three rushes in a row have missed. Is a goal due? Explain.",
                [b.lines(2)],
                [f"No. The next rush still scores with chance {rules.goal_chance()}."],
            ),
        ),
        plan=Plan(
            "See that small samples vary a lot, that a test can raise false alarms, and that relative"
            " frequency settles in the long run.",
            "Small samples look like the theory.",
            copies(pupils, f"For each of {counted(dice, 'pair')}: one die."),
            (
                (
                    "Mystery die",
                    7,
                    (
                        "Roll it a few at a time until the class is sure, then reveal its secret. The test"
                        f" catches it in {about(loaded.accused(loaded.loading('half the time')))} of tries."
                    ),
                ),
                ("Predict", 4, "Read out the test. Pupils predict, then vote."),
                ("Play", 10, f"Pairs roll their die {ROLLS} times, tally, and draw the bars."),
                ("Pool", 3, "Type each pair's biggest count. Put any accused dice on your desk."),
                (
                    "Work it out",
                    6,
                    "Name the false alarm. Pupils estimate how many to expect; then uncover the answers.",
                ),
                (
                    "Compare",
                    9,
                    "Add the theory and look at other classes. Then follow one run up to a million games.",
                ),
                ("Explain", 6, f"Retest an accused die. {EXPLAIN}"),
                EXIT,
            ),
            (
                "How many rolls did you need to be sure about the mystery die?",
                "If we made the test stricter, what would we gain? What would we lose?",
                "Why does testing more dice bring more false alarms?",
            ),
            [
                "The commonest biggest count is"
                f" {max(biggest, key=lambda count: biggest[count])}. Nine classes in ten"
                f" accuse {usually(dice, alarm, 'dice')}, and {some}. If yours accuses none, test the dice"
                " again."
            ],
            "Make the mystery die by rolling two dice behind a book. If the first shows 1 or 2, call “six”;"
            " if it shows 3, roll both again; otherwise call the second die. For the long run, add up one"
            " face's count pair by pair and work out its share each time.",
            (
                "7.SP.C.6, 7.SP.C.7, HSS-IC.A.2",
                "KS3 probability; GCSE P2, P3, P5",
                "AC9M6P02, AC9M7P01, AC9M7P02",
                "grade 6 D2.1",
            ),
        ),
    )
