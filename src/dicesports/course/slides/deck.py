"""A period's slides: the board's steps and words, the sheet's questions, and the plan in the notes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from ...printing import blocks as b
from ...printing.figures import Figure, small_tree
from ...printing.settings import LENGTHS
from ...printing.slides.file import Slide
from ...printing.slides.words import Line, bold
from ...questions.calculation import Calculation
from ...questions.multiple_choice import YES_OR_NO, MultipleChoice
from ...questions.question import ANSWERS_VARY, Block, Question
from ...rules.sport import Sport
from ...text.wording import listed
from ..lesson import LessonPaper
from ..paper.numbering import numbered
from ..paper.parts import questions_in, under_headings
from ..paper.plan import PlanStep
from ..practice.pages import short_answer
from ..practice.sets import lesson_practice
from ..practice.warm_up import warm_up
from ..routes import CourseRoute
from ..skills.from_steps import SelfMarking
from ..words import key_words
from .board import OnTheBoard, board_steps
from .stills import STILLS, tree_in_stages

# What the Dice lab has in place of one of the board's panels: a link's words, and its step there.
IN_THE_LAB = {
    "play": ("Watch a game in the Dice lab.", "watch"),
    "collect": ("Pool our results in the Dice lab.", "pool"),
    "compare": ("See our bar chart in the Dice lab.", "bars"),
}
ON_A_SLIDE, WITH_A_FIGURE, SHORTEST = 520, 250, 110  # letters
MOST_BESIDE = 4  # lines of working, which leave room for a figure
ONLY_ON_THE_BOARD = {"make_chart", "scale", "two_way"}


def _figure(blocks: Sequence[Block | str | None]) -> Block | None:
    """The last figure or table among some blocks."""
    shown = [one for one in blocks if isinstance(one, Figure | b.RuledTable)]
    return shown[-1] if shown else None


def _lines(blocks: Sequence[Block]) -> list[Line]:
    """The words among some blocks."""
    lines = []
    for block in blocks:
        match block:
            case b.Quote():
                lines.append(Line(f"{block.speaker} says: {block.text}"))
            case b.Text():
                lines.append(Line(block.text.replace("☐/☐", "☐")))
            case b.Boxes() if len(block.items) > 1:
                lines += [Line(f"{label}: ☐") for label in block.items]
            case b.Frame():
                lines += _lines(block.blocks)
            case b.Options() | b.Steps() | b.Bullets() if block.items != YES_OR_NO:
                lines += [Line(item, "bullet") for item in block.items]
    return lines


def _asked_and_answered(asked: Slide, question: Question) -> list[Slide]:
    """A question's slide, and the same again with its answer."""
    written = (line for line in question.key if isinstance(line, str))
    answer = [Line(part, "answer") for line in written for part in line.split("\N{EM SPACE}")]
    slips = "\n".join(f"A usual slip is {wrong}. {why}" for wrong, why in question.usual_slips())
    filled = _figure(question.key)
    again = (
        [] if filled else [line for line in asked.lines if not (line.kind or line.link or "☐" in line.words)]
    )
    lines = [*again, *answer] or [Line("Check yours against this one.")]
    figure = filled or (asked.figure if len(answer) <= MOST_BESIDE else None)
    return [asked, Slide(f"{asked.title}: the answer", lines, figure, slips)]


def _with_options(question: Question) -> str:
    options = listed((f"“{line.words}”" for line in _lines(question.room)), "or")
    return question.text + (options and f" Choose {options}.")


def _answer(question: SelfMarking) -> str:
    """A number by itself, or a choice with its reason."""
    reason = " ".join(line for line in question.key if isinstance(line, str))
    return reason if isinstance(question, MultipleChoice) else short_answer(question)


def _has_figure(question: Question) -> bool:
    return bool(_figure([question.figure, *question.room, *question.key]))


def _several(title: str, questions: Sequence[SelfMarking]) -> Iterator[Slide]:
    """Questions from the skills, as many to a slide as can be read, with their answers on the next."""
    groups: list[list[SelfMarking]] = [[]]
    for question in questions:
        letters = sum(max(len(one.text), SHORTEST) for one in (*groups[-1], question))
        room = WITH_A_FIGURE if _has_figure(question) else ON_A_SLIDE
        if groups[-1] and (_has_figure(groups[-1][-1]) or letters > room):  # a figure follows its question
            groups.append([])
        groups[-1].append(question)
    first = 1
    for group in groups:
        asked = list(map(_with_options, group))
        figure = _figure([part for one in group for part in (one.figure, *one.room)])
        filled = _figure([part for one in group for part in one.key])
        answers = [f"{one.text} {bold(_answer(one))}" for one in group]
        for name, texts, shown in (
            (title, asked, figure),
            (f"{title}: the answers", answers, filled or figure),
        ):
            yield Slide(name, [Line(text, "number", n) for n, text in enumerate(texts, first)], shown)
        first += len(group)


