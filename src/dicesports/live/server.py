"""The small web server that pupils reach. It serves a few fixed files and the room, and nothing else."""

import asyncio
import json
import os
import secrets
import socket
import time
from collections import Counter, defaultdict, deque
from collections.abc import Awaitable, Callable
from functools import cache
from pathlib import Path
from typing import Any

from tornado import netutil, web

from .. import folders
from ..lab import bundle
from ..lab.page import FILE_NAME
from ..storage.database import FileTrouble
from ..text.checks import Refusal
from .addresses import own_addresses
from .connections import LimitedServer
from .room import Device, Message, Room
from .saver import RoomEnded

PORTS = (*range(8754, 8760), 0)
LAB = "lab"
MOST_BODY = 1024
STATIC = Path(__file__).parent / "static"
FREE_MISTAKES = 60  # wrong codes from one address in a minute, before its tries are slowed
DELAY = 1.0
MOST_WAITING = 64
JOIN_AGAIN = "Type the class code from the board."
Action = Callable[[Device, Message], Awaitable[Message]]


@cache
def _files() -> dict[str, tuple[str, str]]:
    """Each file's type and text, by its path."""
    return {
        "": ("text/html", (STATIC / "page.html").read_text(encoding="utf-8")),
        LAB: ("text/html", (folders.shipped("worksheets") / FILE_NAME).read_text(encoding="utf-8")),
        "page.js": ("text/javascript", bundle.script(STATIC / "room.js")),
        "page.css": ("text/css", bundle.styles(STATIC / "room.css")),
    }


class WrongCodeLimiter:
    """Slows an address that keeps giving wrong codes. A class may share it, so the right code still works."""

    def __init__(self) -> None:
        self._mistakes: dict[str, deque[float]] = defaultdict(lambda: deque(maxlen=FREE_MISTAKES))
        self._waiting: Counter[str] = Counter()

    async def status(self, address: str, right: bool) -> int:
        """200 to come in, 403 for a wrong code, or 429 for a wrong code among too many."""
        mistakes = self._mistakes[address]
        slowed = len(mistakes) == FREE_MISTAKES and time.monotonic() - mistakes[0] < 60
        if slowed:
            if self._waiting[address] >= MOST_WAITING:
                return 503  # whatever the code, so that a flood learns nothing; the page tries again
            self._waiting[address] += 1
            await asyncio.sleep(DELAY)
            self._waiting[address] -= 1
        if right:
            return 200
        mistakes.append(time.monotonic())
        return 429 if slowed else 403


class Handler(web.RequestHandler):
    """Every request from a pupil's device."""

    def initialize(self, server: "Server") -> None:
        self.room, self.limiter = server.room, server.limiter
        server.http.heard_from(getattr(self.request.connection, "stream", None))

    def set_default_headers(self) -> None:
        self.set_header(
            "Content-Security-Policy", "default-src 'self'; img-src data:; frame-ancestors 'none'"
        )
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Cache-Control", "no-store")

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.finish({"error": "That did not work. Try again, or tell your teacher."})

    def get(self, path: str) -> None:
        if path not in _files():
            raise web.HTTPError(404)
        kind, text = _files()[path]
        self.set_header("Content-Type", f"{kind}; charset=utf-8")
        if path == LAB:  # its script is inside it, and its own policy lets it ask for nothing
            self.set_header("Content-Security-Policy", "frame-ancestors 'none'")
        self.finish(text)

    async def post(self, path: str) -> None:
        room = self.room
        actions = {
            action.__name__: action
            for action in (room.state, room.sit, room.leave, room.send, room.roll, room.dice)
        }
        if path != "join" and path not in actions:
            raise web.HTTPError(404)
        try:
            message = json.loads(self.request.body)
        except (ValueError, RecursionError):
            message = None
        if not isinstance(message, dict):
            raise web.HTTPError(400)
        if path == "join":
            status, reply = await self._join(message)
        elif device := self.room.devices.get(str(message.get("token"))):
            status, reply = await self._carry_out(actions[path], device, message)
        else:
            status, reply = 401, {"error": JOIN_AGAIN}
        self.set_status(status)
        await self.finish(reply)

    async def _carry_out(self, action: Action, device: Device, message: Message) -> tuple[int, Message]:
        """A refusal comes with the state that it is true of. After a 503, the page tries again by itself."""
        try:
            try:
                return 200, await action(device, message)
            except FileTrouble:
                raise
            except Refusal as refusal:
                return 409, {"error": str(refusal), "state": await self.room.state(device, message)}
        except FileTrouble:  # its words name the teacher's folder, which is not for pupils
            return 503, {"error": "That could not be saved. Tell your teacher."}
        except RoomEnded:
            return 401, {"error": JOIN_AGAIN}

    async def _join(self, message: Message) -> tuple[int, Message]:
        code = "".join(str(message.get("code")).upper().split()).encode(errors="replace")
        status = await self.limiter.status(
            str(self.request.remote_ip), secrets.compare_digest(code, self.room.code.encode())
        )
        if status != 200:
            return status, {"error": "That is not the class code. Check it against the board."}
        try:
            return status, {"token": self.room.join()}
        except Refusal as refusal:
            return 423, {"error": str(refusal)}  # locked, so the page tries again by itself


class Server:
    """A port of its own for the room."""

    def __init__(self, room: Room, last_port: int | None = None) -> None:
        """It opens where the last room was if it can, so that devices that were left waiting find it."""
        self.room, self.host = room, os.environ.get("DICESPORTS_LIVE_HOST") or "0.0.0.0"
        self.limiter, sockets = WrongCodeLimiter(), self._bind((last_port, *PORTS) if last_port else PORTS)
        self.port: int = sockets[0].getsockname()[1]
        app = web.Application([("/(.*)", Handler, {"server": self})], log_function=lambda _: None)
        self.http = LimitedServer(
            app,
            max_body_size=MOST_BODY,
            max_header_size=16 * MOST_BODY,
            idle_connection_timeout=60,
            body_timeout=10,
        )
        self.http.add_sockets(sockets)

    def _bind(self, ports: tuple[int, ...]) -> list[socket.socket]:
        for port in ports:
            try:
                return netutil.bind_sockets(port, self.host, socket.AF_INET, backlog=1024)
            except OSError:
                continue
        raise Refusal("This computer will not let pupils connect. Type their results instead.")

    def addresses(self) -> list[str]:
        """Where pupils might reach the room, likeliest first."""
        hosts = own_addresses() if self.host == "0.0.0.0" else [self.host]
        return [f"{host}:{self.port}" for host in hosts]

    async def close(self) -> None:
        """Stop listening, and drop every device."""
        self.http.stop()
        await self.http.close_all_connections()
