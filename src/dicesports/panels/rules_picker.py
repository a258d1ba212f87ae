"""Choosing and making rules by buttons alone: the variations, and the rush chart."""

from dataclasses import replace
from functools import partial
from typing import Any

from ..rules import working
from ..rules.chart import NEVER, OUTRIGHT
from ..rules.checks import MOST_PERIODS, MOST_RUSHES_PULLED, Refusal
from ..rules.distribution import FACES, TWO_DICE
from ..rules.football import own_die
from ..rules.football_game import BEATS
from ..rules.hockey import Hockey
from ..rules.saving import SPORTS
from ..rules.wording import counted
from .panel import Pane, Panel, bar, offer, paragraph, reveal, stage
from .session import Desk

DICE: dict[tuple[int, ...], str] = {
    FACES: "Ordinary",
    (2, 3, 4, 5, 6, 7): "Strong: 2 to 7",
    (0, 1, 2, 3, 4, 5): "Weak: 0 to 5",
    (3, 3, 4, 4, 5, 5): "Steady: 3 3 4 4 5 5",
    (1, 1, 1, 6, 6, 6): "Wild: 1 1 1 6 6 6",
}
PLANS = {0: "never", **{left: f"{left} left" for left in range(1, MOST_RUSHES_PULLED + 1)}}
CALLS = {"any": "any", **{call: call for call in BEATS}}
SWITCHES = {
    "penalties": "Penalties",
    "empty_net": "Empty net (players choose)",
    "skaters": "Skaters",
    "shootout": "Shootout",
    "goalie_rolls": "Goalie rolls the shootout",
    "home_advantage": "Home advantage",
    "tactics": "Tactics",
    "extra_time": "Extra time and penalties",
}
# A keyword, with the side for one that holds a value for each: its label and its options.
LISTS: dict[tuple[str, int | None], tuple[str, dict[Any, Any]]] = {
    ("rushes", None): ("Rushes", {n: n for n in range(1, MOST_RUSHES_PULLED + 1)}),
    ("periods", None): ("Periods", {n: n for n in range(1, MOST_PERIODS + 1)}),
    ("pull", 0): ("Home plans to pull", PLANS),
    ("pull", 1): ("Away plans to pull", PLANS),
    ("rolls", None): ("Rolls", {n: n for n in (1, 2, 3)}),
    ("home_die", None): ("Home die", DICE),
    ("away_die", None): ("Away die", DICE),
    ("calls", 0): ("Home calls", CALLS),
    ("calls", 1): ("Away calls", CALLS),
}
NEEDS = {NEVER: "No goal", 6: "6 scores", **{n: f"{n} to 6 scores" for n in (5, 4, 3, 2)}, OUTRIGHT: "Goal"}


def die_options(faces: tuple[int, ...]) -> dict[tuple[int, ...], str]:
    """The ready-made dice, and this one."""
    return {faces: " ".join(map(str, faces))} | DICE if faces not in DICE else DICE


