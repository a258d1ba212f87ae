"""Doing some printing in a process of its own, so that it can neither hold up a lesson nor bring one down.

The work and its result go through pipes, so no pupil's name is ever on the disk.
"""

import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, TypeVar

import psutil

from ..text.checks import Refusal

T = TypeVar("T")
CANCELLED = "It was cancelled."
DIED = "That stopped before it was finished. The computer may be short of memory, so ask for fewer pages."


class Job(Generic[T]):
    """A call that has been started. Its function must be one that another process can import."""

    def __init__(self, work: Callable[[], T], on_change: Callable[[], object] = lambda: None) -> None:
        self.progress = 0.0  # from 0 to 1
        self.is_over = False
        self._outcome: tuple[str, Any] = ("refusal", DIED)
        self._on_change = on_change
        command = [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._follower = threading.Thread(target=self._follow, args=(pickle.dumps(work),), daemon=True)
        self._follower.start()

    def _follow(self, work: bytes) -> None:
        assert self._process.stdin and self._process.stdout
        with suppress(EOFError, OSError, pickle.UnpicklingError), self._process:
            self._process.stdin.write(work)
            self._process.stdin.close()
            while (message := pickle.load(self._process.stdout))[0] == "progress":
                self.progress = message[1]
                self._on_change()
            self._outcome = message
        self.is_over = True
        self._on_change()

    def cancel(self) -> None:
        """Stop it, with any process that it has started."""
        if self.is_over:
            return
        self._outcome = ("refusal", CANCELLED)
        with suppress(psutil.NoSuchProcess):
            first = psutil.Process(self._process.pid)
            for process in (first, *first.children(recursive=True)):
                with suppress(psutil.NoSuchProcess):
                    process.kill()

    def result(self) -> T:
        """Wait for what it returns. If it was refused, cancelled or killed, this is refused."""
        if not self.is_over:
            self._follower.join()
        kind, value = self._outcome
        if kind == "refusal":
            raise Refusal(value)
        result: T = value
        return result


def _send(kind: str, value: object) -> None:
    assert sys.__stdout__
    pickle.dump((kind, value), sys.__stdout__.buffer)
    sys.__stdout__.flush()


def send_progress(share_done: float) -> None:
    """For a job's work to call as it goes."""
    _send("progress", share_done)


def serve() -> None:
    """The job's own end of the pipes."""
    sys.stdout = sys.stderr
    try:
        _send("result", pickle.load(sys.stdin.buffer)())
    except Refusal as refusal:
        _send("refusal", str(refusal))
    except (KeyboardInterrupt, BrokenPipeError):
        pass  # whoever asked has gone
    except Exception as error:
        from ..widgets.panel import apologise_for

        _send("refusal", apologise_for(error))
