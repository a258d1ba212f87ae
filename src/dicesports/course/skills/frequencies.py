"""Tallies and bar charts: reading them, and finding a fraction, the mode and the mean."""

from collections.abc import Sequence
from typing import NamedTuple

from ...printing import blocks as b
from ...printing import figures
from ...questions.question import Block
from ...questions.steps import Step, added, comes_to
from ...questions.sums import amount, probability
from ...text.wording import counted
from .from_steps import SelfMarking
from .picker import Picker, insist
from .skill import Skill
from .slips import share_slips


class Survey(NamedTuple):
    """How many of something each of some teams or people had."""

    who: str
    did: str
    thing: str

    def shown(self, pick: Picker, counts: Sequence[int]) -> tuple[str, Block]:
        """A tally or a bar chart of the counts, and the sentence that says what it is."""
        what, unit = f"{self.thing.capitalize()}s", self.who.capitalize()
        tally = b.record((what, unit), [(n, figures.Strokes(count)) for n, count in enumerate(counts)])
        bars = figures.bars(range(len(counts)), what, unit, 0, counts, height=10)
        name, figure = pick.one((("tally", tally.needing(12)), ("bar chart", bars.needing(16))))
        return f"{pick.name()}'s {name} shows how many {self.thing}s some {self.who} {self.did}.", figure


SURVEYS = (
    Survey("teams", "scored", "goal"),
    Survey("pupils", "read", "book"),
    Survey("families", "own", "pet"),
    Survey("skaters", "won", "medal"),
    Survey("hens", "laid", "egg"),
    Survey("dogs", "caught", "ball"),
)


def _counts(pick: Picker) -> list[int]:
    return [pick.number(2, 9) for _ in range(pick.by_level(4, 5, 5))]


def _everything(counts: Sequence[int]) -> str:
    return added([f"{n} × {count}" for n, count in enumerate(counts)])


def one_bar(pick: Picker) -> SelfMarking:
    survey, counts, bar = pick.story(SURVEYS), _counts(pick), pick.number(1, 3)
    scene, figure = survey.shown(pick, counts)
    slips = [
        (str(counts[bar - 1]), f"That is for {counted(bar - 1, survey.thing)}. Look at the numbers again.")
    ]
    if isinstance(figure, b.RuledTable) and counts[bar] >= 5:
        slips.append((str(counts[bar] - 1), "A gate is five marks. Count the line across it too."))
    return amount(
        f"{scene} How many {survey.who} {survey.did} exactly {counted(bar, survey.thing)}?",
        Step(f"Find {counted(bar, survey.thing)}, and read its frequency", str(counts[bar])),
        slips=slips,
        figure=figure,
    )


def several_bars(pick: Picker) -> SelfMarking:
    survey, counts = pick.story(SURVEYS), _counts(pick)
    side, edge = pick.one((("more", 1), ("more", 2), ("fewer", 2), ("fewer", 3)))
    wanted = counts[edge + 1 :] if side == "more" else counts[:edge]
    scene, figure = survey.shown(pick, counts)
    return amount(
        f"{scene} How many {survey.who} {survey.did} {side} than {counted(edge, survey.thing)}?",
        Step(f"Add the frequencies for {side} than {edge}", added(wanted)),
        slips=[
            (
                added([*wanted, counts[edge]]),
                f"Exactly {edge} is not {side} than {edge}, so leave those out.",
            ),
            (str(counts[edge]), f"That is for exactly {edge}."),
        ],
        figure=figure,
    )


def altogether(pick: Picker) -> SelfMarking:
    survey, counts = pick.story(SURVEYS), _counts(pick)
    scene, figure = survey.shown(pick, counts)
    return amount(
        f"{scene} How many {survey.thing}s is that altogether?",
        Step("Multiply each number by its frequency, and add", _everything(counts)),
        slips=[
            (added(counts), f"That counts the {survey.who}. Multiply each frequency by its {survey.thing}s.")
        ],
        figure=figure,
    )


