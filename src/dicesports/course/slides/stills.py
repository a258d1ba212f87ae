"""Slides in place of the panels that a class watches on the board, and that the Dice lab lacks."""

from collections.abc import Callable, Iterator

from ...printing import blocks as b
from ...printing import figures
from ...printing.slides.file import Slide
from ...printing.slides.words import Line
from ...questions.small_tree import IN_FULL, SmallTree
from ...results import real, simulation
from ...results.comparison import Comparison
from ...rules.distribution import FACES
from ...rules.sport import Sport
from ...text.wording import rounded
from ..lessons.luck_or_loaded import loaded
from ..lessons.luck_or_loaded.experiment import run_of_sixes

LONG_RUN, SEED = [10**n for n in range(1, 7)], 1


def _mystery_die(title: str, _: Sport) -> Iterator[Slide]:
    rolls = loaded.mystery_rolls()
    for shown in (5, 10, len(rolls)):
        counts = [rolls[:shown].count(face) for face in FACES]
        chart = figures.bars(FACES, "Face", "Rolls", rolls.count(FACES[-1]), counts, height=9)
        yield Slide(title, [Line(f"Here are its first {shown} rolls. Are you sure yet?")], chart)
    secret = Line(f"This die is loaded: it shows {FACES[-1]} {loaded.MYSTERY}.", "answer")
    yield Slide(f"{title}: the answer", [secret], chart)


def _long_run(title: str, _: Sport) -> Iterator[Slide]:
    run = run_of_sixes()
    shares = run.shares(LONG_RUN[-1], simulation.generator(SEED))
    rows = [(f"{n:,}", f"{round(n * shares[n]):,}", f"{shares[n]:.3f}") for n in LONG_RUN]
    words = Line(f"A computer rolled a fair die. In theory, P(6) is about {rounded(run.chance, 3)}.")
    yield Slide(title, [words], b.table(("Rolls", "Sixes", "Relative frequency"), rows))


def _real_season(title: str, rules: Sport) -> Iterator[Slide]:
    season = next(season for season in real.SEASONS if season.game == rules.game)
    labels, counts, chances = zip(*Comparison(season.results, rules, real=True).bars, strict=True)
    expected = [float(sum(counts) * chance) for chance in chances]
    words = Line(f"The bars are the {season.name} season. The diamonds are what our game expects.")
    chart = figures.bars(labels, "Goals", "Teams", 0, counts, expected, height=9)
    yield Slide(title, [words], chart, f"The counts are from {season.credit}.")


STILLS: dict[str, Callable[[str, Sport], Iterator[Slide]]] = {
    "mystery_die": _mystery_die,
    "settle": _long_run,
    "real_seasons": _real_season,
}


def tree_in_stages(title: str, tree: SmallTree) -> Iterator[Slide]:
    """A tree as the board builds it: its first counts, its second counts, and then its fractions."""
    for stage, words in enumerate(tree.says):
        is_last = stage == len(tree.says) - 1
        twigs = tree.twigs(stage, IN_FULL if is_last else "", blank="?")
        lines = list(map(Line, words.splitlines()))
        yield Slide(f"{title}: the answer" if is_last else title, lines, figures.tree(twigs, tree.trials))
