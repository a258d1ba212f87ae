"""Lesson 0's three kinds of shot, its vote and the cards for its probability scale."""

from fractions import Fraction

from numpy.random import Generator

from ....questions import pictures as question_pictures
from ....questions import sums
from ....questions.calculation import Calculation
from ....results import simulation
from ....rules.distribution import DIE, FACES, at_least, binomial
from ....rules.football.rules import KICK_NEEDS
from ....rules.hockey.chart import NEVER, STANDARD
from ....rules.sport import Sport
from ....text.table import Table
from ....text.wording import counted, listed
from ...experiments.experiment import Counts, PooledExperiment
from ...experiments.game_trials import shot_words
from ...experiments.report import Reporting
from ...experiments.trials import LIGHT, Effect, PairTrials, Roll, one_move_trial, own_rows
from ...paper.parts import Poll

SHOTS = 12  # of each kind, by each pair
NEEDS = {"Shot on goal": STANDARD[7], "Breakaway": STANDARD[3], "Penalty kick": KICK_NEEDS}
CHANCES = {shot: at_least(needs) for shot, needs in NEEDS.items()}
POLL = Poll(
    f"We take {SHOTS} shots of each kind. Which kind will bring the most goals?", (*NEEDS, "All the same")
)
CARDS = {
    **{f"A {shot.lower()} goes in": chance for shot, chance in CHANCES.items()},
    "One die shows 7": DIE.chance(lambda face: face == 7),
    "One die shows less than 7": DIE.chance(lambda face: face < 7),
}


class Shots(PooledExperiment[Sport]):
    """As many shots of each kind, with their goals counted."""

    trial, what, unit, trials_each = "shot", "Kind of shot", "Goals", SHOTS

    @property
    def report(self) -> Reporting:
        return Reporting(
            "counts", "what-is-likely", f"Your goals from {SHOTS} of each", tuple(NEEDS), each=(0, SHOTS)
        )

    def on_screen(self) -> PairTrials:
        goals = [(shot, listed(range(needs, NEVER), "or")) for shot, needs in NEEDS.items()]
        table, rolls = Table((self.what, "It is a goal if you roll"), goals), {}
        for row, (shot, needs) in enumerate(NEEDS.items()):
            landings = {
                face: Effect(shot_words(face, needs), {shot: 1}, row=row, cheer=True)
                if face >= needs
                else Effect(shot_words(face, needs), row=row)
                for face in FACES
            }
            rolls[shot] = Roll("Roll one die", [LIGHT], landings, table)
        shots = [(one_move_trial(shot, "", shot), SHOTS) for shot in NEEDS]
        rows = own_rows(list(NEEDS))
        return PairTrials(rolls, shots, (self.what, self.unit), rows, sums=list(rows.values()))

    def _question_about_bar(self, label: str, tries: int) -> str:
        return f"We took {counted(tries, label.lower())}. What fraction went in?"

    def chances(self) -> dict[str, Fraction]:
        return CHANCES

    def run(self, trials: int, rng: Generator) -> Counts:
        goals = (simulation.roll(simulation.FAIR, trials, rng) >= needs for needs in NEEDS.values())
        return Counts([int(scored.sum()) for scored in goals], trials)


def in_the_right_order(pairs: int) -> float:
    """The chance that each kind of shot brings more goals than the next hardest, among so many pairs."""
    hard, middle, easy = (binomial(SHOTS * pairs, chance) for chance in CHANCES.values())
    below, not_above = hard.up_to(), easy.up_to()
    return sum(chance * below.get(n - 1, 0) * (1 - not_above[n]) for n, chance in middle.floats().items())


def questions(_: Sport) -> list[Calculation]:
    """The probability of a goal from each kind of shot, then of a save."""
    goals = [
        sums.share(
            f"goal-on-{needs}",
            f"A {shot.lower()} is a goal if you roll a {listed(range(needs, NEVER), 'or')}. What is P(goal)?",
            NEVER - needs,
            len(FACES),
            "faces",
            [("1/2", "A goal and a save need not be equally likely. Count the faces that give a goal.")],
        ).beside(question_pictures.faces(range(needs, NEVER)))
        for shot, needs in NEEDS.items()
    ]
    saves = [
        sums.what_is_left(
            f"save-on-{needs}",
            f"For a {shot.lower()}, P(goal) = {{}}. What is P(save)?",
            f"{NEVER - needs}/6",
        ).beside(question_pictures.faces(range(1, needs)))
        for shot, needs in NEEDS.items()
    ]
    return [*goals, *saves]
