"""A lesson's plan, read from its plan.md with the figures filled in."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Generic, NamedTuple

from jinja2 import Environment, StrictUndefined, Template

from ...printing.settings import LENGTHS
from ...text import wording
from ..experiments.experiment import R
from . import phrases

STEP_HEADING = re.compile(r"(.+) \((\d+), (\d+), (\d+) minutes\)")
# What every plan.md can use, beside its own figures.
SHARED = {
    "about": wording.about,
    "counted": wording.counted,
    "listed": wording.listed,
    "out_of": wording.out_of,
    "percent": wording.percent,
    "rounded": wording.rounded,
    "for_each_pair": phrases.for_each_pair,
    "usually": phrases.usually,
    "COMPARE": phrases.COMPARE,
    "EXIT": phrases.EXIT,
    "EXPLAIN": phrases.EXPLAIN,
    "PRACTICE": phrases.PRACTICE,
    "STARTER": phrases.STARTER,
    "VOTE": phrases.VOTE,
}


class PlanStep(NamedTuple):
    """One step of the lesson. Its name is its heading on the board."""

    name: str
    minutes: Mapping[int, int]  # by the length of the period; 0 leaves it out
    happens: str


@dataclass(frozen=True)
class Plan:
    """The teacher's pages, for some rules and one size of class."""

    aim: str
    wrong_idea: str
    knows: Sequence[str]  # what pupils need to know already
    success: Sequence[str]
    bring: str
    steps: Sequence[PlanStep]
    hard_step: str
    say: Sequence[str]  # at the hard step
    ask: Sequence[tuple[str, str]]  # a question for the class, and its answer
    expect: str
    unplugged: str


def _sections(markdown: str, level: str) -> dict[str, str]:
    """The text under each heading of one level."""
    _, *parts = re.split(rf"(?m)^{level} (.+)\n", markdown)
    return dict(zip(parts[::2], parts[1::2], strict=True))


@cache
def _template(text: str) -> Template:
    return Environment(undefined=StrictUndefined).from_string(text, SHARED)


@dataclass(frozen=True)
class PlanTemplate(Generic[R]):
    """The plan.md in a lesson's folder, and the function that works out the figures that it names."""

    folder: Path
    figures: Callable[[R, int], Mapping[str, Any]] = lambda _rules, _pairs: {}

    def _parts(self) -> dict[str, str]:
        return _sections((self.folder / "plan.md").read_text(encoding="utf-8"), "#")

    def steps(self) -> list[PlanStep]:
        """The steps, before their figures are filled in."""
        steps = []
        for heading, happens in _sections(self._parts()["Steps"], "##").items():
            if not (named := STEP_HEADING.fullmatch(heading)):
                raise ValueError(f"Head each step like “Play (8, 10, 10 minutes)”, and not “{heading}”.")
            steps.append(
                PlanStep(named[1], dict(zip(LENGTHS, map(int, named.groups()[1:]), strict=True)), happens)
            )
        return steps

    def filled(self, rules: R, pairs: int) -> Plan:
        """The plan for these rules. It is cut into parts first, so a user's text cannot make a heading."""
        parts, figures = self._parts(), {"rules": rules, "pairs": pairs, **self.figures(rules, pairs)}

        def words(text: str) -> str:
            return " ".join(filter(None, re.split("[ \n]", _template(text).render(figures))))

        def bullets(heading: str) -> list[str]:
            return list(filter(None, map(words, re.split(r"(?m)^- ", parts[heading]))))

        return Plan(
            aim=words(parts["Aim"]),
            wrong_idea=words(parts["The wrong idea"]),
            knows=bullets("Pupils need to know"),
            success=bullets("Success criteria"),
            bring=words(parts["Bring"]),
            steps=[step._replace(happens=words(step.happens)) for step in self.steps()],
            hard_step=words(parts["The hard step"]),
            say=bullets("Say"),
            ask=[(words(asks), words(answer)) for asks, answer in _sections(parts["Ask"], "##").items()],
            expect=words(parts["Expect"]),
            unplugged=words(parts["With no computer"]),
        )
