"""Keeping a pupil's work in Roll and tally from one day to the next.

It is kept twice. A small file beside the notebook is written after every press, so a restart loses nothing.
The notebook's own output holds it too, so it goes wherever the saved notebook is carried.
"""

import json
import os
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Any

from .. import folders
from ..text.checks import Refusal
from .roll_and_tally import MyGames

WORK = "application/vnd.dicesports.work+json"
USUAL_NAME = "1-roll-and-tally.ipynb"


class SavedWork:
    """The work that belongs to the notebook which this kernel is running."""

    def __init__(self) -> None:
        # Jupyter starts a kernel in its notebook's folder. Where it does not name the notebook, as in Colab,
        # the work is still kept for as long as that folder is.
        self._notebook = Path.cwd() / Path(os.environ.get("JPY_SESSION_NAME") or USUAL_NAME).name
        self._beside = self._notebook.with_name(f".{self._notebook.stem}.work.json")
        self.record: dict[str, Any] = {}  # as it was last kept

    def load(self) -> MyGames:
        """The newer of the two copies. If they are two people's, the one in the notebook is its owner's."""
        beside, inside = _read(self._beside, lambda record: record), _read(self._notebook, _in_outputs)
        is_newer = beside and inside and beside["id"] == inside["id"] and beside["saves"] > inside["saves"]
        self.record = beside if is_newer or not inside else inside
        return MyGames.from_data(self.record["work"]) if self.record else MyGames()

    def keep(self, games: MyGames) -> None:
        """Write the work, if it has changed."""
        before = self.record or {"id": secrets.token_hex(8), "saves": 0, "work": MyGames().data()}
        if (work := games.data()) != before["work"]:
            self.record = {"id": before["id"], "saves": before["saves"] + 1, "work": work}
            with suppress(Refusal):  # the notebook still holds it
                folders.write(self._beside, json.dumps(self.record).encode())


def _in_outputs(notebook: dict[str, Any]) -> dict[str, Any]:
    outputs = (output.get("data", {}) for cell in notebook["cells"] for output in cell.get("outputs", []))
    return next((data[WORK] for data in outputs if WORK in data), {})


def _read(path: Path, find: Any) -> dict[str, Any]:
    """The record in a file; or nothing, if there is none that can be used."""
    try:
        record = find(json.loads(path.read_text(encoding="utf-8")))
        MyGames.from_data(record["work"])
        return {"id": record["id"], "saves": int(record["saves"]), "work": record["work"]}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return {}
