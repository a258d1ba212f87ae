"""A lesson as one value, which the board, the paper and the room all read."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from ..questions.calculation import Calculation
from ..questions.question import Question
from ..questions.small_tree import SmallTree
from ..rules.sport import Sport
from ..scenes.scene import Scene
from ..text.checks import Refusal
from .experiments.experiment import Experiment, PooledExperiment, R
from .experiments.exploration import Exploration
from .experiments.report import Reporting
from .paper.numbering import numbers
from .paper.parts import Poll, Sheet, questions_in
from .script import Plan, Script

MOST_VOTES = 999


@dataclass(frozen=True, eq=False)
class CourseLesson(Generic[R]):
    """Everything about one period of the course. Whatever depends on the rules is a function of them."""

    number: int
    slug: str  # in its file names
    title: str
    ages: int  # the youngest
    question: str
    picture: str
    words: tuple[str, ...]  # the key words that it teaches
    rules: R  # those it is played by unless others are given
    poll: Callable[[R], Poll]
    experiment: type[PooledExperiment[Any]]
    sheet: Callable[[R, int], Sheet]  # for some rules and so many pairs
    script: Script[R]
    skills: tuple[str, ...]  # by name: those that it teaches or goes back to
    sheet_example: str  # the kind of question that its practice sheet shows worked
    pictures: Mapping[str, Callable[..., Scene]] = field(default_factory=dict)  # each is given a Classroom
    unsaid: tuple[str, ...] = ()  # key words that its skills can use, but that it has not yet taught
    period: str = ""  # "a" or "b", if the lesson takes two. They share its number, rules and results
    small_trees: Callable[[R], Sequence[SmallTree]] = lambda _: ()  # to build on the board
    why_not_on_paper: Callable[[R], str] = lambda _: ""  # what keeps the paper from following some rules
    questions: Callable[[R], list[Calculation]] = lambda _: []  # on the sheet, and checked on the board
    how_to_play: tuple[str, ...] = ()  # for the board, if its pairs do not play by the rules' own table
    game_pages: tuple[str, ...] = ()
    computer_rolls: Mapping[str, type[Experiment[Any]]] = field(default_factory=dict)  # for lesson.roll()
    further: type[PooledExperiment[Any]] | None = None  # what else the class can pool, to go further
    exploration: Callable[[R], Exploration] | None = None  # if it is in the Dice lab, with a class chart
    any_sport: bool = False  # whether the board can play it by the other sport's rules
    offers_rules: bool = False  # whether the board has a list of rules to choose from
    draft_rules: Sport | None = None  # a game for the class to change, apart from the one it pools

    @property
    def label(self) -> str:
        """What it is called for short, such as "2" or "3b"."""
        return f"{self.number}{self.period}"

    @property
    def key(self) -> str:
        """What it is called in saved votes, files and links, where a first period has its number alone."""
        return self.label.removesuffix("a")

    @property
    def notebook(self) -> str:
        """The name of its notebook, without the ending."""
        return f"{'0' * (self.number < 10)}{self.key}-{self.slug}"

    @property
    def worked(self) -> list[str]:
        """The kinds of question that it shows worked: on the board, and on its practice sheet."""
        shows = (cue.show.split() for step in self.script.steps() for cue in step.cues)
        return [*(show[1] for show in shows if show[0] == "example"), self.sheet_example]

    def check(self, rules: Sport) -> None:
        """Refuse rules that the board cannot teach it by."""
        if rules.game != self.rules.game and not self.any_sport:
            raise Refusal(f"Lesson {self.number} is played by {self.rules.game} rules. Choose those instead.")

    def ballot(self, rules: R, when: str) -> Reporting:
        """The vote taken 'before' or 'after'. If the rules change its question, it is saved with them."""
        self.check(rules)
        poll, topic = self.poll(rules), f"vote {self.key} {when}"
        own_rules = None if poll == self.poll(self.rules) else rules
        return Reporting("vote", topic, poll.question, poll.options, own_rules, each=(0, MOST_VOTES))

    def cannot_print(self, rules: R) -> str:
        """Why the paper cannot follow some rules, in a sentence; empty if it can."""
        same_sport = rules.game == self.rules.game
        reason = self.why_not_on_paper(rules) if same_sport else f"they are written for {self.rules.game}"
        return reason and f"Lesson {self.label}'s pages cannot follow “{rules.title}”, because {reason}."

    def _on_sheet(self, rules: R, pairs: int) -> list[Question]:
        """The sheet's questions in order, or none if there is no sheet for these rules."""
        if self.cannot_print(rules):
            return []
        sheet = self.sheet(rules, pairs)
        return questions_in(sheet.front, sheet.back)

    def numbers_on_sheet(self, rules: R, asked: Sequence[Calculation]) -> list[int | None]:
        """The number that each of some questions has on the pupils' sheet, if it is there."""
        on_sheet = self._on_sheet(rules, 1)
        number_of = numbers(on_sheet)
        found = {
            (part.id, part.answer): number_of[question.id]
            for question in on_sheet
            for part in (question, *question.parts)
            if isinstance(part, Calculation)
        }
        return [found.get((question.id, question.answer)) for question in asked]

    def vote_answer(self, rules: R, pairs: int) -> str:
        """The key's answer to the vote; empty if there is no key for these rules."""
        return "".join(question.settles_vote for question in self._on_sheet(rules, pairs))

    def paper(
        self, rules: R, pupils: int, minutes: int | None = None, practice_set: int | None = None
    ) -> "LessonPaper":
        """The paper for these rules, and never for any others."""
        if trouble := self.cannot_print(rules):
            raise Refusal(f"{trouble} Go back to the lesson's own rules to print them.")
        pairs = pupils // 2
        return LessonPaper(
            self, pupils, self.sheet(rules, pairs), self.script.filled(rules, pairs), minutes, practice_set
        )


class LessonPaper(NamedTuple):
    """Everything that is printed for one lesson and one class."""

    lesson: CourseLesson[Any]
    pupils: int
    sheet: Sheet
    plan: Plan
    minutes: int | None  # in a period, if the plan is for one length
    practice_set: int | None  # if its practice is not the usual one
