"""How often to expect something."""

from ....printing import figures
from ....questions.steps import Step, added, comes_to, other, value
from ....questions.sums import amount
from ...paper.choices import Claim
from ..from_steps import SelfMarking
from ..picker import Picker, insist
from ..situations.about_routes import expect_in_parts
from ..situations.in_turn import Happens, two_events
from ..skill import Skill, kind
from ..stories import ATTEMPTS, LETTERED, MIXES, STALLS, number_event, numbered


def expected(pick: Picker) -> SelfMarking:
    attempt = pick.story(ATTEMPTS)
    given, scene = attempt.told(pick, *(["fraction"] if pick.level == 1 else ["decimal", "percent"]))
    top, bottom = value(given).as_integer_ratio()
    trials = bottom * pick.number(3, 10) if pick.level == 1 else pick.number(40, 300, 20)
    slips = [(f"{other(given)} × {trials}", f"That is for the other outcome: it {attempt.fails}.")]
    if "/" in given and top > 1:
        slips.append((f"{trials} ÷ {bottom}", "Multiply by the top of the fraction too."))
    return amount(
        f"{scene} Out of {trials} {attempt.things}, how many would you expect {attempt.to_do}?",
        Step(f"Multiply the probability by the number of {attempt.things}", f"{given} × {trials}"),
        slips=slips,
    )


def from_a_picture(pick: Picker) -> SelfMarking:
    action, result, things, draw = pick.story(LETTERED)
    letters = [pick.one("ABC") for _ in range(pick.one((5, 6, 8)))]
    letter, goes = pick.one(letters), len(letters) * pick.number(4, 10)
    share = f"{letters.count(letter)}/{len(letters)}"
    insist(len(set(letters)) > 1)
    return amount(
        f"{pick.name()} {action}. This is done {goes} times, starting afresh each time. How"
        f" many times would you expect that {result} {letter}?",
        Step(f"The probability of {letter}", share, picture=draw(letters, [letter])),
        Step("Multiply by the number of goes", f"{share} × {goes}"),
        slips=[
            (share, f"That is the probability. Multiply it by {goes}."),
            (f"{goes} ÷ {len(set(letters))}", f"The letters are not equally likely. Count the {things}."),
        ],
        figure=draw(letters),
    )


def putting_back(pick: Picker) -> SelfMarking:
    mix, counts = pick.story(MIXES), pick.some(range(2, 8), 2)
    goes, share = sum(counts) * pick.number(3, 10), f"{counts[0]}/{sum(counts)}"
    return amount(
        f"{mix.holding(counts)} {pick.name()} takes one at random and puts it back, {goes} times. How many"
        f" times would you expect it to be {mix.kinds[0]}?",
        Step(f"There are {added(counts)} {mix.things}, so the probability is", share),
        Step("Multiply by the number of goes", f"{share} × {goes}"),
        slips=[
            (f"{goes} ÷ 2", f"The kinds are not equally likely. Count the {mix.things}."),
            (f"{counts[1]}/{sum(counts)} × {goes}", f"That is for {mix.kinds[1]}."),
        ],
    )


def how_many_goes(pick: Picker) -> SelfMarking:
    attempt, goes = pick.story(ATTEMPTS), pick.number(40, 300, 20)
    given, scene = attempt.told(pick, "decimal")
    count = comes_to(f"{given} × {goes}")
    return amount(
        f"{scene} About how many {attempt.things} would it take for {count} {attempt.to_do}?",
        Step(f"The {count} are {given} of all the {attempt.things}, so divide", f"{count} ÷ {given}"),
        slips=[
            (
                f"{count} × {given}",
                f"There must be more than {count} {attempt.things}. Divide by the probability.",
            )
        ],
    )


