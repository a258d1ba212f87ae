from dicesports.lessons import Lesson
from dicesports.live import control
from tests.live.pupil import Pupil, running_host
from tests.panels.hands import choose, fill, heights, press, shown, type_in


def test_the_teacher_runs_the_room(monkeypatch):
    lesson = Lesson(1)
    panel, compare, session = lesson.collect(), lesson.compare(), lesson._session
    assert "only when the kit is running" in press(panel, "Let pupils join")
    choose(top := lesson.choose_class(), "Pairs", "2")
    with running_host() as tell:
        monkeypatch.setattr(control, "tell", tell)
        press(panel, "Let pupils join")
        room = tell()
        assert f"{room['code'][:3]} {room['code'][3:]}" in shown(panel) and "TCP port" in shown(panel)
        fill(panel, "Hide the results until all are in", True)
        Pupil(room, 1).send(3, 2)
        session.sync()
        assert "Pair 1: in" in shown(panel) and "3-2" not in shown(panel)
        assert compare.view.chart is None
        tell(free=1)
        assert Pupil(room, 1).state["saved"] == "a result"
        second = Pupil(room, 2)
        second.send(9, 9)
        session.sync()
        second.send(3, 0)
        session.room = tell()
        session.sync()
        assert heights(panel)[:4] == [1, 0, 1, 2]
        assert "Pair 2: 3-0 was 9-9" in shown(panel)
        choose(panel, "Number", "1")
        press(panel, "Free it")
        assert tell()["taken"] == [2]
        choose(top, "Rules", "Short game")
        assert tell()["ask"]["rules"]["rushes"] == 5
        choose(top, "Rules", "Standard hockey (has results)")
        press(panel, "Close the room")
        assert tell() == {} and "Class code" not in shown(panel) and sum(heights(panel)) == 4


def test_hands_and_devices_votes_are_both_kept_and_shown(monkeypatch):
    vote = Lesson(1).vote("before")
    with running_host() as tell:
        monkeypatch.setattr(control, "tell", tell)
        type_in(vote, "12 10 8")
        press(vote, "Let pupils join")
        Pupil(tell(), 1).send(0, 1, 0)
        vote.session.sync()
    assert vote.view.chart.series == [("Before: hands", (12, 10, 8)), ("Before: devices", (0, 1, 0))]


def test_a_vote_closes_when_its_answer_is_shown_and_stays_closed_until_it_is_asked_again(monkeypatch):
    vote = Lesson(1).vote("after")
    with running_host() as tell:
        monkeypatch.setattr(control, "tell", tell)
        press(vote, "Let pupils join")
        (pupil := Pupil(tell(), 1)).send(1, 0, 0)
        for button in ("Show the answer", "Hide the answer"):
            press(vote, button)
            assert "vote has closed" in pupil.send(0, 1, 0)["error"] and heights(vote) == [1, 0, 0]
        press(vote, "Ask the devices")
        assert pupil.send(0, 1, 0)["saved"] == "A similar shape"


def test_changing_class_closes_the_room(monkeypatch):
    lesson = Lesson(1)
    top, pool = lesson.choose_class(), lesson.collect()
    with running_host() as tell:
        monkeypatch.setattr(control, "tell", tell)
        press(pool, "Let pupils join")
        type_in(top, "7B")
        assert tell() == {} and "Class code" not in shown(pool)
