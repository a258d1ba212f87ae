"""The teacher's copies of the lessons: kept up to date, unless they have been edited."""

import hashlib
import json
from pathlib import Path
from typing import Any

from ..storage import folders

FOLDER = "lessons"
NEW_VERSION = " (new version)"


def _fingerprint(notebook: dict[str, Any]) -> str:
    """What the cells say. Running them changes outputs and may add an empty cell, and neither is an edit."""
    cells = [
        (cell["cell_type"], text) for cell in notebook["cells"] if (text := "".join(cell["source"]).strip())
    ]
    return hashlib.sha256(json.dumps(cells).encode()).hexdigest()


def _state(copy: Path) -> tuple[str | None, bool]:
    """The fingerprint of the lesson that this was copied from, and whether it has been edited since."""
    try:
        notebook = json.loads(copy.read_text(encoding="utf-8"))
        original = notebook["metadata"]["dicesports"]["copied_from"]
        return original, _fingerprint(notebook) != original
    except FileNotFoundError:
        return None, False
    except (OSError, ValueError, KeyError, TypeError):
        return None, True


def is_edited(copy: Path) -> bool:
    """Whether the teacher has changed a lesson, or put a file of their own in its place."""
    return _state(copy)[1]


def copy_lessons(home: Path) -> None:
    """Copy each lesson without its outputs, which hold answers. A newer one goes beside an edited one."""
    for source in sorted(folders.shipped("notebooks").glob("*.ipynb")):
        notebook = json.loads(source.read_text(encoding="utf-8"))
        fingerprint = _fingerprint(notebook)
        notebook["metadata"]["dicesports"] = {"copied_from": fingerprint}
        for cell in notebook["cells"]:
            if cell["cell_type"] == "code":
                cell.update(outputs=[], execution_count=None)
        for stem in (source.stem, source.stem + NEW_VERSION):
            copy = home / FOLDER / f"{stem}.ipynb"
            original, edited = _state(copy)
            if original != fingerprint and not edited:
                folders.write(copy, json.dumps(notebook, indent=1).encode())
            if original == fingerprint or not edited:
                break
