import json
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from dicesports import Football, Hockey
from dicesports.course.experiments.experiment import Goals
from dicesports.course.lessons import LESSONS
from dicesports.live import connections, saver, server
from dicesports.rules.score import Score
from dicesports.storage.store import Store
from tests.live.pupil import Pupil, request, running_host

SCORES = Goals(Hockey()).report


@pytest.fixture
def ask():
    with running_host() as tell:
        assert tell() == {}

        def ask(report=SCORES):
            return tell(class_uid=Store().current().uid, ask=report.data())

        ask.tell = tell
        yield ask


def page(report=SCORES):
    return Store().ledger(Store().current().id, report.topic, report.rules)


def saved(report=SCORES):
    return {entry.pair: str(entry.value) for entry in page(report).entries()}


def test_a_pair_corrects_its_own_score_and_nobody_elses(ask):
    room = ask()
    four, other = Pupil(room, 4), Pupil(room)
    assert four.send(3, 2)["saved"] == "3-2" and saved() == {4: "3-2"}
    assert (
        "taken" in other.post("sit", number=4)["error"]
        and "Pick your number" in other.send(9, 9, number=4)["error"]
    )
    four.post("sit", number=5)
    four.send(4, 2, number=5)
    assert saved() == {4: "4-2"}
    ask.tell(free=4)
    assert "Pick your number" in four.send(0, 0)["error"] and other.post("sit", number=4)["saved"] == "4-2"


def test_a_number_can_be_given_back_until_something_is_sent(ask):
    pupil = Pupil(ask(), 4)
    assert pupil.post("leave")["taken"] == []
    pupil.post("sit", number=5)
    pupil.send(1, 0)
    assert "Ask your teacher" in pupil.post("leave")["error"]


def test_a_double_tap_or_a_late_retry_counts_once(ask):
    pupil = Pupil(ask(), 1)
    with ThreadPoolExecutor(4) as taps:
        list(taps.map(lambda _: pupil.send(3, 2, serial=1), range(4)))
    pupil.send(1, 1, serial=2)
    pupil.send(3, 2, serial=1)
    assert saved() == {1: "1-1"}
    assert [str(entry.value) for entry in page().entries(removed_too=True)] == ["3-2", "1-1"]


def test_a_score_for_an_earlier_round_is_not_put_in_the_next(ask):
    pupil = Pupil(ask(), 1)
    pupil.send(3, 2)
    page().next_round()
    time.sleep(2 * saver.FRESH)
    assert "moved on" in pupil.send(5, 5)["error"] and pupil.post("state")["saved"] == ""
    pupil.send(1, 0)
    assert [(entry.round, str(entry.value)) for entry in page().entries()] == [(1, "3-2"), (2, "1-0")]


def test_a_crowd_is_neither_lost_nor_doubled(ask):
    Store().set_pairs(Store().current().id, 60)
    room = ask()
    pupils = [Pupil(room, n) for n in range(1, 61)]
    with ThreadPoolExecutor(60) as crowd:
        list(crowd.map(lambda pupil: pupil.send(pupil.state["number"] % 9, 1), pupils))
    assert len(page().entries()) == 60 and saved() == {n: f"{n % 9}-1" for n in range(1, 61)}


@pytest.mark.parametrize("numbers", [(33, 2), (-1, 2), (2.5, 1), ("3", "2 OT"), (True, 1), (1,), (None, 1)])
def test_only_possible_numbers_are_taken(ask, numbers):
    assert Pupil(ask(), 1).send(*numbers)["error"] and not saved()


def test_sent_is_never_said_of_a_score_that_was_not_saved(ask):
    pupil = Pupil(ask(), 1)
    Store().path.chmod(0o444)
    assert pupil.send(3, 2) == {"error": "That could not be saved. Tell your teacher."}
    Store().path.chmod(0o644)
    assert pupil.send(3, 2, serial=pupil.serial)["saved"] == "3-2"


def test_votes_and_counts_keep_the_same_number(ask):
    ballot, counts = LESSONS[5].ballot(Football(), "before"), LESSONS[5].experiment(Football()).report
    pupil = Pupil(ask(ballot), 2)
    assert "one answer" in pupil.send(0, 9, 0)["error"] and pupil.send(0, 1, 0)["saved"] == "About half"
    ask(counts)
    assert pupil.post("state")["fields"] == ["Home wins", "Draws", "Away wins"]
    assert "add up to 10" in pupil.send(5, 5, 5)["error"]
    pupil.send(5, 2, 3)
    assert (saved(ballot), saved(counts)) == ({2: "(0, 1, 0)"}, {2: "(5, 2, 3)"})


@pytest.mark.parametrize("rules", [Hockey(rushes=2, empty_net=True, skaters=True), Football(tactics=True)])
def test_a_pair_rolls_its_own_game(ask, rules):
    pupil = Pupil(ask(report := Goals(rules).report), 1)
    assert "Finish your game" in pupil.send()["error"]
    game = {"moves": 0, "choices": [], "done": False}
    while not game["done"]:
        move = {"task": pupil.state["task"], "moves": game["moves"], "choice": [None, *game["choices"]][-1]}
        game = pupil.post("roll", **move)["game"]
        assert pupil.post("roll", **move)["game"] == pupil.post("state")["game"] == game
    assert pupil.post("roll", **move | {"moves": game["moves"]})["game"] == game
    assert pupil.send()["saved"].split()[0] in game["headline"] and list(saved(report)) == [1]


