from dicesports.lessons import Lesson
from dicesports.live import control
from tests.live.pupil import Pupil, running_host
from tests.panels.hands import choose, fill, heights, press, shown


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
        assert "waiting for 2" in shown(panel) and "3-2" not in shown(panel)
        assert panel.view.chart is compare.view.chart is None
        second = Pupil(room, 2)
        second.send(9, 9)
        session.sync()
        second.send(3, 0)
        session.room = tell()
        session.sync()
        assert heights(panel)[:4] == [1, 0, 1, 2]
        assert "Pair 2 changed from 9-9 to 3-0" in shown(panel)
        choose(panel, "Number", "1")
        press(panel, "Free it")
        assert tell()["taken"] == [2]
        choose(top, "Rules", "Short game")
        assert tell()["ask"]["rules"]["rushes"] == 5
        choose(top, "Rules", "Standard hockey (has results)")
        press(panel, "Close the room")
        assert tell() == {} and "Class code" not in shown(panel) and sum(heights(panel)) == 4
