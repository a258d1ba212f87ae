"""Playing a saved league, cup, career or series."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ...competitions.career import Career
from ...competitions.competition import Competition, Fixture
from ...rules.football import Football
from ...rules.randomness import random_source
from ...rules.score import Score
from ...storage.database import FileTrouble
from ...storage.tournaments import KIND, Tournaments
from ...text.checks import Refusal
from ...text.wording import counted
from ...widgets.confirmation import Confirmation
from ...widgets.panel import Pane, bar, for_teacher, offer, paragraph, reveal, stage, styled
from ..lesson_panel import LessonPanel
from ..pooling.tiles import LastPress, Tile, Tiles, TileTable, tag_keys
from ..pooling.writes import match_key, tournament_place
from ..session import Session
from . import standings
from .game_view import GameView

MOST_OFFERED = 200  # of the matches to play, and of those played
PARTS = {"table": "Table", "cup": "Cup", "results": "Results", "honours": "Honours"}
MATCH_BUTTONS = {"roll": "Roll", "play": "Play"}


class Tournament(LessonPanel):
    """Each press loads the tournament, changes it and saves it, in one transaction."""

    title = "Play a tournament"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._rng, self._names = random_source(), set[str]()
        self.saved, self.part = self.dropdown("Tournament"), self.dropdown("Show", style="parts")
        self.year = self.dropdown("Season", style="narrow")
        actions = {"roll": self._roll, "play": self._play_out}
        self.matches = styled(Tiles(self, self._undo, actions=actions), "ready")
        self.confirm = Confirmation(self)
        self.season = self.button("Next season", partial(self._change, self._next_season), "once")
        self.words, self.picture = Pane("The champions", "champions"), Pane("How things stand")
        self.board = GameView(self, at_the_end=self._save_game)
        renamer = self.entry("Rename it", self._rename, "a name, then Enter")
        self.upkeep = bar(renamer, self.button("Delete it", self._delete), self.confirm.box, style="small")
        self.buttons = bar(
            self.button("Roll the round", partial(self._change, self._roll_round), "main once"),
            self.button("Roll to the end", partial(self._change, self._finish), "once"),
            self.button("Redo", self._redo, "once"),
            self.season,
        )
        self.game_buttons = bar(
            *self.board.buttons,
            self.button("Undo a roll", self._undo_roll),
            self.button("Leave the match", self._leave_game),
        )
        self._standings = (self.words, self.matches, self.picture)
        left = [self.words, self.matches, *self.board.left, self.note]
        self.arrange(
            bar(self.saved, self.part, self.year, self.buttons),
            self.game_buttons,
            stage(left, self.picture, self.board.sheet, style="tall of-matches"),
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
        self._undone: list[tuple[str, dict[str, Any], dict[str, Any]]] = []  # each step, after and before
        self._seasons = 0
        self.confirm.dismiss()
        self.board.start(Football().start(), Football())

    def memory(self) -> dict[str, Any]:
        playing = self._playing and [self._playing.key, self._playing.name, self.board.memory()]
        return {"name": self.saved.value, "part": self.part.value, "playing": playing}

    def _about(self) -> int:
        """Its memory says which tournament was on show, so it is for the class alone."""
        return self.session.class_on_show or 0

    def recall(self, memory: dict[str, Any]) -> None:
        if memory["name"] not in self._names:
            return
        self.saved.value = memory["name"]
        self._follow_subject()
        offer(self.part, PARTS, memory["part"])
        if memory["playing"]:
            key, name, game = memory["playing"]
            self._playing = self._find(self._tournaments.load(self.saved.value), key, name)
            self.board.start(self._playing.start(), self._playing.rules)
            self.board.recall(game)

    def _change(self, action: Callable[[Competition], str]) -> str:
        said = self._tournaments.change(self.saved.value, action)
        self._seasons = 0  # which shows the latest
        return f"{said[0].upper()}{said[1:]}." if said else ""

    def _find(self, competition: Competition, key: str, name: str) -> Fixture:
        for fixture in competition.fixtures():
            if (fixture.key, fixture.name) == (key, name):
                return fixture
        raise Refusal(f"{name} is no longer in the draw, so nothing was saved.")

    def _roll(self, tile: str) -> str:
        def roll(competition: Competition) -> str:
            competition.roll(fixture := _still_to_play(competition, tile), self._rng)
            return _result(competition, fixture)

        return self._change(roll)

    def _roll_round(self, competition: Competition) -> str:
        stage = _waiting(competition)[0].stage
        fixtures = [fixture for fixture in competition.waiting() if fixture.stage == stage]
        for fixture in fixtures:
            competition.roll(fixture, self._rng)
        if len(fixtures) > 3:
            return f"{counted(len(fixtures), 'match')} rolled in {stage}"
        return "; ".join(_result(competition, fixture) for fixture in fixtures)

    def _finish(self, competition: Competition) -> str:
        before = len(competition.scores)
        _waiting(competition)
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
            label = tournaments.undo(name)
            self._undone.append((label, tournaments.data(name), before))
        self._seasons = 0
        return f"Undid {label}."

    def _redo(self) -> str:
        if not self._undone:
            raise Refusal("There is nothing to redo.")
        self._tournaments.restore(self.saved.value, *self._undone[-1][1:])
        self._seasons = 0
        return f"Redid {self._undone.pop()[0]}."

    def _play_out(self, tile: str) -> None:
        self._playing = _still_to_play(self._tournaments.load(self.saved.value), tile)
        self.board.start(self._playing.start(), self._playing.rules)

    def _save_game(self) -> str:
        """A match that is played out is saved as it ends."""
        playing, score = self._playing, self.board.game.score
        assert playing is not None

        def enter(competition: Competition) -> str:
            competition.record(self._find(competition, playing.key, playing.name), score)
            return _result(competition, playing)

        try:
            return f"Saved {self._tournaments.change(self.saved.value, enter)}."
        except FileTrouble:
            self._playing = None  # back to the list, where the page keeps it in sight until it is saved
            self.matches.keep(match_key(playing), str(score))
            raise

    def _undo_roll(self) -> str:
        """Taking back a match's last roll takes back its saved score too."""
        finished = not self.board.game.ask
        if finished and self._playing:
            if list(self._tournaments.last_step(self.saved.value)[1]) != [self._playing.key]:
                raise Refusal("The tournament has moved on. Leave the match, and type a score to correct it.")
            self._tournaments.undo(self.saved.value)
        self.board.undo()
        return "The match is being played again, so its score is taken out." if finished else ""

    def _leave_game(self) -> str:
        self._playing = None
        return "The match is still to play." if self.board.game.ask else ""

    def _rename(self, text: str) -> str:
        name = self.session.store.rename_item(self.session.class_id, KIND, self.saved.value, text)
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
        if self._playing:
            aggregate = standings.aggregate(self._playing, self.board.game.score)
            self.board.refresh(aggregate and paragraph(aggregate, "next"))
            return
        whole = self._tournaments.load(self.saved.value) if self.saved.value else None
        seasons = whole.seasons if isinstance(whole, Career) else 0
        reveal(self.season, seasons)
        reveal(self.year, seasons > 1)
        offer(self.year, range(max(seasons, 1), 0, -1), seasons if seasons != self._seasons else None)
        self._seasons = seasons
        competition = whole and whole.back_to(self.year.value)
        reveal(self.matches, competition)
        if competition:
            self._offer_matches(competition)
        offer(
            self.part,
            {part: words for part, words in PARTS.items() if seasons or part in ("table", "results")},
        )
        is_over = competition and not competition.waiting()
        reveal(self.words, is_over)
        self.words.show(standings.champions(competition) if competition and is_over else "")
        self.picture.show(standings.picture(competition, self.part.value))

    def _offer_matches(self, competition: Competition) -> None:
        """List the matches in order: the last few that were played, and the next few to play."""
        fixtures, scores = competition.fixtures(), competition.scores
        played = [fixture.key for fixture in fixtures if fixture.key in scores][-MOST_OFFERED:]
        waiting = [fixture.key for fixture in fixtures if fixture.key not in scores][:MOST_OFFERED]
        offered = {*played, *waiting}
        tiles = [_tile(fixture, scores.get(fixture.key)) for fixture in fixtures if fixture.key in offered]
        school_class, name = self.session.school_class, self.saved.value
        steps, replaced = self._tournaments.last_step(name)
        emptied = (match_key(fixture) for fixture in fixtures if replaced.get(fixture.key, True) is None)
        self.matches.show(
            TileTable(
                place=tournament_place(school_class, name, competition, self.year.value),
                layout="list",
                title=f"{school_class.name}: {name}",
                about="a tournament",
                tiles=tiles,
                asks="Type a score beside its match, like 2 1, then Enter.",
                keys=tag_keys(competition.rules),
                undo=LastPress(steps, next(emptied, None)),
            )
        )


def _tile(fixture: Fixture, score: Score | None) -> Tile:
    words = str(score or "")
    return Tile(
        match_key(fixture),
        fixture.name,
        shows=words,
        holds=words,
        wanted=score is None,
        note=standings.aggregate(fixture, score),
        numbers=2,
        group=fixture.stage,
        asks=f"{fixture.rules.title}. Type the score, like 2 1, then Enter.",
        actions={} if score else MATCH_BUTTONS,
    )


def _waiting(competition: Competition) -> list[Fixture]:
    """The matches still to play. It refuses if there are none."""
    if not (fixtures := competition.waiting()):
        more = " Press Next season to go on." if isinstance(competition, Career) else ""
        raise Refusal(f"Every match has been played.{more}")
    return fixtures


def _still_to_play(competition: Competition, tile: str) -> Fixture:
    for fixture in _waiting(competition):
        if match_key(fixture) == tile:
            return fixture
    raise Refusal("That match has been played. To correct it, type over its score.")


def _result(competition: Competition, fixture: Fixture) -> str:
    return f"{fixture.name}: {competition.scores[fixture.key]}"
