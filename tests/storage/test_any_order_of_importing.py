"""Any sequence of typing, sending, importing, exporting and Undo, against the promises of importing."""

from collections import Counter
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from dicesports import Hockey
from dicesports.course.lessons import LESSONS
from dicesports.panels.pooling.writes import Write, carry_out, round_place
from dicesports.reading import export, read
from dicesports.results.entries import HANDS, describe
from dicesports.rules.score import Score
from dicesports.storage import importing
from dicesports.storage.import_rounds import ChooseSpareRows
from dicesports.storage.importing import ChooseRound, ChooseToReplace, Decisions
from dicesports.storage.store import Store
from dicesports.text.checks import Refusal
from tests.storage.test_importing import answers, send, slots

REPORT = LESSONS[1].experiment(Hockey()).report
PAIRS, SCORES = st.integers(1, 4), st.sampled_from(["0-0", "1-0", "2-1"])  # few, so that files are alike
FILES = st.one_of(
    st.lists(st.tuples(PAIRS | st.just(""), SCORES), min_size=1, max_size=5).map(
        lambda rows: "Pair,Score\n" + "\n".join(f"{pair},{score}" for pair, score in rows)
    ),
    st.lists(SCORES, min_size=1, max_size=4).map("\n".join),
)
ANSWERS = st.fixed_dictionaries(
    {"replace": st.booleans(), "keep_spare": st.booleans(), "round": st.integers(1, 3), "tick": st.booleans()}
)


def slot(entry):
    return entry.round, -1 if entry.pair is None else entry.pair, describe(entry.value)


class AClassesResults(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.store = Store(Path(self.folder.name, "classes.sqlite"))
        self.school_class = self.store.add_class("9D", 4)
        self.page = self.store.ledger(self.school_class.id, REPORT.topic, REPORT.rules)
        self.form, self.exports = [], []

    def teardown(self):
        self.folder.cleanup()

    def write(self, key, text, expects, **place):
        place = round_place(self.school_class, REPORT, **{"round": self.page.round(), **place})
        with suppress(Refusal):
            carry_out(self.store, Write(place, str(key), text, expects, [], ""))

    @rule(pair=PAIRS, text=SCORES | st.just(""))
    def type_or_empty(self, pair, text):
        there = self.page.by_pair().get(pair)
        self.write(pair, text, describe(there.value) if there else "")

    @rule(replace=st.booleans())
    def show_hands(self, replace):
        if replace:
            self.write(HANDS, "1 2 1", "", replaces_up_to=self.page.newest_change())
        else:
            self.write(HANDS, "1 2 1", "", round=self.page.free_round(), starts_the_round=True)

    @rule()
    def play_on_the_board(self):
        self.page.put(None, Score(1, 0))

    @rule(pair=PAIRS, goals=st.integers(0, 2))
    def send_from_a_device(self, pair, goals):
        send(self.page, pair, goals, 0)

    @rule(press=st.sampled_from(["next round", "undo", "undo and redo"]))
    def press(self, press):
        with suppress(Refusal):
            if press == "next round":
                self.page.next_round()
            elif press == "undo":
                self.page.undo()
            else:
                self.page.redo(self.page.undo())

    def preview(self, reading, says):
        """Answer each question that is asked."""
        choices = Decisions()
        while True:
            try:
                shown = importing.preview(self.page, reading, choices)
                break
            except ChooseRound:
                choices = choices._replace(round=min(says["round"], self.page.free_round()))
            except ChooseSpareRows:
                choices = choices._replace(keep_spare_rows=says["keep_spare"])
            except ChooseToReplace:
                is_last_resort = choices.round == self.page.free_round()
                if says["replace"] or is_last_resort:
                    choices = choices._replace(replace=True)
                else:
                    choices = choices._replace(round=self.page.free_round())
        ticked = frozenset(clash.row for clash in shown.clashes if says["tick"])
        return importing.preview(self.page, reading, choices._replace(ticked=ticked))

    def bring_in(self, content, says):
        reading, before = read(content, REPORT.rules), self.page.entries()
        shown = self.preview(reading, says)
        if not shown.changes_nothing:
            importing.save(self.page, reading, shown)
        promised = Counter(map(slot, before)) - Counter(map(slot, shown.removed))
        assert Counter(slots(self.page)) == promised + Counter(map(slot, shown.added))
        ticked = {(row.round, row.pair) for row in shown.choices.ticked}
        for entry in shown.removed:
            assert entry.origin == "import" or shown.choices.replace or (entry.round, entry.pair) in ticked
        # The same file again, in the same round, asks nothing new and changes nothing.
        same_place = shown.choices._replace(replace=False, ticked=frozenset())
        if not (same_place.round or reading.has_rounds or reading.rows[0].answered):
            same_place = same_place._replace(round=shown.rounds[0])
        again = importing.preview(self.page, reading, same_place)
        assert (again.added, again.removed) == ([], [])

    @rule(content=FILES, says=ANSWERS)
    def import_a_file(self, content, says):
        self.bring_in(content, says)

    @rule(new=st.lists(st.tuples(PAIRS, SCORES), min_size=1, max_size=2), says=ANSWERS)
    def import_the_form_as_it_grows(self, new, says):
        self.form += [(len(self.form) + n, *answer) for n, answer in enumerate(new)]
        self.bring_in(answers(*self.form), says)

    @precondition(lambda self: self.page.entries())
    @rule(write=st.sampled_from([export.as_csv, export.as_xlsx]))
    def import_its_own_export(self, write):
        self.exports.append(content := write(export.rows(self.page.entries())))
        shown = importing.preview(self.page, read(content, REPORT.rules), Decisions())
        assert shown.changes_nothing and not shown.clashes

    @precondition(lambda self: self.exports)
    @rule(says=ANSWERS)
    def import_an_old_export(self, says):
        self.bring_in(self.exports[0], says)

    @invariant()
    def no_pair_has_two_results_in_a_round(self):
        tiles = [(round, pair) for round, pair, _ in slots(self.page) if pair >= 0]
        assert len(tiles) == len(set(tiles))

    @invariant()
    def a_show_of_hands_shares_its_round_with_no_pair(self):
        tiles = {(round, pair) for round, pair, _ in slots(self.page)}
        assert not any(pair > 0 and (round, HANDS) in tiles for round, pair in tiles)


AClassesResults.TestCase.settings = settings(max_examples=60, stateful_step_count=20)
TestAnyOrder = AClassesResults.TestCase
