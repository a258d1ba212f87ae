"""A pair's trials as the data that static/trials.js reads."""

import json
from hashlib import sha256
from string import ascii_uppercase
from typing import Any

from ..charts import drawings
from ..course.experiments.trials import COIN, PairTrials, ScreenDie

Data = dict[str, Any]


def as_json(data: object) -> str:
    """Data as JSON that is safe inside a page's script element."""
    return json.dumps(data, default=vars, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c")


def fingerprint(data: object) -> str:
    """A short name for some data, under which a browser keeps the work that depends on it."""
    return sha256(as_json(data).encode()).hexdigest()[:12]


def _picture(die: ScreenDie, face: int) -> str:
    if die == COIN:
        return drawings.coin(("Heads", "Tails")[face - 1])
    if die.look == "slip":
        return drawings.slip(ascii_uppercase[face - 1])
    return drawings.die(face, die.look == "dark")


def tables(trials: PairTrials) -> Data:
    """The trials, with a picture of each face that they can show."""
    pictures: dict[str, dict[int, str]] = {}
    for die in (die for roll in trials.rolls.values() for die in roll.dice):
        pictures.setdefault(die.look, {}).update({face: _picture(die, face) for face in die.faces})
    rolls = {
        name: vars(roll) | {"dice": [die._asdict() for die in roll.dice]}
        for name, roll in trials.rolls.items()
    }
    data: Data = json.loads(
        as_json(vars(trials) | {"rolls": rolls, "rows": list(trials.rows.items()), "pictures": pictures})
    )
    return data
