"""A whole file, or one of the things that are bound in it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ..questions.question import Block
from .blocks import Picture


@dataclass
class Document:
    """One PDF or Word file: a list of blocks for each side of paper."""

    title: str
    sides: Sequence[Sequence[Block]]
    subtitle: str = ""
    about: str = ""  # for the footer
    blanks: Sequence[tuple[str, int]] = field(default_factory=list)  # a label, and the width of its line
    size: float = 11
    spread: float = 2  # the most room, in lines, to add between parts
    notice: str = ""  # a warning under the title
    picture: Picture | None = None  # beside the title
    runs_on: bool = False  # a side takes as many pages as it needs, and is never set smaller
    large: bool = False  # it is in large print, whatever was asked for
    turns_whole: bool = True  # in large print, one wide table turns all its pages on their side
    on_a_front: bool = False  # in a book, it starts on the front of a leaf
    listed_as: str = ""  # in a book's contents, if not by its title
    chapters: Sequence["Document"] = ()  # bound after it, to make a book
    is_a_stack: bool = False  # it and its chapters are given out one by one, so each numbers its own pages
