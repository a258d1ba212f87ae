"""Scores and dice as people type them."""

import re
import unicodedata

from ..rules import limits
from ..rules.game import Ask
from ..rules.score import AWAY, HOME, TAGS, Score
from ..text import checks
from ..text.checks import Refusal
from ..text.wording import counted

ENDINGS = {
    **dict.fromkeys(("", "reg", "regulation", "ft", "full time", "normal time"), ""),
    **dict.fromkeys(("ot", "overtime", "over time"), "overtime"),
    **dict.fromkeys(("so", "shootout", "shoot out"), "shootout"),
    **dict.fromkeys(("t", "tie", "tied"), "tie"),
    **dict.fromkeys(("aet", "et", "extra time"), "extra time"),
}

NUMBER = r"(\d{1,9})(?:\.0+)?"
SCORE = re.compile(rf"{NUMBER}(?:\s*(?:[-:,/]|to|vs?\.?)\s*|\s+){NUMBER}(?![\d.,]\d)\s*(.*)", re.DOTALL)
PENS = "p|pens?|penalties"
KICKS = re.compile(
    rf"(?:aet )?(?=.*\b\d*(?:{PENS})\b)(?:(?:{PENS}) )?(\d{{1,3}}) (\d{{1,3}}) ?(?:on )?(?:{PENS})?"
)
# The only words that a typed result can hold. Any other might be a name.
TAG_WORDS = "|".join([*sorted({*" ".join(ENDINGS).split()}), PENS, "on|to|vs?|st|nd|rd|th|[ostae]"])
DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-"))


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


def _aggregate(margin: int) -> str:
    return f"the aggregate has {counted(abs(margin), 'goal')} in it" if margin else "the aggregate is level"


def final_score(home: object, away: object, tag: str = "", lead: int = 0) -> Score:
    """The score behind a final result and its tag, such as 4, 3 and 'OT'."""
    home, away = (checks.whole(goals, "Goals", 0, limits.MOST_GOALS) for goals in (home, away))
    words = " ".join(re.findall(r"[^\W_]+", re.sub(r"[./]", "", tag.lower())))
    margin = home - away + lead
    if kicks := KICKS.fullmatch(words):
        if margin and lead:
            raise Refusal(
                f"With the first leg, {_aggregate(margin)}. Penalties settle only a level aggregate."
            )
        if margin or int(kicks[1]) == int(kicks[2]):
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
    if lead and abs(margin) != 1:
        raise Refusal(f"With the first leg, {_aggregate(margin)}. Extra time ends with one goal in it.")
    if abs(margin) != 1 or not (home if margin > 0 else away):
        raise Refusal(f"A game marked {TAGS[ending]} is won by exactly one goal, such as 4-3 {TAGS[ending]}.")
    decider = (1, 0) if margin > 0 else (0, 1)
    return Score(home - decider[HOME], away - decider[AWAY], ending, decider)


def parse_dice(text: str, ask: Ask) -> object:
    """The dice, or the coin or choice, typed for a game; None if the text is none of those."""
    text = text.strip().lower()
    if isinstance(ask.options[0], str):
        matches = [option for option in ask.options if text and option.lower().startswith(text)]
        return matches[0] if len(matches) == 1 else None
    if not re.fullmatch(r"-?\d{1,4}(?:[\s,+]+\d{1,4})?", text):
        return None
    rolls = tuple(int(roll) for roll in re.findall(r"-?\d+", text))
    return rolls if len(rolls) > 1 else rolls[0]
