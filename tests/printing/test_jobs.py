"""Printing in pieces, and in a process of its own."""

import os
import re
import time
from functools import partial

import psutil
import pytest

from dicesports.cli import main
from dicesports.course.practice.pages import practice_key, practice_sheets
from dicesports.course.practice.sets import PracticeSet
from dicesports.course.skills import SKILLS
from dicesports.printing import pieces
from dicesports.printing.build import build
from dicesports.printing.jobs import Job, send_progress
from dicesports.printing.settings import PrintSettings
from dicesports.text import checks
from dicesports.text.checks import Refusal
from tests.printing.test_printing import pages


def test_a_job_gives_its_progress_and_its_result_from_another_process():
    assert Job(os.getpid).result() != os.getpid()
    (job := Job(partial(send_progress, 0.5))).result()
    assert job.progress == 0.5


@pytest.mark.parametrize(
    ("work", "words"),
    [(partial(checks.whole, "x", "The set", 1, 9), "The set must be"), (os.abort, "short of memory")],
)
def test_a_job_that_is_refused_or_dies_says_so(work, words):
    with pytest.raises(Refusal, match=words):
        Job(work).result()


def test_a_cancelled_job_leaves_no_process_behind():
    before = set(psutil.Process().children(recursive=True))
    (job := Job(partial(time.sleep, 600))).cancel()
    with pytest.raises(Refusal, match="cancelled"):
        job.result()
    assert set(psutil.Process().children(recursive=True)) <= before


@pytest.mark.parametrize("large", [False, True])
def test_a_stack_in_pieces_has_the_pages_that_it_would_have_whole(monkeypatch, large):
    stack = practice_sheets(PracticeSet([SKILLS["not"]], [1, 2], 7, 9).one_each(4), dense=False)
    settings, progress = PrintSettings(large=large), []
    whole = pages(build({"a": stack}, settings)[0]["a.pdf"])
    monkeypatch.setattr(pieces, "PAGES_IN_A_PIECE", 4)
    assert pages(build({"a": stack}, settings, progress.append)[0]["a.pdf"]) == whole
    assert len(progress) > 1 and progress == sorted(progress) and progress[-1] == 1
    assert [n % 2 for n, side in enumerate(whole) if side.startswith("Practice: set")] == [0] * 4


def test_one_long_sheet_and_its_key_lose_no_question_between_pieces(monkeypatch):
    monkeypatch.setattr(pieces, "PAGES_IN_A_PIECE", 2)
    practice = PracticeSet([SKILLS["not"]], [1], 7, 25)
    for document in (practice_sheets([practice], dense=False), practice_key(practice)):
        words = " ".join(pages(build({"a": document}, PrintSettings())[0]["a.pdf"]))
        assert "(continued)" in words and len(re.findall("What is the probability", words)) == 25


def test_too_many_pages_are_refused_and_nothing_is_written(tmp_path, capsys):
    assert (
        main(["practice", "--lesson", "2", "--each", "30", "--pupils", "200", "--out", str(tmp_path / "out")])
        == 1
    )
    assert "one file can have 1,000" in capsys.readouterr().err and not (tmp_path / "out").exists()
