"""What one cell holds. No message repeats a cell's words, which might be a name."""

import re
import unicodedata

from ..results.typed import DASHES, final_score, parse_score
from ..rules.score import Score
from ..text.checks import Refusal
from . import forms, tie_breaks

MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?|mrz|mär|mai|okt|dez|janv|févr|mars|avr|ene|abr)\b\.?"
)
FULL_DATE = r"\d{1,4}([-/.])\d{1,2}\1\d{1,4}"
DATE = re.compile(
    rf"{FULL_DATE}(?:[ t,]+\d+:.*)?|\d+\.?[-/ ]*{MONTH}(?:[-/ ]\d+)?|{MONTH}[-/ ]\d+(?:,? \d+)?"
    r"|\d+:\d\d:\d\d(?: ?[ap]m)?|0\d[-/]\d\d|\d\d[-/]0\d"
    r"|4\d{4}"  # a date as a spreadsheet's count of days
)
LABEL = (
    r"years?|grades?|class|lessons?|weeks?|rounds?|periods?|room|term|page|set|day|season|ages?|game|match"
    r"|pitch"
)
NOT_GOALS = re.compile(
    rf"{FULL_DATE}|\b\d+(?:st|nd|rd|th)? {MONTH},? \d{{4}}|\b{MONTH} \d+,? \d{{4}}"  # dates
    r"|\d+:\d\d:\d\d|\d+[:.]\d\d(?: ?[ap]m(?: [ecmp][sd]?t\b)?|(?= .*\d ?- ?\d))"  # times
    r"|\b(?:1\d|2[0-3]):[0-5][05]\b|\b\d{4}(?:[-/]\d+)?\b"  # kick-offs and years
    r"|(?<=[^\W\d]) @ \D*$"  # a venue, after both teams and their score
    rf"|\b(?:{LABEL}) ?\d+(?:[-/]\d+)?\w*(?:[:.)]| - )?|\S+@\S+|^[-•*·] (?=.*\d\D+\d)"  # labels and bullets
    r"|\(?\b(?:ht|half[- ]?time):? ?\d+ ?[-:] ?\d+\)?"  # half-time scores, named or in brackets
    r"|(?<=.)\(\d+ ?[-:] ?\d+(?:[,;] ?\d+ ?[-:] ?\d+)*\)"
)
NOT_FINAL = re.compile(
    r"\b(?:ht|half[- ]?time|pens|penalties|abandoned|agg|aggregate|awarded|live|results|scores)\b"
    r"|\d (?:pairs?|pupils|games|minutes|rushes)\b|\b(\w+) \d+ vs?\.? \1 \d+$| 0\d vs?\b"
)
WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b\.?"
DAY = r"\d\d?(?:st|nd|rd|th)?"
SUBHEADING = re.compile(
    rf"(?:(?:{LABEL}|group|pool|matchday|division) (?:[a-z]|\d+))?[-:, ]*"
    rf"(?:{WEEKDAY}(?: \d\d?/\d\d?)?)?[-:, ]*"
    rf"(?:{FULL_DATE}|(?:{DAY}(?: of)?[-./ ]+{MONTH}(?:-\d\d)?|{MONTH}(?:[-/ ]{DAY})?)(?:[-/, ]+\d{{4}})?)?"
    r"|(?:quarter|semi)?[- ]?finals?|round of \d+|(?:pair|table|game|group)s \d+ ?(?:-|to) ?\d+"
)
PAIR = re.compile(
    r"(?:#|pair|group|table) ?#?(\d{1,6})\b[:.)]?(?: ?- )?|(\d{1,6})(?:[.)] |: (?=.*\d.+\d)| (?=\d+-\d+))"
)
JOINED = re.compile(r"(?<![\w.-])(\d+) ?(?:-|:|to|vs?\.?) ?(\d+)(?![\w-]|\.\d)")
ALONE = re.compile(r"(?<![\w./-])\d+(?![\w/-]|\.\d)")
AWAY_FIRST = re.compile(r"^(?:away|visitors?)\b.*\b(?:home|hosts?)\b| @ ")
ABSENT = re.compile(
    r"[-?.x ]*|n/?a(?: ?- ?n/?a)?|tb[acd]|ppd|scheduled|dnp|p ?- ?p|vs?\.?|away|off|ill|sick|(?:.*\b)?"
    r"(?:abs|absent|postponed|cancell?ed|unplayed|not (?:yet )?played|did not play|no (?:game|score))\b\D*"
)
TOTALS = re.compile(
    r"(?:^|\t)(?:(?:grand|class|sub) ?)?(?:totals?|sum|average|avg|mean|overall|gesamt|summe)"
    r"(?: (?:goals|scores?|teams|games))?(?:[-:=\d., ]|(?:home|away)(?=\W*\d))*(?:\t|$)"
)
# These could be names too, so they count only where a pair's number belongs.
SUMMARY = re.compile(
    r"(?:median|mode|range|m(?:ax|in)(?:imum)?|highest|lowest|count|wins|example|e\.?g\.?):?"
)
BECAME_DATE = (
    "A spreadsheet has turned this score into a date or time, so the order of its numbers cannot be known. "
    "Type it again with a column for each team, or format the column as text first."
)


