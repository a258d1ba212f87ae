"""A limit on open connections, so that idle ones cannot use up the Jupyter server's files."""

from typing import Any

from tornado import httpserver, iostream

MOST_CONNECTIONS = 450  # more than the most pairs, and fewer than the 512 that Windows can wait on


class LimitedServer(httpserver.HTTPServer):
    """When it is full, it drops an old connection and never a new one, so nobody is shut out by address."""

    def initialize(self, *arguments: Any, **options: Any) -> None:
        super().initialize(*arguments, **options)
        # Each oldest first. Those that have never asked for anything are dropped before the others.
        self._silent: dict[iostream.IOStream, None] = {}
        self._heard: dict[iostream.IOStream, None] = {}

    def handle_stream(self, stream: iostream.IOStream, address: tuple[Any, ...]) -> None:
        if len(self._silent) + len(self._heard) >= MOST_CONNECTIONS:
            crowded = self._silent if len(self._silent) > MOST_CONNECTIONS // 10 else self._heard
            del crowded[oldest := next(iter(crowded))]
            oldest.close()
        self._silent[stream] = None
        super().handle_stream(stream, address)

    def heard_from(self, stream: Any) -> None:
        """Note that a connection has just made a request."""
        if not stream.closed():
            self._forget(stream)
            self._heard[stream] = None

    def _forget(self, stream: Any) -> None:
        self._silent.pop(stream, None)
        self._heard.pop(stream, None)

    def on_close(self, server_conn: Any) -> None:
        self._forget(server_conn.stream)
        super().on_close(server_conn)
