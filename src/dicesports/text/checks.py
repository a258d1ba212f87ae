"""Checks on input, and the plain refusal that bad input gets."""

import re
from collections.abc import Collection
from numbers import Integral

LONGEST_NAME = 40
# Characters that show nothing, but break a PDF or turn the words round them back to front.
UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]")


class Refusal(ValueError):
    """Input that cannot be used, with a message that names the cause and the mend."""

    def _render_traceback_(self) -> list[str]:
        """In a notebook, show the message alone."""
        return [str(self)]


def whole(value: object, what: str, low: int, high: int) -> int:
    """The value as a whole number from low to high, whether given as a number or as text."""
    number = None
    if isinstance(value, str):
        digits = value.strip().removeprefix("-")
        number = int(value) if digits.isdecimal() and len(digits) < 20 else None
    elif isinstance(value, (int, float, Integral)) and not isinstance(value, bool) and value % 1 == 0:
        number = int(value)
    if number is None or not low <= number <= high:
        shown = str(value).strip()[:20] or "a blank"
        raise Refusal(f"{what} must be a whole number from {low:,} to {high:,}, not {shown}.")
    return number


def switch(value: object, what: str) -> None:
    """Refuse an option that is neither True nor False."""
    if not isinstance(value, bool):
        raise Refusal(f"{what} must be True or False, not {value!r}.")


def one_of(value: object, what: str, choices: Collection[object]) -> None:
    """Refuse a value that is not among the choices."""
    if value not in list(choices):
        raise Refusal(f"{what} must be one of {', '.join(map(str, choices))}, not {value!r}.")


def both(value: object, what: str, example: str) -> tuple[object, object]:
    """The two halves of an option that gives one thing for each side."""
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise Refusal(f"{what} needs one for the home side and one for the away side, such as {example}.")
    return value[0], value[1]


def name(text: object, what: str) -> str:
    """A name that someone invented, on one line."""
    tidy = " ".join(UNSEEN.sub("", " ".join(str(text).split())).split())
    if not 0 < len(tidy) <= LONGEST_NAME:
        raise Refusal(f"{what} needs a name of 1 to {LONGEST_NAME} letters.")
    return tidy


class NoSuchOutcome(Refusal, KeyError):
    """A look-up of something that cannot happen. It is a KeyError too, as a mapping's must be."""

    def __str__(self) -> str:
        return f"{self.args[0]!r} is not one of the outcomes. Show the whole table to see which can happen."
