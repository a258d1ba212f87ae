"""Choices that hold for every class, such as the size of paper. The start page and the lessons share them."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from .. import folders
from ..text.checks import Refusal


def _file(name: str) -> Path:
    return folders.home() / ".preferences" / name


def chosen(name: str, among: Collection[str] = ()) -> str:
    """The last choice. Failing that, or if it is not among those given, the first of them or nothing."""
    choice = ""
    with suppress(OSError):
        choice = _file(name).read_text(encoding="utf-8", errors="replace")
    return choice if choice in among else next(iter(among), choice)


def choose(name: str, choice: str) -> None:
    """Remember a choice, if the teacher's folder can be written to."""
    with suppress(OSError, Refusal):
        folders.write(_file(name), choice.encode())
