"""Simulations: choosing a tool, reading the trials, and comparing a model with real results."""

from ....printing import blocks as b
from ....questions.steps import Step, added, other, value
from ....questions.sums import amount, probability
from ....text.wording import counted, listed
from ...paper.choices import Claim, choice
from ..from_steps import SelfMarking
from ..picker import Picker, insist
from ..skill import Skill
from ..stories import ATTEMPTS

CONTESTS = ("chess", "table tennis", "cards", "bowling", "badminton")
ONE_TRIAL = 3  # attempts, in a simulation
TOOLS = {2: "A fair coin", 5: "Five cards", 6: "A fair die", 8: "A fair spinner with eight sections"}
TOO_FEW, WRONG_SHARE, NOT_EQUAL, SOUND = FLAWS = (
    "It has too few trials",
    "Too many of the digits are used",
    "Its outcomes are not equally likely",
    "Nothing is wrong",
)


def choose_a_tool(pick: Picker) -> SelfMarking:
    attempt = pick.story(ATTEMPTS)
    given, scene = attempt.told(pick, "fraction")
    sides = pick.one([sides for sides in TOOLS if sides % value(given).denominator == 0])
    return choice(
        f"{scene} Which tool can stand for one {attempt.thing}, in a single go?",
        list(TOOLS.values()),
        TOOLS[sides],
        f"It has {sides} equally likely outcomes, and {given} of {sides} is a whole number,"
        f" {sides * value(given)}.",
        f"Count each tool's outcomes. You need to be able to take exactly {given} of them.",
    )


