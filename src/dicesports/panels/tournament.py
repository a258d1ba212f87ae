"""Playing a saved league, cup, career or series."""

from collections.abc import Callable
from functools import partial

from ..charts import drawings
from ..competitions.career import Career
from ..competitions.competition import Competition, Fixture
from ..competitions.cup import Cup
from ..results.typed import parse_score
from ..rules.randomness import random_source
from ..storage.saving import competition_data, competition_from
from ..text.checks import Refusal
from ..text.wording import counted, listed
from .lesson_panel import LessonPanel
from .new_tournament import SAVED
from .panel import Pane, bar, offer, paragraph, reveal, stage
from .session import Session

MOST_OFFERED = 200
PARTS = {"league": "League table", "cup": "Cup", "honours": "Honours"}


class Tournament(LessonPanel):
    """Each press loads the tournament, changes it and saves it, in one transaction."""

    title = "Play a tournament"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._rng, self._names = random_source(), set[str]()
        self.saved, self.part = self.dropdown("Tournament", style="wide"), self.dropdown("Show", PARTS)
        self.match = self.dropdown("Match", style="match")
        self.typed = self.entry(
            "Or type its score", lambda text: self._change(partial(self._record, text)), "2 1, then Enter"
        )
        self.season = self.button("Next season", partial(self._change, self._next_season))
        self.words, self.picture = Pane("The next match"), Pane("How things stand")
        actions = {
            "Roll this match": self._roll,
            "Roll the round": self._roll_round,
            "Roll to the end": self._finish,
            "Undo": self._undo,
        }
        buttons = [
            self.button(label, partial(self._change, action), "main" if action == self._roll else "")
            for label, action in actions.items()
        ]
        self.arrange(
            bar(self.saved, self.part),
            bar(*buttons, self.season),
            stage([self.match, self.words, self.typed, self.note], self.picture, style="tall"),
        )

    def _change(self, action: Callable[[Competition], str]) -> str:
        store, class_id, name = self.session.store, self.session.class_id, self.saved.value
        with store.transaction(write=True):
            if name not in (saved := store.kept(class_id, SAVED)):
                raise Refusal("There is no tournament yet. Start one above.")
            competition = competition_from(saved[name])
            said = action(competition)
            store.keep(class_id, SAVED, name, competition_data(competition))
        return said

    def _chosen(self, competition: Competition) -> Fixture:
        if not (waiting := competition.waiting()):
            more = " Press Next season to go on." if isinstance(competition, Career) else ""
            raise Refusal(f"Every match has been played.{more}")
        return next((fixture for fixture in waiting if fixture.key == self.match.value), waiting[0])

    def _result(self, competition: Competition, fixture: Fixture) -> str:
        return f"{fixture.home.name} v {fixture.away.name}: {competition.scores[fixture.key]}."

    def _record(self, text: str, competition: Competition) -> str:
        fixture = self._chosen(competition)
        competition.record(fixture, parse_score(text, fixture.lead))
        return self._result(competition, fixture)

    def _roll(self, competition: Competition) -> str:
        competition.roll(fixture := self._chosen(competition), self._rng)
        return self._result(competition, fixture)

    def _roll_round(self, competition: Competition) -> str:
        stage = self._chosen(competition).stage
        fixtures = [fixture for fixture in competition.waiting() if fixture.stage == stage]
        for fixture in fixtures:
            competition.roll(fixture, self._rng)
        return (
            " ".join(self._result(competition, fixture) for fixture in fixtures)
            if len(fixtures) < 4
            else f"Rolled: {stage}."
        )

    def _finish(self, competition: Competition) -> str:
        self._chosen(competition)
        competition.finish(self._rng)
        return "Every match has been rolled."

    def _undo(self, competition: Competition) -> str:
        competition.undo()
        return "Took back the last step."

    def _next_season(self, competition: Competition) -> str:
        if not isinstance(competition, Career):
            raise Refusal("Only a career has seasons.")
        competition.next_season()
        return f"Season {competition.seasons} has begun."

    def refresh(self) -> None:
        saved = self.session.store.kept(self.session.class_id, SAVED)
        newest = next((name for name in reversed(saved) if name not in self._names), None)
        self._names = set(saved)
        offer(self.saved, sorted(saved), newest)
        competition = competition_from(saved[self.saved.value]) if saved else None
        waiting = competition.waiting() if competition else []
        offer(self.match, {f.key: f"{f.home.name} v {f.away.name}" for f in waiting[:MOST_OFFERED]})
        for widget in (self.part, self.season):
            reveal(widget, isinstance(competition, Career))
        if competition is None:
            self.words.show("")
            self.picture.show(
                "<div"
                f' class="ds-middle">{paragraph("Start a tournament above, and it will appear here.")}</div>'
            )
            return
        self.words.show(self._next(competition, waiting))
        if isinstance(competition, Career) and self.part.value != "honours":
            competition = competition.season(competition.seasons)[self.part.value == "cup"]
        self.picture.show(
            drawings.bracket(competition) if isinstance(competition, Cup) else competition._repr_html_()
        )

    def _next(self, competition: Competition, waiting: list[Fixture]) -> str:
        if not waiting:
            title = "Most honours" if isinstance(competition, Career) else "Champions"
            return paragraph(f"{title}: {listed(club.name for club in competition.champions())}!", "big")
        fixture = self._chosen(competition)
        ahead = fixture.home if fixture.lead > 0 else fixture.away
        lead = (
            paragraph(f"{ahead.name} lead by {counted(abs(fixture.lead), 'goal')} from the first leg.")
            if fixture.lead
            else ""
        )
        teams = paragraph(f"{fixture.home.name} v {fixture.away.name}", "big")
        return paragraph(fixture.stage, "next") + teams + lead + paragraph(fixture.rules.title)
