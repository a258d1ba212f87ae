"""Which of a notebook's names are out of date, because the cell that sets them stopped with an error."""

import re
from collections.abc import Iterable
from typing import Any

SETS_NAMES = re.compile(r"^(?:def\s+(\w+)|([\w, ]+?)\s*=(?!=))", re.MULTILINE)


class FailedCells:
    """Listens to a notebook as each cell is run."""

    def __init__(self, shell: Any) -> None:
        self._shell = shell
        self._set_by: dict[str, set[str]] = {}  # by cell, in case a slip hides the name the next time
        self._out_of_date: set[str] = set()
        if shell is not None:
            shell.events.register("post_run_cell", self._ran)

    def _ran(self, result: Any) -> None:
        found = SETS_NAMES.findall(result.info.raw_cell)
        names = {name for function, others in found for name in re.findall(r"\w+", function or others)}
        if cell := getattr(result.info, "cell_id", None):
            earlier = self._set_by.get(cell, set())
            names = self._set_by[cell] = names if result.success else names | earlier
            self._out_of_date -= earlier
        self._out_of_date = self._out_of_date - names if result.success else self._out_of_date | names

    def behind(self, names: Iterable[str], answers: Iterable[object]) -> str:
        """The first of some names that is out of date and holds one of these answers, or nothing."""
        given = {id(answer) for answer in answers}
        stale = (name for name in names if name in self._out_of_date)
        return next((name for name in stale if id(self._shell.user_ns.get(name)) in given), "")
