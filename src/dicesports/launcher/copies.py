"""The teacher's copies of the lessons: kept up to date, unless they have been edited."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from .. import folders

FOLDER = "lessons"
PUPILS, SOLUTIONS = "pupils", "pupils/solutions"
NEW_VERSION = " (new version)"
# Copies made by the first two releases did not record their tags, so those lessons' fingerprints are listed.
RELEASED = (Path(__file__).parent / "released-lessons.txt").read_text(encoding="utf-8").split()
# These have new names now. An unedited copy goes, and an edited one stays as a notebook of the teacher's own.
RENAMED = (
    "00-start",
    "00-what-is-likely",
    "09-finding-where-goals-come-from",
    "09-free-play",
    "10-my-classes",
)


def _fingerprint(notebook: dict[str, Any]) -> str:
    """What a teacher can edit: the cells' text, tags and pasted pictures.

    Running a notebook changes its outputs and may add an empty cell, and neither is an edit.
    """
    cells = [
        (
            cell["cell_type"],
            text,
            sorted(cell.get("metadata", {}).get("tags", [])),
            cell.get("attachments", {}),
        )
        for cell in notebook["cells"]
        if (text := "".join(cell["source"]).strip())
    ]
    return hashlib.sha256(json.dumps(cells, sort_keys=True).encode()).hexdigest()[:16]


def _state(copy: Path) -> tuple[str | None, bool]:
    """The fingerprint of the lesson that this was copied from, and whether it has been edited since."""
    try:
        notebook = json.loads(copy.read_text(encoding="utf-8"))
        original = notebook["metadata"]["dicesports"]["copied_from"]
        return original, _fingerprint(notebook) not in (original, *RELEASED)
    except FileNotFoundError:
        return None, False
    except (OSError, ValueError, KeyError, TypeError):
        return None, True


def is_edited(copy: Path) -> bool:
    """Whether the teacher has changed a lesson, or put a file of their own in its place."""
    return _state(copy)[1]


def without_outputs(notebook: dict[str, Any]) -> dict[str, Any]:
    """The notebook as it is before any cell has been run."""
    blank: dict[str, Any] = {"outputs": [], "execution_count": None}
    cells = [cell | blank if cell["cell_type"] == "code" else cell for cell in notebook["cells"]]
    return notebook | {"cells": cells}


def copy_lessons(home: Path) -> None:
    """Copy each notebook. Only a solution keeps its outputs. A newer one goes beside an edited one."""
    for copy in (
        home / FOLDER / f"{name}{version}.ipynb" for name in RENAMED for version in ("", NEW_VERSION)
    ):
        if not is_edited(copy):
            with suppress(OSError):
                copy.unlink()
    shipped = folders.shipped("notebooks")
    for source in (
        path for folder in ("", PUPILS, SOLUTIONS) for path in sorted((shipped / folder).glob("*.ipynb"))
    ):
        notebook = json.loads(source.read_text(encoding="utf-8"))
        fingerprint = _fingerprint(notebook)
        notebook["metadata"]["dicesports"] = {"copied_from": fingerprint}
        if source.parent != shipped / SOLUTIONS:
            notebook = without_outputs(notebook)
        for stem in (source.stem, source.stem + NEW_VERSION):
            copy = home / FOLDER / source.relative_to(shipped).with_stem(stem)
            original, edited = _state(copy)
            if original != fingerprint and not edited:
                folders.write(copy, json.dumps(notebook, indent=1).encode())
            if original == fingerprint or not edited:
                break
