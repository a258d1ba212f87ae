"""Designing a game: its mean score, and changing it to hit a target."""

from ...printing import blocks as b
from ...printing import figures
from ...questions.steps import Step, added, comes_to, other, value
from ...questions.sums import amount
from .from_steps import SelfMarking
from .picker import Picker, insist
from .skill import Skill
from .stories import MIXES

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


def mean_from_chances(pick: Picker) -> SelfMarking:
    game, scores = pick.story(GAMES), (0, pick.number(1, 4), pick.one((5, 6, 8, 10, 20)))
    top, middle = sorted(pick.chance("tenths", high=40) for _ in range(2))
    chances = (other(comes_to(f"{top} + {middle}")), middle, top)
    working = added([f"{score} × {chance}" for score, chance in zip(scores, chances, strict=True)])
    shown = scores if pick.level == 2 else (*scores[:2], "x")
    table = b.record(("Score", *shown), [("Probability", *chances)]).needing(15)
    scene = (
        f"{pick.name()} designs a game. The table shows the scores for one {game}, and their probabilities."
    )
    if pick.level == 2:
        return amount(
            f"{scene} In the long run, what is the mean score?",
            Step("Multiply each score by its probability, and add", working),
            slips=[(f"({added(scores)}) ÷ 3", "The scores are not equally likely. Use their probabilities.")],
            figure=table,
        )
    mean, rest = comes_to(working), comes_to(f"{scores[1]} × {middle}")
    return amount(
        f"{scene} In the long run, the mean score is {mean}. Find x.",
        Step(
            (f"The mean is {scores[1]} × {middle} + {top}x, so {rest} + {top}x = {mean}."),
            mark=("M1 for an equation for the mean."),
        ),
        Step("Solve it for x", f"({mean} − {rest}) ÷ {top}"),
        slips=[
            (f"{mean} ÷ {top}", f"The score of {scores[1]} gives part of the mean. Take that away first.")
        ],
        figure=table,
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
        ],
    )


def how_many_to_add(pick: Picker) -> SelfMarking:
    mix, target = pick.story(MIXES), pick.chance("fraction", low=35)
    top, bottom = value(target).as_integer_ratio()
    scale = pick.number(2, 6)
    others, kind = (bottom - top) * scale, mix.kinds[0]
    first = pick.number(2, min(12, top * scale - 2))
    insist(others <= 20 and bottom - top > 1)
    total = first + others
    return amount(
        f"{mix.holding((first, others))} {pick.name()} adds x more {kind} ones. Now one that is taken at"
        f" random is {kind} with probability {target}. Show that {bottom}({first} + x) = {top}({total} + x),"
        " and find x.",
        Step(
            (
                f"Now {first} + x are {kind}, out of {total} + x. That fraction is {target}, so multiply by"
                " both bottom numbers."
            ),
            mark=(f"M1 for {first} + x out of {total} + x."),
        ),
        Step(
            "Expand, collect the x terms, and divide", f"({top * total} − {bottom * first}) ÷ {bottom - top}"
        ),
        slips=[(str(top * scale), f"That is how many are {kind} in the end. How many were added?")],
        room=[b.Working(6)],
    )


SKILLS = (
    Skill(
        "mean-score", "The mean score of a game", [mean_of_faces], [mean_from_chances], [mean_from_chances]
    ),
    Skill(
        "hit-a-target",
        "Changing a game to hit a target",
        [how_many_should_win],
        [how_many_should_win],
        [how_many_to_add],
    ),
)
