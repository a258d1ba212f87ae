"""A tree with two branches at each step, in whole numbers first and then in fractions."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from typing import NamedTuple

from ..charts.figures.tree import Twig, tree
from .calculation import QuestionPicture

Way = tuple[int, int]  # a route, as its first branch and its second: 0 is the upper one


class Fork(NamedTuple):
    """Two branches, and the chance of the upper one: so many out of so many."""

    labels: tuple[str, str]
    top: int
    bottom: int

    def branches(self) -> list[tuple[str, int]]:
        """Each label, with its top number."""
        return list(zip(self.labels, (self.top, self.bottom - self.top), strict=True))


class SmallTree(NamedTuple):
    """So many trials, a first fork, and the fork that follows each of its branches, if one does."""

    title: str
    trials: int
    first: Fork
    then: Sequence[Fork]
    says: Sequence[str]  # on the board: before any counts, after the first, after all, and with the fractions
    headings: Sequence[str] = ()

    def twigs(self, counts: int, fractions: str, blank: str = "", lit: Collection[Way] = ()) -> list[Twig]:
        """Its branches, with counts at so many levels. Fractions follow a pattern like "☐/{bottom}"."""

        def along(fork: Fork, trials: int, level: int) -> list[Twig]:
            return [
                Twig(
                    label,
                    str(Fraction(trials * top, fork.bottom)) if level <= counts else blank,
                    fractions.format(top=top, bottom=fork.bottom),
                )
                for label, top in fork.branches()
            ]

        twigs = along(self.first, self.trials, 1)
        for n, (fork, (_, top)) in enumerate(zip(self.then, self.first.branches(), strict=False)):
            ends = along(fork, self.trials * top // self.first.bottom, 2)
            ends = [end._replace(lit=(n, m) in lit) for m, end in enumerate(ends)]
            twigs[n] = twigs[n]._replace(ends=ends, lit=any(end.lit for end in ends))
        return twigs

    def picture(self, *lit: Way) -> QuestionPicture:
        """The whole tree beside a question, whose routes light up when it is answered."""
        trees = (tree(self.twigs(2, IN_FULL, lit=ways), str(self.trials)).svg for ways in ((), lit))
        return QuestionPicture(*trees)


IN_FULL, TOP_BLANK = "{top}/{bottom}", "☐/{bottom}"
