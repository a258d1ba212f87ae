"""A pair's trials as the data that static/trials.js reads."""

import json
from hashlib import sha256
from string import ascii_uppercase
from typing import Any

from ..charts import drawings
from ..course.experiments.experiment import PooledExperiment
from ..course.experiments.report import Reporting
from ..course.experiments.trials import COIN, PairTrials, ScreenDie
from ..rules.sport import Sport
from ..storage.saving import rules_data

Data = dict[str, Any]


def as_json(data: object) -> str:
    """Data as JSON that is safe inside a page's script element."""
    return json.dumps(data, default=vars, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c")


def fingerprint(data: object) -> str:
    """A short name for some data."""
    return sha256(as_json(data).encode()).hexdigest()[:12]


def _changes(rules: Sport) -> Data:
    plain = rules_data(type(rules)())
    return {keyword: value for keyword, value in rules_data(rules).items() if value != plain[keyword]}


def storage_key(report: Reporting) -> str:
    """What a browser keeps an experiment's results under. A rule that is added later leaves it the same."""
    return as_json([report.topic, report.rules and _changes(report.rules)])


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


def described(experiment: PooledExperiment[Any]) -> Data:
    """What both a pupil's experiment and a class chart need to roll it and to draw it."""
    trials, rules = experiment.on_screen(), experiment.report.rules
    assert trials
    return {
        "rules": rules.title if rules else "",
        "tables": tables(trials),
        "what": experiment.what,
        "unit": experiment.unit,
        "bars": [{"label": label, "chance": float(chance)} for label, chance in experiment.chances().items()],
    }
