"""Lesson 2, Two dice: are all totals equally likely?"""

from collections.abc import Sequence
from fractions import Fraction
from typing import ClassVar

from numpy.random import Generator

from ...printing import blocks as b
from ...results import simulation
from ...rules.distribution import DIE, TWO_DICE
from ...rules.hockey import Hockey
from ...rules.sport import Sport
from ...text.wording import counted, out_of
from ..experiment import Counts, PooledExperiment
from ..lesson import CourseLesson
from ..marking import Question
from ..paper import LessonPaper, Plan, Poll, Task, slip, vote, worked
from ..phrases import COMPARE, EXIT, EXPLAIN, copies, usually
from ..report import Report
from ..working import total_chance, totals_grid

SLUG = "two-dice"
ROLLS = 36  # by each pair
WATCHED_TOTALS = (2, 7, 12)
POLL = Poll(
    "Roll two dice and add them. Which total comes up most often: 2, 7 or 12?",
    ("2", "7", "12", "All the same"),
)


class Totals(PooledExperiment[Sport]):
    """Rolls of two dice, counted by their total."""

    trial, what, unit, trials_each = "roll", "Total", "Rolls", ROLLS
    totals: ClassVar[Sequence[int]] = tuple(TWO_DICE)

    @property
    def report(self) -> Report:
        fields = tuple(f"{total}s" for total in self.totals)
        return Report("counts", SLUG, f"Your {ROLLS} rolls", fields, each=(0, ROLLS), total=(0, ROLLS))

    def chances(self) -> dict[str, Fraction]:
        return {str(total): TWO_DICE[total] for total in self.totals}

    def run(self, trials: int, rng: Generator) -> Counts:
        rolled = simulation.roll(simulation.FAIR, (2, trials), rng).sum(axis=0)
        return Counts([int((rolled == total).sum()) for total in self.totals], trials)


class WatchedTotals(Totals):
    """The three totals that a pair reports."""

    totals = WATCHED_TOTALS


def questions(_: Sport) -> list[Question]:
    """The commonest total, and a rarest one."""
    return [total_chance(7), total_chance(2)]


