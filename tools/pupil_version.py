"""Making a pupil's notebook from its worked solution. docs/developing.md lists the marks."""

import copy
import re
from typing import Any

EDITS = (
    # The lines between two marks. If they end with a return, so does what is left.
    (r"^( *)# pupil writes from here\n(?:.*\n)*? *(return )?.*\n *# to here$", r"\1\2..."),
    (r"^( *(?:return |\w+ = )).*  # pupil writes this$", r"\1..."),
    (r"^( *)# pupil starts with: (.*)\n.*$", r"\1\2"),
    (r"^.*  # only in the solution\n", ""),
)


def pupil_source(source: str) -> str:
    """A code cell, with its answers taken out."""
    for pattern, replacement in EDITS:
        source = re.sub(pattern, replacement, source, flags=re.MULTILINE)
    return source


def pupil_version(solution: Any) -> Any:
    """The notebook, without its answers or the cells that are tagged as the solution's."""
    notebook = copy.deepcopy(solution)
    notebook.cells = [cell for cell in notebook.cells if "solution" not in cell.metadata.get("tags", ())]
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.update(source=pupil_source(cell.source), outputs=[], execution_count=None)
        # A stray key must not delete a cell, or turn words or buttons into something else.
        cell.metadata["deletable"] = False
        if cell.cell_type != "code" or re.search(r"\b(task|slider)\(", cell.source):
            cell.metadata["editable"] = False
    return notebook
