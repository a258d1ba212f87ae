"""Designing a game: its mean score, and changing it to hit a target."""

from dataclasses import replace
from typing import NamedTuple

from ....printing import blocks as b
from ....printing import figures
from ....questions.steps import Step, added, comes_to, other, value
from ....questions.sums import amount
from ..from_steps import SelfMarking
from ..picker import Picker, insist
from ..skill import Skill, kind
from ..stories import MIXES

# What is done, what one go is called, how it is drawn, and how many faces it must have.
SCORERS = (
    ("spins this fair spinner", "spin", figures.spinner, None),
    ("takes one of these cards at random", "turn", figures.cards, None),
    ("rolls a fair die that has these faces", "roll", figures.cards, 6),
    ("spins this fair wheel", "spin", figures.spinner, None),
    ("takes one of these tiles at random", "turn", figures.cards, None),
)
GAMES = (
    "beanbag throw",
    "pinball shot",
    "turn in a board game",
    "shot at a target",
    "ring toss",
    "marble run",
)
NOT_EQUALLY_LIKELY = "The scores are not equally likely. Use their probabilities."
MADE_TO_ORDER = (
    ("a fair spinner with {} equal sections", "sections", "spins"),
    ("a game in which one of {} cards is taken at random", "cards", "games"),
    ("a game in which one of {} toy ducks is hooked at random", "ducks", "games"),
    ("a game in which one of {} doors is opened at random", "doors", "games"),
    ("a game in which one of {} envelopes is picked at random", "envelopes", "games"),
)


def mean_of_faces(pick: Picker) -> SelfMarking:
    action, trial, draw, faces = pick.story(SCORERS)
    scores = sorted(pick.one((0, 1, 2, 3, 5, 10)) for _ in range(faces or pick.number(4, 6)))
    insist(2 * sum(scores) % len(scores) == 0)  # the mean is a whole number or a half
    insist(len(set(scores)) > 2)
    return amount(
        f"{pick.name()} {action}, and scores the number that comes up. In the long run, what is the mean"
        f" score for one {trial}?",
        Step("Add the equally likely scores", added(scores)),
        Step(f"Share that among the {len(scores)} outcomes", f"{sum(scores)} ÷ {len(scores)}"),
        slips=[
            (added(scores), "That is the total. Divide it by the number of outcomes."),
            (f"{sum(set(scores))} ÷ {len(set(scores))}", "Some scores come up more often. Count every one."),
        ],
        figure=draw(scores),
    )


class ScoreTable(NamedTuple):
    """A game's three scores, from 0 up, and their probabilities."""

    scene: str
    scores: tuple[int, int, int]
    chances: tuple[str, str, str]

    @property
    def mean(self) -> str:
        """The sum for its mean score."""
        return added(f"{score} × {chance}" for score, chance in zip(self.scores, self.chances, strict=True))

    def table(self, top_score: str = "") -> b.RuledTable:
        """It, perhaps with a letter for its top score."""
        head = ("Score", *self.scores[:2], top_score or self.scores[2])
        return b.record(head, [("Probability", *self.chances)]).needing(15)


def score_table(pick: Picker) -> ScoreTable:
    """The top score is the least likely."""
    game, scores = pick.story(GAMES), (0, pick.number(1, 4), pick.one((5, 6, 8, 10, 20)))
    top, middle = sorted(pick.chance("tenths", high=40) for _ in range(2))
    scene = (
        f"{pick.name()} designs a game. The table shows the scores for one {game}, and their probabilities."
    )
    return ScoreTable(scene, scores, (other(comes_to(f"{top} + {middle}")), middle, top))


def long_run_mean(game: ScoreTable, pick: Picker) -> SelfMarking:
    return amount(
        f"{game.scene} In the long run, what is the mean score?",
        Step("Multiply each score by its probability, and add", game.mean),
        slips=[(f"({added(game.scores)}) ÷ 3", NOT_EQUALLY_LIKELY)],
        figure=game.table(),
    )


def total_in_many_goes(game: ScoreTable, pick: Picker) -> SelfMarking:
    goes = pick.number(30, 200, 10)
    counts = [comes_to(f"{chance} × {goes}") for chance in game.chances]
    filled = replace(game.table(), rows=[*game.table().rows, ["Expected", *counts]])
    return amount(
        f"{game.scene} What total score would you expect from {goes} goes?",
        Step(
            f"Multiply each probability by {goes}, to find how often to expect each score.",
            mark="M1 for the expected frequencies.",
            picture=filled,
        ),
        Step(
            "Multiply each score by that, and add",
            added(f"{score} × {count}" for score, count in zip(game.scores, counts, strict=True)),
        ),
        slips=[
            (f"({added(game.scores)}) ÷ 3 × {goes}", NOT_EQUALLY_LIKELY),
            (game.mean, "That is the mean for one go."),
        ],
        figure=game.table(),
    )


def missing_score(game: ScoreTable, pick: Picker) -> SelfMarking:
    (_, middle, top), score = game.chances, game.scores[1]
    mean, rest = comes_to(game.mean), comes_to(f"{score} × {middle}")
    left = comes_to(f"{mean} − {rest}")
    return amount(
        f"{game.scene} In the long run, the mean score is {mean}. Find x.",
        Step(
            f"The mean is {score} × {middle} + {top}x, so {rest} + {top}x = {mean}.",
            mark="M1 for an equation for the mean.",
        ),
        Step(f"Take {rest} from both sides: {top}x = {left}. Then divide", f"{left} ÷ {top}"),
        slips=[(f"{mean} ÷ {top}", f"The score of {score} gives part of the mean. Take that away first.")],
        figure=game.table("x"),
    )


