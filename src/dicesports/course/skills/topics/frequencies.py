"""Tallies and bar charts: reading them, and finding a fraction, the mode and the mean."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from ....printing import blocks as b
from ....printing import figures
from ....questions.question import Block, Slip
from ....questions.steps import Step, added, comes_to, value
from ....questions.sums import amount, probability
from ....text.wording import counted
from ...paper.choices import Claim
from ..from_steps import SelfMarking
from ..picker import Picker, insist
from ..skill import Skill, kind
from ..slips import share_slips

SURVEYS = (
    ("teams", "scored", "goal"),
    ("pupils", "read", "book"),
    ("families", "own", "pet"),
    ("skaters", "won", "medal"),
    ("hens", "laid", "egg"),
    ("dogs", "caught", "ball"),
)


class Survey(NamedTuple):
    """How many teams or people had none of something, one, two and so on."""

    name: str
    who: str
    did: str
    thing: str
    counts: list[int]
    is_a_tally: bool

    @property
    def scene(self) -> str:
        """The sentence that says what its chart is."""
        chart = "tally" if self.is_a_tally else "bar chart"
        return f"{self.name}'s {chart} shows how many {self.thing}s some {self.who} {self.did}."

    @property
    def size(self) -> int:
        """How many were asked."""
        return sum(self.counts)

    def things(self, start: int = 0, stop: int = 9) -> str:
        """The sum for how many things some of its bars stand for."""
        return added(f"{n} × {count}" for n, count in list(enumerate(self.counts))[start:stop])

    def chart(self, lit: Collection[int] = ()) -> Block:
        """Its tally or its bar chart, with some of the frequencies shaded."""
        what, unit = f"{self.thing.capitalize()}s", self.who.capitalize()
        if self.is_a_tally:
            tally = b.record(
                (what, unit), [(n, figures.Strokes(count)) for n, count in enumerate(self.counts)]
            )
            return tally.lighting((row, 1) for row in lit).needing(12)
        bars = figures.bars(range(len(self.counts)), what, unit, 0, self.counts, height=10)
        return replace(bars, lit=list(lit))

    def table(self) -> Block:
        """Its frequencies, with x for the last."""
        head = (f"{self.thing.capitalize()}s", *range(len(self.counts)))
        return b.record(head, [(self.who.capitalize(), *self.counts[:-1], "x")]).needing(15)


def survey(pick: Picker) -> Survey:
    """No two frequencies are the same, so a wrong bar gives a wrong answer."""
    who, did, thing = pick.story(SURVEYS)
    return Survey(
        pick.name(), who, did, thing, pick.some(range(2, 11), pick.by_level(4, 5, 5)), pick.one((True, False))
    )


def one_bar(data: Survey, pick: Picker) -> SelfMarking:
    bar = pick.number(1, 3)
    slips = [
        (str(data.counts[bar - 1]), f"That is for {counted(bar - 1, data.thing)}. Look at the numbers again.")
    ]
    if data.is_a_tally and data.counts[bar] >= 5:
        slips.append((str(data.counts[bar] - 1), "A gate is five marks. Count the line across it too."))
    return amount(
        f"{data.scene} How many {data.who} {data.did} exactly {counted(bar, data.thing)}?",
        Step(
            f"Find {counted(bar, data.thing)}, and read its frequency",
            str(data.counts[bar]),
            picture=data.chart([bar]),
        ),
        slips=slips,
        figure=data.chart(),
    )


def several_bars(data: Survey, pick: Picker) -> SelfMarking:
    side, edge, bars = pick.one(
        (("more", 1, (2, 3, 4)), ("more", 2, (3, 4)), ("fewer", 2, (0, 1)), ("fewer", 3, (0, 1, 2)))
    )
    wanted = [data.counts[bar] for bar in bars]
    return amount(
        f"{data.scene} How many {data.who} {data.did} {side} than {counted(edge, data.thing)}?",
        Step(f"Add the frequencies for {side} than {edge}", added(wanted), picture=data.chart(bars)),
        slips=[
            (
                added([*wanted, data.counts[edge]]),
                f"Exactly {edge} is not {side} than {edge}, so leave those out.",
            ),
            (str(data.counts[edge]), f"That is for exactly {edge}."),
        ],
        figure=data.chart(),
    )


def how_many_more(data: Survey, pick: Picker) -> SelfMarking:
    low, high = sorted(pick.some(range(5), 2), key=data.counts.__getitem__)
    return amount(
        f"{data.scene} How many more {data.who} {data.did} {counted(high, data.thing)} than {data.did}"
        f" {counted(low, data.thing)}?",
        Step(
            "Take one frequency from the other",
            f"{data.counts[high]} − {data.counts[low]}",
            picture=data.chart((low, high)),
        ),
        slips=[(f"{data.counts[high]} + {data.counts[low]}", "That is both together. Find the difference.")],
        figure=data.chart(),
    )


def altogether(data: Survey, pick: Picker) -> SelfMarking:
    return amount(
        f"{data.scene} How many {data.thing}s is that altogether?",
        Step("Multiply each number by its frequency, and add", data.things()),
        slips=[
            (added(data.counts), f"That counts the {data.who}. Multiply each frequency by its {data.thing}s.")
        ],
        figure=data.chart(),
    )


def last_from_the_total(data: Survey, pick: Picker) -> SelfMarking:
    total, known = comes_to(data.things()), comes_to(data.things(stop=4))
    return amount(
        f"{data.name}'s table shows how many {data.thing}s some {data.who} {data.did}. That is {total}"
        f" {data.thing}s altogether. Find x.",
        Step(f"Count the {data.thing}s that you can", data.things(stop=4)),
        Step("The rest come 4 at a time", f"({total} − {known}) ÷ 4"),
        slips=[
            (f"{total} − {known}", f"That counts {data.thing}s. How many {data.who} is it?"),
            (f"{total} − {sum(data.counts[:4])}", f"The total counts {data.thing}s, and not {data.who}."),
        ],
        figure=data.table(),
    )


def _fraction(data: Survey, asked: str, among: range, wanted: range, *slips: Slip) -> SelfMarking:
    group, count = [data.counts[bar] for bar in among], sum(data.counts[bar] for bar in wanted)
    return probability(
        f"{data.scene} {asked}",
        Step(f"Count all the {data.who}", added(group)),
        Step("Count those that fit", added(data.counts[bar] for bar in wanted), picture=data.chart(wanted)),
        Step(f"That is out of {sum(group)}", f"{count}/{sum(group)}"),
        slips=[*slips, *share_slips(count, sum(group), data.who)],
        figure=data.chart(),
    )


def fraction_in_one_bar(data: Survey, pick: Picker) -> SelfMarking:
    bar = pick.number(2, 3)
    asked = f"What fraction of them {data.did} exactly {bar} {data.thing}s?"
    slips = (
        (f"{bar}/{data.size}", f"The top number counts the {data.who}, and not their {data.thing}s."),
        (
            f"1/{len(data.counts)}",
            f"Count the {data.who}. The {len(data.counts)} groups are not the same size.",
        ),
    )
    return _fraction(data, asked, range(len(data.counts)), range(bar, bar + 1), *slips)


def fraction_in_some_bars(data: Survey, pick: Picker) -> SelfMarking:
    bar = pick.number(2, 3)
    slip = f"{sum(data.counts[bar + 1 :])}/{data.size}", f"Exactly {bar} counts as {bar} or more."
    asked = f"What fraction of them {data.did} {bar} or more {data.thing}s?"
    return _fraction(data, asked, range(5), range(bar, 5), slip)


def fraction_of_a_group(data: Survey, pick: Picker) -> SelfMarking:
    bar = pick.number(2, 3)
    slip = f"{sum(data.counts[bar:])}/{data.size}", f"Leave out the {data.who} that {data.did} none."
    asked = f"Of the {data.who} that {data.did} any, what fraction {data.did} {bar} or more {data.thing}s?"
    return _fraction(data, asked, range(1, 5), range(bar, 5), slip)


def more_than_half(data: Survey, pick: Picker) -> SelfMarking:
    bar = pick.number(2, 3)
    count = sum(data.counts[bar:])
    insist(2 * count != data.size)
    return Claim(
        data.name,
        f"More than half of them {data.did} {bar} or more {data.thing}s.",
        2 * count > data.size,
        f"It is {count} out of {data.size}, and half of {data.size} is {data.size / 2:g}.",
        data.scene,
    ).in_words("Count those that fit, and count them all.", data.chart(), data.chart(range(bar, 5)))


def fraction_of_the_things(data: Survey, pick: Picker) -> SelfMarking:
    bar = pick.number(2, 4)
    total = int(comes_to(data.things()))
    return probability(
        f"{data.scene} Think about all the {data.thing}s. What fraction of them come from the {data.who} that"
        f" {data.did} exactly {bar}?",
        Step(f"Count all the {data.thing}s", data.things()),
        Step(
            f"Count the {data.thing}s for exactly {bar}",
            data.things(bar, bar + 1),
            picture=data.chart([bar]),
        ),
        Step(f"That is out of {total}", f"{bar * data.counts[bar]}/{total}"),
        slips=[
            (f"{data.counts[bar]}/{data.size}", f"That is a fraction of the {data.who}. Count {data.thing}s.")
        ],
        figure=data.chart(),
    )


def mode(data: Survey, pick: Picker) -> SelfMarking:
    bar = data.counts.index(most := max(data.counts))
    insist(bar)
    return amount(
        f"{data.scene} The mode is the most common number of {data.thing}s. What is the mode?",
        Step(
            f"The highest frequency is {most}, and its number of {data.thing}s is the mode",
            str(bar),
            picture=data.chart([bar]),
        ),
        slips=[
            (str(most), f"That is how many {data.who} there are with the mode. How many {data.thing}s is it?")
        ],
        figure=data.chart(),
    )


def _mean(data: Survey) -> str:
    """It has one decimal place at most."""
    things = sum(n * count for n, count in enumerate(data.counts))
    insist(10 * things % data.size == 0)
    return f"{things} ÷ {data.size}"


def mean(data: Survey, pick: Picker) -> SelfMarking:
    sharing, things, bars = _mean(data), comes_to(data.things()), len(data.counts)
    return amount(
        f"{data.scene} Find the mean number of {data.thing}s.",
        Step(f"Count the {data.thing}s", data.things()),
        Step(f"Share them among the {data.size} {data.who}", sharing),
        slips=[
            (
                f"{things} ÷ {bars}",
                f"Divide by the number of {data.who}, which is all the frequencies added.",
            ),
            (
                f"({added(range(bars))}) ÷ {bars}",
                "Some numbers come up more often than others. Use the frequencies.",
            ),
            (f"{data.size} ÷ {bars}", f"That is the mean frequency. Count the {data.thing}s first."),
            (things, f"That is all the {data.thing}s. Now divide."),
        ],
        figure=data.chart(),
    )


def mode_or_mean(data: Survey, pick: Picker) -> SelfMarking:
    bar, average = data.counts.index(max(data.counts)), _mean(data)
    insist(0 < abs(value(average) - bar) < 1.5)
    return Claim(
        data.name,
        "The mean is more than the mode.",
        value(average) > bar,
        f"The mode is {bar}. There are {data.things()} {data.thing}s, so the mean is {average} ="
        f" {comes_to(average)}.",
        data.scene,
    ).in_words(
        "The mode is the most common number. For the mean, share everything out equally.",
        data.chart(),
        data.chart([bar]),
    )


def last_from_the_mean(data: Survey, pick: Picker) -> SelfMarking:
    average, things, members = comes_to(_mean(data)), comes_to(data.things(stop=4)), sum(data.counts[:4])
    shared = comes_to(f"{average} × {members}")
    spare, each = comes_to(f"{shared} − {things}"), comes_to(f"4 − {average}")
    return amount(
        f"{data.name}'s table shows how many {data.thing}s some {data.who} {data.did}. The mean is {average}."
        " Find x.",
        Step(f"There are {members} + x {data.who}, and {things} + 4x {data.thing}s."),
        Step(f"So {things} + 4x = {average}({members} + x).", mark="M1 for an equation for the mean."),
        Step(f"Expand the bracket: {things} + 4x = {shared} + {average}x."),
        Step(f"Collect the terms: {each}x = {spare}. Then divide", f"{spare} ÷ {each}"),
        slips=[(f"{spare} ÷ 4", f"The number of {data.who} has x in it too.")],
        figure=data.table(),
    )


def more_join_in(data: Survey, pick: Picker) -> SelfMarking:
    things, joining = int(comes_to(data.things())), pick.number(2, 6)
    size, extra = data.size + joining, pick.number(joining + 1, 4 * joining)
    insist(10 * (things + extra) % size == 0)
    average = comes_to(f"{things + extra} ÷ {size}")
    return amount(
        f"{data.scene} Then {joining} more {data.who} are counted, and the mean of them all is {average}. How"
        f" many {data.thing}s is that for the new {data.who} together?",
        Step(f"Count the {data.thing}s at first", data.things()),
        Step(f"Now there are {size} {data.who}, so the {data.thing}s come to", f"{average} × {size}"),
        Step("Find the difference", f"{things + extra} − {things}"),
        slips=[
            (
                str(things + extra),
                f"That is all the {data.thing}s. Take away those that were there at first.",
            ),
            (f"{average} × {joining}", f"The mean is for all the {data.who}, and not just the new ones."),
        ],
        figure=data.chart(),
    )


SKILLS = (
    Skill(
        "read-a-chart",
        "Reading a tally or a bar chart",
        [kind(survey, one_bar)],
        [kind(survey, several_bars), kind(survey, how_many_more)],
        [kind(survey, altogether), kind(survey, last_from_the_total)],
    ),
    Skill(
        "fraction-of-chart",
        "A bar as a fraction of the whole",
        [kind(survey, fraction_in_one_bar)],
        [kind(survey, fraction_in_some_bars), kind(survey, more_than_half)],
        [kind(survey, fraction_of_a_group), kind(survey, fraction_of_the_things)],
    ),
    Skill(
        "mode-and-mean",
        "The mode and the mean",
        [kind(survey, mode)],
        [kind(survey, mean), kind(survey, mode_or_mean)],
        [kind(survey, last_from_the_mean), kind(survey, more_join_in)],
    ),
)
