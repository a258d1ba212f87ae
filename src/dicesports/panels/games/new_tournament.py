"""Setting up a league, cup, career or series."""

from dataclasses import replace
from itertools import count

import ipywidgets as W

from ...competitions.competition import Club
from ...rules import limits
from ...rules.distribution import FACES
from ...rules.football.rules import DICE, own_die
from ...rules.sport import Sport
from ...rules.sports import SPORTS
from ...storage.saving import COMPETITIONS
from ...storage.tournaments import Tournaments
from ...text import checks
from ...text.checks import Refusal
from ...text.table import Table
from ...widgets.panel import Pane, bar, offer, paragraph, reveal, stage, styled
from ..lesson_panel import LessonPanel
from ..rules_choice import RulesChoice
from .rules_picker import offered_with

KINDS = {"league": "League", "cup": "Cup", "career": "Career", "series": "Hockey series"}
SIZES = {"league": 6, "cup": 16, "career": 6, "series": 2}
ADVANTAGES = {"everyone": "everyone", "nobody": "nobody", "fortress": "fortresses only"}
NAMES = (
    "Owls Bears Foxes Otters Hawks Wolves Tigers Sharks Badgers Ravens Pumas Bison Cobras Herons Lynxes Moose"
)


class NewTournament(LessonPanel):
    """Clubs, their dice and their fortresses; the rules are those chosen."""

    title = "Start a tournament"

    def __init__(self, choice: RulesChoice, kind: str | None) -> None:
        super().__init__(choice.session)
        if kind:
            checks.one_of(kind, "The kind of tournament", tuple(KINDS))
        self.choice, self._first_kind = choice, kind
        self.new_class()
        self.kind = self.dropdown("Kind", KINDS, self._change_kind)
        self.size = self.dropdown("Teams", range(2, limits.MOST_TEAMS + 1), self._resize, "narrow")
        self.advantage, self.twice = (
            self.dropdown("Home +1 for", ADVANTAGES),
            self.tick("League is home and away", ticked=True),
        )
        self.name = self.field("Name")
        self.names = W.Textarea(description="Club names, one on each line", continuous_update=False)
        self.names.observe(lambda change: self.act(self._name_clubs, change.new), "value")
        self.club = self.dropdown("Club")
        self.die = self.dropdown("Die", action=lambda faces: self._edit(die=faces))
        self.fortress = self.tick("Fortress", lambda ticked: self._edit(fortress=ticked))
        faces = self.entry("Or its faces", lambda text: self._edit(die=own_die(text)), "0 2 2 4 6 7")
        self.editor, self.list = bar(self.club, self.die, self.fortress, faces), Pane("The clubs")
        styled(self.box, "for-teacher")
        self.arrange(
            bar(self.button("Start it", self._start, "main"), self.kind, self.size, self.name),
            bar(self.advantage, self.twice),
            stage([self.names, self.note], self.editor, self.list),
        )

    def subject(self) -> object:
        return self.choice.rules.game

    def new_class(self) -> None:
        self._every_club: list[Club] = []  # those past the size are kept, in case it grows again
        self._size, self._own_size, self._names_wrong = 0, 0, ""
        self._started: object = None

    @property
    def clubs(self) -> list[Club]:
        """Those that will play."""
        return self._every_club[: self._size]

    def _change_kind(self, kind: str) -> None:
        """A series has two teams. Other kinds keep the number of teams that the teacher gave, if any."""
        self._fill(SIZES[kind] if kind == "series" else self._own_size or SIZES[kind])

    def _resize(self, size: int) -> None:
        self._own_size, self._names_wrong = size, ""
        self._fill(size)

    def reset(self) -> None:
        self.kind.value = self._first_kind or ("series" if self.choice.rules.game == "hockey" else "league")
        self._change_kind(self.kind.value)

    def _fill(self, size: int) -> None:
        taken = {club.name.casefold() for club in self._every_club}
        spare = (
            name
            for names in (NAMES.split(), (f"Club {n}" for n in count(17)))
            for name in names
            if name.casefold() not in taken
        )
        self._every_club += [Club(next(spare)) for _ in range(size - len(self._every_club))]
        self._size = size

    def _name_clubs(self, text: str) -> None:
        old = {club.name: club for club in self.clubs}
        try:
            clubs = [Club(line) for line in text.splitlines() if line.strip()]
            checks.whole(len(clubs), "The number of teams", 2, limits.MOST_TEAMS)
        except Refusal as refusal:
            self._names_wrong = str(refusal)  # the box keeps what was typed, to be mended
            raise
        names = [club.name for club in clubs]
        # A new name that stands where an old one has gone is the same club, with its die and fortress.
        same = {place: club for place, club in enumerate(self.clubs) if club.name not in names}
        clubs = [
            old.get(club.name) or replace(same.get(n, club), name=club.name) for n, club in enumerate(clubs)
        ]
        spare = [club for club in self._every_club[self._size :] if club.name not in names]
        self._every_club, self._size, self._names_wrong = clubs + spare, len(clubs), ""
        self._own_size = self._own_size if self.kind.value == "series" else len(clubs)

    def _edit(self, **changes: object) -> None:
        self._every_club[self.club.value] = replace(self.clubs[self.club.value], **changes)

    def _rules(self) -> Sport:
        game = "hockey" if self.kind.value == "series" else "football"
        return self.choice.rules if self.choice.rules.game == game else SPORTS[game]()

    def _start(self) -> str:
        if self._names_wrong:
            raise Refusal(self._names_wrong)
        tournaments, kind = Tournaments(self.session.store, self.session.class_id), self.kind.value
        terms = (self.clubs, self._rules(), self.advantage.value)
        competition = COMPETITIONS[kind](*terms, twice=self.twice.value)
        with self.session.store.transaction(write=True):
            taken, typed = tournaments.kinds(), self.name.value.strip()
            last = next(reversed(taken), None)
            if (
                self._started == (last, kind, terms, self.twice.value, typed)
                and not tournaments.load(last).scores
            ):
                return f"{last} is ready to play next. For a second one like it, give it a name."
            name = typed or next(name for n in count(1) if (name := f"{KINDS[kind]} {n}") not in taken)
            tournaments.start(name := checks.name(name, "A tournament"), competition)
        self.session.last_started = name
        self._started = (name, kind, terms, self.twice.value, typed)
        return f"{name} is ready to play next. It is saved as it goes."

    def refresh(self) -> None:
        football = self.kind.value != "series"
        for widget in (self.advantage, self.editor, self.size):
            reveal(widget, football)
        reveal(self.twice, self.kind.value in ("league", "career"))
        self.size.value = len(self.clubs)
        if not self._names_wrong:
            self.names.value = "\n".join(club.name for club in self.clubs)
        offer(self.club, {n: club.name for n, club in enumerate(self.clubs)})
        club = self.clubs[self.club.value]
        offer(self.die, offered_with(DICE, club.die), club.die)
        self.fortress.value = club.fortress
        rows = [
            (c.name, "ordinary" if c.die == FACES else " ".join(map(str, c.die)), "yes" if c.fortress else "")
            for c in self.clubs
        ]
        rules = self._rules()
        shared = (
            replace(rules, home_advantage=False, home_die=FACES, away_die=FACES, extra_time=False)
            if football
            else rules
        )
        table = Table(("Club", "Die", "Fortress"), rows).html() if football else ""
        self.list.show(paragraph(shared.title) + table)
