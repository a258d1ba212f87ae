"""Lesson 9's questions that need no class data: its practice sheet, and its share of the test."""

from itertools import product

from ....printing import figures
from ....questions import sums
from ....questions.calculation import Calculation
from ....questions.question import Question
from ....rules.distribution import FACES
from ....text.wording import out_of
from ...paper.parts import Practice, marked, worked, written


def _given(
    id: str, text: str, both: int, group: int, everyone: int, other_group: int, things: str
) -> Calculation:
    """A conditional probability, with the two usual wrong bottom numbers."""
    slips = [
        (f"{both}/{everyone}", "That is out of all of them. Use only the group that is given."),
        (f"{both}/{other_group}", "That is the wrong way round. Which group is given?"),
    ]
    return sums.share(id, text, both, group, things, slips)


def _from_totals(everyone: int, music: int, sport: int, both: int) -> Question:
    """A Venn diagram to fill in from its totals."""
    counts = (music - both, both, sport - both, everyone - music - sport + both)
    return Question(
        "venn-from-totals",
        f"A class has {everyone} pupils. There are {music} who play music and {sport} who play a sport. Of"
        f" these pupils, {both} do both. Fill in the Venn diagram.",
        [],
        [
            f"Music only is {music} − {both} = {counts[0]}, and both is {both}. Sport only is {sport} −"
            f" {both} = {counts[2]}. That leaves {counts[3]} outside."
        ],
        slips=[(f"{music} and {sport} in the outer parts", "Those who do both were counted twice.")],
        figure=figures.venn("Music", "Sport"),
    )


def practice() -> Practice:
    """The practice sheet."""
    days = wet_late, wet_on_time, dry_late, _ = (9, 6, 3, 32)
    wet, late, all_days = wet_late + wet_on_time, wet_late + dry_late, sum(days)
    big_totals = [light for light, dark in product(FACES, FACES) if light + dark >= 9]
    return Practice(
        Question(
            "cat-given-dog",
            "The Venn diagram shows the pets in 20 homes. Find P(cat, given a dog).",
            [],
            [
                f"We are given a dog, so look only in that circle. It holds 6 + 2 = {6 + 2} homes.",
                f"2 of them have a cat, so it is {out_of(2, 6 + 2)}.",
            ],
            figure=figures.venn("Dog", "Cat", (6, 2, 3, 9)),
        ),
        easy=[
            worked(
                _given(
                    "dog-given-cat",
                    "Use the example's Venn diagram. Find P(dog, given a cat).",
                    2,
                    2 + 3,
                    20,
                    6 + 2,
                    "homes with a cat",
                ),
                2.6,
            ),
            worked(
                sums.share(
                    "late",
                    "The table shows a bus on some school days. One day is picked at random. Find P(late).",
                    late,
                    all_days,
                    "days",
                ),
                2.6,
                figure=figures.two_way(("Wet", "Dry"), ("Late", "On time"), days),
            ),
            worked(
                _given(
                    "late-given-wet",
                    "Find P(late, given a wet day).",
                    wet_late,
                    wet,
                    all_days,
                    late,
                    "wet days",
                ),
                2.6,
            ),
            worked(
                _given(
                    "wet-given-late",
                    "Find P(wet day, given that the bus is late).",
                    wet_late,
                    late,
                    all_days,
                    wet,
                    "late days",
                ),
                2.6,
            ),
        ],
        middle=[
            _from_totals(30, 12, 18, 5),
            worked(
                sums.share(
                    "music-or-sport",
                    "One of that class is picked at random. Find the probability that they play music or a"
                    " sport, or both.",
                    12 + 18 - 5,
                    30,
                    "pupils",
                    [("30/30", "Those who do both were counted twice.")],
                )
            ),
            worked(
                _given(
                    "six-given-big-total",
                    "You roll a light die and a dark die. Given that the total is 9 or more, find the"
                    " probability that the light die shows ⚅.",
                    big_totals.count(6),
                    len(big_totals),
                    36,
                    6,
                    "squares that make 9 or more",
                )
            ),
        ],
        hard=[
            worked(
                sums.both(
                    "two-black",
                    "A bag has 3 black and 5 white counters. You take two, and do not put the first one back."
                    " Find P(both black).",
                    "3/8",
                    "2/7",
                    why="Given a black one first, 2 of the other 7 are black.",
                    slips=[("3/8 × 3/8", "The first counter is not put back, so the bag has changed.")],
                )
            ),
            written(
                "wet-and-late",
                "Turn back to the table for the bus. Are “wet day” and “late” independent, so that knowing"
                " one does not change the probability of the other? Explain.",
                f"No. P(late) = {out_of(late, all_days)}, but P(late, given a wet day) ="
                f" {out_of(wet_late, wet)}.",
            ),
        ],
    )


def test(version: int) -> list[Question]:
    """A Venn diagram, and a conditional probability each way round."""
    everyone, music, sport, both = ((32, 10, 20, 6), (28, 8, 16, 6))[version]
    picked = "One of that class is picked at random."
    return [
        marked(_from_totals(everyone, music, sport, both), "the overlap and one other part right"),
        marked(
            worked(
                _given(
                    "sport-given-music",
                    f"{picked} Find P(sport, given music).",
                    both,
                    music,
                    everyone,
                    sport,
                    "who play music",
                )
            ),
            "the right bottom number",
        ),
        marked(
            worked(
                _given(
                    "music-given-sport",
                    "Find P(music, given sport).",
                    both,
                    sport,
                    everyone,
                    music,
                    "who play a sport",
                )
            ),
            "the right bottom number",
        ),
    ]
