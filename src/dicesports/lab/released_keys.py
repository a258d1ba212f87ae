"""The names under which releases kept a pupil's work. They were made from the wording of their day."""

import json
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple


class ReleasedKeys(NamedTuple):
    """Each is found by today's id. They are a record, so never make them again."""

    experiments: dict[str, dict[str, Any]]  # its key, and the names that its work used
    questions: dict[str, str]


@cache
def released() -> ReleasedKeys:
    """All of them."""
    return ReleasedKeys(**json.loads(Path(__file__).with_name("released-keys.json").read_bytes()))
