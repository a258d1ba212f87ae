"""The eight lessons: what each asks, votes on and collects. The board and the paper both read this."""

from fractions import Fraction
from typing import NamedTuple

from ..rules import loaded
from ..rules.checks import Refusal
from ..rules.competition import Club
from ..rules.distribution import FACES, TWO_DICE
from ..rules.football import Football
from ..rules.hockey import Hockey
from ..rules.league import League
from ..rules.sport import Sport
from ..rules.working import route_name, scoring_routes
from .report import Report, scores_report

ROLLS = 36  # by each pair, in lessons 2 and 3
WATCHED_TOTALS = (2, 7, 12)
MATCHES = 10
RUSHES_LEFT = 3
ENDINGS_EACH = 5  # with the goalie in, and as many again with the goalie pulled
GROUP = 6
TARGET_GOALS = 2
MOST_VOTES = 999


class Topic(NamedTuple):
    """One lesson of the course."""

    number: int
    slug: str
    title: str
    ages: int
    question: str
    vote: str
    options: tuple[str, ...]

    @property
    def notebook(self) -> str:
        """The name of its notebook, without the ending."""
        return f"{self.number:02}-{self.slug}"

    def ballot(self, when: str) -> Report:
        """The vote taken 'before' or 'after'."""
        return Report("vote", f"vote {self.number} {when}", self.vote, self.options, each=(0, MOST_VOTES))


LESSONS = {
    topic.number: topic
    for topic in (
        Topic(
            1,
            "match-day",
            "Match day",
            9,
            "How many goals does a team score?",
            "Maths can predict a class's chart of goals. With fair dice, how close will the real chart be?",
            ("Exactly the same", "A similar shape", "Nothing like it"),
        ),
        Topic(
            2,
            "two-dice",
            "Two dice",
            9,
            "Are all totals equally likely?",
            "Roll two dice and add them. Which total comes up most often: 2, 7 or 12?",
            ("2", "7", "12", "All the same"),
        ),
        Topic(
            3,
            "chance-of-a-goal",
            "The chance of a goal",
            11,
            "What is the chance that a rush scores?",
            "Which brings more goals: sevens or breakaways?",
            ("Sevens", "Breakaways", "The same"),
        ),
        Topic(
            4,
            "luck-or-loaded",
            "Luck or loaded?",
            11,
            "Can we tell a loaded die from a lucky one?",
            "If every die in the room is fair, could our test still accuse one?",
            ("Never", "Hardly ever", "Quite often"),
        ),
        Topic(
            5,
            "dice-football",
            "Dice football",
            10,
            "Are win, draw and lose equally likely?",
            "In how many of its matches will the home side win?",
            ("About a third", "About half", "About two thirds"),
        ),
        Topic(
            6,
            "pull-the-goalie",
            "Pull the goalie?",
            13,
            "How can we tell whether a plan is good?",
            "You are one goal down with three rushes left. Which plan wins more often?",
            ("Goalie in", "Goalie pulled", "No difference"),
        ),
        Topic(
            7,
            "tournament-day",
            "Tournament day",
            9,
            "Does the best team always win?",
            "One club in each group adds 1 to every roll. How often will it top its group?",
            ("Hardly ever", "About half the time", "Nearly always"),
        ),
        Topic(
            8,
            "design-your-own",
            "Design your own game",
            12,
            "Can we build a game to order?",
            "A chart averages two goals a team. How often will a team score exactly two?",
            ("Less than half the time", "About half the time", "Nearly always"),
        ),
    )
}
ROUTES = {"Primary": (1, 2, 5, 7), "Secondary": (1, 2, 3, 4, 6, 8)}


def target_chance() -> Fraction:
    """The chance of a goal that lesson 8's charts must have."""
    return Fraction(TARGET_GOALS, Hockey.rushes * Hockey.periods)


def target_rules() -> Hockey:
    """One game that meets lesson 8's target; all that do have the same odds."""
    return Hockey(chart={max(total for total in TWO_DICE if TWO_DICE[total] == target_chance()): 1})


def usual_rules(lesson: int) -> Sport:
    """The rules that a lesson is written for."""
    return {5: Football(home_advantage=True), 7: Football(), 8: target_rules()}.get(lesson, Hockey())


def report(lesson: int, rules: Sport) -> Report:
    """What each pair reports in a lesson."""
    if lesson > 1 and rules.game != usual_rules(lesson).game:
        raise Refusal(f"Lesson {lesson} is played by {usual_rules(lesson).game} rules. Choose those instead.")
    topic = LESSONS[lesson].slug
    match lesson:
        case 2:
            totals = tuple(f"{total}s" for total in WATCHED_TOTALS)
            return Report("counts", topic, f"Your {ROLLS} rolls", totals, None, (0, ROLLS), (0, ROLLS))
        case 3:
            assert isinstance(rules, Hockey)
            routes = tuple(map(route_name, scoring_routes(rules)))
            if not routes:
                raise Refusal("This chart never scores, so there are no goals to collect. Let a total score.")
            return Report(
                "counts", topic, "Your goals, by how they came", routes, rules, (0, ROLLS), (0, ROLLS)
            )
        case 4:
            limits = (min(loaded.biggest_count()), loaded.ROLLS)
            return Report("counts", topic, f"Your {loaded.ROLLS} rolls", ("Biggest count",), None, limits)
        case 5:
            results = ("Home wins", "Draws", "Away wins")
            return Report(
                "counts", topic, f"Your {MATCHES} matches", results, rules, (0, MATCHES), (MATCHES, MATCHES)
            )
        case 6:
            return Report(
                "counts", topic, "Games you won", ("Goalie in", "Goalie pulled"), rules, (0, ENDINGS_EACH)
            )
        case 7:
            place = ("Place of the +1 club",)
            return Report("counts", topic, "Your league", place, rules, (1, GROUP), None, "group", GROUP // 2)
        case 8:
            return scores_report(rules, topic)
    return scores_report(rules)


def group_league(rules: Football) -> League:
    """Lesson 7's league, in which the first club adds 1 to every roll and everyone meets once."""
    clubs = [Club("A", tuple(face + 1 for face in FACES)), *map(Club, "BCDEF")]
    return League(clubs, rules, "everyone" if rules.home_advantage else "nobody", seed=0, twice=False)
