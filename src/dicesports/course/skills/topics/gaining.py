"""What a game expects to gain, and what would make it fair."""

from typing import NamedTuple

from ....printing import blocks as b
from ....questions.question import Block
from ....questions.steps import Step, comes_to, taken_from_one, value
from ....questions.sums import amount, probability
from ...paper.choices import Claim
from ..from_steps import SelfMarking
from ..picker import Picker, insist
from ..skill import Skill
from ..stories import STALLS


class PrizeTable(NamedTuple):
    """A game with a small prize that is common, and a big one that is rare."""

    game: str
    small: int
    common: str
    big: int
    rare: str

    @property
    def paid_out(self) -> str:
        """The sum for its mean prize."""
        return f"{self.common} × {self.small} + {self.rare} × {self.big}"

    def scene(self, cost: object) -> str:
        """What it is, and what it costs."""
        return f"A {self.game} at a school fair costs {cost} tokens to play. The table shows its prizes."

    def table(self, big: object = "", lit: bool = False) -> Block:
        """Its prizes, with their probabilities."""
        nothing = comes_to(taken_from_one(self.common, self.rare))
        table = b.record(
            ("Prize", 0, self.small, big or self.big), [("Probability", nothing, self.common, self.rare)]
        )
        return table.lighting([(0, 2), (0, 3)] if lit else []).needing(16)


def _prizes(pick: Picker) -> PrizeTable:
    rare, common = sorted((pick.chance("tenths", high=40) for _ in range(2)), key=value)
    insist(rare != common)
    return PrizeTable(pick.story(STALLS), pick.number(2, 6), common, pick.number(8, 20), rare)


def prizes_paid(pick: Picker) -> SelfMarking:
    game, wins, prize = pick.story(STALLS), pick.chance("fraction", high=40), pick.number(3, 9)
    goes = value(wins).denominator * pick.number(4, 12)
    winners = comes_to(f"{wins} × {goes}")
    return amount(
        f"A {game} at a school fair pays {prize} tokens with probability {wins}, and otherwise pays nothing."
        f" How many tokens should it expect to pay out in {goes} goes?",
        Step("The expected number of wins", f"{wins} × {goes}"),
        Step("Their prizes", f"{winners} × {prize}"),
        slips=[
            (winners, f"That is the number of wins. Each one pays {prize} tokens."),
            (f"{goes} × {prize}", "That pays for every go. Only the wins are paid for."),
        ],
    )


def gain_on_a_go(pick: Picker) -> SelfMarking:
    prizes, cost = _prizes(pick), pick.number(2, 9)
    paid = comes_to(prizes.paid_out)
    insist(value(paid) < cost < value(paid) + 3)
    return amount(
        f"{prizes.scene(cost)} How many tokens does the game expect to gain on one go?",
        Step(
            "Multiply each prize by its probability, and add", prizes.paid_out, picture=prizes.table(lit=True)
        ),
        Step("Take that from the cost", f"{cost} − {paid}", mark="M1 for taking their answer from the cost."),
        slips=[
            (paid, "That is what the game pays out. Take it from what a player pays in."),
            (
                f"{cost} − {prizes.rare} × {prizes.big}",
                "That pays for only the big prize. Count both prizes.",
            ),
            (f"{cost} − {prizes.common} × {prizes.small}", "That leaves out the big prize."),
        ],
        figure=prizes.table(),
    )


def good_bet(pick: Picker) -> SelfMarking:
    prizes, cost = _prizes(pick), pick.number(2, 7)
    paid = comes_to(prizes.paid_out)
    insist(0 < abs(value(paid) - cost) <= 1)
    return Claim(
        pick.name(),
        "In the long run, a player comes out ahead.",
        value(paid) > cost,
        f"The mean prize is {prizes.paid_out} = {paid}, and a go costs {cost}.",
        prizes.scene(cost),
    ).in_words("Find the mean prize, and compare it with the cost.", prizes.table())


def fair_prize(pick: Picker) -> SelfMarking:
    prizes = _prizes(pick)
    cost, small = comes_to(prizes.paid_out), comes_to(f"{prizes.common} × {prizes.small}")
    insist(value(cost).denominator == 1 and value(cost) > 1)
    rest = comes_to(f"{cost} − {small}")
    return amount(
        f"{prizes.scene(cost)} The game is fair, so neither side gains in the long run. Find x.",
        Step(
            f"The mean prize equals the cost, so {prizes.common} × {prizes.small} + {prizes.rare}x = {cost}.",
            mark="M1 for an equation for the mean prize.",
            picture=prizes.table("x", lit=True),
        ),
        Step(f"Take away {small}, which leaves {prizes.rare}x = {rest}. Divide", f"{rest} ÷ {prizes.rare}"),
        slips=[
            (f"{cost} ÷ {prizes.rare}", "The small prize has to be paid for too."),
            (rest, f"That is {prizes.rare}x. Divide by the probability."),
        ],
        figure=prizes.table("x"),
    )


def fair_chance(pick: Picker) -> SelfMarking:
    game, cost, small, big = pick.story(STALLS), pick.number(2, 5), pick.number(3, 9), pick.number(10, 30)
    times = pick.number(2, 4)
    total = times * small + big
    insist(cost * (times + 1) < total and cost < small)
    return probability(
        f"A {game} at a school fair costs {cost} tokens to play. It pays {big} tokens with probability p,"
        f" and {small} tokens with probability {times}p. Otherwise it pays nothing. The game is fair. Find"
        " p.",
        Step(
            f"The mean prize is {big}p + {small} × {times}p, which is {total}p.",
            mark="M1 for the mean prize.",
        ),
        Step("That equals the cost, so divide", f"{cost}/{total}"),
        slips=[(f"{cost}/{small + big}", f"The small prize has probability {times}p, and not p.")],
    )


SKILLS = (
    Skill(
        "expected-gain",
        "Expected gain and a fair price",
        [prizes_paid],
        [gain_on_a_go, good_bet],
        [fair_prize, fair_chance],
    ),
)
