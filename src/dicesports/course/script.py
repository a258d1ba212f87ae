"""A period's lesson.md, from which its notebook, plan, slides and part of the Dice lab are all made.

docs/developing.md describes the file.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Generic, NamedTuple

from jinja2 import Environment, StrictUndefined, Template

from ..printing.settings import LENGTHS
from ..text import wording
from .experiments.experiment import R
from .paper import phrases

SHARED_SCENES = Path(__file__).with_name("shared.md")
STEP_HEADING = re.compile(r"(.+) \((\d+), (\d+), (\d+) minutes\) #([a-z-]+)")
CODE = re.compile(r"^```python\n(.*?)\n```$", re.DOTALL | re.MULTILINE)
# The parts of the Dice lab's class chart, in the order of a lesson.
PARTS = {
    "watch": "Watch",
    "vote": "Vote",
    "pool": "Pool",
    "bars": "Our bars",
    "theory": "Add the theory",
    "spot": "Spot ours",
    "ours": "Show ours",
    "pooled": "Pool all twelve",
    "thousand": "Pool 1,000",
    "again": "Vote again",
    "answer": "The vote's answer",
}
# What every lesson.md can use, beside its own figures.
HELPERS = {
    "about": wording.about,
    "counted": wording.counted,
    "listed": wording.listed,
    "out_of": wording.out_of,
    "percent": wording.percent,
    "rounded": wording.rounded,
    "for_each_pair": phrases.for_each_pair,
    "usually": phrases.usually,
}


class Cue(NamedTuple):
    """One scene, as it is written. Its words and notes are the same for any rules and any class."""

    headline: str
    show: str  # the name of its picture, and whatever that is given
    call: str  # what the notebook runs: a live panel, or else the picture
    in_the_lab: str  # the part of the Dice lab that stands in for a live panel, if any does
    words: Sequence[str]  # for the class
    notes: Sequence[str]  # for the teacher
    is_the_hard_step: bool = False  # so that the plan prints its notes


class PlanStep(NamedTuple):
    """One step of the lesson. Its name is its heading on the board."""

    id: str
    name: str
    minutes: Mapping[int, int]  # by the length of the period; 0 leaves it out
    happens: str
    cues: Sequence[Cue]


@dataclass(frozen=True)
class Plan:
    """The whole period, for some rules and one size of class."""

    aim: str
    wrong_idea: str
    knows: Sequence[str]  # what pupils need to know already
    learns: Sequence[str]
    bring: str
    opening: str
    steps: Sequence[PlanStep]
    hard_step: str
    ask: Sequence[tuple[str, str]]  # a question for the class, and its answer
    expect: str
    unplugged: str


def sections(markdown: str, level: str) -> tuple[str, list[tuple[str, str]]]:
    """What comes before the first heading of one level, and then each heading with its text."""
    before, *parts = re.split(rf"(?m)^{level} (.+)\n", markdown)
    return before, list(zip(parts[::2], parts[1::2], strict=True))


def _cue(headline: str, text: str) -> Cue:
    calls, text = CODE.findall(text), CODE.sub("", text)
    settings = dict(re.findall(r"(?m)^(Show|Lab|Plan): (.+)$", text))
    if "Show" not in settings:
        raise ValueError(f"The scene “{headline}” needs a line like “Show: key-words”.")
    for_class, *notes = re.split(r"(?m)^> ", re.sub(r"(?m)^(Show|Lab|Plan): .+$", "", text))
    call = calls[0] if calls else f'lesson.scene("{settings["Show"]}")'
    words = list(filter(str.strip, for_class.split("\n\n")))
    return Cue(headline, settings["Show"], call, settings.get("Lab", ""), words, notes, "Plan" in settings)


def _contents(text: str) -> tuple[str, list[Cue]]:
    """A step's words for the plan, and its scenes. Each “Use:” line brings in a part of shared.md."""
    shared = dict(sections(SHARED_SCENES.read_text(encoding="utf-8"), "##")[1])
    own, *rest = re.split(r"(?m)^Use: (.+)\n", text)
    pieces = [own, *(shared[part] if n % 2 == 0 else part for n, part in enumerate(rest))]
    cut = [sections(piece, "###") for piece in pieces]
    return " ".join(words for words, _ in cut), [_cue(*scene) for _, scenes in cut for scene in scenes]


@cache
def _template(text: str) -> Template:
    return Environment(undefined=StrictUndefined).from_string(text, HELPERS)


@cache
def _parts(folder: Path) -> dict[str, str]:
    return dict(sections((folder / "lesson.md").read_text(encoding="utf-8"), "#")[1])


@cache
def _steps(folder: Path) -> list[PlanStep]:
    steps = []
    for heading, text in sections(_parts(folder)["Steps"], "##")[1]:
        if not (named := STEP_HEADING.fullmatch(heading)):
            raise ValueError(f"Head each step like “Play (8, 10, 10 minutes) #play”, and not “{heading}”.")
        name, *minutes, id = named.groups()
        steps.append(PlanStep(id, name, dict(zip(LENGTHS, map(int, minutes), strict=True)), *_contents(text)))
    return steps


def _bullets(text: str) -> list[str]:
    return [line.strip() for line in re.split(r"(?m)^- ", text) if line.strip()]


@dataclass(frozen=True)
class Script(Generic[R]):
    """The lesson.md in a period's folder, and the function that works out the figures that it names."""

    folder: Path
    figures: Callable[[R, int], Mapping[str, Any]] = lambda _rules, _pairs: {}

    def part(self, heading: str) -> str:
        """What is under one of its main headings, as it is written."""
        return _parts(self.folder).get(heading, "")

    def learns(self) -> list[str]:
        """What pupils will learn to do."""
        return _bullets(self.part("Pupils will learn to"))

    def steps(self) -> list[PlanStep]:
        """The steps, before their figures are filled in."""
        return _steps(self.folder)

    def filled(self, rules: R, pairs: int) -> Plan:
        """The period for these rules. It is cut into parts first, so a user's text cannot make a heading."""
        figures = {"rules": rules, "pairs": pairs, **self.figures(rules, pairs)}

        def words(text: str) -> str:
            written = _template(text).render(figures) if "{" in text else text
            return " ".join(filter(None, re.split("[ \n]", written)))

        def cue(one: Cue) -> Cue:
            return one._replace(
                headline=words(one.headline),
                words=list(map(words, one.words)),
                notes=list(map(words, one.notes)),
            )

        return Plan(
            aim=words(self.part("Aim")),
            wrong_idea=words(self.part("The wrong idea")),
            knows=list(map(words, _bullets(self.part("Pupils need to know")))),
            learns=self.learns(),
            bring=words(self.part("Bring")),
            opening=words(self.part("Opening")),
            steps=[
                step._replace(happens=words(step.happens), cues=list(map(cue, step.cues)))
                for step in self.steps()
            ],
            hard_step=words(self.part("The hard step")),
            ask=[(words(asks), words(answer)) for asks, answer in sections(self.part("Ask"), "##")[1]],
            expect=words(self.part("Expect")),
            unplugged=words(self.part("With no computer")),
        )
