"""A ten-minute check on the arithmetic that the unit uses."""

from fractions import Fraction

from ...printing import blocks as b
from ...printing import figures
from ...printing.blocks import Document
from ...text.wording import percent
from .. import sums
from ..numbering import answered, pupil_document
from ..paper import Task, worked, written

TEAMS = (2, 6, 8, 3)  # an invented tally


def skills() -> list[tuple[str, str, Task]]:
    """Each skill, how to mend it, and its question."""
    chart = figures.bars(range(len(TEAMS)), "Goals", "Teams", 0, TEAMS, height=5)
    tally = b.table(("Tally",), [(figures.tally_marks(13),)]) | {"wide": 8}
    return [
        (
            "Naming a fraction",
            "Say “so many out of so many” with counters.",
            worked(
                sums.share("What fraction of the counters are black?", 3, 3 + 4, "counters"),
                2.4,
                figure=figures.counters(3, 4),
            ),
        ),
        (
            "Reading a tally",
            "Tally the class's birthday months together.",
            worked(
                sums.amount(
                    "What number do the tally marks show?",
                    "5 + 5 + 3",
                    slips=[("4 + 4 + 3", "The line across each gate was not counted.")],
                ),
                2.4,
                figure=tally,
            ),
        ),
        (
            "Reading a bar chart",
            "Ask what one bar counts, then what each axis counts.",
            worked(
                sums.amount("How many teams scored 1 or 2 goals?", f"{TEAMS[1]} + {TEAMS[2]}"),
                2.4,
                figure=chart,
            ),
        ),
        (
            "Simplifying",
            "Divide the top and the bottom by the same number.",
            written("Write 9/36 in its simplest form.", f"{Fraction(9, 36)}", 1),
        ),
        (
            "A fraction of an amount",
            "Divide by the bottom, then multiply by the top.",
            worked(
                sums.expected("Find {} of {trials}.", "2/3", 24), 2.4, wrong=[("8", "That is one third.")]
            ),
        ),
        (
            "Decimals and percentages",
            "Scale the bottom number up to 10 or 100.",
            written(
                "Write 2/5 as a decimal and as a percentage.",
                f"{2 / 5} and {percent(Fraction(2, 5))}",
                1,
                wrong=[("2.5", "The line was read as a decimal point.")],
            ),
        ),
        (
            "Adding fractions (from age 11)",
            "Find a common bottom number first.",
            worked(
                sums.either("Work out {} + {}.", "1/6", "1/4"),
                2.4,
                wrong=[("2/10", "The tops and the bottoms were added.")],
            ),
        ),
        (
            "Multiplying fractions (from age 11)",
            "Shade a half of a third of a rectangle.",
            worked(sums.both("Work out {} × {}.", "2/3", "1/5"), 2.4, wrong=[]),
        ),
    ]


def check_before() -> Document:
    """The pupil's page."""
    tasks = [task for _, _, task in skills()]
    words = "You have ten minutes. Skip any that are new to you."
    return pupil_document("Before we start", words, [tasks], "two dice")


def check_key() -> Document:
    """The answers, and what to do about a question that many get wrong."""
    side = [
        b.plain(
            "Give this before the first lesson. If a third of the class misses a question, spend five minutes"
            " on its skill first."
        )
    ]
    for number, (skill, mend, task) in enumerate(skills(), 1):
        side.append(answered(str(number), task, b.text(mend, f"{skill}:")))
    return Document("Before we start: key", [side], size=10)
