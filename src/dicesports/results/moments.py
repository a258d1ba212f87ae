"""When a form's answer was sent."""

from datetime import datetime
from typing import NamedTuple


class Moment(NamedTuple):
    """A date and time, read both ways. The two differ only for an unclear date such as 03/04."""

    day_first: datetime
    month_first: datetime

    def read(self, day_first: bool) -> datetime:
        """One of its two readings."""
        return self.day_first if day_first else self.month_first

    def __str__(self) -> str:
        return " or ".join(dict.fromkeys(map(str, self)))

    @classmethod
    def from_text(cls, text: str) -> "Moment":
        """The moment that str() wrote."""
        readings = [datetime.fromisoformat(part) for part in text.split(" or ")]
        return cls(readings[0], readings[-1])
