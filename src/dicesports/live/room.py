"""One live room: who has joined, which numbers they hold, and what they are asked to send."""

import secrets
from dataclasses import dataclass, field
from typing import Any

from ..charts import drawings
from ..classroom.page import describe
from ..classroom.report import Report
from ..classroom.store import Store
from ..rules import checks
from ..rules.checks import Refusal
from ..rules.football import Football
from ..rules.game import Game, dice_cup
from ..rules.hockey import Hockey
from ..rules.score import Score
from .ledger import Ledger

CODE_LETTERS = "ACDEFHJKMNPRTWXY3479"  # none is easily taken for another
CODE_LENGTH = 6
MOST_DEVICES = 5000

Message = dict[str, Any]


@dataclass(eq=False)
class Device:
    """A pair's tablet or laptop."""

    numbers: dict[tuple[int, str], int] = field(default_factory=dict)  # by class, and 'pair' or 'group'
    last_sent: int = 0  # each thing sent has a higher serial number, so a late retry changes nothing


@dataclass
class Table:
    """The games that one pair has rolled on its page."""

    game: Game
    finished: list[Score] = field(default_factory=list)
    moves: int = 0


class Room:
    """Everything here is forgotten when the room closes, except what the ledger has saved."""

    def __init__(self, store: Store, group: int, report: Report) -> None:
        self.code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        self.devices: dict[str, Device] = {}
        self.tables: dict[tuple[str, int], Table] = {}  # by task and number
        self.hidden = False
        self._store, self._cup = store, dice_cup()
        self._ledgers: list[Ledger] = []
        self.ask_for(group, report)

    def ask_for(self, group: int, report: Report) -> None:
        """Set what pupils are to send, and for which class."""
        known = [ledger for ledger in self._ledgers if (ledger.group, ledger.report) == (group, report)]
        self.ledger = known[0] if known else Ledger(self._store, group, report, len(self._ledgers))
        self._ledgers += [] if known else [self.ledger]

    def join(self) -> str:
        """A new device's token."""
        if len(self.devices) >= MOST_DEVICES:
            del self.devices[next(token for token, device in self.devices.items() if not device.numbers)]
        token = secrets.token_urlsafe(16)
        self.devices[token] = Device()
        return token

    @property
    def _seating(self) -> tuple[int, str]:
        return self.ledger.group, self.ledger.report.who

    def taken(self) -> dict[int, Device]:
        """The numbers in use."""
        return {number: device for device in self.devices.values() if (number := self._number(device))}

    def free(self, number: int) -> None:
        """Let another device take a number."""
        if device := self.taken().get(number):
            del device.numbers[self._seating]

    def _number(self, device: Device) -> int | None:
        return device.numbers.get(self._seating)

    async def state(self, device: Device, message: Message) -> Message:
        """What the device should show."""
        ledger = self.ledger
        now, report, number = await ledger.look(), ledger.report, self._number(device)
        state = {"task": now.task, "who": report.who, "number": number, "serial": device.last_sent}
        if number is None:
            return state | {"numbers": now.reporters, "taken": sorted(self.taken())}
        saved, table = now.values.get(number), self.tables.get((now.task, number))
        words = "" if saved is None else describe(saved)
        if report.kind == "vote" and isinstance(saved, tuple):
            words = report.fields[saved.index(max(saved))]
        full_time = " before any overtime" * (report.kind == "score" and isinstance(report.rules, Hockey))
        return state | {
            "kind": report.kind,
            "title": report.title + full_time + (f" (round {now.round})" if now.round > 1 else ""),
            "fields": report.fields,
            "saved": words,
            "rules": report.rules.title if report.rules and self._can_roll(report) else "",
            "game": table and _shown(table, report),
        }

    async def sit(self, device: Device, message: Message) -> Message:
        """Take a number that is free."""
        number = checks.whole(
            _integer(message.get("number")), "Your number", 1, (await self.ledger.look()).reporters
        )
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

    async def _turn(self, device: Device, message: Message) -> tuple[Ledger, int, int]:
        """The ledger, round and number that a message is for, if it is for the task now on the board."""
        ledger, number = self.ledger, self._number(device)
        now = await ledger.look()
        if number is None:
            raise Refusal("Pick your number first.")
        if message.get("task") != now.task:
            raise Refusal("The class has moved on, so that was not sent. Tell your teacher.")
        return ledger, now.round, number

    async def send(self, device: Device, message: Message) -> Message:
        """Save the device's own score, counts or vote, and answer only once it is on the disk."""
        serial = _integer(message.get("serial"))
        if serial > device.last_sent:
            ledger, round, number = await self._turn(device, message)
            report, numbers = ledger.report, message.get("numbers")
            if numbers is None:
                table = self.tables.get((message["task"], number))
                if report.kind != "score" or not table or table.game.ask:
                    raise Refusal("Finish your game first.")
                value: Any = table.game.score
            else:
                if not isinstance(numbers, list) or len(numbers) != len(report.fields):
                    raise Refusal("Fill in every box with a whole number.")
                value = report.read(" ".join(str(_integer(n)) for n in numbers))
                if report.kind == "vote" and sum(value) != 1:
                    raise Refusal("Choose one answer.")
            await ledger.save(round, number, value)
            device.last_sent = max(serial, device.last_sent)
        return await self.state(device, message)

    @staticmethod
    def _can_roll(report: Report) -> bool:
        return report.kind == "score" or (isinstance(report.rules, Football) and report.who == "pair")

    async def roll(self, device: Device, message: Message) -> Message:
        """Make the next move in the pair's game; a repeat of a move already made does nothing."""
        ledger, _, number = await self._turn(device, message)
        report = ledger.report
        if not (report.rules and self._can_roll(report)):
            raise Refusal("There is no game to roll just now.")
        table = self.tables.setdefault((message["task"], number), Table(report.rules.start()))
        if message.get("moves") == table.moves and not _is_done(table, report):
            if not table.game.ask:
                table.game = report.rules.start()
            if table.game.ask and table.game.ask.chosen:
                if table.moves and "choice" in message:
                    table.game.enter(message["choice"])
            else:
                table.game.move(self._cup)
            while table.game.ask and table.game.ask.follows:
                table.game.step(self._cup)
            table.moves += 1
            table.finished += [] if table.game.ask else [table.game.score]
        return await self.state(device, message)


def _integer(value: object) -> int:
    if type(value) is not int:
        raise Refusal("Fill in every box with a whole number.")
    return value


def _is_done(table: Table, report: Report) -> bool:
    return len(table.finished) >= (report.total[1] if report.total else 1)


def _shown(table: Table, report: Report) -> Message:
    game, (chart, hit) = table.game, table.game.chart()
    earlier = (
        f"<p>Matches so far: {', '.join(map(str, table.finished))}</p>"
        if report.total and table.finished
        else ""
    )
    return {
        "moves": table.moves,
        "done": _is_done(table, report),
        "headline": f"{game.stage}: {game.headline}",
        "dice": drawings.dice(game.dice),
        "commentary": game.commentary,
        "prompt": game.ask.prompt if game.ask else "",
        "choices": game.ask.options if game.ask and game.ask.chosen else [],
        "tables": earlier + chart.html(hit) + "".join(sheet.html() for sheet in game.tables()),
    }