def fraction_of_bars(pick: Picker) -> SelfMarking:
    survey, counts, bar = pick.story(SURVEYS), _counts(pick), pick.number(2, 3)
    scene, figure = survey.shown(pick, counts)
    group = counts[1:] if pick.level == 3 else counts
    among = (
        f"Of the {survey.who} that {survey.did} any, what fraction"
        if pick.level == 3
        else "What fraction of them"
    )
    event, wanted = (
        (f"exactly {bar}", counts[bar]) if pick.level == 1 else (f"{bar} or more", sum(counts[bar:]))
    )
    slips = share_slips(wanted, sum(group), survey.who)
    if pick.level == 3:
        slips.insert(0, (f"{wanted}/{sum(counts)}", f"Leave out the {survey.who} that {survey.did} none."))
    if pick.level > 1:
        slips.append((f"{sum(counts[bar + 1 :])}/{sum(group)}", f"Exactly {bar} counts as {event}."))
    return probability(
        f"{scene} {among} {survey.did} {event} {survey.thing}s?",
        Step(f"Count those {survey.who}", added(group)),
        Step(f"Of those, {wanted} {survey.did} {event}", f"{wanted}/{sum(group)}"),
        slips=slips,
        figure=figure,
    )


def mode(pick: Picker) -> SelfMarking:
    survey, counts = pick.story(SURVEYS), _counts(pick)
    insist(counts.count(most := max(counts)) == 1)
    scene, figure = survey.shown(pick, counts)
    return amount(
        f"{scene} The mode is the most common number of {survey.thing}s. What is the mode?",
        Step(
            f"The highest frequency is {most}, and its number of {survey.thing}s is the mode",
            str(counts.index(most)),
        ),
        slips=[
            (
                str(most),
                f"That is how many {survey.who} there are with the mode. How many {survey.thing}s is it?",
            )
        ],
        figure=figure,
    )


def mean(pick: Picker) -> SelfMarking:
    survey, counts = pick.story(SURVEYS), _counts(pick)
    insist(sum(counts) in (20, 25, 30))
    things = comes_to(_everything(counts))
    insist(10 * int(things) % sum(counts) == 0)  # the mean has one decimal place at most
    scene, figure = survey.shown(pick, counts)
    return amount(
        f"{scene} Find the mean number of {survey.thing}s.",
        Step(f"Count the {survey.thing}s", _everything(counts)),
        Step(f"Share them among the {sum(counts)} {survey.who}", f"{things} ÷ {sum(counts)}"),
        slips=[
            (
                f"{things} ÷ {len(counts)}",
                f"Divide by the number of {survey.who}, which is all the frequencies added.",
            ),
            (
                f"{sum(counts)} ÷ {len(counts)}",
                f"That is the mean frequency. Count the {survey.thing}s first.",
            ),
            (things, f"That is all the {survey.thing}s. Now divide."),
        ],
        figure=figure,
    )


def missing_frequency(pick: Picker) -> SelfMarking:
    survey, (*known, missing) = pick.story(SURVEYS), _counts(pick)
    things, members, top = int(comes_to(_everything(known))), sum(known), len(known)
    insist(10 * (things + top * missing) % (members + missing) == 0)
    average = comes_to(f"{things + top * missing} ÷ {members + missing}")
    spare = comes_to(f"{average} × {members} − {things}")
    table = b.record(
        (f"{survey.thing.capitalize()}s", *range(top + 1)), [(survey.who.capitalize(), *known, "x")]
    )
    return amount(
        f"{pick.name()}'s table shows how many {survey.thing}s some {survey.who} {survey.did}. The mean is"
        f" {average}. Find x.",
        Step(f"There are {members} + x {survey.who}, and {things} + {top}x {survey.thing}s."),
        Step(
            (f"So {things} + {top}x = {average}({members} + x)."), mark=("M1 for an equation for the mean.")
        ),
        Step("Collect the x terms, and divide", f"{spare} ÷ {comes_to(f'{top} − {average}')}"),
        slips=[(f"{spare} ÷ {top}", f"The number of {survey.who} has x in it too.")],
        figure=table.needing(15),
    )


SKILLS = (
    Skill("read-a-chart", "Reading a tally or a bar chart", [one_bar], [several_bars], [altogether]),
    Skill(
        "fraction-of-chart",
        "A bar as a fraction of the whole",
        [fraction_of_bars],
        [fraction_of_bars],
        [fraction_of_bars],
    ),
    Skill("mode-and-mean", "The mode and the mean", [mode], [mean], [missing_frequency]),
)
