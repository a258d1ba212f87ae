"""Choices that hold for every class, such as the size of paper. The start page and the lessons share them."""

from contextlib import suppress
from pathlib import Path

from .. import folders
from ..text.checks import Refusal


def _file(name: str) -> Path:
    return folders.home() / ".preferences" / name


def chosen(name: str) -> str:
    """The last choice, or nothing if there has been none."""
    try:
        return _file(name).read_text(encoding="utf-8", errors="replace")
    except OSError:
        return ""


def choose(name: str, choice: str) -> None:
    """Remember a choice, if the teacher's folder can be written to."""
    with suppress(OSError, Refusal):
        folders.write(_file(name), choice.encode())
