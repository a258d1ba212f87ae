"""A box whose lines go to whatever it named when they were typed."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ..text.checks import Refusal
from ..text.wording import listed
from .panel import Panel
from .widgets import entry_box

MOST_AHEAD = 40


class Prompt(NamedTuple):
    """What a line is for. The aim is plain data, since it goes to the browser and back."""

    aim: Any
    name: str  # of the pair or match
    label: str
    question: bool = False  # it waits for y or n
    spare: bool = False  # it catches lines typed after the last pair or match


class AimedEntry:
    """It refuses a line typed for another class or rules, and lists any refused during fast typing."""

    def __init__(
        self, panel: Panel, action: Callable[[str, Prompt], object], hint: str = "", keypad: str = "numbers"
    ) -> None:
        self._panel, self._action = panel, action
        self._refused: dict[tuple[int, str], str] = {}  # by the panel's start and the prompt's name
        self.box = entry_box("", hint, self._take, keypad)

    def _take(self, text: str, sent: dict[str, Any] | None) -> bool:
        def carry_out() -> object:
            if sent is None or sent["start"] != self._panel.starts:
                raise Refusal(
                    "This changed while you were typing, so nothing was saved. Check it, then press Enter."
                )
            key = (sent["start"], sent["name"])
            in_turn = not (text.lstrip().startswith("#") or sent["spare"] or sent["question"])
            if in_turn:  # the box itself lists the others
                self._refused[key] = text
            said = self._action(text, Prompt(*(sent[part] for part in Prompt._fields)))
            if in_turn:
                del self._refused[key]
            return said

        return self._panel.act(carry_out)

    def ask(self, *prompts: Prompt) -> None:
        """Name what the next line is for, and then those after it."""
        start = self._panel.starts
        waiting = [(start, prompt.name) for prompt in prompts]
        self._refused = {key: text for key, text in self._refused.items() if key in waiting}
        missed = [f"“{text[:12]}” for {key[1]}" for key, text in self._refused.items() if key != waiting[0]]
        with self.box.hold_sync():
            self.box.prompts = [{**prompt._asdict(), "start": start} for prompt in prompts[:MOST_AHEAD]]
            self.box.label, self.box.missed = (
                prompts[0].label,
                f"Not saved: {listed(missed[-3:])}" if missed else "",
            )


class SecondLook:
    """Queries a surprising line once. The same line again is accepted."""

    def __init__(self) -> None:
        self._queried: object = None

    def require(self, line: object, doubt: str) -> None:
        """Refuse the line if there is a doubt about it that has not been put yet."""
        queried, self._queried = self._queried, None
        if doubt and line != queried:
            self._queried = line
            raise Refusal(f"{doubt} Mend it, or press Enter again to go ahead.")
