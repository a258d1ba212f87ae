"""The score of one game, and how to read one that someone typed."""

import re
import unicodedata
from typing import NamedTuple

from . import checks
from .checks import Refusal

SIDES = ("home", "away")
HOME, AWAY = 0, 1
MARKS = {"overtime": "OT", "shootout": "SO", "tie": "tie", "extra time": "aet", "penalties": "pens"}
ENDINGS = {
    **dict.fromkeys(("", "reg", "regulation", "ft", "full time", "normal time"), ""),
    **dict.fromkeys(("ot", "overtime", "over time"), "overtime"),
    **dict.fromkeys(("so", "shootout", "shoot out"), "shootout"),
    **dict.fromkeys(("t", "tie", "tied"), "tie"),
    **dict.fromkeys(("aet", "et", "extra time"), "extra time"),
}
NUMBER = r"(\d{1,9})(?:\.0+)?"
SCORE = re.compile(rf"{NUMBER}(?:\s*(?:[-:,/]|to|vs?\.?)\s*|\s+){NUMBER}(?![\d.,]\d)\s*(.*)", re.DOTALL)
KICKS = re.compile(r"(?:aet )?(\d{1,3}) (\d{1,3}) ?(?:on )?(?:p|pens?|penalties)")
DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-"))


class Score(NamedTuple):
    """Goals in regulation (or normal time), then how a level game ended and what each side got there."""

    home: int
    away: int
    ending: str = ""
    decider: tuple[int, int] = (0, 0)

    @property
    def final(self) -> tuple[int, int]:
        """The score as announced: with an overtime, shootout or extra-time goal, but without penalties."""
        home, away = (0, 0) if self.ending == "penalties" else self.decider
        return self.home + home, self.away + away

    def winner(self, lead: int = 0) -> int | None:
        """The side that won, counting the home side's lead from a first leg."""
        margin = self.home - self.away + lead or self.decider[HOME] - self.decider[AWAY]
        return None if not margin else HOME if margin > 0 else AWAY

    def swapped(self) -> "Score":
        """The score with the sides the other way round."""
        return Score(self.away, self.home, self.ending, self.decider[::-1])

    @property
    def mark(self) -> str:
        """What follows the final score, such as 'OT' or '(4-3 pens)'."""
        return (
            "({}-{} pens)".format(*self.decider) if self.ending == "penalties" else MARKS.get(self.ending, "")
        )

    def __str__(self) -> str:
        return "{}-{} {}".format(*self.final, self.mark).strip()


def outcome(margin: int) -> str:
    """'home', 'draw' or 'away', from the home side's goals less the away side's."""
    return "home" if margin > 0 else "away" if margin < 0 else "draw"


def parse_score(text: str, lead: int = 0) -> Score:
    """The score that was typed. A refusal never repeats the words, which might be a name.

    >>> parse_score("4-3 OT")
    Score(home=3, away=3, ending='overtime', decider=(1, 0))
    """
    text = unicodedata.normalize("NFKC", text).translate(DASHES).strip().lower()
    if re.match(r"-\s*\d|\d+\s*(?:[-:,]|to)\s*-\d", text):
        raise Refusal("Goals cannot be negative. Type the two scores, such as 3 2.")
    if re.search(r"\d\.0*[1-9]", text):
        raise Refusal("Goals must be whole numbers. Type the two scores, such as 3 2.")
    if not (found := SCORE.fullmatch(text)):
        raise Refusal("A score needs two whole numbers, such as 3 2 or 4-3 OT.")
    return final_score(found[1], found[2], found[3], lead)


def final_score(home: object, away: object, mark: str = "", lead: int = 0) -> Score:
    """The score behind a final result and its mark, such as 4, 3 and 'OT'."""
    home, away = (checks.whole(goals, "Goals", 0, checks.MOST_GOALS) for goals in (home, away))
    words = " ".join(re.findall(r"[^\W_]+", re.sub(r"[./]", "", mark.lower())))
    margin = home - away + lead
    if kicks := KICKS.fullmatch(words):
        if margin or kicks[1] == kicks[2]:
            raise Refusal("Penalties settle a level tie and have a winner, such as 2-2 (4-3 pens).")
        return Score(home, away, "penalties", (int(kicks[1]), int(kicks[2])))
    if words not in ENDINGS:
        raise Refusal("After the two scores, only OT, SO, tie, aet or (4-3 pens) may follow.")
    ending = ENDINGS[words]
    if not ending:
        return Score(home, away)
    if not margin and ending in ("tie", "overtime"):
        return Score(home, away, "tie")
    if ending == "tie":
        raise Refusal("A tie has a level score, such as 3-3 tie.")
    if abs(margin) != 1 or not (home if margin > 0 else away):
        raise Refusal(
            f"A game marked {MARKS[ending]} is won by exactly one goal, such as 4-3 {MARKS[ending]}."
        )
    decider = (1, 0) if margin > 0 else (0, 1)
    return Score(home - decider[HOME], away - decider[AWAY], ending, decider)
