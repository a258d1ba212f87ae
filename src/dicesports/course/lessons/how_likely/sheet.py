"""Lesson 0's sheet, exit ticket, hints and challenges."""

from ....charts.drawings import scoring_faces
from ....printing import blocks as b
from ....printing import figures
from ....questions import sums
from ....questions.question import Block, Question
from ....rules.distribution import at_least
from ....rules.hockey.chart import NEVER, STANDARD
from ....rules.sport import Sport
from ....text.wording import LIKELIHOODS, counted, likelihood, listed
from ...paper.choices import Claim
from ...paper.parts import Sheet, chosen, hold_up, vote, worked, written
from ...paper.phrases import expected_counts
from .experiment import CARDS, CHANCES, NEEDS, POLL, SHOTS, questions

LETTERS = dict(zip("ABCDE", CARDS, strict=True))
NEW_SHOT = 5  # the lowest face that scores, on the exit ticket
MEANINGS = (
    "You shoot from far out.",
    "You are alone against the goalie.",
    "You get a free shot in football.",
)


def _probabilities(rows_done: int, row_end: tuple[str, str] = ("", "")) -> Block:
    """The table of goals and saves, filled in as far as some row."""
    rows = [
        (
            shot,
            *((NEVER - needs, f"{NEVER - needs}/6", f"{needs - 1}/6") if n < rows_done else ("", *row_end)),
        )
        for n, (shot, needs) in enumerate(NEEDS.items())
    ]
    return b.record(("Shot", "Faces that give a goal", "P(goal)", "P(save)"), rows, 2.7)


def _shots() -> Block:
    """The three shots in pictures, with the faces that score."""
    panels = [(b.picture(shot.lower()), f"{shot}.", scoring_faces(needs)) for shot, needs in NEEDS.items()]
    told = (
        (picture, title, f"{meaning} It is a goal if you roll {faces}.")
        for (picture, title, faces), meaning in zip(panels, MEANINGS, strict=True)
    )
    return b.shortened(b.comic(*told), b.comic(*panels))


