"""What a pair reports in a lesson, and how to check it, whether typed at the board or sent from a device."""

import re
from dataclasses import dataclass
from typing import Any

from ...results.entries import Value
from ...results.typed import parse_score
from ...rules import limits
from ...rules.sport import Sport
from ...storage.saving import rules_data, rules_from
from ...text import checks
from ...text.checks import Refusal
from ...text.wording import counted, listed

SCORES = "scores"


@dataclass(frozen=True)
class Reporting:
    """A score, a few counts, or a vote among some options."""

    kind: str
    topic: str  # the name it is saved under, which must never change
    title: str
    fields: tuple[str, ...] = ("Home goals", "Away goals")
    rules: Sport | None = None
    each: tuple[int, int] = (0, limits.MOST_GOALS)  # the least and most that a count can be
    total: tuple[int, int] | None = None  # the least and most that the counts can add up to
    who: str = "pair"
    pairs_each: int = 1  # how many pairs report as one
    overlap_of: int = 0  # if so many trials were sorted: the counts are one event, both, and the other
    rolled_on_device: bool = False  # whether a pair with no dice can roll its games on its own screen

    def reporters(self, pairs: int) -> int:
        """How many pairs, or groups, report in a class of this size."""
        return max(1, round(pairs / self.pairs_each))

    def read(self, text: str) -> Value:
        """The value that was typed, if it could be true."""
        if self.kind == "score":
            assert self.rules is not None
            score = parse_score(text)
            self.rules.check(score)
            return score
        parts = re.sub(r"(?<=\d)(?:st|nd|rd|th)\b|,", " ", text).split()
        if len(parts) != len(self.fields):
            wanted = (
                "one number" if len(self.fields) == 1 else f"{len(self.fields)} numbers with spaces between"
            )
            raise Refusal(f"Type {wanted}: {listed(self.fields)}.")
        counts = tuple(checks.whole(n, name, *self.each) for n, name in zip(parts, self.fields, strict=True))
        if self.total and not self.total[0] <= sum(counts) <= self.total[1]:
            limit = "" if self.total[0] == self.total[1] else "at most "
            raise Refusal(f"Those add up to {sum(counts)}. They should add up to {limit}{self.total[1]}.")
        if self.overlap_of:
            self._check_overlap(*counts)
        return counts

    def _check_overlap(self, first: int, both: int, second: int) -> None:
        if both > min(first, second):
            whole = self.fields[0 if both > first else 2]
            raise Refusal(
                f"“{self.fields[1]}” cannot be more than “{whole}”. Check the order of the numbers."
            )
        if first + second - both > self.overlap_of:
            raise Refusal(f"Those need more than {self.overlap_of} trials. Count the tally marks again.")

    def example(self) -> str:
        """A line that could be typed."""
        if self.kind == "score":
            return "3 2"
        if self.kind == "vote":
            return " ".join(["12", "10", "8", "0"][: len(self.fields)])
        if self.overlap_of:
            return "2 1 5"
        share, spare = divmod(self.total[0] if self.total else 0, len(self.fields))
        counts = [max(share, self.each[0] + 1 + n % 2) for n in range(len(self.fields))]
        counts[0] += spare
        return " ".join(map(str, counts))

    def prompt(self) -> str:
        """What the teacher is asked to type for each pair."""
        names = listed(field.split(" (")[0] for field in self.fields)
        wanted = names.lower() if self.kind == "score" else f"{counted(len(self.fields), 'number')} ({names})"
        return f"Type {wanted}, like {self.example()}, then Enter."

    def data(self) -> dict[str, Any]:
        """The report as data that JSON can hold."""
        return {**vars(self), "rules": self.rules and rules_data(self.rules)}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Reporting":
        """The report that the data describes."""
        fields: dict[str, Any] = {
            key: tuple(value) if isinstance(value, list) else value for key, value in data.items()
        }
        fields["rules"] = data["rules"] and rules_from(data["rules"])
        return cls(**fields)
