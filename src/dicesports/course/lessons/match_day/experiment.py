"""Lesson 1's vote and its part of the Dice lab. Its experiment is whole games, which any page can collect."""

from dataclasses import replace
from fractions import Fraction

from ....questions import working
from ....questions.calculation import Calculation
from ....questions.steps import Step
from ....rules.hockey import Hockey
from ....text.wording import counted, readable
from ...experiments.experiment import Goals
from ...experiments.exploration import Event, Exploration
from ...paper.parts import Poll

POLL = Poll(
    "The class next door plays this game too. How will their bar chart of goals look beside ours?",
    ("Exactly the same", "A similar shape", "Nothing like it"),
)


def _bar_chance(rules: Hockey, label: str, chance: Fraction) -> Calculation:
    """The probability that a team is in one bar of the bar chart."""
    goals = counted(int(label), "goal") if label.isdigit() else f"{label} goals"
    text = f"What is the probability that a team scores {goals}?"
    if not (label.isdigit() and rules.independent):
        return Calculation(
            f"goals-{label}",
            text,
            answer=chance,
            steps=[Step(f"Adding up every way that this can happen gives {readable(chance)}.")],
        )
    if label == "0":
        return working.shutout(rules)
    return working.exactly(rules, int(label)).reworded(text, id=f"goals-{label}")


def exploration(rules: Hockey) -> Exploration:
    """Whole games of hockey in the Dice lab."""
    goals = Goals(rules)
    events = [
        Event(f"Goals: {label}", _bar_chance(rules, label, chance), [label])
        for label, chance in goals.chances().items()
    ]
    *steps, _overtime, _shootout = replace(rules, skaters=False).how_to_play()
    return Exploration(
        "Ice hockey",
        goals,
        [*steps, "Stop at the end of the last period, even if it is level. Tally the goals of both teams."],
        "How many goals will a team score most often?",
        events,
    )
