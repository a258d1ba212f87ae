"""Choosing and making rules by buttons alone: the variations, and the rush chart."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import ipywidgets as W

from ...charts import arena
from ...course.lessons import LESSONS
from ...questions import working
from ...rules.distribution import TWO_DICE
from ...rules.hockey import Hockey
from ...rules.hockey.chart import NEVER, OUTRIGHT
from ...rules.options import Option
from ...rules.score import SIDES
from ...rules.sports import SPORTS
from ...storage.saving import rules_data
from ...storage.store import EVERYONE, OWN_RULES
from ...text.checks import Refusal
from ...text.wording import counted, listed
from ...widgets.confirmation import Confirmation
from ...widgets.panel import Pane, bar, for_teacher, offer, paragraph, reveal, stage, styled
from ..lesson_panel import LessonPanel
from ..rules_choice import RulesChoice

NEEDS = {
    NEVER: "No goal",
    6: "Goal on a 6",
    **{n: f"Goal on {n} to 6" for n in (5, 4, 3, 2)},
    OUTRIGHT: "Goal",
}


def offered_with(offered: Mapping[Any, object], value: object) -> Mapping[Any, object]:
    """An option's usual values, and the present one if it is not among them."""
    words = " ".join(map(str, value)) if isinstance(value, tuple) else value
    return offered if value in offered else {**offered, value: words}


class RulesMaker(LessonPanel):
    """A panel that changes a page's rules, and can save them under a name."""

    def __init__(self, choice: RulesChoice) -> None:
        super().__init__(choice.session)
        self.choice = choice
        self.save = self.entry("Save these rules as", self._save, "a name, then Enter")
        self.saved, self.confirm = (
            self.dropdown("Saved rules", action=lambda _: self.confirm.dismiss()),
            Confirmation(self),
        )
        load, delete = self.button("Load", self._load), self.button("Delete", self._delete)
        rename = self.entry("Rename", self._rename, "a name, then Enter")
        self.library = W.VBox([bar(self.saved, load, rename, delete, style="small"), self.confirm.box])

    def _chosen(self) -> str:
        if self.saved.value not in self.session.store.own_rules():
            raise Refusal("Choose some rules from the Saved rules list first.")
        return str(self.saved.value)

    def _load(self) -> str:
        self.choice.rules = self.session.store.own_rules()[name := self._chosen()]
        return f"Loaded {name}."

    def _rename(self, text: str) -> str:
        name = self.session.store.rename_item(EVERYONE, OWN_RULES, self._chosen(), text)
        return f"They are now called {name}."

    def _delete(self) -> None:
        name = self._chosen()

        def delete() -> str:
            self.session.store.discard(EVERYONE, OWN_RULES, name)
            return f"Deleted {name}. Any results played by them are kept."

        self.confirm.ask(f"Delete the rules {name}, for every class?", delete)

    def refresh(self) -> None:
        names = sorted(self.session.store.own_rules())
        offer(self.saved, {"": "Choose…", **{name: name for name in names}})
        reveal(self.library, names)

    def _save(self, name: str) -> str:
        name = self.session.store.save_rules(name, self.choice.rules)
        lessons = [
            f"lesson {lesson.number}"
            for lesson in LESSONS.values()
            if lesson.offers_rules and lesson.rules.game == self.choice.rules.game
        ]
        return f"Saved. {name} is now in the Rules list of {listed([*lessons, 'Free play'])}."

    def _change(self, **options: Any) -> None:
        self.choice.rules = replace(self.choice.rules, **options)


