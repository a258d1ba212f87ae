"""Read a key from the kit's documents, and compare its answers with ones that were found another way.

A check is a row: the question's id, a few of its words, then all that its answer must show.

    a number   the figure at which the working ends
    Choice     the words with which the answer opens
    a string   a phrase of the answer or its working
    a list     the cells of a table, tree, scale or Venn diagram
    Near       a figure that comes from a simulation
"""

import re
from dataclasses import dataclass, is_dataclass
from functools import cache

import pytest

from dicesports.course.printouts import class_set
from dicesports.printing import blocks as b
from dicesports.printing import figures
from dicesports.printing.settings import PrintSettings
from dicesports.questions.question import Block
from tests.course.keys.figures import APART, FIGURE, SUM, says, value

LESSONS = [0, 1, 2, 3, "3b", 4, 5, 6, 7, 8, 9, "9b", 10, 11, 12]


class Choice(str):
    pass


@dataclass
class Near:
    """Equal to any text that has the phrase, with a figure close to the number in place of {}."""

    phrase: str
    number: float
    tolerance: float

    def __eq__(self, text):
        found = re.search(re.escape(self.phrase).replace(r"\{\}", f"({FIGURE})"), text)
        return bool(found) and abs(value(found[1]) - self.number) <= self.tolerance


@dataclass
class Answer:
    asked: str
    lines: list
    notes: list
    pictures: list
    label: str = ""

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def final(self):
        """The figure at which the working ends, before any rounding, or None for an answer in words."""
        ending = rf"(?:^|= |: ){APART}({SUM})(?:(?: is|, which is|, or) about [\d.% in]+)?\.?$"
        ends = [found[1] for line in self.lines if (found := re.search(ending, line))]
        return value(ends[-1]) if ends else None


@cache
def printouts():
    return class_set(PrintSettings())[0]


@cache
def blocks(name):
    return [block for side in printouts()[name].write().sides for block in side]


def page(lesson, kind):
    (name,) = [name for name in printouts() if re.fullmatch(rf"0?{lesson}-.*-{kind}", name)]
    return blocks(name)


def within(thing):
    """Every block and string, however deeply it is nested."""
    if isinstance(thing, Block | str):
        yield thing
    if is_dataclass(thing) or isinstance(thing, list | tuple):
        for part in vars(thing).values() if is_dataclass(thing) else thing:
            yield from within(part)


def in_order(twigs):
    return [one for twig in twigs for one in (twig, *in_order(twig.ends))]


def cells(block):
    """What a pupil would write in a picture, without its headings."""
    match block:
        case b.RuledTable():
            return [row[1:] if block.row_heads else row for row in block.rows]
        case figures.Venn():
            return [block.counts]
        case figures.Scale():
            return [[name, str(float(place))] for name, place in block.arrows.items()]
        case figures.Tree():
            return [
                list(filter(None, (twig.label, twig.chance, twig.count))) for twig in in_order(block.branches)
            ]
    raise AssertionError(f"No test reads a {type(block).__name__} in an answer.")


def answer_of(question):
    answer = Answer(question.text, [], [], [], label=question.number.removesuffix("."))
    for block in question.blocks:
        if isinstance(block, b.Plain):
            answer.notes.append(block.text)
        elif not isinstance(block, b.Text):
            answer.pictures.append(cells(block))
        elif block.text.startswith("“") and not block.label:
            answer.asked += f" {block.text}"
        elif block.label in ("", "Working:", "Answer:"):
            answer.lines.append(block.text)
    return answer


@cache
def keys():
    """Every answer, by its key (a lesson's number, or "check") and its id."""
    found = {}
    for name in printouts():
        if name.endswith("-key") and not name.startswith(("test", "reteach", "investigation", "check-older")):
            key = name.partition("-")[0]
            key = int(key) if key.isdigit() else key.lstrip("0")
            for block in blocks(name):
                if isinstance(block, b.Numbered) and not block.number.startswith("P"):
                    place = key, block.id
                    assert place not in found
                    found[place] = answer_of(block)
    return found


def rows(checks):
    """A table of checks for each key, as parameters for a test."""
    return [
        pytest.param(key, id, words, expected, id=f"{key}-{id}")
        for key, table in checks.items()
        for id, words, *expected in table
    ]


def as_printed(cell):
    return cell if isinstance(cell, Near) else str(cell)


def compare(answer, words, expected):
    assert says(answer.asked, words), "The question has changed."
    pictures = [one for one in expected if isinstance(one, list)]
    assert answer.pictures == [[list(map(as_printed, row)) for row in picture] for picture in pictures]
    for one in expected:
        if isinstance(one, Near):
            assert answer.text == one
        elif isinstance(one, Choice):
            assert re.match(rf"{re.escape(one)}(?![\w%]|[/.,]\d)", answer.text), (one, answer.text)
        elif isinstance(one, str):
            assert says(answer.text, one), f"{one!r} is not in {answer.text!r}"
        elif not isinstance(one, list):
            assert answer.final == one, answer.text


def unchecked(checks, in_words, belongs):
    """The questions that need a check. One listed as being in words may hold no figure or picture."""
    checked = {(key, row[0]) for key, table in checks.items() for row in table}
    excused = {(key, id) for key, ids in in_words.items() for id in ids.split()}
    assert excused <= keys().keys() - checked
    return [
        place
        for place, answer in keys().items()
        if belongs(place[0], answer.label) and place not in checked
        if answer.pictures
        or re.search(r"\d", answer.text)
        or not (place in excused or answer.text == "Answers vary.")
    ]
