"""Typing, devices, imports, rounds, Undo and Redo in any order, against a plain model of a class."""

import os
import tempfile
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from dicesports.lessons import Lesson
from dicesports.storage.store import Store
from tests.panels.hands import choose, fill, press, send, type_in

PAIRS = range(1, 5)
pairs, scores = st.sampled_from(PAIRS), st.tuples(st.integers(0, 2), st.integers(0, 1))


class Classroom(RuleBasedStateMachine):
    """The model is who put which score in each round and pair, and a list of the teacher's presses."""

    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory(dir=os.environ["DICESPORTS_HOME"])
        self.home, os.environ["DICESPORTS_HOME"] = os.environ["DICESPORTS_HOME"], self.folder.name
        Store().set_pairs(Store().current().id, len(PAIRS))
        lesson = Lesson(1)
        self.pool, self.files = lesson.collect(), lesson.bring_in()
        self.pool.view.show = lambda chart: None  # painting is slow, and is tested elsewhere
        self.results, self.round = {}, 1
        self.done, self.undone = (
            [],
            [],
        )  # each press: its round before, and its slots' results before and after

    def teardown(self):
        os.environ["DICESPORTS_HOME"] = self.home
        assert not Path(self.folder.name, "problems.log").exists()
        self.folder.cleanup()

    def put(self, results):
        self.results = {slot: result for slot, result in (self.results | results).items() if result}

    def pressed(self, after, round=None):
        self.done.append(
            (self.round, round or self.round, {slot: self.results.get(slot) for slot in after}, after)
        )
        self.round, self.undone = round or self.round, []
        self.put(after)

    def typed(self, pair, score, agree):
        old = self.results.get((self.round, pair))
        if old and old[0] != score:
            assert self.pool.typed.label.startswith(f"Pair {pair} has")
            type_in(self.pool, "y" if agree else "n")
        if not old or (old[0] != score and agree):
            self.pressed({(self.round, pair): (score, "teacher")})

    def by_device(self, slot):
        return self.results.get(slot, (None, None))[1] == "device"

    @rule(score=scores, rival=st.none() | scores, agree=st.booleans())
    def type_a_line(self, score, rival, agree):
        prompt = self.pool.typed.prompts[0]
        if prompt["label"].startswith("Pair"):
            pair = int(prompt["label"].split()[1].rstrip(":"))
            assert (self.round, pair) not in self.results
            if rival:  # the pair's device sends while the line is being typed
                self.device_sends(pair, rival)
            self.pool.typed._handle_custom_msg({"text": "{} {}".format(*score), "prompt": prompt}, [])
            self.typed(pair, score, agree)

    @rule(pair=pairs, score=scores, agree=st.booleans())
    def type_for_a_pair(self, pair, score, agree):
        type_in(self.pool, "#{} {} {}".format(pair, *score))
        self.typed(pair, score, agree)

    @rule(pair=pairs, score=scores)
    def device_sends(self, pair, score):
        slot = self.round, pair
        refusal, old = send(self.pool, pair, *score), self.results.get(slot)
        assert bool(refusal) == bool(old and old[1] == "teacher" and old[0] != score)
        if not old or old[1] == "device":
            self.put({slot: (score, "device")})

    @rule(rows=st.dictionaries(pairs, scores, min_size=1), back=st.integers(0, 1))
    def import_a_file(self, rows, back):
        round = max(1, self.round - back)
        text = "".join("\n{},{},{}".format(pair, *score) for pair, score in rows.items())
        fill(self.files, "Paste scores here", f"Pair,Home,Away{text}")
        press(self.files, "Read the pasted scores")
        if self.round > 1:
            choose(self.files, "Round", f"Round {round}")
        self.files.questions.older.value = True
        press(self.files, "Save")
        after = {(round, pair): (score, "teacher") for pair, score in rows.items()}
        if after := {slot: new for slot, new in after.items() if self.results.get(slot, [None])[0] != new[0]}:
            self.pressed(after)

    @rule(pair=pairs)
    def remove(self, pair):
        if old := self.results.get((self.round, pair)):
            when = f" (round {self.round})" if self.round > 1 else ""
            choose(self.pool, "Entry", "#{}: {}-{}{}".format(pair, *old[0], when))
            press(self.pool, "Remove it")
            self.pressed({(self.round, pair): None})

    @rule()
    def next_round(self):
        press(self.pool, "Next round")
        if any(round == self.round for round, _ in self.results):
            self.pressed({}, self.round + 1)

    @rule()
    def undo(self):
        said = press(self.pool, "Undo")
        if not self.done or any(round > self.done[-1][0] for round, _ in self.results):
            assert not said.startswith("Undid")
            return
        self.round, round, before, after = self.done.pop()
        sent_since = {slot for slot in before if self.by_device(slot)}
        before, after = (
            {slot: v for slot, v in part.items() if slot not in sent_since} for part in (before, after)
        )
        self.put(before)
        self.undone.append(
            (self.round, round, before, after, {slot: self.results.get(slot) for slot in after})
        )

    @rule()
    def redo(self):
        said = press(self.pool, "Redo")
        if said.startswith("Redid"):
            *step, left = self.undone.pop()
            assert all(self.results.get(slot) == result for slot, result in left.items())
            self.done.append(step)
            self.round = step[1]
            self.put(step[3])
        else:
            assert not self.undone or any(map(self.by_device, self.undone[-1][3]))

    @invariant()
    def the_file_holds_what_the_model_does(self):
        page = self.pool.reports.page
        there = sorted(((entry.round, entry.pair), entry.value[:2]) for entry in page.entries())
        assert there == sorted((slot, score) for slot, (score, _) in self.results.items())
        assert page.round() == self.round and page.results().games == len(self.results)


TestClassroom = Classroom.TestCase
TestClassroom.settings = settings(max_examples=25, stateful_step_count=30)