def sheet(rules: Sport, pairs: int) -> Sheet:
    """The sheet, with its answers."""
    cards = "\N{EM SPACE}".join(f"{letter}: {card}.".replace(" ", "\xa0") for letter, card in LETTERS.items())
    places = {letter: CARDS[card] for letter, card in LETTERS.items()}
    best, trials = max(CHANCES, key=lambda shot: CHANCES[shot]), SHOTS * pairs
    return Sheet(
        "",
        front=[
            b.shortened(
                b.Text(
                    "In ice hockey and football (soccer), some shots are easier than others. Roll one die for"
                    " each shot. Fifty-fifty means an even chance."
                ),
                b.LeftOut(),
            ),
            _shots(),
            "Predict",
            Question(
                "guess-the-places",
                "How likely is each event? Write its letter above the line.",
                [b.Text(cards), figures.scale()],
                [
                    " ".join(f"{letter}: {likelihood(p).lower()}." for letter, p in places.items())
                    + " (Any guess will do.)"
                ],
                short="Put each letter on the line.",
                begun=[b.Text(cards), figures.scale(arrows={"D": places["D"]})],
            ),
            vote(POLL, f"{best}, because it has the most faces that give a goal."),
            "Play",
            Question(
                "take-shots",
                f"Take {SHOTS} shots of each kind. Write G for a goal and S for a save. Then count your"
                " goals.",
                [
                    b.table(
                        ("Shot", *range(1, SHOTS + 1), "Goals"),
                        [(shot,) for shot in NEEDS],
                        (0, *[1] * SHOTS, 0),
                        1.9,
                        left=[0],
                        row_heads=True,
                    )
                ],
                [f"Answers vary. The theory expects {expected_counts(SHOTS, CHANCES.values())} goals."],
                short="Roll. Write G (goal) or S (save).",
            ),
            "Pool",
            hold_up("Copy your goals.", tuple(NEEDS)),
        ],
        back=[
            "Work it out",
            Question(
                "count-the-faces",
                "A die has six equally likely outcomes: ⚀ ⚁ ⚂ ⚃ ⚄ ⚅. P(goal) means the probability of a goal."
                " Count the faces, and write each probability as a fraction.",
                [_probabilities(0)],
                [
                    _probabilities(len(NEEDS)),
                    f"In lowest terms, P(goal) is {listed(CHANCES.values())}. P(save) is"
                    f" {listed(1 - p for p in CHANCES.values())}.",
                ],
                slips=[("1/2 for all three", "The two results were counted, not the six faces.")],
                parts=questions(rules),
                short="Count the faces: ⚀ ⚁ ⚂ ⚃ ⚄ ⚅. P means probability.",
                begun=[_probabilities(1, ("☐/6", "☐/6"))],
            ),
            Question(
                "exact-places",
                "Now you know the probabilities. Write the letters from question #guess-the-places in their"
                " exact places.",
                [figures.scale(6, words=False)],
                [figures.scale(6, places, words=False)],
                short="Now put B, C and E in place.",
                begun=[figures.scale(6, {letter: places[letter] for letter in "AD"}, words=False)],
            ),
            written(
                "goal-plus-save",
                "Add P(goal) and P(save) in each row. What do you notice? Why does it happen?",
                "They always add up to 1, because every shot is either a goal or a save. So P(save) = 1 −"
                " P(goal).",
                short="Add P(goal) and P(save).",
                start="They make ☐ because",
            ),
            "Compare",
            written(
                "order-of-bars",
                "Look at the class's bar chart. Are the three bars in the order that the probabilities say?",
                f"Almost surely, with the {best.lower()} tallest. From {trials} shots of each kind, the"
                f" theory expects {expected_counts(trials, CHANCES.values())} goals.",
                1,
                short="Look at our bars.",
                start="The tallest bar is",
            ),
            "Explain",
            Claim(
                ("Sam"),
                ("A shot goes in or it does not. So every shot is fifty-fifty."),
                (False),
                (
                    "The two results are not equally likely. The six faces are. For a shot on goal,"
                    f" {counted(NEVER - STANDARD[7], 'face')} gives a goal and {STANDARD[7] - 1} give a save."
                ),
            ).in_a_bubble(("fifty-fifty"), start=("A shot on goal scores ☐/6 so")),
        ],
        exit_ticket=(
            worked(
                sums.share(
                    "new-shot",
                    f"A new shot is a goal if you roll {scoring_faces(NEW_SHOT)}. What is P(goal)?",
                    NEVER - NEW_SHOT,
                    6,
                    "faces",
                    [("1/2", "A goal and a save were taken to be equally likely.")],
                ),
                2.6,
                short=f"{scoring_faces(NEW_SHOT)} is a goal. Find P(goal).",
                start="☐/6",
            ),
            chosen(
                "word-for-new-shot",
                "How likely is that shot to be a goal?",
                LIKELIHOODS,
                f"{likelihood(at_least(NEW_SHOT))}, because {at_least(NEW_SHOT)} is less than a half.",
                short="How likely is that?",
            ),
            worked(
                sums.what_is_left(
                    "save-from-goal", "For another shot, P(goal) = {}. What is P(save)?", "3/10"
                ),
                2.6,
                short="P(goal) = 3/10. Find P(save).",
                start="10/10 − ☐/10 = ☐/10",
            ),
        ),
        hints=(
            "Put a finger on each face that gives a goal. That count is the top of your fraction.",
            "A die has six faces, so the bottom of your fraction is 6.",
            "The faces that do not give a goal give a save. Count those for P(save).",
        ),
        challenges=(
            written(
                "invent-a-shot",
                "Invent a shot that is more likely to go in than a penalty kick, but is not certain.",
                f"It must be a goal on five faces, such as 2 to 6. Its probability is {at_least(2)}.",
            ),
            written(
                "fair-toss",
                "Two teams must pick who starts, and they have no coin. Find a fair way with one die.",
                "Give each team three faces, such as odd and even. Then both have the same probability.",
            ),
            worked(
                sums.expected(
                    "expected-penalties",
                    "How many goals would you expect from {trials} penalty kicks?",
                    str(CHANCES["Penalty kick"]),
                    60,
                )
            ),
        ),
    )
