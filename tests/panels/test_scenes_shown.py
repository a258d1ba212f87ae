"""Scenes in a notebook: what their cells show, and how they follow the class."""

import pytest

from dicesports import Hockey
from dicesports.lessons import Lesson
from dicesports.panels.drawer.class_bar import READY_MADE
from tests.panels.hands import choose, said


def test_the_tree_ends_on_the_chance_of_a_goal_only_if_answers_are_asked_for():
    assert "7/54" not in said(Lesson("3b").tree())
    assert "7/54" in said(Lesson("3b").tree(answers=True))


def test_a_saved_notebook_has_a_scenes_first_words_and_not_its_answer():
    scene = Lesson(3).scene("squares")
    assert "36 rushes" in repr(scene) and "1/36" not in repr(scene) and "1/36" in said(scene)


def test_choosing_other_rules_draws_again_just_what_an_edited_rules_cell_would_draw():
    edited = Lesson(1, Hockey(rushes=5)).how_to_play()
    lesson = Lesson(1)
    bar, rules, words = lesson.choose_class(), lesson.how_to_play(), lesson.key_words()
    choose(bar, "Rules", "Short game")
    assert bar.note.scenes[rules.id] == edited.markup != rules.markup and words.id not in bar.note.scenes
    choose(bar, "Rules", next(name for name, rules in READY_MADE.items() if rules == Hockey()))
    assert bar.note.scenes[rules.id] == rules.markup


def test_a_name_that_no_scene_has_is_refused_with_those_that_there_are():
    with pytest.raises(ValueError, match=r"no scene called “pile”\. Choose piles"):
        Lesson(1).scene("pile")
