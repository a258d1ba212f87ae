"""Setting up a league, cup, career or series."""

from dataclasses import replace
from itertools import count

import ipywidgets as W

from ..competitions.competition import Club
from ..rules import limits
from ..rules.distribution import FACES
from ..rules.football.rules import DICE, own_die
from ..rules.sport import Sport
from ..rules.sports import SPORTS
from ..storage.saving import COMPETITIONS, competition_data
from ..text import checks
from ..text.checks import Refusal
from ..text.table import Table
from .lesson_panel import LessonPanel
from .panel import Pane, bar, offer, paragraph, reveal, stage
from .rules_choice import RulesChoice
from .rules_picker import offered_with

KINDS = {"league": "League", "cup": "Cup", "career": "Career", "series": "Hockey series"}
SIZES = {"league": 6, "cup": 16, "career": 6, "series": 2}
ADVANTAGES = {"everyone": "everyone", "nobody": "nobody", "fortress": "fortresses only"}
NAMES = (
    "Owls Bears Foxes Otters Hawks Wolves Tigers Sharks Badgers Ravens Pumas Bison Cobras Herons Lynxes Moose"
)
SAVED = "competition"


class NewTournament(LessonPanel):
    """Clubs, their dice and their fortresses; the rules are those chosen."""

    title = "Start a tournament"

    def __init__(self, choice: RulesChoice) -> None:
        super().__init__(choice.session)
        self.choice, self.clubs = choice, list[Club]()
        self.kind = self.dropdown("Kind", KINDS, lambda kind: self._resize(SIZES[kind]))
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
        self.arrange(
            bar(self.button("Start it", self._start, "main"), self.kind, self.size, self.name),
            bar(self.advantage, self.twice),
            stage([self.names, self.note], self.editor, self.list, style="short"),
        )

    def subject(self) -> object:
        return self.choice.rules.game

    def reset(self) -> None:
        self.kind.value = "series" if self.choice.rules.game == "hockey" else "league"
        self._resize(SIZES[self.kind.value])

    def _resize(self, size: int) -> None:
        taken = {club.name.casefold() for club in self.clubs}
        spare = (
            name
            for names in (NAMES.split(), (f"Club {n}" for n in count(17)))
            for name in names
            if name.casefold() not in taken
        )
        self.clubs = self.clubs[:size] + [Club(next(spare)) for _ in range(size - len(self.clubs))]
        self._names_wrong = ""

    def _name_clubs(self, text: str) -> None:
        old = {club.name: club for club in self.clubs}
        try:
            clubs = [Club(line) for line in text.splitlines() if line.strip()]
            checks.whole(len(clubs), "The number of teams", 2, limits.MOST_TEAMS)
        except Refusal as refusal:
            self._names_wrong = str(refusal)  # the box keeps what was typed, to be mended
            raise
        self.clubs, self._names_wrong = [old.get(club.name, club) for club in clubs], ""

    def _edit(self, **changes: object) -> None:
        self.clubs[self.club.value] = replace(self.clubs[self.club.value], **changes)

    def _rules(self) -> Sport:
        game = "hockey" if self.kind.value == "series" else "football"
        return self.choice.rules if self.choice.rules.game == game else SPORTS[game]()

    def _start(self) -> str:
        if self._names_wrong:
            raise Refusal(self._names_wrong)
        store, class_id, kind = self.session.store, self.session.class_id, self.kind.value
        competition = COMPETITIONS[kind](
            self.clubs, self._rules(), self.advantage.value, twice=self.twice.value
        )
        with store.transaction(write=True):
            taken = store.kept(class_id, SAVED)
            numbered = (name for n in count(1) if (name := f"{KINDS[kind]} {n}") not in taken)
            name = checks.name(self.name.value.strip() or next(numbered), "A tournament")
            if name in taken:
                raise Refusal(
                    f"This class has a tournament called {name} already. Give this one another name."
                )
            store.keep(class_id, SAVED, name, competition_data(competition))
        return f"{name} is ready to play below. It is saved as it goes."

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
