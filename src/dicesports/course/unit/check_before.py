"""A ten-minute check on the arithmetic that the unit uses."""

from fractions import Fraction

from ...printing import blocks as b
from ...printing import figures
from ...printing.document import Document
from ...questions import sums
from ...questions.question import Block, Question
from ...questions.steps import Step
from ...text.wording import percent
from ..paper.numbering import answered, numbered, pupil_document
from ..paper.parts import worked, written

TEAMS = (2, 6, 8, 3)  # an invented tally


def skills() -> list[tuple[str, str, Question]]:
    """Each skill, how to mend it, and its question."""
    chart = figures.bars(range(len(TEAMS)), "Goals", "Teams", 0, TEAMS, height=5)
    tally = b.table(("Tally",), [(figures.Strokes(13),)]).needing(8)
    return [
        (
            "Naming a fraction",
            "Say “so many out of so many” with counters.",
            worked(
                sums.share(
                    "name-a-fraction", "What fraction of the counters are black?", 3, 3 + 4, "counters"
                ),
                2.4,
                figure=figures.counters(3, 4),
            ),
        ),
        (
            "Reading a tally",
            "Tally the class's birthday months together.",
            worked(
                sums.amount(
                    ("What number do the tally marks show?"),
                    Step(sum=("5 + 5 + 3")),
                    id=("read-a-tally"),
                    slips=([("4 + 4 + 3", "The line across each gate was not counted.")]),
                ),
                2.4,
                figure=tally,
            ),
        ),
        (
            "Reading a bar chart",
            "Ask what one bar counts, then what each axis counts.",
            worked(
                sums.amount(
                    ("How many teams scored 1 or 2 goals?"),
                    Step(sum=(f"{TEAMS[1]} + {TEAMS[2]}")),
                    id=("read-a-chart"),
                ),
                2.4,
                figure=chart,
            ),
        ),
        (
            "Simplifying",
            "Divide the top and the bottom by the same number.",
            written("simplify", "Write 9/36 in its simplest form.", f"{Fraction(9, 36)}", 1),
        ),
        (
            "A fraction of an amount",
            "Divide by the bottom, then multiply by the top.",
            worked(
                sums.expected("fraction-of-amount", "Find {chance} of {trials}.", "2/3", 24).with_slips(
                    ("8", "That is one third.")
                ),
                2.4,
            ),
        ),
        (
            "Decimals and percentages",
            "Scale the bottom number up to 10 or 100.",
            written(
                "decimal-and-percentage",
                "Write 2/5 as a decimal and as a percentage.",
                f"{2 / 5} and {percent(Fraction(2, 5))}",
                1,
                slips=[("2.5", "The line was read as a decimal point.")],
            ),
        ),
        (
            "Adding fractions (from age 11)",
            "Find a common bottom number first.",
            worked(
                sums.either("add-fractions", "Work out {} + {}.", "1/6", "1/4").with_slips(
                    ("2/10", "The tops and the bottoms were added.")
                ),
                2.4,
            ),
        ),
        (
            "Multiplying fractions (from age 11)",
            "Shade a half of a third of a rectangle.",
            worked(sums.both("multiply-fractions", "Work out {} × {}.", "2/3", "1/5").with_slips(), 2.4),
        ),
    ]


def check_before() -> Document:
    """The pupil's page."""
    questions = [question for _, _, question in skills()]
    words = "You have ten minutes. Skip any that are new to you."
    return pupil_document("Before we start", words, [questions], "two dice")


def check_key() -> Document:
    """The answers, and what to do about a question that many get wrong."""
    side: list[Block] = [
        b.Plain(
            "Give this before the first lesson. If a third of the class misses a question, spend five minutes"
            " on its skill first."
        )
    ]
    mends = {question.id: b.Text(mend, f"{skill}:") for skill, mend, question in skills()}
    side += numbered([[one for *_, one in skills()]], lambda n, one: answered(n, one, mends[one.id]))[0]
    return Document("Before we start: key", [side], size=10)
