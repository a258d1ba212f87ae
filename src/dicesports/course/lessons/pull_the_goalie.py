"""Lesson 6, Pull the goalie: how can we tell whether a plan is good?"""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

import numpy as np
from numpy.random import Generator

from ...printing import blocks as b
from ...results import simulation
from ...results.comparison import classes_in
from ...results.entries import Value
from ...rules.distribution import Distribution, binomial
from ...rules.hockey import Hockey, empty_net
from ...rules.hockey.rules import EMPTY_NET_TOTAL
from ...rules.score import AWAY, HOME
from ...text.wording import about, counted, percent
from .. import working
from ..experiment import Counts, PooledExperiment
from ..lesson import CourseLesson
from ..marking import Question
from ..paper import LessonPaper, Plan, Poll, Task, slip, vote, worked
from ..phrases import EXIT, EXPLAIN, copies, usually
from ..report import Report

SLUG = "pull-the-goalie"
RUSHES_LEFT = 3
ENDINGS_EACH = 5  # with the goalie in, and as many again with the goalie pulled
PULLS = {"Goalie in": False, "Goalie pulled": True}
POLL = Poll(
    "You are one goal down with three rushes left. Which plan wins more often?", (*PULLS, "No difference")
)


def _ending(rules: Hockey, left: int, pull: bool) -> Hockey:
    """The end of a game as a last period of its own, in which only the home side may pull its goalie."""
    return replace(rules, rushes=left, pull=(left if pull else 0, 0))


def comeback(rules: Hockey, left: int, pull: bool) -> Fraction:
    """The chance of winning from one goal down, with so many rushes each left; level is an even chance."""
    scores = empty_net.play_out(_ending(rules, left, pull), Distribution({(0, 1): 1}), HOME)
    margin = scores.map(lambda score: score[HOME] - score[AWAY])
    return margin.chance(lambda lead: lead > 0) + margin.chance(lambda lead: lead == 0) / 2


class Endings(PooledExperiment[Hockey]):
    """The end of a game from one goal down, played as often with each plan."""

    game = "hockey"
    trial, what, unit, trials_each = "ending", "Plan", "Games won", ENDINGS_EACH

    @property
    def report(self) -> Report:
        return Report("counts", SLUG, "Games you won", tuple(PULLS), self.rules, each=(0, ENDINGS_EACH))

    def chances(self) -> dict[str, Fraction]:
        return {plan: comeback(self.rules, RUSHES_LEFT, pull) for plan, pull in PULLS.items()}

    def run(self, trials: int, rng: Generator) -> Counts:
        return Counts([self._won(pull, trials, rng) for pull in PULLS.values()], trials)

    def _won(self, pull: bool, games: int, rng: Generator) -> int:
        goals = np.array([[0], [1]]).repeat(games, axis=1)
        turns = empty_net.turns(_ending(self.rules, RUSHES_LEFT, pull), HOME)
        simulation.Rushes(self.rules, rng).last_period(goals, turns)
        coin = rng.integers(0, 2, games)
        return int((goals[HOME] + coin > goals[AWAY]).sum())

    def misled(self, pairs: int) -> float:
        """The chance that the worse plan wins at least as many games as the better."""
        worse, better = (binomial(ENDINGS_EACH * pairs, p) for p in sorted(self.chances().values()))
        up_to = better.up_to()
        return sum(chance * up_to.get(won, 0) for won, chance in worse.floats().items())

    def remark(self, reports: Sequence[Value]) -> str:
        classes = classes_in(self.misled(len(reports)), "sees", "see")
        chances = " ".join(f"{plan} wins {about(chance)}." for plan, chance in self.chances().items())
        return f"{chances} By luck alone, {classes} the worse plan do at least as well as the better one."


def questions(rules: Hockey) -> list[Question]:
    """The chance that the last rush scores, with the goalie in and pulled."""
    return [working.goal_chance(rules, empty_net=pull) for pull in PULLS.values()]


def why_not_on_paper(rules: Hockey) -> str:
    """The key argues that pulling is the better plan, and that going first in overtime is an edge."""
    kept, pulled = Endings(rules).chances().values()
    return "" if 0 < kept < pulled else "they need a game that both plans can win, and pulling more often"


