"""What the notebooks import. A teacher's edited copy of a lesson relies on these names, so they are kept."""

from collections.abc import Callable, Sequence
from typing import Any

from .charts.pictures import PICTURES
from .course.experiments.experiment import Goals
from .course.lesson import CourseLesson
from .course.lessons import lesson_numbered
from .course.lessons.luck_or_loaded.loaded import accused
from .course.lessons.pull_the_goalie.experiment import comeback
from .course.routes import route_through
from .course.scenes import catalogue, diagrams, playing
from .course.scenes.period import Period
from .panels.drawer.class_bar import ClassBar
from .panels.drawer.class_list import ManageClasses
from .panels.drawer.pair_picker import PairPicker
from .panels.drawer.pool_classes import PoolClasses
from .panels.drawer.practice_printer import PracticePrinter
from .panels.drawer.printer import Printer
from .panels.games.new_tournament import NewTournament
from .panels.games.odds import Odds, RealSeasons
from .panels.games.play import Play
from .panels.games.roller import Roller
from .panels.games.rules_picker import ChartMaker, RulesPicker
from .panels.games.tournament import Tournament
from .panels.pooling.bring_in import BringIn
from .panels.pooling.class_reports import ClassReports
from .panels.pooling.collect import Collect
from .panels.pooling.compare import Compare, WhatToExpect
from .panels.pooling.vote import Vote
from .panels.rules_choice import RulesChoice
from .panels.session import Session
from .panels.teaching.covered_answer import CoveredAnswer, FollowingAnswer
from .panels.teaching.luck import MysteryDie, SettlingDown, WolfsDice
from .panels.teaching.scale import GuessTheScale, MeasureTheScale
from .panels.teaching.scenes import SceneKeeper, ShownScene
from .panels.teaching.two_way import TwoWay
from .panels.teaching.working_out import Quiz
from .questions.calculation import Calculation
from .questions.sums import question
from .questions.working import (
    exactly,
    goal_chance,
    mean_goals,
    result_chance,
    route_chance,
    shutout,
    total_chance,
)
from .rules.distribution import DIE, binomial
from .rules.hockey import Hockey
from .rules.sport import Sport
from .scenes.scene import Scene
from .text import checks
from .text.checks import Refusal
from .widgets.panel import Panel

__all__ = [
    "DIE",
    "Lesson",
    "accused",
    "answer",
    "binomial",
    "comeback",
    "exactly",
    "goal_chance",
    "mean_goals",
    "question",
    "result_chance",
    "route_chance",
    "shutout",
    "total_chance",
]


def answer(label: str, value: object) -> CoveredAnswer:
    """Show a question that, when clicked, gives this value as its answer."""
    return CoveredAnswer(label, value)