def exactly_that_many(pick: Picker) -> SelfMarking:
    attempt, goes = pick.story(ATTEMPTS), pick.number(40, 200, 20)
    given, scene = attempt.told(pick, "tenths")
    count, is_right = comes_to(f"{given} × {goes}"), pick.one((True, False))
    return Claim(
        pick.name(),
        f"Out of {goes} {attempt.things}, {'I expect about' if is_right else 'I am sure to see exactly'}"
        f" {count} that {attempt.do}.",
        is_right,
        f"We expect {given} × {goes} = {count}, but luck often makes it a few more or a few fewer.",
        scene,
    ).in_words("Work out how many to expect. Must it be exactly that?")


def expected_numbers(pick: Picker) -> SelfMarking:
    scene, numbers = numbered(pick)
    event, wanted, _ = number_event(pick, numbers)
    insist(1 < len(wanted) < len(numbers))
    trials, share = len(numbers) * pick.number(5, 30, 5), f"{len(wanted)}/{len(numbers)}"
    return amount(
        f"{scene} This is done {trials} times, with every number possible each time. How many times would you"
        f" expect the number to be {event}?",
        Step(
            f"Of the {len(numbers)} numbers, {len(wanted)} are {event}",
            share,
            picture=figures.cards(numbers, wanted),
        ),
        Step("Multiply by the number of trials", f"{share} × {trials}"),
        slips=[
            (share, "That is the probability. Multiply it by the number of trials."),
            (f"{trials} ÷ {len(numbers)}", "That is for just one of the numbers."),
        ],
    )


def profit(pick: Picker) -> SelfMarking:
    game, wins = pick.story(STALLS), pick.chance("fraction", "decimal", high=30)
    players, cost, prize = (
        value(wins).denominator * pick.number(10, 40, 5),
        pick.number(2, 5),
        pick.number(6, 15),
    )
    winners = int(players * value(wins))
    insist((players - winners) * cost > winners * prize and players <= 400)
    return amount(
        f"A {game} at a school fair costs {cost} tokens to play, and nobody gets those back. A player wins"
        f" {prize} tokens with probability {wins}, and otherwise wins nothing. How many tokens should the"
        f" game expect to gain from {players} players?",
        Step("The players pay", f"{players} × {cost}"),
        Step("The expected number of winners", f"{wins} × {players}"),
        Step("Take away their prizes", f"{players * cost} − {winners} × {prize}"),
        slips=[
            (f"{winners} × {prize}", "That is what the game pays out. Take it from what the players pay."),
            (f"{players - winners} × {cost} − {winners} × {prize}", "The winners pay to play too."),
        ],
    )


def price_to_break_even(pick: Picker) -> SelfMarking:
    game, (small, big) = pick.story(STALLS), (pick.number(2, 8), pick.number(10, 40, 5))
    rare, common = sorted((pick.chance("decimal", high=40) for _ in range(2)), key=value)
    paid = f"{common} × {small} + {rare} × {big}"
    insist(rare != common and value(paid).denominator == 1)
    return amount(
        f"A {game} at a school fair pays {small} tokens with probability {common}, and {big} tokens with"
        f" probability {rare}. Otherwise it pays nothing. {pick.name()} wants the game to gain nothing and"
        " lose nothing in the long run. How many tokens should it cost to play?",
        Step("In 100 games, the small prizes come to", f"{common} × 100 × {small}"),
        Step("The big prizes come to", f"{rare} × 100 × {big}"),
        Step("Share that among the 100 players", f"{100 * value(paid)} ÷ 100"),
        slips=[
            (f"({small} + {big}) ÷ 2", "The prizes are not equally likely, and many players win nothing."),
            (f"{rare} × {big}", "That pays for only one of the prizes."),
        ],
    )


SKILLS = (
    Skill(
        "expected-frequency",
        "Expected frequency",
        [expected, from_a_picture, putting_back],
        [expected, expected_numbers, how_many_goes, exactly_that_many],
        [profit, kind(two_events, expect_in_parts, Happens.EXACTLY_ONE), price_to_break_even],
    ),
)
