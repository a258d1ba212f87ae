"""A class's results beside the theory, and one honest verdict."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import NamedTuple

from ..rules.hockey import Hockey
from ..rules.sport import Sport
from ..text.checks import Refusal
from ..text.table import Table, as_html
from ..text.wording import counted, percent, readable, rounded
from .folding import Folding
from .results import Results

FEWEST_GAMES = 5
UNUSUAL = 0.05
TAIL = 0.01  # the last bar holds goals that no more than this share of teams reach
CROWDED = 14  # with more bars than this, the first holds a tail too
BEYOND = 8  # how many bars may be added for scores that the theory hardly expects


class Bar(NamedTuple):
    """One bar: how many there were, and its chance in theory."""

    label: str
    count: int  # type: ignore[assignment]
    chance: Fraction


class Pool(NamedTuple):
    """A class's reports as bars, each counted out of so many tries."""

    bars: Sequence[Bar]
    tries: int
    what: str
    unit: str

    def table(self, theory: bool) -> Table:
        """Counts, fractions and percents."""
        return bars_table(*self, theory=theory)


def bars_table(bars: Sequence[Bar], total: int, what: str, unit: str, theory: bool = True) -> Table:
    """Counts out of a total, as fractions and percents, beside the theory's."""
    rows = [
        (
            label,
            f"{count:,}",
            f"{count}/{total}" if total else "",
            percent(Fraction(count, total)) if total else "",
            rounded(chance * total, 1),
            readable(chance),
        )
        for label, count, chance in bars
    ]
    head, width = (what, unit, "Fraction", "Percent", "Expected", "Theory"), 6 if theory else 4
    return Table(head[:width], [row[:width] for row in rows])


def likely_range(chances: Mapping[int, Fraction]) -> tuple[int, int]:
    """The first and last outcomes that are worth a bar; all beyond them are rare."""
    outcomes = sorted(chances)
    up_to = dict(zip(outcomes, accumulate(float(chances[n]) for n in outcomes), strict=True))
    high = next(n for n in outcomes if up_to[n] >= 1 - TAIL) + 1
    return next(n for n in outcomes if up_to[n] > TAIL), min(high, outcomes[-1])


@lru_cache(maxsize=32)
def _theory(rules: Sport) -> tuple[dict[int, Fraction], int, int]:
    """The chance of each number of goals, and the first and last bars worth drawing."""
    goals = rules.goals()
    low, high = likely_range(goals)
    return dict(goals), low if high >= CROWDED else 0, high


