"""The tasks in which a pupil predicts, plays and tallies."""

from functools import partial
from typing import ClassVar

import ipywidgets as W

from ...charts import drawings
from ...charts.bars import pool_chart
from ...results.typed import parse_score
from ...rules.hockey import Hockey
from ...rules.hockey.game import COIN
from ...rules.randomness import random_source
from ...rules.score import Score, outcome
from ...text.checks import Refusal
from ...text.table import Table
from ...text.wording import counted
from ...widgets.chart_view import ChartView
from ...widgets.confirmation import Confirmation
from ...widgets.panel import Pane, bar, paragraph, stage, styled, switch
from ..checking import NotDone
from ..roll_and_tally import ALL_GAMES, FIRST_GAMES, LABELS, RULES, RUSHES, roll_games
from .task_panel import TaskPanel, TaskPanels

TEAMS = ("You", "The Bears")
MOST_AT_ONCE = 200


def _marks(score: Score) -> str:
    home, away = (LABELS[min(goals, len(LABELS) - 1)] for goals in (score.home, score.away))
    return f"One mark goes in the row for {home}, and one in the row for {away}."


class Predict(TaskPanel):
    """A guess at the commonest number of goals."""

    needs_prediction = False

    def __init__(self, notebook: TaskPanels) -> None:
        super().__init__(notebook)
        self.confirm = Confirmation(self)
        question = "This clears every game, chart and answer in the notebook. Start again?"
        again = self.button("Start again", partial(self.confirm.ask, question, notebook.start_again), "small")
        self.guesses = {label: self.button(label, partial(self._predict, label), "large") for label in LABELS}
        self.arrange(bar(*self.guesses.values()), bar(again, self.confirm.box))

    def reset(self) -> None:
        self.confirm.dismiss()

    def _predict(self, label: str) -> None:
        if self.games.scores and label != self.games.prediction:
            raise Refusal("You have started playing, so your prediction stays. A wrong one is fine!")
        self.games.prediction = label

    def draw(self) -> None:
        for label, button in self.guesses.items():
            switch(button, "on", label == self.games.prediction)

    def progress(self) -> str:
        if not self.games.prediction:
            raise NotDone("Press the number that you predict.")
        return f"You predict {self.games.prediction}. Now find out!"


class PlayOneGame(TaskPanel):
    """A game against the computer, a rush at a time. It goes into the tally when it ends."""

    def __init__(self, notebook: TaskPanels) -> None:
        super().__init__(notebook)
        self._rng, self.card = random_source(), W.HTML()
        self.scene, self.chart, self.strips = Pane("The game"), Pane("The rush chart"), W.HTML()
        self.roll = self.button("Roll the dice", partial(self._play, 1), "main large")
        self.roll.layout.width = "13em"
        rest, again = (
            self.button("Finish the game", partial(self._play, 2 * RUSHES)),
            self.button("Play again", self._again),
        )
        self.arrange(
            bar(self.roll, rest, again),
            stage([self.scene], self.chart, style="short"),
            self.strips,
            self.card,
        )

    def reset(self) -> None:
        # One long period, in which the pupil has won the toss.
        self.game = Hockey(RUSHES, periods=1).start(TEAMS, COIN)
        self.goals: list[bool] = []  # whether each rush scored
        for roll in self.games.rolls[len(self.game.entries) :]:
            before = self.game.score
            self.game.enter(roll)
            if not (self.game.ask and self.game.ask.follows):
                self.goals.append(self.game.score != before)

    @property
    def _over(self) -> bool:
        return len(self.goals) == 2 * RUSHES

    def _play(self, rushes: int) -> str:
        if self._over:
            raise Refusal("This game is over. Press Play again, or go on to the next task.")
        for _ in range(min(rushes, 2 * RUSHES - len(self.goals))):
            before = self.game.score
            self.game.move(self._rng)
            self.goals.append(self.game.score != before)
        self.games.rolls = list(self.game.entries)
        if not self._over:
            return ""
        self.games.played += 1
        self.games.first_played = self.games.first_played or list(self.game.score[:2])
        if len(self.games.scores) == ALL_GAMES:
            return "Your tally is full, so that game was just for fun."
        self.games.scores.append(self.game.score)
        return f"That game is in your tally. {_marks(self.game.score)}"

    def _again(self) -> None:
        if self.goals and not self._over:
            raise Refusal("Finish this game first. Every game counts, even one that is going badly!")
        self.games.rolls = []
        self.reset()

    def _commentary(self) -> str:
        if not self.goals:
            return paragraph("You go first. Roll the dice!", "words")
        (first, second, *last), route = self.game.dice, self.game.route
        assert route is not None
        words = f"{TEAMS[(len(self.goals) - 1) % 2]} rolled {first} + {second} = {first + second}."
        if last:
            words += f" {route.name}! The next die is {last[0]}."
        ending = ("GOAL!", "goal") if self.goals[-1] else ("Saved!" if last else "No goal.", "big")
        return paragraph(words) + paragraph(*ending)

    def draw(self) -> None:
        home, away = self.game.score[:2]
        self.roll.description = "Roll for the Bears" if len(self.goals) % 2 else "Roll the dice"
        self.scene.show(
            paragraph(f"{TEAMS[0]} {home} – {away} {TEAMS[1]}", "big")
            + drawings.dice(self.game.dice)
            + self._commentary()
        )
        self.chart.show(RULES.table().html(self.game.chart()[1]))
        self.strips.value = "".join(
            drawings.rush_strip(team, self.goals[side::2], RUSHES) for side, team in enumerate(TEAMS)
        )
        self.card.value = self.results()

    def results(self) -> str:
        """The first game's score, large enough for the teacher to read from the front."""
        if not self.games.first_played:
            return ""
        score = paragraph("{} – {}".format(*self.games.first_played), "hold-up")
        return (
            paragraph("Your first game goes on the class's chart too. Show this score to your teacher.")
            + score
        )

    def progress(self) -> str:
        if not self._over:
            if not self.games.played:
                raise NotDone(f"Keep rolling until both teams have had {RUSHES} rushes.")
            return f"You have played {counted(self.games.played, 'game')}. This one is not finished."
        home, away = self.game.score[:2]
        result = {"home": "You won", "draw": "It is a draw", "away": "The Bears won"}[outcome(home - away)]
        return f"{result}: {home}–{away}."


