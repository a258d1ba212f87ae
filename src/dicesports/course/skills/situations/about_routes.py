"""What can be asked about things that happen in turn."""

from collections.abc import Sequence
from dataclasses import replace

from ....printing import blocks as b
from ....questions.question import Block, Slip
from ....questions.steps import Step, added, comes_to, taken_from_one, value
from ....questions.sums import amount, probability
from ...paper.choices import choice
from ..from_steps import SelfMarking
from ..picker import Picker, insist
from .in_turn import Happens, InTurn, Way

ADDED = "Each thing must happen, so multiply the probabilities. Do not add them."
ADDS, MISSES_A_ROUTE, UNCHANGED, NO_MISTAKE = MISTAKES = (
    "It adds where it should multiply",
    "It leaves out a route",
    "The second probability should have changed",
    "There is no mistake",
)


def _along(turns: InTurn, ways: Sequence[Way]) -> list[Step]:
    """Multiply along each of some routes, and add them if there are several."""
    steps = [Step(way.name, way.product) for way in ways]
    steps[0] = steps[0]._replace(picture=turns.tree(ways))
    if ways[1:]:
        total = added(comes_to(way.product) for way in ways)
        steps.append(Step("Add the routes", total, mark="M1 for adding their routes."))
    return steps


def finding(turns: InTurn, event: Happens) -> tuple[list[Step], list[Slip]]:
    """The steps to an event's probability, and its usual slips. Many routes are found by way of the rest."""
    wanted = turns.ways(event)
    others = [way for way in turns.ways() if way not in wanted]
    slips: list[Slip] = []
    if turns.what_changes:
        slips.append((turns.as_if_unchanged().chance(event), turns.what_changes))
    if len(wanted) > max(2, len(others)):
        steps = _along(turns, others)
        opposite = comes_to(steps[-1].sum)
        steps.insert(0, Step("It is quicker to find the probability that this does not happen."))
        steps.append(Step("Take that from 1", f"1 − {opposite}", mark="M1 for taking their answer from 1."))
        slips.append((opposite, "That is the probability that it does not happen. Take it from 1."))
        slips.append((wanted[0].product, f"That is one route. There are {len(wanted)}."))
    elif wanted[1:]:
        steps = _along(turns, wanted)
        slips += [(way.product, f"That is one route. There are {len(wanted)}.") for way in wanted]
    else:
        steps = _along(turns, wanted)
        slips.append((added(wanted[0].chances), ADDED))
        slips.append((wanted[0].chances[0], "That is only for the first one. The rest must happen too."))
    return steps, slips


def _asked(
    turns: InTurn, event: Happens, task: str, *first: Step, figure: Block | None = None, room: float = 0
) -> SelfMarking:
    steps, slips = finding(turns, event)
    text = " ".join(filter(None, (turns.scene, task, f"Find the probability that {turns.words[event]}.")))
    return probability(
        text, *first, *steps, slips=slips, figure=figure, room=[b.Working(room)] if room else []
    )


def _filling_in(turns: InTurn) -> Step:
    words = turns.what_changes or "The branches at each fork add up to 1."
    return Step(words, mark="B1 for a tree diagram with every branch right.", picture=turns.tree())


def work_out(turns: InTurn, pick: Picker, event: Happens) -> SelfMarking:
    """With no tree asked for."""
    return _asked(turns, event, "")


def read_the_tree(turns: InTurn, pick: Picker, event: Happens) -> SelfMarking:
    """From a finished tree."""
    return _asked(turns, event, "The tree diagram shows this.", figure=turns.tree())


def finish_the_tree(turns: InTurn, pick: Picker, event: Happens) -> SelfMarking:
    """From a tree with boxes on its branches."""
    return _asked(turns, event, "Finish the tree diagram.", _filling_in(turns), figure=turns.tree(blank=True))


def draw_the_tree(turns: InTurn, pick: Picker, event: Happens) -> SelfMarking:
    """From nothing."""
    return _asked(turns, event, "Draw a tree diagram.", _filling_in(turns), room=10)


