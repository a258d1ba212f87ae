"""A lesson's paper from one source: each task holds its answer, so a key cannot disagree with its sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from ..classroom.course import Topic, report, usual_rules
from ..rules.marking import Question
from ..rules.wording import READABLE, listed
from . import blocks as b
from .blocks import Block, Document

NAME = [("Name", 11), ("Pair", 2)]
OWN = "Answers vary."
MOST_SLIPS = 2


@dataclass
class Task:
    """Something for a pupil to do, with the room to do it and what the key says."""

    text: str
    room: Sequence[Block]
    answer: Sequence[str | Block] = (OWN,)
    accept: Sequence[str] = ()
    wrong: Sequence[tuple[str, str]] = ()  # a usual wrong answer, and what it shows


Side = Sequence[Task | Block | str]  # a string is a heading


def worked(question: Question, text: str = "", room: int = 1) -> Task:
    """A task from the rules package's own question, working and slips."""
    slips: dict[str, str] = {}
    for value, hint in question.slips:
        if value.denominator <= READABLE:
            slips.setdefault(hint, str(value))
    wrong = [(value, hint) for hint, value in slips.items()][:MOST_SLIPS]
    *parts, last = question.steps
    steps = (
        [";  ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in parts), last]
        if len(parts) > 1
        else list(question.steps)
    )
    return Task(text or question.text, [b.lines(room)], steps, question.forms(), wrong)


def slip(said: str, answer: str, room: int = 2) -> Task:
    """A sample answer with something wrong in it."""
    return Task(
        "Find the slip in this answer: what is wrong with it? Put it right.",
        [b.quote(said), b.lines(room)],
        [answer],
    )


def vote(topic: Topic, answer: str) -> Task:
    """The lesson's vote."""
    return Task(
        f"Tick your vote. {topic.vote}",
        [b.listing("options", topic.options)],
        [f"{answer} (Any vote will do at the start.)"],
    )


@dataclass
class Plan:
    """The teacher's page."""

    aim: str
    wrong_idea: str
    prepare: Sequence[str]
    steps: Sequence[tuple[str, int, str]]  # as headed on the board: a name, its minutes, and what happens
    ask: Sequence[str]
    expect: Sequence[str]
    unplugged: str
    codes: tuple[str, str, str, str]


@dataclass
class Paper:
    """Everything printed for one lesson."""

    topic: Topic
    about: str
    front: Side
    back: Side
    exit_ticket: tuple[Task, Task, Task]
    hints: Sequence[str]
    challenges: Sequence[Task]
    plan: Plan

    def _document(self, kind: str, sides: Sequence[Sequence[Block]], **options: object) -> Document:
        title = f"{kind.capitalize()}{kind and ': '}{self.topic.title}"
        about = " · ".join(filter(None, (f"Lesson {self.topic.number}", self.about)))
        return Document(title, sides, about=about, **options)  # type: ignore[arg-type]

    def _sides(self) -> list[Side]:
        return [self.front, [*self.back, "Exit ticket", *self.exit_ticket]]

    def sheet(self) -> Document:
        """The pupil's sheet."""
        return self._document(
            "",
            pupil_sides(self._sides()),
            subtitle=self.topic.question,
            blanks=[NAME[0], (report(self.topic.number, usual_rules(self.topic.number)).who.capitalize(), 2)],
        )

    def strips(self) -> Document:
        """Hints for those who are stuck, and challenges for those who have finished."""
        pieces = [[b.text(hint, f"Hint {n}.")] for n, hint in enumerate(self.hints, 1)]
        tasks = [
            [b.text(task.text, f"Challenge {n}."), b.lines(3)] for n, task in enumerate(self.challenges, 1)
        ]
        side = [b.cut_outs([piece for piece in pieces for _ in "ab"], 2, 5), b.cut_outs(tasks, 1, 9.5)]
        return self._document(
            "hints and challenges",
            [side],
            subtitle="Cut along the dashes. Hand them out one at a time.",
            size=12,
        )

    def key(self) -> Document:
        """The working, the forms to accept and the usual wrong answers."""
        front, back = key_sides(self._sides())
        challenges = [_answered(f"C{n}", task) for n, task in enumerate(self.challenges, 1)]
        sides = _halved([*front, *back, b.heading("Challenges"), *challenges])
        return self._document(
            "key", sides, subtitle="✗ marks a usual wrong answer, and what it shows.", size=10.5
        )

    def teaching_plan(self) -> Document:
        """The plan, with each step's question numbers taken from the sheet."""
        plan, numbers = self.plan, self._numbers()
        rows = [(name, minutes, words, numbers.get(name, "")) for name, minutes, words in plan.steps]
        systems = ("US Common Core", "England", "Australia v9", "Ontario")
        side = [
            b.text(plan.aim, "Aim."),
            b.text(f"“{plan.wrong_idea}”", "The wrong idea it meets:"),
            b.heading("Prepare"),
            b.listing("bullets", plan.prepare),
            b.heading(f"The lesson: {sum(minutes for _, minutes, _ in plan.steps)} minutes"),
            b.table(("Step", "Min", "What happens", "Sheet"), rows, (0, 0, 1, 0), left=(0, 2)),
            b.heading("Questions to ask"),
            b.listing("bullets", plan.ask),
            b.heading("What the class's chart may look like"),
            b.text(" ".join(plan.expect)),
            b.heading("With no computer"),
            b.text(plan.unplugged),
            b.heading("Curriculum"),
            b.plain(
                " ".join(f"{system}: {codes}." for system, codes in zip(systems, plan.codes, strict=True))
            ),
        ]
        return self._document(
            "plan",
            [side],
            subtitle=f"{self.topic.question} Age {self.topic.ages} and up.",
            size=10.5,
        )

    def _numbers(self) -> dict[str, str]:
        under: dict[str, list[int]] = {}
        numbers, heading = count(1), ""
        for item in (item for side in self._sides() for item in side):
            heading = item if isinstance(item, str) else heading
            if isinstance(item, Task):
                under.setdefault(heading, []).append(next(numbers))
        return {
            name: f"{found[0]}–{found[-1]}" if found[1:] else str(found[0]) for name, found in under.items()
        }


def _height(block: Block) -> float:
    """Roughly how many lines a block of a key takes."""
    words = block.get("text", "")
    own = (len(words) // 85 + 1.2) * (2 if "/" in words and block["kind"] == "text" else 1)
    rows = 1.2 * len(block.get("rows", ())) + 3 * len(block.get("branches", ()))
    return float(own + rows + sum(map(_height, block.get("blocks", ()))))


def _halved(blocks: list[Block]) -> list[list[Block]]:
    """The blocks shared evenly between two sides, never parting a heading from its first task."""
    heights = list(map(_height, blocks))
    cuts = [n for n in range(1, len(blocks)) if blocks[n - 1]["kind"] != "heading"]
    cut = min(cuts, key=lambda n: abs(sum(heights[:n]) - sum(heights[n:])))
    return [blocks[:cut], blocks[cut:]]


def _question(number: str, words: str, blocks: Sequence[Block], breakable: bool = False) -> Block:
    return {"kind": "question", "number": number, "text": words, "blocks": blocks, "breakable": breakable}


def _numbered(sides: Sequence[Side]) -> Iterator[list[tuple[str, Task | Block]]]:
    numbers = count(1)
    for side in sides:
        yield [
            (
                (f"{next(numbers)}.", item)
                if isinstance(item, Task)
                else ("", b.heading(item) if isinstance(item, str) else item)
            )
            for item in side
        ]


def pupil_sides(sides: Sequence[Side]) -> list[list[Block]]:
    """The tasks, numbered, with room for answers."""
    return [
        [_question(n, item.text, item.room) if isinstance(item, Task) else item for n, item in side]
        for side in _numbered(sides)
    ]


def _answered(number: str, task: Task) -> Block:
    first, *rest = task.answer
    blocks = [b.text(first, "Answer:") if isinstance(first, str) else first]
    blocks += [b.text(part) if isinstance(part, str) else part for part in rest]
    blocks += [b.plain(f"Accept {listed(task.accept, 'or')}, or any equal fraction.")] * bool(task.accept)
    blocks += [b.plain(f"✗ {answer}: {shows}") for answer, shows in task.wrong]
    said = "".join(f" {block['text']}" for block in task.room if block["kind"] == "quote")
    return _question(number, task.text + said, blocks, breakable=True)


def key_sides(sides: Sequence[Side]) -> list[list[Block]]:
    """The same tasks, with their answers."""
    return [
        [
            _answered(n, item) if isinstance(item, Task) else item
            for n, item in side
            if isinstance(item, Task) or item["kind"] == "heading"
        ]
        for side in _numbered(sides)
    ]
