"""The probability scale: where the class puts its cards, and where its results and the theory put them."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import partial

from ...charts.figures.scale import scale
from ...course.lessons.how_likely.experiment import CARDS, Shots
from ...text.checks import Refusal
from ...text.table import as_html, stacked
from ...text.wording import LIKELIHOODS, likelihood
from ...widgets.panel import Pane, bar, for_teacher, paragraph, stage
from ..lesson_panel import LessonPanel
from ..pooling.class_reports import ClassReports
from ..rules_choice import RulesChoice
from ..session import Session

LETTERED = [f"{letter}: {card}" for letter, card in zip("ABCDE", CARDS, strict=True)]


def _scale(cards: Mapping[str, Fraction | None]) -> str:
    return scale(("0", "", "", "1/2", "", "", "1"), LIKELIHOODS, cards).svg


class GuessTheScale(LessonPanel):
    """The class says where each card goes, right or wrong."""

    title = "How likely?"
    remembers = ("places",)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.words, self.picture = Pane("The card to place"), Pane("The probability scale")
        places = (self.button(word, partial(self._place, n), "main") for n, word in enumerate(LIKELIHOODS))
        self.arrange(
            bar(*places, self.button("Undo", self._undo, "once")),
            stage([self.words, self.note], self.picture, style="medium whole"),
        )

    def reset(self) -> None:
        self.places: list[int] = []  # of each card so far, among the five words

    def _place(self, word: int) -> None:
        if len(self.places) == len(CARDS):
            raise Refusal("Every card has its place. Press Undo to move one.")
        self.places.append(word)

    def _undo(self) -> None:
        if not self.places:
            raise Refusal("No card has been placed yet.")
        self.places.pop()

    def refresh(self) -> None:
        places = [Fraction(word, len(LIKELIHOODS) - 1) for word in self.places]
        waiting = LETTERED[len(self.places) :]
        self.words.show(
            paragraph("How likely is this event?", "words") + paragraph(f"{waiting[0]}.", "big")
            if waiting
            else paragraph("Those are our guesses. Will the dice agree?", "big")
        )
        self.picture.show(_scale(dict.fromkeys(LETTERED) | dict(zip(LETTERED, places, strict=False))))


class MeasureTheScale(LessonPanel):
    """The cards at the share of our shots that scored, and then at their probabilities."""

    title = "Where the cards belong"
    remembers = ("shown",)

    def __init__(self, choice: RulesChoice, own: ClassReports, to_the_end: bool) -> None:
        super().__init__(choice.session)
        self.to_the_end = to_the_end
        self.reports = own if own.kind is Shots else ClassReports(choice, Shots)
        self.words, self.picture = (
            Pane("What the scale shows", "fill working"),
            Pane("The probability scale"),
        )
        buttons = (
            self.button("Show our results", partial(self._show, "results"), "main"),
            self.button("Show the probabilities", partial(self._show, "theory")),
            self.button("Clear", self.reset),
        )
        self.arrange(*for_teacher(bar(*buttons)), stage([self.words, self.note], self.picture, style="whole"))

    def reset(self) -> None:
        self.shown = ""

    def reveals(self) -> list[Callable[[], object]]:
        if self.to_the_end:
            return [] if self.shown == "theory" else [partial(self._show, "theory")]
        return [partial(self._show, "results")] if self._in() and not self.shown else []

    def _in(self) -> bool:
        return bool(self.reports.values()) and not self.reports.hidden

    def _show(self, what: str) -> None:
        if what == "results" and not self._in():
            raise Refusal("There are no results to show yet. Enter them under Pool first.")
        self.shown = what

    def refresh(self) -> None:
        cards: dict[str, Fraction | None] = dict.fromkeys(LETTERED)
        asks = (
            "Where does each event belong?" if self.to_the_end else "Would you move any of your letters now?"
        )
        words = paragraph(asks, "big")
        if self.shown == "theory":
            cards = dict(zip(LETTERED, CARDS.values(), strict=True))
            lines = (
                f"{card[0]}: {p}, {likelihood(p).lower()}"
                for card, p in zip(LETTERED, CARDS.values(), strict=True)
            )
            words = "".join(f"<p>{stacked(line)}</p>" for line in lines)
        elif self.shown and self._in():
            bars, shots, *_ = self.reports.experiment.pool(self.reports.values())
            cards |= {card: Fraction(bar.count, shots) for card, bar in zip(LETTERED, bars, strict=False)}
            words = paragraph(self.reports.name, "big")
            words += "".join(
                f"<p>{as_html(f'{bar.label}: {bar.count} of {shots} went in.')}</p>" for bar in bars
            )
        self.words.show(words)
        self.picture.show(_scale(cards))
