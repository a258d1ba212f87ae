"""The skills, which are the one bank that practice, starters, tests and follow-up are drawn from."""

import re
from difflib import get_close_matches

from ...text.checks import Refusal
from .skill import Skill
from .topics import (
    adding,
    at_least_one,
    deciding,
    depending,
    designing,
    expecting,
    frequencies,
    frequency_trees,
    gaining,
    judging_results,
    not_put_back,
    one_event,
    outcomes,
    sample_spaces,
    scale,
    series,
    simulating,
    trees,
    trials,
    two_way,
    venn,
)

IN_ORDER = (
    scale,
    one_event,
    frequencies,
    outcomes,
    sample_spaces,
    expecting,
    frequency_trees,
    trees,
    at_least_one,
    trials,
    judging_results,
    adding,
    deciding,
    simulating,
    designing,
    two_way,
    venn,
    depending,
    not_put_back,
    series,
    gaining,
)
SKILLS: dict[str, Skill] = {skill.name: skill for file in IN_ORDER for skill in file.SKILLS}


def _letters(words: str) -> str:
    return re.sub(r"[\W_]+", "", words.lower())


def skill_named(words: str) -> Skill:
    """A skill, by its name or its title."""
    for skill in SKILLS.values():
        if _letters(words) in (_letters(skill.name), _letters(skill.title)):
            return skill
    near = "".join(f" Did you mean {name}?" for name in get_close_matches(words.lower(), SKILLS, 1, 0.3))
    raise Refusal(f"There is no skill called “{words.strip()}”.{near}")