class RulesMaker(Panel):
    """A panel that changes a desk's rules, and can save them under a name."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.session)
        self.desk = desk
        self.save = self.entry("Save these rules as", self._save, "a name, then Enter")

    def _save(self, name: str) -> str:
        name = self.session.store.save_rules(name, self.desk.rules)
        lessons = "lesson 1" if isinstance(self.desk.rules, Hockey) else "lessons 5 and 7"
        return f"Saved. {name} is now in the Rules list of {lessons} and of Free play."

    def _change(self, **options: Any) -> None:
        self.desk.rules = replace(self.desk.rules, **options)


class RulesPicker(RulesMaker):
    """Every variation of both games."""

    title = "Choose the rules"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._last = {game: sport() for game, sport in SPORTS.items()}
        self.game = self.choice("Game", {game: f"Dice {game}" for game in SPORTS}, self._switch)
        self.ticks = {
            name: self.tick(label, partial(self._set, name, None)) for name, label in SWITCHES.items()
        }
        self.lists = {
            key: self.choice(
                label, options, partial(self._set, *key), "narrow" * isinstance(options.get(1), int)
            )
            for key, (label, options) in LISTS.items()
        }
        self.faces = {
            name: self.entry(f"{label} faces", partial(self._set_faces, name), "0 2 2 4 6 7")
            for name, label in (("home_die", "Home"), ("away_die", "Away"))
        }
        self.text = Pane("The rules", "rules")
        self.arrange(
            bar(self.game, self.save),
            bar(*self.ticks.values()),
            bar(*self.lists.values(), *self.faces.values()),
            self.note,
            self.text,
        )

    def _switch(self, game: str) -> None:
        self._last[self.desk.rules.game] = self.desk.rules
        self.desk.rules = self._last[game]

    def _set(self, name: str, side: int | None, value: object) -> None:
        if side is not None:
            value = tuple(
                value if n == side else old for n, old in enumerate(self.desk.rules.options()[name])
            )
        self._change(**{name: value}, **({"calls": (None, None)} if name == "tactics" else {}))

    def _set_faces(self, name: str, text: str) -> None:
        self._set(name, None, own_die(text))

    def refresh(self) -> None:
        rules, options = self.desk.rules, self.desk.rules.options()
        self.game.value = rules.game
        for name, box in self.ticks.items():
            reveal(box, name in options)
            box.value = options.get(name, False)
        for (name, side), dropdown in self.lists.items():
            reveal(dropdown, name in options and (name != "calls" or options["tactics"]))
            if name in options:
                value: Any = options[name] if side is None else options[name][side]
                value = "any" if value is None else value
                usual = LISTS[name, side][1]
                offer(
                    dropdown,
                    die_options(value) if usual is DICE else {**usual, value: usual.get(value, value)},
                    value,
                )
        for name, faces in self.faces.items():
            reveal(faces, name in options)
        self.text.show(f'<div class="ds-two">{rules._repr_html_()}</div>')


class ChartMaker(RulesMaker):
    """A rush chart, a total at a time, with its proof hidden until it is asked for."""

    title = "Make a rush chart"

    def __init__(self, desk: Desk, target: int | None) -> None:
        super().__init__(desk)
        self.target = target
        self.rows = {total: self.choice(f"{total}", NEEDS, partial(self._set, total)) for total in TWO_DICE}
        self.proof = Pane("The working", "fill working small-working")
        check, clear = (
            self.button("Check the chart", self._check, "main"),
            self.button("Clear the chart", self._clear),
        )
        self.arrange(
            bar(check, clear, self.save),
            stage([bar(*self.rows.values(), style="totals"), self.note], self.proof),
        )

    def subject(self) -> object:
        return self.desk.rules

    def reset(self) -> None:
        self.checked = False

    def _hockey(self) -> Hockey:
        if not isinstance(self.desk.rules, Hockey):
            raise Refusal("The rush chart belongs to hockey. Choose Dice hockey first.")
        return self.desk.rules

    def _set(self, total: int, needs: int) -> None:
        chart = {**self._hockey().options()["chart"].named(), total: needs}
        self._change(chart={total: event for total, event in chart.items() if event != NEVER})

    def _clear(self) -> None:
        self._hockey()
        self._change(chart={})

    def _check(self) -> None:
        self._hockey()
        self.checked = True

    def refresh(self) -> None:
        rules = self.desk.rules
        if not isinstance(rules, Hockey):
            self.proof.show(paragraph("The rush chart belongs to hockey. Choose Dice hockey to change it."))
            return
        for total, dropdown in self.rows.items():
            dropdown.value = rules.chart.get(total, NEVER)
        if not self.checked:
            self.proof.show(rules.table().html())
            return
        mean = working.mean_goals(rules)
        verdict = ""
        if self.target is not None:
            off = (
                "Too many. Take some squares away."
                if mean.answer > self.target
                else "Too few. Let more squares score."
            )
            verdict = f"Exactly {counted(self.target, 'goal')}!" if mean.answer == self.target else off
        goals = mean._repr_html_().replace("<p>", "<p>Mean goals: ", 1)
        self.proof.show(paragraph(verdict, "big") + goals + working.goal_chance(rules)._repr_html_())