class Deck:
    """The slides for one period. The lab is the address that their links go to."""

    def __init__(self, paper: LessonPaper, rules: Sport, route: CourseRoute, lab: str) -> None:
        self.paper, self.rules, self.route, self.lab, self.lesson = paper, rules, route, lab, paper.lesson
        sides = paper.sheet.front, paper.sheet.back
        self.printed = {
            block.id: block for side in numbered(sides) for block in side if isinstance(block, b.Numbered)
        }
        self.asks, self.vote = (
            under_headings(*sides),
            next(one for one in questions_in(*sides) if one.settles_vote),
        )
        self.picture = b.picture(self.lesson.picture)
        self.how_to_play = [item for item in paper.sheet.front if isinstance(item, Block)]
        self.comics = [item for item in self.how_to_play if isinstance(item, b.Comic)]

    def _rules_figure(self) -> Block | None:
        """The table or the pictures that pairs play by, in few words."""
        figure = _figure(self.how_to_play) or next(iter(self.comics), None)
        if isinstance(figure, b.RuledTable) and isinstance(figure.short, b.RuledTable):
            rows = [
                (total, name, listed(str(dice).split(), "or")) for total, _, name, dice in figure.short.rows
            ]
            return b.table(("Total", "Rush chart", "Then a goal if you roll"), rows, row_heads=True)
        return figure

    def _the_game(self, is_played: bool) -> Iterator[Slide]:
        words, comics = _lines(self.how_to_play), self.comics
        if words or comics:
            yield Slide(
                "The game", words or [Line("This is how to play.")], comics[0] if comics else self.picture
            )
        if is_played and _figure(self.how_to_play):
            yield Slide("The game", [Line("Read your roll in this table.")], self._rules_figure())

    def _link(self, words: str, step: str) -> Line:
        return Line(words, link=f"{self.lab}#class/{self.lesson.key}/{step}")

    def _vote(self, title: str, step: str) -> Slide:
        lines = [
            Line(bold(self.vote.text)),
            *_lines(self.vote.room),
            self._link("Count the hands in the Dice lab.", step),
        ]
        return Slide(title, lines, self.picture)

    def _opening(self, name: str, board: OnTheBoard) -> Iterator[Slide]:
        """The key words, and what the board says, with links to the lab in place of its panels."""
        if "key_words" in board.panels:
            cards = ((one.picture, f"{one.name}:", one.meaning) for one in key_words(self.lesson.words).words)
            yield Slide(name, [Line("These are today's key words.")], b.comic(*cards))
        panels = [*board.panels, *(["compare"] if name == "Compare" else [])]
        links = [self._link(*IN_THE_LAB[panel]) for panel in IN_THE_LAB if panel in panels]
        if links:
            by_hand = Line(f"(In dice-lab.html, it is under Class chart, Lesson {self.lesson.label}.)")
            yield Slide(name, [*board.words, *links, by_hand], b.picture("computer"))
        elif name == "Play":
            yield Slide(name, board.words, self._rules_figure() or self.picture)
        elif board.words and name not in self.asks:
            yield Slide(name, board.words, self.picture)

    def _to_watch(self, name: str, board: OnTheBoard) -> Iterator[Slide]:
        """What the class watches before a step's last question."""
        for panel, words in board.panels.items():
            if panel in STILLS:
                yield from STILLS[panel](name, self.rules)
            elif panel == "roll":
                link = self._link("Let the Dice lab roll for 1,000 classes.", "thousand")
                yield Slide(name, [*words, link], b.picture("computer"))

    def _questions(self, name: str, answered: bool) -> Iterator[list[Slide]]:
        """The slides for each of the sheet's questions in a step. A sum keeps its figure on show."""
        last_figure = None
        for question in self.asks.get(name, ()) if name not in ("Play", "Pool") else ():
            if question is self.vote:
                yield [self._vote(f"{name}: our vote", "vote")]
                continue
            printed, own = self.printed[question.id], _figure([question.figure, *question.room])
            speaker = next((block.picture for block in question.room if isinstance(block, b.Quote)), None)
            kept = (
                last_figure
                if question.parts or (isinstance(question, Calculation) and question.picture.asked)
                else None
            )
            lines = [Line(bold(printed.text)), *_lines(question.room)]
            slide = Slide(
                f"{name.rstrip('?')}: question {printed.number}",
                lines,
                own or kept or speaker or self.picture,
            )
            trees = [one for one in self.lesson.small_trees(self.rules) if small_tree(one, 2) in question.key]
            if trees:
                yield [slide, *tree_in_stages(slide.title, trees[0])]
            elif answered and question.key != [ANSWERS_VARY]:
                yield _asked_and_answered(slide, question)
            else:
                yield [slide]
            last_figure = _figure(question.key) or own or last_figure

    def _closing(self, name: str, board: OnTheBoard) -> Iterator[Slide]:
        if name == "Explain":
            yield from _asked_and_answered(
                self._vote("Vote again", "again"), replace(self.vote, says=[self.vote.settles_vote])
            )
        for question, answer in board.covered.items() if name == "Explain" or name not in self.asks else ():
            lines = [Line(bold(question)), *(Line(words, "answer") for words in answer)]
            if name == "Explain":  # any other step has opened by asking it
                yield Slide(name, lines[:1], self.picture)
            yield Slide(f"{name}: the answer", lines, self.picture)
        if "starter" in board.panels:
            yield from _several(name, [one.question for one in warm_up(self.lesson, self.route, 1)])
        if "practice" in board.panels:
            yield from _several(
                name, [one.question for one in lesson_practice(self.lesson, self.paper.practice_set)[1:]]
            )
        if "exit_ticket" in board.panels:
            ticket = self.paper.sheet.exit_ticket
            answers = [
                bold(next(line for line in reversed(one.key) if isinstance(line, str))) for one in ticket
            ]
            for title, texts in ((name, list(map(_with_options, ticket))), (f"{name}: the answers", answers)):
                lines = [Line(text, "number", n) for n, text in enumerate(texts, 1)]
                yield Slide(title, lines, _figure([one.figure for one in ticket]))

    def _notes(self, step: PlanStep, board: OnTheBoard) -> str:
        plan, lengths = self.paper.plan, [self.paper.minutes] if self.paper.minutes else LENGTHS
        timed = (f"{step.minutes[length] or 'leave it out'} in a period of {length}" for length in lengths)
        notes = [f"Minutes: {'; '.join(timed)}.", step.happens]
        if "key_words" in board.panels:
            notes += [f"The hard step: {plan.hard_step}", *(f"Say: {words}" for words in plan.say)]
        if "practice" in board.panels:
            notes.append(
                "A slide holds few questions. For pupils to go at their own pace, give out the sheet."
            )
        if board.panels.keys() & ONLY_ON_THE_BOARD:
            notes.append(f"Without the kit's board: {plan.unplugged}")
        if "compare" in board.panels:
            notes += [plan.expect, *(f"Ask: {question} {answer}" for question, answer in plan.ask)]
        return "\n".join(notes)

    def slides(self) -> list[Slide]:
        """All of them, in order."""
        lesson, plan, (opening, *board) = self.lesson, self.paper.plan, board_steps(self.lesson)
        notes = (
            f"Aim: {plan.aim}\n{plan.bring}\nThe blue links open the Dice lab, which has the buttons that"
            " these notes name. For another class, press New class there, or choose it from the Class list."
        )
        slides = [Slide(f"{lesson.label}. {lesson.title}", opening.words[:1], self.picture, notes)]
        to_introduce, has_voted = list(self._the_game(any(step.name == "Play" for step in plan.steps))), False
        for step, shown in zip(plan.steps, board, strict=False):
            if self.paper.minutes and not step.minutes[self.paper.minutes]:
                continue
            questions = list(self._questions(step.name, has_voted))
            own = [
                *self._opening(step.name, shown),
                *chain(*questions[:-1], self._to_watch(step.name, shown), *questions[-1:]),
                *self._closing(step.name, shown),
            ]
            if shown.panels.keys() & {"play", "vote"}:
                own, to_introduce = [*to_introduce, *own], []
            has_voted |= "vote" in shown.panels
            for n, slide in enumerate(own):  # the first has all that the plan says about the step
                said = step.happens if n else self._notes(step, shown)
                slides.append(replace(slide, notes=f"{slide.notes}\n{said}".strip()))
        return slides
