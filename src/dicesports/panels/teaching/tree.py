"""The tree diagram: expected frequencies first, and then the same routes as fractions."""

from collections.abc import Callable, Sequence
from functools import partial

from ...charts.figures.tree import rush_tree
from ...results.frequency_tree import Branch, frequency_tree
from ...rules.hockey import Hockey
from ...rules.hockey.chart import OUTRIGHT
from ...text.checks import Refusal
from ...text.table import stacked
from ...text.wording import out_of
from ...widgets.panel import Pane, bar, paragraph, stage
from ..lesson_panel import LessonPanel
from ..rules_choice import RulesChoice


def _route_in_words(branch: Branch, rolls: int) -> str:
    """How one route's counts become its fractions."""
    (route, count, goals), ways = branch, branch.route.ways * branch.route.faces
    lines = [f"{count} out of {rolls} is {route.ways}/36."]
    if route.needs == OUTRIGHT:
        lines += ["All of them score.", f"{route.ways}/36 = {ways}/216"]
    else:
        lines += [
            f"{goals} out of those {count} is {route.faces}/6.",
            f"{route.ways}/36 × {route.faces}/6 = {ways}/216",
        ]
    if rolls != 216:
        lines.append(f"216 is {216 // rolls} lots of {rolls}, so that is {goals} out of {rolls}.")
    return paragraph(route.label, "big") + "".join(f"<p>{stacked(line)}</p>" for line in lines)


def _sum_in_words(branches: Sequence[Branch], rolls: int) -> str:
    """All the routes that score, in counts and in fractions."""
    goals = [branch.goals for branch in branches if branch.goals]
    lines = (
        f"{' + '.join(map(str, goals))} = {sum(goals)} goals in {rolls}",
        " + ".join(f"{216 * count // rolls}/216" for count in goals),
        f"= {out_of(216 * sum(goals) // rolls, 216)}",
    )
    return paragraph("All the goals", "big") + "".join(f"<p>{stacked(line)}</p>" for line in lines)


class TreePanel(LessonPanel):
    """The tree, a level at a time and then a route at a time. The routes are added only when asked."""

    title = "The frequency tree"
    remembers = ("depth", "lights", "added")

    def __init__(self, choice: RulesChoice, to_the_end: bool) -> None:
        super().__init__(choice.session)
        self.choice, self.to_the_end = choice, to_the_end
        self.words, self.picture = Pane("What the tree shows", "fill working"), Pane("The tree")
        buttons = (
            self.button("Show the two dice", partial(self._fill, 1)),
            self.button("Show the goals", partial(self._fill, 2)),
            self.button("Light a route", self._light, "main"),
            self.button("Add the routes", self._add),
            self.button("Hide the numbers", partial(self._fill, 0)),
        )
        self.arrange(bar(*buttons), stage([self.words, self.note], self.picture, style="pictured"))

    def subject(self) -> object:
        return self.choice.rules

    def reset(self) -> None:
        self.words.show("")
        self.picture.show("")
        if not isinstance(rules := self.choice.rules, Hockey):
            raise Refusal("The tree belongs to hockey. Choose hockey rules.")
        self.branches = frequency_tree(rules)
        self._fill(2 if self.to_the_end else 0)
        # The hardest shot is lit first and the easiest next, as the sheet asks for them.
        shots = [branch for branch in self.branches if branch.goals and branch.route.needs != OUTRIGHT]
        outright = [branch for branch in self.branches if branch.route.needs == OUTRIGHT]
        self.to_light = [*shots[-1:], *shots[:-1], *outright]

    def reveals(self) -> list[Callable[[], object]]:
        """The counts, then one route. The others and their sum wait for a tree that goes to the end."""
        counts: list[Callable[[], object]] = [
            partial(self._fill, depth) for depth in range(self.depth + 1, 3)
        ]
        if self.to_the_end and self.to_light and not self.added:
            return [*counts, *[self._light] * (len(self.to_light) - self.lights), self._add]
        return [*counts, self._light] if self.to_light and not self.lights else counts

    def _fill(self, depth: int) -> None:
        self.depth, self.lights, self.added = depth, 0, False

    def _light(self) -> None:
        if not self.to_light:
            raise Refusal("This rush chart never scores, so it has no route to light.")
        self.depth, self.lights, self.added = 2, self.lights + 1, False

    def _add(self) -> None:
        if self.lights < max(1, len(self.to_light)):
            raise Refusal("Light every route first, and let the class try the sum.")
        self.added = True

    def refresh(self) -> None:
        rolls = sum(branch.count for branch in self.branches)
        if self.added:
            self.words.show(_sum_in_words(self.branches, rolls))
            self.picture.show(rush_tree(self.branches, 2, [branch.route for branch in self.branches]).svg)
            return
        lit = self.to_light[(self.lights - 1) % len(self.to_light)] if self.lights else None
        words = (
            f"Imagine {rolls} rushes. What is the expected frequency on each branch?",
            "Now the last die. How many on each branch score?",
            "Each branch takes a fraction of what comes before it. What are the fractions?",
        )
        self.words.show(_route_in_words(lit, rolls) if lit else paragraph(words[self.depth], "big"))
        shown = [branch.route for branch in self.to_light[: self.lights]]
        self.picture.show(rush_tree(self.branches, self.depth, shown, lit.route if lit else None).svg)
