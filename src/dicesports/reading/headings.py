"""What a column's heading says that it holds."""

import re
import unicodedata
from functools import lru_cache

HANDS_UP = "Hands"  # in an export, in place of the pair's number
EXTRA_TALLY = ("Extra tally: goals", "Extra tally: teams")  # in an export that holds both games and a tally

GOALS = (
    r"goals?|scored?|scores|results?|scoreline|g|gls|ft|final|full ?time|fthg|ftag|hg|ag|gf|ga|[hva]goals?"
)
TIE_BREAK_GOALS = r"(?:home|away) (?:ot|so|pens|penalties)|(?:ot|so|overtime|shootout) goals?"
PAIR = r"pair|pairs|paar|paire|pareja|binome|coppia"
SIDES = {
    "home": (
        r"home|hosts?|hometeam|fthg|hg|hgoals?|gf|us|our|we|(?:team|player|side|goals?|score) (?:a|1|one)"
        r"|first (?:team|player)|^(?:goals? )?for$|^h$"
    ),
    "away": (
        r"away|visit(?:ors?|ing)|guests?|awayteam|ftag|ag|[av]goals?|ga|them|their|they|opponents?|opposition|against"
        r"|(?:team|player|side|goals?|score) (?:b|2|two)|(?:second|other) (?:team|player)|^a$"
    ),
}
# The first that matches wins, so a half-time score is never a score.
ROLES = {
    "stamp": r"time ?stamp|completion time|submitted|submission|zeitstempel|horodateur|marca temporal",
    "part": (
        r"ht|hthg|htag|htr|half ?time|half|period \d|(?:1st|2nd|3rd|first|second|third) period"
        rf"|(?:1|2|one|two) periods?|{TIE_BREAK_GOALS}"
    ),
    "other": (
        r"p\d|ftr|shots?|saves?|cards?|corners?|fouls?|xg|att|attendance|points?|pts|diff\w*|gd|margin|odds"
        r"|predict\w*|guess\w*|think|will|expected|theory|id|e ?mail|names?|age|feedback|percent\w*|fraction"
        r"|rushes|wins?|rolls?|die|^total(?: goals)?$"
    ),
    "count": (
        r"(?:number|no|count) of (?:teams|games)|how many (?:teams|games)|frequency|freq"
        r"|^(?:count|teams|tally|hands(?: up)?|how many|pupils|students|observed)$"
    ),
    "goals": GOALS,
    "ending": r"^(?:number of |no of )?periods(?: played)?$|^so$|^et$|ot|overtime|shoot ?out|ending|end|ended"
    r"|decided|extra (?:time|period)|aet",
    "date": r"date|day|time|kick ?off|when",
    "pair": PAIR,
    "class": (
        r"class|form|set|section|period|year|block|hour|homeroom|room|teacher|klasse|classe|clase"
        r"|(?:tutor|teaching|maths?) group"
    ),
    "game": r"game|match|round|stage|week|matchday|fixture|attempt|trial|leg",
    "group": r"group|table|desk|gruppe|groupe|grupo",
    "team": "|".join(("team|club|player", *SIDES.values())),
    "notes": r"notes?|comments?|remarks?",
    "label": r"no|number|winner|referee|venue",
}
SOME_OR_ALL = (  # ways for a heading to count something other than one side's goals
    r"all (?:the )?goals|in all|total|overall|altogether|combined|both|penalty|power ?plays?|breakaways?"
)
ASIDES = re.compile(r"\bnot \w+|\b(?:end of|after) (?:the )?(?:period 3|(?:3rd|third) period)")
PLAIN = (
    r"how|what|which|who|the|was|did|enter|type|your|after|many|of|in|at|by|teams?|all|full|extra|[a-z]|\d+"
)
ASKING = re.compile(r"how|many|what|was|did|you|your|get|roll(?:ed)?|times|number|count|total|of|an?|s")
SPELT = {"twos": "2", "sevens": "7", "twelves": "12"}


@lru_cache(maxsize=4096)
def words(heading: str) -> str:
    """A heading as plain lower-case words."""
    heading = re.sub(r"(?<=[a-z]{2})(?=[A-Z])|(?<=[A-Za-z]{4})(?=\d)", " ", heading[:200])
    plain = "".join(c for c in unicodedata.normalize("NFKD", heading) if not unicodedata.combining(c))
    plain = " ".join(re.findall(r"[^\W_]+", plain.casefold()))
    return ASIDES.sub(lambda aside: "" if aside[0].startswith("not") else "regulation", plain).strip()


def says(heading: str, pattern: str) -> bool:
    """Whether a heading holds any of some words."""
    return bool(re.search(rf"\b(?:{pattern})\b", words(heading)))


def role(heading: str) -> str:
    """What the column holds, or nothing if the heading is not understood."""
    return next((name for name, pattern in ROLES.items() if says(heading, pattern)), "")


def could_be_a_name(heading: str) -> bool:
    """Whether a heading has an address, or a capitalised word that is not understood, as in 'Priya goals'."""
    capitalised = [word for word in re.findall(r"[^\W_]+", heading) if not word.islower()]
    return "@" in heading or not all(role(word) or says(word, PLAIN) for word in capitalised)


def subject(heading: str) -> str:
    """What a heading counts: '7' for each of '7s', 'Sevens' and 'How many 7s did you roll?'."""
    kept = (word for word in words(heading).split() if not ASKING.fullmatch(word))
    return " ".join(SPELT.get(word) or re.sub(r"(?<=\d)s$", "", word) for word in kept)


def side(heading: str) -> str:
    """'home' or 'away', if the heading names just one of them."""
    sides = [name for name, pattern in SIDES.items() if says(heading, pattern)]
    return sides[0] if len(sides) == 1 else ""


def count_unlike_things(first: str, second: str) -> bool:
    """Whether two headings, such as 'Penalty goals' and 'All goals', seem not to be one for each side."""
    kinds = [re.findall(rf"\b(?:{SOME_OR_ALL})\b", words(heading)) for heading in (first, second)]
    return kinds[0] != kinds[1] and {side(first), side(second)} != set(SIDES)


def away_first(heading: str) -> bool:
    """Whether a heading such as 'Score (away-home)' puts the visitors first."""
    return says(heading, rf"(?:{SIDES['away']})\b.*\b(?:{SIDES['home']})")
