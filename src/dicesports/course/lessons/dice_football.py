"""Lesson 5, Dice football: are win, draw and lose equally likely?"""

from fractions import Fraction

from numpy.random import Generator

from ...printing import blocks as b
from ...results import simulation
from ...results.results import Results
from ...rules.football import Football
from ...text.wording import about, counted, out_of, readable, rounded
from .. import working
from ..experiment import Counts, PooledExperiment
from ..lesson import CourseLesson
from ..marking import Question
from ..paper import LessonPaper, Plan, Poll, Task, slip, vote, worked
from ..phrases import COMPARE, EXIT, EXPLAIN, copies, number, usually
from ..report import Report

SLUG = "dice-football"
RESULTS = ("Home wins", "Draws", "Away wins")
OTHER_GAME = (20, 6)  # an invented game's squares for a home win and a draw
MOST_FACES = 8  # on a grid that can be filled by hand
MATCHES = 10  # by each pair
POLL = Poll(
    "In how many of its matches will the home side win?", ("About a third", "About half", "About two thirds")
)


class Matches(PooledExperiment[Football]):
    """Matches, counted by their result in normal time."""

    game = "football"
    trial, what, unit, trials_each = "match", "Result", "Matches", MATCHES

    @property
    def report(self) -> Report:
        title, each, total = f"Your {MATCHES} matches", (0, MATCHES), (MATCHES, MATCHES)
        return Report("counts", SLUG, title, RESULTS, self.rules, each, total, rolled_on_device=True)

    def chances(self) -> dict[str, Fraction]:
        return dict(zip(RESULTS, self.rules.regulation().values(), strict=True))

    def run(self, trials: int, rng: Generator) -> Counts:
        return Counts(list(Results(simulation.play(self.rules, rng, trials)).regulation().values()), trials)


def questions(rules: Football) -> list[Question]:
    """The chance of each result."""
    return [working.result_chance(rules, result) for result in working.RESULTS]


def _work_it_out(rules: Football, matches: int) -> list[Task]:
    """The grid and its fractions; or, where no grid can show the game, estimates from the class's matches."""
    chances = rules.regulation()
    if not working.has_grid(rules) or max(map(len, rules.dice)) > MOST_FACES:
        return [
            Task(
                f"Use the class's {matches} matches to estimate the chance of"
                f" {'an' if key == 'away' else 'a'} {name}.",
                [b.lines(2)],
                [f"The class's count out of {matches}. The theory gives {readable(chances[key])}."],
            )
            for key, name in working.RESULTS.items()
        ]
    grid, corner = working.football_grid(rules), "Home ↓ Away →"
    words = (
        "The home die is down the side and the away die is along the top. Write H, D or A in each square."
        " Remember any bonus."
    )
    asked = dict(zip(RESULTS, questions(rules), strict=True))
    steps = [f"{name}: {question.steps[-1]}" for name, question in asked.items()]
    return [
        Task(words, [b.grid(grid, corner, filled=False)], [b.grid(grid, corner, filled=True)]),
        Task(
            "Count the squares. Write the chance of each result as a fraction.",
            [b.boxes("Home win", "Draw", "Away win", size=3.2)],
            [
                *steps,
                *(b.plain(f"{name}: accept {', '.join(q.forms())}.") for name, q in asked.items()),
            ],
            wrong=[("1/3 each", "The results were counted, not the squares.")]
            if len(set(chances.values())) > 1
            else [],
        ),
    ]