def missing_branch(turns: InTurn, pick: Picker) -> SelfMarking:
    """The last branch of a tree, from the one beside it."""
    *_, beside, last = turns.ways()
    tree = turns.tree()
    with_x = [
        twig._replace(ends=[twig.ends[0], twig.ends[1]._replace(chance="x")])
        if twig.ends[1].chance == last.chances[-1]
        else twig
        for twig in tree.branches
    ]
    return probability(
        f"{turns.scene} What probability should go in place of x on the tree diagram?",
        Step(
            f"{turns.what_changes} The two branches at a fork add up to 1".strip(),
            taken_from_one(beside.chances[-1]),
            picture=tree,
        ),
        slips=[
            (last.product, "That is for the whole route. A branch has the probability of its own step."),
            (last.chances[0], "That belongs to the first fork."),
        ],
        figure=replace(tree, branches=with_x),
    )


def expect_in_parts(turns: InTurn, pick: Picker, event: Happens) -> SelfMarking:
    """A probability, and then how often to expect it."""
    (first, *rest), _ = finding(turns, event)
    chance = comes_to([first, *rest][-1].sum)
    repeats = value(chance).denominator * pick.number(2, 12)
    insist(30 <= repeats <= 1000)
    return amount(
        f"{turns.scene} (a) Find the probability that {turns.words[event]}. (b) Suppose that all of this is"
        f" repeated {repeats} times. How many times would you expect that?",
        first._replace(words=f"(a) {first.words}"),
        *rest,
        Step(
            "(b) Multiply by the number of goes",
            f"{chance} × {repeats}",
            mark="M1 for their answer × the goes.",
        ),
        slips=[
            (chance, f"That is part (a). Multiply it by {repeats}."),
            (f"(1 − {chance}) × {repeats}", "That is how often it would not happen."),
        ],
    )


def given_that(turns: InTurn, pick: Picker, event: Happens, given: Happens) -> SelfMarking:
    """One event's share of another."""
    possible = turns.ways(given)
    wanted = [way for way in possible if event.on(way.places)]
    *multiplying, adding = _along(turns, possible)
    top, bottom = comes_to(added(way.product for way in wanted)), comes_to(adding.sum)
    return probability(
        f"{turns.scene} Given that {turns.words[given]}, find the probability that {turns.words[event]}.",
        *multiplying,
        adding._replace(words=f"The probability that {turns.words[given]}"),
        Step(
            f"Find the share of that in which {turns.words[event]}",
            f"{top} ÷ {bottom}",
            mark="M1 for dividing by their total.",
        ),
        slips=[
            (top, "That is out of everything. Divide it by the probability of what is given."),
            (bottom, "That is the probability of what is given. Find the share of it that you want."),
        ],
        room=[b.Working(8)],
    )


def spot_the_mistake(turns: InTurn, pick: Picker) -> SelfMarking:
    """Someone's working, which is sometimes right."""
    mistakes = [one for one in MISTAKES if turns.what_changes or one != UNCHANGED]
    mistake, name = pick.one(mistakes), pick.name()
    event = {ADDS: Happens.ALL, MISSES_A_ROUTE: Happens.EXACTLY_ONE}.get(mistake) or pick.one(
        (Happens.ALL, Happens.EXACTLY_ONE)
    )
    ways = turns.ways(event)
    right = added(way.product for way in ways)
    written = {
        ADDS: added(ways[0].chances),
        MISSES_A_ROUTE: ways[0].product,
        UNCHANGED: added(way.product for way in turns.as_if_unchanged().ways(event)),
        NO_MISTAKE: right,
    }[mistake]
    insist(name not in turns.scene)
    return choice(
        f"{turns.scene} To find the probability that {turns.words[event]}, {name} writes {written}. What is"
        " the mistake, if there is one?",
        mistakes,
        mistake,
        f"The right working is {right} = {comes_to(right)}.",
        "Draw the tree, and find every route that you need. Multiply along a route, and add the routes.",
        picture=turns.tree(ways),
    )
