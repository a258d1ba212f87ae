"""The start page prints by the rules that the teacher's own copy of a lesson plays by."""

import pytest

from dicesports import Hockey
from dicesports.course.lessons import LESSONS
from dicesports.launcher.copies import copy_lessons
from dicesports.launcher.edited_rules import rules_in_notebook
from dicesports.text.checks import Refusal


def edited(home, old, new):
    copy_lessons(home)
    notebook = home / "lessons" / "01-match-day.ipynb"
    text = notebook.read_text(encoding="utf-8")
    assert text.count(old) == 1
    notebook.write_text(text.replace(old, new), encoding="utf-8")
    return notebook


@pytest.mark.parametrize(
    ("old", "new", "rules"),
    [
        ("= Hockey()", "= Hockey(rushes=2 + 3)", Hockey(rushes=5)),
        ("Lesson(1, rules)", "Lesson(1)", Hockey()),
        ("# Match day", "# Our match day", Hockey()),
    ],
)
def test_an_edited_notebook_gives_its_rules_and_saves_nothing(home, old, new, rules):
    assert rules_in_notebook(edited(home, old, new), LESSONS[1]) == rules
    assert not (home / "classes.sqlite").exists()


def test_a_notebook_that_fails_is_not_printed_by_some_other_rules(home):
    with pytest.raises(Refusal, match="mend the first cell that fails"):
        rules_in_notebook(edited(home, "= Hockey()", "= Hockey(rushes=five)"), LESSONS[1])