def paper(rules: Football, pupils: int) -> LessonPaper:
    """The sheet, its key and the plan."""
    pairs = pupils // 2
    matches = MATCHES * pairs
    chances = rules.regulation()
    assumes = f" This assumes that {rules.assumes}." if rules.assumes else ""
    home, draws = OTHER_GAME
    shares = dict(zip(POLL.options, (Fraction(1, 3), Fraction(1, 2), Fraction(2, 3)), strict=True))
    nearest = min(shares, key=lambda option: abs(shares[option] - chances["home"]))
    parts = ("roll", "goals") if rules.rolls == 1 else ("goals",)
    record = [(f"{side} {part}",) for side in ("Home", "Away") for part in parts]
    steps, extra_time = rules.how_to_play(), ", with no extra time" if rules.extra_time else ""
    return LessonPaper(
        rules.title,
        front=[
            b.columns([b.listing("steps", steps)], [b.reading_table(rules.table())], widths=(1.6, 1)),
            "Predict",
            Task(
                f"You will play {MATCHES} matches. Guess how they will go.",
                [b.boxes(*RESULTS)],
                [
                    "Any guess will do. The theory expects "
                    + ", ".join(
                        f"{rounded(MATCHES * p, 1)} {name.lower()}"
                        for name, p in zip(RESULTS, chances.values(), strict=True)
                    )
                    + "."
                    + assumes
                ],
            ),
            vote(POLL, f"{nearest} is nearest: the home side wins {about(chances['home'])} of its matches."),
            "Play",
            Task(
                f"Play {MATCHES} matches{extra_time}. Write H for a home win,"
                " D for a draw or A for an away win.",
                [
                    b.table(
                        ("Match", *range(1, MATCHES + 1)),
                        [*record, ("H, D or A",)],
                        (0, *[1] * MATCHES),
                        2.6,
                        left=[0],
                    )
                ],
            ),
            "Pool",
            Task(
                "Count your results, and hold them up.",
                [b.boxes(*RESULTS, size=3.6)],
                [f"They add up to {MATCHES}."],
            ),
        ],
        back=[
            "Work it out",
            *_work_it_out(rules, matches),
            "Compare",
            Task(
                "Look at the class's bars. Are they nearer to the theory, or to three equal shares?",
                [b.lines(1)],
                [
                    f"Answers vary. In {matches} matches the theory expects "
                    + ", ".join(number(matches * p) for p in chances.values())
                    + f". Equal shares would be {number(Fraction(matches, 3))} each."
                ],
            ),
            "Explain",
            slip(
                "A match has three results, so each one must have the same chance.",
                "Results need not be equally likely. What counts is how many of the equally likely rolls give"
                " each one.",
                1,
            ),
        ],
        exit_ticket=(
            Task(
                f"In another game, {home} of the 36 squares are home wins and {draws} are draws. What is the"
                " chance of an away win?",
                [b.lines(1)],
                [f"36 − {home} − {draws} = {36 - home - draws} squares, so {out_of(36 - home - draws, 36)}"],
                wrong=[(f"{36 - home}/36", "The draws were forgotten.")],
            ),
            Task(
                "About how many draws would you expect in 60 matches of that game?",
                [b.lines(1)],
                [f"{draws}/36 × 60 = {Fraction(draws * 60, 36)}"],
            ),
            Task(
                "In that game the away side wins twice in a row. Must the dice be unfair? Why?",
                [b.lines(1)],
                ["No. Less likely results still happen, and two matches are far too few to tell."],
            ),
        ),
        hints=(
            "Add any bonus to the roll first. Then find that number in the table to get the goals.",
            (
                "Beside each number on the edge of the grid, write the goals that it gives. Then compare"
                " goals, not rolls."
            ),
            "The matches that you want go on top of the fraction. All the matches go underneath.",
        ),
        challenges=(
            worked(
                working.result_chance(Football(), "draw"),
                "Play with ordinary dice, one roll and no bonus. What is the chance of a draw?",
                2,
            ),
            Task(
                "With an ordinary die and no bonus, how many goals does a side score on average? And"
                " with +1?",
                [b.lines(2)],
                [
                    f"{Football().goals().mean()} with no bonus, and"
                    f" {Football(home_advantage=True).goals('home').mean()} with +1."
                ],
            ),
            Task(
                "With tactics cards, is any card better than the others? Explain.",
                [b.lines(2)],
                [
                    "No. Each beats one card and loses to one. But a player who always picks the same card"
                    " can be beaten."
                ],
            ),
        ),
        plan=Plan(
            "Explain the chances of a home win, a draw and an away win by counting equally likely rolls.",
            "Win, draw, lose: a third each.",
            copies(
                pupils,
                f"For each of {counted(pairs, 'pair')}: two dice"
                + (
                    " and two sets of tactics cards."
                    if rules.tactics
                    else ". Tactics cards are for going further."
                ),
            ),
            (
                ("Watch", 5, "Play two matches on the board. Have pupils add any bonus and read the table."),
                ("Predict", 4, "Pupils guess, then vote."),
                ("Play", 10, f"Pairs play {MATCHES} matches. The same pupil stays at home throughout."),
                ("Pool", 4, "Type each pair's home wins, draws and away wins with spaces between."),
                (
                    "Work it out",
                    13,
                    (
                        "Do the first row of the grid together. Pupils finish it and count. Type their"
                        " answers to check them."
                        if working.has_grid(rules)
                        else (
                            "No one grid shows this game, so pupils estimate each chance from the pooled"
                            " matches."
                        )
                    ),
                ),
                ("Compare", 4, COMPARE),
                ("Explain", 5, EXPLAIN),
                EXIT,
            ),
            (
                "Which things here are equally likely, and which are not?",
                "Can two different rolls give a draw?",
                "Could one pair's matches have told us what the whole class's did?",
            ),
            [
                f"In {matches} matches, nine classes in ten get these.",
                *(
                    f"{name}: {usually(matches, p)}."
                    for name, p in zip(RESULTS, chances.values(), strict=True)
                ),
                "Without home advantage, the odds are too near to thirds for a class to tell." + assumes,
            ],
            "Draw three columns on the board for pairs to write in their counts, and add them up together."
            " Read out the expected counts from the key.",
            (
                "7.SP.C.6, 7.SP.C.7, 7.SP.C.8a-b",
                "KS2 fractions; KS3 probability; GCSE P2, P4, P7",
                "AC9M5P02, AC9M6P01, AC9M8P02",
                "grade 6 D2.1, D2.2",
            ),
        ),
    )


LESSON = CourseLesson(
    number=5,
    slug=SLUG,
    title="Dice football",
    ages=10,
    question="Are win, draw and lose equally likely?",
    routes=("Primary",),
    rules=Football(home_advantage=True),
    poll=lambda _: POLL,
    experiment=Matches,
    write_paper=paper,
    questions=questions,
    game_pages=("tactics-cards",),
    offers_rules=True,
)
