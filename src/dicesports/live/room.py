"""One live room: who has joined, which numbers they hold, and what they are asked to send."""

import secrets
from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from ..charts import drawings
from ..course.experiments.report import Reporting
from ..course.lessons import experiment_behind
from ..lab.tables import tables
from ..results.entries import DEVICE, Entry, describe
from ..rules.game import Game
from ..rules.hockey import Hockey
from ..rules.randomness import random_source
from ..rules.score import Score
from ..storage.ledger import MOVED_ON
from ..storage.store import SchoolClass, Store
from ..text import checks
from ..text.checks import Refusal
from .saver import ReportSaver

CODE_LETTERS = "ACDEFHJKMNPRTWXY3479"  # none is easily taken for another
CODE_LENGTH = 6
MOST_DEVICES = 5000
MOST_CORRECTIONS = 5  # by one device, to one result
LOCKED = "The room is locked. Ask your teacher to unlock it."
VOTE_IS_OVER = "The vote has closed, so that was not counted."

Message = dict[str, Any]


@dataclass(eq=False)
class Device:
    """A pair's tablet or laptop."""

    numbers: dict[str, int] = field(default_factory=dict)  # as a 'pair', and as a 'group'
    sender: int = field(default_factory=lambda: secrets.randbits(60))  # marks the entries that it sent
    sends: Counter[str] = field(default_factory=Counter)  # by task
    last_sent: int = 0  # each thing sent has a higher serial number, so a late retry changes nothing


@dataclass
class RolledGames:
    """The games that one pair has rolled on its page."""

    game: Game
    finished: list[Score] = field(default_factory=list)
    moves: int = 0


