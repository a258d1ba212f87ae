"""An open investigation of one page for each route, for pupils who want more."""

from collections.abc import Callable
from fractions import Fraction
from itertools import combinations, pairwise, product
from math import comb

from ...printing import blocks as b
from ...printing.document import Document
from ...questions.question import Block, Question
from ...rules.distribution import DIE
from ...text.wording import listed, out_of
from ..paper.numbering import key_blocks, pupil_document
from ..paper.parts import Side
from ..routes import ROUTES, CourseRoute

STRANGE_DICE = {"Red": (2, 2, 4, 4, 9, 9), "Blue": (1, 1, 6, 6, 8, 8), "Green": (3, 3, 5, 5, 7, 7)}
LARGEST_BAG = 36  # that the key looks at


def _explore(id: str, text: str, *notes: str | Block) -> Question:
    return Question(id, text, [b.Working(7)], notes)


def _differences() -> Side:
    ways = DIE.combine(DIE, lambda light, dark: abs(light - dark)).weights
    shares = (some for size in range(len(ways)) for some in combinations(ways, size))
    fair = [listed(some) for some in shares if 0 in some and 2 * sum(ways[n] for n in some) == 36]
    return [
        b.Text(
            "Roll two dice, and take the smaller number from the larger. Ana wins a point if the answer is"
            " 0, 1 or 2. Ben wins a point if it is 3, 4 or 5. They have three numbers each."
        ),
        _explore(
            "is-it-fair",
            "Play until someone has 15 points. Is the game fair? Find a way to be sure.",
            f"No. Ana wins {out_of(sum(ways[n] for n in range(3)), 36)} of the points.",
            b.record(("Difference", *ways), [("Squares", *ways.values())]),
        ),
        _explore(
            "make-it-fair",
            "Share out the numbers from 0 to 5 to make it fair. How many ways can you find? How do you know"
            " that you have found them all?",
            f"There are {len(fair)}. Each player needs 18 squares. Whoever has 0 takes {'; or '.join(fair)}.",
        ),
        _explore(
            "fool-a-friend",
            "Invent a game that looks fair but is not. You could multiply the dice. Prove who is likely to"
            " win.",
            "Answers vary. Look for a full sample space. An even product, for one, has probability"
            f" {DIE.combine(DIE, lambda light, dark: light * dark % 2)[0]}.",
        ),
    ]


def _strange_dice() -> Side:
    def beats(first: str, second: str) -> str:
        wins = sum(ours > theirs for ours, theirs in product(STRANGE_DICE[first], STRANGE_DICE[second]))
        return f"{first} beats {second} with probability {out_of(wins, 36)}."

    names = list(STRANGE_DICE)
    return [
        b.Text(
            "Here are the faces of three fair dice. Two players each pick one and roll it. The higher roll"
            " wins."
        ),
        b.record(("Die", *"⚀⚁⚂⚃⚄⚅"), [(name, *faces) for name, faces in STRANGE_DICE.items()]),
        _explore(
            "best-die",
            "Use the table to play with an ordinary die. Then work out which die is best.",
            " ".join(["None is best.", *(beats(*two) for two in pairwise([*names, names[0]]))]),
        ),
        _explore(
            "pick-first",
            "Would you rather pick first or second? Does the mean score of each die help you to choose?",
            f"Second, since every die loses to another. The means are all {sum(STRANGE_DICE['Red']) // 6}.",
        ),
        _explore(
            "own-dice",
            "Design three dice of your own that do the same trick. How big an advantage can you give"
            " yourself?",
            "Answers vary. Look for a sample space for each pair of dice. Ask what happens with two rolls"
            " each.",
        ),
    ]


def _two_of_a_kind() -> Side:
    def same(red: int, blue: int) -> Fraction:
        return Fraction(comb(red, 2) + comb(blue, 2), comb(red + blue, 2))

    bags = (bag for bag in combinations(range(1, LARGEST_BAG), 2) if sum(bag) <= LARGEST_BAG)
    fair = [f"{red} and {blue}" for red, blue in bags if 2 * same(red, blue) == 1]
    return [
        b.Text(
            "A bag holds red shirts and blue shirts. You take two at random, without replacement. You win if"
            " they match. The game is fair if your probability of winning is 1/2."
        ),
        _explore(
            "equal-numbers",
            "Is it fair with 2 of each? Is it with 10 of each? Could it ever be, with equal numbers?",
            f"No. It is {same(2, 2)}, and then {same(10, 10)}. With n of each it is (n − 1) ÷ (2n − 1),"
            " which is always under a half.",
        ),
        _explore(
            "fair-bags",
            "Find as many fair bags as you can. What patterns do you see?",
            f"The first are {'; '.join(fair)}. They are neighbouring triangle numbers, with a square total.",
        ),
        _explore(
            "prove-it",
            "Find a rule for r red and b blue, and prove it. Then ask a “What if?” question of your own.",
            "It is fair when r(r − 1) + b(b − 1) = 2rb, which rearranges to (r − b)² = r + b.",
        ),
    ]


INVESTIGATIONS: dict[str, tuple[str, Callable[[], Side]]] = {
    "Primary": ("The difference game", _differences),
    "Middle": ("Three strange dice", _strange_dice),
    "Older": ("Two of a kind", _two_of_a_kind),
}


def investigation(route: CourseRoute) -> Document:
    """The pupil's page."""
    title, side = INVESTIGATIONS[route.name]
    return pupil_document(
        title, "An investigation. Show how you know.", [side()], "detective", f"{route.name} route"
    )


def investigations_key() -> Document:
    """What pupils may find, on every route."""
    sides = (
        [f"{route.name} route: {INVESTIGATIONS[route.name][0]}", *INVESTIGATIONS[route.name][1]()]
        for route in ROUTES
    )
    return Document(
        "The investigations: key",
        [[block for side in sides for block in key_blocks([side])]],
        size=10,
        runs_on=True,
    )
