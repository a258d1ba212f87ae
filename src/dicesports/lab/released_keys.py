"""The names under which releases kept a pupil's work. They were made from the wording of their day."""

import json
from functools import cache
from pathlib import Path
from typing import Any


@cache
def released() -> dict[str, Any]:
    """By each experiment's id today, its key and the names that its work used. Never make them again."""
    return dict(json.loads(Path(__file__).with_name("released-keys.json").read_bytes()))