class NoScore(Refusal):
    """A row that is left out, and said to be, because it has no score to give."""


def tidy(cell: str) -> str:
    """A cell in lower case, with ordinary dashes, digits and spaces."""
    text = cell[:300] if cell.isascii() else unicodedata.normalize("NFKC", cell[:300]).translate(DASHES)
    text = " ".join(text.lower().split())
    return text[2:].removesuffix('"') if text.startswith('="') else text.removeprefix("'")


def is_number(cell: str) -> bool:
    """Whether a cell is a number of any kind."""
    return bool(re.fullmatch(r"[-+]?\d+(?:[.,]\d+)?(?: goals?)?", tidy(cell)))


def has_digit(cell: str) -> bool:
    return any(map(str.isdecimal, cell[:300]))


def has_teams(cell: str) -> bool:
    """Whether a cell has words as well as a score."""
    return bool(re.search(r"[^\W\d]{3}", cell)) and is_score(cell)


def without_decimals(cell: str) -> str:
    """'3' for '3.0' or '3,0'. Any other decimal is given a point, so that it is not taken for two numbers."""
    found = re.fullmatch(r"(\d+)[.,](\d+)", cell)
    return f"{found[1]}.{found[2]}".rstrip("0").rstrip(".") if found else cell


def is_absent(cell: str) -> bool:
    """Whether a cell is blank, or says that no game was played."""
    return bool(ABSENT.fullmatch(tidy(cell)))


def is_totals(row: list[str]) -> bool:
    """Whether a row is labelled as a total or an average. A form's answer never is, whatever it says."""
    text = "\t".join(row).lower()
    might = any(map(text.__contains__, ("tot", "sum", "av", "mean", "overall", "gesamt")))  # for speed
    return might and bool(TOTALS.search(text)) and not any(map(forms.is_stamp, row))


def is_subheading(row: list[str], among_bare_scores: bool = False) -> bool:
    """Whether a row only names the group, round or day that follows. Among bare scores, 02-Mar does not."""
    text = tidy(" ".join(row))
    was_a_score = among_bare_scores and DATE.fullmatch(text) and not re.search("[a-z]{5}", text)
    return not was_a_score and bool((name := text.strip("[]()=*#-: ")) and SUBHEADING.fullmatch(name))


def is_date(cell: str) -> bool:
    """Whether a cell is a date or time, as a spreadsheet makes of a score."""
    return bool(DATE.fullmatch(tidy(cell)))


def count(cell: str, what: str = "Goals") -> int:
    """A whole number that is not negative, perhaps written as 3.0."""
    if found := re.fullmatch(r"\+?(\d{1,9})(?:[.,]0{1,2}|\.0+)?(?: goals?| teams?)?", tidy(cell)):
        return int(found[1])
    if is_number(cell):
        raise Refusal(f"{what} {'cannot be negative' if tidy(cell)[0] == '-' else 'must be a whole number'}.")
    if is_date(cell):
        raise Refusal(f"{what} must be a number, but this is a date. Format the column as numbers.")
    raise Refusal(f"{what} must be written in digits." if cell else f"{what} are missing. Fill them in.")


