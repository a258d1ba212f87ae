"""What the notebooks import. A teacher's edited copy of a lesson relies on these names, so they are kept."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from .classroom import course
from .panels.bring_in import BringIn
from .panels.class_bar import ClassBar
from .panels.collect import Collect
from .panels.compare import Compare, WhatToExpect
from .panels.luck import MysteryDie, SettlingDown, WolfsDice
from .panels.new_tournament import NewTournament
from .panels.odds import Odds, RealSeasons
from .panels.pair_picker import PairPicker
from .panels.panel import Panel
from .panels.play import Play
from .panels.printer import Printer
from .panels.roller import Roller
from .panels.rules_picker import ChartMaker, RulesPicker
from .panels.session import Book, Desk, Session
from .panels.shelf import ClassList, Shelf
from .panels.tournament import Tournament
from .panels.vote import Vote
from .panels.working_out import Grid, Quiz, Tree
from .rules import checks
from .rules.checks import Refusal
from .rules.distribution import DIE, binomial
from .rules.empty_net import comeback
from .rules.hockey import Hockey
from .rules.loaded import accused
from .rules.marking import Question, stacked
from .rules.sport import Sport
from .rules.table import as_html
from .rules.wording import READABLE, about, exact, readable, rounded
from .rules.working import goal_chance, mean_goals, result_chance, route_chance, shutout, total_chance

__all__ = [
    "DIE",
    "Lesson",
    "accused",
    "answer",
    "binomial",
    "comeback",
    "goal_chance",
    "mean_goals",
    "result_chance",
    "route_chance",
    "shutout",
    "total_chance",
]


@dataclass(frozen=True, repr=False)
class Answer:
    """A value that stays covered until it is clicked."""

    label: str
    value: object

    def __repr__(self) -> str:
        return f"[{self.label}: run this cell, then click it to see the answer]"

    def _repr_html_(self) -> str:
        return (
            f'<details class="ds-answer"><summary>{as_html(self.label)}</summary>'
            f"<div>{_html(self.value)}</div></details>"
        )


def _html(value: object) -> str:
    if hasattr(value, "_repr_html_"):
        return str(value._repr_html_())
    if isinstance(value, list):
        return "".join(map(_html, value))
    if not isinstance(value, Fraction) or value.denominator == 1:
        return f"<p>{as_html(value)}</p>"
    rough = f"about {rounded(value, 2)}" if value > 1 else about(value)
    if value.denominator <= READABLE:
        return f"<p>{stacked(readable(value))}, or {rough}</p>"
    return (
        f'<p>{rough.capitalize()}</p><details class="ds-exact"><summary>Exact'
        f" fraction</summary><p>{exact(value)}</p></details>"
    )


def answer(label: str, value: object) -> Answer:
    """Show a question that, when clicked, gives this value as its answer."""
    return Answer(label, value)


class Lesson:
    """One open lesson, or Free play if it has no number. Each method makes a panel for a cell to show."""

    def __init__(self, number: int | None = None, rules: Sport | None = None) -> None:
        self._number = None if number is None else checks.whole(number, "The lesson", 1, len(course.LESSONS))
        rules = rules or course.usual_rules(self._number or 1)
        if self._number:
            course.report(self._number, rules)  # refuses rules that the lesson cannot use
        self._session = Session()
        self._desk = Desk(self._session, f"lesson {number}" if number else "free play", rules, self._number)
        # Lesson 8 pools games that meet its target, while the class tries out charts that may not.
        self._bench = Desk(self._session, "design", Hockey(chart={})) if self._number == 8 else self._desk

    def _book(self, scores: bool) -> Book:
        return self._desk.scores if scores else self._desk.book

    def choose_class(self) -> Panel:
        """The class, its number of pairs and, where the lesson allows, its rules."""
        return ClassBar(self._desk)

    def pick_pairs(self) -> Panel:
        """The team picker."""
        return PairPicker(self._session)

    def vote(self, when: str) -> Panel:
        """The vote taken 'before' or 'after'."""
        checks.one_of(when, "When the vote is", ("before", "after"))
        if self._number is None:
            raise Refusal("Free play has no vote. Give a lesson's number, as in Lesson(1).")
        return Vote(self._session, course.LESSONS[self._number], when)

    def play(self) -> Panel:
        """One game on the screen."""
        return Play(self._bench)

    def collect(self, scores: bool = False) -> Panel:
        """Entry of what the lesson collects, or of whole scores."""
        return Collect(self._book(scores))

    def bring_in(self) -> Panel:
        """Scores that are pasted, uploaded or counted by a show of hands."""
        return BringIn(self._book(self._desk.book.report.kind != "score"))

    def compare(self, scores: bool = False) -> Panel:
        """What was collected, against the theory."""
        return Compare(self._book(scores))

    def what_to_expect(self) -> Panel:
        """For the teacher: how far a class's chart usually strays, for the rules and pairs chosen."""
        return WhatToExpect(self._desk)

    def quiz(self, questions: Sequence[Question] | Callable[[Sport], Sequence[Question]]) -> Panel:
        """Questions checked as typed; a function makes them from whichever rules are chosen."""
        return Quiz(self._desk, questions if callable(questions) else lambda _: questions)

    def grid(self, by_chart: bool = False) -> Panel:
        """The grid of two dice, shaded by total, by the rush chart, or by football result."""
        return Grid(self._desk, "chart" if by_chart else "totals")

    def tree(self) -> Panel:
        """The expected frequency tree."""
        if not isinstance(self._desk.usual, Hockey):
            raise Refusal("The tree belongs to hockey. Give the lesson hockey rules.")
        return Tree(self._session, self._desk.usual)

    def roll(self, experiment: str, up_to: int = 10_000) -> Panel:
        """Many trials by computer: 'two dice', 'goals', 'endings', 'leagues' or 'due'."""
        return Roller(self._desk, experiment, up_to)

    def mystery_die(self, subtle: bool = False) -> Panel:
        """A die to unmask."""
        return MysteryDie(self._session, subtle)

    def settle(self) -> Panel:
        """Relative frequency over a million games."""
        return SettlingDown(self._desk)

    def wolfs_dice(self) -> Panel:
        """Two real dice."""
        return WolfsDice(self._session)

    def choose_rules(self) -> Panel:
        """Every variation."""
        return RulesPicker(self._bench)

    def make_chart(self, target: int | None = None) -> Panel:
        """A rush chart of the class's own, checked against a target for the mean goals."""
        return ChartMaker(self._bench, target)

    def odds(self) -> Panel:
        """Any exact figure."""
        return Odds(self._bench)

    def real_seasons(self) -> Panel:
        """Real seasons beside the class's game."""
        return RealSeasons(self._bench, self._desk.usual)

    def new_tournament(self) -> Panel:
        """Set up a league, cup, career or series."""
        return NewTournament(self._desk)

    def tournament(self) -> Panel:
        """Play one that has been set up."""
        return Tournament(self._session)

    def printouts(self) -> Panel:
        """PDFs for this class and these rules."""
        return Printer(self._bench, self._number)

    def classes(self) -> Panel:
        """Rename, delete and restore classes."""
        return ClassList(self._session)

    def pool_classes(self) -> Panel:
        """Pool, compare and export results."""
        return Shelf(self._session)
