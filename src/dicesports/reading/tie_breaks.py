"""The ways of writing how a game ended. Each becomes a tag: OT, SO, aet, tie or the penalties' score."""

import re

from ..text.checks import Refusal

SPELLINGS = {
    "ot": r"(?:\dx)?o[./]?t[wl]?|over[- ]?time|sudden[- ]death|golden goal|extra period",
    "so": r"p?s[./]?o|sow|shoot[- ]?out",
    "aet": r"a\.?e\.?t|n\.v|extra[- ]time|e\.?t(?=\d?\W*$)",
    "tie": r"tied?",
}
TAG = re.compile(
    r"\(?(?P<pens>\d+-\d+) ?(?:on )?(?:pens?|penalties|p)\b\)?"
    + "".join(rf"|(?<![^\W\d])(?P<{tag}>{spelling})\d?\b\.?" for tag, spelling in SPELLINGS.items())
)
LEAD_IN = re.compile(
    r"(?:yes\W+|f(?:inal|t)?\W+)?(?:\d ?(?=ot)|double |triple )?(?:(?:won|lost|decided|ended|settled|went) )?"
    r"(?:(?:in|to|after|by|on) )?(?:an? |the )?"
)
NO_TIE_BREAK = re.compile(
    r"(?:in |after )?(?:reg|regulation|normal time|full[- ]time|ft|f|final|(?:match )?finished|played"
    r"|completed?|done|confirmed|result|(?:3|three) periods)(?:\W+no .*)?"
    rf"|no (?:{'|'.join(SPELLINGS.values())})(?: needed)?"
)
AFTER_A_NAME = re.compile(r"\w [(\[]?(\d?OT\d?|SO)[)\]]?$")
UNCLEAR = "How this game ended is unclear. Put OT, SO, tie or (4-3 pens) last, or leave just the score."
YES, NO = ("y", "yes", "true", "x", "1", "✓"), ("", "n", "no", "false", "0", "-", "none", "n/a", "draw")


def _plain(found: re.Match[str]) -> str:
    return f"{found['pens']} pens" if found["pens"] else str(found.lastgroup)


def whole(text: str) -> str | None:
    """The tag in a cell that holds nothing else; empty for no tie-break, and None for any other text."""
    text = text.strip("()[].!*")
    if NO_TIE_BREAK.fullmatch(text):
        return ""
    found = TAG.fullmatch(LEAD_IN.sub("", text, count=1))
    return found and _plain(found)


def with_penalties_last(text: str) -> str:
    """A score with any penalties in the one form, 1-1 (4-3 pens)."""
    text = re.sub(r"\((\d+)\) ?(\d+ ?- ?\d+) ?\((\d+)\)", r"\2 (\1-\3 pens)", text)
    text = re.sub(r"(\d+) ?\((\d+)\) ?- ?(\d+) ?\((\d+)\)", r"\1-\3 (\2-\4 pens)", text)
    return re.sub(r"\((?:pens:? (\d+)[-:](\d+)|(\d+):(\d+) pens)\)", r"(\1\3-\2\4 pens)", text)


def split_off(text: str) -> tuple[str, str]:
    """A tidied score without the tag that follows it, and that tag."""
    text = re.sub(r"(\d\D+\d+\W+)\d(?=ot\b)", r"\1", text)  # 4-3 2OT
    found = [
        tag
        for tag in TAG.finditer(text)
        if re.fullmatch(r"ot\d?|aet", tag[0]) or re.search(r"\d", text[: tag.start()])
    ]
    if not found:
        return text, ""
    last = found[-1]
    if re.search(r"\b(?:no|wins?|won|lost) $" if last["pens"] else r"\bno $", text[: last.start()]) or (
        last.lastgroup in ("so", "tie") and re.match(r" [^\W\d]", text[last.end() :])
    ):
        raise Refusal(UNCLEAR)
    return TAG.sub(" ", text).strip(" ,;:.()[]!"), _plain(last)


def mentioned(cell: str) -> bool:
    """Whether a cell, as it was typed, speaks of a tie-break in any way."""
    return bool(
        re.search(
            r"\b(?:\d?OT\d?|SO|(?i:over ?time|shoot-? ?out|extra time|aet|sudden death|o\.t|on pen\w+))\b",
            cell,
        )
    )


def asked_by(heading: str) -> str | None:
    """The tag that 'yes' stands for under a heading such as 'Overtime?', if there is just one."""
    asked = {_plain(found) for found in TAG.finditer(heading)}
    return asked.pop() if len(asked) == 1 else None
