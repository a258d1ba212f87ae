"""Lesson 5's sheet, exit ticket, hints and challenges."""

from fractions import Fraction

from ....printing import blocks as b
from ....printing import figures
from ....printing.illustrations import example_match, goals_table
from ....questions import sums, working
from ....questions.question import Question
from ....rules.distribution import FACES
from ....rules.football import Football
from ....rules.football.rules import goals_for
from ....rules.score import SIDE_NAMES
from ....text.wording import about, listed, readable, rounded
from ...paper.choices import Claim
from ...paper.parts import Sheet, hold_up, probabilities, vote, worked, written
from ...paper.phrases import expected_counts
from .experiment import MATCHES, POLL, RESULTS, home_or_draw, questions

MOST_FACES = 8  # on a grid that can be filled by hand


def fits_a_grid(rules: Football) -> bool:
    """Whether pupils can fill in the whole sample space."""
    return working.has_grid(rules) and max(map(len, rules.dice)) <= MOST_FACES


def _work_it_out(rules: Football, matches: int) -> list[Question]:
    """The grid and its fractions; or, where no grid can show the game, estimates from the class's matches."""
    chances = rules.regulation()
    if not fits_a_grid(rules):
        return [
            Question(
                f"estimate-{key}",
                f"Use the class's {matches} matches to estimate the probability of"
                f" {'an' if key == 'away' else 'a'} {name}.",
                [b.Working()],
                [f"The class's frequency out of {matches}. The theory gives {readable(chances[key])}."],
                start=f"☐/{matches}",
            )
            for key, name in working.RESULTS.items()
        ]
    grid = working.football_grid(rules)
    asked = dict(zip(working.RESULTS.values(), questions(rules), strict=True))
    squares = working.grid_squares(rules)
    return [
        Question(
            "fill-the-grid",
            "This grid is the sample space. Work out each side's goals, with any bonus. Write H, D or A in"
            " each square.",
            [goals_table(rules), figures.grid(grid, 0, 1.85)],
            [figures.grid(grid, len(grid.rows), 0)],
            short="Write H, D or A.",
            begun=[goals_table(rules), figures.grid(grid, 2, 1.85)],
        ),
        probabilities(
            "count-the-squares",
            "Count the squares, and write each probability as a fraction.",
            asked,
            squares,
            slips=[("1/3 each", "The results were counted, not the squares.")]
            if len(set(chances.values())) > 1
            else [],
            short="Count the squares.",
        ),
        worked(
            home_or_draw(rules),
            2.7,
            short="Find P(home win or draw).",
            start=f"☐/{squares} + ☐/{squares} = ☐/{squares}",
        ),
    ]


def _compare(rules: Football, matches: int) -> Question:
    """An expected frequency for the matches that the class played."""
    chances, squares = rules.regulation(), working.grid_squares(rules)
    theory = f"In {matches} matches the theory expects {expected_counts(matches, chances.values())}."
    if not fits_a_grid(rules):
        return written(
            "look-at-the-bars",
            "Look at the class's bars. Are the three results equally likely?",
            f"Answers vary. {theory}",
            start="I think that they are",
        )
    home, expected = f"{chances['home'] * squares}/{squares}", chances["home"] * matches
    return Question(
        "expected-home-wins",
        f"Our class played {matches} matches. Find the expected frequency of home wins, to the nearest whole"
        " number. You may use a calculator. Is our bar near to it?",
        [b.Working(2.7)],
        [
            f"{home} × {matches} = {expected}"
            + (f", which is about {rounded(expected)}." if expected % 1 else "."),
            theory,
        ],
        short=f"Find the expected home wins in {matches} matches.",
        start=f"{matches} ÷ {squares} × ☐ is about ☐",
    )