def test_wrong_codes_are_slowed_without_locking_the_class_out(ask, monkeypatch):
    monkeypatch.setattr(server, "DELAY", 0.01)
    room = ask()
    early = Pupil(room, 1)
    statuses = [request(room, "join", '{"code": "WRONG"}')[0] for _ in range(server.FREE_MISTAKES + 3)]
    assert statuses == [403] * server.FREE_MISTAKES + [429] * 3
    assert Pupil(room, 2).send(1, 0)["saved"] and early.send(2, 0)["saved"]


def test_nothing_else_can_be_reached(ask):
    room = ask()
    assert [request(room, path)[0] for path in ("", "page.js", "page.css", "lab")] == [200] * 4
    assert "<title>Dice lab" in request(room, "lab")[1]
    for path in (
        "api/kernels",
        "lab/tree",
        "classes.sqlite",
        "../room.py",
        "static/page.js",
        "%2e%2e/room.py",
    ):
        assert request(room, path)[0] == 404
    assert [request(room, "state", body)[0] for body in ("{}", '{"token": "guess"}', "[]", "{")] == [
        401,
        401,
        400,
        400,
    ]
    try:
        assert request(room, "join", json.dumps({"code": room["code"], "name": "x" * 5000}))[0] == 400
    except ConnectionError:  # it may hang up before the rest is sent
        assert request(room, "")[0] == 200
    ask.tell(close=True)
    with pytest.raises(ConnectionError):
        request(room, "")


def test_a_device_changes_only_what_it_sent(ask):
    page().put(1, Score(3, 2))
    taker, corrected = Pupil(room := ask(), 1), Pupil(room, 2)
    assert not taker.state["ours"] and "Ask them" in taker.send(9, 9)["error"]
    corrected.send(9, 9)
    page().put(2, Score(1, 0))
    assert "Ask them" in corrected.send(8, 8)["error"] and saved() == {1: "3-2", 2: "1-0"}


def test_corrections_are_limited(ask):
    pupil = Pupil(ask(), 1)
    replies = [pupil.send(goals, 0) for goals in range(10)]
    assert ["error" in reply for reply in replies] == [False] * 6 + [True] * 4 and saved() == {1: "5-0"}


def test_the_teacher_frees_every_number_and_locks_the_room(ask):
    room = ask()
    honest, *greedy = (Pupil(room, number) for number in range(1, 6))
    honest.send(3, 2)
    assert ask.tell(free_all=True)["taken"] == [] and "class code" in greedy[0].post("sit", number=2)["error"]
    honest.post("sit", number=1)
    waiting = Pupil(room)
    ask.tell(lock=True)
    assert (
        "locked" in waiting.post("sit", number=2)["error"]
        and "locked" in waiting.post("join", code=room["code"])["error"]
    )
    assert honest.send(4, 2)["saved"] == "4-2"


def test_another_class_gets_a_new_room_and_code(ask):
    pupil = Pupil(first := ask(), 1)
    Store().add_class("7B")
    page().put(1, Score(5, 5))
    assert ask()["code"] != first["code"] and Pupil(ask()).state["class"] == "7B"
    assert "class code" in pupil.send(0, 0)["error"] and "5-5" not in str(pupil.post("state"))
    assert "not the class code" in pupil.post("join", code=first["code"])["error"] and saved() == {1: "5-5"}


@pytest.mark.parametrize("and_back", [False, True])
def test_a_change_of_class_on_any_page_closes_the_room_at_once(ask, and_back):
    other, first = Store().add_class("8C"), Store().add_class("9D")
    pupil, ledger = Pupil(ask(), 1), page()
    pupil.send(3, 2)
    Store().open_class(other.id)
    if and_back:
        Store().open_class(first.id)
    assert "class code" in pupil.send(9, 9)["error"]
    assert [str(entry.value) for entry in ledger.entries()] == ["3-2"]
    time.sleep(2 * saver.FRESH)
    assert ask.tell() == {}


def test_a_room_can_be_opened_for_a_class_that_was_not_the_last_opened(ask):
    first = Store().add_class("9D")
    Store().add_class("8C")
    pupil = Pupil(ask.tell(class_uid=first.uid, ask=SCORES.data()), 1)
    Store().open_class(first.id)
    assert pupil.send(3, 2)["saved"] == "3-2" and saved() == {1: "3-2"}


def test_deleting_the_class_ends_its_room(ask):
    pupil, deleted = Pupil(ask(), 1), page()
    Store().delete(deleted.class_id)
    assert "class code" in pupil.send(3, 2)["error"] and not saved() and not deleted.entries()
    time.sleep(2 * saver.FRESH)
    assert ask.tell() == {}


def test_idle_connections_are_dropped_and_the_class_still_gets_in(ask, monkeypatch):
    monkeypatch.setattr(connections, "MOST_CONNECTIONS", 20)
    room = ask()
    host, port = room["addresses"][0].split(":")
    with ExitStack() as stack:
        idle = [stack.enter_context(socket.create_connection((host, int(port)), 5)) for _ in range(60)]
        assert Pupil(room, 1).send(3, 2)["saved"] == "3-2"
        assert [link.recv(1) for link in idle[:40]] == [b""] * 40


def test_a_room_opens_again_where_it_was_though_an_earlier_port_has_come_free(monkeypatch):
    ask = {"class_uid": Store().current().uid, "ask": Goals(Hockey()).report.data()}
    with running_host() as tell:
        with socket.create_server(("127.0.0.1", 0)) as other_program:
            monkeypatch.setattr(server, "PORTS", (other_program.getsockname()[1], 0))
            first = tell(**ask)["addresses"]
        tell(close=True)
        assert tell(**ask)["addresses"] == first
