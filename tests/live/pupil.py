"""A room on loopback with its own event loop, and a device that speaks to it."""

import asyncio
import json
import threading
from contextlib import contextmanager
from http.client import HTTPConnection

from dicesports.live.control import RoomHost


@contextmanager
def running_host():
    """Yields a function that gives the host an order, as a lesson would."""
    host, loop = RoomHost(), asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()

    def tell(**order):
        return asyncio.run_coroutine_threadsafe(host.obey(json.loads(json.dumps(order))), loop).result(10)

    try:
        yield tell
    finally:
        tell(close=True)
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


def request(room, path, body=None):
    (address,) = room["addresses"]
    assert address.startswith("127.0.0.1:")
    connection = HTTPConnection(address, timeout=20)
    try:
        connection.request("GET" if body is None else "POST", f"/{path}", body)
        response = connection.getresponse()
        return response.status, response.read().decode()
    finally:
        connection.close()


class Pupil:
    def __init__(self, room, number=None):
        self.room, self.token, self.serial = room, None, 0
        self.token = self.post("join", code=room["code"].lower())["token"]
        self.state = self.post("sit", number=number) if number else self.post("state")

    def post(self, path, **message):
        reply = json.loads(request(self.room, path, json.dumps({"token": self.token, **message}))[1])
        if "task" in reply:
            self.state = reply
        return reply

    def send(self, *numbers, **message):
        self.serial += 1
        message = {"task": self.state["task"], "serial": self.serial, "numbers": numbers or None} | message
        return self.post("send", **message)
