"""Which of a notebook's names are out of date, because the cell that sets them stopped with an error."""

import re
from collections.abc import Iterable
from typing import Any

from IPython.display import display

from .error_hints import hint_for_error
from .feedback import WRONG, Feedback

SETS_NAMES = re.compile(r"^(?:def\s+(\w+)|([\w, ]+?)\s*=(?!=))", re.MULTILINE)


class FailedCells:
    """Listens to a notebook as each cell is run."""

    def __init__(self, shell: Any) -> None:
        self._shell = shell
        self._set_by: dict[str, set[str]] = {}  # by cell, in case a slip hides the name the next time
        self._out_of_date: dict[str, str] = {}  # each name, with any hint for its cell's error
        if shell is not None:
            shell.events.register("post_run_cell", self._ran)

    def _ran(self, result: Any) -> None:
        found = SETS_NAMES.findall(result.info.raw_cell)
        names = {name for function, others in found for name in re.findall(r"\w+", function or others)}
        if cell := getattr(result.info, "cell_id", None):
            earlier = self._set_by.get(cell, set())
            self._set_by[cell] = names if result.success else names | earlier
            names |= earlier
        for name in names:
            self._out_of_date.pop(name, None)
            if not result.success:
                self._out_of_date[name] = hint_for_error(result.error_in_exec)
        if hint := hint_for_error(result.error_in_exec):  # the check may not get as far as running
            display(Feedback(WRONG, hint))

    def behind(self, names: Iterable[str], answers: Iterable[object]) -> str:
        """What to say if one of some names is out of date and holds one of these answers; or nothing."""
        given = {id(answer) for answer in answers}
        for name in names:
            if name in self._out_of_date and id(self._shell.user_ns.get(name)) in given:
                mend = self._out_of_date[name] or "Mend it, and run it again."
                return f"The cell that makes {name} stopped with an error. {mend}"
        return ""
