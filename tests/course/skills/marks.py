"""Marks workbooks as teachers fill them in."""

import io
import random

import openpyxl

from dicesports.course.routes import TESTS
from dicesports.course.unit.assessment import questions_of
from dicesports.course.unit.marks_workbook import marks_workbook

PRIMARY, MIDDLE, OLDER, FOUNDATION = TESTS


def most_of(route):
    return [len(asked.question.marks) for asked in questions_of(route, "A")]


def type_rows(sheet, rows):
    for row, cells in enumerate(rows, 7):
        for column, cell in enumerate(cells, 1):
            sheet.cell(row, column).value = cell


def filled(route, rows, then=lambda book: None):
    book = openpyxl.load_workbook(io.BytesIO(marks_workbook(route, "lab.html")))
    type_rows(book["Marks"], rows)
    then(book)
    book.save(file := io.BytesIO())
    return file.getvalue()


def a_class(route, size=30):
    """Pupils from the weakest to the strongest, who leave a few questions blank."""
    rng = random.Random(4)

    def mark(most, ability):
        return None if rng.random() < 0.05 else sum(rng.random() < ability for _ in range(most))

    return [[f"Pupil{n:02}", *(mark(most, (n + 1) / size) for most in most_of(route))] for n in range(size)]


def scoring(route, **marks):
    """A row with full marks, except on the skills that are named."""
    names = [asked.skill.name.replace("-", "_") for asked in questions_of(route, "A")]
    assert set(marks) <= set(names)
    return ["Ann", *(marks.get(name, most) for name, most in zip(names, most_of(route), strict=True))]