def with_a_second_go(game: ScoreTable, pick: Picker) -> SelfMarking:
    mean, nothing = comes_to(game.mean), game.chances[0]
    working = f"{mean} + {nothing} × {mean}"
    insist((10 * value(working)).denominator == 1)
    return amount(
        f"{game.scene} A new rule gives a player who scores 0 just one more go. Find the new mean score.",
        Step("The mean for one go", game.mean),
        Step(f"Everyone has one go, and {nothing} of the players have another", working),
        slips=[
            (mean, "That is the mean before the new rule."),
            (f"2 × {mean}", "Only those who score 0 have another go."),
        ],
        figure=game.table(),
    )


def how_many_should_win(pick: Picker) -> SelfMarking:
    (game, parts, trials), target = pick.story(MADE_TO_ORDER), pick.chance("fraction", high=80)
    top, bottom = value(target).as_integer_ratio()
    size, times = bottom * pick.number(2, 4), pick.number(5, 30, 5)
    insist(size <= 24)
    aim, share = f"The probability of a win must be {target}.", target
    if pick.level == 2:
        aim, share = (
            f"There should be about {top * times} wins in {bottom * times} {trials}.",
            f"{top * times}/{bottom * times}",
        )
    return amount(
        f"{pick.name()} is making {game.format(size)}. {aim} How many of the {parts} should win?",
        Step(f"Find {share} of the {parts}", f"{share} × {size}"),
        slips=[
            (f"{other(target)} × {size}", "That is how many should lose."),
            (share, f"That is the probability of a win. Find that fraction of the {parts}."),
            (str(top), f"That would be right for {bottom} {parts}, but there are {size}."),
        ],
    )


def how_many_to_change(pick: Picker) -> SelfMarking:
    (game, parts, _), target = pick.story(MADE_TO_ORDER), pick.chance("percent", low=20, high=80)
    size = pick.one((10, 20, 25, 40))
    needed = size * value(target)
    insist(needed.denominator == 1)
    now = pick.number(2, int(needed) - 2)
    return amount(
        f"{pick.name()} has made {game.format(size)}. At present, {now} of the {parts} win. The probability"
        f" of a win should be {target}. How many losing {parts} must be changed to winning ones?",
        Step(f"Find how many {parts} should win", f"{target} × {size}"),
        Step("Take away those that win already", f"{needed} − {now}"),
        slips=[(str(needed), "That is how many should win in the end. Some win already.")],
    )


def how_many_to_add(pick: Picker) -> SelfMarking:
    mix, target = pick.story(MIXES), pick.chance("fraction", low=35)
    top, bottom = value(target).as_integer_ratio()
    scale = pick.number(2, 6)
    others, colour = (bottom - top) * scale, mix.kinds[0]
    first = pick.number(2, min(12, top * scale - 2))
    insist(others <= 20 and bottom - top > 1)
    total = first + others
    left = top * total - bottom * first
    return amount(
        f"{mix.holding((first, others))} {pick.name()} adds x more {colour} ones. Now one that is taken at"
        f" random is {colour} with probability {target}. Show that {bottom}({first} + x) = {top}({total} +"
        " x), and find x.",
        Step(
            f"Now {first} + x are {colour}, out of {total} + x. That fraction is {target}, so multiply by"
            " both bottom numbers.",
            mark=f"M1 for going from {first} + x out of {total} + x to the equation that is given.",
        ),
        Step(f"Expand the brackets: {bottom * first} + {bottom}x = {top * total} + {top}x."),
        Step(f"Collect the terms: {bottom - top}x = {left}. Then divide", f"{left} ÷ {bottom - top}"),
        slips=[(str(top * scale), f"That is how many are {colour} in the end. How many were added?")],
        room=[b.Working(6)],
    )


def second_round(pick: Picker) -> SelfMarking:
    (game, parts, _), size = pick.story(MADE_TO_ORDER), pick.one((8, 10, 12, 15, 20))
    first, wins = pick.chance("fraction", low=30), pick.number(2, size - 2)
    target = value(f"{first} × {wins}/{size}")
    insist(target.denominator <= 20)
    return amount(
        f"{pick.name()}'s game has two rounds, and a player must pass both to win. A player passes the first"
        f" with probability {first}. The second is {game.format(size)}. The probability of a win must be"
        f" {target}. How many of the {parts} should let a player pass?",
        Step("The two probabilities are multiplied, so the second must be", f"{target} ÷ {first}"),
        Step(f"Find that fraction of the {parts}", f"{comes_to(f'{target} ÷ {first}')} × {size}"),
        slips=[
            (
                f"{target} × {size}",
                "Some players are out after the first round, so the second must be easier.",
            )
        ],
    )


SKILLS = (
    Skill(
        "mean-score",
        "The mean score of a game",
        [mean_of_faces],
        [kind(score_table, long_run_mean), kind(score_table, total_in_many_goes)],
        [kind(score_table, missing_score), kind(score_table, with_a_second_go)],
    ),
    Skill(
        "hit-a-target",
        "Changing a game to hit a target",
        [how_many_should_win],
        [how_many_should_win, how_many_to_change],
        [how_many_to_add, second_round],
    ),
)