def pair_number(cell: str) -> int | None:
    """The number in '7', '7.0' or 'Pair 7'."""
    if cell.isdecimal() and len(cell) < 7:
        return int(cell) or None
    found = re.fullmatch(r"(?:#|pair|group|table)? ?(\d{1,6})(?:[.,]0+|[.)])?", tidy(cell))
    return (int(found[1]) or None) if found else None


def goals_bar(cell: str) -> tuple[int, bool]:
    """The goals that label a tally's bar, and whether it means 'or more'."""
    more = r"(\d{1,3})(?: goals)? ?(?:\+|or more|or over|and (?:up|over|above))(?: goals)?"
    if found := re.fullmatch(rf"{more}|(?:≥|>=|at least) ?(\d+)|(?:>|more than|over) ?(\d+)", tidy(cell)):
        return int(found[1] or found[2] or int(found[3]) + 1), True
    return count(cell), False


def score_in(cell: str, tag: str = "") -> tuple[int | None, Score]:
    """The pair's number, if given, and the score in a cell such as 'Pair 4: Owls 4-3 Bears (OT)'."""
    text, pair = tidy(cell), None
    if DATE.fullmatch(text):
        raise Refusal(BECAME_DATE)
    text = tie_breaks.with_penalties_last(text)
    normal_time = re.search(r"\((\d+) ?[-:] ?\1(?:[,;] ?\d+ ?[-:] ?\d+)\)", text)  # level, then half time
    in_brackets = re.findall(r"(\d+) ?[-:] ?(\d+)(?=[^()]*\))", text)
    text = NOT_GOALS.sub(" ", text).strip()
    if numbered := PAIR.match(text):
        pair, text = int(numbered[1] or numbered[2]) or None, text[numbered.end() :].strip()
    text, own_tag = tie_breaks.split_off(text)
    tag = own_tag or tag
    if not tag and (text.endswith("*") or len(in_brackets) > 3 or _is_above(in_brackets, text)):
        raise Refusal(tie_breaks.UNCLEAR)
    if tag == "aet" and len(joined := JOINED.findall(text)) == 1 and not AWAY_FIRST.search(text):
        return pair, after_extra_time(
            int(joined[0][0]), int(joined[0][1]), normal_time and int(normal_time[1])
        )
    if not re.search(r"[^\W\d]", re.sub(r"\b(?:to|vs?)\b", "", text)):
        return pair, parse_score(f"{text} {tag}")
    if NOT_FINAL.search(text):
        raise Refusal("This is not plainly a final score. Write it as 3-2, 3-2 aet or 2-2 (4-3 pens).")
    joined = JOINED.findall(text)
    numbers = joined[0] if len(joined) == 1 else ALONE.findall(text)
    if len(joined) > 1 or len(numbers) != 2 or re.search(r"(?:^|\s)-\d.*-|\d\.\d", JOINED.sub("", text)):
        raise Refusal("No single score can be found here. Write it as two whole numbers, such as 3-2.")
    score = final_score(numbers[0], numbers[1], tag)
    return pair, score.swapped() if AWAY_FIRST.search(text) else score


def _is_above(in_brackets: list[tuple[str, str]], text: str) -> bool:
    """Whether a bracket holds more goals than the score, so that it cannot be the score at half time."""
    scores = JOINED.findall(text)
    return len(in_brackets) == len(scores) == 1 and sum(map(int, in_brackets[0])) > sum(map(int, scores[0]))


def after_extra_time(home: int, away: int, level: int | None = None) -> Score:
    """The score in normal time. Dice add one goal in extra time, but real teams may add more."""
    if level is not None and home != away and level <= min(home, away):
        return Score(level, level, "extra time", (home - level, away - level))
    if abs(home - away) > 1:
        raise NoScore("The score in normal time is unknown. Give it in brackets, as in 3-1 aet (1-1, 0-0).")
    return final_score(home, away, "aet")


def is_score(cell: str) -> bool:
    """Whether a cell holds a score, or something that was plainly meant as one."""
    if (
        not re.search(r"\d\D+\d", cell)
        or is_number(cell)
        or is_date(cell)
        or tie_breaks.whole(tidy(cell)) is not None
    ):
        return False
    try:
        score_in(cell)
    except Refusal as refusal:
        return isinstance(refusal, NoScore) or bool(re.fullmatch(r"-?[\d.]+ ?[- ] ?-?[\d.]+\D*", tidy(cell)))
    return True