def sheet(rules: Football, pairs: int) -> Sheet:
    """The sheet, with its answers."""
    matches, chances = MATCHES * pairs, rules.regulation()
    assumes = f" This assumes that {rules.assumes}." if rules.assumes else ""
    shares = dict(zip(POLL.options, (Fraction(1, 3), Fraction(1, 2), Fraction(2, 3)), strict=True))
    nearest = min(shares, key=lambda option: abs(shares[option] - chances["home"]))
    parts = ("roll", "goals") if rules.rolls == 1 else ("goals",)
    rows = [(f"{side} {part}",) for side in SIDE_NAMES for part in parts]
    bonus = (
        [
            b.shortened(
                b.Text(
                    "In this football (soccer) game, the home side has an advantage: it adds 1 to its roll."
                ),
                b.Text("Home adds 1."),
            )
        ]
        if rules.home_advantage
        else []
    )
    pictured = example_match(rules)
    return Sheet(
        rules.title,
        front=[
            *([*bonus, *pictured] if pictured else [b.Steps(rules.how_to_play())]),
            goals_table(rules),
            "Predict",
            Question(
                "guess",
                f"You will play {MATCHES} matches. Guess how they will go.",
                [b.Boxes(RESULTS)],
                [
                    "Any guess will do. The theory expects"
                    f" {listed(rounded(MATCHES * p, 1) for p in chances.values())}.{assumes}"
                ],
                short=f"Guess {MATCHES} results.",
            ),
            vote(
                POLL,
                f"{nearest} is nearest: the home side wins {about(chances['home'])} of its matches.",
                "How often will Home win?",
            ),
            "Play",
            Question(
                "play",
                f"Play {MATCHES} matches{', with no extra time' if rules.extra_time else ''}. Write H for a"
                " home win, D for a draw (a tie) or A for an away win.",
                [b.record(("Match", *range(1, MATCHES + 1)), [*rows, ("H, D or A",)], 1.7)],
                short="Play. D is a draw (a tie).",
            ),
            "Pool",
            hold_up("Count your results.", RESULTS, f"They add up to {MATCHES}."),
        ],
        words_on_front=True,
        back=[
            "Work it out",
            *_work_it_out(rules, matches),
            worked(
                sums.either(
                    "unlike-bottoms",
                    "In another game, P(home win) = {} and P(draw) = {}. What is P(home win or draw)?",
                    "1/2",
                    "1/5",
                ),
                2.7,
                short="Now add 1/2 and 1/5.",
                start="☐/10 + ☐/10 = ☐/10",
            ),
            "Compare",
            _compare(rules, matches),
            "Explain",
            Claim(
                ("Kai"),
                ("A match has three results, so they must be equally likely."),
                (False),
                (
                    "Results need not be equally likely. What counts is how many of the equally likely rolls"
                    " give each one."
                ),
            ).in_a_bubble(("three-equal-results"), start=("The squares show that")),
        ],
        exit_ticket=(
            worked(
                sums.what_is_left(
                    "missing-away-win",
                    "In another game, P(home win) = {} and P(draw) = {}. What is P(away win)?",
                    "20/36",
                    "6/36",
                ),
                2.6,
                short="P(home win) = 20/36. P(draw) = 6/36. Find P(away win).",
                start="36/36 − ☐/36 − ☐/36 = ☐/36",
            ),
            worked(
                sums.expected(
                    "expected-draws",
                    "About how many draws would you expect in {trials} matches of that game?",
                    "6/36",
                    60,
                ),
                2.6,
                short="Find the expected draws in {trials} matches.",
                start="1/6 of {trials} = ☐",
            ),
            written(
                "two-away-wins",
                "In that game the away side wins twice in a row. Must the dice be unfair? Why?",
                "No. Less likely results still happen, and two matches are far too few to tell.",
                1,
                short="Away wins twice. Must the dice be unfair?",
                start="Two matches are",
            ),
        ),
        hints=(
            "Add any bonus to the roll first. Then find that number in the table to get the goals.",
            (
                "Beside each die on the edge of the grid, write the goals that it gives. Then compare goals,"
                " not rolls."
            ),
            "The matches that you want go on top of the fraction. All the matches go underneath.",
        ),
        challenges=(
            worked(
                working.result_chance(Football(), "draw").reworded(
                    "Play with ordinary dice, one roll and no bonus. Draw a new grid. What is the probability"
                    " of a draw?",
                    id="plain-draw",
                )
            ),
            written(
                "mean-goals",
                "With an ordinary die and no bonus, how many goals does a side score on average? And"
                " with +1?",
                " ".join(
                    f"{name}: ({' + '.join(map(str, goals))}) ÷ 6 = {Fraction(sum(goals), 6)}."
                    for name, goals in (
                        ("No bonus", [goals_for(face) for face in FACES]),
                        ("With +1", [goals_for(face + 1) for face in FACES]),
                    )
                ),
            ),
            written(
                "best-card",
                "In a card game, Attack beats Possession, Possession beats Defend, and Defend beats Attack."
                " Is any card best? Explain.",
                "No. Each beats one card and loses to one. But a player who always picks the same card can be"
                " beaten.",
            ),
        ),
    )
