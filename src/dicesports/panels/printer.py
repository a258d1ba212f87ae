"""Printouts made for this class, by the rules chosen."""

from ..printing.build import Order, build, titles
from ..printing.catalogue import PAPERS
from ..rules.checks import Refusal
from ..rules.saving import competition_from
from .new_tournament import SAVED
from .panel import Panel, bar, offer
from .session import Desk

STARTER = ("starter", "starter-key")


class Printer(Panel):
    """Makes one PDF at a press."""

    title = "Print"

    def __init__(self, desk: Desk, lesson: int | None) -> None:
        super().__init__(desk.session)
        self.desk, self.lesson = desk, lesson
        self.page, self.paper = self.choice("Page", style="wide"), self.choice("Paper", PAPERS)
        self.large = self.tick("Large print")
        self.arrange(
            bar(self.button("Make the PDF", self._make, "main"), self.page, self.paper, self.large), self.note
        )

    def _order(self) -> Order:
        group, store = self.session.group, self.session.store
        results = self.desk.scores.page.results()
        tournaments = list(store.kept(group.id, SAVED).values())
        teams = tuple(club.name for club in competition_from(tournaments[-1]).clubs) if tournaments else ()
        return Order(
            (self.desk.rules,),
            self.paper.value,
            2 * group.pairs,
            self.large.value,
            group.name,
            teams,
            results if results.teams else None,
        )

    def _make(self) -> str:
        order = self._order()
        if self.page.value in STARTER and order.results is None:
            raise Refusal("The starter is made from this class's scores, and it has none by these rules yet.")
        pdfs, warnings = build(order, only=self.page.value)
        return "\n".join([*(self.hand_over(name, pdf) for name, pdf in pdfs.items()), *warnings])

    def refresh(self) -> None:
        offer(self.page, titles(self.desk.rules.game, self.lesson))