class Lesson:
    """One open lesson, or Free play if it has no number. Each method makes a scene or a panel to show."""

    def __init__(self, number: int | str | None = None, rules: Sport | None = None) -> None:
        self._lesson = lesson = None if number is None else lesson_numbered(number)
        rules = rules or (lesson.rules if lesson else Hockey())
        if not isinstance(rules, Sport):
            raise Refusal("Give the rules as Hockey() or Football(), or leave them out.")
        experiment = lesson.experiment if lesson else Goals
        if lesson:
            lesson.check(rules)
            lesson.experiment(rules).report  # noqa: B018  It refuses rules that leave nothing to collect.
        steps, picture = lesson.script.steps() if lesson else [], lesson.picture if lesson else "two dice"
        self._session = Session(
            lambda course: {
                "picture": PICTURES[picture].svg,
                "minutes": {step.name: step.minutes[course.minutes] for step in steps},
            }
        )
        self._choice = RulesChoice(self._session, f"lesson {lesson.number}" if lesson else "free play", rules)
        self._scenes = SceneKeeper(self._taught_as)
        self._session.redrawn_scenes = self._scenes.redrawn
        self._own = ClassReports(self._choice, experiment)
        self._scores = self._own if experiment is Goals else ClassReports(self._choice, Goals)
        self._games = self._own if issubclass(experiment, Goals) else self._scores
        self._further = ClassReports(self._choice, lesson.further) if lesson and lesson.further else None
        # The game that can be changed, played and printed is the lesson's own, unless it has a draft.
        self._game = self._choice
        if lesson and lesson.draft_rules:
            self._game = RulesChoice(self._session, "design", lesson.draft_rules)

    def _reports(self, scores: bool, further: bool) -> ClassReports:
        if further:
            if self._further is None:
                raise Refusal("This lesson has nothing further to pool. Leave out further=True.")
            return self._further
        return self._scores if scores else self._own

    def _numbered(self, lacking: str) -> CourseLesson[Any]:
        if self._lesson is None:
            raise Refusal(f"Free play has no {lacking}. Give a lesson's number, as in Lesson(1).")
        return self._lesson

    def _taught_as(self) -> tuple[Sport, int, str, str]:
        """All that a scene can depend on. Equal rules may name their events differently."""
        rules = self._choice.rules
        return rules, self._session.pairs_on_show, self._session.course.route.name, str(rules.table())

    def _period(self, lacking: str) -> Period:
        lesson, (rules, pairs, route, _) = self._numbered(lacking), self._taught_as()
        return Period(lesson, rules, pairs, route_through(lesson, route))

    def _by_the_rules(self, draw: Callable[[Sport], Scene]) -> ShownScene:
        return self._scenes.show(lambda: catalogue.or_why_not(lambda: draw(self._choice.rules)))

    def scene(self, name: str) -> ShownScene:
        """One of the lesson's pictures, which Next goes through in stages."""
        return self._scenes.show(lambda: catalogue.draw(self._period("scenes"), str(name)))

    def questions(self, rules: Sport) -> list[Calculation]:
        """The questions of the sheet that can be checked on the board, by these rules."""
        (lesson := self._numbered("questions")).check(rules)
        return lesson.questions(rules)

    def choose_class(self) -> Panel:
        """The class, its number of pairs and, where the lesson allows, its rules."""
        return ClassBar(self._own, self._lesson)

    def pick_pairs(self, groups_of: int = 2) -> Panel:
        """The team picker, set at first to pairs or to groups of some other size."""
        return PairPicker(self._session, groups_of)

    def how_to_play(self) -> ShownScene:
        """The rules, to leave on show while pairs play."""
        return self._by_the_rules(lambda rules: playing.while_playing(rules, self._lesson))

    def exit_ticket(self) -> ShownScene:
        """The exit ticket's questions, and then their answers."""
        return self.scene("exit-ticket")

    def vote(self, when: str) -> Panel:
        """The vote taken 'before' or 'after'."""
        checks.one_of(when, "When the vote is", ("before", "after"))
        return Vote(self._choice, self._numbered("vote"), when)

    def play(self) -> Panel:
        """One game on the screen."""
        return Play(self._game, self._games)

    def collect(self, scores: bool = False, further: bool = False) -> Panel:
        """Entry of what the lesson collects, of whole scores, or of what it pools to go further."""
        return Collect(self._reports(scores, further))

    def bring_in(self, counts: bool = False, further: bool = False) -> Panel:
        """Scores that are pasted, uploaded or counted by a show of hands; or the lesson's own counts."""
        return (
            BringIn(self._reports(False, further), "Import all the totals" if further else "Import counts")
            if counts or further
            else BringIn(self._games, "Import scores")
        )

    def compare(self, scores: bool = False, further: bool = False, others: bool | None = None) -> Panel:
        """What was collected, against the theory. Next goes on to other classes for scores, or if told to."""
        return Compare(self._reports(scores, further), others)

    def what_to_expect(self) -> Panel:
        """For the teacher: how far a class's chart usually strays, for the rules and pairs chosen."""
        return WhatToExpect(self._choice)

    def quiz(self, questions: Sequence[Calculation] | Callable[[Sport], Sequence[Calculation]]) -> Panel:
        """Questions checked as typed; a function makes them from whichever rules are chosen."""
        return Quiz(self._choice, questions if callable(questions) else lambda _: questions, self._lesson)

    def answer(self, make: Callable[[int], CoveredAnswer]) -> Panel:
        """A covered answer that is made from the class's number of pairs."""
        return FollowingAnswer(self._session, lambda: self._session.school_class.pairs, make)

    def by_rules(self, make: Callable[[Any], CoveredAnswer]) -> Panel:
        """A covered answer that is made from whichever rules are chosen."""
        return FollowingAnswer(self._session, lambda: self._choice.rules, make)

    def events(self) -> ShownScene:
        """What a rush is, and what the names on the chosen rush chart mean."""
        return self._by_the_rules(playing.game_words)

    def grid(self, by_chart: bool = False) -> ShownScene:
        """The grid of two dice, shaded by total, by the rush chart, or by football result."""
        return self._by_the_rules(lambda rules: diagrams.sample_space(rules, by_chart))

    def tree(self, answers: bool = False) -> ShownScene:
        """The tree diagram, in expected frequencies and then in fractions. With answers, all of it."""
        return self._by_the_rules(lambda rules: diagrams.whole_tree(rules, answers))

    def small_trees(self) -> ShownScene:
        """The lesson's trees of two branches, in whole numbers and then in fractions."""
        return self.scene("small-trees")

    def key_words(self) -> ShownScene:
        """The lesson's key words, with their pictures."""
        return self.scene("key-words")

    def scale(self, results: bool = False, answers: bool = False) -> Panel:
        """The probability scale: for the class's guesses, for its results, or for the probabilities."""
        if results or answers:
            return MeasureTheScale(self._choice, self._own, answers)
        return GuessTheScale(self._session)

    def two_way(self, expected: bool = False, given: bool = True) -> Panel:
        """Breakaways and goals in a two-way table and a Venn diagram: the class's own, or those expected."""
        return TwoWay(self._choice, self._own, expected, given)

    def roll(self, experiment: str, up_to: int = 10_000) -> Panel:
        """Many trials by computer: 'two dice', 'goals', 'endings', 'leagues' or 'due'."""
        return Roller(self._choice, experiment, up_to)

    def mystery_die(self, subtle: bool = False) -> Panel:
        """A die to unmask."""
        return MysteryDie(self._session, subtle)

    def settle(self, scores: bool = False) -> Panel:
        """The relative frequency of a six over a million rolls, or of a score over a million games."""
        return SettlingDown(self._choice, scores)

    def wolfs_dice(self) -> Panel:
        """Two real dice."""
        return WolfsDice(self._session)

    def choose_rules(self) -> Panel:
        """Every variation."""
        return RulesPicker(self._game)

    def make_chart(self, target: int | None = None) -> Panel:
        """A rush chart of the class's own, checked against a target for the mean goals."""
        return ChartMaker(self._game, target)

    def odds(self) -> Panel:
        """Any exact figure."""
        return Odds(self._game)

    def real_seasons(self) -> Panel:
        """Real seasons beside the class's game."""
        return RealSeasons(self._choice, self._game)

    def new_tournament(self, kind: str | None = None) -> Panel:
        """Set up a 'league', 'cup', 'career' or 'series'."""
        return NewTournament(self._choice, kind)

    def tournament(self) -> Panel:
        """Play one that has been set up."""
        return Tournament(self._session)

    def printouts(self) -> Panel:
        """PDFs for this class and these rules."""
        return Printer(self._lesson, self._own, self._game)

    def print_practice(self) -> Panel:
        """Fresh practice sheets and starters, with their keys."""
        return PracticePrinter(self._session, self._numbered("skills"))

    def starter(self) -> ShownScene:
        """Four questions from earlier lessons."""
        return self.scene("starter")

    def practice(self) -> ShownScene:
        """The questions of the lesson's practice sheet."""
        return self.scene("practice")

    def classes(self) -> Panel:
        """Rename, delete, restore and erase classes."""
        return ManageClasses(self._session)

    def pool_classes(self) -> Panel:
        """Pool, compare and export results."""
        return PoolClasses(self._session)