@dataclass(frozen=True, repr=False)
class Comparison:
    """Results against the exact odds of some rules."""

    results: Results
    rules: Sport
    real: bool = False
    printed_bars: bool = False  # keep to the bars on the pupils' sheets, whatever was scored

    @cached_property
    def span(self) -> tuple[int, int]:
        """The goals of the first and last bars."""
        _, low, high = _theory(self.rules)
        top = self.results.open_from
        if top is None:
            top = high if self.printed_bars else min(max(high, *self.results.goals(), 0), high + BEYOND)
        return low if low < top else 0, top

    @cached_property
    def bars(self) -> list[Bar]:
        """A bar for each number of goals, including those that no team scored."""
        return self.bars_of(self.results.goals())

    def bars_of(self, goals: Mapping[int, int]) -> list[Bar]:
        """Any tally of goals, on these same bars."""
        chances, folding = _theory(self.rules)[0], Folding(*self.span)
        goes_higher = self.results.open_ended or max(0, *chances, *self.results.goals()) > folding.high
        labels = folding.labels("0–" if folding.low else "", goes_higher)
        return list(map(Bar, labels, folding.totals(goals, 0), folding.totals(chances, Fraction(0))))

    def result_bars(self) -> list[Bar]:
        """Home ahead, level and away ahead, before any tie-break."""
        names = (
            ("Home ahead", "Level", "Away ahead")
            if isinstance(self.rules, Hockey)
            else ("Home win", "Draw", "Away win")
        )
        games, theory = self.results.regulation(), self.rules.regulation()
        return [Bar(name, games[key], theory[key]) for name, key in zip(names, games, strict=True)]

    def ending_bars(self) -> list[Bar]:
        """How games ended; if any ending is unknown, only whether they were won or level."""
        games, theory = self.results.endings(), self.rules.endings()
        won = games.pop("regulation", 0)
        first, *later = theory
        if set(games) <= set(later):
            return [
                Bar(key.capitalize(), won if key == first else games.get(key, 0), theory[key])
                for key in theory
            ]
        periods = self.rules.periods if isinstance(self.rules, Hockey) else 0
        time = (
            "three periods"
            if periods == 3
            else counted(periods, "period")
            if periods
            else self.rules.full_time
        )
        return [
            Bar("Won", won, theory[first]),
            Bar(f"Level after {time}", sum(games.values()), 1 - theory[first]),
        ]

    @property
    def overlap(self) -> Fraction:
        """The share of the two charts that coincides, from 0 to 1."""
        teams = self.results.teams or 1
        return sum((min(Fraction(bar.count, teams), bar.chance) for bar in self.bars), Fraction())

    @property
    def beyond(self) -> int:
        """How many teams scored a number of goals that these rules never give."""
        possible, top = _theory(self.rules)[0], self.results.open_from
        goals = self.results.goals().items()
        return sum(n for g, n in goals if g not in possible and not (g == top and g < max(possible)))

    def usual_ranges(self) -> list[tuple[int, int]]:
        """The range that each bar stays in for nine classes in ten."""
        from .imaginary_classes import usual_ranges

        return usual_ranges(self.rules, self.results.teams, *self.span)

    @property
    def _judged(self) -> bool:
        return not self.real and (self.results.simulated or not self.rules.assumes)

    @cached_property
    def rarity(self) -> float | None:
        """The share of classes with fair dice that are at least this far from the theory."""
        from .imaginary_classes import rarity

        if not self._judged or self.results.games < FEWEST_GAMES:
            return None
        return rarity(self.rules, self.results.goals(), self.results.open_from)

    @property
    def verdict(self) -> str | None:
        """'typical', 'unusual' or 'too few'; None for real seasons and freely chosen pulls or calls."""
        if self.rarity is None:
            return "too few" if self._judged else None
        return "unusual" if self.rarity <= UNUSUAL else "typical"

    @property
    def words(self) -> str:
        """The verdict, for children."""
        if self.real:
            beyond = f" {counted(self.beyond, 'team')} scored beyond the model." if self.beyond else ""
            return (
                f"The two charts overlap by {percent(self.overlap)}. Real teams are not dice, so there is no"
                f" verdict.{beyond}"
            )
        if self.verdict is None:
            return (
                "No verdict: players made their own choices, and the theory assumes that"
                f" {self.rules.assumes}."
            )
        if self.rarity is None:
            return f"Too few games to tell. Play at least {FEWEST_GAMES}."
        far = f"With fair dice, {classes_in(self.rarity)} at least this far from the theory."
        if self.verdict == "typical":
            return f"Our chart is typical. {far}"
        return f"Our chart is unusual. {far} It could be luck. Check the dice, the rules and the adding up."

    def table(self) -> Table:
        """The bars as counts, fractions and percents."""
        return bars_table(self.bars, self.results.teams, "Goals", "Teams")

    def __repr__(self) -> str:
        return f"{self.table()!r}\n\n{self.words}"

    def _repr_html_(self) -> str:
        return f"{self.table().html()}<p>{as_html(self.words)}</p>"


def classes_in(share: float, one: str = "is", many: str = "are") -> str:
    """A share of classes in round figures, with its verb.

    >>> classes_in(0.32), classes_in(0.81)
    ('about 1 class in 3 is', 'about 8 classes in 10 are')
    """
    if share < 0.001:
        return f"fewer than 1 class in 1,000 {one}"
    if share < 0.37:
        size = round(1 / share)
        return f"about 1 class in {size if size < 30 else round(size, -1):,} {one}"
    return f"nearly every class {one}" if share >= 0.95 else f"about {round(share * 10)} classes in 10 {many}"


def check_comparable(results: object, rules: object) -> None:
    """Refuse anything but results, and rules of their own sport."""
    if not isinstance(results, Results) or not isinstance(rules, Sport):
        raise Refusal("Give the results and then the rules, as in compare(results, Hockey()).")
    if results.rules and results.rules.game != rules.game:
        raise Refusal(
            f"These are {results.rules.game} results. Compare them with {results.rules.game} rules."
        )


def what_to_expect(rules: Sport, games: int) -> list[str]:
    """A warning for the teacher of how far a class of this size usually strays."""
    from .imaginary_classes import folded, imaginary_classes

    teams = 2 * games
    blank = Comparison(Results.from_tally({0: teams}), rules)
    tallies = imaginary_classes(rules, teams)
    bars, ranges = folded(tallies, *blank.span), blank.usual_ranges()
    top = max(range(len(ranges)), key=lambda n: blank.bars[n].chance)
    label, _, chance = blank.bars[top]
    tallest = ((bars >= bars[:, [top]]).sum(axis=1) == 1).mean()
    least, most = zip(*ranges, strict=True)
    strays = ((bars < least) | (bars > most)).any(axis=1).mean()
    return [
        (
            f"With {counted(games, 'game')} and fair dice, the likeliest bar is {label}, and "
            f"{classes_in(tallest, 'has', 'have')} it as the one tallest bar."
        ),
        (
            f"That bar usually holds {least[top]} to {most[top]} teams, against {rounded(chance * teams, 1)}"
            " expected."
        ),
        _sentence(f"{classes_in((tallies[:, 0] == 0).mean(), 'has', 'have')} no team on 0 goals."),
        _sentence(f"{classes_in(strays, 'has', 'have')} some bar outside its usual range."),
    ]


def _sentence(words: str) -> str:
    return words[0].upper() + words[1:]