def paper(rules: Hockey, pupils: int) -> LessonPaper:
    """The sheet, its key and the plan."""
    pairs = pupils // 2
    games, endings = ENDINGS_EACH * pairs, Endings(rules)
    with_goalie, without_goalie = questions(rules)
    plans = endings.chances()
    kept, pulled = plans.values()
    turns = [side for _ in range(RUSHES_LEFT) for side in ("Us", "Them")]
    rows = [(plan, "0-1") for plan in plans for _ in range(ENDINGS_EACH)]
    misled = f"{classes_in(endings.misled(pairs), 'sees', 'see')} the goalie in do at least as well"
    guarded, empty, overtime = rules.goal_chance(), rules.goal_chance(empty_net=True), rules.overtime()
    return LessonPaper(
        rules.title,
        front=[
            b.columns(
                [
                    b.text(
                        f"You are one goal down. Each team has {RUSHES_LEFT} rushes left, and you go first."
                    ),
                    b.text(
                        f"If you pull your goalie, a total of {EMPTY_NET_TOTAL} is a goal for either team,"
                        " until the score is level."
                    ),
                    b.text("If you finish level, toss a coin for overtime: heads, you win."),
                ],
                [b.reading_table(rules.table())],
                widths=(1, 1.7),
            ),
            "Predict",
            vote(
                POLL,
                f"Pulling wins {about(pulled)} of games, and keeping the goalie in wins {about(kept)}.",
            ),
            "Play",
            Task(
                "Write the score, such as 1-1, after each rush. In the last five games, pull the goalie"
                " whenever you are behind.",
                [
                    b.table(
                        ("Plan", "Start", *turns, "Won?"), rows, (0, 0, *[1] * len(turns), 0), 2.2, left=[0]
                    )
                ],
                ["Answers vary. Check that sevens count for both teams while the goalie is out."],
            ),
            "Pool",
            Task("Count the games that you won, and hold them up.", [b.boxes(*plans, size=3.4)]),
        ],
        back=[
            "Work it out",
            worked(
                with_goalie,
                "It is your last rush. What is the chance that you score, with the goalie in?",
                2,
            ),
            worked(without_goalie, "What is the chance with the goalie pulled?", 2),
            "Compare",
            Task(
                "Why trust the computer's 10,000 endings more than our own?",
                [b.lines(2)],
                [
                    f"A few games are ruled by luck. In {about(Fraction(endings.misled(1)))} of pairs the"
                    f" goalie in does at least as well. Even pooled, {misled}."
                ],
            ),
            "Explain",
            slip(
                "We pulled the goalie and lost by three. It lost, so the plan was wrong.",
                "Judge a plan by its chances, not by one result. The better plan still fails in"
                f" {about(1 - pulled)} of games, and losing by three is no worse than losing by one.",
            ),
        ],
        exit_ticket=(
            Task(
                "Plan A works 3 times in 10. Plan B works 4 times in 10. In 200 tries of each, how many more"
                " successes would you expect from B?",
                [b.lines(1)],
                [f"{200 * 4 // 10} − {200 * 3 // 10} = {200 * 4 // 10 - 200 * 3 // 10}"],
            ),
            Task(
                "In five tries of each, could A do better than B? Why?",
                [b.lines(1)],
                ["Yes, easily. In so few tries, luck outweighs a small difference in chance."],
            ),
            Task(
                "How could you find out which of two new plans is better?",
                [b.lines(1)],
                ["Work out both chances exactly, or simulate each a great many times."],
            ),
        ),
        hints=(
            (
                "Before each of your rushes, ask: am I behind? If so, the goalie comes out. It goes back when"
                " you are level."
            ),
            "Write each way to score as a number out of 216. Then add them.",
            "Pulling the goalie changes only the row for 7. How many of the 216 ways start with a 7?",
        ),
        challenges=(
            Task(
                "You are one down, and each team has one rush left. You go first and pull the goalie. What is"
                " the chance that you finish level?",
                [b.lines(2)],
                [
                    f"You score, the goalie returns, and they miss: {empty} × {1 - guarded}, which is"
                    f" {about(empty * (1 - guarded))}."
                ],
            ),
            Task(
                "In overtime the first goal wins. Is it fair to go first? Explain.",
                [b.lines(2)],
                [
                    f"The starter has the edge, winning {percent(overtime['starter'])} of overtimes to"
                    f" {percent(overtime['other'])}. The toss makes it fair."
                ],
            ),
            Task(
                "Two equal teams play a best-of-seven series. What is the chance that it lasts only four"
                " games?",
                [b.lines(2)],
                [
                    "After game 1, the same team must win three more: 1/2 × 1/2 × 1/2 ="
                    f" {Fraction(1, 2) ** 3}."
                ],
            ),
        ),
        plan=Plan(
            "Compare two plans by experiment, by simulation and by exact chances, and judge a decision apart"
            " from its result.",
            "It lost, so the plan was wrong.",
            copies(
                pupils,
                f"For each of {counted(pairs, 'pair')}: two dice and a coin. Teach lesson 3 first.",
            ),
            (
                ("Predict", 6, "Set the scene and play one ending together with real dice. Vote."),
                (
                    "Play",
                    13,
                    (
                        f"Pairs play {ENDINGS_EACH} endings with the goalie in and {ENDINGS_EACH} with it"
                        " pulled."
                    ),
                ),
                (
                    "Pool",
                    7,
                    (
                        "Type each pair's two numbers. Ask whose own games disagree with the class's. Then"
                        " roll 10,000 by computer."
                    ),
                ),
                (
                    "Work it out",
                    9,
                    "Pupils find the chance for the last rush both ways. Type their answers to check them.",
                ),
                ("Compare", 5, "Add the theory, then look at the twelve classes."),
                ("Explain", 5, EXPLAIN),
                EXIT,
            ),
            (
                "Pairs followed the same rules. Why do they disagree about the better plan?",
                "How big a gap between our bars would convince you?",
                "Pulling helps the other team too. Why is it still worth it?",
            ),
            [
                f"In {games} endings with each plan, nine classes in ten win {usually(games, kept)} with the"
                f" goalie in, and {usually(games, pulled)} with it pulled. A class's own games may"
                f" not settle it: {misled}."
            ],
            "Add up the two columns on the board, first for half of the pairs and then for all. In place of"
            " the simulation, give the chances in the key's first answer.",
            (
                "7.SP.C.8c, HSS-MD.B.7",
                "KS3 probability; GCSE P2, P5, P8",
                "AC9M7P02, AC9M8P03",
                "grade 7 D2.2",
            ),
        ),
    )


LESSON = CourseLesson(
    number=6,
    slug=SLUG,
    title="Pull the goalie?",
    ages=13,
    question="How can we tell whether a plan is good?",
    routes=("Secondary",),
    rules=Hockey(),
    poll=lambda _: POLL,
    experiment=Endings,
    write_paper=paper,
    why_not_on_paper=why_not_on_paper,
    questions=questions,
    computer_rolls={"endings": Endings},
)
