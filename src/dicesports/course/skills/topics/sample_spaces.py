"""A probability from a sample space."""

from collections import Counter

from ....printing import blocks as b
from ....questions.question import Slip
from ....questions.steps import Step
from ....questions.sums import amount, probability
from ....text.wording import counted
from ...paper.choices import Claim
from ..from_steps import SelfMarking
from ..picker import Picker, insist
from ..situations.two_numbers import TwoNumbers, two_numbers
from ..skill import Skill, kind
from ..slips import share_slips

SHOWN = "The sample space shows every result."
ALL_RIGHT = "B1 for a sample space that is all right."
COUNT_THE_SQUARES = "The results are not equally likely. Count the squares."


def _counting(grid: TwoNumbers, event: str, wanted: list[int]) -> Step:
    words = f"It is {event} in {len(wanted)} of the {len(grid.results)} squares"
    return Step(words, f"{len(wanted)}/{len(grid.results)}", picture=grid.filled(wanted))


def _slips(grid: TwoNumbers, wanted: list[int]) -> list[Slip]:
    as_if_equal = f"{len(set(wanted))}/{len(set(grid.results))}", COUNT_THE_SQUARES
    return [as_if_equal, *share_slips(len(wanted), len(grid.results), "squares")]


def _filling(grid: TwoNumbers) -> Step:
    return Step("Work out every square.", mark=ALL_RIGHT, picture=grid.filled())


def one_result(grid: TwoNumbers, pick: Picker) -> SelfMarking:
    target = pick.one(grid.results)
    wanted = [result for result in grid.results if result == target]
    insist(wanted[1:])
    return probability(
        f"{grid.scene} {SHOWN} What is the probability that the result is {target}?",
        _counting(grid, str(target), wanted),
        slips=_slips(grid, wanted),
        figure=grid.filled(),
    )


def count_the_squares(grid: TwoNumbers, pick: Picker) -> SelfMarking:
    event, wanted, _ = grid.event(pick)
    return amount(
        f"{grid.scene} {SHOWN} In how many squares is the result {event}?",
        Step("Shade those squares, and count them", str(len(wanted)), picture=grid.filled(wanted)),
        slips=[(str(len(set(wanted))), "A result can be in more than one square. Count every square.")],
        figure=grid.filled(),
    )


def likeliest_result(grid: TwoNumbers, pick: Picker) -> SelfMarking:
    (best, squares), (_, next_most) = Counter(grid.results).most_common(2)
    insist(squares > next_most)
    return amount(
        f"{grid.scene} {SHOWN} Which result is the most likely?",
        Step(
            f"No other result is in as many as {squares} squares, so it is",
            str(best),
            picture=grid.filled([best]),
        ),
        slips=[
            (str(max(grid.results)), "That is the biggest result. Which one is in the most squares?"),
            (str(squares), "That is the number of squares. Which result is in them?"),
        ],
        figure=grid.filled(),
    )


def fill_it_in(grid: TwoNumbers, pick: Picker) -> SelfMarking:
    event, wanted, _ = grid.event(pick)
    return probability(
        f"{grid.scene} Fill in the sample space. What is the probability that the result is {event}?",
        _filling(grid),
        _counting(grid, event, wanted),
        slips=_slips(grid, wanted),
        figure=grid.blank(),
    )


def as_likely(grid: TwoNumbers, pick: Picker) -> SelfMarking:
    squares, are_equal = Counter(grid.results), pick.one((True, False))
    one, other = sorted(pick.some(squares, 2))
    insist((squares[one] == squares[other]) == are_equal)
    return Claim(
        pick.name(),
        f"A result of {one} is just as likely as a result of {other}.",
        are_equal,
        f"In the sample space, {one} has {counted(squares[one], 'square')} and {other} has {squares[other]}.",
        grid.scene,
    ).in_words(
        "Fill in the sample space, and count the squares for each.", grid.blank(), grid.filled((one, other))
    )


def expect_in_parts(grid: TwoNumbers, pick: Picker) -> SelfMarking:
    (event, wanted, _), squares = grid.event(pick), len(grid.results)
    goes, counting = squares * pick.number(5, 20, 5), _counting(grid, event, wanted)
    return amount(
        f"{grid.scene} (a) Fill in the sample space. (b) In {goes} goes, how many times would you expect the"
        f" result to be {event}?",
        _filling(grid)._replace(words="(a) Work out every square."),
        counting._replace(words=f"(b) {counting.words}"),
        Step("Multiply by the number of goes", f"{counting.sum} × {goes}"),
        slips=[
            (counting.sum, f"That is the probability. Multiply it by {goes}."),
            (f"{goes} ÷ 2", "It need not happen half of the time. Count the squares."),
        ],
        figure=grid.blank(),
    )


def draw_it(grid: TwoNumbers, pick: Picker) -> SelfMarking:
    event, wanted, _ = grid.event(pick)
    return probability(
        f"{grid.scene} Draw a sample space. What is the probability that the result is {event}?",
        _filling(grid),
        _counting(grid, event, wanted),
        slips=_slips(grid, wanted),
        room=[b.Working(8)],
    )


def given_a_clue(grid: TwoNumbers, pick: Picker) -> SelfMarking:
    clue, event = grid.event(pick), grid.event(pick)
    wanted = [result for result in clue.numbers if result in event.numbers]
    insist(clue.kind != event.kind and 1 < len(wanted) < len(clue.numbers))
    return probability(
        f"{grid.scene} You are told that the result is {clue.words}. Find the probability that the result is"
        f" {event.words}.",
        Step(
            f"The clue leaves {len(clue.numbers)} squares of the sample space.",
            mark="M1 for using only those squares.",
            picture=grid.filled(clue.numbers),
        ),
        Step(
            f"It is {event.words} in {len(wanted)} of them",
            f"{len(wanted)}/{len(clue.numbers)}",
            picture=grid.filled(wanted),
        ),
        slips=[
            (f"{len(wanted)}/{len(grid.results)}", "Only the squares that fit the clue are still possible."),
            (f"{len(event.numbers)}/{len(grid.results)}", "That does not use the clue."),
        ],
        room=[b.Working(8)],
    )


def is_it_fair(grid: TwoNumbers, pick: Picker) -> SelfMarking:
    is_fair, (event, wanted, _), squares = pick.one((True, False)), grid.event(pick), len(grid.results)
    insist((2 * len(wanted) == squares) == is_fair)
    return Claim(
        pick.name(),
        "That game is fair.",
        is_fair,
        f"The first player wins in {len(wanted)} of the {squares} squares, and the second in"
        f" {squares - len(wanted)}.",
        f"{grid.scene} The first player wins if the result is {event}. If not, the second player wins.",
    ).in_words(
        "Draw a sample space. Do the players have the same number of squares?", picture=grid.filled(wanted)
    )


SKILLS = (
    Skill(
        "sample-space",
        "A probability from a sample space",
        [kind(two_numbers, ask) for ask in (one_result, count_the_squares, likeliest_result)],
        [kind(two_numbers, ask) for ask in (fill_it_in, as_likely, expect_in_parts)],
        [kind(two_numbers, ask) for ask in (draw_it, given_a_clue, is_it_fair)],
    ),
)
