"""Some people, sorted by whether they do each of two things."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import Enum

from ....charts.figures.tree import Twig
from ....printing import blocks as b
from ....printing import figures
from ....questions.question import Block
from ..picker import Picker
from ..stories import Habit, crowd

BOTH, FIRST_ONLY, SECOND_ONLY, NEITHER = PARTS = range(4)  # as a two-way table has them
IN_A_VENN = (FIRST_ONLY, BOTH, SECOND_ONLY, NEITHER)


class View(Enum):
    """A way to draw them."""

    TABLE = "two-way table"
    VENN = "Venn diagram"
    TREE = "frequency tree"


class Subgroup(Enum):
    """Some of the people: the places of their parts, the words for one of them, and the words for several."""

    FIRST = (0, 1), "{0.does}", "{0.do}"
    SECOND = (0, 2), "{1.does}", "{1.do}"
    NOT_SECOND = (1, 3), "does not {1.do}", "do not {1.do}"
    BOTH = (0,), "both {0.does} and {1.does}", "both {0.do} and {1.do}"
    FIRST_ONLY = (1,), "{0.does} but does not {1.do}", "{0.do} but do not {1.do}"
    NEITHER = (3,), "does not {0.do} and does not {1.do}", "do not {0.do} and do not {1.do}"
    EITHER = (0, 1, 2), "{0.does} or {1.does}, or both", "{0.do} or {1.do}, or both"
    EXACTLY_ONE = (1, 2), "{0.does} or {1.does}, but not both", "{0.do} or {1.do}, but not both"

    @property
    def parts(self) -> tuple[int, ...]:
        """The parts that it is made of."""
        parts: tuple[int, ...] = self.value[0]
        return parts


@dataclass(frozen=True)
class People:
    """How many there are in each part."""

    person: str
    first: Habit
    second: Habit
    counts: tuple[int, ...]
    view: View

    @property
    def total(self) -> int:
        """How many there are altogether."""
        return sum(self.counts)

    @property
    def picked(self) -> str:
        """The start of a question about one of them."""
        return f"One {self.person} is picked at random. Find the probability that this {self.person}"

    @property
    def as_sets(self) -> str:
        """The sentence that names their two sets."""
        return (
            f"In the Venn diagram, set A is the {self.person}s who {self.first.do}, and set B is those who"
            f" {self.second.do}."
        )

    def counts_in(self, group: Subgroup) -> list[int]:
        """A group's parts."""
        return [self.counts[part] for part in group.parts]

    def size(self, group: Subgroup) -> int:
        """How many are in a group."""
        return sum(self.counts_in(group))

    def does(self, group: Subgroup) -> str:
        """What one of a group does."""
        return str(group.value[1]).format(self.first, self.second)

    def do(self, group: Subgroup) -> str:
        """What they all do."""
        return str(group.value[2]).format(self.first, self.second)

    def drawn(self, lit: Collection[int] = (), known: Collection[int] = PARTS) -> Block:
        """Their figure, with the parts that are known filled in, and some shaded."""
        return {View.TABLE: self._table, View.VENN: self.venn, View.TREE: self.tree}[self.view](lit, known)

    def with_words(self, parts: Sequence[str]) -> Block:
        """Their table or Venn diagram, with something other than a number in each part."""
        if self.view == View.VENN:
            return figures.venn((self.first.label, self.second.label), [parts[part] for part in IN_A_VENN])
        rows = (self.first.labels[0], *parts[:2]), (self.first.labels[1], *parts[2:])
        return b.record(("", *self.second.labels), rows).needing(18)

    def _written(self, parts: Collection[int], known: Collection[int]) -> str:
        if len(parts) == len(PARTS):
            return str(self.total)
        return str(sum(self.counts[part] for part in parts)) if set(parts) <= set(known) else ""

    def _table(self, lit: Collection[int], known: Collection[int]) -> Block:
        rows = (
            (self.first.labels[0], [BOTH], [FIRST_ONLY]),
            (self.first.labels[1], [SECOND_ONLY], [NEITHER]),
            ("Total", [BOTH, SECOND_ONLY], [FIRST_ONLY, NEITHER]),
        )
        cells = [
            (name, *(self._written(some, known) for some in (left, right, left + right)))
            for name, left, right in rows
        ]
        table = b.record(("", *self.second.labels, "Total"), cells, 0 if len(known) == len(PARTS) else 1.9)
        return table.lighting((part // 2, 1 + part % 2) for part in lit).needing(20)

    def venn(
        self, lit: Collection[int] = (), known: Collection[int] = PARTS, names: str = ""
    ) -> figures.Venn:
        """Their Venn diagram, whose sets may have letters for names."""
        counts = [self._written([part], known) or "☐" for part in IN_A_VENN]
        drawn = figures.venn(names or (self.first.label, self.second.label), counts)
        return replace(drawn, lit=[IN_A_VENN.index(part) for part in lit])

    def tree(self, lit: Collection[int] = (), known: Collection[int] = PARTS) -> figures.Tree:
        """Their frequency tree."""

        def branch(label: str, parts: tuple[int, int]) -> Twig:
            ends = [
                Twig(name, self._written([part], known), lit=part in lit)
                for name, part in zip(self.second.labels, parts, strict=True)
            ]
            return Twig(label, self._written(parts, known), ends=ends, lit=any(end.lit for end in ends))

        halves = zip(self.first.labels, ((BOTH, FIRST_ONLY), (SECOND_ONLY, NEITHER)), strict=True)
        return figures.tree([branch(*half) for half in halves], self.total)


def _people(pick: Picker, view: View) -> People:
    person, (first, second, _) = crowd(pick)
    return People(person, first, second, tuple(pick.some(range(2, pick.by_level(13, 20, 25)), 4)), view)


def in_a_table(pick: Picker) -> People:
    """With a different number in each part."""
    return _people(pick, View.TABLE)


def in_a_venn(pick: Picker) -> People:
    """Likewise."""
    return _people(pick, View.VENN)


def in_a_tree(pick: Picker) -> People:
    """Likewise."""
    return _people(pick, View.TREE)