class AddGames(TaskPanel):
    """Games rolled by the computer or typed in, up to a target. Undo takes back this panel's last press."""

    target: ClassVar[int]

    def __init__(self, notebook: TaskPanels) -> None:
        super().__init__(notebook)
        self.one = self.button("Roll 1 game", partial(self.roll, 1), "main large")
        self.typed = styled(self.entry("Or type a real score", self._type, "3 2, then Enter"), "numbers")
        self.undo = self.button("Undo", self._undo, "once")

    def reset(self) -> None:
        self._added: list[tuple[int, list[Score]]] = []  # for each press, where its games went, and the games

    def results(self) -> str:
        return self.tally.value

    def _room(self) -> int:
        if (room := self.target - len(self.games.scores)) <= 0:
            raise Refusal(f"You have {self.target:,} games. Go on to the next task.")
        return room

    def _add(self, scores: list[Score]) -> str:
        self._added.append((len(self.games.scores), scores))
        self.games.scores += scores
        if len(scores) > 1:
            return f"That added {len(scores)} games, which is {2 * len(scores)} tally marks."
        (score,) = scores
        return f"The score was {score}. {_marks(score)}"

    def roll(self, games: int) -> str:
        """Have the computer roll some games."""
        return self._add(roll_games(min(games, self._room()), self.notebook.rng))

    def _type(self, text: str) -> str:
        self._room()
        RULES.check(score := parse_score(text))
        said = self._add([Score(score.home, score.away)])
        return f"We tally the goals from before overtime. {said}" if score.tag else said

    def _undo(self) -> str:
        start, scores = self._added[-1] if self._added else (0, [])
        if not scores:
            raise Refusal("There is nothing to undo here.")
        if self.games.scores[start:] != scores:
            raise Refusal("You have played more games in another task since then, so these ones stay.")
        del self.games.scores[start:], self._added[-1]
        return f"That took back {counted(len(scores), 'game')}."

    def progress(self) -> str:
        if (games := len(self.games.scores)) < self.target:
            raise NotDone(f"You have {counted(games, 'game')}. Keep going until you have {self.target:,}.")
        return f"You have {self.target:,} games, so there are {2 * self.target:,} teams in your tally."


class FirstGames(AddGames):
    """The first few games, one at a time, with their tally."""

    target = FIRST_GAMES

    def __init__(self, notebook: TaskPanels) -> None:
        super().__init__(notebook)
        self.scores = Pane("The scores")
        self.arrange(bar(self.one, self.typed, self.undo), stage([self.scores], self.tally))

    def draw(self) -> None:
        rows = [
            (n, f"{score.home} – {score.away}") for n, score in enumerate(self.games.scores[:FIRST_GAMES], 1)
        ]
        self.scores.show(Table(("Game", "Score"), rows).html(len(rows) - 1))
        self.show_tally(FIRST_GAMES, with_counts=False)


class ManyGames(AddGames):
    """The tally and the bars, growing to a thousand games."""

    target, needs_games, needs_drawing = ALL_GAMES, FIRST_GAMES, True

    def __init__(self, notebook: TaskPanels) -> None:
        super().__init__(notebook)
        self.view = ChartView(self)
        self.size = self.watch(W.IntSlider(10, min=10, max=MOST_AT_ONCE, step=10, description="How many"))
        self.many = self.button("", lambda: self.roll(self.size.value), "main large")
        self.many.layout.width = "10.5em"
        self.arrange(
            bar(self.one, self.many, self.size),
            bar(self.typed, self.undo),
            stage([self.tally], self.view.box, style="growing"),
        )

    def draw(self) -> None:
        assert self.view is not None
        self.many.description = f"Roll {self.size.value} games"
        self.show_tally()
        self.view.show(
            pool_chart(
                f"My {counted(len(self.games.scores), 'game')}",
                self.games.bars(),
                theory=False,
                name="My teams",
            )
        )
