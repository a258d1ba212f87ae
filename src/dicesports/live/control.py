"""Orders to the room: a lesson sends each order, and the Jupyter server carries it out."""

import gc
import json
import os
from http.client import HTTPException
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from ..course.experiments.report import Reporting
from ..storage.store import Store
from ..text.checks import Refusal
from .room import Message, Room
from .saver import RoomEnded

ROUTE = "dicesports/live"
SERVER, TOKEN = "DICESPORTS_SERVER", "DICESPORTS_TOKEN"  # set by the Jupyter server for its kernels


class RoomHost:
    """Holds the room, if there is one, in the Jupyter server's process."""

    server: Any = None
    last_port: int | None = None

    async def obey(self, order: Message) -> Message:
        """Carry out an order, and say how the room stands; a closed room is an empty answer."""
        if self.server and await self._class_has_changed():
            await self._close()
        if "ask" in order:
            await self._ask(order["class_uid"], Reporting.from_data(order["ask"]))
        if order.get("close"):
            await self._close()
        if not self.server:
            return {}
        room: Room = self.server.room
        room.hidden = order.get("hide", room.hidden)
        room.locked = order.get("lock", room.locked)
        room.saver.is_over = order.get("over", room.saver.is_over)
        if order.get("free_all"):
            room.free_all()
        if "free" in order:
            room.free(order["free"])
        return {
            "code": room.code,
            "addresses": self.server.addresses(),
            "class": room.school_class.uid,
            "over": room.saver.is_over,
            "ask": room.saver.report.data(),
            "taken": sorted(room.taken()),
            "hidden": room.hidden,
            "locked": room.locked,
        }

    async def _ask(self, class_uid: str, report: Reporting) -> None:
        from .server import Server

        store = Store()
        if not (school_class := store.class_with(class_uid)):
            raise Refusal("That class has been deleted. Choose another under Teacher.")
        if self.server and self.server.room.school_class.uid != class_uid:
            await self._close()  # its devices must never reach another class's results
        if not self.server:
            self.server = Server(Room(store, school_class, report), self.last_port)
            self.last_port = self.server.port
            gc.freeze()  # or a crowd's requests set off a sweep of all Jupyter's objects, and wait for it
        self.server.room.ask_for(report)

    async def _close(self) -> None:
        if server := self.server:  # unless another lesson has just closed it
            self.server = None
            await server.close()
            gc.unfreeze()

    async def _class_has_changed(self) -> bool:
        try:
            await self.server.room.saver.ledger_state()
        except RoomEnded:
            return True
        except Refusal:  # the lesson's own panels report trouble with the file
            pass
        return False


def available() -> bool:
    """Whether this kernel was started by a Jupyter server that can hold a room."""
    return SERVER in os.environ


def tell(**order: object) -> Message:
    """Send an order to the Jupyter server on this computer, never by way of a proxy."""
    if not available():
        raise Refusal("Pupils can join only when the kit is running. Start it with: python start.py")
    headers = {"Authorization": f"token {os.environ.get(TOKEN, '')}"}
    request = Request(os.environ[SERVER] + ROUTE, json.dumps(order).encode(), headers)
    try:
        with build_opener(ProxyHandler({})).open(request, timeout=5) as response:
            answer: Message = json.load(response)
    except (OSError, HTTPException, ValueError) as error:
        raise Refusal("The kit did not answer. Start it again, or type the results instead.") from error
    if "error" in answer:
        raise Refusal(answer["error"])
    return answer