class RulesPicker(RulesMaker):
    """A control for each option that the sports declare."""

    title = "Choose the rules"

    def __init__(self, choice: RulesChoice) -> None:
        super().__init__(choice)
        self.game = self.dropdown("Game", {game: f"Dice {game}" for game in SPORTS}, choice.switch)
        self.ticks: dict[str, Any] = {}
        self.lists: dict[tuple[str, int | None], Any] = {}  # by keyword, and side if each has its own value
        self.boxes: dict[str, Any] = {}
        for sport in SPORTS.values():
            for keyword, option in sport.options().items():
                self._add_controls(keyword, option)
        self.text = Pane("The rules", "rules")
        styled(self.box, "for-teacher")
        self.arrange(
            bar(self.game, self.save),
            self.library,
            bar(*self.ticks.values()),
            bar(*self.lists.values(), *self.boxes.values()),
            self.note,
            self.text,
        )

    def _add_controls(self, keyword: str, option: Option) -> None:
        if option.check is None:
            self.ticks[keyword] = self.tick(option.label, partial(self._set, keyword, None))
        elif option.offered:
            each = {side: f"{name.title()} {option.label.lower()}" for side, name in enumerate(SIDES)}
            style = "narrow" if all(isinstance(words, int) for words in option.offered.values()) else ""
            for side, label in each.items() if option.each_side else [(None, option.label)]:
                self.lists[keyword, side] = self.dropdown(
                    label, option.offered, partial(self._set, keyword, side), style
                )
        if option.typed:
            self.boxes[keyword] = self.entry(
                f"Own {option.label.lower()}", partial(self._set, keyword, None), option.example
            )

    def _set(self, keyword: str, side: int | None, value: object) -> None:
        rules = self.choice.rules
        if side is not None:
            value = [value if n == side else old for n, old in enumerate(getattr(rules, keyword))]
        dependants = [other for other, option in rules.options().items() if option.needs == keyword]
        self._change(**{keyword: value}, **{other: getattr(type(rules), other) for other in dependants})

    def refresh(self) -> None:
        rules = self.choice.rules
        options = {
            keyword: option
            for keyword, option in rules.options().items()
            if not option.needs or getattr(rules, option.needs)
        }
        self.game.value = rules.game
        for keyword, tick in self.ticks.items():
            reveal(tick, keyword in options)
            tick.value = getattr(rules, keyword, False)
        for (keyword, side), dropdown in self.lists.items():
            reveal(dropdown, keyword in options)
            if keyword in options:
                value = getattr(rules, keyword) if side is None else getattr(rules, keyword)[side]
                offered, check = options[keyword].offered, options[keyword].check or str
                value = next((usual for usual in offered if check(usual) == value), value)
                offer(dropdown, offered_with(offered, value), value)
        for keyword, box in self.boxes.items():
            reveal(box, keyword in options)
        self.text.show(f'<div class="ds-two">{rules._repr_html_()}</div>')
        super().refresh()


class ChartMaker(RulesMaker):
    """A rush chart, a total at a time, with its proof hidden until it is asked for."""

    title = "Make a rush chart"
    remembers = ("checked",)

    def __init__(self, choice: RulesChoice, target: int | None) -> None:
        super().__init__(choice)
        self.target = target
        self.rows = {total: self.dropdown(f"{total}", NEEDS, partial(self._set, total)) for total in TWO_DICE}
        self.proof = Pane("The working", "fill working small-working")
        check, clear = (
            self.button("Check the rush chart", self._check, "main"),
            self.button("Clear it", self._clear),
        )
        self.back = self.button("Go back to hockey", partial(choice.switch, "hockey"), "main")
        self.arrange(
            bar(self.back, check, clear, *for_teacher(self.save)),
            *for_teacher(self.library),
            stage([bar(*self.rows.values(), style="totals"), self.note], self.proof, style="chart-maker"),
        )

    def subject(self) -> object:
        return self.choice.rules

    def reset(self) -> None:
        self.checked = False

    def _hockey(self) -> Hockey:
        if not isinstance(self.choice.rules, Hockey):
            raise Refusal("The rush chart belongs to hockey. Go back to hockey first.")
        return self.choice.rules

    def _set(self, total: int, needs: int) -> None:
        chart = {**rules_data(self._hockey())["chart"], total: needs}
        self._change(chart={total: event for total, event in chart.items() if event != NEVER})

    def _clear(self) -> None:
        self._hockey()
        self._change(chart={})
        self.reset()

    def _check(self) -> None:
        self._hockey()
        self.checked = True

    def refresh(self) -> None:
        super().refresh()
        rules = self.choice.rules
        reveal(self.back, not isinstance(rules, Hockey))
        if not isinstance(rules, Hockey):
            self.proof.show(paragraph("The rush chart belongs to hockey, and football is chosen now."))
            return
        for total, dropdown in self.rows.items():
            dropdown.value = rules.chart.get(total, NEVER)
        if not self.checked:
            self.proof.show(arena.rush_chart(rules))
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
        self.proof.show(paragraph(verdict, "big") + working.goal_chance(rules)._repr_html_() + goals)
