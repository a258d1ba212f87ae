import json
import shutil
from hashlib import sha256
from pathlib import Path

import pytest

from dicesports import folders
from dicesports.launcher.copies import copy_lessons
from dicesports.launcher.extension import forget_widgets
from dicesports.launcher.start_page import everything_page, start_page


def change(path, edit):
    notebook = json.loads(path.read_text(encoding="utf-8"))
    edit(notebook["cells"])
    path.write_text(json.dumps(notebook), encoding="utf-8")
    return path.read_bytes()


@pytest.fixture
def release(tmp_path, monkeypatch, home):
    """Copies the lessons, and gives a way to bring out a new version of lesson 1."""
    shutil.copytree(folders.shipped("notebooks"), tmp_path / "notebooks")
    monkeypatch.setattr(folders, "shipped", lambda name: tmp_path / name)
    copy_lessons(home)

    def release():
        change(
            tmp_path / "notebooks" / "01-match-day.ipynb", lambda cells: cells[0].update(source="# Improved")
        )
        copy_lessons(home)

    return release


def test_running_cells_is_not_editing(home, release):
    copy = home / "lessons" / "01-match-day.ipynb"
    assert "ds-answer" not in copy.read_text(encoding="utf-8")

    def run(cells):
        cells[2].update(execution_count=7, outputs=[{"output_type": "stream"}])
        cells.append({"cell_type": "code", "source": []})

    ran = change(copy, run)
    copy_lessons(home)
    assert copy.read_bytes() == ran
    release()
    assert b"Improved" in copy.read_bytes() and not list(copy.parent.glob("*new version*"))


@pytest.mark.parametrize(
    "edit",
    [
        {"source": "# Mine"},
        {"metadata": {"tags": ["notebook-only"]}},
        {"attachments": {"rink.png": {"image/png": "AAAA"}}},
    ],
)
def test_an_edited_lesson_is_kept_and_the_new_one_goes_beside_it(home, release, edit):
    copy = home / "lessons" / "01-match-day.ipynb"
    edited = change(copy, lambda cells: cells[0].update(edit))
    copy_lessons(home)
    assert not list(copy.parent.glob("*new version*"))
    release()
    assert (
        copy.read_bytes() == edited
        and b"Improved" in copy.with_stem("01-match-day (new version)").read_bytes()
    )
    assert "newer version" in everything_page(home, "/")


@pytest.mark.parametrize("tags", [[], ["notebook-only"]])
def test_a_copy_from_a_release_that_recorded_no_tags_is_replaced_only_if_it_has_none_added(home, tags):
    released = Path(__file__).parents[1] / "released" / "notebooks" / "01-match-day.ipynb"
    notebook = json.loads(released.read_text(encoding="utf-8"))
    text = [(cell["cell_type"], "".join(cell["source"]).strip()) for cell in notebook["cells"]]
    notebook["metadata"]["dicesports"] = {"copied_from": sha256(json.dumps(text).encode()).hexdigest()}
    notebook["cells"][0]["metadata"]["tags"] = tags
    folders.write(copy := home / "lessons" / released.name, saved := json.dumps(notebook).encode())
    copy_lessons(home)
    assert (copy.read_bytes() == saved) == bool(tags)


def test_a_file_that_cannot_be_read_is_left_alone(home, release):
    (copy := home / "lessons" / "01-match-day.ipynb").write_text("{ half saved")
    release()
    assert copy.read_text() == "{ half saved"


def test_widget_state_is_never_saved_in_a_lesson():
    content = {"metadata": {"widgets": {"value": "Zed"}}, "cells": [{"source": "import dicesports"}]}
    forget_widgets({"type": "notebook", "content": content}, path="a.ipynb")
    assert content["metadata"] == {}


@pytest.mark.parametrize("edited", [True, False])
def test_a_copy_under_a_lessons_old_name_stays_only_if_it_was_edited(home, release, edited):
    old = shutil.copy(home / "lessons" / "free-play.ipynb", home / "lessons" / "09-free-play.ipynb")
    if edited:
        change(old, lambda cells: cells[0].update(source="# Mine"))
    release()
    assert old.exists() == edited == ("09-free-play.ipynb" in start_page(home, "/"))
