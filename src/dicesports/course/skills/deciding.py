"""Using probability to decide: comparing two plans, and designing a simulation."""

from ...printing import blocks as b
from ...questions.steps import Step, comes_to, other, value
from ...questions.sums import amount, probability
from ...text.wording import counted, listed
from ..paper.choices import Claim, choice
from .from_steps import SelfMarking
from .picker import Picker, insist
from .skill import Skill
from .stories import ATTEMPTS

# The aim, the one step of plan A, and the two steps of plan B.
PLANS = (
    ("score a goal", "a long shot", "a pass", "a close shot"),
    ("score at basketball", "a long throw", "a dribble", "a short throw"),
    ("win a tennis point", "a smash", "a lob", "a volley"),
    ("cross a gap in a video game", "a big jump", "a climb", "a small jump"),
    ("get a golf ball onto the green", "a long drive", "a short drive", "a chip"),
    ("land a skateboard trick", "a flip", "a spin", "a slide"),
)
CONTESTS = ("chess", "table tennis", "cards", "bowling", "badminton")
ONE_TRIAL = 3  # attempts, in a simulation


def better_plan(pick: Picker) -> SelfMarking:
    aim, only, first, second = pick.story(PLANS)
    forms = ("percent", "fraction") if pick.level == 1 else ("decimal", "tenths")
    (a, p), q = (pick.chance(form, low=20, high=85) for form in forms), pick.chance("tenths", low=40)
    plan, working = pick.by_level(
        (f"{second}, which works with probability {p}", p.replace("/", " ÷ ")),
        (
            f"{first} and then {second}, which must both work. They are independent, with probabilities {p}"
            f" and {q}",
            f"{p} × {q}",
        ),
        (
            f"two independent tries at {second}. Each works with probability {p}, and one is enough",
            f"1 − {other(p)} × {other(p)}",
        ),
    )
    lead = value(a) - value(working)
    insist(abs(lead) <= value("0.1"))  # too close to guess
    insist("/" not in comes_to(working))  # a decimal that ends
    insist(lead or pick.level == 1)  # which is the only level that offers a tie
    return choice(
        f"{pick.name()} wants to {aim}. Plan A is {only}, which"
        f" works with probability {a}. Plan B is {plan}. Which is more likely to work? Show why.",
        ("Plan A", "Plan B", "They are equally likely")[: pick.by_level(3, 2, 2)],
        "Plan A" if lead > 0 else "Plan B" if lead else "They are equally likely",
        f"For plan A it is {float(value(a)):g}.",
        pick.by_level(
            "Write both probabilities as decimals, so that you can compare them.",
            "Plan B needs both steps, so multiply their probabilities. Then compare.",
            "Plan B fails only if both tries fail. Find that probability, and take it from 1.",
        ),
        Step("For plan B", working),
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
        f"{scene} In a simulation, the digits 0 to {last} stand for that. Each group of random digits is"
        f" three {attempt.things}. Use the groups to estimate the probability that {event}.",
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


SKILLS = (
    Skill("compare-plans", "Comparing two plans", [better_plan], [better_plan], [better_plan]),
    Skill("simulation", "Designing a simulation", [stand_in, who_is_better], [random_digits], [design]),
)
