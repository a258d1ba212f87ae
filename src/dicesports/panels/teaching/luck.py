"""Luck or loaded: the mystery die, a share settling down, and Wolf's dice."""

from collections.abc import Callable
from functools import partial

import numpy as np

from ...charts import drawings
from ...charts.bars import Bars
from ...charts.views import Settling
from ...course.lessons.luck_or_loaded import loaded
from ...course.lessons.luck_or_loaded.experiment import run_of_scores, run_of_sixes
from ...results import real, simulation
from ...rules.distribution import DIE, FACES
from ...text.checks import Refusal
from ...text.wording import counted, percent
from ...widgets.chart_view import ChartView
from ...widgets.panel import Pane, bar, paragraph, reveal, stage
from ..lesson_panel import LessonPanel
from ..rules_choice import RulesChoice
from ..session import Session

LABELS = tuple(map(str, FACES))
SUBTLE = {"a quarter of the time": "Hard", "a fifth of the time": "Harder"}
MOST_DICE = 6  # of the latest rolls, to show
LONGEST = 1_000_000


class MysteryDie(LessonPanel):
    """A die whose secret stays in the kernel until it is revealed. A subtle one may be fair."""

    title = "The mystery die"
    remembers = ("_weights", "_secret", "counts", "last", "revealed")

    def __init__(self, session: Session, subtle: bool) -> None:
        super().__init__(session)
        self.subtle, self._rng = subtle, simulation.generator()
        self.level = self.dropdown("Level", SUBTLE, lambda _: self.reset())
        self.words, self.view = Pane("The rolls so far"), ChartView(self)
        sizes = (1, 10, loaded.ROLLS, 300) if subtle else (1, 10, loaded.ROLLS)
        rolls = [self.button(f"Roll {size}", partial(self._roll, size), "main") for size in sizes]
        reveal(self.level, subtle)
        secret, new = self.button("Reveal the secret", self._reveal), self.button("New die", self.reset)
        self.arrange(bar(*rolls, secret, new, self.level), stage([self.words, self.note], self.view.box))

    def reset(self) -> None:
        face, how_often = int(self._rng.choice(FACES)), self.level.value if self.subtle else "half the time"
        fair = self.subtle and self._rng.random() < 1 / 2
        self._weights = simulation.FAIR if fair else loaded.loading(how_often, face)
        self._secret = "This die is fair." if fair else f"This die is loaded: it shows {face} {how_often}."
        self.counts, self.last, self.revealed = [0] * len(FACES), list[int](), False

    def _roll(self, times: int) -> None:
        rolls = simulation.roll(tuple(self._weights), times, self._rng)
        self.counts = (self.counts + np.bincount(rolls - 1, minlength=len(FACES))).tolist()
        self.last = rolls[-MOST_DICE:].tolist()

    def _reveal(self) -> None:
        if not self.last:
            raise Refusal("Roll the die first, and say what you think.")
        self.revealed = True

    def refresh(self) -> None:
        rolls = sum(self.counts)
        dice = "".join(map(drawings.die, self.last)) or drawings.die("?")
        secret = paragraph(self._secret, "big") if self.revealed else ""
        latest = f". The last {len(self.last)}:" if len(self.last) > 1 else ""
        so_far = paragraph(f"{counted(rolls, 'roll')} so far{latest}", "big")
        self.words.show(f'{so_far}<div class="ds-mystery ds-tumble" data-roll="{rolls}">{dice}</div>{secret}')
        if rolls:
            self.view.show(
                Bars(
                    "The mystery die",
                    "Face",
                    "Rolls",
                    LABELS,
                    (("Rolls", tuple(self.counts)),),
                    room=10,
                )
            )
        else:
            self.view.wait("Is it fair? Roll it and see.")


class SettlingDown(LessonPanel):
    """One long run, uncovered ten times further at each press."""

    title = "Watch it settle"
    remembers = ("seed", "trials")

    def __init__(self, choice: RulesChoice, scores: bool) -> None:
        super().__init__(choice.session)
        self.choice, self.scores, self._rng = choice, scores, simulation.generator()
        self.words, self.view = Pane("The share so far"), ChartView(self)
        buttons = [
            self.button(f"{10**n:,}", partial(self._show, 10**n), "main") for n in range(1, len(str(LONGEST)))
        ]
        self.arrange(
            bar(*buttons, self.button("New run", self.reset)),
            stage([self.words, self.note], self.view.box, style="pictured"),
        )

    def subject(self) -> object:
        return self.choice.rules

    def reset(self) -> None:
        self.run = run_of_scores(self.choice.rules) if self.scores else run_of_sixes()
        self.shares, self.trials, self.seed = dict[int, float](), 0, int(self._rng.integers(2**31))

    def reveals(self) -> list[Callable[[], object]]:
        return [partial(self._show, 10**n) for n in range(1, len(str(LONGEST))) if 10**n > self.trials]

    def _show(self, trials: int) -> None:
        self.trials = trials

    def refresh(self) -> None:
        run, question = self.run, paragraph(f"We count how often {self.run.event}.", "big")
        if not self.trials:
            self.words.show(question)
            self.view.wait(f"Choose how many {run.trial}s.")
            return
        self.shares = self.shares or run.shares(LONGEST, simulation.generator(self.seed))
        shares = {trials: share for trials, share in self.shares.items() if trials <= self.trials}
        self.view.show(Settling(run.event.capitalize(), f"{run.trial}s", shares, run.chance))
        found = f"After {counted(self.trials, run.trial)}: {percent(shares[self.trials], 1)} of them."
        self.words.show(question + paragraph(found, "words"))


class WolfsDice(LessonPanel):
    """Two real dice, rolled 20,000 times."""

    title = "Wolf's dice"
    remembers_controls = ("which", "theory")

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.which = self.dropdown("Die", ["Choose…", *real.WOLF])
        self.theory, self.view, words = (
            self.tick("Show what a fair die expects"),
            ChartView(self),
            Pane("The source"),
        )
        words.show(paragraph("Were his dice fair?", "big") + paragraph(f"Counts by {real.WOLF_CREDIT}."))
        self.arrange(bar(self.which, self.theory), stage([words, self.note], self.view.box, style="pictured"))

    def reset(self) -> None:
        self.which.index, self.theory.value = 0, False

    def refresh(self) -> None:
        if not (counts := real.WOLF.get(self.which.value)):
            self.view.wait("Choose one of his dice.")
            return
        expected = tuple(float(sum(counts) * chance) for chance in DIE.values()) if self.theory.value else ()
        title = f"Wolf's {self.which.value.lower()} die: {counted(sum(counts), 'roll')}"
        self.view.show(
            Bars(title, "Face", "Rolls", LABELS, (("Wolf", counts),), expected, theory="A fair die")
        )
