"""A set of games, held as a count of each score."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from ..rules import limits
from ..rules.score import SIDES, Score, outcome
from ..rules.sport import Sport
from ..text import checks
from ..text.checks import Refusal
from ..text.table import Table
from ..text.wording import counted
from .typed import final_score, parse_score


@dataclass(frozen=True, repr=False)
class Results:
    """Games and tallies of goals. Add two to pool them.

    >>> Results.from_scores([(3, 2), "4-3 OT"]).goals()
    {0: 0, 1: 0, 2: 1, 3: 3}
    """

    scores: Mapping[Score, int] = field(default_factory=dict)  # how many games had each score
    tally: Mapping[int, int] = field(default_factory=dict)  # teams known only by their goals
    open_from: int | None = None  # the last bar holds this many goals or more
    rules: Sport | None = field(default=None, compare=False)
    simulated: bool = field(default=False, compare=False)
    notes: Sequence[str] = field(default=(), compare=False)  # how a file was read
    skipped: Sequence[str] = field(default=(), compare=False)  # its rows that were left out, and why

    @classmethod
    def from_scores(cls, scores: Iterable[Sequence[object] | str], rules: Sport | None = None) -> "Results":
        """Results from scores such as (3, 2), (4, 3, 'OT') or '4-3 OT', checked against any rules given."""
        check_rules(rules)
        if isinstance(scores, str) or not isinstance(scores, Iterable):
            raise Refusal("Give the scores as a list, such as [(3, 2), '4-3 OT'].")
        games = Counter(map(_score, scores))
        if rules is not None:
            for score in games:
                rules.check(score)
        return cls(games, rules=rules)

    @classmethod
    def from_tally(
        cls, teams: Mapping[int, int], open_ended: bool = False, rules: Sport | None = None
    ) -> "Results":
        """Results from {goals: how many teams}; if open-ended, the last bar means 'or more'."""
        check_rules(rules)
        if not hasattr(teams, "items"):
            raise Refusal("Give a tally as {goals: how many teams}, such as {0: 1, 1: 4}.")
        tally = {
            checks.whole(goals, "Goals", 0, limits.MOST_GOALS): checks.whole(
                n, "A count", 0, 2 * limits.MOST_GAMES
            )
            for goals, n in teams.items()
        }
        open_from = max(tally) if open_ended and tally else None
        if rules is not None:
            for goals, count in tally.items():
                check_bar(rules, goals, count, goals == open_from)
        return cls({}, {goals: count for goals, count in tally.items() if count}, open_from, rules)

    @property
    def teams(self) -> int:
        """How many teams' goals are known."""
        return 2 * sum(self.scores.values()) + sum(self.tally.values())

    @property
    def games(self) -> int:
        """How many games were played."""
        return self.teams // 2

    def __len__(self) -> int:
        return self.games

    @property
    def open_ended(self) -> bool:
        """Whether the last bar means 'or more'."""
        return self.open_from is not None

    def goals(self, side: str | None = None) -> dict[int, int]:
        """How many teams scored 0, 1, 2 … before any tie-break; a tally counts only when no side is named."""
        if side is not None:
            checks.one_of(side, "The side", SIDES)
        teams = Counter(self.tally if side is None else {})
        for score, games in self.scores.items():
            for goals, team in zip((score.home, score.away), SIDES, strict=True):
                if side in (None, team):
                    teams[goals] += games
        teams = +teams
        if self.open_from is None:
            return {goals: teams[goals] for goals in range(max(teams, default=-1) + 1)}
        more = sum(count for goals, count in teams.items() if goals >= self.open_from)
        return {goals: teams[goals] for goals in range(self.open_from)} | {self.open_from: more}

    def mean(self) -> Fraction | None:
        """Mean goals a team; None if there are no teams, or the last bar is open-ended."""
        if self.open_ended or not self.teams:
            return None
        return Fraction(sum(goals * teams for goals, teams in self.goals().items()), self.teams)

    def regulation(self) -> dict[str, int]:
        """How many games the home side led, were level, and the away side led, before any tie-break."""
        games = dict.fromkeys(("home", "draw", "away"), 0)
        for score, count in self.scores.items():
            games[outcome(score.home - score.away)] += count
        return games

    def endings(self) -> dict[str, int]:
        """How many games ended each way; 'level' is a game with no tie-break recorded."""
        games: Counter[str] = Counter()
        for score, count in self.scores.items():
            games[score.ending or ("level" if score.home == score.away else "regulation")] += count
        return dict(games)

    def __add__(self, other: "Results") -> "Results":
        if not isinstance(other, Results):
            raise Refusal("Only results can be added to results. Make them with Results.from_scores.")
        if self.rules and other.rules and self.rules != other.rules:
            detail = " Their charts differ." if self.rules.title == other.rules.title else ""
            raise Refusal(
                f"These results were played by different rules ({self.rules.title}; {other.rules.title}), so"
                f" one theory cannot fit both.{detail} Set them side by side instead."
            )
        return Results(
            Counter(self.scores) + Counter(other.scores),
            Counter(self.tally) + Counter(other.tally),
            min((top for top in (self.open_from, other.open_from) if top is not None), default=None),
            self.rules or other.rules,
            all(part.simulated for part in (self, other) if part.teams),
        )

    def table(self) -> Table:
        """The tally of goals."""
        rows = [(f"{g} or more" if g == self.open_from else g, teams) for g, teams in self.goals().items()]
        return Table(("Goals", "Teams"), rows, counted(self.games, "game"))

    def __repr__(self) -> str:
        return repr(self.table())

    def _repr_html_(self) -> str:
        return self.table().html()


def check_rules(rules: object) -> None:
    """Refuse anything but a sport's rules, or None."""
    if rules is not None and not isinstance(rules, Sport):
        raise Refusal("Give the rules as Hockey() or Football(), or leave them out.")


def check_bar(rules: Sport, goals: int, teams: int, or_more: bool) -> None:
    """Refuse a tally's bar that the rules cannot produce."""
    possible = rules.possible_goals()
    if teams and goals not in possible and not (or_more and goals < max(possible)):
        raise Refusal(f"No team can score {goals} by these rules. Check the count, or the rules chosen.")


def _score(score: Sequence[object] | str) -> Score:
    if isinstance(score, Score):
        return score
    if isinstance(score, str):
        return parse_score(score)
    parts = list(score) if isinstance(score, Iterable) else []
    if len(parts) not in (2, 3):
        raise Refusal("A score is the home goals and the away goals, such as (3, 2) or (4, 3, 'OT').")
    return final_score(parts[0], parts[1], *map(str, parts[2:]))  # type: ignore[arg-type]
