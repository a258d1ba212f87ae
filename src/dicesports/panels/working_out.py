"""Working it out: questions checked as typed, the 6 × 6 grid and the frequency tree."""

from collections.abc import Callable, Sequence
from functools import partial

from ..charts import drawings
from ..rules import working
from ..rules.checks import Refusal
from ..rules.distribution import TWO_DICE
from ..rules.football import Football
from ..rules.hockey import Hockey
from ..rules.marking import Question, stacked
from ..rules.sport import Sport
from ..rules.table import Table
from ..rules.wording import counted, out_of
from .panel import Pane, Panel, bar, offer, paragraph, stage
from .session import Desk, Session

Questions = Callable[[Sport], Sequence[Question]]


class Quiz(Panel):
    """One question at a time, with a hint aimed at each slip."""

    title = "Check our answers"

    def __init__(self, desk: Desk, questions: Questions) -> None:
        super().__init__(desk.session)
        self.desk, self.questions = desk, questions
        self.asked, self.working = Pane("The question"), Pane("The working", "fill working")
        self.typed = self.entry("Our answer", self._check, "a fraction, decimal or %")
        moves = (
            self.button(label, partial(self._move, step))
            for label, step in (("Previous", -1), ("Next question", 1))
        )
        self.arrange(
            bar(*moves, self.button("Show the working", self._show)),
            stage([self.asked, self.typed, self.note], self.working, style="medium"),
        )

    def subject(self) -> object:
        return self.desk.rules

    def reset(self) -> None:
        self.list, self.at, self.shown = self.questions(self.desk.rules), 0, set[int]()

    def _move(self, step: int) -> None:
        self.at = (self.at + step) % len(self.list)

    def _show(self) -> None:
        self.shown.add(self.at)

    def _check(self, text: str) -> str:
        mark = self.list[self.at].check(text)
        if not mark.right:
            raise Refusal(mark.hint)
        self._show()
        return mark.hint

    def refresh(self) -> None:
        question = self.list[self.at]
        self.asked.show(
            paragraph(f"Question {self.at + 1} of {len(self.list)}") + paragraph(question.text, "big")
        )
        self.working.show(question._repr_html_() if self.at in self.shown else "")


class Grid(Panel):
    """A grid to fill a row at a time, and then to shade."""

    title = "The grid"

    def __init__(self, desk: Desk, kind: str) -> None:
        super().__init__(desk.session)
        self.desk, self.kind = desk, kind
        self.shade = self.choice("Shade", action=lambda _: self._fill(all_rows=True), style="wide")
        self.words, self.picture = Pane("What is shaded", "fill working"), Pane("The grid")
        row, rest = (
            self.button("Fill a row", self._fill, "main"),
            self.button("Fill it all", partial(self._fill, True)),
        )
        self.arrange(
            bar(row, rest, self.button("Clear", self.reset), self.shade),
            stage([self.words, self.note], self.picture),
        )

    def subject(self) -> object:
        return self.desk.rules

    def reset(self) -> None:
        self.shade.index = 0 if self.shade.options else None
        self.rows = 0

    def _fill(self, all_rows: bool = False) -> None:
        self.rows = len(self._grid()[0].rows) if all_rows else self.rows + 1

    def _grid(self) -> tuple[Table, str, dict[str, set[object]]]:
        """The grid, what its squares mean, and the squares that each way of shading picks."""
        rules = self.desk.rules
        if isinstance(rules, Football):
            results: dict[str, set[object]] = {
                name.capitalize(): {key[0].upper()} for key, name in working.RESULTS.items()
            }
            words = (
                "The home roll is down the side and the away roll is along the top. H is a home win, D a draw"
                " and A an away win."
            )
            return working.football_grid(rules), words, results
        assert isinstance(rules, Hockey)
        if self.kind == "chart":
            shades: dict[str, set[object]] = {
                working.route_name(r): set(r.totals) for r in working.scoring_routes(rules)
            }
        else:
            shades = {f"A total of {total}": {total} for total in TWO_DICE}
        return (
            working.totals_grid(),
            "Each square is one way that the two dice can land. All are equally likely.",
            shades,
        )

    def refresh(self) -> None:
        self.picture.show("")
        table, words, shades = self._grid()
        offer(self.shade, ["Nothing", *shades])
        picked, squares = (
            shades.get(self.shade.value, set()),
            [cell for _, *row in table.rows for cell in row],
        )
        self.picture.show(drawings.grid(table, self.rows, lambda cell: "ds-shade" * (cell in picked)))
        ways = sum(cell in picked for cell in squares)
        found = (
            paragraph(f"{self.shade.value}: {counted(ways, 'square')}", "big")
            + f"<p>{stacked(out_of(ways, len(squares)))}</p>"
        )
        self.words.show(paragraph(words) + found * bool(picked))


class Tree(Panel):
    """The expected frequency tree, a level at a time."""

    title = "The frequency tree"

    def __init__(self, session: Session, rules: Hockey) -> None:
        super().__init__(session)
        self.branches, self.depth = working.frequency_tree(rules), 0
        self.words, self.picture = Pane("What the tree shows", "fill working"), Pane("The tree")
        labels = ("Hide the numbers", "Show the two dice", "Show the goals")
        buttons = [
            self.button(label, partial(setattr, self, "depth", depth)) for depth, label in enumerate(labels)
        ]
        self.arrange(bar(*buttons[1:], buttons[0]), stage([self.words, self.note], self.picture))

    def refresh(self) -> None:
        rolls, goals = (
            sum(branch.count for branch in self.branches),
            [b.goals for b in self.branches if b.goals],
        )
        words = (
            f"Imagine {rolls} rushes that go just as expected. How many land on each branch?",
            "Now the last die. How many on each branch score?",
            f"Goals: {' + '.join(map(str, goals)) or 0} = {sum(goals)}, out of {rolls} rushes.",
        )
        chance = f"<p>{stacked(out_of(sum(goals), rolls))}</p>" * (self.depth == 2)
        self.words.show(paragraph(words[self.depth], "big") + chance)
        self.picture.show(drawings.tree(self.branches, self.depth))