def paper(rules: Hockey, pupils: int) -> LessonPaper:
    """The sheet, its key and the plan."""
    pairs = pupils // 2
    ways, rolls = TWO_DICE.weights, ROLLS * pairs
    watched = WatchedTotals(rules).report.fields
    three = (DIE + DIE + DIE).weights
    gaps = DIE.combine(DIE, lambda a, b: abs(a - b)).weights
    return LessonPaper(
        "",
        front=[
            "Predict",
            Task(
                f"You will roll two dice {ROLLS} times and add them. Guess how many of each you will get.",
                [b.boxes(*watched)],
                [
                    "Any guess will do. The theory expects "
                    + ", ".join(f"{ROLLS * TWO_DICE[t]} of total {t}" for t in WATCHED_TOTALS)
                    + "."
                ],
            ),
            vote(POLL, f"7, which has {ways[7]} of the 36 ways."),
            "Play",
            Task(
                f"Roll {ROLLS} times. Make a tally mark for each total, then count the marks.",
                [b.table(("Total", *TWO_DICE), [("Tally",), ("Count",)], (0, *[1] * len(TWO_DICE)), 3.6)],
                [f"The counts add up to {ROLLS}."],
            ),
            Task(
                "Draw a bar for each total.",
                [b.bars(list(TWO_DICE), "Total", "Rolls", 12, height=15)],
                ["Most charts are higher in the middle, but ragged."],
            ),
            "Pool",
            Task("Write your counts in the boxes, and hold them up.", [b.boxes(*watched, size=3.6)]),
        ],
        back=[
            "Work it out",
            Task(
                "One die is down the side and the other is along the top. Write the total in each square.",
                [b.grid(totals_grid(), "+", filled=False)],
                [b.grid(totals_grid(), "+", filled=True)],
            ),
            *map(worked, questions(rules)),
            "Compare",
            Task(
                "Which of the class's three bars is tallest? Does the grid agree?",
                [b.lines(1)],
                [
                    f"Almost surely 7. The grid expects {ways[7] // ways[2]} times as many 7s as 2s, and as"
                    " many 12s as 2s."
                ],
            ),
            "Explain",
            slip(
                "There are eleven totals, so each one has a chance of 1 in 11.",
                "The totals are not equally likely. The 36 squares are, and some totals have more squares"
                " than others.",
                1,
            ),
        ],
        exit_ticket=(
            worked(total_chance(10)),
            Task(
                "Which is more likely, a total of 5 or a total of 11? Why?",
                [b.lines(1)],
                [f"5. It has {ways[5]} squares, and 11 has {ways[11]}."],
            ),
            Task(
                "In 360 rolls, about how many totals of 4 would you expect?",
                [b.lines(1)],
                [f"{ways[4]}/36 × 360 = {360 * TWO_DICE[4]}"],
                wrong=[(str(round(360 / 11)), "All eleven totals were taken to be equally likely.")],
            ),
        ),
        hints=(
            (
                "Put one finger on a number down the side, and one on a number along the top. Add them where"
                " they meet."
            ),
            "Colour every square that has your total. How many did you colour?",
            "A chance is a fraction. The squares that you want go on top. All the squares go underneath.",
        ),
        challenges=(
            Task(
                "What is the chance of an even total?",
                [b.lines(2)],
                [out_of(sum(n for t, n in ways.items() if t % 2 == 0), 36)],
                wrong=[("6/11", "Totals were counted, not squares.")],
            ),
            Task(
                "Take the smaller die from the larger, instead of adding. Which answer is most likely?",
                [b.lines(2)],
                [f"{max(gaps, key=lambda gap: gaps[gap])}, with chance {out_of(max(gaps.values()), 36)}."],
            ),
            Task(
                "With three dice, which is more likely: a total of 9 or a total of 10?",
                [b.lines(2)],
                [f"10. It has {three[10]} of the 216 ways, and 9 has {three[9]}."],
            ),
        ),
        plan=Plan(
            "Find the chance of a total by counting equally likely ways on a 6 × 6 grid.",
            "Eleven totals, so 1 in 11 each.",
            copies(pupils, f"For each of {counted(pairs, 'pair')}: two dice of different colours."),
            (
                (
                    "Predict",
                    5,
                    (
                        "Roll two dice in front of the class. List the totals that can come up. Pupils guess,"
                        " then vote."
                    ),
                ),
                ("Play", 13, f"Pairs roll {ROLLS} times, tally, and draw their own bars."),
                ("Pool", 4, "Type each pair's 2s, 7s and 12s with spaces between."),
                (
                    "Work it out",
                    13,
                    (
                        "Hold up a 3 and a 4, then swap them. Pupils fill the grid. Check it a row at a time,"
                        " then type their answers."
                    ),
                ),
                ("Compare", 5, COMPARE),
                ("Explain", 5, EXPLAIN),
                EXIT,
            ),
            (
                "Is 3 and 4 the same roll as 4 and 3? How do the colours help?",
                "Why is there only one square for 1 and 1?",
                "Did any pair get no 2s at all? Does that mean that it cannot happen?",
            ),
            [
                f"In {rolls} rolls, nine classes in ten get {usually(rolls, TWO_DICE[7], 'sevens')}, and"
                f" {usually(rolls, TWO_DICE[2], 'twos')}. Twelves are like twos. A single pair's chart is far"
                " more ragged."
            ],
            "Draw three columns on the board and have each pair write in its counts. Add them up together."
            " Draw one large grid for pupils to fill in.",
            (
                "7.SP.C.6, 7.SP.C.7, 7.SP.C.8a-b",
                "KS2 statistics and fractions; KS3 probability; GCSE P2, P6, P7",
                "AC9M5P02, AC9M6P01, AC9M8P02",
                "grade 6 D2.1, D2.2",
            ),
        ),
    )


LESSON = CourseLesson(
    number=2,
    slug=SLUG,
    title="Two dice",
    ages=9,
    question="Are all totals equally likely?",
    routes=("Primary", "Secondary"),
    rules=Hockey(),
    poll=lambda _: POLL,
    experiment=WatchedTotals,
    write_paper=paper,
    questions=questions,
    computer_rolls={"two dice": Totals},
)
