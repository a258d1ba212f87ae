"""A lesson's plan, written so that a teacher who has never seen the kit can follow it."""

from math import ceil

from ...printing import blocks as b
from ...printing.document import Document
from ...printing.games import GAME_PAGES
from ...printing.settings import LENGTHS
from ...questions.calculation import Calculation
from ...questions.question import Block, Question
from ...text.wording import counted, listed, school_years
from ..curriculum import codes_in_words
from ..lesson import LessonPaper
from ..paper.numbering import numbers, numbers_by_heading
from ..paper.parts import Sheet, questions_in

TICKETS_TO_A_PAGE = 3
THE_BOARD = (
    "Open dice-lab.html and choose this lesson, or press “Show on the board” on the kit's start page."
    " “Next”, or a clicker, goes through the steps below and times them. “Notes” says what to do in each"
    " scene."
)


def _copies(paper: LessonPaper) -> str:
    tickets = counted(ceil(paper.pupils / TICKETS_TO_A_PAGE), "page")
    extras = [GAME_PAGES[name].words.lower() for name in paper.lesson.game_pages]
    return (
        f"Unless pupils have the workbook, copy {paper.pupils} sheets, double-sided. Copy"
        f" {paper.pupils // 2} practice sheets, to share. Cut up {tickets} of exit tickets, and one of hints"
        " and challenges. Swap in the support sheet and tickets for those who need"
        f" them.{f' Also for this lesson: {listed(extras)}.' if extras else ''}"
    )


def _steps(paper: LessonPaper) -> list[Block]:
    """The steps, with their minutes for one length of period or for every length."""
    lengths = [paper.minutes] if paper.minutes else LENGTHS
    asks = numbers_by_heading([paper.sheet.front, paper.sheet.back])
    rows = [
        (
            name,
            *(minutes[length] or "–" for length in lengths),
            happens if any(minutes[length] for length in lengths) else "Leave this out.",
            asks.get(name, ""),
        )
        for _, name, minutes, happens, _ in paper.plan.steps
    ]
    head = ("Step", *(["Min"] if paper.minutes else lengths), "What happens", "Sheet")
    widths = (0, *[0] * len(lengths), 1, 0)
    return [
        b.Heading(f"The lesson: {listed(lengths, 'or')} minutes"),
        b.table(head, rows, widths, left=(0, len(lengths) + 1), row_heads=True),
    ]


def _short_answer(question: Question) -> str:
    if not isinstance(question, Calculation):
        return str(question.key[0])
    decimal = str(float(question.answer))
    if question.lines[-1].split()[-1] == decimal:
        return f"{decimal}."
    return f"{question.as_counted or question.readable_answer}."


def _at_a_glance(sheet: Sheet) -> list[Block]:
    """The sheet's numbers and the exit ticket's answers. The key has their working."""
    on_sheet, on_ticket = numbers(sheet.front, sheet.back), numbers(sheet.exit_ticket)
    calculations = [one for one in questions_in(sheet.front, sheet.back) if isinstance(one, Calculation)]
    answers = [f"Question {on_sheet[one.id]}: {_short_answer(one)}" for one in calculations]
    ticket = (f"({on_ticket[one.id]}) {_short_answer(one)}" for one in sheet.exit_ticket)
    return [
        b.Text(" ".join([*answers, "The key has every answer, with its working."]), "Sheet."),
        b.Text(" ".join(ticket), "Exit ticket."),
    ]


def plan(paper: LessonPaper) -> Document:
    """The plan, with each step's question numbers taken from the sheet."""
    lesson, notes = paper.lesson, paper.plan
    hard = [cue for step in notes.steps for cue in step.cues if cue.is_the_hard_step]
    front = [
        b.Text(notes.aim, "Aim."),
        b.Text(f"“{notes.wrong_idea}”", "The wrong idea it meets:"),
        b.Text(f"{listed(lesson.words)}. Their meanings are on the sheet.", "Key words:"),
        b.columns(
            [b.Heading("Pupils need to know"), b.Bullets(notes.knows)],
            [b.Heading("Pupils will learn to"), b.Bullets(notes.learns)],
        ),
        b.Heading("Prepare"),
        b.Bullets((_copies(paper), notes.bring, THE_BOARD)),
        *_steps(paper),
    ]
    back = [
        b.Heading("The hard step, and what to say"),
        b.Text(notes.hard_step),
        *(b.Frame([b.Text("", f"On the screen: {cue.headline}"), b.Bullets(cue.notes)]) for cue in hard),
        b.Heading("Questions to ask, with their answers"),
        *(b.Text(answer, question) for question, answer in notes.ask),
        b.Heading("Answers at a glance"),
        *_at_a_glance(paper.sheet),
        b.Heading("What the class's bar chart may look like"),
        b.Text(notes.expect),
        b.Heading("Homework"),
        b.Text("Set the rest of the practice sheet, or its skills in the Dice lab. Neither needs any dice."),
        b.Heading("With no computer"),
        b.Text(f"{notes.unplugged} Work the practice sheet's example on the board."),
        b.Heading("Curriculum"),
        b.Plain(codes_in_words(lesson.label)),
    ]
    return Document(
        f"Lesson {lesson.label} plan: {lesson.title}",
        [front, back],
        f"{lesson.question} For {school_years(lesson.ages)}.",
        size=11,
        spread=0.8,
        picture=b.picture(lesson.picture),
    )