class Room:
    """One class's devices. Only their saved reports outlast the room."""

    def __init__(self, store: Store, school_class: SchoolClass, report: Reporting) -> None:
        self.code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        self.devices: dict[str, Device] = {}
        self.rolled: dict[tuple[str, int], RolledGames] = {}  # by task and number
        self.school_class, self.hidden, self.locked = school_class, False, False
        self._store, self._since, self._rng = store, store.openings(), random_source()
        self._savers: list[ReportSaver] = []
        self.ask_for(report)

    def ask_for(self, report: Reporting) -> None:
        """Set what pupils are to send."""
        known = [saver for saver in self._savers if saver.report == report]
        self.saver = known[0] if known else ReportSaver(self._store, self.school_class, report, self._since)
        self._savers += [] if known else [self.saver]

    def join(self) -> str:
        """A new device's token."""
        if self.locked:
            raise Refusal(LOCKED)
        if len(self.devices) >= MOST_DEVICES:
            del self.devices[next(token for token, device in self.devices.items() if not device.numbers)]
        token = secrets.token_urlsafe(16)
        self.devices[token] = Device()
        return token

    @property
    def _seating(self) -> str:
        return self.saver.report.who

    def taken(self) -> dict[int, Device]:
        """The numbers in use."""
        return {number: device for device in self.devices.values() if (number := self._number(device))}

    def free(self, number: int) -> None:
        """Let another device take a number."""
        if device := self.taken().get(number):
            del device.numbers[self._seating]

    def free_all(self) -> None:
        """Free every number. Devices that have sent nothing must join again, in case they are one pupil's."""
        self.devices = {token: device for token, device in self.devices.items() if device.last_sent}
        for device in self.devices.values():
            device.numbers.clear()

    def _number(self, device: Device) -> int | None:
        return device.numbers.get(self._seating)

    async def state(self, device: Device, message: Message) -> Message:
        """What the device should show. It drops a refusal when this changes, so it has every cause of one."""
        saver = self.saver
        now, report, number = await saver.ledger_state(), saver.report, self._number(device)
        state: Message = {"task": now.task, "class": now.class_name, "who": report.who}
        state |= {"number": number, "serial": device.last_sent}
        if number is None:
            return state | {"numbers": now.reporters, "taken": sorted(self.taken()), "locked": self.locked}
        entry, rolled = now.entries.get(number), self.rolled.get((now.task, number))
        saved = entry.value if entry else None
        words = "" if saved is None else describe(saved)
        if report.kind == "vote" and isinstance(saved, tuple):
            words = report.fields[saved.index(max(saved))]
        ours = not entry or (entry.from_device and entry.sender == device.sender)
        if self.hidden and not ours:
            words = "a result"
        full_time = (
            " before any overtime" if report.kind == "score" and isinstance(report.rules, Hockey) else ""
        )
        return state | {
            "kind": report.kind,
            "title": report.title + full_time + (f" (round {now.round})" if now.round > 1 else ""),
            "fields": report.fields,
            "saved": words,
            "ours": ours,
            "barred": number in now.taken_out or now.is_without_pairs,
            "over": saver.is_over,
            "rules": report.rules.title if report.rules and report.rolled_on_device else "",
            "tabled": _tables_for(report) is not None,
            "game": rolled and _shown(rolled, report),
        }

    async def sit(self, device: Device, message: Message) -> Message:
        """Take a number that is free."""
        number = checks.whole(
            _integer(message.get("number")), "Your number", 1, (await self.saver.ledger_state()).reporters
        )
        if self.locked:
            raise Refusal(LOCKED)
        if self.taken().get(number, device) is not device:
            raise Refusal(f"Number {number} is taken. If it is yours, ask your teacher to free it.")
        device.numbers.setdefault(self._seating, number)
        return await self.state(device, message)

    async def leave(self, device: Device, message: Message) -> Message:
        """Give back a number that was tapped by mistake, if nothing has been sent yet."""
        if device.last_sent:
            raise Refusal("You have sent something already. Ask your teacher to free your number.")
        device.numbers.pop(self._seating, None)
        return await self.state(device, message)

    async def _turn(self, device: Device, message: Message) -> tuple[ReportSaver, int, int]:
        """The saver, round and number that a message is for, if it is for the task now on the board."""
        saver, number = self.saver, self._number(device)
        now = await saver.ledger_state()
        if number is None:
            raise Refusal("Pick your number first.")
        if message.get("task") != now.task:
            raise Refusal(MOVED_ON)
        if saver.is_over:
            raise Refusal(VOTE_IS_OVER)
        return saver, now.round, number

    async def send(self, device: Device, message: Message) -> Message:
        """Save the device's own score, counts or vote, and answer only once it is on the disk."""
        serial = _integer(message.get("serial"))
        if serial > device.last_sent:
            saver, round, number = await self._turn(device, message)
            report, numbers = saver.report, message.get("numbers")
            if numbers is None:
                rolled = self.rolled.get((message["task"], number))
                if report.kind != "score" or not rolled or rolled.game.ask:
                    raise Refusal("Finish your game first.")
                value: Any = rolled.game.score
            else:
                if not isinstance(numbers, list) or len(numbers) != len(report.fields):
                    raise Refusal("Fill in every box with a whole number.")
                value = report.read(" ".join(str(_integer(n)) for n in numbers))
                if report.kind == "vote" and sum(value) != 1:
                    raise Refusal("Choose one answer.")
            if device.sends[message["task"]] > MOST_CORRECTIONS:
                raise Refusal("You have changed it too many times. Ask your teacher to change it.")
            device.sends[message["task"]] += 1
            try:
                await saver.save(Entry(value, number, origin=DEVICE, sender=device.sender, round=round))
            except Refusal:
                device.sends[message["task"]] -= 1
                raise
            device.last_sent = max(serial, device.last_sent)
        return await self.state(device, message)

    async def dice(self, device: Device, message: Message) -> Message:
        """The tables by which a pair rolls its own trials for the task now on the board."""
        saver = self.saver
        if (rolled_by := _tables_for(saver.report)) is None:
            raise Refusal("There is nothing to roll just now.")
        return {"task": (await saver.ledger_state()).task, "tables": rolled_by}

    async def roll(self, device: Device, message: Message) -> Message:
        """Make the next move in the pair's game; a repeat of a move already made does nothing."""
        saver, _, number = await self._turn(device, message)
        report = saver.report
        if not (report.rules and report.rolled_on_device):
            raise Refusal("There is no game to roll just now.")
        rolled = self.rolled.setdefault((message["task"], number), RolledGames(report.rules.start()))
        if message.get("moves") == rolled.moves and not _is_done(rolled, report):
            if not rolled.game.ask:
                rolled.game = report.rules.start()
            if rolled.game.ask and rolled.game.ask.chosen:
                if rolled.moves and "choice" in message:
                    rolled.game.enter(message["choice"])
            else:
                rolled.game.move(self._rng)
            while rolled.game.ask and rolled.game.ask.follows:
                rolled.game.step(self._rng)
            rolled.moves += 1
            rolled.finished += [] if rolled.game.ask else [rolled.game.score]
        return await self.state(device, message)


@lru_cache(maxsize=16)
def _tables_for(report: Reporting) -> Message | None:
    experiment = experiment_behind(report)
    trials = experiment.on_screen() if experiment else None
    return tables(trials) if trials else None


def _integer(value: object) -> int:
    if type(value) is not int:
        raise Refusal("Fill in every box with a whole number.")
    return value


def _is_done(rolled: RolledGames, report: Reporting) -> bool:
    return len(rolled.finished) >= (report.total[1] if report.total else 1)


def _shown(rolled: RolledGames, report: Reporting) -> Message:
    game, (chart, hit) = rolled.game, rolled.game.chart()
    earlier = (
        f"<p>Matches so far: {', '.join(map(str, rolled.finished))}</p>"
        if report.total and rolled.finished
        else ""
    )
    return {
        "moves": rolled.moves,
        "done": _is_done(rolled, report),
        "headline": f"{game.stage}: {game.headline}",
        "dice": drawings.dice(game.dice),
        "commentary": game.commentary,
        "prompt": game.ask.prompt if game.ask else "",
        "choices": game.ask.options if game.ask and game.ask.chosen else [],
        "tables": earlier + chart.html(hit) + "".join(sheet.html() for sheet in game.tables()),
    }
