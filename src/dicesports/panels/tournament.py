"""Playing a saved league, cup, career or series."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ..competitions.career import Career
from ..competitions.competition import Competition, Fixture
from ..results.typed import parse_score
from ..rules.football import Football
from ..rules.randomness import random_source
from ..storage.tournaments import KIND, Tournaments
from ..text.checks import Refusal
from ..text.wording import counted
from . import standings
from .aimed_entry import AimedEntry, Prompt, SecondLook
from .confirmation import Confirmation
from .game_view import GameView
from .lesson_panel import LessonPanel
from .panel import Pane, bar, for_teacher, offer, reveal, stage, styled
from .session import Session

MOST_OFFERED = 200  # of the matches to play, and of those played
PARTS = {"table": "Table", "cup": "Cup", "results": "Results", "honours": "Honours"}


class Tournament(LessonPanel):
    """Each press loads the tournament, changes it and saves it, in one transaction."""

    title = "Play a tournament"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._rng, self._names = random_source(), set[str]()
        self.saved, self.part = self.dropdown("Tournament"), self.dropdown("Show", style="parts")
        self.year = self.dropdown("Season", style="narrow")
        self.match = self.dropdown("Match", style="match")
        self.line, self._second_look = AimedEntry(self, self._type, "2 1, then Enter"), SecondLook()
        self.renamer, self.confirm = (
            AimedEntry(self, self._rename, "a name, then Enter", keypad=""),
            Confirmation(self),
        )
        styled(self.line.box, "keys-on-touch")
        self.season = self.button("Next season", partial(self._change, self._next_season))
        self.words, self.picture, self.board = (
            Pane("The next match"),
            Pane("How things stand"),
            GameView(self),
        )
        self.upkeep = bar(
            self.renamer.box, self.button("Delete it", self._delete), self.confirm.box, style="small"
        )
        self.buttons = bar(
            self.button("Roll this match", partial(self._change, self._roll), "main"),
            self.button("Play it out", self._play_out),
            self.button("Roll the round", partial(self._change, self._roll_round)),
            self.button("Roll to the end", partial(self._change, self._finish)),
            self.button("Undo", self._undo),
            self.button("Redo", self._redo),
            self.season,
        )
        self.game_buttons = bar(
            *self.board.buttons,
            self.button("Undo a roll", self.board.undo),
            self.button("Save the score", self._save_game),
            self.button("Leave the match", self._leave_game),
        )
        self._standings = (self.match, self.words, self.line.box, self.picture)
        self.arrange(
            bar(self.saved, self.part, self.year),
            self.buttons,
            self.game_buttons,
            stage(
                [*self._standings[:3], *self.board.left, self.note],
                self.picture,
                self.board.sheet,
                style="tall",
            ),
            *for_teacher(self.upkeep),
        )

    @property
    def _tournaments(self) -> Tournaments:
        return Tournaments(self.session.store, self.session.class_id)

    def subject(self) -> object:
        """The tournament chosen. One that has just been started on this page is chosen at once."""
        names = self._tournaments.kinds()
        new = [name for name in names if name not in self._names]
        follow = self.saved.value not in self._names & set(names) or self.session.last_started in new
        newest = new[-1] if new and follow else None
        self._names = set(names)
        with self._quietly():
            offer(self.saved, sorted(names), newest)
        return self.saved.value

    def new_class(self) -> None:
        self._names = set()

    def reset(self) -> None:
        self._playing: Fixture | None = None
        self._undone: list[
            tuple[str, dict[str, Any], dict[str, Any]]
        ] = []  # a step, and how it stood after and before
        self._go_from: str | None = ""  # move to the first match waiting from this one on; None to stay
        self._seasons = 0
        self.confirm.dismiss()
        self.board.start(Football().start(), Football())

    def memory(self) -> dict[str, Any]:
        playing = self._playing and [self._playing.key, self._playing.name, self.board.memory()]
        return {"playing": playing}

    def recall(self, memory: dict[str, Any]) -> None:
        if memory["playing"]:
            key, name, game = memory["playing"]
            self._playing = self._find(self._tournaments.load(self.saved.value), key, name)
            self.board.start(self._playing.start(), self._playing.rules)
            self.board.recall(game)

    def _change(self, action: Callable[[Competition], str]) -> str:
        said = self._tournaments.change(self.saved.value, action)
        self._go_from = ""
        return f"{said[0].upper()}{said[1:]}." if said else ""

    def _chosen(self, competition: Competition) -> Fixture:
        """The match on show, if it is still to play."""
        if not (waiting := competition.waiting()):
            more = " Press Next season to go on." if isinstance(competition, Career) else ""
            raise Refusal(f"Every match has been played.{more}")
        if fixture := next((fixture for fixture in waiting if fixture.key == self.match.value), None):
            return fixture
        raise Refusal("That match has been played. Choose another, or type a score to correct it.")

    def _find(self, competition: Competition, key: str, name: str) -> Fixture:
        for fixture in competition.fixtures():
            if (fixture.key, fixture.name) == (key, name):
                return fixture
        raise Refusal(f"{name} is no longer in the draw, so nothing was saved.")

    def _type(self, text: str, prompt: Prompt) -> str:
        if prompt.aim is None:
            self._chosen(self._tournaments.load(self.saved.value))
            raise Refusal("That line came before its match was drawn, so it was not saved. Type it again.")
        key, name, season, correcting = prompt.aim

        def enter(whole: Competition) -> str:
            competition = _in_season(whole, season)
            fixture = self._find(competition, key, name)
            score = parse_score(text, fixture.lead)
            if not correcting:
                competition.record(fixture, score)
                return _result(competition, fixture)
            void = competition.correct(fixture, score)
            if void and isinstance(whole, Career) and season < whole.seasons:
                raise Refusal(
                    "That would undo later matches of a season that is over, so it cannot be changed."
                )
            doubt = f"That changes what follows, so {counted(len(void), 'later match')} must be played again."
            self._second_look.require((self.starts, key, score), doubt if void else "")
            return f"the correction of {_result(competition, fixture)}"

        said, self._go_from = self._change(enter), "" if correcting else key
        return said

    def _roll(self, competition: Competition) -> str:
        competition.roll(fixture := self._chosen(competition), self._rng)
        return _result(competition, fixture)

    def _roll_round(self, competition: Competition) -> str:
        stage = self._chosen(competition).stage
        fixtures = [fixture for fixture in competition.waiting() if fixture.stage == stage]
        for fixture in fixtures:
            competition.roll(fixture, self._rng)
        if len(fixtures) > 3:
            return f"{counted(len(fixtures), 'match')} rolled in {stage}"
        return "; ".join(_result(competition, fixture) for fixture in fixtures)

    def _finish(self, competition: Competition) -> str:
        before = len(competition.scores)
        if not competition.waiting():
            self._chosen(competition)
        competition.finish(self._rng)
        return f"{counted(len(competition.scores) - before, 'match')} rolled to the end"

    def _next_season(self, competition: Competition) -> str:
        if not isinstance(competition, Career):
            raise Refusal("Only a career has seasons.")
        competition.next_season()
        return f"the start of season {competition.seasons}"

    def _undo(self) -> str:
        tournaments, name = self._tournaments, self.saved.value
        with self.session.store.transaction(write=True):
            before = tournaments.data(name)
            label, keys = tournaments.undo(name)
            self._undone.append((label, tournaments.data(name), before))
        self._go_from = keys[0] if keys else ""
        return f"Undid {label}."

    def _redo(self) -> str:
        if not self._undone:
            raise Refusal("There is nothing to redo.")
        self._tournaments.restore(self.saved.value, *self._undone[-1][1:])
        self._go_from = ""
        return f"Redid {self._undone.pop()[0]}."

    def _play_out(self) -> None:
        self._playing = self._chosen(self._tournaments.load(self.saved.value))
        self.board.start(self._playing.start(), self._playing.rules)

    def _save_game(self) -> str:
        if not (playing := self._playing):
            return "That has been saved."
        if self.board.game.ask:
            raise Refusal("Finish the game first.")

        def enter(competition: Competition) -> str:
            competition.record(self._find(competition, playing.key, playing.name), self.board.game.score)
            return _result(competition, playing)

        said, self._playing = self._change(enter), None
        return said

    def _leave_game(self) -> str:
        self._playing = None
        return "The match is still to play."

    def _rename(self, text: str, _: Prompt) -> str:
        name = self.session.store.rename_kept(self.session.class_id, KIND, self.saved.value, text)
        return f"It is now called {name}."

    def _delete(self) -> None:
        class_id, name = self.session.class_id, self.saved.value
        self._tournaments.data(name)

        def delete() -> str:
            self.session.store.discard(class_id, KIND, name)
            return f"Deleted {name}."

        self.confirm.ask(f"Delete {name} and its results for good?", delete)

    def refresh(self) -> None:
        for widget in (*self._standings, self.buttons, self.upkeep):
            reveal(widget, not self._playing)
        if not self._playing:
            self.board.clear()
        for widget in (*self.board.left, self.board.sheet, self.game_buttons):
            reveal(widget, self._playing)
        self.renamer.ask(Prompt(None, "the name", "Rename it"))
        if self._playing:
            self.board.refresh()
            return
        whole = self._tournaments.load(self.saved.value) if self.saved.value else None
        seasons = whole.seasons if isinstance(whole, Career) else 0
        reveal(self.season, seasons)
        reveal(self.year, seasons > 1)
        moved = seasons != self._seasons or self._go_from is not None
        offer(self.year, range(max(seasons, 1), 0, -1), seasons if moved else None)
        self._seasons = seasons
        competition = whole and _in_season(whole, self.year.value)
        fixture = self._offer_matches(competition)
        offer(
            self.part,
            {part: words for part, words in PARTS.items() if seasons or part in ("table", "results")},
        )
        self.words.show(standings.next_match(competition, fixture) if competition else "")
        self.picture.show(standings.picture(competition, self.part.value))

    def _offer_matches(self, competition: Competition | None) -> Fixture | None:
        """List the matches to play, then those played, and aim the box at the one chosen."""
        scores = competition.scores if competition else {}
        fixtures = competition.fixtures() if competition else []
        waiting = [fixture for fixture in fixtures if fixture.key not in scores][:MOST_OFFERED]
        played = [fixture for fixture in reversed(fixtures) if fixture.key in scores][:MOST_OFFERED]
        labels = {fixture.key: fixture.name for fixture in waiting} or {"": "All played"}
        labels |= {
            fixture.key: f"✓ {fixture.name}: {scores[fixture.key]} ({fixture.stage})" for fixture in played
        }
        if self._go_from is not None:
            keys = [fixture.key for fixture in fixtures]
            onward = keys[keys.index(self._go_from) :] if self._go_from in keys else []
            offer(
                self.match,
                labels,
                next(key for key in (*onward, *labels) if key in labels and key not in scores),
            )
            self._go_from = None
        offer(self.match, labels)
        chosen = next((fixture for fixture in (*waiting, *played) if fixture.key == self.match.value), None)
        at = waiting.index(chosen) if chosen in waiting else 0
        queue = [*waiting[at:], *waiting[:at]] if chosen in waiting or not chosen else [chosen, *waiting]
        prompts = [
            Prompt(
                [f.key, f.name, self.year.value, f.key in scores],
                f.name,
                f"Correct {f.name}" if f.key in scores else f"Or type the score of {f.name}",
            )
            for f in queue
        ]
        self.line.ask(*prompts, Prompt(None, "no match", "To correct a score, choose its match", spare=True))
        return chosen


def _in_season(competition: Competition, season: int) -> Competition:
    return competition.back_to(season) if isinstance(competition, Career) else competition


def _result(competition: Competition, fixture: Fixture) -> str:
    return f"{fixture.name}: {competition.scores[fixture.key]}"
