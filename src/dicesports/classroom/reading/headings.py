"""What a column's heading says that it holds."""

import re
import unicodedata
from functools import lru_cache

EXTRA_TALLY = ("Extra tally: goals", "Extra tally: teams")  # in an export that holds both games and a tally

GOAL_WORDS = r"goals?|scored?|scores|results?|scoreline|g|gls|ft|final|full ?time|fthg|ftag|hg|ag|gf|ga"
SIDES = {
    "home": (
        r"home|hosts?|hometeam|fthg|hg|gf|us|our|we|(?:team|player|side|goals?|score) (?:a|1|one)"
        r"|first (?:team|player)|^(?:goals? )?for$|^h$"
    ),
    "away": (
        r"away|visit(?:ors?|ing)|guests?|awayteam|ftag|ag|ga|them|their|they|opponents?|opposition|against"
        r"|(?:team|player|side|goals?|score) (?:b|2|two)|(?:second|other) (?:team|player)"
    ),
}
# The first that matches wins, so a half-time score is never a score.
ROLES = {
    "stamp": r"time ?stamp|completion time|submitted|submission|zeitstempel|horodateur|marca temporal",
    "other": (
        r"ht|hthg|htag|htr|ftr|half ?time|half|period \d|p\d|(?:1st|2nd|3rd|first|second|third) period"
        r"|(?:1|2|one|two)"
        r" periods?|shots?|saves?|cards?|corners?|fouls?|predict\w*|guess\w*|expected|theory|xg"
        r"|att|attendance|points?|pts|diff\w*|gd|margin|odds|id|e"
        r" ?mail|names?|age|percent\w*|fraction|rushes|wins?"
        r"|rolls?|dice roll|die|(?:home|away) (?:ot|so)|(?:ot|so|overtime|shootout) goals?|^total(?: goals)?$"
    ),
    "count": (
        r"(?:number|no|count) of teams|how many teams|frequency|freq|^(?:count|teams|tally|hands|how many)$"
    ),
    "goals": GOAL_WORDS,
    "ending": r"^so$|ot|overtime|shoot ?out|ending|end|ended|decided|extra time|aet",
    "date": r"date|day|time|kick ?off|when",
    "class": r"class|form|set|section|period|year|klasse|classe|clase",
    "game": r"game|match|round|week|matchday|fixture|attempt|leg",
    "pair": r"pair|pairs|group|table|desk|paar|paire|pareja|binome|coppia|gruppe|groupe|grupo",
    "team": "|".join(("team|club|player", *SIDES.values())),
    "notes": r"notes?|comments?|remarks?",
    "label": r"no|number|winner|referee|venue",
}


@lru_cache(maxsize=4096)
def words(heading: str) -> str:
    """A heading as plain lower-case words."""
    heading = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Za-z]{4})(?=\d)", " ", heading[:200])
    plain = "".join(c for c in unicodedata.normalize("NFKD", heading) if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W_]+", plain.casefold()))


def says(heading: str, pattern: str) -> bool:
    """Whether a heading holds any of some words."""
    return bool(re.search(rf"\b(?:{pattern})\b", words(heading)))


def role(heading: str) -> str:
    """What the column holds, or nothing if the heading is not understood."""
    return next((name for name, pattern in ROLES.items() if says(heading, pattern)), "")


def side(heading: str) -> str:
    """'home' or 'away', if the heading names just one of them."""
    sides = [name for name, pattern in SIDES.items() if says(heading, pattern)]
    return sides[0] if len(sides) == 1 else ""


def away_first(heading: str) -> bool:
    """Whether a heading such as 'Score (away-home)' puts the visitors first."""
    return says(heading, rf"(?:{SIDES['away']})\b.*\b(?:{SIDES['home']})")
