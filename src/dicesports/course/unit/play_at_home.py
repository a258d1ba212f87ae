"""One page for an adult and a child, who have two dice and nothing else."""

from ...printing import blocks as b
from ...printing import figures
from ...printing.document import Document
from ...printing.illustrations import rush_chart
from ...questions.question import Block
from ...rules.distribution import DIE
from ...rules.football import Football
from ...rules.football.rules import goals_for
from ...rules.hockey import Hockey
from ...rules.hockey.rules import SHORT_GAME
from ...text.wording import about, listed, rounded

HOCKEY, FOOTBALL = Hockey(rushes=SHORT_GAME), Football()
GAMES, MATCHES, LAST_BAR = 3, 6, 4  # the last bar is for so many goals or more


def _expected(rules: Hockey | Football, teams: int) -> str:
    bars = rules.goals().map(lambda goals: min(goals, LAST_BAR))
    return listed(rounded(teams * bars.get(bar, 0), 1).removesuffix(".0") for bar in range(LAST_BAR + 1))


def play_at_home() -> Document:
    """Both games, a bar chart for each, and the theory to set beside them."""
    labels = [*map(str, range(LAST_BAR)), f"{LAST_BAR}+"]

    def record(name: str, games: int) -> list[Block]:
        scores = b.record((name, *range(1, games + 1)), [("You",), ("Me",)], 2)
        return [scores, figures.bars(labels, "Goals", "Scores", min(2 * games, 8), height=13)]

    side = [
        b.Text(
            f"Take turns until you have each had {HOCKEY.rushes_a_game} rushes. A rush is one attack: roll"
            f" both dice, add them and read the rush chart. Play {GAMES} games.",
            "Ice hockey.",
        ),
        rush_chart(HOCKEY),
        b.Text(
            f"Roll one die each, and read off your goals. That is a whole match. Play {MATCHES}.",
            "Football (soccer).",
        ),
        b.record(("Roll", *DIE), [("Goals", *map(goals_for, DIE))]),
        b.Text(
            "Write down each score. Then shade one square for every score, above its number of goals.",
            "Chart it.",
        ),
        b.columns(record("Hockey", GAMES), record("Football", MATCHES)),
        b.Text(
            f"A rush scores with probability {HOCKEY.goal_chance()}, which is {about(HOCKEY.goal_chance())}."
            f" So the theory expects hockey bars of {_expected(HOCKEY, 2 * GAMES)}. For football it expects"
            f" {_expected(FOOTBALL, 2 * MATCHES)}: can you see why, from the six faces of a die? Mark those"
            " heights with a ◆. Your bars will miss them, because so few games are mostly luck. Would more"
            " games come nearer?",
            "Meet the theory.",
        ),
    ]
    words = "Two games for an adult and a child. You need two dice and a pencil."
    return Document("Play at home", [side], words, size=11, picture=b.picture("two dice"))
