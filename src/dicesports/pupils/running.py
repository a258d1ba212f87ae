"""Running a pupil's function so that it always ends, with a plain message in place of a hang."""

import builtins
import ctypes
import io
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from functools import partial
from typing import Any

import psutil
from IPython import display

from ..text.checks import Refusal

ALL_RUNS, ONE_RUN = 3.5, 3.0  # seconds
LAST_MOMENT = 4.8  # seconds, at which any run is stopped
MOST_MEMORY = 300 * 2**20  # bytes, beyond what was in use
NEVER_FINISHES = "Your function never finishes. Look for a loop that has no way to stop."
TOO_BIG = "Your function uses more and more memory. Look for a loop that never stops adding to a list."
UNWANTED = {
    "input": "Your function waits for someone to type. The check runs it many times, so take out input.",
    "sleep": "Your function pauses. The check runs it many times, so take out sleep.",
    "display": "Your function displays something. Take out display, and hand the answer back with return.",
    "exit": "Your function tries to stop Python. To leave a function, use return instead of exit.",
}


class Stopped(BaseException):
    """Ends a pupil's function. It is not an Exception, so `except Exception` does not catch it."""


class _StoppedAgain(Stopped):
    """A bare `except` does catch it. So this one, as it is caught, sets every later line to raise another."""

    def __init__(self) -> None:
        _stop_at_the_next_line()


def _stop(frame: Any, event: str, _: object) -> None:
    if event == "line" and frame.f_code.co_filename != __file__:
        raise Stopped


class _Tripwire(partial[None]):
    """Python drops a trace function once it has raised. As this one is dropped, it sets another."""

    def __del__(self) -> None:
        _stop_at_the_next_line()


def _stop_at_the_next_line() -> None:
    """Trace each of the pupil's functions that is running, if they are being stopped."""
    frames = [frame for frame, _ in traceback.walk_stack(sys._getframe())]
    run = next((frame for frame in frames if frame.f_code is Runner.__call__.__code__), None)
    if run is None or not run.f_locals["self"]._why_stopped:
        return
    sys.settrace(lambda *_: None)
    for frame in frames[: frames.index(run)]:
        if frame.f_code.co_filename != __file__ and frame.f_trace is None:
            frame.f_trace = _Tripwire(_stop)


class _Printed(io.TextIOBase):
    """Notices that something was printed, and keeps none of it."""

    used = False

    def write(self, text: str) -> int:
        self.used = True
        return len(text)


class Runner:
    """Calls one function again and again, while another thread watches the clock and the memory."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function, self.printed = function, _Printed()
        self._began, self._longest = time.monotonic(), 0.0
        self._running_since: float | None = None
        self._thread, self._why_stopped = threading.get_ident(), ""
        self._between_runs = threading.Lock()  # so that a stop is only ever sent into a run

    @property
    def has_time(self) -> bool:
        """Whether another run would end soon enough."""
        return time.monotonic() - self._began + self._longest < ALL_RUNS

    def __call__(self, *arguments: object) -> Any:
        """What the function returns."""
        started = time.monotonic()
        try:
            try:
                self._running_since = started
                answer = self.function(*arguments)
            finally:
                with self._between_runs:
                    self._running_since = None
        except Stopped:
            self._running_since = None
            raise Refusal(self._why_stopped) from None
        except MemoryError:
            raise Refusal(TOO_BIG) from None
        except SystemExit:
            raise Refusal(UNWANTED["exit"]) from None
        if self._why_stopped:  # the function caught the stop, and carried on
            raise Refusal(self._why_stopped)
        self._longest = max(self._longest, time.monotonic() - started)
        return answer

    def _watch(self, finished: threading.Event) -> None:
        process = psutil.Process()
        most = process.memory_info().rss + MOST_MEMORY
        while not finished.wait(0.05):
            too_big, now = process.memory_info().rss > most, time.monotonic()
            with self._between_runs:
                since = self._running_since
                if since and (too_big or now > min(since + ONE_RUN, self._began + LAST_MOMENT)):
                    stop = _StoppedAgain if self._why_stopped else Stopped
                    self._why_stopped = self._why_stopped or (TOO_BIG if too_big else NEVER_FINISHES)
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(
                        ctypes.c_ulong(self._thread), ctypes.py_object(stop)
                    )

    def _instead_of(self, name: str, real: Callable[..., object]) -> Callable[..., object]:
        def stop(*arguments: object, **keywords: object) -> object:
            if threading.get_ident() != self._thread:  # Jupyter's own threads go on as usual
                return real(*arguments, **keywords)
            self._why_stopped = UNWANTED[name]
            raise Stopped

        return stop

    def _without_unwanted(self, stack: ExitStack) -> None:
        """Replace what would wait, or leave the notebook, under each name that a pupil may have for it."""
        theirs = getattr(self.function, "__globals__", {})
        real = {id(builtins.input): "input", id(time.sleep): "sleep", id(display.display): "display"}
        for names in (theirs, vars(builtins), vars(time), vars(display)):
            for name, value in list(names.items()):
                leaves = name in ("exit", "quit") and callable(value)
                if unwanted := "exit" if leaves else real.get(id(value)):
                    stack.callback(names.__setitem__, name, value)
                    names[name] = self._instead_of(unwanted, value)


@contextmanager
def running(function: Callable[..., Any]) -> Iterator[Runner]:
    """A runner for the function, for as long as the block lasts."""
    runner, finished, tracing = Runner(function), threading.Event(), sys.gettrace()
    watcher = threading.Thread(target=runner._watch, args=(finished,), daemon=True)
    with ExitStack() as stack:
        watcher.start()
        stack.callback(sys.settrace, tracing)
        stack.callback(watcher.join)
        stack.callback(finished.set)
        if sys.platform == "linux":  # measuring is slow there, and a string that doubles would outrun it
            process = psutil.Process()
            stack.callback(process.rlimit, psutil.RLIMIT_AS, limits := process.rlimit(psutil.RLIMIT_AS))
            if limits[0] == psutil.RLIM_INFINITY:
                process.rlimit(psutil.RLIMIT_AS, (process.memory_info().vms + 2 * MOST_MEMORY, limits[1]))
        stack.enter_context(redirect_stdout(runner.printed))
        runner._without_unwanted(stack)
        yield runner
