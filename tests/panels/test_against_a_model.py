"""Typing, devices, imports, Undo, failed saves, restarts and changes of class, against a plain model."""

import os
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from dicesports import Hockey
from dicesports.lessons import Lesson
from dicesports.storage.store import Store
from tests.panels.hands import choose, fill, page_of, press, send

PAIRS, CLASSES = range(1, 5), {1: "My class", 2: "7B"}
pairs, scores = st.sampled_from(PAIRS), st.tuples(st.integers(0, 2), st.integers(0, 1))
REMOVED = (None, "teacher")


@dataclass
class Model:
    """One class: who put which score in each round and pair, and a list of the teacher's presses."""

    results: dict = field(default_factory=dict)
    round: int = 1
    done: list = field(default_factory=list)  # each has its rounds, and its slots' results, before and after
    undone: list = field(default_factory=list)

    def score(self, slot):
        return self.results.get(slot, REMOVED)[0]

    def by_device(self, slot):
        return self.results.get(slot, REMOVED)[1] == "device"

    def put(self, results):
        self.results = {slot: result for slot, result in (self.results | results).items() if result}

    def pressed(self, after, round=None):
        before = {slot: self.results.get(slot) for slot in after}
        self.done.append((self.round, round or self.round, before, after))
        self.round, self.undone = round or self.round, []
        self.put(after)

    def typed(self, slot, score, expected):
        """Whether a line is saved. It never replaces a score of the teacher's that was not on its tile."""
        if slot[0] > self.round:
            return False
        if self.score(slot) == score and not self.by_device(slot):
            return True
        if self.score(slot) != expected and not (score and self.by_device(slot)):
            return False
        self.pressed({slot: (score, "teacher")})
        return True


class Classroom(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory(dir=os.environ["DICESPORTS_HOME"])
        self.home, os.environ["DICESPORTS_HOME"] = os.environ["DICESPORTS_HOME"], self.folder.name
        Store().set_pairs(Store().current().id, len(PAIRS))
        self.class_id = Store().add_class(CLASSES[2], len(PAIRS)).id
        self.models = {class_id: Model() for class_id in CLASSES}
        self.kept = []  # by the page: each line, with its class, slot, score and the score that it expects
        self.reload_or_restart()

    @property
    def model(self):
        return self.models[self.class_id]

    def teardown(self):
        os.environ["DICESPORTS_HOME"] = self.home
        assert not Path(self.folder.name, "problems.log").exists()
        self.folder.cleanup()

    @rule()
    def reload_or_restart(self):
        """Either gives the page a new kernel."""
        lesson = Lesson(1)
        self.top, self.pool, self.files = lesson.choose_class(), lesson.collect(), lesson.bring_in()
        for model in self.models.values():
            model.undone = []

    @rule(class_id=st.sampled_from(list(CLASSES)))
    def change_class(self, class_id):
        choose(self.top, "Class", CLASSES[class_id])
        self.class_id = class_id

    @rule(pair=pairs, score=st.none() | scores, fate=st.sampled_from(["sent", "held up", "read-only"]))
    def type_or_remove(self, pair, score, fate):
        page, slot = page_of(self.pool), (self.model.round, pair)
        line = page.line(str(pair), "{} {}".format(*score) if score else "")
        self.kept.append((line, self.model, slot, score, self.model.score(slot)))
        if fate == "read-only":
            Store().path.chmod(0o444)
            assert page.deliver(line) == "waiting"
            Store().path.chmod(0o644)
        if fate == "sent":
            self.deliver(self.kept.pop(), times=1)

    @precondition(lambda self: self.kept)
    @rule(times=st.integers(1, 2))
    def send_what_was_kept(self, times):
        self.deliver(self.kept.pop(0), times)

    def deliver(self, kept, times):
        line, model, *what = kept
        outcome = "saved" if model.typed(*what) else "refused"
        assert [page_of(self.pool).deliver(line) for _ in range(times)] == [outcome] * times

    @rule(pair=pairs, score=scores)
    def device_sends(self, pair, score):
        slot = self.model.round, pair
        allowed = slot not in self.model.results or self.model.by_device(slot)
        assert bool(send(self.pool, pair, *score)) != allowed
        if allowed:
            self.model.put({slot: (score, "device")})

    @rule(rows=st.dictionaries(pairs, scores, min_size=1), back=st.integers(0, 1), tick=st.booleans())
    def import_a_file(self, rows, back, tick):
        """It replaces the last import in its round. Anything else stands, unless it is ticked."""
        model = self.model
        round = max(1, model.round - back)
        text = "".join("\n{},{},{}".format(pair, *score) for pair, score in rows.items())
        fill(self.files, "Paste scores here", f"Pair,Home,Away{text}")
        press(self.files, "Read the pasted scores")
        if model.round > 1:
            choose(self.files, "Round", f"Round {round}")
        if tick:
            self.files.tick_all.click()
        press(self.files, "Save")
        after = {}
        for pair in PAIRS:
            score, origin = model.results.get((round, pair), (None, "file"))
            if rows.get(pair) != score and (origin == "file" or (tick and pair in rows)):
                after[round, pair] = (rows[pair], "file") if pair in rows else None
        if after:
            model.pressed(after)

    @rule()
    def next_round(self):
        model = self.model
        press(self.pool, "Next round")
        if any(slot[0] == model.round and model.score(slot) for slot in model.results):
            model.pressed({}, model.round + 1)

    @rule()
    def undo(self):
        said, model = press(self.pool, "Undo"), self.model
        if not model.done or any(r > model.done[-1][0] and model.by_device((r, p)) for r, p in model.results):
            assert not said.startswith("Undid")
            return
        model.round, round, before, after = model.done.pop()
        before, after = (
            {s: v for s, v in part.items() if not model.by_device(s)} for part in (before, after)
        )
        model.put(before)
        model.undone.append((model.round, round, before, after))

    @rule()
    def redo(self):
        said, model = press(self.pool, "Redo"), self.model
        if said.startswith("Redid"):
            _, model.round, before, after = step = model.undone.pop()
            assert all(model.results.get(slot) == result for slot, result in before.items())
            model.done.append(step)
            model.put(after)
        else:
            assert not model.undone or any(map(model.by_device, model.undone[-1][3]))

    @invariant()
    def the_file_and_the_tiles_hold_what_the_model_does(self):
        for class_id, model in self.models.items():
            page = Store().ledger(class_id, "scores", Hockey())
            there = sorted(((entry.round, entry.pair), entry.value[:2]) for entry in page.entries())
            assert there == sorted((slot, score) for slot, (score, _) in model.results.items() if score)
            assert page.round() == model.round
        scores = [self.model.score((self.model.round, pair)) for pair in PAIRS]
        shown = [tile["shows"] for tile in page_of(self.pool).tiles.values()]
        assert shown == ["{}-{}".format(*score) if score else "" for score in scores]


TestClassroom = Classroom.TestCase
TestClassroom.settings = settings(max_examples=25, stateful_step_count=40)