def stand_in(pick: Picker) -> SelfMarking:
    attempt = pick.story(ATTEMPTS)
    given, scene = attempt.told(pick, "fraction")
    top, bottom = value(given).as_integer_ratio()
    sides = bottom * (2 if bottom <= 6 else 1)
    right, tool = top * sides // bottom, "die" if sides == 6 else "spinner"
    lasts = sorted({right, top, sides - right, sides // 2})
    options = {last: "1 only" if last == 1 else "1 and 2" if last == 2 else f"1 to {last}" for last in lasts}
    return choice(
        f"{scene} A simulation uses a fair {tool} numbered 1 to {sides}. Which numbers should stand for a"
        f" {attempt.thing} that {attempt.does}?",
        list(options.values()),
        options[right],
        f"It needs {given} of the {sides} numbers, which is {right} of them.",
        f"The numbers that you choose must be {given} of all the numbers.",
    )


def who_is_better(pick: Picker) -> SelfMarking:
    game, name, games = pick.story(CONTESTS), pick.name(), pick.one((3, 4, 5, 60, 80, 100))
    won = games // 2 + 1 if games < 10 else games * pick.number(15, 17) // 20
    return Claim(
        (name),
        ("That is good evidence that I am the better player."),
        (games > 10),
        (
            "Luck alone would hardly ever win so many of so many games."
            if games > 10
            else "That often happens by luck between equal players. It would take many more games to tell."
        ),
        scene=(f"{name} plays {games} games of {game} against a friend, and wins {won}."),
    ).in_words("Could that easily happen by luck, if the players were equally good?")


def random_digits(pick: Picker) -> SelfMarking:
    attempt = pick.story(ATTEMPTS)
    given, scene = attempt.told(pick, "tenths")
    last, needed = int(10 * value(given)) - 1, pick.number(1, ONE_TRIAL - 1)
    groups = ["".join(str(pick.number(0, 9)) for _ in range(ONE_TRIAL)) for _ in range(10)]
    counts = [sum(int(digit) <= last for digit in group) for group in groups]
    hits = [group for group, count in zip(groups, counts, strict=True) if count >= needed]
    insist(last > 1 and 1 < len(hits) < 9)
    event = f"at least one {attempt.does}" if needed == 1 else f"at least two {attempt.do}"
    return probability(
        f"{scene} In a simulation, the digits 0 to {last} stand for a {attempt.thing} that {attempt.does}."
        f" Each group of random digits is three {attempt.things}. Use the groups to estimate the probability"
        f" that {event}.",
        Step(
            (f"Find the groups with at least {counted(needed, 'digit')} from 0 to {last}: {listed(hits)}."),
            mark=("M1 for checking each group."),
        ),
        Step(f"That is {len(hits)} of the {len(groups)} groups", f"{len(hits)}/{len(groups)}"),
        slips=[
            (f"{counts.count(needed)}/{len(groups)}", "“At least” takes in the groups that have more, too."),
            (
                f"{sum(counts)}/{ONE_TRIAL * len(groups)}",
                "One trial is a whole group. Count groups, not digits.",
            ),
        ],
        figure=b.table(("First five", "Next five"), zip(groups[:5], groups[5:], strict=True)).needing(10),
    )


def design(pick: Picker) -> SelfMarking:
    attempt, size = pick.story(ATTEMPTS), pick.number(4, 8)
    given, scene = attempt.told(pick, "percent")
    percent, needed = int(given[:-1]), pick.number(2, size - 1)
    return amount(
        f"{scene} Design a simulation to estimate the probability that at least {needed} of {size}"
        f" {attempt.things} {attempt.do}, using random numbers from 00 to 99. Say what one trial is, and what"
        f" to record. If the numbers that stand for “{attempt.does}” start at 00, what is the last of them?",
        Step((f"One trial is {size} random numbers."), mark=(f"B1 for {size} numbers in a trial.")),
        Step(
            (
                f"Do many trials, and find the fraction in which at least {needed} of the numbers stand for"
                f" “{attempt.does}”."
            ),
            mark=("B1 for the fraction of many trials."),
        ),
        Step(f"It needs {percent} of the 100 numbers, and 00 is one of them. The last", str(percent - 1)),
        slips=[(str(percent), f"Counting from 00, that would be {percent + 1} numbers.")],
        room=[b.Working(6)],
    )


def what_is_wrong(pick: Picker) -> SelfMarking:
    attempt, flaw = pick.story(ATTEMPTS), pick.one(FLAWS)
    given, scene = attempt.told(pick, "tenths")
    tenths = int(10 * value(given))
    insist(2 < tenths < 9)
    last, trials = (
        tenths if flaw == WRONG_SHARE else tenths - 1,
        pick.number(4, 6) if flaw == TOO_FEW else pick.number(200, 500, 100),
    )
    source = "asks a friend to think of a digit" if flaw == NOT_EQUAL else "uses a calculator's random digits"
    why = {
        TOO_FEW: f"With only {trials} trials, luck would matter too much.",
        WRONG_SHARE: f"From 0 to {last} is {last + 1} of the ten digits, and it should be {tenths}.",
        NOT_EQUAL: "People choose some digits much more often than others.",
        SOUND: f"From 0 to {last} is {tenths} of the ten digits, they are random, and there are many trials.",
    }
    return choice(
        f"{scene} A simulation {source}, from 0 to 9. The digits 0 to {last} stand for a {attempt.thing} that"
        f" {attempt.does}. It has {trials} trials. What is wrong with it, if anything?",
        FLAWS,
        flaw,
        why[flaw],
        "Check three things: where the digits come from, how many of them count, and the number of trials.",
    )


def does_the_model_fit(pick: Picker) -> SelfMarking:
    attempt, fits, trials = pick.story(ATTEMPTS), pick.one((True, False)), pick.number(240, 600, 120)
    share = pick.chance("fraction", low=attempt.low, high=attempt.high)
    faces, expected = 6 * value(share), int(trials * value(share))
    insist(faces.denominator == 1)
    count = expected + pick.one((-1, 1)) * (
        pick.number(2, 6) if fits else pick.number(trials // 8, trials // 7)
    )
    return Claim(
        pick.name(),
        "My model fits the real results.",
        fits,
        f"The model expects {faces}/6 × {trials} = {expected}. The real number is {abs(count - expected)}"
        f" away, which is {'as close as luck allows' if fits else 'very unlikely to be luck'}.",
        f"In a model, {faces} of the 6 faces of a fair die stand for a {attempt.thing} that {attempt.does}."
        f" In {trials} real {attempt.things}, {count} {attempt.do}.",
    ).in_words("Work out how many the model expects, and compare.")


def model_against_results(pick: Picker) -> SelfMarking:
    attempt, pairs = pick.story(ATTEMPTS), pick.number(100, 300, 100)
    yes = pick.chance("tenths", low=max(30, attempt.low), high=min(70, attempt.high))
    insist(attempt.can_depend)
    both, mixed = (int(pairs * value(working)) for working in (f"{yes} × {yes}", f"2 × {yes} × {other(yes)}"))
    extra = pick.number(mixed // 5, mixed // 3)
    counts = both + extra, mixed - 2 * extra, pairs - both - mixed + extra
    table = b.table(("Both", "Just one", "Neither"), [counts]).needing(15)
    return amount(
        f"{pick.name()} {attempt.scene}. The table shows how many {attempt.things} {attempt.do}, in each of"
        f" {pairs} pairs. (a) Estimate the probability that one {attempt.thing} {attempt.does}. (b) A model"
        f" uses that for every {attempt.thing}, whatever came before. How many more “Both” results are there"
        " than the model expects?",
        Step(f"(a) Out of {2 * pairs} {attempt.things}", f"(2 × {counts[0]} + {counts[1]}) ÷ {2 * pairs}"),
        Step("(b) The model expects", f"{yes} × {yes} × {pairs}"),
        Step(
            f"One {attempt.thing} seems to affect the next, since the difference is",
            f"{counts[0]} − {both}",
            picture=table.lighting([(0, 0)]),
        ),
        slips=[(str(both), "That is how many the model expects. Take it from the real number.")],
        figure=table,
    )


def how_long_it_takes(pick: Picker) -> SelfMarking:
    attempt = pick.story(ATTEMPTS)
    given, scene = attempt.told(pick, "tenths")
    last = int(10 * value(given)) - 1
    insist(1 < last < 6)
    runs = [
        [*(pick.number(last + 1, 9) for _ in range(pick.one((0, 0, 1, 1, 2, 3)))), pick.number(0, last)]
        for _ in range(5)
    ]
    digits = [*(digit for run in runs for digit in run), *(pick.number(0, 9) for _ in range(20))][:20]
    lengths = [len(run) for run in runs]
    return amount(
        f"{scene} In a simulation, the digits 0 to {last} stand for a {attempt.thing} that {attempt.does}."
        f" One trial goes on until a {attempt.thing} {attempt.does}, and then the next trial starts. Do five"
        f" trials with these random digits: {' '.join(map(str, digits))}. Estimate the mean number of"
        f" {attempt.things} in a trial.",
        Step(
            f"The trials are {listed(''.join(map(str, run)) for run in runs)}.",
            mark="M1 for splitting the digits into trials.",
        ),
        Step("Find the mean of their lengths", f"({added(lengths)}) ÷ 5"),
        slips=[(f"({sum(lengths)} − 5) ÷ 5", f"Count the {attempt.thing} that {attempt.does} too.")],
    )


SKILLS = (
    Skill(
        "simulation",
        "Designing a simulation",
        [stand_in, choose_a_tool, who_is_better],
        [random_digits, what_is_wrong, does_the_model_fit],
        [design, model_against_results, how_long_it_takes],
    ),
)
