"""A sport's options, each declared once, for the checks, the command's flags and the rules panel."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from ..text import checks


@dataclass(frozen=True)
class Option:
    """One keyword of a sport's rules."""

    label: str
    help: str
    check: Callable[[Any], Any] | None = None  # refuses a bad value; a switch needs none
    example: str = ""  # a value as it is typed in a command
    offered: Mapping[Any, object] = field(default_factory=dict)  # values to choose from, with their words
    typed: bool = False  # any other value may be typed in
    each_side: bool = False  # it holds one value for the home side and one for the away side
    needs: str = ""  # a switch that must be on

    def checked(self, keyword: str, value: object) -> object:
        """The value in its usual form, if it is allowed."""
        if self.check is None:
            checks.switch(value, keyword)
            return value
        if self.each_side:
            return tuple(map(self.check, checks.both(value, keyword, self.example)))
        return self.check(value)


def option(default: object, label: str, help: str, **details: Any) -> Any:
    """A field of a sport's rules. With no details, it is a switch."""
    return field(default=default, metadata={"option": Option(label, help, **details)})


def number_option(default: int, label: str, help: str, most: int, most_offered: int) -> Any:
    """A field that holds a whole number from 1 up."""
    check = partial(checks.whole, what=label, low=1, high=most)
    offered = {number: number for number in range(1, most_offered + 1)}
    return option(default, label, help, check=check, example="N", offered=offered)
