"""What several pupil pages share: their data, and the ways in which their answers are put."""

from fractions import Fraction as F

from tests.course.by_listing import DIE, PAIRS, counts, rush_scores, share_of, total

SHOTS = [share_of(DIE, faces) for faces in ([6], [4, 5, 6], [3, 4, 5, 6])]
NHL = [158, 413, 562, 550, 390, 271, 122, 54, 17, 5]  # teams on 0, 1, 2 … goals, as in lesson 8's plan


def bars(*heights):
    """Each team's goals, from a bar chart that starts at 0."""
    return [goals for goals, teams in enumerate(heights) for _ in range(teams)]


def likelihood(chance):
    words = {0: "Impossible", F(1, 2): "Even chance", 1: "Certain"}
    return words.get(chance, "Likely" if chance > F(1, 2) else "Unlikely")


def overlap(chance):
    """How much of the real season's bar chart lies under that of 24 rushes."""
    return sum(min(teams / sum(NHL), p) for teams, p in zip(NHL, counts(24, chance), strict=False))


def ways_to(wanted):
    *first, last = ways = [f"{a}+{b}" for a, b in PAIRS if a + b == wanted]
    return (
        f"{len(ways)} ways out of 36: {', '.join(first)} and {last}" if first else f"1 way out of 36: {last}"
    )


def route(needs, *totals):
    """The working for one of these totals, and then at least this roll."""
    ways = 216 * rush_scores(chart=dict.fromkeys(totals, needs))
    return f"{36 * total(*totals)}/36 × {7 - needs}/6 = {ways}/216"
